"""Pictures of every screen, to look at: `.venv/bin/python -m e2e.contact_sheet FOLDER`.

It writes one sheet for each size and language. Flags pick some of them, or only some screens.
"""

import argparse
from base64 import b64encode
from datetime import date
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from blackjack.engine.moves import Action
from blackjack.engine.rules import changed_options
from blackjack.engine.view import view_of
from blackjack.features import ROUTES
from blackjack.game.days import Day
from blackjack.game.presets import PRESETS
from blackjack.site.assemble import assemble
from blackjack.solving.decisions import decision_in
from blackjack.strategy import action_values
from e2e.fonts import pin_font
from e2e.hosting import StaticHost
from e2e.player import Player, launch_for_tests, new_profile, practice
from e2e.saves import save_game
from e2e.test_match import at_the_last_bet, play_out
from tests.games import make

SIZES = {"360x560": (360, 560), "390x780": (390, 780), "1440x900": (1440, 900)}
SHEET_WIDTH = 2240
TODAY = date(2026, 12, 25)
# The moves of each of a day's ten hands, whose cards never change.
DAYS_PLAYED = {
    "2026-12-20": "split stand double, double, pass hit stand, hit, stand, stand, hit stand,"
    " hit hit stand, split hit stand stand, stand",
    "2026-12-22": "hit, double, double, hit hit stand, split stand stand, stand,"
    " split hit hit hit stand, hit stand, pass stand, hit",
    "2026-12-24": "double, stand, split double stand, double, pass stand, hit stand, stand, hit,"
    " stand, double",
    "2026-12-25": "double, stand, double, split stand hit stand, hit, hit hit hit, stand,"
    " pass stand, hit, hit stand",
}
SCREENS = [
    "challenges",
    "tour",
    "friends",
    ROUTES.named("challenge").example_address,
    "learn",
    "course",
    "step-2",
    "step-7-hands",
    "step-customs",
    "step-place",
    "step-packing",
    "step-recap",
    "hand",
    "hand-10-6-vs-10",
    "daily",
    "history",
    "replay-1-1",
    "chart",
    "card",
    "rules",
    "practice",
    "tables",
    "setup",
    "compare-now-vegas_6_5",
    "forecast",
    "plans",
    "rehearsal",
    "settings",
    "counting",
    "ramp",
    "indices",
    "shoe",
    "test",
    "practice-true",
    "chart-deviations",
    "lesson",
]

# One stacked table plays all of these in turn: a name, its cards, and its moves.
ROUNDS = (
    ("first visit", "", ""),
    ("a win", "TS 8H TD TC", "bet center 25, deal, stand"),
    ("a tie", "TH 8S 8D KC", "again, stand"),
    ("a blackjack", "AS 9H KD 7C", "again"),
    ("a good move", "8S 6H 8C QC 3S", "again, split"),
    ("an unlucky card", "2H 5S 5D", "double, stand"),
    ("a mistake", "JS TH 6D 9C", "again, stand"),
    (
        "three circles",
        "9D 8H KS 7S 9H 8D 5C JC JD 3H QS 4C",
        "bet right 25, bet center 25, bet left 100, deal, stand, split, stand",
    ),
    ("their results", "", "double, hit, stand"),
)


def likely_move(table, random):
    """Mostly the best one, as a fair player's would be."""
    hand, upcard, legal, split_hands, _ = decision_in(view_of(table))
    if Action.PASS in legal:
        return Action.PASS
    if random.random() < 0.12:
        return random.choice([Action.HIT, Action.STAND] if Action.HIT in legal else legal)
    values = action_values(table.rules, hand, upcard, split_hands=split_hands)
    return max(legal, key=values.get)


def a_week_of_play(game):
    random = Random(3)
    make(game, "bet center 25", "deal", "stand")
    for number in range(40):
        game.change_settings(counting_mode="silent" if 20 < number < 33 else "hidden")
        make(game, "bet center 25", "deal")
        while game.table.turn is not None:
            game.play(likely_move(game.table, random))
    days = {
        day: Day(tuple(tuple(map(Action, hand.split())) for hand in hands.split(",")))
        for day, hands in DAYS_PLAYED.items()
    }
    game.keep_progress(game.saved.progress._replace(days=days))
    game.change_settings(lesson_seen=True)


