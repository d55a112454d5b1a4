"""Markup as plain data. A string child is always text, never HTML."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Attribute = str | int | float | bool | None


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str | None]
    """None removes an attribute."""
    children: "tuple[Node | str, ...] | None"
    """None leaves what the page already has there."""


Scene = dict[str, Node]
"""What the elements of index.html should hold, by id."""

Child: TypeAlias = "Node | str | Iterable[Child] | None"


def el(selector: str, *children: Child, **attributes: Attribute) -> Node:
    """`el("p.note", "Hi", aria_live="off")`. A `data_key` keeps a node's identity as it moves."""
    tag, _, classes = selector.partition(".")
    written = _written(attributes)
    if classes:
        written["class"] = classes.replace(".", " ")
    return Node(tag or "div", written, _flattened(children))


def holding(*children: Child, **attributes: Attribute) -> Node:
    """New contents for an element of index.html."""
    return Node("", _written(attributes), _flattened(children))


@lru_cache(maxsize=128, typed=True)
def marked(**attributes: Attribute) -> Node:
    """New attributes for an element of index.html. Those it does not name stay as they are."""
    return Node("", _written(attributes), None)


def button(
    label: Child, action: str, value: object = "", look: str = "", **more: Attribute
) -> Node:
    selector = f"button.button.{look}" if look else "button.button"
    return el(selector, label, type="button", data_action=action, data_value=str(value), **more)


def icon(name: str) -> Node:
    return el("svg.icon", el("use", href=f"#icon-{name}"), aria_hidden=True)


def _written(attributes: dict[str, Attribute]) -> dict[str, str | None]:
    written: dict[str, str | None] = {}
    for name, value in attributes.items():
        if isinstance(value, bool):
            # ARIA spells its booleans out; HTML's are there or not.
            value = str(value).lower() if name.startswith("aria") else "" if value else None
        written[name.replace("_", "-")] = None if value is None else str(value)
    return written


def _flattened(children: Iterable[Child]) -> tuple[Node | str, ...]:
    flat: list[Node | str] = []
    for child in children:
        if isinstance(child, (Node, str)):
            flat.append(child)
        elif child is not None:
            flat += _flattened(child)
    return tuple(flat)
