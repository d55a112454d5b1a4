from blackjack.engine.shoe import Shoe
from blackjack.engine.view import view_of
from blackjack.ui.aids import Aids
from tests.games import make, new_game
from tests.hosts import PlainHost
from tests.support import find, words


def test_the_count_leaves_out_the_hole_card_until_it_is_turned():
    game = make(new_game(cards="5S 6H 4D TC 9S", decks=1), "bet left 5", "deal")
    game.change_settings(count_aid="shown")
    aids = Aids(PlainHost(game))
    assert words(aids.scene(view_of(game.table))["count"]).split() == ["RC", "+3", "TC", "+3.2"]
    make(game, "stand")
    assert words(aids.scene(view_of(game.table))["count"]).split() == ["RC", "+2", "TC", "+2.2"]


def test_the_quiz_comes_before_the_shuffle_and_is_scored():
    game = make(new_game(cards="TS KH QD 9C", decks=1), "bet left 5", "deal", "stand")
    game.change_settings(count_aid="quiz")
    aids = Aids(PlainHost(game))
    assert aids.panel(view_of(game.table)) is None

    cards = sorted(game.table.shoe.cards, key=lambda card: card.points)
    # Seen as well: four aces, the twenty low cards and two sevens.
    shoe = Shoe(tuple(cards[26:]), tuple(cards[:26]))
    game.keep(game.saved._replace(table=game.table._replace(shoe=shoe)))
    choices = find(aids.panel(view_of(game.table)), "data-value")
    assert "13" in [choice.attributes["data-value"] for choice in choices]
    aids.act("quiz", "12")
    assert words(aids.panel(view_of(game.table))) == "Not quite. The running count is +13."
    assert game.saved.practice.scores["quiz"] == (0, 1)
