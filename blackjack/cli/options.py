"""The flags that `advise`, `chart` and `simulate` share: the table's rules, and `--json`."""

import argparse
from functools import partial

from blackjack.engine.rules import (
    HOUSE_RULES,
    OPTIONS,
    Option,
    Rules,
    changed_options,
    parse_option,
    spell,
)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    group = parser.add_argument_group("rules", "The house rules, unless changed here.")
    for name, offered in OPTIONS.items():
        house = getattr(HOUSE_RULES, name)
        if isinstance(house, bool):
            hint = f"house: {'yes' if house else 'no'}"
            group.add_argument(_flag(name), action=argparse.BooleanOptionalAction, help=hint)
        else:
            group.add_argument(
                _flag(name),
                type=partial(parse_option, name),
                metavar="|".join(map(spell, offered)),
                help=f"house: {house}",
            )


def chosen_rules(args: argparse.Namespace) -> Rules:
    return Rules(**{name: value for name in OPTIONS if (value := getattr(args, name)) is not None})


def describe(rules: Rules) -> str:
    """`House rules`, and the flags that change them."""
    flags = [_typed(name, value) for name, value in changed_options(rules).items()]
    return f"House rules with {' '.join(flags)}" if flags else "House rules"


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _typed(name: str, value: Option) -> str:
    if isinstance(value, bool):
        return _flag(name if value else f"no_{name}")
    return f"{_flag(name)} {value}"
