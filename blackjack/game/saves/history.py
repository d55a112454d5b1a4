"""The latest rounds, each stored under its own name, so that a move never rewrites them.

A counter's own indices are longer than a round and seldom change. So each set of them is stored
once, under a name that its rounds refer to.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from zlib import crc32

from blackjack.engine.errors import BadInputError
from blackjack.engine.table import Phase
from blackjack.game.counting import read_indices, write_indices
from blackjack.game.fields import Field
from blackjack.game.json_text import compact_json, parse_json
from blackjack.game.rounds import Replayed, Round, read_round, replay, write_round
from blackjack.game.saves.storage import (
    MemoryStorage,
    Storage,
    StorageError,
    numbers_under,
    set_making_room,
)
from blackjack.strategy.counting.own_indices import OwnIndices

KEPT_ROUNDS = 1000
_ROUND = "round:"
_INDICES = "own-indices:"


class History:
    """The stored rounds, which are numbered from 1."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def numbers(self, latest: int) -> list[int]:
        """Lists the stored rounds, newest first. Any after `latest` are of a game that is gone."""
        return [number for number in reversed(self._stored()) if number <= latest]

    def latest(self) -> int:
        return max(self._stored(), default=0)

    def latest_counted(self, up_to: int) -> int:
        """Finds the number of the latest round that a counter played, or 0."""
        for number in self.numbers(up_to):
            # Reading a round replays it, so most are passed over by their text.
            if '"counting"' in (self._storage.get(f"{_ROUND}{number}") or ""):
                played = self.get(number)
                if played and played.counting:
                    return number
        return 0

    def get(self, number: int) -> Round | None:
        """Reads a round. None if it has given way, or is damaged."""
        replayed = self.replayed(number)
        return replayed.played if replayed else None

    def replayed(self, number: int) -> Replayed | None:
        """Reads a round as `get` does, and gives the replay that checked it."""
        text = self._storage.get(f"{_ROUND}{number}")
        with suppress(BadInputError):
            return replay_past_round(Field(parse_json(text)), self._indices) if text else None
        return None

    def copy_of(self, numbers: Iterable[int]) -> MemoryStorage:
        """Copies, unread, all that another `History` needs to read these rounds."""
        copy = MemoryStorage()
        for name in (*self._names_of_indices(), *(f"{_ROUND}{number}" for number in numbers)):
            copy.set(name, self._storage.get(name) or "")
        return copy

    def put(self, number: int, played: Round) -> None:
        """Stores a round. One that finds no room is let go, since the game matters more."""
        self._storage.remove(f"{_ROUND}{number - KEPT_ROUNDS}")
        with suppress(StorageError):
            for name, text in history_texts({number: played}).items():
                if name.startswith(_INDICES):
                    if self._storage.get(name) == text:
                        continue
                    self._remove_unused_indices()
                set_making_room(self._storage, name, text, self.oldest_first())

    def oldest_first(self) -> Iterator[str]:
        """Lists the rounds' names in storage, which is not searched until one is asked for."""
        for number in self._stored():
            yield f"{_ROUND}{number}"

    def names(self) -> list[str]:
        """Lists all that the history has in storage, what matters most first."""
        return [*self._names_of_indices(), *reversed(list(self.oldest_first()))]

    def _stored(self) -> list[int]:
        return numbers_under(self._storage, _ROUND)

    def _names_of_indices(self) -> list[str]:
        return [name for name in self._storage.names() if name.startswith(_INDICES)]

    def _indices(self, name: str) -> OwnIndices | None:
        with suppress(BadInputError):
            return _parse_indices(self._storage.get(_INDICES + name) or "")
        return None

    def _remove_unused_indices(self) -> None:
        rounds = "".join(self._storage.get(name) or "" for name in self.oldest_first())
        for name in self._names_of_indices():
            if f'"{name.removeprefix(_INDICES)}"' not in rounds:
                self._storage.remove(name)


def write_past_rounds(
    rounds: Mapping[int, Round],
) -> tuple[dict[int, dict[str, object]], dict[str, object]]:
    """Writes rounds by their numbers, and by their names the sets of indices that they refer to."""
    written, sets = {}, {}
    for number, played in rounds.items():
        if not (played.counting and played.counting.indices):
            written[number] = write_round(played)
            continue
        name, sets[name] = _named_indices(played.counting.indices)
        bare = played._replace(counting=played.counting._replace(indices=()))
        written[number] = write_round(bare) | {"own_indices": name}
    return written, sets


def history_texts(rounds: Mapping[int, Round]) -> dict[str, str]:
    """Gives what storage holds for these rounds, with their indices first."""
    written, sets = write_past_rounds(rounds)
    texts = {_INDICES + name: compact_json(indices) for name, indices in sets.items()}
    return texts | {f"{_ROUND}{n}": compact_json(written[n]) for n in sorted(written, reverse=True)}


def replay_past_round(field: Field, indices_named: Callable[[str], OwnIndices | None]) -> Replayed:
    """Reads a finished round. If its indices are lost, it is judged by its shoe alone."""
    played = read_round(field)
    steps = replay(played)
    if steps[-1][-1].table.phase is not Phase.SETTLED:
        raise field["moves"].wrong()
    if played.counting is None or field["own_indices"].value is None:
        return Replayed(played, steps)
    indices = indices_named(field["own_indices"].text())
    counting = None if indices is None else played.counting._replace(indices=indices)
    return Replayed(played._replace(counting=counting), steps)


@lru_cache(maxsize=8)
def _named_indices(indices: OwnIndices) -> tuple[str, object]:
    written = write_indices(indices)
    return f"{crc32(compact_json(written).encode()):08x}", written


@lru_cache(maxsize=8)
def _parse_indices(text: str) -> OwnIndices:
    return read_indices(Field(parse_json(text)))
