"""Whole shoes beside two other players, with each bet, play and count checked."""

from dataclasses import replace
from math import ceil, floor
from operator import attrgetter
from random import Random
from typing import Literal, NamedTuple, get_args

from blackjack.engine.betting import ready_for_bets
from blackjack.engine.cards import DECK
from blackjack.engine.chips import CHIP, Bets, Cents, Circle
from blackjack.engine.moves import Action
from blackjack.engine.neighbours import Habit, Neighbour
from blackjack.engine.rules import OPTIONS, Rules, shuffle_point
from blackjack.engine.shared_round import deal, play
from blackjack.engine.steps import Event, Step
from blackjack.engine.table import new_table
from blackjack.engine.view import view_of
from blackjack.game.counting import Counting
from blackjack.solving.client import SolverClient
from blackjack.solving.decisions import Decision, Points, decision_in, unseen_in
from blackjack.solving.fair_plays import FairPlays
from blackjack.solving.grading import grade
from blackjack.strategy.cells import Chart
from blackjack.strategy.counting.systems import countable, true_count
from blackjack.strategy.forecast.study import Study
from blackjack.strategy.forecast.worth import best_ramp, gain_near, pooled

Skill = Literal["count", "bet", "play"]
"""What the exam asks about. Each must be passed."""

UNIT = 10 * CHIP
PASS_MARK = 0.9
_RACK = 10_000 * CHIP
# Four hands, each doubled, and insurance.
_MOST_BETS_IN_A_ROUND = 8.5
_ROUNDS_BETWEEN_COUNTS = 3
_USUAL_SPREAD = 8
# About twenty rounds. With fewer, one slip would fail a good counter.
_FEWEST_CARDS = 200
# A ramp that sits out may play few hands, and then more shoes follow.
_FEWEST_PLAYS = 10
_MOST_TIMES_AS_LONG = 3
_NEIGHBOURS = (
    Neighbour(Circle.RIGHT, UNIT, Habit.REGULAR),
    Neighbour(Circle.LEFT, UNIT, Habit.CAREFUL),
)


class CheckedAnswer(NamedTuple):
    """One count, bet or play of the exam, beside the right one."""

    skill: Skill
    round: int
    reading: float
    given: float | Action
    right: float | Action
    passed: bool
    decision: Decision | None
    unseen: Points
    cost_in_cents: float = 0
    """What an error loses on average. A play's is known once it is priced."""
    bet: Cents = 0
    """The bet on a play's hand."""


def rules_for_exam(rules: Rules) -> Rules:
    """Gives the player's table a shoe to count and room for any ramp."""
    most = int(OPTIONS["max_bet"][-1])
    return replace(countable(rules), min_bet=1, max_bet=most, pairs_pays="off", poker_pays="off")


def shoes_in_exam(rules: Rules) -> int:
    """Works out how many shoes it takes to deal enough cards for a fair verdict."""
    return ceil(_FEWEST_CARDS / (rules.decks * len(DECK) - shuffle_point(rules)))


def passes(right: int, asked: int) -> bool:
    """Tells whether so many right answers reach the pass mark."""
    return right >= PASS_MARK * asked


