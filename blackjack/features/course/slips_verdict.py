"""Prices an hour of the player's play, and words it no more finely than it is known."""

from math import ceil, floor
from typing import NamedTuple

from blackjack.engine.chips import CHIP, Cents
from blackjack.features.course.places import needless_stops
from blackjack.game.game import Game
from blackjack.game.hourly_cost import cost_of_an_hour
from blackjack.game.pace import ROUNDS_AN_HOUR, ROUNDS_AN_HOUR_BY_PLAYERS, USUAL_PLAYERS
from blackjack.game.stakes import usual_bets
from blackjack.solving.marks import ENOUGH_DECISIONS, Estimate
from blackjack.solving.slip_cost import is_measured, likely_range
from blackjack.strategy.course.guidelines import Course
from blackjack.ui.money import Money
from blackjack.ui.nodes import Node, el
from blackjack.ui.parts import fold
from blackjack.ui.text import Text

# A range whose ends differ by less than this share of the larger is not worth telling.
_NARROW = 0.2


class HourOfPlay(NamedTuple):
    """The player's usual bet, and the chips that they lose in an hour of it."""

    bet: Cents
    flawless: float
    """If they play the whole chart, and never slip."""
    expected: float
    least: float
    most: float


def hour_of_play(game: Game, course: Course, slips: Estimate) -> HourOfPlay:
    """Prices an hour at the player's table, at the pace of the night that they have planned."""
    rules, players = game.settings.rules, game.settings.night_plan.players or USUAL_PLAYERS
    pace = ROUNDS_AN_HOUR_BY_PLAYERS[players] / ROUNDS_AN_HOUR
    # Someone who has yet to play a round is taken to bet the minimum, as their budget does.
    bets = usual_bets(rules, game.latest_bets, rules.min_bet)

    def chips_an_hour(beyond_the_chart: float) -> float:
        return pace * cost_of_an_hour(rules, bets, course.charts_edge + beyond_the_chart) / CHIP

    return HourOfPlay(sum(bets), *map(chips_an_hour, (0, slips.cost, *likely_range(slips))))


def draw_hour(game: Game, course: Course, slips: Estimate, text: Text) -> Node:
    """Says what an hour costs in the player's currency, with its evidence a tap away."""
    hour = hour_of_play(game, course, slips)
    key = "course.hour.you" if is_measured(slips) else "course.hour.guided"
    currency = game.settings.currency
    is_in_chips = currency == "chips" or "packing" in needless_stops(game.saved.progress)

    def with_unit(number: str) -> str:
        if not is_in_chips:
            return Money(currency, text).with_sign(number)
        return text("course.hour.chips", chips=number)

    def roughly(chips: float) -> str:
        return (
            with_unit(text.roughly(chips)) if is_in_chips else Money(currency, text).roughly(chips)
        )

    def cost_or_gain(key: str, chips: float) -> str:
        amount = roughly(abs(chips))
        return text(key if chips >= 0 else f"{key}.gain", amount=amount)

    evidence = [text(f"{key}.basis", moves=text.number(max(slips.decisions, ENOUGH_DECISIONS)))]
    if ends := rounded_range(hour.least, hour.most, hour.flawless):
        low, high = map(roughly, ends)
        told = "course.hour.range" if ends[0] else "course.hour.at_most"
        evidence.append(text(told, low=low, high=high))
    evidence.append(cost_or_gain("course.hour.flawless", hour.flawless))
    return el(
        "section.box",
        el("p", el("b", cost_or_gain(key, hour.expected))),
        el("p.note", text(f"{key}.bet", bet=with_unit(text.chips(hour.bet)))),
        fold("method", text("method"), el("p.note", " ".join(evidence))),
        id="hour",
    )


def rounded_range(least: float, most: float, flawless: float) -> tuple[float, float] | None:
    """Rounds a range of costs outwards, but not to under `flawless` play, nor to under nothing.

    Gives None for one that is narrow, or has no cost in it.
    """
    if most <= 0 or most - least <= _NARROW * most:
        return None
    high = ceil(most / _rounding_unit(most)) * _rounding_unit(most)
    if least < 1:
        return 0, high
    return max(floor(least / _rounding_unit(least)) * _rounding_unit(least), flawless), high


def _rounding_unit(chips: float) -> int:
    """Gives the unit that a figure is rounded in, for a scale of 8, 9, 10, 15, 20, 30 and so on."""
    digits = str(int(chips))
    unit: int = 10 ** (len(digits) - 1)
    return max(unit // 2, 1) if digits.startswith("1") else unit
