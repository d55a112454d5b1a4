"""The suggested unit and the verdict on a ramp, on counts that can be worked out by hand."""

import pytest

from blackjack.engine import Rules
from blackjack.features.counting.ramp_advice import (
    larger_bankroll_needed,
    notable_share_sat_out,
    suggest_unit,
    verdict_on,
)
from blackjack.game.priced_ramp import price_ramp
from blackjack.strategy.counting.ramp import Ramp, parse_ramp
from blackjack.strategy.forecast.worth import AtCount

COUNTS = {0: AtCount(0.8, -0.005, 1), 3: AtCount(0.2, 0.02, 1)}
RAMP = parse_ramp("3:10")
# It gains 0.036 units a round with a variance of 20.8, so half of Kelly is 1/1,155 of a bankroll.


@pytest.mark.parametrize(
    ("bankroll", "advice"),
    [
        (5_700, (5, "too_small", 5_800)),
        (5_800, (5, "suggested", 0)),
        (28_000, (20, "suggested", 0)),
        (29_000, (25, "suggested", 0)),
        (1_000_000, (50, "suggested", 0)),
    ],
)
def test_the_unit_is_the_largest_within_half_of_kelly_and_the_maximum(bankroll, advice):
    assert suggest_unit(RAMP, COUNTS, Rules(), bankroll) == advice


def test_no_unit_fits_a_ramp_that_loses_or_is_too_wide_for_the_table():
    assert suggest_unit(Ramp(), {0: COUNTS[0]}, Rules(), 1_000_000).fit == "no_fit"
    assert suggest_unit(RAMP, COUNTS, Rules(min_bet=100), 1_000_000) == (100, "no_fit", 0)
    assert suggest_unit(RAMP, COUNTS, Rules(min_bet=50), 1_000_000) == (50, "suggested", 0)


@pytest.mark.parametrize(
    ("ramp", "verdict"),
    [
        ("3:10", "wins"),
        ("2,3:3", "next_to_nothing"),
        ("1", "even"),
        ("4,3:1", "loses"),
        ("0,9:1", "never_bets"),
    ],
)
def test_each_verdict(ramp, verdict):
    assert verdict_on(price_ramp(parse_ramp(ramp), 10, COUNTS, Rules()), COUNTS) == verdict


def test_a_table_is_unbeatable_only_if_this_ramp_fails_there_too():
    one_bet = Rules(min_bet=100, max_bet=100)
    assert verdict_on(price_ramp(RAMP, 100, COUNTS, one_bet), COUNTS) == "unbeatable"
    assert verdict_on(price_ramp(parse_ramp("0,3:1"), 100, COUNTS, one_bet), COUNTS) == "wins"


def test_a_larger_bankroll_is_named_only_while_the_risk_reads_as_over_one_in_twenty():
    priced = price_ramp(RAMP, 10, COUNTS, Rules())
    assert priced.risk_of_ruin(8_700) < 0.05 < priced.risk_of_ruin(8_600)
    assert priced.risk_of_ruin(8_500) < 0.055 < priced.risk_of_ruin(8_300)
    assert larger_bankroll_needed(priced, 8_300) == 8_700
    assert larger_bankroll_needed(priced, 8_500) is None


@pytest.mark.parametrize(("share", "said"), [(0.5, None), (0.51, 0.51), (1, None)])
def test_sitting_out_is_noted_for_most_rounds_but_not_for_all(share, said):
    counts = {0: AtCount(share, 0, 1), 3: AtCount(1 - share, 0, 1)}
    assert notable_share_sat_out(parse_ramp("0,3:1"), counts) == said
