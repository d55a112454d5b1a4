"""A counter's indices: computed, published and their own."""

import asyncio
import re

import pytest

from blackjack.engine import Rules
from blackjack.engine.errors import BadInputError
from blackjack.engine.moves import Action
from blackjack.engine.rules import changed_options
from blackjack.game.counting import Counting, read_counting, write_counting
from blackjack.game.fields import Field
from blackjack.game.presets import PRESETS
from blackjack.game.progress import Score
from blackjack.solving.decisions import Decision
from blackjack.solving.fair_plays import FairPlays
from blackjack.strategy.chart import whole_chart
from blackjack.strategy.counting.index_solver import deviations
from blackjack.strategy.counting.own_indices import PUBLISHED, with_index
from blackjack.strategy.rows import UPCARDS
from tests.features.counting.counters import counter, counting_by
from tests.features.counting.test_count_at_the_table import LOW_CARDS, after
from tests.games import new_game
from tests.players import solver_for
from tests.support import words


def test_the_deviations_that_earn_most_come_first_and_are_drilled_first():
    player = counting_by().open("indices")
    _, body = player.find(class_="figures-table by-count indices")[0].children
    rows = [words(row) for row in body.children]
    assert len(rows) == 18
    assert [row.partition(" ≥")[0] for row in rows[:2]] == [
        "Any hand against A Insure",
        "Hard 16 against 10 Stand",
    ]
    assert "Hi-Lo 0.97" in player.open("counting")["system-choice"]
    assert "you are on 4 of 18" in player.open("practice-deviations")["screen"]


def test_the_systems_are_named_without_their_figures_when_the_solver_fails():
    player = counter()
    player.worker.broken = True
    assert "Hi-Lo" in player.open("counting")["system-choice"]
    assert "…" not in player["system-choice"]


def test_the_solvers_own_index_for_16_against_a_ten_is_0():
    found = {deviation.name: deviation.index for deviation in deviations(Rules(), 10)}
    assert found["H16 10 hit stand"] == 0


def test_the_published_indices_are_taken_whole_and_can_be_given_back():
    player = counter(surrender=True).open("indices").tap("Take the Illustrious 18 and Fab 4")
    assert player["screen"].count("22 plays earn") == 1
    assert "you are on 4 of 22" in player.open("practice-deviations")["screen"]
    counting = player.open("indices").tap("Back to the computed ones").game.settings.counting
    assert (counting.indices, counting.plays) == ((), "indices")
    assert "Illustrious" not in counter(system="zen").open("indices")["screen"]


@pytest.mark.parametrize(
    "label", ["Take the Illustrious 18 and Fab 4", "Back to the computed ones"]
)
def test_indices_that_were_entered_and_then_replaced_can_be_had_back(label):
    player = counter()
    entered = player.game.settings.counting._replace(indices=(("H12 3 hit stand", 5),))
    player.game.change_settings(counting=entered)
    player = player.open("indices").tap(label).reload()
    assert player.game.settings.counting != entered
    assert player.tap("Undo").game.settings.counting == entered
    assert "Undo" not in player["screen"]


def share_on_show(player):
    return int(re.search(r"earn (\d+)% of it all", player["screen"])[1])


def test_the_share_is_what_the_counters_own_indices_earn():
    player = counter().open("indices")
    computed = share_on_show(player)
    insure_later, insure_sooner = "index-any-1-pass-insure-up", "index-any-1-pass-insure-down"
    assert 0 < share_on_show(player.press(*[insure_later] * 6)) < computed - 10
    assert share_on_show(player.reload()) == share_on_show(player)
    assert share_on_show(player.press(*[insure_sooner] * 6)) == computed
    player.press(*[insure_sooner, "index-P10-6-stand-split-down"] * 10)
    assert "worse than the chart" in player["screen"]
    assert share_on_show(player.tap("Back to the computed ones")) == computed


def test_no_share_is_given_for_indices_that_could_not_be_priced():
    player = counter().open("indices")
    player.worker.broken = True
    assert "earn … of it all" in player.press("index-any-1-pass-insure-up")["screen"]
    player.worker.broken = False
    assert share_on_show(player.tap("Try again")) > 0


def test_there_is_no_undo_where_no_index_had_been_entered():
    player = counter().open("indices").tap("Take the Illustrious 18 and Fab 4")
    assert "Undo" not in player.tap("Back to the computed ones")["screen"]


@pytest.mark.parametrize("decks", [6, 8])
def test_at_their_own_rules_the_published_indices_are_the_solvers(decks):
    rules = Rules(decks=decks, surrender=True)
    found = {(one.name, one.index) for upcard in UPCARDS for one in deviations(rules, upcard)}
    assert found >= set(PUBLISHED)
    assert ("H15 1 hit surrender", 2) in PUBLISHED


def index_of_11_against_an_ace(player):
    return "".join(player.open("chart-deviations")["cell-H11-1"].split())


def test_a_published_index_gives_way_at_a_table_with_other_rules_even_after_an_edit():
    player = counter().open("indices").tap("Take the Illustrious 18 and Fab 4")
    assert "other rules" not in player["screen"]
    assert index_of_11_against_an_ace(player) == "D≥1"
    player.open("indices").press("index-H12-2-hit-stand-up")
    player.game.change_settings(rules=PRESETS["vegas_3_2"])
    assert index_of_11_against_an_ace(player) == "H<−1"
    assert "".join(player["cell-H12-2"].split()) == "S≥4"
    assert "Hard 11 against A other rules: +1" in player.open("indices")["screen"]


