"""Solves the presets while `serve` is serving, so that the first table does not wait for them."""

from contextlib import suppress
from threading import Thread

from blackjack.site.errors import BuildError
from blackjack.site.solved import Job, Solution, files_of, job_version, jobs, solution


class BackgroundPresets:
    """The presets' answers, which a thread solves one table at a time."""

    def __init__(self) -> None:
        self._version = ""
        self._solutions: dict[Job, Solution] = {}

    def refresh(self) -> None:
        """Starts solving, or starts again if the solver has been edited since."""
        version = job_version()
        if version != self._version:
            self._version = version
            self._solutions = {}
            Thread(target=self._solve, args=[version, self._solutions], daemon=True).start()

    def file(self, name: str) -> bytes:
        """Gives a shipped file, with whatever is solved so far. The page solves the rest itself."""
        return files_of(dict(self._solutions)).get(name, b"")

    def _solve(self, version: str, solutions: dict[Job, Solution]) -> None:
        """Takes one table at a time, which leaves the other cores to the browser."""
        # The page can do without them, and will itself show any fault in the solver.
        with suppress(BuildError, OSError):
            for job in jobs():
                if version == self._version:
                    solutions[job] = solution(job, version, in_background=True)
