"""Work that waits on the solver. Starting another drops the one under way."""

from asyncio import Task
from collections.abc import Coroutine
from typing import Any

from blackjack.ui.host import Host, SolverError


class Errand:
    def __init__(self, host: Host) -> None:
        self.progress: float | None = None
        """From 0 to 1 while it runs."""
        self.failed = False
        self._host = host
        self._task: Task[None] | None = None

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """The page is redrawn when it ends."""
        self.cancel()
        self.progress = 0
        self._task = self._host.in_background(self._run(work))
        self._task.add_done_callback(lambda _: work.close())  # It may be dropped before it starts.

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self.progress, self.failed, self._task = None, False, None

    def report(self, progress: float) -> None:
        self.progress = progress
        self._host.redraw()

    async def _run(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except SolverError:
            self.failed = True
        self.progress = self._task = None
        self._host.redraw()
