"""The share of all deviations' gain that a counter's first ones earn."""

from blackjack.engine.moves import Action
from blackjack.features.counting.index_list import IndexList
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.rows import Row


def test_a_deviation_that_loses_does_not_raise_the_share_of_the_others():
    solved = [
        Deviation(Row("hard", total), 10, 0, Action.HIT, Action.STAND, earns=earns)
        for total, earns in ((16, 3), (15, 1), (14, -1))
    ]
    assert IndexList(solved[:1], solved[1:], solved[:1]).share_earned({}) == 0.75
