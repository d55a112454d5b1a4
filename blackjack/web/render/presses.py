"""Every click, key and hand signal passes the guard here, before any control hears of it."""

from collections.abc import Callable

from pyscript import document, window

from blackjack.ui.nodes import Tap
from blackjack.ui.table.signals import Signal, Stroke
from blackjack.ui.tap_guard import Point, Press, Purpose, TapGuard
from blackjack.web.interop import DomEvent, Element, Timer, bind
from blackjack.web.render.animator import Animator
from blackjack.web.render.keyboard import control_for, is_a_shortcut, shortcut_of

_MARK_MILLISECONDS = 400
# The circles take no bet while a hand is played, so they count as felt.
_NOT_FELT = ".panel, button:not(.circle)"


class Presses:
    """The page's clicks and keys, each of which is obeyed or else marked as ignored."""

    def __init__(
        self,
        guard: TapGuard,
        animator: Animator,
        tap_of: Callable[[Element], Tap | None],
        obey: Callable[[Tap], None],
        escape: Tap,
    ) -> None:
        self._guard = guard
        self._animator = animator
        self._tap_of = tap_of
        self._obey = obey
        self._escape = escape
        self._marked: Element | None = None
        self._mark_ends = Timer(self._unmark)
        self._stroke: Stroke | None = None
        self._felt: Element = document.getElementById("felt")
        self._is_stroking = False
        self._follows_the_pointer = False
        bind("pointerdown", self._felt, self._felt_touched)
        bind("click", document.querySelector("main"), self._clicked)
        bind("keydown", document, self._key_pressed)

    def _clicked(self, event: DomEvent) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and event.detail and self._felt.contains(event.target):
            if stroke.signal is Signal.TAP:
                self._signal(Signal.TAP, stroke)
            return  # A wave was obeyed as it was made.
        control = event.target.closest("button, input, a, summary") or None
        if control is None and not self._animator.moving:
            return
        place = _place_of(event, control)
        press = self._press_on(control, place, event.timeStamp)
        if not self._counts(press, lambda: control if _is_on_show(control) else None):
            event.preventDefault()
        elif control is not None and control.matches("summary"):
            event.preventDefault()  # The router has opened its fold, or closed it.
        elif control is not None and control.matches('[href="#"]'):
            event.preventDefault()  # Followed as a link, it would lengthen the history.
            self._obey(self._escape)

    def _felt_touched(self, event: DomEvent) -> None:
        """Starts to follow a stroke, if the felt takes signals. A second finger calls it off."""
        self._stroke = None
        if not self._felt.hasAttribute("data-signals") or event.target.closest(_NOT_FELT):
            return
        if event.isPrimary and event.button == 0:
            self._stroke = Stroke(Point(event.clientX, event.clientY), event.timeStamp)
            self._is_stroking = True
            # Bound only now, so that at the ordinary table a moving mouse costs Python nothing.
            if not self._follows_the_pointer:
                self._follows_the_pointer = True
                bind("pointermove", document, self._pointer_moved)

    def _pointer_moved(self, event: DomEvent) -> None:
        """Follows a stroke until it is lifted, leaves the felt or has become a wave."""
        stroke = self._stroke
        if stroke is None or not self._is_stroking:
            return
        if not event.buttons or not self._felt.contains(event.target):
            self._is_stroking = False
            return
        stroke.move_to(Point(event.clientX, event.clientY))
        self._is_stroking = stroke.signal is not Signal.WAVE
        # On a magnified page a wave was meant to look around.
        if not self._is_stroking and window.visualViewport.scale <= 1:
            self._signal(Signal.WAVE, stroke)

    def _signal(self, signal: Signal, stroke: Stroke) -> None:
        """Takes a signal as a press on its move's button."""
        button = document.getElementById(signal.value)
        press = Press(stroke.start, stroke.time, button, Purpose.MOVE)
        if signal is Signal.TAP and self._guard.may_be_hurrying(press):
            self._counts(Press(stroke.start, stroke.time), lambda: None)
        else:
            self._counts(press, lambda: button if _is_on_show(button) else None)

    def _key_pressed(self, event: DomEvent) -> None:
        if not hasattr(event, "key"):
            return  # Chrome's autofill sends a bare event of this name.
        if event.repeat:
            if event.key == "Enter":
                event.preventDefault()  # A held key must not play hand after hand.
        elif event.key == "Escape":
            press = Press("Escape", event.timeStamp)
            if not self._guard.is_second_half(press) and self._guard.admits(press):
                self._animator.finish()
                self._obey(self._escape)
        elif key := shortcut_of(event):
            control = control_for(key)
            if control or (self._animator.moving and is_a_shortcut(key)):
                event.preventDefault()
                press = self._press_on(control, key, event.timeStamp)
                self._counts(press, lambda: control_for(key))

    def _press_on(self, control: Element | None, place: Point | str, time: float) -> Press:
        if control is None:
            return Press(place, time)
        repeats = control.matches('[data-repeats], [type="radio"]')
        return Press(place, time, control, _purpose_of(control), repeats)

    def _counts(self, press: Press, find_control: Callable[[], Element | None]) -> bool:
        """Obeys the press if it counts. Its control is found again once the cards lie still."""
        control: Element | None = press.control
        if self._guard.is_second_half(press):
            self._mark_ignored(control)
            return False
        cards_seen = self._guard.had_cards_on_show(press)
        if self._animator.moving:
            self._animator.finish()
            control = find_control()
            press = self._press_on(control, press.place, press.time)
        if not self._guard.admits(press, cards_seen=cards_seen) or control is None:
            self._mark_ignored(control)
            return False
        if tap := self._tap_of(control):
            self._obey(tap)
        return True

    def _mark_ignored(self, control: Element | None) -> None:
        self._unmark()
        if control is not None:
            self._marked = control
            control.setAttribute("data-ignored", "")
            self._mark_ends.set(_MARK_MILLISECONDS)

    def _unmark(self) -> None:
        if self._marked is not None:
            self._marked.removeAttribute("data-ignored")
        self._marked = None


def _place_of(click: DomEvent, control: Element | None) -> Point | str:
    """Says where a press came from: a point on the screen, or the Enter key."""
    if click.detail or control is None:
        return Point(click.clientX, click.clientY)
    if control.matches(':focus:not([type="radio"])'):
        return "Enter"
    # A screen reader's or a script's click comes from no point.
    box = control.getBoundingClientRect()
    return Point(box.x + box.width / 2, box.y + box.height / 2)


def _purpose_of(control: Element) -> Purpose:
    if control.matches(".controls button:not([data-chip], [data-any-time])"):
        return Purpose.MOVE
    return Purpose.BET if control.matches(".circles button") else Purpose.OTHER


def _is_on_show(control: Element | None) -> bool:
    return control is not None and control.getClientRects().length > 0
