"""Sets the player's blackjacks and the dealer's busts beside what an honest shoe gives."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from blackjack.engine.cards import ACE, TEN, TWENTY_ONE, is_natural, total_of
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.odds import dealer_totals

LOOKS_PER_FALSE_ALARM = 50
"""An honest shoe is called unusual at most once in so many looks."""
# That risk is shared by two tallies, each of which may be too low or too high.
_TAIL = 1 / LOOKS_PER_FALSE_ALARM / 4


class Tally(NamedTuple):
    """How often something happened, beside how often it should."""

    seen: int
    tries: int
    expected: float
    ordinary: range
    """The counts that are left when the rarest at each end are taken away."""

    @property
    def is_ordinary(self) -> bool:
        return self.seen in self.ordinary


class Fairness(NamedTuple):
    """The tallies of some rounds."""

    rounds: int
    blackjacks: Tally
    busts: Tally
    has_ties_on_22: bool = False
    """Whether any of the dealer's busts could have tied, as at a table with free bets."""

    @property
    def is_ordinary(self) -> bool:
        return self.blackjacks.is_ordinary and self.busts.is_ordinary


class _Try(NamedTuple):
    """One occasion on which something could happen."""

    chance: float
    happened: bool


def fairness_of(tables: list[Table]) -> Fairness:
    """Tallies some settled rounds, each by the chances of its own rules."""
    blackjacks = [
        _Try(blackjack_chance(table.rules.decks), was)
        for table in tables
        for was in _blackjacks(table)
    ]
    busts = [_bust(table) for table in tables if _dealer_played_out(table)]
    return Fairness(
        len(tables),
        _tally(blackjacks),
        _tally(busts),
        any(table.rules.free_bets for table in tables),
    )


def _blackjacks(table: Table) -> Iterable[bool]:
    """Tells, for each circle that the player bet on, whether it was dealt a blackjack."""
    return {hand.circle: hand.is_blackjack for hand in table.hands}.values()


def _dealer_played_out(table: Table) -> bool:
    """Tells whether the dealer had no blackjack, and had a hand left to play against."""
    hands = table.hands + table.neighbours_hands
    return not is_natural(table.dealer) and any(hand.is_live for hand in hands)


def _bust(table: Table) -> _Try:
    rules = table.rules
    chance = bust_chance(rules.decks, rules.hit_soft_17, table.dealer[0].points)
    return _Try(chance, total_of(table.dealer).best > TWENTY_ONE)


@cache
def blackjack_chance(decks: int) -> float:
    """Gives the chance that two cards off a full shoe are an ace and a ten."""
    shoe = full_shoe(decks)
    cards = sum(shoe)
    return 2 * shoe[ACE - 1] * shoe[TEN - 1] / (cards * (cards - 1))


@cache
def bust_chance(decks: int, hit_soft_17: bool, upcard: int) -> float:
    """Gives the chance that a dealer with no blackjack passes 21, even if only to push on 22."""
    rules = Rules(decks=decks, hit_soft_17=hit_soft_17)
    return dealer_totals(rules, upcard, full_shoe(decks, [upcard]), peeked=True)["bust"]


def _tally(tries: list[_Try]) -> Tally:
    chances = [one.chance for one in tries]
    seen = sum(one.happened for one in tries)
    return Tally(seen, len(tries), sum(chances), ordinary_counts(chances))


def ordinary_counts(chances: list[float]) -> range:
    """Finds the counts of successes that are not rare, from their exact distribution.

    A bell curve would not do: it is far out for the few blackjacks of a short game.
    """
    expected = sum(chances)
    # No ordinary count comes near this, so the chances of higher ones need not be worked out.
    most = int(expected + 4 * sqrt(expected)) + 4
    exactly = [1.0] + [0.0] * most
    for chance in chances:
        one_fewer = [0.0, *exactly[:-1]]
        exactly = [
            same + (fewer - same) * chance for same, fewer in zip(exactly, one_fewer, strict=True)
        ]
    at_most = list(accumulate(exactly))
    lowest = sum(share <= _TAIL for share in at_most)
    highest = sum(share < 1 - _TAIL for share in at_most)
    return range(lowest, highest + 1)
