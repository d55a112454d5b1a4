"""The coach's comments on moves.

A correction goes at the first move made after it has had time to be read, and at the latest with
its round's cards. The first of all asks whether tips are wanted, and only a yes brings more.
"""

from collections import deque
from functools import partial
from typing import NamedTuple

from blackjack.engine.chips import Cents
from blackjack.engine.moves import Action
from blackjack.engine.table import Table
from blackjack.engine.view import View, view_of
from blackjack.features.coach.insurance_words import insurance_of
from blackjack.features.coach.praise import GoodMove, is_obvious, praise
from blackjack.game.game import Game
from blackjack.game.rounds import ramps_bet, round_on, with_its_shoe
from blackjack.game.settings import Settings
from blackjack.solving.client import SolverClient
from blackjack.solving.decisions import Analysis, Decision, decision_in, unseen_in
from blackjack.solving.grading import grade
from blackjack.ui.advice import quote_against, why_wrong
from blackjack.ui.browser import Display
from blackjack.ui.count_words import bet_advice
from blackjack.ui.hand_words import cost_label, play_name, situation
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.task import Task

_MILLISECONDS_TO_READ = 6000


class _Mistake(NamedTuple):
    """A wrong play, with what the player saw as they made it."""

    view: View
    decision: Decision
    play: Action
    analysis: Analysis
    cost: float


class _WrongBet(NamedTuple):
    """A counter's bet that left their ramp."""

    reading: float
    ramps_bet: Cents


class _MadeMove(NamedTuple):
    """A play that waits to be judged."""

    before: Table
    play: Action
    helped: bool
    """The player had asked for a hint."""


class _Comment(NamedTuple):
    """A correction on show."""

    mistake: _Mistake | _WrongBet
    read_by: float
    """The time by which it can have been read."""


