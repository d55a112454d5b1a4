import asyncio

import pytest

from blackjack.engine import Rules
from blackjack.engine.cards import parse_cards
from blackjack.engine.chips import Bets
from blackjack.engine.shoe import Shoe
from blackjack.features.counting.shoe_review import review_shoe, shoe_around
from blackjack.game.counting import Counting
from blackjack.game.rounds import Round, ramps_bet
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.saves.transfer import read_export
from blackjack.solving.worker_calls import ignore_progress
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.counting.ramp import parse_ramp
from blackjack.strategy.counting.systems import SYSTEMS
from blackjack.ui.count_words import reading_label
from tests.games import exported, make, new_game, reopened
from tests.players import Player, solver_for
from tests.support import text_in


def test_the_count_leaves_out_the_hole_card_until_it_is_turned():
    game = make(new_game(cards="5S 6H 4D TC 9S", decks=1), "bet left 5", "deal")
    game.change_settings(counting_mode="shown")
    player = Player(game)
    assert player["count"].split() == ["RC", "+3", "TC", "+3.2"]
    assert player.play("stand")["count"].split() == ["RC", "+2", "TC", "+2.2"]


def at_a_shoes_end(storage=None):
    """A game whose quiz is due, at a Hi-Lo count of +13 and a KO count of +15."""
    game = new_game(storage, cards="TS KH QD 9C", decks=1)
    game.change_settings(counting_mode="quiz")
    assert Player(make(game, "bet left 5", "deal", "stand"))["panel"] == ""

    cards = sorted(game.table.shoe.cards, key=lambda card: card.points)
    # Seen as well: four aces, the twenty low cards and two sevens.
    shoe = Shoe(tuple(cards[26:]), tuple(cards[:26]))
    game.keep(game.saved._replace(table=game.table._replace(shoe=shoe)))
    return game


def test_the_quiz_comes_before_the_shuffle_and_is_scored_once():
    game = at_a_shoes_end(storage := MemoryStorage())
    player = Player(game)
    assert "+13" in player["panel"]
    result = "Not quite. The running count is +13. Right so far: 0 of 1. Review the shoe"
    assert player.tap("+12")["panel"] == Player(reopened(storage))["panel"] == result
    assert game.saved.progress.scores["quiz"] == (0, 1)


def under(system, player):
    return player.open("counting").choose(system=system).open("")


@pytest.mark.usefixtures("solver_for_the_house")
def test_the_quiz_is_asked_and_judged_only_in_the_system_of_the_last_round():
    player = Player(at_a_shoes_end())
    no_quiz = "That was the shoe’s last round. Review the shoe"
    assert under("ko", player)["panel"] == no_quiz
    verdict = under("hi-lo", player).tap("+13")["panel"]
    assert verdict.startswith("Right. The running count is +13.")
    assert under("ko", player)["panel"] == no_quiz
    assert under("hi-lo", player).reload()["panel"] == verdict


LOW_CARDS = "2S 2H 3S 3H 4S 4H 5S 5H 6S 6H"


def after(gone, cards, storage=None, settings=None, **rules):
    """A two-deck game whose tray holds what is `gone`."""
    game = new_game(storage, f"{gone} {cards}", decks=2, **rules)
    dealt, shoe = len(parse_cards(gone)), game.table.shoe.cards
    game.keep(game.saved._replace(table=game.table._replace(shoe=Shoe(shoe[dealt:], shoe[:dealt]))))
    game.change_settings(**{"coach": "mistakes", "counting_mode": "silent"} | (settings or {}))
    return Player(game)


def mistakes(player):
    """At the table, and in the results."""
    return player["mistake"], [
        player[name] for name in ["round-1"] if "better" in player.open("history")[name]
    ]


@pytest.mark.parametrize(
    ("cards", "moves"), [("TS 9H 5D TC", ["surrender"]), ("TS AH 9D 8C", ["insure", "stand"])]
)
def test_a_play_that_the_count_calls_for_is_no_mistake_for_a_counter(cards, moves):
    def found(**settings):
        player = after(LOW_CARDS, cards, settings=settings, surrender=True)
        return [*map(bool, mistakes(player.press("circle-left").play("deal", *moves)))]

    assert found() == found(counting_mode="hidden", coach_view="shoe") == [False, False]
    assert found(counting_mode="hidden") == [True, True]


def test_a_counter_who_misses_an_index_is_told_the_count_unless_they_play_by_the_chart():
    player = after(LOW_CARDS, "TS TH 6D 7C 2C").press("circle-left").play("deal", "hit")
    said = player.tap("Why?")["mistake"]
    assert "“Stand” was better. At a count of +5, the index calls for it." in said
    assert "the index calls for it" in mistakes(player.play("stand"))[1][0]
    assert player.game.saved.progress.records == {}
    by_chart = after(LOW_CARDS, "TS TH 6D 7C 2C", settings={"counting": Counting(plays="basic")})
    assert by_chart.press("circle-left").play("deal", "hit")["mistake"] == ""


