"""The plays that a counter may make, and the verdict on any other."""

from collections.abc import Iterator

from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.game.counting import Counting
from blackjack.solving.decisions import Analysis, Decision, Points, Verdict
from blackjack.strategy.cells import Chart
from blackjack.strategy.counting.systems import count_applies
from blackjack.strategy.forecast.study import Study
from blackjack.strategy.playbook import Playbook


def counts_at(rules: Rules, counting: Counting | None) -> Counting | None:
    """Gives the counting that a player is judged by: none where a count has no indices."""
    return counting if counting and count_applies(rules) else None


class FairPlays:
    """One counter's indices at one table. Knowing more than they have chosen to is no fault."""

    def __init__(self, counting: Counting, chart: Chart, study: Study) -> None:
        self._counting = counting
        self._chart = chart
        self._books = [
            Playbook(chart, deviations)
            for deviations in (study.known(counting.plays), study.deviations)
        ]

    def reading(self, unseen: Points) -> float:
        return self._counting.system.reading(unseen)

    def at(self, decision: Decision, reading: float) -> Iterator[Action]:
        """Lists the fair plays, starting with the one that the counter's indices call for."""
        hand, upcard, legal, *_ = decision
        counts = self._counting.fair_readings(reading)
        return (book.play(hand, upcard, legal, count) for book in self._books for count in counts)

    def verdict(self, decision: Decision, play: Action, unseen: Points, exact: Analysis) -> Verdict:
        """Judges a play, given its `exact` value and that of the one that the indices call for."""
        reading = self.reading(unseen)
        right, *others = self.at(decision, reading)
        cost = exact.values[right] - exact.values[play]
        if play in others or cost <= 0:
            return Verdict(exact, cost=0)
        analysis = exact._replace(values={move: exact.values[move] for move in (right, play)})
        if right is not Playbook(self._chart).play(decision.hand, decision.upcard, decision.legal):
            analysis = analysis._replace(reading=reading)
        if exact.best is not right:
            analysis = analysis._replace(shoes_play=exact.best)
        return Verdict(analysis, cost)