class Comments:
    """The part of the coach that corrects and praises the moves made."""

    def __init__(self, game: Game, solver: SolverClient, display: Display) -> None:
        self._game = game
        self._solver = solver
        self._display = display
        self._judging = Task(display.redraw)
        self._quoting = Task(display.redraw)
        self._unjudged: deque[_MadeMove] = deque()
        self._comments: list[_Comment] = []
        self._is_asking = False
        """Whether the comments on show come with the question about tips."""
        self._latest: _MadeMove | None = None
        self._good_move: GoodMove | None = None
        self._why_asked = False
        self._before_stopping: Settings | None = None
        """The settings as they were, for as long as stopping the tips can be undone."""

    def note_move(self, before: Table, play: Action, *, helped: bool) -> None:
        """Queues a play to be judged."""
        self._latest = _MadeMove(before, play, helped)
        self._unjudged.append(self._latest)

    def start_judging(self) -> None:
        """Judges the queued plays in the background. Call it after the paint, which would wait."""
        if self._unjudged and self._judging.progress is None:
            self._judging.start(self._judge_moves)

    def note_deal(self, dealt: Table) -> None:
        """Corrects a counter's bet, if it left their ramp."""
        counting = self._game.settings.counting_in_use
        if counting and counting.ramp:
            played = with_its_shoe(round_on(dealt), dealt, counting)
            if (bet := ramps_bet(played)) is not None:
                self._add(_WrongBet(counting.system.reading(played.unseen), bet))

    def _add(self, mistake: _Mistake | _WrongBet) -> None:
        """Shows a correction. The first one ever asks about tips, unless the lesson was taken."""
        settings = self._game.settings
        if not (settings.tips_asked or settings.lesson_seen):
            # Whoever plays on or leaves without an answer gets no more tips, and no new grades.
            self._game.change_settings(coach="off", graded=settings.graded)
            self._is_asking = True
        self._comments.append(_Comment(mistake, self._display.now() + _MILLISECONDS_TO_READ))

    def clear_for_next_move(self) -> None:
        """Clears what was said of the last move, and the comments that there was time to read."""
        self._forget_the_last_move()
        now = self._display.now()
        # The question is asked only once, so it waits for its answer while the round is on show.
        if not self._is_asking:
            self._comments = [comment for comment in self._comments if comment.read_by > now]
        if self._judging.failed:
            self._judging.cancel()

    def forget(self) -> None:
        """Drops every comment, and stops judging."""
        self._judging.cancel()
        self._quoting.cancel()
        self._unjudged.clear()
        self._comments = []
        self._is_asking = False
        self._forget_the_last_move()

    def _forget_the_last_move(self) -> None:
        """Clears what is said only until the next move."""
        self._latest = None
        self._good_move = None
        self._why_asked = False
        self._before_stopping = None

    def draw_praise(self, view: View) -> Node | None:
        """Draws the praise for the last move, if it earned any."""
        if self._good_move is None or not view.waiting:
            return None
        return praise(self._good_move, view, self._display.text)

    def panels(self) -> list[Node]:
        text = self._display.text
        buttons: Child = None
        if before := self._before_stopping:
            lines = [el("p", text("coach.stopped"))]
            buttons = button(text("move.undo"), tap(self._resume, before), "small.undo")
        elif self._is_asking:
            return [self._question()]
        elif self._comments:
            lines = [el("p", self._line(comment)) for comment in self._comments]
            buttons = self._why_and_stop_buttons()
        elif self._judging.failed:
            lines = [el("p", text("solver.failed"))]
        else:
            return []
        return [el(".panel.coach.quiet", el("div", lines), buttons, id="mistake")]

    def _question(self) -> Node:
        """Draws the latest correction, with the question whether more like it are wanted."""
        text = self._display.text
        said = el("p", self._line(self._comments[-1]), " ", text("coach.ask"))
        yes = button(text("coach.ask.yes"), tap(self._keep_tips), "small", id="tips-yes")
        no = button(text("coach.ask.no"), tap(self._decline_tips), "small", id="tips-no")
        return el(".panel.coach.asking", said, yes, no, id="mistake")

    def _why_and_stop_buttons(self) -> Child:
        """Draws Why?, until it has been answered, and Stop tips."""
        text = self._display.text
        why = button(text("coach.why"), tap(self._explain), "small.why", aria_keyshortcuts="W")
        stop = button(text("coach.stop"), tap(self._stop_tips), "small.stop", id="tips-stop")
        return [None if self._why_asked else why, stop]

    def _line(self, comment: _Comment) -> Child:
        """Words one correction, with as much of the reason as was asked for and fits."""
        text, mistake = self._display.text, comment.mistake
        if isinstance(mistake, _WrongBet):
            why = (" ", text("coach.ramp_why")) if self._why_asked else None
            return [bet_advice(*mistake, text), why]
        view, turn = mistake.view, mistake.view.turn or 0
        best, said = play_name(mistake.analysis.best, text), situation(mistake.decision, text)
        if mistake.decision.is_insurance:
            said = insurance_of(view, text)
        correction = el("b", text("coach.mistake", situation=said, move=best))
        if self._is_asking:
            return correction
        more: list[Child] = []
        course = self._solver.known_course(view.rules)
        quoted = quote_against(
            course,
            mistake.decision,
            mistake.play,
            mistake.analysis,
            text,
            minds_the_shoe=self._game.settings.minds_the_shoe,
        )
        if self._why_asked:
            more.append(
                why_wrong(view.rules, mistake.decision, mistake.play, mistake.analysis, text)
            )
        if quoted:
            # A low screen has room for one sentence after the correction.
            crowded = self._why_asked or len(self._comments) > 1
            more.append(el("span.roomy" if crowded else "span.quote", quoted))
        if self._game.settings.figures:
            cost = cost_label(mistake.cost * view.hands[turn].bet, text)
            more.append(text("coach.cost", move=play_name(mistake.play, text), chips=cost))
        return [correction, [(" ", part) for part in more]]

    def _explain(self) -> None:
        self._why_asked = True

    def _keep_tips(self) -> None:
        self._game.change_settings(coach="mistakes")
        self._is_asking = False

    def _decline_tips(self) -> None:
        self._game.change_settings(coach="off", graded=self._game.settings.graded)
        self.forget()

    def _stop_tips(self) -> None:
        """Switches the coach off, and offers to undo that, since the tap may have been a slip."""
        before = self._game.settings
        self._game.change_settings(coach="off")
        self.forget()
        self._before_stopping = before

    def _resume(self, before: Settings) -> None:
        self._game.change_settings(coach=before.coach, graded=before.graded)
        self._before_stopping = None

    async def _judge_moves(self) -> None:
        """Grades each queued play, and makes a comment of a mistake or a tick of a good move."""
        while self._unjudged:
            move = self._unjudged.popleft()
            view = view_of(move.before)
            if not (decision := decision_in(view)):
                continue
            settings = self._game.settings
            unseen = unseen_in(view) if settings.minds_the_shoe else ()
            analysis, cost = await grade(
                self._solver, view.rules, decision, move.play, unseen, settings.counting_in_use
            )
            if cost:
                if await self._solver.course_at_hand(view.rules) is None:
                    self._quoting.start(partial(self._solver.course, view.rules))
                self._add(_Mistake(view, decision, move.play, analysis, cost))
                continue
            earned = not move.helped and not is_obvious(view.rules, decision, move.play, analysis)
            if earned and move is self._latest:
                self._good_move = GoodMove(move.before.active_hand.number, move.play)