def test_a_counters_hint_is_for_this_shoe():
    assert (
        after(LOW_CARDS, "TS TH 6D 7C")
        .press("circle-left")
        .play("deal", "hint")["advice"]
        .startswith("Stand.")
    )


@pytest.mark.parametrize(
    ("system", "shown"), [("ko", "RC +6"), ("halves", "RC +10 TC +5.5"), ("zen", "RC +16 TC +8.9")]
)
def test_each_system_has_its_own_display(system, shown):
    settings = {"counting_mode": "shown", "counting": Counting(SYSTEMS[system])}
    assert after(LOW_CARDS, "", settings=settings)["count"] == shown


def test_bets_are_judged_by_the_ramp_and_the_shoe_is_reviewed():
    ramp = {"counting_mode": "shown", "counting": Counting(ramp=parse_ramp("2:2,4:8"))}
    player = after(LOW_CARDS, "TS TH 6D 7C 9C  KS 9H QD 9D", settings=ramp)
    assert player["count"].endswith("Bet 80")
    assert (
        "At a count of +5, your ramp bets 80."
        in player.press("circle-left").play("deal")["mistake"]
    )
    assert "a counter’s gain" in player.tap("Why?")["mistake"]
    make(player.play("hit").game, "bet left 80", "deal", "stand")
    said = player.open("shoe")["screen"]
    assert "Right plays 1 / 2" in said
    assert "Bets by the ramp 1 / 2" in said
    cost = float(said.partition("You bet 25. That costs ")[2].split()[0])
    assert 55 * 0.02 < cost < 55 * 0.04
    assert read_export(exported(player.game).encode()).rounds[1].counting == ramp["counting"]


def test_a_review_holds_one_shoe_and_leads_to_the_one_before():
    player = Player(new_game(decks=1))
    player.game.change_settings(counting_mode="silent", chip=5)
    while "Review the shoe" not in player["panel"]:
        finish(player.press("circle-left").play("deal"))
    rounds = player.game.saved.lifetime.rounds
    finish(player.play("again"))
    assert "Rounds 1 to" not in player.open("shoe")["screen"]
    assert f"Rounds 1 to {rounds} " in player.follow("The shoe before")["screen"]


def finish(player):
    while player.game.table.turn is not None:
        player.play("pass" if player.game.table.phase == "insurance" else "stand")


def test_a_ramp_that_sits_out_lets_a_round_go_by_without_a_chip_moving():
    storage, settings = MemoryStorage(), {"counting": Counting(ramp=parse_ramp("0,0:1"))}
    assert after("KS", "")["panel"] == ""
    player = after("KS", "TS 9H 5D 7C 4S 2H", storage, settings).press("circle-left", "sit-out")
    assert [card.attributes["data-card"] for card in player.find(class_="card")] == [
        "TS",
        "9H",
        "5D",
        "7C",
        "4S",
        "2H",
    ]
    game = reopened(storage)
    assert (len(game.table.shoe.discards), game.table.rack, game.table.bets.left) == (
        7,
        975_00,
        25_00,
    )
    assert game.saved.lifetime.rounds == 0
    for _ in range(30):
        assert len(player.press("sit-out").game.table.shoe.cards) >= 26


def test_only_a_shoe_that_was_played_from_is_offered_for_review():
    settings = {"counting": Counting(ramp=parse_ramp("0,0:1"))}
    player = after("", "TS TH 9D 7C", settings=settings).press("circle-left").play("deal", "stand")
    panels = []
    while len(panels) < 2:
        if not player.press("sit-out").game.table.shoe.discards:
            panels.append(player["panel"])
    assert ["review" in panel for panel in panels] == [True, False]
    assert "Cards shuffled." in panels[1]
    review = player.open("shoe")["screen"]
    assert "Round 1 " in review
    assert "Rounds 1 to" not in review


def test_rounds_from_two_shoes_are_not_reviewed_together_however_many_were_sat_out():
    settings = {"counting": Counting(ramp=parse_ramp("0,0:1"))}
    player = after("", "TS TH 9D 7C", settings=settings).press("circle-left").play("deal", "stand")
    while player.press("sit-out").game.table.shoe.discards:
        pass
    assert "Shuffled: review" in player["panel"]
    while len(player.press("sit-out").game.table.shoe.discards) < 55:
        pass
    finish(player.play("again"))
    assert [list(shoe_around(player.game, number)) for number in (1, 2)] == [[1], [2]]


