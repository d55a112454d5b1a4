"""What the browser benchmarks share: the built site on a static host, in Chromium."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from blackjack.cli.site.assemble import assemble
from e2e.hosting import StaticHost
from e2e.player import Player, launch_chromium

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}

# Hits to 15 and splits every pair, so that rounds vary. Null between rounds.
NEXT_MOVE = """() => {
  const legal = (move) => document.querySelector(`#move-${move}[aria-disabled="false"]`);
  const total = document.querySelector("[aria-current] .total")?.textContent.split("/").at(-1);
  const move = legal("pass") ?? legal("split") ?? (total < 15 ? legal("hit") : legal("stand"));
  return move && `#${move.id}`;
}"""


@contextmanager
def at_the_table(**options):
    with sync_playwright() as playwright, StaticHost(assemble()) as host:
        context = launch_chromium(playwright).new_context(**PHONE | options)
        yield Player(context.new_page(), host.url)


def devtools(player):
    return player.page.context.new_cdp_session(player.page)


def slow_down(player, times):
    devtools(player).send("Emulation.setCPUThrottlingRate", {"rate": times})


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
