"""A set of hands on the felt: a right move is played out and goes on, and a wrong one stops."""

import re
from random import Random

import pytest

from blackjack.engine import Rules
from blackjack.engine.chips import STARTING_RACK
from blackjack.engine.steps import Event
from blackjack.engine.table import Phase
from blackjack.engine.view import view_of
from blackjack.game.presets import PRESETS
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.decisions import decision_in
from blackjack.solving.questions import Analyse
from blackjack.strategy.chart import whole_chart
from blackjack.strategy.special_rows import spots_in
from blackjack.ui.audio.scores import Cue
from blackjack.ui.quiz.hands import deal_hands
from blackjack.ui.quiz.staging import deal_to_the_question, play_out
from blackjack.ui.table.sounds import cues_for
from tests.games import SmallStorage, make, new_game
from tests.players import Player
from tests.quizzes import answer_all, answer_hand, right, wrong


@pytest.fixture(autouse=True)
def the_same_cards(monkeypatch):
    monkeypatch.setattr("blackjack.ui.quiz.quiz_place.Random", lambda: Random(0))


def at(address, **settings):
    game = new_game(MemoryStorage())
    game.change_settings(**settings)
    return Player(game).open(address)


def test_a_hand_is_solved_only_once_it_is_in_sight():
    player = at("practice")
    assert player["seats"]
    assert not any(isinstance(question, Analyse) for question in player.worker.questions)
    assert isinstance(player.do().worker.questions[-1], Analyse)


@pytest.mark.parametrize(
    "rules",
    [Rules(), PRESETS["spain"], PRESETS["macau"], PRESETS["free_bets"], Rules(charlie=5)],
)
def test_the_engine_deals_the_very_decision_that_is_asked_and_the_chart_finishes_it(rules):
    chart = whole_chart(rules)
    for number, hand in enumerate(deal_hands(spots_in(chart)[::3], chart, Random(0))):
        table = deal_to_the_question(rules, hand, STARTING_RACK, str(number))[-1].table
        dealt, asked = decision_in(view_of(table)), hand.decision
        assert (dealt.hand, dealt.upcard, dealt.free_hand) == (*asked[:2], asked.free_hand)
        assert set(dealt.legal) == set(hand.legal)
        assert play_out(table, hand.charts_play, chart)[-1].steps[-1].table.phase is Phase.SETTLED


def test_a_right_move_is_played_out_and_goes_on_by_itself_with_no_more_questions():
    player = at("drill-P8-6")
    rack = player.game.table.rack
    table = player.play("split").router.place.table
    assert (table.phase, len(table.hands) > 1) == (Phase.SETTLED, True)
    assert (player["result"], player["panel"], player["badge"]) == ("Right", "", "1 of 10")
    assert player.wait(1000).find(data_next="")
    assert (player.wait(1000)["badge"], player["result"]) == ("2 of 10", "")
    assert player.wait(60_000)["badge"] == "2 of 10"
    assert (player.game.saved.progress.step, player.game.table.rack) == (1, rack)


def test_a_hand_that_draws_on_after_the_answer_says_that_it_plays_itself():
    player = at("drill-H5-10").play("hit")
    assert len(player.router.place.table.hands[0].cards) > 3
    assert (player["guided-upper"], player["guided-lower"]) == ("Next", "The rest plays itself")
    assert at("drill-H11-6").play("double")["guided-lower"] == ""


def test_next_hurries_the_pause_and_the_pause_then_skips_no_hand():
    player = at("drill-H16-10").play("hit").wait(1000).press("next")
    assert answer_hand(player, wrong).wait(60_000)["badge"] == "2 of 10"


def test_a_wrong_move_is_not_made_and_waits_with_its_reason():
    player = at("drill-H16-6").play("hit").wait(60_000)
    assert player["explanation"].startswith("Not quite. “Stand” was better.")
    assert "Stand on a hard 13 to 16" in player["explanation"]
    assert (player["guided-lower"], player["result"]) == ("Hit Stand", "")
    assert len(player.router.place.table.hands[0].cards) == 2
    assert player.play("stand").game.saved.progress.step == 1
    assert player.press("next")["badge"] == "2 of 10"


@pytest.mark.parametrize(("move", "counts_at_once"), [("stand", True), ("hit", False)])
def test_a_quick_second_tap_hurries_a_right_move_but_does_not_skip_a_reason(move, counts_at_once):
    player = at("drill-H16-6").play(move)
    assert bool(player.find(id="next", data_any_time="")) is counts_at_once
    assert any(frame.ends_a_hand for frame in player.shown) is not counts_at_once


