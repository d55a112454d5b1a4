"""The counting systems, as data: what each card adds to the running count when it is seen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import sqrt
from operator import mul
from typing import NamedTuple

from blackjack.engine.cards import DECK
from blackjack.engine.rules import HOUSE_RULES, Rules
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.counting.ramp import FARTHEST_COUNT

PLAYS_KNOWN = {"basic": 0, "indices": 18, "all": None}
"""How many deviations a counter makes, from those that earn most."""

_ONE_DECK = full_shoe(1)
_HI_LO_SQUARES = 40


class System(NamedTuple):
    """A counting system: the tag that each card adds to the running count."""

    name: str
    tags: tuple[float, ...]
    """The tags of an ace, a two and so on up to a ten."""

    @property
    def imbalance(self) -> float:
        """Counts a whole deck. Where that is not 0, bets and plays go by the running count."""
        return _weighted(self.tags, _ONE_DECK)

    @property
    def step(self) -> float:
        """Gives the smallest difference between two running counts."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1

    @property
    def centred(self) -> list[float]:
        """Gives the tags, shifted so that a deck counts 0."""
        mean = self.imbalance / len(DECK)
        return [tag - mean for tag in self.tags]

    @property
    def squares(self) -> float:
        """Adds up the squares of a deck's `centred` tags."""
        return _weighted([tag * tag for tag in self.centred], _ONE_DECK)

    @property
    def scale(self) -> float:
        """Says how many times wider this system's true count swings than Hi-Lo's."""
        return sqrt(self.squares / _HI_LO_SQUARES)

    @property
    def wants_side_count(self) -> bool:
        """Tells whether the ace has no tag, so that aces are usually counted separately."""
        return self.tags[0] == 0

    def for_decks(self, reading: int, made_for: int, decks: int) -> int:
        """Converts a reading that was chosen for `made_for` decks to a shoe of `decks`.

        An unbalanced count means the same at its pivot, and spreads out with the decks.
        """
        if not self.imbalance:
            return reading
        moved = round(self.imbalance + (reading - self.imbalance) * decks / made_for)
        return min(max(moved, -FARTHEST_COUNT), FARTHEST_COUNT)

    def start(self, decks: int) -> float:
        """Gives the running count of a fresh shoe.

        An unbalanced count starts low, so that it ends the same however many decks there are.
        """
        return self.imbalance * (1 - decks)

    def tally(self, points: Iterable[int]) -> float:
        """Adds up the tags of some cards."""
        return sum(self.tags[card - 1] for card in points)

    def running(self, unseen: Sequence[int]) -> float:
        """Gives the running count of a shoe that has these ten counts left."""
        return self.imbalance - _weighted(self.tags, unseen)

    def reading(self, unseen: Sequence[int]) -> float:
        """Gives the count that bets and plays go by: the true count, or else the running one."""
        running = self.running(unseen)
        return running if self.imbalance else true_count(running, sum(unseen))

    def richness(self, unseen: Sequence[int]) -> float:
        """Gives the true count of the `centred` tags, on which a shoe's value depends."""
        return true_count(-_weighted(self.centred, unseen), sum(unseen))

    def richness_at(self, reading: int, decks: int) -> float:
        """Gives the typical richness of a shoe at a reading.

        That is the middle of the true counts that round down to it or, for an unbalanced count, the
        richness half way through the shoe.
        """
        if self.imbalance:
            return self.imbalance + (reading - self.imbalance) / (decks / 2)
        return reading + 0.5

    def readings(self, decks: int, low: float, high: float) -> range:
        """Lists the readings that match Hi-Lo's true counts from `low` to `high`."""
        ends = [low * self.scale, high * self.scale]
        if self.imbalance:
            ends = [self.imbalance + (end - self.imbalance) * decks / 2 for end in ends]
        return range(round(ends[0]), round(ends[1]) + 1)

    def usual_readings(self, decks: int) -> range:
        """Lists the readings at which a ramp may sensibly change."""
        return self.readings(decks, -3, 8)


SYSTEMS = {
    system.name: system
    for system in (
        System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        System("hi-opt-1", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
HI_LO = SYSTEMS["hi-lo"]


def has_count_figures(rules: Rules) -> bool:
    """Tells whether indices and ramps can be worked out for a table.

    An index knows nothing of a hand's length or of a token, and a ramp rests on the indices.
    """
    return not (rules.charlie or rules.free_bets)


def count_applies(rules: Rules) -> bool:
    """Tells whether bets and plays go by the count, which a continuous shuffler never moves."""
    return rules.penetration > 0 and has_count_figures(rules)


def countable(rules: Rules) -> Rules:
    """Replaces a continuous shuffler with a shoe at the house's penetration."""
    return replace(rules, penetration=rules.penetration or HOUSE_RULES.penetration)


def true_count(running: float, cards_unseen: int) -> float:
    """Divides the running count by the decks still unseen, or gives 0 if no card is."""
    return running * len(DECK) / cards_unseen if cards_unseen else 0.0


def _weighted(values: Sequence[float], counts: Sequence[int]) -> float:
    total: float = sum(map(mul, values, counts))
    return total


def depth_step(rules: Rules) -> float:
    """Says how finely a counter judges this shoe's depth, in decks."""
    return 0.25 if rules.decks <= 2 else 0.5
