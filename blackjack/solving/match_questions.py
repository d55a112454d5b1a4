"""What the page may ask about a match.

Each question imports the search only when it is answered, so the page can ask without loading it.
"""

from typing import NamedTuple, Protocol

from blackjack.engine.chips import Circle
from blackjack.engine.match.view import MatchView
from blackjack.solving.questions import Answer_co, Question
from blackjack.strategy.match.advice import Choice, Hint, Judgement, Need
from blackjack.strategy.match.rivals import Rival, Seating


class MatchQuestion(Question[Answer_co], Protocol[Answer_co]):
    """A question about one moment of a match."""

    def is_for_worker(self, *, ready: bool) -> bool:
        """Tells whether the worker should answer it, given whether the worker is `ready`."""


class RivalsMove(NamedTuple):
    """A request for the bet, the answer to insurance or the play of the rival that is asked."""

    view: MatchView
    seating: Seating

    def is_for_worker(self, *, ready: bool) -> bool:
        is_owl = self.seating[self.view.seat] is Rival.OWL
        return ready and is_owl and (self.view.is_last_hand or self.view.turn is not None)

    def answer(self) -> Choice:
        from blackjack.strategy.match.advisor import rivals_move

        return rivals_move(*self)


class Chances(NamedTuple):
    """A request for every seat's chance to win. Before the last hand, only the stacks count."""

    view: MatchView
    seating: Seating

    def is_for_worker(self, *, ready: bool) -> bool:
        return ready and self.view.is_last_hand

    def answer(self) -> dict[Circle, float]:
        from blackjack.strategy.match.advisor import chances

        return chances(*self)


class MatchHint(NamedTuple):
    """A request for the best move of the person who is asked, and the reason for it."""

    view: MatchView
    seating: Seating

    def is_for_worker(self, *, ready: bool) -> bool:
        return ready and (self.view.is_last_hand or self.view.turn is not None)

    def answer(self) -> Hint:
        from blackjack.strategy.match.advisor import hint

        return hint(*self)


class JudgeMove(NamedTuple):
    """A request for what a legal move costs the person who is asked."""

    view: MatchView
    seating: Seating
    move: Choice

    def is_for_worker(self, *, ready: bool) -> bool:
        return True  # It is the slowest, and no turn waits for it.

    def answer(self) -> Judgement:
        from blackjack.solving.match_judge import judge_move

        return judge_move(*self)


class WhatIsNeeded(NamedTuple):
    """A request for what the seat that is asked needs of the last hand, once it is dealt."""

    view: MatchView
    seating: Seating

    def is_for_worker(self, *, ready: bool) -> bool:
        return False

    def answer(self) -> Need:
        from blackjack.strategy.match.needs import need_of

        return need_of(self.view, self.view.seat)
