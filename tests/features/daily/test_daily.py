"""The daily hands: their score, their summary, and going on with them."""

import asyncio
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from blackjack.engine import Rules
from blackjack.engine.moves import Action
from blackjack.engine.view import view_of
from blackjack.features.daily.attempt import Attempt, DayScore, rating_of
from blackjack.features.daily.friends_scores import SharedScore
from blackjack.features.daily.score_words import score_sentence
from blackjack.game.days import Day
from blackjack.game.progress import Progress
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.saves.transfer import read_export
from blackjack.solving.answers import analyse
from blackjack.solving.decisions import decision_in
from tests.features.daily.daily_players import perfect, play_hands, score, timid
from tests.games import exported, new_game, reopened
from tests.players import Player, solver_for
from tests.support import find, words


def test_no_choice_changes_a_later_hand_and_perfect_play_loses_nothing():
    game = new_game(decks=1, surrender=True)
    before = game.table
    first, second = Player(game).open("daily"), Player(new_game(seed=1)).open("daily-2026-12-25")
    assert play_hands(first, perfect) == play_hands(second, timid)
    assert (score(first), game.table, game.saved.lifetime.rounds) == (0, before, 0)
    assert score(second) > 500
    assert "10 of 10 Every hand played right." in first.press("next-hand")["screen"]


def test_the_score_is_what_the_mistakes_cost_and_each_is_explained():
    costs = []

    def timid_and_counted(decision):
        values = analyse(Rules(), decision).values
        costs.append(1000 * (max(values.values()) - values[timid(decision)]))
        return timid(decision)

    player = Player(new_game()).open("daily")
    play_hands(player, timid_and_counted)
    assert score(player) == score(player.press("next-hand")) == round(sum(costs))
    assert len(player.find(class_="mistake")) == sum(map(bool, costs))
    while player.find(data_action="try"):
        player.tap("Show me")
    assert "11 against a 10: “Double” was better. Standing passes up" in player["screen"]
    assert "Luck" in player["screen"]


def test_the_first_attempt_survives_a_reload_and_an_export_and_a_replay_is_free():
    storage = MemoryStorage()
    player = Player(new_game(storage)).open("daily")
    play_hands(player, timid, 3)
    seats = player.press("next-hand")["seats"]
    player = Player(reopened(storage)).open("daily")
    assert (player["seats"], player["badge"]) == (seats, "2026-12-25 · hand 4 of 10")
    play_hands(player.play("stand"), timid, 6)
    first = score(player)

    player = Player(reopened(storage)).open("daily")
    assert score(player) == first
    play_hands(player.tap("Play again"), perfect)
    assert (score(player.press("next-hand")), player.find(data_action="share")) == (0, [])
    kept = read_export(exported(reopened(storage)).encode()).saved.progress.days
    assert {day: kept[day].score for day in kept} == {"2026-12-25": first}
    assert score(player.open("challenges").follow("2026-12-25")) == first


@pytest.mark.parametrize("clipboard", [True, False])
def test_what_is_shared_has_the_days_link_and_no_spoiler(clipboard):
    player = Player(new_game()).open("daily-2026-12-24")
    player.device.has_clipboard = clipboard
    play_hands(player, perfect)
    said = player.press("next-hand").tap("Share")["screen"]
    assert player.device.shared == [
        "Blackjack, the hands of 2026-12-24: 10 of 10\n"
        "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩 https://example.org/#daily-2026-12-24"
        f"?score={SharedScore('', 10, 0).code(date(2026, 12, 24))}"
    ]
    assert ("Copied" in said, "example.org" in said) == (clipboard, not clipboard)


@pytest.mark.parametrize("day", ["2026-02-30", "25-12-2026", "20261225", ""])
def test_a_link_that_names_no_day_says_so(day):
    player = Player(new_game()).open(f"daily-{day}")
    assert (player.router.address.path, "names no day" in player["panel"]) == ("", True)


