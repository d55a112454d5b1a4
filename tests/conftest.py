"""The tests visit more tables than the solver remembers, and do so in several processes.

So each slow result is worked out once in a run, by the real code, and shared.
"""

import gc
from functools import cache
from itertools import count
from random import Random

import pytest
from joblib import Memory

from blackjack.game import game
from blackjack.solving.questions import StudyCount, WorkOutCourse
from blackjack.strategy import chart
from blackjack.strategy.counting import index_solver as deviations
from blackjack.strategy.work import finished
from blackjack.ui.quiz import quiz_place
from tests.support import ROOT

SLOW_FUNCTIONS = [(chart, "_usual_column"), (chart, "_column"), (deviations, "_deviations")]
WORK_OF = {kind: kind.work for kind in (WorkOutCourse, StudyCount)}
SOLVERS_OWN_TESTS = ROOT / "tests" / "strategy"


def pytest_collection_finish():
    """The collected tests live to the end, so no collection of garbage need look at them."""
    gc.freeze()
    gc.set_threshold(50_000)


def answer_to(_written, long_question):
    """The cache goes by the question as text, which is far quicker to hash."""
    return finished(WORK_OF[type(long_question)](long_question))


@pytest.fixture(scope="session")
def shared_solvers(tmp_path_factory, worker_id):
    own_folder = tmp_path_factory.getbasetemp()
    runs_folder = own_folder if worker_id == "master" else own_folder.parent
    memory = Memory(runs_folder / "solved", verbose=0)
    shared_answer_to = memory.cache(answer_to, ignore=["long_question"])

    def work(long_question):
        yield
        return shared_answer_to(repr(long_question), long_question)

    shared = {(kind, "work"): work for kind in WORK_OF}
    for module, name in SLOW_FUNCTIONS:
        shared[module, name] = cache(memory.cache(getattr(module, name).__wrapped__))
    return shared


@pytest.fixture(autouse=True)
def each_table_is_solved_once(request, shared_solvers):
    """The solver's own tests are left out: they also check what it remembers."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.path.is_relative_to(SOLVERS_OWN_TESTS):
            for (owner, name), function in shared_solvers.items():
                patch.setattr(owner, name, function)
        yield


@pytest.fixture(autouse=True)
def quizzes_and_neighbours_are_alike_in_every_run(monkeypatch):
    """A rare hand, such as 10 and 2 against a 4, would otherwise fail a test now and then."""
    seeds = count()
    for module in (quiz_place, game):
        monkeypatch.setattr(module, "Random", lambda: Random(next(seeds)))
