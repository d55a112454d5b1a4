import asyncio
from random import Random

import pytest

from blackjack.engine import Rules
from blackjack.engine.cards import ACE, TEN
from blackjack.game.presets import PRESETS
from blackjack.solving.shipped import fetch_splits
from blackjack.strategy.chart import column, split_values
from blackjack.strategy.rows import UPCARDS
from blackjack.strategy.slow_splits import SLOW_PAIRS
from tests.players import Worker
from tests.support import random_table


def shipped_splits(rules):
    return asyncio.run(fetch_splits(Worker(), rules))


def test_the_shipped_splits_are_those_that_each_table_would_solve():
    random, compared = Random(1), 0
    for rules in [*PRESETS.values(), *(random_table(random) for _ in range(72))]:
        splits = shipped_splits(rules)
        for upcard in splits.keys() & {ACE, TEN, random.choice(UPCARDS)}:
            assert splits[upcard] == pytest.approx(split_values(rules, upcard), abs=1e-10), rules
            compared += 1
    assert compared > 30


@pytest.mark.parametrize(
    ("options", "lacking"),
    [
        ({"decks": 5, "surrender": True, "double_after_split": False, "double_on": "9-11"}, ()),
        ({"peek_tens": False}, [TEN]),
        ({"peek": False, "original_bet_only": True}, [TEN, ACE]),
        ({"charlie": 6}, UPCARDS),
        ({"free_bets": True}, UPCARDS),
    ],
)
def test_only_splits_that_the_tables_options_change_are_left_to_the_device(options, lacking):
    assert shipped_splits(Rules(max_hands=3, **options)).keys() == {*UPCARDS} - {*lacking}


def test_a_column_is_the_same_with_its_splits_given_or_solved():
    rules = Rules(decks=3, max_hands=4, surrender=True)
    given, solved = column(rules, 9, split_values(rules, 9)), column(rules, 9)
    assert given == solved
    assert [[*cell.values] for cell in given.cells.values()] == [
        [*cell.values] for cell in solved.cells.values()
    ]
    assert column(rules, 9, (1.0,) * len(SLOW_PAIRS)).gain > solved.gain
