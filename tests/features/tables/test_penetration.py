"""Choosing how deep a shoe is dealt."""

import pytest

from tests.games import new_game
from tests.players import Player


def test_penetration_is_set_in_decks_or_as_any_percentage():
    player = Player(new_game()).open("setup")
    assert "4.5 of 6 5 of 6" in player["penetration-choice"]
    assert player.choose(penetration=83).press("percent-dealt-down").game.rules.penetration == 82
    assert player.choose(penetration=0).find(id="percent-dealt") == []


@pytest.mark.parametrize(
    ("decks", "penetration", "is_said"),
    [(1, 50, False), (1, 75, True), (2, 75, False), (2, 88, True)],
)
def test_a_depth_that_is_never_dealt_says_so(decks, penetration, is_said):
    player = Player(new_game(decks=decks, penetration=penetration)).open("setup")
    assert ("shuffles once fewer than 26 cards" in player["screen"]) is is_said
