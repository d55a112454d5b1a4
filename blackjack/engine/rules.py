"""The table's options. The defaults are the house rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, floor
from typing import Any

from blackjack.engine.cards import ACE, DECK, TEN, TWENTY_ONE, Total
from blackjack.engine.errors import BadInputError, quote

Option = bool | int | str

OPTIONS: dict[str, tuple[Option, ...]] = {
    "decks": tuple(range(1, 9)),
    "hit_soft_17": (False, True),
    "blackjack_pays": ("3:2", "6:5", "1:1"),
    "double_on": ("any", "9-11", "10-11"),
    "double_after_split": (False, True),
    "max_hands": (2, 3, 4),
    "resplit_aces": (False, True),
    "hit_split_aces": (False, True),
    "surrender": (False, True),
    "peek": (False, True),
    "early_surrender": ("never", "not_ace", "always"),
    "original_bet_only": (False, True),
    "peek_tens": (False, True),
    "charlie": (0, 5, 6, 7),
    "free_bets": (False, True),
    "penetration": (0, *range(50, 91)),
    "min_bet": (1, 2, 5, 10, 15, 20, 25, 50, 100),
    "max_bet": (100, 200, 500, 1000, 5000),
    "pairs_pays": ("off", "25-12-6", "30-10-5"),
    "poker_pays": ("off", "100-40-30-10-5", "9"),
}

NEEDS: dict[str, dict[str, bool]] = {
    "surrender": {"peek": True},
    "early_surrender": {"peek": False},
    "original_bet_only": {"peek": False},
    "peek_tens": {"peek": True, "surrender": False},
    "charlie": {"original_bet_only": False},
    "free_bets": {"peek": True},
}
"""What other options must be, where each of these differs from the house rule."""

_BLACKJACK_ODDS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
_DOUBLING_TOTALS = {"any": range(21), "9-11": range(9, 12), "10-11": range(10, 12)}
_FREE_DOUBLES = range(9, 12)
_DEALER_STANDS = 17
FEWEST_CARDS = 26
_DECKS_DEALT = re.compile(
    r"(?P<dealt>[0-8](?:[.,][0-9]{1,2})?)[ +_]*(?:of|de|/)[ +_]*(?P<decks>[1-8])"
)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of one table. A value that no table offers raises `ValueError`."""

    decks: int = 6
    hit_soft_17: bool = False
    blackjack_pays: str = "3:2"
    double_on: str = "any"
    double_after_split: bool = True
    max_hands: int = 2
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = False
    peek: bool = True
    early_surrender: str = "never"
    original_bet_only: bool = False
    peek_tens: bool = True
    charlie: int = 0
    free_bets: bool = False
    penetration: int = 75
    min_bet: int = 5
    max_bet: int = 500
    pairs_pays: str = "off"
    poker_pays: str = "off"

    def __post_init__(self) -> None:
        for name, offered in OPTIONS.items():
            value = getattr(self, name)
            # True == 1 in Python, so the type counts too.
            if type(value) is not type(offered[0]) or value not in offered:
                message = f"rule {name} cannot be {quote(value)}: choose from {choices_of(name)}"
                raise BadInputError("option", f"{name}={value}", message)
        for name, needs in NEEDS.items():
            for other, needed in needs.items():
                if getattr(self, name) != getattr(Rules, name) and getattr(self, other) != needed:
                    raise _clash(name, getattr(self, name), other)


def _clash(name: str, value: Option, other: str) -> BadInputError:
    if name == "surrender":
        message = f"{name} needs peek: late surrender comes after the dealer has peeked"
        return BadInputError("surrender_needs_peek", name, message)
    needed = NEEDS[name][other]
    if other == "peek" and not needed:
        message = f"{name} needs peek to be false: it is a rule of the game without a hole card"
        return BadInputError("needs_no_peek", name, message)
    pair = f"{name}={spell(value)}, {other}={spell(not needed)}"
    message = f"{name}={spell(value)} needs {other} to be {spell(needed)}"
    return BadInputError("clash", pair, message)


