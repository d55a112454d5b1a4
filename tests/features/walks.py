"""What the random walks share: where they start, what they may tap, and a quick solver.

Each new table would cost seconds of solving. So away from two tables' playing rules only a hint
or a match is answered, and the rest fails as if the solver's worker had.
"""

import pickle
from functools import partial

import pytest

from blackjack.engine.rules import HOUSE_RULES
from blackjack.features import ROUTES
from blackjack.game.presets import PRESETS
from blackjack.solving.marking import MarkRounds
from blackjack.solving.questions import Analyse, DeviationsColumn
from blackjack.strategy.playing_rules import playing_rules
from blackjack.ui.browser import SolverError
from tests.players import Worker

ADDRESSES = [
    *(route.example_address for route in ROUTES.routes),
    *(f"practice-{drill}" for drill in ("countdown", "tray", "true")),
    "hand-8-8-vs-a",
    "test-table",
    "match-friends",
]

# The second is what the examples compare the first with.
SOLVED = (HOUSE_RULES, PRESETS["spain"])

_finished_work = {}


@pytest.fixture
def solver_for_the_house(monkeypatch):
    """It does each long question's work once, however many players ask."""
    real_send = Worker.send

    async def send(worker, pickled):
        asked = pickle.loads(pickled)
        long_question = getattr(asked, "question", None)
        if needs_new_solving(long_question or asked):
            raise SolverError
        if long_question is None or isinstance(long_question, MarkRounds):
            return await real_send(worker, pickled)
        key = repr(long_question)
        while key not in _finished_work:
            answer = await real_send(worker, pickle.dumps(asked))
            asked = asked._replace(question=None)
            if pickle.loads(answer) is not None:
                _finished_work[key] = answer
        return _finished_work[key]

    monkeypatch.setattr(Worker, "send", send)


def needs_new_solving(question):
    if isinstance(question, Analyse | MarkRounds) or hasattr(question, "seating"):
        return False
    return isinstance(question, DeviationsColumn) or playing_rules(question.rules) not in SOLVED


def controls_by_kind(player, *, leaving=True):
    """What each control and link on show does. Those that differ only in a value are one kind."""
    router, kinds = player.router, {}
    ways_out = (player.back, player.to_table)

    def add(kind, action, *arguments):
        kinds.setdefault(kind, []).append(partial(player.do, partial(action, *arguments)))

    for node in player.find():
        attributes = node.attributes
        if node.tap and (leaving or node.tap.handler not in ways_out):
            add((node.tap.handler.__qualname__, attributes.get("name")), router.obey, node.tap)
        elif node.tag == "a" and attributes.get("href", "").startswith("#"):
            address = attributes["href"].removeprefix("#")
            name = address.partition("-")[0]
            if leaving or name == router.route.name:
                add(name, player.go, address)
    if not router.screen:
        for control, node in player.page.items():
            works = node.attributes.get("aria-disabled") != "true"
            if (tap := router.table.tap_for(control)) and (leaving or works):
                add(tap.handler.__qualname__, router.obey, tap)
    return kinds
