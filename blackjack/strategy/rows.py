"""The rows and columns of the strategy chart. Cards are point values, and 1 is the ace."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from blackjack.engine.cards import ACE, TEN, total_from

UPCARDS = (*range(2, TEN + 1), ACE)

_HARD = range(5, 20)
_SOFT = range(13, 21)

ROWS: dict[str, tuple[str, ...]] = {
    "hard": tuple(f"H{total}" for total in _HARD),
    "soft": tuple(f"S{total}" for total in _SOFT),
    "pairs": tuple(f"P{card}" for card in UPCARDS),
}


def row_of(hand: Sequence[int], *, pair: bool = True) -> str:
    """With `pair` False a pair is its total. A total without a row takes the nearest."""
    if pair and len(hand) == 2 and hand[0] == hand[1]:
        return f"P{hand[0]}"
    total = total_from(sum(hand), ACE in hand)
    letter, totals = ("S", _SOFT) if total.soft else ("H", _HARD)
    return f"{letter}{min(max(total.best, totals[0]), totals[-1])}"


def hands_of(row: str) -> list[tuple[int, int]]:
    """The row's two-card hands, the higher points first. A natural is in no row."""
    hands = combinations_with_replacement(range(TEN, 0, -1), 2)
    return [hand for hand in hands if hand != (TEN, ACE) and row_of(hand) == row]
