"""The save format. docs/saves.md gives its layout."""

from collections.abc import Callable
from typing import Any, NamedTuple

from blackjack.engine.chips import MAX_RACK
from blackjack.engine.errors import BadInputError
from blackjack.engine.rules import changed_options
from blackjack.engine.shoe import Shoe, cards_without
from blackjack.engine.table import Table
from blackjack.game.counting import (
    Counting,
    read_counting,
    read_kept_ramp,
    write_counting,
    write_kept_ramp,
)
from blackjack.game.fields import Field, write_bets
from blackjack.game.ledger import Ledger, read_ledger
from blackjack.game.lifetime import Lifetime, chips_owned, read_lifetime
from blackjack.game.named_tables import MOST_TABLES, read_name, read_table_entry, write_tables
from blackjack.game.names import LONGEST_PLAYERS_NAME, stored_name
from blackjack.game.neighbours import read_neighbours
from blackjack.game.night_plan import read_night_plan, write_night_plan
from blackjack.game.progress import Progress
from blackjack.game.rounds import final_table, read_places, read_round, round_on, write_round
from blackjack.game.saves.migrations import MIGRATIONS, Document, progress_to_version_4
from blackjack.game.saves.progress_format import read_progress, write_progress
from blackjack.game.settings import CHOICES, LONGEST_TIME, MOST_RAMPS, SHORTEST_TIME, Settings
from blackjack.strategy.counting.systems import SYSTEMS

FORMAT = "blackjack-save"

MOST_LAYOUTS = 100_000
_MOST_SPARE_DECKS = 4

SETTING_KEYS = {name: name for name in Settings._fields} | {"counting_mode": "count_aid"}
"""What a save calls each setting."""
LISTED_SETTINGS: dict[str, tuple[Callable[[Field], object], int]] = {
    "tables": (read_table_entry, MOST_TABLES),
    "ramps": (read_kept_ramp, MOST_RAMPS),
    "other_systems": (read_counting, len(SYSTEMS)),
}
"""The reader of an entry, and the most entries, of each setting that is a list."""


class Saved(NamedTuple):
    """All of a player's game but its history."""

    table: Table
    settings: Settings = Settings()
    lifetime: Lifetime = Lifetime()
    ledger: Ledger = Ledger()
    hinted: tuple[int, ...] = ()
    """The decisions of the round in play that were made with a hint on show."""
    progress: Progress = Progress()
    dealt_under: Counting | None = None
    """How the player counted at the latest deal. That round's bet is judged by its ramp."""
    advice_switched: tuple[int, ...] = ()
    """The decisions of this round before which advice went from the chart to the shoe, or back."""


class NewerSaveError(BadInputError):
    """A save that a later release wrote, and that this one must leave alone."""

    def __init__(self, version: int) -> None:
        super().__init__("newer", version, f"the save is of a newer format, version {version}")


def current_version() -> int:
    return len(MIGRATIONS) + 1


def write_save(saved: Saved) -> Document:
    """Writes the save without the progress, which is large and which no move changes."""
    return {
        "format": FORMAT,
        "version": current_version(),
        "table": _write_table(saved.table),
        "settings": _write_settings(saved.settings),
        "lifetime": saved.lifetime._asdict(),
        "ledger": saved.ledger._asdict(),
        "hinted": saved.hinted,
        "dealt_under": saved.dealt_under and write_counting(saved.dealt_under),
    } | ({"advice_switched": saved.advice_switched} if saved.advice_switched else {})


def write_stored_progress(progress: Progress) -> Document:
    """Writes the progress as storage holds it, apart from the save and so with its own version."""
    return {"version": current_version()} | write_progress(progress)


def read_stored_progress(document: object) -> Progress:
    """Reads progress as storage holds it, of any released version."""
    return read_progress(migrated_progress(Field(document)))


def migrated_progress(progress: Field) -> Field:
    """Brings stored progress to today's layout. Before version 4 it did not state its version."""
    if progress["version"].value is None:
        return Field(progress_to_version_4(progress))
    if (version := progress["version"].integer()) > current_version():
        raise NewerSaveError(version)
    return progress


