"""Someone at the table, who taps, waits until the table is ready again, and looks."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import expect

from blackjack.engine.rules import OPTIONS, spell
from blackjack.features import ROUTES

SCREENS = (
    "learn",
    "course",
    "hand",
    "rules",
    "settings",
    "history",
    "chart",
    "tables",
    "setup",
    "card",
)
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
USUAL_OPTIONS = {
    "viewport": PHONE,
    "locale": "en-US",
    "reduced_motion": "reduce",
    "service_workers": "block",
}
READY = 'html:not([data-phase="loading"]) main[aria-busy="false"]'
# Playwright's own waits back off to half a second, and its `wait_for_function` needs `eval`.
UNTIL = """(selector) => new Promise((resolve, reject) => {
  const giveUp = setTimeout(reject, 60000, new Error(`never saw ${selector}`));
  const look = () => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    clearTimeout(giveUp);
    resolve();
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, attributes: true, childList: true });
  look();
})"""
# Most tests are not about the pauses between frames, or the guard against double taps.
SKIP_PAUSES = """{
  const wait = setTimeout;
  self.setTimeout = (then, ms, ...rest) => wait(then, ms < 1200 ? 0 : ms, ...rest);
}"""
# Most never ask the solver anything either, so its Python starts only with a first question.
SOLVER_WAITS = """self.Worker = class extends Worker {
  #howToStart = [];
  #isSolver;
  constructor(address, options) {
    super(address, options);
    this.#isSolver = address.endsWith("/solver.js");
  }
  postMessage(message) {
    if (this.#isSolver && message.build) this.#howToStart.push(message);
    else for (const due of [...this.#howToStart.splice(0), message]) super.postMessage(due);
  }
};"""
SHORT_CUTS = SKIP_PAUSES + SOLVER_WAITS
NO_ROOM_FOR_A_SNAPSHOT = "navigator.storage.estimate = async () => ({ usage: 0, quota: 0 })"

expect.set_options(timeout=30_000)


def chromium_options(*features_off):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    # Or each new profile starts a process for an address bar that nobody sees.
    features_off += ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI")
    quiet += [f"--disable-features={','.join(features_off)}"]
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return {"executable_path": path, "args": quiet}


def launch_for_tests(playwright, *flags, whole=False):
    # Each of these does work for every new profile, on which no page depends.
    options = chromium_options(
        "SpareRendererForSitePerProcess", "OptimizationHints", "MediaRouter", "Translate"
    )
    # No page here lives long enough to repay the optimising compiler's work.
    options["args"] += ["--js-flags=--liftoff-only", "--disable-gpu", *flags]
    # Debian's build without a window takes an eighth less time, but can install nothing.
    if not whole and (shell := shutil.which(f"{options['executable_path']}-headless-shell")):
        options["executable_path"] = shell
    return playwright.chromium.launch(**options)


def new_profile(browser, *, real_time=False, **options):
    context = browser.new_context(**USUAL_OPTIONS | options)
    if not real_time:
        context.add_init_script(SHORT_CUTS)
    return context


def practice(cards, **options):
    """The address of a stacked table."""
    query = {"cards": ",".join(cards.split())} | {k: spell(v) for k, v in options.items()}
    return "?" + urlencode(query, safe=",")


# Only a hint on a low pair with resplits waits for the worker.
TWOS = practice("2S 6H 2D TC 9S KD", center=100, max_hands=3)


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def visit(self, address=""):
        self.page.goto(self.url + address)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        self.page.evaluate(UNTIL, READY)
        return self

    @contextmanager
    def held_back(self, pattern):
        """The block must make the page ask for a file like `pattern`. It arrives afterwards."""
        held = []
        context = self.page.context
        context.route(pattern, lambda route: held.append(route))
        yield
        while not held:
            self.page.evaluate("null")  # Lets Playwright deliver the request.
        for route in held:
            route.continue_()
        context.unroute(pattern)

    def tap(self, selector):
        """Also on a disabled control, as a person can."""
        self[selector].click(force=True)
        return self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()
        return self

    def play(self, *moves):
        for move in moves:
            match move.split():
                case ["bet", circle, amount, *side]:
                    self.bet(circle, int(amount), *side)
                case ["again"]:
                    self.tap('[data-action="again"]')
                case _:
                    self.tap(f'[data-move="{move}"]')
        return self

    def bet(self, circle, amount, side=None):
        spot = f'[data-side="{circle} {side}"]' if side else f'[data-circle="{circle}"]'
        for chip in map(int, reversed(self.attributes("[data-chip]:not([hidden])", "data-chip"))):
            count, amount = divmod(amount, chip)
            if count:
                self.tap(f'[data-chip="{chip}"]')
            for _ in range(count):
                self.tap(spot)

    def finish_round(self):
        while self.phase != "settled":
            self.play("pass" if self.phase == "insurance" else "stand")
        return self

    def open(self, screen):
        parent, title = ROUTES.named(screen).parent, ROUTES.named(screen).title
        links = (self.open(parent) if parent else self.wait())[f'[href$="#{screen}"]:visible']
        # Learn's Continue leads to the course only until that has loaded.
        (links.last if screen == "course" else links.first).click()
        expect(self[f"#{title}-sheet"]).to_be_visible()
        return self.wait()

    def wait_for_work(self):
        """Until the open screen has nothing left to compute."""
        expect(self["#screen progress"]).to_have_count(0, timeout=120_000)
        return self

    def back(self):
        """To the table."""
        self.wait()["#screen .screen-bar button"].last.click()
        expect(self["#table"]).to_be_visible()
        return self.wait()

    def choose(self, **settings):
        for screen, names in (("settings", settings.keys() - OPTIONS), ("setup", OPTIONS)):
            if chosen := [name for name in settings if name in names]:
                self.open(screen)
                for name in chosen:
                    self[f'input[name="{name}"][value="{spell(settings[name])}"]'].check()
                self.back()
        return self

    @property
    def phase(self):
        return self["html"].get_attribute("data-phase")

    @property
    def bankroll(self):
        return int(self["[data-bankroll]"].get_attribute("data-bankroll")) / 100

    @property
    def message(self):
        return self["#message"].inner_text()

    @property
    def legal(self):
        return sorted(self.attributes('[data-move][aria-disabled="false"]:visible', "data-move"))

    def cards(self, within="#table"):
        return self.attributes(f"{within} [data-card]", "data-card")

    def attributes(self, selector, name):
        return self[selector].evaluate_all("(all, n) => all.map((e) => e.getAttribute(n))", name)


def six_hands():
    """The address and the moves that lead to six hands, with the last, of eight cards, to play."""
    cards = "8S 9H 2D 6C 8H 9D 2C TS TH AD 3C KD AC TD 2H 2S 3D 3H AS AH 2H 9S"
    moves = "deal split stand stand split double stand split stand" + " hit" * 6
    return practice(cards, right=25, center=110, left=37), moves.split()


def twelve_hands():
    cards = "8S 9H 7D 6C 8H 9D 7C TS 8D 8C 2C 9S 3C 5D TH KD 9S 9C 2D 3D 4D 5H 7H 7S 2H 3H 4S 5S 2S"
    cards += " 3S"  # The dealer makes 19, so that every hand says how it ended.
    four = " split split split"
    moves = (
        f"deal{four} hit stand hit stand stand stand{four}{' stand' * 4}{four}{' stand' * 3} hit"
    )
    return practice(cards, max_hands=4, right=25, center=50, left=10), moves.split()


def wait_for_snapshot(player):
    """Until the device has made one for this build."""
    player.page.evaluate(UNTIL, '[data-snapshot="made"]')
