import json

import pytest

from blackjack.engine import Rules
from blackjack.engine.moves import Action
from blackjack.game.days import Day
from blackjack.game.game import open_game
from blackjack.game.named_tables import NamedTable
from blackjack.game.progress import Progress
from blackjack.game.rounds import final_table
from blackjack.game.saves.format import NewerSaveError
from blackjack.game.saves.history import KEPT_ROUNDS
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.saves.store import Recovery, SaveStore, SupersededError
from blackjack.strategy.rows import SPOTS
from tests.games import SmallStorage, drilled, make, new_game, play_rounds, reopened


def test_a_damaged_save_goes_on_from_its_copy_and_is_kept():
    storage = MemoryStorage()
    game = make(new_game(storage, "TS 7H 5D TC"), "bet left 5", "deal")
    for number, damage in enumerate(["{broken", "{worse"], start=1):
        storage.set("game", damage)
        again = reopened(storage)
        assert (again.saved, again.store.recovery) == (game.saved, Recovery.FROM_COPY)
        again.keep(again.saved)
        assert storage.get(f"unreadable:{number}") == damage
    assert reopened(storage).store.unreadable() == ["{broken", "{worse"]


def test_with_no_good_copy_the_game_is_new():
    storage = MemoryStorage()
    storage.texts = {"game": "{a", "game-copy": "{b"}
    game = make(reopened(storage), "bet left 5")
    assert (game.store.recovery, game.store.unreadable()) == (Recovery.NEW_GAME, ["{a", "{b"])


def test_a_damaged_save_stays_where_it_is_if_there_is_no_room_to_move_it():
    storage = SmallStorage(room=3000)
    storage.set("game", "x" * 2000)
    game = make(reopened(storage), "bet left 5")
    assert (game.is_saved, storage.get("game")) == (False, "x" * 2000)


def test_a_newer_save_is_left_alone_until_the_player_sets_it_aside():
    storage = MemoryStorage()
    newer = json.dumps({"format": "blackjack-save", "version": 99})
    storage.set("game", newer)
    with pytest.raises(NewerSaveError):
        reopened(storage)
    assert storage.texts == {"game": newer}
    store = SaveStore(storage)
    assert (open_game(store, past_newer=True).table.rack, store.unreadable()) == (100_000, [newer])


def test_a_tab_never_overwrites_anothers_save():
    storage = MemoryStorage()
    first, second = reopened(storage), reopened(storage)
    make(first, "bet left 5")
    stored = dict(storage.texts)
    with pytest.raises(SupersededError):
        make(second, "bet right 100")
    assert (storage.texts, second.table.rack) == (stored, 100_000)


@pytest.mark.parametrize("writes_before_the_crash", range(3))
def test_a_round_is_finished_exactly_once_wherever_the_tab_dies(writes_before_the_crash):
    storage = MemoryStorage()
    game = make(new_game(storage, "TS 7H TD TC"), "bet left 10", "deal")
    writes = iter(range(writes_before_the_crash))
    storage.set = lambda name, text: (next(writes), storage.texts.update({name: text}))
    with pytest.raises(StopIteration):
        make(game, "stand")
    del storage.set
    game = reopened(storage)
    if game.table.turn is not None:
        make(game, "stand")
    assert (game.table.rack, game.saved.lifetime.rounds) == (101_000, 1)
    assert game.history.numbers(1) == [1]


def test_lifetime_figures_outlast_the_history():
    game = new_game()
    results, racks = [], []
    for played in range(KEPT_ROUNDS + 50):
        play_rounds(game, 1, seed=played)
        results += game.table.hands
        racks.append(game.table.rack)
    lifetime, history = game.saved.lifetime, game.history
    assert history.numbers(lifetime.rounds) == list(range(1050, 50, -1))
    assert final_table(history.get(1050)).hands == game.table.hands
    assert lifetime.refills > 0
    assert lifetime.net == sum(hand.net for hand in results)
    assert lifetime.staked == sum(hand.staked for hand in results)
    assert lifetime.wins == sum(hand.won > 0 for hand in results)
    assert lifetime.pushes == sum(hand.won == 0 for hand in results)
    assert lifetime.losses == sum(hand.won < 0 for hand in results)
    assert lifetime.trail == tuple(racks[15::16])


