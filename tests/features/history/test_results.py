"""The history teaches: accuracy over time, and from a mistake to its replay and its drill."""

import pytest

from blackjack.engine import Rules
from blackjack.engine.moves import Action
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.marks import Mark, read_marks, stretches, summed
from blackjack.solving.questions import Judge
from blackjack.strategy.rows import Row, Spot
from blackjack.ui.mistakes import KEPT_RETRIES, Retries, Retry
from tests.games import make, new_game, play_rounds, reopened
from tests.players import Player, review

RIGHT, WRONG = "TS 7H TD TC ", "5S 7H 3D TC 4S "


def one_mistake_in_three_rounds(storage=None):
    game = new_game(storage, RIGHT + WRONG + RIGHT)
    moves = ("deal", "stand", "rebet", "deal", "hit", "stand", "rebet", "deal", "stand")
    return make(game, "bet left 100", *moves)


def test_accuracy_and_cost_agree_with_the_ledger_and_can_be_worked_out_again():
    storage = MemoryStorage()
    game = one_mistake_in_three_rounds(storage)
    said = Player(game).open("history")["screen"]
    cost = f"{game.saved.ledger.mistakes / 100:.2f}"
    assert f"Right moves 75% Chips lost to mistakes {cost}" in said
    storage.set("marks", storage.get("marks")[:-2])
    assert Player(reopened(storage)).open("history")["screen"] == said


def test_a_marked_mistake_is_asked_about_before_the_solver_has_explained_it():
    game = one_mistake_in_three_rounds()
    asked = Player(game).open("history")["round-2"]
    assert "What was better?" in asked
    player = Player(game)
    player.worker.broken = True
    assert player.open("history")["round-2"] == asked
    assert "Working it out…" in player.tap("Show me")["round-2"]
    player.worker.broken = False
    assert "“Hit” was better" in player.tap("Try again")["round-2"]


def test_a_second_look_at_the_history_judges_only_the_rounds_on_show_that_had_mistakes():
    game = play_rounds(new_game(), 30)
    review(game)
    asked = [one for one in Player(game).open("history").worker.questions if type(one) is Judge]
    mistaken = [number for number in range(21, 31) if read_marks(game)[number].mistakes]
    assert 0 < len(mistaken) < 10
    assert len(asked) == sum(len(game.history.get(number).decisions) for number in mistaken)


def test_the_rounds_are_summed_in_at_most_ten_stretches():
    runs = stretches({number: Mark(2, number > 50, 7) for number in range(3, 101)})
    assert [(run[0], run[-1]) for run, _ in runs[:2]] == [(3, 10), (11, 20)]
    assert (len(runs), runs[0][1], runs[-1][1]) == (10, Mark(16, 0, 56), Mark(20, 10, 70))


def test_a_mistake_is_filtered_replayed_at_that_decision_and_drilled():
    player = Player(one_mistake_in_three_rounds()).open("history").choose(rounds=True)
    assert [node.attributes["id"] for node in player.find(class_="box round")] == ["round-2"]
    player.tap("Show me").follow("See it on the table")
    assert (player["message"], player["seats"].split()[0]) == ("Next: Stand", "12")
    player.tap("Back to results").follow("Practice this hand")
    player.play("stand")
    assert player.game.saved.progress.records[Spot(Row("hard", 12), 7), "hit"].seen == 2


@pytest.mark.parametrize(
    ("cards", "moves", "played_at", "is_offered"),
    [
        ("TH 7S 2D TC 3C", "hit stand", {}, True),
        ("TH 7S 2D TC", "stand", {"peek": False}, True),
        ("AH 4S 2D TC 4C 9C", "hit stand", {}, False),  # Two cards would double.
        ("6H TS 5D 9C 9H", "double", {"peek": False}, False),  # The house's table doubles.
    ],
)
def test_a_drill_is_offered_only_if_it_teaches_the_same_play(cards, moves, played_at, is_offered):
    game = make(new_game(cards=cards + " 9D", **played_at), "bet left 10", "deal", *moves.split())
    game.change_settings(rules=Rules())
    player = Player(game).open("history").tap("Show me")
    assert ("Practice this hand" in player["round-1"]) is is_offered


def test_a_move_made_from_a_hint_proves_nothing_even_across_a_reload():
    storage = MemoryStorage()
    player = Player(make(new_game(storage, WRONG + "5D " + WRONG), "bet left 5", "deal"))
    player.play("hint", "hit")
    game = Player(reopened(storage)).play("hit", "stand").game
    assert game.history.get(1).hinted == (0,)
    assert "Right moves 100%" in Player(game).open("history")["screen"]
    assert not game.saved.progress.record(Spot(Row("hard", 8), 7), Action.HIT).seen


def test_the_cost_of_mistakes_is_the_same_figure_wherever_it_stands():
    game = new_game()
    play_rounds(game, 60)
    assert review(game).mistakes > 0
    assert summed(read_marks(game).values()).cost == pytest.approx(review(game).mistakes, abs=0.01)


