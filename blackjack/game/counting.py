"""How a player counts, and the bet that their ramp calls for."""

from math import floor
from typing import NamedTuple

from blackjack.engine.chips import CHIP, Cents
from blackjack.engine.rules import OPTIONS, Rules, changed_options
from blackjack.game.fields import Field
from blackjack.game.named_tables import read_name
from blackjack.strategy.counting.own_indices import OWN_PLAYS, PUBLISHED, OwnIndices
from blackjack.strategy.counting.ramp import FARTHEST_COUNT, Ramp, parse_ramp
from blackjack.strategy.counting.systems import PLAYS_KNOWN, SYSTEMS, System, count_applies

# A person judges the decks left by eye, so a true count this far off is still right.
_SLACK = 0.5
_PUBLISHED = "published"
_MOST_INDICES = 300
_LONGEST_NAME = 30
_MOST_DECKS = len(OPTIONS["decks"])


class Counting(NamedTuple):
    """A counter's system, the plays that they know, and how they bet."""

    system: System = SYSTEMS["hi-lo"]
    plays: str = "indices"
    """One of `PLAYS_KNOWN`, or `OWN_PLAYS`."""
    ramp: Ramp | None = None
    """Without one, bets are not judged."""
    unit: int = 10
    """In chips."""
    ramp_decks: int | None = None
    """The decks that the ramp was made for, where that matters: in an unbalanced system."""
    indices: OwnIndices = ()

    @property
    def betting(self) -> "Counting":
        """The part that decides the bets, without the plays and the indices."""
        return Counting(self.system, ramp=self.ramp, unit=self.unit, ramp_decks=self.ramp_decks)

    @property
    def playing(self) -> "Counting":
        """The part that decides the plays."""
        return Counting(self.system, self.plays, indices=self.indices)

    def with_ramp(self, ramp: Ramp | None, unit: int, rules: Rules) -> "Counting":
        decks = rules.decks if ramp and self.system.imbalance else None
        return self._replace(ramp=ramp, unit=unit, ramp_decks=decks)

    def at(self, rules: Rules) -> "Counting":
        """Moves the ramp's counts to where they mean the same at this table."""
        if self.ramp is None or self.ramp_decks in (None, rules.decks):
            return self
        steps = {}
        for count, units in self.ramp.steps:
            moved = self.system.for_decks(count, self.ramp_decks or rules.decks, rules.decks)
            steps[moved] = units
        return self.with_ramp(Ramp(tuple(steps.items()), self.ramp.below), self.unit, rules)

    def fair_readings(self, reading: float) -> list[int]:
        """Lists the whole counts that a good counter may take it for, the exact one first."""
        slack = 0 if self.system.imbalance else _SLACK
        return [floor(reading + off) for off in (0, -slack, slack)]

    def fair_bets(self, rules: Rules, reading: float, rack: Cents) -> list[Cents]:
        """Lists the bets that the ramp allows at a count, its own first.

        Each is within the limits and the `rack`. The list is empty if no ramp applies.
        """
        if not (self.ramp and count_applies(rules)):
            return []
        unit, most = max(self.unit, rules.min_bet), min(rules.max_bet, rack // CHIP)
        return [CHIP * min(self.ramp.units(n) * unit, most) for n in self.fair_readings(reading)]


class KeptRamp(NamedTuple):
    """How the player bets at one table, in one system."""

    table: str | Rules
    """A kept table's name, or the rules of any other."""
    counting: Counting

    @property
    def key(self) -> tuple[str | Rules, System]:
        return self.table, self.counting.system


def write_kept_ramp(ramp: KeptRamp) -> dict[str, object]:
    table = ramp.table if isinstance(ramp.table, str) else changed_options(ramp.table)
    return {"table": table} | write_counting(ramp.counting)


def read_kept_ramp(field: Field) -> KeptRamp:
    table = field["table"]
    is_named = isinstance(table.value, str)
    return KeptRamp(read_name(table) if is_named else table.rules(), read_counting(field).betting)


def write_counting(counting: Counting) -> dict[str, object]:
    """Writes it for a save. Each counted round stores it, so what is unused is left out."""
    written: dict[str, object] = {
        "system": counting.system.name,
        "plays": counting.plays,
        "ramp": counting.ramp and str(counting.ramp),
        "unit": counting.unit,
    }
    if counting.ramp_decks:
        written["ramp_decks"] = counting.ramp_decks
    if counting.indices:
        written["indices"] = write_indices(counting.indices)
    return written


def read_counting(field: Field) -> Counting:
    return Counting(
        SYSTEMS[field["system"].choice([*SYSTEMS])],
        field["plays"].choice([*PLAYS_KNOWN, OWN_PLAYS]),
        None if field["ramp"].value is None else parse_ramp(field["ramp"].text()),
        field["unit"].integer(least=1),
        None if field["ramp_decks"].value is None else field["ramp_decks"].integer(1, _MOST_DECKS),
        read_indices(field["indices"]),
    )


def write_indices(indices: OwnIndices) -> object:
    return _PUBLISHED if indices == PUBLISHED else dict(indices)


def read_indices(field: Field) -> OwnIndices:
    if field.value is None:
        return ()
    if field.value == _PUBLISHED:
        return PUBLISHED
    written = field.members()
    if len(written) > _MOST_INDICES or any(len(name) > _LONGEST_NAME for name in written):
        raise field.wrong()
    indices = {
        name: index.integer(-FARTHEST_COUNT, FARTHEST_COUNT) for name, index in written.items()
    }
    return tuple(sorted(indices.items()))
