"""Every quiz keeps the player's place, and counts each answer once."""

from random import Random

import pytest

from blackjack.engine import Rules
from blackjack.game.presets import PRESETS
from blackjack.game.saves.storage import MemoryStorage
from blackjack.strategy.rows import Row, Spot
from blackjack.ui.quiz.hands import deal_hands
from tests.games import new_game, reopened
from tests.players import Player
from tests.quizzes import answer_all, answer_hand, wrong
from tests.support import words

SETS_OF_HANDS = [
    "practice",
    "drill-H16-10",
    "step-2-hands",
    "step-skip",
    "step-check",
    "step-exceptions",
    "differences-now-spain",
]
COUNTING_DRILLS = [
    f"practice-{drill}" for drill in ("running", "countdown", "tray", "true", "deviations")
]
# The house hits 11 against an ace, and this table doubles it.
HITS_SOFT_17 = PRESETS["vegas_3_2"]


def at(address, **settings):
    game = new_game(MemoryStorage())
    game.change_settings(**settings)
    return Player(game).open(address)


def state_of(player):
    place = player.router.place
    return getattr(place, "quiz_screen", place).state


def on_show(player):
    return words(player.page.get("screen") or list(player.page.values()))


def place_in_the_set(player):
    return player["prompt" if player.router.screen else "badge"]


def see_the_cards(player):
    if "Start" in player["next"]:
        player.press("next")
    while player.find(id="turn"):
        player.wait(100).press("turn")
    return player.wait(60_000) if player.find(class_="glance") else player


def answer(player):
    if not player.router.screen:
        return answer_hand(player, wrong)
    return see_the_cards(player).tap(data_action="answer")


def finish(player):
    while not state_of(answer(player)).is_finished:
        player.press("next")
    return player


def answers_counted(player):
    progress = player.game.saved.progress
    return progress.step + sum(score.asked for score in progress.scores.values())


def change_and_come_back(player, **settings):
    player.open("rules").game.change_settings(**settings)
    return player.browsers_back()


@pytest.mark.parametrize("address", SETS_OF_HANDS + COUNTING_DRILLS)
def test_a_reload_and_an_update_keep_the_question_and_its_verdict_and_count_it_once(address):
    player = see_the_cards(at(address, figures=True))
    asked = on_show(player)
    player = player.reload()
    assert (on_show(player), answers_counted(player)) == (asked, 0)
    marked, state = on_show(answer(player)), state_of(player)
    assert "Right." in marked or "Not quite." in marked
    player = player.reload().reload(solver_version="the next solver")
    assert (on_show(player), state_of(player), answers_counted(player)) == (marked, state, 1)


@pytest.mark.parametrize("address", SETS_OF_HANDS + COUNTING_DRILLS)
def test_a_begun_set_outlives_another_language_and_another_table(address):
    player = answer(at(address))
    state = state_of(player)
    assert "1 de " in place_in_the_set(change_and_come_back(player, language="es"))
    change_and_come_back(player, rules=HITS_SOFT_17)
    assert state_of(player) == state
    assert state_of(answer(player.press("next"))).rules == state.rules


def test_what_was_missed_is_listed_in_the_language_of_the_moment():
    player = at("drill-H16-6").press("move-hit").press("next")
    answer_all(change_and_come_back(player, language="es"))
    assert "16 contra un 6" in player["summary"]


def test_a_begun_set_is_marked_by_its_own_rules_and_the_next_is_for_the_new_table():
    player = at("drill-H11-10").press("move-double")
    change_and_come_back(player, rules=HITS_SOFT_17)
    assert "At your new table" not in on_show(player)
    while state_of(player.press("next")).question.spot != Spot(Row("hard", 11), 1):
        answer(player)
    assert "rules it began with: 6 decks, dealer stands" in player["other-rules"]
    verdict = player.play("hit").wait(10_000)["explanation"]
    assert verdict.startswith("Right.")
    assert "At your new table, the move is “Double”." in verdict
    practised = [answer.spot for answer in player.game.saved.progress.answers]
    assert Spot(Row("hard", 11), 1) not in practised
    assert len(practised) == len(state_of(player).replies) - 1
    answer_all(player.press("next"))
    player.press("next")
    assert (state_of(player).rules, player["other-rules"]) == (HITS_SOFT_17, "")
    assert player.router.place.sitting.facts.chart == player.router.place.sitting.facts.own_chart


@pytest.mark.parametrize("address", ["practice", "practice-deviations"])
@pytest.mark.parametrize(("rules", "is_said"), [(Rules(min_bet=25), False), (HITS_SOFT_17, True)])
def test_a_change_of_table_is_spoken_of_only_if_it_changes_a_play(address, rules, is_said):
    player = change_and_come_back(answer(at(address)), rules=rules).press("next")
    assert bool(player["other-rules"]) is is_said


