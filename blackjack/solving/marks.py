"""How well each round in the history was played. It can be worked out again from the rounds."""

import json
from collections.abc import Iterable
from itertools import chain, starmap
from math import ceil, hypot
from typing import NamedTuple

from blackjack.game.game import Game
from blackjack.game.json_text import compact_json
from blackjack.game.saves.history import KEPT_ROUNDS

_MOST_STRETCHES = 10
_SHORTEST_STRETCH = 5
ENOUGH_DECISIONS = 100
INSURANCE = "insurance"
BY_COUNT = "by_count"


class Slip(NamedTuple):
    """One mistake in a round."""

    against: str | None
    """The name of the guideline that it broke, `INSURANCE` or `BY_COUNT`. None is an exception."""
    cost: float
    """What it cost, in fractions of cents."""
    too_far: bool = False
    """The guideline's play was made on a hand that it does not cover."""
    step: int = 0
    """The decision's place among the round's decisions."""


class Mark(NamedTuple):
    """A record of how well one round was played, or several together."""

    decisions: int = 0
    """How many decisions were made without a hint, or were mistakes."""
    mistakes: int = 0
    cost: float = 0
    """What the mistakes cost, in fractions of cents, so that the sum is the ledger's."""
    circles: int = 0
    """How many circles were played in rounds without any hint."""
    loss: float = 0
    """What the mistakes in those circles cost, in opening bets."""
    slips: tuple[Slip, ...] = ()

    @property
    def accuracy(self) -> float | None:
        return 1 - self.mistakes / self.decisions if self.decisions else None


class Estimate(NamedTuple):
    """What a player's mistakes cost for each chip bet, and how well that is known."""

    cost: float = 0
    error: float = 0
    """The standard error of the cost."""
    decisions: int = 0
    """How many it rests on."""


_LAYOUT = Mark._fields + Slip._fields

Marks = dict[int, Mark]
"""Each round's mark, by its number."""


def read_marks(game: Game) -> Marks:
    kept = json.loads(game.store.marks.get_sealed(_LAYOUT) or "{}")
    latest = game.saved.lifetime.rounds
    return {
        int(number): Mark._make((*figures, tuple(starmap(Slip, slips))))
        for number, (*figures, slips) in kept.items()
        if latest - KEPT_ROUNDS < int(number) <= latest
    }


def keep_marks(game: Game, marks: Marks) -> None:
    game.store.marks.put_sealed(_LAYOUT, compact_json(marks))


def summed(marks: Iterable[Mark]) -> Mark:
    *figures, slips = zip(Mark(), *marks, strict=True)
    return Mark._make((*map(sum, figures), tuple(chain.from_iterable(slips))))


def cost_at_the_table(marks: Marks) -> Estimate:
    """Gives what mistakes cost in the rounds that were played without a hint."""
    unaided = [mark for mark in marks.values() if mark.circles]
    if not unaided:
        return Estimate()
    whole = summed(unaided)
    cost = whole.loss / whole.circles
    misses = [mark.loss - cost * mark.circles for mark in unaided]
    return Estimate(cost, hypot(*misses) / whole.circles, whole.decisions)


def stretches(marks: Marks) -> list[tuple[range, Mark]]:
    """Cuts the rounds into runs of one length, oldest first. Only the oldest may be shorter."""
    if not marks:
        return []
    first = min(marks)
    end = max(marks) + 1
    length = max(ceil((end - first) / _MOST_STRETCHES), _SHORTEST_STRETCH)
    runs = [range(max(stop - length, first), stop) for stop in range(end, first, -length)]
    return [(run, summed(marks[n] for n in run if n in marks)) for run in reversed(runs)]
