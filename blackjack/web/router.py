"""The screens behind `#rules`, `#settings` and the rest. Each is imported when first opened."""

from importlib import import_module

from pyscript import document, window

from blackjack.ui.host import Host
from blackjack.ui.screens import REPLAY, SCREENS, Screen, framed
from blackjack.web import dom
from blackjack.web.table import TableInPage


class Router:
    def __init__(self, host: Host, table: TableInPage) -> None:
        self.screen: Screen | None = None
        self._host = host
        self._table = table
        self._name = ""
        self._trail: list[str] = []
        self._behind_replay: tuple[Screen, float] | None = None

    def follow_address(self) -> None:
        wanted = window.location.hash.removeprefix("#")
        left, screen, scroll = self._name, self.screen, window.scrollY
        resumed, self._behind_replay = self._behind_replay, None
        self.leave_screen()
        self._table.stop()
        if wanted.startswith(REPLAY) and self._table.begin_replay(wanted.removeprefix(REPLAY)):
            self._name = wanted
            self._behind_replay = (screen, scroll) if screen and left == "history" else None
        elif wanted in SCREENS:
            self._name = wanted
            if not (resumed and wanted == "history"):
                module = import_module(f"blackjack.ui.screens.{wanted}")
                resumed = (module.open_screen(self._host), 0)
            self.screen, scroll = resumed
            self.screen.reload()
        self._note_in_trail()
        self._host.redraw()
        if self.screen:
            document.querySelector("#screen h1").focus()
            window.scrollTo(0, scroll)
        elif self._name:
            dom.element("replay-forward").focus()
        elif left in SCREENS:
            document.querySelector(f'nav [href="#{left}"]').focus()

    def leave_screen(self) -> None:
        if self.screen:
            self.screen.errand.cancel()
        self.screen, self._name = None, ""

    def back(self) -> None:
        """From a screen to the table, or from a replay to the history.

        It unwinds the browser's history where it can, so that the browser's Back does not undo it.
        """
        if not self._name:
            return
        target = "" if self.screen else "history"
        if target in self._trail:
            steps = self._trail[::-1].index(target)
            del self._trail[len(self._trail) - steps : -1]
            window.history.go(-steps)
        else:
            self._trail.clear()
            window.location.replace(f"#{target}")

    def redraw(self) -> None:
        text = self._host.text
        dom.draw({"screen": framed(self._name, self.screen, text)})
        document.getElementById("table").hidden = bool(self.screen)
        title = f"{text(f'screen.{self._name}')} · " if self.screen else ""
        document.title = f"{title}Blackjack"

    def _note_in_trail(self) -> None:
        if self._trail[-2:-1] == [self._name]:
            self._trail.pop()
        elif self._trail[-1:] != [self._name]:
            self._trail.append(self._name)
