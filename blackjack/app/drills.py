"""Chooses what to practise. docs/coach.md gives the reasoning."""

from collections.abc import Collection, Iterator, Sequence
from math import exp
from random import Random
from typing import NamedTuple

from blackjack.app.analyst import Chart, Departure, best_in
from blackjack.app.decisions import Decision
from blackjack.app.progress import Progress, Record
from blackjack.engine.cards import DECK, Card, Cards
from blackjack.engine.moves import Action
from blackjack.strategy.cells import Cell
from blackjack.strategy.rows import ROWS, UPCARDS, hands_of

_VARIETY = 0.15
_NOT_YET_DUE = 0.03
_MISSED_AND_DUE = 5
# People err where two plays are close. This is the gap, per chip, at which errors thin out.
_CLOSE = 0.15


class Spot(NamedTuple):
    """A cell of the chart."""

    row: str
    upcard: int

    @property
    def name(self) -> str:
        return f"{self.row} {self.upcard}"


class Standing(NamedTuple):
    cells: int
    met: int
    mastered: int
    loss: float
    """Per round and chip bet, over the cells met."""


def next_spot(
    chart: Chart, progress: Progress, group: str, recent: Collection[Spot], random: Random
) -> Spot:
    """`group` is one of the chart's, or `all`."""
    fresh = [entry for entry in _entries(chart, progress, group) if entry[0] not in recent]
    if random.random() < _VARIETY:
        return random.choice(fresh)[0]
    weights = [_urgency(cell, record, progress.step) for _, cell, record in fresh]
    return random.choices(fresh, weights)[0][0]


def standing(chart: Chart, progress: Progress) -> Standing:
    entries = list(_entries(chart, progress, "all"))
    met = [(cell, record) for _, cell, record in entries if record.seen]
    loss = sum(cell.frequency * record.loss / (1 - record.doubt) for cell, record in met)
    return Standing(len(entries), len(met), sum(record.mastered for _, record in met), loss)


def deal_spot(spot: Spot, random: Random) -> Cards:
    """Two cards of the row, then the upcard."""
    cards: list[Card] = []
    for points in (*random.sample(random.choice(hands_of(spot.row)), 2), spot.upcard):
        cards.append(random.choice([c for c in DECK if c.points == points and c not in cards]))
    return tuple(cards)


def decision_at(chart: Chart, spot: Spot, cards: Cards) -> Decision:
    legal = tuple(map(Action, chart[spot.upcard].cells[spot.row].values))
    return Decision((cards[0].points, cards[1].points), spot.upcard, legal)


def next_departure(chart: Chart, departures: Sequence[Departure], random: Random) -> Departure:
    """Common hands at counts near zero come most, as they do at the table."""

    def weight(one: Departure) -> float:
        cells = chart[one.upcard].cells
        met = [cells[one.row]] if one.row else cells.values()
        return sum(cell.frequency for cell in met) * exp(-abs(one.turning_count) / 3)

    return random.choices(departures, [*map(weight, departures)])[0]


def _entries(chart: Chart, progress: Progress, group: str) -> Iterator[tuple[Spot, Cell, Record]]:
    rows = ROWS.get(group) or [row for rows in ROWS.values() for row in rows]
    for spot in (Spot(row, upcard) for row in rows for upcard in UPCARDS):
        cell = chart[spot.upcard].cells[spot.row]
        yield spot, cell, progress.record(spot.name, best_in(cell))


def _urgency(cell: Cell, record: Record, step: int) -> float:
    """How often the hand comes up × what this player is expected to lose there."""
    best, second = sorted(cell.values.values(), reverse=True)[:2]
    guess = (best - second) * exp((second - best) / _CLOSE) / 2
    loss = cell.frequency * (record.loss + record.doubt * guess)
    if step < record.due:
        return loss * _NOT_YET_DUE
    return loss * _MISSED_AND_DUE if record.seen and not record.streak else loss
