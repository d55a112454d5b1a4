"""The check on the cards: what it counts, what it expects, and how seldom it cries wolf."""

from math import comb

import pytest

from blackjack.engine import Rules
from blackjack.features.history.fairness import (
    LOOKS_PER_FALSE_ALARM,
    bust_chance,
    fairness_of,
    ordinary_counts,
)
from blackjack.game.saves.storage import MemoryStorage
from tests.games import make, new_game
from tests.players import Player
from tests.support import play


def one_round(cards, *moves, **options):
    return play(cards, "bet center 10", "deal", *moves, **options)


def test_each_round_is_expected_to_give_the_blackjacks_of_its_own_decks():
    tables = [one_round("AS 9H KD 9C", decks=1), one_round("TS 9H KD 9C", "stand", decks=8)]
    tally = fairness_of(tables).blackjacks
    assert (tally.seen, tally.tries) == (1, 2)
    assert tally.expected == pytest.approx(4 * 16 / comb(52, 2) + 32 * 128 / comb(416, 2))


def test_a_split_is_one_try_at_a_blackjack_and_makes_none():
    tally = fairness_of([one_round("AS 9H AD 9C KS KD", "split")]).blackjacks
    assert (tally.seen, tally.tries) == (0, 1)


@pytest.mark.parametrize(
    ("cards", "moves", "options", "seen_and_tries"),
    [
        ("TS 6H TD TC KS", ["stand"], {}, (1, 1)),
        ("TS 9H TD TC", ["stand"], {}, (0, 1)),
        ("TS 6H TD TC 6S", ["stand"], {"free_bets": True}, (1, 1)),
        ("TS 6H 6D TC KS", ["hit"], {}, (0, 0)),
        ("AS 6H KD TC", [], {}, (0, 0)),
        ("TS TH 6D 6C", ["surrender"], {"surrender": True}, (0, 0)),
        ("TS TH TD AC", [], {}, (0, 0)),
        ("TS TH TD AC", ["stand"], {"peek": False}, (0, 0)),
    ],
)
def test_busts_count_only_where_the_dealer_played_out(cards, moves, options, seen_and_tries):
    assert fairness_of([one_round(cards, *moves, **options)]).busts[:2] == seen_and_tries


def test_the_bust_that_is_expected_follows_the_upcard_and_the_soft_17_rule():
    def expected(**options):
        return fairness_of([one_round("TS 6H TD TC KS", "stand", **options)]).busts.expected

    assert (expected(), expected(hit_soft_17=True)) == pytest.approx((0.423, 0.439), abs=0.001)
    assert bust_chance(Rules().decks, False, 10) == pytest.approx(0.230, abs=0.001)


@pytest.mark.parametrize("chance", [0.0475, 0.3])
@pytest.mark.parametrize("tries", [0, 1, 2, 10, 80, 1000])
def test_the_ordinary_counts_leave_out_as_much_of_each_tail_as_is_claimed(tries, chance):
    exactly = [comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1)]
    ordinary, tail = ordinary_counts([chance] * tries), 1 / LOOKS_PER_FALSE_ALARM / 4
    assert sum(exactly[: ordinary.start]) <= tail < sum(exactly[: ordinary.start + 1])
    assert sum(exactly[ordinary.stop :]) <= tail < sum(exactly[ordinary.stop - 1 :])


def test_a_dealer_who_never_busts_under_a_six_is_unusual():
    fairness = fairness_of([one_round("TS 6H TD TC 5S", "stand")] * 12)
    assert (fairness.blackjacks.is_ordinary, fairness.is_ordinary) == (True, False)


def test_one_tap_shows_the_figures_and_says_whether_they_are_ordinary():
    game = make(new_game(MemoryStorage(), "TS 6H TD TC KS"), "bet left 5", "deal", "stand")
    player = Player(game).open("history")
    assert not player.find(id="fairness")
    assert player.tap("Are the cards fair?")["fairness"].startswith("Nothing unusual")
    assert "Happened 1 Expected 0.42 Ordinary 0–1 The difference is ord" in player["fair-busts"]
    assert player.reload()["fairness"] == player["fairness"]


def test_a_stacked_shoe_is_called_unusual():
    game = make(new_game(cards="AS 9H KD 9C " * 3), *["bet left 10", "deal"] * 3)
    player = Player(game).open("history").tap("Are the cards fair?")
    assert player["fairness"].startswith("Your last 3 rounds were unusual.")
    assert player["fair-blackjacks"].endswith("That is unusually many.")
    assert not player.find(id="fair-busts")


@pytest.mark.parametrize("circle", ["left", "center", "right"])
def test_the_players_hand_is_counted_wherever_the_neighbours_sit(circle):
    game = new_game()
    game.change_settings(neighbours=True)
    make(game, f"bet {circle} 10", "deal")
    while not game.table.phase.between_rounds:
        make(game, "stand" if game.table.phase == "playing" else "pass")
    assert game.table.neighbours_hands
    assert fairness_of([game.table]).blackjacks.tries == 1


@pytest.mark.parametrize("free_bets", [False, True])
def test_a_22_that_ties_is_said_to_count_as_a_bust(free_bets):
    game = new_game(cards="TS 6H 3D 6C TD", free_bets=free_bets)
    player = Player(make(game, "bet center 5", "deal", "stand")).open("history").press("fair-ask")
    assert ("22 counts as a bust here" in player["fairness"]) is free_bets
