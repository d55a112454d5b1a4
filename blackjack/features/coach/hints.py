"""Advice on the hand being played: the move and why, and the figures for those who ask."""

from math import floor
from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.engine.view import View
from blackjack.features.coach.insurance_words import insurance_of
from blackjack.game.game import Game
from blackjack.solving.client import SolverClient
from blackjack.solving.decisions import Analysis, Decision, decision_in, unseen_in
from blackjack.solving.grading import load_fair_plays
from blackjack.solving.questions import Analyse
from blackjack.strategy.counting.systems import count_applies
from blackjack.ui.advice import chances, quote, reason
from blackjack.ui.browser import Display
from blackjack.ui.hand_words import play_name, value_label
from blackjack.ui.nodes import Child, Node, Scene, button, el, holding, tap
from blackjack.ui.pieces import hand_name
from blackjack.ui.task import Task


class _ByIndices(NamedTuple):
    """The play that a counter's own indices call for, and the count that they go by."""

    play: Action
    reading: float


class Hints:
    """The part of the coach that advises. It works in the background, and holds up no move."""

    def __init__(self, game: Game, solver: SolverClient, display: Display) -> None:
        self._game = game
        self._solver = solver
        self._display = display
        self._advising = Task(display.redraw)
        self._view_asked_about: View | None = None
        self._advice: dict[str, Analysis] = {}
        """The analysis off a full shoe (`basic`), and with the cards seen so far (`shoe`)."""
        self._by_indices: _ByIndices | None = None
        self._charts_play: Action | None = None
        self._figures_asked = False

    @property
    def is_showing(self) -> bool:
        return bool(self._advice)

    def advise(self, view: View) -> None:
        """Starts working out the advice on the hand being asked, if there is one."""
        self.forget()
        if decision := decision_in(view):
            self._view_asked_about = view
            self._advising.start(lambda: self._analyse(view, decision))

    def toggle(self, view: View) -> None:
        """Asks for advice, or takes away the advice that was asked for."""
        if self._view_asked_about and not self._advising.failed:
            self.forget()
        else:
            self.advise(view)

    def forget(self) -> None:
        self._advising.cancel()
        self._view_asked_about = None
        self._advice = {}
        self._by_indices = None
        self._charts_play = None
        self._figures_asked = False

    def button_labels(self, view: View) -> Scene:
        """Puts a star on the best move's button and, with the figures, each move's worth."""
        if not self._advice or view != self._view_asked_about:
            return {}
        text, analysis = self._display.text, self._advice[self._basis]
        bet, scene = view.hands[view.turn or 0].bet, {}
        for play, value in analysis.values.items():
            best = play is self._advised_play
            label = value_label(value * bet, text) if self._shows_figures else None
            star = el("span.unseen" if label else "span", text("coach.best")) if best else None
            scene[f"value-{play}"] = holding(label, star, data_best=best)
        return scene

    def panels(self, view: View) -> list[Node]:
        text = self._display.text
        if view != self._view_asked_about or not (decision := decision_in(view)):
            return []
        if not self._advice:
            if self._advising.failed:
                return [el(".panel.coach", el("p", text("solver.failed")))]
            return [el(".panel.coach.thinking", el("p", text("coach.thinking")))]
        chosen = self._basis
        other = "shoe" if chosen == "basic" else "basic"
        more = None
        if self._shows_figures and not self._game.settings.counting_in_use:
            title = text(f"coach.switch_to.{other}")
            more = button(
                text(f"value.{chosen}"),
                tap(self._switch_basis, other),
                "small.switch",
                title=title,
                aria_keyshortcuts="V",
            )
        elif not self._shows_figures:
            more = button(
                text("coach.figures"), tap(self._show_figures), "small", aria_keyshortcuts="V"
            )
        return [
            el(
                ".panel.coach",
                el("p", self._advice_line(view, decision, chosen, other)),
                more,
                id="advice",
            )
        ]

    @property
    def _basis(self) -> str:
        """Which of the two analyses the player goes by."""
        return "shoe" if self._game.settings.minds_the_shoe else "basic"

    @property
    def _advised_play(self) -> Action:
        return self._by_indices.play if self._by_indices else self._advice[self._basis].best

    @property
    def _shows_figures(self) -> bool:
        return self._figures_asked or self._game.settings.figures

    def _advice_line(self, view: View, decision: Decision, chosen: str, other: str) -> Child:
        """Names the best move and why, and where the `other` analysis differs."""
        text, analysis = self._display.text, self._advice[chosen]
        whose = f"{hand_name(view, view.turn or 0, text)}: " if len(view.hands) > 1 else ""
        if decision.is_insurance:
            whose = f"{insurance_of(view, text)}: "
        said: list[str] = []
        if self._shows_figures:
            said.append(text("coach.unit"))
        if self._figures_asked:
            said.append(chances(decision, analysis, text))
        # Off a full shoe the exact cards may beat the chart, so "the chart says" asks the chart.
        others_play = self._charts_play if other == "basic" else self._advice[other].best
        is_of_interest = self._shows_figures or chosen == "shoe"
        play = self._advised_play
        if play is not analysis.best:
            said.append(text("coach.differs.shoe", move=play_name(analysis.best, text)))
        elif others_play and others_play is not play and is_of_interest:
            said.append(text(f"coach.differs.{other}", move=play_name(others_play, text)))
        move = el("b", f"{whose}{play_name(play, text)}.")
        return [move, " ", self._why(view, decision, chosen), " ", " ".join(said)]

    def _why(self, view: View, decision: Decision, chosen: str) -> Child:
        """Quotes the guideline and, where the screen has room for it, gives the reason too."""
        text, analysis = self._display.text, self._advice[chosen]
        if chosen == "basic" and self._charts_play not in (None, analysis.best):
            return text("coach.differs.chart", move=play_name(str(self._charts_play), text))
        if self._by_indices and {analysis.best, self._advice["basic"].best} != {self._advised_play}:
            return text("coach.by_indices", count=text.count(floor(self._by_indices.reading)))
        if self._figures_asked:
            return None
        why = reason(view.rules, decision, analysis, text)
        course = self._solver.known_course(view.rules)
        if quoted := quote(course, decision, analysis, text, minds_the_shoe=chosen == "shoe"):
            return [quoted, None if self._shows_figures else el("span.roomy", " ", why)]
        return why

    def _show_figures(self) -> None:
        self._figures_asked = True

    def _switch_basis(self, other: str) -> None:
        self._game.change_settings(coach_view=other)

    async def _play_by_own_indices(self, view: View, decision: Decision) -> _ByIndices | None:
        """Finds the play of a counter who has indices of their own, as they are judged by it."""
        counting = self._game.settings.counting_in_use
        if not (counting and counting.indices and count_applies(view.rules)):
            return None
        fair = await load_fair_plays(self._solver, view.rules, counting)
        reading = fair.reading(unseen_in(view))
        return _ByIndices(next(fair.at(decision, reading)), reading)

    async def _analyse(self, view: View, decision: Decision) -> None:
        """Gets both analyses, then the chart's play, then the course, and redraws after each."""
        analyse = self._solver.analyse
        await self._solver.course_at_hand(view.rules)
        self._by_indices = await self._play_by_own_indices(view, decision)
        self._advice = {
            "basic": await analyse(Analyse(view.rules, decision)),
            "shoe": await analyse(Analyse(view.rules, decision, unseen_in(view))),
        }
        self._display.redraw()
        self._charts_play = await self._solver.charts_play(view.rules, decision)
        self._display.redraw()
        # Away from the presets, a first hint gives its reason until the guidelines are known.
        await self._solver.course(view.rules)
