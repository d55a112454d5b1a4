"""Goes over finished rounds with the solver: their mistakes, and the ledger's running totals."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.app.analyst import Analyst, Chart, best_in, edge_of
from blackjack.app.decisions import Decision, decision_in
from blackjack.app.drills import Spot
from blackjack.app.game import Game
from blackjack.app.ledger import Ledger
from blackjack.app.rounds import Round, replay
from blackjack.app.save import Saved
from blackjack.engine.hand import Hand
from blackjack.engine.moves import Action
from blackjack.engine.view import view_of
from blackjack.strategy.rows import row_of

_ROUNDS_PER_SAVE = 20


class Judged(NamedTuple):
    decision: Decision
    hand: Hand
    play: Action
    best: Action
    cost: float
    """Per chip of the opening bet; 0 unless `play` was a mistake."""


async def judge_round(analyst: Analyst, played: Round) -> list[Judged]:
    judged = []
    for steps, play in zip(replay(played), played.decisions, strict=False):
        table = steps[-1].table
        if decision := decision_in(view_of(table)):
            basic, cost = await analyst.judge(played.rules, decision, play)
            judged.append(Judged(decision, table.active_hand, play, basic.best, cost))
    return judged


async def review_history(
    game: Game, analyst: Analyst, on_progress: Callable[[float], None]
) -> None:
    """Brings the ledger up to date. Play may go on meanwhile, and it may be stopped at any time."""
    first = game.saved.ledger.reviewed
    while (ledger := game.saved.ledger).reviewed < (latest := game.saved.lifetime.rounds):
        on_progress((ledger.reviewed - first) / (latest - first))
        stored = reversed(game.slot.history.numbers(latest))
        batch = [number for number in stored if number > ledger.reviewed][:_ROUNDS_PER_SAVE]
        findings = []
        for played in filter(None, map(game.slot.history.get, batch)):
            chart = await analyst.chart(played.rules, lambda _: None)
            findings.append((played, chart, await judge_round(analyst, played)))
        # Another review, or an import, may have got in between.
        if game.saved.ledger is ledger and game.saved.lifetime.rounds >= latest:
            saved = game.saved._replace(ledger=ledger._replace(reviewed=max(batch, default=latest)))
            for finding in findings:
                saved = _with_round(saved, *finding)
            game.keep(saved)


def _with_round(saved: Saved, played: Round, chart: Chart, judged: list[Judged]) -> Saved:
    reviewed, edge, mistakes = saved.ledger
    edge += sum(played.bets) * edge_of(chart)
    mistakes += sum(one.cost * one.hand.bet for one in judged)
    practice = saved.practice
    for one in judged:
        if learnt := _cell_shown(one, chart):
            practice = practice.after_answer(*learnt, one.cost)
    return saved._replace(ledger=Ledger(reviewed, edge, mistakes), practice=practice)


def _cell_shown(one: Judged, chart: Chart) -> tuple[str, Action] | None:
    """The chart's cell, and its play, that this decision says something about."""
    hand, upcard, legal, split_hands = one.decision
    row = row_of(hand)
    cell = chart[upcard].cells[row]
    if one.decision.is_insurance or best_in(cell) not in legal:
        return None
    # A later choice in a hand is not quite the cell's, so it proves only a mistake.
    first_choice = (len(hand), split_hands) == (2, 1)
    return (Spot(row, upcard).name, best_in(cell)) if first_choice or one.cost else None