def test_a_counter_may_enter_the_published_number_at_any_table_and_it_is_saved():
    player = counter(**changed_options(PRESETS["vegas_3_2"])).open("indices")
    player.tap("Take the Illustrious 18 and Fab 4").press(*["index-H11-1-hit-double-up"] * 2)
    assert "Hard 11 against A computed: −1" in player["screen"]
    assert index_of_11_against_an_ace(player.reload()) == "H<1"


def test_with_the_published_indices_11_is_doubled_against_an_ace_that_hits_soft_17():
    rules, counting = PRESETS["vegas_3_2"], Counting(plays="own", indices=PUBLISHED)
    study = asyncio.run(solver_for(new_game()).study(rules, counting))
    eleven = Decision((6, 5), 1, (Action.HIT, Action.STAND, Action.DOUBLE))
    assert set(FairPlays(counting, whole_chart(rules), study).at(eleven, 0)) == {"double"}
    assert set(FairPlays(counting, whole_chart(rules), study).at(eleven, -2)) == {"hit"}


def test_an_edited_index_is_what_the_chart_the_forecast_and_the_coach_go_by():
    player = counter("2:2,3:4,4:8")
    before = player.open("ramp")["screen"]
    player.open("indices").press(*["index-H16-10-hit-stand-up"] * 9)
    assert "computed: 0" in player["screen"]
    assert "".join(player.open("chart-deviations")["cell-H16-10"].split()) == "S≥9"
    assert player.open("ramp")["screen"] != before
    at_a_count_of_5 = after(
        LOW_CARDS,
        "TS TH 6D 7C 2C",
        settings={"counting": player.game.settings.counting._replace(ramp=None)},
    )
    assert at_a_count_of_5.press("circle-left").play("deal", "hit")["mistake"] == ""


def test_an_index_that_surrender_hides_is_listed_under_the_chart():
    said = counter(surrender=True).open("chart-deviations")["screen"]
    assert "Hard 15 against 10 (no surrender): Stand ≥ +4" in said


def test_indices_are_saved_within_limits():
    for indices in (PUBLISHED, (("H16 10 hit stand", -40),)):
        counting = Counting(plays="own", indices=indices)
        assert read_counting(Field(write_counting(counting))) == counting
    for indices in ({"H16 10 hit stand": 41}, {"x" * 31: 0}, {str(n): 0 for n in range(301)}):
        with pytest.raises(BadInputError):
            read_counting(Field(write_counting(Counting()) | {"indices": indices}))


def test_ones_own_list_keeps_the_unchanged_plays_and_gains_each_edited_one():
    player = counter().open("indices").choose(plays="basic").press("index-H13-4-hit-stand-up")
    assert "19 plays earn" in player["screen"]
    assert "Hard 13 against 4 on your list computed:" in player["screen"]
    counting = player.game.settings.counting
    assert counting.plays == "own"
    solved = solver_for(player.game).finished_study(Rules(), counting._replace(indices=()))
    study = solved._replace(indices=counting.indices)
    (edited,) = (found for found in study.deviations if found.name == "H13 4 hit stand")
    assert study.known("own") == study.known("indices") == [*study.deviations[:18], edited]
    assert study.known("basic") == []
    with_published = study._replace(indices=with_index(PUBLISHED, edited, edited.index))
    assert {found.name for found in with_published.known("own")} == {
        name for name, _ in with_published.indices if "surrender" not in name
    }


@pytest.mark.parametrize(
    ("index", "move", "said"),
    [
        (9, "hit", "Hit. By your indices, at a count of +5. With the cards seen so far: Stand."),
        (1, "stand", "Stand. By your indices, at a count of +5. The chart says: Hit."),
    ],
)
def test_a_hint_goes_by_ones_own_index(index, move, said):
    counting = Counting(indices=(("H16 10 hit stand", index),))
    player = after(LOW_CARDS, "TS TH 6D 7C 2C", settings={"counting": counting})
    assert player.press("circle-left").play("deal", "hint")["advice"].startswith(said)
    assert player.attribute(f"value-{move}", "data-best") == ""


def test_the_drill_promises_no_more_deviations_once_it_has_them_all():
    player = counting_by()
    player.game.keep_progress(
        player.game.saved.progress._replace(scores={"deviations": Score(56, 56)})
    )
    said = player.open("practice-deviations")["screen"]
    assert "You are on all 18 of your list." in said
    assert "bring more" not in said


@pytest.mark.parametrize(("system", "at_six", "at_two"), [("ko", -6, 1), ("hi-lo", 1, 1)])
def test_an_entered_index_moves_with_the_decks_only_in_an_unbalanced_count(system, at_six, at_two):
    def index_in_use():
        game = player.game
        study = asyncio.run(solver_for(game).study(game.rules, game.settings.counting))
        return next(one.index for one in study.deviations if one.name == "H16 10 hit stand")

    player = counter(system=system).open("indices").press("index-H16-10-hit-stand-up").reload()
    assert index_in_use() == at_six
    player.game.change_settings(rules=Rules(decks=2))
    assert index_in_use() == at_two
    assert player.open("indices")["index-H16-10-hit-stand"].endswith(str(at_two))
    player.game.change_settings(rules=Rules())
    assert index_in_use() == at_six


def test_an_index_that_the_decks_move_far_stops_where_a_save_can_hold_it():
    player = counter(system="ko", decks=2).open("indices")
    player.press("index-H14-4-hit-stand-down").press("index-H14-4-hit-stand-down")
    player.game.change_settings(rules=Rules(decks=8))
    player.open("").open("indices").press("index-H14-4-hit-stand-down")
    assert dict(player.reload().game.settings.counting.indices)["H14 4 hit stand"] == -40
