"""Cards, their notation (`AS`, `TH`) and their totals."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from blackjack.engine.errors import BadInputError, quote

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE = 1
TEN = 10
TWENTY_ONE = 21

POINTS = {rank: min(number, TEN) for number, rank in enumerate(RANKS, start=ACE)}


class Card(str):
    """A card is its own notation. Take one from `DECK` or `parse_card`."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def points(self) -> int:
        """1 for an ace, 10 for a ten or a court card."""
        return POINTS[self[0]]


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
_BY_NAME: dict[str, Card] = {card: card for card in DECK}
_BY_NAME |= {"10" + card.suit: card for card in DECK if card.rank == "T"}


def parse_card(name: str) -> Card:
    """Reads `TS`, `ts` or `10s`."""
    try:
        return _BY_NAME[name.upper()]
    except KeyError:
        hint = "a card is a rank (A 2-9 T J Q K) and a suit (S H D C), like TH"
        raise BadInputError("card", name, f"unknown card {quote(name)}: {hint}") from None


def parse_cards(names: str) -> Cards:
    """Reads cards separated by spaces or commas."""
    return tuple(map(parse_card, names.replace(",", " ").split()))


class Total(NamedTuple):
    best: int
    soft: bool

    @property
    def hard(self) -> int:
        """The total with every ace counted as 1."""
        return self.best - 10 if self.soft else self.best


@cache
def total_from(hard: int, has_ace: bool) -> Total:
    soft = has_ace and hard + 10 <= TWENTY_ONE
    return Total(hard + 10 if soft else hard, soft)


def total_of(cards: Iterable[Card]) -> Total:
    points = [card.points for card in cards]
    return total_from(sum(points), ACE in points)


def is_natural(cards: Cards) -> bool:
    """An ace and a ten-value, and nothing else."""
    return len(cards) == 2 and total_of(cards).best == TWENTY_ONE
