"""The games that an import or a fresh start replaced, and swapping one for the game in play.

Each is packed under one name. A swap names the incoming game in a journal before it touches the
game in play, so a tab that dies half way leaves all that the next start needs to finish the job.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from blackjack.engine.chips import Cents
from blackjack.engine.errors import BadInputError
from blackjack.game.fields import Field
from blackjack.game.json_text import compact_json, parse_json
from blackjack.game.saves.storage import Storage, StorageError, numbers_under, set_making_room

Texts = dict[str, str]
"""All of one game, by the names that it has in storage while it is in play."""
Names = Callable[[], list[str]]

_PREFIX = "earlier:"
_JOURNAL = "opening"


class Summary(NamedTuple):
    """What a player knows a game by."""

    chips: Cents
    rounds: int
    learned: int
    """Guidelines."""
    stars: int
    left_on: str = ""
    """A date such as `2026-12-25`, where it is known."""


class PackedGame(NamedTuple):
    summary: Summary
    texts: Texts


class EarlierGames:
    def __init__(self, storage: Storage, names_in_play: Names, caches: Names) -> None:
        """`caches` lists what can be made again, and so gives way to any game."""
        self._storage = storage
        self._names_in_play = names_in_play
        self._caches = caches

    def summaries(self) -> dict[int, Summary | None]:
        """Lists the games by their numbers, the latest first. A damaged one has no summary."""
        numbers = reversed(numbers_under(self._storage, _PREFIX))
        return {number: self._summary(number) for number in numbers}

    def texts(self, number: int) -> Texts | None:
        """Unpacks a game. None if it is gone or damaged."""
        with suppress(ValueError, zlib.error):
            packed = b64decode(self._stored(number)["texts"].text())
            return read_texts(zlib.decompress(packed).decode())
        return None

    def add(self, game: PackedGame, victims: Iterable[str] = ()) -> int:
        """Stores a game and returns its number. Raises `StorageError`, and then changes nothing."""
        number = max(numbers_under(self._storage, _PREFIX), default=0) + 1
        packed = b64encode(zlib.compress(compact_json(game.texts).encode())).decode()
        text = compact_json(game.summary._asdict() | {"texts": packed})
        self._set(f"{_PREFIX}{number}", text, victims)
        return number

    def remove(self, number: int) -> None:
        self._storage.remove(f"{_PREFIX}{number}")

    def swap(
        self, incoming: PackedGame | int, outgoing: PackedGame | None, victims: list[str]
    ) -> bool:
        """Puts a new game, or an earlier one, in play, and keeps `outgoing` in the list.

        Returns False, with storage as it was, unless there is room to do all of it safely.
        `victims` are parts of the game in play that may go before the swap has begun.
        """
        texts = self.texts(incoming) if isinstance(incoming, int) else incoming.texts
        if texts is None:
            return False
        before = {name: self._storage.get(name) or "" for name in self._names_in_play()}
        added = []
        try:
            if outgoing:
                added.append(self.add(outgoing))
            if not isinstance(incoming, int):
                added.append(incoming := self.add(incoming, victims))
            self._set(_JOURNAL, str(incoming), victims)
            self.lay_out(texts)
        except StorageError:
            self._put_back(before, added)
            return False
        self.remove(incoming)
        self._storage.remove(_JOURNAL)
        return True

    def finish_swap(self) -> None:
        """Completes a swap that was cut off. A game that no longer fits whole stays in the list."""
        number = self._storage.get(_JOURNAL) or ""
        if number.isdecimal() and (texts := self.texts(int(number))):
            with suppress(StorageError):
                self.lay_out(texts)
                self.remove(int(number))
        self._storage.remove(_JOURNAL)

    def lay_out(self, texts: Texts) -> None:
        """Removes the game in play, and writes `texts` in their order.

        Raises `StorageError`, which leaves only the first of them.
        """
        for name in self._names_in_play():
            self._storage.remove(name)
        for name, text in texts.items():
            self._set(name, text)

    def _set(self, name: str, text: str, victims: Iterable[str] = ()) -> None:
        set_making_room(self._storage, name, text, chain(self._caches(), victims))

    def _put_back(self, before: Texts, added: list[int]) -> None:
        """Undoes a swap that ran out of room: restores `before`, and removes the `added` games."""
        if self._storage.get(_JOURNAL) is not None:
            # The journal and the packed games stay until the old game is back.
            with suppress(StorageError):
                self.lay_out(before)
            self._storage.remove(_JOURNAL)
        for number in added:
            self.remove(number)
        for name in before.keys() - set(self._names_in_play()):
            with suppress(StorageError):
                self._storage.set(name, before[name])

    def _summary(self, number: int) -> Summary | None:
        with suppress(BadInputError):
            stored = self._stored(number)
            chips, rounds, learned, stars = (stored[name].integer() for name in Summary._fields[:4])
            return Summary(chips, rounds, learned, stars, stored["left_on"].text())
        return None

    def _stored(self, number: int) -> Field:
        return Field(parse_json(self._storage.get(f"{_PREFIX}{number}") or ""))


def read_texts(text: str) -> Texts:
    """Reads a game's texts from one JSON object. Raises `BadInputError`."""
    return {name: member.text() for name, member in Field(parse_json(text)).members().items()}
