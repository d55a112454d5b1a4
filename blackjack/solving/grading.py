"""Whether a move was a mistake: by basic strategy or, for a counter, by the count's indices."""

from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.game.counting import Counting
from blackjack.solving.client import SolverClient
from blackjack.solving.decisions import Decision, Points, Verdict
from blackjack.solving.fair_plays import FairPlays, counts_at
from blackjack.solving.questions import Analyse, Judge
from blackjack.solving.worker_calls import OnProgress, ignore_progress


async def grade(
    solver: SolverClient,
    rules: Rules,
    decision: Decision,
    play: Action,
    unseen: Points = (),
    counting: Counting | None = None,
) -> Verdict:
    """Judges a play. If the `unseen` cards are given, the best move for them is never a mistake."""
    if not (counting := counts_at(rules, counting)):
        chart = solver.finished_chart(rules)
        usual = decision.play_in(chart[decision.upcard]) if chart else None
        return await solver.ask(Judge(rules, decision, play, unseen, usual))
    exact = await solver.ask(Analyse(rules, decision, unseen))
    if exact.best is play:
        return Verdict(exact, cost=0)
    return (await load_fair_plays(solver, rules, counting)).verdict(decision, play, unseen, exact)


async def load_fair_plays(
    solver: SolverClient, rules: Rules, counting: Counting, report: OnProgress = ignore_progress
) -> FairPlays:
    study = await solver.study(rules, counting, report)
    return FairPlays(counting, await solver.chart(rules), study)
