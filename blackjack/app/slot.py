"""Where the game is kept between visits. Nothing unreadable is ever overwritten."""

from enum import StrEnum

from blackjack.app.fields import Field
from blackjack.app.files import compact_json, parse_json
from blackjack.app.history import History
from blackjack.app.progress import Progress, read_progress, write_progress
from blackjack.app.salvage import salvage
from blackjack.app.save import NewerSaveError, Saved, migrated, read_save, write_save
from blackjack.app.storage import Storage, StorageError
from blackjack.engine.errors import BadInputError

GAME = "game"
_COPY = "game-copy"
_PRACTICE = "practice"
_SPARES = ("chart", "snapshot")
_UNREADABLE = "unreadable:"


class Recovery(StrEnum):
    FROM_COPY = "from_copy"
    SALVAGED = "salvaged"
    NEW_GAME = "new_game"


class SupersededError(Exception):
    """Another tab has saved since this one last did."""


class SaveSlot:
    def __init__(self, storage: Storage) -> None:
        self.history = History(storage)
        self.recovery: Recovery | None = None
        self._storage = storage
        self._known: str | None = None
        self._practice: Progress | None = None
        self._in_the_way: list[str] = []
        """Unreadable text that has not yet found room under another name."""

    def load(self, *, past_newer: bool = False) -> Saved | None:
        """Raises `NewerSaveError`, unless the player has chosen to go on `past_newer` saves."""
        self._known = self._storage.get(GAME)
        saved = None
        for text in (self._known, self._storage.get(_COPY)):
            if text is not None and saved is None:
                saved = self._read(text, past_newer)
        if self._in_the_way and saved:
            self.recovery = Recovery.FROM_COPY
        elif self._in_the_way:
            saved = next(filter(None, map(salvage, self._in_the_way)), None)
            self.recovery = Recovery.SALVAGED if saved else Recovery.NEW_GAME
        return saved and saved._replace(practice=self._read_practice())

    def is_superseded(self) -> bool:
        return self._storage.get(GAME) not in (self._known, None)

    def write(self, saved: Saved) -> bool:
        """The save is one atomic write. False if it could not be made."""
        text = compact_json(write_save(saved))
        try:
            self._set_aside()
            self.history.set_making_room(GAME, text, last_resort=(*_SPARES, _COPY))
        except StorageError:
            return False
        self._known = text
        try:
            self.history.set_making_room(_COPY, text)
        except StorageError:
            self._storage.remove(_COPY)  # A stale copy would bring back a finished round.
        return self._write_practice(saved.practice)

    def spare(self, name: str) -> str | None:
        return self._storage.get(name)

    def keep_spare(self, name: str, text: str) -> None:
        """For what can be made again. Without room there is none, rather than a stale one."""
        try:
            self._storage.set(name, text)
        except StorageError:
            self._storage.remove(name)

    def stored_text(self) -> str:
        return self._storage.get(GAME) or self._storage.get(_COPY) or ""

    def unreadable(self) -> list[str]:
        names = sorted(name for name in self._storage.names() if name.startswith(_UNREADABLE))
        return [*(self._storage.get(name) or "" for name in names), *self._in_the_way]

    def _read(self, text: str, past_newer: bool) -> Saved | None:
        try:
            return read_save(migrated(parse_json(text)))
        except BadInputError as error:
            if isinstance(error, NewerSaveError) and not past_newer:
                raise
        if text not in self._in_the_way:
            self._in_the_way.append(text)
        return None

    def _read_practice(self) -> Progress:
        if (text := self._storage.get(_PRACTICE)) is None:
            return Progress()
        try:
            self._practice = read_progress(Field(parse_json(text)))
        except BadInputError:
            self._in_the_way.append(text)
            self.recovery = self.recovery or Recovery.SALVAGED
            return Progress()
        return self._practice

    def _write_practice(self, practice: Progress) -> bool:
        if practice is not self._practice:
            try:
                self.history.set_making_room(_PRACTICE, compact_json(write_progress(practice)))
            except StorageError:
                return False
            self._practice = practice
        return True

    def _set_aside(self) -> None:
        while self._in_the_way:
            number = 1
            while self._storage.get(f"{_UNREADABLE}{number}") not in (None, self._in_the_way[0]):
                number += 1
            self.history.set_making_room(f"{_UNREADABLE}{number}", self._in_the_way[0])
            del self._in_the_way[0]
