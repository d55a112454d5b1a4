"""One tab's dealings with the saved game: opening it, losing it to another tab, taking it back."""

from functools import partial

from pyscript import when, window

from blackjack.app.game import Game
from blackjack.app.save import NewerSaveError
from blackjack.app.slot import GAME, SaveSlot
from blackjack.app.storage import MemoryStorage, Storage, StorageError
from blackjack.ui.host import download_unreadable
from blackjack.ui.notices import Choices, Notice
from blackjack.web.browser import DomEvent, in_background, root
from blackjack.web.curtain import lower_curtain, raise_curtain
from blackjack.web.language import text_in
from blackjack.web.page import Page
from blackjack.web.seat import take_seat
from blackjack.web.storage import PREFIX, LocalStorage


class Visit:
    def __init__(self) -> None:
        self._storage: Storage
        try:
            self._storage = LocalStorage()
        except StorageError:
            self._storage = MemoryStorage()
        self._page = Page(on_superseded=self._stand_up)
        self._blocked = isinstance(self._storage, MemoryStorage)
        self._claims = 0

    async def begin(self) -> None:
        when("storage", window)(self._another_tab_wrote)
        if self._blocked:
            self._page.notices.post(Notice("notice.blocked", urgent=True))
            self._open()
        else:
            await self._claim(by_force=False)

    async def _claim(self, *, by_force: bool) -> None:
        self._claims += 1
        lost = partial(self._seat_lost, self._claims)
        if await take_seat(lost, by_force=by_force):
            self._open()
        else:
            self._stand_up()

    def _open(self, *, past_newer: bool = False) -> None:
        slot = SaveSlot(self._storage)
        try:
            game = Game(slot, slot.load(past_newer=past_newer))
        except NewerSaveError:
            self._ask_for_update(slot)
            return
        if slot.recovery:
            game.keep(game.saved)
            choices = {"notice.download": partial(download_unreadable, self._page)}
            self._page.notices.post(Notice(f"notice.{slot.recovery}", choices, urgent=True))
        raise_curtain()
        self._page.open(game)

    def _ask_for_update(self, slot: SaveSlot) -> None:
        page = self._page
        self._close(
            "error",
            "curtain.newer",
            {
                "notice.update.now": page.offline.update,
                "notice.download": lambda: page.device.download(
                    "blackjack", "json", slot.stored_text()
                ),
                "curtain.set_aside": partial(self._open, past_newer=True),
            },
        )

    def _seat_lost(self, claim: int) -> None:
        if claim == self._claims:  # Taking over also takes the lock from our own earlier claim.
            self._stand_up()

    def _another_tab_wrote(self, event: DomEvent) -> None:
        # A write from just before we took over may be reported after it, so look for ourselves.
        if (
            event.key == PREFIX + GAME
            and self._page.is_open
            and self._page.game.slot.is_superseded()
        ):
            self._stand_up()

    def _stand_up(self) -> None:
        take_over = {"curtain.take_over": lambda: in_background(self._claim(by_force=True))}
        self._close("elsewhere", "curtain.elsewhere", take_over)

    def _close(self, phase: str, key: str, choices: Choices) -> None:
        self._page.close()
        text = text_in(root.lang)
        lower_curtain(phase, text(key), choices, text)
