"""Renews the pictures in the docs: `.venv/bin/python -m e2e.doc_pictures`."""

import re
from base64 import b64encode

from playwright.sync_api import expect, sync_playwright

from blackjack.game.casinos import CASINOS
from blackjack.game.matches import Star
from blackjack.game.progress import Progress
from blackjack.site.assemble import assemble
from blackjack.ui import parts, plots, widgets
from blackjack.ui.nodes import Node, button, el, tap
from blackjack.ui.terms import with_terms
from e2e.fonts import pin_font
from e2e.hosting import StaticHost
from e2e.player import Player, launch_for_tests, new_profile
from e2e.saves import save_game
from e2e.test_match import at_the_last_bet
from tests.support import ROOT, text_in

DOCS = ROOT / "docs"
SHOW = """(sheet) => {
  const build = (node, inPicture) => {
    if (typeof node === "string") return node;
    const [tag, attributes, children] = node;
    const svg = inPicture || tag === "svg";
    const space = svg ? "http://www.w3.org/2000/svg" : "http://www.w3.org/1999/xhtml";
    const element = document.createElementNS(space, tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (name === "style") element.style.cssText = value;
      else if (value !== null) element.setAttribute(name, value);
    }
    element.append(...children.map((child) => build(child, svg)));
    return element;
  };
  document.getElementById("screen").replaceChildren(build(sheet));
}"""


def as_lists(node):
    if isinstance(node, Node):
        return [node.tag, node.attributes, [as_lists(child) for child in node.children]]
    return node


def swatches():
    tokens = re.findall(r"(--[\w-]+): #", (ROOT / "static/css/tokens.css").read_text("utf-8"))
    look = "width:22px;height:22px;border:1px solid #fff4;border-radius:6px"
    lines = (
        el(
            "small",
            el("span", style=f"{look};background:var({name})"),
            name,
            style="display:flex;gap:6px",
        )
        for name in tokens
    )
    return el("div", lines, style="display:grid;grid-template-columns:repeat(3,1fr);gap:6px")


def every_part():
    """Each is labelled with the name of the function that makes it."""
    text, nothing = text_in(), lambda _: None
    line = plots.Line("main-line", "Each line names itself", "M0 60L30 20L60 70L100 40")
    first = [
        parts.answer("kicker", "answer", el("p", "A term, like house edge, explains itself.")),
        parts.figures({"figures": "47%", "a second": "4%", "a third": "980"}),
        parts.next_step("kicker", "next_step", "At most one on a screen.", "Continue", "#"),
        parts.group(
            "group",
            plots.plot([line], plots.Axis("plot", "0", "4"), plots.Axis("Axis", "−50", "+50")),
            plots.bars({"bars": -1200, "a gain": 700}, text),
        ),
        parts.fold("fold", "fold"),
    ]
    second = [
        parts.section("section", parts.links(parts.link_row("", "chart", "link_row", "In links"))),
        el(
            ".box",
            widgets.choice("choice", "choice", {1: "One", 2: "Two"}, 1, nothing),
            widgets.labelled_stepper(
                "n", "labelled_stepper", widgets.Ladder([5], 5, nothing), text
            ),
            el(".buttons", (button(look, tap(list), look) for look in ("main", "button", "plain"))),
        ),
        parts.group("Colours", swatches()),
    ]
    return with_terms(el(".sheet", parts.columns(first, second)), text, nothing)


def draw_the_parts(player):
    player.page.set_viewport_size({"width": 1000, "height": 400})
    player.visit("#rules").page.evaluate(SHOW, as_lists(every_part()))
    player.page.screenshot(path=DOCS / "parts.jpg", full_page=True, quality=80)


def shot(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    return f'<img src="data:image/png;base64,{b64encode(player.page.screenshot()).decode()}">'


def at_the_table(player):
    save_game(player, "AS 8H TD 6C KD 8D 9S QC 3H TS JH 8S")
    player.visit("#").choose(coach="off")
    return player.play("bet right 25", "bet center 25", "bet left 100", "deal", "split")


def on_the_tour(player):
    progress = Progress()
    for casino, stars in zip(CASINOS, (3, 2, 3), strict=False):
        progress = progress.with_stars(casino.preset, list(Star)[:stars])
    save_game(player, prepare=lambda game: game.keep_progress(progress))
    return player.visit().visit("#tour").wait_for_work()


def in_a_match(player):
    at_the_last_bet(player)
    expect(player.visit("#match")["#placard .goal"]).to_be_visible()
    expect(player.press("g")["#need"]).to_be_visible()
    return player


def draw_the_game(player, browser):
    widths = {at_the_table: 1000, on_the_tour: 370, in_a_match: 370}
    shots = "".join(shot(scene(player), width, 740) for scene, width in widths.items())
    page = browser.new_page(viewport={"width": sum(widths.values()) + 2 * 12, "height": 740})
    page.set_content(f'<body style="display:flex;gap:12px;margin:0">{shots}')
    page.screenshot(path=DOCS / "table.jpg", quality=80)


def main():
    with sync_playwright() as playwright, StaticHost(assemble()) as host:
        browser = launch_for_tests(playwright)
        profile = new_profile(browser, has_touch=True)
        pin_font(profile)
        player = Player(profile.new_page(), host.url)
        draw_the_game(player, browser)
        draw_the_parts(player)


if __name__ == "__main__":
    main()
