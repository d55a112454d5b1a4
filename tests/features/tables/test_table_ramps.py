"""No change of table loses a ramp, or gives one table's to another."""

import pytest

from blackjack.engine import Rules
from blackjack.game.named_tables import NamedTable
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.table_link import table_query
from blackjack.strategy.counting.ramp import parse_ramp
from tests.games import make, new_game, play_rounds
from tests.players import Player
from tests.support import nodes, words

FIRST, SECOND = ("2:2,3:4", 10), ("1:4,2:12", 25)
CLUB = "tables?" + table_query(NamedTable("Club", Rules(decks=4)))


def tap_in(player, box, label):
    controls = nodes(player.find(id=box))
    return player.do(next(node.tap for node in controls if node.tap and words(node) == label))


def sit_at(player, key):
    return tap_in(player.open("tables"), f"table-{key}", "Play here")


def keep_as(player, name):
    player.open("tables").press("keep").typing = name
    return tap_in(player, "own", "Keep")


def use(player, ramp, unit):
    settings = player.game.settings
    counting = settings.counting.with_ramp(parse_ramp(ramp), unit, settings.rules)
    player.game.change_settings(counting=counting, counting_mode="shown")
    return player


def in_use(player):
    counting = player.game.settings.counting
    return str(counting.ramp), counting.unit


@pytest.fixture
def player():
    """At a kept table, with its ramp in use."""
    return use(keep_as(Player(new_game(MemoryStorage(), decks=2)), "First"), *FIRST)


def at_a_preset(player):
    sit_at(player, "britain")
    return "britain"


def at_a_shared_table_that_is_kept_later(player):
    tap_in(tap_in(player.open(CLUB), "shared", "Play here"), "shared", "Keep")
    return "kept2"


def at_rules_without_a_name(player):
    sit_at(player, "britain").open("setup").choose(decks=8)
    return "kept2"


def at_the_kept_table_with_other_rules(player):
    player.open("setup").choose(decks=8)
    return "kept2"


@pytest.mark.parametrize(
    "move",
    [
        at_a_preset,
        at_a_shared_table_that_is_kept_later,
        at_rules_without_a_name,
        at_the_kept_table_with_other_rules,
    ],
)
def test_a_ramp_made_elsewhere_is_there_on_coming_back(player, move):
    key = move(player)
    assert in_use(sit_at(use(player, *SECOND), "kept1")) == FIRST
    assert in_use(sit_at(player.reload(), key)) == SECOND


def test_saving_a_variant_leaves_the_first_tables_ramp(player):
    keep_as(use(player.open("setup").choose(decks=8), *SECOND), "Second")
    assert (in_use(sit_at(player, "kept1")), in_use(sit_at(player, "kept2"))) == (FIRST, SECOND)


def test_a_table_without_a_ramp_of_its_own_takes_the_one_in_use(player):
    assert in_use(sit_at(player, "britain")) == FIRST


def test_visiting_a_table_with_another_system_leaves_its_ramp(player):
    sit_at(player, "britain").open("counting").choose(system="ko")
    sit_at(sit_at(player, "kept1"), "britain").open("counting").choose(system="hi-lo")
    assert in_use(sit_at(player, "kept1")) == FIRST


def test_a_ramp_that_was_stopped_stays_stopped(player):
    sit_at(sit_at(player, "britain"), "kept1").open("ramp").tap("Stop using it")
    assert sit_at(sit_at(player, "britain"), "kept1").game.settings.counting.ramp is None


def test_each_preset_keeps_its_own_ramp():
    player = use(Player(new_game(MemoryStorage())), *FIRST)
    use(sit_at(sit_at(player, "spain"), "britain"), *SECOND)
    player = player.reload()
    assert [in_use(sit_at(player, key)) for key in ("house", "britain", "spain")] == [
        FIRST,
        SECOND,
        FIRST,
    ]


def test_setting_a_table_up_overwrites_no_ramp_and_keeps_none_for_the_rules_on_the_way():
    player = use(Player(new_game()), *FIRST).open("setup")
    use(player.choose(decks=2).choose(decks=4).choose(decks=8), *SECOND)
    assert (in_use(player.choose(decks=6)), in_use(player.choose(decks=8))) == (FIRST, SECOND)
    assert [ramp.table.decks for ramp in player.game.settings.ramps] == [8, 6]


def test_each_system_keeps_its_own_ramp_and_indices(player):
    counting = player.game.settings.counting._replace(
        indices=(("H16 10 hit stand", 1),), plays="own"
    )
    player.game.change_settings(counting=counting)
    assert player.open("counting").choose(system="ko").game.settings.counting.indices == ()
    player = use(player, *SECOND).reload()
    assert player.choose(system="hi-lo").game.settings.counting == counting
    assert in_use(player.choose(system="ko")) == SECOND


