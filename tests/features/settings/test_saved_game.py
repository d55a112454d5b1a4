"""The saved game in the settings, and the sign that it is not being saved."""

import pytest

from blackjack.game.days import Day
from blackjack.game.matches import Star
from blackjack.game.review_schedule import Memory
from tests.games import SmallStorage, exported, make, new_game, play_rounds
from tests.players import Player

FILE = exported(play_rounds(new_game(seed=1), 30))


def rounds_of_each_game(game):
    return [
        game.saved.lifetime.rounds,
        *(s.rounds for s in game.store.earlier.summaries().values()),
    ]


def test_after_an_import_and_a_fresh_start_the_players_own_game_is_a_tap_away():
    game = play_rounds(new_game(), 2)
    player = Player(game).open("settings").pick_file(FILE.encode())
    assert "kept under Earlier games" in player["question"]
    player.tap("Play this one").tap("Start over").tap("Start a new game")
    play_rounds(game, 1)
    assert "2 rounds · left on 2026-12-25" in player.open("settings")["earlier-1"]
    (own,) = [
        node.tap for node in player.find(data_action="go-back") if node.tap.arguments[0].number == 1
    ]
    assert player.do(own)["outcome"] == "Your earlier game is back."
    assert rounds_of_each_game(game) == [2, 1, 30]


def test_an_earlier_game_is_erased_only_after_a_question():
    game = play_rounds(new_game(), 2)
    player = Player(game).open("settings").tap("Start over").tap("Start a new game")
    assert rounds_of_each_game(player.tap("Remove").tap("Keep it").game) == [0, 2]
    assert rounds_of_each_game(player.tap("Remove").tap("Erase it").game) == [0]


@pytest.mark.parametrize(
    ("taps", "rounds"),
    [
        (["Keep my game"], [60, 200]),
        (["Remove", "Erase it"], [30, 60]),
        (["Erase it and go on"], [30, 200]),
    ],
)
def test_where_there_is_no_room_the_player_chooses_what_goes(taps, rounds):
    game = play_rounds(new_game(storage := SmallStorage()), 200)
    game.replace(game.fresh_start(), {})
    player = Player(play_rounds(game, 60)).open("settings").pick_file(FILE.encode())
    storage.room = sum(map(len, storage.texts.values())) + 2000
    assert "choose one to erase" in player.tap("Play this one")["question"]
    for label in taps:
        player.tap(label)
    assert rounds_of_each_game(game) == rounds


@pytest.mark.parametrize("has_played", [False, True])
def test_a_pasted_game_replaces_another_only_after_a_question(has_played):
    sender = Player(play_rounds(new_game(), 3)).open("settings").tap("Copy")
    player = Player(play_rounds(new_game(), has_played)).open("settings")
    player.device.clipboard = sender.device.clipboard
    player.tap("Paste")
    assert bool(player.find(id="confirmation")) is has_played
    assert (exported(player.game) == exported(sender.game)) is not has_played


@pytest.mark.parametrize(("held", "said"), [(None, "not allow"), ("milk", "not a saved game")])
def test_a_paste_that_brings_no_game_says_why(held, said):
    player = Player(new_game()).open("settings")
    player.device.clipboard = held
    assert said in player.tap("Paste")["outcome"]


@pytest.mark.parametrize("address", ["settings", "course", "step-1"])
def test_every_screen_says_so_while_the_game_is_not_being_saved(address):
    blocked, full = new_game(), make(new_game(SmallStorage(room=0)), "bet left 5")
    blocked.store.lasts = False
    for game, saving in ((new_game(), True), (blocked, False), (full, False)):
        said = Player(game).open(address)["screen"]
        assert ("not being saved" in said) is not saving
        assert ("Every move is saved" in said) is (saving and address == "settings")


def test_a_game_of_matches_and_lessons_alone_does_not_pass_for_an_empty_one():
    game = new_game()
    progress = game.saved.progress.with_stars("house", Star).with_stars("spain", [Star.WIN])
    game.keep_progress(progress.with_memory("basics", Memory(learned=True)))
    player = Player(game).open("settings").tap("Start over")
    assert "Guidelines learned 1 0 Stars on the tour 4 0" in player["confirmation"]
    player.tap("Start a new game")
    assert "0 rounds · 1 guideline learned · 4 stars" in player.reload()["earlier-1"]


def test_a_day_that_only_a_friend_played_is_not_counted_as_the_players():
    game = new_game()
    days = {"2026-12-24": Day(moves=((),)), "2026-12-25": Day(friends=("a code",))}
    game.keep_progress(game.saved.progress._replace(days=days))
    assert (
        "Days of daily hands 1 0" in Player(game).open("settings").tap("Start over")["confirmation"]
    )
