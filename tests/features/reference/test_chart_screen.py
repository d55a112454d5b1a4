"""The chart's tab and its open cell."""

import pytest

from blackjack.engine import Rules
from tests.games import new_game
from tests.players import Player


def test_the_tab_and_the_open_cell_outlive_a_reload():
    player = Player(new_game()).open("chart").choose(layer="mastery").press("cell-H16-10").reload()
    assert player["detail"].startswith("Hard 16 against 10")
    assert player.find(name="layer", value="mastery")[0].attributes["checked"] is not None


def test_an_open_cell_is_left_out_at_a_table_that_lacks_its_row():
    player = Player(new_game(decks=2, free_bets=True, charlie=5)).open("chart")
    assert player.press("cell-S20x4-6").find(id="detail")
    player.open("").game.change_settings(rules=Rules())
    assert not player.browsers_back().find(id="detail")


@pytest.mark.parametrize(("double_on", "totals"), [("any", "9 to 11"), ("10-11", "10 or 11")])
def test_only_totals_that_may_double_are_said_to_double_free(double_on, totals):
    player = Player(new_game(decks=1, free_bets=True, double_on=double_on))
    assert f"Double {totals} and" in player["placard"]
    assert f"hard {totals} are free" in player.open("chart")["screen"]
