"""Cards as the solver sees them: point values, ten counts, and counts packed in one integer.

A `Pile` has a byte for each count, aces lowest, above two bytes for the number of cards. So
`pile - ONE[card]` takes a card out, and a pile is a cheap key to remember a result by.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from blackjack.engine.cards import ACE, DECK, TEN, TWENTY_ONE, Total, total_from

Pile = int

CARDS = range(ACE, TEN + 1)

SIZE = 0xFFFF
"""`pile & SIZE` is the number of cards."""
COUNT = 0xFF
"""`pile >> PLACE[card] & COUNT` is the number of that card."""
PLACE = {card: 8 * (card + 1) for card in CARDS}
ONE = {card: (1 << PLACE[card]) + 1 for card in CARDS}

COMPLETES_NATURAL = {ACE: TEN, TEN: ACE}

_IN_A_DECK = Counter(card.points for card in DECK)


def full_shoe(decks: int, without: Iterable[int] = ()) -> list[int]:
    """Ten counts, aces first."""
    taken = Counter(without)
    return [decks * _IN_A_DECK[card] - taken[card] for card in CARDS]


def pile_of(counts: Sequence[int]) -> Pile:
    return sum(count * ONE[card] for card, count in zip(CARDS, counts, strict=True))


def count_in(pile: Pile, card: int) -> int:
    return pile >> PLACE[card] & COUNT


def draws(pile: Pile) -> Iterator[tuple[int, float, Pile]]:
    """Each card that may come next, its chance, and the pile that it leaves."""
    for card in CARDS:
        if count := pile >> PLACE[card] & COUNT:
            yield card, count / (pile & SIZE), pile - ONE[card]


def total_of_points(hand: Sequence[int]) -> Total:
    return total_from(sum(hand), ACE in hand)


def _after_each_card(total: Total) -> dict[int, Total]:
    return {card: total_from(total.hard + card, total.soft or card == ACE) for card in CARDS}


_TOTALS = {total_from(hard, ace) for hard in range(1, TWENTY_ONE + 1) for ace in (False, True)}

AFTER = {total: _after_each_card(total) for total in _TOTALS}
"""`AFTER[total][card]` is the total with one more card."""

SAFE_DRAWS = {
    total: [
        (PLACE[card], ONE[card], after)
        for card, after in afters.items()
        if after.best <= TWENTY_ONE
    ]
    for total, afters in AFTER.items()
}
"""For each card that does not bust a total: its `PLACE`, its `ONE` and the new total."""
