"""The names under which the solver's answers are cached and shipped.

A name leaves out every option that cannot change its answer, so that tables share answers.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from blackjack.engine.rules import Rules, changed_options
from blackjack.game.json_text import compact_json
from blackjack.solving import answer_text
from blackjack.strategy.cells import Chart
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.own_indices import OwnIndices
from blackjack.strategy.counting.systems import System
from blackjack.strategy.course.guidelines import Course
from blackjack.strategy.forecast.study import Study
from blackjack.strategy.playing_rules import index_rules, playing_rules
from blackjack.strategy.slow_splits import SplitValues, splitting_rules

Answer = TypeVar("Answer")


class Key(NamedTuple, Generic[Answer]):
    """The name of one answer, with the functions that turn it into text and back."""

    name: str
    write: Callable[[Answer], str]
    read: Callable[[str], Answer]


def chart_key(rules: Rules) -> Key[Chart]:
    name = _name("chart", playing_rules(rules))
    return Key(name, answer_text.write_chart, answer_text.read_chart)


def splits_key(rules: Rules) -> Key[dict[int, SplitValues]]:
    name = _name("splits", splitting_rules(rules))
    return Key(name, answer_text.write_splits, answer_text.read_splits)


def edge_key(rules: Rules) -> Key[float]:
    """Names the edge of a table's playing rules, which pay the house's odds for a blackjack."""
    return Key(_name("edge", playing_rules(rules)), answer_text.write_edge, float)


def flat_gain_key(rules: Rules) -> Key[float]:
    name = _name("flat gain", playing_rules(rules), rules.blackjack_pays, rules.penetration)
    return Key(name, answer_text.write_edge, float)


def course_key(rules: Rules) -> Key[Course]:
    """Names the course of a table's playing rules, which pay the house's odds for a blackjack."""
    name = _name("course", playing_rules(rules))
    return Key(name, answer_text.write_course, answer_text.read_course)


def deviations_key(rules: Rules, system: System) -> Key[list[Deviation]]:
    name = _name("deviations", index_rules(rules), system.name)
    return Key(name, answer_text.write_deviations, answer_text.read_deviations)


def study_key(rules: Rules, system: System, indices: OwnIndices) -> Key[Study]:
    details = rules.blackjack_pays, rules.penetration, system.name, indices
    name = _name("study", playing_rules(rules), *details)
    return Key(name, answer_text.write_study, answer_text.read_study)


def correlations_key(rules: Rules) -> Key[dict[str, float]]:
    name = _name("correlations", playing_rules(rules), rules.blackjack_pays)
    return Key(name, compact_json, json.loads)


@lru_cache(maxsize=128)  # Drawing looks answers up by name.
def _name(kind: str, rules: Rules, *details: object) -> str:
    return compact_json([kind, changed_options(rules), *details])
