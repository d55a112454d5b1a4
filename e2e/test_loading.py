"""What a player sees before Python has started, and when it never does."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from blackjack.site.sources import PROJECT, read_sources
from blackjack.site.write import write_site
from e2e.player import wait_for_snapshot
from e2e.saves import save_game, stored
from tests.games import make


@contextmanager
def before_python(player):
    with player.held_back("**/*.wasm"):
        player.page.goto(player.url, wait_until="commit")
        expect(player["#progress"]).not_to_have_js_property("value", 0)
        yield
    player.wait()


def expect_trouble(player, words, *, retry):
    expect(player["#trouble p:visible"]).to_contain_text([words])
    expect(player["#retry"]).to_be_visible(visible=retry)
    player.errors.clear()


def test_progress_follows_the_bytes(player):
    with before_python(player):
        assert player.message == "Setting up the table…"
        assert player["#progress"].evaluate("(bar) => bar.value") < 0.5
    assert player.phase == "betting"


def test_taps_before_python_starts_are_shown_and_then_judged(player):
    with before_python(player):
        for control in ('[data-chip="500"]', '[data-circle="left"]', '[data-circle="left"]'):
            player[control].click()
        assert (player.phase, player.bankroll) == ("loading", 1000)
        assert player["#stack-left .chip"].count() == 2
    assert (player["#stack-left .chip"].count(), player.bankroll) == (1, 500)
    assert player.message == "A circle takes at most 500"


def test_every_bet_made_before_python_starts_is_drawn(player):
    # The offline copy would redraw the table, once it is ready.
    player.page.add_init_script("delete Navigator.prototype.serviceWorker")
    with before_python(player):
        for circle in ("left", "center", "center"):
            player[f'[data-circle="{circle}"]'].click()
    assert (player.bankroll, player.message) == (925, "Total bet: 75")


def test_the_saved_table_is_painted_first_and_nothing_shifts(player):
    player.visit().choose(language="es", blackjack_pays="6:5", surrender=True)
    boxes = """(all) => all.map((e) => [e.textContent, e.getBoundingClientRect().toJSON()])"""
    parts = player.play("bet left 30", "deal")["#bankroll, .print, .card, .chip, .move, nav a"]
    before = parts.evaluate_all(boxes)
    with before_python(player):
        assert (player.message, parts.evaluate_all(boxes)) == ("Preparando la mesa…", before)
    assert parts.evaluate_all(boxes) == before


LATER_RULES_IN_USE = """() => {
  const selectors = (parent) =>
    [...(parent.cssRules ?? [])]
      .filter((rule) => rule.conditionText !== "print")
      .flatMap((rule) => rule.selectorText ?? selectors(rule));
  const later = [...document.styleSheets].find((sheet) => sheet.href.endsWith("/later.css"));
  return later && selectors(later).filter((selector) => document.querySelector(selector));
}"""


def test_the_first_paint_needs_none_of_the_later_styles(player):
    save_game(player, "TS 7H TD", lambda game: game.change_settings(neighbours=True))
    player.visit().choose(pairs_pays="25-12-6").play("bet center 5", "deal")
    with before_python(player):
        in_use = player.page.wait_for_function(LATER_RULES_IN_USE).json_value()
    assert in_use == [], " ".join(in_use)


def test_python_starts_without_the_later_styles_but_draws_no_screen_before_them(player):
    with player.held_back("**/later.css"):
        player.page.goto(player.url + "#history", wait_until="commit")
        expect(player["#loading-title"]).to_have_text("Results")
        player.page.wait_for_function("() => self.forWorkers")
        expect(player["#screen"]).to_be_hidden()
    expect(player.wait()["#screen .answer"]).to_have_css("justify-items", "start")


def test_taps_and_keys_while_loading_are_for_the_game_whatever_is_opened_next(player):
    with before_python(player):
        player['[data-circle="left"]'].click()
        player.page.keyboard.type("kl")
        player['[data-move="undo"]'].click()
        assert player[".stack .chip"].count() == 2
        player.page.keyboard.press("b")
        assert player.message == "One moment: the table is still being set up…"
        for address, title in (("compare-now-spain", "Compare"), ("Replay-1", "Replay")):
            player.page.evaluate(f"location.hash = '{address}'")
            expect(player["#loading-title"]).to_have_text(title)
            expect(player["#table"]).to_be_hidden()
        player.page.evaluate("location.hash = 'lesson'")
        player.page.keyboard.press("g")
    assert (player.bankroll, player.cards()) == (1000, [])
    expect(player.tap("#own-table")["#bankroll"]).to_have_text("950")


def test_rebet_and_deal_tapped_while_loading_is_acknowledged_and_played_once(player):
    cards = "TS 7H TD TC 5S 6H 7D 8C"
    save_game(player, cards, lambda game: make(game, "bet left 25", "deal"))
    player.visit().play("stand")
    while "You win" not in stored(player, "first-paint"):
        pass
    with before_python(player):
        player["#move-again"].dblclick()
        player['[data-circle="left"]'].click()
        assert (player.phase, player.message) == ("loading", "Dealing in a moment…")
    assert (player.bankroll, player.cards("#seats")) == (1000, ["5S", "7D"])


def test_a_fault_in_the_first_draw_is_told(player):
    player.page.add_init_script("""
      const find = document.getElementById.bind(document);
      document.getElementById = (id) => (id === "middle" ? null : find(id));
    """)
    assert player.visit().phase == "error"
    expect_trouble(player, "stopped unexpectedly", retry=True)


BREAK_THE_PAGE = """() => {
  Object.defineProperty(document, "activeElement", { get() { throw new Error("broken"); } });
}"""


def test_a_fault_in_drawing_what_the_solver_found_is_told(player):
    with player.held_back("**/solved/*.json"):
        player.visit().open("chart")
        player.page.evaluate(BREAK_THE_PAGE)
    expect(player["html"]).to_have_attribute("data-phase", "error")
    expect_trouble(player, "stopped unexpectedly", retry=True)


def test_a_damaged_first_paint_is_passed_over(player):
    damaged = json.dumps({"language": "en", "scene": {"nowhere": 1}})
    player.page.add_init_script(f"localStorage.setItem('blackjack:first-paint', {damaged!r})")
    with before_python(player):
        assert (player.phase, player.bankroll) == ("loading", 1000)


FAULTS = [
    (".wasm", "missing"),
    (".wasm", "cut"),
    (".wasm", "garbled"),
    ("stdlib.deflate", "garbled"),
    ("app.deflate", "missing"),
    ("app.deflate", "garbled"),
    ("pyscript.toml", "garbled"),
    ("pyodide.asm.js", "missing"),
    ("core.js", "missing"),
    ("build.js", "missing"),
    ("boot.js", "missing"),
    ("downloads.js", "missing"),
    ("style.css", "missing"),
    ("later.css", "missing"),
    ("later.css", "garbled"),
    ("python.js", "missing"),
]


def test_any_failed_download_says_so_and_can_be_retried(player, host):
    host.broken, host.cache_control = dict(FAULTS[:1]), "no-store"
    player.visit()
    for fault in (*FAULTS[1:], None):
        assert player.phase == "error", host.broken
        expect_trouble(player, "could not be downloaded", retry=True)
        host.broken = dict([fault] if fault else [])
        with player.page.expect_navigation():
            player["#retry"].click()
        player.wait()
    assert player.phase == "betting"
    player.errors.clear()


# One is blocked by the security policy, one is missing, and one fails in every way that it can.
HOSTS_TAGS = """<script src="https://statistics.invalid/count.js"></script>
<script defer src="missing.js"></script>
<script defer src="failing.js"></script></body>"""
FAILING_SCRIPT = b"""
  addEventListener("py:ready", () => fetch("missing.json").then((answer) => answer.json()));
  setTimeout(() => fetch("https://statistics.invalid/"));
  Promise.reject();
  throw new Error("the host's own");
