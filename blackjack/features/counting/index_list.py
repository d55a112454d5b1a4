"""Which indices a counter should learn first, and what those are worth."""

from typing import NamedTuple

from blackjack.game.counting import Counting
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.own_indices import OWN_PLAYS, as_memorised, moved_to
from blackjack.strategy.counting.systems import PLAYS_KNOWN
from blackjack.strategy.forecast.study import Earnings, Study


class IndexList(NamedTuple):
    """A table's deviations with the counter's own indices, those that earn most first."""

    first: list[Deviation]
    """The published list if they play by that, or else the usual short list."""
    others: list[Deviation]
    """One that is edited stays here, so that its stepper does not move from under the finger."""
    known: list[Deviation]
    """The `first`, with each of the `others` that the counter has entered an index for."""

    def share_earned(self, earnings: Earnings) -> float:
        """Compares what the `known` earn with what all deviations do at the solver's indices.

        Only those whose index the counter has changed need be among the `earnings`.
        """
        all_earn = sum(max(deviation.earns, 0) for deviation in (*self.first, *self.others))
        return min(sum(_earned_by(deviation, earnings) for deviation in self.known) / all_earn, 1)


def _earned_by(deviation: Deviation, earnings: Earnings) -> float:
    at_each = earnings.get(deviation.name)
    return deviation.earns if at_each is None else deviation.earns_of(at_each)


def index_list(solved: list[Deviation], counting: Counting, decks: int) -> IndexList:
    """Gives the solver's deviations the counter's indices, and picks those to learn first."""
    every = as_memorised(solved, moved_to(counting.indices, counting.system, decks))
    plays = OWN_PLAYS if counting.plays == OWN_PLAYS else "indices"
    study = Study(every, {}, counting.indices)
    first = study.standard_list(plays)
    others = [deviation for deviation in every if deviation not in first]
    return IndexList(first, others, study.known(plays))


def without_own_indices(counting: Counting) -> Counting:
    """Goes back to the solver's indices, and from the counter's own list to the usual one."""
    plays = counting.plays if counting.plays in PLAYS_KNOWN else "indices"
    return counting._replace(indices=(), plays=plays)
