"""What a counter's ramp is worth in chips, within one table's limits."""

from math import sqrt
from typing import NamedTuple

from blackjack.engine.rules import Rules
from blackjack.game.pace import ROUNDS_AN_HOUR
from blackjack.strategy.counting.ramp import Ramp
from blackjack.strategy.forecast.trip import within_limits
from blackjack.strategy.forecast.worth import ByCount, Worth, worth


class PricedRamp(NamedTuple):
    """A ramp, its unit and its worth at a table. Amounts are in chips, but `worth` is in units."""

    ramp: Ramp
    unit: int
    wanted_unit: int
    """The `unit` before it was brought within the table's limits."""
    rules: Rules
    worth: Worth

    @property
    def bet_range(self) -> tuple[int, int]:
        """The smallest and the largest bet that it makes."""
        least, most = self.unit * self.ramp.bets[0], self.unit * self.ramp.bets[-1]
        return min(least, self.rules.max_bet), min(most, self.rules.max_bet)

    @property
    def is_changed_by_the_limits(self) -> bool:
        is_cut = self.unit * self.ramp.bets[-1] > self.rules.max_bet
        return is_cut or self.unit != self.wanted_unit

    @property
    def mean_bet(self) -> float:
        return self.worth.mean_bet * self.unit

    @property
    def hourly_gain(self) -> float:
        return self.worth.mean * self.unit * ROUNDS_AN_HOUR

    @property
    def hourly_error(self) -> float:
        """The most that `hourly_gain` may be off."""
        return self.worth.error(self.rules.decks) * self.unit * ROUNDS_AN_HOUR

    @property
    def hourly_sd(self) -> float:
        """The standard deviation of an hour's result."""
        return self.worth.sd * self.unit * sqrt(ROUNDS_AN_HOUR)

    @property
    def hours_to_outrun_luck(self) -> float:
        """The hours after which the mean gain has grown to one standard deviation."""
        return self.worth.n0 / ROUNDS_AN_HOUR

    def risk_of_ruin(self, bankroll: int) -> float:
        """Works out the chance of ever losing so many chips."""
        return self.worth.risk_of_ruin(bankroll / self.unit)


def price_ramp(ramp: Ramp, wanted_unit: int, counts: ByCount, rules: Rules) -> PricedRamp:
    """Prices a ramp whose unit and largest bets give way to the table's limits."""
    unit = within_limits(rules, wanted_unit)
    if not rules.penetration:  # The count never moves, so only one of its bets is ever made.
        ramp = Ramp(below=ramp.units(min(counts)) or 1)  # Nobody comes to sit out every round.
    return PricedRamp(ramp, unit, wanted_unit, rules, worth(counts, ramp, rules.max_bet / unit))
