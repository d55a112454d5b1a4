"""Splitting 2s to 9s with resplits, which is most of the work of such a table's chart.

Few options change what those splits are worth, so a site's build solves them for every table at
once. A table with a Charlie or free bets has splits of its own.
"""

from dataclasses import replace
from itertools import product

from blackjack.engine.rules import HOUSE_RULES, OPTIONS, Rules, peeks_under, rules_from
from blackjack.strategy.cards import COMPLETES_NATURAL
from blackjack.strategy.playing_rules import playing_rules

SLOW_PAIRS = (2, 3, 4, 5, 6, 7, 8, 9)

SplitValues = tuple[float, ...]
"""The value of splitting each of `SLOW_PAIRS` against one upcard, off a full shoe."""

_BESIDE_THESE_SPLITS = (
    "resplit_aces",
    "hit_split_aces",
    "surrender",
    "early_surrender",
    "peek",
    "peek_tens",
    "original_bet_only",
)


def splitting_rules(rules: Rules) -> Rules:
    """Resets the options that change none of these splits where `splits_alike` holds."""
    beside = [*_BESIDE_THESE_SPLITS, *([] if rules.double_after_split else ["double_on"])]
    return replace(playing_rules(rules), **{name: getattr(HOUSE_RULES, name) for name in beside})


def splits_alike(rules: Rules, upcard: int) -> bool:
    """Tells whether no blackjack of the dealer's can be waiting, as at the `splitting_rules`."""
    return upcard not in COMPLETES_NATURAL or peeks_under(rules, upcard)


def tables_with_resplits(decks: int) -> list[Rules]:
    """Lists the splitting rules of such tables, with those that share most work side by side."""
    names = ("hit_soft_17", "double_after_split", "double_on", "max_hands")
    choices = product(*(OPTIONS[name] for name in names))
    tables = (rules_from(dict(zip(names, one, strict=True), decks=decks)) for one in choices)
    resplitting = (rules for rules in tables if rules.max_hands > HOUSE_RULES.max_hands)
    return list(dict.fromkeys(map(splitting_rules, resplitting)))
