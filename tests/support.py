"""Stack a shoe and play it, so that a test reads like a hand history."""

import json
import subprocess
import sys
from itertools import groupby
from pathlib import Path

from blackjack.engine import Rules, dealer
from blackjack.engine.cards import parse_cards
from blackjack.engine.chips import parse_rack
from blackjack.engine.moves import parse_move
from blackjack.engine.rules import OPTIONS
from blackjack.engine.table import Table, new_table
from blackjack.features import ROUTES
from blackjack.game.rule_changes import with_option
from blackjack.ui.nodes import Node
from blackjack.ui.text import Catalogues

ROOT = Path(__file__).parent.parent
BLACKJACK = (sys.executable, "-m", "blackjack")
SCENARIOS_FILE = ROOT / "tests" / "data" / "scenarios.jsonl"
SCENARIOS = [json.loads(line) for line in SCENARIOS_FILE.read_text("utf-8").splitlines()]
CATALOGUES = Catalogues(ROOT / "static" / "text")


def play(cards, *moves, rack=1000, **rules) -> Table:
    """The table after `moves`, with `cards` on top of the shoe and `rack` chips to start with."""
    return play_on(new_table(Rules(**rules), parse_rack(str(rack)), parse_cards(cards)), *moves)


def play_on(table, *moves) -> Table:
    """A refused move raises `RefusedError`."""
    for move in moves:
        table = dealer.play(table, parse_move(move))[-1].table
    return table


def run_blackjack(*arguments, **options):
    """Runs the command as a user does. `options` go to `subprocess.run`."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run([*BLACKJACK, *arguments], cwd=ROOT, text=True, **pipes | options)


def flags_for(options):
    """The command line's flags for these values."""
    for name, value in options.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            yield f"--{flag}" if value else f"--no-{flag}"
        else:
            yield f"--{flag}={value}"


def text_in(language="en"):
    return CATALOGUES.text_in([language])


def words(node):
    """The text in a node, or in anything that a screen's `content` returns."""
    return " ".join(run.strip() for run in runs_of_text(node) if run.strip())


def runs_of_text(child):
    """Each string in it. A term that explains itself stays a part of its sentence."""
    if isinstance(child, str):
        yield child
        return
    parts = list((child.children if isinstance(child, Node) else child) or ())
    if any(map(_is_term, parts)):
        for inline, group in groupby(parts, lambda part: isinstance(part, str) or _is_term(part)):
            runs = [run for part in group for run in runs_of_text(part)]
            yield from ["".join(runs)] if inline else runs
    else:
        for part in parts:
            yield from runs_of_text(part)


def _is_term(part):
    return isinstance(part, Node) and part.attributes.get("class") == "term"


def nodes(node):
    return [part for part in _walk(node) if isinstance(part, Node)]


def find(node, attribute):
    """The nodes that have `attribute`, in document order."""
    return [part for part in nodes(node) if part.attributes.get(attribute) is not None]


def _walk(child):
    if isinstance(child, (Node, str)):
        yield child
    if not isinstance(child, str):
        for part in (child.children if isinstance(child, Node) else child) or ():
            yield from _walk(part)


PLAIN_ADDRESSES = [route.name for route in ROUTES.routes if not route.example]
"""Those of every route that needs nothing after its name."""


def rules_with(options):
    """Each option in turn, so that of two that clash the later holds."""
    rules = Rules()
    for name, value in options.items():
        rules = with_option(rules, name, value)
    return rules


def random_table(random, **fixed):
    rules = Rules(**fixed)
    for name in random.sample(sorted(OPTIONS.keys() - fixed.keys()), len(OPTIONS) - len(fixed)):
        rules = with_option(rules, name, random.choice(OPTIONS[name]))
    return rules
