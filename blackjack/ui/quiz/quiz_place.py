"""Deals a quiz's questions, marks the answers and keeps the place, wherever the quiz is drawn."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple

from blackjack.ui.chart_words import rules_line
from blackjack.ui.clock import Clock
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Node, el
from blackjack.ui.place import Place
from blackjack.ui.quiz.quiz import Facts, Quiz, Sitting
from blackjack.ui.quiz.state import Asked, Attempt, QuizState, Reply, empty_state
from blackjack.ui.task import Task


class QuizzesOpened(NamedTuple):
    """The quizzes that one visit has opened. It tells a reload from a new arrival."""

    bookmarks: tuple[str, ...] = ()


class QuizPlace(Place[QuizState[Asked]], Generic[Asked, Facts]):
    """A place that asks a `Quiz`. A subclass draws it, as a screen or on the felt."""

    def __init__(self, context: Context, request: Request, quiz: Quiz[Asked, Facts]) -> None:
        empty: QuizState[Asked] = empty_state(quiz.kind.question_type)
        super().__init__(context, request, quiz.bookmark, empty)
        self.quiz = quiz
        self.task = Task(self.display.redraw)
        self._background = Task(self.display.redraw)
        self._empty_state = empty
        self._facts: Any = None
        self._random = Random()
        self._clock = Clock(self.game, self.display, quiz.kind.timed_by, self._note_late)

    @property
    def sitting(self) -> Sitting[Asked, Facts]:
        return Sitting(self.context, self.state, self._facts)

    @property
    def _has_facts(self) -> bool:
        return self.quiz.load is None or self._facts is not None

    # What a subclass adds

    @property
    def _is_being_put(self) -> bool:
        """Whether the question is still coming into sight, which solving it would hold up."""
        return False

    def _present(self) -> None:
        """Sets going whatever is at the state's position, now that the facts are there."""

    def _give_verdict(self) -> None:
        """Follows up an answer that has just been marked."""

    def _stop_timers(self) -> None:
        self._clock.cancel()

    # Coming and going

    def choose_set(self) -> None:
        """Goes on with the stored set, or clears it if it is over or out of date."""
        if self._note_arrival():
            self._begin_visit()
        if self._is_outdated():
            self._clear_set(self.state.option, self.state.number or 1)
        if self.state.attempt.is_late and not (self.game.settings.clock or self.state.reply):
            self.state = self.state._replace(attempt=self.state.attempt._replace(is_late=False))

    def enter(self) -> None:
        self.choose_set()
        self._put_question()

    def leave(self) -> None:
        self.task.cancel()
        self._background.cancel()
        self._stop_timers()

    def reload(self) -> None:
        self.task.start(self.load)

    async def load(self) -> None:
        quiz = self.quiz
        if quiz.load and not self._has_facts:
            self._facts = await quiz.load(self.context, self.state, self.task.report)
            self.state = self.state._replace(subject=quiz.subject(self.game))
            self._update_question()
            self._deal(self.state.questions)
            self._present()
            self.display.redraw()
            if quiz.in_background:
                self._background.start(partial(quiz.in_background, self.context))
        if quiz.kind.analyse and self.state.position < self.state.size and not self._is_being_put:
            await quiz.kind.analyse(self.sitting)
        self._mark()

    def _note_arrival(self) -> bool:
        """Notes that this visit has opened the quiz. True the first time."""
        opened = self.request.states.of_this_visit(QuizzesOpened())
        if self.quiz.bookmark in opened.value.bookmarks:
            return False
        opened.value = QuizzesOpened((*opened.value.bookmarks, self.quiz.bookmark))
        return True

    def _begin_visit(self) -> None:
        """Moves on from a finished set, and takes an unanswered run of cards back to Start."""
        state = self.state
        if state.is_finished:
            self._return_to_a_finished_set()
        elif state.attempt.glances_passed is not None and not state.reply:
            # Other cards are dealt, since a second look at the same ones would be easier.
            answered = state.questions[: state.position]
            self.state = state._replace(questions=answered, attempt=Attempt())

    def _return_to_a_finished_set(self) -> None:
        """Shows its result if the link was to that, and otherwise starts the next set."""
        addresses, state = self.quiz.addresses, self.state
        if addresses and self.request.address.path == addresses.finished:
            self.state = state._replace(position=state.size)
        else:
            self._clear_set(state.option, state.number + 1)

    def _is_outdated(self) -> bool:
        """Says whether the stored set must give way. A begun one outlives a change of table."""
        quiz, state = self.quiz, self.state
        if state.is_finished:
            return False
        if not state.questions or state.subject != quiz.subject(self.game):
            return True
        return not state.is_begun and not self._is_for_the_present_tables()

    def _is_for_the_present_tables(self) -> bool:
        """Says whether the stored set has the rules, and any compared ones, of a new set."""
        quiz, state = self.quiz, self.state
        return (state.rules, state.compared_with) == (quiz.rules, quiz.compared_with)

    # Dealing

    def _clear_set(self, option: str | None, number: int) -> None:
        quiz = self.quiz
        if not self._is_for_the_present_tables():
            self._facts = None
        self.state = self._empty_state._replace(
            rules=quiz.rules,
            compared_with=quiz.compared_with,
            subject=quiz.subject(self.game),
            option=option,
            number=number,
        )

    def _start_set(self, option: str | None) -> None:
        before = self.state
        self._clear_set(option, before.number + 1)
        if self.quiz.addresses:
            self.display.rename_place(self.quiz.addresses.asking)
        self._put_question(before.questions)

    def _put_next_question(self) -> None:
        self.state = self.state.at_next_question()
        self._put_question(self.state.questions)

    def _put_question(self, asked_before: Sequence[Asked] = ()) -> None:
        """Puts the question at the state's position, now or once the facts are there."""
        self._stop_timers()
        self.reload()
        if self._has_facts:
            self._deal(asked_before)
            self._present()

    def _update_question(self) -> None:
        """Brings a stored question that has no answer yet up to date with the facts."""
        update, state = self.quiz.kind.update, self.state
        if update and state.position < len(state.questions) and not state.reply:
            questions = list(state.questions)
            questions[state.position] = update(self.sitting)
            self.state = state._replace(questions=tuple(questions))

    def _deal(self, asked_before: Sequence[Asked]) -> None:
        """Deals more questions, if none is left and the set is not over."""
        state = self.state
        if state.position == len(state.questions) and not state.shows_result:
            questions = (
                *state.questions,
                *self.quiz.deal(self.sitting, asked_before, self._random),
            )
            self.state = state._replace(questions=questions, size=self.quiz.size or len(questions))

    # Answering

    def _start_clock(self) -> None:
        if self.quiz.is_timed:
            self._clock.start(is_late=self.state.attempt.is_late)

    def _note_late(self) -> None:
        self.state = self.state._replace(attempt=self.state.attempt._replace(is_late=True))

    def _answer(self, given: str) -> None:
        if self.state.reply:
            return
        self._clock.stop()
        self.state = self.state.with_reply(Reply(given))
        self._mark()

    def _mark(self) -> None:
        """Marks and records the reply on show, unless that is done or must wait for the solver."""
        quiz, reply = self.quiz, self.state.reply
        if reply is None or reply.cost is not None:
            return
        cost = quiz.kind.cost(self.sitting, reply.given)
        if cost is None:
            return
        marked = self.state.with_reply(reply._replace(cost=cost))
        quiz.record(self.sitting._replace(state=marked))
        self.state = marked._replace(subject=quiz.subject(self.game))
        if quiz.addresses and marked.is_finished:
            self.display.rename_place(quiz.addresses.finished)
        self.display.focus("next")
        self._give_verdict()

    def _draw_began_elsewhere_note(self) -> Node | None:
        """Names the set's own rules, if the player has moved to a table that plays otherwise."""
        rules = self.state.rules
        if rules == self.quiz.rules or not self.quiz.kind.plays_differ(self.sitting):
            return None
        said = self.text("drill.began_elsewhere", rules=rules_line(rules, self.text))
        return el("p.note.waiting", said, id="other-rules")
