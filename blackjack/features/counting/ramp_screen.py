"""`#ramp`: what a counter's bets are worth at this table, and the best ones for a bankroll."""

from collections.abc import Callable
from typing import Any

from blackjack.engine.chips import CHIP
from blackjack.features.counting.ramp_advice import suggest_unit
from blackjack.features.counting.ramp_draft import (
    Draft,
    RampPlan,
    is_in_use,
    ramp_plan,
    with_ramp_in_use,
    without_ramp_in_use,
)
from blackjack.features.counting.ramp_report import RampReport, trip_figures
from blackjack.features.counting.ramp_table import ramp_picture, ramp_table
from blackjack.game.kept_ramps import with_ramp_remembered
from blackjack.game.pace import ROUNDS_AN_HOUR, USUAL_PLAYERS
from blackjack.game.priced_ramp import price_ramp
from blackjack.game.stakes import AMOUNTS, bets_at
from blackjack.solving.questions import ForecastTrip
from blackjack.strategy.counting.ramp import Ramp
from blackjack.strategy.forecast.trip import RampStakes, Trip
from blackjack.strategy.forecast.worth import ByCount, best_ramp, pooled
from blackjack.ui.context import Context, Request
from blackjack.ui.night_inputs import save_in_night_plan
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import columns, group
from blackjack.ui.screen import Screen
from blackjack.ui.table_facts import own_table, table_link
from blackjack.ui.widgets import Ladder, choice, labelled_stepper, plays_choice
from blackjack.ui.withheld_screen import needing_count_figures

_HOURS = (2, 4, 6, 8, 12, 16, 20, 24, 32, 40, 60, 100)
_SPREADS = (2, 4, 6, 8, 12, 16, 20)


