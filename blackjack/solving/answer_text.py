"""Writes the solver's answers as JSON and reads them back, for the cache and for the site."""

import json
from typing import Any

from blackjack.engine.moves import Action
from blackjack.game.json_text import compact_json
from blackjack.strategy.cells import Cell, Chart, Column
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.course.guidelines import Course, Guideline, Patch, PricedGuideline
from blackjack.strategy.forecast.study import Study
from blackjack.strategy.forecast.worth import AtCount
from blackjack.strategy.rows import ROWS, UPCARDS, Row
from blackjack.strategy.slow_splits import SplitValues

# Far finer than a cent, and coarse enough that every version of Python builds the same site.
_DECIMALS = 10
# The solver fills in the fields before this one. The others come later, with the ranking.
_SOLVED_FIELDS = Deviation._fields.index("rises")


def write_chart(chart: Chart) -> str:
    columns = [chart[upcard] for upcard in UPCARDS]
    return _rounded_json(
        [(list(cells.values()), gain, list(special.items())) for cells, gain, special in columns]
    )


def read_chart(text: str) -> Chart:
    chart = {}
    for upcard, (written_cells, gain, written_special) in zip(
        UPCARDS, json.loads(text), strict=True
    ):
        cells = [Cell(values, frequency) for values, frequency in written_cells]
        special = {Row(*row): Cell(*cell) for row, cell in written_special}
        chart[upcard] = Column(dict(zip(ROWS, cells, strict=True)), gain, special)
    return chart


def write_splits(splits: dict[int, SplitValues]) -> str:
    return _rounded_json([splits[upcard] for upcard in UPCARDS])


def read_splits(text: str) -> dict[int, SplitValues]:
    return dict(zip(UPCARDS, map(tuple, json.loads(text)), strict=True))


def write_edge(edge: float) -> str:
    return _rounded_json(edge)


def write_course(course: Course) -> str:
    return _rounded_json(course)


def read_course(text: str) -> Course:
    written_steps, dealers_edge, charts_edge = json.loads(text)
    steps = []
    for (play, written_patches, unless_split), edge in written_steps:
        patches = tuple(
            Patch(group, tuple(numbers), tuple(upcards), free, cards)
            for group, numbers, upcards, free, cards in written_patches
        )
        steps.append(PricedGuideline(Guideline(Action(play), patches, unless_split), edge))
    return Course(tuple(steps), dealers_edge, charts_edge)


def write_deviations(deviations: list[Deviation]) -> str:
    return _rounded_json([deviation[:_SOLVED_FIELDS] for deviation in deviations])


def read_deviations(text: str) -> list[Deviation]:
    return [_read_deviation(written) for written in json.loads(text)]


def write_study(study: Study) -> str:
    """Writes a study unrounded, since the rarest counts have shares too small to round."""
    return compact_json(study)


def read_study(text: str) -> Study:
    deviations, counts, indices = json.loads(text)
    return Study(
        [_read_deviation(written) for written in deviations],
        {
            plays: {int(reading): AtCount(*rounds) for reading, rounds in by_count.items()}
            for plays, by_count in counts.items()
        },
        tuple((name, index) for name, index in indices),
    )


def _read_deviation(written: list[Any]) -> Deviation:
    written_row, upcard, index, below, above, gain, *rest = written
    row = Row(*written_row) if written_row else None
    return Deviation(row, upcard, index, Action(below), Action(above), tuple(gain), *rest)


def _rounded_json(figures: object) -> str:
    exact = compact_json(figures)
    rounded = json.loads(exact, parse_float=lambda text: round(float(text), _DECIMALS))
    return compact_json(rounded)
