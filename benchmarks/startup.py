"""Start-up against an empty stock PyScript page, in one run: `-m benchmarks.startup [RUNS]`.

All three pages use the pinned versions and the same host. A start lasts from navigation until
`data-phase` is `betting`. The floor is our tuned Pyodide running nothing, without PyScript.
"""

import sys
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.rig import PHONE, devtools, slow_down
from blackjack.cli.site.assemble import assemble
from blackjack.cli.site.runtime import PYODIDE, PYSCRIPT, fetch_runtime
from blackjack.cli.site.sources import PROJECT, read_sources
from e2e.hosting import StaticHost, weights
from e2e.player import UNTIL, Player, chromium_options

STOCK_PAGE = b"""<!doctype html><html data-phase="loading">
<script type="module" src="pyscript/core.js"></script>
<script>
addEventListener("py:done", () => document.documentElement.dataset.phase = "betting");
</script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>pass</script>"""
FLOOR_PAGE = """<!doctype html><html data-phase="loading"><script type="module">
await (await import("./%s")).loadPyodide();
document.documentElement.dataset.phase = "betting";
</script>"""
STOPWATCH = """new MutationObserver(() => {
  if (document.documentElement?.dataset.phase === "betting") self.started ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] })"""
TEN_MEGABITS = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 1.25e6,
    "uploadThroughput": -1,
}


def narrow_the_line(player):
    session = devtools(player)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", TEN_MEGABITS)


CONDITIONS = {
    "full speed": lambda player: None,
    "CPU slowed 4 times": lambda player: slow_down(player, 4),
    "10 Mbit/s": narrow_the_line,
}


def sites():
    game = assemble()
    runtime = fetch_runtime(read_sources(PROJECT)).folder
    stock = {"index.html": STOCK_PAGE}
    for name, folder in {"pyodide": PYODIDE, "pyscript": f"{PYSCRIPT}/dist"}.items():
        stock |= {f"{name}/{path.name}": path.read_bytes() for path in (runtime / folder).iterdir()}
    loader = next(name for name in game if name.endswith("pyodide.mjs"))
    return {
        "stock": stock,
        "game": game,
        "floor": game | {"index.html": (FLOOR_PAGE % loader).encode()},
    }


def starts(playwright, url, condition, *, offline):
    """A first start in a new profile on disk, and the median of three later ones in new tabs."""
    times = []
    with TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, **chromium_options(), **PHONE
        )
        context.add_init_script(STOPWATCH)
        for _ in range(4):
            player = Player(context.new_page(), url)
            condition(player)
            player.page.goto(url, wait_until="commit")
            player.page.evaluate(UNTIL, '[data-phase="betting"]')
            times.append(player.page.evaluate("started"))
            if offline and len(times) == 1:
                player.page.evaluate(UNTIL, "#notice-offline")
            player.page.close()
        context.close()
    return times[0], median(times[1:])


def main(runs=3, *chosen):
    pages = sites()
    print("gzipped: site {:,} bytes, first paint {:,} bytes".format(*weights(pages["game"])))
    with sync_playwright() as playwright, ExitStack() as stack:
        hosts = {
            name: stack.enter_context(StaticHost(pages[name], compress=True)) for name in pages
        }
        for label in chosen or CONDITIONS:
            times = {name: [] for name in pages}
            for _ in range(int(runs)):
                for name, host in hosts.items():
                    condition = CONDITIONS[label]
                    times[name].append(
                        starts(playwright, host.url, condition, offline=name == "game")
                    )
            for i, start in enumerate(("first", "later")):
                ms = {name: median(run[i] for run in times[name]) for name in pages}
                cells = (f"{name} {ms[name]:5.0f} ms ({ms[name] / ms['stock']:.2f})" for name in ms)
                print(f"{label:18} {start}: {'  '.join(cells)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
