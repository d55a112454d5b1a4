from random import Random

import pytest

from blackjack.engine import Rules
from blackjack.engine.rules import OPTIONS
from blackjack.game.presets import PRESETS
from blackjack.game.rule_changes import with_option
from blackjack.strategy import house_edge
from blackjack.strategy.edge_estimates import GAMES, changes_of, estimated_edge, terms
from tests.support import random_table

STALE = "run `python3 -m scripts.solve_edge_terms`"
# The screen promises 0.02 points, and its rounding to two decimals may take 0.005 of that.
DIFFERENCE_WITHIN = 0.00015


def answers_at(rules):
    return [with_option(rules, name, value) for name in OPTIONS for value in OPTIONS[name]]


def error_at(rules):
    return estimated_edge(rules) - house_edge(rules)


def test_every_option_that_changes_the_play_has_terms_for_every_game():
    tables = [table for preset in PRESETS.values() for table in answers_at(preset)]
    offered = {change for table in tables for change in changes_of(table)}
    assert offered == {change for changes in terms() for change in changes}, STALE
    assert {len(values) for values in terms().values()} == {len(GAMES)}, STALE


def test_each_answer_at_one_deck_is_priced_within_the_promise():
    """Options affect each other most with one deck."""
    rules = Rules(decks=1, max_hands=3, peek=False, hit_split_aces=True, double_on="9-11")
    for other in answers_at(rules):
        if other.decks <= 2:
            assert abs(error_at(other) - error_at(rules)) <= DIFFERENCE_WITHIN, (other, STALE)


@pytest.mark.parametrize(("decks", "hit_soft_17"), [(2, True), (4, False), (7, True)])
def test_random_tables_are_estimated_within_half_of_the_promise(decks, hit_soft_17):
    random = Random(decks)
    for _ in range(4):
        rules = random_table(random, decks=decks, hit_soft_17=hit_soft_17)
        assert abs(error_at(rules)) <= DIFFERENCE_WITHIN / 2, (rules, STALE)