def test_with_figures_a_wrong_move_shows_what_each_is_worth():
    player = at("drill-H16-6", figures=True).play("hit")
    assert "on a bet of 10" in player["explanation"]
    assert player["guided-lower"].count("−") == 3


def test_a_move_that_the_table_refuses_is_no_answer():
    player = at("drill-H16-6").play("split")
    assert (player.router.table.refusal, player.router.place.state.replies) == ("not_a_pair", ())


def test_a_right_move_that_loses_neither_looks_nor_sounds_like_a_mistake():
    player, lines = at("drill-H16-10"), []
    for _ in range(10):
        assert answer_hand(player)["result"] == "Right"
        if player.router.place.table.hands[0].net < 0:
            lines.append(player["message"])
        player.wait(2000)
    assert lines[:2] == ["The right move can still lose", "−10"]
    assert not {Cue.LOSS, Cue.BUST} & {cue for frame in player.shown for cue in cues_for(frame)}
    assert player["summary"].startswith("10 of 10 right")


def test_the_pretend_chips_follow_the_hands_through_a_reload():
    player, won = at("drill-H11-6"), 0
    for _ in range(3):
        won += view_of(answer_hand(player).router.place.table).net
        player.press("next")
    racks = {one.attribute("bankroll", "data-bankroll") for one in (player, player.reload())}
    assert won != 0
    assert racks == {str(STARTING_RACK + won - 1000)}


@pytest.mark.parametrize("is_hurried", [False, True])
def test_a_hand_that_comes_by_itself_repeats_the_verdict_and_holds_off_a_late_tap(is_hurried):
    player = at("drill-H16-6").play("stand")
    assert "Right. Dealer:" in player.said[-1]
    assert re.search(r"You (win 10|lose 10|break even)\.$", player.said[-1])
    player.press("next") if is_hurried else player.wait(2000)
    assert player.said[-1].startswith("Your last move was right.") is not is_hurried
    assert player.said[-1].endswith("What is the best move?")
    assert (player.frames[0].event, player.frames[0].ends_a_hand) == (Event.SWEEP, not is_hurried)


def test_the_pause_stops_when_the_player_leaves_and_goes_on_after_back_or_a_reload():
    player = at("practice")
    answer_hand(player).open("rules").wait(60_000)
    assert player.browsers_back()["badge"] == "1 of 10"
    assert player.reload().wait(2000)["badge"] == "2 of 10"


def test_a_right_answer_does_not_wait_for_the_solver_and_a_wrong_one_can_try_it_again():
    player = at("drill-H16-6").play("stand")
    player.worker.broken = True
    assert answer_hand(player.press("next"))["result"] == "Right"
    assert "could not be worked out" in answer_hand(player.press("next"), wrong)["panel"]
    player.worker.broken = False
    assert player.tap("Try again")["explanation"].startswith("Not quite.")


def test_a_step_gives_its_guideline_as_a_hint_for_one_hand_and_a_check_has_no_hint():
    player = at("step-2-hands")
    assert (player["panel"], player.attribute("move-hint", "hidden")) == ("", None)
    assert player.play("hint")["hint"].startswith("Stand on a hard 13 to 16")
    assert answer_hand(player).press("next")["panel"] == ""
    assert player.open("step-skip").attribute("move-hint", "hidden") == ""


def test_the_felt_says_so_when_the_game_cannot_be_saved():
    full = make(new_game(SmallStorage(room=0)), "bet left 5")
    player = Player(full).open("step-1-hands")
    assert player.text("notice.cannot_save") in player["panel"]
    blocked = new_game()
    blocked.store.lasts = False
    assert "not being saved" in Player(blocked).open("step-1-hands")["panel"]


def test_the_strategy_drill_ends_on_its_score_and_another_set_is_on_the_felt_again():
    player = at("practice")
    answer_all(player, wrong)
    assert player["summary"].startswith("0 of 10 right")
    assert "To look at again" in player["summary"]
    assert (player.tap("Another set")["badge"], player.router.screen) == ("1 of 10", None)


@pytest.mark.parametrize(
    ("hinted", "choose", "counts"), [(False, right, 1), (True, right, 0), (True, wrong, 1)]
)
def test_a_right_move_from_a_hint_proves_nothing_even_on_a_later_visit(hinted, choose, counts):
    player = at("step-exceptions").play(*["hint"] * hinted).open("course").open("step-exceptions")
    progress = answer_hand(player, choose).game.saved.progress
    assert (len(progress.answers), len(progress.records)) == (counts, counts)


def test_asking_for_a_hint_where_there_is_none_costs_no_credit():
    assert len(answer_hand(at("step-skip").play("hint")).game.saved.progress.answers) == 1
