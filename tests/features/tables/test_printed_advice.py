"""The pocket card, the chart, the hints and the judging all give one answer."""

import asyncio
from functools import cache
from itertools import combinations_with_replacement, pairwise
from random import Random

import pytest

from blackjack.cli.main import main
from blackjack.engine import Rules
from blackjack.engine.moves import INSURANCE_ANSWERS, Action
from blackjack.engine.rules import changed_options
from blackjack.features.tables.card_guidelines import whole_chart_in_guidelines
from blackjack.features.tables.lettering import HEIGHT, TYPE
from blackjack.game.presets import PRESETS
from blackjack.solving.answers import analyse, charts_play, judge
from blackjack.solving.decisions import Decision
from blackjack.solving.fair_plays import FairPlays
from blackjack.strategy.cards import total_of_points
from blackjack.strategy.cells import HIT_OR_STAND
from blackjack.strategy.chart import whole_chart
from blackjack.strategy.counting.own_indices import PUBLISHED
from blackjack.strategy.counting.systems import count_applies
from blackjack.strategy.course.guidelines import Pupil
from blackjack.strategy.rows import UPCARDS, Row, Spot, hands_against, lengths_near_a_charlie
from blackjack.strategy.solver import legal_plays
from blackjack.ui.sentences import sentence
from tests.features.counting.test_count_at_the_table import after
from tests.features.counting.test_counters import counter
from tests.features.tables.card_reader import CardReader, Words, label_for, label_of
from tests.games import new_game
from tests.players import Player, solver_for
from tests.support import words

TABLES = PRESETS | {"free_bets_and_charlie": Rules(decks=1, free_bets=True, charlie=5)}
COUNTED = [name for name, rules in PRESETS.items() if count_applies(rules)]
TWO_CARDS = [hand for hand in combinations_with_replacement(range(1, 11), 2) if hand != (1, 10)]
TOTALS = [Row("hard", n) for n in range(6, 21)] + [Row("soft", n) for n in range(13, 21)]


@cache
def decisions_at(rules):
    """Lists every first hand, every hand after a split, and a longer hand of each total."""
    decisions = []
    for upcard in UPCARDS:
        hands = [(hand, 1) for hand in TWO_CARDS]
        hands += [(hand[::-1], 2) for hand in TWO_CARDS if hand != (1, 1)]
        for cards in {3, *lengths_near_a_charlie(rules)}:
            for row in TOTALS:
                of_the_row = hands_against(Spot(row._replace(cards=cards), upcard))
                hands += [(hand[::-1], n) for hand in of_the_row[:1] for n in (1, 2)]
        for hand, in_circle in hands:
            legal = legal_plays(rules, hand, in_circle, upcard)
            if Action.HIT not in legal:
                continue  # A split ace has no choice.
            decisions.append(Decision(hand, upcard, legal, in_circle))
            if rules.free_bets and in_circle > 1 and hand[0] != 10:
                decisions.append(Decision(hand, upcard, legal, in_circle, free_hand=True))
    return decisions


def seated_at(rules, language="en"):
    return Player(new_game(**changed_options(rules)), language)


@cache
def card_at(rules, language="en"):
    return CardReader(seated_at(rules, language).open("card"))


@pytest.mark.parametrize("table", TABLES)
def test_the_card_says_what_the_chart_does_for_every_hand(table):
    rules = TABLES[table]
    card, decisions, spanish = card_at(rules), decisions_at(rules), card_at(rules, "es")
    assert (spanish.front, [*spanish.sections.values()]) == (card.front, [*card.sections.values()])
    assert [one for one in decisions if card.play(one) is not charts_play(rules, one)] == []


