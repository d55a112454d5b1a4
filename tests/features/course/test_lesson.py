"""The lesson."""

from itertools import product

import pytest

from blackjack.engine import Rules
from blackjack.engine.chips import Bets
from blackjack.engine.moves import Action
from blackjack.engine.referee import legal_actions
from blackjack.engine.view import view_of
from blackjack.features.course.lesson import SCRIPT, STAGES
from blackjack.features.course.lesson_hands import LessonHand, LessonState, cue_of
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.answers import analyse
from blackjack.solving.decisions import decision_in
from blackjack.ui.states import States
from tests.games import new_game
from tests.players import Player


def table(player):
    return player.router.place.table


def open_stage(player, number):
    """Opens the lesson at a stage, as if the player had left it there."""
    bets = STAGES[number].bets
    dealt = {"layouts": (bets,), "moves": (Action.DEAL,)} if any(bets) else {}
    states = States(player.game.store.bookmarks, player.tab_storage, visit="")
    states.bookmarked("lesson", LessonState()).value = LessonState(number, **dealt)
    return player.open("lesson")


def shown(player):
    return [player[name] for name in ("badge", "seats", "dealer", "bankroll", "teacher")]


def deal_if_need_be(player, stage):
    if not any(stage.bets):
        player.press("circle-left")
        assert player["teacher"] == player.text("lesson.deal")
        player.play("deal")


def play_as_taught(player, stage):
    """Gives what was said before each move."""
    said, asked = [], set()
    while decision := decision_in(view_of(table(player))):
        asked.add(now := cue_of(table(player)))
        said.append(player["teacher"])
        assert stage.taught[now] is analyse(table(player).rules, decision).best
        player.play(stage.taught[now])
    assert asked == stage.taught.keys()
    return said


