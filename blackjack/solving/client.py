"""All that a screen may ask of the solver."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.game.counting import Counting
from blackjack.game.saves.store import SaveStore
from blackjack.solving import worker_calls
from blackjack.solving.answer_cache import AnswerCache
from blackjack.solving.answer_keys import (
    Key,
    chart_key,
    correlations_key,
    course_key,
    deviations_key,
    edge_key,
    flat_gain_key,
    study_key,
)
from blackjack.solving.decisions import Analysis, Decision
from blackjack.solving.questions import (
    Analyse,
    BettingCorrelations,
    ChartColumn,
    ChartsPlay,
    DeviationsColumn,
    FlatGain,
    Question,
    StudyCount,
    WorkOutCourse,
)
from blackjack.solving.shipped import fetch_shipped, fetch_splits
from blackjack.solving.staged_bar import StagedBar
from blackjack.solving.turns import LongQuestion
from blackjack.solving.worker_calls import Answer, OnProgress, Worker, ignore_progress
from blackjack.strategy.cells import Chart
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.systems import System
from blackjack.strategy.course.guidelines import Course
from blackjack.strategy.edges import edge_at_blackjack_odds, edge_of
from blackjack.strategy.forecast.study import Study
from blackjack.strategy.playing_rules import index_rules, playing_rules
from blackjack.strategy.rows import UPCARDS

if TYPE_CHECKING:  # Only a match loads it.
    from blackjack.solving.match_questions import MatchQuestion

__all__ = ["OnProgress", "SolverClient", "Worker"]

# The share of a study's progress bar that each stage fills.
_STUDY_STAGES = {"chart": 0.4, "deviations": 0.4, "study": 0.2}
_MOST_UNFINISHED = 8


class SolverClient:
    """The page's way to the solver, which is asked only for what is neither cached nor shipped.

    The methods that are not `async` only look in the cache, so drawing may call them.
    """

    def __init__(self, worker: Worker, store: SaveStore) -> None:
        self._worker = worker
        self._cache = AnswerCache(store.answers, worker.solver_version)
        self._unfinished: dict[str, dict[int, Any]] = {}
        """The columns so far of answers that are being solved or were stopped, oldest first."""

    def warm_up(self) -> None:
        """Starts the worker before its first question."""
        self._worker.warm_up()

    async def ask(self, question: Question[Answer]) -> Answer:
        """Sends the worker a quick question. Its answer is not cached."""
        return await worker_calls.ask(self._worker, question)

    async def work_out(
        self, question: LongQuestion[Answer], on_progress: OnProgress = ignore_progress
    ) -> Answer:
        """Sends the worker a long question, to be worked out in turns. Its answer is not cached."""
        return await worker_calls.work_out(self._worker, question, on_progress)

    async def analyse(self, question: Analyse) -> Analysis:
        """Answers in the page rather than wait for the worker, unless that could hold up a tap."""
        if self._worker.ready or question.is_slow:
            return await self.ask(question)
        return question.answer()

    async def about_match(self, question: "MatchQuestion[Answer]") -> Answer:
        """Answers in the page what is quick, and what a turn waits for while the worker cannot."""
        if question.is_for_worker(ready=self._worker.ready):
            return await self.ask(question)
        return question.answer()

    async def chart(self, rules: Rules, on_progress: OnProgress = ignore_progress) -> Chart:
        return await self._chart(rules, on_progress, beside_other_work=False)

    def finished_chart(self, rules: Rules) -> Chart | None:
        return self._cache.get(chart_key(rules))

    async def charts_play(self, rules: Rules, decision: Decision) -> Action:
        """Gives the chart's play, for which only one upcard has to be solved."""
        if chart := self.finished_chart(rules):
            return decision.play_in(chart[decision.upcard])
        return await self.ask(ChartsPlay(rules, decision))

    async def course(self, rules: Rules, on_progress: OnProgress = ignore_progress) -> Course:
        key = course_key(rules)
        course = await self._cached_or_shipped(key)
        if course is None:
            question = WorkOutCourse(playing_rules(rules), await self.chart(rules, on_progress))
            course = self._cache.put(key, await self.work_out(question))
        return _course_at_blackjack_odds(rules, course)

    async def course_at_hand(self, rules: Rules) -> Course | None:
        """Gives a course only if nothing has to be solved for it."""
        await self._cached_or_shipped(course_key(rules))
        return self.known_course(rules)

    def known_course(self, rules: Rules) -> Course | None:
        course = self._cache.get(course_key(rules))
        return None if course is None else _course_at_blackjack_odds(rules, course)

    async def edge(self, rules: Rules) -> float:
        """Gives a table's exact house edge."""
        key = edge_key(rules)
        edge = await self._cached_or_shipped(key)
        if edge is None:
            # This chart is not cached: a list of tables would push out the player's own.
            chart = self.finished_chart(rules) or await self._solve_chart(rules, ignore_progress)
            edge = self._cache.put(key, edge_of(chart, playing_rules(rules)))
        return edge_at_blackjack_odds(rules, edge)

    def known_edge(self, rules: Rules) -> float | None:
        edge = self._cache.get(edge_key(rules))
        return None if edge is None else edge_at_blackjack_odds(rules, edge)

    async def flat_gain(self, rules: Rules, on_progress: OnProgress) -> float:
        """Gives the mean gain of a bet of 1 in every round, from which forecasts start."""
        key = flat_gain_key(rules)
        gain = self._cache.get(key)
        if gain is None:
            question = FlatGain(rules, await self.chart(rules, on_progress))
            gain = self._cache.put(key, await self.work_out(question))
        return gain

    async def study(
        self, rules: Rules, counting: Counting, on_progress: OnProgress = ignore_progress
    ) -> Study:
        """Gives a counting system's deviations and edges at a table, and caches its chart too."""
        system, indices = counting.system, counting.indices
        key = study_key(rules, system, indices)
        if study := await self._cached_or_shipped(key):
            await self.chart(rules, on_progress)
            return study
        bar = StagedBar(on_progress, _STUDY_STAGES)
        # Asked for together, they keep both workers busy to the end.
        chart, deviations = await worker_calls.both(
            self._chart(rules, bar.reporter_for("chart"), beside_other_work=True),
            self._deviations(rules, system, bar.reporter_for("deviations")),
        )
        bar.finish("chart", "deviations")
        question = StudyCount(rules, chart, system, deviations, indices)
        study = await self.work_out(question, bar.reporter_for("study"))
        return self._cache.put(key, study)

    def finished_study(self, rules: Rules, counting: Counting) -> Study | None:
        return self._cache.get(study_key(rules, counting.system, counting.indices))

    async def correlations(self, rules: Rules, on_progress: OnProgress) -> dict[str, float]:
        """Gives each counting system's betting correlation at a table."""
        key = correlations_key(rules)
        if correlations := self._cache.get(key):
            return correlations
        question = BettingCorrelations(rules, await self.chart(rules, on_progress))
        return self._cache.put(key, await self.work_out(question))

    def known_correlations(self, rules: Rules) -> dict[str, float] | None:
        return self._cache.get(correlations_key(rules))

    async def _cached_or_shipped(self, key: Key[Answer]) -> Answer | None:
        if self._cache.get(key) is None and (texts := await fetch_shipped(self._worker, key.name)):
            self._cache.put_texts(texts)
        return self._cache.get(key)

    async def _chart(
        self, rules: Rules, on_progress: OnProgress, *, beside_other_work: bool
    ) -> Chart:
        key = chart_key(rules)
        if chart := await self._cached_or_shipped(key):
            return chart
        return self._cache.put(key, await self._solve_chart(rules, on_progress, beside_other_work))

    async def _solve_chart(
        self, rules: Rules, on_progress: OnProgress, beside_other_work: bool = False
    ) -> Chart:
        splits = await fetch_splits(self._worker, rules)

        def column(upcard: int) -> ChartColumn:
            return ChartColumn(playing_rules(rules), upcard, splits.get(upcard, ()))

        # With its splits given, a chart is too quick to be worth starting a second worker for.
        name, with_helper = chart_key(rules).name, not splits or beside_other_work
        return await self._solve_columns(name, column, on_progress, with_helper=with_helper)

    async def _deviations(
        self, rules: Rules, system: System, on_progress: OnProgress
    ) -> list[Deviation]:
        key = deviations_key(rules, system)
        deviations = await self._cached_or_shipped(key)
        if deviations is not None:
            return deviations
        column = partial(DeviationsColumn, index_rules(rules), system=system)
        columns = await self._solve_columns(key.name, column, on_progress)
        return self._cache.put(key, [found for upcard in UPCARDS for found in columns[upcard]])

    async def _solve_columns(
        self,
        name: str,
        question_for: Callable[[int], Question[Answer]],
        on_progress: OnProgress,
        *,
        with_helper: bool = True,
    ) -> dict[int, Answer]:
        """Asks one question for each upcard, going on from where an earlier try was stopped."""
        columns = self._unfinished.setdefault(name, {})
        if len(self._unfinished) > _MOST_UNFINISHED:
            del self._unfinished[next(iter(self._unfinished))]
        await worker_calls.ask_for_each_upcard(
            self._worker, question_for, columns, on_progress, with_helper=with_helper
        )
        self._unfinished.pop(name, None)
        return columns


def _course_at_blackjack_odds(rules: Rules, course: Course) -> Course:
    return course.shifted(edge_at_blackjack_odds(rules, 0))
