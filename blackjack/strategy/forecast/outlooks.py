"""The questions that a forecast answers, for flat bets, ramps and plans."""

from collections.abc import Iterable, Sequence
from typing import Any

from blackjack.engine.chips import CHIP, STARTING_RACK, Cents, Side
from blackjack.engine.rules import Rules
from blackjack.strategy.cells import Chart
from blackjack.strategy.forecast.bettors import Bettor, PlanBettor
from blackjack.strategy.forecast.chances import at_a_bet_of, mean_of, tilted
from blackjack.strategy.forecast.counts import flat_gain
from blackjack.strategy.forecast.nights import Nights
from blackjack.strategy.forecast.plan import Plan, PlanResult
from blackjack.strategy.forecast.player import Player
from blackjack.strategy.forecast.ramp_bettor import RampBettor
from blackjack.strategy.forecast.rounds import BySpareBets, results_by_spare_bets
from blackjack.strategy.forecast.trip import (
    SMALL_RISK,
    Budget,
    Forecast,
    Outlook,
    RampStakes,
    Stakes,
    Trip,
    rounded_up,
    while_safe,
)
from blackjack.strategy.forecast.walk import ENDLESS_BANKROLL, Grid, Standing, Walk
from blackjack.strategy.playbook import Playbook
from blackjack.strategy.side_edges import side_bet_edge
from blackjack.strategy.work import Work

_LARGER_BETS = 3
# Rarer results of a round, such as four doubled hands all lost, change no chance that is shown.
_NEGLIGIBLE_WHERE_BETS_VARY = 1e-5
_MOST_KEPT = 16

_rounds: dict[tuple[Rules, Stakes], BySpareBets] = {}
_nights: dict[str, Nights] = {}


def nights_of(
    rules: Rules, chart: Chart, stakes: Stakes | RampStakes, mistakes: float = 0
) -> Work[Nights]:
    """Prepares the nights at these stakes. `mistakes` is what they cost, for each chip bet."""
    key = repr((rules, stakes, mistakes))
    if key not in _nights:
        if isinstance(stakes, RampStakes):
            results = yield from _round_at(rules, chart, Stakes(stakes.bet))
            bettor: Bettor = RampBettor(rules, stakes, _likely(results))
        else:
            results = yield from _round_of_flat_bets(rules, chart, stakes, mistakes)
            bettor = Bettor(results, stakes.total, stakes.bet)
        _make_room(_nights)
        _nights[key] = Nights(bettor)
    return _nights[key]


def outlooks(
    rules: Rules,
    chart: Chart,
    stakes: Stakes | RampStakes,
    mistakes: float,
    rounds: Iterable[int],
    bankroll: Cents = STARTING_RACK,
) -> Work[list[Outlook]]:
    """Works out the outlook after each number of `rounds`, for a player who brings `bankroll`."""
    nights = yield from nights_of(rules, chart, stakes, mistakes)
    found = []
    for number in rounds:
        found.append((yield from nights.outlook(bankroll, number)))
    return found


def trip(
    rules: Rules,
    chart: Chart,
    stakes: Stakes | RampStakes,
    mistakes: float,
    rounds: int,
    bankroll: Cents,
) -> Work[Trip]:
    """Works out one night, and the bankroll that would be safe for it."""
    nights = yield from nights_of(rules, chart, stakes, mistakes)
    outlook = yield from nights.outlook(bankroll, rounds)
    safe = yield from nights.safe_bankroll(rounds)
    # The search goes in steps, and may have stepped over this bankroll.
    return Trip(outlook, min(safe, bankroll) if outlook.chance_broke <= SMALL_RISK else safe)