def stand_to_the_end(player):
    while table(player).turn is not None:
        assert player.play("pass" if table(player).phase == "insurance" else "stand")["teacher"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_it_asks_for_the_solvers_move_at_every_turn_and_leaves_the_game_alone(language):
    game = new_game()
    before, asked, told, outcomes = game.table, [], [], []
    player = Player(game, language).open("lesson")
    for stage in STAGES:
        assert not game.settings.lesson_seen
        deal_if_need_be(player, stage)
        asked += play_as_taught(player, stage)
        told.append(player["teacher"])
        outcomes += [hand.outcome for hand in table(player).hands]
        player.press("next-hand")
    assert outcomes == ["win", "bust", *["win"] * 5, "push", "blackjack"]
    assert all(line.endswith("?") for line in asked)
    assert len(" ".join(asked + told).split()) < 450, "under three minutes' reading"
    assert (game.table, game.saved.lifetime.rounds, game.settings.lesson_seen) == (before, 0, True)
    assert all(player.text(f"lesson.{stage.name}.point") in player["screen"] for stage in STAGES)
    assert player.follow(player.text("course.continue")).router.address.path == "step-place"


def test_it_says_whose_the_chips_are_and_teaches_ace_six_as_soft():
    player = Player(new_game()).open("lesson")
    assert "pretend, not yours" in player["teacher"]
    open_stage(player, 3)
    assert "ace-6 is 7 or 17: a “soft” 17" in player["teacher"]


@pytest.mark.parametrize(("number", "language"), list(product(range(len(STAGES)), ["en", "es"])))
def test_every_wrong_move_is_explained_and_the_hands_point_is_never_skipped(number, language):
    stage, player = STAGES[number], Player(new_game(), language).open("lesson")
    for right_moves, wrong in product(range(3), ("hit", "stand", "double", "insure")):
        open_stage(player, number)
        deal_if_need_be(player, stage)
        for _ in range(right_moves):
            if table(player).turn is not None:
                player.play(stage.taught[cue_of(table(player))])
        if wrong in legal_actions(table(player)) and wrong != stage.taught[cue_of(table(player))]:
            why = player.text(f"lesson.{stage.name}.{cue_of(table(player))}.why")
            assert why in player.play(wrong)["teacher"]
            assert table(player).decisions[-1] == wrong
            stand_to_the_end(player)
            assert player["next-hand"] == player.text("lesson.again")
            play_as_taught(player.press("next-hand"), stage)
            assert player["teacher"] == player.text(f"lesson.{stage.name}.end")


def test_a_second_try_is_told_the_move_and_a_second_slip_goes_on_with_the_point():
    player = Player(new_game()).open("lesson")
    open_stage(player, 1)
    assert "The answer: Hit." not in player["teacher"]
    assert player.play("stand").press("next-hand")["teacher"].endswith("The answer: Hit.")
    assert player.play("stand")["teacher"] == player.text("lesson.bust.point")
    assert player.press("next-hand")["badge"] == "Lesson · 3 of 8"


def test_the_first_hand_works_on_any_circles():
    player = Player(new_game()).open("lesson").press("circle-left", "circle-right")
    player.play("deal", "hit", "stand", "hit", "stand")
    assert [hand.outcome for hand in table(player).hands] == ["win", "win"]


def test_the_lessons_chip_is_not_the_real_tables():
    player = Player(new_game()).open("lesson").press("chip-500", "circle-left")
    assert player["bankroll"] == "500"
    assert player.open("").press("circle-left")["bankroll"] == "975"


def test_the_last_hand_outlasts_a_reload_and_a_finished_lesson_starts_afresh():
    player = Player(new_game(MemoryStorage())).open("lesson")
    open_stage(player, len(STAGES) - 1)
    deal_if_need_be(player, STAGES[-1])
    play_as_taught(player, STAGES[-1])
    player = player.reload()
    assert ("8 of 8" in player["badge"], player["next-hand"]) == (True, "Continue")
    assert "1 of 8" in player.press("next-hand").open("lesson")["badge"]


def test_a_lesson_that_was_left_at_its_three_hands_ends_on_the_blackjack():
    player = Player(new_game())
    states = States(player.game.store.bookmarks, player.tab_storage, visit="")
    states.bookmarked("lesson", LessonState()).value = LessonState(len(STAGES) - 1)
    said = player.open("lesson").press("circle-center").play("deal")["teacher"]
    assert said == player.text("lesson.blackjack.end")


def test_the_lesson_goes_on_from_its_hand():
    player = (
        Player(new_game(MemoryStorage()))
        .open("lesson")
        .press("circle-left")
        .play("deal", "hit", "stand")
    )
    player = player.press("next-hand").reload()
    assert (player["badge"], player["bankroll"]) == ("Lesson · 2 of 8", "1,015")
    assert player.open("learn").open("lesson")["badge"] == "Lesson · 2 of 8"


def test_the_lesson_comes_back_to_the_very_move_and_pays_a_finished_hand_once():
    player = Player(new_game(MemoryStorage())).open("lesson")
    for control in ("chip-100", "circle-left", "move-deal", "move-hit", "move-stand"):
        before = shown(player.press(control))
        player.game.change_settings(rules=Rules(decks=2, min_bet=25))
        player = player.reload(solver_version="the next solver")
        assert shown(player) == before
    assert (player["bankroll"], player["next-hand"]) == ("1,100", "Next hand")
    player.game.change_settings(language="es")
    assert table(player.open("learn").open("lesson")).rack == 1100_00
    assert "2 de 8" in player.press("next-hand")["badge"]


def test_a_slips_card_and_its_correction_are_the_same_after_a_reload():
    player = open_stage(Player(new_game(MemoryStorage())), 5).play("hit")
    assert "was better" in player["teacher"]
    again = player.reload()
    assert (table(again), shown(again)) == (table(player), shown(player))


def test_a_player_who_has_lost_their_chips_still_has_enough_for_the_next_hand():
    lost = LessonState(1, 10_00, (Bets(center=10_00),), (Action.DEAL, Action.HIT))
    assert LessonHand(SCRIPT, lost, Rules()).table.rack == 0
    assert LessonHand(SCRIPT, lost, Rules()).next_state().rack == 500_00


def test_a_state_that_no_longer_fits_the_script_goes_as_far_as_it_can():
    moves = (Action.DEAL, Action.SPLIT, Action.STAND)
    hand = LessonHand(SCRIPT, LessonState(1, layouts=(STAGES[1].bets,), moves=moves), Rules())
    assert hand.after(Action.HIT)[0].moves == (Action.DEAL, Action.HIT)
    assert LessonHand(SCRIPT, LessonState(stage_index=99), Rules()).stage == STAGES[-1]
