"""Counts the ways to draw any of many sets of cards, from each of many similar piles.

The ways to draw one set are a product with a factor for each rank, and that factor depends on the
pile's count of that rank alone. So the ranks are multiplied in one at a time, and after each, the
sets that differ in no other rank are added up. Piles that agree in the ranks so far share all the
work so far, and little is left for the last ranks.
"""

from collections.abc import Mapping
from functools import cache
from math import perm
from operator import mul
from typing import NamedTuple

from blackjack.engine.cards import ACE
from blackjack.strategy.cards import COUNT, PLACE, SIZE, Pile

_MOST_CARDS = 16
"""In one set."""

# Any order is right. Of those tried, this one is the fastest for the dealer's hands.
_ORDER = (2, 10, 9, 8, 7, 6, 5, 4, 3, ACE)


class _Step(NamedTuple):
    place: int
    """Of this step's rank in a pile."""
    ranks: int
    """Masks a pile down to the ranks up to this one."""
    kept: int
    """The number of terms without this rank. They come first."""
    moves: list[tuple[int, int, int]]
    """For each other term: its position, that of the term it joins, and its copies of the rank."""


class Sets(NamedTuple):
    """Weighted sets of cards, ready to be counted."""

    weights: list[int]
    steps: list[_Step]
    """The last step first."""


@cache
def arrangements(count: int) -> list[int]:
    """The ways to draw 0, 1, 2... of `count` cards in order."""
    return [perm(count, drawn) for drawn in range(_MOST_CARDS + 1)]


def sets_of(weights: Mapping[Pile, int]) -> Sets:
    """Works out, once for all piles, which terms are added to which."""
    by_counts = {cards & ~SIZE: weight for cards, weight in weights.items()}
    all_ranks = sum(COUNT << place for place in PLACE.values())
    later_ranks = 0
    positions = {0: 0}
    steps = []
    for card in reversed(_ORDER):
        place = PLACE[card]
        step = _Step(place, all_ranks & ~later_ranks, len(positions), [])
        ranks_left = later_ranks | COUNT << place
        for cards in sorted({cards & ranks_left for cards in by_counts}.difference(positions)):
            source = positions[cards] = len(positions)
            step.moves.append((source, positions[cards & later_ranks], cards >> place & COUNT))
        steps.append(step)
        later_ranks = ranks_left
    return Sets([by_counts.get(cards, 0) for cards in positions], steps)


class Ways:
    """Remembers every partial sum, so it is kept only while one question is answered."""

    def __init__(self, sets: Sets) -> None:
        self._weights, self._steps = sets
        self._counts: dict[Pile, int] = {}
        self._known: list[dict[int, list[int]]] = [{} for _ in _ORDER]

    def count(self, pile: Pile) -> int:
        """The sum, over the sets, of the weight times the ways to draw the set in a given order."""
        count = self._counts.get(pile)
        if count is None:
            # Before the last step the terms are those for 0, 1, 2... aces.
            factors = arrangements(pile >> PLACE[ACE] & COUNT)
            count = self._counts[pile] = sum(map(mul, self._terms(pile, 1), factors))
        return count

    def _terms(self, pile: Pile, steps_left: int) -> list[int]:
        if steps_left == len(_ORDER):
            return self._weights
        place, ranks, kept, moves = self._steps[steps_left]
        terms = self._known[steps_left].get(pile & ranks)
        if terms is None:
            before = self._terms(pile, steps_left + 1)
            factors = arrangements(pile >> place & COUNT)
            terms = self._known[steps_left][pile & ranks] = before[:kept]
            for source, target, copies in moves:
                terms[target] += before[source] * factors[copies]
        return terms
