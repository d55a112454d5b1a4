"""The cards of the daily hands, which must be the same in every release."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from blackjack.engine.cards import DECK, Card, Cards, is_natural
from blackjack.engine.seeded import splitmix64
from blackjack.engine.shoe import cards_without

T = TypeVar("T")

_DECKS = 6
# The hands, and the upcards, of each kind. T is any ten-value card.
_KINDS = (
    ("T2 93 84 75", "23456"),
    ("A6 A7 A8", "2369T"),
    ("T5 T6 96 97", "79T"),
    ("22 33 66 77", "23478"),
    ("54 63 72", "2367"),
    ("T3 94 T4 85", "2378"),
    ("A2 A3 A4 A5", "3456"),
    ("44 55 88 99 TT AA", "5679T"),
    ("64 73 65 74 83", "9T"),
    ("T6 T7 65 A7 88 TT", "A"),
)


def shoe_for(day: date, number: int) -> Cards:
    """Makes the whole shoe of a day's hand `number`, from 1, in the order dealt."""
    stamp = day.year * 10_000 + day.month * 100 + day.day
    numbers = splitmix64(stamp * 100 + number)

    def pick(choices: Sequence[T]) -> T:
        return choices[next(numbers) % len(choices)]

    def card(rank: str) -> Card:
        return pick([card for card in DECK if card.rank in ("TJQK" if rank == "T" else rank)])

    hands, upcards = _KINDS[(day.toordinal() + 3 * number) % len(_KINDS)]
    first, second = map(card, pick(hands.split()))
    upcard = card(pick(upcards))
    # A dealer's blackjack would leave nothing to decide.
    hole = pick([hole for hole in DECK if not is_natural((upcard, hole))])
    rest = cards_without(_DECKS, top := (first, upcard, second, hole))
    return (*top, *(rest.pop(next(numbers) % len(rest)) for _ in range(len(rest))))
