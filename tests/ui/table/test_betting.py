"""×2, and the switch for side bets."""

import pytest

from blackjack.engine import Rules
from blackjack.game.kept_tables import with_table
from blackjack.game.named_tables import NamedTable
from blackjack.game.saves.storage import MemoryStorage
from blackjack.strategy.counting.ramp import parse_ramp
from tests.games import make, new_game, reopened
from tests.players import Player

WIN = "TS 7H TD TC"


def placed(player):
    bets = player.game.table.bets._asdict()
    return {spot: cents / 100 for spot, cents in bets.items() if cents}


def test_twice_doubles_every_bet_and_one_undo_takes_it_back():
    bets = "bet left 10", "bet right 25", "bet left 5 poker"
    player = Player(make(new_game(poker_pays="9"), *bets)).play("twice")
    assert (placed(player), player["bankroll"]) == (
        {"left": 20, "right": 50, "left_poker": 10},
        "920",
    )
    player.play("undo")
    assert (placed(player), player["bankroll"]) == (
        {"left": 10, "right": 25, "left_poker": 5},
        "960",
    )


def test_after_a_round_twice_bets_double_the_last_and_one_undo_empties_the_felt():
    player = Player(make(new_game(cards=WIN), "bet left 25", "deal", "stand"))
    assert placed(player.play("twice")) == {"left": 50}
    assert placed(player.play("twice", "undo")) == {"left": 50}
    assert (placed(player.play("undo")), player["bankroll"]) == ({}, "1,025")


@pytest.mark.parametrize(
    ("bets", "refusal"),
    [
        ([], "Tap a circle to bet first"),
        (["bet right 5", "bet left 250"], None),
        (["bet right 5", "bet left 251"], "A circle takes at most 500"),
        (["bet left 5", "bet left 50 poker"], None),
        (["bet left 5", "bet left 51 poker"], "A side bet takes at most 100"),
        (["bet left 250", "bet right 250"], None),
        (["bet left 250", "bet right 250", "bet center 1"], "You don’t have enough chips for that"),
        (["bet left 5", "deal"], "Finish this round first"),
    ],
)
def test_twice_places_all_or_says_why_it_places_none(bets, refusal):
    player = Player(make(new_game(cards=WIN, poker_pays="9"), *bets))
    before = player.game.table
    assert player.attribute("move-twice", "title") == refusal
    player.play("twice")
    if refusal:
        assert (player["message"], player.game.table) == (refusal, before)
    else:
        assert sum(player.game.table.bets) == 2 * sum(before.bets)


def test_twice_is_offered_only_at_the_players_own_table():
    player = Player(new_game())
    assert player.attribute("move-twice", "hidden") is None
    assert player.open("lesson").attribute("move-twice", "hidden") == ""


def test_the_print_switches_side_bets_on_for_good_and_keeps_the_other_rules_and_the_bet():
    storage = MemoryStorage()
    player = Player(make(new_game(storage, decks=2), "bet left 10"))
    assert "side bets" not in (player["placard"] + player["panel"]).lower()
    player.press("explain-print").tap("Add side bets").press("side-left-pairs")
    assert placed(player) == {"left": 10, "left_pairs": 25}
    assert player["panel"] == "Side bets are on. New rules bring freshly shuffled cards."
    wanted = Rules(decks=2, pairs_pays="25-12-6", poker_pays="100-40-30-10-5")
    assert reopened(storage).table.rules == wanted


def test_each_table_keeps_its_ramp_when_the_print_switches_between_them():
    def bet_by(ramp):
        counting = game.settings.counting.with_ramp(parse_ramp(ramp), 10, game.rules)
        game.change_settings(counting=counting)

    player = Player(game := new_game())
    bet_by("2:4")
    player.press("explain-print").tap("Add side bets")
    game.keep_settings(with_table(game.settings, NamedTable("Casino", game.rules)))
    bet_by("2:8")
    player.press("explain-print").tap("Remove side bets")
    assert game.settings.counting.ramp == parse_ramp("2:4")
    player.press("explain-print").tap("Add side bets")
    assert game.settings.counting.ramp == parse_ramp("2:8")


def test_a_ramp_that_was_stopped_with_side_bets_on_stays_stopped_there():
    def switch(*labels):
        for label in labels:
            player.open("").press("explain-print").tap(f"{label} side bets")

    player = Player(new_game()).open("ramp").press("use-ramp")
    switch("Add")
    player.open("ramp").tap("Stop using it")
    switch("Remove")
    assert player.game.settings.counting.ramp
    switch("Add")
    assert player.game.settings.counting.ramp is None


def test_what_the_print_said_is_gone_after_a_screen_that_may_change_the_rules():
    player = Player(new_game()).press("explain-print").tap("Add side bets")
    assert player.open("tables").open("")["panel"] == ""


def test_switching_side_bets_off_returns_their_chips():
    player = Player(make(new_game(poker_pays="9"), "bet left 10", "bet left 5 poker"))
    player.press("explain-print").tap("Remove side bets")
    assert (placed(player), player["bankroll"], player.game.rules) == ({"left": 10}, "990", Rules())


def test_the_print_offers_side_bets_after_a_round_but_not_in_one():
    player = Player(make(new_game(cards="TS 9H TD TC"), "bet left 10", "deal"))
    assert player.attribute("explain-print", "hidden") == ""
    assert player.play("stand").attribute("explain-print", "hidden") is None
    assert "Perfect pair" in player.press("explain-print").tap("Add side bets")["placard"]


def test_the_print_offers_no_side_bets_in_the_lesson():
    player = Player(new_game()).open("lesson").press("explain-print")
    assert "a blackjack on 10 chips" in player["panel"]
    assert "side bets" not in player["panel"]


def test_the_offer_of_insurance_names_no_hand_if_there_is_only_one():
    player = Player(make(new_game(cards="TS AH 9D 7C"), "bet center 10", "deal"))
    assert player["message"] == "Insure for 5?"
