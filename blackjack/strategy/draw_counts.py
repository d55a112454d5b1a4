"""Counts the ways to draw any of many sets of cards, from a pile less any one hand.

The count is a polynomial in the pile's ten counts, so a table of finite differences gives it for
smaller piles by subtractions alone. The table has an entry for each *part* of a set: the ways that
use certain cards, which make up that part. Taking a card out of the pile takes from each entry the
ways that use that card too. The entry for no cards is the count itself.

A hand's cards are taken out from high to low. Only the entries that the rest of a hand could still
need are kept up, and for most hands those are a handful.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from copy import copy
from itertools import accumulate
from operator import mul
from typing import Self

from blackjack.engine.cards import ACE, TWENTY_ONE
from blackjack.strategy.cards import CARDS, COUNT, ONE, PLACE, Pile, count_in

Differences = list[int]
"""A table with an entry for each part. docs/solver.md works one through."""

_Link = tuple[int, int]
"""The places in a table of a part, and of that part with one card fewer."""

_Needed = tuple[int, list[_Link]]
"""For a hand with room for so many more points: its table's length, and the links to follow."""

_COUNTS = -1 << PLACE[ACE]
_CARD_AT_BIT = {PLACE[card] + bit: card for card in CARDS for bit in range(1, 9)}


class CardSets:
    """Weighted sets of cards, and the layout of their table, which is the same for every pile."""

    def __init__(self, weights: Mapping[Pile, int]) -> None:
        parts = sorted(_parts_of(weights))
        places = {part: place for place, part in enumerate(parts)}
        points, self._swaps = _points_and_swaps(parts, places)
        self._weights = [weights.get(part, 0) for part in parts]
        self.layers: dict[int, list[list[_Link]]] = {}
        """For each rank, the links from the parts with one, two, three... of it."""
        self.at_bit: dict[int, tuple[int, Pile, list[_Needed]]] = {}
        """For each bit of a pile: its rank, one card of that rank, and the work to take one out."""
        for card in CARDS:
            self.layers[card] = _layers(card, places)
            # The parts with no higher card come first.
            length = bisect_left(parts, COUNT << PLACE[card])
            links = [link for layer in self.layers[card] for link in layer if link[0] < length]
            rank = card, ONE[card], _by_room(links, points)
            self.at_bit |= {bit: rank for bit in _CARD_AT_BIT if _CARD_AT_BIT[bit] == card}

    def table(self, pile: Pile) -> Differences:
        """Horner's rule, over and over, turns each rank's coefficients into differences."""
        table = self._weights.copy()
        for card, layers in self.layers.items():
            count = count_in(pile, card)
            for done in range(len(layers)):
                for drawn in reversed(range(done, len(layers))):
                    left = count - drawn
                    for more, fewer in layers[drawn]:
                        table[fewer] += table[more] * left
        return list(map(mul, table, self._swaps))


class DrawCounter:
    """The sum, over the sets, of the weight times the ways to draw the set in a given order."""

    def __init__(self, sets: CardSets, pile: Pile, table: Differences) -> None:
        self._sets = sets
        self._pile = pile
        self._table = table
        self._known = {pile: (table, TWENTY_ONE)}
        self.counts: dict[Pile, int] = {}
        """Those found so far, by this counter and by all that were made from it."""

    def without(self, card: int) -> Self:
        """Makes a counter for a pile that lacks `card` besides a hand."""
        other = copy(self)
        other._pile -= ONE[card]
        other._table = table = self._table.copy()
        for layer in self._sets.layers[card]:
            for more, fewer in layer:
                table[fewer] -= table[more]
        other._known = {other._pile: (table, TWENTY_ONE)}
        return other

    def holding(self, card: int) -> Self:
        """Makes a counter for hands that all hold `card`, and so have less room for others."""
        other = self.without(card)
        other._known = {other._pile: (other._table, TWENTY_ONE - card)}
        return other

    def count(self, pile: Pile) -> int:
        """`pile` lacks 21 points at most."""
        table, _ = self._known.get(pile) or self._take_out(pile)
        self.counts[pile] = table[0]
        return table[0]

    def _take_out(self, pile: Pile) -> tuple[Differences, int]:
        """The table for `pile`, and the points that its hand still has room for."""
        hand = (self._pile - pile) & _COUNTS
        lowest, one, by_room = self._sets.at_bit[(hand & -hand).bit_length()]
        before = pile + one
        table, room = self._known.get(before) or self._take_out(before)
        room -= lowest
        length, links = by_room[room]
        table = table[:length]
        for more, fewer in links:
            table[fewer] -= table[more]
        known = self._known[pile] = table, room
        return known


def _parts_of(sets: Iterable[Pile]) -> set[Pile]:
    parts = set(sets)
    for card in CARDS:
        rank = COUNT << PLACE[card]
        latest = parts
        while latest := {part - ONE[card] for part in latest if part & rank} - parts:
            parts |= latest
    return parts


def _points_and_swaps(parts: list[Pile], places: dict[Pile, int]) -> tuple[list[int], list[int]]:
    """Of each part: its points, and the ways in which its like cards can change places."""
    points, swaps = [0], [1]
    for part in parts[1:]:
        highest = _CARD_AT_BIT[part.bit_length()]
        fewer = places[part - ONE[highest]]
        points.append(points[fewer] + highest)
        swaps.append(swaps[fewer] * (part >> PLACE[highest]))
    return points, swaps


def _layers(card: int, places: dict[Pile, int]) -> list[list[_Link]]:
    rank = COUNT << PLACE[card]
    layers: dict[int, list[_Link]] = defaultdict(list)
    for part, place in places.items():
        if part & rank:
            layers[part & rank].append((place, places[part - ONE[card]]))
    return [layers[copies] for copies in sorted(layers)]


def _by_room(links: list[_Link], points: list[int]) -> list[_Needed]:
    """Fewest points first, so that an entry is read before it changes."""
    links = sorted(links, key=lambda link: points[link[1]])
    sizes = [points[fewer] for _, fewer in links]
    lengths = [0, *accumulate((more + 1 for more, _ in links), max)]
    ends = (bisect_right(sizes, room) for room in range(TWENTY_ONE))
    return [(lengths[end], links[:end]) for end in ends]
