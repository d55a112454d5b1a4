"""Sends questions from the page to the solver's worker, and waits for their answers."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from typing import Protocol, TypeVar, cast

from blackjack.solving.questions import Question
from blackjack.solving.turns import LongQuestion, Turn
from blackjack.strategy.rows import UPCARDS

Answer = TypeVar("Answer")
Other = TypeVar("Other")
OnProgress = Callable[[float], None]
"""A function that is told how much of the work is done, from 0 to 1."""

# Nobody knows how many turns are left, so the progress bar is half full after this many.
_USUAL_TURNS = 6

_tickets = count()


class Worker(Protocol):
    """The second Python, in which the solver runs."""

    solver_version: str
    """A digest of the solver's sources. Another version may give other answers."""

    @property
    def ready(self) -> bool:
        """Tells whether the worker has started, and is busy with nothing slow."""

    def warm_up(self) -> None:
        """Starts the worker before its first question."""

    async def send(self, question: bytes) -> bytes:
        """Sends a pickled question to `answers.reply`, and gives its pickled answer."""

    async def send_to_helper(self, question: bytes) -> bytes:
        """Does as `send` does, but on a second core where the device can spare one."""

    async def solved(self, name: str) -> str:
        """Fetches a file that the build has solved. The text is empty if it cannot be had."""


def ignore_progress(_done: float) -> None:
    """Does nothing, for work whose progress nobody shows."""


async def ask(worker: Worker, question: Question[Answer]) -> Answer:
    answer: Answer = pickle.loads(await worker.send(pickle.dumps(question)))
    return answer


async def ask_for_each_upcard(
    worker: Worker,
    question_for: Callable[[int], Question[Answer]],
    answers: dict[int, Answer],
    on_progress: OnProgress,
    *,
    with_helper: bool = True,
) -> None:
    """Fills in the upcards that `answers` lacks. If it is stopped, those that came stay there."""
    taken = set(answers)

    async def ask_each(send: Callable[[bytes], Awaitable[bytes]], upcards: Iterable[int]) -> None:
        for upcard in upcards:
            if upcard not in taken:
                taken.add(upcard)
                answers[upcard] = pickle.loads(await send(pickle.dumps(question_for(upcard))))
                on_progress(len(answers) / len(UPCARDS))

    if not with_helper:
        await ask_each(worker.send, UPCARDS)
        return
    # Each worker begins with the same upcards every time, as it remembers part of the work on them.
    own, helpers = UPCARDS[::2], UPCARDS[1::2]
    await both(
        ask_each(worker.send, (*own, *reversed(helpers))),
        ask_each(worker.send_to_helper, (*helpers, *reversed(own))),
    )


async def both(first: Awaitable[Answer], second: Awaitable[Other]) -> tuple[Answer, Other]:
    """Works on two things at once. Unlike `gather`, it leaves no work behind when it fails."""
    running = asyncio.ensure_future(second)
    try:
        return await first, await running
    finally:
        if not running.cancel() and not running.cancelled():
            running.exception()  # If both failed, one error says it all.


async def work_out(
    worker: Worker, question: LongQuestion[Answer], on_progress: OnProgress
) -> Answer:
    """Asks for turn after turn, until the long question has its answer."""
    ticket = next(_tickets)
    finished = await ask(worker, Turn(ticket, question))
    turns = 1
    while finished is None:
        on_progress(turns / (turns + _USUAL_TURNS))
        finished = await ask(worker, Turn(ticket, None))
        turns += 1
    return cast(Answer, finished.answer)
