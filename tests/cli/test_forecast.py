import json
import sys
from itertools import count

import pytest

from blackjack.cli.main import main
from blackjack.site import progress_line as progress
from blackjack.strategy.forecast import outlooks
from tests.support import ROOT, flags_for

REFERENCE = json.loads((ROOT / "tests/data/forecasts.json").read_bytes())


@pytest.fixture
def forecast(capsys):
    def run(*arguments, **flags):
        assert main(["forecast", *arguments, *flags_for(flags), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("trip", REFERENCE["trips"], ids=lambda trip: str(trip["rounds"]))
def test_a_trip_whose_chips_cannot_run_out_matches_the_reference(forecast, trip):
    found = forecast(bet=trip["bet"], rounds=trip["rounds"], bankroll=1_000_000, **trip["rules"])
    chips_bet = trip["bet"] * trip["rounds"]
    # The reference is rounded to the cent.
    assert found["mean"] == pytest.approx(trip["mean"], abs=max(0.00006 * chips_bet, 0.005))
    assert abs(found["mean"] - trip["mean"]) < found["error"] < 0.001 * chips_bet
    assert found["sd"] == pytest.approx(trip["sd"], rel=0.002)
    assert found["chance_ahead"] == pytest.approx(trip["chance_ahead"], abs=0.001)
    assert found["chance_broke"] == 0


def test_every_figure_is_of_a_night_that_ends_with_the_chips(forecast):
    found = forecast(bet=25, bankroll=100, rounds=280)
    assert found["chance_ahead"] + found["chance_broke"] <= 1
    assert [*found["quantiles"].values()][:4] == [-100, -100, -100, -87.5]
    # Played to its end it would lose 33, with a standard deviation of 480.
    assert (found["mean"], found["sd"]) == pytest.approx((-10, 240), rel=0.03)
    assert found["error"] < 1


def test_a_last_bet_is_neither_doubled_nor_split(forecast):
    short, covered = (forecast(bet=10, rounds=1, bankroll=chips) for chips in (19, 20))
    assert (short["quantiles"]["0.95"], covered["quantiles"]["0.95"]) == (10, 20)
    assert short["mean"] < covered["mean"] - 0.1


@pytest.mark.parametrize("case", REFERENCE["ramps"])
def test_a_ramp_matches_the_reference(forecast, case):
    found = forecast(**{name: case[name] for name in ("ramp", "system", "plays")}, **case["rules"])
    assert found["mean"] == pytest.approx(case["mean"], abs=0.0004)
    assert abs(found["mean"] - case["mean"]) < found["error"] < 0.002
    assert (found["sd"], found["mean_bet"]) == pytest.approx(
        (case["sd"], case["mean_bet"]), rel=0.01
    )
    ours = {reading: figures for reading, *figures in found["by_count"]}
    for reading, share, edge in case["by_count"]:
        assert ours[reading] == [pytest.approx(share, abs=0.004), pytest.approx(edge, abs=0.001)]


def test_the_safe_bankroll_is_the_least_that_is_safe(forecast):
    safe = forecast(bet=10, rounds=200)["safe_bankroll"]
    risks = [forecast(bet=10, rounds=200, bankroll=safe - less)["chance_broke"] for less in (0, 1)]
    assert risks[0] <= 0.05 < risks[1]


def test_hands_against_one_dealer_swing_together(forecast):
    one, three = (forecast(bet=10, rounds=1, circles=circles) for circles in (1, 3))
    assert three["mean"] == pytest.approx(3 * one["mean"])
    # Michael Shackleford publishes 0.48 for the covariance of two hands, with six decks.
    assert (three["sd"] ** 2 - 3 * one["sd"] ** 2) / 6 / 100 == pytest.approx(0.48, abs=0.02)


def test_side_bets_and_mistakes_add_their_cost(forecast):
    usual = {"bet": 10, "rounds": 100, "bankroll": 100_000, "pairs_pays": "25-12-6"}
    plain, paired, careless = (
        forecast(**usual, **more) for more in ({}, {"pairs": 5}, {"mistakes": "2%"})
    )
    assert paired["mean"] - plain["mean"] == pytest.approx(-500 * 0.061093248, abs=0.01)
    pairs_variance = (5 * 625 + 6 * 144 + 12 * 36 + 288) / 311 - 0.0611**2
    assert paired["sd"] ** 2 == pytest.approx(
        plain["sd"] ** 2 + 100 * 25 * pairs_variance, rel=0.03
    )
    assert careless["mean"] - plain["mean"] == pytest.approx(-20, abs=0.01)
    assert careless["chance_ahead"] == pytest.approx(plain["chance_ahead"] - 0.069, abs=0.003)


@pytest.mark.parametrize("typed", ["-1:1,2:4", "2 : 4, −1 : 1", "1,+2=4"])
def test_a_ramp_and_a_system_read_as_people_type_them(forecast, typed):
    found, clean = forecast(ramp=typed, system="Hi-Opt II"), forecast(ramp="2:4", system="hi-opt-2")
    assert (found["mean"], found["system"]) == (clean["mean"], "hi-opt-2")


def test_sitting_out_and_a_suggested_ramp_do_better(forecast):
    typed, seated = forecast(ramp="2:2,3:4,4:8"), forecast(ramp="0,0:1,2:2,3:4,4:8")
    suggested = forecast(spread=8)
    assert typed["score"] < min(seated["score"], suggested["score"])
    assert suggested["ramp"].endswith(":8")


@pytest.mark.parametrize(
    ("table", "beatable"), [("macau", False), ("vegas-6-5", False), ("spain", True)]
)
def test_it_says_when_counting_cannot_beat_a_table(capsys, table, beatable):
    assert main(["forecast", "--spread", "12", "--table", table]) == 0
    assert ("cannot usefully beat" not in capsys.readouterr().out) == beatable


@pytest.mark.parametrize(
    ("typed", "said", "is_said"),
    [
        ("--bet 500 --bankroll 100,000", "limits", False),
        ("--bet 501", "limits are 5 to 500, so 501 is taken as 500.", True),
        ("--bet 5", "limits", False),
        ("--bet 4 --goal 50", "4 is taken as 5.", True),
        ("--ramp 0,2:100", "limits", False),
        ("--ramp 2:100 --bet 6", "so the ramp's larger bets are cut to 500.", True),
        ("--ramp 2:2,3:4", "about breaks even", True),
        ("--ramp 0,2:4 --penetration 0", "never bets", True),
        ("--ramp 0,2:4 --penetration 0", "breaks even", False),
        ("--ramp 0,2:4", "never bets", False),
    ],
)
def test_it_warns_only_where_there_is_cause(capsys, typed, said, is_said):
    assert main(["forecast", *typed.split()]) == 0
    assert (said in capsys.readouterr().out) == is_said


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("--rounds 10001", "from 1 to 10,000"),
        ("--bankroll 1e9", "from 1 to 100,000,000"),
        ("--bet 7.5", "whole number"),
        ("--bet 7,50", "whole number"),
        ("--bankroll 1,000,5", "whole number"),
        ("--bet 25 --circles 3 --bankroll 50", "cannot pay for one round of 75"),
        ("--poker 5", "--poker-pays"),
        ("--mistakes nan", "from 0 to 50%"),
        ("--mistakes 1,000", "from 0 to 50%"),
        ("--ramp 1 --rounds 9 --bet 100 --bankroll 50", "cannot pay for one round of 100"),
        ("--ramp 2:101", "1 to 100 units"),
        ("--ramp 0", "1 to 100 units"),
        ("--ramp 41:2", "from -40 to 40"),
        ("--ramp 2:2,2:4", "twice"),
        ("--ramp 2:2.5", "whole units"),
        ("--ramp 2-8", "like 2:2,3:4,4:8"),
        ("--ramp ,", "like 2:2,3:4,4:8"),
        ("--ramp 2:2 --circles 2", "not for a ramp"),
        ("--ramp 2:2 --spread 5", "not both"),
        ("--ramp 2:2 --system red-7", "choose from hi-lo, ko"),
        ("--system zen", "need a --ramp"),
    ],
)
def test_bad_input_is_one_line_with_the_cause(capsys, typed, cause):
    assert main(["forecast", *typed.split()]) != 0
    output, error = capsys.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert cause in error