HOUSE_RULES = Rules()


def dealer_draws(rules: Rules, total: Total) -> bool:
    if total.best == _DEALER_STANDS:
        return total.soft and rules.hit_soft_17
    return total.best < _DEALER_STANDS


def peeks_under(rules: Rules, upcard: int) -> bool:
    """Whether a blackjack under this card ends the round before anyone plays."""
    return rules.peek and (upcard == ACE or (upcard == TEN and rules.peek_tens))


def makes_a_charlie(rules: Rules, cards: int, total: Total) -> bool:
    return 0 < rules.charlie <= cards and total.best <= TWENTY_ONE


def doubles_for_free(rules: Rules, total: Total) -> bool:
    return rules.free_bets and not total.soft and total.best in _FREE_DOUBLES


def splits_for_free(rules: Rules, points: int) -> bool:
    return rules.free_bets and points != TEN


def may_double_on(rules: Rules, total: Total) -> bool:
    return total.best in _DOUBLING_TOTALS[rules.double_on]


def shuffle_point(rules: Rules) -> int:
    """A round starts only with at least this many cards in the shoe."""
    return max(_cards_behind_the_cut(rules), FEWEST_CARDS)


def is_cut_too_deep(rules: Rules) -> bool:
    """Tells whether the shoe is shuffled before its `penetration`, for want of cards."""
    return _cards_behind_the_cut(rules) < FEWEST_CARDS


def _cards_behind_the_cut(rules: Rules) -> int:
    return ceil(rules.decks * len(DECK) * (100 - rules.penetration) / 100)


def has_surrender(rules: Rules) -> bool:
    return rules.surrender or rules.early_surrender != "never"


def offers_even_money(rules: Rules) -> bool:
    """Tells whether an insured blackjack wins its bet once, whatever the dealer has."""
    return blackjack_odds(rules) == (3, 2)


def blackjack_odds(rules: Rules) -> tuple[int, int]:
    """(3, 2) where a blackjack wins 3 for every 2 staked."""
    return _BLACKJACK_ODDS[rules.blackjack_pays]


def rules_from(options: Mapping[str, Any]) -> Rules:
    """The house rules with these options changed."""
    for name in options:
        if name not in OPTIONS:
            message = f"unknown rule {quote(name)}: the rules are {', '.join(OPTIONS)}"
            raise BadInputError("rule", name, message)
    return Rules(**options)


def changed_options(rules: Rules) -> dict[str, Option]:
    """What differs from the house rules: the inverse of `rules_from`."""
    return {
        name: getattr(rules, name)
        for name in OPTIONS
        if getattr(rules, name) != getattr(HOUSE_RULES, name)
    }


def spell(value: Option) -> str:
    """An option's value as people type it: `true`, `6`, `3:2`."""
    return str(value).lower()


def choices_of(name: str) -> str:
    """An option's values, for a message."""
    offered = OPTIONS[name]
    if name == "penetration":
        return f"{offered[0]}, {offered[1]} to {offered[-1]}"
    return ", ".join(map(spell, offered))


def parse_option(name: str, typed: str) -> Option:
    """The inverse of `spell`. Other text is handed back, for `Rules` to refuse by name."""
    if name == "penetration":
        typed = _as_a_percentage(typed)
    return {spell(value): value for value in OPTIONS.get(name, ())}.get(typed.lower(), typed)


def penetration_of(dealt: float, decks: int) -> int:
    """The nearest whole percentage, where so many of the decks are dealt."""
    return floor(100 * dealt / decks + 0.5)


def _as_a_percentage(typed: str) -> str:
    """Reads `83%`, and `5 of 6` or `4.5/6` decks."""
    if found := _DECKS_DEALT.fullmatch(typed.strip().lower()):
        dealt = float(found["dealt"].replace(",", "."))
        # "0 of 6" must not pass for a continuous shuffler.
        return str(penetration_of(dealt, int(found["decks"]))) if dealt else typed
    return typed.removesuffix("%")
