"""The screens that hide the table. Each module has an `open_screen(host)`."""

from blackjack.ui.errand import Errand
from blackjack.ui.host import ChosenFile, Host
from blackjack.ui.nodes import Child, Node, button, el, holding, icon
from blackjack.ui.text import Text

SCREENS = ("rules", "settings", "history", "chart", "practice")
REPLAY = "replay-"
"""`#replay-12` steps through round 12 on the table."""


class Screen:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.errand = Errand(host)

    @property
    def text(self) -> Text:
        return self.host.text

    def content(self) -> Child:
        raise NotImplementedError

    async def load(self) -> None:
        """Gets what `content` needs from the solver. Leaving the screen stops it."""

    def reload(self) -> None:
        self.errand.start(self.load())

    def waiting(self, key: str) -> Node:
        """Stands in for what `load` has not brought yet."""
        text = self.text
        if self.errand.failed:
            return el(
                ".working", el("p", text("solver.failed")), button(text("solver.retry"), "retry")
            )
        bar = el("progress", max=1, value=self.errand.progress or 0, aria_label=text(key))
        return el(".working", el("p.note", text(key)), bar)

    def act(self, action: str, value: str) -> None:
        """A tap on a control with this `data-action` and `data-value`. A redraw follows."""

    async def receive(self, file: ChosenFile) -> None:
        """The player picked a file in one of the screen's inputs. A redraw follows."""


def framed(name: str, screen: Screen | None, text: Text) -> Node:
    if screen is None:
        return holding(hidden=True)
    return holding(
        el(
            ".screen-bar",
            button([icon("back"), text("screen.back")], "back", look="plain"),
            el("h1", text(f"screen.{name}"), tabindex=-1),
        ),
        el(".sheet", screen.content(), id=f"{name}-sheet"),
        hidden=False,
    )
