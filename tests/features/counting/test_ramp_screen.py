"""The screen that prices a betting ramp."""

import json
import re

import pytest

from blackjack.cli.main import main
from blackjack.engine import Rules
from blackjack.game.counting import Counting
from blackjack.game.saves.storage import MemoryStorage
from blackjack.strategy.counting.ramp import parse_ramp
from blackjack.strategy.counting.systems import SYSTEMS
from blackjack.ui.night_inputs import save_in_night_plan
from tests.cli.test_forecast_plans import forecast
from tests.features.counting.counters import counter, counting_by, ramp_in_use
from tests.games import new_game
from tests.players import Player


def command(capsys, flags):
    capsys.readouterr()  # With an empty cache, solving the presets has printed a line.
    assert main(["forecast", *flags.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_ramp_is_suggested_changed_and_put_to_use(capsys):
    player = counting_by().open("ramp").choose(plays="basic", spread=12).tap("Suggest a ramp")
    found = command(capsys, "--spread 12 --bankroll 10000")
    assert "even at the minimum of 5 it takes a bankroll of about" in player["screen"]
    assert f"You win about {found['per_hour']:.0f} chips an hour" in player["verdict"]
    assert f"Lifetime risk of ruin {found['risk_of_ruin']:.0%}" in player["screen"]
    settings = player.press("units-3-down", "use-ramp").game.settings
    assert str(settings.counting_in_use.ramp) == f"0,-2:1,{found['ramp']}"
    assert player.press("use-ramp").game.settings.counting.ramp is None


@pytest.mark.parametrize(
    "rules", [{"penetration": 0}, {"blackjack_pays": "1:1"}, {"min_bet": 100, "max_bet": 100}]
)
def test_the_page_says_when_counting_cannot_beat_a_table(rules):
    player = counting_by(**rules).open("ramp")
    assert "Counting cannot beat this table" in player["verdict"]
    said = "No ramp applies" if rules.get("penetration") == 0 else "either loses or is cut"
    assert said in player.choose(sitting_out=False).tap("Suggest a ramp")["screen"]


def test_a_ramp_is_priced_within_the_limits_and_its_trip_ends_with_the_chips(capsys):
    game = new_game()
    counting = Counting(plays="basic", ramp=parse_ramp("2:2,3:4,4:12"), unit=100)
    game.change_settings(counting=counting)
    player = Player(game).open("ramp")
    found = command(capsys, "--ramp 2:2,3:4,4:5 --bet 100 --bankroll 2000 --rounds 1120")
    assert f"{found['per_hour']:+.1f} ±" in player["screen"]
    assert "cut to the table’s maximum of 500" in player["verdict"]
    assert (
        f"ahead {found['chance_ahead']:.0%} chance to lose all 2,000 {found['chance_broke']:.0%}"
    ) in player["trip"]
    assert "cut to" not in player.press(*["unit-down"] * 3)["verdict"]


def test_a_short_trip_takes_the_chips_that_the_nights_forecast_says_to_bring():
    game = new_game()
    counting = Counting(plays="basic", ramp=parse_ramp("0,2:4,4:12"), unit=10)
    game.change_settings(counting=counting, counting_mode="silent")
    save_in_night_plan(game, hours=2, ramp_hours=2)
    player = Player(game).open("forecast")
    [chips] = re.findall(r"bring about (\d+)", player["outlook"])
    assert player.open("ramp")["trip"].count(chips) == 1


def test_what_is_entered_in_the_ramp_outlives_another_table_system_and_index():
    names = ["unit", "ramp-bankroll", "ramp-brought", "ramp-hours"]
    player = Player(new_game(MemoryStorage())).open("ramp").choose(plays="basic")
    entered = [player.press(f"{name}-up")[name] for name in names]
    assert entered == ["15", "15,000", "2,500", "20"]
    other = Counting(SYSTEMS["ko"], "basic", indices=(("H16 10 hit stand", 2),))
    player.open("").game.change_settings(rules=Rules(min_bet=25))
    player.game.change_settings(counting=other)
    player = player.reload().open("ramp")
    assert [player[name] for name in names] == ["25", *entered[1:]]
    assert "for 25 instead of 15" in player["verdict"]
    player.open("").game.change_settings(rules=Rules())
    assert player.open("ramp")["unit"] == "15"


def test_a_ramp_in_use_shows_its_own_unit_until_another_is_tried():
    player = counting_by().open("ramp").press("unit-up", "use-ramp").open("")
    player.game.change_settings(counting=player.game.settings.counting._replace(unit=30))
    assert player.open("ramp")["unit"] == "30"
    assert player.press("unit-up").open("").open("ramp")["unit"] == "40"
    assert player.game.settings.counting.unit == 30


def test_a_ramp_that_never_bets_risks_nothing():
    game = new_game()
    game.change_settings(counting=Counting(SYSTEMS["ko"], ramp=parse_ramp("0,40:1")))
    game.change_settings(rules=Rules(decks=1))
    assert "never bets" in Player(game).open("ramp")["verdict"]


def test_the_trips_chances_are_apart_from_the_lifetimes(capsys):
    player = counter("2:2,3:4,4:8").open("ramp")
    flags = "--ramp 2:2,3:4,4:8 --plays indices --bet 10"
    trip = forecast(capsys, f"{flags} --bankroll 2000 --rounds 1120")
    lifetime = forecast(capsys, f"{flags} --bankroll 10000")["risk_of_ruin"]
    assert f"chance to lose all 2,000 {trip['chance_broke']:.0%}" in player["trip"]
    assert f"whole bankroll of 10,000 is {lifetime:.0%}" in player["verdict"]
    assert "would bring that chance down to 5%" in player["verdict"]
    verdict = player["verdict"]
    assert player.press("ramp-brought-down", "ramp-hours-up")["verdict"] == verdict


def test_it_says_when_a_gain_is_next_to_nothing_or_most_rounds_are_sat_out():
    assert "You win next to nothing" in counter("2:2,3:4").open("ramp")["verdict"]
    usual = counter("2:2,3:4,4:8,5:12").open("ramp")["verdict"]
    assert ("You win about" in usual, "sits out" in usual) == (True, False)
    assert "This ramp sits out 8" in counter("0,2:1").open("ramp")["verdict"]


def test_a_ko_ramp_follows_the_decks_and_comes_back_as_it_was():
    player = counter("-5:2,-2:4,4:8", "ko")
    for decks, ramp in ((2, "1:2,2:4,4:8"), (1, "2:2,3:4,4:8"), (6, "-5:2,-2:4,4:8")):
        player.game.change_settings(rules=Rules(decks=decks))
        assert ramp_in_use(player) == ramp


def test_a_verdict_that_states_no_chance_offers_no_bankroll_to_lower_it():
    verdict = counter("2:2,3:4").open("ramp")["verdict"]
    assert ("next to nothing" in verdict, "that chance" in verdict) == (True, False)


@pytest.mark.parametrize("penetration", [0, 75])
def test_a_ramp_is_said_to_judge_bets_only_where_it_does(penetration):
    said = counter("2:2,3:4", penetration=penetration).open("ramp")["screen"]
    assert ("judge your bets" in said) is (penetration > 0)


def test_where_the_count_never_moves_a_ramp_that_sits_out_has_the_trip_of_a_flat_bet():
    ramps = "0,1:1,2:4", "1:1,2:4"
    sitting_out, flat = (counter(ramp, penetration=0).open("ramp")["trip"] for ramp in ramps)
    assert sitting_out == flat


def test_sitting_out_changes_the_ramp_on_show_at_once_to_the_one_that_suggest_gives():
    player = counting_by().open("ramp")
    playing_all = player["verdict"]
    assert player.choose(sitting_out=True)["verdict"] != playing_all
    assert player.choose(sitting_out=False)["verdict"] == playing_all
    on_show = ramp_in_use(player.choose(sitting_out=True).press("use-ramp"))
    suggested = counting_by().open("ramp").choose(sitting_out=True).tap("Suggest a ramp")
    assert on_show == ramp_in_use(suggested.press("use-ramp"))
    assert on_show.startswith("0,")


def test_at_a_shuffler_that_favours_the_player_the_count_gets_no_credit():
    player = counter(decks=1, surrender=True, penetration=0).open("ramp").tap("Suggest a ramp")
    assert "there is no count to wait for" in player["verdict"]
    assert "suits your chips" not in player["screen"]


def test_a_risk_that_reads_as_small_is_not_offered_to_be_made_so():
    player = counting_by().open("ramp")
    assert "down to 5%" in player["verdict"]
    verdict = player.choose(spread=20).tap("Suggest a ramp")["verdict"]
    assert ("is 5%." in verdict, "down to 5%" in verdict) == (True, False)
