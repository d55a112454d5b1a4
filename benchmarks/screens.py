"""Every address and every command, slowest first: `-m benchmarks.screens [SEED [NAME ...]]`.

The seed picks a preset and two random tables. Names pick routes or commands, such as `ramp`.

An address is opened just after a later start, with the page's CPU slowed 4 times, in a new game and
in one with 1,000 rounds behind it. It is opened once with nothing solved or reviewed, and then
three times with what that left stored, of which the median counts. A command's first picture is its
first line of output.
"""

import sys
from random import Random
from statistics import median
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.long_games import stored_game
from benchmarks.opening import put_game, time_opening
from benchmarks.rig import hosted_game, returning
from blackjack.engine.rules import changed_options
from blackjack.features import ROUTES
from blackjack.game.presets import PRESETS
from blackjack.game.saves.history import KEPT_ROUNDS
from blackjack.strategy.counting.systems import has_count_figures
from tests.site.checkouts import get, serving
from tests.support import BLACKJACK, ROOT, flags_for, random_table

SLOWDOWN = 4
OPENINGS_AGAIN = 3
GAMES = {
    "new": {},
    "long": {"rounds": KEPT_ROUNDS, "graded": True, "tips_asked": True},
}
AT_A_TABLE = (
    "advise 2,2 vs 2",
    "chart",
    "course",
    "simulate --rounds 10000 --seed 1",
    "forecast",
    "forecast --goal 200",
    "forecast --spread 8",
    "last-hand --stacks 1325,1100,950",
)


class Timing(NamedTuple):
    last_figure: float
    first_picture: float
    what: str
    case: str


def tables_for(seed):
    random = Random(seed)
    preset = random.choice(sorted(PRESETS.keys() - {"house"}))  # The house's chart is shipped.
    return {preset: PRESETS[preset], **{f"random {n}": random_table(random) for n in (1, 2)}}


def time_address(player, address, case, times):
    openings = [time_opening(player, address, SLOWDOWN) for _ in range(times)]
    last = median(opening.last_figure for opening in openings)
    first = median(opening.first_picture for opening in openings)
    return Timing(last, first, f"#{address}", case)


def time_addresses(tables, addresses):
    """Gives each opening's timing, and whether its table had been solved."""
    with hosted_game() as (playwright, url), returning(playwright, url) as player:
        for table, rules in tables.items():
            for game, played in GAMES.items():
                texts = stored_game(rules, **played)
                for address in addresses:
                    put_game(player, texts)
                    case = f"{table}, {game} game"
                    yield time_address(player, address, case, 1), False
                    yield time_address(player, address, case, OPENINGS_AGAIN), True


def time_command(command, case, *more):
    start = perf_counter()
    arguments = [*BLACKJACK, *command.split(), *more]
    with Popen(arguments, cwd=ROOT, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        first = perf_counter()
        _, complaint = process.communicate()
    if process.returncode:
        sys.exit(f"{command} failed at {case}: {complaint.decode()}")
    return Timing(1000 * (perf_counter() - start), 1000 * (first - start), command, case)


def time_serve():
    start = perf_counter()
    with serving(BLACKJACK, ROOT) as address:
        first = perf_counter()
        get(address)
        return Timing(1000 * (perf_counter() - start), 1000 * (first - start), "serve", "")


def time_commands(tables, is_wanted):
    for command in AT_A_TABLE:
        if is_wanted(command.split()[0]):
            for table, rules in tables.items():
                if "--spread" in command and not has_count_figures(rules):
                    continue
                yield time_command(command, table, *flags_for(changed_options(rules)))
    if is_wanted("replay"):
        yield time_command("replay", "every scenario", "tests/data/scenarios.jsonl")
    if is_wanted("build"):
        with TemporaryDirectory() as folder:
            yield time_command("build", "", folder)
    if is_wanted("serve"):
        yield time_serve()


def report(title, timings):
    """Prints the slowest case of each address or command."""
    worst = {timing.what: timing for timing in sorted(timings)}
    print(f"\n{title}\nlast figure  first picture")
    for last, first, what, case in sorted(worst.values(), reverse=True):
        print(f"{last:8.0f} ms  {first:10.0f} ms  {what:34.34} {case}", flush=True)


def main(seed=1, *names):
    def is_wanted(name):
        return not names or name in names

    tables = tables_for(int(seed))
    for table, rules in tables.items():
        print(f"{table}: {' '.join(flags_for(changed_options(rules)))}", flush=True)
    addresses = [route.example_address for route in ROUTES.routes if is_wanted(route.name)]
    openings = list(time_addresses(tables, addresses))
    report("Nothing solved or reviewed", [timing for timing, solved in openings if not solved])
    report("Opened again", [timing for timing, solved in openings if solved])
    report("Commands", time_commands(tables, is_wanted))


if __name__ == "__main__":
    main(*sys.argv[1:])
