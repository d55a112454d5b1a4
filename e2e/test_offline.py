"""Offline play, installation, and updates between two real builds."""

import re
import sys
from urllib.parse import unquote_to_bytes, urljoin

import pytest
from playwright.sync_api import expect

from blackjack.features import ROUTES
from blackjack.site.assemble import assemble
from e2e.hosting import FOLDER, weights
from e2e.player import (
    NO_ROOM_FOR_A_SNAPSHOT,
    SCREENS,
    TWOS,
    UNTIL,
    Player,
    launch_for_tests,
    new_profile,
    wait_for_snapshot,
)
from tests.site.checkouts import copy_checkout, serving

CACHES = "caches.keys()"
UPDATE = "#notice-update .main"
# Resolves once the browser has tried the host's worker, with how that ended.
TRY_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker?.state ?? "redundant";
}"""

UNTIL_NO_WORKER = "async () => { while (await navigator.serviceWorker.getRegistration()); }"
UNTIL_CACHES_AT_MOST = "async (most) => { while ((await caches.keys()).length > most); }"
RETURN_TO_TAB = "document.dispatchEvent(new Event('visibilitychange'))"
BREAK_CACHES = """() => {
  for (const method of ["match", "open", "keys", "has", "delete"]) {
    caches[method] = () => Promise.reject(new DOMException("broken", "UnknownError"));
  }
}"""


def reword(checkout):
    catalogue = checkout / "static/text/en.json"
    catalogue.write_text(catalogue.read_text("utf-8").replace('"Undo"', '"Oops"'), "utf-8")
    return checkout


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    return assemble(reword(copy_checkout(tmp_path_factory.mktemp("next"))))


@pytest.fixture
def player(new_player):
    """One who may have an offline copy, for tests in which the snapshot plays no part."""
    player = new_player(service_workers="allow")
    player.page.add_init_script(NO_ROOM_FOR_A_SNAPSHOT)
    return player


@pytest.fixture
def visitor(player):
    return ready_for_offline(player)


def ready_for_offline(player, address=""):
    expect(player.visit(address)["#panel"]).to_contain_text("Ready to play offline")
    return player


def undo_label(player):
    return player['[data-move="undo"]'].text_content().strip()


def test_after_one_visit_everything_works_with_the_server_gone(new_player, host):
    host.cache_control = "no-store"
    player = ready_for_offline(new_player(service_workers="allow"))
    wait_for_snapshot(player)
    host.stop()
    assert player.reload().play("bet left 5", "deal").finish_round().phase == "settled"
    player.choose(language="es")
    for screen in SCREENS:
        player.open(screen).wait_for_work().back()
    for address, selector in (
        ("#lesson", "#teacher"),
        ("#daily", "[data-next]"),
        ("#practice", "#seats [data-card] >> nth=0"),
    ):
        expect(player.visit(address)[selector]).to_be_visible()
    player.visit("#" + ROUTES.named("challenge").example_address).tap("[data-next]")
    expect(player['[data-move="deal"]']).to_have_text("Apostar 100")
    assert player.visit("index.html?cards=AS,9H,KD,7C&left=10").play("deal").bankroll == 1015


def test_an_update_waits_for_the_round_and_loses_nothing(new_player, host, next_site):
    visitor = ready_for_offline(new_player(service_workers="allow"))
    others = {"a-neighbour", "blackjack:not-a-build"}
    for name in others:
        visitor.page.evaluate("(name) => caches.open(name)", name)
    visitor.choose(coach="off")  # Its comment on the round would take the notice's place.
    while visitor.play("bet left 5", "deal").phase == "settled":
        pass
    host.files, host.requests = next_site, []
    assert visitor.page.evaluate(TRY_UPDATE) == "installed"
    assert (undo_label(visitor.reload()), visitor[UPDATE].count()) == ("Undo", 0)
    expect(visitor.open("settings")["#screen"]).to_contain_text("Ready to play offline")
    visitor.back()

    before = (visitor.finish_round().bankroll, visitor.cards())
    with visitor.page.expect_navigation():
        visitor[UPDATE].click()
    assert undo_label(visitor.wait()) == "Oops"
    assert (visitor.bankroll, visitor.cards()) == before

    fetched = {path.rpartition("/")[2] for path in host.requests}
    assert fetched == {"sw.js", "index.html", "build.js", "en.json"}
    visitor.page.evaluate(UNTIL_CACHES_AT_MOST, 3)
    assert set(visitor.page.evaluate(CACHES)) > others
    host.stop()
    assert undo_label(visitor.reload()) == "Oops"


def test_a_tab_left_open_across_an_update_keeps_its_build(new_player, host, next_site):
    host.cache_control = "no-store"
    visitor = ready_for_offline(new_player(service_workers="allow"))
    old = new_player(beside=visitor).visit(TWOS).play("deal")
    host.files = next_site
    assert visitor.page.evaluate(TRY_UPDATE) == "installed"
    with visitor.page.expect_navigation():
        visitor[UPDATE].click()
    expect(visitor.wait().open("settings")["#screen"]).to_contain_text("Ready to play offline")
    expect(old.press("t")["#advice"]).to_contain_text("Split.")
    old.page.close()
    while sum(name.startswith("blackjack:") for name in visitor.page.evaluate(CACHES)) > 1:
        visitor.page.evaluate(RETURN_TO_TAB)  # The browser may still list the closed tab.


@pytest.mark.parametrize("fault", ["missing", "cut", "garbled"])
def test_an_interrupted_update_leaves_the_old_version_working(visitor, host, next_site, fault):
    host.files, host.broken = next_site, {"en.json": fault}
    assert visitor.page.evaluate(TRY_UPDATE) == "redundant"
    assert undo_label(visitor.reload()) == "Undo"
    assert visitor.play("bet left 5").bankroll == 995
    host.broken = {}
    while visitor.page.evaluate(TRY_UPDATE) != "installed":
        pass  # The reload may have begun an attempt of its own while the file was still broken.
    expect(visitor[UPDATE]).to_be_visible()


def test_the_worker_is_not_active_until_everything_is_cached(player, host):
    host.broken = {"icon-512.png": "missing"}
    state = player.visit().page.evaluate("""async () => {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    }""")
    assert state == "redundant"
    expect(player.open("settings")["#screen"]).to_contain_text("Not ready for offline play")


def test_a_failed_first_install_is_tried_again(new_player, host):
    host.broken = {"icon-512.png": "unavailable"}
    player = new_player(service_workers="allow", real_time=True)
    page = player.page
    page.add_init_script(NO_ROOM_FOR_A_SNAPSHOT)
    page.clock.install(time=0)
    with page.context.expect_event("serviceworker"):
        player.visit()
    page.clock.pause_at(3600)  # So that no pause ends unasked.
    for cue in ("dispatchEvent(new Event('online'))", RETURN_TO_TAB):
        page.evaluate(UNTIL_NO_WORKER)
        with page.context.expect_event("serviceworker"):
            page.evaluate(cue)
    page.evaluate(UNTIL_NO_WORKER)
    host.broken = {}
    page.clock.fast_forward("01:00:00")
    expect(player["#panel"]).to_contain_text("Ready to play offline")


def test_with_broken_caches_the_site_comes_from_the_network(visitor):
    visitor.page.context.service_workers[0].evaluate(BREAK_CACHES)
    assert visitor.reload().phase == "betting"


def test_a_host_needs_no_directory_index(player, host):
    host.directory_index, host.cache_control = "", "no-store"
    ready_for_offline(player, "index.html")
    # On an iPhone the installed game starts without the browser's service worker.
    manifest = player.page.request.get(f"{host.url}manifest.webmanifest").json()
    assert player.page.request.get(urljoin(host.url, manifest["start_url"])).ok
    host.stop()
    assert player.reload().phase == "betting"


def test_a_deleted_cache_is_filled_again(visitor, host):
    visitor.page.evaluate("async () => caches.delete((await caches.keys())[0])")
    expect(visitor.reload().open("settings")["#screen"]).to_contain_text("Ready to play offline")
    host.stop()
    assert visitor.visit().phase == "betting"


def test_under_serve_an_edit_shows_after_one_reload(new_player, tmp_path):
    player = new_player(service_workers="allow")
    with serving([sys.executable, "-m", "blackjack"], copy_checkout(tmp_path)) as player.url:
        ready_for_offline(player)
        reword(tmp_path)
        assert undo_label(player.reload()) == "Oops"
        player.page.goto("about:blank")


def test_the_browser_can_install_it(playwright, host):
    with launch_for_tests(playwright, whole=True) as browser:
        page = new_profile(browser, service_workers="allow").new_page()
        page.add_init_script(NO_ROOM_FOR_A_SNAPSHOT)
        player = ready_for_offline(Player(page, host.url))
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} == {"in-incognito"}
    assert player.errors == []


def test_settings_opens_the_browsers_offer_to_install(visitor):
    visitor.page.evaluate("""() => {
      const offer = new Event("beforeinstallprompt");
      offer.prompt = () => document.body.classList.add("prompted");
      dispatchEvent(offer);
    }""")
    visitor.open("settings")['[data-action="install"]'].click()
    visitor.page.evaluate(UNTIL, ".prompted")


def test_each_device_gets_its_own_instructions(new_player):
    player = new_player(service_workers="allow", has_touch=True)
    player.page.add_init_script(f"{NO_ROOM_FOR_A_SNAPSHOT}; navigator.standalone = false")
    expect(player.visit()["#panel"]).to_have_text("Ready to play offline.")
    for change, words in (
        ("", "Add to Home Screen"),
        ("Object.defineProperty(navigator, 'maxTouchPoints', { value: 0 })", "Add to Dock"),
        ("navigator.standalone = true", "is installed"),
        ("delete navigator.standalone", "its menu has Install"),
        ("matchMedia = (query) => ({ matches: query.includes('standalone') })", "is installed"),
    ):
        player.page.evaluate(f"() => {{ {change}; }}")
        expect(player.open("settings")["#screen"]).to_contain_text(words)
        player.back()


def test_no_request_leaves_the_sites_folder_and_the_policy_is_strict(new_player, host):
    player = new_player(service_workers="allow")
    asked = []
    player.page.context.on("request", lambda request: asked.append(request.url))
    ready_for_offline(player)
    assert all(address.startswith(host.url) for address in asked)
    assert all(path.startswith(FOLDER) for path in host.requests)
    policy = player['meta[http-equiv="Content-Security-Policy"]'].get_attribute("content")
    assert set(re.findall(r"'[^']+'", policy)) == {"'none'", "'self'", "'wasm-unsafe-eval'"}
    assert player["script:not([src])"].count() == 0


def test_the_tabs_icon_is_in_the_page_so_that_no_tap_fetches_it(site):
    (address,) = re.findall(r'<link rel="icon" href="([^"]+)"', site["index.html"].decode())
    (icon,) = (site[name] for name in site if name.endswith("/icon.svg"))
    assert unquote_to_bytes(address) == b"data:image/svg+xml," + icon


def test_the_site_keeps_to_its_size(site):
    whole, first_paint = weights(site)
    (typeface,) = (data for name, data in site.items() if name.endswith(".woff2"))
    assert whole <= 4_800_000
    assert first_paint + len(typeface) <= 48_000
