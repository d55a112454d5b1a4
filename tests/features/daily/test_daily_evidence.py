"""What the daily hands show about the guidelines that a player knows."""

import pytest

from blackjack.engine.moves import Action
from blackjack.game.cell_records import Record
from blackjack.game.presets import PRESETS
from blackjack.game.progress import Progress
from blackjack.game.review_schedule import Memory
from blackjack.strategy.cells import cell_at
from blackjack.strategy.chart import whole_chart
from blackjack.strategy.rows import SPOTS
from tests.features.daily.daily_players import perfect, play_hands
from tests.games import new_game
from tests.players import Player


@pytest.mark.parametrize("play", [Action.HIT, Action.STAND])
def test_one_answer_to_every_hand_learns_nothing(play):
    player = Player(new_game()).open("daily")
    play_hands(player, lambda asked: Action.PASS if asked.is_insurance else play)
    memories = player.game.saved.progress.memories.values()
    assert memories
    assert not any(memory.learned for memory in memories)


def test_the_daily_hands_are_evidence_once():
    player = Player(new_game()).open("daily")
    play_hands(player, perfect)
    first = player.game.saved.progress
    assert sum(sum(memory.run) + 5 * memory.learned for memory in first.memories.values()) >= 5
    assert len(first.answers) == 10
    play_hands(player.open("daily").tap("Play again"), perfect)
    assert player.open("daily").game.saved.progress == first


def test_they_do_not_price_the_slips_of_someone_whose_table_plays_otherwise():
    player = Player(new_game(surrender=True)).open("daily")
    play_hands(player, perfect)
    assert player.game.saved.progress.answers == ()


def test_earlier_records_are_still_credited_to_the_players_own_table():
    game = new_game()
    game.change_settings(rules=PRESETS["spain"])
    chart = whole_chart(PRESETS["spain"])
    bests = {spot: cell_at(chart, spot).best for spot in SPOTS}
    records = {(spot, best): Record(best, 5, 5) for spot, best in bests.items()}
    game.keep_progress(Progress(records_before_course=records))
    player = Player(game).open("daily")
    play_hands(player, perfect)
    assert "4 of 4 guidelines, and 3 extra" in player.open("course")["standing"]


@pytest.mark.parametrize(("table", "is_due"), [("house", True), ("vegas_6_5", False)])
def test_a_slip_brings_a_review_only_at_a_table_that_plays_alike(table, is_due):
    game = new_game()
    game.change_settings(rules=PRESETS[table])
    player = Player(game).open("daily")
    game.keep_progress(game.saved.progress.with_memory("basics", Memory().known_on(game.today())))
    play_hands(player, lambda asked: Action.PASS if asked.is_insurance else Action.STAND)
    assert game.saved.progress.memory("basics").is_due(game.today()) is is_due
