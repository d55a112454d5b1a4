"""The coach asks once whether tips are wanted, and a no holds everywhere."""

import pytest

from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.settings import Settings
from tests.games import make, new_game
from tests.players import Player

SIXTEEN = "TS TH 6D 7C "
QUESTION = "Want tips like this?"
GRADES = ("better", "istake", "practice", "were right", "Right moves")


def after_a_first_mistake(**settings):
    game = new_game(MemoryStorage(), SIXTEEN * 2 + "TS 6H 3D TC 9S")
    game.keep_settings(Settings(**settings))
    return Player(make(game, "bet center 10", "deal")).play("stand")


def test_the_first_correction_asks_and_a_yes_gives_the_whole_tip():
    player = after_a_first_mistake()
    assert player["mistake"] == f"16 against a 10: “Hit” was better. {QUESTION} Yes No"
    assert player.tap("Yes")["mistake"].endswith("stand on the rest.” Why? Stop tips")
    assert player.play("again", "stand")["mistake"].endswith("Why? Stop tips")


@pytest.mark.parametrize("reloads", [False, True])
def test_no_answer_is_a_no(reloads):
    player = after_a_first_mistake()
    player = player.reload() if reloads else player
    assert player.play("again", "stand")["panel"] == ""
    assert not [word for word in GRADES if word in player.open("history")["screen"]]


def test_no_answer_takes_away_no_grades_that_were_asked_for():
    assert after_a_first_mistake(graded=True).play("again").game.settings.graded


def test_the_question_waits_for_its_answer_while_its_round_is_on_show():
    player = after_a_first_mistake().wait(60_000)
    assert QUESTION in player["mistake"]
    assert player.play("rebet")["panel"] == ""


def test_a_tip_leaves_with_its_rounds_cards():
    assert after_a_first_mistake().tap("Yes").play("rebet")["panel"] == ""


def test_nobody_is_graded_before_a_yes_or_the_lesson():
    game = new_game(cards="TS TH TD 7C")
    game.keep_settings(Settings())
    player = Player(make(game, "bet center 10", "deal")).play("stand").open("history")
    assert "Show how well I played" in player["screen"]
    assert "move was right" not in player["screen"]
    game.change_settings(lesson_seen=True)
    assert "Every move was right" in player.open("").open("history")["screen"]
    assert "were right" in after_a_first_mistake().tap("Yes").open("history")["screen"]


def test_one_tap_stops_the_tips_and_one_undoes_that():
    player = after_a_first_mistake().tap("Yes").tap("Stop tips")
    assert (player.game.settings.coach, player.game.settings.graded) == ("off", False)
    player.tap("Undo")
    assert (player.game.settings.coach, player.game.settings.graded) == ("mistakes", True)


def test_someone_who_took_the_lesson_is_not_asked():
    assert after_a_first_mistake(lesson_seen=True)["mistake"].endswith("Why? Stop tips")


def test_after_a_no_the_table_neither_corrects_nor_praises_but_hint_works():
    player = after_a_first_mistake().tap("No").reload()
    assert player.play("again", "stand")["panel"] == ""
    assert player.play("again", "hint")["advice"].startswith("Stand.")
    assert player.play("hint", "stand")["praise"] == ""


@pytest.mark.parametrize("address", ["history", "replay-1-1"])
def test_after_a_no_nothing_is_graded_until_the_player_asks(address):
    def grades():
        player.open(address)
        said = player["screen"] if address == "history" else player["panel"]
        return [word for word in GRADES if word in said]

    player = after_a_first_mistake().tap("No")
    assert grades() == []
    player.open("history").tap("Show how well I played")
    assert "better" in grades()
    assert player.game.settings.coach == "off"


def test_choosing_a_coach_in_the_settings_brings_the_grades_with_it():
    player = after_a_first_mistake().tap("No").open("settings")
    assert player.choose(coach="mistakes").game.settings.graded
    assert not player.choose(coach="off").game.settings.graded
    assert player.choose(graded=True).game.settings.graded


def test_asking_for_more_or_less_advice_leaves_the_choice_of_grades_alone():
    player = after_a_first_mistake().tap("Yes").open("settings").choose(graded=False)
    assert not player.choose(coach="always").game.settings.graded
    assert not player.choose(coach="mistakes").game.settings.graded


@pytest.mark.parametrize("graded", [True, False])
def test_a_no_to_tips_leaves_the_grades_as_the_player_had_them(graded):
    assert after_a_first_mistake(graded=graded).tap("No").game.settings.graded is graded
