"""The ramp that a counter is trying out in `#ramp`. It reaches the table only when they say so."""

from typing import NamedTuple

from blackjack.engine.rules import Rules
from blackjack.game.counting import Counting
from blackjack.game.kept_ramps import with_ramp_remembered
from blackjack.game.settings import Settings
from blackjack.strategy.counting.own_indices import OWN_PLAYS
from blackjack.strategy.counting.ramp import Ramp, parse_ramp
from blackjack.strategy.forecast.trip import within_limits
from blackjack.strategy.forecast.worth import SCORE_BANKROLL

_USUALLY_BROUGHT = 2_000
_USUAL_HOURS = 16
_USUAL_SPREAD = 8


class TriedRamp(NamedTuple):
    """A ramp that is being tried, and what it was made for. Ramps are written as `2:2,3:4`."""

    steps: str
    system: str
    decks: int
    in_place_of: str
    """The ramp that was in use, if any."""


class TriedPlays(NamedTuple):
    """A choice of plays that is being tried, and the one that was in use."""

    plays: str
    in_place_of: str


class Draft(NamedTuple):
    """What is being tried. Each part gives way once the player has put another to use."""

    ramp: TriedRamp | None = None
    plays: TriedPlays | None = None

    def with_ramp(self, ramp: Ramp, settings: Settings) -> "Draft":
        counting, decks = settings.counting, settings.rules.decks
        tried = TriedRamp(str(ramp), counting.system.name, decks, str(counting.ramp or ""))
        return self._replace(ramp=tried)

    def with_plays(self, plays: str, counting: Counting) -> "Draft":
        tried = None if plays == counting.plays else TriedPlays(plays, counting.plays)
        return self._replace(plays=tried)

    def ramp_at(self, rules: Rules, counting: Counting) -> Ramp | None:
        """Returns the ramp being tried, or else the one in use, with its counts for this table."""
        tried, in_use = self.ramp, str(counting.ramp or "")
        if tried and tried.system == counting.system.name and tried.in_place_of == in_use:
            made_for = Rules(decks=tried.decks)
            counting = counting.with_ramp(parse_ramp(tried.steps), counting.unit, made_for)
        return counting.at(rules).ramp

    def plays_for(self, counting: Counting) -> str:
        """Returns the plays being tried, or else those in use."""
        tried = self.plays
        if tried is None or tried.in_place_of != counting.plays:
            return counting.plays
        return counting.plays if tried.plays == OWN_PLAYS and not counting.indices else tried.plays


class RampPlan(NamedTuple):
    """All that `#ramp` works its figures out from. Amounts are in chips."""

    plays: str
    ramp: Ramp | None
    """None stands for the best ramp for `spread` and `sitting_out`."""
    unit: int
    wanted_unit: int
    """The `unit` before it was brought within the table's limits."""
    bankroll: int
    """All that the player can ever lose."""
    brought: int
    """What they take on one trip."""
    hours: int
    spread: int
    sitting_out: bool


def ramp_plan(settings: Settings, draft: Draft) -> RampPlan:
    """Gathers the draft and what the player has entered, with usual values for the rest."""
    rules, entered, counting = settings.rules, settings.night_plan, settings.counting
    unit = entered.unit_beside(counting.unit, has_a_ramp=counting.ramp is not None)
    # A unit that nobody has chosen needs no note when it gives way to the table's limits.
    if entered.unit is None and counting.ramp is None:
        unit = within_limits(rules, unit)
    return RampPlan(
        plays=draft.plays_for(counting),
        ramp=draft.ramp_at(rules, counting),
        unit=within_limits(rules, unit),
        wanted_unit=unit,
        bankroll=entered.ramp_bankroll or SCORE_BANKROLL,
        brought=entered.ramp_brought or _USUALLY_BROUGHT,
        hours=entered.ramp_hours or _USUAL_HOURS,
        spread=entered.spread or _USUAL_SPREAD,
        sitting_out=entered.sitting_out,
    )


def with_ramp_in_use(settings: Settings, plan: RampPlan, ramp: Ramp) -> Settings:
    """Puts a ramp to use with the plan's unit and plays, and turns counting on if it was off."""
    counting = settings.counting._replace(plays=plan.plays)
    return settings._replace(
        counting=counting.with_ramp(ramp, plan.unit, settings.rules),
        counting_mode=settings.counting_mode if settings.counting_in_use else "shown",
        night_plan=settings.night_plan._replace(trying_unit=False),
    )


def is_in_use(settings: Settings, plan: RampPlan, ramp: Ramp) -> bool:
    """Tells whether the player already bets by this ramp, with the plan's unit and plays."""
    if not (counting := settings.counting_in_use):
        return False
    as_bet = counting._replace(unit=within_limits(settings.rules, counting.unit))
    return as_bet == with_ramp_in_use(settings, plan, ramp).counting


def without_ramp_in_use(settings: Settings) -> Settings:
    """Stops judging bets by a ramp. Its unit stays in the plan."""
    counting = settings.counting
    stopped = settings._replace(
        counting=counting.with_ramp(None, counting.unit, settings.rules),
        night_plan=settings.night_plan._replace(unit=counting.unit),
    )
    return with_ramp_remembered(stopped, always=True)  # Or another table's would be carried in.