@pytest.mark.parametrize(
    ("part", "key", "junk", "keeps_the_round"),
    [
        ("settings", "speed", "warp", True),
        ("ledger", "edge", None, True),
        ("table", "shoe", "AS", False),
    ],
)
def test_one_bad_part_in_both_copies_does_not_cost_the_chips(part, key, junk, keeps_the_round):
    storage = MemoryStorage()
    game = new_game(storage, "TS 7H TD TC 5S 6H 7D 8C")
    make(game, "bet left 100", "deal", "stand", "rebet", "deal")
    document = json.loads(storage.get("game"))
    document[part][key] = junk
    storage.texts["game"] = storage.texts["game-copy"] = damaged = json.dumps(document)
    again = reopened(storage)
    assert (again.store.recovery, again.store.unreadable()) == (Recovery.SALVAGED, [damaged])
    assert again.saved.lifetime == game.saved.lifetime
    assert again.table == game.table if keeps_the_round else again.table.rack == 110_000


def test_practice_is_kept_apart_and_its_damage_costs_nothing_else():
    storage = MemoryStorage()
    game = make(new_game(storage), "bet left 5")
    game.keep_progress(game.saved.progress.after_score("true", right=True))
    assert reopened(storage).saved == game.saved
    spoil_both(
        storage, lambda text: text.replace('"records":{', '"records":{"nowhere":[]'), "practice"
    )
    again = make(reopened(storage), "bet left 5")
    assert (again.store.recovery, again.table.rack) == (Recovery.PROGRESS_SALVAGED, 99_000)
    assert "nowhere" in storage.get("unreadable:1")


def spoil_both(storage, spoil, name="game"):
    storage.texts[name] = storage.texts[f"{name}-copy"] = spoil(storage.get(name))


@pytest.mark.parametrize("name", ["game", "practice"])
def test_a_text_that_is_cut_short_comes_back_from_its_copy(name):
    storage = MemoryStorage()
    game = drilled(make(play_rounds(new_game(storage), 5), "bet left 5"))
    storage.set(name, cut := storage.get(name)[:40])
    again = reopened(storage)
    assert (again.saved, again.store.recovery) == (game.saved, Recovery.FROM_COPY)
    assert (storage.get("unreadable:1"), reopened(storage).store.recovery) == (cut, None)


def test_progress_from_before_it_had_a_copy_gets_one_at_once():
    storage = MemoryStorage()
    drilled(new_game(storage))
    storage.remove("practice-copy")
    reopened(storage)
    assert storage.get("practice-copy") == storage.get("practice")


def test_progress_of_a_newer_version_is_left_alone():
    storage = MemoryStorage()
    drilled(new_game(storage))
    storage.set("practice", json.dumps(json.loads(storage.get("practice")) | {"version": 99}))
    stored = dict(storage.texts)
    with pytest.raises(NewerSaveError):
        reopened(storage)
    assert storage.texts == stored


def test_a_copy_that_finds_no_room_is_removed_and_not_left_stale():
    storage = SmallStorage()
    game = make(new_game(storage), "bet left 5")
    storage.remove("practice-copy")
    storage.room = sum(map(len, storage.texts.values())) + 15
    make(game, "bet right 5")
    assert (game.is_saved, storage.get("game-copy")) == (True, None)


def test_wherever_a_save_is_cut_the_chips_the_rounds_and_the_drills_survive():
    storage = MemoryStorage()
    game = drilled(make(play_rounds(new_game(storage), 5), "bet left 5"))
    whole = dict(storage.texts)
    for length in range(0, len(whole["game"]), 37):
        storage.texts = whole | dict.fromkeys(("game", "game-copy"), whole["game"][:length])
        reopened(storage)
        again = reopened(storage).saved
        assert again.progress == game.saved.progress
        assert (again.lifetime.bankroll, again.lifetime.rounds) == (game.saved.lifetime.bankroll, 5)


