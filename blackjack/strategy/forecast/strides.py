"""Takes a long night in a few strides of many rounds each.

A stride adds the results of its rounds as if the chips could not run out, and then takes away the
nights on which they did. Those are found by reflection: a night that has touched the floor is as
likely to end some way above it as the same way under it, but for the drift.
"""

from itertools import pairwise
from math import ceil, exp, floor, sqrt
from typing import NamedTuple

from blackjack.engine.chips import Cents
from blackjack.strategy.forecast.chances import mean_of, on_a_grid, variance_of
from blackjack.strategy.forecast.packed import NO_CHANGE, Packed, pack
from blackjack.strategy.forecast.walk import ENDLESS_BANKROLL, Grid, Walk
from blackjack.strategy.work import Work

_FEWEST_STRIDES = 10
_POINTS_IN_AN_SD = 8
# These two are fitted to nights that were walked in full. On the way to going broke, a lack of
# chips to double or split costs about this much of a bet.
_COST_OF_RUNNING_SHORT = 0.045
# A counter cuts large bets to the chips that are left, and so holds on a little longer than the
# reflection has it: for about as many rounds as it takes to make this many of those bets.
_HOLDING_ON = 1.25
# Rare bets come in runs, so a long wait for them buys no more than this.
_MOST_ROUNDS_HELD_ON = 9
# Beyond this `exp` overflows, and the chance that it multiplies is 0.
_LARGEST_EXPONENT = 700

Amounts = list[tuple[float, float]]
"""Results in cents, each with its chance."""


class Ends(NamedTuple):
    """Where nights end."""

    broke: Amounts
    playing: Amounts
    spacing: float
    """Each of the results in `playing` stands for a stretch of this width."""
    rounds_missed: float
    """The mean number of rounds that were not played for lack of chips."""


class _Stride(NamedTuple):
    chances: Packed
    drift: float
    """Its mean over its variance, in points of the grid."""


