"""A review can be put off, is never followed by another, and waits for the course to begin."""

import pytest

from blackjack.game.presets import PRESETS
from blackjack.game.saves.storage import MemoryStorage
from tests.games import new_game
from tests.players import Player
from tests.quizzes import answer_all, answer_hand, right, wrong


def go_on(player):
    return player.follow(player.text("course.continue"))


@pytest.fixture
def player():
    """Someone who knew every guideline yesterday, so that all are due."""
    player = Player(new_game(MemoryStorage())).open("step-skip")
    answer_all(player)
    player.device.date = "2026-12-26"
    assert go_on(player.open("course")).router.address.path == "step-review"
    return player


@pytest.mark.parametrize("choose", [right, wrong])
def test_a_review_leads_on_through_the_course_and_leaves_the_rest_for_tomorrow(player, choose):
    answer_all(player, choose)
    assert "Once more" not in player["screen"]
    assert "stop for today" not in player["screen"]
    assert go_on(player).router.address.path != "step-review"
    assert "Nothing is due" in player.open("step-review").reload()["screen"]
    player.device.date = "2026-12-27"
    assert go_on(player.open("course")).router.address.path == "step-review"


def test_a_review_that_is_put_off_comes_back_tomorrow_from_its_start(player):
    answer_hand(player).press("next").tap("Not today")
    onward = player.router.address.path
    assert onward != "step-review"
    assert go_on(player.reload().open("course")).router.address.path == onward
    player.device.date = "2026-12-27"
    assert go_on(player.open("course"))["badge"] == "1 of 15"


def test_a_slip_after_not_today_is_reviewed_alone(player):
    answer_hand(player).press("next").tap("Not today")
    progress = player.game.saved.progress
    player.game.keep_progress(
        progress.with_memory("basics", progress.memory("basics").after_slip())
    )
    assert go_on(player.open("course"))["badge"] == "1 of 3"


def test_a_step_that_was_begun_at_another_table_says_where_it_was_learned():
    player = answer_hand(Player(new_game()).open("step-3-hands")).press("next")
    player.game.change_settings(rules=PRESETS["spain"])
    answer_all(player.open("course").open("step-3-hands"))
    assert "Learned, but for the table that you have left" in player["summary"]
    answer_all(player.open("step-3-hands"))
    assert "Learned" in player["summary"]
    assert "have left" not in player["summary"]


def test_the_strategy_drill_sets_no_review_for_someone_who_has_not_begun_the_course():
    player = Player(new_game(MemoryStorage()))
    player.game.change_settings(lesson_seen=True)
    while not any(memory.learned for memory in player.game.saved.progress.memories.values()):
        answer_all(player.open("practice"))
    player.device.date = "2027-06-01"
    assert "Nothing is due" in player.open("step-review")["screen"]
    assert go_on(player.open("course")).router.address.path != "step-review"


def test_a_missed_hand_comes_back_in_reviews_until_it_has_been_played_right_twice(player):
    missed = answer_all(player.open("step-2-hands"), wrong)
    assert "To look at again" in player["summary"]
    player.device.date = "2026-12-27"
    assert set(missed) <= set(answer_all(player.open("step-review")))
    player.device.date = "2026-12-29"
    assert set(missed) <= set(answer_all(player.open("step-review")))
    player.device.date = "2027-06-01"
    assert player.open("step-review").router.place.state.size == 5 * 3
