"""The latest rounds, each stored under its own name, so that a move never rewrites them."""

from collections.abc import Sequence
from contextlib import suppress

from blackjack.app.fields import Field
from blackjack.app.files import compact_json, parse_json
from blackjack.app.rounds import Round, final_table, read_round, write_round
from blackjack.app.storage import Storage, StorageError, StorageFullError
from blackjack.engine.errors import BadInputError
from blackjack.engine.table import Phase

KEPT_ROUNDS = 1000

_PREFIX = "round:"


class History:
    """Rounds are numbered from 1."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def numbers(self, latest: int) -> list[int]:
        """Of the stored rounds, newest first. Any after `latest` belong to a game that is gone."""
        return [number for number in reversed(self._stored()) if number <= latest]

    def get(self, number: int) -> Round | None:
        """None for a round that has given way, or cannot be read."""
        text = self._storage.get(f"{_PREFIX}{number}")
        with suppress(BadInputError):
            return read_finished_round(Field(parse_json(text))) if text else None
        return None

    def put(self, number: int, played: Round) -> None:
        """A round that finds no room is let go: the game matters more."""
        self._storage.remove(f"{_PREFIX}{number - KEPT_ROUNDS}")
        with suppress(StorageError):
            self.set_making_room(f"{_PREFIX}{number}", compact_json(write_round(played)))

    def clear(self) -> None:
        for number in self._stored():
            self._storage.remove(f"{_PREFIX}{number}")

    def set_making_room(self, name: str, text: str, last_resort: Sequence[str] = ()) -> None:
        """Stores `text`, if need be at the cost of the oldest rounds and then of `last_resort`.

        If even that is not enough, they are all put back.
        """
        with suppress(StorageFullError):
            return self._storage.set(name, text)
        removed: dict[str, str] = {}
        for victim in [*(f"{_PREFIX}{number}" for number in self._stored()), *last_resort]:
            if (held := self._storage.get(victim)) is not None:
                removed[victim] = held
                self._storage.remove(victim)
                with suppress(StorageFullError):
                    return self._storage.set(name, text)
        for victim, held in removed.items():
            self._storage.set(victim, held)
        raise StorageFullError

    def _stored(self) -> list[int]:
        names = (name for name in self._storage.names() if name.startswith(_PREFIX))
        endings = (name.removeprefix(_PREFIX) for name in names)
        return sorted(int(ending) for ending in endings if ending.isdecimal())


def read_finished_round(field: Field) -> Round:
    played = read_round(field)
    if final_table(played).phase is not Phase.SETTLED:
        raise field["moves"].wrong()
    return played
