import pytest

from blackjack.engine import Rules
from blackjack.engine.moves import Action
from blackjack.engine.view import view_of
from blackjack.features.coach.praise import is_obvious
from blackjack.game.game import open_game
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.saves.store import SaveStore
from blackjack.solving.answers import analyse
from blackjack.solving.decisions import Decision, unseen_in
from blackjack.solving.questions import Analyse
from blackjack.strategy import action_values
from blackjack.ui.notices import Notice
from tests.features.coach.coached import dealt, values
from tests.games import make, new_game
from tests.players import Player
from tests.support import play

BASICS = "“Hit 16 or less, and a soft 17 such as ace-6; stand on the rest.”"


def test_a_hint_gives_the_move_and_the_reason_and_the_figures_one_tap_later():
    player = dealt("TS TH 6D 7C").play("hint")
    assert player["advice"].startswith(f"Hit. {BASICS} Standing wins only if the dealer busts")
    assert (values(player), "%" in player["advice"]) == ({"hit": "best"}, False)
    player.tap("Show figures")
    assert values(player) == {"hit": "−53.47 best", "stand": "−54.10", "double": "−106.94"}
    assert "chips won or lost on average" in player["advice"]
    assert "busts you 61% of the time; the dealer busts 23%." in player["advice"]


def test_it_never_recommends_a_move_that_the_player_cannot_pay_for():
    player = dealt("6S 6H 5D TC", rack=150, figures=True).play("hint")
    assert (set(values(player)), player["advice"][:4]) == ({"hit", "stand"}, "Hit.")


def test_insurance_is_valued_on_its_cost():
    player = dealt("9S AH 9D 7C").play("hint").tap("Show figures")
    assert values(player) == {"insure": f"−{50 * (1 - 3 * 96 / 309):.2f}", "pass": "0.00 best"}
    assert "31.1%" in player["advice"]


def test_only_with_the_figures_does_it_point_out_where_this_shoe_differs():
    game = new_game(cards="2S 3S TS TH 4S 5S 6D 7C", decks=1)
    make(game, "bet right 5", "bet center 5", "bet left 5", "deal", "stand", "stand")
    player = Player(game).play("hint")
    assert "seen so far" not in player["advice"]
    assert "With the cards seen so far: Stand." in player.tap("Show figures")["advice"]
    sentence = player.tap("The chart")["advice"]
    assert sentence.startswith("Left hand: Stand.")
    assert "The chart says: Hit." in sentence


def test_the_hole_card_and_the_shoes_order_cannot_change_a_question():
    first, second = (
        dealt(f"TS TH 6D {hidden}").play("hint").worker.questions
        for hidden in ("7C 5S 5H", "2D KC 9H")
    )
    assert first == second != []


def test_the_unseen_cards_are_the_shoe_and_the_hole_card():
    table = play("TS TH 9D 7C 5S 6H 8D AC", "bet left 5", "deal", "stand", "rebet", "deal", decks=1)
    points = [card.points for card in (*table.shoe.cards, table.dealer[1])]
    assert unseen_in(view_of(table)) == tuple(points.count(n) for n in range(1, 11))


def test_advice_is_dropped_unasked_when_the_hand_moves_on():
    player = dealt("2S 2H 2D TC 5S").press("move-hint", "move-hit")
    assert (player["panel"], player.worker.questions) == ("", [])


def test_after_a_mistake_it_names_the_better_move_and_with_the_figures_the_cost():
    worth = action_values(Rules(), [10, 6], 6)
    words, figures = (
        dealt("TS 6H 6D 7C KS", coach="mistakes", figures=figures).play("hit")["mistake"]
        for figures in (False, True)
    )
    assert words.startswith("16 against a 6: “Stand” was better. “Stand on a hard 13 to 16")
    assert "costs" not in words
    assert f"“Hit” costs {100 * (worth['stand'] - worth['hit']):.2f} chips" in figures


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("TS 4H 2D 7C", ["stand"]),
        ("TS 4H 2D 7C 9S", ["hit"]),
        ("4S TH 5D 7C 7S KD", ["hit", "hit"]),
        ("4S TH 5D 7C 7S", ["hit", "stand"]),
    ],
)
def test_neither_the_charts_move_nor_a_better_one_is_a_mistake(cards, moves):
    assert dealt(cards, coach="mistakes").play(*moves)["panel"] == ""


