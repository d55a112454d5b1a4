import pytest

from blackjack.engine import Rules, dealer
from blackjack.engine.chips import Bets
from blackjack.engine.moves import Action
from blackjack.engine.view import view_of
from tests.support import play


@pytest.mark.parametrize("upcard", ["6H", "TH", "AH"])
def test_no_step_of_the_deal_tells_the_hole_card_or_the_next_card(upcard):
    def views(hidden):
        steps = dealer.play(play(f"8S {upcard} 8D {hidden}", "bet center 10"), Action.DEAL)
        return [(step.event, view_of(step.table, waiting=step is steps[-1])) for step in steps]

    assert views("9C 2S") == views("3D KS")


def test_the_offer_of_insurance_does_not_tell_a_blackjack():
    blackjack, twenty = (play(f"8S AH 8D {hole}", "bet center 10", "deal") for hole in ("KC", "9C"))
    assert view_of(blackjack) == view_of(twenty)


def test_the_hole_card_is_seen_once_it_is_turned():
    history = ("KS TH QD 9C", "bet center 10", "deal")
    before, after = view_of(play(*history)), view_of(play(*history, "stand"))
    assert (before.dealer, before.hole_hidden) == (("TH",), True)
    assert sorted(before.seen) == ["KS", "QD", "TH"]
    assert (after.dealer, after.hole_hidden) == (("TH", "9C"), False)


def test_the_discards_stay_seen():
    view = view_of(play("KS TH QD 9C", "bet center 10", "deal", "stand", "rebet"))
    assert (sorted(view.seen), view.cards_in_shoe) == (["9C", "KS", "QD", "TH"], 308)


def test_moves_are_offered_only_while_the_dealer_waits():
    table = play("8S 6H 8D TC", "bet center 10", "deal")
    assert view_of(table).legal == ("hit", "stand", "double", "split")
    assert view_of(table, waiting=False).legal == ()


@pytest.mark.parametrize("peek", [True, False])
def test_the_dealer_draws_face_up(peek):
    view = view_of(play("KS 6H QD 5C 9S", "bet center 10", "deal", "stand", peek=peek))
    assert (view.dealer, view.hole_hidden) == (("6H", "5C", "9S"), False)


def test_the_rules_and_the_chips_are_in_view():
    view = view_of(play("", "bet left 25", decks=2))
    assert (view.rules, view.rack, view.bets) == (Rules(decks=2), 975_00, Bets(left=25_00))


def test_a_split_adds_a_hand_but_no_circle():
    moves = ("bet left 5", "bet right 5", "deal", "split", "stand")
    view = view_of(play("8S TS 7H 8H 9H TD 2C 3C", *moves))
    assert (view.phase, view.turn, len(view.hands)) == ("playing", 1, 3)
    assert view.circles == ("right", "left")
