"""What is bet on a trip, and what may come of it. Importing this does not load the solver."""

from math import ceil, floor
from typing import NamedTuple

from blackjack.engine.chips import Cents, Side
from blackjack.engine.rules import Rules
from blackjack.strategy.counting.ramp import Ramp
from blackjack.strategy.counting.systems import System
from blackjack.strategy.forecast.worth import ByCount

MOST_ROUNDS = 10_000
MOST_BET = 100_000
"""The largest bet that a forecast takes, in chips."""
MOST_BANKROLL = 100_000_000
"""The largest bankroll that a forecast takes, in chips."""
WORST_MISTAKES = 0.5
"""The most that mistakes may cost, for each chip bet."""
SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
"""An outlook gives the result that each of these shares of trips ends at or under."""
SMALL_RISK = 0.05
"""A safe bankroll goes broke at most this often."""


class Stakes(NamedTuple):
    """What is bet in every round. The side bets lie at each circle."""

    bet: Cents
    circles: int = 1
    pairs: Cents = 0
    poker: Cents = 0

    def on(self, side: Side) -> Cents:
        return self.pairs if side is Side.PAIRS else self.poker

    @property
    def total(self) -> Cents:
        return self.circles * (self.bet + self.pairs + self.poker)


class RampStakes(NamedTuple):
    """A counter's bets, on one circle."""

    bet: Cents
    """Its unit."""
    ramp: Ramp
    system: System
    counts: ByCount
    players: int = 1
    """With the counter. The others' cards move the count, and bring the shuffle sooner."""


class Budget(NamedTuple):
    """What a player can afford to lose, and the bets to choose from, the smallest first."""

    bankroll: Cents
    bets: tuple[Cents, ...]


class Outlook(NamedTuple):
    """What may come of a night, which ends early if the chips run out. Amounts are in cents."""

    rounds: int
    rounds_played: float
    """On average."""
    mean: float
    sd: float
    chance_ahead: float
    chance_broke: float
    """Of being left with less than a round's stakes, or than one unit of a ramp."""
    spread: tuple[float, ...]
    """The results that each of `SHARES` of nights end at or under."""


class Trip(NamedTuple):
    """The outlook with the chips that were brought, and the chips that would be safe."""

    outlook: Outlook
    safe_bankroll: Cents


class Forecast(NamedTuple):
    """A night that suits the player: what to bet and to bring, and how it may go."""

    bet: Cents
    bankroll: Cents
    outlooks: list[Outlook]
    """After each number of rounds for which the bankroll is safe. That may be none."""
    by_player: list[Trip]
    """That night, for each cost of mistakes."""
    larger_bets: dict[Cents, list[Outlook]]
    """With a budget, the outlooks of the next few bets up."""


def within_limits(rules: Rules, chips: int) -> int:
    """Brings a bet, or a ramp's unit, within the table's limits."""
    return min(max(chips, rules.min_bet), rules.max_bet)


def while_safe(outlooks: list[Outlook]) -> list[Outlook]:
    """Keeps the outlooks that go broke no more often than `SMALL_RISK`."""
    return [outlook for outlook in outlooks if outlook.chance_broke <= SMALL_RISK]


def rounded_up(chips: float) -> int:
    """To two digits that count, and upwards, so that it is still enough."""
    step: int = 10 ** max(len(str(floor(chips))) - 2, 0)
    return ceil(chips / step) * step