def views_of_the_table(player):
    """Yields each one's name while it is on show."""
    player.visit(practice(" ".join(cards for _, cards, _ in ROUNDS))).choose(coach="mistakes")
    player["#panel [aria-label]"].click()
    for name, _, moves in ROUNDS:
        player.play(*filter(None, moves.split(", ")))
        if name in ("a good move", "an unlucky card", "a mistake"):
            expect(player["#praise p, #mistake"].first).to_be_attached()
        yield name
    yield from views_of_free_bets(player)


def views_of_free_bets(player):
    player.visit(practice("8S 6H 8C TC 3S 8D 2H 2S 3D 2C 3H 6C", free_bets="true", charlie=5))
    player["#panel [aria-label]"].click()
    yield "free bets"
    for moves in ("bet center 25, deal", "split", "double, hit", "hit, hit"):
        player.play(*moves.split(", "))
        yield moves


def views_of_the_screens(player, addresses, rules):
    save_game(player, "TS TH 6D 7C", a_week_of_play, **changed_options(rules))
    player.visit()
    for address in addresses:
        player.visit("#").visit(f"#{address}").wait_for_work()
        expect(player[".pending"]).to_have_count(0, timeout=120_000)
        if address.startswith("hand-"):
            expect(player["#values"]).to_be_attached()
        if address == "learn":
            expect(player[".segments"]).to_be_visible()
        if address == "daily":
            expect(player[".week b"].get_by_text("…")).to_have_count(0)
        if address.startswith("replay"):
            expect(player["#mistake"]).to_be_visible()
        yield address
    if "tour" in addresses:
        yield from views_of_a_match(player)
    if "rehearsal" in addresses:
        yield from views_of_a_rehearsal(player)


def views_of_a_match(player):
    at_the_last_bet(player)
    expect(player.visit("#match")["#placard .goal"]).to_be_visible()
    yield "a last bet"
    expect(player.press("g")["#need"]).to_be_visible()
    yield "what is needed"
    play_out(player)
    yield "a match's end"
    expect(player.press("g")[".chances"]).to_be_visible()
    player.wait_for_work()
    yield "its result"


def views_of_a_rehearsal(player):
    def with_company(game):
        game.change_settings(neighbours=True, clock=True)
        game.random = Random(31)
        make(game, "bet center 25", "deal")

    save_game(player, "8S TH 9C 6D 8D 5H 9S TC 3S TD TS 2H", with_company)
    player.visit()
    yield "with neighbours"
    player.play("stand")
    yield "their round's end"


def write_sheet(browser, pictures, width, path):
    across = max(SHEET_WIDTH // width, 3)
    figures = "".join(
        f'<figure>{name}<img src="data:image/png;base64,{b64encode(png).decode()}"></figure>'
        for name, png in pictures.items()
    )
    style = f"""body {{ display: grid; grid-template-columns: repeat({across}, 1fr); gap: 12px;
      align-items: start; font: 16px sans-serif }} figure {{ margin: 0; overflow: hidden; }}
      img {{ width: 100% }}"""
    page = browser.new_page(viewport={"width": SHEET_WIDTH, "height": 100})
    page.set_content(f"<!doctype html><style>{style}</style>{figures}")
    page.screenshot(path=path, full_page=True)
    page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", default=["en", "es"])
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=[*SIZES])
    parser.add_argument("--only", nargs="+", default=["table", *SCREENS], metavar="ADDRESS")
    parser.add_argument("--table", choices=PRESETS, default="house", help="for the screens")
    parser.add_argument("--whole", action="store_true", help="each screen to its end")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, StaticHost(assemble()) as host:
        browser = launch_for_tests(playwright)
        for language in options.languages:
            context = new_profile(browser, locale=language, has_touch=True)
            pin_font(context)
            context.clock.set_fixed_time(f"{TODAY}T18:30:00")
            player = Player(context.new_page(), host.url)
            addresses = [address for address in options.only if address != "table"]
            parts = {"table": views_of_the_table(player)} if "table" in options.only else {}
            parts |= (
                {"screens": views_of_the_screens(player, addresses, PRESETS[options.table])}
                if addresses
                else {}
            )
            for part, views in parts.items():
                pictures = {size: {} for size in options.sizes}
                for name in views:
                    for size in options.sizes:
                        width, height = SIZES[size]
                        player.page.set_viewport_size({"width": width, "height": height})
                        pictures[size][name] = player.page.screenshot(full_page=options.whole)
                for size in options.sizes:
                    path = options.folder / f"{part}-{size}-{language}.png"
                    write_sheet(browser, pictures[size], SIZES[size][0], path)
                    print(path, *player.errors)


if __name__ == "__main__":
    main()
