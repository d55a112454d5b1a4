"""What standing pays back, for the thousands of piles that a player's draws can leave behind.

The dealer's hands are listed once for each upcard, as sets of cards with their number of
orderings. Busts are left out: the player wins all that the other hands do not take.

Ways are counted exactly, in one long integer. It has a *lane* of bits for each total that the
player may stand on and each number of cards that the dealer draws, so one product serves them all.
"""

from collections import defaultdict
from functools import cache
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

from blackjack.engine.cards import TWENTY_ONE, Total
from blackjack.engine.rules import OPTIONS, Rules, dealer_draws
from blackjack.strategy.cards import (
    AFTER,
    SAFE_DRAWS,
    SIZE,
    Pile,
    full_shoe,
    pile_of,
    total_of_points,
)
from blackjack.strategy.ways import Sets, Ways, arrangements, sets_of

WIN, PUSH, LOSE = 2, 1, 0
"""What comes back for a stake of 1."""

STIFF = 16
"""Standing on this or less wins only if the dealer busts."""

_STANDS = range(STIFF, TWENTY_ONE + 1)
_LARGEST_SHOE = pile_of(full_shoe(max(map(int, OPTIONS["decks"])) + 2))
"""With room for the shoes of `deviations`, which have extra cards of some ranks."""
_WIDE_LANE = 96
"""Enough bits for the ways to draw any of the dealer's hands from the largest shoe."""


def payback(player: int, dealer: int) -> int:
    if dealer > TWENTY_ONE or player > dealer:
        return WIN
    return PUSH if player == dealer else LOSE


class Dealer:
    """Answers for `pile` and for any pile that is left when cards are taken from it."""

    def __init__(self, rules: Rules, upcard: int, pile: Pile) -> None:
        hands = _hands(rules.hit_soft_17, upcard)
        self._lanes = hands.lanes
        self._takings = Ways(hands.takings).count
        takings = self._takings(pile)
        ends = _ways_to_end(hands.unfinished, pile)
        self._paybacks = {
            total: [
                WIN * ways - (takings >> start & mask)
                for ways, (start, mask) in zip(ends, self._lanes[total], strict=False)
            ]
            for total in _STANDS
        }

    def stand(self, pile: Pile, total: int) -> float:
        """The mean payback. A dealer's blackjack pays back nothing."""
        takings = self._takings(pile)
        mean: float = WIN
        for (start, mask), chance in zip(self._lanes[total], _chances(pile & SIZE), strict=False):
            mean -= (takings >> start & mask) * chance
        return mean

    def ceiling(self, size: int, total: int) -> float:
        """No pile of `size` cards pays more: none has more ways to win than the whole pile."""
        mean: float = sum(map(mul, self._paybacks[max(total, STIFF)], _chances(size)))
        return min(WIN, mean)


class _Hands(NamedTuple):
    takings: Sets
    """The hands that stand, weighted by their orderings and by what they take from a win."""
    lanes: dict[int, list[tuple[int, int]]]
    """For each total of the player's: the first bit and the mask for 1, 2, 3... cards drawn."""
    unfinished: Sets
    """The hands that the dealer draws to, with a wide lane for each number of cards drawn."""


@cache
def _chances(size: int) -> list[float]:
    """The chance of one way to draw 1, 2, 3... cards from a pile of `size`."""
    return [1 / ways for ways in arrangements(size)[1:] if ways]


def _ways_to_end(unfinished: Sets, pile: Pile) -> list[int]:
    """With 1, 2, 3... cards: the ways to draw once more, less those that need yet another card."""
    packed = Ways(unfinished).count(pile)
    going_on = []
    while packed:
        going_on.append(packed % (1 << _WIDE_LANE))
        packed >>= _WIDE_LANE
    steps = enumerate(pairwise([*going_on, 0]))
    return [before * ((pile & SIZE) - drawn) - after for drawn, (before, after) in steps]


@cache
def _hands(hit_soft_17: bool, upcard: int) -> _Hands:
    going_on, ended = _orderings(Rules(hit_soft_17=hit_soft_17), upcard)
    unfinished = sets_of(
        {drawn: count << _WIDE_LANE * (drawn & SIZE) for (drawn, _), count in going_on.items()}
    )
    widths = [(WIN * ways).bit_length() for ways in _ways_to_end(unfinished, _LARGEST_SHOE)]
    starts = [0, *accumulate(width * len(_STANDS) for width in widths)]
    lanes = {
        total: [
            (start + width * (max(total, STIFF) - STIFF), (1 << width) - 1)
            for start, width in zip(starts, widths, strict=False)
        ]
        for total in range(TWENTY_ONE + 1)
    }

    @cache
    def taken(size: int, dealer: int) -> int:
        natural = size == 1 and dealer == TWENTY_ONE
        return sum(
            (WIN - (LOSE if natural else payback(total, dealer))) << lanes[total][size - 1][0]
            for total in _STANDS
        )

    takings = {
        drawn: count * taken(drawn & SIZE, total.best) for (drawn, total), count in ended.items()
    }
    return _Hands(sets_of(takings), lanes, unfinished)


_Orderings = dict[tuple[Pile, Total], int]


def _orderings(rules: Rules, upcard: int) -> tuple[_Orderings, _Orderings]:
    """For each set of cards drawn: the orders in which the dealer goes on, and stands on it."""
    draws_on = {total for total in AFTER if dealer_draws(rules, total)}
    going_on: _Orderings = {}
    ended: _Orderings = defaultdict(int)
    latest = {(0, total_of_points([upcard])): 1}
    while latest:
        going_on |= latest
        before, latest = latest, defaultdict(int)
        for (drawn, total), count in before.items():
            for _, one, after in SAFE_DRAWS[total]:
                (latest if after in draws_on else ended)[drawn + one, after] += count
    return going_on, ended
