"""The teacher, who takes the player through a script's hands and says a line at each turn."""

from collections.abc import Callable

from blackjack.engine.moves import Action, Move
from blackjack.engine.referee import is_free_now, refuse_deal
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.features.course.lesson_hands import LessonHand, LessonState, Script, cue_of
from blackjack.ui.context import Context
from blackjack.ui.hand_words import play_name
from blackjack.ui.nodes import Child, Node, Scene, Tap, el, holding, tap
from blackjack.ui.table.controls import guide_button, guided
from blackjack.ui.table.frames import Frame, frames_of


class Teacher:
    """The part of a mode that plays a script at the player's table. `store` gets each state."""

    def __init__(
        self,
        context: Context,
        script: Script,
        state: LessonState,
        store: Callable[[LessonState], None],
    ) -> None:
        self._display = context.display
        self._perform = context.perform
        self._store = store
        self.hand = LessonHand(script, state, context.game.settings.rules)

    def pick(self, chip: int) -> None:
        self._move_to(self.hand.state._replace(chip=chip))

    def play(self, *moves: Move) -> list[Frame]:
        """Makes one move, and returns its frames.

        It ignores several moves at once, such as a re-bet with its deal. It also ignores any move
        on a settled hand, from which only the teacher's button leads on.
        """
        before = self.hand.table
        if len(moves) > 1 or before.phase is Phase.SETTLED:
            return []
        state, steps = self.hand.after(moves[0])
        self._move_to(state)
        return frames_of(before, steps)

    def deal_first_hand(self) -> None:
        """Bets for the player, and deals the script's first hand."""
        self._move_to(self.hand.first_state())
        self._perform(self.play(Action.DEAL))

    def finish(self) -> None:
        """Notes that the player has gone on from the last hand."""
        self._move_to(self.hand.state._replace(is_finished=True))

    def scene(self, view: View, at_the_end: Tap) -> Scene:
        """Draws the badge and, after a hand, the button that leads on."""
        text, hand = self._display.text, self.hand
        badge = text(f"{hand.script.name}.badge", number=hand.number, of=len(hand.script.stages))
        scene = {"badge": holding(badge)}
        if view.phase is not Phase.SETTLED:
            return scene
        if hand.ends_the_script:
            return scene | onward(text("course.continue"), at_the_end)
        label = text("lesson.again" if hand.must_try_again else "next_hand")
        return scene | onward(label, tap(self._next_hand))

    def line(self) -> Child:
        """Says what to bet, asks for a move, corrects one, or sums the hand up."""
        text, hand = self._display.text, self.hand
        if hand.table.phase is Phase.BETTING:
            may_deal = any(hand.table.bets) and not refuse_deal(hand.rules, hand.table.bets)
            return text("lesson.deal" if may_deal else "lesson.goal.bet")
        if hand.table.phase is Phase.SETTLED:
            return self._word_settled_hand()
        if hand.slip:
            return self._correction(hand.slip) if hand.has_just_slipped else text("lesson.play_on")
        cue = cue_of(hand.table)
        move = play_name(hand.stage.taught[cue], text)
        told = el("b", " ", text("lesson.tap", move=move)) if hand.state.is_second_try else None
        return [text(self._key(f"{cue}.free" if self.teaches_a_free_move else cue)), told]

    @property
    def taught_move(self) -> Action | None:
        """The move that is being asked for. After a slip there is none."""
        hand = self.hand
        is_asking = hand.table.turn is not None and not hand.slip
        return hand.stage.taught[cue_of(hand.table)] if is_asking else None

    @property
    def teaches_a_free_move(self) -> bool:
        move = self.taught_move
        return move is not None and is_free_now(self.hand.table, move)

    def _word_settled_hand(self) -> Child:
        """Corrects a slip before a second try, or else says how the hand ended or what it shows."""
        hand = self.hand
        if hand.slip and hand.must_try_again:
            return self._correction(hand.slip)
        if hand.slip:
            return self._display.text(self._key("point"))
        pays_even = hand.rules.blackjack_pays == "1:1" and hand.table.hands[0].is_blackjack
        return self._display.text(self._key("end.even" if pays_even else "end"))

    def _correction(self, cue: str) -> Child:
        text = self._display.text
        better = text("coach.was_better", move=play_name(self.hand.stage.taught[cue], text))
        return [el("b", better), " ", text.optional(self._key(f"{cue}.why"))]

    def _key(self, ending: str) -> str:
        """Names one of this stage's sentences in the catalogue."""
        return f"{self.hand.script.name}.{self.hand.stage.name}.{ending}"

    def _next_hand(self) -> None:
        """Lays out the next hand, and deals it unless the player is to place its bets."""
        self._move_to(self.hand.next_state())
        if any(self.hand.table.bets):
            self._perform(self.play(Action.DEAL))

    def _move_to(self, state: LessonState) -> None:
        self._store(state)
        self.hand = LessonHand(self.hand.script, state, self.hand.rules)


def teachers_panel(line: Child, view: View) -> list[Node]:
    """Draws a line over the felt, once the cards lie still."""
    return [el(".panel.coach", el("p", line), id="teacher")] if view.waiting else []


def onward(label: str, on: Tap) -> Scene:
    """Draws one button that leads on, in place of the chips and the moves."""
    return guided(None, guide_button(label, on, "G", id="next-hand", data_next=True))
