"""One of the player's hands."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from blackjack.engine.cards import ACE, TWENTY_ONE, Cards, Total, is_natural, total_of
from blackjack.engine.chips import Cents, Circle
from blackjack.engine.side_bets import SideBet

BETS_PER_INSURANCE = 2

# Each move asks for a hand's total dozens of times.
_total_of = lru_cache(maxsize=64)(total_of)


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    CHARLIE = "charlie"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


def stake_of(bet: Cents, *, doubled: bool, tokens: int = 0) -> Cents:
    """What lies on a hand, less any of its bets that are tokens."""
    bets = 2 if doubled else 1
    return (bets - tokens) * bet


class Hand(NamedTuple):
    circle: Circle
    bet: Cents
    """The circle's opening bet."""
    cards: Cards = ()
    number: int = 0
    """Counts the round's hands as they come to be, so it survives a split."""
    insurance: Cents = 0
    """Stays with the circle's first hand."""
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None
    won: Cents = 0
    """At settlement: the gain on the stake, negative for a loss."""
    insurance_won: Cents = 0
    side_bets: tuple[SideBet, ...] = ()
    """They stay with the circle's first hand too."""
    free: bool = False
    """It came from a free split, and has a token in place of a bet."""
    free_double: bool = False
    """It was doubled with a token."""
    charlie: bool = False
    """It has so many cards that it has won."""

    @property
    def total(self) -> Total:
        return _total_of(self.cards)

    @property
    def stake(self) -> Cents:
        """The player's own chips on it."""
        return stake_of(self.bet, doubled=self.doubled, tokens=self.tokens)

    @property
    def tokens(self) -> int:
        return [self.free, self.free_double].count(True)

    @property
    def insurance_cost(self) -> Cents:
        return self.bet // BETS_PER_INSURANCE

    @property
    def staked(self) -> Cents:
        """All that this hand took from the rack."""
        return self.stake + self.insurance + self.side_stakes

    @property
    def side_stakes(self) -> Cents:
        return sum(bet.stake for bet in self.side_bets)

    @property
    def side_won(self) -> Cents:
        return sum(bet.gain for bet in self.side_bets) if self.outcome else 0

    @property
    def net(self) -> Cents:
        return self.won + self.insurance_won + self.side_won

    @property
    def returned(self) -> Cents:
        """All that settlement gives the rack."""
        return self.staked + self.net

    @property
    def is_blackjack(self) -> bool:
        return not self.split and is_natural(self.cards)

    @property
    def is_bust(self) -> bool:
        return self.total.best > TWENTY_ONE

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].points == self.cards[1].points

    @property
    def is_split_ace(self) -> bool:
        return self.split and self.cards[0].points == ACE

    @property
    def is_live(self) -> bool:
        """Whether the dealer's draw can still change its outcome."""
        return not (self.is_bust or self.surrendered or self.is_blackjack or self.charlie)


def in_order_of_play(own: tuple[Hand, ...], neighbours: tuple[Hand, ...]) -> tuple[Hand, ...]:
    return tuple(hand for circle in Circle for hand in own + neighbours if hand.circle is circle)