@pytest.mark.parametrize(
    ("spoil", "lost"),
    [
        (lambda text: text.replace('"hit"', '"hix"', 1), {"records": 1}),
        (lambda text: text.replace('"H5 3":[', '"H5 3":[0,', 1), {"records": 1}),
        (lambda text: text.replace('"step"', '"stop"'), {"step": 7}),
        (lambda text: text.replace("2026-12-26", "2026-13-26"), {"days": 1}),
    ],
)
def test_damage_to_the_progress_costs_only_the_part_that_it_hit(spoil, lost):
    days = {f"2026-12-{day}": Day(((Action.STAND,),), 40) for day in (25, 26)}
    whole = Progress(7, last_quiz=(3, 2), days=days).after_score("true", right=True)
    for spot in SPOTS[:50]:
        whole = whole.after_answer(spot, Action.HIT, 0)
    new_game(storage := MemoryStorage()).keep_progress(whole)
    spoil_both(storage, spoil, "practice")
    damaged = storage.get("practice")
    assert reopened(storage).store.unreadable() == [damaged]
    found = reopened(storage).saved.progress
    assert found.records.items() <= whole.records.items()
    assert (found.scores, found.last_quiz) == (whole.scores, whole.last_quiz)
    missing = {
        "records": 50 - len(found.records),
        "days": 2 - len(found.days),
        "step": 7 - found.step,
    }
    assert {name: count for name, count in missing.items() if count} == lost


def test_the_drills_outlive_a_game_that_is_lost_or_missing():
    for texts in ({"game": "{a", "game-copy": "{b"}, {}):
        storage = MemoryStorage()
        progress = drilled(new_game(storage)).saved.progress
        storage.texts = {"practice": storage.get("practice")} | texts
        make(reopened(storage), "bet left 5")
        assert reopened(storage).saved.progress == progress


@pytest.mark.parametrize("damaged", ['"wins":', '"shoe":', '"net":', '"rack":', '"trail":'])
def test_one_damaged_field_costs_no_chip_even_with_a_bet_in_a_circle(damaged):
    storage = MemoryStorage()
    game = make(new_game(storage, "TS 7H TD TC"), "bet left 100", "deal", "stand", "bet left 25")
    storage.remove("round:1")
    spoil_both(storage, lambda text: text.replace(damaged, '"x":'))
    lifetime = reopened(storage).saved.lifetime
    assert (lifetime.bankroll, lifetime.staked, lifetime.rounds) == (110_000, 10_000, 1)
    assert reopened(storage).saved.settings == game.settings


def test_storage_cleared_in_mid_game_gets_the_drills_again_too():
    storage = MemoryStorage()
    game = drilled(new_game(storage))
    storage.texts.clear()
    assert make(game, "bet left 5").saved == reopened(storage).saved


def test_a_tab_never_overwrites_anothers_drills():
    storage = MemoryStorage()
    make(new_game(storage), "bet left 5")
    first, second = reopened(storage), reopened(storage)
    drilled(drilled(first))
    with pytest.raises(SupersededError):
        drilled(second)
    assert reopened(storage).saved == first.saved


def test_the_low_and_the_high_are_those_of_every_round():
    game, racks = new_game(), [100_000]
    for played in range(230):
        racks.append(play_rounds(game, 1, seed=played).table.rack)
    assert (game.saved.lifetime.low, game.saved.lifetime.high) == (min(racks), max(racks))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace('{"decks":2}', '{"decks":99}'),
        lambda text: text.replace('"Second"', "null"),
    ],
)
def test_one_damaged_kept_table_costs_no_other_and_no_setting(spoil):
    storage = MemoryStorage()
    names = ("First", "Second", "Third")
    kept = tuple(NamedTable(name, Rules(decks=n)) for n, name in enumerate(names, start=1))
    new_game(storage, min_bet=10).change_settings(tables=kept, speed="fast")
    spoil_both(storage, spoil)
    settings = reopened(storage).settings
    assert list(settings.tables) == [kept[0], kept[2]]
    assert (settings.speed, settings.rules) == ("fast", Rules(min_bet=10))


def test_the_player_is_told_the_worst_that_has_happened():
    storage = MemoryStorage()
    drilled(make(new_game(storage), "bet left 5"))
    spoil_both(storage, lambda _: "{lost")
    storage.set("practice", "{cut")
    assert reopened(storage).store.recovery is Recovery.NEW_GAME


def test_the_marks_of_a_game_that_is_lost_go_with_it():
    storage = MemoryStorage()
    make(new_game(storage), "bet left 5").store.marks.put("its marks")
    assert reopened(storage).store.marks.get() == "its marks"
    spoil_both(storage, lambda _: "{lost")
    assert reopened(storage).store.marks.get() == ""
