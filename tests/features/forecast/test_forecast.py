"""How much to bring, the other way round from a budget, and the betting plans."""

import pytest

from blackjack.engine import Rules
from blackjack.engine.chips import Bets, Circle, Side
from blackjack.game.counting import Counting
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.questions import FlatGain
from blackjack.strategy.counting.ramp import parse_ramp
from blackjack.strategy.forecast.trip import rounded_up
from blackjack.ui.night_inputs import save_in_night_plan
from tests.cli.test_forecast_plans import forecast
from tests.games import make, new_game, play_rounds
from tests.players import Player
from tests.support import words


def at_fifteen(storage=None):
    return Player(new_game(storage)).open("forecast").press("trip-bet-down", "trip-bet-down")


def test_it_says_what_to_bring_in_one_sentence_with_the_commands_figures(capsys):
    player = at_fifteen()
    found = forecast(capsys, "--bet 15 --rounds 140 --bankroll 420")
    assert 400 < found["safe_bankroll"] <= 420
    assert (
        "At 15 a hand for 2 hours, bring about 420. One night in twenty, you run out."
        f" In 2 hours, an average night loses about {-found['mean']:.0f}."
    ) in player["outlook"]
    assert f"chance to end ahead {found['chance_ahead']:.0%}" in player["outlook"]
    assert "After 100 moves" in player["screen"]


def test_the_fan_stops_where_nothing_is_left():
    player = at_fifteen()
    [floor, _] = player.find(class_="broke")
    assert floor.attributes["d"] == "M0 100.0H100"
    assert "−420" in words(player.find(class_="scale")[0])


def test_what_is_entered_outlives_a_reload_and_is_shown_within_another_tables_limits():
    names = ["trip-bet", "hours", "players"]
    plan_names = ["plan-bet", "plan-brought", "plan-goal", "plan-hours"]

    def shown(player):
        night = [player.open("forecast")[name] for name in names]
        return night + [player.open("plans")[name] for name in plan_names]

    player = at_fifteen(MemoryStorage()).press("hours-up", "players-up").open("plans")
    entered = shown(player.press(*(f"{name}-up" for name in plan_names)))
    assert entered == ["15", "3", "6", "15", "750", "150", "6"]
    assert "instead of" not in player["screen"] + player.open("forecast")["outlook"]
    player.open("").game.change_settings(rules=Rules(min_bet=25))
    player = player.reload()
    assert shown(player) == ["25", "3", "6", "25", "750", "150", "6"]
    said = "takes bets of 25 to 500, so the figures are for 25 instead of 15."
    assert said in player["screen"]
    assert said in player.open("forecast").press("hours-up", "hours-down")["outlook"]
    player.open("").game.change_settings(rules=Rules())
    assert shown(player) == entered


def test_the_pace_follows_the_players(capsys):
    player = at_fifteen().press(*["players-down"] * 4)
    safe = rounded_up(forecast(capsys, "--bet 15 --rounds 418")["safe_bankroll"])
    assert f"bring about {safe}." in player["outlook"]
    assert "An hour is 209 rounds" in player["screen"]


def test_backwards_a_budget_gives_the_largest_safe_bet_or_else_a_shorter_time(capsys):
    player = at_fifteen().choose(from_budget=True)
    assert "With 500, bet at most 15 a hand, for 2 hours." in player["outlook"]
    too_bold = forecast(capsys, "--bet 20 --rounds 140 --bankroll 500")["chance_broke"]
    assert too_bold > 0.05
    assert f"20 1 hour {too_bold:.0%}" in player["larger"]
    while player["budget"] != "75":
        player.press("budget-down")
    said = player["outlook"]
    assert "75 may not last 2 hours Bet the minimum, 5, and stop after 30 minutes." in said
    assert "For 2 hours, you would need about 140." in said  # A third of what bets of 15 take.
    assert "10 is too little for this table" in player.press(*["budget-down"] * 7)["outlook"]


def test_a_currency_is_only_for_the_forecasts_and_is_remembered():
    player = at_fifteen(MemoryStorage()).choose(currency="euros").reload()
    assert "At €15 a hand for 2 hours, bring about €420." in player["outlook"]
    assert "−€" in player["outlook"]
    assert "Stop when €100 up" in player.open("plans")["plans"]
    assert "€" not in player.open("tables")["screen"] + player.open("")["placard"]
    player.game.change_settings(language="es")
    assert "lleva unos 420\xa0€" in player.open("forecast")["outlook"]


def test_a_players_own_mistakes_join_the_forecast_once_enough_are_known():
    player = Player(play_rounds(new_game(), 70)).open("forecast")
    assert player["outlook"].startswith("As you play now")
    assert "Your mistakes cost about" in player["screen"]
    means = player["screen"].rpartition("Average result ")[2].replace(",", "").replace("−", "-")
    perfect, own = map(float, means.split()[:2])
    assert own < 10 * perfect < 0


