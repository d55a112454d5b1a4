"""Binds the page's events, and hands each tap to the table or to the open screen."""

from pyscript import document, when, window

from blackjack.app.game import Game
from blackjack.app.storage import Storage
from blackjack.ui.nodes import el, holding
from blackjack.ui.notices import Notice, NoticeBoard
from blackjack.ui.text import Text
from blackjack.web import dom
from blackjack.web.browser import DomEvent, Element, attribute, in_background
from blackjack.web.keyboard import control_for
from blackjack.web.language import text_in, translate_page
from blackjack.web.offline import Offline
from blackjack.web.router import Router
from blackjack.web.sound import can_vibrate
from blackjack.web.table import TableInPage

_CONTROLS = "[data-move], [data-chip], [data-circle], [data-action]"


class Page:
    def __init__(self, game: Game, storage: Storage, *, practice: bool) -> None:
        self.game = game
        self.practice = practice
        self.can_vibrate = can_vibrate()
        self.notices = NoticeBoard()
        self.offline = Offline(self.notify, self.redraw)
        self._announcements = 0
        self._table = TableInPage(self, storage)
        self._router = Router(self)

    @property
    def text(self) -> Text:
        return text_in(self.game.settings.language)

    def open(self) -> None:
        when("click", "main")(self._clicked)
        when("keydown", document)(self._key_pressed)
        when("hashchange", window)(self._address_changed)
        self.redraw()
        for control in window.earlyTaps.splice(0):
            self._table.tap(control)
        self._router.follow_address()
        in_background(self.offline.register())

    def notify(self, notice: Notice) -> None:
        self.notices.post(notice)
        self.redraw()

    def redraw(self) -> None:
        translate_page(self.text)
        dom.draw({"badge": holding(self.text("practice_table") if self.practice else None)})
        self._table.redraw()
        self._router.redraw()

    def announce(self, line: str) -> None:
        # A new node each time, or the same words twice running would be read only once.
        self._announcements += 1
        dom.draw({"announcer": holding(el("p", line, id=f"said-{self._announcements}"))})

    def _clicked(self, event: DomEvent) -> None:
        if self._table.stage.moving:
            event.preventDefault()
        self._tap(event.target.closest(_CONTROLS) or None)

    def _key_pressed(self, event: DomEvent) -> None:
        if event.repeat:
            if event.key == "Enter":
                event.preventDefault()  # A held key must not play hand after hand.
        elif event.key == "Escape" and self._router.screen:
            self._router.back_to_table()
        elif control := control_for(event):
            event.preventDefault()
            self._tap(control)

    def _address_changed(self, _: DomEvent) -> None:
        self._table.stage.finish()
        self._router.follow_address()

    def _tap(self, control: Element | None) -> None:
        if self._table.stage.busy and not self._router.screen:
            self._table.stage.finish()
        elif control is None:
            return
        elif (action := attribute(control, "data-action")) == "back":
            self._router.back_to_table()
        elif action == "notice":
            self.notices.choose(attribute(control, "data-value") or "")
            self.redraw()
        elif screen := self._router.screen:
            screen.act(action or "", attribute(control, "data-value") or "")
            self.redraw()
        else:
            self._table.tap(control)
