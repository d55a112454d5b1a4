"""The table in the page. A tap becomes a move here, and the move's frames are drawn."""

import json
from contextlib import suppress

from pyscript import document, window

from blackjack.app.storage import Storage, StorageError
from blackjack.engine.chips import CHIP, Circle
from blackjack.engine.moves import Action, Bet, Move
from blackjack.engine.referee import Refusal, RefusedError
from blackjack.ui.dock import message, moves_scene, refusal_line
from blackjack.ui.frames import PACES, SWEEP_MILLISECONDS, Frame, at_rest, frames_of
from blackjack.ui.hands import hands_scene
from blackjack.ui.host import Host
from blackjack.ui.nodes import Node, holding
from blackjack.ui.notices import notice_node
from blackjack.ui.snapshot import snapshot, still_scene
from blackjack.ui.speech import speech
from blackjack.web import dom
from blackjack.web.browser import Element, Timer, attribute, root
from blackjack.web.keyboard import keep_focus_in_reach
from blackjack.web.sound import Sound
from blackjack.web.stage import Stage


class TableInPage:
    def __init__(self, host: Host, storage: Storage) -> None:
        self._host = host
        self._storage = storage
        self._untold: list[Frame] = []
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._sweep_ends = Timer(self._clear_swept_cards)
        sound = Sound()
        self.stage = Stage(self._draw, lambda event: sound.play(event, host.game.settings))

    def tap(self, control: Element) -> None:
        game = self._host.game
        if chip := attribute(control, "data-chip"):
            game.change_settings(chip=int(chip))
            self.redraw()
        elif circle := attribute(control, "data-circle"):
            self._play(Bet(Circle(circle), game.settings.chip * CHIP))
        elif move := attribute(control, "data-move"):
            self._play(Action(move))
        elif attribute(control, "data-action") == "again":
            self._play(Action.REBET, Action.DEAL)

    def redraw(self) -> None:
        if not self.stage.moving:
            self._draw(at_rest(self._host.game.table))

    def _play(self, *moves: Move) -> None:
        game, text = self._host.game, self._host.text
        before = game.table
        try:
            steps = game.play(*moves)
        except RefusedError as refused:
            frame = at_rest(game.table)
            self._draw(frame, refused.reason)
            self._host.announce(refusal_line(refused.reason, frame.view, text))
            return
        if Action.DEAL in moves:
            self._host.notices.take_down_passing()
        frames = frames_of(before, steps)
        self._untold = frames
        self.stage.perform(
            frames, 0 if self._reduced_motion.matches else PACES[game.settings.speed]
        )

    def _panel(self, frame: Frame) -> Node | None:
        waiting_for_bets = frame.view.phase.between_rounds and bool(frame.view.refusals)
        notice = self._host.notices.first(between_rounds=waiting_for_bets)
        return notice_node(notice, self._host.text) if notice else None

    def _clear_swept_cards(self) -> None:
        if not self.stage.moving:
            dom.draw(hands_scene(at_rest(self._host.game.table), self._host.text))

    def _draw(self, frame: Frame, refusal: Refusal | None = None) -> None:
        text = self._host.text
        focused = document.activeElement
        still = still_scene(frame, self._host.game.settings.chip, text)
        dom.draw(still | moves_scene(frame.view, text) | {"message": message(frame, text, refusal)})
        dom.draw({"panel": holding(self._panel(frame))})
        keep_focus_in_reach(focused)
        if not frame.view.refusals:
            return
        root.setAttribute("data-phase", frame.view.phase.value)
        if self._untold:
            self._host.announce(speech(self._untold, text))
            self._untold = []
        if frame.swept:
            self._sweep_ends.set(SWEEP_MILLISECONDS)
            still |= hands_scene(frame._replace(swept=None), text)
        with suppress(StorageError):
            self._storage.set("snapshot", json.dumps(snapshot(still, text)))