"""
NOTE_ANY_TROUBLE = """new MutationObserver(() => (self.troubled = true))
  .observe(document, { subtree: true, attributeFilter: ["data-trouble"] })"""


def test_what_a_host_adds_to_the_page_stops_neither_the_game_nor_offline_play(new_player, host):
    page = host.files["index.html"].replace(b"</body>", HOSTS_TAGS.encode())
    page = page.replace(b"</head>", b'<link rel="stylesheet" href="missing.css"></head>')
    host.files = host.files | {"index.html": page, "failing.js": FAILING_SCRIPT}
    player = new_player(service_workers="allow")
    player.page.add_init_script(NOTE_ANY_TROUBLE)
    assert (player.visit().phase, player.page.evaluate("self.troubled")) == ("betting", None)
    expect(player["#panel"]).to_contain_text("Ready to play offline")
    assert "the host's own" in player.errors
    host.stop()
    assert player.reload().play("bet left 5").bankroll == 995
    player.errors.clear()


def test_another_page_in_the_place_of_ours_is_not_kept_for_offline_play(new_player, host):
    host.broken = {"index.html": "garbled"}
    player = new_player(service_workers="allow")
    player.page.goto(player.url + "LICENSE.txt")
    state = player.page.evaluate("""async () => {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    }""")
    assert state == "redundant"
    player.errors.clear()  # The host has no icon for a text file.


# Python starts when the test lets it. `everythingCame` is true once the last byte is there.
SLOW_START = """{
  const mayStart = new Promise((resolve) => { self.letPythonStart = resolve; });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...given) => mayStart.then(() => instantiate(...given));
  const loaded = new Set();
  document.addEventListener("load", ({ target }) => loaded.add(target), true);
  self.everythingCame = () =>
    document.getElementById("progress").value === 0.9 &&
    [...document.querySelectorAll("[rel=modulepreload]")].every((link) => loaded.has(link));
}"""
# The WebAssembly's headers come, and then none of its bytes.
STALLED_BODY = """{
  const plainFetch = fetch;
  self.fetch = async (address, ...rest) => {
    const response = await plainFetch(address, ...rest);
    return String(address).endsWith(".wasm")
      ? new Response(new ReadableStream(), { headers: response.headers })
      : response;
  };
}"""


def let_seconds_pass(player, seconds):
    for _ in range(seconds // 5):
        player.page.clock.fast_forward("00:05")


def expect_a_stall_to_be_told(player):
    while player.phase == "loading":
        let_seconds_pass(player, 5)
    expect_trouble(player, "could not be downloaded", retry=True)


@pytest.mark.parametrize("file", ["*.wasm", "pyodide.asm.js"])
def test_a_download_that_stalls_says_so_and_the_game_starts_if_it_comes_through(player, file):
    player.page.clock.install()
    with player.held_back(f"**/{file}"):
        player.page.goto(player.url, wait_until="commit")
        expect(player["#progress"]).not_to_have_js_property("value", 0)
        player.page.clock.fast_forward("10:00")  # As when the phone was locked meanwhile.
        assert player.phase == "loading"
        expect_a_stall_to_be_told(player)
    expect(player["#trouble"]).to_be_hidden()
    assert player.wait().play("bet left 5").bankroll == 995


def test_a_stall_is_told_when_the_browser_has_emptied_the_offline_cache(new_player):
    player = new_player(service_workers="allow").visit()
    wait_for_snapshot(player)
    player.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    player.page.clock.install()
    player.page.add_init_script(STALLED_BODY)
    player.page.reload()
    assert player.page.evaluate("navigator.serviceWorker.controller !== null")
    expect_a_stall_to_be_told(player)


def test_a_slow_start_is_no_failed_download(player):
    player.page.clock.install()
    player.page.add_init_script(SLOW_START)
    player.page.goto(player.url)
    player.page.wait_for_function("() => everythingCame()")
    let_seconds_pass(player, 120)
    assert (player.phase, player.message) == ("loading", "Setting up the table…")
    player.page.evaluate("letPythonStart()")
    assert player.wait().phase == "betting"


def test_an_old_browser_is_told_which_will_do(new_player):
    player = new_player(locale="es")
    player.page.add_init_script("delete self.WebAssembly")
    assert player.visit().phase == "error"
    expect_trouble(player, "demasiado antiguo", retry=False)


def test_without_javascript(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto(player.url)
    expect_trouble(player, "needs JavaScript", retry=False)


def test_from_a_file(player, site, tmp_path):
    write_site(site, tmp_path)
    for folder in (tmp_path, PROJECT):
        player.page.goto((folder / "index.html").as_uri())
        expect_trouble(player, "cannot run from a file", retry=False)


def test_a_checkout_served_as_it_is(player, host):
    host.files = read_sources(PROJECT)
    assert player.visit().phase == "error"
    expect_trouble(player, "python3 -m blackjack serve", retry=False)
