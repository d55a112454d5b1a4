"""The screens behind `#rules`, `#settings` and the rest. Each is imported when first opened."""

from importlib import import_module

from pyscript import document, window

from blackjack.ui.host import Host
from blackjack.ui.screens import SCREENS, Screen, framed
from blackjack.web import dom


class Router:
    def __init__(self, host: Host) -> None:
        self.screen: Screen | None = None
        self._host = host
        self._name = ""
        self._trail: list[str] = []

    def follow_address(self) -> None:
        name = window.location.hash.removeprefix("#")
        left, self._name = self._name, name if name in SCREENS else ""
        if self._trail[-2:-1] == [self._name]:
            self._trail.pop()
        else:
            self._trail.append(self._name)
        self.screen = None
        if self._name:
            self.screen = import_module(f"blackjack.ui.screens.{name}").open_screen(self._host)
        self.redraw()
        if self.screen:
            window.scrollTo(0, 0)
            document.querySelector("#screen h1").focus()
        elif left:
            document.querySelector(f'nav [href="#{left}"]').focus()

    def back_to_table(self) -> None:
        """Unwinds the browser's history, so that its own Back does not reopen the screen."""
        if "" in self._trail:
            steps = self._trail[::-1].index("")
            del self._trail[len(self._trail) - steps : -1]
            window.history.go(-steps)
        else:
            self._trail.clear()
            window.location.replace("#")

    def redraw(self) -> None:
        text = self._host.text
        dom.draw({"screen": framed(self._name, self.screen, text)})
        document.getElementById("table").hidden = bool(self.screen)
        document.title = (
            f"{text(f'screen.{self._name}')} · Blackjack" if self.screen else "Blackjack"
        )
