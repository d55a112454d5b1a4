"""Small adapters between JavaScript's values and Python's."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

Element = Any
DomEvent = Any

root: Element = document.documentElement


def attribute(element: Element, name: str) -> str | None:
    value = element.getAttribute(name)
    return value if isinstance(value, str) else None  # JavaScript's null is not None.


class Timer:
    """A timeout that can be set again and again without leaking a proxy each time."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = create_proxy(callback)
        self._id = 0

    def set(self, milliseconds: float) -> None:
        self.cancel()
        self._id = window.setTimeout(self._callback, milliseconds)

    def cancel(self) -> None:
        window.clearTimeout(self._id)
