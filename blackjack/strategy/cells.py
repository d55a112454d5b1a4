"""A solved chart, with its columns and cells. Importing this does not load the solver."""

from collections.abc import Collection
from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.strategy.rows import Row, Spot

HIT_OR_STAND = (Action.HIT, Action.STAND)
# Looking a play up here is several times quicker than calling `Action`.
_PLAY_NAMED: dict[str, Action] = {play.value: play for play in Action}


class Cell(NamedTuple):
    """The values of the plays for one row of the chart against one upcard."""

    values: dict[str, float]
    """Each legal play's mean value over the row's two-card hands, by how often they come."""
    frequency: float
    """The chance that a round starts with a decision in this cell."""

    @property
    def best(self) -> Action:
        return _PLAY_NAMED[max(self.values, key=self.values.__getitem__)]

    def best_of(self, legal: Collection[str]) -> Action:
        allowed = [play for play in self.values if play in legal]
        return _PLAY_NAMED[max(allowed, key=self.values.__getitem__)]

    @property
    def ranked(self) -> list[Action]:
        """Lists the plays from best to worst.

        The second is the play to make where the best is not allowed.
        """
        names = sorted(self.values, key=self.values.__getitem__, reverse=True)
        return [_PLAY_NAMED[name] for name in names]

    @property
    def choices(self) -> tuple[Action, ...]:
        """Gives the best play, and the next best too where the best is often not allowed."""
        best = self.best
        return tuple(self.ranked[:2]) if best in (Action.DOUBLE, Action.SURRENDER) else (best,)


class Column(NamedTuple):
    """All of the chart's cells against one upcard."""

    cells: dict[Row, Cell]
    gain: float
    """What rounds with this upcard add to the player's mean gain, with best play at 3 to 2."""
    special: dict[Row, Cell] = {}  # noqa: RUF012  # It is never changed.
    """The cells for free hands, and for hands that are one or two cards short of a Charlie."""

    def cell(self, row: Row) -> Cell:
        """Finds the cell that holds for any row, usual or special.

        A hand that is both long and free has no row of its own. It takes the row for its length
        where that departs from the usual play, and otherwise the free one. A guideline for a length
        is only taught where it departs, so the course agrees.
        """
        usual = self.cells[row.usual]
        if not self.special:
            return usual
        longer = self.special.get(Row(row.group, row.number, cards=row.cards))
        if longer and (not row.free or longer.best is not usual.best_of(longer.values)):
            return longer
        cell = self.special.get(Row(row.group, row.number, free=row.free), usual)
        if row.cards:
            return Cell({play: cell.values[play] for play in HIT_OR_STAND}, cell.frequency)
        return cell

    def departs(self, row: Row) -> bool:
        """Tells whether a special row is played otherwise than the usual one."""
        cell, usual = self.cell(row), self.cells[row.usual]
        tried = cell.values, HIT_OR_STAND
        return any(cell.best_of(plays) is not usual.best_of(plays) for plays in tried)


Chart = dict[int, Column]
"""A table's columns, by upcard."""


def cell_at(chart: Chart, spot: Spot) -> Cell:
    return chart[spot.upcard].cell(spot.row)
