"""Between a phone browser's bars, the moves, the hand in play and a hint are all in view."""

from random import Random

import pytest
from playwright.sync_api import expect

from blackjack.game.counting import Counting
from blackjack.strategy.counting.ramp import parse_ramp
from e2e.axe import violations
from e2e.fonts import FONTS
from e2e.layout import BETWEEN_BARS, FAULTS, ask_for_a_hint, faults_between_bars, resize
from e2e.player import practice, twelve_hands
from e2e.saves import save_game
from tests.games import make

pytestmark = pytest.mark.warm

SIDE_BETS = "&pairs_pays=25-12-6&poker_pays=100-40-30-10-5&center_pairs=5&center_poker=5"
MORE_SIDE_BETS = "&left_pairs=5&left_poker=5&right_pairs=5&right_poker=5"
# The rows as the shoe test would fill them for a ramp with this many bets.
OFFER_BETS = """(count) => {
  const rows = ["guided-upper", "guided-lower"].map((id) => document.getElementById(id));
  const bets = [...rows[0].children, ...rows[1].children];
  while (bets.length < count) bets.push(bets.at(-1).cloneNode(true));
  const half = Math.floor(count / 2);
  rows[0].replaceChildren(...bets.slice(0, half));
  rows[1].replaceChildren(...bets.slice(half));
}"""
SET_HEIGHT = """(panel, pixels) => {
  panel.style.cssText = `flex: none; height: ${pixels}px; min-height: 0; overflow: auto`;
}"""
PANEL_OVERFLOW = "(panel) => panel.scrollHeight - panel.clientHeight"


@pytest.mark.parametrize(("locale", "side_bets"), [("en", ""), ("es", SIDE_BETS)])
def test_one_circle_split_to_four_hands(new_player, locale, side_bets):
    address = practice("8H 6C 8D TC 8S 8C 3C 2D 9H TD 5S", center=10, max_hands=4) + side_bets
    player = new_player(locale=locale).visit(address)
    assert faults_between_bars(player) == {}
    for move in ("deal", "split", "split", "split"):
        ask_for_a_hint(player.play(move))
        assert faults_between_bars(player) == {}
    assert player["[data-hand]"].count() == 4
    assert faults_between_bars(player.finish_round()) == {}


def test_tokens_and_free_moves_beside_other_hands(new_player):
    cards = "TS 8H TD 6C 9S 8D 9D TC 8S 3C 2D 2H 9H 5S"
    address = practice(cards, left=25, center=110, right=25, max_hands=3, free_bets="true")
    player = new_player(locale="es").visit(address).play("deal", "stand", "split", "split")
    expect(player["#move-double"]).to_contain_text("gratis")
    ask_for_a_hint(player)
    assert faults_between_bars(player, every_index=False) == {}
    assert player.play("double")["#seats .token"].count() == 3
    assert faults_between_bars(player, every_index=False) == {}
    assert violations(player) == []
    assert faults_between_bars(player.finish_round(), every_index=False) == {}


def test_neighbours_and_the_clock(new_player):
    def between_two(game):
        game.change_settings(neighbours=True, clock=True)
        game.random = Random(31)  # A regular and a careful player sit down.
        make(game, "bet center 25", "deal")

    player = new_player(locale="es")
    save_game(player, "8S TH 9C 6D 8D 5H 9S TC 3S TD TS 2H", between_two)
    assert player.visit()["[data-neighbour] .hand"].count() == 3
    assert faults_between_bars(player) == {}
    assert faults_between_bars(player.play("stand")) == {}


@pytest.mark.parametrize("locale", ["en", "es"])
def test_twelve_hands_with_side_bets_and_the_longest_hints(new_player, locale):
    address, moves = twelve_hands()
    player = new_player(locale=locale).visit(address + SIDE_BETS + MORE_SIDE_BETS)
    player.choose(coach="always", figures=True)
    for some in (moves[:1], moves[1:2], moves[2:3], moves[3:13], moves[13:]):
        expect(player.play(*some)["#advice"]).to_be_visible()
        assert faults_between_bars(player, every_index=False) == {}
    assert player["[data-hand]"].count() == 12
    assert faults_between_bars(player.finish_round(), every_index=False) == {}
    # How many tips are on show depends on the player's pace, so any height of them must fit.
    resize(player, (667, 331))
    for pixels in range(20, 88, 4):
        player["#panel"].evaluate(SET_HEIGHT, pixels)
        assert player.page.evaluate(FAULTS, {"everyIndex": False, "mayScroll": False}) == [], pixels


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_hint_and_the_comment_on_the_last_move_are_both_whole(new_player, locale):
    address = practice("TS TH 6D 7C 9S 4D 2C", right=10, center=10)
    player = new_player(locale=locale).visit(address).choose(coach="mistakes")
    expect(player.play("deal", "hit")["#mistake"]).to_be_visible()
    ask_for_a_hint(player)
    assert player.attributes(".panel", "id") == ["advice", "mistake"]
    assert faults_between_bars(player, fonts=FONTS) == {}
    for size in BETWEEN_BARS:
        resize(player, size)
        assert player["#panel"].evaluate(PANEL_OVERFLOW) == 0, size


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_win_keeps_its_banner_beside_a_tip_and_the_print_leads_to_the_pay_lines(
    new_player, locale
):
    player = new_player(locale=locale).visit(practice("TS TH 6D 6C KS", center=10))
    expect(player.choose(coach="mistakes").play("deal", "stand")["#mistake"]).to_be_visible()
    assert faults_between_bars(player) == {}
    player.play("rebet").tap("#explain-print")
    assert faults_between_bars(player) == {}
    assert player.tap(".notice .main")[".pay-tables div div"].count() == 8
    assert faults_between_bars(player) == {}


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_newcomers_table_and_lesson(new_player, locale):
    player = new_player(locale=locale).visit()
    assert faults_between_bars(player) == {}
    player.tap('#placard [href="#step-place"]').tap("#place-spain")
    expect(player.tap("[data-next]")["#teacher"]).to_be_visible()
    assert faults_between_bars(player) == {}


def test_every_bet_of_a_long_ramp_is_on_the_screen(new_player):
    counting = Counting(ramp=parse_ramp("0,-2:1,-1:2,0:3,1:4,2:6,3:8,4:10,5:12,6:16,7:20,8:50"))
    player = new_player(locale="es")
    save_game(player, prepare=lambda game: game.change_settings(counting=counting))
    player.visit("#test").wait_for_work().tap("[data-next]")
    assert player['[id^="units-"]'].count() == 12
    assert faults_between_bars(player) == {}
    for count in (13, 14, 21):
        player.page.evaluate(OFFER_BETS, count)
        assert faults_between_bars(player) == {}
