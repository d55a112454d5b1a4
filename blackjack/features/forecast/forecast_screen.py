"""`#forecast`: how much to bring for a night, or what bet and time a budget allows."""

from typing import Any

from blackjack.features.forecast.forecast_request import (
    ForecastAnswer,
    ForecastFor,
    ForecastRequest,
)
from blackjack.features.forecast.night import (
    Night,
    budget_of,
    night_in_mind,
    ramp_in_use,
    top_units,
)
from blackjack.features.forecast.night_controls import NightControls
from blackjack.features.forecast.night_report import NightReport
from blackjack.game.pace import ROUNDS_AN_HOUR_BY_PLAYERS
from blackjack.game.settings import CHOICES
from blackjack.game.stakes import bets_at
from blackjack.solving.history_review import review_history
from blackjack.solving.questions import ForecastNight
from blackjack.solving.slip_cost import is_measured, measure_slips
from blackjack.strategy.forecast.trip import RampStakes, Stakes
from blackjack.ui.chart_words import no_index_note
from blackjack.ui.context import Context, Request
from blackjack.ui.money import Money
from blackjack.ui.night_inputs import limits_notes, save_in_night_plan
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import columns, fold, group, link_row, links
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.table_facts import own_table, table_link
from blackjack.ui.widgets import choice


class ForecastScreen(Screen[NoState]):
    """A night's forecast, beside the controls that describe the night."""

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._rules = self.game.settings.rules
        self._counting = self.game.settings.counting_in_use
        self._ramp = ramp_in_use(self.game.settings)
        self._flat_subjects: tuple[ForecastFor, ...] = (ForecastFor("perfect"),)
        self._reviewed = False
        self._latest: ForecastAnswer | None = None
        """The forecast that stays on show while that of a new night is worked out."""

    async def load(self) -> None:
        """Shows a night without mistakes first, as measuring the player's own may take a while."""
        await self._work_out()
        if not self._reviewed:
            await self._measure_mistakes()
            await self._work_out()

    def night(self) -> Night:
        return night_in_mind(self.game)

    @property
    def _is_current(self) -> bool:
        """Whether the forecast on show is for what is entered now."""
        return self._latest is not None and self._latest.request == self._wanted_forecast()

    def content(self) -> Child:
        text, night, is_current = self.text, self.night(), self._is_current
        shown = workings = None
        if self._latest:
            money = Money(self.game.settings.currency, text)
            report = NightReport(self._latest, self._rules, money, text)
            outlook = report.outlook(self._limits_notes(self._latest.request.night))
            shown = el(".column" if is_current else ".column.stale", outlook)
            workings = report.workings()
        finished = self._reviewed and is_current
        waiting = None if finished else self.waiting("forecast.computing", stoppable=True)
        inputs = NightControls(night, self._set_field, text)
        main = group(
            text("forecast.plan"),
            inputs.main(bets_at(self._rules), has_a_ramp=self._ramp is not None),
            self._ramp_left_out_note(),
            table_link(own_table(self.game, text), text),
        )
        more = fold(
            "more", text("forecast.more"), inputs.more(self._rules), self._currency_choice()
        )
        how = fold(
            "method",
            text("method"),
            workings,
            el("p.note", text("forecast.how", rounds=ROUNDS_AN_HOUR_BY_PLAYERS[night.players])),
        )
        plans = links(link_row("plans", "history", text("plans.link"), text("plans.link.about")))
        return columns(shown or waiting, [main, more, how, plans, waiting if shown else None])

    def _ramp_left_out_note(self) -> Node | None:
        """Tells a counter whose ramp does not apply here that the figures are for flat bets."""
        if self._counting and self._counting.ramp and not self._ramp:
            return el(
                "div",
                no_index_note(self._rules, self.text),
                el("p.note", self.text("forecast.flat_only")),
            )
        return None

    def _limits_notes(self, night: Night) -> list[Node]:
        """Says where the limits have changed the bet. A budget chooses one within them."""
        wanted = self._rules.min_bet if night.from_budget else night.wanted_bet
        return limits_notes(self._rules, wanted, self.text, top_units(night, self._ramp))

    def _currency_choice(self) -> Node:
        text, chosen = self.text, self.game.settings.currency
        signs = {str(name): text(f"money.{name}.sign") for name in CHOICES["currency"]}
        note = text("forecast.currency.note")
        return choice(
            "currency", text("forecast.currency"), signs, chosen, self._set_currency, note
        )

    def _set_currency(self, currency: str) -> None:
        self.game.change_settings(currency=currency)

    def _wanted_forecast(self) -> ForecastRequest:
        """Describes the forecast that fits what is entered now."""
        night = self.night()
        return ForecastRequest(
            night, (ForecastFor("ramp"),) if night.by_ramp else self._flat_subjects
        )

    def _set_field(self, field: str, value: Any) -> None:
        save_in_night_plan(self.game, **{field: value})
        self.reload()

    async def _measure_mistakes(self) -> None:
        """Adds the player, with their own mistakes or, until those are known, their guidelines."""
        marks = await review_history(self.game, self.solver, self.task.report)
        if slips := await measure_slips(self.game, self.solver, marks):
            player = ForecastFor("you" if is_measured(slips) else "guided", slips.cost, slips.error)
            self._flat_subjects += (player,)
        self._reviewed = True

    async def _work_out(self) -> None:
        """Gets the wanted forecast from the solver, unless it is the one on show."""
        wanted, rules, report = self._wanted_forecast(), self._rules, self.task.report
        if self._latest and self._latest.request == wanted:
            return
        night, counting = wanted.night, self._counting
        stakes: Stakes | RampStakes = night.stakes
        if night.by_ramp and counting and self._ramp:
            counts = (await self.solver.study(rules, counting, report)).counts[counting.plays]
            stakes = RampStakes(stakes.bet, self._ramp, counting.system, counts, night.players)
            gain = None
        else:
            gain = await self.solver.flat_gain(rules, report)
        chart = await self.solver.chart(rules, report)
        costs, budget = wanted.costs_of_mistakes, budget_of(night, self._ramp, rules)
        rounds = [*night.minutes_by_rounds]
        question = ForecastNight(rules, chart, stakes, costs, rounds, budget, gain)
        forecast, needed = await self.solver.work_out(question, report), None
        if forecast.outlooks and forecast.outlooks[-1].rounds < question.rounds[-1]:
            whole_night = question._replace(
                stakes=stakes._replace(bet=forecast.bet),
                costs=costs[-1:],
                rounds=question.rounds[-1:],
                budget=None,
            )
            needed = (await self.solver.work_out(whole_night, report)).bankroll
        self._latest = ForecastAnswer(wanted, forecast, needed)
        self.display.redraw()
