"""The rows and columns of the strategy chart. Cards are point values, and 1 is the ace."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from blackjack.engine.cards import ACE, SUITS, TEN, Total
from blackjack.engine.rules import OPTIONS, Rules
from blackjack.strategy.cards import total_of_points

Group = Literal["hard", "soft", "pairs"]


class Row(NamedTuple):
    group: Group
    number: int
    """The total, or the card that is paired."""
    free: bool = False
    """Whether it is for a hand that has only a token."""
    cards: int = 0
    """Near a Charlie, the number of cards that it is for."""

    @property
    def usual(self) -> "Row":
        """The row of any table's chart. One that differs from this is *special*."""
        return Row(self.group, self.number) if self.free or self.cards else self

    @property
    def code(self) -> str:
        """`H16`, `H16F` or `H16x5`, for where a row must be text. Nothing reads it apart again."""
        free = "F" if self.free else ""
        cards = f"x{self.cards}" if self.cards else ""
        return f"{self.group[0].upper()}{self.number}{free}{cards}"


class Spot(NamedTuple):
    """Where a cell lies in the chart."""

    row: Row
    upcard: int


UPCARDS = (*range(2, TEN + 1), ACE)
GROUPS: dict[Group, Sequence[int]] = {"hard": range(5, 20), "soft": range(13, 21), "pairs": UPCARDS}
ROWS = tuple(Row(group, number) for group, numbers in GROUPS.items() for number in numbers)
TOTALS_ROWS = tuple(row for row in ROWS if row.group != "pairs")
SPOTS = tuple(Spot(row, upcard) for row in ROWS for upcard in UPCARDS)


# Further from a Charlie than this, the two-card chart holds but for a hair.
_CARDS_SHORT = 2


def lengths_near_a_charlie(rules: Rules) -> range:
    """The numbers of cards that have rows of their own."""
    return range(rules.charlie - _CARDS_SHORT, rules.charlie) if rules.charlie else range(0)


def every_row() -> list[Row]:
    """That any table's chart may have."""
    tables = [Rules(charlie=int(cards)) for cards in OPTIONS["charlie"]]
    lengths = sorted({cards for rules in tables for cards in lengths_near_a_charlie(rules)})
    free = [row._replace(free=True) for row in TOTALS_ROWS]
    return [*ROWS, *free, *(row._replace(cards=cards) for row in TOTALS_ROWS for cards in lengths)]


def row_of(hand: Sequence[int], *, pair: bool = True) -> Row:
    """With `pair` False a pair is its total. A total without a row takes the nearest."""
    if pair and len(hand) == 2 and hand[0] == hand[1]:
        return Row("pairs", hand[0])
    return row_of_total(total_of_points(hand))


@cache
def row_of_total(total: Total) -> Row:
    return nearest_row(Row("soft" if total.soft else "hard", total.best))


@cache
def nearest_row(row: Row) -> Row:
    """Of those that the chart has, for a hard or a soft total."""
    totals = GROUPS[row.group]
    return row._replace(number=min(max(row.number, totals[0]), totals[-1]))


@cache
def held_as(row: Row, cards: int, *, free: bool) -> Row:
    """The row for a hand of so many cards. A chart that lacks it goes by the usual one."""
    if row.group == "pairs":
        return row
    return Row(row.group, row.number, free, cards if cards > 2 else 0)


def hands_of(row: Row) -> list[tuple[int, int]]:
    """The row's two-card hands, the higher points first. A natural is in no row."""
    row = row.usual
    hands = combinations_with_replacement(range(TEN, 0, -1), 2)
    return [hand for hand in hands if hand != (TEN, ACE) and row_of(hand) == row]


@cache
def hands_against(spot: Spot) -> Sequence[tuple[int, ...]]:
    """The row's hands that one deck can deal beside the upcard. There may be none."""
    row, upcard = spot
    if not row.cards:
        return hands_of(row)
    hands = _longer_hands(row)
    return [hand for hand in hands if max(Counter((*hand, upcard)).values()) <= len(SUITS)]


@cache
def _longer_hands(row: Row) -> list[tuple[int, ...]]:
    total = Total(row.number, row.group == "soft")
    hands = combinations_with_replacement(range(ACE, TEN + 1), row.cards)
    return [hand for hand in hands if sum(hand) == total.hard and total_of_points(hand) == total]


def card_label(points: int) -> str:
    return "A" if points == ACE else str(points)
