"""What the player has shown that they know, in the drills and at the table."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from blackjack.app.fields import Field
from blackjack.engine.moves import PLAYS, Action
from blackjack.strategy.rows import ROWS, UPCARDS

_SCORED_DRILLS = {"running", "true", "deviations", "quiz"}

# Answers until a cell is due again, by how many right answers it has had in a row.
_GAPS = (3, 12, 40, 120, 350)
_MASTERY = 2
# How much of a cell's past survives each new answer.
_MEMORY = 0.6
_CELLS = {f"{row} {upcard}" for rows in ROWS.values() for row in rows for upcard in UPCARDS}


class Record(NamedTuple):
    """Of one cell of the chart."""

    play: Action
    """The right one when it was learnt. Under rules where it differs, the record is void."""
    seen: int = 0
    streak: int = 0
    due: int = 0
    loss: float = 0
    """The cost of recent answers per chip bet, the latest counting most."""

    @property
    def mastered(self) -> bool:
        return self.streak >= _MASTERY

    @property
    def doubt(self) -> float:
        """The weight in `loss` that no answer has filled yet."""
        return _MEMORY ** min(self.seen, 100)


class Score(NamedTuple):
    right: int = 0
    asked: int = 0


class Progress(NamedTuple):
    step: int = 0
    """Answers given in the strategy drill: the clock that spaces repetitions."""
    records: Mapping[str, Record] = MappingProxyType({})
    """By row and upcard: `H16 10`."""
    scores: Mapping[str, Score] = MappingProxyType({})

    def record(self, cell: str, play: Action) -> Record:
        known = self.records.get(cell)
        return known if known and known.play is play else Record(play)

    def after_answer(self, cell: str, right_play: Action, cost: float) -> "Progress":
        before = self.record(cell, right_play)
        streak = 0 if cost else before.streak + 1
        due = self.step + _GAPS[min(streak, len(_GAPS) - 1)]
        loss = round(_MEMORY * before.loss + (1 - _MEMORY) * cost, 5)
        after = Record(right_play, before.seen + 1, streak, due, loss)
        return self._replace(records={**self.records, cell: after})

    def after_score(self, drill: str, *, right: bool) -> "Progress":
        before = self.scores.get(drill, Score())
        after = Score(before.right + right, before.asked + 1)
        return self._replace(scores={**self.scores, drill: after})


def write_progress(progress: Progress) -> dict[str, object]:
    return {"step": progress.step, "records": {**progress.records}, "scores": {**progress.scores}}


def read_progress(field: Field) -> Progress:
    records, scores = field["records"].members(), field["scores"].members()
    if not (records.keys() <= _CELLS and scores.keys() <= _SCORED_DRILLS):
        raise field.wrong()
    return Progress(
        field["step"].integer(),
        {cell: _read_record(record) for cell, record in records.items()},
        {drill: _read_score(score) for drill, score in scores.items()},
    )


def _read_record(field: Field) -> Record:
    play, seen, streak, due, loss = field.entries(len(Record._fields), len(Record._fields))
    return Record(
        play.choice(PLAYS), seen.integer(), streak.integer(), due.integer(), loss.number(least=0)
    )


def _read_score(field: Field) -> Score:
    right, asked = field.entries(2, 2)
    return Score(right.integer(most=asked.integer()), asked.integer())
