"""The only place where Python's functions are handed to the browser, so that a crash is told."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, ParamSpec, TypeVar

from pyodide.ffi import create_once_callable, create_proxy
from pyscript import document, when, window
from pyscript.ffi import to_js

Element = Any
DomEvent = Any
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

root: Element = document.documentElement
# Each look-up in the page costs as much as the call.
_set_timeout, _clear_timeout = window.setTimeout, window.clearTimeout
_performance = window.performance


def real_time() -> float:
    """Reads the clock by which the browser stamps its events, in milliseconds."""
    return float(_performance.now())


def static_folder() -> str:
    """Gives the address of the site's static folder, whose name changes with every build."""
    return str(document.querySelector('script[type="py"]').getAttribute("src")).removesuffix(
        "main.py"
    )


_running: set[asyncio.Task[None]] = set()


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Starts a task, whose crash is reported as a handler's is."""
    task = asyncio.ensure_future(work)
    _running.add(task)  # The event loop itself holds tasks only weakly.
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        window.trouble("crash")
        raise error


def soon(action: Callable[[], None]) -> None:
    """Runs an action once the work that is ready to run has had its turn."""
    asyncio.get_event_loop().call_soon(reporting_crashes(action))


def bind(event: str, controls: Element, handler: Callable[[DomEvent], None]) -> None:
    """Binds `handler`, with PyScript, to the player's input on an element and all inside it."""
    when(event, controls)(reporting_crashes(handler))


def listen(
    event: str, target: Any, handler: Callable[[DomEvent], None], *, once: bool = False
) -> None:
    """Listens to one of the browser's services.

    Unlike `bind`, it makes one proxy for a handler, so that asking twice listens only once.
    """
    target.addEventListener(event, _listener(handler), to_js({"once": once}))


@cache
def _listener(handler: Callable[[DomEvent], None]) -> object:
    return create_proxy(reporting_crashes(handler))


def single_use_callback(handler: Callable[..., object]) -> object:
    """Makes an argument for a function of the browser's that calls back once."""
    return create_once_callable(reporting_crashes(handler))


def promise_of(event: str, target: Any) -> object:
    """Makes a JavaScript promise that is fulfilled when the event comes."""
    return window.Promise.new(lambda fulfil, _reject: target.addEventListener(event, fulfil))


def reporting_crashes(handler: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Wraps a handler so that a crash is shown, and never leaves a silently stopped table."""

    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return handler(*args, **kwargs)
        except Exception:
            window.trouble("crash")
            raise

    return run


class Timer:
    """A timeout that can be set again and again without leaking a proxy each time."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = reporting_crashes(callback)
        self._proxy = create_proxy(self._ring)
        self._id = 0

    def set(self, milliseconds: float) -> None:
        self.cancel()
        self._id = _set_timeout(self._proxy, milliseconds)

    def cancel(self) -> None:
        if self._id:
            _clear_timeout(self._id)
        self._id = 0

    def _ring(self) -> None:
        self._id = 0
        self._callback()
