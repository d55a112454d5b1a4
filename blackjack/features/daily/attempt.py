"""An attempt at a day's ten hands, and its score."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from blackjack.engine.chips import CHIP, STARTING_RACK, Bets, Cents
from blackjack.engine.dealer import play
from blackjack.engine.moves import Action
from blackjack.engine.referee import Refusal, RefusedError
from blackjack.engine.rules import HOUSE_RULES
from blackjack.engine.shoe import Shoe
from blackjack.engine.steps import Step
from blackjack.engine.table import Phase, Table
from blackjack.features.daily.daily_cards import shoe_for
from blackjack.game.days import DAILY_HANDS, Day
from blackjack.game.game import Game
from blackjack.game.rounds import Round, round_on
from blackjack.solving.client import SolverClient
from blackjack.solving.review import (
    Judged,
    cost_of,
    judge_round,
    with_evidence,
)
from blackjack.strategy.playing_rules import playing_rules
from blackjack.strategy.rows import Spot
from blackjack.ui.states import States, StoredState

BET = 10 * CHIP
# A hand whose slips cost less than this was played close to right.
_CLOSE: Cents = 10

Rating = Literal["right", "close", "wrong"]
"""How well one hand was played."""


class DayScore(NamedTuple):
    """What a finished attempt came to."""

    hands: list[tuple[Round, list[Judged]]]
    net: Cents
    expected: Cents
    """What perfect play brings on average, from each hand's first cards."""
    mistakes_cost: Cents
    """What the mistakes cost, which is the score."""

    @property
    def luck(self) -> Cents:
        """What is left of the result, beside what was expected and what mistakes cost."""
        return self.net - self.expected + self.mistakes_cost

    @property
    def ratings(self) -> list[Rating]:
        return [rating_of(judged) for _, judged in self.hands]

    @property
    def right(self) -> int:
        """How many hands were played right, or close to it."""
        return len(self.hands) - self.ratings.count("wrong")


def rating_of(judged: list[Judged]) -> Rating:
    """Rates a hand by what its mistakes cost."""
    cost = cost_of(judged)
    if not cost:
        return "right"
    return "close" if cost < _CLOSE else "wrong"


class LaterAttempt(NamedTuple):
    """The latest attempt that was made for fun. The save has only each day's first."""

    day: str = ""
    moves: tuple[tuple[Action, ...], ...] = ()
    """The decisions of each hand dealt so far."""


def stored_later_attempt(states: States) -> StoredState[LaterAttempt]:
    """Opens the bookmark that holds the latest attempt made for fun, at whichever day."""
    return states.bookmarked("daily", LaterAttempt())


class Attempt:
    """One go at a day's hands, which is found by playing its stored moves again."""

    def __init__(
        self, game: Game, day: date, later: StoredState[LaterAttempt] | None = None
    ) -> None:
        """Goes on with the first attempt, which is in the save, or with a `later` one."""
        self.day = day
        self.counts = later is None
        """Whether this is the day's first attempt, whose score is saved."""
        self.lasts = game.store.lasts
        """False where nothing is saved, as at a practice table."""
        self.tables: list[Table] = []
        """The table of each hand dealt so far."""
        self.score: DayScore | None = None
        self._game = game
        self._later = later
        with suppress(RefusedError):  # An edited file's moves count as far as they are legal.
            for moves in self._moves_made():
                for move in (Action.DEAL, *moves):
                    self.tables = self._after(move)[0]

    @property
    def table(self) -> Table:
        return self.tables[-1] if self.tables else self._before_the_deal()

    @property
    def finished(self) -> bool:
        return len(self.tables) == DAILY_HANDS and self.table.phase is Phase.SETTLED

    @property
    def saved_day(self) -> Day:
        """What the save has of this day, which is its first attempt."""
        return self._game.saved.progress.days.get(self.day.isoformat(), Day())

    def play(self, move: Action) -> list[Step]:
        """Makes a move and stores it. A deal starts the next hand. Raises `RefusedError`."""
        tables, steps = self._after(move)
        self._store(tables, None)
        self.tables = tables
        return steps

    async def work_out_score(self, solver: SolverClient) -> None:
        """Has the solver judge the finished hands, and stores the score."""
        rounds = map(round_on, self.tables)
        hands = [(played, await judge_round(solver, played)) for played in rounds]
        expected = BET * sum(_first_plays_value(judged) for _, judged in hands)
        cost = round(sum(cost_of(judged) for _, judged in hands))
        score = DayScore(hands, self.table.rack - STARTING_RACK, round(expected), cost)
        await self._note_evidence(score, solver)
        self._store(self.tables, score)
        self.score = score

    async def _note_evidence(self, score: DayScore, solver: SolverClient) -> None:
        """Adds what the hands show to the player's progress, when a day is first scored."""
        course = await solver.course(HOUSE_RULES)
        if not self.counts or self.saved_day.score is not None:
            return
        progress = self._game.saved.progress
        # Someone who has learned another table's plays does not slip by making them here.
        plays_alike = playing_rules(self._game.settings.rules) == playing_rules(HOUSE_RULES)
        for _, judged in score.hands:
            telling = [move for move in judged if plays_alike or not move.cost]
            progress = with_evidence(progress, course, telling, self._game.today())
            if plays_alike:
                first = _first_play(judged)
                spot = Spot(first.decision.row, first.decision.upcard)
                progress = progress.with_answer(spot, first.cost)
        self._game.keep_progress(progress)

    def _moves_made(self) -> Sequence[Sequence[Action]]:
        if self._later is None:
            return self.saved_day.moves
        later = self._later.value
        return later.moves if later.day == self.day.isoformat() else ()

    def _after(self, move: Action) -> tuple[list[Table], list[Step]]:
        """Gives each hand's table after a move, and the move's steps."""
        if move is Action.DEAL and self.table.phase.between_rounds and not self.finished:
            steps = play(self._before_the_deal(), move)
            return [*self.tables, steps[-1].table], steps
        if self.table.phase.between_rounds:
            raise RefusedError(Refusal.NO_ROUND)
        steps = play(self.table, move)
        return [*self.tables[:-1], steps[-1].table], steps

    def _before_the_deal(self) -> Table:
        """Lays out the next hand's bet and shoe."""
        rack = self.tables[-1].rack if self.tables else STARTING_RACK
        shoe = Shoe(shoe_for(self.day, len(self.tables) + 1))
        return Table(HOUSE_RULES, shoe, rack - BET, layouts=(Bets(center=BET),))

    def _store(self, tables: list[Table], score: DayScore | None) -> None:
        """Stores the moves and, for a first attempt, the score."""
        moves = tuple(table.decisions for table in tables)
        if self._later:
            self._later.value = LaterAttempt(self.day.isoformat(), moves)
        else:
            progress = self._game.saved.progress
            cost, right = (score.mistakes_cost, score.right) if score else (None, None)
            day = self.saved_day._replace(moves=moves, score=cost, right=right)
            days = {**progress.days, self.day.isoformat(): day}
            self._game.keep_progress(progress._replace(days=days))


def _first_play(judged: list[Judged]) -> Judged:
    """Finds a hand's first decision that was not about insurance."""
    return next(choice for choice in judged if not choice.decision.is_insurance)


def _first_plays_value(judged: list[Judged]) -> float:
    """Gives what a hand's first cards are worth with the best play, per chip bet."""
    analysis = _first_play(judged).analysis
    return analysis.values[analysis.best]
