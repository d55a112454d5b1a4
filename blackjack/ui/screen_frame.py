"""What stands around every screen: its title, the way back, its folds and the explained term."""

from typing import NamedTuple

from blackjack.ui.addresses import clean_address
from blackjack.ui.context import Context
from blackjack.ui.nodes import Child, Node, button, el, holding, icon, tap
from blackjack.ui.states import States
from blackjack.ui.terms import with_terms

# These have many nodes, and neither a fold nor a link among them.
_PASSED_OVER = {"svg", "table"}


class Opened(NamedTuple):
    """What the player has opened on a screen."""

    folds: tuple[str, ...] = ()
    term: str | None = None


class ScreenFrame:
    """Draws a screen's content as a whole page, for one visit."""

    def __init__(self, context: Context, states: States, title: str) -> None:
        self._context = context
        self._opened = states.of_this_visit(Opened())
        self._title = title

    def around(self, content: Child, notices: Child) -> Node:
        sheet = self._with_folds_and_live_links(el(".sheet", content, id=f"{self._title}-sheet"))
        return holding(
            self._bar(),
            el(".screen-notices", notices, role="status"),
            with_terms(sheet, self._context.display.text, self._toggle_term),
            el("div", self._definition(), role="status", id="definition"),
        )

    def _bar(self) -> Node:
        display = self._context.display
        text, way_back = display.text, display.way_back
        label = [icon("back"), el("span", text(f"screen.{way_back.title}"))]
        to_table = button(text("screen.back"), tap(display.to_table), "plain")
        return el(
            ".screen-bar",
            button(label, tap(display.back), "plain.short" if way_back.address else "plain"),
            el("h1", text(f"screen.{self._title}"), tabindex=-1),
            to_table if way_back.address else None,
        )

    def _with_folds_and_live_links(self, node: Node) -> Node:
        """Opens the folds that the player has, and leaves out links to a feature that is absent."""
        if node.tag in _PASSED_OVER or not node.children:
            return node
        children = [
            child if isinstance(child, str) else self._with_folds_and_live_links(child)
            for child in node.children
            if isinstance(child, str) or child.tag != "a" or not self._leads_nowhere(child)
        ]
        attributes = node.attributes
        if name := attributes.get("data-fold"):
            children[0] = el("summary", _children_of(children[0]), on=tap(self._toggle_fold, name))
            attributes = attributes | {"open": "" if name in self._opened.value.folds else None}
        return Node(node.tag, attributes, tuple(children), node.tap)

    def _leads_nowhere(self, link: Node) -> bool:
        site, _, address = (link.attributes.get("href") or "").partition("#")
        if site not in ("", "?") or not address:
            return False
        return self._context.routes.match(clean_address(address)) is None

    def _toggle_fold(self, name: str) -> None:
        opened = self._opened.value
        self._opened.value = opened._replace(folds=tuple(sorted({*opened.folds} ^ {name})))

    def _toggle_term(self, term: str | None) -> None:
        opened = self._opened.value
        self._opened.value = opened._replace(term=None if term == opened.term else term)

    def _definition(self) -> Node | None:
        if not (term := self._opened.value.term):
            return None
        text, key = self._context.display.text, f"term.{term}"
        dismiss = tap(self._toggle_term, None)
        close = button(icon("clear"), dismiss, "plain", aria_label=text("notice.dismiss"))
        return el(".definition", el("p", el("b", text(key), ": "), text(f"{key}.means")), close)


def _children_of(summary: Node | str) -> Child:
    return summary if isinstance(summary, str) else summary.children
