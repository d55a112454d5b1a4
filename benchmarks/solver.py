"""How long the solver takes, in CPython and in Pyodide under Node: `-m benchmarks.solver`.

Each figure is the best of a few runs. No run may use an earlier answer, and a chart also starts
without the lists of the dealer's hands.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from blackjack.engine import Rules
from blackjack.strategy import action_values, house_edge
from blackjack.strategy.chart import HANDS
from blackjack.strategy.deviations import deviations
from blackjack.strategy.rows import UPCARDS

ROOT = Path(__file__).parent.parent
HOUSE = Rules()
RESPLITS = Rules(max_hands=4, resplit_aces=True)
RUNS = 3

IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", ".");
pyodide.runPython(`
import json, sys
sys.path.insert(0, "/project")
sys.dont_write_bytecode = True
from benchmarks.solver import measure
print(json.dumps(measure()))
`);
"""


def forget(*module_names):
    for name in module_names:
        for value in vars(sys.modules[f"blackjack.strategy.{name}"]).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def milliseconds(work, *arguments, forgetting):
    times = []
    for _ in range(RUNS):
        forget(*forgetting)
        start = perf_counter()
        work(*arguments)
        times.append(1000 * (perf_counter() - start))
    return min(times)


def decision(rules, hand, upcard):
    return milliseconds(action_values, rules, hand, upcard, forgetting=["values"])


def from_cold(work, rules):
    everything = ["chart", "dealer", "deviations", "solver", "ways"]
    return milliseconds(work, rules, forgetting=everything)


def all_deviations(rules):
    return [deviations(rules, upcard) for upcard in UPCARDS]


def measure():
    firsts = [(hand, upcard) for hands in HANDS.values() for hand in hands for upcard in UPCARDS]
    times = {first: decision(HOUSE, *first) for first in firsts}
    return {
        "Median first decision, each hand once": median(times.values()),
        "Median first decision, as often as dealt": median(
            time for first, time in times.items() for _ in range(how_often(*first))
        ),
        "2,2 against a 2": times[(2, 2), 2],
        "Slowest decision, with resplits": max(
            decision(RESPLITS, (card, card), upcard) for card in (2, 3) for upcard in UPCARDS
        ),
        "A question asked before": milliseconds(action_values, HOUSE, (2, 2), 2, forgetting=[]),
        "Whole chart and house edge": from_cold(house_edge, HOUSE),
        "The same with resplits": from_cold(house_edge, RESPLITS),
        "Count indices for the whole chart": from_cold(all_deviations, HOUSE),
    }


def how_often(hand, upcard):
    """In proportion: four ranks count ten, and unlike cards come in two orders."""
    return 4 ** (*hand, upcard).count(10) * len(set(hand))


def measure_in_pyodide():
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


if __name__ == "__main__":
    here, there = measure(), measure_in_pyodide()
    print(f"{'Milliseconds':<42}{'CPython':>10}{'Pyodide':>10}")
    for name, time in here.items():
        print(f"{name:<42}{time:>10.2f}{there[name]:>10.2f}")
