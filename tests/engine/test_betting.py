from blackjack.engine import Rules, dealer
from blackjack.engine.betting import under_new_rules
from blackjack.engine.cards import DECK
from blackjack.engine.chips import NO_BETS, Bets
from blackjack.engine.moves import Action
from blackjack.engine.table import Phase, Table, new_table
from tests.support import play, play_on

A_WIN = ("KS TH QD 9C", "bet center 10", "deal", "stand")


def test_undo_takes_back_one_bet_at_a_time():
    table = play("", "bet left 25", "bet right 5", "bet left 1", "undo")
    assert (table.bets, table.rack) == (Bets(right=5_00, left=25_00), 970_00)
    table = play_on(table, "undo", "undo")
    assert (table.bets, table.rack) == (NO_BETS, 1000_00)


def test_clear_gives_back_the_bets_and_no_more():
    table = play("", "bet left 25", "bet right 5", "clear", rack=40)
    assert (table.bets, table.rack) == (NO_BETS, 40_00)
    assert play_on(table, "bet center 10").bets == Bets(center=10_00)


def test_undoing_a_rebet_brings_back_what_it_replaced():
    table = play(*A_WIN, "bet left 50", "rebet", "undo")
    assert (table.bets, table.rack) == (Bets(left=50_00), 960_00)


def test_a_rebet_is_paid_with_the_chips_that_it_replaces():
    table = play(*A_WIN, "bet left 20", "rebet", rack=10)
    assert (table.bets, table.rack) == (Bets(center=10_00), 10_00)


def test_a_refill_clears_the_circles():
    table = play("", "bet left 3", "refill", rack=4.5)
    assert (table.bets, table.rack) == (NO_BETS, 1000_00)


def test_the_last_bets_outlast_a_refill():
    table = play("KS TH 8D 9C", "bet center 10", "deal", "stand", "refill", "rebet", rack=10)
    assert (table.bets, table.rack) == (Bets(center=10_00), 990_00)


def test_the_next_bet_sweeps_the_felt():
    table = play(*A_WIN, "bet left 5")
    assert (table.phase, table.hands, table.dealer) == (Phase.BETTING, (), ())
    assert not table.hole_hidden
    assert table.shoe.discards == ("KS", "TH", "QD", "9C")


def test_new_rules_keep_the_chips_and_change_the_shoe():
    table = under_new_rules(play(*A_WIN, "bet left 5"), Rules(decks=1), list.sort)
    assert (table.rules, table.rack, table.bets) == (Rules(decks=1), 1005_00, Bets(left=5_00))
    assert (list(table.shoe.cards), table.shoe.discards) == (sorted(DECK), ())


def test_the_sweep_and_the_shuffle_are_shown_before_the_next_bet():
    table = play(*A_WIN, decks=1)
    table = table._replace(shoe=table.shoe._replace(cards=table.shoe.cards[:25]))
    steps = dealer.play(table, Action.REBET, shuffle=list.sort)
    assert [(step.event, len(step.table.shoe.cards), step.table.rack) for step in steps] == [
        ("sweep", 25, 1010_00),
        ("shuffle", 52, 1010_00),
        ("bets", 52, 1000_00),
    ]
    assert [step.hand for step in steps] == [None, None, None]
    assert list(steps[-1].table.shoe.cards) == sorted(DECK)


def test_the_rack_starts_with_1000_chips():
    table = new_table(Rules())
    assert table.rack == Table(table.rules, table.shoe).rack == 1000_00
