"""The last resort for a save that cannot be read whole: one bad part must not cost the others."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from blackjack.engine.chips import MAX_RACK, STARTING_RACK, Cents
from blackjack.engine.errors import BadInputError
from blackjack.engine.table import Table, new_table
from blackjack.game.counting import read_counting
from blackjack.game.fields import Field
from blackjack.game.json_text import compact_json, parse_json
from blackjack.game.ledger import Ledger, read_ledger
from blackjack.game.lifetime import COUNTS_OF_ROUNDS, Lifetime, chips_owned
from blackjack.game.progress import Progress
from blackjack.game.rounds import final_table, read_places, read_round
from blackjack.game.saves.format import (
    LISTED_SETTINGS,
    MOST_LAYOUTS,
    Saved,
    current_version,
    migrated,
    migrated_progress,
    read_save,
    read_setting,
    read_table,
    write_save,
)
from blackjack.game.saves.history import History
from blackjack.game.saves.migrations import Document
from blackjack.game.saves.progress_format import read_progress, write_progress
from blackjack.game.settings import Settings

T = TypeVar("T")


def salvage(text: str, history: History) -> Saved | None:
    """Reads a save field by field. None if it is a newer version's, or nothing tells the chips."""
    save = _object_in(text)
    version = _or_else(lambda: save["version"].integer(least=1), current_version())
    if version > current_version():
        return None
    table = _or_else(lambda: read_table(save["table"]), None)
    figures = _object_or_empty(save["lifetime"].value)
    chips = _chips(table, save["table"], figures, history)
    if chips is None:
        return None
    settings = _settings(save["settings"])
    lifetime = _lifetime(figures, chips, history.latest())
    ledger = _or_else(lambda: read_ledger(save["ledger"], lifetime.rounds), Ledger())
    if table and chips_owned(table) == chips:
        hinted: tuple[int, ...] = _or_else(lambda: read_places(save["hinted"]), ())
        dealt_under = _or_else(lambda: read_counting(save["dealt_under"]), None)
        saved = Saved(table, settings, lifetime, ledger, hinted, dealt_under=dealt_under)
        switched: tuple[int, ...] = _or_else(lambda: read_places(save["advice_switched"]), ())
        saved = saved._replace(advice_switched=switched)
    else:
        # Any stakes go back to the rack.
        saved = Saved(new_table(settings.rules, chips), settings, lifetime, ledger)
    return _or_else(partial(_migrated_from, version, saved, save), saved)


def _migrated_from(version: int, saved: Saved, save: Field) -> Saved:
    """Runs the migrations, which may know better than the usual value for what a version lacked."""
    document: Document = write_save(saved) | {"version": version}
    # Version 3 kept its ramps under a name that is no setting's today.
    ramps = _object_or_empty(_object_or_empty(save["settings"].value)["table_ramps"].value)
    document["settings"]["table_ramps"] = {
        name: ramp.value
        for name, ramp in ramps.members().items()
        if _or_else(partial(read_counting, ramp), None)
    }
    return read_save(migrated(parse_json(compact_json(document))))


def _chips(table: Table | None, stored: Field, figures: Field, history: History) -> Cents | None:
    """Finds the chips by a majority of the table, the figures and the last round."""
    by_the_table = chips_owned(table) if table else _or_else(lambda: _stated_chips(stored), None)
    by_the_figures = _or_else(
        lambda: STARTING_RACK + figures["net"].signed() + figures["refilled"].chips(), None
    )
    played = history.get(history.latest())
    by_the_last_round = final_table(played).rack if played else None
    told = (by_the_table, by_the_figures, by_the_last_round)
    amounts = [chips for chips in told if chips is not None and chips >= 0]
    return max(amounts, key=amounts.count, default=None)


def settings_in(text: str) -> Settings:
    """Reads each setting that can be read, from a save of any version or state."""
    return _settings(_object_in(text)["settings"])


