"""Writes and reads the progress. docs/saves.md gives its layout."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from blackjack.engine.moves import PLAYS
from blackjack.game.cell_records import Record
from blackjack.game.days import DAILY_HANDS, FRIENDS_KEPT, Day, day_named
from blackjack.game.fields import Field
from blackjack.game.matches import Evening
from blackjack.game.progress import ANSWERS_KEPT, CHALLENGES_KEPT, Answer, Progress, Records, Score
from blackjack.game.review_schedule import Memory, Run
from blackjack.game.saves.matches_format import (
    read_evening,
    read_match,
    read_match_scores,
    read_stars,
    write_match,
    write_match_scores,
)
from blackjack.strategy.rows import UPCARDS, Row, Spot, every_row

T = TypeVar("T")

_MOST_MILESTONES = 50


def write_progress(progress: Progress) -> dict[str, object]:
    records = {
        "records": _write_records(progress.records),
        "records_before_course": _write_records(progress.records_before_course),
    }
    days = {name: _write_day(day) for name, day in progress.days.items()}
    memories = {name: _write_memory(memory) for name, memory in progress.memories.items()}
    groups = records | {"scores": {**progress.scores}, "days": days, "memories": memories}
    answers = [[_spot_name(spot), cost] for spot, cost in progress.answers]
    lists = {"milestones": list(progress.milestones), "answers": answers}
    matches = {
        "matches": {name: write_match(match) for name, match in progress.matches.items()},
        "challenges_sent": list(progress.challenges_sent),
        "challenges_received": list(progress.challenges_received),
        "stars": {**progress.stars},
        "match_scores": write_match_scores(progress.match_scores),
        "evening": None if progress.evening == Evening() else progress.evening._asdict(),
    }
    return progress._asdict() | groups | lists | matches


def _write_records(records: Records) -> dict[str, Record]:
    """Names each record by its spot, and by its play too where the spot has another already."""
    written: dict[str, Record] = {}
    for (spot, play), record in records.items():
        name = _spot_name(spot)
        written[f"{name} {play}" if name in written else name] = record
    return written


def _spot_name(spot: Spot) -> str:
    return f"{spot.row.code} {spot.upcard}"


def _write_memory(memory: Memory) -> list[object]:
    due = None if memory.due is None else memory.due.isoformat()
    written: list[object] = [memory.learned, memory.reviews, memory.run.inside, due]
    return [*written, memory.run.outside] if memory.run.outside else written


def _write_day(day: Day) -> list[object]:
    written: list[object] = [[" ".join(hand) for hand in day.moves], day.score]
    if day.sent:
        return [*written, day.right, day.friends, day.sent]
    if day.friends:
        return [*written, day.right, day.friends]
    return written if day.right is None else [*written, day.right]


def read_progress(field: Field) -> Progress:
    scores, before_course = field["scores"].members(), field["records_before_course"]
    return Progress(
        field["step"].integer(),
        _read_records(field["records"]),
        {drill: _read_score(score) for drill, score in scores.items()},
        None if field["last_quiz"].value is None else _read_quiz(field["last_quiz"]),
        {} if field["days"].value is None else _read_days(field["days"]),
        None if field["best_countdown"].value is None else field["best_countdown"].integer(),
        {} if field["memories"].value is None else _read_memories(field["memories"]),
        () if field["milestones"].value is None else _read_milestones(field["milestones"]),
        () if field["answers"].value is None else _read_answers(field["answers"]),
        {} if before_course.value is None else _read_records(before_course),
        _read_each(field["matches"], read_match),
        _read_each(field["stars"], read_stars),
        {} if field["match_scores"].value is None else read_match_scores(field["match_scores"]),
        _read_codes(field["challenges_sent"]),
        _read_codes(field["challenges_received"]),
        Evening() if field["evening"].value is None else read_evening(field["evening"]),
    )


def _read_each(field: Field, read: Callable[[Field], T]) -> dict[str, T]:
    """Reads a group by its names. One that is missing is empty."""
    members = {} if field.value is None else field.members()
    return {name: read(member) for name, member in members.items()}


def _read_codes(field: Field, most: int = CHALLENGES_KEPT) -> tuple[str, ...]:
    codes = [] if field.value is None else field.entries(most)
    return tuple(code.text() for code in codes)


@cache
def _rows_by_code() -> dict[str, Row]:
    return {row.code: row for row in every_row()}


def _spot_named(name: str, field: Field) -> Spot:
    """Reads a name such as `H16 10`, and blames `field` if there is no such spot."""
    code, _, upcard = name.partition(" ")
    if code not in _rows_by_code() or upcard not in map(str, UPCARDS):
        raise field.wrong()
    return Spot(_rows_by_code()[code], int(upcard))


def _read_answers(field: Field) -> tuple[Answer, ...]:
    pairs = (answer.exactly(len(Answer._fields)) for answer in field.entries(ANSWERS_KEPT))
    return tuple(
        Answer(_spot_named(name.text(), name), cost.number(least=0)) for name, cost in pairs
    )


def _read_memories(field: Field) -> dict[str, Memory]:
    memories = {}
    for name, written in field.members().items():
        learned, reviews, inside, due, *outside = written.entries(5, least=4)
        day = None if due.value is None else day_named(due.text())
        if day is None and due.value is not None:
            raise due.wrong()
        run = Run(inside.integer(), outside[0].integer() if outside else 0)
        memories[name] = Memory(learned.choice((False, True)), reviews.integer(), run, day)
    return memories


def _read_milestones(field: Field) -> tuple[str, ...]:
    return tuple(name.text() for name in field.entries(_MOST_MILESTONES))


def _read_records(field: Field) -> Records:
    records = {}
    for name, written in field.members().items():
        record = _read_record(written)
        records[_spot_named(name.removesuffix(f" {record.play}"), field), record.play] = record
    return records


def _read_record(field: Field) -> Record:
    play, seen, streak, due, loss = field.exactly(len(Record._fields))
    return Record(
        play.choice(PLAYS), seen.integer(), streak.integer(), due.integer(), loss.number(least=0)
    )


def _read_score(field: Field) -> Score:
    right, asked = field.exactly(2)
    return Score(right.integer(most=asked.integer()), asked.integer())


def _read_quiz(field: Field) -> tuple[int, float]:
    after_round, count = field.exactly(2)
    return after_round.integer(), count.number()


def _read_days(field: Field) -> dict[str, Day]:
    days = {}
    for name, day in field.members().items():
        if not day_named(name):
            raise day.wrong()
        hands, score, *optional = day.entries(len(Day._fields), least=2)
        right, friends, sent = [*optional, *[Field(None)] * 3][:3]
        moves = tuple(hand.actions() for hand in hands.entries(DAILY_HANDS))
        days[name] = Day(
            moves,
            None if score.value is None else score.integer(),
            None if right.value is None else right.integer(most=DAILY_HANDS),
            _read_codes(friends, FRIENDS_KEPT),
            _read_codes(sent, FRIENDS_KEPT),
        )
    return days
