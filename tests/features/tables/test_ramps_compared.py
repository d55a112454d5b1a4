"""Ramps at kept tables, and two of them compared."""

import asyncio

from blackjack.engine import Rules
from blackjack.game.counting import Counting
from blackjack.game.named_tables import NamedTable
from blackjack.game.presets import PRESETS
from blackjack.game.priced_ramp import price_ramp
from blackjack.game.saves.storage import MemoryStorage
from blackjack.strategy.counting.ramp import Ramp
from tests.features.counting.counters import counter, ramp_in_use, sit_at
from tests.games import new_game, reopened
from tests.players import Player, solver_for


def test_each_kept_table_has_its_own_ramp_and_comparing_shows_both():
    storage = MemoryStorage()
    player = counter("2:2,3:4,4:8", storage=storage)
    tables = (
        NamedTable("Shallow", Rules(penetration=55)),
        NamedTable("Deep", Rules(penetration=85)),
    )
    player.game.change_settings(tables=tables)
    sit_at(sit_at(player, "kept1"), "kept2").open("ramp").press("units1-up", "use-ramp")
    assert ramp_in_use(player) == "1:2,3:4,4:8"
    player = Player(reopened(storage))
    assert ramp_in_use(sit_at(player, "kept1")) == "2:2,3:4,4:8"
    assert "The better table for your ramp Deep" in player.open("compare-kept1-kept2")["verdict"]
    assert all(row in player["ramps"] for row in ("Chips won an hour", "SCORE", "Risk of ever"))
    assert ramp_in_use(sit_at(player, "kept2")) == "1:2,3:4,4:8"


def test_a_player_who_does_not_count_compares_no_ramps():
    assert "SCORE" not in Player(new_game()).open("compare-now-spain")["screen"]


def test_a_comparison_prices_the_bets_that_each_table_takes():
    player = counter("1:2,2:4,3:8,4:12")
    player.game.change_settings(tables=(NamedTable("Small", Rules(penetration=85, max_bet=100)),))
    assert "within the limits at Small" in player.open("compare-now-kept1")["verdict"]
    assert "Your bets 10–120 10–100" in player["ramps"]


def test_at_a_continuous_shuffler_only_the_bet_at_a_fresh_count_is_made():
    player = counter("1:2,2:4,3:8,4:12")
    machine = NamedTable("Machine", Rules(penetration=0, max_bet=100))
    player.game.change_settings(tables=(machine,))
    assert "within the limits" not in player.open("compare-now-kept1")["verdict"]
    assert "Your bets 10–120 10 Chips" in player["ramps"]


def test_a_ramp_that_sits_out_is_priced_as_flat_bets_at_a_continuous_shuffler():
    rules = PRESETS["macau"]
    counts = asyncio.run(solver_for(new_game()).study(rules, Counting())).counts["indices"]
    priced = price_ramp(Ramp(((1, 2),), below=0), rules.min_bet, counts, rules)
    assert (priced.hourly_gain < 0, priced.risk_of_ruin(10_000)) == (True, 1)