def migrated(document: object, largest: int = MAX_RACK) -> Field:
    """Brings a save of any released version to today's layout. No number may pass `largest`."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInputError("not_a_save", "", "this is not a saved game")
    version = Field(document)["version"].integer(least=1)
    if version > current_version():
        raise NewerSaveError(version)
    try:
        for migrate in MIGRATIONS[version - 1 :]:
            document = migrate(document)
    except (LookupError, TypeError, AttributeError):
        # A migration took its version's layout for granted, and this save does not have it.
        raise Field(version, "version").wrong() from None
    return Field(document, largest=largest)


def read_save(save: Field) -> Saved:
    """Reads a save in today's layout, and refuses a game that the rules could not have led to."""
    table, lifetime = read_table(save["table"]), read_lifetime(save["lifetime"])
    if chips_owned(table) != lifetime.bankroll:
        raise BadInputError("chips_do_not_add_up", "", "the chips do not add up to the results")
    ledger = read_ledger(save["ledger"], lifetime.rounds)
    settings = Settings(*(read_setting(save["settings"], name) for name in Settings._fields))
    saved = Saved(table, settings, lifetime, ledger, read_places(save["hinted"]))
    saved = saved._replace(advice_switched=read_places(save["advice_switched"]))
    if save["dealt_under"].value is None:
        return saved
    return saved._replace(dealt_under=read_counting(save["dealt_under"]))


def _write_table(table: Table) -> Document:
    return {
        "rules": changed_options(table.rules),
        "rack": table.rack,
        "shoe": " ".join(table.shoe.cards),
        "discards": " ".join(table.shoe.discards),
        "spare_decks": table.shoe.spare_decks,
        "layouts": [*map(write_bets, table.layouts)],
        "opening_bets": write_bets(table.opening_bets),
        "round": write_round(round_on(table)) if table.hands else None,
    } | ({"neighbours": table.neighbours} if table.neighbours else {})


def read_table(field: Field) -> Table:
    """Reads a table, replays its round, and checks that its shoe has every card."""
    spare_decks = field["spare_decks"].integer(most=_MOST_SPARE_DECKS)
    shoe = Shoe(field["shoe"].cards(), field["discards"].cards(), spare_decks)
    rules = field["rules"].rules()
    stated = Table(
        rules,
        shoe,
        field["rack"].chips(),
        layouts=tuple(layout.bets(rules) for layout in field["layouts"].entries(MOST_LAYOUTS)),
        opening_bets=field["opening_bets"].bets(rules),
        neighbours=read_neighbours(field["neighbours"], rules),
    )
    if any(sum(layout) > stated.rack + sum(stated.bets) for layout in stated.layouts):
        raise field["layouts"].wrong()
    table = stated
    if field["round"].value is not None:
        table = final_table(read_round(field["round"]))._replace(shoe=shoe)
        for name in ("rules", "rack", "layouts", "opening_bets", "neighbours"):
            if getattr(table, name) != getattr(stated, name):
                raise field[name].wrong()
    missing = cards_without(
        table.rules.decks + spare_decks, shoe.cards + shoe.discards + table.dealt
    )
    if missing:
        raise BadInputError("missing_card", missing[0], f"the shoe lacks a {missing[0]}")
    return table


def _write_settings(settings: Settings) -> Document:
    return {SETTING_KEYS[name]: value for name, value in settings._asdict().items()} | {
        "rules": changed_options(settings.rules),
        "tables": write_tables(settings.tables),
        "counting": write_counting(settings.counting),
        "ramps": [*map(write_kept_ramp, settings.ramps)],
        "night_plan": write_night_plan(settings.night_plan),
        "other_systems": [*map(write_counting, settings.other_systems)],
    }


def read_setting(settings: Field, name: str) -> Any:
    field = settings[SETTING_KEYS[name]]
    if name in CHOICES:
        return field.choice(CHOICES[name])
    if name == "counting":
        return read_counting(field)
    if name == "table_name":
        return read_name(field)
    if name == "player_name":
        return field.text() and stored_name(field.text(), LONGEST_PLAYERS_NAME)
    if name == "night_plan":
        return read_night_plan(field)
    if name in LISTED_SETTINGS:
        read, most = LISTED_SETTINGS[name]
        return tuple(map(read, field.entries(most)))
    if name in ("move_time", "count_time"):
        return field.integer(SHORTEST_TIME, LONGEST_TIME)
    return field.rules() if name == "rules" else field.text()
