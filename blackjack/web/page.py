"""Events in, nodes out: hands each tap and address to the router, and draws what comes of it."""

from collections.abc import Callable, Sequence
from typing import Any

from pyscript import document, window

from blackjack.features import ROUTES
from blackjack.game.game import Game
from blackjack.ui.audio.scores import Cue
from blackjack.ui.browser import Pending, WayBack
from blackjack.ui.context import Browser
from blackjack.ui.nodes import Tap, el, holding, marked, tap
from blackjack.ui.notices import Notice, NoticeBoard
from blackjack.ui.place import Place
from blackjack.ui.router import Router
from blackjack.ui.table.frames import SPEED_FACTORS, SWEEP_MILLISECONDS, Frame
from blackjack.ui.table.sounds import Soundtrack, picks_a_chip
from blackjack.ui.tap_guard import TapGuard
from blackjack.ui.text import Text
from blackjack.ui.time_in_sight import TimeInSight
from blackjack.web.interop import (
    DomEvent,
    Element,
    Timer,
    bind,
    in_background,
    listen,
    real_time,
    root,
    soon,
)
from blackjack.web.platform.device import BrowserDevice, BrowserFile
from blackjack.web.platform.language import CATALOGUES, text_in
from blackjack.web.platform.navigation import Navigation, go_to_own_game
from blackjack.web.platform.offline import Offline
from blackjack.web.platform.scrolling import Scrolling
from blackjack.web.platform.storage import tab_storage
from blackjack.web.platform.wake_lock import WakeLock
from blackjack.web.platform.worker import SolverWorker
from blackjack.web.render import dom
from blackjack.web.render.animator import Animator
from blackjack.web.render.keyboard import focus_lead, keep_focus_in_reach
from blackjack.web.render.presses import Presses
from blackjack.web.render.sound import Sound, vibrate_for

_AFTER_PAINT_MILLISECONDS = 40
_DATE_CHECK_MILLISECONDS = 60_000

_main: Element = document.querySelector("main")