def test_mistakes_may_have_a_decimal_comma(forecast):
    assert forecast(rounds=9, mistakes="0,5 %") == forecast(rounds=9, mistakes="0.5")


@pytest.mark.parametrize(
    ("outside", "inside"),
    [
        ({"bet": 1}, {"bet": 5}),
        ({"bet": 900, "goal": 500}, {"bet": 500, "goal": 500}),
        ({"bet": 2, "ramp": "2:4"}, {"bet": 5, "ramp": "2:4"}),
        ({"bet": 100, "ramp": "2:2,3:4,4:12"}, {"bet": 100, "ramp": "2:2,3:4,4:5"}),
    ],
    ids=str,
)
def test_bets_outside_the_limits_are_priced_as_those_within(forecast, outside, inside):
    asked, within = (forecast(rounds=10, bankroll=2000, **bets) for bets in (outside, inside))
    assert (asked["brought_within_limits"], within["brought_within_limits"]) == (True, False)
    for figure in within.keys() - {"brought_within_limits", "ramp"}:
        assert asked[figure] == within[figure]


def test_simulate_cuts_a_ramp_to_the_limits_too(capsys):
    assert (
        main(["simulate", "--ramp", "2:12", "--min-bet", "100", "--rounds", "100", "--jobs", "1"])
        == 0
    )
    assert "limits cut the ramp to 2:5," in capsys.readouterr().out


