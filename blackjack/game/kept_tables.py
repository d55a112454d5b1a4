"""The rules for the tables in the settings: which are kept, and which the player sits at."""

import re

from blackjack.engine.rules import Rules
from blackjack.game.counting import Counting
from blackjack.game.kept_ramps import with_ramp_remembered, with_tables_ramp
from blackjack.game.named_tables import MOST_TABLES, NamedTable, free_name, numbered_name
from blackjack.game.presets import PRESETS
from blackjack.game.settings import Settings


def is_full(settings: Settings) -> bool:
    """Tells whether the player keeps as many tables as they may."""
    return len(settings.tables) >= MOST_TABLES


def sitting_at(settings: Settings, table: NamedTable) -> Settings:
    """Moves the player to a table. The one that is left keeps its ramp."""
    name = table.name if table in settings.tables else ""
    moved = with_ramp_remembered(settings)._replace(rules=table.rules, table_name=name)
    return with_tables_ramp(moved)


def with_rules(settings: Settings, rules: Rules) -> Settings:
    """Changes the rules that the player sits at, and leaves any kept table as it was kept."""
    return with_tables_ramp(with_ramp_remembered(settings)._replace(rules=rules))


def counting_at(settings: Settings, table: NamedTable) -> Counting:
    """Says how the player would count and bet at a table."""
    return sitting_at(settings, table).counting


def would_lose_rules(settings: Settings, table: NamedTable) -> bool:
    """Tells whether the player could not find their rules again after a move to this table."""
    return settings.rules != table.rules and not settings.is_listed


def kept_as(settings: Settings, table: NamedTable) -> NamedTable | None:
    """Finds this table among the kept ones, where its name may have been given a number."""
    for kept in settings.tables:
        number = re.search(" ([0-9]+)$", kept.name)
        names = [table.name, *([numbered_name(table.name, int(number[1]))] if number else [])]
        if kept.rules == table.rules and kept.name in names:
            return kept
    return None


def with_table(settings: Settings, table: NamedTable) -> Settings:
    """Keeps a table as the last in the list, with a number if its name is taken."""
    added = table._replace(name=free_name(table.name, settings.tables))
    return settings._replace(tables=(*settings.tables, added))


def without_table(settings: Settings, table: NamedTable) -> Settings:
    """Removes a kept table, with its ramps. A player who sits there stays at its rules."""
    settings = with_ramp_remembered(settings)
    removed = settings._replace(
        tables=tuple(other for other in settings.tables if other != table),
        table_name="" if table.name == settings.table_name else settings.table_name,
        ramps=tuple(ramp for ramp in settings.ramps if ramp.table != table.name),
    )
    return with_tables_ramp(removed)


def with_correction(settings: Settings, old: NamedTable, new: NamedTable) -> Settings:
    """Gives a kept table a new name or new rules. A player who sits there goes with it."""
    # Rules are changed an answer at a time, and may pass through those of another table.
    sits_there = old == settings.kept_table == settings.table_in_use
    has_anothers_ramp = old == changed_table(settings) and _bets_as_at_a_listed_table(settings)
    if sits_there:
        settings = with_ramp_remembered(settings)
    corrected = settings._replace(
        rules=new.rules if sits_there else settings.rules,
        tables=tuple(new if table == old else table for table in settings.tables),
        table_name=new.name if old == settings.kept_table else settings.table_name,
        ramps=tuple(
            ramp._replace(table=new.name) if ramp.table == old.name else ramp
            for ramp in settings.ramps
        ),
    )
    is_back_there = has_anothers_ramp and new.rules == settings.rules
    return with_tables_ramp(corrected) if is_back_there else corrected


def _bets_as_at_a_listed_table(settings: Settings) -> bool:
    """Tells whether the ramp in use came from a preset or a kept table, and was not chosen here."""
    tables = [ramp.table for ramp in settings.ramps if ramp.counting == settings.counting.betting]
    return bool(tables) and all(isinstance(one, str) or one in PRESETS.values() for one in tables)


def changed_table(settings: Settings) -> NamedTable | None:
    """Finds the kept table whose rules the player has changed without keeping the change."""
    kept = settings.kept_table
    return kept if kept and kept.rules != settings.rules else None