class Page:
    """The router's `Display`. It does nothing until it is opened with a game."""

    router: Router

    def __init__(self, *, practice: bool = False) -> None:
        self.is_open = False
        self._is_drawing_due = False
        self.device = BrowserDevice()
        self.notices = NoticeBoard()
        self.offline = Offline(self._notify, self._redraw_screen)
        self._practice = practice
        self._time = TimeInSight(Timer, real_time, self.redraw)
        self._time.note_sight(in_sight=not document.hidden)
        self._wake_lock = WakeLock()
        worker = SolverWorker(self._time)
        self._browser = Browser(self, self.device, self.offline, worker, CATALOGUES, tab_storage())
        self._navigation = Navigation(self._follow_address)
        self._sound = Sound()
        self._soundtrack = Soundtrack()
        self._guard = TapGuard(Timer, real_time, _set_busy)
        self._animator = Animator(self._draw_frame, self._sound_of, self._guard)
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._sweep_ends = Timer(self.redraw)
        self._painted = Timer(self._after_paint)
        self._announcements = 0
        self._focus_next = ""
        self._scrolling = Scrolling()
        self._clock = Timer(self._look_at_the_date)
        self._place: Place[Any] | None = None
        Presses(self._guard, self._animator, self._tap_of, self._obey, tap(self.to_table))
        bind("change", document.getElementById("screen"), self._file_chosen)
        listen("visibilitychange", document, self._sight_changed)

    @property
    def text(self) -> Text:
        return text_in(self.router.game.settings.language)

    def open(self, game: Game) -> None:
        self.router = Router(game, self.notices, self._browser, ROUTES, self._practice)
        self.is_open = True
        _set_busy(False)
        root.removeAttribute("data-trouble")  # A download that seemed to have stalled came through.
        early = window.earlyTaps.splice(0)
        self._follow_address(early)
        for control in early:
            control.removeAttribute("data-queued")
        self._clock.set(_DATE_CHECK_MILLISECONDS)
        self.offline.register()

    def close(self) -> None:
        self._animator.finish()
        if self.is_open:
            self.router.place.leave()
        self.is_open = False
        self.notices.take_down_passing()  # Their buttons would act on the game that is closed.
        window.earlyTaps.splice(0)

    def redraw(self) -> None:
        """Draws once, after the work that is ready to run, however often that asks for it."""
        if not self._is_drawing_due:
            self._is_drawing_due = True
            soon(self._draw_if_due)

    def _redraw_screen(self) -> None:
        """Redraws the open screen, if there is one, and leaves the table alone."""
        if self.is_open and self.router.screen:
            self.redraw()

    def _draw_if_due(self) -> None:
        if self._is_drawing_due:
            self._draw()

    def _draw(self) -> None:
        """Draws what is in sight."""
        self._is_drawing_due = False
        if not self.is_open:
            return
        if self.router.place is not self._place:
            self._show()  # Work in the background has led to another place.
        elif screen := self.router.framed_screen():
            focused = document.activeElement
            with self._scrolling.held():
                dom.draw({"screen": screen})
            keep_focus_in_reach(focused)
        elif frames := self.router.table.take_frames():
            self._perform(frames)
        elif not self._animator.moving:
            self._draw_frame(None)
        wanted, self._focus_next = self._focus_next, ""
        if wanted and (element := document.getElementById(wanted)):  # Its screen may be gone.
            element.focus()

    def now(self) -> float:
        return self._time.now()

    def after(self, milliseconds: float, action: Callable[[], None]) -> Pending:
        def act_and_redraw() -> None:
            action()
            self._draw()

        return self._time.after(milliseconds, act_and_redraw)

    def keep_awake(self, awake: bool) -> None:
        self._wake_lock.want(awake)

    def focus(self, element_id: str) -> None:
        self._focus_next = element_id

    def typed(self, element_id: str) -> str:
        return str(document.getElementById(element_id).value)

    def announce(self, line: str) -> None:
        # A new node each time, or the same words twice running would be read only once.
        self._announcements += 1
        dom.draw({"announcer": holding(el("p", line, id=f"said-{self._announcements}"))})

    @property
    def way_back(self) -> WayBack:
        return self.router.way_back(self._navigation.trail)

    def back(self) -> None:
        self.back_to(self.way_back.address)

    def back_to(self, address: str) -> None:
        self._navigation.back_to(address)

    def go(self, address: str) -> None:
        self._navigation.go(address)

    def rename_place(self, address: str) -> None:
        self._navigation.rename(address)
        self.router.note_renaming(address)

    def to_table(self) -> None:
        if self.is_open and self.router.route:
            self.back_to("")

    def to_own_table(self) -> None:
        if self._practice:
            go_to_own_game()
        else:
            self.to_table()

    def _notify(self, notice: Notice) -> None:
        self.notices.post(notice)
        self.redraw()

    def _file_chosen(self, event: DomEvent) -> None:
        async def hand_over(file: BrowserFile) -> None:
            if screen := self.router.screen:
                await screen.receive(file)
                self.redraw()

        picker = event.target
        if picker.matches('[type="file"]') and picker.files.length:
            in_background(hand_over(BrowserFile(picker.files.item(0))))
            picker.value = ""  # So that the same file can be chosen again.

    def _follow_address(self, early: Sequence[Element] = ()) -> None:
        """Opens the place in the address bar, after playing any taps made while Python started."""
        if not self.is_open:
            return
        router = self.router
        left = router.route
        self._scrolling.leave()
        self._animator.finish()
        address = self._navigation.address
        if early:
            router.catch_up([control.id for control in early], window.painted.stamp)
        # Catching up has opened the table, and opening it again would undo what the taps showed.
        if address or not early:
            router.go(address, self._navigation.visit)
        if router.screen:
            self.redraw()  # It may find all that it loads at hand, and then it is drawn only once.
            return
        self._show()
        if left and not router.route:
            document.querySelector(f'nav [href="#{ROUTES.menu_entry(left).name}"]').focus()

    def _sight_changed(self, _: DomEvent) -> None:
        self._time.note_sight(in_sight=not document.hidden)
        self._look_at_the_date()

    def _look_at_the_date(self) -> None:
        self._clock.set(_DATE_CHECK_MILLISECONDS)
        if self.is_open and self.router.follow_the_date():
            self._show()

    def _tap_of(self, control: Element) -> Tap | None:
        return (self.is_open and self.router.table.tap_for(control.id)) or dom.tap_of(control)

    def _obey(self, tap: Tap) -> None:
        """Carries out a tap, and draws what comes of it."""
        self._scrolling.let_go()
        if self.is_open:
            self.router.obey(tap)
            if picks_a_chip(tap, self.router.table):
                self._play([Cue.PICK])
        else:
            tap()
        if self.is_open:
            self._show()

    def _show(self) -> None:
        """Draws what a tap or a change of address has led to."""
        router = self.router
        text = self.text
        window.translatePage(text.language)
        if arrived := router.place is not self._place:
            self._place = router.place
            covered = router.screen is not None
            dom.draw({"screen": holding(hidden=not covered), "table": marked(hidden=covered)})
        if not router.game.is_saved:
            window.giveUpSnapshot()  # Its room may be what the save lacks.
        if (frames := router.table.take_frames()) and not router.screen:
            self._perform(frames)
            return
        titles = [text(f"screen.{router.route.title}")] if router.route else []
        document.title = " · ".join([*titles, "Blackjack"])
        if router.screen:
            self._draw_frame(None)  # Scripts may read the bankroll behind a screen.
        self._draw()
        if arrived and router.route:
            self._scrolling.arrive(self._navigation.visit)
            focus_lead(arriving=True)

    def _perform(self, frames: list[Frame]) -> None:
        speed = "instant" if self._reduced_motion.matches else self.router.game.settings.speed
        self._soundtrack = Soundtrack(frames)
        self._animator.perform(frames, SPEED_FACTORS[speed])

    def _draw_frame(self, frame: Frame | None) -> None:
        """Draws the table at one frame of its motion, or at rest if there is none."""
        router = self.router
        focused = document.activeElement
        dom.draw(router.table.scene(frame))
        keep_focus_in_reach(focused)
        self._guard.note_others_turn(is_others=router.table.is_busy)
        if frame is None or frame.view.waiting:
            root.setAttribute("data-phase", router.table.phase.value)
            router.table.came_to_rest()
            self._play(self._soundtrack.at_rest())
            self._painted.set(_AFTER_PAINT_MILLISECONDS)
            if frame and frame.swept:
                self._sweep_ends.set(SWEEP_MILLISECONDS)

    def _after_paint(self) -> None:
        if self.is_open:
            self.router.after_paint()
            self.router.keep_first_paint()

    def _sound_of(self, frame: Frame) -> None:
        if self.router.game.settings.vibration and self.device.can_vibrate:
            vibrate_for(frame.event)
        self._play(self._soundtrack.at(frame))

    def _play(self, cues: Sequence[Cue]) -> None:
        if self.router.game.settings.sound:
            self._sound.play(cues)


def _set_busy(busy: bool) -> None:
    _main.setAttribute("aria-busy", "true" if busy else "false")
