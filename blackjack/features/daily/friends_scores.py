"""A day's score in a link, and the scores of that day that friends have sent."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from blackjack.engine.chips import Cents
from blackjack.engine.errors import BadInputError
from blackjack.game.days import DAILY_HANDS, FRIENDS_KEPT, Day
from blackjack.game.game import Game
from blackjack.game.link_codes import CodeReader, damaged, write_code
from blackjack.game.links import decoded

_CODE_IN_A_QUERY = re.compile(r"(?:^|[?&;])score=([^?&#]*)")
_DAY_ROOM = 2**22
_COST_ROOM = 2**17


class SharedScore(NamedTuple):
    """What a link says of its sender's first try at a day."""

    name: str
    right: int
    mistakes_cost: Cents

    def code(self, day: date) -> str:
        cost = min(self.mistakes_cost, _COST_ROOM - 1)
        fields = [(day.toordinal(), _DAY_ROOM), (self.right, DAILY_HANDS + 1), (cost, _COST_ROOM)]
        return write_code(fields, self.name)

    def beats(self, other: "SharedScore") -> bool:
        """Compares by the hands played right, and then by what the mistakes cost."""
        return (self.right, -self.mistakes_cost) > (other.right, -other.mistakes_cost)


def read_score(code: str, day: date) -> SharedScore:
    """Reads a score, which must be of this day. Raises `BadInputError`."""
    reader = CodeReader(code)
    if reader.take(_DAY_ROOM) != day.toordinal():
        raise damaged()
    right, cost = reader.take(DAILY_HANDS + 1), reader.take(_COST_ROOM)
    return SharedScore(reader.name(), right, cost)


def score_in(query: str | None, day: date) -> SharedScore | BadInputError | None:
    """Reads the score in a link's query, if it has one, or gives why it cannot be read."""
    found = _CODE_IN_A_QUERY.search(decoded(query or "").lower())
    try:
        return read_score(found[1], day) if found else None
    except BadInputError as error:
        return error


def keep_score_in(query: str | None, game: Game, day: date) -> None:
    """Saves the score in a link's query, if it has one of a friend's."""
    score, kept = score_in(query, day), _saved_day(game, day)
    if isinstance(score, SharedScore) and score.code(day) not in (*kept.friends, *kept.sent):
        friends = (*kept.friends, score.code(day))[-FRIENDS_KEPT:]
        _keep(game, day, kept._replace(friends=friends))


def note_sent(score: SharedScore, game: Game, day: date) -> None:
    """Remembers a link as the player's own, since a friend's may hold the very same figures."""
    kept = _saved_day(game, day)
    if score.code(day) not in kept.sent:
        _keep(game, day, kept._replace(sent=(*kept.sent, score.code(day))[-FRIENDS_KEPT:]))


def friends_scores(game: Game, day: date) -> Iterator[SharedScore]:
    for code in _saved_day(game, day).friends:
        with suppress(BadInputError):  # An edited save may hold anything.
            yield read_score(code, day)


def _saved_day(game: Game, day: date) -> Day:
    return game.saved.progress.days.get(day.isoformat(), Day())


def _keep(game: Game, day: date, changed: Day) -> None:
    progress = game.saved.progress
    game.keep_progress(progress._replace(days={**progress.days, day.isoformat(): changed}))
