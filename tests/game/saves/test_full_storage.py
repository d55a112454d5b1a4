"""What gives way, and in which order, when the storage is full."""

import pytest

from blackjack.game.saves.storage import MemoryStorage
from tests.games import SmallStorage, drilled, make, new_game, play_rounds, reopened


def test_history_gives_way_before_the_game_oldest_first():
    storage = SmallStorage(room=12_000)
    game = play_rounds(new_game(storage), 200)
    numbers = game.history.numbers(200)
    assert (game.is_saved, reopened(storage).saved) == (True, game.saved)
    assert 10 < len(numbers) < 100
    assert numbers == list(range(200, 200 - len(numbers), -1))


@pytest.mark.parametrize("spare", ["answers", "marks", "first_paint"])
def test_what_can_be_made_again_gives_way_to_the_game(spare):
    storage = SmallStorage(room=12_000)
    game = new_game(storage)
    storage.texts = {getattr(game.store, spare).name: "x" * storage.room}
    assert make(game, "bet left 5").is_saved
    assert reopened(storage).saved == game.saved


def fill_with_answers(storage):
    storage.room = sum(map(len, storage.texts.values())) + 5_000
    storage.set("answers", "x" * 5_000)


def test_the_solvers_answers_give_way_before_a_single_round_does():
    storage = SmallStorage()
    game = make(play_rounds(new_game(storage), 3), "bet left 5")
    for grow in (lambda: make(game, "bet right 5"), lambda: play_rounds(game, 1)):
        fill_with_answers(storage)
        grow()
        assert (game.is_saved, storage.get("answers")) == (True, None)
        assert len(game.history.names()) == game.saved.lifetime.rounds


@pytest.mark.parametrize(
    "spare_in",
    [
        lambda store: store.marks,
        lambda store: store.first_paint,
        lambda store: store.bookmarks.named("lesson"),
    ],
)
def test_the_solvers_answers_give_way_to_whatever_else_is_stored(spare_in):
    storage = SmallStorage()
    spare = spare_in(new_game(storage).store)
    fill_with_answers(storage)
    spare.put("wanted")
    assert (spare.get(), storage.get("answers")) == ("wanted", None)


def test_the_caches_of_earlier_versions_are_removed():
    storage = MemoryStorage()
    storage.texts = dict.fromkeys(("snapshot", "chart", "indices", "course", "answers"), "text")
    reopened(storage)
    assert storage.names() == ["answers"]


def test_what_can_be_made_again_gives_way_to_the_progress_too():
    storage = SmallStorage(room=12_000)
    game = make(new_game(storage), "bet left 5")
    storage.set("answers", "x" * (storage.room - sum(map(len, storage.texts.values()))))
    assert drilled(game).is_saved
    assert (reopened(storage).saved, storage.get("answers")) == (game.saved, None)


def test_the_copy_gives_way_next_and_then_the_game_plays_on_unsaved():
    storage = SmallStorage(room=2500)
    game = play_rounds(new_game(storage), 3)
    assert (game.is_saved, storage.get("game-copy")) == (True, None)
    storage.room = 0
    assert not play_rounds(game, 3).is_saved
    storage.room = 2500
    assert play_rounds(game, 1).is_saved
    assert reopened(storage).saved == game.saved


def test_the_oldest_rounds_give_way_to_the_players_place_in_a_lesson():
    game = play_rounds(new_game(storage := SmallStorage()), 10)
    storage.room = sum(map(len, storage.texts.values()))
    game.store.bookmarks.named("lesson").put("x" * 50)
    assert game.store.bookmarks.named("lesson").get() == "x" * 50
    assert game.history.numbers(10) == list(range(10, 1, -1))