def test_from_a_practice_table_the_daily_hands_and_my_table_lead_to_the_players_own_game():
    game = new_game()
    game.store.lasts = False
    player = Player(game, practice=True)
    assert player.open("challenges").find(href="?#daily")
    assert "Next:" not in player.open("learn")["course"]
    assert "does not count" in player.open("daily")["panel"]
    for mode in ("daily", "lesson", ""):
        assert player.open(mode).attribute("own-table", "href") == "?"
    own = Player(new_game())
    assert own.open("challenges").find(href="#daily")
    assert "Next:" in own.open("learn")["course"]
    assert own.open("daily").attribute("own-table", "href") == "#"


def test_challenges_draws_a_week_of_past_days_and_more_when_asked():
    game = new_game()
    days = {str(date(2016, 1, 1) + timedelta(n)): Day((), 0) for n in range(3650)}
    game.keep_progress(Progress(days=days))
    player = Player(game).open("challenges")
    assert (len(player.find(class_="week")[0].children), player.find(class_="days")) == (7, [])
    assert len(player.tap("Earlier days").find(class_="days")[0].children) == 30


def test_a_slip_of_a_few_cents_is_close_and_not_wrong():
    def mark(cents):
        hand = SimpleNamespace(bet=1000)
        return rating_of([SimpleNamespace(cost=cents / 1000, hand=hand)])

    assert [mark(cents) for cents in (0, 1, 9, 11)] == ["right", "close", "close", "wrong"]


def test_the_summary_has_ten_tiles_the_week_and_the_wait_and_shares_its_tiles_sorted():
    player = Player(new_game()).open("daily")
    play_hands(player, timid)
    said = player.press("next-hand")["screen"]
    marks = [tile.attributes["data-mark"] for tile in find(player.page["screen"], "data-mark")]
    right = 10 - marks.count("wrong")
    assert (len(marks), marks == sorted(marks)) == (10, False)
    assert f"2026-12-25 {right} of 10" in said
    assert words(player.find(aria_current="date")).endswith(f"{right} of 10")
    assert "New hands in 5 hours." in said
    assert "⬛" * (10 - right) + " https" in player.tap("Share").device.shared[0]


def test_a_second_try_at_the_daily_hands_goes_on_and_leaves_the_first_in_reach():
    player = Player(new_game(MemoryStorage())).open("daily")
    play_hands(player, timid)
    first = player.press("next-hand").game.saved.progress.days
    player.tap("Play again")
    play_hands(player, timid, hands=2)
    player = player.reload()
    assert player["badge"] == "2026-12-25 · hand 2 of 10"
    assert player.open("daily").tap("Play again")["badge"] == "2026-12-25 · hand 2 of 10"
    assert player.game.saved.progress.days == first


def test_a_tab_left_overnight_offers_the_new_days_hands_unless_it_is_in_the_middle_of_them():
    player = Player(new_game(MemoryStorage())).open("daily")
    player.device.date = "2026-12-26"
    player.press("next-hand").press("next-hand")
    assert list(player.game.saved.progress.days) == ["2026-12-26"]
    player.device.date = "2026-12-27"
    player.do(player.router.follow_the_date)
    assert (player.history[-1], player["badge"]) == (
        "daily-2026-12-26",
        "2026-12-26 · hand 1 of 10",
    )


def test_a_later_attempt_at_one_day_is_not_taken_for_another_days():
    player = Player(new_game()).open("daily-2026-12-24-again")
    play_hands(player, timid, hands=2)
    assert player.open("daily-2026-12-23-again").router.place.table.hands == ()


def test_a_finished_day_stays_on_the_table_until_it_is_summed_up():
    player = Player(new_game(MemoryStorage())).open("daily")
    play_hands(player, timid)
    shown = (player["seats"], player["panel"], player.text("daily.sum_up"))
    for again in (player.reload(), player.reload(solver_version="the next solver")):
        assert again.router.screen is None
        assert (again["seats"], again["panel"], again["next-hand"]) == shown
    player = again.open("rules").browsers_back()
    assert (player["seats"], player["panel"], player["next-hand"]) == shown
    assert "Share" in player.press("next-hand").reload()["screen"]


