"""The coach at the table. It asks the solver in the background and never holds up a move."""

from typing import NamedTuple

from blackjack.app.decisions import Analysis, Decision, decision_in, unseen_in
from blackjack.engine.hand import Hand
from blackjack.engine.moves import Action
from blackjack.engine.view import View
from blackjack.ui.advice import cost_label, play_name, reason, value_label
from blackjack.ui.errand import Errand
from blackjack.ui.hands import hand_name
from blackjack.ui.host import Host
from blackjack.ui.nodes import Node, button, el
from blackjack.ui.pieces import total_label


class _Mistake(NamedTuple):
    view: View
    decision: Decision
    play: Action
    basic: Analysis
    cost: float
    right_for_this_shoe: bool


class Coach:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._advising = Errand(host)
        self._judging = Errand(host)
        self._asked: View | None = None
        self._advice: dict[str, Analysis] = {}
        self._mistake: _Mistake | None = None

    def advise(self, view: View) -> None:
        """Harmless to repeat for the same `view`."""
        if view != self._asked and (decision := decision_in(view)):
            self._forget_advice()
            self._asked = view
            self._advising.start(self._analyse(view, decision))

    def toggle_hint(self, view: View) -> None:
        if view == self._asked and not self._advising.failed:
            self._forget_advice()
        else:
            self._asked = None
            self.advise(view)

    def _forget_advice(self) -> None:
        self._advising.cancel()
        self._asked, self._advice = None, {}

    def forget(self) -> None:
        self._forget_advice()
        self._judging.cancel()
        self._mistake = None

    def comment_on(self, before: View, play: Action) -> None:
        if decision := decision_in(before):
            self._judging.start(self._judge(before, decision, play))

    def values(self, view: View) -> dict[Action, tuple[str, bool]]:
        """Each legal move's worth in chips, and whether it is the best."""
        analysis = self._advice.get(self._host.game.settings.coach_view)
        if analysis is None or view != self._asked:
            return {}
        return {
            play: (value_label(value * _hand_in(view).bet, self._host.text), play is analysis.best)
            for play, value in analysis.values.items()
        }

    def panel(self, view: View) -> Node | None:
        text = self._host.text
        if view == self._asked and (decision := decision_in(view)):
            if not self._advice:
                waiting = text("solver.failed" if self._advising.failed else "coach.thinking")
                return el(".panel.coach", el("p", waiting))
            return self._advice_panel(view, decision)
        return self._mistake_panel(self._mistake) if self._mistake else None

    def _advice_panel(self, view: View, decision: Decision) -> Node:
        text = self._host.text
        chosen = self._host.game.settings.coach_view
        other = "shoe" if chosen == "basic" else "basic"
        analysis, others_best = self._advice[chosen], self._advice[other].best
        differs = el("b", " ", text(f"coach.differs.{other}", move=play_name(others_best, text)))
        return el(
            ".panel.coach",
            el(
                "p",
                self._verdict(self._mistake) if self._mistake else None,
                reason(view.rules, decision, analysis, text),
                differs if others_best is not analysis.best else None,
            ),
            button(
                text(f"value.{chosen}"),
                "coach-view",
                other,
                look="switch",
                title=text(f"coach.switch_to.{other}"),
                aria_keyshortcuts="V",
            ),
            id="advice",
        )

    def _mistake_panel(self, mistake: _Mistake) -> Node:
        text = self._host.text
        better = reason(mistake.view.rules, mistake.decision, mistake.basic, text)
        line = el("p", self._verdict(mistake), f"{text('coach.better')} ", better)
        return el(".panel.coach", line, id="mistake")

    def _verdict(self, mistake: _Mistake) -> Node:
        text, hand = self._host.text, _hand_in(mistake.view)
        verdict = text(
            "coach.mistake.but_right" if mistake.right_for_this_shoe else "coach.mistake",
            move=play_name(mistake.play, text),
            total=total_label(hand.total, final=False),
            chips=cost_label(mistake.cost * hand.bet, text),
        )
        view = mistake.view
        whose = f"{hand_name(view, view.turn or 0, text)}: " if len(view.hands) > 1 else ""
        return el("b", whose + verdict, " ")

    async def _analyse(self, view: View, decision: Decision) -> None:
        analyst = self._host.analyst
        self._advice = {
            "basic": await analyst.analyse(view.rules, decision),
            "shoe": await analyst.analyse(view.rules, decision, unseen_in(view)),
        }

    async def _judge(self, view: View, decision: Decision, play: Action) -> None:
        analyst = self._host.analyst
        basic, cost = await analyst.judge(view.rules, decision, play)
        if cost:
            shoe = await analyst.analyse(view.rules, decision, unseen_in(view))
            self._mistake = _Mistake(view, decision, play, basic, cost, shoe.best is play)


def _hand_in(view: View) -> Hand:
    return view.hands[view.turn or 0]
