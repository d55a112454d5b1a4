"""The page's end of the line to the solver: one small question at a time, and the charts so far."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from blackjack.app.decisions import Analysis, Decision, Points, analysis_from
from blackjack.app.fields import Field
from blackjack.app.files import compact_json, parse_json
from blackjack.app.slot import SaveSlot
from blackjack.engine.cards import ACE
from blackjack.engine.errors import BadInputError
from blackjack.engine.moves import PLAYS, Action
from blackjack.engine.rules import Rules, changed_options
from blackjack.strategy.cells import Cell, Column
from blackjack.strategy.rows import ROWS, UPCARDS

Chart = dict[int, Column]
"""By upcard."""

Line = Callable[[str], Awaitable[str]]
"""Carries a question to `answers.answer`."""

_MOST_CHARTS = 8


class Departure(NamedTuple):
    """Where the count changes a play: `above` at `turning_count` or more, else `below`."""

    row: str
    """Empty for insurance, which is the same for every hand."""
    upcard: int
    turning_count: int
    below: Action
    above: Action

    def play_at(self, true_count: int) -> Action:
        return self.above if true_count >= self.turning_count else self.below


class Analyst:
    def __init__(self, line: Line, slot: SaveSlot, build: str) -> None:
        """A chart is stored with its `build`, since a later solver may correct it."""
        self._line = line
        self._slot = slot
        self._build = build
        self._charts: dict[Rules, Chart] = {}

    async def analyse(
        self, rules: Rules, decision: Decision, unseen: Points | None = None
    ) -> Analysis:
        return analysis_from(*await self._ask("analyse", rules, decision, unseen))

    async def judge(self, rules: Rules, decision: Decision, play: Action) -> tuple[Analysis, float]:
        basic, cost = await self._ask("judge", rules, decision, play)
        return analysis_from(*basic), cost

    def finished_chart(self, rules: Rules) -> Chart | None:
        chart = self._chart_so_far(rules)
        return chart if len(chart) == len(UPCARDS) else None

    async def chart(self, rules: Rules, on_progress: Callable[[float], None]) -> Chart:
        chart = self._chart_so_far(rules)
        for upcard in UPCARDS:
            if upcard not in chart:
                on_progress(len(chart) / len(UPCARDS))
                chart[upcard] = _read_column(Field(await self._ask("column", rules, upcard)))
                if len(chart) == len(UPCARDS):
                    stored = {"for": self._label(rules), "columns": chart}
                    self._slot.keep_spare("chart", compact_json(stored))
        return chart

    async def departures(
        self, rules: Rules, on_progress: Callable[[float], None]
    ) -> list[Departure]:
        index = await self._ask("insurance_index", rules)
        found = [Departure("", ACE, index, Action.PASS, Action.INSURE)]
        for done, upcard in enumerate(UPCARDS):
            on_progress(done / len(UPCARDS))
            for row, index, below, above in await self._ask("deviations", rules, upcard):
                found.append(Departure(row, upcard, index, Action(below), Action(above)))
        return found

    async def _ask(self, name: str, rules: Rules, *arguments: object) -> Any:
        return json.loads(await self._line(json.dumps([name, changed_options(rules), *arguments])))

    def _chart_so_far(self, rules: Rules) -> Chart:
        if rules not in self._charts:
            if len(self._charts) == _MOST_CHARTS:
                del self._charts[next(iter(self._charts))]
            self._charts[rules] = self._stored_chart(rules)
        return self._charts[rules]

    def _stored_chart(self, rules: Rules) -> Chart:
        with suppress(BadInputError):
            stored = Field(parse_json(self._slot.spare("chart") or ""))
            if stored["for"].value == self._label(rules):
                return {upcard: _read_column(stored["columns"][str(upcard)]) for upcard in UPCARDS}
        return {}

    def _label(self, rules: Rules) -> list[object]:
        return [self._build, changed_options(rules)]


def best_in(cell: Cell) -> Action:
    return Action(max(cell.values, key=cell.values.__getitem__))


def edge_of(chart: Chart) -> float:
    return -sum(column.gain for column in chart.values())


def _read_column(field: Field) -> Column:
    cells, gain = field.entries(2, 2)
    rows = (row for group in ROWS.values() for row in group)
    return Column({row: _read_cell(cells[row]) for row in rows}, gain.number())


def _read_cell(field: Field) -> Cell:
    values, frequency = field.entries(2, 2)
    offered = (play for play in PLAYS if play is Action.STAND or play in values.members())
    return Cell({play: values[play].number() for play in offered}, frequency.number())
