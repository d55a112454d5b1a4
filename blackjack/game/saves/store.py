"""Where the game is kept between visits. Nothing unreadable is ever overwritten."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from itertools import chain
from typing import TypeVar

from blackjack.engine.errors import BadInputError
from blackjack.game.json_text import compact_json, parse_json
from blackjack.game.lifetime import chips_owned
from blackjack.game.progress import Progress
from blackjack.game.rounds import Round
from blackjack.game.saves.bookmarks import Bookmarks
from blackjack.game.saves.earlier_games import EarlierGames, PackedGame, Summary, Texts, read_texts
from blackjack.game.saves.format import (
    NewerSaveError,
    Saved,
    migrated,
    read_save,
    read_stored_progress,
    write_save,
    write_stored_progress,
)
from blackjack.game.saves.history import History, history_texts
from blackjack.game.saves.making_room import MakingRoom
from blackjack.game.saves.migrations import RETIRED_NAMES
from blackjack.game.saves.salvage import salvage, salvage_progress
from blackjack.game.saves.storage import (
    Spare,
    Storage,
    StorageError,
    numbers_under,
    set_making_room,
)

T = TypeVar("T")

GAME = "game"
_PROGRESS = "practice"
_COPIES = {GAME: "game-copy", _PROGRESS: "practice-copy"}
_UNREADABLE = "unreadable:"


class Recovery(StrEnum):
    """What became of a damaged save, from the least harm to the most."""

    FROM_COPY = "from_copy"
    SALVAGED = "salvaged"
    PROGRESS_SALVAGED = "progress_salvaged"
    NEW_GAME = "new_game"


class SupersededError(Exception):
    """A refusal to write, since another tab has saved after this one last did."""


class SaveStore:
    """All that storage holds of a player's game."""

    def __init__(
        self,
        storage: Storage,
        on_superseded: Callable[[], None] = lambda: None,
        *,
        lasts: bool = True,
        bookmarks: Bookmarks | None = None,
    ) -> None:
        self.lasts = lasts
        """False for storage in memory, which a reload empties."""
        self.answers = Spare(storage, "answers")
        """The cache of the solver's answers."""
        before_answers = MakingRoom(storage, lambda: [self.answers.name])
        self.history = History(before_answers)
        self.bookmarks = bookmarks or Bookmarks(MakingRoom(storage, self._answers_and_rounds))
        self.earlier = EarlierGames(storage, self._names_in_play, self._cache_names)
        self.marks = Spare(before_answers, "marks")
        self.first_paint = Spare(before_answers, "first-paint")
        self.install_offered = Spare(before_answers, "install-offered")
        """Not empty once this device has been offered installation, whichever game it plays."""
        self.recovery: Recovery | None = None
        self._storage = storage
        self._on_superseded = on_superseded
        self._known: dict[str, str | None] = dict.fromkeys(_COPIES)
        """The save and the progress, as this tab last read or wrote them."""
        self._written_progress: Progress | None = None
        self._unreadable_texts: list[str] = []
        """The damaged texts that have not yet found room under another name."""

    def load(self, new_game: Callable[[], Saved], *, past_newer: bool = False) -> Saved:
        """Reads the game, or as much of it as can be read.

        Raises `NewerSaveError`, unless the player has chosen to go on `past_newer` saves.
        """
        self._migrate_replaced_game()
        self.earlier.finish_swap()
        self._known = {name: self._storage.get(name) for name in _COPIES}
        saved = self._load_save(past_newer) or new_game()
        progress = self._load_progress(past_newer)
        for name in RETIRED_NAMES:
            self._storage.remove(name)
        return saved._replace(progress=progress)

    def check_owner(self) -> None:
        """Checks that no other tab has saved, or tells `on_superseded` and raises its error."""
        for name, known in self._known.items():
            if (text := self._storage.get(name)) is None:
                self._known[name] = None  # Storage was cleared, so it must be written again.
            elif text != known:
                self._on_superseded()
                raise SupersededError

    def write(self, saved: Saved) -> bool:
        """Stores the save, and the progress if it has changed. False if either did not fit."""
        try:
            self._set_aside()
            self._write_with_copy(GAME, compact_json(write_save(saved)))
            if saved.progress is not self._written_progress or self._known[_PROGRESS] is None:
                text = compact_json(write_stored_progress(saved.progress))
                self._write_with_copy(_PROGRESS, text)
                self._written_progress = saved.progress
        except StorageError:
            return False
        return True

    def packed(self, saved: Saved, left_on: str) -> PackedGame:
        """Gathers all that belongs to the game in play, whose latest state is `saved`."""
        stored = {name: self._storage.get(name) or "" for name in self._names_in_play()}
        latest = _texts_of(saved)
        return PackedGame(summary_of(saved, left_on), latest | stored | latest)

    def earlier_game(self, number: int) -> Saved | None:
        """Reads one of the earlier games. None if it is gone or damaged."""
        with suppress(BadInputError):
            return _saved_in(self.earlier.texts(number) or {})
        return None

    def swap(self, incoming: PackedGame | int, outgoing: PackedGame | None) -> bool:
        """Puts `incoming` in play and lists `outgoing`. False, and no change, without room.

        With no `outgoing`, the present game is erased.
        """
        try:
            self._set_aside()
        except StorageError:
            return False
        # The rounds of a game that is not being kept may give way to the swap itself.
        victims = [] if outgoing else list(self.history.oldest_first())
        done = self.earlier.swap(incoming, outgoing, victims)
        self._known = {name: self._storage.get(name) for name in _COPIES}
        self._written_progress = None
        return done

    def stored_text(self) -> str:
        """Gives the save's text as it is stored, however damaged."""
        return self._storage.get(GAME) or self._storage.get(_COPIES[GAME]) or ""

    def unreadable(self) -> list[str]:
        """Lists every text that could not be read."""
        numbers = numbers_under(self._storage, _UNREADABLE)
        set_aside = (self._storage.get(f"{_UNREADABLE}{number}") or "" for number in numbers)
        return [*set_aside, *self._unreadable_texts]

    def _load_save(self, past_newer: bool) -> Saved | None:
        saved, damaged = self._read_with_copy(GAME, _read_save, past_newer)
        if saved is None and damaged:
            saved = next(filter(None, (salvage(text, self.history) for text in damaged)), None)
            self.marks.remove()
            self._note(Recovery.SALVAGED if saved else Recovery.NEW_GAME)
        return saved

    def _load_progress(self, past_newer: bool) -> Progress:
        progress, damaged = self._read_with_copy(_PROGRESS, _read_progress, past_newer)
        if progress is None and damaged:
            self._note(Recovery.PROGRESS_SALVAGED)
            return salvage_progress(max(damaged, key=len))
        if not damaged and (text := self._known[_PROGRESS]):
            self._written_progress = progress
            # Progress may go unchanged for months, so a missing copy does not wait for a change.
            if self._storage.get(_COPIES[_PROGRESS]) != text:
                Spare(MakingRoom(self._storage, self._cache_names), _COPIES[_PROGRESS]).put(text)
        return progress or Progress()

    def _read_with_copy(
        self, name: str, read: Callable[[str], T], past_newer: bool
    ) -> tuple[T | None, list[str]]:
        """Reads a text, or else its copy. Also returns those of the two that were damaged."""
        damaged: list[str] = []
        for text in dict.fromkeys((self._known[name], self._storage.get(_COPIES[name]))):
            try:
                value = None if text is None else read(text)
            except BadInputError as error:
                if isinstance(error, NewerSaveError) and not past_newer:
                    raise
                damaged.append(text or "")
                self._unreadable_texts.append(text or "")
                continue
            if value is not None:
                if damaged:
                    self._note(Recovery.FROM_COPY)
                return value, damaged
        return None, damaged

    def _note(self, recovery: Recovery) -> None:
        """Remembers the worst that has happened, to tell the player."""
        self.recovery = max(recovery, self.recovery or recovery, key=list(Recovery).index)

    def _write_with_copy(self, name: str, text: str) -> None:
        """Stores a text in one atomic write, and then its copy. Raises `StorageError`."""
        self._set(name, text, self._expendable())
        self._known[name] = text
        try:
            self._set(_COPIES[name], text, self._cache_names())
        except StorageError:
            self._storage.remove(_COPIES[name])  # A stale copy would bring back a finished round.

    def _set(self, name: str, text: str, last_resort: Iterable[str] = ()) -> None:
        """Stores a text, if need be at the cost of the answers, the history and `last_resort`."""
        set_making_room(self._storage, name, text, chain(self._answers_and_rounds(), last_resort))

    def _answers_and_rounds(self) -> Iterator[str]:
        """Lists what is the first to give way to anything that the player has made."""
        return chain([self.answers.name], self.history.oldest_first())

    def _set_aside(self) -> None:
        """Moves each unreadable text to a name of its own. Raises `StorageError`."""
        while self._unreadable_texts:
            text, number = self._unreadable_texts[0], 1
            while self._storage.get(f"{_UNREADABLE}{number}") not in (None, text):
                number += 1
            self._set(f"{_UNREADABLE}{number}", text)
            del self._unreadable_texts[0]

    def _names_in_play(self) -> list[str]:
        """Lists what storage holds of the game in play."""
        fixed = (*_COPIES, *_COPIES.values(), self.marks.name)
        stored = [name for name in fixed if self._storage.get(name) is not None]
        return [*stored, *self.bookmarks.names_in_storage(), *self.history.names()]

    def _cache_names(self) -> list[str]:
        return [self.answers.name, self.first_paint.name]

    def _expendable(self) -> Iterator[str]:
        """Lists what gives way to the save or the progress once the history has, in that order."""
        yield from self._cache_names()
        yield self.marks.name
        yield from self.bookmarks.names_in_storage()
        yield from reversed(_COPIES.values())

    def _migrate_replaced_game(self) -> None:
        """Lists the one replaced game of versions 2 and 3, and undoes their swap if cut off."""
        with suppress(BadInputError, StorageError):
            if text := self._storage.get("replacing"):
                self.earlier.lay_out(read_texts(text))
                self._storage.remove("replacing")
            if text := self._storage.get("replaced"):
                texts = read_texts(text)
                self.earlier.add(PackedGame(summary_of(_saved_in(texts)), texts), ["replaced"])
                self._storage.remove("replaced")


def packed_game(saved: Saved, rounds: Mapping[int, Round]) -> PackedGame:
    """Prepares a game that is not in storage yet, with its history."""
    return PackedGame(summary_of(saved), _texts_of(saved) | history_texts(rounds))


def _texts_of(saved: Saved) -> Texts:
    texts = {
        GAME: compact_json(write_save(saved)),
        _PROGRESS: compact_json(write_stored_progress(saved.progress)),
    }
    return texts | {_COPIES[name]: text for name, text in texts.items()}


def _saved_in(texts: Texts) -> Saved:
    progress = _read_progress(texts.get(_PROGRESS, ""))
    return _read_save(texts.get(GAME, ""))._replace(progress=progress)


def summary_of(saved: Saved, left_on: str = "") -> Summary:
    """Counts what a player knows a game by."""
    learned = sum(memory.learned for memory in saved.progress.memories.values())
    stars = sum(map(len, saved.progress.stars.values()))
    return Summary(chips_owned(saved.table), saved.lifetime.rounds, learned, stars, left_on)


def _read_save(text: str) -> Saved:
    return read_save(migrated(parse_json(text)))


def _read_progress(text: str) -> Progress:
    return read_stored_progress(parse_json(text))
