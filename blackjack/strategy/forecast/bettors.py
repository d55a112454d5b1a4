"""The ways to bet through a night, in the one form that `walk.py` can follow.

A bettor has a *state*, such as the losses in a row or the count, which starts at 0. The state
decides the *wager*, and the chips that are left decide how much of that wager can be paid for.
"""

from collections.abc import Hashable
from math import gcd
from typing import NamedTuple

from blackjack.engine.chips import CHIP, Cents
from blackjack.engine.rules import Rules
from blackjack.strategy.forecast.chances import Results
from blackjack.strategy.forecast.plan import Plan
from blackjack.strategy.forecast.rounds import BySpareBets

_PAROLI_WINS = 3


class Band(NamedTuple):
    """How a wager is played by those who have at least `chips`, and too few for the next band."""

    chips: Cents
    staked: Cents
    results: dict[int, Results]
    """By how far they move the bettor's state on."""


class Choice(NamedTuple):
    """One of the wagers that a bettor may make in some state."""

    chance: float
    wager: Hashable
    next_state: int = 0
    """Before the round's result moves it on."""


class Bettor:
    """Makes the same bets in every round. Other bettors build on this one."""

    period = 1
    """After so many rounds, it is always back in the state 0."""

    def __init__(self, results: BySpareBets, stakes: Cents, bet: Cents) -> None:
        """`results` are those of a round of these `stakes`, with `bet` on each circle."""
        self.stakes = stakes
        """A player with less than this is broke."""
        self.bet = bet
        self.results = results
        self.telling_bet: float = bet
        """The size of the bets that decide a night: their mean, weighted by their variance."""
        self.rounds_to_a_telling_bet: float = 1
        """How many rounds it takes to risk as much as one such bet does."""
        self.step = gcd(stakes, *(gain for by_gain in results.values() for gain in by_gain))
        """Every result is a multiple of this."""
        self.usual_round = results[max(results)]
        """The results of the smallest bet, with chips to spare."""

    def choices(self, rounds_played: int, state: int) -> list[Choice]:
        return [Choice(1, state)]

    def bands(self, wager: Hashable) -> list[Band]:
        """Lists the ways that a wager is played, from the fewest chips up."""
        return [
            Band(self.stakes + spare * self.bet, self.stakes, {0: results})
            for spare, results in self.results.items()
        ]

    def chance_of_no_bet(self, rounds: int) -> float:
        """Gives the chance of sitting out every one of the night's first rounds."""
        return 0


class PlanBettor(Bettor):
    """Follows a progression. Its state, and its wager, is how often the first bet has doubled."""

    def __init__(self, rules: Rules, plan: Plan, results: BySpareBets) -> None:
        """`results` are those of the first bet."""
        super().__init__(results, plan.bet, plan.bet)
        self._progression = plan.progression
        self._maximum = rules.max_bet * CHIP

    def bands(self, wager: Hashable) -> list[Band]:
        """A bet above the table's maximum, or above the chips left, goes back to the first."""
        assert isinstance(wager, int)
        bet = self.bet * 2**wager
        if bet > self._maximum:
            return self._bands_at(0)
        return [band for band in self._bands_at(0) if band.chips < bet] + self._bands_at(wager)

    def _bands_at(self, doublings: int) -> list[Band]:
        times = 2**doublings
        bands = []
        for spare, results in self.results.items():
            by_state: dict[int, Results] = {}
            for gain, chance in results.items():
                by_state.setdefault(self._after(doublings, gain), {})[gain * times] = chance
            bands.append(Band((1 + spare) * self.bet * times, self.bet * times, by_state))
        return bands

    def _after(self, doublings: int, gain: Cents) -> int:
        if gain == 0 or self._progression == "flat":
            return doublings
        if self._progression == "martingale":
            return doublings + 1 if gain < 0 else 0
        return doublings + 1 if gain > 0 and doublings + 1 < _PAROLI_WINS else 0
