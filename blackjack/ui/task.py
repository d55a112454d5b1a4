"""Work in the background, such as waiting for the solver. New work drops what is under way."""

import asyncio
from collections.abc import Awaitable, Callable

from blackjack.game.saves.store import SupersededError
from blackjack.ui.browser import SolverError

_LEAST_STEP = 0.19


class Task:
    """One piece of work in the background, with its progress."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        """`redraw` is called as the work goes on, and when it ends."""
        self.progress: float | None = None
        """From 0 to 1 while it runs."""
        self.failed = False
        self._redraw = redraw
        self._running: asyncio.Task[None] | None = None

    def start(self, work: Callable[[], Awaitable[object]]) -> None:
        self.cancel()
        self.progress = 0
        self._running = asyncio.ensure_future(self._run(work))

    def cancel(self) -> None:
        if self._running:
            self._running.cancel()
        self.progress, self.failed, self._running = None, False, None

    def report(self, progress: float) -> None:
        """Moves the bar in a few steps, since each draws the whole screen again."""
        if abs(progress - (self.progress or 0)) >= _LEAST_STEP:
            self.progress = progress
            self._redraw()

    async def _run(self, work: Callable[[], Awaitable[object]]) -> None:
        try:
            await work()
        except (SolverError, SupersededError):
            self.failed = True
        except Exception:
            self.failed = True
            raise
        finally:
            if self._running is asyncio.current_task():
                self.progress = self._running = None
                self._redraw()
