import pytest
from playwright.sync_api import expect

from e2e.axe import violations
from e2e.saves import save_game, stored
from tests.games import make, play_rounds

pytestmark = pytest.mark.warm

SPLIT = "8S 6H 8D TC 3S 9H TD KC"


def a_split(game):
    return make(game, "bet center 10", "deal", "split", "double", "stand")


def check_that_the_scroll_comes_back(player):
    """Answers two mistakes and opens a fold, and then comes back by Back and by a reload."""
    for mistake in player[".mistake"].first, player[".mistake"].last:
        mistake.locator(".button.plain").click()
        player.wait()
        expect(mistake).not_to_contain_text("…")  # Until the solver has explained it.
    player["#screen summary"].first.click()
    link = player.wait_for_work()[".mistake a"].last
    link.evaluate("(link) => link.scrollIntoView({ block: 'center' })")
    scroll, said = player.page.evaluate("scrollY"), player["#screen .sheet[id]"].inner_text()
    assert scroll > 700
    link.click()
    expect(player[".mistake a"]).to_have_count(0)
    for come_back in (player.wait().page.go_back, player.reload):
        come_back()
        expect(player["#screen .sheet[id]"]).to_have_text(said, use_inner_text=True)
        assert player.page.evaluate("scrollY") == pytest.approx(scroll, abs=1)


def test_a_round_is_listed_with_its_cards_moves_and_payouts(player):
    save_game(player, SPLIT, a_split)
    player.visit().open("history")
    assert player.cards("#round-1") == ["6H", "TC", "KC", "8S", "3S", "9H", "8D", "TD"]
    first, second = (" ".join(one.split()) for one in player[".played p"].all_inner_texts()[1:])
    assert first == "Center hand 1 · Stake: 20 Split, Double Dealer busts +20"
    assert second == "Center hand 2 · Stake: 10 Stand Dealer busts +10"
    expect(player["figcaption"]).to_contain_text("as high as 1,030")


def test_the_oldest_rounds_can_be_reached(player):
    save_game(player, prepare=lambda game: play_rounds(game, 25))
    player.visit().open("history").page.get_by_role("button", name="Oldest").click()
    assert player.attributes("article", "id") == [f"round-{n}" for n in (5, 4, 3, 2, 1)]
    assert violations(player) == []


def test_the_results_come_back_as_they_were_left(player):
    save_game(player, prepare=lambda game: play_rounds(game, 8))
    expect(player.visit().open("history")["#leaks"]).to_be_visible()
    check_that_the_scroll_comes_back(player)


def test_a_round_is_replayed_step_by_step_and_the_game_is_untouched(player):
    save_game(player, SPLIT, lambda game: make(a_split(game), "bet left 5"))
    before = stored(player.visit().open("history").wait_for_work())
    player["#round-1 > .buttons a"].click()
    expect(player["#message"]).to_have_text("Next: Split")
    assert player.wait().cards() == ["6H", "", "8S", "8D"]
    assert player.press("g", "g", "g").message == "Dealer busts. You win 30"
    assert player.tap("#replay-back").tap('[data-circle="right"]').message == "Next: Stand"
    assert violations(player) == []
    player['#table [data-action="close"]'].click()
    expect(player["#round-1"]).to_be_visible()
    assert (player.back().cards(), player.bankroll, stored(player)) == ([], 1025, before)


def test_a_copied_link_deals_the_round_again_under_its_rules(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    save_game(player, SPLIT, a_split, decks=2)
    player.visit().open("history").tap('[data-action="share"]')
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert "decks=2" in link
    friend = new_player().visit(link.removeprefix(player.url))
    assert friend.play("deal", "split", "double", "stand").bankroll == 1030


def test_a_replays_address_can_be_opened_directly(player):
    save_game(player, SPLIT, a_split)
    assert (player.visit("#replay-1").phase, player.message) == ("settled", "Next: Deal")
    player['#table [data-action="close"]'].click()
    expect(player["#round-1"]).to_be_visible()
    player.visit("#replay-2")
    expect(player["#message"]).to_have_text("Dealer busts. You win 30")


def test_the_way_back_from_the_history_is_the_table_however_it_was_reached(player):
    save_game(player, SPLIT, a_split)
    player.visit().open("history").tap("#round-1 > .buttons a").open("history").back()
    assert player.message == "Dealer busts. You win 30"
