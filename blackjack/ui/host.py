"""What the table and the screens may ask of the page they are in."""

from asyncio import Task
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, Protocol

from blackjack.app.game import Game
from blackjack.ui.notices import NoticeBoard
from blackjack.ui.text import Text

if TYPE_CHECKING:
    from blackjack.app.analyst import Analyst


class SolverError(Exception):
    """The solver could not be reached."""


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

    def print_page(self) -> None: ...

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

    @property
    def analyst(self) -> "Analyst": ...

    def warm_up_solver(self) -> None: ...

    def in_background(self, work: Coroutine[Any, Any, None]) -> Task[None]: ...

    def redraw(self) -> None: ...

    def announce(self, line: str) -> None:
        """Has a screen reader say it."""

    def focus(self, element_id: str) -> None:
        """Takes effect with the next redraw."""


def download_unreadable(host: Host) -> None:
    host.device.download("blackjack-unreadable", "txt", "\n".join(host.game.slot.unreadable()))
