"""What may come of a bettor's nights, for any bankroll and any number of rounds.

A short night is walked round by round, and so is the start of one on few chips. The rest goes in
strides.
"""

from bisect import bisect_left
from functools import cache, lru_cache
from itertools import accumulate
from math import ceil, log, sqrt
from typing import NamedTuple

from blackjack.engine.chips import CHIP, Cents
from blackjack.strategy.forecast.bettors import Bettor
from blackjack.strategy.forecast.chances import variance_of
from blackjack.strategy.forecast.strides import Amounts, Ends, Strides
from blackjack.strategy.forecast.trip import SHARES, SMALL_RISK, Outlook
from blackjack.strategy.forecast.walk import Grid, Walk
from blackjack.strategy.work import Work


class _Effort(NamedTuple):
    """How much of a night is walked, and how finely."""

    rounds: int
    """A night of no more rounds is walked whole. So is this much of a longer one, on few chips."""
    few_chips: float
    """In standard deviations of the rounds that would be walked."""
    most_work: float
    """The rounds × the points in their standard deviation × the results of one."""


_ON_FLAT_BETS = _Effort(rounds=64, few_chips=2, most_work=6e5)
# Each round of a ramp is walked once for every count.
_ON_A_RAMP = _Effort(rounds=16, few_chips=1.5, most_work=1e4)
# Strides cannot follow a counter who has only so many large bets, and soon has to cut them.
_FEW_LARGE_BETS = 2.5
_ROUNDS_WALKED_ON_THOSE = 140

# The spacings that a grid may have if it is not exact, in half bets.
_SPACINGS = (1 / 500, 1 / 250, 1 / 100, 1 / 50, 1 / 25, 1 / 10, 1 / 5, 1 / 2, 1, 2, 5, 10, 25, 50)
# A round has about as many results as the grid has points in so many standard deviations.
_SDS_IN_A_ROUND = 15
_FEWEST_POINTS_IN_AN_SD = 6
# One night in twenty falls further than this many of its standard deviations.
_SAFE_SDS = 1.96
# Further digits of a chance hold only what packing has rounded.
_DIGITS = 7


class _Stretch(NamedTuple):
    """Nights whose results lie evenly over a stretch of this `width`, around `result`."""

    result: float
    chance: float
    width: float


