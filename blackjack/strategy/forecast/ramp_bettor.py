"""A counter's bets through a shoe, which come in runs as the count rises and falls.

The shoe is taken as a pile of rounds in random order, half of which raise the running count and
half of which lower it. That makes the count wander, and come back, as a real one does. The state
is how many rounds have raised it. States are then given the real chances of each reading at that
depth, in order: the lowest states get the lowest readings.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from math import gcd, sqrt
from typing import NamedTuple

from blackjack.engine.cards import DECK
from blackjack.engine.chips import CHIP, Cents
from blackjack.engine.rules import Rules
from blackjack.strategy.forecast.bettors import Band, Bettor, Choice
from blackjack.strategy.forecast.chances import Results, at_a_bet_of, mean_of, tilted
from blackjack.strategy.forecast.depths import (
    RoundLength,
    deepest_start,
    readings_after,
    readings_in_long_rounds,
)
from blackjack.strategy.forecast.rounds import BySpareBets
from blackjack.strategy.forecast.trip import RampStakes
from blackjack.strategy.forecast.worth import by_count

# A round's cards for a lone player and the dealer, and what each point of the Hi-Lo true count
# adds. The rules hardly change them.
_CARDS_IN_A_ROUND = 5.45
_CARDS_PER_COUNT = -0.035
# High cards win for the player as they lower the count. So a round that lowers it gains this much
# of the bet more than usual, and one that raises it as much less. It is the edge's 0.5% for each
# true count, times 52 cards, times a tag's variance of 0.77, over a round's swing of 2.05.
_GAIN_AS_THE_COUNT_FALLS = 0.098
# A state that is rarer than this is not entered, which saves work.
_RAREST_STATE = 0.002
_LARGEST_CORRECTION = 0.5


class _Wager(NamedTuple):
    bet: Cents
    count_rises: bool


class RampBettor(Bettor):
    """Bets by a ramp, cut to the table's maximum and to the whole units that are left."""

    def __init__(self, rules: Rules, stakes: RampStakes, results: BySpareBets) -> None:
        """`results` are those of a bet of one unit, off a full shoe."""
        super().__init__(results, stakes.bet, stakes.bet)
        self._rules = rules
        self._ramp = stakes.ramp
        self._choices: dict[tuple[int, int], list[Choice]] = {}
        self._shares: dict[_Wager, float] = defaultdict(float)
        cards, dealt = rules.decks * len(DECK), deepest_start(rules)
        times_as_long = (stakes.players + 1) / 2
        per_count = _CARDS_PER_COUNT / stakes.system.scale
        length = RoundLength(times_as_long * _CARDS_IN_A_ROUND, times_as_long * per_count)
        counts = stakes.counts
        if stakes.players > 1:  # A study has the shares of a lone player's rounds.
            shares = readings_in_long_rounds(rules, stakes.system, length)
            counts = {n: at._replace(share=shares[n]) for n, at in counts.items() if n in shares}
        self._by_bet = by_count((self._bet_at(count), at) for count, at in counts.items())
        # The others' cards widen a round's swing, but win nothing for the counter.
        self._gain_as_the_count_falls = _GAIN_AS_THE_COUNT_FALLS / sqrt(times_as_long)
        # The round in which the cut card comes out is played to its end.
        self.period = max(round(dealt / length.usual + 1 / 2), 1)
        cards_a_round = dealt / (self.period - 1 / 2)
        states = {0: 1.0}
        for played in range(self.period):
            readings = readings_after(rules, stakes.system, length, round(played * cards_a_round))
            states = self._add_round(played, states, readings, cards / length.usual)
        self._added_gain, self._squares_times = self._corrections()
        self._no_bet_by_rounds = self._chances_of_no_bet()
        variances = {bet: at.share * bet**2 for bet, at in self._by_bet.items() if bet}
        if variances:
            self.telling_bet = mean_of(variances) / sum(variances.values())
            self.rounds_to_a_telling_bet = self.telling_bet**2 / sum(variances.values())
        self.step = gcd(*(self.step * bet // self.bet for bet in (self.bet, *self._by_bet)))

    def choices(self, rounds_played: int, state: int) -> list[Choice]:
        return self._choices[rounds_played % self.period, state]

    def bands(self, wager: Hashable) -> list[Band]:
        assert isinstance(wager, _Wager)
        if not wager.bet:
            return [Band(self.stakes, 0, {0: {0: 1.0}})]
        results = self._results_of(wager)
        cut_bets = range(self.stakes, wager.bet, self.stakes)
        ways = [(bet, 0) for bet in cut_bets] + [(wager.bet, spare) for spare in results]
        return [
            Band((1 + spare) * bet, bet, {0: at_a_bet_of(bet, results[spare], self.bet)})
            for bet, spare in ways
        ]

    def chance_of_no_bet(self, rounds: int) -> float:
        shoes, rest = divmod(rounds, self.period)
        return self._no_bet_by_rounds[-1] ** shoes * self._no_bet_by_rounds[rest]

    def _chances_of_no_bet(self) -> list[float]:
        """Lists the chance of sitting out all of a shoe's first 0, 1, 2… rounds."""
        waiting = {0: 1.0}
        chances = [1.0]
        for played in range(self.period):
            before, waiting = waiting, defaultdict(float)
            for state, chance in before.items():
                for share, wager, next_state in self._choices[played, state]:
                    if wager in (_Wager(0, False), _Wager(0, True)):
                        waiting[next_state] += chance * share
            chances.append(sum(waiting.values()))
        return chances

    def _bet_at(self, reading: int) -> Cents:
        return min(self._ramp.units(reading) * self.stakes, self._rules.max_bet * CHIP)

    def _add_round(
        self, played: int, states: dict[int, float], readings: dict[int, float], pile: float
    ) -> dict[int, float]:
        """Notes the choices in each state, and gives the chances of the states that follow."""
        rises = {
            state: min(max((pile / 2 - state) / (pile - played), 0), 1) for state in sorted(states)
        }
        lowest, highest = min(states), max(states)
        if states[lowest] * (1 - rises[lowest]) < _RAREST_STATE:
            rises[lowest] = 1
        if states[highest] * rises[highest] < _RAREST_STATE:
            rises[highest] = 0
        bets: dict[int, dict[Cents, float]] = {state: defaultdict(float) for state in states}
        for state, reading, chance in _matched_in_order(states, readings):
            # A reading that is too rare to have been studied is bet like the nearest that was.
            bet = min(self._by_bet, key=lambda studied: abs(studied - self._bet_at(reading)))
            bets[state][bet] += chance
        following: dict[int, float] = defaultdict(float)
        for state, by_bet in bets.items():
            choices = self._choices[played, state] = []
            for count_rises, way in ((False, 1 - rises[state]), (True, rises[state])):
                next_state = state + count_rises if played + 1 < self.period else 0
                for bet, chance in by_bet.items() if way else ():
                    wager = _Wager(bet, count_rises)
                    choices.append(Choice(way * chance / states[state], wager, next_state))
                    following[next_state] += way * chance
                    self._shares[wager] += way * chance / self.period
        return following

    def _corrections(self) -> tuple[float, float]:
        """Finds what gives a whole shoe exactly the mean and the variance of the ramp's worth."""
        gain, square, wanted_gain, wanted_square, mean_bet = 0.0, 0.0, 0.0, 0.0, 0.0
        for bet, at in self._by_bet.items():
            share = self._shares[_Wager(bet, False)] + self._shares[_Wager(bet, True)]
            mean_bet += share * bet
            gain += share * bet * at.gain
            square += share * bet**2 * at.square
            wanted_gain += at.share * bet * at.gain
            wanted_square += at.share * bet**2 * at.square
        # A ramp that bets only at the rarest counts has too few of them here to be matched.
        if not (square and abs(wanted_square / square - 1) < _LARGEST_CORRECTION):
            return 0, 1
        return (wanted_gain - gain) / mean_bet, wanted_square / square

    def _results_of(self, wager: _Wager) -> BySpareBets:
        """Reshapes the results of one unit to those at the counts where this is made."""
        at = self._by_bet[wager.bet]
        falling, rising = (self._shares[_Wager(wager.bet, way)] for way in (False, True))
        # The count falls more often when it is high, and `at.gain` already allows for that.
        fall = (-1 if wager.count_rises else 1) - (falling - rising) / (falling + rising)
        gain = at.gain + self._added_gain + self._gain_as_the_count_falls * fall
        reshaped = {}
        for spare, results in self.results.items():
            wanted = mean_of(results) + gain * self.bet - mean_of(self.usual_round)
            square = at.square * self._squares_times
            widened = _with_square(results, square, self.bet) if spare else results
            reshaped[spare] = tilted(widened, wanted - mean_of(widened), self.bet)
        return reshaped


def _matched_in_order(
    states: dict[int, float], readings: dict[int, float]
) -> Iterator[tuple[int, int, float]]:
    """Pairs states with readings, both from the lowest up, and gives each pair's chance."""
    waiting = sorted(readings.items(), reverse=True)
    for state in sorted(states):
        wanted = states[state]
        while len(waiting) > 1 and waiting[-1][1] < wanted:
            reading, chance = waiting.pop()
            yield state, reading, chance
            wanted -= chance
        reading, chance = waiting.pop()
        yield state, reading, wanted
        waiting.append((reading, chance - wanted))


def _with_square(results: Results, square: float, bet: Cents) -> Results:
    """Makes the results of doubles and splits commoner or rarer, to give this mean square."""
    large = {gain: chance for gain, chance in results.items() if abs(gain) >= 2 * bet}
    small = {gain: chance for gain, chance in results.items() if gain not in large}
    large_square, small_square = (
        sum((gain / bet) ** 2 * chance for gain, chance in part.items()) / sum(part.values())
        for part in (large, small)
    )
    share = max((square - small_square) / (large_square - small_square), 0)
    times_large, times_small = share / sum(large.values()), (1 - share) / sum(small.values())
    return {
        gain: chance * (times_large if gain in large else times_small)
        for gain, chance in results.items()
    }
