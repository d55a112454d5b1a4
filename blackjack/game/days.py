"""What the save keeps of a day's hands."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from blackjack.engine.moves import Action

DAILY_HANDS = 10
FRIENDS_KEPT = 20


class Day(NamedTuple):
    """The first attempt at a day's hands."""

    moves: tuple[tuple[Action, ...], ...] = ()
    """For each hand dealt so far."""
    score: int | None = None
    """The cents lost to mistakes, once that has been worked out."""
    right: int | None = None
    """The hands that were played right, or close to it."""
    friends: tuple[str, ...] = ()
    """The codes of the scores that links have brought for this day."""
    sent: tuple[str, ...] = ()
    """The codes under which the player has shared their own, one for each name."""


def day_named(name: str) -> date | None:
    """Reads a date written exactly as `2026-12-25`, so that a day has one name."""
    with suppress(ValueError):
        return day if (day := date.fromisoformat(name)).isoformat() == name else None
    return None
