"""Markup as plain data. A string child is always text, never HTML."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVarTuple

Attribute = str | int | float | bool | None


Arguments = TypeVarTuple("Arguments")


class Tap(NamedTuple):
    """What a control does. Make one with `tap`, where mypy checks the arguments."""

    handler: Callable[..., object]
    arguments: tuple[object, ...]

    def __call__(self) -> None:
        self.handler(*self.arguments)


def tap(handler: Callable[[*Arguments], object], *arguments: *Arguments) -> Tap:
    return Tap(handler, arguments)


class Node(NamedTuple):
    """An element, as plain data."""

    tag: str
    attributes: dict[str, str | None]
    """None removes an attribute."""
    children: "tuple[Node | str, ...] | None"
    """None leaves what the page already has there."""
    tap: Tap | None = None


Scene = dict[str, Node]
"""What the elements of index.html should hold, by id."""

Child: TypeAlias = "Node | str | Iterable[Child] | None"


def el(selector: str, *children: Child, on: Tap | None = None, **attributes: Attribute) -> Node:
    """Makes an element, as in `el("p.note", "Hi", aria_live="off")`.

    `on` is what a tap on it does. A `data_key` keeps its identity as it moves.
    """
    tag, _, classes = selector.partition(".")
    written = _written(attributes) if attributes else {}
    if classes:
        written["class"] = classes.replace(".", " ")
    if on:
        written["data-action"] = on.handler.__name__.strip("_").replace("_", "-")
    return Node(tag or "div", written, _flattened(children), on)


def holding(*children: Child, **attributes: Attribute) -> Node:
    """Makes new contents for an element of index.html."""
    return Node("", _written(attributes), _flattened(children))


@lru_cache(maxsize=128, typed=True)
def marked(**attributes: Attribute) -> Node:
    """Makes new attributes for an element of index.html, and leaves its others as they are."""
    return Node("", _written(attributes), None)


def layered(*scenes: Scene) -> Scene:
    """Merges scenes. A later one's contents replace an earlier's, and its attributes are added."""
    whole: Scene = {}
    for scene in scenes:
        for name, node in scene.items():
            if under := whole.get(name):
                children = under.children if node.children is None else node.children
                node = Node("", under.attributes | node.attributes, children)
            whole[name] = node
    return whole


def button(label: Child, on: Tap, look: str = "", **more: Attribute) -> Node:
    return el(f"button.button.{look}".rstrip("."), label, on=on, type="button", **more)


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