def test_after_the_lesson_the_coach_comments_and_can_be_stopped():
    game = open_game(SaveStore(MemoryStorage()))
    game.keep(game.saved._replace(table=new_game(cards="AS 6H AD 7C").table))
    game.change_settings(lesson_seen=True)
    player = Player(make(game, "bet left 5", "deal")).play("stand")
    assert player["mistake"].startswith("Two aces against a 6: “Split” was better.")
    assert "Together these cards are only 12" in player.tap("Why?")["mistake"]
    assert "No more tips" in player.tap("Stop tips")["panel"]
    assert game.settings.coach == "off"


def test_in_fast_play_over_three_hands_each_comment_stays_until_it_can_be_read():
    bets = ("bet right 5", "bet center 5", "bet left 5")
    player = dealt("5S 4S TS 7H 3D 5D TD TC" + " 9S 9H 9D 9C" * 2, bets, coach="mistakes")
    player.press("move-stand", "move-stand")
    assert ["8 against" in player["mistake"], "9 against" in player["mistake"]] == [True, True]
    player.wait(7000)
    assert player.do(list)["mistake"], "time alone takes nothing away"
    assert "8 against" not in player.play("stand")["mistake"]


def test_a_coach_that_always_advises_needs_no_hint():
    assert values(dealt("8S 6H 8D 7C", coach="always")) == {"split": "best"}


def test_a_hand_from_a_spare_deck_gets_an_answer():
    five_aces = Decision((1, 1, 1, 1, 1), 10, (Action.HIT, Action.STAND))
    assert analyse(Rules(decks=1), five_aces).best is Action.HIT


def test_a_mistake_stands_apart_from_the_next_hands_advice_and_names_the_better_move():
    player = dealt("6H TD 6S 5H 7D 9S", ("bet center 10", "bet right 100"), coach="always")
    assert player.play("stand")["mistake"].startswith("11 against a 6: “Double” was better.")
    assert player["advice"].startswith("Center hand: Stand.")


def test_a_hint_that_differs_from_the_chart_says_why():
    assert (
        "The chart says Stand: it goes by the total" in dealt("TS 4H 2D 7C").play("hint")["panel"]
    )
    assert "chart" not in dealt("9S 4H 3D 7C").play("hint")["panel"]


def test_with_the_solver_down_the_coach_says_so_after_a_move():
    player = dealt("TS 6H 6D 7C KS", coach="mistakes")
    player.worker.broken = True
    assert "could not be worked out" in player.play("hit")["panel"]


@pytest.mark.parametrize("urgent", [False, True])
def test_a_standing_notice_does_not_hide_the_coach(urgent):
    player = dealt("TS 6H 6D 7C KS", coach="mistakes")
    player.notices.post(Notice("notice.update", urgent=urgent))
    assert player.play("hit")["mistake"]
    assert bool(player["notice-update"]) == urgent


@pytest.mark.parametrize(
    ("cards", "max_hands", "advice", "waits"),
    [
        ("TS TH 6D 7C", 4, "Hit.", False),
        ("2S 6H 2D 7C", 2, "Split.", False),
        ("6S 5H 6D 7C", 4, "Split.", False),
        ("5S 6H 5D 7C", 3, "Double.", True),
    ],
)
def test_only_a_low_pair_with_resplits_waits_for_the_worker(cards, max_hands, advice, waits):
    game = new_game(cards=cards, max_hands=max_hands)
    player = Player(make(game, "bet center 100", "deal"))
    player.worker.ready = False
    assert advice in player.play("hint")["advice"]
    assert any(isinstance(one, Analyse) for one in player.worker.questions) == waits


