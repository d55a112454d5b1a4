"""The user's cache of downloads and bytecode. An entry is there whole or not at all."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from blackjack.cli.errors import CommandError

_MONTH = 30 * 24 * 60 * 60


def cache_folder() -> Path:
    if chosen := os.environ.get("BLACKJACK_CACHE"):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "win32":
        caches = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        caches = "~/Library/Caches"
    else:
        caches = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(caches).expanduser().absolute() / "blackjack-table"


def cached(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """The entry's folder. `fill` is given an empty one to write in if there is none yet."""
    entry = cache_folder() / f"blackjack-{kind}" / key
    try:
        if not entry.is_dir():
            _create(entry, fill)
            _forget_unused(entry.parent)
    except OSError as error:
        raise CommandError(
            f"cannot fill the cache in {cache_folder()}: {error.strerror or error}; "
            "BLACKJACK_CACHE names another folder"
        ) from error
    with suppress(OSError):  # A read-only cache still serves.
        os.utime(entry)
    return entry


def _create(entry: Path, fill: Callable[[Path], None]) -> None:
    draft = _draft(entry.parent)
    draft.mkdir(parents=True)
    try:
        fill(draft)
        try:
            draft.rename(entry)
        except OSError:
            if not entry.is_dir():  # Otherwise another build got there first.
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _forget_unused(folder: Path) -> None:
    for entry in list(folder.iterdir()):
        with suppress(OSError):
            if entry.stat().st_mtime < time.time() - _MONTH:
                # Renamed first, so that an interruption leaves no half entry.
                shutil.rmtree(entry.rename(_draft(folder)))


def _draft(folder: Path) -> Path:
    return folder / f"draft-{uuid4().hex[:12]}"
