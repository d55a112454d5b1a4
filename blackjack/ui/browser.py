"""What `ui` may ask of the browser. `web` provides each, and a part is handed those it needs."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from blackjack.ui.text import Text

Shared = Literal["shared", "cancelled", "copied", "failed"]
DateStyle = Literal["long", "short", "weekday"]
Offered = Literal["downloaded", "shared", "cancelled", "tap_again", "failed"]


class SolverError(Exception):
    """The solver could not be reached."""


class WayBack(NamedTuple):
    """The place that a screen's arrow leads to. Left as it is, that is the table."""

    address: str = ""
    title: str = "back"


class Pending(Protocol):
    def cancel(self) -> object: ...


class Display(Protocol):
    """The page: its language, its time, its focus and its address."""

    @property
    def text(self) -> Text: ...

    def redraw(self) -> None:
        """Draws the page again after work in the background. A tap is always followed by this."""

    def now(self) -> float:
        """Gives a time in milliseconds that stands still while the page is hidden or suspended."""

    def after(self, milliseconds: float, action: Callable[[], None]) -> Pending:
        """Does it that much later by `now`, and then redraws."""

    def keep_awake(self, awake: bool) -> None:
        """Keeps the device's screen on though nobody touches it, or lets it sleep again."""

    def announce(self, line: str) -> None:
        """Makes a screen reader say a line."""

    def focus(self, element_id: str) -> None:
        """Moves the focus to an element, with the next redraw."""

    def typed(self, element_id: str) -> str:
        """Reads what a text field holds."""

    def back(self) -> None:
        """Goes to the place that `way_back` names."""

    @property
    def way_back(self) -> WayBack: ...

    def go(self, address: str) -> None:
        """Opens an address, as a link would."""

    def back_to(self, address: str) -> None:
        """Goes there without lengthening the browser's history."""

    def rename_place(self, address: str) -> None:
        """Gives what is on show another address, which a reload will open."""

    def to_table(self) -> None: ...

    def to_own_table(self) -> None:
        """Goes to the player's own table, leaving a practice table if this is one."""


class Installer(Protocol):
    """Offline play and installation."""

    @property
    def ready(self) -> bool:
        """Tells whether the game can be played offline."""

    @property
    def possible(self) -> bool: ...

    @property
    def installation(self) -> str: ...

    @property
    def has_own_storage(self) -> bool:
        """Whether this is an installed app that does not share the browser's saved game."""

    def install(self) -> None: ...


class Device(Protocol):
    """Files, the clipboard, the calendar and the printer."""

    @property
    def can_vibrate(self) -> bool: ...

    def download(self, stem: str, extension: str, text: str) -> None:
        """Saves text as a file, or in the installed iOS app opens the share sheet for it."""

    async def save_picture(
        self, stem: str, svg_ids: Sequence[str], width: int, height: int
    ) -> Offered:
        """Offers elements of the page, each of this size, side by side as one PNG."""

    def link_to(self, rest: str) -> str:
        """Gives this page's full address, followed by a query or a fragment."""

    def copy(self, text: str) -> Awaitable[bool]:
        """Puts text on the clipboard. False if the browser refuses."""

    def paste(self) -> Awaitable[str | None]:
        """Reads the clipboard's text. None if the browser refuses."""

    def share(self, text: str, link: str) -> Awaitable[Shared]:
        """Shares a message through the system's sheet, or else copies it."""

    def today(self) -> str:
        """Gives the date as `2026-12-25`, in the device's time zone."""

    def minutes_to_midnight(self) -> int: ...

    def spell_date(self, day: str, language: str, style: DateStyle = "long") -> str: ...

    def print_page(self) -> None: ...

    def ask_to_keep_storage(self) -> None:
        """Asks the browser not to erase the site's storage of its own accord."""


class ChosenFile(Protocol):
    size: int

    async def read(self) -> bytes: ...
