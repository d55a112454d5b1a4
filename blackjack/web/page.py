"""Binds the page's events, and hands each tap to the table or to the open screen."""

from asyncio import Task
from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pyscript import document, when, window

from blackjack.app.game import Game
from blackjack.app.slot import SupersededError
from blackjack.ui.nodes import el, holding
from blackjack.ui.notices import Notice, NoticeBoard
from blackjack.ui.text import Text
from blackjack.web import dom
from blackjack.web.browser import DomEvent, Element, attribute, in_background, root, static_folder
from blackjack.web.device import BrowserDevice, BrowserFile
from blackjack.web.keyboard import control_for
from blackjack.web.language import text_in, translate_page
from blackjack.web.offline import Offline
from blackjack.web.router import Router
from blackjack.web.solver import SolverLine
from blackjack.web.table import TableInPage

if TYPE_CHECKING:
    from blackjack.app.analyst import Analyst

_CONTROLS = "[data-move], [data-chip], [data-circle], [data-action]"


class Page:
    """The `Host` of the table and the screens. It does nothing until it is opened with a game."""

    game: Game

    def __init__(
        self,
        *,
        practice: bool = False,
        on_superseded: Callable[[], None] = lambda: None,
    ) -> None:
        self.practice = practice
        self.is_open = False
        self.device = BrowserDevice()
        self.notices = NoticeBoard()
        self.offline = Offline(self._notify, self.redraw)
        self._on_superseded = on_superseded
        self._solver = SolverLine()
        self._announcements = 0
        self._focus_next = ""
        self._table = TableInPage(self)
        self._router = Router(self, self._table)
        when("click", "main")(self._clicked)
        when("change", "#screen")(self._file_chosen)
        when("keydown", document)(self._key_pressed)
        when("hashchange", window)(self._address_changed)

    @property
    def text(self) -> Text:
        return text_in(self.game.settings.language)

    @cached_property
    def analyst(self) -> "Analyst":
        from blackjack.app.analyst import Analyst

        return Analyst(self._solver.ask, self.game.slot, static_folder())

    def warm_up_solver(self) -> None:
        self._solver.warm_up()

    def in_background(self, work: Coroutine[Any, Any, None]) -> Task[None]:
        async def unless_superseded() -> None:
            try:
                await work
            except SupersededError:
                self._on_superseded()

        task = in_background(unless_superseded())
        task.add_done_callback(lambda _: work.close())  # It may be dropped before it starts.
        return task

    def open(self, game: Game) -> None:
        self.game = game
        self.is_open = True
        root.removeAttribute("data-trouble")  # A download that seemed to have stalled came through.
        root.setAttribute("data-phase", game.table.phase.value)
        self._router.follow_address()
        for control in window.earlyTaps.splice(0):
            self._tap(control)
        self.offline.register()

    def close(self) -> None:
        self._table.stop()
        self._router.leave_screen()
        self.is_open = False
        window.earlyTaps.splice(0)

    def redraw(self) -> None:
        if not self.is_open:
            return
        translate_page(self.text)
        self._table.redraw()
        self._router.redraw()
        wanted, self._focus_next = self._focus_next, ""
        if wanted and (element := document.getElementById(wanted)):  # Its screen may be gone.
            element.focus()

    def focus(self, element_id: str) -> None:
        self._focus_next = element_id

    def announce(self, line: str) -> None:
        # A new node each time, or the same words twice running would be read only once.
        self._announcements += 1
        dom.draw({"announcer": holding(el("p", line, id=f"said-{self._announcements}"))})

    def _notify(self, notice: Notice) -> None:
        self.notices.post(notice)
        self.redraw()

    def _clicked(self, event: DomEvent) -> None:
        if self._table.stage.moving:
            event.preventDefault()
        self._tap(event.target.closest(_CONTROLS) or None)

    def _key_pressed(self, event: DomEvent) -> None:
        if event.repeat:
            if event.key == "Enter":
                event.preventDefault()  # A held key must not play hand after hand.
        elif event.key == "Escape" and self.is_open:
            self._router.back()
        elif control := control_for(event):
            event.preventDefault()
            self._tap(control)

    def _address_changed(self, _: DomEvent) -> None:
        if self.is_open:
            self._router.follow_address()

    def _file_chosen(self, event: DomEvent) -> None:
        async def hand_over(file: BrowserFile) -> None:
            if screen := self._router.screen:
                await screen.receive(file)
                self.redraw()

        picker = event.target
        if picker.matches('[type="file"]') and picker.files.length:
            in_background(hand_over(BrowserFile(picker.files.item(0))))
            picker.value = ""  # So that the same file can be chosen again.

    def _tap(self, control: Element | None) -> None:
        if self._table.stage.busy and not self._router.screen:
            self._table.stage.finish()
        elif control is not None and self.is_open:
            try:
                self._obey(control)
            except SupersededError:
                self._on_superseded()

    def _obey(self, control: Element) -> None:
        action = attribute(control, "data-action") or ""
        value = attribute(control, "data-value") or ""
        if action == "back":
            self._router.back()
        elif action == "notice":
            self.notices.choose(value)
            self.redraw()
        elif screen := self._router.screen:
            if action == "retry":
                screen.reload()
            else:
                screen.act(action, value)
            self.redraw()
        else:
            self._table.tap(control)
