"""The table as a set of hands uses it: a right move is played out, and a wrong one explained."""

from collections.abc import Callable

from blackjack.engine.moves import Action, Move
from blackjack.engine.referee import RefusedError, refusal
from blackjack.engine.shoe import Shoe, cards_without
from blackjack.engine.table import Phase, Table
from blackjack.engine.view import View, view_of
from blackjack.ui.browser import Pending
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, Scene, button, el, holding, icon, layered, marked, tap
from blackjack.ui.quiz.felt_frames import frames_of_the_deal, frames_of_the_play, resting_view
from blackjack.ui.quiz.felt_hand import FeltHand, replay_set
from blackjack.ui.quiz.felt_words import (
    plays_itself_note,
    prompt_line,
    recap,
    result_line,
    verdict_word,
)
from blackjack.ui.quiz.hands import HandFacts, HandToPlay, draw_moves_compared
from blackjack.ui.quiz.quiz import Quiz
from blackjack.ui.quiz.quiz_place import QuizPlace
from blackjack.ui.quiz.state import QuizState
from blackjack.ui.table.controls import DIMMED_MOVES, guide_button, guided
from blackjack.ui.table.frames import Frame
from blackjack.ui.table.mode import Mode

# The pause after a right move, once its cards lie still. Without motion they do so at once, and
# there is more to take in, so it also lasts until some time after the answer.
_PAUSE_MILLISECONDS = 900
_LEAST_MILLISECONDS_FROM_THE_ANSWER = 1800


