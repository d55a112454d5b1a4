"""The exam over whole shoes."""

import asyncio

import pytest

from blackjack.cli.forecast.ramp import studied
from blackjack.engine import Rules
from blackjack.engine.cards import parse_cards
from blackjack.engine.moves import Action
from blackjack.engine.shoe import Shoe, cards_without
from blackjack.engine.table import Phase
from blackjack.engine.view import view_of
from blackjack.features.counting.exam import Exam, passes, shoes_in_exam
from blackjack.game.counting import Counting
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.decisions import decision_in, unseen_in
from blackjack.strategy import action_values
from blackjack.strategy.counting.ramp import parse_ramp
from blackjack.strategy.counting.systems import SYSTEMS
from blackjack.strategy.playbook import Playbook
from tests.features.counting.counters import counting_by
from tests.games import new_game
from tests.players import Player, solver_for
from tests.support import find


@pytest.mark.parametrize(
    ("system", "careless", "verdict"),
    [
        ("hi-lo", "", "Passed"),
        ("ko", "count", "Work on your counts."),
        ("halves", "bet", "Work on your bets."),
    ],
)
def test_the_exam_checks_counts_bets_and_plays(system, careless, verdict):
    player = counting_by(system, decks=2).open("test").tap("Start")
    saved, counting, test = (
        player.game.saved,
        player.game.settings.counting,
        player.router.place._exam,
    )
    chart, study = studied(player.game.rules, counting)
    book = Playbook(chart, study.known("indices"))
    while not player.router.screen:
        view = view_of(player.router.place.table)
        reading = counting.system.reading(unseen_in(view))
        if decision := decision_in(view):
            assert view.hands[view.turn].circle == "center"
            player.play(book.play(*decision[:3], reading))
        elif offered := [
            node.attributes["data-value"] for node in find(list(player.page.values()), "data-value")
        ]:
            running = counting.system.running(unseen_in(view))
            player.tap(
                data_value=next(
                    n for n in offered if (float(n) == running) != (careless == "count")
                )
            )
        else:
            right = test.ramp.units(reading // 1)
            wrong = max(test.ramp.bets, key=lambda units: abs(units - right))
            player.press(f"units-{wrong if careless == 'bet' else right}")
    assert verdict in player["verdict"]
    assert (test.shoe, player.game.saved) == (3, saved)
    assert test.rounds >= 18


def test_the_exam_forgives_a_play_that_the_very_cards_called_for():
    game = new_game(decks=1)
    counting = Counting(SYSTEMS["hi-opt-1"], "basic")
    test = Exam(game.rules, counting, *studied(game.rules, counting), seed=0)
    test.table = new_game(cards="TS TH TD 4C 8S 2H 8D TC", decks=1).table._replace(
        neighbours=test.table.neighbours
    )
    test.bet(1)
    test.play(Action.HIT)
    before = test.checked_answers[-1].passed
    asyncio.run(test.price_wrong_plays(solver_for(game)))
    assert (before, test.checked_answers[-1].passed) == (False, True)


def test_the_exams_other_players_bet_their_own_chips():
    player = counting_by(decks=2).open("test").tap("Start").press("units-1")
    while player.router.place.table.turn is not None:
        assert player["bankroll"] == "9,990"
        player.play("pass" if player.router.table.phase == "insurance" else "stand")
    (own,) = player.router.place.table.hands
    assert int(player.attribute("bankroll", "data-bankroll")) == 10_000_00 + own.net


@pytest.mark.parametrize(("decks", "penetration", "shoes"), [(1, 75, 8), (6, 75, 1), (6, 50, 2)])
def test_the_exam_takes_enough_shoes_to_mean_something(decks, penetration, shoes):
    assert shoes_in_exam(Rules(decks=decks, penetration=penetration)) == shoes


def test_the_exam_ranks_its_errors_by_cost():
    game = new_game(decks=2)
    exam = Exam(game.rules, Counting(), *studied(game.rules, Counting()), seed=1)
    while exam.asks:
        if exam.asks == "count":
            exam.say_count(exam.running + 6)
        elif exam.asks == "bet":
            exam.bet(4)
        else:
            exam.play(Action.PASS if exam.table.phase == "insurance" else Action.STAND)
    asyncio.run(exam.price_wrong_plays(solver_for(game)))
    costs = [error.cost_in_cents for error in exam.errors()]
    assert costs == sorted(costs, reverse=True)
    assert {error.skill for error in exam.errors() if error.cost_in_cents} == {
        "count",
        "bet",
        "play",
    }
    worst = exam.errors()[0]
    values = action_values(game.rules, *worst.decision[:2], unseen=worst.unseen)
    assert worst.cost_in_cents == pytest.approx(40_00 * (values[worst.right] - values["stand"]))


def test_a_round_of_the_exam_can_be_sat_out():
    game = new_game(decks=2)
    game.change_settings(counting=Counting(ramp=parse_ramp("0,1:2")))
    player = Player(game).open("test").tap("Start").press("units-0")
    assert (player["bankroll"], player["message"]) == ("10,000", "How many units do you bet?")
    assert len(player.router.place.table.dealt) >= 6


def test_the_exam_goes_on_with_the_same_cards():
    player = Player(new_game(MemoryStorage(), decks=2)).open("test").tap("Start").press("units-1")
    table = player.router.place.table
    assert player.reload(solver_version="the next solver").router.place.table == table
    assert player.open("test").tap("Go on with this shoe").router.place.table == table
    assert player.open("test").tap("Another shoe").router.place.table.hands == ()


@pytest.mark.parametrize(
    "change",
    [
        {"language": "es"},
        {"rules": Rules()},
        {"rules": Rules(charlie=5)},
        {"counting": Counting(SYSTEMS["ko"])},
    ],
)
def test_a_begun_exam_goes_on_under_what_it_began_with(change):
    player = Player(new_game(MemoryStorage(), decks=2)).open("test").tap("Start").press("units-1")
    table = player.router.place.table
    player.game.change_settings(**change)
    player = player.reload()
    assert player.router.place.table == table
    assert "Hi-Lo" in player.open("test")["screen"]
    assert player.tap(data_next="").router.place.table == table


def test_another_shoe_in_another_system_shows_its_tags_before_it_begins():
    player = Player(new_game(decks=2)).open("test").tap("Start").press("units-1")
    player.game.change_settings(counting=Counting(SYSTEMS["ko"]))
    said = player.open("test").tap("Another shoe")["screen"]
    assert ("Hi-Lo" in said, "Count every card from −4" in said) == (False, True)
    assert player.tap("Start").router.place.state.counting.system.name == "ko"


@pytest.mark.parametrize(
    ("right", "asked", "passed"),
    [(9, 10, True), (8, 10, False), (90, 100, True), (89, 100, False), (0, 0, True)],
)
def test_the_pass_mark_is_nine_in_ten(right, asked, passed):
    assert passes(right, asked) is passed


@pytest.mark.parametrize(
    ("ramp", "units", "shoes"), [("0,1:1", 0, 3), ("0,1:1", 1, 1), ("2:4", 1, 1)]
)
def test_an_exam_that_is_sat_out_goes_on_to_more_shoes_but_not_for_ever(ramp, units, shoes):
    rules, counting = Rules(), Counting(ramp=parse_ramp(ramp))
    exam = Exam(rules, counting, *studied(rules, counting), seed=0)
    while exam.asks:
        if exam.asks == "count":
            exam.say_count(exam.running)
        elif exam.asks == "bet":
            exam.bet(units)
        else:
            exam.play(Action.PASS if exam.table.phase is Phase.INSURANCE else Action.STAND)
    assert (exam.shoe, exam.shoes) == (shoes, shoes)


def exam_after(seen, ramp, system="hi-lo"):
    """Gives an exam on two decks, whose tray holds the cards `seen`."""
    rules, counting = Rules(decks=2), Counting(SYSTEMS[system], ramp=parse_ramp(ramp))
    exam = Exam(rules, counting, *studied(rules, counting), seed=0)
    gone = parse_cards(seen)
    exam.table = exam.table._replace(shoe=Shoe(tuple(cards_without(2, gone)), gone))
    return exam


@pytest.mark.parametrize(
    ("seen", "system", "ramp", "fair"),
    [
        ("2S 3S", "hi-lo", "2:4", [1]),  # A true count of 1.02.
        ("2S 3S 4S", "hi-lo", "2:4", [1, 4]),  # 1.54.
        (
            "2S 3S 4S 5S 7S 8S 9S 7H 8H 9H 7D 8D 9D 7C 8C 9C 7S 8S 9S",
            "hi-lo",
            "2:4",
            [1, 4],
        ),  # 2.45.
        ("2S 3S 4S 5S 6S", "hi-lo", "2:4", [4]),  # 2.63.
        ("2S 3S 4S 5S 6S 2H", "ko", "2:4", [4]),  # A running count of 2, which has no slack.
    ],
)
def test_a_bet_may_be_off_by_half_a_point_of_the_true_count(seen, system, ramp, fair):
    def is_passed(units):
        exam = exam_after(seen, ramp, system)
        exam.bet(units)
        return exam.score_in("bet") == (1, 1)

    assert [units for units in (1, 4) if is_passed(units)] == fair


@pytest.mark.parametrize(
    ("reading", "fair"), [(1.49, {0, 1}), (1.5, {1, 2}), (2.49, {1, 2}), (2.5, {2, 3})]
)
def test_the_slack_is_exactly_half_a_point(reading, fair):
    assert set(Counting().fair_readings(reading)) == fair


def test_each_skill_must_be_passed_by_itself():
    exam = exam_after("2S", "2:4")
    exam.say_count(exam.running + 1)
    exam.bet(1)
    assert exam.weak_skills == ["count"]


def test_the_count_is_asked_for_after_every_third_round():
    exam, asked_after = exam_after("", "2:4"), []
    while exam.rounds < 7:
        if exam.asks == "count":
            asked_after.append(exam.rounds)
            exam.say_count(exam.running)
        elif exam.asks == "bet":
            exam.bet(1)
        else:
            exam.play(Action.PASS if exam.table.phase == "insurance" else Action.STAND)
    assert asked_after == [3, 6]


def test_betting_too_little_with_the_edge_costs_and_too_much_does_not():
    def cost(units):
        exam = exam_after("2S 3S 4S 5S 6S 2H 3H 4H 5H 6H", "2:4")
        exam.bet(units)
        return exam.errors()[0].cost_in_cents

    assert (cost(1) > 0, cost(8)) == (True, 0)