def test_an_answered_mistake_stays_answered_however_the_player_comes_back():
    player = Player(one_mistake_in_three_rounds(MemoryStorage())).open("history")
    unanswered = player["round-2"]
    said = player.tap("Hit", data_action="try")["round-2"]
    assert said != unanswered
    assert player.open("rules").browsers_back()["round-2"] == said
    player = player.reload(solver_version="the next solver")
    assert player["round-2"] == said
    make(player.open("").game, "bet left 5", "deal")
    assert player.open("history")["round-2"] == said


def test_an_answer_is_for_its_own_mistake_alone():
    game = new_game(cards="5S 7H 3D TC 5H 7D 3S TD")
    make(game, "bet left 5", "deal", "stand", "rebet", "deal", "stand")
    player = Player(game).open("history").tap("Show me")
    assert ["Show me" in player[f"round-{number}"] for number in (1, 2)] == [True, False]


def test_only_the_latest_answers_are_kept_and_one_for_each_mistake():
    full = Retries(tuple(Retry(mistake, None) for mistake in range(KEPT_RETRIES)))
    latest = full.after(Retry(0, Action.HIT)).after(Retry(-1, None)).latest
    assert (len(latest), latest[0].mistake, dict(latest)[0]) == (KEPT_RETRIES, 2, Action.HIT)


def test_a_mistake_from_another_table_still_quotes_its_guideline_after_a_reload():
    game = one_mistake_in_three_rounds(MemoryStorage())
    game.change_settings(rules=Rules(hit_soft_17=True))
    player = Player(game).open("history").tap("Show me")
    assert "on 12 against a 4 to 6" in player["round-2"]
    assert player.reload()["round-2"] == player["round-2"]


def test_the_page_of_rounds_outlasts_a_replay_and_an_update():
    player = Player(play_rounds(new_game(MemoryStorage()), 12)).open("history").tap("Older")
    player = player.open("replay-1").browsers_back().reload(solver_version="the next solver")
    assert [node.attributes["id"] for node in player.find(class_="box round")] == [
        "round-2",
        "round-1",
    ]


def test_back_after_an_import_of_a_shorter_game_still_shows_rounds():
    player = Player(play_rounds(new_game(), 25)).open("history").tap("Oldest").open("settings")
    shorter = play_rounds(new_game(seed=1), 5)
    player.game.replace(shorter.saved, {n: shorter.history.get(n) for n in range(1, 6)})
    assert len(player.browsers_back().find(class_="box round")) == 5


def test_a_round_that_has_given_way_is_not_listed_with_the_mistakes():
    game = make(new_game(storage := MemoryStorage(), "TS 6H TD 9C 5S"), "bet left 5", "deal", "hit")
    player = Player(game).open("history").choose(rounds=True)
    assert player.find(id="round-1")
    storage.remove("round:1")
    assert "cannot be read" not in player.reload()["screen"]


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("5S 6S 6H 5H 4S 6D TS AS 9S 7C", "double, bet center 10, deal, pass, stand"),
        ("5S 6S 6H 5H 4S 6D TS 3H 2D 7C QS", "double, bet center 10, deal, hit"),
        ("TS AS 9S 7C", "insure, stand"),
    ],
)
def test_a_counters_slip_on_an_index_leads_to_the_drill_of_indices(cards, moves):
    game = new_game(cards=cards, decks=1)
    game.change_settings(counting_mode="shown")
    player = Player(make(game, "bet center 10", "deal", *moves.split(", "))).open("history")
    assert "1 Plays that change with the count" in player["leaks"]
    assert player.find(href="#practice-deviations")


@pytest.mark.parametrize(("screen", "label"), [("history", "results"), ("shoe", "the review")])
def test_a_replay_names_the_screen_that_it_goes_back_to(screen, label):
    game = new_game()
    game.change_settings(counting_mode="shown")
    player = Player(play_rounds(game, 1)).open(screen).open("replay-1").tap(f"Back to {label}")
    assert player.history[-1] == screen


@pytest.mark.parametrize(("tried", "is_right"), [("Hit", True), ("Stand", True), ("Double", False)])
def test_a_retry_may_be_the_charts_move_or_the_best_for_its_cards(tried, is_right):
    game = make(
        new_game(cards="TH 4S 2D 9C 5C", surrender=True), "bet center 10", "deal", "surrender"
    )
    said = Player(game).open("history").tap(tried)["round-1"]
    assert ("either" not in said, "The chart says Stand" in said) == (is_right, tried == "Stand")


def test_a_move_that_is_right_for_its_cards_alone_does_not_tick_the_charts_cell():
    game = new_game(cards="TH 4S 2D 9C 7C 8D 9H 4S 3D 9C 8D")
    make(game, "bet center 10", "deal", "hit", "stand")
    review(game)
    spot = Spot(Row("hard", 12), 4)
    assert game.saved.progress.record(spot, Action.STAND).seen == 0
    review(make(game, "bet center 10", "deal", "stand"))
    assert game.saved.progress.record(spot, Action.STAND).seen == 1


def test_the_share_of_right_moves_says_that_it_leaves_out_hinted_ones():
    game = make(new_game(cards="TS 7H TD TC TS 7H TD TC 5S"), "bet center 10", "deal")
    game.play(Action.STAND, hinted=True)
    said = Player(make(game, "bet center 10", "deal", "hit")).open("history")["grades"]
    assert "Leaving out the hints that you followed, 0% of" in said
