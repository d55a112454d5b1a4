"""What standing pays back, for the thousands of piles that a player's hand can leave behind.

The dealer's hands are listed once for each upcard, as sets of cards with their number of
orderings. Busts are left out, but for one that pushes: the player wins all that the rest leave.

Ways are counted exactly, many counts in one long integer, so that one subtraction serves them all.
It has a *block* of bits for each total that the player may stand on, and in each block a *lane* for
each number of cards that the dealer draws. One more block counts the ways to have to draw on.
"""

from collections import defaultdict
from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache, partial
from itertools import accumulate, pairwise
from math import perm
from typing import NamedTuple, Self

from blackjack.engine.cards import TEN, TWENTY_ONE, Total
from blackjack.engine.hand import Outcome
from blackjack.engine.payouts import DealerFinish, Finish, outcome_of
from blackjack.engine.rules import OPTIONS, Rules, dealer_draws
from blackjack.strategy.cards import (
    AFTER,
    ONE,
    SIZE,
    Pile,
    count_in,
    full_shoe,
    total_of_points,
)
from blackjack.strategy.draw_counts import CardSets, Differences, DrawCounter
from blackjack.strategy.paybacks import WIN, paybacks_against

STIFF = 16
"""Standing on this or less wins only if the dealer busts."""

_STANDS = range(STIFF, TWENTY_ONE + 1)
_MOST_OF_EACH = full_shoe(max(map(int, OPTIONS["decks"])) + 2)
"""With room for those of `sample_shoes.py`, which have extra cards of some ranks."""

_Orderings = dict[tuple[Pile, Total], int]
_Chances = list[tuple[int, float]]


class _Showdown(NamedTuple):
    """All that decides what standing pays back, but for the cards. Tables share it."""

    hit_soft_17: bool
    free_bets: bool
    upcard: int
    token: bool


class Dealer:
    """Answers for `pile` less any one hand."""

    def __init__(self, rules: Rules, upcard: int, pile: Pile, *, token: bool = False) -> None:
        """The paybacks are a chip's, or else a `token`'s."""
        showdown = _Showdown(rules.hit_soft_17, rules.free_bets, upcard, token)
        sets, self._blocks, _, self._chances = _hands(showdown)
        table, self._paybacks = _counted(showdown, pile)
        self._takings = DrawCounter(sets, pile, table)

    def without(self, card: int) -> Self:
        """Answers for a pile that lacks `card` as well."""
        other = copy(self)
        other._takings = self._takings.without(card)
        return other

    def holding(self, card: int) -> Self:
        """Answers only for hands that hold `card`, and sooner."""
        other = copy(self)
        other._takings = self._takings.holding(card)
        return other

    def stand(self, pile: Pile, total: int) -> float:
        """The mean payback. A dealer's blackjack pays back nothing."""
        counter = self._takings
        takings = (counter.counts.get(pile) or counter.count(pile)) >> self._blocks[total]
        taken = 0.0
        for lane, chance in self._chances(pile & SIZE):
            taken += (takings & lane) * chance
        return WIN - taken

    def ceiling(self, size: int, total: int) -> float:
        """No pile of `size` cards pays more: none has more ways to win than the whole pile."""
        paybacks = self._paybacks >> self._blocks[total]
        paid = 0.0
        for lane, chance in self._chances(size):
            paid += (paybacks & lane) * chance
        return min(WIN, paid)


@lru_cache(maxsize=12)
def _counted(showdown: _Showdown, pile: Pile) -> tuple[Differences, int]:
    """The table of what the dealer takes, and the ways to be paid back, laid out like them."""
    sets, blocks, lanes, _ = _hands(showdown)
    table = sets.table(pile)
    going_on = [table[0] % (1 << end) >> start for start, end in pairwise(lanes)]
    # A hand ends in all the ways to draw once more, less those that need yet another card.
    ends = sum(
        (before * ((pile & SIZE) - drawn) - after) << lanes[drawn + 1]
        for drawn, (before, after) in enumerate(pairwise(going_on))
    )
    takings = table[0] >> blocks[STIFF] << blocks[STIFF]
    return table, sum((WIN * ends) << blocks[total] for total in _STANDS) - takings


class _Hands(NamedTuple):
    sets: CardSets
    """Weighted by their orderings and, where the dealer stands, by what they take from a win."""
    blocks: list[int]
    """The first bit of the block for each total of the player's."""
    lanes: list[int]
    """In a block, the first bit of the lane for 0, 1, 2... cards drawn, and then the end."""
    chances: Callable[[int], _Chances]
    """For a pile of that many cards."""


@cache
def _hands(showdown: _Showdown) -> _Hands:
    rules = Rules(hit_soft_17=showdown.hit_soft_17, free_bets=showdown.free_bets)
    going_on, standing = orderings(rules, showdown.upcard)
    lanes = _lanes(going_on)
    blocks = [lanes[-1] * (1 + max(total - STIFF, 0)) for total in range(TWENTY_ONE + 1)]

    @cache
    def taken(size: int, dealer: int) -> int:
        natural = size == 1 and dealer == TWENTY_ONE
        paid = paybacks_against(rules, DealerFinish(dealer, blackjack=natural), showdown.token)
        return sum((WIN - paid[total]) << (blocks[total] + lanes[size]) for total in _STANDS)

    weights = {drawn: count << lanes[drawn & SIZE] for (drawn, _), count in going_on.items()}
    for (drawn, total), count in standing.items():
        weights[drawn] = count * taken(drawn & SIZE, total.best)
    return _Hands(CardSets(weights), blocks, lanes, lru_cache(maxsize=64)(partial(_chances, lanes)))


def _lanes(going_on: _Orderings) -> list[int]:
    """A lane has room for a win in every way to draw that many cards, from any pile."""
    low, *_, tens = _MOST_OF_EACH
    most_ways: dict[int, int] = defaultdict(int)
    for (drawn, _total), count in going_on.items():
        size, its_tens = drawn & SIZE, count_in(drawn, TEN)
        most_ways[size + 1] += count * low ** (size - its_tens) * tens**its_tens
    widths = [(WIN * ways * sum(_MOST_OF_EACH)).bit_length() for ways in most_ways.values()]
    return [0, *accumulate([1, *widths])]


def _chances(lanes: list[int], size: int) -> _Chances:
    """Each lane's mask, and the chance of one way in it, scaled to the lane's place."""
    return [
        ((1 << end) - (1 << start), 1 / (perm(size, drawn) << start))
        for drawn, (start, end) in enumerate(pairwise(lanes))
        if 0 < drawn <= size
    ]


def orderings(rules: Rules, upcard: int) -> tuple[_Orderings, _Orderings]:
    """In how many orders the dealer can draw each set of cards: to go on, and to stand."""
    draws_on = {total for total in AFTER if dealer_draws(rules, total)}
    busts = range(TWENTY_ONE + 1, TWENTY_ONE + TEN)
    lost = {
        bust for bust in busts if outcome_of(rules, Finish(0), DealerFinish(bust)) is Outcome.WIN
    }
    draws = {
        total: [
            (ONE[card], after) for card, after in AFTER[total].items() if after.best not in lost
        ]
        for total in draws_on
    }
    going_on: _Orderings = {}
    standing: _Orderings = defaultdict(int)
    latest = {(0, total_of_points([upcard])): 1}
    while latest:
        going_on |= latest
        before, latest = latest, defaultdict(int)
        for (drawn, total), count in before.items():
            for card_drawn, after in draws[total]:
                hands = latest if after in draws_on else standing
                hands[drawn + card_drawn, after] += count
    return going_on, standing
