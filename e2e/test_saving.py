"""Never lose a chip or a round."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from e2e.saves import downloaded, save_game, store, stored, stored_game
from tests.games import make, play_rounds

pytestmark = pytest.mark.warm

INSURED_SPLIT = "8S 9H AH 8D TD 2C 3S 9C TC 4D KS"
FILL_STORAGE = """() => {
  for (let size = 1 << 20, i = 0; size >= 1; ) {
    try { localStorage.setItem(`neighbour${i++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def picture(player):
    return player["#table"].inner_text(), player.cards(), player.phase, stored(player)


def test_a_reload_in_any_phase_comes_back_to_the_same_table(player):
    save_game(player, INSURED_SPLIT)
    player.visit().play("bet right 10")
    for moves in ("bet center 25", "deal", "insure", "pass,split", "double", "stand,stand"):
        before = picture(player.play(*moves.split(",")))
        assert picture(player.reload()) == before
    assert (player.phase, player.bankroll) == ("settled", 1050)


def test_a_reload_during_the_dealers_draw_shows_the_round_settled_once(new_player):
    player = new_player(real_time=True, reduced_motion="no-preference")
    save_game(player, "TS 2H TD 3C 4S 5D KH", lambda game: make(game, "bet left 10", "deal"))
    player.page.clock.install(time=0)
    player.visit().page.clock.pause_at(3600)
    player['[data-move="stand"]'].click()
    assert (player.cards("#dealer"), player.bankroll) == (["2H", "3C"], 990)
    player.page.clock.resume()
    player.reload()
    assert (player.cards("#dealer"), player.bankroll) == (["2H", "3C", "4S", "5D", "KH"], 1010)
    assert stored_game(player)["lifetime"]["rounds"] == 1


@pytest.mark.cold
def test_a_crashed_page_comes_back(new_player):
    player = new_player()
    save_game(player, INSURED_SPLIT)
    before = picture(player.visit().play("bet right 10", "bet center 5", "deal", "insure"))
    with player.page.expect_event("crash"), suppress(Error):
        player.page.goto("chrome://crash")
    assert picture(new_player(beside=player).visit()) == before


@pytest.mark.cold
def test_one_tab_plays_and_the_other_can_take_over(new_player):
    first = new_player().visit().play("bet left 5")
    second = new_player(beside=first).visit()
    assert second.phase == "elsewhere"
    for taker, loser, bankroll in ((second, first, 990), (first, second, 985)):
        taker["[data-take-over]"].click()
        expect(loser["html"]).to_have_attribute("data-phase", "elsewhere")
        expect(taker["html"]).to_have_attribute("data-phase", "betting")
        assert taker.play("bet left 5").bankroll == bankroll
        loser.press("j")
    assert stored_game(first)["table"]["rack"] == 98_500


@pytest.mark.cold
def test_without_locks_the_tab_that_did_not_move_stands_up(new_player):
    first = new_player()
    first.page.context.add_init_script("delete Navigator.prototype.locks")
    first.visit().play("bet left 5")
    new_player(beside=first).visit().play("bet left 5")
    expect(first["html"]).to_have_attribute("data-phase", "elsewhere")
    first["[data-take-over]"].click()
    expect(first["[data-bankroll]"]).to_have_attribute("data-bankroll", "99000")


@pytest.mark.cold
def test_in_full_storage_history_gives_way_to_the_game(player):
    save_game(player, prepare=lambda game: make(play_rounds(game, 60), "bet left 1", "clear"))
    player.visit().page.evaluate(FILL_STORAGE)
    while stored(player, "round:1"):
        player.play("bet left 5", "deal").finish_round()
    assert stored(player, "round:60")
    assert player["#panel"].inner_text() == ""
    before = picture(player)
    assert picture(player.reload()) == before


@pytest.mark.cold
def test_with_no_room_at_all_the_game_plays_on_and_says_so(player):
    store(player, {})
    player.page.evaluate(FILL_STORAGE)
    assert player.visit().play("bet left 5").bankroll == 995
    expect(player["#panel"]).to_contain_text("cannot be saved")


def test_with_storage_blocked_the_game_plays_on_and_says_so(player):
    player.page.add_init_script("""Object.defineProperty(self, "localStorage", {
      get() { throw new DOMException("denied", "SecurityError"); },
    })""")
    expect(player.visit()["#panel"]).to_contain_text("blocks storage")
    assert player.play("bet left 5", "deal").finish_round().phase == "settled"


def test_a_damaged_save_is_kept_and_play_goes_on_from_its_copy(player):
    save_game(player, prepare=lambda game: make(game, "bet left 40"))
    store(player, {"game": '{"format": "blackj'})
    assert player.visit().bankroll == 960
    expect(player["#panel"]).to_contain_text("last good copy")
    assert (
        downloaded(player, "#panel .main") == stored(player, "unreadable:1") == '{"format": "blackj'
    )


def test_a_newer_save_asks_for_the_update(player):
    newer = json.dumps({"format": "blackjack-save", "version": 99})
    store(player, {"game": newer})
    assert player.visit().phase == "error"
    expect(player["#overlay .main"]).to_have_text("Update")
    assert downloaded(player, "#overlay button:nth-of-type(2)") == stored(player) == newer


def test_persistent_storage_is_asked_for(player):
    player.page.add_init_script(
        "navigator.storage.persist = async () => (document.title = 'asked')"
    )
    expect(player.visit().play("bet left 5").page).to_have_title("asked")


def choose_file(player, file, data):
    file.write_bytes(data)
    player['input[type="file"]'].set_input_files(file)


def test_an_export_is_imported_in_a_new_profile_after_a_confirmation(new_player, tmp_path):
    first, second = new_player(), new_player()
    save_game(first, prepare=lambda game: make(play_rounds(game, 12), "bet left 5", "deal"))
    export = downloaded(first.visit().open("settings"), '[data-action="export"]')
    second.visit().play("bet left 1").open("settings")
    choose_file(second, tmp_path / "game.json", export.replace("\n", "\r\n").encode("utf-16"))
    expect(second["#confirmation tbody tr"].nth(1)).to_have_text("Rounds012")
    assert second.bankroll == 999
    second.tap('[data-action="replace"]')
    assert picture(second.back().reload()) == picture(first.back())
    assert stored(second, "round:12") == stored(first, "round:12")


def test_a_bad_file_is_refused_and_changes_nothing(player, tmp_path):
    before = stored(player.visit().play("bet left 5"))
    export = downloaded(player.open("settings"), '[data-action="export"]')
    for spoiled, cause in (
        (export[:200], "cut off"),
        (export.replace('"shoe": "', '"shoe": "<i>x</i> '), "“<i>x</i>” is not a card"),
        (export.ljust(16_000_001), "larger than 16 MB"),
    ):
        choose_file(player, tmp_path / "game.json", spoiled.encode())
        expect(player["#outcome"]).to_contain_text(cause)
        assert stored(player) == before


def test_starting_over_asks_first(player):
    save_game(player, prepare=lambda game: play_rounds(game, 3))
    player.visit().open("settings").tap('[data-action="ask-to-start-over"]').tap(
        '[data-action="cancel-swap"]'
    )
    assert stored_game(player)["lifetime"]["rounds"] == 3
    player.tap('[data-action="ask-to-start-over"]').tap('[data-action="replace"]')
    assert (player.bankroll, stored(player, "round:1")) == (1000, None)


@pytest.mark.cold
def test_copy_and_paste_carry_a_game_to_another_profile(new_player):
    allowed = {"permissions": ["clipboard-read", "clipboard-write"]}
    first, second = new_player(**allowed), new_player(**allowed)
    save_game(first, prepare=lambda game: play_rounds(game, 3))
    first.visit("#settings").tap('[data-action="copy"]')
    expect(first["#outcome"]).to_contain_text("is copied")
    second.visit("#settings").tap('[data-action="paste"]')
    expect(second["#outcome"]).to_have_text("The game was imported.")
    assert stored(second) == stored(first)
