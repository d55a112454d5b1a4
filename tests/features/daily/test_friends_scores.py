"""A day's score in a link."""

from datetime import date

import pytest

from blackjack.features.daily.friends_scores import SharedScore
from blackjack.game.saves.storage import MemoryStorage
from tests.features.daily.daily_players import perfect, play_hands, timid
from tests.games import new_game
from tests.players import Player

DAY = date(2026, 12, 24)
ANAS = SharedScore("Ana", 8, 310).code(DAY)


def finished(address, choose, player=None):
    player = (player or Player(new_game(MemoryStorage()))).open(address)
    play_hands(player, choose)
    return player.press("next-hand")


def test_a_released_code_never_changes():
    assert ANAS == "10qiq8mk2q0b5gdb8mik6rfj4u"


def test_the_senders_score_is_shown_only_once_the_friend_has_finished():
    ana = finished(f"daily-{DAY}", perfect)
    ana.typing = "Ana"
    address = ana.tap("Share").device.shared[0].partition("#")[2]
    ben = Player(new_game(MemoryStorage())).open(address)
    assert "score at the end" in ben["panel"]
    play_hands(ben, timid, hands=9)
    assert "Ana" not in str(ben.page)
    play_hands(ben := ben.reload().open(f"daily-{DAY}"), timid, hands=1)
    assert "Ana: 10 of 10." in ben["panel"]
    assert "Ana: 10 of 10. That is better than yours." in ben.press("next-hand")["screen"]
    assert "Ana:" not in ana.open(address)["screen"]


@pytest.mark.parametrize(
    ("theirs", "said"),
    [((9, 0), "You did better."), ((10, 0), "It is a tie."), ((10, 4), "your mistakes cost less")],
)
def test_scores_compare_by_the_hands_and_then_by_the_cost(theirs, said):
    code = SharedScore("Ana", *theirs).code(DAY)
    assert said in finished(f"daily-{DAY}", perfect).open(f"daily-{DAY}?score={code}")["screen"]


@pytest.mark.parametrize(
    "query", ["?SCORE={}.", "?score={}&utm_source=x", "?fbclid=1&score={}", "%3Fscore%253D{}"]
)
def test_a_forwarded_score_reads_the_same(query):
    player = Player(new_game()).open(f"daily-{DAY}" + query.format(ANAS.upper()))
    assert player.game.saved.progress.days[str(DAY)].friends == (ANAS,)


@pytest.mark.parametrize(
    ("address", "said"),
    [(f"daily-{DAY}?score={ANAS[:-3]}", "cut off"), (f"daily-2026-12-23?score={ANAS}", "damaged")],
)
def test_a_score_that_cannot_be_read_is_named_and_the_day_still_opens(address, said):
    player = Player(new_game()).open(address)
    assert said in player["panel"]
    assert player.find(id="next-hand")
    assert player.game.saved.progress.days == {}
    assert said not in player.open(f"daily-{DAY}?score={ANAS}")["panel"]


@pytest.mark.parametrize(
    ("address", "label"), [("", "Chips"), ("daily", "Practice"), ("lesson", "Practice")]
)
def test_the_bar_says_when_its_chips_are_not_the_players(address, label):
    assert Player(new_game()).open("daily").open(address)["whose-chips"] == label


def test_a_nameless_friend_who_ties_is_not_taken_for_the_player():
    ana, ben = (finished(f"daily-{DAY}", perfect) for _ in range(2))
    nameless = ana.tap("Share").device.shared[0].partition("#")[2]
    assert "Your friend: 10 of 10. It is a tie." in ben.open(nameless)["screen"]
    ana.typing = "Ana"
    assert "It is a tie" not in ana.tap("Share").reload().open(nameless)["screen"]
