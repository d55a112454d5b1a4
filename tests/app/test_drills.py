from collections import Counter
from random import Random

import pytest

from blackjack.app.analyst import best_in
from blackjack.app.drills import Spot, deal_spot, next_spot, standing
from blackjack.app.progress import Progress
from blackjack.app.review import review_history
from blackjack.engine import Rules
from blackjack.engine.moves import Action
from blackjack.strategy.chart import column
from blackjack.strategy.rows import ROWS, UPCARDS, row_of
from tests.games import make, new_game
from tests.hosts import PlainHost, in_a_loop


@pytest.fixture(scope="module")
def chart():
    return {upcard: column(Rules(), upcard) for upcard in UPCARDS}


def answered(chart, *answers, step=0):
    progress = Progress()
    for name, cost in answers:
        row, upcard = name.split()
        progress = progress.after_answer(name, best_in(chart[int(upcard)].cells[row]), cost)
    return progress._replace(step=step)


def picks(chart, progress, group="all", recent=()):
    random = Random(1)
    return Counter(next_spot(chart, progress, group, recent, random).name for _ in range(1000))


def test_a_miss_comes_up_by_how_often_the_hand_does_and_what_the_miss_costs(chart):
    common_and_dear, common_and_cheap, rare_and_dear = "H13 10", "H16 10", "P4 5"
    misses = [(common_and_dear, 0.12), (common_and_cheap, 0.005), (rare_and_dear, 0.12)]
    counts = picks(chart, answered(chart, *misses, step=5))
    assert counts[common_and_dear] > 5 * max(counts[common_and_cheap], counts[rare_and_dear])
    assert len(counts) > 150


def test_each_right_answer_puts_a_hand_off_for_longer(chart):
    dues = [answered(chart, *[("H13 10", 0)] * n).records["H13 10"].due for n in range(1, 5)]
    assert dues == sorted(set(dues))
    missed = [("H13 10", 0.12)]
    soon, later = (picks(chart, answered(chart, *missed, step=step)) for step in (1, 3))
    assert soon["H13 10"] * 10 < later["H13 10"]


@pytest.mark.parametrize("group", ROWS)
def test_the_filter_holds_and_a_recent_hand_is_not_repeated(chart, group):
    recent = [Spot(ROWS[group][1], 10)]
    names = picks(chart, Progress(), group, recent)
    assert {name.split()[0] for name in names} == set(ROWS[group])
    assert recent[0].name not in names


def test_the_cards_dealt_belong_to_the_cell():
    for row in (row for rows in ROWS.values() for row in rows):
        first, second, upcard = cards = deal_spot(Spot(row, 8), Random(row))
        assert (row_of([first.points, second.points]), upcard.points, len({*cards})) == (row, 8, 3)


def test_the_loss_figure_is_frequency_times_cost_and_falls_with_right_answers(chart):
    miss, right = ("H13 10", 0.12), ("H13 10", 0)
    after_miss = standing(chart, answered(chart, miss))
    assert after_miss.loss == pytest.approx(0.12 * chart[10].cells["H13"].frequency)
    recovered = standing(chart, answered(chart, miss, right, right))
    assert recovered.loss < after_miss.loss / 4
    assert (after_miss.mastered, recovered.mastered, recovered.cells) == (0, 1, 330)


def test_mastery_is_void_under_rules_that_change_the_play(chart):
    progress = answered(chart, ("H11 1", 0), ("H11 1", 0))
    assert progress.record("H11 1", Action.HIT).mastered
    assert not progress.record("H11 1", Action.DOUBLE).seen


@in_a_loop
async def test_mistakes_at_the_table_count():
    game = make(new_game(cards="TS TH 3D 7C"), "bet left 5", "deal", "stand")
    await review_history(game, PlainHost(game).analyst, lambda _: None)
    record = game.saved.practice.record("H13 10", Action.HIT)
    assert (record.seen, record.streak) == (1, 0)
    assert record.loss > 0.04


@in_a_loop
async def test_a_hand_that_could_not_afford_the_charts_play_proves_nothing():
    game = make(new_game(cards="6S 5S 6H 5D 6D TC 9S 9H"), "bet left 500", "bet right 500", "deal")
    await review_history(
        make(game, "hit", "stand", "stand"), PlainHost(game).analyst, lambda _: None
    )
    assert (game.saved.ledger.reviewed, game.saved.practice.records) == (1, {})
