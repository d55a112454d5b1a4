"""What the rarer options cost the solver: `-m benchmarks.variants [RUNS]`.

Each figure is the least processor time of a few fresh processes, which take turns. A table with
such an option is set beside the same one without it.
"""

import json
import subprocess
import sys

from tests.support import ROOT

USUAL = {"house": {}, "resplits": {"max_hands": 4, "resplit_aces": True}}
VARIANTS = [
    {"peek_tens": False},
    {"charlie": 5},
    {"charlie": 7},
    {"free_bets": True},
    {"free_bets": True, "charlie": 7, "peek_tens": False},
]
WORK = {
    "chart": "[column(rules, upcard) for upcard in range(1, 11)]",
    "2,2 against a 2": "action_values(rules, [2, 2], 2)",
    "16 against a 10": "action_values(rules, [10, 6], 10)",
}
TIMED = """
import time
from blackjack.engine import Rules
from blackjack.strategy.chart import column
from blackjack.strategy.values import action_values
rules = Rules(**{options})
start = time.process_time()
{work}
print(time.process_time() - start)
"""


def seconds(options, work):
    command = [sys.executable, "-c", TIMED.format(options=options, work=work)]
    return float(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


def main(runs=3):
    for table, usual in USUAL.items():
        cases = [usual, *(usual | more for more in VARIANTS)]
        for name, work in WORK.items():
            turns = [[seconds(case, work) for case in cases] for _ in range(int(runs))]
            without, *with_each = map(min, zip(*turns, strict=True))
            print(f"{table}, {name}: {1000 * without:.0f} ms")
            for more, time in zip(VARIANTS, with_each, strict=True):
                print(f"  {time / without:.2f} with {json.dumps(more)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
