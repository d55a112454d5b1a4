"""A counter's nights with other players at the table.

The figures are from a model-written simulator that deals to every seat. Each is of 200,000 nights
with Hi-Lo, the table's chart and a unit of 10, so a chance is good to 0.2 points and a mean to 2.
"""

import pytest

from blackjack.engine import Rules
from blackjack.strategy.chart import whole_chart
from blackjack.strategy.counting.ramp import parse_ramp
from blackjack.strategy.counting.systems import HI_LO
from blackjack.strategy.forecast.counts import study
from blackjack.strategy.forecast.outlooks import outlooks
from blackjack.strategy.forecast.trip import RampStakes
from blackjack.strategy.work import finished


def night_at(rules, players, rounds, ramp, chips):
    chart = whole_chart(rules)
    counts = finished(study(rules, chart, HI_LO, [])).counts["basic"]
    stakes = RampStakes(1000, parse_ramp(ramp), HI_LO, counts, players)
    [night] = finished(outlooks(rules, chart, stakes, 0, [rounds], bankroll=100 * chips))
    return night


@pytest.mark.parametrize(
    ("decks", "players", "rounds", "ahead", "broke"),
    [
        (6, 3, 105, 0.501, 0.095),
        (6, 7, 52, 0.488, 0.028),
        (8, 5, 70, 0.482, 0.032),
        (8, 7, 52, 0.473, 0.017),
        (1, 5, 70, 0.510, 0.116),
    ],
)
def test_an_hour_of_sitting_out(decks, players, rounds, ahead, broke):
    ramp = "0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8"
    night = night_at(Rules(decks=decks), players, rounds, ramp, chips=250)
    assert (night.chance_ahead, night.chance_broke) == pytest.approx((ahead, broke), abs=0.012)


@pytest.mark.parametrize(
    ("players", "rounds", "won"), [(4, 168, 46.6), (5, 140, 40.3), (7, 104, 34.1)]
)
def test_a_single_deck_has_only_two_or_three_rounds(players, rounds, won):
    night = night_at(Rules(decks=1), players, rounds, "1,1:4,2:8", chips=2000)
    assert night.mean / 100 == pytest.approx(won, abs=3)


def test_chips_for_under_two_of_the_largest_bets():
    night = night_at(Rules(decks=2, penetration=65), 5, 140, "0,4:1,5:4,6:12", chips=200)
    assert (night.chance_ahead, night.chance_broke) == pytest.approx((0.405, 0.434), abs=0.02)
