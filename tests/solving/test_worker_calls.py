import asyncio
import pickle
from graphlib import TopologicalSorter

import pytest

from blackjack.site.imports import imported_names
from blackjack.solving.worker_calls import ask_for_each_upcard, ignore_progress
from blackjack.strategy.rows import UPCARDS
from blackjack.ui.browser import SolverError
from tests.support import ROOT


class TwoWorkers:
    """Each answers with its own name, unless it is broken."""

    def __init__(self, broken=(), slow=None):
        self.broken, self.slow = broken, slow
        self.asked = []

    async def send(self, question, name="main"):
        for _ in range(50 if name == self.slow else 1):
            await asyncio.sleep(0)
        if name in self.broken:
            raise SolverError
        self.asked.append(name)
        return pickle.dumps(name)

    async def send_to_helper(self, question):
        return await self.send(question, "helper")


def fill(workers, answers):
    return ask_for_each_upcard(workers, str, answers, ignore_progress)


def test_the_missing_upcards_are_shared_between_two_workers():
    workers, answers = TwoWorkers(), {2: "known", 3: "known"}
    asyncio.run(fill(workers, answers))
    assert workers.asked == ["main", "helper"] * 4
    assert (answers.keys(), answers[2]) == (set(UPCARDS), "known")


def test_quick_work_starts_no_second_worker():
    workers = TwoWorkers()
    asyncio.run(ask_for_each_upcard(workers, str, {}, ignore_progress, with_helper=False))
    assert workers.asked == ["main"] * 10


def test_a_quick_worker_takes_over_the_upcards_of_a_slow_one():
    workers, answers = TwoWorkers(slow="helper"), {}
    asyncio.run(fill(workers, answers))
    assert workers.asked == ["main"] * 9 + ["helper"]
    assert answers.keys() == set(UPCARDS)


@pytest.mark.parametrize("broken", [["main"], ["helper"], ["main", "helper"]])
def test_a_failure_of_either_worker_is_raised_and_leaves_no_work_behind(broken):
    workers = TwoWorkers(broken)

    async def run():
        with pytest.raises(SolverError):
            await fill(workers, {})
        asked = len(workers.asked)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.gather(*others, return_exceptions=True)
        assert len(workers.asked) == asked

    asyncio.run(run())


def test_no_two_parts_of_the_analysis_import_each_other():
    paths = (ROOT / "blackjack/solving").glob("*.py")
    imports = {
        f"blackjack.solving.{path.stem}": imported_names(path.read_bytes()) for path in paths
    }
    order = list(TopologicalSorter(imports).static_order())
    answers, questions = (f"blackjack.solving.{name}" for name in ("answers", "questions"))
    assert order.index(answers) < order.index(questions)
