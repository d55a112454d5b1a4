"""The whole game as a file or on the clipboard: the save, the progress and the history."""

import json
import re
from io import BufferedReader, BytesIO
from typing import NamedTuple

from blackjack.engine.chips import MAX_RACK
from blackjack.engine.errors import BadInputError
from blackjack.game.counting import read_indices
from blackjack.game.fields import Field
from blackjack.game.json_text import as_text, parse_json_within
from blackjack.game.rounds import Round
from blackjack.game.saves.format import FORMAT, Saved, migrated, read_save, write_save
from blackjack.game.saves.history import KEPT_ROUNDS, History, replay_past_round, write_past_rounds
from blackjack.game.saves.progress_format import read_progress, write_progress

# All that a browser's storage can hold fits in this, with its indentation and in UTF-16.
LARGEST_MEGABYTES = 16
# Play adds to a game's figures, and one that had passed what a save may hold would damage it.
_LARGEST_NUMBER = MAX_RACK // 2

# An export opens with one of its own keys, in whatever order an editor has left them.
_OPENING = re.compile(
    r'\{\s*"(?:format|version|table|settings|lifetime|ledger|hinted|dealt_under|practice|history'
    r'|advice_switched|own_indices)"'
)
_MAIL_QUOTING = re.compile(r"^(?:> ?)+", re.MULTILINE)
# Curly quotes, hard spaces and dashes: no export has any outside a table's name.
_TYPOGRAPHY = re.compile("[\u201c-\u201f\u00ab\u00bb\u00a0\u2013\u2212]")
_DOCUMENT_MARKS = (
    b"word/",
    b"opendocument",
    b"Index/Document.iwa",
    "WordDocument".encode("utf-16-le"),
)


class Imported(NamedTuple):
    """A game and its history, as an export held them."""

    saved: Saved
    rounds: dict[int, Round]


def export_game(saved: Saved, history: History) -> str:
    numbers = history.numbers(saved.lifetime.rounds)[:KEPT_ROUNDS]
    rounds = {number: played for number in reversed(numbers) if (played := history.get(number))}
    written, own_indices = write_past_rounds(rounds)
    rest = {
        "practice": write_progress(saved.progress),
        "history": [{"number": number} | entry for number, entry in written.items()],
        "own_indices": own_indices,
    }
    return json.dumps(write_save(saved) | rest, indent=1) + "\n"


def check_size(size: int) -> None:
    """Refuses a file that is too large, before it is read."""
    if size > LARGEST_MEGABYTES * 1_000_000:
        raise BadInputError(
            "too_big", LARGEST_MEGABYTES, f"the file is over {LARGEST_MEGABYTES} MB"
        )


def read_export(data: bytes) -> Imported:
    """Reads an exported file, and changes nothing. Raises `BadInputError`."""
    check_size(len(data))
    text = as_text(BufferedReader(BytesIO(data))).read()
    if "\0" in text and any(mark in data for mark in _DOCUMENT_MARKS):
        raise _altered()
    return read_exported_text(text)


def read_exported_text(text: str) -> Imported:
    """Reads an export, whatever message stands around it. Raises `BadInputError`."""
    check_size(len(text))
    save = migrated(_export_in(_MAIL_QUOTING.sub("", text)), _LARGEST_NUMBER)
    saved = read_save(save)
    # A bare save, as localStorage holds it, has neither progress nor history.
    if save["practice"].value is not None:
        saved = saved._replace(progress=read_progress(save["practice"]))
    has_history = save["history"].value is not None
    return Imported(saved, _read_history(save, saved.lifetime.rounds) if has_history else {})


def _export_in(text: str) -> object:
    """Finds and parses the one export in a text."""
    opening = _OPENING.search(text)
    if not opening:
        # Its quotes have been curled, or escaped as rich text or a web page.
        raise _altered() if FORMAT in text else BadInputError("not_a_save", "", "not a saved game")
    try:
        document, end = parse_json_within(text, opening.start())
    except BadInputError as error:
        if error.cause == "json" and _was_altered(text, opening.start()):
            raise _altered() from None
        raise
    if f'"{FORMAT}"' in text[end:]:
        raise BadInputError("two_saves", "", "there are two saved games here")
    return document


def _was_altered(text: str, start: int) -> bool:
    """Tells whether broken JSON would be whole without its typography and its wrapped lines."""
    plain = _TYPOGRAPHY.sub(lambda found: _plain_for(found[0]), text[start:])
    try:
        json.JSONDecoder(strict=False).raw_decode(plain)
    except ValueError:
        return False
    return True


def _plain_for(character: str) -> str:
    return {"\u00a0": " ", "\u2013": "-", "\u2212": "-"}.get(character, '"')


def _altered() -> BadInputError:
    return BadInputError("altered", "", "a word processor or a mail program has altered it")


def _read_history(save: Field, latest: int) -> dict[int, Round]:
    sets = {} if save["own_indices"].value is None else save["own_indices"].members()
    own_indices = {name: read_indices(indices) for name, indices in sets.items()}
    rounds = {}
    for entry in save["history"].entries(KEPT_ROUNDS):
        number = entry["number"].integer(max(1, latest - KEPT_ROUNDS + 1), latest)
        if number in rounds:
            raise entry["number"].wrong()
        if entry["own_indices"].value is not None:
            entry["own_indices"].choice(["", *own_indices])
        rounds[number] = replay_past_round(entry, own_indices.get).played
    return rounds
