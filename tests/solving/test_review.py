import asyncio

import pytest

from blackjack.engine import Rules
from blackjack.engine.moves import parse_move
from blackjack.game.counting import Counting
from blackjack.game.ledger import Ledger
from blackjack.game.presets import PRESETS
from blackjack.game.saves.history import KEPT_ROUNDS
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.history_review import review_history
from blackjack.solving.questions import ChartColumn, DeviationsColumn
from blackjack.strategy import action_values, house_edge
from tests.games import make, new_game, play_rounds, reopened
from tests.players import Player, Worker, review, solver_for


def test_the_net_result_is_the_edge_the_mistakes_and_luck():
    storage = MemoryStorage()
    game = new_game(storage, "TS 6H 6D 7C KS KD 9H QD 9C")
    make(game, "bet center 100", "deal", "hit", "bet center 50", "deal", "stand")
    values = action_values(Rules(), [10, 6], 6)
    ledger = review(game)
    assert ledger.edge == pytest.approx(15_000 * house_edge(Rules()))
    assert ledger.mistakes == pytest.approx(10_000 * (values["stand"] - values["hit"]))
    parts = ledger.parts_of(game.saved.lifetime.net)
    assert (parts["edge"], sum(parts.values())) == (-69, -5000)
    assert review(reopened(storage)) == ledger


def test_reviewing_in_pieces_or_twice_at_once_counts_each_round_once():
    whole, pieces = play_rounds(new_game(), 45), play_rounds(new_game(), 45)

    async def twice():
        await asyncio.gather(*(review_history(pieces, solver_for(pieces)) for _ in range(2)))

    asyncio.run(twice())
    assert pieces.saved.ledger == pytest.approx(review(whole))
    assert pieces.saved.ledger.reviewed == 45


def test_rounds_are_reviewed_before_they_leave_the_history():
    game = new_game(cards="TS 7H TD TC " * 2)
    lifetime = game.saved.lifetime._replace(rounds=KEPT_ROUNDS - 101)
    game.keep(game.saved._replace(lifetime=lifetime))
    player = Player(game).press("circle-left").play("deal", "stand")
    assert game.saved.ledger == Ledger()
    player.play("again")
    assert game.saved.ledger.reviewed == KEPT_ROUNDS - 100
    assert game.saved.ledger.edge > 0


def test_the_house_chart_comes_with_the_site_and_is_the_solvers():
    worker, without = Worker(), Worker()
    without.solved = lambda _: asyncio.sleep(0, "<html>Not found</html>")
    shipped, solved = (
        asyncio.run(solver_for(new_game(), one).chart(Rules())) for one in (worker, without)
    )
    assert (shipped, len(worker.questions), len(without.questions)) == (solved, 0, 10)


def test_the_house_tables_study_comes_with_the_site_and_is_the_solvers():
    worker, without = Worker(), Worker()
    without.solved = lambda name: worker.solved("edges" if name == "house-study" else name)
    shipped, solved = (
        asyncio.run(solver_for(new_game(), one).study(Rules(), Counting()))
        for one in (worker, without)
    )
    assert (shipped, bool(worker.questions), bool(without.questions)) == (solved, False, True)


def test_the_systems_correlations_are_solved_once():
    player = Player(new_game()).open("counting")
    again = player.reload()
    assert "Hi-Lo 0.97" in again["system-choice"]
    assert (bool(player.worker.questions), again.worker.questions) == (True, [])


@pytest.mark.parametrize("rules", [Rules(max_hands=3), PRESETS["vegas_6_5"]])
def test_the_shipped_indices_are_the_solvers_own_and_a_site_without_them_solves_them(rules):
    worker, without = Worker(), Worker()
    without.solved = lambda _: asyncio.sleep(0, "")
    shipped, solved = (
        asyncio.run(solver_for(new_game(), one).study(rules, Counting())).deviations
        for one in (worker, without)
    )
    assert [one[:5] for one in shipped] == [one[:5] for one in solved]
    assert [one.earns for one in shipped] == pytest.approx([one.earns for one in solved], abs=1e-9)
    asked = [{type(question) for question in one.questions} for one in (worker, without)]
    assert [DeviationsColumn in kinds for kinds in asked] == [False, True]


def test_a_studys_chart_and_indices_are_solved_together_under_one_rising_bar():
    worker, bar = Worker(), []
    asyncio.run(solver_for(new_game(), worker).study(Rules(decks=4), Counting(), bar.append))
    asked = [type(question) for question in worker.questions]
    assert DeviationsColumn in asked[: asked.count(ChartColumn)]
    assert bar == sorted(bar)
    assert 0 <= bar[0] < bar[-1] < 1


@pytest.mark.parametrize(
    ("move", "hinted", "counts"),
    [("stand", False, True), ("stand", True, False), ("hit", True, True)],
)
def test_a_hinted_move_is_evidence_only_if_it_was_a_mistake(move, hinted, counts):
    game = make(new_game(cards="TS 5H 4D 7C KS KD"), "bet center 5", "deal")
    game.play(parse_move(move), hinted=hinted)
    review(game)
    assert bool(game.saved.progress.memories) is counts