def forecast(
    rules: Rules,
    chart: Chart,
    stakes: Stakes | RampStakes,
    costs: Sequence[float],
    rounds: Sequence[int],
    budget: Budget | None,
) -> Work[Forecast]:
    """Finds a round sum to bring or, from a `budget`, the largest bet and the longest time.

    `costs` are those of each player's mistakes. The night is fitted to the last of the players.
    """
    mistakes = costs[-1]
    larger_bets = {}
    if budget is None:
        nights = yield from nights_of(rules, chart, stakes, mistakes)
        bankroll = CHIP * rounded_up((yield from nights.safe_bankroll(rounds[-1])) / CHIP)
        found = yield from outlooks(rules, chart, stakes, mistakes, rounds, bankroll)
    else:
        bankroll, bets = budget
        best, too_large = 0, len(bets)
        while too_large - best > 1:
            middle = (best + too_large) // 2
            tried = stakes._replace(bet=bets[middle])
            [end] = yield from outlooks(rules, chart, tried, mistakes, rounds[-1:], bankroll)
            is_safe = end.chance_broke <= SMALL_RISK
            best, too_large = (middle, too_large) if is_safe else (best, middle)
        for bet in bets[too_large:][:_LARGER_BETS]:
            tried = stakes._replace(bet=bet)
            larger_bets[bet] = yield from outlooks(rules, chart, tried, mistakes, rounds, bankroll)
        stakes = stakes._replace(bet=bets[best])
        found = while_safe((yield from outlooks(rules, chart, stakes, mistakes, rounds, bankroll)))
    by_player = []
    for cost in costs if found else ():
        by_player.append((yield from trip(rules, chart, stakes, cost, found[-1].rounds, bankroll)))
    return Forecast(stakes.bet, bankroll, found, by_player, larger_bets)


def plan_results(
    rules: Rules, chart: Chart, plans: list[Plan], mistakes: float = 0
) -> Work[list[PlanResult]]:
    """Follows each plan round by round, to the night's end."""
    found = []
    for plan in plans:
        results = yield from _round_of_flat_bets(rules, chart, Stakes(plan.bet), mistakes)
        bettor = PlanBettor(rules, plan, _likely(results))
        walk = Walk(Grid(bettor, bettor.step), plan.bankroll, plan.goal or ENDLESS_BANKROLL)
        standing = yield from walk.after(0)
        for played in range(plan.rounds):
            standing = walk.next_round(standing, played)
            yield
        found.append(_summed_up(plan, bettor, standing))
    return found


def _summed_up(plan: Plan, bettor: Bettor, standing: Standing) -> PlanResult:
    if plan.goal:
        won, missed = standing.at_the_goal, standing.still_playing()
    else:
        missed, won = standing.still_playing().split(1)
    missed = missed.joined(standing.broke)

    def mean_result(points: dict[int, float]) -> float:
        # A rare round of many splits and doubles may seem to lose more than the player had.
        losses = (max(at * bettor.step, -plan.bankroll) * chance for at, chance in points.items())
        return sum(losses) / sum(points.values()) if points else 0

    whole = won.joined(missed)
    return PlanResult(
        chance_won=won.total() / whole.total(),
        chance_broke=standing.broke.total() / whole.total(),
        mean=mean_result(whole.chances()),
        mean_otherwise=mean_result(missed.chances()),
        mean_staked=standing.staked,
        edge=-mean_of(bettor.usual_round) / plan.bet,
    )


def _round_at(rules: Rules, chart: Chart, stakes: Stakes) -> Work[BySpareBets]:
    """Works out a round's results. Without side bets, those of one chip serve for any bet."""
    shape = stakes if stakes.pairs or stakes.poker else stakes._replace(bet=CHIP)
    if (rules, shape) not in _rounds:
        found = yield from results_by_spare_bets(Player(rules, Playbook(chart)), shape)
        _make_room(_rounds)
        _rounds[rules, shape] = found
    by_spare = _rounds[rules, shape]
    return {spare: at_a_bet_of(stakes.bet, by_spare[spare], shape.bet) for spare in by_spare}


def _round_of_flat_bets(
    rules: Rules, chart: Chart, stakes: Stakes, mistakes: float
) -> Work[BySpareBets]:
    """Moves a round's mean to the solver's, with the cut card's effect and the mistakes."""
    gain = yield from flat_gain(rules, chart)
    sides = [side for side in Side if stakes.on(side)]
    side_cost = sum(stakes.on(side) * side_bet_edge(rules, side) for side in sides)
    mean = stakes.circles * (stakes.bet * (gain - mistakes) - side_cost)
    by_spare = yield from _round_at(rules, chart, stakes)
    added = mean - mean_of(by_spare[max(by_spare)])
    main_bets = stakes.circles * stakes.bet
    return {spare: tilted(results, added, main_bets) for spare, results in by_spare.items()}


def _likely(by_spare: BySpareBets) -> BySpareBets:
    """Drops the rarest results, and counts them as breaking even."""
    likely = {}
    for spare, results in by_spare.items():
        kept = {gain: p for gain, p in results.items() if p > _NEGLIGIBLE_WHERE_BETS_VARY}
        likely[spare] = kept | {0: kept[0] + 1 - sum(kept.values())}
    return likely


def _make_room(cache: dict[Any, Any]) -> None:
    if len(cache) >= _MOST_KEPT:
        del cache[next(iter(cache))]
