"""What the browser benchmarks share: builds of the game, on static hosts, in Chromium."""

import re
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from blackjack.site.assemble import assemble
from e2e.hosting import StaticHost
from e2e.player import UNTIL, Player, chromium_options, wait_for_snapshot

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}

# Hits to 15 and splits every pair, so that rounds vary. Null between rounds.
NEXT_MOVE = """() => {
  const legal = (move) => document.querySelector(`#move-${move}[aria-disabled="false"]`);
  const total = document.querySelector("[aria-current] .total")?.textContent.split("/").at(-1);
  const move = legal("pass") ?? legal("split") ?? (total < 15 ? legal("hit") : legal("stand"));
  return move && `#${move.id}`;
}"""
STOPWATCH = """new MutationObserver(() => {
  if (document.documentElement?.dataset.phase === "betting") self.started ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
addEventListener("py:ready", () => { self.ready = performance.now(); }, true)"""


@contextmanager
def hosted(sites):
    """Gives Playwright, and the address of each site."""
    with sync_playwright() as playwright, ExitStack() as stack:
        hosts = {name: StaticHost(sites[name], compress=True) for name in sites}
        yield playwright, {name: stack.enter_context(host).url for name, host in hosts.items()}


@contextmanager
def hosted_game():
    """Gives Playwright, and the address of the game as it is built from this checkout."""
    with hosted({"game": assemble()}) as (playwright, urls):
        yield playwright, urls["game"]


def browser_on(playwright, profile, *flags):
    options = chromium_options()
    options["args"] += flags
    return playwright.chromium.launch_persistent_context(profile, **options, **PHONE)


@contextmanager
def profile_on_disk(playwright):
    with TemporaryDirectory() as folder, browser_on(playwright, folder) as context:
        yield context


def timed_start(player):
    """Loads the page, and gives the milliseconds from navigation until a bet can be made."""
    player.page.add_init_script(STOPWATCH)
    player.page.goto(player.url, wait_until="commit")
    player.page.evaluate(UNTIL, '[data-phase="betting"]')
    return player.page.evaluate("started")


def finish_first_visit(player):
    """Waits until the site has stored all that it will for later starts."""
    if player.page.evaluate("'BUILD' in self"):
        player.page.evaluate(UNTIL, "#notice-offline")
    if player.page.evaluate("'forWorkers' in self"):
        wait_for_snapshot(player)


@contextmanager
def returning(playwright, url):
    """Gives a player who has been here before, in a new tab that has not loaded the game."""
    with profile_on_disk(playwright) as context:
        finish_first_visit(first := Player(context.new_page(), url).visit())
        first.page.close()
        yield Player(context.new_page(), url)


def devtools(player):
    return player.page.context.new_cdp_session(player.page)


def slow_down(player, times):
    session = devtools(player)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


def processes(context):
    session = context.browser.new_browser_cdp_session()
    listed = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return listed


def cpu_milliseconds(context):
    """Gives what the browser's living processes have used so far."""
    return 1000 * sum(process["cpuTime"] for process in processes(context))


def private_megabytes(context):
    """Gives the memory of the largest renderer, which holds the page and its worker."""
    renderers = (process for process in processes(context) if process["type"] == "renderer")
    reports = (Path(f"/proc/{renderer['id']}/status").read_text() for renderer in renderers)
    return max(int(re.search(r"RssAnon:\s+(\d+)", report)[1]) for report in reports) / 1000


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
