"""Shows a move's frames one after another."""

from collections import deque
from collections.abc import Callable

from pyscript import document

from blackjack.engine.steps import Event
from blackjack.engine.table import Phase
from blackjack.ui.table.frames import Frame, shows_enough
from blackjack.ui.tap_guard import TapGuard
from blackjack.web.interop import Timer
from blackjack.web.render.motion import land_pieces, move_pieces
from blackjack.web.render.rack_counter import RackCounter


class Animator:
    """The frames that have yet to be shown, and the timer that shows them."""

    def __init__(
        self, draw: Callable[[Frame], None], sound: Callable[[Frame], None], guard: TapGuard
    ) -> None:
        self._draw = draw
        self._sound = sound
        self._guard = guard
        self._frames: deque[Frame] = deque()
        self._pace = 0.0
        self._timer = Timer(self._advance)
        self._counter = RackCounter()

    @property
    def moving(self) -> bool:
        return bool(self._frames)

    def perform(self, frames: list[Frame], pace: float) -> None:
        """Starts showing frames. Their times are multiplied by `pace`, so 0 shows only the last.

        Frames that come during motion follow it.
        """
        if self.moving:
            self._frames += frames
            self._guard.note_cards(on_show=False)
            return
        self._counter.stop()
        if pace and pace != self._pace:
            document.querySelector("main").style.setProperty("--pace", pace)
        self._pace = pace
        # Without motion a move is heard as its first event. A result is heard as it is skipped.
        if not pace and frames[0].event not in (None, Event.SETTLE):
            self._sound(frames[0])
        if frames[-1].event:
            # Chips can be placed as fast as the player taps. Taps made while loading come together.
            self._show(frames[-1])
            return
        self._frames = deque(frames)
        if pace:
            self._guard.note_motion(moving=True)
            self._advance()
        else:
            self._skip_to_the_end()

    def finish(self) -> None:
        """Jumps to the last frame."""
        self._counter.stop()
        if self._frames:
            self._timer.cancel()
            land_pieces()
            self._pace = 0
            self._skip_to_the_end()

    def _skip_to_the_end(self) -> None:
        ends_a_hand = any(frame.ends_a_hand for frame in self._frames)
        result = next((frame for frame in self._frames if frame.event is Event.SETTLE), None)
        self._frames = deque([self._frames[-1]._replace(ends_a_hand=ends_a_hand)])
        self._advance()
        if result:
            self._sound(result)

    def _advance(self) -> None:
        frame = self._frames.popleft()
        self._show(frame)
        # The guard hears of a frame only now, since a slow device takes a while to draw it.
        self._guard.note_cards(on_show=not self._frames or shows_enough(frame, self._frames))
        if frame.ends_a_hand:
            self._guard.note_hand_ended()
        if self._frames:
            self._timer.set(frame.milliseconds * self._pace)
        else:
            self._guard.note_motion(moving=False)

    def _show(self, frame: Frame) -> None:
        if not self._pace:
            self._draw(frame._replace(swept=None))
            return
        if frame.view.phase is Phase.SETTLED:
            self._counter.start(self._pace)
        move_pieces(lambda: self._draw(frame), frame, self._pace)
        if frame.event:
            self._sound(frame)
