"""`#plans`: stopping when ahead, Martingale and Paroli, beside flat betting."""

from collections.abc import Callable, Sequence

from blackjack.engine.chips import CHIP
from blackjack.features.forecast.night_for_plans import NightForPlans, night_for_plans
from blackjack.game.pace import ROUNDS_AN_HOUR
from blackjack.game.stakes import bets_at
from blackjack.solving.questions import FollowPlans
from blackjack.strategy.forecast.plan import PROGRESSIONS, PlanResult
from blackjack.ui.context import Context, Request
from blackjack.ui.money import Money
from blackjack.ui.night_inputs import limits_notes, save_in_night_plan
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer, columns, fold, group
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.widgets import Ladder, labelled_stepper

_HOURS = (1, 2, 3, 4, 6, 8)
_PARTS = ("won", "between", "broke")
_NAMES = ("no_plan", *PROGRESSIONS)


class PlansScreen(Screen[NoState]):
    """How often each betting plan reaches its goal or goes broke, and what it costs."""

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._rules = self.game.settings.rules
        self._currency = self.game.settings.currency
        self._latest: tuple[NightForPlans, list[PlanResult]] | None = None
        """The results that stay on show while those of a new night are worked out."""

    @property
    def _night(self) -> NightForPlans:
        return night_for_plans(self.game.settings)

    async def load(self) -> None:
        night = self._night
        chart = await self.solver.chart(self._rules, self.task.report)
        gain = await self.solver.flat_gain(self._rules, self.task.report)
        question = FollowPlans(self._rules, chart, night.plans(), gain)
        self._latest = night, await self.solver.work_out(question, self.task.report)

    def content(self) -> Child:
        text = self.text
        is_current = self._latest is not None and self._latest[0] == self._night
        waiting = None if is_current else self.waiting("forecast.computing", stoppable=True)
        shown = self._latest and el(
            ".column" if is_current else ".column.stale", self._results(*self._latest)
        )
        how = fold(
            "method", text("method"), el("p.note", text("plans.method", rounds=ROUNDS_AN_HOUR))
        )
        inputs = group(text("forecast.plan"), self._inputs())
        return columns(shown or waiting, [inputs, how, waiting if shown else None])

    def _results(self, night: NightForPlans, found: list[PlanResult]) -> Child:
        """Draws the verdict, and a row for each plan."""
        text, edge = self.text, found[0].edge
        kept = round(abs(100 * edge), 1)
        about = "plans.about" if edge > 0 else "plans.about.edge"
        said = el("p", text(about, kept=text.number(kept, 1)) if kept else text("plans.about.even"))
        notes = limits_notes(self._rules, night.wanted_bet, text)
        rows = (
            self._plan_row(name, result, night) for name, result in zip(_NAMES, found, strict=True)
        )
        key = el(
            "p.note.nights-key",
            (el("span", el(f"i.{part}"), text(f"plans.key.{part}")) for part in _PARTS),
            aria_hidden=True,
        )
        verdict = answer(None, text("plans.headline"), said, notes)
        return [verdict, el(".box", key, rows, id="plans")]

    def _plan_row(self, name: str, result: PlanResult, night: NightForPlans) -> Node:
        """Draws how a plan's nights end, as a bar and in words."""
        text, money = self.text, Money(self._currency, self.text)
        won, broke = result.chance_won, result.chance_broke
        shares = zip(_PARTS, (won, max(1 - won - broke, 0), broke), strict=True)
        bar = (el(f"i.{part}", style=f"flex:{share:.4f}") for part, share in shares)
        works = text(
            "plans.ahead" if name == "no_plan" else "plans.works",
            chance=text.chance(won),
            otherwise=money.roughly(result.mean_otherwise / CHIP, signed=True),
            broke=text.chance(broke),
        )
        average = text(
            "plans.average",
            mean=money.roughly(result.mean / CHIP, signed=True),
            staked=money.roughly(result.mean_staked / CHIP),
        )
        title = el("h3", text(f"plans.{name}", goal=money.exactly(night.goal)))
        picture = el(".nights-bar", bar, aria_hidden=True)
        return el(".nights", title, picture, el("p.note", works, " ", el("b", average)))

    def _inputs(self) -> Child:
        text, amounts = self.text, self._night.amounts_offered
        return [
            self._stepper("goal", text("plans.goal"), amounts),
            self._stepper("bet", text("plans.bet"), bets_at(self._rules)),
            self._stepper("brought", text("plans.brought"), amounts),
            self._stepper("hours", text("forecast.hours"), _HOURS),
        ]

    def _stepper(self, field: str, label: str, rungs: Sequence[int]) -> Node:
        ladder = Ladder(rungs, getattr(self._night, field), self._setter(field))
        return labelled_stepper(f"plan-{field}", label, ladder, self.text)

    def _setter(self, field: str) -> Callable[[int], None]:
        """Makes the handler that sets one field of the night."""

        def change(value: int) -> None:
            save_in_night_plan(self.game, **{f"plan_{field}": value})
            self.reload()

        return change