@pytest.mark.parametrize(
    ("rules", "rack", "bets", "wanted"),
    [
        ({}, 1000, [25], 80_00),
        ({}, 100, [50, 50], None),
        ({"min_bet": 25}, 1000, [80], 200_00),
        ({"max_bet": 100, "min_bet": 25}, 1000, [100], None),
        ({"penetration": 0}, 1000, [25], None),
    ],
)
def test_a_ramp_asks_only_for_what_the_table_and_the_rack_allow(rules, rack, bets, wanted):
    unseen, counting = (
        tuple(full_shoe(2, [2, 3, 4, 5, 6] * 2)),
        Counting(ramp=parse_ramp("2:2,4:8")),
    )
    placed = Bets(*(100 * bet for bet in bets))
    assert (
        ramps_bet(Round(Rules(decks=2, **rules), 100 * rack, placed, (), (), (), unseen, counting))
        == wanted
    )


def test_a_bet_is_not_judged_by_a_ramp_chosen_after_it():
    player = after(LOW_CARDS, "TS TH 9D 7C").press("circle-left").play("deal")
    player.game.change_settings(counting=Counting(ramp=parse_ramp("2:8")))
    assert "your ramp" not in player.play("stand").open("shoe")["screen"]


@pytest.mark.parametrize(("penetration", "scored"), [(75, True), (0, False)])
def test_the_review_scores_bets_only_where_a_ramp_applies(penetration, scored):
    settings = {"counting": Counting(ramp=parse_ramp("2:8"))}
    player = after("", "TS TH 9D 7C", settings=settings)
    player.game.change_settings(rules=Rules(penetration=penetration))
    finish(player.press("circle-left").play("deal"))
    assert ("Bets by the ramp" in player.open("shoe")["screen"]) == scored


@pytest.mark.parametrize(("bet", "right"), [(80, "1 / 1"), (40, "0 / 1")])
def test_a_bet_is_judged_by_the_ramp_at_its_deal_even_after_a_reload(bet, right):
    storage, counting = MemoryStorage(), Counting(ramp=parse_ramp("2:2,4:8"))
    game = after(LOW_CARDS, "TS TH 9D 7C", storage, {"counting": counting}).game
    make(game, f"bet left {bet}", "deal").change_settings(counting=counting._replace(unit=5))
    said = Player(reopened(storage)).play("stand").open("shoe")["screen"]
    assert f"Bets by the ramp {right}" in said


def test_the_latest_shoe_is_found_behind_and_around_uncounted_rounds():
    player = after("", "TS TH 9D 7C " * 2 + "KS KH 9S 7D " * 2)
    for aid in ("silent", "hidden", "silent", "hidden"):
        player.game.change_settings(counting_mode=aid)
        make(player.game, "bet left 5", "deal", "stand")
    assert "Rounds 1 to 3" in player.open("shoe")["screen"]


def test_a_ramp_that_bets_nothing_off_a_fresh_shoe_can_sit_out_at_a_shoes_end():
    settings = {"counting_mode": "shown", "counting": Counting(ramp=parse_ramp("0,2:1"))}
    player = after("", "", settings=settings).press("chip-5", "circle-left")
    finish(player.play("deal"))
    while "last round" not in player["panel"]:
        finish(player.play("again"))
    assert player["count"].endswith("Bet 0")
    assert len(player.press("sit-out").game.table.shoe.discards) < 20


def test_a_bet_above_the_ramps_with_the_edge_is_an_error_that_costs_nothing():
    settings = {"counting": Counting(ramp=parse_ramp("2:2,4:8"))}
    game = after(LOW_CARDS, "TS TH 9D 7C", settings=settings).game
    make(game, "bet left 200", "deal", "stand")
    (counted,) = asyncio.run(review_shoe(shoe_around(game, 1), solver_for(game), ignore_progress))
    assert (counted.ramps_bet, counted.has_an_error, counted.bet_cost) == (80_00, True, 0)


@pytest.mark.parametrize(
    ("reading", "shown"),
    [(1.978, "+1.9"), (2, "+2.0"), (1.46, "+1.5"), (-0.04, "−0.1"), (0, "0.0")],
)
def test_a_true_count_is_never_rounded_up_to_the_ramps_next_step(reading, shown):
    assert reading_label(reading, text_in()) == shown


def test_a_shoes_review_keeps_to_one_system():
    game = new_game(cards="TS 9H TD 8C " * 4)
    for system in ("hi-lo", "hi-lo", "ko", "ko"):
        game.change_settings(counting_mode="silent", counting=Counting(SYSTEMS[system]))
        make(game, "bet left 5", "deal", "stand")
    assert ([*shoe_around(game, 2)], [*shoe_around(game, 4)]) == ([1, 2], [3, 4])


@pytest.mark.parametrize(("system", "written"), [("hi-lo", "1 0.0 5"), ("ko", "1 −20 5")])
def test_a_shoes_review_writes_a_running_count_without_a_decimal(system, written):
    game = new_game(cards="TS KH QD 9C")
    game.change_settings(counting=Counting(SYSTEMS[system]), counting_mode="silent")
    make(game, "bet left 5", "deal", "stand")
    assert written in Player(game).open("shoe")["screen"]
