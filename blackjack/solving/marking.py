"""Marks stored rounds, in the worker: their mistakes, their costs, and what they show is known.

Most moves are the chart's or the count's own, so only the others are solved.
"""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.steps import Step
from blackjack.game.counting import Counting
from blackjack.game.progress import CellAnswer
from blackjack.game.rounds import Round
from blackjack.game.saves.history import History
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.decisions import Verdict
from blackjack.solving.evidence import (
    Choice,
    Sign,
    guideline_behind,
    guideline_carried_too_far,
    signs_in,
)
from blackjack.solving.fair_plays import FairPlays, counts_at
from blackjack.solving.marks import BY_COUNT, INSURANCE, Mark, Slip
from blackjack.solving.moves_made import MoveMade, moves_in
from blackjack.strategy.cells import Chart
from blackjack.strategy.course.guidelines import Course
from blackjack.strategy.edges import edge_of
from blackjack.strategy.rows import Spot, row_of
from blackjack.strategy.side_edges import side_cost
from blackjack.strategy.work import Work

# Enough that the marks add up to the ledger, and few enough to store.
_MARK_DECIMALS = 4


class PlayedUnder(NamedTuple):
    """All that decides which moves were right in a round."""

    rules: Rules
    counting: Counting | None


class Standard(NamedTuple):
    """What such rounds are marked against."""

    chart: Chart
    course: Course
    by_count: FairPlays | None


class Finding(NamedTuple):
    """What one round adds to the marks, the ledger and the player's progress."""

    mark: Mark = Mark()
    edge: float = 0
    mistakes: float = 0
    side_edge: float = 0
    cells: tuple[CellAnswer, ...] = ()
    signs: tuple[Sign, ...] = ()


class Marked(NamedTuple):
    """The findings by round, up to the first round whose standard is `lacking`."""

    findings: dict[int, Finding]
    lacking: PlayedUnder | None


class MarkRounds(NamedTuple):
    """A request to mark some rounds, in order. One that cannot be read gets an empty finding."""

    numbers: list[int]
    stored: MemoryStorage
    standards: Mapping[PlayedUnder, Standard]

    def work(self) -> Work[Marked]:
        history, findings = History(self.stored), {}
        for number in self.numbers:
            if not (replayed := history.replayed(number)):
                findings[number] = Finding()
                continue
            played, steps = replayed
            counting = counts_at(played.rules, played.counting)
            under = PlayedUnder(played.rules, counting and counting.playing)
            if under not in self.standards:
                return Marked(findings, lacking=under)
            findings[number] = _finding(played, steps, self.standards[under])
            yield
        return Marked(findings, lacking=None)


class _Graded(NamedTuple):
    move: MoveMade
    choice: Choice
    cost: float
    """The loss per chip of the opening bet, which is 0 unless it was a mistake."""

    @property
    def cents(self) -> float:
        return self.cost * self.move.hand.bet


def _finding(played: Round, steps: list[list[Step]], standard: Standard) -> Finding:
    chart, course, _ = standard
    graded = [_graded(played.rules, move, standard) for move in moves_in(played, steps)]
    # A right move proves nothing if it was made from a hint, or was the only one allowed.
    chosen = (one for one in graded if len(one.move.decision.legal) > 1)
    telling = [one for one in chosen if one.cost or not one.move.hinted]
    cells = (_cell_shown(one, chart) for one in telling)
    return Finding(
        _mark(played, telling, standard),
        edge=played.bets.total() * edge_of(chart, played.rules),
        mistakes=sum(one.cents for one in graded),
        side_edge=side_cost(played.rules, played.bets),
        cells=tuple(filter(None, cells)),
        signs=tuple(sign for one in telling for sign in signs_in(course, one.choice)),
    )


def _graded(rules: Rules, move: MoveMade, standard: Standard) -> _Graded:
    verdict = _verdict_unless_plainly_right(rules, move, standard)
    if verdict and verdict.cost:
        return _Graded(move, Choice(move.decision, move.play, verdict.analysis.best), verdict.cost)
    return _Graded(move, Choice(move.decision, move.play, move.play), cost=0)


def _verdict_unless_plainly_right(
    rules: Rules, move: MoveMade, standard: Standard
) -> Verdict | None:
    from blackjack.solving.answers import judge, value_moves

    decision, play, unseen = move.decision, move.play, move.unseen
    if unseen and (by_count := standard.by_count):
        fair = by_count.at(decision, by_count.reading(unseen))
        right = next(fair)
        if play is right or play in fair:
            return None
        exact = value_moves(rules, decision._replace(legal=(right, play)), unseen)
        return by_count.verdict(decision, play, unseen, exact)
    usual = decision.play_in(standard.chart[decision.upcard])
    return None if play is usual else judge(rules, decision, play, unseen, usual, value_moves)


def _mark(played: Round, telling: list[_Graded], standard: Standard) -> Mark:
    mistakes = [one for one in telling if one.cost]
    cost = round(sum(mistake.cents for mistake in mistakes), _MARK_DECIMALS)
    slips = tuple(_slip(one, standard)._replace(step=one.move.step) for one in mistakes)
    mark = Mark(len(telling), len(mistakes), cost, slips=slips)
    if played.hinted:
        return mark
    loss = sum(mistake.cost for mistake in mistakes)
    return mark._replace(circles=len(played.bets.placed()), loss=round(loss, _MARK_DECIMALS))


def _slip(mistake: _Graded, standard: Standard) -> Slip:
    chart, course, by_count = standard
    decision, cost = mistake.move.decision, round(mistake.cents, _MARK_DECIMALS)
    is_deviation = mistake.choice.right_play is not decision.play_in(chart[decision.upcard])
    if by_count and mistake.move.unseen and (is_deviation or decision.is_insurance):
        return Slip(BY_COUNT, cost)
    if mistake.move.play is Action.INSURE:
        return Slip(INSURANCE, cost)
    if too_far := guideline_carried_too_far(course, mistake.choice):
        return Slip(too_far.name, cost, too_far=True)
    ignored = guideline_behind(course, decision, mistake.choice.right_play)
    return Slip(ignored.name if ignored else None, cost)


def _cell_shown(graded: _Graded, chart: Chart) -> CellAnswer | None:
    """Finds the chart's cell, and its play, that this decision says something about."""
    decision = graded.move.decision
    hand, upcard, legal, split_hands, _ = decision
    is_special = decision.row in chart[upcard].special
    row = decision.row if is_special else row_of(hand)
    best = chart[upcard].cell(row).best
    if decision.is_insurance or best not in legal:
        return None
    # A move that is right for its exact cards, or for the shoe, may not be the cell's.
    if (graded.move.unseen or not graded.cost) and graded.choice.right_play is not best:
        return None
    # A later choice in a hand is not quite the cell's, so it proves only a mistake.
    is_first_choice = is_special or (len(hand), split_hands) == (2, 1)
    if is_first_choice or graded.cost:
        return CellAnswer(Spot(row, upcard), best, graded.cost)
    return None
