"""Brings the ledger, the marks and the player's progress up to date with the history."""

from datetime import date

from blackjack.game.game import Game
from blackjack.game.ledger import Ledger
from blackjack.game.saves.format import Saved
from blackjack.game.saves.history import KEPT_ROUNDS
from blackjack.solving.client import SolverClient
from blackjack.solving.evidence import after_signs
from blackjack.solving.grading import load_fair_plays
from blackjack.solving.marking import Finding, MarkRounds, PlayedUnder, Standard
from blackjack.solving.marks import Marks, keep_marks, read_marks
from blackjack.solving.worker_calls import OnProgress, ignore_progress

_ROUNDS_PER_SAVE = 200
# Each goes to the worker with every batch.
_MOST_STANDARDS = 3


async def review_history(
    game: Game, solver: SolverClient, on_progress: OnProgress = ignore_progress
) -> Marks:
    """Reviews the rounds that have not been. It may be stopped, and play may go on meanwhile."""
    marks = read_marks(game)
    standards: dict[PlayedUnder, Standard] = {}
    done = 0
    while waiting := _unreviewed(game, marks):
        on_progress(done / (done + len(waiting)))
        ledger, batch = game.saved.ledger, waiting[:_ROUNDS_PER_SAVE]
        question = MarkRounds(batch, game.history.copy_of(batch), standards)
        findings, lacking = await solver.work_out(question)
        # Another review, or an import, may have got in between.
        if game.saved.ledger is not ledger or game.saved.lifetime.rounds < batch[-1]:
            marks = read_marks(game)
            continue
        if findings:
            game.keep(_with_findings(game.saved, findings, game.today()))
            marks |= {number: finding.mark for number, finding in findings.items()}
            keep_marks(game, marks)
            done += len(findings)
        if lacking:
            latest = [*standards.items(), (lacking, await _standard_for(solver, lacking))]
            standards = dict(latest[-_MOST_STANDARDS:])
    ledger, latest_round = game.saved.ledger, game.saved.lifetime.rounds
    if ledger.reviewed < latest_round:
        # The rounds that are left gave way to a full storage.
        game.keep(game.saved._replace(ledger=ledger._replace(reviewed=latest_round)))
    return marks


def _unreviewed(game: Game, marks: Marks) -> list[int]:
    """Lists the stored rounds that the ledger or the marks lack, oldest first."""
    stored = game.history.numbers(game.saved.lifetime.rounds)[:KEPT_ROUNDS]
    reviewed = game.saved.ledger.reviewed
    return [number for number in reversed(stored) if number > reviewed or number not in marks]


async def _standard_for(solver: SolverClient, under: PlayedUnder) -> Standard:
    rules, counting = under
    by_count = await load_fair_plays(solver, rules, counting) if counting else None
    return Standard(await solver.chart(rules), await solver.course(rules), by_count)


def _with_findings(saved: Saved, findings: dict[int, Finding], today: date) -> Saved:
    """Adds the rounds that the ledger does not count yet, and what they show is known."""
    before = saved.ledger
    new = [findings[number] for number in findings if number > before.reviewed]
    ledger = Ledger(
        reviewed=max(before.reviewed, *findings),
        edge=before.edge + sum(finding.edge for finding in new),
        mistakes=before.mistakes + sum(finding.mistakes for finding in new),
        side_edge=before.side_edge + sum(finding.side_edge for finding in new),
    )
    progress = saved.progress.after_answers(cell for finding in new for cell in finding.cells)
    progress = after_signs(progress, (sign for finding in new for sign in finding.signs), today)
    return saved._replace(ledger=ledger, progress=progress)