def test_a_set_that_is_not_begun_moves_to_the_new_table():
    player = change_and_come_back(at("drill-H11-1"), rules=HITS_SOFT_17)
    assert player["other-rules"] == ""
    assert player.play("double")["result"] == "Right"


def test_differences_that_are_not_begun_follow_the_table_that_they_are_from():
    player = at("differences-now-vegas_3_2")
    assert "1 of 10" in player["badge"]
    assert "played the same way" in change_and_come_back(player, rules=HITS_SOFT_17)["screen"]


def test_a_result_from_the_old_table_leads_on_through_the_course_of_the_new():
    player = change_and_come_back(answer(at("step-2-hands")), rules=PRESETS["macau"])
    answer_all(player.press("next"))
    assert "Guideline 2 of 4" in player["summary"]
    # Macau's short road has one more guideline than the house's nine stops.
    assert len(player.find(class_="segments")[0].children) == 10


@pytest.mark.parametrize("picked_at", ["practice", "drill-H16-10"])
def test_a_link_to_a_hand_opens_on_it_whatever_was_picked_or_answered_before(picked_at):
    player = answer(at(picked_at).choose(group="pairs")).press("next")
    assert state_of(player).question.spot.row.group == "pairs"
    state = state_of(player.open("history").open("drill-H16-10"))
    assert (state.question.spot, state.position) == (Spot(Row("hard", 16), 10), 0)


def test_a_long_hand_is_not_told_to_double_at_a_new_table_that_has_no_charlie():
    player = at("practice", rules=Rules(charlie=5))
    place = player.router.place
    eleven = Spot(Row("hard", 11, cards=3), 6)
    questions = tuple(deal_hands([eleven] * 2, place.sitting.facts.chart, Random(0)))
    place.state = place.state._replace(questions=questions)
    player = change_and_come_back(player.reload().play("hit").press("next"), rules=Rules())
    assert (player.play("hit")["result"], player["explanation"]) == ("Right", "")


def test_a_later_visit_goes_on_with_a_set_but_does_not_show_a_finished_one_again():
    player = answer(at("practice-true")).press("next")
    assert "2 of 10" in player.open("").open("practice-true")["prompt"]
    assert "Set finished" in finish(player).reload()["summary"]
    assert "1 of 10" in player.open("").open("practice-true")["prompt"]


def test_an_answer_that_the_solver_had_not_marked_is_counted_once_after_a_reload():
    player = at("drill-H16-10").press("move-hit")
    player.worker.broken = True
    player.press("next", "move-stand")
    assert answers_counted(player) == 1
    player = player.reload().reload()
    assert (state_of(player).is_marked, answers_counted(player)) == (True, 2)


def test_a_control_that_is_tapped_twice_before_the_page_is_drawn_acts_once():
    player = at("practice-true")
    for control in ({"data_action": "answer"}, {"id": "next"}):
        tap = player.find(**control)[0].tap
        player.do(tap, tap)
    assert ("2 of 10" in player["prompt"], answers_counted(player)) == (True, 1)


def test_a_tab_that_has_lost_the_game_cannot_have_an_answer_counted_again():
    stale = at("practice-true")
    player = answer(Player(reopened(stale.game.store._storage)).open("practice-true"))
    answer(stale)
    assert answers_counted(player.reload()) == 1


def test_a_reload_does_not_give_back_time_that_was_up():
    player = at("drill-H16-6", clock=True).wait(10_000).reload()
    assert "Time is up." in player["message"]
    assert player.play("stand").reload()["result"] == "Right, but slow"
    assert player.game.settings.move_time == 10_000
    assert "Time is up." not in player.press("next")["message"]


@pytest.mark.parametrize(("address", "alarms"), [("step-2-hands", 0), ("step-check", 1)])
def test_no_clock_runs_while_a_guideline_is_met_for_the_first_time(address, alarms):
    assert len(at(address, clock=True).alarms) == alarms


@pytest.mark.parametrize("clock", [True, False])
def test_time_stays_up_only_while_the_clock_is_on(clock):
    player = Player(new_game()).open("rehearsal").choose(clock=True).open("practice").wait(11_000)
    player.open("rehearsal").choose(clock=clock).open("practice")
    assert ("Time is up." in player["message"]) is clock


def test_the_group_without_aces_has_none_at_a_table_with_a_charlie():
    player = Player(new_game(decks=1, charlie=5)).open("practice").tap(name="group", value="hard")
    spots = []
    for _ in range(4):
        spots += answer_all(player)
        player.press("next")
    assert {(spot.row.group, spot.row.cards) for spot in spots} == {("hard", 0)}
