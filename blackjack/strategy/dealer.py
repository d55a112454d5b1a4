"""What standing pays, for the thousands of piles that a player's draws can leave behind.

The dealer ends with one of about a thousand sets of cards. The ways to draw a set are its
orderings times one factor for each rank, and that factor depends on the pile's count of that
rank alone. So the ranks are multiplied in one at a time, tens first, and after each rank the
sets that differ in nothing lower are added up. Piles with the same high cards share that work,
and little is left to do for the low cards, in which most piles differ.

A *tally* counts ways exactly, in one long integer. It has a lane for each total that the player
may stand on and each number of cards that the dealer draws, so one product serves them all.
"""

from collections import defaultdict
from functools import cache
from itertools import accumulate
from math import perm
from operator import mul
from typing import NamedTuple

from blackjack.engine.cards import ACE, TEN, TWENTY_ONE, Total
from blackjack.engine.rules import OPTIONS, Rules, dealer_draws
from blackjack.strategy.cards import (
    AFTER,
    CARDS,
    COMPLETES_NATURAL,
    COUNT,
    ONE,
    PLACE,
    SIZE,
    Pile,
    full_shoe,
    total_of_points,
)

Tally = int

WIN, PUSH, LOSE = 2, 1, 0
"""What comes back for a stake of 1."""

STIFF = 16
"""Standing on this or less wins only if the dealer busts."""

_STANDS = range(STIFF, TWENTY_ONE + 1)
_LARGEST_SHOE = full_shoe(max(map(int, OPTIONS["decks"])))


def payback(player: int, dealer: int) -> int:
    if dealer > TWENTY_ONE or player > dealer:
        return WIN
    return PUSH if player == dealer else LOSE


class Dealer:
    """Answers for `pile` and for any pile that is left when cards are taken from it."""

    def __init__(self, rules: Rules, upcard: int, pile: Pile) -> None:
        self._plan = _plan(rules.hit_soft_17, upcard)
        self._merged: dict[int, dict[int, list[Tally]]] = {card: {} for card in CARDS}
        self._whole = self._tally(pile)

    def stand(self, pile: Pile, total: int) -> float:
        """The mean payback. A dealer's blackjack pays back nothing."""
        return self._read(self._tally(pile), pile & SIZE, total)

    def ceiling(self, size: int, total: int) -> float:
        """No pile of `size` cards pays more: none has more ways to win than the whole pile."""
        return min(WIN, self._read(self._whole, size, total))

    def _tally(self, pile: Pile) -> Tally:
        tally: Tally = sum(map(mul, self._terms(pile, ACE + 1), _ways(pile >> PLACE[ACE] & COUNT)))
        return tally

    def _terms(self, pile: Pile, card: int) -> list[Tally]:
        """A tally for each set of lower cards, with the ranks from `card` up multiplied in."""
        if card > TEN:
            return self._plan.terms
        high_cards = pile >> PLACE[card]
        merged = self._merged[card].get(high_cards)
        if merged is None:
            terms = self._terms(pile, card + 1)
            kept, moves = self._plan.merges[card]
            ways = _ways(high_cards & COUNT)
            merged = self._merged[card][high_cards] = terms[:kept]
            for source, target, copies in moves:
                merged[target] += terms[source] * ways[copies]
        return merged

    def _read(self, tally: Tally, size: int, total: int) -> float:
        mean = 0.0
        for (start, mask), chance in zip(self._plan.lanes[total], _chances(size), strict=False):
            mean += (tally >> start & mask) * chance
        return mean


class _Merge(NamedTuple):
    kept: int
    """The terms without this rank. They come first."""
    moves: list[tuple[int, int, int]]
    """For each other term: its place, the place of the term it joins, and its copies."""


class _Plan(NamedTuple):
    terms: list[Tally]
    merges: dict[int, _Merge]
    lanes: dict[int, list[tuple[int, int]]]
    """For each total of the player's: the first bit and the mask for 1, 2, 3... cards drawn."""


@cache
def _ways(count: int) -> list[int]:
    """The ways to draw 0, 1, 2... of `count` cards in order."""
    return [perm(count, copies) for copies in range(STIFF + 1)]


@cache
def _chances(size: int) -> list[float]:
    """The chance of one way to draw 1, 2, 3... cards from a pile of `size`."""
    return [1 / ways for ways in _ways(size)[1:] if ways]


@cache
def _plan(hit_soft_17: bool, upcard: int) -> _Plan:
    finishes, most_ways = _finishes(Rules(hit_soft_17=hit_soft_17), upcard)
    widths = [(WIN * ways).bit_length() for ways in most_ways]
    starts = [0, *accumulate(width * len(_STANDS) for width in widths)]
    lanes = {
        total: [
            (start + width * (max(total, STIFF) - STIFF), (1 << width) - 1)
            for start, width in zip(starts, widths, strict=False)
        ]
        for total in range(TWENTY_ONE + 1)
    }

    @cache
    def one_way(size: int, dealer: int) -> Tally:
        return sum(payback(total, dealer) << lanes[total][size - 1][0] for total in _STANDS)

    tallies = {
        drawn >> PLACE[ACE]: orderings * one_way(drawn & SIZE, total.best)
        for (drawn, total), orderings in finishes.items()
    }
    sets, merges = _merges(set(tallies))
    return _Plan([tallies.get(drawn, 0) for drawn in sets], merges, lanes)


def _finishes(rules: Rules, upcard: int) -> tuple[dict[tuple[Pile, Total], int], list[int]]:
    """The orderings of each set of cards that ends the dealer's hand, but for a blackjack.

    Also the most ways, in any shoe, to end it with 1, 2, 3... cards: a lane must hold them.
    """
    draws_on = {total for total in AFTER if dealer_draws(rules, total)}
    finishes: dict[tuple[Pile, Total], int] = defaultdict(int)
    most_ways = []
    drawing = {(0, total_of_points([upcard])): (1, 1)}
    while drawing:
        most_ways.append(0)
        before, drawing = drawing, {}
        for (drawn, total), (orderings, ways) in before.items():
            for card, after in AFTER[total].items():
                hand = drawn + ONE[card], after
                more_ways = ways * (_LARGEST_SHOE[card - 1] - (drawn >> PLACE[card] & COUNT))
                if after in draws_on:
                    drawing[hand] = drawing.get(hand, (0, 0))[0] + orderings, more_ways
                elif drawn or card != COMPLETES_NATURAL.get(upcard):
                    finishes[hand] += orderings
                    most_ways[-1] += orderings * more_ways
    return finishes, most_ways


def _merges(finishes: set[int]) -> tuple[list[int], dict[int, _Merge]]:
    """The sets of cards in the order of their terms, and how each rank's terms are added up."""
    sets = list(range(max(drawn & COUNT for drawn in finishes) + 1))
    merges = {}
    for card in CARDS[1:]:
        shift = PLACE[card] - PLACE[ACE]
        places = {drawn: place for place, drawn in enumerate(sets)}
        up_to_card = {drawn % (1 << shift + 8) for drawn in finishes}
        with_card = sorted(up_to_card.difference(places))
        moves = [
            (source, places[drawn % (1 << shift)], drawn >> shift)
            for source, drawn in enumerate(with_card, start=len(sets))
        ]
        merges[card] = _Merge(len(sets), moves)
        sets += with_card
    return sets, merges
