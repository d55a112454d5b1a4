"""Is the shuffle fair? A fair one fails this file less than once in a billion runs."""

import math
import random
from collections import Counter
from functools import partial
from itertools import permutations, product

import pytest

from blackjack.engine import Rules
from blackjack.engine.cards import DECK
from blackjack.engine.shoe import Shoe, restocked, secure_shuffle
from blackjack.engine.table import new_table

# For each of the two checks that run on the secure shuffle.
FALSE_ALARM_RATE = 4e-10


def uneven(counts, cells):
    """The cells whose count a fair shuffle does not explain.

    Under a fair shuffle each count is binomial, so by Bernstein's inequality it strays `slack`
    from its mean with a chance under 2 exp(-`exponent`). The cells' chances add up to the rate.
    Unlike a chi-squared table, this bound is no approximation far out in the tail.
    """
    mean = counts.total() / len(cells)
    exponent = math.log(2 * len(cells) / FALSE_ALARM_RATE)
    slack = exponent / 3 + math.sqrt(exponent**2 / 9 + 2 * mean * exponent)
    return [cell for cell in cells if abs(counts[cell] - mean) > slack]


def uneven_orders(shuffle):
    tray = Shoe(cards=(), discards=DECK[:4])
    counts = Counter(restocked(tray, shuffle).cards for _ in range(100_000))
    return uneven(counts, list(permutations(tray.discards)))


def uneven_positions(**options):
    counts = Counter()
    for _ in range(10_000):
        counts.update(enumerate(new_table(Rules(decks=1), **options).shoe.cards))
    return uneven(counts, list(product(range(len(DECK)), DECK)))


def test_every_order_of_four_discards_is_as_likely():
    assert uneven_orders(secure_shuffle) == []


def test_every_card_is_as_likely_in_every_place_of_a_new_shoe():
    assert uneven_positions() == []


def test_the_shuffle_draws_on_the_systems_secure_source():
    assert isinstance(secure_shuffle.__self__, random.SystemRandom)


def swap_with_any_card(rng, cards):
    for here in range(len(cards)):
        there = rng.randrange(len(cards))
        cards[here], cards[there] = cards[there], cards[here]


def never_leave_a_card_in_place(rng, cards):
    for here in range(1, len(cards)):
        there = rng.randrange(here)
        cards[here], cards[there] = cards[there], cards[here]


def only_cut(rng, cards):
    cut = rng.randrange(len(cards))
    cards[:] = cards[cut:] + cards[:cut]


def sort_by_a_die(rng, cards):
    cards.sort(key=lambda _: rng.randrange(6))


@pytest.mark.parametrize(
    "biased", [swap_with_any_card, never_leave_a_card_in_place, only_cut, sort_by_a_die]
)
def test_a_biased_shuffle_has_uneven_orders(biased):
    assert uneven_orders(partial(biased, random.Random(1)))


@pytest.mark.parametrize("biased", [never_leave_a_card_in_place, sort_by_a_die])
def test_a_biased_shuffle_has_uneven_positions(biased):
    assert uneven_positions(shuffle=partial(biased, random.Random(1)))
