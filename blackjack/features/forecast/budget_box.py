"""The course's "what to bring": the bet that suits what the player can afford to lose."""

from blackjack.features.forecast.forecast_screen import ForecastScreen
from blackjack.features.forecast.night import Night, night_in_mind, usual_budget
from blackjack.features.forecast.night_controls import NightControls
from blackjack.features.forecast.night_report import NightReport
from blackjack.ui.money import Money
from blackjack.ui.night_inputs import save_in_night_plan
from blackjack.ui.nodes import Child, button, el, tap
from blackjack.ui.parts import columns, fold


class BudgetBox(ForecastScreen):
    """A night's forecast in brief, which always starts from the budget."""

    def enter(self) -> None:
        """Starts a player with no plan on a budget for the minimum bet, here and in `#forecast`."""
        plan = self.game.settings.night_plan
        if plan.budget is None and not plan.from_budget:
            budget = usual_budget(self.game.settings.rules.min_bet)
            from_budget = plan.bet is None and plan.unit is None
            save_in_night_plan(self.game, budget=budget, from_budget=from_budget)
        super().enter()

    def night(self) -> Night:
        return night_in_mind(self.game)._replace(from_budget=True)

    def _show_in_full(self) -> None:
        save_in_night_plan(self.game, from_budget=True)
        self.display.go("forecast")

    def content(self) -> Child:
        text, shown = self.text, None
        if self._latest:
            money = Money(self.game.settings.currency, text)
            said = NightReport(self._latest, self._rules, money, text).answer_in_brief()
            shown = el(".column" if self._is_current else ".column.stale", said)
        inputs = NightControls(self.night(), self._set_field, text)
        in_full = button(text("forecast.in_full"), tap(self._show_in_full), "plain")
        more = fold("more", text("forecast.more"), self._currency_choice(), in_full)
        waiting = self.waiting("forecast.computing") if self.task.failed or not shown else None
        return columns(el(".box", inputs.budget(), inputs.hours()), [waiting or shown, more])
