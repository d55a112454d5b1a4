"""What the page may ask the solver.

Each question imports the solver only when it is answered, so the page can ask without loading it.
"""

from typing import NamedTuple, Protocol, TypeVar

from blackjack.engine.chips import Cents
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.solving.decisions import Analysis, Decision, Points, Verdict
from blackjack.strategy.cells import Chart, Column
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.own_indices import OwnIndices
from blackjack.strategy.counting.systems import System
from blackjack.strategy.course.guidelines import Course
from blackjack.strategy.forecast.plan import Plan, PlanResult
from blackjack.strategy.forecast.study import Earnings, Study
from blackjack.strategy.forecast.trip import Budget, Forecast, RampStakes, Stakes, Trip
from blackjack.strategy.slow_splits import SplitValues
from blackjack.strategy.work import Work

Answer_co = TypeVar("Answer_co", covariant=True)

# From here up, a pair with resplits is solved sooner than 2,2 without.
_LOWEST_QUICK_PAIR = 6


class Question(Protocol[Answer_co]):
    """A small value that the worker answers in one go."""

    def answer(self) -> Answer_co: ...


class Analyse(NamedTuple):
    """A request for each move's value, off a full shoe unless the `unseen` cards are given."""

    rules: Rules
    decision: Decision
    unseen: Points | None = None

    @property
    def is_slow(self) -> bool:
        """Tells whether it could hold up a tap: only a low pair, with resplits or free hands."""
        has_more_hands = self.rules.max_hands > 2 or self.rules.free_bets
        is_low_pair = (
            Action.SPLIT in self.decision.legal and self.decision.hand[0] < _LOWEST_QUICK_PAIR
        )
        return has_more_hands and is_low_pair

    def answer(self) -> Analysis:
        from blackjack.solving.answers import analyse

        return analyse(*self)


class Judge(NamedTuple):
    """A request for what a play costs.

    A play that is wrong off a full shoe is priced by the `unseen` cards, if they are given.
    """

    rules: Rules
    decision: Decision
    play: Action
    unseen: Points = ()
    usual: Action | None = None
    """The chart's play, if the page knows it."""

    def answer(self) -> Verdict:
        from blackjack.solving.answers import judge

        return judge(*self)


class ChartsPlay(NamedTuple):
    """A request for the play that the chart shows for a decision."""

    rules: Rules
    decision: Decision

    def answer(self) -> Action:
        from blackjack.solving.answers import charts_play

        return charts_play(*self)


class FirstDecision(NamedTuple):
    """A request for the plays that the rules allow on a hand that has not been split."""

    rules: Rules
    hand: Points
    upcard: int

    def answer(self) -> Decision:
        from blackjack.strategy.solver import legal_plays

        return Decision(self.hand, self.upcard, legal_plays(self.rules, self.hand, 1, self.upcard))


class ChartColumn(NamedTuple):
    """A request for the chart against one upcard."""

    rules: Rules
    upcard: int
    splits: SplitValues = ()
    """As the site has shipped them, if it has."""

    def answer(self) -> Column:
        from blackjack.strategy.chart import column

        return column(*self)


class DeviationsColumn(NamedTuple):
    """A request for a counting system's deviations against one upcard."""

    rules: Rules
    upcard: int
    system: System

    def answer(self) -> tuple[Deviation, ...]:
        from blackjack.strategy.counting.index_solver import deviations

        return deviations(*self)


class WorkOutCourse(NamedTuple):
    """A request for a table's guidelines and what each is worth."""

    rules: Rules
    chart: Chart

    def work(self) -> Work[Course]:
        from blackjack.strategy.course.pricing import work_out_course

        return work_out_course(*self)


class StudyCount(NamedTuple):
    """A request for a counter's ranked deviations, and their edge at each count."""

    rules: Rules
    chart: Chart
    system: System
    deviations: list[Deviation]
    indices: OwnIndices

    def work(self) -> Work[Study]:
        from blackjack.strategy.forecast.counts import study

        return study(*self)


class PriceIndices(NamedTuple):
    """A request for what a study's deviations would earn at other indices."""

    rules: Rules
    chart: Chart
    system: System
    deviations: list[Deviation]

    def work(self) -> Work[Earnings]:
        from blackjack.strategy.forecast.counts import earnings

        return earnings(*self)


class BettingCorrelations(NamedTuple):
    """A request for how well each counting system follows the edge at a table."""

    rules: Rules
    chart: Chart

    def work(self) -> Work[dict[str, float]]:
        from blackjack.strategy.forecast.correlations import betting_correlations

        return betting_correlations(*self)


class FlatGain(NamedTuple):
    """A request for the mean gain of a bet of 1 in every round, with the cut card's effect."""

    rules: Rules
    chart: Chart

    def work(self) -> Work[float]:
        from blackjack.strategy.forecast.counts import flat_gain

        return flat_gain(*self)


class FollowPlans(NamedTuple):
    """A request for what may come of a night on each of some plans."""

    rules: Rules
    chart: Chart
    plans: list[Plan]
    flat_gain: float

    def work(self) -> Work[list[PlanResult]]:
        from blackjack.strategy.forecast.counts import remember_flat_gain
        from blackjack.strategy.forecast.outlooks import plan_results

        remember_flat_gain(self.rules, self.flat_gain)
        return plan_results(self.rules, self.chart, self.plans)


class ForecastTrip(NamedTuple):
    """A request for what may come of one trip on a counter's ramp."""

    rules: Rules
    chart: Chart
    stakes: RampStakes
    mistakes: float
    rounds: int
    bankroll: Cents

    def work(self) -> Work[Trip]:
        from blackjack.strategy.forecast.outlooks import trip

        return trip(*self)


class ForecastNight(NamedTuple):
    """A request for the sum to bring to a night or, from a budget, its bet and its length."""

    rules: Rules
    chart: Chart
    stakes: Stakes | RampStakes
    costs: list[float]
    rounds: list[int]
    budget: Budget | None
    flat_gain: float | None
    """None for a ramp, whose stakes have its gain at each count."""

    def work(self) -> Work[Forecast]:
        from blackjack.strategy.forecast.counts import remember_flat_gain
        from blackjack.strategy.forecast.outlooks import forecast

        if self.flat_gain is not None:
            remember_flat_gain(self.rules, self.flat_gain)
        return forecast(*self[:-1])
