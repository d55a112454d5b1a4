"""The rules, as they are told for the player's table."""

import pytest

from tests.games import new_game
from tests.players import Player


@pytest.mark.parametrize(
    ("double_on", "totals"),
    [("any", "9, 10 or 11"), ("9-11", "9, 10 or 11"), ("10-11", "10 or 11")],
)
def test_only_a_double_that_the_table_allows_is_called_free(double_on, totals):
    player = Player(new_game(free_bets=True, double_on=double_on)).open("rules")
    assert f"Doubling a hard {totals} is free" in player["screen"]
