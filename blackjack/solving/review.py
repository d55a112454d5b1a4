"""Goes over finished rounds with the solver: each decision, with its reasons."""

from datetime import date
from typing import NamedTuple

from blackjack.engine.hand import Hand
from blackjack.engine.moves import Action
from blackjack.game.game import Game
from blackjack.game.progress import Progress
from blackjack.game.rounds import Round, replay
from blackjack.solving.client import SolverClient
from blackjack.solving.decisions import Analysis, Decision
from blackjack.solving.evidence import (
    Choice,
    after_choice,
    with_earlier_records,
)
from blackjack.solving.grading import grade
from blackjack.solving.moves_made import moves_in
from blackjack.solving.worker_calls import OnProgress
from blackjack.strategy.course.guidelines import Course


class Judged(NamedTuple):
    """One decision of a finished round, with the solver's verdict on it."""

    decision: Decision
    hand: Hand
    play: Action
    analysis: Analysis
    cost: float
    """The loss per chip of the opening bet, which is 0 unless `play` was a mistake."""
    step: int
    """The decision's place among the round's decisions, from 0."""
    hinted: bool
    charts_play: Action | None = None
    """Given for a mistake. It would have been no mistake either, even where it is not the best."""


async def judge_round(solver: SolverClient, played: Round) -> list[Judged]:
    """Replays a finished round, and grades each of its decisions."""
    judged = []
    for decision, hand, play, step, hinted, unseen in moves_in(played, replay(played)):
        counting = played.counting if unseen else None
        analysis, cost = await grade(solver, played.rules, decision, play, unseen, counting)
        usual = await solver.charts_play(played.rules, decision) if cost else None
        judged.append(Judged(decision, hand, play, analysis, cost, step, hinted, usual))
    return judged


def cost_of(judged: list[Judged]) -> float:
    """Adds up what the mistakes among these decisions cost, in cents."""
    return sum(decision.cost * decision.hand.bet for decision in judged)


def with_evidence(
    progress: Progress, course: Course, judged: list[Judged], today: date
) -> Progress:
    """Adds what a round shows about the guidelines. A move made from a hint proves nothing."""
    for move in judged:
        if move.cost or not move.hinted:
            right_play = move.analysis.best if move.cost else move.play
            choice = Choice(move.decision, move.play, right_play)
            progress = after_choice(progress, course, choice, today)
    return progress


async def open_course(game: Game, solver: SolverClient, on_progress: OnProgress) -> Course:
    """Gets the course of the player's table, and credits what they knew before there was one."""
    rules = game.settings.rules
    course = await solver.course(rules, on_progress)
    if game.saved.progress.records_before_course:
        chart = await solver.chart(rules, on_progress)
        progress = with_earlier_records(game.saved.progress, course, chart, game.today())
        if progress is not game.saved.progress:
            game.keep_progress(progress)
    return course
