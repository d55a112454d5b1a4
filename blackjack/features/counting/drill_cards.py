"""Chooses the cards, depths and deviations that the counting drills ask about."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from operator import attrgetter
from random import Random

from blackjack.engine.cards import DECK, Cards, Total, total_of
from blackjack.engine.rules import Rules, dealer_draws, shuffle_point
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.systems import countable, depth_step

_CARDS_IN_A_RUN = 20
_TABLES_IN_A_RUN = 3
_FIRST_DEVIATIONS = 4
_ANSWERS_A_DEVIATION = 4

PASSING = ("singly", "pairs", "tables")
Glance = tuple[Cards, ...]
"""The hands that are seen at once. At a table, the dealer's is first."""


def passing_cards(way: str, rules: Rules, random: Random) -> list[Glance]:
    """Deals a run of cards for the running count, in one of the ways of `PASSING`."""
    if way != "tables":
        cards, size = random.sample(DECK * rules.decks, _CARDS_IN_A_RUN), PASSING.index(way) + 1
        return [(tuple(cards[n : n + size]),) for n in range(0, len(cards), size)]
    shoe = iter(random.sample(DECK * rules.decks, len(DECK)) + random.sample(DECK, len(DECK)))

    def hand(draws: Callable[[Total], bool]) -> Cards:
        cards: Cards = next(shoe), next(shoe)
        while draws(total_of(cards)):
            cards += (next(shoe),)
        return cards

    dealer = partial(dealer_draws, rules)
    return [
        (hand(dealer), hand(_draws_below_12), hand(dealer), hand(_draws_below_12))
        for _ in range(_TABLES_IN_A_RUN)
    ]


def _draws_below_12(total: Total) -> bool:
    return total.best < 12


def depths(rules: Rules) -> list[float]:
    """Lists how many decks may have been dealt when a round begins.

    At a continuous shuffler it goes by the usual penetration.
    """
    last = shuffle_point(countable(rules))
    steps = int((rules.decks - last / len(DECK)) / depth_step(rules))
    return [n * depth_step(rules) for n in range(1, steps + 1)]


def being_learned(ranked: Sequence[Deviation], right_answers: int) -> Sequence[Deviation]:
    """Takes the few that earn most, and one more for every few right answers."""
    return ranked[: _FIRST_DEVIATIONS + right_answers // _ANSWERS_A_DEVIATION]


def next_deviation(deviations: Sequence[Deviation], random: Random) -> Deviation:
    """Picks one, favouring those that earn most. The newest comes as often as the first."""
    weights = [1 / sqrt(place) for place in range(1, len(deviations))]
    return random.choices(deviations, [*weights, 1])[0]


def count_near(deviation: Deviation, among: Sequence[Deviation], random: Random) -> int:
    """Picks a count on either side of the index, short of where the hand's play changes again."""
    index, hand = deviation.index, attrgetter("row", "upcard", "barred")
    indices = {other.index for other in among if hand(other) == hand(deviation)}
    lowest = index - 1 if index - 1 in indices else index - 2
    return random.randint(lowest, index if index + 1 in indices else index + 1)
