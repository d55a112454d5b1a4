"""Where the game is kept between visits."""

import json

from blackjack.app.files import parse_json
from blackjack.app.save import Saved, migrated, read_save, write_save
from blackjack.app.storage import Storage, StorageError

_GAME = "game"


class SaveSlot:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def load(self) -> Saved | None:
        text = self._storage.get(_GAME)
        return None if text is None else read_save(migrated(parse_json(text)))

    def write(self, saved: Saved) -> bool:
        """False if the game could not be saved."""
        try:
            self._storage.set(_GAME, json.dumps(write_save(saved), separators=(",", ":")))
        except StorageError:
            return False
        return True
