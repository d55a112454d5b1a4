"""A solved column of the chart. Reading one does not load the solver."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.strategy.rows import row_of


class Cell(NamedTuple):
    values: dict[str, float]
    """Of each legal play: the mean over the row's two-card hands, by how often they come."""
    frequency: float
    """The chance that a round starts with a decision in this cell."""


class Column(NamedTuple):
    cells: dict[str, Cell]
    gain: float
    """What rounds with this upcard add to the player's mean gain, with best play."""


def chart_play(column: Column, hand: Sequence[int], legal: Collection[str]) -> Action:
    """The best of `legal` in the hand's row. A pair that cannot be split is its total."""
    values = column.cells[row_of(hand, pair=Action.SPLIT in legal)].values
    return Action(max((play for play in values if play in legal), key=values.__getitem__))
