import pytest

from blackjack.app.analyst import Analyst
from blackjack.app.history import KEPT_ROUNDS
from blackjack.app.ledger import Ledger
from blackjack.app.review import review_history
from blackjack.app.storage import MemoryStorage
from blackjack.engine import Rules
from blackjack.engine.moves import Action
from blackjack.strategy import action_values, house_edge
from blackjack.ui.aids import Aids
from tests.games import make, new_game, play_rounds, reopened
from tests.hosts import PlainHost, in_a_loop


async def review(game):
    await review_history(game, PlainHost(game).analyst, lambda _: None)
    return game.saved.ledger


@in_a_loop
async def test_the_net_result_is_the_edge_the_mistakes_and_luck():
    storage = MemoryStorage()
    game = new_game(storage, "TS 6H 6D 7C KS KD 9H QD 9C")
    make(game, "bet center 100", "deal", "hit", "bet center 50", "deal", "stand")
    values = action_values(Rules(), [10, 6], 6)
    ledger = await review(game)
    assert ledger.edge == pytest.approx(15_000 * house_edge(Rules()))
    assert ledger.mistakes == pytest.approx(10_000 * (values["stand"] - values["hit"]))
    parts = ledger.parts_of(game.saved.lifetime.net)
    assert (parts["edge"], sum(parts.values())) == (-69, -5000)
    assert await review(reopened(storage)) == ledger


@in_a_loop
async def test_reviewing_in_pieces_or_twice_at_once_counts_each_round_once():
    whole, pieces = play_rounds(new_game(), 45), play_rounds(new_game(), 45)
    host = PlainHost(pieces)
    for _ in range(2):
        host.in_background(review(pieces))
    await host.idle()
    assert pieces.saved.ledger == pytest.approx(await review(whole))
    assert pieces.saved.ledger.reviewed == 45


@in_a_loop
async def test_rounds_are_reviewed_before_they_leave_the_history():
    game = new_game()
    lifetime = game.saved.lifetime._replace(rounds=KEPT_ROUNDS - 101)
    game.keep(game.saved._replace(lifetime=lifetime))
    host = PlainHost(game)
    aids = Aids(host)
    aids.note_move(game.table, Action.DEAL)
    await host.idle()
    assert game.saved.ledger == Ledger()
    aids.note_move(play_rounds(game, 1).table, Action.DEAL)
    await host.idle()
    assert game.saved.ledger.reviewed == KEPT_ROUNDS - 100
    assert game.saved.ledger.edge > 0


@in_a_loop
async def test_a_chart_is_stored_for_its_rules_and_its_build():
    host = PlainHost(new_game())
    chart = await host.analyst.chart(Rules(), lambda _: None)
    slot = host.game.slot
    assert Analyst(None, slot, "this build").finished_chart(Rules()) == chart
    assert Analyst(None, slot, "this build").finished_chart(Rules(decks=2)) is None
    assert Analyst(None, slot, "another build").finished_chart(Rules()) is None
    slot.keep_spare("chart", slot.spare("chart").replace('"stand"', '"sit"'))
    assert Analyst(None, slot, "this build").finished_chart(Rules()) is None
