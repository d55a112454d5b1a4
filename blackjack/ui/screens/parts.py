"""Pieces that several screens are made of."""

from collections.abc import Mapping

from blackjack.ui.nodes import Child, Node, el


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
    )


def figures(values: Mapping[str, str]) -> Node:
    return el("dl.tiles", (el("div", el("dt", name), el("dd", values[name])) for name in values))