def test_a_comment_never_stands_over_another_round():
    player = dealt("TS TH 6D 7C 2S 6H 3D TC 2H", coach="mistakes").play("stand")
    assert player["mistake"] == f"16 against a 10: “Hit” was better. {BASICS} Why? Stop tips"
    assert player.play("again")["panel"] == ""


def test_a_mistake_that_is_judged_only_after_the_next_deal_gets_no_comment():
    player = dealt("TS TH 6D 7C 2S 6H 3D TC 2H", coach="mistakes")
    assert player.press("move-stand", "move-again")["panel"] == ""


@pytest.mark.parametrize(
    ("cards", "move", "praise"),
    [
        ("TS 6H 3D TC 9S", "stand", "Good move"),
        ("6S 6H 5D TC TS 9S", "double", "Good move"),
        ("TS TH 6D 7C KS", "hit", "Right move, unlucky card"),
        ("6S 6H 5D TC 2S 5S", "double", "Right move, unlucky card"),
        ("6S 6H 5D TC 5S 5H", "double", "Right move, unlucky card"),
        ("6S 6H 5D TC 6D 5H", "double", "Right move, bad luck"),
        ("6S 6H 5D TC 9S 5H", "double", "Right move, bad luck"),
        ("TS 6H 5D TC 4S", "stand", "Right move, bad luck"),
        ("AH 7S AD TC 4D TD", "split", "Good move"),
        ("AH 7S AD TC TD 4D", "split", "Good move"),
        ("AH 7S AD TC 6D 4D", "split", "Right move, bad luck"),
        ("TS 6H TD TC 9S", "stand", ""),
        ("2S 6H 3D TC 2C", "hit", ""),
        ("TS 6H 6D TC 5S 9S", "hit", ""),
    ],
)
def test_a_right_move_that_was_not_obvious_gets_a_tick_whatever_the_luck(cards, move, praise):
    assert dealt(cards, coach="mistakes").play(move)["praise"] == praise


def test_there_is_no_tick_with_the_coach_off_or_after_a_hint():
    assert dealt("TS 6H 3D TC 9S", coach="off").play("stand")["praise"] == ""
    assert dealt("TS 6H 3D TC 9S", coach="mistakes").play("hint", "stand")["praise"] == ""


@pytest.mark.parametrize(("hand", "obvious"), [((10, 4), True), ((10, 5), False)])
def test_a_hit_takes_nerve_once_it_busts_more_often_than_not(hand, obvious):
    decision = Decision(hand, 10, (Action.HIT, Action.STAND))
    assert is_obvious(Rules(), decision, Action.HIT, analyse(Rules(), decision)) is obvious


@pytest.mark.parametrize(("milliseconds", "stays"), [(5999, True), (6000, False)])
def test_a_correction_outlasts_the_next_move_for_six_seconds(milliseconds, stays):
    player = dealt("TS 6H 3D TC 7S 9S", coach="mistakes").play("hit")
    assert bool(player.wait(milliseconds).play("stand")["mistake"]) is stays


def test_advice_on_insurance_says_that_it_is_about_insurance():
    player = dealt("TS AH TD 7C", coach="mistakes").play("hint")
    assert player["advice"].startswith("Insurance: Pass")
    assert player.play("insure")["mistake"].startswith("Insurance: “Pass")
    assert "Insurance: you chose" in player.play("stand").open("history")["round-1"]
    player = dealt("TS 9S AH TD 9D 7C", ("bet right 10", "bet left 10"), coach="mistakes")
    assert player.play("insure")["mistake"].startswith("Right hand, insurance: “Pass")


