"""Where rounds begin: how often at each count, and how rich the shoe is there."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, exp, floor, sqrt, tau
from typing import NamedTuple

from blackjack.engine.cards import DECK
from blackjack.engine.rules import Rules, shuffle_point
from blackjack.strategy.counting.systems import System, true_count

# A running count strays by more standard deviations than this about 7 times in a million.
_FARTHEST_SDS = 4.5
# The first round begins at the top. From half a round further on, any card may begin one.
_FIRST_DEPTH = 3
# The variance of a round's length, for each of its cards, beyond what the count tells of it.
_VARIANCE_PER_CARD = 0.25
# In a large shoe one card more changes little, so its depths are taken a few at a time.
_DECKS_FOR_EACH_CARD_OF_A_STEP = 2


class Shoes(NamedTuple):
    """The shoes that have one reading, and about one richness, when a round begins."""

    reading: int
    share: float
    """The share of all rounds that are dealt from them."""
    richness: float
    scatter: float
    """The variance of richness among all shoes that have been dealt as far."""


class RoundLength(NamedTuple):
    """How many cards a round takes."""

    usual: float
    per_richness: float
    """What each point of richness adds. It is negative, as high cards make short rounds."""


@dataclass(slots=True)
class _Sums:
    """The rounds that begin in like shoes, and the sums over them of richness and of scatter."""

    rounds: float = 0.0
    richness: float = 0.0
    scatter: float = 0.0


def deepest_start(rules: Rules) -> int:
    """Gives the most cards that can be gone as a round begins. A shuffler puts them all back."""
    return rules.decks * len(DECK) - shuffle_point(rules) if rules.penetration else 0


def shoes_dealt(rules: Rules, system: System, length: RoundLength) -> list[Shoes]:
    """The shoes that rounds begin in, from the shuffle to the cut card."""
    size = rules.decks * len(DECK)
    start = system.start(rules.decks)
    # Shoes are alike if they have the same reading and the same whole number of richness.
    alike: dict[tuple[int, int], _Sums] = defaultdict(_Sums)
    alike[floor(start), 0].rounds = 1
    for dealt in range(_FIRST_DEPTH, size - shuffle_point(rules) + 1):
        _, sd = _tally_after(system, dealt, size)
        scatter = true_count(sd, size - dealt) ** 2
        for reading, richness, chance, cards_a_round in _counts_at(rules, system, length, dealt):
            rounds = chance / cards_a_round
            sums = alike[reading, floor(richness)]
            sums.rounds += rounds
            sums.richness += rounds * richness
            sums.scatter += rounds * scatter
    all_rounds = sum(sums.rounds for sums in alike.values())
    return [
        Shoes(
            reading=reading,
            share=sums.rounds / all_rounds,
            richness=sums.richness / sums.rounds,
            scatter=sums.scatter / sums.rounds,
        )
        for (reading, _), sums in alike.items()
    ]


def readings_after(
    rules: Rules, system: System, length: RoundLength, dealt: int
) -> dict[int, float]:
    """Gives the chance of each reading, for a round that begins once so many cards are dealt."""
    if not dealt:
        return {floor(system.start(rules.decks)): 1.0}
    rounds_at: dict[int, float] = defaultdict(float)
    for reading, _, chance, cards_a_round in _counts_at(rules, system, length, dealt):
        rounds_at[reading] += chance / cards_a_round
    return _as_shares(rounds_at)


@lru_cache(maxsize=4)
def readings_in_long_rounds(rules: Rules, system: System, length: RoundLength) -> dict[int, float]:
    """Gives each reading's share of a shoe's rounds, at a table with other players.

    Such rounds are long, so they begin near a few depths and not evenly through the shoe.
    """
    last = deepest_start(rules)
    rounds_at = defaultdict(float, readings_after(rules, system, length, 0))
    step = ceil(rules.decks / _DECKS_FOR_EACH_CARD_OF_A_STEP)
    for dealt in range(last - step // 2, _FIRST_DEPTH - 1, -step):
        for reading, _, chance, cards_a_round in _counts_at(rules, system, length, dealt):
            rounds_at[reading] += step * chance * _chance_of_a_start(dealt, cards_a_round)
    return _as_shares(rounds_at)


def _chance_of_a_start(dealt: int, cards_a_round: float) -> float:
    """Gives the chance that some round ends with just so many cards dealt."""
    variance, nearest = _VARIANCE_PER_CARD * dealt, round(dealt / cards_a_round)
    misses = (dealt - played * cards_a_round for played in range(max(nearest - 2, 1), nearest + 3))
    return sum(exp(-(miss**2) / variance / 2) for miss in misses) / sqrt(tau * variance)


def _as_shares(rounds_at: dict[int, float]) -> dict[int, float]:
    all_rounds = sum(rounds_at.values())
    return {reading: rounds / all_rounds for reading, rounds in rounds_at.items()}


def _counts_at(
    rules: Rules, system: System, length: RoundLength, dealt: int
) -> Iterator[tuple[int, float, float, float]]:
    """Gives each count's reading, richness and chance at this depth, and its rounds' length."""
    size = rules.decks * len(DECK)
    start = system.start(rules.decks)
    goes_by_running_count = system.imbalance != 0
    shortest_round = length.usual / 2
    mean, sd = _tally_after(system, dealt, size)
    for tally, chance in _bell_curve(mean, sd, system.step).items():
        richness = true_count(tally - mean, size - dealt)
        # Where the rounds so far were short, more of them begin: the cut card's effect.
        richness_dealt = -true_count(tally - mean, dealt)
        cards_a_round = length.usual + length.per_richness * richness_dealt
        reading = start + tally if goes_by_running_count else richness
        yield floor(reading), richness, chance, max(cards_a_round, shortest_round)


def _tally_after(system: System, dealt: int, size: int) -> tuple[float, float]:
    """The exact mean and standard deviation of the sum of the tags of the cards dealt."""
    mean = system.imbalance * dealt / len(DECK)
    variance_of_a_tag = system.squares / len(DECK)
    return mean, sqrt(variance_of_a_tag * dealt * (size - dealt) / (size - 1))


def _bell_curve(mean: float, sd: float, step: float) -> dict[float, float]:
    """Gives each multiple of `step` a chance in proportion to the normal curve's height there."""
    lowest = ceil((mean - _FARTHEST_SDS * sd) / step)
    highest = floor((mean + _FARTHEST_SDS * sd) / step)
    values = [steps * step for steps in range(lowest, highest + 1)]
    heights = {value: exp(-(((value - mean) / sd) ** 2) / 2) for value in values}
    whole = sum(heights.values())
    return {value: height / whole for value, height in heights.items()}
