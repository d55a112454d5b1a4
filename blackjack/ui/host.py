"""What the table and the screens may ask of the page they are in."""

from typing import Protocol

from blackjack.app.game import Game
from blackjack.ui.notices import NoticeBoard
from blackjack.ui.text import Text


class Installer(Protocol):
    ready: bool
    """For offline play."""

    @property
    def possible(self) -> bool: ...

    @property
    def installation(self) -> str: ...

    def install(self) -> None: ...


class Device(Protocol):
    @property
    def can_vibrate(self) -> bool: ...

    def download(self, stem: str, extension: str, text: str) -> None: ...

    def copy_link(self, query: str) -> str:
        """Copies, and returns, this page's address with `query`."""

    def ask_to_keep_storage(self) -> None: ...


class ChosenFile(Protocol):
    size: int

    async def read(self) -> bytes: ...


class Host(Protocol):
    game: Game
    practice: bool
    """A `?cards=` table, whose game is thrown away."""
    notices: NoticeBoard

    @property
    def device(self) -> Device: ...

    @property
    def offline(self) -> Installer: ...

    @property
    def text(self) -> Text: ...

    def redraw(self) -> None: ...

    def announce(self, line: str) -> None:
        """Has a screen reader say it."""

    def focus(self, element_id: str) -> None:
        """Takes effect with the next redraw."""


def download_unreadable(host: Host) -> None:
    host.device.download("blackjack-unreadable", "txt", "\n".join(host.game.slot.unreadable()))
