from blackjack.engine import dealer
from blackjack.engine.moves import Action
from blackjack.engine.table import Phase
from tests.support import play, play_on


def story(table, action):
    """The events that `action` sets off, with the hand that each happens to."""
    steps = dealer.play(table, action)
    return ", ".join(f"{s.event}" if s.hand is None else f"{s.event} {s.hand}" for s in steps)


def test_split_aces_get_one_card_each():
    table = play("AS 7H AD TC 5S 9H", "bet center 10", "deal", "split")
    assert [hand.total.best for hand in table.hands] == [16, 20]
    assert table.phase is Phase.SETTLED


def test_a_pair_of_aces_that_cannot_pay_for_a_resplit_stands_by_itself():
    moves = ("bet center 10", "deal", "split")
    table = play("AS 7H AD TC AH 9H", *moves, rack=20, max_hands=4, resplit_aces=True)
    assert [hand.outcome for hand in table.hands] == ["lose", "win"]


def test_a_split_hand_keeps_its_number_and_the_first_keeps_the_insurance():
    moves = ("bet right 10", "bet left 10", "deal", "insure", "pass", "split")
    table = play("8S TS AH 8H TH 7D 2C", *moves)
    assert [(hand.number, hand.insurance) for hand in table.hands] == [(0, 5_00), (2, 0), (1, 0)]


def test_each_hand_says_what_it_won():
    moves = ("bet right 5", "bet left 10", "deal", "insure", "pass", "double")
    table = play("AS 6S AH KS 5H 7D TC", *moves)
    assert [(hand.won, hand.insurance_won) for hand in table.hands] == [(7_50, -2_50), (20_00, 0)]
    assert table.rack == 1025_00


def test_with_no_hole_card_and_no_live_hand_the_dealer_takes_one_card():
    table = play("TS 2H 6D KC 3S", "bet center 10", "deal", "hit", peek=False)
    assert table.dealer == ("2H", "3S")


def test_the_deal_goes_round_twice_and_the_dealer_peeks_under_a_ten():
    table = play("2S 3S KH 4S 5S 9C", "bet left 5", "bet right 5")
    assert story(table, Action.DEAL) == "card 0, card 1, card, card 0, card 1, card, peek, turn 0"


def test_the_dealer_peeks_only_after_insurance():
    table = play("TS AH 9D KC", "bet center 10", "deal")
    assert story(table, Action.INSURE) == "stake 0, peek, reveal, settle"


def test_a_double_is_staked_before_its_card_and_the_dealer_reveals_before_drawing():
    table = play("6S 6H 5H TD TC 9C", "bet center 10", "deal")
    assert story(table, Action.DOUBLE) == "stake 0, card 0, reveal, card, settle"


def test_only_the_first_split_hand_gets_a_card_at_once():
    table = play("8S 7H 8H TD 2C", "bet center 10", "deal")
    assert story(table, Action.SPLIT) == "split 0, card 0, turn 0"


def test_each_circle_is_asked_about_insurance_in_turn():
    table = play("2S 3S AH 4S 5S 9C", "bet left 5", "bet right 5")
    assert story(table, Action.DEAL) == "card 0, card 1, card, card 0, card 1, card, turn 0"
    assert story(play_on(table, "deal"), Action.PASS) == "turn 1"


def test_no_hand_is_being_asked_while_the_dealer_peeks():
    peek, _ = dealer.play(play("TS AH 9D 7C", "bet center 10", "deal"), Action.PASS)
    assert (peek.event, peek.table.turn) == ("peek", None)


def test_the_dealer_does_not_peek_under_a_nine():
    table = play("TS 9H 8D AC", "bet center 10")
    assert story(table, Action.DEAL) == "card 0, card, card 0, card, turn 0"


def test_with_no_hole_card_there_is_no_peek():
    table = play("TS KH 8D", "bet center 10", peek=False)
    assert story(table, Action.DEAL) == "card 0, card, card 0, turn 0"


def test_the_round_is_in_play_from_its_first_card():
    first, *_ = dealer.play(play("", "bet center 10"), Action.DEAL)
    assert first.table.phase is Phase.PLAYING


def test_a_hand_has_won_nothing_before_it_is_settled():
    (hand,) = play("TS AH 9D 7C", "bet center 10", "deal", "insure").hands
    assert (hand.outcome, hand.net) == (None, 0)


def test_halves_of_an_odd_bet_stay_whole_cents():
    table = play("TS AH 6D 7C", "bet center 5", "deal", "insure", "surrender", surrender=True)
    assert (table.rack, type(table.rack)) == (995_00, int)


def test_the_rounds_decisions_are_kept_in_order():
    table = play("2S AH 3D 7C 4S", "bet center 10", "deal", "pass", "hit", "stand")
    assert table.decisions == ("pass", "hit", "stand")
