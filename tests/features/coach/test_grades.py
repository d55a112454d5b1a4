"""What Results makes of a move, and that it agrees with the hint and the tip."""

import asyncio

import pytest

from blackjack.game.game import open_game
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.saves.store import SaveStore
from blackjack.solving.marks import read_marks
from blackjack.solving.review import judge_round
from tests.features.coach.coached import dealt, values
from tests.games import make, new_game, play_rounds, reopened
from tests.players import Player, review, solver_for


def test_results_count_the_slips_that_carried_a_guideline_too_far_among_the_others():
    player = dealt("TH 6S 4D TC TD TH 2S 2D TC 9D", coach="mistakes").play("hit", "again", "stand")
    said = player.open("history")["leaks"]
    assert "2 slips" in said
    assert "In one, you used it where it does not apply." in said


def test_a_move_by_the_cards_seen_stays_right_if_the_chart_is_chosen_later_in_the_round():
    game = new_game(cards="5H 6S 4D 5C 2D 3D 4S 6H TH TD TS 6D 9D 9C")
    game.change_settings(coach="mistakes", coach_view="shoe")
    make(game, "bet left 10", "deal", "hit", "hit", "hit", "stand")
    make(game, "bet left 10", "bet center 10", "deal", "stand")
    game.change_settings(coach_view="basic")
    Player(make(game, "stand")).open("history")
    assert read_marks(game)[2].mistakes == 0
    assert not play_rounds(game, 1).history.get(3).unseen


def test_by_the_cards_seen_a_mistake_costs_the_difference_between_the_hints_figures():
    cards = "TS TH TD TC KS KH KD KC QS 6H 3D QC 9S"
    player = dealt(cards, coach="mistakes", coach_view="shoe", figures=True)
    shown = values(player.play("stand", "again", "stand", "again", "hint"))
    assert (shown["stand"].split()[0], shown["hit"]) == ("−17.93", "−22.38")
    assert "costs 4.45 chips" in player.play("hit")["mistake"]
    assert "costs 4.45 chips" in player.open("history")["round-3"]


@pytest.mark.parametrize(("cards", "is_named"), [("TS 4H 2D 7C 9S", True), ("TS 6H 4D 7C", False)])
def test_a_counters_tip_also_names_the_hints_move_where_that_is_a_third(cards, is_named):
    player = dealt(cards, coach="mistakes", counting_mode="shown")
    assert player.play("hint")["advice"].startswith("Hit.") is is_named
    assert "“Stand” was better" in player.play("double")["mistake"]
    for said in (player["mistake"], player.open("history")["round-1"]):
        assert ("With the cards seen so far: Hit." in said) is is_named


@pytest.mark.parametrize(
    ("views", "mistakes"),
    [("basic shoe", 1), ("shoe basic", 0), ("shoe basic shoe", 0), ("basic shoe basic", 1)],
)
def test_each_move_is_graded_by_the_advice_that_it_was_made_under(views, mistakes):
    """Among so many low cards, standing on 16 against a 10 is right only by the cards seen."""
    first, *later = views.split()
    game = new_game(cards="TS 2S 3S TH 6D 4S 5S 7C 5D 5H 9C 9D", decks=1)
    game.change_settings(coach_view=first)
    make(game, "bet right 5", "bet center 5", "bet left 5", "deal", "stand")
    for view in later:
        game.change_settings(coach_view=view)
        game = make(reopened(game.store._storage), "hit")
    while not game.table.phase.between_rounds:
        make(game, "stand")
    judged = asyncio.run(judge_round(solver_for(game), game.history.get(1)))
    assert bool(judged[0].cost) == mistakes
    review(game)
    assert read_marks(game)[1].mistakes == sum(bool(move.cost) for move in judged)


@pytest.mark.parametrize("change", [{"coach": "always"}, {"lesson_seen": True}])
def test_grades_that_were_turned_off_after_the_lesson_stay_off(change):
    game = open_game(SaveStore(MemoryStorage()))
    game.change_settings(lesson_seen=True)
    assert game.settings.graded
    game.change_settings(graded=False)
    game.change_settings(**change)
    assert not game.settings.graded


@pytest.mark.parametrize(("lost", "is_said"), [(0, False), (1, True)])
def test_the_share_of_right_moves_says_when_it_is_not_of_the_whole_game(lost, is_said):
    game = play_rounds(new_game(storage := MemoryStorage()), 4)
    storage.texts.pop(f"round:{lost}", None)
    grades = Player(reopened(game.store._storage)).open("history")["grades"]
    assert ("That is in your last 3 rounds." in grades) is is_said


@pytest.mark.parametrize(("rack", "decisions"), [(100, 1), (150, 2)])
def test_declining_insurance_counts_as_a_right_move_only_if_it_could_be_paid_for(rack, decisions):
    player = dealt("TS AH 6D 7C", rack=rack).play("pass", "stand").open("history")
    assert read_marks(player.game)[1][:2] == (decisions, 1)


def test_a_second_wrong_try_is_not_given_the_reason_for_a_free_double():
    game = make(new_game(cards="6S 6H 5D TC 9S", free_bets=True), "bet left 5", "deal", "stand")
    player = Player(game).open("history").tap(data_play="hit")
    assert "Not “Hit” either" in player["round-1"]
    assert "It is free" not in player["round-1"]
    assert "It is free" in player.tap("Show me")["round-1"]


def test_a_tiny_mistake_costs_the_same_in_the_tip_and_among_the_leaks():
    player = dealt("AS 2H 7D 7C 4C 9D", ["bet center 5"], coach="mistakes", figures=True)
    assert "costs 0.02 chips" in player.play("double")["mistake"]
    assert "costs about 0.02 chips" in player.open("history")["screen"]
