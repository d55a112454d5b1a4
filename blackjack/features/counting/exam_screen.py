"""`#test`, before and after the shoe: what it checks, and then the verdict."""

from math import floor
from typing import Any, get_args

from blackjack.features.counting.exam import PASS_MARK, CheckedAnswer, Exam, Skill, shoes_in_exam
from blackjack.features.counting.exam_mode import ExamMode
from blackjack.features.counting.exam_state import (
    BOOKMARK,
    ExamState,
    new_exam_state,
    prepare,
    replayed,
)
from blackjack.ui.context import Context, Request
from blackjack.ui.count_words import reading_name
from blackjack.ui.hand_words import cost_label, play_name, situation
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import answer, columns, figures, group, section
from blackjack.ui.place import Place
from blackjack.ui.screen import Screen
from blackjack.ui.widgets import tags_table
from blackjack.ui.withheld_screen import needing_count_figures

_AT_THE_TABLE = "test-table"


class ExamScreen(Screen[ExamState]):
    """The page about the exam that was last begun, or else about the one that would begin now."""

    first_state = ExamState()

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request, BOOKMARK)
        self._exam: Exam | None = None

    async def load(self) -> None:
        state = self.state if self.state.is_begun else new_exam_state(self.game.settings)
        await prepare(state, self.solver, self.task.report)
        exam = replayed(state, self.solver)
        if exam and exam.asks is None:
            await exam.price_wrong_plays(self.solver)
        self._exam = exam
        wants_the_table = self.state.is_begun and self.request.address.path == _AT_THE_TABLE
        if wants_the_table and exam and exam.asks:
            self.context.reopen()
            self.display.redraw()

    def content(self) -> Child:
        text, exam = self.text, self._exam
        if exam is None:
            # Nobody should have to wait for the figures of a table that they have left.
            another = el(".buttons", button(text("exam.again"), tap(self._begin)))
            waiting = self.waiting("deviations.computing", stoppable=True)
            return [waiting, another if self._is_from_other_settings else None]
        to_know = [
            group(text(f"system.{exam.system.name}"), tags_table(exam.system, text)),
            group(text("exam.ramp"), self._ramp(exam)),
        ]
        return columns(self._introduction(exam) if exam.asks else self._verdict(exam), to_know)

    @property
    def _is_from_other_settings(self) -> bool:
        return self.state.is_begun and not self.state.is_under(self.game.settings)

    def _introduction(self, exam: Exam) -> Node:
        text = self.text
        start = text.count(exam.system.start(exam.table.rules.decks))
        about = text("exam.about", mark=text.percent(PASS_MARK), start=start)
        shoes = shoes_in_exam(exam.table.rules)
        length = [
            el("p", text("exam.shoes", shoes=shoes)) if shoes > 1 else None,
            el("p", text("exam.sitting_out")) if 0 in exam.ramp.bets else None,
        ]
        return answer(None, text("exam.headline"), el("p", about), length, self._buttons(exam))

    def _buttons(self, exam: Exam) -> Node:
        text, begin = self.text, tap(self._begin)
        if self.state.is_begun and exam.asks:
            go_on = tap(self.display.go, _AT_THE_TABLE)
            return el(
                ".buttons",
                button(text("exam.go_on"), go_on, "main", data_next=True),
                button(text("exam.again"), begin),
            )
        label = text("exam.again" if self.state.is_begun else "drill.start")
        return el(".buttons", button(label, begin, "main", data_next=True))

    def _begin(self) -> None:
        """Begins an exam. If its tags or ramp may differ from those on show, shows them first."""
        if self._is_from_other_settings:
            self.state = self.first_state
            self.context.reopen()
        else:
            self.state = new_exam_state(self.game.settings)
            self.display.go(_AT_THE_TABLE)

    def _ramp(self, exam: Exam) -> Child:
        """Draws the units that the exam expects at each count."""
        text, steps = self.text, exam.ramp.steps
        lowest = f"< {text.count(steps[0][0])}" if steps else text("exam.any_count")
        bets = {lowest: exam.ramp.below} | {f"≥ {text.count(at)}": units for at, units in steps}
        values = (el("div", el("dt", at), el("dd", text.number(bets[at]))) for at in bets)
        note = text("exam.ramp.note", count=reading_name(exam.system, text).lower())
        return [el("p.note", note), el("dl.values", values)]

    def _verdict(self, exam: Exam) -> Child:
        """Says whether the exam is passed, with each skill's score and the errors."""
        text, skills = self.text, get_args(Skill)
        weak = [text(f"exam.{skill}").lower() for skill in exam.weak_skills]
        verdict = text("exam.failed", list=text.listed(weak)) if weak else text("exam.passed")
        shares = {
            text(f"exam.{skill}"): "{} / {}".format(*exam.score_in(skill)) for skill in skills
        }
        errors = [self._error(check) for check in exam.errors()]
        return [
            answer(None, verdict, figures(shares), self._buttons(exam), id="verdict"),
            section(text("exam.errors"), errors) if errors else None,
        ]

    def _error(self, check: CheckedAnswer) -> Node:
        text = self.text
        said = text(
            f"exam.{check.skill}.wrong",
            count=text.count(floor(check.reading)),
            given=self._spell(check.skill, check.given),
            right=self._spell(check.skill, check.right),
            hand=situation(check.decision, text) if check.decision else "",
        )
        title = el("b", text("history.round", number=check.round), ". ")
        cost = text("exam.no_cost")
        if check.cost_in_cents:
            cost = text("exam.cost", chips=cost_label(check.cost_in_cents, text))
        return el(".mistake", el("p", title, said, " ", el("span.note", cost)))

    def _spell(self, skill: Skill, said: float | str) -> str:
        """Writes a count, a number of units or a play."""
        if isinstance(said, str):
            return play_name(said, self.text)
        return self.text.count(said) if skill == "count" else self.text.number(said)


def open_exam(context: Context, request: Request) -> Place[Any]:
    """Opens the table of an unfinished exam once its figures are at hand, or else the screen."""
    state = request.states.bookmarked(BOOKMARK, ExamState()).value
    if not state.is_begun:
        return needing_count_figures(ExamScreen)(context, request)
    exam = replayed(state, context.solver) if request.address.path == _AT_THE_TABLE else None
    if exam and exam.asks:
        return ExamMode(context, request, exam)
    return ExamScreen(context, request)
