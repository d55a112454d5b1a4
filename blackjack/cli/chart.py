"""`chart`: the strategy chart and the house edge."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict

from blackjack.cli.options import add_options, chosen_rules, describe
from blackjack.engine.cards import ACE
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import column, house_edge
from blackjack.strategy.rows import ROWS, UPCARDS

_LETTERS: dict[str, str] = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_KEY = (
    "H hit, S stand, D double, P split, R surrender.\n"
    "With three cards or more, D and R mean hit, and Ds and Rs mean stand."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    rules = chosen_rules(args)
    print(json.dumps(_as_data(rules)) if args.json else "\n".join(_as_lines(rules)))


def _as_data(rules: Rules) -> dict[str, object]:
    sections = {
        section: {
            _label(row): {
                _name(upcard): {"best": _best(values), "values": values}
                for upcard, values in _cells(rules, row).items()
            }
            for row in rows
        }
        for section, rows in ROWS.items()
    }
    return {"rules": asdict(rules), "house_edge": house_edge(rules), **sections}


def _as_lines(rules: Rules) -> Iterator[str]:
    yield f"{describe(rules)}. House edge: {house_edge(rules):.3%}"
    for section, rows in ROWS.items():
        yield ""
        yield _line(section.title(), map(_name, UPCARDS))
        for row in rows:
            yield _line(_label(row), map(_code, _cells(rules, row).values()))
    yield ""
    yield _KEY


def _cells(rules: Rules, row: str) -> dict[int, dict[str, float]]:
    return {upcard: column(rules, upcard).cells[row].values for upcard in UPCARDS}


def _best(values: dict[str, float]) -> str:
    return max(values, key=values.__getitem__)


def _code(values: dict[str, float]) -> str:
    best = _best(values)
    first_move_only = best in (Action.DOUBLE, Action.SURRENDER)
    else_stand = first_move_only and values[Action.STAND] > values[Action.HIT]
    return _LETTERS[best] + ("s" if else_stand else "")


def _line(label: str, cells: Iterator[str]) -> str:
    return (f"{label:<7}" + "".join(f"{cell:<4}" for cell in cells)).rstrip()


def _label(row: str) -> str:
    number = int(row[1:])
    return f"{_name(number)},{_name(number)}" if row in ROWS["pairs"] else str(number)


def _name(card: int) -> str:
    return "A" if card == ACE else str(card)
