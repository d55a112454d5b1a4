"""Only one tab plays the saved game: the one that holds this lock.

The browser frees a lock when its tab dies. Where there are no locks (plain HTTP), each tab thinks
it has the seat, and the one that finds another's save stands up.
"""

from asyncio import Future
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import window
from pyscript.ffi import to_js

from blackjack.web.browser import in_background
from blackjack.web.storage import PREFIX


async def take_seat(on_lost: Callable[[], None], *, by_force: bool) -> bool:
    if not hasattr(window.navigator, "locks"):
        return True
    seated: Future[bool] = Future()

    def offered(lock: Any) -> Any:
        seated.set_result(bool(lock))
        return window.Promise.race(to_js([])) if lock else None  # It never settles.

    async def hold() -> None:
        options = to_js({"steal" if by_force else "ifAvailable": True})
        try:
            await window.navigator.locks.request(
                f"{PREFIX}seat", options, create_once_callable(offered)
            )
        except JsException:
            if seated.done():
                on_lost()
            else:
                seated.set_result(True)  # Locks are blocked along with storage.

    in_background(hold())
    return await seated
