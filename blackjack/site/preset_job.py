"""Solves one table for the site, or one size of shoe, in a process of its own.

Given a table's options as JSON, it prints the text of its chart, edge, course and indices, and for
the house table its study of Hi-Lo. Given a number of decks, it prints the slow splits of every
table with so many, by their names.
"""

import json
import os
import sys

from blackjack.engine.rules import HOUSE_RULES, Rules, rules_from
from blackjack.solving.answer_keys import splits_key
from blackjack.solving.answer_text import (
    read_chart,
    read_deviations,
    write_chart,
    write_course,
    write_deviations,
    write_edge,
    write_study,
)
from blackjack.strategy.chart import split_values, whole_chart
from blackjack.strategy.counting.index_solver import deviations
from blackjack.strategy.counting.systems import HI_LO, has_count_figures
from blackjack.strategy.course.pricing import work_out_course
from blackjack.strategy.edges import edge_of
from blackjack.strategy.forecast.counts import study
from blackjack.strategy.rows import UPCARDS
from blackjack.strategy.slow_splits import tables_with_resplits
from blackjack.strategy.work import finished

_LOWEST_PRIORITY = 19


def solve(rules: Rules) -> dict[str, str]:
    chart = whole_chart(rules)
    upcards = UPCARDS if has_count_figures(rules) else ()
    indices = [deviation for upcard in upcards for deviation in deviations(rules, upcard)]
    texts = {
        "chart": write_chart(chart),
        "edge": write_edge(edge_of(chart, rules)),
        "course": write_course(finished(work_out_course(rules, chart))),
        "indices": write_deviations(indices),
    }
    if rules == HOUSE_RULES:
        # It starts from the rounded figures, as it would in the page.
        rounded = read_chart(texts["chart"]), HI_LO, read_deviations(texts["indices"])
        texts["study"] = write_study(finished(study(rules, *rounded)))
    return texts


def solve_splits(decks: int) -> dict[str, str]:
    texts = {}
    for rules in tables_with_resplits(decks):
        key = splits_key(rules)
        texts[key.name] = key.write({upcard: split_values(rules, upcard) for upcard in UPCARDS})
    return texts


if __name__ == "__main__":
    job = json.load(sys.stdin)
    if job["in_background"] and hasattr(os, "nice"):  # Windows has none.
        os.nice(_LOWEST_PRIORITY)
    subject = job["subject"]
    json.dump(
        solve_splits(subject) if isinstance(subject, int) else solve(rules_from(subject)),
        sys.stdout,
    )
