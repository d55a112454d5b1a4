"""Keyboards, screen readers and forced colours."""

import pytest
from playwright.sync_api import expect

from e2e.axe import violations
from e2e.player import DESKTOP, PHONE, SCREENS, practice

pytestmark = pytest.mark.warm

INSURED_SPLIT = "8S AH 8D 6C 3S 9H TC"


def focus(player):
    return player.page.evaluate("document.activeElement.id || document.activeElement.hash")


def test_a_round_by_shortcuts(player):
    player.visit(practice(INSURED_SPLIT)).press("2", "k", "k", "j", "z", "g")
    assert (player.phase, player.bankroll) == ("insurance", 990)
    player.press("i", "p", "d", "S")
    assert player.attributes("[data-outcome]", "data-outcome") == ["win", "win"]
    assert player.press("b").bankroll == 1015
    assert player.press("c", "Control+k").bankroll == 1025


def test_a_round_by_tab_and_enter_with_the_focus_following_the_controls(player):
    player.visit(practice("TS 7H 5D TC 6S"))
    while focus(player) != "circle-center":
        player.press("Tab")
    player.press("Enter")
    while focus(player) != "move-deal":
        player.press("Tab")
    assert focus(player.press("Enter")) == "move-hit"
    assert focus(player.press("Enter")) == "message"
    assert (player.press("Enter").phase, player.bankroll) == ("settled", 1025)


def test_a_screen_takes_the_focus_and_escape_gives_it_back(player):
    player.visit()['nav [href="#settings"]'].press("Enter")
    expect(player["#screen h1"]).to_be_focused()
    assert player.press("k").bankroll == 1000
    player.press("Escape")
    expect(player['nav [href="#settings"]']).to_be_focused()


def test_a_move_is_announced_once(new_player):
    player = new_player(locale="es", reduced_motion="no-preference")
    player.visit(practice("TS 7H 5D TC 2S", center=5)).play("deal")
    player["#announcer"].evaluate("""(region) => {
      self.said = [];
      new MutationObserver(() => said.push(region.textContent))
        .observe(region, { childList: true, subtree: true, characterData: true });
    }""")
    player.play("hit").open("rules").back()
    assert player.page.evaluate("said") == ["Mano del centro: dos de picas, total 17. Te toca."]


def test_forced_colours_keep_the_suits_and_mark_the_active_hand(new_player):
    player = (
        new_player(forced_colors="active").visit(practice("TS 7H 5D TC", center=5)).play("deal")
    )
    expect(player[".card"].first).to_have_css("forced-color-adjust", "none")
    expect(player["[aria-current]"]).to_have_css("outline-style", "solid")


@pytest.mark.parametrize(("locale", "viewport"), [("en", DESKTOP), ("es", PHONE)])
def test_axe_finds_nothing(new_player, locale, viewport):
    player = new_player(locale=locale, viewport=viewport).visit(practice(INSURED_SPLIT, center=10))
    assert violations(player) == []
    for moves in (["deal"], ["insure", "split"], ["double", "stand"]):
        assert violations(player.play(*moves)) == []
    for screen in SCREENS:
        assert violations(player.open(screen).wait_for_work()) == []
        player.back()
    assert violations(player.visit("?cards=nonsense")) == []


def test_shortcuts_work_on_russian_and_french_keyboards(player):
    player.visit(practice("TS 7H 5D TC"))
    for key, code in (("é", "Digit2"), ("л", "KeyK"), ("п", "KeyG")):
        player["body"].dispatch_event("keydown", {"key": key, "code": code})
        player.wait()
    assert (player.phase, player.bankroll) == ("playing", 995)


def test_closing_a_notice_keeps_the_focus_in_the_page(player):
    player.visit(practice(""))["#panel button"].press("Enter")
    assert focus(player) == "message"


def test_tab_goes_through_the_controls_as_they_are_seen(player):
    player.visit(practice("8S 7H 8D TC", center=5))
    for moves in ([], ["deal"]):
        player.play(*moves)
        for size in (PHONE, DESKTOP, {"width": 844, "height": 390}):
            player.page.set_viewport_size(size)
            boxes = [one.bounding_box() for one in player[".controls button:visible"].all()]
            places = [(round(box["y"] / 20), box["x"]) for box in boxes]
            assert places == sorted(places)


def test_a_page_that_the_browser_has_translated_plays_on(player):
    translate = """() => {
      const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    }"""
    player.visit("?cards=5S,9H,4D,8C,3S,8H&center=10")
    for move in ("deal", "hit", "hit", "stand"):
        player.play(move).page.evaluate(translate)
    assert (player[".total"].all_inner_texts(), player["#bankroll"].inner_text()) == (
        ["17", "20"],
        "1,010",
    )


def test_autofill_which_sends_a_key_event_without_a_key_does_nothing(player):
    player.visit(practice("TS 7H 5D TC", center=5))
    player.page.evaluate("document.body.dispatchEvent(new Event('keydown', {bubbles: true}))")
    assert player.phase == "betting"
