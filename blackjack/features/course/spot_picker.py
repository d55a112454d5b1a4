"""Picks the chart's spots to ask about at each stop of the course."""

from collections.abc import Sequence
from itertools import chain, cycle, islice, zip_longest
from random import Random

from blackjack.game.progress import Progress
from blackjack.game.review_schedule import RIGHT_TO_REVIEW, Run
from blackjack.strategy.cells import Cell, Chart, cell_at
from blackjack.strategy.course.borders import BorderSide, adjacent, side_of
from blackjack.strategy.course.guidelines import BASICS, Advice, Course, Guideline, pupil_of
from blackjack.strategy.rows import Row, Spot, hands_against
from blackjack.strategy.special_rows import spots_in

_STEP_HANDS = 8
_IN_A_STEP = Run(inside=4, outside=2)
# The basics have no earlier guideline to share their step with.
_IN_THE_FIRST_STEP = Run(inside=5, outside=3)
_MOST_IN_A_REVIEW = 5
_MOST_MISSED_IN_A_REVIEW = 8


class SpotPicker:
    """A picker of spots for one table's course.

    But for the exceptions, it picks only spots where a guideline and the chart agree.
    """

    def __init__(self, course: Course, chart: Chart, random: Random) -> None:
        self._guidelines = course.guidelines
        self._cells = {spot: cell_at(chart, spot) for spot in spots_in(chart)}
        self._chart = chart
        self._random = random
        self._advice: dict[Spot, Advice] = {}
        self._sides: dict[Guideline, dict[Spot, BorderSide | None]] = {}
        pupil = pupil_of(course)
        for spot, cell in self._cells.items():
            advice = pupil.advice_at(spot, cell.values)
            if advice.play is cell.best:
                self._advice[spot] = advice

    def for_step(self, guideline: Guideline) -> list[Spot]:
        """Picks hands on both sides of its border, and some for the guidelines before it."""
        earlier = self._guidelines[: self._guidelines.index(guideline)]
        first, *rest = self._on_both_sides(guideline, _IN_A_STEP if earlier else _IN_THE_FIRST_STEP)
        # The latest guidelines have had the least practice.
        for other in islice(cycle(reversed(earlier)), _STEP_HANDS - 1 - len(rest)):
            rest += self._inside(other, 1)
        return [first, *self._shuffled(rest)]

    def for_review(self, due: Sequence[Guideline], progress: Progress) -> list[Spot]:
        """Picks hands for the first few of the guidelines that are due, and those lately missed."""
        if not due:
            return []
        spots = self.pick_to_prove(due[:_MOST_IN_A_REVIEW])
        missed = self._lately_missed(progress)[:_MOST_MISSED_IN_A_REVIEW]
        return self._shuffled(spots + [spot for spot in missed if spot not in spots])

    def _lately_missed(self, progress: Progress) -> list[Spot]:
        """Lists the learned guidelines' hands that were missed, and not mastered since.

        Those with no right answer since come first, and of those the latest.
        """
        records = {
            spot: progress.record(spot, advice.play)
            for spot, advice in self._advice.items()
            if progress.memory(advice.guideline.name).learned
        }
        missed = [spot for spot, record in records.items() if record.loss and not record.mastered]
        return sorted(missed, key=lambda spot: (records[spot].streak, -records[spot].due))

    def pick_to_prove(self, guidelines: Sequence[Guideline]) -> list[Spot]:
        """Picks just the hands that it takes to prove that each guideline is known."""
        each = (self._on_both_sides(guideline, RIGHT_TO_REVIEW) for guideline in guidelines)
        return self._shuffled([spot for spots in each for spot in spots])

    def for_exceptions(self) -> list[Spot]:
        """Picks every spot that the chart plays otherwise than the guidelines."""
        return self._shuffled([spot for spot in self._cells if spot not in self._advice])

    def _on_both_sides(self, guideline: Guideline, hands: Run) -> list[Spot]:
        return self._inside(guideline, hands.inside) + self._outside(guideline, hands.outside)

    def _spots_on_side(self, guideline: Guideline, side: BorderSide) -> list[Spot]:
        """Lists the spots that lie inside a guideline's border, or just outside it."""
        if guideline not in self._sides:
            self._sides[guideline] = {
                spot: side_of(guideline, spot, self._cells[spot].values, advice)
                for spot, advice in self._advice.items()
            }
        return [spot for spot, found in self._sides[guideline].items() if found == side]

    def _spots_of(self, guideline: Guideline) -> list[Spot]:
        """Lists the cells that a guideline speaks of, as far as they are worth asking."""
        if guideline == BASICS:
            spots = self._spots_on_side(BASICS, "inside") + self._spots_on_side(BASICS, "outside")
            return [spot for spot in spots if spot.row == spot.row.usual]
        spots = [spot for spot in guideline.spots if hands_against(spot)]
        inside = self._spots_on_side(guideline, "inside")
        return [spot for spot in spots if spot in inside] or spots

    def _inside(self, guideline: Guideline, count: int) -> list[Spot]:
        """Picks hands that a guideline calls for, row by row, and those at its border first."""
        spots = self._shuffled(self._spots_of(guideline))
        if guideline == BASICS:
            spots = [spot for spot in spots if self._cell(spot).best is BASICS.play]
        spots.sort(key=self._is_at_a_border, reverse=True)
        by_row: dict[Row, list[Spot]] = {}
        for spot in spots:
            by_row.setdefault(spot.row, []).append(spot)
        turns = cycle([cycle(in_row) for in_row in by_row.values()])
        return [next(in_row) for in_row in islice(turns, count)]

    def _outside(self, guideline: Guideline, count: int) -> list[Spot]:
        """Picks hands just beyond a guideline's border, from its own rows and others by turns.

        Where it can, it keeps to plain hands whose play has been taught by then.
        """
        known = self._guidelines[: self._guidelines.index(guideline) + 1]
        spots = self._shuffled(self._spots_on_side(guideline, "outside"))
        spots = [spot for spot in spots if self._advice[spot].guideline in known] or spots
        spots = [spot for spot in spots if spot.row == spot.row.usual] or spots
        own_rows = {spot.row.usual for spot in guideline.spots}
        in_own_rows = [spot for spot in spots if spot.row in own_rows]
        in_other_rows = [spot for spot in spots if spot.row not in own_rows]
        by_turns = filter(None, chain.from_iterable(zip_longest(in_own_rows, in_other_rows)))
        return list(islice(cycle(by_turns), count))

    def _is_at_a_border(self, spot: Spot) -> bool:
        best = self._cell(spot).best
        return any(self._cell(other).best is not best for other in adjacent(spot))

    def _cell(self, spot: Spot) -> Cell:
        return cell_at(self._chart, spot)

    def _shuffled(self, spots: list[Spot]) -> list[Spot]:
        return self._random.sample(spots, len(spots))