class HandsMode(QuizPlace[HandToPlay, HandFacts], Mode[QuizState[HandToPlay]]):
    """A set's hands on the felt, with pretend chips. Only a hand's first move is asked."""

    def __init__(
        self,
        context: Context,
        request: Request,
        quiz: Quiz[HandToPlay, HandFacts],
        leave_the_felt: Callable[[], None],
    ) -> None:
        """It calls `leave_the_felt` when it has no hand to ask, or no more."""
        super().__init__(context, request, quiz)
        self._leave_the_felt = leave_the_felt
        self._hand: FeltHand | None = None
        self._pause: Pending | None = None
        self._answered_at = self.display.now()
        self._is_dealing = False
        self._went_on_by_itself = False

    @property
    def table(self) -> Table:
        if self._hand:
            return self._hand.table
        rules = self.state.rules
        return Table(rules, Shoe(tuple(cards_without(rules.decks, ()))), phase=Phase.PLAYING)

    @property
    def is_busy(self) -> bool:
        is_marking = self.state.reply is not None and not self.state.is_marked
        return (self._hand is None or is_marking) and not self.task.failed

    @property
    def _is_being_put(self) -> bool:
        return self._is_dealing

    @property
    def _explanation(self) -> str:
        """What there is to say of the answer on show. With nothing to say, the set goes on."""
        reply = self.state.reply
        if self._hand and reply and self.state.is_marked:
            return self.quiz.kind.explain(self.sitting, reply.given)
        return ""

    def play(self, *moves: Move) -> list[Frame]:
        move = moves[-1]
        if self._hand is None or self.state.reply or not isinstance(move, Action):
            return []
        if reason := refusal(self._hand.asked, move):
            raise RefusedError(reason)
        self._answer(move.value)
        return []

    def hint(self) -> None:
        if self.quiz.hint and self._hand and not self.state.reply:
            self.state = self.state._replace(attempt=self.state.attempt._replace(is_hinted=True))

    def after_paint(self) -> None:
        if self._is_dealing:
            self._is_dealing = False
            self.reload()
            if not self.state.reply:
                self._start_clock()  # Afresh, since the deal took none of the player's time.
        self._pause_if_right()

    # From one hand to the next

    def _present(self) -> None:
        state, before = self.state, self._hand
        if state.position == state.size:
            self._leave_the_felt()
            return
        if before is None:
            self._hand = replay_set(state, self._facts.chart)
        else:
            self._hand = FeltHand(state, before if state.position else None)
        if state.reply:
            self._pause_if_right()
        else:
            self._show_the_deal(self._hand, before)

    def _show_the_deal(self, hand: FeltHand, before: FeltHand | None) -> None:
        swept = resting_view(before.table)._replace(refusals={}) if before else None
        first, *rest = frames_of_the_deal(hand.deal, swept, self.text("drill.ask"))
        if self._went_on_by_itself and before:
            # A screen reader may have been cut short, so it hears the verdict again. And an Enter
            # that was meant for Next must not answer this hand.
            first = first._replace(caption=recap(before, self.text), ends_a_hand=True)
        self.context.perform([first, *rest])
        self._is_dealing, self._went_on_by_itself = True, False
        self._start_clock()

    def _give_verdict(self) -> None:
        hand, text = self._hand, self.text
        if hand is None:
            return
        self._answered_at = self.display.now()
        hand.follow(self.state, self._facts.chart)
        if hand.played:
            said = Frame(view_of(hand.asked, waiting=False), caption=text("drill.right"))
            self.context.perform([said, *frames_of_the_play(hand.asked, hand.played, text)])
        else:
            # Next takes the focus, and an Enter for a second card must not skip the reason.
            stop = Frame(view_of(hand.asked), caption=text("drill.wrong"), ends_a_hand=True)
            self.context.perform([stop])

    def _pause_if_right(self) -> None:
        """Starts the pause after which a right answer goes on by itself."""
        if self._hand and self._hand.played and not self._pause and not self._explanation:
            since = self.display.now() - self._answered_at
            wait = max(_PAUSE_MILLISECONDS, _LEAST_MILLISECONDS_FROM_THE_ANSWER - since)
            self._pause = self.display.after(wait, self._go_on_by_itself)

    def _go_on_by_itself(self) -> None:
        self._went_on_by_itself = True
        self._go_on()

    def _go_on(self) -> None:
        if self.state.is_marked:
            self._put_next_question()

    def _stop_timers(self) -> None:
        super()._stop_timers()
        if self._pause:
            self._pause.cancel()
        self._pause = None

    # Drawing

    def at_rest(self) -> Frame:
        return Frame(resting_view(self.table) if self._hand else view_of(self.table, waiting=False))

    def panels(self, view: View) -> list[Node]:
        text = self.text
        if self.task.failed:
            retry = button(text("solver.retry"), tap(self.reload))
            return [el(".panel.coach", el("p", text("solver.failed")), retry)]
        if self._hand is None:
            said = text(self.quiz.loading)
            bar = el("progress", max=1, value=self.task.progress or 0, aria_label=said)
            return [el(".panel.working", el("p", said), bar)]
        if not self.state.reply:
            return self._draw_notes()
        if view.waiting and (explanation := self._explanation):
            verdict = verdict_word(self.state, text)
            return [el(".panel.coach", el("p", verdict, " ", explanation), id="explanation")]
        return []

    def _draw_notes(self) -> list[Node]:
        """Draws what the quiz has to say while a hand is asked, if anything."""
        quiz, sitting, is_hinted = self.quiz, self.sitting, self.state.attempt.is_hinted
        notes: list[Child] = [
            el("p", quiz.hint(sitting), id="hint") if quiz.hint and is_hinted else None,
            self._draw_not_kept_note(),
            quiz.heading(sitting),
            self._draw_began_elsewhere_note(),
            quiz.aside(sitting, self._start_set),
        ]
        return [el(".panel.aside", note) for note in notes if note]

    def _draw_not_kept_note(self) -> Node | None:
        """Says before a set that the browser keeps nothing. A failed save has a notice already."""
        is_lost = self.game.is_saved and not self.game.is_kept and not self.context.practice
        return el("p", self.text("saved.not")) if is_lost and not self.state.is_begun else None

    def scene(self, view: View) -> Scene:
        text, state, hand = self.text, self.state, self._hand
        scene = {
            "table": marked(data_controls="play", data_set=True),
            "mode-bar": holding(self._draw_way_back()),
            "explain-print": marked(hidden=True),
        }
        if hand is None:
            return scene | {"message": holding()}
        scene |= {
            "badge": holding(text("drill.place", number=state.position + 1, of=state.size)),
            "clock": holding(self._clock.bar() if view.waiting else None),
            "move-hint": marked(hidden=self.quiz.hint is None),
        }
        if not state.reply:
            return scene | {"message": holding(prompt_line(state, text))}
        if not state.is_marked:
            return layered(scene, DIMMED_MOVES, {"message": holding(text("coach.thinking"))})
        return layered(scene, self._verdict_scene(hand, view))

    def _draw_way_back(self) -> Node:
        """Draws the arrow to where the set was opened from, in place of the table's menu."""
        label = [icon("back"), el("span", self.text(f"screen.{self.display.way_back.title}"))]
        return button(label, tap(self.display.back), "plain.leave-set")

    def _verdict_scene(self, hand: FeltHand, view: View) -> Scene:
        """Draws the way on and, for a right move, a tick where the round's result would be.

        The way on lies in Hint's place, where no move will come, so a late tap answers nothing.
        """
        text = self.text
        label = text("daily.sum_up" if self.state.is_finished else "drill.next")
        # After a right move, a tap on Next counts even while the cards are moving.
        onward = guide_button(
            label, tap(self._go_on), "G", id="next", data_next=True, data_any_time=bool(hand.played)
        )
        if not hand.played:
            return guided(onward, draw_moves_compared(self.sitting)) | {"message": holding()}
        tick = text("drill.verdict.slow" if self.state.attempt.is_late else "drill.verdict")
        scene = guided(onward, plays_itself_note(hand, text)) | {
            "result": holding(el("p.banner.right-move", tick)),
            "middle": marked(data_praising=True),
        }
        if view.hands[0].outcome:
            scene["message"] = holding(result_line(hand, text), data_tone=None, data_long=False)
        elif view.turn == 0 and view.hands == hand.asked.hands:
            scene["message"] = holding()
        return scene
