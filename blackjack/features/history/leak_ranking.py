"""Ranks a player's mistakes by their cause."""

from collections import defaultdict
from typing import Literal, NamedTuple

from blackjack.solving.marks import BY_COUNT, INSURANCE, Marks, Slip, summed
from blackjack.strategy.course.guidelines import Course, Guideline

OtherCause = Literal["insurance", "by_count", "exceptions", "another_table"]
"""The cause of a mistake that broke no guideline of this course."""


class Leak(NamedTuple):
    """The mistakes in the history that have one cause."""

    cause: Guideline | OtherCause
    mistake_count: int
    cost: float
    too_far: int = 0
    """How many of them carried the guideline too far."""


def find_leaks(course: Course, marks: Marks) -> list[Leak]:
    """Groups the mistakes by cause, the costliest first."""
    causes: dict[str | None, Guideline | OtherCause] = {
        INSURANCE: "insurance",
        BY_COUNT: "by_count",
        None: "exceptions",
    }
    causes.update({guideline.name: guideline for guideline in course.guidelines})
    slips: dict[Guideline | OtherCause, list[Slip]] = defaultdict(list)
    for slip in summed(marks.values()).slips:
        slips[causes.get(slip.against, "another_table")].append(slip)
    found = [_leak(cause, each) for cause, each in slips.items()]
    return sorted(found, key=lambda leak: leak.cost, reverse=True)


def _leak(cause: Guideline | OtherCause, slips: list[Slip]) -> Leak:
    too_far = sum(slip.too_far for slip in slips) if isinstance(cause, Guideline) else 0
    return Leak(cause, len(slips), sum(slip.cost for slip in slips), too_far)