class RampScreen(Screen[Draft]):
    """A ramp to try out, with its worth beside the controls that change it."""

    first_state = Draft()

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request, bookmark="ramp")
        self._rules = self.game.settings.rules
        self._system = self.game.settings.counting.system
        self._advice = ""
        """What the last tap on Suggest came to. It is momentary."""
        self._latest_trip: tuple[RampPlan, Trip] | None = None
        """The trip that stays on show while that of a new plan is worked out."""

    @property
    def _plan(self) -> RampPlan:
        return ramp_plan(self.game.settings, self.state)

    async def load(self) -> None:
        """Solves the edge at each count, and then forecasts the plan's trip."""
        rules, plan = self._rules, self._plan
        study = await self.solver.study(rules, self.game.settings.counting, self.task.report)
        counts = study.counts[plan.plays]
        priced = price_ramp(self._ramp_on_show(counts), plan.wanted_unit, counts, rules)
        stakes = RampStakes(priced.unit * CHIP, priced.ramp, self._system, counts, USUAL_PLAYERS)
        chart = await self.solver.chart(rules)
        rounds, brought = plan.hours * ROUNDS_AN_HOUR, plan.brought * CHIP
        question = ForecastTrip(rules, chart, stakes, 0, rounds, brought)
        self._latest_trip = plan, await self.solver.work_out(question)

    def content(self) -> Child:
        text, rules, plan = self.text, self._rules, self._plan
        if not (study := self.solver.finished_study(rules, self.game.settings.counting)):
            return self.waiting("forecast.computing", stoppable=True)
        counts = study.counts[plan.plays]
        ramp, listed = self._ramp_on_show(counts), self._listed_counts(counts)
        priced = price_ramp(ramp, plan.wanted_unit, counts, rules)
        report = RampReport(priced, counts, plan.bankroll, text)
        picture = ramp_picture(ramp, listed, self._system, rules.max_bet / plan.unit, text)
        results = [
            report.draw_verdict(self._system),
            None if priced.worth.never_bets else self._trip(),
            el(".box", picture, self._use_button(ramp)),
            report.figures(),
        ]
        table = table_link(own_table(self.game, text), text)
        bets = ramp_table(ramp, listed, self._system, self._try_ramp, text)
        inputs = [
            group(text("ramp.plan"), self._plan_inputs(), table),
            group(text("ramp.suggestion"), self._suggestion_inputs(counts)),
            group(text("ramp.bets"), el("p.note", text("ramp.about")), bets),
            # On a phone the answer is far above the steppers that change it.
            el(".edge.on-phones", el("p", report.headline()), aria_hidden=True),
        ]
        return columns(results, inputs, pinned=True)

    def _listed_counts(self, counts: ByCount) -> ByCount:
        """Pools the rare counts, which leaves those that a bet can be set for."""
        return pooled(counts, self._system.usual_readings(self._rules.decks))

    def _ramp_on_show(self, counts: ByCount) -> Ramp:
        """Returns the player's ramp, or else the one that Suggest would give."""
        return self._plan.ramp or self._best_ramp(counts)

    def _best_ramp(self, counts: ByCount) -> Ramp:
        """Finds the best ramp for the player's spread and their choice about sitting out."""
        plan = self._plan
        return best_ramp(self._listed_counts(counts), plan.spread, sitting_out=plan.sitting_out)

    def _trip(self) -> Node:
        """Draws the latest trip, dimmed if the plan has changed since."""
        if self._latest_trip is None or self.task.failed:
            return self.waiting("forecast.computing")
        plan, trip = self._latest_trip
        selector = "section" if plan == self._plan else "section.stale"
        return el(selector, trip_figures(plan, trip, self.text), id="trip")

    def _plan_inputs(self) -> Child:
        text, plan = self.text, self._plan
        unit = Ladder(bets_at(self._rules), plan.unit, self._setter("unit"))
        bankroll = Ladder(AMOUNTS, plan.bankroll, self._setter("ramp_bankroll"))
        brought = Ladder(AMOUNTS, plan.brought, self._setter("ramp_brought"))
        hours = Ladder(_HOURS, plan.hours, self._setter("ramp_hours"))
        counting = self.game.settings.counting._replace(plays=plan.plays)
        return [
            labelled_stepper("unit", text("ramp.unit"), unit, text),
            labelled_stepper("ramp-bankroll", text("ramp.bankroll"), bankroll, text),
            labelled_stepper("ramp-brought", text("ramp.brought"), brought, text),
            labelled_stepper("ramp-hours", text("ramp.hours"), hours, text),
            plays_choice(counting, self._try_plays, text),
        ]

    def _suggestion_inputs(self, counts: ByCount) -> Child:
        text, plan = self.text, self._plan
        spreads = {spread: f"1–{spread}" for spread in _SPREADS}
        no_or_yes = {False: text("value.false"), True: text("value.true")}
        set_spread, set_sitting = self._setter("spread"), self._setter("sitting_out")
        suggest = button(text("ramp.suggest"), tap(self._suggest, counts), "main")
        return [
            choice(
                "spread", text("ramp.spread"), spreads, plan.spread, set_spread, look="wrapping"
            ),
            choice(
                "sitting_out", text("ramp.sitting_out"), no_or_yes, plan.sitting_out, set_sitting
            ),
            el(".buttons", suggest, el("p", self._advice, role="status", data_momentary=True)),
        ]

    def _use_button(self, ramp: Ramp) -> Node:
        """Draws the button that puts the ramp to use at the table, or stops using it."""
        text = self.text
        if is_in_use(self.game.settings, self._plan, ramp):
            control = button(text("ramp.stop"), tap(self._stop_using, ramp), id="use-ramp")
            note = "ramp.in_use"
        else:
            control = button(text("ramp.use"), tap(self._start_using, ramp), "main", id="use-ramp")
            note = "ramp.use.note"
        if not self._rules.penetration:
            note = "ramp.not_here"
        return el(".buttons", control, el("p.note", text(note), role="status"))

    def _setter(self, field: str) -> Callable[[Any], None]:
        """Makes the handler that sets one field of the `NightPlan`."""

        def change(value: Any) -> None:
            save_in_night_plan(self.game, **{field: value})
            self._work_out_again()

        return change

    def _try_ramp(self, ramp: Ramp) -> None:
        self.state = self.state.with_ramp(ramp, self.game.settings)
        self._work_out_again()

    def _try_plays(self, plays: str) -> None:
        self.state = self.state.with_plays(plays, self.game.settings.counting)
        self._work_out_again()

    def _suggest(self, counts: ByCount) -> None:
        """Tries the best ramp for the spread, with the unit that suits the bankroll."""
        text, plan = self.text, self._plan
        ramp = self._best_ramp(counts)
        unit, fit, needed = suggest_unit(ramp, counts, self._rules, plan.bankroll)
        save_in_night_plan(self.game, unit=unit)
        self._try_ramp(ramp)
        said = f"ramp.{fit}" if self._rules.penetration else "ramp.not_here"
        self._advice = text(said, unit=text.number(unit), chips=text.number(needed))

    def _start_using(self, ramp: Ramp) -> None:
        chosen = with_ramp_in_use(self.game.settings, self._plan, ramp)
        self.game.keep_settings(with_ramp_remembered(chosen, always=True))
        self.state = Draft()
        self._work_out_again()

    def _stop_using(self, ramp: Ramp) -> None:
        """Takes the ramp out of use, and leaves it on show as a draft."""
        self.game.keep_settings(without_ramp_in_use(self.game.settings))
        self._try_ramp(ramp)

    def _work_out_again(self) -> None:
        self._advice = ""
        self.reload()


open_ramp = needing_count_figures(RampScreen)
