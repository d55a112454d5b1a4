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


class Host(Protocol):
    game: Game
    practice: bool
    """A `?cards=` table, whose game is thrown away."""
    can_vibrate: bool
    notices: NoticeBoard

    @property
    def offline(self) -> Installer: ...

    @property
    def text(self) -> Text: ...

    def redraw(self) -> None: ...

    def announce(self, line: str) -> None:
        """Has a screen reader say it."""