@pytest.mark.parametrize(
    ("cards", "move", "quoted"),
    [
        ("TS 3H 2D 7C 9S", "stand", "Stand on a hard 13 to 16"),
        ("6S TH 4D 7C 9S", "double", "Double"),
        ("9S 7H 9D TC 9C 9H", "split", "Split 9s"),
        ("7S 9H 7D TC TH TD", "split", "Split 2s, 3s and 7s"),
        ("TS 6H TD 9C 9H 9S TC", "split", "Always split aces and 8s"),
        ("5S 7H 4D TC 9C", "double", "Double 9"),
    ],
)
def test_a_play_carried_too_far_is_shown_its_own_guideline(cards, move, quoted):
    player = dealt(cards, coach="mistakes").play(move)
    assert f"The guideline goes no further: “{quoted}" in player["mistake"]
    while not player.game.table.phase.between_rounds:
        player.play("stand")
    results = player.open("history").tap("Show me")["screen"]
    assert quoted in results
    assert "Hit 16 or less" not in results
    assert "You used it where it does not apply." in player["leaks"]


def test_a_guideline_that_was_ignored_is_not_said_to_have_been_carried_too_far():
    player = dealt("8S 6H 8D TC 9S", coach="mistakes").play("stand").open("history")
    assert "Always split aces and 8s. One slip" in player["leaks"]


@pytest.mark.parametrize(
    ("settings", "says_never"),
    [({}, True), ({"coach_view": "shoe"}, False), ({"counting_mode": "shown"}, False)],
)
def test_only_a_player_who_ignores_the_shoe_is_told_never_to_insure(settings, says_never):
    player = dealt("TH AS 9D 9C", coach="mistakes", **settings).play("insure")
    told = [player["mistake"]]
    player.play("stand").open("history")
    if says_never:
        player.tap("Show me")
    told += [player["screen"], player.follow("See it on the table")["mistake"]]
    assert ["Never take insurance" in words for words in told] == [says_never] * 3


def test_a_tip_names_the_move_that_the_hint_would_for_the_cards_seen():
    game = new_game(cards="2H 3H 4H 5D 6D 2C 3C 4C 5C TH TD 6S 9C 5S 5H")
    game.change_settings(coach="mistakes", coach_view="shoe")
    player = Player(make(game, "bet center 10", "deal", "hit", "hit", "hit", "stand"))
    assert "“Stand” was better" in player.play("again", "double")["mistake"]


def test_aces_are_not_called_weak_where_a_blackjack_is_why_they_stay_together():
    player = Player(game := new_game(cards="AS AH AD 9C 9S 7D", peek=False))
    game.change_settings(coach="mistakes")
    make(game, "bet center 10", "deal", "pass")
    assert "take both bets" in player.open("").play("split").tap("Why?")["mistake"]


@pytest.mark.parametrize("options", [{"free_bets": True}, {"charlie": 5}])
def test_an_ordinary_hand_is_not_blamed_on_a_guideline_for_free_or_long_ones(options):
    game = new_game(cards="TH 8S 7D 9C TC TD", **options)
    game.change_settings(coach="mistakes")
    player = Player(make(game, "bet center 10", "deal")).open("course").open("").play("hit")
    assert "“Hit 16 or less" in player["mistake"]


@pytest.mark.parametrize(("coach", "is_warmed_up"), [("off", False), ("mistakes", True)])
def test_the_worker_starts_ahead_of_its_first_question_only_for_a_coach(coach, is_warmed_up):
    game = new_game()
    game.change_settings(coach=coach)
    assert Player(game).worker.is_warmed_up is is_warmed_up


@pytest.mark.parametrize(("upcard", "is_the_reason"), [("6S", True), ("9S", False)])
def test_a_charlie_is_the_reason_for_hitting_a_12_that_would_stand(upcard, is_the_reason):
    game = new_game(cards=f"2H {upcard} 2D 9C 3C 5D", charlie=6)
    advice = Player(make(game, "bet left 5", "deal", "hit", "hit")).play("hint")["advice"]
    assert (advice.startswith("Hit."), "sure win" in advice) == (True, is_the_reason)