def test_a_forecast_can_be_stopped_and_taken_up_again():
    player = Player(new_game())
    player.do(
        lambda: player.router.go("forecast", "visit"),
        lambda: player.find(data_action="cancel")[0].tap(),
    )
    assert ("Stopped." in player["screen"], player.worker.questions) == (True, [])
    assert "bring about" in player.tap("Work it out")["outlook"]


def test_a_ramp_in_use_is_forecast_and_a_casual_player_never_hears_of_one(capsys):
    assert "ramp" not in at_fifteen()["screen"].lower()
    game = new_game()
    counting = Counting(plays="basic", ramp=parse_ramp("2:2,3:4,4:8"))
    game.change_settings(counting=counting, counting_mode="silent")
    save_in_night_plan(game, players=1)
    player = Player(game).open("forecast")
    safe = forecast(capsys, "--ramp 2:2,3:4,4:8 --bet 10 --rounds 418")["safe_bankroll"]
    said = f"On your ramp, at 10 a unit for 2 hours, bring about {rounded_up(safe)}."
    assert said in player["outlook"]
    assert "At 25 a hand" in player.choose(by_ramp=False)["outlook"]


def test_a_counters_forecast_counts_the_other_players_cards():
    game = new_game()
    counting = Counting(plays="basic", ramp=parse_ramp("0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8"))
    game.change_settings(counting=counting, counting_mode="silent")
    save_in_night_plan(game, players=7, hours=1)
    # Alone, these 52 rounds would be about one shoe, and would end ahead 42% of the time.
    assert "chance to end ahead 49%" in Player(game).open("forecast")["outlook"]


def test_the_plans_stand_beside_flat_betting_with_the_commands_figures(capsys):
    player = at_fifteen().follow("Can a plan beat the house?")
    found = forecast(capsys, "--bet 10 --bankroll 500 --goal 100 --progression martingale")
    assert len(player.find(class_="nights-bar")) == 4
    assert (
        "until 100 up It works on 81% of nights. The others average −500;"
        " on 19% of all nights, too little is left to bet."
        f" On average −{-found['mean']:.0f}, on"
    ) in player["plans"]
    assert "you lose 0.5 of every 100" in player["screen"]
    assert "until 150 up" in player.press("plan-goal-up")["plans"]


def counter(ramp, **options):
    game = new_game(**options)
    counting = Counting(plays="basic", ramp=parse_ramp(ramp))
    game.change_settings(counting=counting, counting_mode="silent")
    return game


def test_going_back_to_the_ramp_while_flat_bets_are_worked_out_mixes_nothing_up():
    def flat_figures(player):
        return player.choose(by_ramp=False).press(*["hours-up"] * 3)["outlook"]

    patient, hasty = (Player(play_rounds(counter("2:2,4:8"), 70)).open("forecast") for _ in "12")
    send = hasty.worker.send

    async def send_and_switch(question):
        hasty.worker.send = send
        hasty.find(name="by_ramp", value="true")[0].tap()
        return await send(question)

    hasty.worker.send = send_and_switch
    assert "On your ramp" in hasty.choose(by_ramp=False)["outlook"]
    assert flat_figures(hasty) == flat_figures(patient)


def test_a_budget_never_suggests_a_unit_whose_top_bet_is_over_the_maximum():
    player = Player(counter("2:2,4:8", max_bet=100)).open("forecast")
    assert "cut to" not in player["outlook"]
    assert "cut to the table’s maximum of 100" in player.press("trip-bet-up")["outlook"]
    save_in_night_plan(player.game, budget=50_000)
    assert "use a unit of at most 10," in player.choose(from_budget=True)["outlook"]
    assert "cut to" not in player["outlook"]


def test_a_budget_pays_for_the_side_bets_as_they_were_entered(capsys):
    player = Player(new_game(pairs_pays="25-12-6")).open("forecast")
    assert "side bets" not in player.choose(from_budget=True)["outlook"]
    assert "side bets of 2 a hand" in player.press("pairs-up", "pairs-up")["outlook"]
    flags = "--pairs-pays 25-12-6 --pairs 2 --bet 20 --rounds 140 --bankroll 500"
    assert f"20 1 hour {forecast(capsys, flags)['chance_broke']:.0%}" in player["larger"]


def test_a_unit_that_is_tried_in_the_ramp_is_the_forecasts_too():
    player = Player(new_game()).open("ramp").press("use-ramp", "unit-up")
    assert player.open("forecast")["trip-bet"] == "15"
    assert player.game.settings.counting.unit == 10


@pytest.mark.parametrize(
    ("budget", "circles", "pairs", "said"),
    [
        (100, 3, 25, "With 3 hands at once and side bets of 25 a hand, each round takes 78,"),
        (30, 1, 25, "these bets With side bets of 25 a hand, each round takes 26,"),
        (5, 3, 0, "these bets With 3 hands at once, each round takes 3,"),
        (1, 1, 0, "this table Even at its smallest bet of 1,"),
    ],
)
def test_a_budget_that_is_too_small_names_the_bets_that_use_it_up(budget, circles, pairs, said):
    game = new_game(min_bet=1, pairs_pays="25-12-6")
    save_in_night_plan(game, from_budget=True, budget=budget, circles=circles, pairs=pairs)
    assert said in Player(game).open("forecast")["outlook"]


