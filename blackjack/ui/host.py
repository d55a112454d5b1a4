"""What the table and the screens may ask of the page they are in."""

from collections.abc import Callable
from typing import Protocol

from blackjack.app.game import Game
from blackjack.ui.text import Text

Choices = dict[str, Callable[[], object]]
"""What each button does, by the catalogue key of its label."""


class Host(Protocol):
    game: Game
    practice: bool
    """A `?cards=` table, whose game is thrown away."""
    can_vibrate: bool

    @property
    def text(self) -> Text: ...

    def redraw(self) -> None: ...

    def announce(self, line: str) -> None:
        """Has a screen reader say it."""
