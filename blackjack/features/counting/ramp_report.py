"""What `#ramp` says of a ramp: its verdict, its figures and its trip."""

from blackjack.engine.chips import CHIP
from blackjack.features.counting.ramp_advice import (
    larger_bankroll_needed,
    notable_share_sat_out,
    verdict_on,
)
from blackjack.features.counting.ramp_draft import RampPlan
from blackjack.game.pace import ROUNDS_AN_HOUR
from blackjack.game.priced_ramp import PricedRamp
from blackjack.strategy.counting.systems import System
from blackjack.strategy.forecast.trip import Trip, rounded_up
from blackjack.strategy.forecast.worth import SCORE_BANKROLL, ByCount
from blackjack.ui.night_inputs import limits_notes
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer, figures, fold
from blackjack.ui.text import Text


class RampReport:
    """One ramp's worth to a player with this bankroll, in words and figures."""

    def __init__(self, priced: PricedRamp, counts: ByCount, bankroll: int, text: Text) -> None:
        self._priced = priced
        self._counts = counts
        self._bankroll = bankroll
        self._text = text
        self._verdict = verdict_on(priced, counts)

    def headline(self) -> str:
        return self._sentence(f"ramp.{self._verdict}")

    def draw_verdict(self, system: System) -> Node:
        """Draws the headline with its explanation, and any notes."""
        text, priced = self._text, self._priced
        why = f"ramp.{self._verdict}.more"
        if not priced.rules.penetration:
            why = "ramp.machine"
        elif self._verdict == "unbeatable":
            why = "ramp.unbeatable.why"
        return answer(
            text("ramp.kicker", system=text(f"system.{system.name}")),
            self.headline(),
            el("p", self._sentence(why)),
            limits_notes(priced.rules, priced.wanted_unit, text, priced.ramp.bets[-1]),
            [el("p.note", note) for note in self._notes(system)],
            id="verdict",
            role="status",
        )

    def figures(self) -> Node:
        """Draws the figures that counters compare ramps by, behind a fold."""
        text, priced, worth = self._text, self._priced, self._priced.worth
        gain, wins = text.number(priced.hourly_gain, 1, signed=True), worth.mean > 0
        shown = {
            text("ramp.hourly"): f"{gain} ± {text.number(priced.hourly_error, 1)}",
            text("ramp.sd"): text.number(priced.hourly_sd),
            text("ramp.risk"): text.chance(priced.risk_of_ruin(self._bankroll)),
            text("ramp.mean_bet"): text.number(priced.mean_bet, 1),
            text("ramp.n0"): text.number(round(worth.n0, -2)) if wins else "–",
            text("ramp.score"): text.number(worth.score, 1) if wins else "–",
        }
        terms = text("ramp.terms", rounds=ROUNDS_AN_HOUR, bankroll=text.number(SCORE_BANKROLL))
        return fold("worth", text("ramp.worth"), figures(shown), el("p.note", terms))

    def _sentence(self, key: str) -> str:
        """Fills one of the verdicts' sentences with the ramp's figures."""
        text, priced = self._text, self._priced
        return text(
            key,
            chips=text.roughly(abs(priced.hourly_gain)),
            risk=text.chance(priced.risk_of_ruin(self._bankroll)),
            bankroll=text.number(self._bankroll),
            hours=text.roughly(priced.hours_to_outrun_luck) if priced.worth.mean > 0 else "",
        )

    def _notes(self, system: System) -> list[str]:
        text, priced, notes = self._text, self._priced, []
        # Only the verdict on a ramp that wins states the chance of ruin.
        if self._verdict == "wins" and (needed := larger_bankroll_needed(priced, self._bankroll)):
            notes.append(text("ramp.enough", chips=text.number(needed)))
        if share := notable_share_sat_out(priced.ramp, self._counts):
            notes.append(text("ramp.sits_out", share=text.chance(share)))
        if system.wants_side_count:
            notes.append(text("counting.no_side_count"))
        return notes


def trip_figures(plan: RampPlan, trip: Trip, text: Text) -> Child:
    """Draws the chances of one trip, and the chips that would be safe to bring."""
    broke = text("forecast.broke", bankroll=text.number(plan.brought))
    shown = {
        text("forecast.ahead"): text.chance(trip.outlook.chance_ahead),
        broke: text.chance(trip.outlook.chance_broke),
        text("forecast.safe"): text.number(rounded_up(trip.safe_bankroll / CHIP)),
    }
    title = el("h2", text("ramp.trip", hours=text.counted("forecast.end", plan.hours)))
    return [title, figures(shown)]
