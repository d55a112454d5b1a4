"""A counted shoe, gone over afterwards: the count, the bets and the errors along it."""

from itertools import count
from typing import NamedTuple

from blackjack.engine.chips import Cents
from blackjack.game.game import Game
from blackjack.game.rounds import Round, ramps_bet
from blackjack.solving.client import SolverClient
from blackjack.solving.review import Judged, cost_of, judge_round
from blackjack.solving.worker_calls import OnProgress
from blackjack.strategy.forecast.worth import gain_near

# Uncounted rounds may lie between a shoe's counted ones. Eight decks last no longer than this.
_MOST_ROUNDS_IN_A_SHOE = 100


class CountedRound(NamedTuple):
    """One round of a counted shoe, with its bet and its plays judged."""

    number: int
    played: Round
    reading: float
    """The count before the deal."""
    bet: Cents
    """The largest bet on any circle."""
    ramps_bet: Cents | None
    """What the ramp called for, or None if that was bet."""
    bet_cost: float
    """What leaving the ramp cost, in cents. Betting more with the edge gains, and counts as 0."""
    judged: list[Judged]

    @property
    def had_a_ramp(self) -> bool:
        return self.played.counting is not None and self.played.counting.ramp is not None

    @property
    def has_an_error(self) -> bool:
        return self.ramps_bet is not None or cost_of(self.judged) > 0


def shoe_around(game: Game, number: int) -> dict[int, Round]:
    """Finds the rounds of this one's shoe that were counted in the same system, by number."""
    first = _stored_round(game, number)
    if first is None or not first.counting:
        return {}
    shoe = {number: first}
    for step in (-1, 1):
        for near in count(number + step, step):
            other = _stored_round(game, near)
            if other is None:
                break
            is_counted_alike = other.counting and other.counting.system == first.counting.system
            if is_counted_alike and other.shoe == first.shoe:
                shoe[near] = other
            elif other.counting or abs(near - number) > _MOST_ROUNDS_IN_A_SHOE:
                break
    return dict(sorted(shoe.items()))


def _stored_round(game: Game, number: int) -> Round | None:
    return game.history.get(number) if number <= game.saved.lifetime.rounds else None


async def review_shoe(
    shoe: dict[int, Round], solver: SolverClient, on_progress: OnProgress
) -> list[CountedRound]:
    """Judges each round's bet by its ramp, and its plays by its count."""
    rounds = []
    for number, played in shoe.items():
        if counting := played.counting:
            reading = counting.system.reading(played.unseen)
            bet = max(played.bets.placed().values())
            wanted = ramps_bet(played)
            bet_cost = 0.0
            if wanted is not None:
                study = await solver.study(played.rules, counting, on_progress)
                gain = gain_near(study.counts[counting.plays], reading)
                bet_cost = max((wanted - bet) * gain, 0)
            judged = await judge_round(solver, played)
            rounds.append(CountedRound(number, played, reading, bet, wanted, bet_cost, judged))
    return rounds
