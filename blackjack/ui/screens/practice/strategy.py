"""The strategy drill: the hands where this player loses most come up most."""

from collections import deque
from random import Random

from blackjack.app.analyst import Chart, best_in, edge_of
from blackjack.app.decisions import Analysis, Decision
from blackjack.app.drills import Spot, deal_spot, decision_at, next_spot, standing
from blackjack.app.review import review_history
from blackjack.engine.cards import Cards
from blackjack.engine.chips import CHIP
from blackjack.engine.moves import PLAYS, Action
from blackjack.strategy.rows import ROWS
from blackjack.ui.advice import cost_label, play_name, reason, value_label
from blackjack.ui.host import Host
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.screens import Screen
from blackjack.ui.screens.parts import choice, edge_line, figures
from blackjack.ui.screens.practice.parts import answer_buttons, hand_on_the_mat, verdict

_BET = 10 * CHIP
_ROUNDS = 100


class _Question:
    def __init__(self, chart: Chart, spot: Spot, cards: Cards) -> None:
        self.spot = spot
        self.cards = cards
        self.decision: Decision = decision_at(chart, spot, cards)
        self.charts_play = best_in(chart[spot.upcard].cells[spot.row])
        self.analysis: Analysis | None = None
        self.answer: Action | None = None
        self.cost: float | None = None
        """Known once both the answer and the analysis are."""


class StrategyDrill(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._random = Random()
        self._group = "all"
        self._recent: deque[Spot] = deque(maxlen=3)
        self._chart: Chart = {}
        self._question: _Question | None = None

    async def load(self) -> None:
        game, analyst = self.host.game, self.host.analyst
        if self._question is None:
            self._chart = await analyst.chart(game.rules, self.errand.report)
            self._question = self._deal()
            self.host.redraw()
        question = self._question
        question.analysis = await analyst.analyse(game.rules, question.decision)
        self._mark(question)
        self.host.redraw()
        # Mistakes made at the table join in as they are found.
        await review_history(game, analyst, lambda _: None)

    def content(self) -> Child:
        text, question = self.text, self._question
        if question is None or self.errand.failed:
            return self.waiting("chart.computing")
        plays = (p for p in PLAYS if p is not Action.SURRENDER or self.host.game.rules.surrender)
        legal = () if question.answer else question.decision.legal
        groups = {group: text(f"drill.group.{group}") for group in ("all", *ROWS)}
        return [
            el(
                "section.drill",
                hand_on_the_mat(question.cards, text),
                answer_buttons(
                    plays,
                    legal,
                    self._values(question),
                    text,
                    question.answer if question.cost else None,
                ),
                self._verdict(question),
            ),
            el(
                "section",
                choice("group", text("drill.group"), groups, self._group),
                self._standing(),
            ),
        ]

    def act(self, action: str, value: str) -> None:
        question = self._question
        if question is None:
            return
        if action == "answer" and not question.answer and value in question.decision.legal:
            question.answer = Action(value)
            self._mark(question)
        elif action in ("next", "group"):
            if action == "group":
                self._group = value
            else:
                self.host.focus("answer-hit")
            self._question = self._deal()
            self.reload()

    def _deal(self) -> _Question:
        progress = self.host.game.saved.practice
        spot = next_spot(self._chart, progress, self._group, self._recent, self._random)
        self._recent.append(spot)
        return _Question(self._chart, spot, deal_spot(spot, self._random))

    def _mark(self, question: _Question) -> None:
        if question.answer and question.analysis and question.cost is None:
            question.cost = question.analysis.cost(question.answer, question.charts_play)
            progress = self.host.game.saved.practice
            progress = progress.after_answer(
                question.spot.name, question.charts_play, question.cost
            )
            self.host.game.note_progress(progress._replace(step=progress.step + 1))
            self.host.focus("next")

    def _values(self, question: _Question) -> dict[Action, Node]:
        analysis = question.analysis
        if analysis is None or question.cost is None:
            return {}
        return {
            play: el("small", value_label(value * _BET, self.text), data_best=play is analysis.best)
            for play, value in analysis.values.items()
        }

    def _verdict(self, question: _Question) -> Node:
        text, analysis = self.text, question.analysis
        if question.cost is None or analysis is None or question.answer is None:
            return verdict(None, text("coach.thinking" if question.answer else "drill.ask"), text)
        explanation = reason(self.host.game.rules, question.decision, analysis, text)
        if question.cost:
            cost = text(
                "drill.cost",
                move=play_name(question.answer, text),
                chips=cost_label(question.cost * _BET, text),
                bet=text.chips(_BET),
            )
            explanation = f"{cost} {text('coach.better')} {explanation}"
        elif question.answer is not analysis.best:
            explanation = f"{text('drill.by_the_chart')} {explanation}"
        return verdict(not question.cost, explanation, text)

    def _standing(self) -> Child:
        text = self.text
        cells, met, mastered, loss = standing(self._chart, self.host.game.saved.practice)
        lost = value_label(loss * _BET * _ROUNDS, text, signed=False) if met else "–"
        shown = {
            text("drill.loss", rounds=_ROUNDS): lost,
            text("drill.mastered"): f"{mastered} / {cells}",
        }
        edge = edge_of(self._chart)
        honest = text("drill.honest") if edge > 0 else text("drill.honest.even")
        return [
            figures(shown),
            el("p.note", text("drill.loss.note", bet=text.chips(_BET), met=met)),
            el("p.note", edge_line(edge, text), " ", honest),
        ]
