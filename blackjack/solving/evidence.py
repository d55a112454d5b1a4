"""What a player's decisions show about the guidelines, wherever they were made."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.game.cell_records import Record
from blackjack.game.progress import Progress
from blackjack.game.review_schedule import RIGHT_TO_LEARN, RIGHT_TO_REVIEW, Memory, Run
from blackjack.solving.decisions import Decision
from blackjack.strategy.cells import Chart, cell_at
from blackjack.strategy.course.borders import BorderSide, side_of
from blackjack.strategy.course.guidelines import BASICS, Advice, Course, Guideline, pupil_of
from blackjack.strategy.rows import Spot

# A step is passed with this share of its hands right, and this many slips on its own guideline.
_LEAST_RIGHT_IN_A_STEP = 0.75
_MOST_SLIPS_IN_A_STEP = 1
# Earlier records show a guideline with up to this share of each side's cells missed last time.
_MOST_MISSED = 0.2


class Choice(NamedTuple):
    """A move that the player chose, and the one that was right."""

    decision: Decision
    play: Action
    right_play: Action
    """The same as `play`, unless that was a mistake."""

    @property
    def is_right(self) -> bool:
        return self.play is self.right_play


class Sign(NamedTuple):
    """What one move shows about one guideline."""

    guideline: str
    right_on: BorderSide | None
    """The side of its border on which the move was right. None for a slip."""


def advice_on(course: Course, decision: Decision) -> Advice | None:
    """Gives what the guidelines say. They say nothing of insurance."""
    if decision.is_insurance:
        return None
    return pupil_of(course).advice(
        decision.hand, decision.upcard, decision.legal, free=decision.free_hand
    )


def guideline_behind(course: Course, decision: Decision, best: Action) -> Guideline | None:
    """Finds the guideline that calls for the best play. None where the hand is an exception."""
    advice = advice_on(course, decision)
    return advice.guideline if advice and advice.play is best else None


def guideline_at_fault(course: Course, mistake: Choice) -> Guideline | None:
    """Finds the guideline that a mistake is put down to. None where the hand is an exception."""
    too_far = guideline_carried_too_far(course, mistake)
    return too_far or guideline_behind(course, mistake.decision, mistake.right_play)


def guideline_carried_too_far(course: Course, mistake: Choice) -> Guideline | None:
    """Finds the guideline whose play was made just outside its border, where the basics hold.

    Standing on 12 against a 3 carries "stand on 12 against a 4 to 6" too far. That says more than
    the basics do, whose "hit 16 or less" the later guideline contradicts on the hands next to it.
    """
    if guideline_behind(course, mistake.decision, mistake.right_play) != BASICS:
        return None
    bordering = (guideline for guideline in _sides_of(course, mistake) if guideline != BASICS)
    row = mistake.decision.row
    too_far = [one for one in bordering if one.play is mistake.play and one.is_for(row)]
    if not too_far:
        return None
    # Splitting 7s against a 9 borders only on "always split 8s", but 7s have their own guideline.
    alike = (one for one in course.guidelines if one.play is mistake.play and one != BASICS)
    candidates = chain(too_far, alike)
    return next((one for one in candidates if any(at.row == row for at in one.spots)), too_far[0])


def after_choice(
    progress: Progress, course: Course, choice: Choice, today: date, *, in_a_check: bool = False
) -> Progress:
    """Counts a move for or against each guideline whose border it lies at."""
    return after_signs(progress, signs_in(course, choice), today, in_a_check=in_a_check)


def signs_in(course: Course, choice: Choice) -> list[Sign]:
    if not choice.is_right:
        return [Sign(guideline.name, None) for guideline in _broken_by(course, choice)]
    return [Sign(guideline.name, side) for guideline, side in _sides_of(course, choice).items()]


def after_signs(
    progress: Progress, signs: Iterable[Sign], today: date, *, in_a_check: bool = False
) -> Progress:
    memories = dict(progress.memories)
    for name, side in signs:
        memory = memories.get(name, Memory())
        memories[name] = (
            memory.after_right(side, today, in_a_check=in_a_check) if side else memory.after_slip()
        )
    return progress._replace(memories=memories)


def passes_step(course: Course, guideline: Guideline, choices: Sequence[Choice]) -> bool:
    """Judges a step's hands as a whole, so that a good start does not make up for a bad end."""
    right = [choice for choice in choices if choice.is_right]
    slips = [choice for choice in choices if guideline in _broken_by(course, choice)]
    shown = Counter(_sides_of(course, choice).get(guideline) for choice in right)
    return (
        len(right) >= _LEAST_RIGHT_IN_A_STEP * len(choices)
        and len(slips) <= _MOST_SLIPS_IN_A_STEP
        and Run(shown["inside"], shown["outside"]).reaches(RIGHT_TO_REVIEW)
    )


