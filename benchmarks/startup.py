"""Start-up beside a stock PyScript page: `-m benchmarks.startup [RUNS]`.

Both use the pinned versions and the same host, and take turns. A start lasts from navigation
until `data-phase` is `betting`. A later one is *ready* once PyScript can run the page's script.
"""

import sys
from statistics import median

from benchmarks.rig import (
    devtools,
    finish_first_visit,
    hosted,
    profile_on_disk,
    slow_down,
    timed_start,
)
from blackjack.site.assemble import assemble
from blackjack.site.runtime import PYODIDE, PYSCRIPT, fetch_runtime
from blackjack.site.sources import PROJECT, read_sources
from e2e.hosting import weights
from e2e.player import Player

STOCK_PAGE = b"""<!doctype html><html data-phase="loading">
<script type="module" src="pyscript/core.js"></script>
<script>
addEventListener("py:done", () => document.documentElement.dataset.phase = "betting");
</script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>pass</script>"""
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


def stock_site():
    runtime = fetch_runtime(read_sources(PROJECT)).folder
    stock = {"index.html": STOCK_PAGE}
    for name, folder in {"pyodide": PYODIDE, "pyscript": f"{PYSCRIPT}/dist"}.items():
        stock |= {f"{name}/{path.name}": path.read_bytes() for path in (runtime / folder).iterdir()}
    return stock


def starts(playwright, url, condition):
    """Times a first start in a new profile on disk, and three later ones for their median."""
    times = []
    with profile_on_disk(playwright) as context:
        for _ in range(4):
            player = Player(context.new_page(), url)
            condition(player)
            times.append((timed_start(player), player.page.evaluate("ready")))
            if len(times) == 1:
                finish_first_visit(player)
            player.page.close()
    return times[0][0], *map(median, zip(*times[1:], strict=True))


def main(runs=3, *chosen):
    sites = {"stock": stock_site(), "game": assemble()}
    print("gzipped: site {:,} bytes, first paint {:,} bytes".format(*weights(sites["game"])))
    with hosted(sites) as (playwright, urls):
        for label in chosen or CONDITIONS:
            times = {name: [] for name in sites}
            for _ in range(int(runs)):
                for name, url in urls.items():
                    times[name].append(starts(playwright, url, CONDITIONS[label]))
            for i, start in enumerate(("first", "later", "ready")):
                ms = {name: median(run[i] for run in times[name]) for name in sites}
                stock = median(run[min(i, 1)] for run in times["stock"])
                cells = (f"{name} {ms[name]:5.0f} ms ({ms[name] / stock:.2f})" for name in ms)
                print(f"{label:18} {start}: {'  '.join(cells)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