class Exam:
    """One sitting of the exam. The same seed and answers always give the same cards."""

    def __init__(
        self, rules: Rules, counting: Counting, chart: Chart, study: Study, seed: int
    ) -> None:
        shown = pooled(study.counts[counting.plays], counting.system.usual_readings(rules.decks))
        self.ramp = counting.at(rules).ramp or best_ramp(shown, _USUAL_SPREAD)
        self.system = counting.system
        self._shuffle = Random(seed).shuffle
        self.table = new_table(rules, _RACK, shuffle=self._shuffle)._replace(neighbours=_NEIGHBOURS)
        self.rounds = 0
        self.shoe = 1
        self.shoes = shoes_in_exam(rules)
        self.checked_answers: list[CheckedAnswer] = []
        self._counting = counting
        self._fair_plays = FairPlays(counting, chart, study)
        self._study = study

    @property
    def running(self) -> float:
        """The right running count, by the cards seen."""
        return self.system.running(unseen_in(view_of(self.table)))

    @property
    def asks(self) -> Skill | None:
        """What the player must answer next. None once the last shoe is over."""
        if not self.table.phase.between_rounds:
            return "play"
        over = view_of(self.table).shuffle_due
        due = self.rounds > 0 and (over or self.rounds % _ROUNDS_BETWEEN_COUNTS == 0)
        if due and self.checked_answers[-1].skill != "count":
            return "count"
        return None if over else "bet"

    @property
    def weak_skills(self) -> list[Skill]:
        """The skills that fall short of the pass mark. With none, the exam is passed."""
        return [skill for skill in get_args(Skill) if not passes(*self.score_in(skill))]

    def score_in(self, skill: Skill) -> tuple[int, int]:
        """Counts the right answers in a skill, and all that were given."""
        passed = [check.passed for check in self.checked_answers if check.skill == skill]
        return passed.count(True), len(passed)

    def errors(self) -> list[CheckedAnswer]:
        """Lists the wrong answers, the costliest first."""
        errors = (check for check in self.checked_answers if not check.passed)
        return sorted(errors, key=attrgetter("cost_in_cents"), reverse=True)

    def say_count(self, count: float) -> list[Step]:
        """Checks a running count. Returns the steps of the shuffle, if another shoe follows."""
        is_shoes_end = view_of(self.table).shuffle_due
        cost = 0.0
        if not is_shoes_end:
            # A wrong count misleads each bet until it is next asked for.
            misread = self._right_reading + self._reading_added_by(count - self.running)
            cost = _ROUNDS_BETWEEN_COUNTS * self._cost_of_betting(self.ramp.units(floor(misread)))
        self._check("count", count, [self.running], cost)
        if not is_shoes_end or (self.shoe == self.shoes and not self._wants_more_plays):
            return []
        self.shoe += 1
        self.shoes = max(self.shoes, self.shoe)
        self.table = ready_for_bets(self.table, self._shuffle)
        return [Step(Event.SHUFFLE, self.table), Step(Event.BETS, self.table)]

    def bet(self, units: int) -> list[Step]:
        """Checks a bet, and deals the round. A bet of 0 sits it out."""
        self.rounds += 1
        fair = map(self.ramp.units, self._counting.fair_readings(self._right_reading))
        self._check("bet", units, [*fair], self._cost_of_betting(units))
        swept = ready_for_bets(self.table, self._shuffle)
        if swept.rack < _MOST_BETS_IN_A_ROUND * units * UNIT:
            swept = swept._replace(rack=_RACK)
        bets = Bets(center=units * UNIT)
        table = swept._replace(rack=swept.rack - sum(bets), layouts=(bets,))
        return self._go_through([Step(Event.SWEEP, swept), *deal(table, self._shuffle)])

    def play(self, move: Action) -> list[Step]:
        """Checks a play, and makes it. Raises `RefusedError`."""
        steps = play(self.table, move, self._shuffle)
        if decision := decision_in(view_of(self.table)):
            fair = self._fair_plays.at(decision, self._right_reading)
            self._check("play", move, [*fair], decision=decision)
        return self._go_through(steps)

    async def price_wrong_plays(self, solver: SolverClient) -> None:
        """Prices each wrong play. As at the table, one that the cards unseen called for passes."""
        for place, check in enumerate(self.checked_answers):
            if check.decision and isinstance(check.given, Action) and not check.passed:
                asked = check.decision, check.given, check.unseen, self._counting
                verdict = await grade(solver, self.table.rules, *asked)
                cost = verdict.cost * check.bet
                self.checked_answers[place] = check._replace(passed=not cost, cost_in_cents=cost)

    @property
    def _wants_more_plays(self) -> bool:
        _, plays = self.score_in("play")
        most_shoes = _MOST_TIMES_AS_LONG * shoes_in_exam(self.table.rules)
        return 0 in self.ramp.bets and plays < _FEWEST_PLAYS and self.shoe < most_shoes

    @property
    def _right_reading(self) -> float:
        """The count that bets and plays go by now: the true count, or KO's running count."""
        return self.system.reading(unseen_in(view_of(self.table)))

    def _reading_added_by(self, points: float) -> float:
        """Works out what so many points of the running count add to the reading."""
        if self.system.imbalance:
            return points
        return true_count(points, sum(unseen_in(view_of(self.table))))

    def _cost_of_betting(self, units: int) -> float:
        """Prices a bet against the ramp's. Betting more with the edge gains, and counts as 0."""
        short = self.ramp.units(floor(self._right_reading)) - units
        gain = gain_near(self._study.counts[self._counting.plays], self._right_reading)
        return max(short * UNIT * gain, 0)

    def _check(
        self,
        skill: Skill,
        given: float | Action,
        fair: list[float | Action],
        cost: float = 0,
        decision: Decision | None = None,
    ) -> None:
        """Records an answer. It passes if it is among the `fair` ones, whose first is exact."""
        check = CheckedAnswer(
            skill,
            self.rounds,
            self._right_reading,
            given,
            right=fair[0],
            passed=given in fair,
            decision=decision,
            unseen=unseen_in(view_of(self.table)),
            cost_in_cents=cost,
            bet=self.table.opening_bets.center,
        )
        self.checked_answers.append(check)

    def _go_through(self, steps: list[Step]) -> list[Step]:
        """Takes the table that these steps end on, and returns them."""
        self.table = steps[-1].table
        return steps
