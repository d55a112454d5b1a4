"""The house chart, the presets' edges, courses and Hi-Lo indices, and every table's slow splits.

Each job is solved in a process of its own, and cached until the code that solves it changes.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cache
from pathlib import Path

from blackjack.engine.rules import OPTIONS, Rules, changed_options
from blackjack.game.json_text import compact_json
from blackjack.game.presets import PRESETS
from blackjack.site import progress_line as progress
from blackjack.site.cache import cached, is_cached
from blackjack.site.errors import BuildError
from blackjack.site.files import Files, digest
from blackjack.site.imports import sources_behind
from blackjack.solving.answer_keys import chart_key, course_key, deviations_key, edge_key, study_key
from blackjack.solving.shipped import shipped_files, splits_file
from blackjack.strategy.counting.systems import HI_LO
from blackjack.strategy.playing_rules import playing_rules

FOLDER = "solved"
"""Where the files lie in the site's static folder."""

Job = Rules | int
"""A preset's playing rules, or a number of decks whose slow splits are wanted."""
Solution = dict[str, str]
"""What `preset_job` prints for one job."""

_ROOT = Path(__file__).resolve().parents[2]
_JOB = "blackjack.site.preset_job"
_BEHIND_THE_ANSWERS = ("blackjack.solving.questions", "blackjack.solving.answer_keys")
_CACHE_KIND = "solved"
_CACHE_FILE = "solution.json"


@cache
def solved() -> Files:
    """Gives all the files, after solving on every core whatever the cache lacks."""
    version = job_version()
    missing = [job for job in jobs() if not is_cached(_CACHE_KIND, _key(job, version))]
    if missing:
        _solve_together(missing, version)
    return files_of({job: solution(job, version) for job in jobs()})


def job_version() -> str:
    """Hashes the code that solves a preset for the site, as it now is on disk."""
    return digest(sources_behind(_ROOT, _JOB))


def solver_version(root: Path = _ROOT) -> str:
    """Hashes the code that works out, names and writes the answers that the page caches."""
    return digest(sources_behind(root, *_BEHIND_THE_ANSWERS))


def jobs() -> list[Job]:
    """Lists the presets' playing rules, each once, and then every number of decks."""
    tables = dict.fromkeys(playing_rules(rules) for rules in PRESETS.values())
    return [*tables, *map(int, OPTIONS["decks"])]


def solution(job: Job, version: str, *, in_background: bool = False) -> Solution:
    """Reads one job's solution from the cache, solving it first if need be."""
    key = _key(job, version)

    def solve() -> bytes:
        # The job imports what is on disk, so an edit must not be cached as this version's work.
        _check_unedited(version)
        text = _run_job(job, in_background)
        _check_unedited(version)
        return text

    # Solved before the entry is begun, so that stopping the server leaves no draft in the cache.
    text = b"" if is_cached(_CACHE_KIND, key) else solve()

    def fill(folder: Path) -> None:
        (folder / _CACHE_FILE).write_bytes(text or solve())

    entry = cached(_CACHE_KIND, key, fill)
    try:
        found: Solution = json.loads((entry / _CACHE_FILE).read_bytes())
    except (OSError, ValueError):
        raise BuildError(f"the cache is damaged: delete {entry}") from None
    return found


def _check_unedited(version: str) -> None:
    if job_version() != version:
        raise BuildError("the solver was edited while it solved the preset tables: try again")


def files_of(solutions: Mapping[Job, Solution]) -> Files:
    """Makes the site's files from the jobs that have been solved so far."""
    texts = {}
    files: dict[str, dict[str, str]] = {}
    for job, found in solutions.items():
        if isinstance(job, int):
            files[splits_file(job)] = found
            continue
        texts[chart_key(job).name] = found["chart"]
        texts[edge_key(job).name] = found["edge"]
        texts[course_key(job).name] = found["course"]
        texts[deviations_key(job, HI_LO).name] = found["indices"]
        if "study" in found:
            texts[study_key(job, HI_LO, ()).name] = found["study"]
    for name, file in shipped_files().items():
        if name in texts:
            files.setdefault(file, {})[name] = texts[name]
    return {f"{file}.json": compact_json(held).encode() for file, held in files.items()}


def _solve_together(missing: list[Job], version: str) -> None:
    threads = ThreadPoolExecutor(max_workers=os.cpu_count())
    try:
        running = [threads.submit(solution, job, version) for job in _slowest_first(missing)]
        progress.show(f"Solving the preset tables: 0 of {len(running)}")
        for done, finished in enumerate(as_completed(running), start=1):
            finished.result()
            progress.show(f"Solving the preset tables: {done} of {len(running)}")
    finally:
        progress.erase()
        threads.shutdown(cancel_futures=True)


def _slowest_first(missing: Iterable[Job]) -> list[Job]:
    """Puts the presets with resplits first, since one left for last would idle the other cores."""
    return sorted(missing, key=lambda job: 0 if isinstance(job, int) else -job.max_hands)


def _run_job(job: Job, in_background: bool) -> bytes:
    given = json.dumps({"subject": _subject(job), "in_background": in_background})
    command = [sys.executable, "-m", _JOB]
    ended = subprocess.run(command, cwd=_ROOT, input=given.encode(), capture_output=True)
    if ended.returncode:
        lines = ended.stderr.decode(errors="replace").splitlines()
        reason = lines[-1] if lines else "its process was ended from outside"
        raise BuildError(f"cannot solve a preset table: {reason}")
    return ended.stdout


def _subject(job: Job) -> object:
    return job if isinstance(job, int) else changed_options(job)


def _key(job: Job, version: str) -> str:
    return digest({"solver": version.encode(), "subject": json.dumps(_subject(job)).encode()})
