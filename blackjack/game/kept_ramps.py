"""A counter's ramps and indices. Each table and each system keeps its own.

`Settings.counting` is what is in use. It is remembered before the table or the system changes.
"""

from blackjack.game.counting import Counting, KeptRamp
from blackjack.game.settings import MOST_RAMPS, Settings
from blackjack.strategy.counting.systems import PLAYS_KNOWN, System


def with_ramp_remembered(settings: Settings, *, always: bool = False) -> Settings:
    """Files the ramp in use under the player's table and system.

    Unless told to `always`, it adds no entry for an empty ramp, nor for unlisted rules whose ramp
    is filed elsewhere.
    """
    kept = settings.table_in_use
    ramp = KeptRamp(kept.name if kept else settings.rules, settings.counting.betting)
    others = tuple(other for other in settings.ramps if other.key != ramp.key)
    if len(others) == len(settings.ramps) and not always:
        # Setting a table up passes through many rules, and takes the ramp along unchanged.
        passing = not settings.is_listed and any(o.counting == ramp.counting for o in others)
        if passing or not ramp.counting.ramp:
            return settings
    return settings._replace(ramps=(*others, ramp)[-MOST_RAMPS:])


def with_tables_ramp(settings: Settings) -> Settings:
    """Takes up the ramp of the player's table. Where it has none, the one in use stays."""
    kept, counting = settings.table_in_use, settings.counting
    ramps = {ramp.key: ramp.counting for ramp in settings.ramps}
    by_name = ramps.get((kept.name, counting.system)) if kept else None
    own = by_name or ramps.get((settings.rules, counting.system))
    if own is None:
        return settings
    return settings._replace(counting=own._replace(plays=counting.plays, indices=counting.indices))


def with_system(settings: Settings, system: System) -> Settings:
    """Changes the system, and brings back what the player had set up for the new one."""
    left = settings.counting
    if system == left.system:
        return settings
    plays = left.plays if left.plays in PLAYS_KNOWN else Counting().plays
    known = {counting.system: counting for counting in (*settings.other_systems, left)}
    counting = known.pop(system, Counting(system, plays, unit=left.unit))
    changed = with_ramp_remembered(settings)._replace(
        counting=counting, other_systems=tuple(known.values())
    )
    return with_tables_ramp(changed)
