"""Where the player will play, how long the short road is, and what it shows on the way."""

from functools import partial
from random import Random

import pytest

from benchmarks.short_road import MOST_TAPS, MOST_WORDS, Newcomer
from blackjack.engine import Rules
from blackjack.engine.moves import Action
from blackjack.features.course.patch_picture import patch_picture
from blackjack.features.course.places import DESTINATIONS
from blackjack.game.named_tables import MOST_TABLES, NamedTable
from blackjack.game.presets import PRESETS
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.answers import analyse
from blackjack.solving.decisions import Decision
from blackjack.strategy.cells import HIT_OR_STAND, cell_at
from blackjack.strategy.rows import ROWS, UPCARDS, Spot
from blackjack.ui.advice import why_wrong
from blackjack.ui.chart_words import row_label
from tests.games import new_game
from tests.players import Player
from tests.quizzes import answer_all, answer_hand, wrong
from tests.solving.pupils import course_and_chart
from tests.support import nodes, text_in, words


def guidelines_for(place):
    return course_and_chart(DESTINATIONS[place].preset)[0].short_road.guidelines


def seated(place, language="en"):
    return Player(new_game(MemoryStorage()), language).open("step-place").press(f"place-{place}")


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_longest_short_road_is_within_the_limits(language, monkeypatch):
    monkeypatch.setattr("blackjack.ui.quiz.quiz_place.Random", partial(Random, 1))
    place = max(DESTINATIONS, key=lambda place: len(guidelines_for(place)))
    newcomer = Newcomer(place, language).take_the_road()
    assert newcomer.player.text("course.ready") in newcomer.verdict
    assert newcomer.counts["taps"] <= MOST_TAPS
    assert MOST_WORDS / 2 < newcomer.counts["words"] <= MOST_WORDS


@pytest.mark.parametrize("table", PRESETS)
def test_the_short_road_has_just_enough_guidelines_to_come_within_half_a_point(table):
    course = course_and_chart(table)[0]
    *_, before, last = course.short_road.steps
    assert last.edge - course.charts_edge <= 0.005 < before.edge - course.charts_edge


@pytest.mark.parametrize(
    ("language", "first"),
    [
        ("es", ["spain", "latin_america"]),
        ("es-MX", ["latin_america", "spain"]),
        ("es-CL", ["chile", "spain"]),
        ("es-US", ["vegas", "spain"]),
        ("en", ["vegas", "britain"]),
        ("en-GB", ["britain", "vegas"]),
        ("zh-Hant-HK", ["macau", "vegas"]),
    ],
)
def test_the_likeliest_place_comes_first(language, first):
    player = Player(new_game(), language).open("step-place")
    ids = [node.attributes.get("id") or "" for node in player.find()]
    places = [name.removeprefix("place-") for name in ids if name.startswith("place-")]
    assert (places[:2], places[-2:]) == (first, ["unknown", "here"])
    assert sorted(places) == sorted(DESTINATIONS)


@pytest.mark.parametrize("place", DESTINATIONS)
def test_an_answer_seats_the_player_and_says_so(place):
    player, preset = seated(place).reload(), DESTINATIONS[place].preset
    assert player.game.table.rules == PRESETS[preset]
    assert player.text(f"preset.{preset}") in player["seated"]
    assert player.follow("Continue").router.address.path == "lesson"
    assert "Go on with the course" in player.open("")["placard"] or place == "online"


def test_rules_that_the_player_had_set_up_are_never_lost():
    player = Player(new_game(decks=3)).open("step-place").press("place-spain")
    assert player.game.settings.tables == (NamedTable("My rules", Rules(decks=3)),)
    assert "kept as: My rules" in player["seated"]
    full = tuple(NamedTable(str(number), Rules(decks=1)) for number in range(MOST_TABLES))
    player.game.change_settings(rules=Rules(decks=4), tables=full)
    assert not player.open("step-place").find(id="place-spain")
    assert player.follow("Somewhere else").router.address.path == "tables"


@pytest.mark.parametrize(
    ("place", "closing"),
    [("spain", "customs packing check"), ("online", "packing check"), ("here", "check")],
)
def test_the_road_leaves_out_what_is_of_no_use_there(place, closing):
    player = seated("macau").tap("Choose again").press(f"place-{place}").open("course")
    links = [node.attributes["href"] for node in player.find() if node.tag == "a"]
    stops = [name for name in ("customs", "packing", "check") if f"#step-{name}" in " ".join(links)]
    assert stops == closing.split()


@pytest.mark.parametrize(
    ("place", "language", "said"),
    [
        ("spain", "en-US", "€100 may not last 2 hours Bet the minimum, €5,"),
        ("latin_america", "es-MX", "Puede que 100 pesos no te duren 2 horas"),
        ("unknown", "en-GB", "£100 may not last 2 hours"),
        ("unknown", "en", "100 may not last 2 hours Bet the minimum, 5,"),
    ],
)
def test_what_to_bring_starts_from_a_budget_in_the_places_currency(place, language, said):
    player = seated(place, language).open("step-packing")
    assert said in player["outlook"].replace("\xa0", " ")
    in_brief = player.press("budget-up")["outlook"]
    assert player.open("forecast")["outlook"].startswith(in_brief)


