import pytest

from blackjack.engine import Rules
from blackjack.strategy.chart import whole_chart
from blackjack.strategy.counting.index_solver import deviations
from blackjack.strategy.counting.ramp import parse_ramp
from blackjack.strategy.counting.systems import HI_LO, SYSTEMS
from blackjack.strategy.forecast.counts import study
from blackjack.strategy.forecast.outlooks import outlooks
from blackjack.strategy.forecast.trip import RampStakes
from blackjack.strategy.forecast.worth import worth
from blackjack.strategy.rows import UPCARDS
from blackjack.strategy.work import finished


@pytest.mark.parametrize("decks", [1, 4])
def test_a_round_swings_by_a_sensible_amount_at_even_the_rarest_count(decks):
    rules = Rules(decks=decks, max_hands=4)
    changes = [change for upcard in UPCARDS for change in deviations(rules, upcard)]
    chart = whole_chart(rules)
    for counts in finished(study(rules, chart, HI_LO, changes)).counts.values():
        squares = [at.square for at in counts.values()]
        assert 1 < min(squares) < max(squares) < 3
        stakes = RampStakes(500, parse_ramp("2:2,4:8"), HI_LO, counts)
        [night] = finished(outlooks(rules, chart, stakes, 0, [10_000], bankroll=10**7))
        long_run = worth(counts, stakes.ramp)
        assert night.mean / 500 == pytest.approx(10_000 * long_run.mean, rel=0.005)
        assert night.sd / 500 == pytest.approx(100 * long_run.sd, rel=0.02)


def test_a_study_is_the_same_after_one_of_a_like_table(monkeypatch):
    def edges(**options):
        rules = Rules(**options)
        return finished(study(rules, whole_chart(rules), HI_LO, [])).counts["basic"]

    monkeypatch.setattr("blackjack.strategy.forecast.counts._latest_samples", sampled := {})
    alone = edges(penetration=50)
    sampled.clear()
    assert edges(blackjack_pays="6:5") != edges() != alone
    assert edges(penetration=50) == alone


def test_in_ko_no_index_loses_and_so_knowing_them_all_beats_knowing_the_best():
    rules, ko = Rules(), SYSTEMS["ko"]
    solved = [change for upcard in UPCARDS for change in deviations(rules, upcard, ko)]
    found = finished(study(rules, whole_chart(rules), ko, solved))
    assert min(deviation.earns for deviation in found.deviations) >= 0
    indices = {deviation.name: deviation.index for deviation in solved}
    assert all(one.index == indices[one.name] for one in found.known("indices"))
    ramp = parse_ramp("-4:2,0:4,2:8")
    assert worth(found.counts["all"], ramp).mean > worth(found.counts["indices"], ramp).mean
