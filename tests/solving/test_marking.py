"""The worker's marks take short cuts, so they are compared with judging every move in full."""

import asyncio

import pytest

from blackjack.engine import Rules
from blackjack.game.presets import PRESETS
from blackjack.solving.marks import read_marks
from blackjack.solving.review import cost_of, judge_round
from tests.games import new_game, play_rounds
from tests.players import Player, review, solver_for
from tests.quizzes import answer_hand


def assert_marks_are_the_verdicts(game):
    ledger, marks, solver = review(game), read_marks(game), solver_for(game)
    assert marks.keys() == set(range(1, game.saved.lifetime.rounds + 1))
    for number, mark in marks.items():
        judged = asyncio.run(judge_round(solver, game.history.get(number)))
        assert (mark.decisions, mark.mistakes) == (len(judged), sum(j.cost > 0 for j in judged))
        assert mark.cost == pytest.approx(cost_of(judged), abs=1e-3)
    assert ledger.mistakes == pytest.approx(sum(mark.cost for mark in marks.values()))
    assert ledger.mistakes > 0


@pytest.mark.parametrize("settings", [{}, {"coach_view": "shoe"}, {"counting_mode": "shown"}])
def test_a_rounds_mark_is_the_sum_of_its_verdicts(settings):
    game = new_game()
    game.change_settings(**settings)
    play_rounds(game, 40)
    assert bool(game.history.get(40).unseen) is bool(settings)
    assert_marks_are_the_verdicts(game)


def test_each_round_is_marked_at_its_own_table_however_many_there_were():
    game = new_game()
    tables = [Rules(), *(PRESETS[name] for name in ("spain", "vegas_6_5", "britain")), Rules()]
    for seed, rules in enumerate(tables):
        game.change_settings(rules=rules)
        play_rounds(game, 4, seed)
    assert len({game.history.get(number).rules for number in range(1, 21)}) == 4
    assert_marks_are_the_verdicts(game)


@pytest.mark.parametrize("address", ["step-2-hands", "step-check", "practice"])
def test_no_first_hand_waits_for_the_review_of_past_rounds(address, monkeypatch):
    player = Player(play_rounds(new_game(), 5))
    send, was_dealt = player.worker.send, []

    async def watch(question):
        if b"MarkRounds" in question:
            was_dealt.append(bool(player.router.place.state.questions))
        return await send(question)

    monkeypatch.setattr(player.worker, "send", watch)
    answer_hand(player.open(address))
    assert set(was_dealt) == {True}
    assert player.game.saved.ledger.reviewed == 5
