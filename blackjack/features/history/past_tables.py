"""Goes through the whole history without holding up the page."""

import asyncio
from collections.abc import AsyncIterator
from typing import NamedTuple

from blackjack.engine.table import Table
from blackjack.game.game import Game
from blackjack.solving.worker_calls import OnProgress

_ROUNDS_PER_TURN = 10
_ROUNDS_PER_REPORT = 100


class PastTable(NamedTuple):
    """A round of the history, as it lay when it was settled."""

    number: int
    table: Table


async def past_tables(game: Game, on_progress: OnProgress) -> AsyncIterator[PastTable]:
    """Replays each stored round that can be read, oldest first."""
    numbers = game.history.numbers(game.saved.lifetime.rounds)
    for done, number in enumerate(reversed(numbers), start=1):
        if replayed := game.history.replayed(number):
            yield PastTable(number, replayed.table)
        if done % _ROUNDS_PER_REPORT == 0:
            on_progress(done / len(numbers))
        if done % _ROUNDS_PER_TURN == 0:
            await asyncio.sleep(0)
