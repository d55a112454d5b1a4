"""What `#compare` says of a counter's ramps at the two tables."""

from blackjack.features.tables.comparison import (
    SCORE_DECIMALS,
    RampAtTable,
    are_equally_good,
    best_for_a_counter,
)
from blackjack.game.priced_ramp import PricedRamp
from blackjack.strategy.forecast.worth import SCORE_BANKROLL
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer
from blackjack.ui.table_facts import name_node
from blackjack.ui.text import Text


def ramps_verdict(ramps: list[RampAtTable], text: Text) -> Node:
    """Names the better table, if there is one, and any whose limits have changed the bets."""
    notes = [
        el("p.note", text("compare.ramps.limited"), " ", name_node(table.name), ".")
        for table, priced in ramps
        if priced.is_changed_by_the_limits
    ]
    if not (best := best_for_a_counter(ramps)):
        return answer(None, text("compare.ramps.lose"), notes, id="verdict")
    if are_equally_good(ramps):
        return answer(None, text("compare.ramps.alike"), notes, id="verdict")
    said = el("p", text("compare.ramps.wins", chips=text.roughly(best.priced.hourly_gain)))
    return answer(
        text("compare.ramps.better"), name_node(best.table.name), said, notes, id="verdict"
    )


def figure_rows(ramps: list[RampAtTable], text: Text) -> dict[str, list[Child]]:
    """Writes each ramp's bets, gain, SCORE and risk, by the label of their row."""

    def bets(ramp: PricedRamp) -> str:
        return "–".join(map(text.number, dict.fromkeys(ramp.bet_range)))

    def score(ramp: PricedRamp) -> str:
        return text.number(ramp.worth.score, SCORE_DECIMALS) if ramp.worth.mean > 0 else "–"

    each = [ramp.priced for ramp in ramps]
    risk_label = text("compare.risk", bankroll=text.number(SCORE_BANKROLL))
    return {
        text("compare.bets"): [bets(ramp) for ramp in each],
        text("ramp.hourly"): [text.roughly(ramp.hourly_gain, signed=True) for ramp in each],
        text("ramp.score"): [score(ramp) for ramp in each],
        risk_label: [text.chance(ramp.risk_of_ruin(SCORE_BANKROLL)) for ramp in each],
    }