def _settings(stored: Field) -> Settings:
    field, usual = _object_or_empty(stored.value), Settings()
    readers = {name: partial(read_setting, field, name) for name in Settings._fields}
    readers |= {name: partial(_sound_entries, field[name], name) for name in LISTED_SETTINGS}
    return Settings(*(_or_else(read, getattr(usual, name)) for name, read in readers.items()))


def _sound_entries(stored: Field, name: str) -> tuple[object, ...]:
    """Reads each entry that can be read of a setting that is a list."""
    read, most = LISTED_SETTINGS[name]
    entries = (_or_else(partial(read, entry), None) for entry in stored.entries(most))
    return tuple(filter(None, entries))


def salvage_progress(text: str) -> Progress:
    """Reads each field of the progress that can be read, and each entry of its groups."""
    found, empty = _object_in(text), write_progress(Progress())
    stored = _or_else(partial(migrated_progress, found), found)

    def is_sound(part: Document) -> bool:
        return _or_else(lambda: read_progress(Field(empty | part)), None) is not None

    sound: Document = {}
    for name, field in stored.members().items():
        if isinstance(empty.get(name), dict) and isinstance(field.value, dict):
            entries = field.value.items()
            sound[name] = {key: entry for key, entry in entries if is_sound({name: {key: entry}})}
        elif is_sound({name: field.value}):
            sound[name] = field.value
    return read_progress(Field(empty | sound))


def _stated_chips(table: Field) -> Cents:
    """Reads the chips from a table that cannot be read whole."""
    if table["round"].value is not None:
        # A finished round has been paid, and an unfinished one is called off.
        played = _or_else(lambda: final_table(read_round(table["round"])), None)
        return chips_owned(played) if played else table["round"]["rack"].chips()
    layouts = table["layouts"].entries(MOST_LAYOUTS)
    return table["rack"].chips() + (sum(layouts[-1].bets(None)) if layouts else 0)


def _lifetime(field: Field, chips: Cents, latest_round: int) -> Lifetime:
    """Reads each lifetime figure that can be read, and makes the rest agree with the chips."""

    def count(name: str, otherwise: int = 0) -> int:
        return _or_else(lambda: field[name].integer(), otherwise)

    names = (
        "wins",
        "pushes",
        "losses",
        "blackjacks",
        "staked",
        "refills",
        "refilled",
        "side_staked",
    )
    counts = {name: count(name) for name in names} | {"rounds": count("rounds", latest_round)}
    lifetime = Lifetime(**counts, **_records(field, counts["rounds"]), trail=())
    points = lifetime.rounds // lifetime.stride
    trail = _or_else(
        lambda: [point.chips() for point in field["trail"].exactly(points)], [chips] * points
    )
    known = (STARTING_RACK, chips, count("low", chips), count("high", chips), *trail)
    net = chips - STARTING_RACK - lifetime.refilled
    side_net = _or_else(lambda: field["side_net"].signed(), 0)
    return lifetime._replace(
        net=net, side_net=side_net, low=min(known), high=max(known), trail=tuple(trail)
    )


def _records(field: Field, rounds: int) -> dict[str, int]:
    """Reads each record that can be read. If any is lost, the history is to be asked again."""
    limits = dict.fromkeys(COUNTS_OF_ROUNDS, rounds) | {"best_round": MAX_RACK}
    read = {
        name: _or_else(partial(field[name].integer, 0, most), None) for name, most in limits.items()
    }
    records = {name: value or 0 for name, value in read.items()}
    return records | {"unrecorded": rounds} if None in read.values() else records


def _object_in(text: str) -> Field:
    return _object_or_empty(_or_else(lambda: parse_json(text), None))


def _object_or_empty(value: object) -> Field:
    return Field(value if isinstance(value, dict) else {})


def _or_else(read: Callable[[], T], default: T) -> T:
    try:
        return read()
    except BadInputError:
        return default
