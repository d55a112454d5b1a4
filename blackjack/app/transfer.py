"""The whole game as a file: the save, the practice and the history."""

import json
from typing import NamedTuple

from blackjack.app.files import decode, parse_json
from blackjack.app.game import Game
from blackjack.app.history import KEPT_ROUNDS, read_finished_round
from blackjack.app.progress import read_progress, write_progress
from blackjack.app.rounds import Round, write_round
from blackjack.app.save import Saved, migrated, read_save, write_save
from blackjack.engine.errors import BadInputError

LARGEST_MEGABYTES = 4


class Imported(NamedTuple):
    saved: Saved
    rounds: dict[int, Round]


def export_game(game: Game) -> str:
    history = game.slot.history
    numbers = history.numbers(game.saved.lifetime.rounds)[:KEPT_ROUNDS]
    rounds = ((number, history.get(number)) for number in reversed(numbers))
    written = [{"number": number} | write_round(played) for number, played in rounds if played]
    rest = {"practice": write_progress(game.saved.practice), "history": written}
    return json.dumps(write_save(game.saved) | rest, indent=1) + "\n"


def check_size(size: int) -> None:
    """Call before the file is read."""
    if size > LARGEST_MEGABYTES * 1_000_000:
        raise BadInputError(
            "too_big", LARGEST_MEGABYTES, f"the file is over {LARGEST_MEGABYTES} MB"
        )


def read_export(data: bytes) -> Imported:
    """Changes nothing. Raises `BadInputError`."""
    check_size(len(data))
    text = decode(data)
    if not text.lstrip().startswith("{"):
        raise BadInputError("not_a_save", "", "this is not a saved game")
    save = migrated(parse_json(text))
    saved = read_save(save)
    # A bare save, as localStorage holds it, has neither practice nor history.
    if save["practice"].value is not None:
        saved = saved._replace(practice=read_progress(save["practice"]))
    entries = [] if save["history"].value is None else save["history"].entries(KEPT_ROUNDS)
    latest = saved.lifetime.rounds
    rounds = {}
    for entry in entries:
        number = entry["number"].integer(max(1, latest - KEPT_ROUNDS + 1), latest)
        if number in rounds:
            raise entry["number"].wrong()
        rounds[number] = read_finished_round(entry)
    return Imported(saved, rounds)
