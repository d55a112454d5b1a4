"""The answers that the build has solved, mostly for the presets. A site may lack any of them."""

import json
from contextlib import suppress
from functools import cache

from blackjack.engine.rules import HOUSE_RULES, Rules
from blackjack.game.presets import PRESETS
from blackjack.solving.answer_keys import (
    chart_key,
    course_key,
    deviations_key,
    edge_key,
    splits_key,
    study_key,
)
from blackjack.solving.worker_calls import Worker
from blackjack.strategy.counting.systems import HI_LO
from blackjack.strategy.slow_splits import SplitValues, splits_alike


@cache
def shipped_files() -> dict[str, str]:
    """Names the file that holds each shipped answer, by the answer's name."""
    files = {
        chart_key(HOUSE_RULES).name: "house-chart",
        study_key(HOUSE_RULES, HI_LO, ()).name: "house-study",
    }
    for preset, rules in PRESETS.items():
        files[edge_key(rules).name] = "edges"
        files[course_key(rules).name] = "courses"
        files.setdefault(deviations_key(rules, HI_LO).name, f"{preset}-indices")
    return files


def splits_file(decks: int) -> str:
    return f"splits-{decks}"


async def fetch_shipped(worker: Worker, name: str) -> dict[str, str]:
    """Fetches the texts of the named answer and of the others in its file, if the site has it."""
    file = shipped_files().get(name)
    return await _fetch(worker, file) if file else {}


async def fetch_splits(worker: Worker, rules: Rules) -> dict[int, SplitValues]:
    """Fetches the slow splits against each upcard for which the site has this table's."""
    if rules.max_hands == HOUSE_RULES.max_hands:
        return {}
    key = splits_key(rules)
    text = (await _fetch(worker, splits_file(rules.decks))).get(key.name)
    splits = key.read(text) if text else {}
    return {upcard: splits[upcard] for upcard in splits if splits_alike(rules, upcard)}


async def _fetch(worker: Worker, file: str) -> dict[str, str]:
    with suppress(ValueError):  # A host may answer with a page of its own.
        return dict(json.loads(await worker.solved(file)))
    return {}
