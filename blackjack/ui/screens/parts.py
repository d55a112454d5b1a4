"""Pieces that several screens are made of."""

from collections.abc import Mapping

from blackjack.engine.cards import ACE
from blackjack.engine.rules import Rules, changed_options
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.text import Text


def section(title: str, *content: Child) -> Node:
    return el("section", el("h2", title), *content)


def choice(
    name: str, label: str, options: Mapping[str, str], chosen: str, note: str = "", look: str = ""
) -> Node:
    """Radio buttons, from each value's label. A tap acts as `name`, with the value."""
    radios = (
        el(
            "label",
            el(
                "input",
                type="radio",
                name=name,
                value=value,
                checked=value == chosen,
                data_action=name,
                data_value=value,
            ),
            el("span", caption),
        )
        for value, caption in options.items()
    )
    return el(
        f".choice.{look}" if look else ".choice",
        el(".about", el("span", label, id=f"{name}-label"), el("small", note) if note else None),
        el(".options", radios, role="radiogroup", aria_labelledby=f"{name}-label"),
        id=f"{name}-choice",
    )


def figures(values: Mapping[str, str]) -> Node:
    return el("dl.tiles", (el("div", el("dt", name), el("dd", values[name])) for name in values))


def point_label(points: int) -> str:
    return "A" if points == ACE else str(points)


def row_label(row: str) -> str:
    """A chart's row as it heads the line: 16, A,7 or 8,8."""
    kind, number = row[0], int(row[1:])
    if kind == "P":
        return f"{point_label(number)},{point_label(number)}"
    return f"A,{number - 11}" if kind == "S" else str(number)


def row_name(row: str, text: Text) -> str:
    return row_label(row) if row[0] == "P" else text(f"row.{row[0]}", total=row[1:])


def edge_line(edge: float, text: Text) -> str:
    return text("edge.house" if edge >= 0 else "edge.player", percent=text.percent(abs(edge), 2))


def rules_line(rules: Rules, text: Text) -> str:
    """The rules that strategy depends on, in brief."""
    parts = [
        text.counted("brief.shoe", rules.decks),
        text("brief.hits" if rules.hit_soft_17 else "brief.stands"),
        text("brief.das" if rules.double_after_split else "brief.no_das"),
    ]
    changed = changed_options(rules)
    briefs = (text.optional(f"brief.{name}", value=value) for name, value in changed.items())
    return ", ".join([*parts, *filter(None, briefs)]) + "."
