"""The rules by which `#ramp` judges a ramp, and suggests one for a bankroll."""

from typing import Literal, NamedTuple

from blackjack.engine.rules import Rules
from blackjack.game.priced_ramp import PricedRamp
from blackjack.game.stakes import bets_at
from blackjack.strategy.counting.ramp import Ramp
from blackjack.strategy.forecast.trip import SMALL_RISK, rounded_up
from blackjack.strategy.forecast.worth import ByCount, best_unit, is_hopeless, share_sat_out, worth

Verdict = Literal["unbeatable", "never_bets", "loses", "even", "next_to_nothing", "wins"]

_MOST_ROUNDS = 0.5


class UnitAdvice(NamedTuple):
    """The unit to bet a ramp with, and how well it suits the bankroll. Amounts are in chips."""

    unit: int
    fit: Literal["suggested", "too_small", "no_fit"]
    """It suits; the bankroll is too small for the minimum; or no unit both wins and is allowed."""
    bankroll_needed: int = 0
    """The bankroll that the minimum would suit, if the player's is too small."""


def suggest_unit(ramp: Ramp, counts: ByCount, rules: Rules, bankroll: int) -> UnitAdvice:
    """Picks the largest round unit that the bankroll bears and whose top bet the table takes."""
    affordable = best_unit(worth(counts, ramp), bankroll)
    if affordable <= 0 or rules.min_bet * ramp.bets[-1] > rules.max_bet:
        return UnitAdvice(rules.min_bet, "no_fit")
    if fitting := [unit for unit in bets_at(rules, ramp.bets[-1]) if unit <= affordable]:
        return UnitAdvice(max(fitting), "suggested")
    # The unit that suits a bankroll grows in step with it.
    return UnitAdvice(rules.min_bet, "too_small", rounded_up(bankroll * rules.min_bet / affordable))


def verdict_on(priced: PricedRamp, counts: ByCount) -> Verdict:
    """Judges how a ramp does in the long run, unless no ramp could beat the table."""
    found = priced.worth
    if is_hopeless(found, counts, priced.rules):
        return "unbeatable"
    if found.never_bets:
        return "never_bets"
    outcome = found.outcome(priced.rules.decks)
    return "next_to_nothing" if outcome == "wins" and found.is_next_to_nothing else outcome


def larger_bankroll_needed(priced: PricedRamp, bankroll: int) -> int | None:
    """Works out the chips that make a winning ramp's risk small. None if `bankroll` does."""
    enough = priced.worth.bankroll_for(SMALL_RISK) * priced.unit
    risk_as_shown = round(priced.risk_of_ruin(bankroll), 2)
    return rounded_up(enough) if risk_as_shown > SMALL_RISK else None


def notable_share_sat_out(ramp: Ramp, counts: ByCount) -> float | None:
    """Returns the share of rounds that a ramp sits out, if that is most of them but not all."""
    share = share_sat_out(counts, ramp)
    return share if _MOST_ROUNDS < share < 1 else None