def after_step(
    progress: Progress, course: Course, guideline: Guideline, choices: Sequence[Choice], today: date
) -> Progress:
    """Marks a finished step's guideline as learned or reviewed, if the step was passed."""
    memory = progress.memory(guideline.name)
    if memory.is_due(today) and passes_step(course, guideline, choices):
        return progress.with_memory(guideline.name, memory.known_on(today))
    return progress


def with_reviews_put_off(progress: Progress, today: date) -> Progress:
    """Moves every review that is due to tomorrow."""
    memories = {name: memory.put_off(today) for name, memory in progress.memories.items()}
    return progress._replace(memories=memories)


def _sides_of(course: Course, choice: Choice) -> dict[Guideline, BorderSide]:
    """Finds the guidelines whose border the hand lies at. An exception lies at none."""
    decision = choice.decision
    advice = advice_on(course, decision)
    if advice is None or advice.play is not choice.right_play:
        return {}
    spot = Spot(decision.row, decision.upcard)
    return {
        guideline: side
        for guideline in course.guidelines
        if (side := side_of(guideline, spot, decision.legal, advice))
    }


def _broken_by(course: Course, choice: Choice) -> set[Guideline]:
    """Finds the guideline that a mistake went against, and any that it carried too far."""
    if choice.is_right:
        return set()
    broken = {guideline for guideline in _sides_of(course, choice) if guideline.play is choice.play}
    ignored = guideline_behind(course, choice.decision, choice.right_play)
    return broken | {ignored} if ignored else broken


def with_earlier_records(progress: Progress, course: Course, chart: Chart, today: date) -> Progress:
    """Marks as learned each guideline that was known before there was a course.

    Those records never change, so doing this again, or after other evidence, does no harm.
    """
    for guideline in course.guidelines:
        memory = progress.memory(guideline.name)
        if memory.learned or not _shown_by_records(progress, course, chart, guideline):
            continue
        # One that has been met since keeps its place in the schedule: a slip leaves it due.
        is_met = guideline.name in progress.memories
        credited = memory._replace(learned=True) if is_met else memory.known_on(today)
        progress = progress.with_memory(guideline.name, credited)
    return progress


def _shown_by_records(
    progress: Progress, course: Course, chart: Chart, guideline: Guideline
) -> bool:
    records: dict[BorderSide, list[Record]] = {"inside": [], "outside": []}
    for (spot, play), record in progress.records_before_course.items():
        legal = cell_at(chart, spot).values
        advice = pupil_of(course).advice_at(spot, legal)
        if advice.play is play and (side := side_of(guideline, spot, legal, advice)):
            records[side].append(record)
    run = Run(_right_in_a_row(records["inside"]), _right_in_a_row(records["outside"]))
    return run.reaches(RIGHT_TO_LEARN)


def _right_in_a_row(records: list[Record]) -> int:
    """Adds up the cells' streaks, which count for nothing if many cells were missed last time."""
    streaks = [record.streak for record in records if record.seen]
    return sum(streaks) if streaks.count(0) <= _MOST_MISSED * len(streaks) else 0
