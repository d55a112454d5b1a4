"""Words of the game that have no everyday twin. On a screen, each explains itself when tapped."""

import re
from collections.abc import Callable
from functools import cache

from blackjack.ui.nodes import Node, el, tap
from blackjack.ui.text import Text

EVERYONES_TERMS = (
    "soft",
    "hard",
    "odds",
    "even_money",
    "edge",
    "shoe",
    "push",
    "peek",
    "hole_card",
)
COUNTERS_TERMS = ("running_count", "true_count", "unit", "ramp")

# Controls cannot hold a button, a player's own text stays as it is, and pictures have no words.
_LEFT_ALONE = {"a", "button", "label", "summary", "svg", "bdi", "table", "h2", "dt"}


def with_terms(node: Node, text: Text, explain: Callable[[str], None]) -> Node:
    """Turns the first use of each term in each section into a button that explains it."""

    def marked(node: Node, seen: set[str]) -> Node:
        if node.tag in _LEFT_ALONE or not node.children or "aria-hidden" in node.attributes:
            return node
        if "data-plain" in node.attributes:
            return node
        if node.tag in ("section", "details"):
            seen = set()
        children: list[Node | str] = []
        for child in node.children:
            children += split(child, seen) if isinstance(child, str) else [marked(child, seen)]
        return Node(node.tag, node.attributes, tuple(children), node.tap)

    def split(words: str, seen: set[str]) -> list[Node | str]:
        parts: list[Node | str] = []
        start = 0
        for found in _any_term(text).finditer(words):
            term = str(found.lastgroup)
            if term not in seen:
                seen.add(term)
                button = el("button.term", found[0], on=tap(explain, term), type="button")
                parts += [words[start : found.start()], button]
                start = found.end()
        return [*parts, words[start:]]

    return marked(node, set())


@cache
def _any_term(text: Text) -> re.Pattern[str]:
    """Builds the pattern for every form of every term that the catalogue lists."""

    def forms(term: str) -> str:
        return "|".join(map(re.escape, text(f"term.{term}.forms").split("|")))

    each = (f"(?P<{term}>{forms(term)})" for term in (*EVERYONES_TERMS, *COUNTERS_TERMS))
    # A line may break on either side of a button, so the punctuation goes inside it.
    return re.compile(rf"[«“(¿]?\b(?:{'|'.join(each)})\b[»”).,:;?]*", re.IGNORECASE)