@pytest.mark.parametrize("table", PRESETS)
def test_the_cards_play_is_never_a_mistake_and_is_the_hints_but_for_a_hair(table):
    rules = PRESETS[table]
    card = card_at(rules)
    # Low pairs take long to solve. The test above has them all.
    quick = [one for one in decisions_at(rules) if Action.SPLIT not in one.legal or one.hand[0] > 6]
    special = [one for one in quick if one.free_hand or len(one.hand) > 3]
    on_the_back = [one for one in special if total_of_points(one.hand).best in (12, 17, 18, 19)]
    random = Random(table)
    for decision in random.sample(quick, 40) + random.sample(on_the_back, len(on_the_back) // 4):
        play, hint = card.play(decision), analyse(rules, decision)
        assert judge(rules, decision, play).cost == 0
        # The hint goes by the very cards, and says so where they tip a close play.
        assert hint.values[hint.best] - hint.values[play] < 0.06 / rules.decks, decision


@pytest.mark.parametrize(
    ("table", "decision", "play"),
    [
        ("free_bets", Decision((9, 8), 7, HIT_OR_STAND, 2, free_hand=True), "hit"),
        ("free_bets", Decision((9, 8), 7, HIT_OR_STAND, 2), "stand"),
        ("free_bets", Decision((9, 1), 6, (*HIT_OR_STAND, Action.DOUBLE), 2, True), "double"),
        ("free_bets", Decision((9, 1), 6, (*HIT_OR_STAND, Action.DOUBLE), 2), "stand"),
        ("online_charlie", Decision((2, 2, 4, 4), 5, HIT_OR_STAND), "hit"),
        ("online_charlie", Decision((4, 4, 4), 5, HIT_OR_STAND), "stand"),
        ("online_charlie", Decision((2, 2, 4, 4, 4), 2, HIT_OR_STAND), "hit"),
        ("online_charlie", Decision((4, 4, 4, 4), 2, HIT_OR_STAND), "stand"),
    ],
)
def test_a_token_or_a_near_charlie_changes_the_card_as_it_does_the_hint(table, decision, play):
    assert card_at(PRESETS[table]).play(decision) == analyse(PRESETS[table], decision).best == play


def test_the_front_says_for_which_hands_to_turn_the_card_over():
    assert "On a free hand, see the back" in card_at(PRESETS["free_bets"]).on_the_front
    assert "With 4 or more cards, see the back" in card_at(PRESETS["online_charlie"]).on_the_front
    assert "see the back" not in card_at(PRESETS["house"]).on_the_front


@pytest.mark.parametrize("table", TABLES)
def test_the_chart_screen_and_the_command_print_the_cards_cells(table, capsys):
    rules = TABLES[table]
    player, card = seated_at(rules), card_at(rules)
    on_screen = [node for node in player.open("chart").find(type="button") if node.tap]
    cells = [words(node) for node in on_screen if node.attributes.get("data-play")]
    flags = ["--decks=1", "--free-bets", "--charlie=5"]
    main(["chart", *(["--table", table.replace("_", "-")] if table in PRESETS else flags)])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    codes = [code for line in lines if len(line) == 11 and line[-1] != "A" for code in line[1:]]
    codes = [code for code in codes if code[0] in "HSDPR" and len(code) <= 2]
    on_the_card = [
        "".join(player.text(f"letter.{play}") for play in plays)
        for grid in (card.front, *card.sections.values())
        for plays in in_reading_order(grid)
    ]
    without_hit = [cell.replace(" /H", "").replace(" /", "") for cell in cells]
    assert without_hit == [code.upper() for code in codes] == on_the_card


def in_reading_order(grid):
    # The card's last line of hard totals stands for a 20 too, which has no row in the chart.
    rows = dict.fromkeys(row for row, _ in grid if row != "20")
    return [grid[row, label_of(upcard)] for row in rows for upcard in UPCARDS]


@pytest.mark.parametrize("table", PRESETS)
def test_the_sentences_on_the_back_add_up_to_the_chart_on_the_front(table):
    rules = PRESETS[table]
    course = asyncio.run(solver_for(new_game()).course(rules))
    guidelines = whole_chart_in_guidelines(course, whole_chart(rules))
    for card in (card_at(rules), card_at(rules, "es")):
        sentences = [sentence(guideline, card.text) for guideline in guidelines]
        short = len([one for one in course.short_road.guidelines if not one.is_special])
        sentences.insert(short, card.text("guideline.insurance"))
        assert [said for said in card.entries if said != card.text("card.extra")] == sentences
    pupil = Pupil(guidelines)
    for decision in decisions_at(rules):
        if decision.split_hands == 1 and len(decision.hand) <= 3:
            assert pupil.advice(*decision[:3]).play is card_at(rules).play(decision), decision


@pytest.mark.parametrize("language", ["en", "es"])
def test_on_the_fullest_card_guidelines_give_way_and_no_line_lies_on_another(language):
    player = seated_at(TABLES["free_bets_and_charlie"], language).open("card")
    assert player.text("card.rest") in CardReader(player).entries
    for side in ("pocket-card", "pocket-card-back"):
        lines = [Words(node) for node in player.find(id=side)[0].children if node.tag == "text"]
        full_width = sorted({line.y for line in lines if line.bold or len(line.said) > 20})
        assert all(lower - upper >= TYPE for upper, lower in pairwise(full_width))
        assert full_width[-1] < HEIGHT


@pytest.mark.parametrize(
    ("table", "indices", "language"),
    [
        *((table, (), "en") for table in COUNTED),
        ("vegas_3_2", PUBLISHED, "es"),
        ("atlantic_city", PUBLISHED, "en"),
    ],
)
def test_a_counters_card_calls_for_the_play_that_they_are_judged_by(table, indices, language):
    rules = PRESETS[table]
    game = counter(**changed_options(rules)).game
    counting = game.settings.counting._replace(
        indices=indices, plays="own" if indices else "indices"
    )
    game.change_settings(counting=counting)
    card = CardReader(Player(game, language).open("card"))
    chart, study = whole_chart(rules), asyncio.run(solver_for(game).study(rules, counting))
    assert len(card.indices) == len(indices or range(18))
    listed = {cell for cell, *_ in card.indices}
    decisions = {
        (label_for(one.hand, one.legal), label_of(one.upcard), one.legal): one
        for one in decisions_at(rules)
    }
    with_an_index = [one for key, one in decisions.items() if key[:2] in listed]
    for decision in [Decision((10, 9), 1, INSURANCE_ANSWERS), *with_an_index]:
        for count in range(-5, 7):
            right, *_ = FairPlays(counting, chart, study).at(decision, count)
            assert card.play(decision, count) is right, (decision, count)


def test_a_counter_surrenders_16_against_a_ten_and_stands_only_when_that_is_barred():
    card = CardReader(counter(**changed_options(PRESETS["atlantic_city"])).open("card"))
    first_hand = Decision((10, 6), 10, (*HIT_OR_STAND, Action.SURRENDER))
    longer_hand = Decision((10, 2, 4), 10, HIT_OR_STAND)
    assert [card.play(first_hand, count) for count in (-1, 0)] == ["surrender", "surrender"]
    assert [card.play(longer_hand, count) for count in (-1, 0)] == ["hit", "stand"]


def test_an_index_for_a_hand_that_may_not_surrender_never_stands_bare_in_a_cell():
    player = counter(peek=False, early_surrender="always").open("chart-deviations")
    assert player["cell-H16-1"] == "R"
    assert "Hard 16 against A (no surrender): Stand ≥ +8" in player["screen"]


def test_the_cards_ramp_stays_within_the_tables_limits():
    (_, bets, *_) = CardReader(counter("2:2,3:40,4:80,5:90").open("card")).entries
    assert bets == "Bet 10, and from these counts: +2: 20 · +3: 400 · +4: 500"
    assert CardReader(counter("2:2", min_bet=100, max_bet=100).open("card")).entries[1] == "Bet 100"


def test_a_counter_with_no_index_for_insurance_is_told_not_to_take_it():
    player = counter()
    player.game.change_settings(counting=player.game.settings.counting._replace(plays="basic"))
    assert "Never take insurance." in CardReader(player.open("card")).entries


def hint_for_a_counter(seen, cards):
    return after(seen, cards).press("circle-left").play("deal", "hint")["panel"]


def test_a_hint_quotes_the_chart_as_it_is_printed():
    # The chart stands on 12 against a 4, though off a full shoe this very 12 is a hit.
    assert "Hit. " in (said := hint_for_a_counter("KS KH QD QC", "TS 4H 2D 7C"))
    assert "The chart says: Stand." in said
    assert "Stand. " in (said := hint_for_a_counter("2S 3H 4D 5C 6S 2H 3D 4C 5S", "TS 4H 2D 7C"))
    assert "The chart says" not in said


def test_a_hint_does_not_tell_a_counter_never_to_insure():
    said = hint_for_a_counter("KS KH QD QC", "TS AH 9D 7C")
    assert ("too seldom" in said, "Never" in said) == (True, False)