class Strides:
    """Sums of many of a bettor's rounds, which begin at a shuffle."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._period = grid.bettor.period
        self._walk = Walk(grid, ENDLESS_BANKROLL)
        self._sums = {0: NO_CHANGE}
        self._moments: dict[int, tuple[float, float]] = {}
        self._strides: dict[tuple[int, float], _Stride] = {}
        self._leftovers = _leftovers(grid)
        mean_leftover = sum(chips * chance for chips, chance in self._leftovers)
        self._floor = mean_leftover + _COST_OF_RUNNING_SHORT * grid.bettor.telling_bet

    def mean_and_sd(self, rounds: int) -> Work[tuple[float, float]]:
        """Works out those of so many rounds, if the chips could not run out."""
        periods, rest = divmod(rounds, self._period)
        mean, variance = yield from self._mean_and_variance(rest)
        if periods:
            period_mean, period_variance = yield from self._mean_and_variance(self._period)
            mean += periods * period_mean
            variance += periods * period_variance
        return mean * self._grid.spacing, sqrt(variance) * self._grid.spacing

    def onward(self, start: Ends, bankroll: Cents, rounds: int) -> Work[Ends]:
        """Plays so many more rounds of the nights that are not broke at the `start`."""
        length = self._period
        while 2 * length * _FEWEST_STRIDES <= rounds:
            length *= 2
        _, sd = yield from self.mean_and_sd(min(length, rounds))
        spacing = self._grid.spacing * max(floor(sd / _POINTS_IN_AN_SD / self._grid.spacing), 1)
        # The point 0 of this grid is the floor. Chips that no bet can use do not keep it away.
        odd_chips = bankroll % self._grid.step
        lowest = self._floor + odd_chips - bankroll
        heights = ((max(result - lowest, 0), chance) for result, chance in start.playing)
        playing = pack(on_a_grid(heights, spacing))
        at_the_floor, playing = playing.split(1)
        gone = at_the_floor.total()
        gone_after = {0: gone}
        for done in range(0, rounds, length):
            stride = yield from self._stride(min(length, rounds - done), spacing)
            unstopped = playing.plus(stride.chances)
            playing = _above_the_floor(unstopped, stride.drift)
            gone += unstopped.total() - playing.total()
            gone_after[min(done + length, rounds)] = gone
            yield
        holding_on = self._holding_on(gone_after)
        gone -= holding_on
        playing = playing.joined(pack({1: holding_on}))
        broke = [(chips + odd_chips - bankroll, gone * share) for chips, share in self._leftovers]
        ends = [(lowest + point * spacing, chance) for point, chance in playing.chances().items()]
        missed = start.rounds_missed + rounds * sum(chance for _, chance in start.broke)
        for before, after in pairwise(gone_after):
            missed += (after - before) * (gone_after[before] + gone_after[after]) / 2
        return Ends(start.broke + broke, ends, spacing, missed)

    def _holding_on(self, gone_after: dict[int, float]) -> float:
        """Gives the share of nights that have reached the floor, but will go broke only later."""
        bettor, end = self._grid.bettor, max(gone_after)
        lately = max((done for done in gone_after if done <= end - self._period), default=0)
        gone_lately = max(gone_after[end] - gone_after[lately], 0)
        gone_in_a_round = gone_lately / max(end - lately, self._period)
        bets = _HOLDING_ON * (1 - bettor.bet / bettor.telling_bet)
        rounds = min(bets * bettor.rounds_to_a_telling_bet, _MOST_ROUNDS_HELD_ON)
        return min(rounds * gone_in_a_round, gone_after[end])

    def _stride(self, rounds: int, spacing: float) -> Work[_Stride]:
        if (rounds, spacing) not in self._strides:
            fine = (yield from self._sum(rounds)).chances()
            chances = on_a_grid(fine.items(), round(spacing / self._grid.spacing))
            variance = variance_of(chances)
            drift = mean_of(chances) / variance if variance else 0
            self._strides[rounds, spacing] = _Stride(pack(chances), drift)
        return self._strides[rounds, spacing]

    def _sum(self, rounds: int) -> Work[Packed]:
        if rounds not in self._sums:
            if rounds <= self._period:
                self._sums[rounds] = (yield from self._walk.after(rounds)).still_playing()
            else:
                first = self._period
                while 2 * first < rounds:
                    first *= 2
                first_part = yield from self._sum(first)
                self._sums[rounds] = first_part.plus((yield from self._sum(rounds - first)))
                yield
        return self._sums[rounds]

    def _mean_and_variance(self, rounds: int) -> Work[tuple[float, float]]:
        if rounds not in self._moments:
            chances = (yield from self._sum(rounds)).chances()
            self._moments[rounds] = mean_of(chances), variance_of(chances)
        return self._moments[rounds]


def _above_the_floor(after: Packed, drift: float) -> Packed:
    """Takes away the nights that have touched the point 0, wherever they went on to."""
    under, above = after.split(1)
    if not under.lanes:
        return above
    near, far = above.split(1 - under.lowest)
    chances, mirrored = near.chances(), under.chances()
    owed = 0.0
    for point in range(1, 1 - under.lowest):
        owed += mirrored.get(-point, 0) * exp(min(2 * drift * point, _LARGEST_EXPONENT))
        # Where results are lumpy a point may hold too little, and the next one makes up for it.
        chance = chances.get(point, 0)
        chances[point] = max(chance - owed, 0)
        owed = max(owed - chance, 0) * point / (point + 1)
    return pack(chances).joined(far)


def _leftovers(grid: Grid) -> Amounts:
    """Gives the chances of the chips that a player is left with on going broke.

    Their chips pass through all amounts about equally often. So ending some way short of a round's
    stakes is as likely as a loss of at least that much.
    """
    stakes, results = grid.bettor.stakes, grid.bettor.results[0]
    worst = -min(results)
    points = min(stakes // grid.step, ceil(stakes / grid.spacing))
    weights = {}
    for point in range(1, points + 1):
        losses = (chance for gain, chance in results.items() if -gain * points >= worst * point)
        short = stakes * (point - 1 / 2) / points + grid.step / 2
        weights[stakes - short] = sum(losses)
    whole = sum(weights.values())
    return [(chips, weight / whole) for chips, weight in weights.items()]
