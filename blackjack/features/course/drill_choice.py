"""Chooses the strategy drill's next hand."""

from collections.abc import Collection, Iterator, Sequence
from math import exp
from random import Random

from blackjack.game.cell_records import Record
from blackjack.game.progress import Progress
from blackjack.strategy.cells import Cell, Chart, cell_at
from blackjack.strategy.rows import SPOTS, UPCARDS, Spot

_VARIETY = 0.15
_NOT_YET_DUE = 0.03
_MISSED_AND_DUE = 5
# People err where two plays are close. This is the gap, per chip, at which errors thin out.
_CLOSE = 0.15


def next_spot(
    chart: Chart,
    progress: Progress,
    spots: Sequence[Spot],
    recent: Collection[Spot],
    random: Random,
    due: Collection[Spot] = (),
) -> Spot:
    """Picks one of `spots` that is not `recent`, favouring those where the player loses most.

    `due` are the spots of the guidelines that should be gone over again.
    """
    fresh = list(
        _cells_and_records(chart, progress, [spot for spot in spots if spot not in recent] or spots)
    )
    if random.random() < _VARIETY:
        return random.choice(fresh)[0]
    weights = [
        _urgency(cell, record, progress.step) * (_MISSED_AND_DUE if spot in due else 1)
        for spot, cell, record in fresh
    ]
    return random.choices(fresh, weights)[0][0]


def spots_like(spot: Spot) -> list[Spot]:
    """Lists a spot, and then the others of its group from the nearest in the chart."""
    column = UPCARDS.index(spot.upcard)

    def distance(other: Spot) -> int:
        rows_apart = abs(other.row.number - spot.row.number)
        return 2 * rows_apart + abs(UPCARDS.index(other.upcard) - column)

    return sorted((other for other in SPOTS if other.row.group == spot.row.group), key=distance)


def _cells_and_records(
    chart: Chart, progress: Progress, spots: Sequence[Spot]
) -> Iterator[tuple[Spot, Cell, Record]]:
    for spot in spots:
        cell = cell_at(chart, spot)
        yield spot, cell, progress.record(spot, cell.best)


def _urgency(cell: Cell, record: Record, step: int) -> float:
    """Weighs a cell by how often it comes up, and what this player is likely to lose there."""
    best, second = sorted(cell.values.values(), reverse=True)[:2]
    guess = (best - second) * exp((second - best) / _CLOSE) / 2
    loss = cell.frequency * (record.loss + record.doubt * guess)
    if step < record.due:
        return loss * _NOT_YET_DUE
    return loss * _MISSED_AND_DUE if record.seen and not record.streak else loss
