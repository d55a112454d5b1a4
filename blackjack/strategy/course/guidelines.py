"""Guidelines, and how someone plays who knows some of them. Reading these needs no solver."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack.engine.cards import ACE, Total
from blackjack.engine.moves import Action
from blackjack.strategy.cards import total_of_points
from blackjack.strategy.rows import Group, Row, Spot, held_as, row_of

# The lowest totals that the first guideline stands on.
_STANDS_FROM = {"hard": 17, "soft": 18}
# Where two guidelines cover a hand, the one for the earlier of these plays holds.
_PRECEDENCE = (Action.SURRENDER, Action.DOUBLE, Action.STAND, Action.HIT)
# The short road ends once it is this close to the chart: half a point of the house's edge.
_NEAR_THE_CHART = 0.005


class Patch(NamedTuple):
    """Some rows of the chart, against some upcards."""

    group: Group
    numbers: tuple[int, ...]
    upcards: tuple[int, ...]
    free: bool = False
    """Whether its rows are for a free hand."""
    cards: int = 0
    """Near a Charlie, the number of cards that its rows are for."""

    @property
    def is_special(self) -> bool:
        return self.free or self.cards > 0

    @property
    def rows(self) -> list[Row]:
        return [Row(self.group, number, self.free, self.cards) for number in self.numbers]

    @property
    def spots(self) -> list[Spot]:
        return [Spot(row, upcard) for row in self.rows for upcard in self.upcards]


class Guideline(NamedTuple):
    """One sentence: make this play in these patches."""

    play: Action
    patches: tuple[Patch, ...]
    unless_split: bool = False
    """Its totals include a pair that an earlier guideline splits, and that one still holds."""

    @property
    def spots(self) -> list[Spot]:
        return [spot for patch in self.patches for spot in patch.spots]

    @property
    def upcards(self) -> set[int]:
        return {upcard for patch in self.patches for upcard in patch.upcards}

    def is_for(self, row: Row) -> bool:
        """Tells whether it speaks of this kind of hand, and not only of free or longer ones."""
        return any(
            (row.free or not patch.free) and patch.cards in (0, row.cards) for patch in self.patches
        )

    @property
    def is_exception(self) -> bool:
        """Whether it takes some hands away from the basics' hit or stand, for the other one."""
        return bool(self.patches) and self.play in (Action.HIT, Action.STAND)

    @property
    def is_special(self) -> bool:
        """Whether it is only for free hands, or for those close to a Charlie."""
        return any(patch.is_special for patch in self.patches)

    @property
    def name(self) -> str:
        """Such as `stand H12 v 4-5-6`. Tables that teach the same give it the same name."""
        if not self.patches:
            return "basics"
        names = []
        for patch in sorted(self.patches):
            rows = "-".join(row.code for row in patch.rows)
            names.append(f"{rows} v {'-'.join(map(str, patch.upcards))}")
        return f"{self.play} {' '.join(names)}"


BASICS = Guideline(Action.HIT, ())
"""The first guideline of every course: hit up to 16 and a soft 17, and stand on the rest."""
BASICS_BORDER = (*(Row("hard", total) for total in range(12, 18)), Row("soft", 17), Row("soft", 18))
"""The rows where the basics have to be known. In the others, anyone would play that way."""


class Advice(NamedTuple):
    play: Action
    guideline: Guideline


class Pupil:
    """Someone who knows the basics and these guidelines, and nothing else."""

    def __init__(self, guidelines: Iterable[Guideline] = ()) -> None:
        self._known = {
            (spot, guideline.play): guideline
            for guideline in guidelines
            for spot in guideline.spots
        }

    def advice(
        self, hand: Sequence[int], upcard: int, legal: Collection[str], *, free: bool = False
    ) -> Advice:
        row = row_of(hand) if Action.SPLIT in legal else exact_row(total_of_points(hand))
        return self.advice_at(Spot(held_as(row, len(hand), free=free), upcard), legal)

    def play_at(self, spot: Spot, legal: Collection[str]) -> Action:
        return self.advice_at(spot, legal).play

    def advice_at(self, spot: Spot, legal: Collection[str]) -> Advice:
        if spot.row.group == "pairs":
            if Action.SPLIT in legal and (splits := self._known.get((spot, Action.SPLIT))):
                return Advice(Action.SPLIT, splits)
            spot = as_a_total(spot)
        for wider in _ever_wider(spot):
            for play in _PRECEDENCE:
                if play in legal and (guideline := self._known.get((wider, play))):
                    return Advice(play, guideline)
        if Action.HIT in legal and spot.row.number < _STANDS_FROM[spot.row.group]:
            return Advice(Action.HIT, BASICS)
        return Advice(Action.STAND, BASICS)


@cache
def _ever_wider(spot: Spot) -> Sequence[Spot]:
    """A guideline for so many cards holds over one for a free hand, and that over the rest."""
    row, upcard = spot
    if not (row.free or row.cards):
        return [spot]
    longer = [row._replace(free=False)] if row.cards else []
    free = [row._replace(cards=0)] if row.free else []
    return [Spot(wider, upcard) for wider in (*longer, *free, row.usual)]


@cache
def exact_row(total: Total) -> Row:
    """A sentence names exact totals, so this may be a row that the chart lacks, such as hard 4."""
    return Row("soft" if total.soft else "hard", total.best)


def as_a_total(spot: Spot) -> Spot:
    """Where a pair lies once it is not split."""
    card = spot.row.number
    return Spot(Row("soft", 12) if card == ACE else Row("hard", 2 * card), spot.upcard)


class PricedGuideline(NamedTuple):
    guideline: Guideline
    edge: float
    """The house's, against someone who knows this guideline and those before it."""


class Course(NamedTuple):
    """A table's guidelines, the most valuable first."""

    steps: tuple[PricedGuideline, ...]
    dealers_edge: float
    """The house's edge against someone who only copies the dealer."""
    charts_edge: float
    """And against someone who knows the whole chart."""

    @property
    def guidelines(self) -> list[Guideline]:
        return [step.guideline for step in self.steps]

    @property
    def short_road(self) -> "Course":
        """The first few guidelines, which bring a player within half a point of the chart."""
        for count, step in enumerate(self.steps, start=1):
            if step.edge - self.charts_edge <= _NEAR_THE_CHART:
                return self._replace(steps=self.steps[:count])
        return self

    def gain(self, guideline: Guideline) -> float:
        """By how much it lowers the house's edge."""
        edges = [self.dealers_edge, *(step.edge for step in self.steps)]
        place = self.guidelines.index(guideline)
        return edges[place] - edges[place + 1]

    def edge_knowing(self, guidelines: Iterable[Guideline]) -> float:
        """Guidelines hardly affect each other's worth, so it holds in any order."""
        return self.dealers_edge - sum(self.gain(guideline) for guideline in guidelines)

    def shifted(self, by: float) -> "Course":
        """For a table that plays alike, but pays a blackjack otherwise."""
        steps = tuple(PricedGuideline(step.guideline, step.edge + by) for step in self.steps)
        return Course(steps, self.dealers_edge + by, self.charts_edge + by)


@lru_cache(maxsize=8)
def pupil_of(course: Course) -> Pupil:
    """Someone who knows the whole course."""
    return Pupil(course.guidelines)
