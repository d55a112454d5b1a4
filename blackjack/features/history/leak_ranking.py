"""Ranks a player's mistakes by their cause."""

from collections import defaultdict
from typing import Literal, NamedTuple

from blackjack.solving.marks import BY_COUNT, INSURANCE, Marks, summed
from blackjack.strategy.course.guidelines import Course, Guideline

OtherCause = Literal["insurance", "by_count", "exceptions", "another_table"]
"""The cause of a mistake that broke no guideline of this course."""


class Leak(NamedTuple):
    """The mistakes in the history that have one cause."""

    cause: Guideline | OtherCause
    mistake_count: int
    cost: float


def find_leaks(course: Course, marks: Marks) -> list[Leak]:
    """Groups the mistakes by cause, the costliest first."""
    causes: dict[str | None, Guideline | OtherCause] = {
        INSURANCE: "insurance",
        BY_COUNT: "by_count",
        None: "exceptions",
    }
    causes.update({guideline.name: guideline for guideline in course.guidelines})
    costs: dict[Guideline | OtherCause, list[float]] = defaultdict(list)
    for against, cost in summed(marks.values()).slips:
        costs[causes.get(against, "another_table")].append(cost)
    found = [Leak(cause, len(each), sum(each)) for cause, each in costs.items()]
    return sorted(found, key=lambda leak: leak.cost, reverse=True)
