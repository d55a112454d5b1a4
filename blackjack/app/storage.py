"""Somewhere to keep text by name: localStorage in the page, a dict elsewhere."""

from typing import Protocol


class StorageError(Exception):
    """The text was not stored, and what was there is unchanged."""


class StorageFullError(StorageError):
    """Removing something else may help."""


class Storage(Protocol):
    def get(self, name: str) -> str | None: ...

    def set(self, name: str, text: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def names(self) -> list[str]: ...


class MemoryStorage:
    """For a practice table, and for a browser that blocks storage."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, name: str) -> str | None:
        return self.texts.get(name)

    def set(self, name: str, text: str) -> None:
        self.texts[name] = text

    def remove(self, name: str) -> None:
        self.texts.pop(name, None)

    def names(self) -> list[str]:
        return list(self.texts)