def test_the_summary_keeps_its_answered_mistakes_and_its_fold():
    player = Player(new_game(MemoryStorage())).open("challenges").open("daily")
    play_hands(player, timid)
    unanswered = player.press("next-hand")["screen"]
    said = player.tap("Show me").tap(data_action="toggle-fold")["screen"]
    player = player.reload(solver_version="the next solver")
    assert player["screen"] == said != unanswered
    assert player.find(data_fold="with_luck", open="")
    assert player.open("challenges").open("daily")["screen"] == said


def test_the_earlier_days_stay_on_show_after_a_look_at_one():
    game = new_game()
    game.keep_progress(Progress(days={"2026-01-01": Day((), 0)}))
    player = Player(game).open("challenges").tap("Earlier days").follow("2026-01-01")
    assert player.browsers_back().find(class_="days")


def test_a_close_hand_counts_as_right_and_luck_is_what_is_left():
    def hand(cents):
        return None, [SimpleNamespace(cost=cents / 1000, hand=SimpleNamespace(bet=1000))]

    day = DayScore(
        [hand(0), hand(5), hand(10), hand(85)], net=1000, expected=-300, mistakes_cost=100
    )
    assert (day.right, day.luck) == (2, 1400)


def test_what_the_cards_usually_bring_is_the_sum_of_each_hands_best_value():
    game, values = new_game(), []
    attempt = Attempt(game, date(2026, 12, 25))
    while not attempt.finished:
        attempt.play(Action.DEAL)
        while decision := decision_in(view_of(attempt.table)):
            if not decision.is_insurance:
                values.append(max(analyse(Rules(), decision).values.values()))
            attempt.play(timid(decision))
    asyncio.run(attempt.work_out_score(solver_for(game)))
    assert len(values) == 10
    assert attempt.score.expected == round(10_00 * sum(values))


def test_a_day_still_to_come_opens_but_is_not_among_the_earlier_days():
    game = new_game()
    game.keep_progress(Progress(days={"2026-12-26": Day((), 0)}))
    player = Player(game).open("challenges")
    assert "Earlier days" not in player["screen"]
    assert player.open("daily-2026-12-26").press("next-hand").router.place.table.dealt
    days = dict.fromkeys(("2026-12-18", "2026-12-19", "2026-12-26"), Day((), 0))
    game.keep_progress(Progress(days=days))
    (earlier,) = player.open("challenges").tap("Earlier days").find(class_="days")
    assert [link.attributes["href"] for link in earlier.children] == ["#daily-2026-12-18"]


@pytest.mark.parametrize(("cents", "key"), [(0, "daily.perfect"), (0.4, "daily.nearly_perfect")])
def test_a_slip_that_rounds_to_nothing_is_not_called_perfect_play(cents, key):
    hand = None, [SimpleNamespace(cost=cents / 1000, hand=SimpleNamespace(bet=1000))]
    text = Player(new_game()).text
    assert score_sentence(DayScore([hand], 0, 0, round(cents)), text) == text(key)


def test_a_cost_of_one_chip_is_said_in_the_singular():
    hand = None, [SimpleNamespace(cost=0.1, hand=SimpleNamespace(bet=1000))]
    said = score_sentence(DayScore([hand], 0, 0, 102), Player(new_game()).text)
    assert said == "Your mistakes cost about 1 chip on average."


def sent_a_score():
    code = SharedScore("Ana", 7, 90).code(date(2026, 12, 24))
    return Player(new_game()).open(f"daily-2026-12-24?score={code}")


def test_a_day_that_only_a_friend_has_played_is_not_called_unfinished():
    def in_the_week():
        return words(player.open("challenges").find(href="#daily-2026-12-24"))

    player = sent_a_score()
    assert in_the_week() == "2026-12-24 2026-12-24 : not played"
    player.open("daily-2026-12-24").press("next-hand")
    assert in_the_week() == "2026-12-24 … 2026-12-24 : unfinished"


def test_a_later_try_with_no_first_one_speaks_of_no_first_score():
    player = sent_a_score().open("daily-2026-12-24-again")
    assert player["panel"].endswith("This try is for fun, and is not scored.")
    play_hands(player, perfect)
    assert words(player.press("next-hand").find(class_="friends")).endswith(": 7 of 10.")
    play_hands(player.open("daily-2026-12-24"), timid)
    assert "your first score stands" in player.press("next-hand").tap("Play again")["panel"]