class Nights:
    """One bettor's nights. It keeps its work, so that further questions are answered sooner."""

    def __init__(self, bettor: Bettor) -> None:
        self._bettor = bettor
        self._effort = _ON_FLAT_BETS if bettor.period == 1 else _ON_A_RAMP
        self._opening = self._to_a_shuffle(self._effort.rounds)
        self._grid = cache(lambda spacing: Grid(bettor, spacing))
        self._safe_bankrolls: dict[int, Cents] = {}
        self._walk = lru_cache(maxsize=4)(Walk)
        self._strides = Strides(self._grid_for(self._opening))

    def outlook(self, bankroll: Cents, rounds: int) -> Work[Outlook]:
        ends = yield from self._ends(bankroll, rounds)
        step = self._bettor.step
        # Someone who cannot cover one bet is broke, even on a night that calls for none.
        stretches = _stretches(ends, self._bettor.chance_of_no_bet(rounds) if ends.playing else 0)
        whole = sum(chance for _, chance, _ in stretches)
        mean = sum(result * chance for result, chance, _ in stretches) / whole
        variance = sum((result - mean) ** 2 * chance for result, chance, _ in stretches) / whole
        # A stretch counts by the part of it that is nearer to a gain than to breaking even.
        ahead = sum(
            chance * min(max((result - step / 2) / width + 1 / 2, 0), 1)
            for result, chance, width in stretches
            if width
        )
        spread = tuple(max(round(at / step) * step, -bankroll) for at in _spread(stretches))
        ahead, broke = (round(part / whole, _DIGITS) for part in (ahead, _total(ends.broke)))
        return Outlook(
            rounds, rounds - ends.rounds_missed, mean, sqrt(variance), ahead, broke, spread
        )

    def safe_bankroll(self, rounds: int) -> Work[Cents]:
        """Finds the fewest whole chips that go broke no more often than `SMALL_RISK`."""
        if rounds not in self._safe_bankrolls:
            self._safe_bankrolls[rounds] = yield from self._search_for_a_bankroll(rounds)
        return self._safe_bankrolls[rounds]

    def _search_for_a_bankroll(self, rounds: int) -> Work[Cents]:
        """Closes in from both sides by the secant method, and by halves where that stalls."""
        mean, sd = yield from self._strides.mean_and_sd(rounds)
        # Bankrolls are counted in steps, as chips between two steps change nothing.
        step = self._bettor.step * ceil(self._grid_for(rounds).spacing / self._bettor.step)
        too_few, enough = self._bettor.stakes // step - 1, None
        guess = (_SAFE_SDS * sd - mean) / step
        # How many steps change the depth of a fall by one standard deviation, as far as is known.
        slope = sd / step
        last = None
        while enough is None or enough - too_few > 1:
            steps = max(ceil(guess), too_few + 1)
            steps = steps if enough is None else min(steps, enough - 1)
            ends = yield from self._ends(steps * step, rounds)
            risk = _total(ends.broke) / _total(ends.broke + ends.playing)
            if risk <= SMALL_RISK:
                enough = steps
            else:
                too_few = steps
            depth = _depth(risk)
            if last and depth != last[1]:
                slope = abs((steps - last[0]) / (depth - last[1]))
            guess = steps + (_depth(SMALL_RISK) - depth) * slope
            if enough is not None and last and (depth == last[1] or not too_few < guess <= enough):
                guess = (too_few + enough) / 2
            last = steps, depth
        return ceil(enough * step / CHIP) * CHIP

    def _ends(self, bankroll: Cents, rounds: int) -> Work[Ends]:
        if bankroll < self._bettor.stakes:
            return Ends([(0, 1)], [], self._bettor.step, rounds)
        walked = rounds
        if self._bettor.period > 1 and bankroll < _FEW_LARGE_BETS * self._bettor.telling_bet:
            walked = min(rounds, self._to_a_shuffle(_ROUNDS_WALKED_ON_THOSE))
        elif rounds > self._effort.rounds:
            walked = min(rounds, self._opening)
            _, sd = yield from self._strides.mean_and_sd(walked)
            if sd and bankroll >= self._bettor.stakes + self._effort.few_chips * sd:
                walked = 0
        grid = self._grid_for(walked)
        standing = yield from self._walk(grid, bankroll).after(walked)
        # A loss is blurred on a coarse grid, and may seem to be more than the player had.
        broke, playing = (
            [(max(point * grid.spacing, -bankroll), chance) for point, chance in part.items()]
            for part in (standing.broke.chances(), standing.still_playing().chances())
        )
        ends = Ends(broke, playing, grid.spacing, standing.rounds_missed)
        if walked < rounds:
            ends = yield from self._strides.onward(ends, bankroll, rounds - walked)
        return ends

    def _to_a_shuffle(self, rounds: int) -> int:
        """Rounds up to whole shoes, since strides begin at a shuffle."""
        return ceil(rounds / self._bettor.period) * self._bettor.period

    def _grid_for(self, rounds: int) -> Grid:
        """Chooses the finest grid on which so many rounds are quick to walk."""
        bettor, rounds = self._bettor, min(rounds, self._opening)
        sd, half_bet = sqrt(variance_of(bettor.usual_round)), bettor.bet / 2
        coarsest = max(sd / _FEWEST_POINTS_IN_AN_SD, half_bet)
        spacing: float = bettor.step
        for coarser in (half_bet * share for share in _SPACINGS):
            points = sd / spacing
            results = min(len(bettor.usual_round), _SDS_IN_A_ROUND * points)
            # The first round starts from a single point, and takes next to no work.
            work = (rounds - 1) * points * sqrt(rounds) * results
            if work <= self._effort.most_work or coarser > coarsest:
                break
            spacing = max(coarser, spacing)
        return self._grid(spacing)


def _total(amounts: Amounts) -> float:
    return sum(chance for _, chance in amounts)


def _depth(risk: float) -> float:
    """Gives about how many standard deviations deep a fall is that has this risk."""
    return sqrt(-2 * log(min(max(risk, 1e-4), 1)))


def _stretches(ends: Ends, chance_of_no_bet: float) -> list[_Stretch]:
    """Lists all the ends from the lowest up. Nights without a bet end at 0, which no grid blurs."""
    stretches = [_Stretch(result, chance, 0) for result, chance in ends.broke]
    stretches.append(_Stretch(0, chance_of_no_bet, 0))
    for result, chance in ends.playing:
        without_a_bet = chance_of_no_bet * max(1 - abs(result) / ends.spacing, 0)
        stretches.append(_Stretch(result, max(chance - without_a_bet, 0), ends.spacing))
    return sorted(stretches)


def _spread(stretches: list[_Stretch]) -> list[float]:
    """Finds the results that each of `SHARES` of the nights end at or under."""
    at_or_under = list(accumulate(chance for _, chance, _ in stretches))
    spread = []
    for share in SHARES:
        wanted = share * at_or_under[-1]
        place = bisect_left(at_or_under, wanted)
        result, chance, width = stretches[place]
        spread.append(result + width * (1 / 2 - (at_or_under[place] - wanted) / chance))
    return spread
