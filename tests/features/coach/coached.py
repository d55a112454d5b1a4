"""A player in mid-round, for the coach's tests."""

from blackjack.engine.moves import Action
from tests.games import make, new_game
from tests.players import Player


def dealt(cards, bets=("bet center 100",), rack=None, **settings):
    game = new_game(cards=cards)
    if rack:
        game.keep(game.saved._replace(table=game.table._replace(rack=rack * 100)))
    game.change_settings(**settings)
    return Player(make(game, *bets, "deal"))


def values(player):
    """What each move's button says."""
    return {play: player[f"value-{play}"] for play in Action if player[f"value-{play}"]}
