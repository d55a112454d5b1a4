"""A finished match, looked back on: the chance hand by hand, what each decision cost, the stars."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blackjack.engine.chips import Circle
from blackjack.engine.match.match import Match, match_view
from blackjack.engine.match.rules import HANDS, MatchMove
from blackjack.engine.moves import Action
from blackjack.engine.table import Phase
from blackjack.features.match.kept_match import KeptMatch, has_won
from blackjack.game.matches import Star
from blackjack.solving.client import SolverClient
from blackjack.solving.match_questions import Chances, JudgeMove
from blackjack.strategy.match.advice import A_POINT, Choice, Judgement
from blackjack.strategy.match.rivals import Seating
from blackjack.ui.browser import SolverError


class JudgedMove(NamedTuple):
    """One of a person's decisions."""

    before: Match
    move: Choice
    judgement: Judgement


def decisions_in(moments: Sequence[Match]) -> list[int]:
    """Lists how many moves had been made each time that a person had a decision, and made it."""
    return [made for made, moment in enumerate(moments[:-1]) if moment.seat in moment.people]


def as_choice(move: MatchMove) -> Choice:
    """Narrows the move of a seat, which is never the step between two hands."""
    return move if isinstance(move, int) else Action(move)


async def judge_moves(solver: SolverClient, kept: KeptMatch) -> list[JudgedMove]:
    """Judges each of a person's decisions.

    The tour's next match waits for this, so if the worker fails the page does the rest itself.
    """
    judged, has_worker = [], True
    for made in decisions_in(kept.moments):
        before, move = kept.moments[made], as_choice(kept.match.moves[made])
        question = JudgeMove(match_view(before), kept.terms.seating, move)
        try:
            judgement = await (solver.about_match(question) if has_worker else _in_page(question))
        except SolverError:
            judgement, has_worker = await _in_page(question), False
        judged.append(JudgedMove(before, move, judgement))
    return judged


async def _in_page(question: JudgeMove) -> Judgement:
    await asyncio.sleep(0)  # Lets taps through between one decision and the next.
    return question.answer()


def costliest(judged: Iterable[JudgedMove]) -> JudgedMove | None:
    return max(judged, key=lambda move: move.judgement.cost, default=None)


def between_hands(moments: Sequence[Match]) -> list[Match]:
    """Picks a match's start, and the end of each hand so far."""
    return [moments[0], *(moment for moment in moments if moment.table.phase is Phase.SETTLED)]


async def chances_at(solver: SolverClient, match: Match, seating: Seating) -> dict[Circle, float]:
    """Gives each seat's chance to win. Once the match is over, any winners share it."""
    if not match.is_over:
        return await solver.about_match(Chances(match_view(match), seating))
    winners = [seat for seat in Circle if has_won(match, seat)]
    return {seat: 1 / len(winners) if seat in winners else 0.0 for seat in Circle}


def stars_of(match: Match, judged: Sequence[JudgedMove], *, hinted: bool) -> tuple[Star, ...]:
    """Lists the stars that a lone player's finished match has earned."""
    won = has_won(match, match.people[0])
    last_hands = range(HANDS, match.hand_number + 1)
    given_away = (
        sum(move.judgement.cost for move in judged if move.before.hand_number == number)
        for number in last_hands
    )
    ended_well = all(cost <= A_POINT for cost in given_away) if last_hands else won
    earned = {
        Star.WIN: won,
        Star.NO_MISTAKE: not hinted and not any(move.judgement.mistaken for move in judged),
        Star.LAST_HAND: not hinted and ended_well,
    }
    return tuple(star for star in Star if earned[star])
