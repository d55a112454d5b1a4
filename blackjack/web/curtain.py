"""Covers the table when the game cannot go on here, and offers the ways out."""

from collections.abc import Callable

from pyscript import document, when

from blackjack.ui.nodes import button, el, holding
from blackjack.ui.notices import Choices
from blackjack.ui.text import Text
from blackjack.web import dom
from blackjack.web.browser import DomEvent, attribute, root

_choices: dict[str, Callable[[], object]] = {}


def lower_curtain(phase: str, message: str, choices: Choices, text: Text) -> None:
    """`phase` is `error` or `elsewhere`."""
    _choices.clear()
    _choices.update(choices)
    buttons = [
        button(
            text(label),
            "choose",
            label,
            look="" if i else "main",
            data_take_over=label == "curtain.take_over",
        )
        for i, label in enumerate(choices)
    ]
    dom.draw({"curtain": holding(el(".curtain", el("h1", "Blackjack"), el("p", message), buttons))})
    root.setAttribute("data-phase", phase)
    document.querySelector("#curtain button").focus()


def raise_curtain() -> None:
    dom.draw({"curtain": holding()})


def _clicked(event: DomEvent) -> None:
    event.stopPropagation()
    if chosen := event.target.closest("button"):
        _choices[attribute(chosen, "data-value") or ""]()


when("click", "#curtain")(_clicked)