def test_a_budget_that_is_too_small_for_a_ramp_names_the_ramp():
    game = new_game()
    counting = Counting(plays="basic", ramp=parse_ramp("0:12"))
    game.change_settings(counting_mode="silent", counting=counting)
    save_in_night_plan(game, from_budget=True, budget=50)
    assert "your ramp could lose that" in Player(game).open("forecast")["outlook"]


@pytest.mark.parametrize("address", ["forecast", "step-packing"])
def test_the_answer_names_the_further_bets_that_it_takes_from_the_latest_round(address):
    game = new_game(pairs_pays="25-12-6")
    assert "allows for" not in Player(game).open(address)["outlook"]
    bets = Bets(left=2500, center=2500, right=2500).plus(Circle.LEFT, 200, Side.PAIRS)
    game.keep(game.saved._replace(table=game.table._replace(layouts=(bets,))))
    said = Player(make(game, "deal")).open(address)["outlook"]
    assert "That allows for 3 hands at once and side bets of 2 a hand." in said


def test_one_peso_is_said_in_the_singular():
    game = new_game(min_bet=1)
    game.change_settings(currency="pesos", language="es")
    save_in_night_plan(game, bet=1, hours=3)
    said = Player(game).open("forecast")["outlook"].replace("\xa0", " ")
    assert "A 1 peso por mano durante 3 horas, lleva unos 34 pesos." in said
    assert "pierdes cerca de 1 peso." in said


@pytest.mark.parametrize("address", ["forecast", "plans"])
def test_a_tables_flat_gain_is_worked_out_once_and_anew_for_another_cut_card(address):
    def times_asked(player):
        asked = (getattr(turn, "question", None) for turn in player.worker.questions)
        return sum(isinstance(question, FlatGain) for question in asked)

    player = Player(new_game()).open(address)
    again = player.reload()
    assert (times_asked(player), times_asked(again), again["screen"]) == (1, 0, player["screen"])
    again.game.change_settings(rules=Rules(penetration=50))
    assert times_asked(again.open(address)) == 1


def test_the_worker_starts_on_the_way_to_a_forecast():
    player = Player(new_game())
    assert not player.worker.is_warmed_up
    assert player.open("learn").worker.is_warmed_up


def counter_on_a_budget(ramp, budget, **night):
    game = new_game()
    game.change_settings(counting=Counting(ramp=parse_ramp(ramp)), counting_mode="silent")
    save_in_night_plan(game, budget=budget, from_budget=True, **night)
    return Player(game).open("forecast")


def test_a_unit_that_the_budget_cannot_cover_is_all_gone_on_every_night():
    rows = counter_on_a_budget("0,3:2", 15, hours=1)["larger"]
    assert rows.split()[-1] == "100%"


def test_no_more_is_to_be_brought_than_a_budget_that_was_found_to_be_enough():
    player = counter_on_a_budget("0,6:4", 25, hours=2, players=4)
    assert "What to bring 25" in player["screen"]


@pytest.mark.parametrize(("decks", "said"), [(1, "about even"), (6, "you lose 0.5 of every 100")])
def test_the_plans_name_an_edge_unless_it_rounds_to_nothing(decks, said):
    assert said in Player(new_game(decks=decks)).open("plans")["screen"]


def test_the_whole_forecast_is_of_the_budget_that_the_course_was_showing():
    player = Player(new_game()).open("forecast").press("trip-bet-up").open("step-packing")
    brief = words(next(node for node in player.find() if node.tag == "h2" and "100" in words(node)))
    assert brief in player.tap("See the whole forecast")["outlook"]
    assert player.history[-1] == "forecast"


def test_no_average_is_said_to_be_off_by_nothing():
    game = new_game()
    save_in_night_plan(game, budget=25, from_budget=True)
    assert "off by ±0.1," in Player(game).open("forecast")["screen"]


def test_the_course_leaves_a_budget_that_was_accepted_as_it_stood():
    player = Player(new_game()).open("forecast").choose(from_budget=True)
    before = player["outlook"]
    assert player.open("step-packing").open("forecast")["outlook"] == before


def test_a_short_night_is_called_even_and_its_figures_say_how_short():
    game = new_game()
    save_in_night_plan(game, budget=25, from_budget=True)
    player = Player(game).open("forecast")
    assert "about breaks even" in player["outlook"]
    assert words(player.find(class_="figures-table compared")[-1]).startswith("2 minutes")


@pytest.mark.parametrize(("budget", "is_said"), [(10_000, True), (1000, False)])
def test_a_unit_that_only_the_tables_maximum_holds_down_says_so(budget, is_said):
    outlook = counter_on_a_budget("1:2,2:4,3:8,4:12", budget)["outlook"]
    assert ("would pass the table’s maximum of 500" in outlook) is is_said
