"""The check that ends the short road, and its verdict."""

from collections import Counter
from random import Random

import pytest

from benchmarks.readiness import ONE_ANSWER, choices_of, deal_checks, knowing, pass_rate
from blackjack.engine.moves import Action
from blackjack.features.course.ready_check import (
    guideline_to_practise,
    passes_check,
    pick_for_check,
)
from blackjack.game.presets import PRESETS
from blackjack.game.saves.storage import MemoryStorage
from blackjack.strategy.cells import cell_at
from blackjack.strategy.rows import SPOTS, Row
from tests.games import new_game
from tests.players import Player
from tests.quizzes import answer_all
from tests.solving.pupils import course_and_chart


@pytest.mark.parametrize("table", PRESETS)
def test_the_short_road_passes_and_neither_less_nor_one_answer_does(table):
    random, road = Random(1), course_and_chart(table)[0].short_road
    checks, known = deal_checks(table, 10, random), road.guidelines
    assert pass_rate(road, checks, knowing(known), random) == 1
    for player in ONE_ANSWER:
        assert pass_rate(road, checks, player, random) == 0
    for lacking in known[1:]:
        player = knowing(set(known) - {lacking})
        assert pass_rate(road, checks, player, random) == 0
        named = {guideline_to_practise(road, choices_of(player, one, random)) for one in checks}
        assert named == {lacking}


def test_hands_are_asked_about_as_often_as_they_are_dealt():
    course, chart = course_and_chart("spain")
    random = Random(1)
    asked = [spot for _ in range(100) for spot in pick_for_check(course.short_road, chart, random)]
    dealt = sum(cell_at(chart, spot).frequency for spot in SPOTS)
    for kind in (lambda spot: spot.upcard, lambda spot: spot.row == Row("pairs", 10)):
        for value, count in Counter(map(kind, asked)).items():
            chance = sum(cell_at(chart, s).frequency for s in SPOTS if kind(s) == value) / dealt
            assert count / len(asked) == pytest.approx(chance, abs=0.025)


def test_one_slip_is_allowed_and_two_are_not():
    random, road = Random(1), course_and_chart("spain")[0].short_road
    (hands,) = deal_checks("spain", 1, random)
    choices = choices_of(knowing(road.guidelines), hands, random)
    first, second, *_ = (n for n, choice in enumerate(choices) if choice.play is Action.HIT)
    for place, passes in ((first, True), (second, False)):
        choices[place] = choices[place]._replace(play=Action.STAND)
        assert passes_check(road, choices) is passes


def test_a_pass_says_ready_leads_to_the_card_and_can_be_found_again():
    player = Player(new_game(MemoryStorage())).open("step-check")
    assert len(answer_all(player)) == 20
    assert player["summary"] == "House table · 20 of 20 right You are ready"
    hour = player["hour"]
    # 70 rounds of 5 chips at 0.86%, which is the short road's edge, and not the chart's 0.46%.
    assert "costs about 3 chips On average, betting 5 chips a round, with no slips." in hour
    assert player.find(href="#rehearsal")
    assert player.find(data_next="")[0].attributes["href"] == "#card"
    player = player.open("learn").reload(solver_version="the next solver")
    assert "You are ready" in player["course"]
    assert "You are ready" in player.open("course")["standing"]
    assert player.follow("Your verdict")["summary"] == "House table You are ready"
    assert player["hour"] == hour


@pytest.mark.parametrize(
    ("place", "offered"), [("vegas", True), ("online", False), ("here", False)]
)
def test_a_rehearsal_is_offered_only_to_whoever_will_sit_at_a_real_table(place, offered):
    game = new_game()
    game.keep_progress(game.saved.progress.with_place(place))
    player = Player(game).open("step-check")
    answer_all(player)
    assert "You are ready" in player["summary"]
    assert bool(player.find(href="#rehearsal")) is offered


def test_ready_at_one_table_is_not_ready_at_one_with_other_guidelines():
    player = Player(new_game()).open("step-check")
    answer_all(player)
    player.game.change_settings(rules=PRESETS["spain"])
    assert "for the table that you have left" in player.open("step-check-result")["summary"]
    assert player.open("step-ready")["summary"] == "Not ready yet"
    assert player.follow("Continue").router.address.path == "step-3"


def test_a_miss_names_one_guideline_and_can_be_found_again():
    def never_doubling(question):
        return "hit" if question.charts_play is Action.DOUBLE else question.charts_play

    player = Player(new_game()).open("step-check")
    answer_all(player, never_doubling)
    assert "check" not in player.game.saved.progress.milestones
    player.open("course").follow("The check")
    assert "Not ready yet" in player["summary"]
    assert "The one thing to practice Double 11 against a 2 to 10" in player["screen"]
    assert player.follow("Practice it").router.address.path == "step-3"


def test_the_check_is_not_done_before_its_last_hand():
    player = Player(new_game()).open("step-check")
    player.play(player.router.place.state.question.charts_play)
    assert player.game.saved.progress.milestones == ("begun",)


@pytest.mark.parametrize(("language", "said"), [("en", "betting 1 chip a"), ("es", "1 ficha por")])
def test_a_bet_of_one_chip_is_said_in_the_singular(language, said):
    player = Player(new_game(min_bet=1), language).open("step-check")
    answer_all(player)
    assert said in player["hour"]
