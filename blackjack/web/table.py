"""The table in the page. A tap becomes a move here, and the move's frames are drawn."""

from pyscript import document, window

from blackjack.app.files import compact_json
from blackjack.engine.chips import CHIP, Circle
from blackjack.engine.moves import Action, Bet, Move
from blackjack.engine.referee import Refusal, RefusedError
from blackjack.engine.steps import Event
from blackjack.engine.view import view_of
from blackjack.ui.aids import Aids
from blackjack.ui.dock import message, moves_scene, refusal_line
from blackjack.ui.frames import PACES, SWEEP_MILLISECONDS, Frame, at_rest, frames_of, looking_ahead
from blackjack.ui.hands import hands_scene
from blackjack.ui.host import Host
from blackjack.ui.nodes import Node, holding, marked
from blackjack.ui.notices import notice_node
from blackjack.ui.replay import Replay
from blackjack.ui.snapshot import snapshot, still_scene
from blackjack.ui.speech import speech
from blackjack.web import dom
from blackjack.web.browser import Element, Timer, attribute, root
from blackjack.web.keyboard import keep_focus_in_reach
from blackjack.web.sound import Sound
from blackjack.web.stage import Stage


class TableInPage:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._untold: list[Frame] = []
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._sweep_ends = Timer(self._clear_swept_cards)
        self._replay: Replay | None = None
        self._refusal: Refusal | None = None
        self._aids = Aids(host)
        self._sound = Sound()
        self.stage = Stage(self._draw, self._sound_of)

    def tap(self, control: Element) -> None:
        game = self._host.game
        self._refusal = None
        if self._replay:
            self._step(self._replay, attribute(control, "data-action"))
        elif chip := attribute(control, "data-chip"):
            game.change_settings(chip=int(chip))
            self.redraw()
        elif circle := attribute(control, "data-circle"):
            self._play(Bet(Circle(circle), game.settings.chip * CHIP))
        elif move := attribute(control, "data-move"):
            self._play(Action(move))
        elif attribute(control, "data-action") == "again":
            self._play(Action.REBET, Action.DEAL)
        elif action := attribute(control, "data-action"):
            self._aids.act(action, attribute(control, "data-value") or "")
            self.redraw()

    def redraw(self) -> None:
        if not self.stage.moving:
            self._draw(self._replay.frame if self._replay else at_rest(self._host.game.table))

    def begin_replay(self, number: str) -> bool:
        """False if the history has no such round."""
        game = self._host.game
        known = number in map(str, game.slot.history.numbers(game.saved.lifetime.rounds))
        if known and (played := game.slot.history.get(int(number))):
            self._replay = Replay(int(number), played)
        return self._replay is not None

    def stop(self) -> None:
        """Ends any motion, advice or replay."""
        self.stage.drop()
        self._aids.stop()
        self._sweep_ends.cancel()
        self._replay = self._refusal = None
        self._untold = []

    def _step(self, replay: Replay, direction: str | None) -> None:
        if direction == "step-forward":
            self._perform(replay.forward())
        elif direction == "step-back":
            replay.back()
            self.redraw()

    def _play(self, *moves: Move) -> None:
        game, text = self._host.game, self._host.text
        before = game.table
        try:
            steps = game.play(*moves)
        except RefusedError as refused:
            self._refusal = refused.reason
            self.redraw()
            self._host.announce(refusal_line(refused.reason, view_of(before), text))
            return
        if Action.DEAL in moves:
            self._host.notices.take_down_passing()
        self._aids.note_move(before, moves[-1])
        self._perform(frames_of(before, steps))
        if not self._host.practice:
            self._host.device.ask_to_keep_storage()

    def _perform(self, frames: list[Frame]) -> None:
        self._untold = frames
        speed = "instant" if self._reduced_motion.matches else self._host.game.settings.speed
        self.stage.perform(frames, PACES[speed])

    def _sound_of(self, event: Event) -> None:
        host = self._host
        self._sound.play(event, host.game.settings, can_vibrate=host.device.can_vibrate)

    def _panel(self, frame: Frame) -> Node | None:
        self._host.notices.note_saving(self._host.game.is_saved)
        waiting_for_bets = frame.view.phase.between_rounds and frame.view.waiting
        notice = self._host.notices.first(between_rounds=waiting_for_bets)
        aid = self._aids.panel(frame.view)
        if notice and (aid is None or waiting_for_bets):
            return notice_node(notice, self._host.text)
        return aid

    def _clear_swept_cards(self) -> None:
        if not self.stage.moving:
            dom.draw(hands_scene(at_rest(self._host.game.table), self._host.text))

    def _draw(self, frame: Frame) -> None:
        host = self._host
        focused = document.activeElement
        if self._replay:
            dom.draw(self._replay.scene(frame, view_of(host.game.table), host.text))
        else:
            self._draw_game(frame)
        keep_focus_in_reach(focused)
        if frame.view.waiting and self._untold:
            host.announce(speech(self._untold, host.text))
            self._untold = []

    def _draw_game(self, frame: Frame) -> None:
        host, text = self._host, self._host.text
        still = still_scene(looking_ahead(frame, host.game.rules), host.game.settings.chip, text)
        advice = self._aids.scene(frame.view)
        panel = self._panel(frame)
        words = {
            "message": message(frame, text, self._refusal),
            "panel": holding(panel),
            "middle": marked(
                data_covered=bool(panel and frame.view.hands), data_bare=not frame.view.hands
            ),
            "badge": holding(text("practice_table") if host.practice else None),
        }
        dom.draw(still)
        dom.draw(moves_scene(frame.view, text) | advice | words)
        if not frame.view.waiting:
            return
        root.setAttribute("data-phase", frame.view.phase.value)
        if frame.swept:
            self._sweep_ends.set(SWEEP_MILLISECONDS)
            still |= hands_scene(frame._replace(swept=None), text)
        host.game.slot.keep_spare("snapshot", compact_json(snapshot(still, text)))