def test_what_to_bring_goes_by_the_guidelines_that_the_player_knows():
    player = seated("unknown")
    assert "If you make no mistakes" in player.open("step-packing").press("budget-up")["outlook"]
    assert "loses about 3." in player["outlook"]  # 140 rounds of 5, at 0.46%.
    answer_all(player.open("step-2-hands"))
    assert "By the guidelines, with no slips" in player.open("step-packing")["outlook"]
    assert "loses about 6." in player["outlook"]  # At the short road's 0.86%.


def test_the_budget_and_the_verdict_agree_whatever_slipped_while_learning():
    player = seated("spain", "es-ES")
    for number in (1, 2, 3, 4):
        answer_all(player.open(f"step-{number}-hands"), wrong)
    assert player.game.saved.progress.answers == ()

    def said(element):
        return player[element].replace("\xa0", " ")

    # 70 rounds of 5 euros, at the 0.88% of Spain's short road.
    player.open("step-packing").press("budget-up").press("hours-down")
    assert "en 1 hora pierdes cerca de 3 €" in said("outlook")
    answer_all(player.open("step-check"))
    assert "una hora cuesta cerca de 3 € En promedio, apostando 5 €" in said("hour")
    assert "se lleva cerca de 2,30 € por hora" in said("hour")
    player.open("forecast")
    assert "en 1 hora pierdes cerca de 3 €" in said("outlook")


def test_the_bar_has_the_whole_road_and_the_check_is_announced():
    player = seated("spain")
    player.game.change_settings(lesson_seen=True)
    for number in (1, 2, 3, 4):
        answer_all(player.open(f"step-{number}-hands"))
    (bar,) = player.find(class_="segments")
    done = [part.attributes.get("data-done") not in (None, False) for part in bar.children]
    assert done == [True] * 6 + [False] * 3
    assert "3 steps to go" in player["screen"]
    assert "2 steps to go" in player.open("step-packing")["screen"]
    player.follow("On to the final check")
    assert player["pass-mark"].startswith("The final check. Get 19 of 20 hands right")
    assert answer_hand(player).press("next")["pass-mark"] == ""


def test_someone_who_plays_only_here_is_told_the_cost_in_chips():
    player = seated("here", "en-GB")
    answer_all(player.open("step-check"))
    assert "costs about 3 chips" in player["hour"]


def test_a_guideline_of_the_longer_road_says_what_it_is_worth():
    player = Player(new_game()).open("course")
    assert "against a 2 to 6. It saves about 1.4 of every 1,000 chips" in player["screen"]
    assert "against a 5 or 6. It saves next to nothing." in player["screen"]
    assert "It saves next to nothing." in player.open("step-10")["guideline"]
    assert player["guideline"].startswith("Extra guideline 6 of 6")


@pytest.mark.parametrize("table", PRESETS)
def test_no_picture_shows_a_wrong_play(table):
    course, chart = course_and_chart(table)
    for number, guideline in enumerate(course.guidelines):
        picture = patch_picture(guideline, course.guidelines[:number], chart, text_in())
        (body,) = (node for node in nodes(picture) if node.tag == "tbody")
        kind = guideline.patches[0] if guideline.patches else None
        rows = [row._replace(free=kind.free, cards=kind.cards) if kind else row for row in ROWS]
        by_label = {row_label(row): row for row in rows}
        coloured = 0
        for label, *cells in (line.children for line in body.children):
            for upcard, cell in zip(UPCARDS, cells, strict=True):
                best = cell_at(chart, Spot(by_label[words(label)], upcard)).best
                assert cell.attributes.get("data-play") in (None, best)
                coloured += "class" not in cell.attributes
        assert coloured


@pytest.mark.parametrize(
    ("hand", "upcard", "play", "said"),
    [
        ((10, 2), 3, Action.STAND, "The dealer often busts from a 3"),
        ((10, 2), 7, Action.STAND, "too rare from a 7"),
        ((10, 3), 3, Action.HIT, "a 3 busts the dealer often enough"),
        ((5, 5, 6), 10, Action.HIT, "so many cards would bust your 16"),
    ],
)
def test_a_correction_says_that_low_cards_bust_often_and_no_others(hand, upcard, play, said):
    decision = Decision(hand, upcard, HIT_OR_STAND)
    analysis = analyse(Rules(), decision)
    assert analysis.best is not play
    assert said in why_wrong(Rules(), decision, play, analysis, text_in()).replace("\xa0", " ")


def test_a_places_currency_stays_behind_but_the_players_own_comes_along():
    player = Player(new_game()).open("step-place").press("place-britain")
    assert player.game.settings.currency == "pounds"
    assert player.tap("Choose again").press("place-chile").game.settings.currency == "chips"
    player.game.change_settings(currency="pesos")
    assert player.tap("Choose again").press("place-online").game.settings.currency == "pesos"