def test_a_ramp_follows_its_table_to_a_new_name(player):
    use(sit_at(player, "britain"), *SECOND).typing = "Renamed"
    tap_in(tap_in(player, "table-kept1", "Rename"), "table-kept1", "Keep")
    assert in_use(sit_at(player, "kept1")) == FIRST


def test_keeping_a_shared_table_while_naming_ones_own_moves_nobody():
    player = Player(new_game(decks=8)).open(CLUB).press("keep")
    settings = tap_in(player, "shared", "Keep").game.settings
    assert (settings.rules, [table.name for table in settings.tables]) == (Rules(decks=8), ["Club"])


@pytest.mark.parametrize("sits_there", [False, True])
def test_edit_saves_into_the_kept_table_and_seats_nobody(player, sits_there):
    sit_at(player, "britain")
    before = (sit_at(player, "kept1") if sits_there else player).game.rules
    player.worker.broken = True  # None of this waits for an edge.
    assert player.follow("Edit")["edited"] == "First"
    assert player.game.rules == before
    settings = player.choose(decks=1).game.settings
    assert settings.tables == (("First", Rules(decks=1)),)
    assert settings.rules == (Rules(decks=1) if sits_there else before)


def test_undo_of_a_change_of_table_brings_back_the_bets_the_chip_and_the_shoe():
    game = make(play_rounds(new_game(), 2), "bet left 5", "bet right 10")
    game.change_settings(chip=5)
    before = game.saved
    player = sit_at(Player(game), "double_deck")
    assert (sum(game.table.bets), game.settings.chip) == (0, 50)
    assert player.tap("Undo").game.saved == before


def test_a_minimum_that_was_tapped_by_mistake_leaves_the_chip_and_the_re_bet():
    game = make(new_game(cards="KS TH QD 9C"), "bet left 5", "deal", "stand")
    player = Player(game).press("chip-5").open("setup")
    chips = [player.choose(min_bet=least).game.settings.chip for least in (100, 25, 5)]
    assert (chips, sum(game.table.opening_bets)) == ([100, 25, 5], 500)


def test_a_chip_picked_at_a_higher_minimum_is_the_players_own():
    player = Player(new_game()).open("setup").choose(min_bet=100).open("").press("chip-500")
    assert player.open("setup").choose(min_bet=5).game.settings.chip == 500


def test_a_shared_table_has_its_name_after_play_here_and_is_kept_once():
    player = keep_as(Player(new_game(decks=8)), "Club").open(CLUB)
    for label in ("Play here", "Keep", "Keep", "Play here"):
        tap_in(player, "shared", label)
    assert player["own"].startswith("Your table : Club 2")
    assert [table.name for table in player.game.settings.tables] == ["Club", "Club 2"]


def test_back_never_edits_the_table_that_has_taken_a_removed_ones_place(player):
    keep_as(sit_at(player, "britain"), "Second").worker.broken = True
    tap_in(player.follow("Edit").open("tables"), "table-kept1", "Remove")
    assert player.browsers_back().router.route is None


@pytest.fixture
def at_mine():
    """A player with one ramp at the house table, and another at a kept one that is much like it."""
    player = use(Player(new_game()), *FIRST).open("setup").choose(hit_soft_17=True)
    return use(keep_as(player, "Mine"), *SECOND)


def test_a_correction_that_passes_through_the_house_rules_keeps_the_tables_ramp(at_mine):
    at_mine.open("setup").choose(hit_soft_17=False).choose(min_bet=10).press("correct")
    assert in_use(at_mine) == SECOND
    assert in_use(sit_at(at_mine, "house")) == FIRST
    assert in_use(sit_at(at_mine, "kept1")) == SECOND


def test_a_ramp_that_is_chosen_for_corrected_rules_is_the_one_that_is_kept(at_mine):
    use(at_mine.open("setup").choose(min_bet=10), "3:6", 15).open("setup")
    at_mine.choose(max_bet=1000).press("correct")
    assert in_use(sit_at(sit_at(at_mine, "house"), "kept1")) == ("3:6", 15)


def test_an_edit_that_passes_through_the_players_rules_leaves_them_alone(at_mine):
    sit_at(at_mine, "house").open("setup").choose(surrender=True)
    at_mine.open("setup-kept1").choose(hit_soft_17=False).choose(surrender=True).choose(decks=2)
    assert (at_mine.game.rules, in_use(at_mine)) == (Rules(surrender=True), FIRST)
    assert in_use(sit_at(at_mine, "kept1")) == SECOND


def test_a_player_who_reached_a_kept_tables_rules_by_hand_goes_with_its_edit(at_mine):
    sit_at(at_mine, "house").open("setup").choose(hit_soft_17=True)
    at_mine.open("setup-kept1").choose(min_bet=25)
    assert at_mine.game.rules == Rules(hit_soft_17=True, min_bet=25)