def test_a_ramp_that_breaks_even_is_not_said_to_gain(capsys):
    assert main(["forecast", "--ramp", "1", "--decks", "1"]) == 0
    assert "This ramp about breaks even.\n" in capsys.readouterr().out


def test_a_ramp_that_never_bets_risks_nothing(forecast):
    found = forecast(ramp="0,2:4", penetration=0, rounds=200)
    assert (found["chance_ahead"], found["chance_broke"], found["safe_bankroll"]) == (0, 0, 5)
    assert (found["mean"], found["sd"], found["risk_of_ruin"]) == (0, 0, 0)


def progress_of(typed, seconds_a_step, monkeypatch, capsys):
    monkeypatch.setattr(outlooks, "_nights", {})  # Work that is remembered takes no step.
    clock = count(step=seconds_a_step)
    monkeypatch.setattr(progress, "monotonic", lambda: next(clock))
    assert main(["forecast", *typed.split(), "--json"]) == 0
    output, error = capsys.readouterr()
    assert "mean" in json.loads(output)
    return error


@pytest.mark.parametrize(
    ("typed", "stages"),
    [
        ("--rounds 10", ["adding up the rounds"]),
        ("--spread 8 --plays all", ["indices, part 10 of 10", "the edge at each count"]),
    ],
)
def test_a_slow_forecast_names_its_stage_once_a_second(monkeypatch, capsys, typed, stages):
    error = progress_of(typed, 0.5, monkeypatch, capsys)
    assert error.splitlines()[:2] == [
        "1 s: solving the chart, part 2 of 10",
        "2 s: solving the chart, part 4 of 10",
    ]
    assert [stage for stage in stages if stage not in error] == []


def test_a_quick_forecast_shows_no_progress(monkeypatch, capsys):
    assert progress_of("--rounds 10", 0.001, monkeypatch, capsys) == ""


def test_on_a_terminal_progress_keeps_to_one_line_and_is_erased(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    error = progress_of("--rounds 10", 0.5, monkeypatch, capsys)
    *_, last, blank, rest = error.split("\r")
    assert (blank, rest) == (" " * len(last.rstrip()), "")
    assert "adding up the rounds" in last
    assert "\n" not in error
