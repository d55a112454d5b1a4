"""The coach's tick for a right move that was not obvious. It goes by the move, never by luck."""

from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules, dealer_draws
from blackjack.engine.view import View
from blackjack.solving.decisions import Analysis, Decision
from blackjack.strategy.cards import total_of_points
from blackjack.ui.nodes import Node, el
from blackjack.ui.text import Text

# Asking for a card takes nerve once it busts the hand more often than not.
_FRIGHTENING_RISK = 0.5
# A card is bad if it busts the hand, or leaves it under all that the dealer stands on.
_LOWEST_MADE_HAND = 17
# After a surrender or insurance, a lost hand is what the move was made for.
_PLAYS_TO_WIN = (Action.HIT, Action.STAND, Action.DOUBLE)


class GoodMove(NamedTuple):
    """A right move that was not obvious."""

    hand: int
    """The number of the hand that it was made on."""
    play: Action


def is_obvious(rules: Rules, decision: Decision, play: Action, analysis: Analysis) -> bool:
    """Tells whether someone who only copied the dealer would make this move without a qualm."""
    if decision.is_insurance:
        return play is Action.PASS
    if dealer_draws(rules, total_of_points(decision.hand)):
        return play is Action.HIT and analysis.bust < _FRIGHTENING_RISK
    return play is Action.STAND


def praise(move: GoodMove, view: View, text: Text) -> Node:
    """Says that a move was good and, if its hand has lost, whether the card was to blame."""
    hand = next((hand for hand in view.hands if hand.number == move.hand), None)
    if hand and move.play is Action.SPLIT:
        won = sum(other.won for other in view.hands if other.circle is hand.circle)
        return el("p", text("coach.bad_luck" if won < 0 else "coach.good"))
    if hand is None or move.play not in _PLAYS_TO_WIN or not (hand.is_bust or hand.won < 0):
        return el("p", text("coach.good"))
    is_spoilt = hand.is_bust or hand.total.best < _LOWEST_MADE_HAND
    drew_a_bad_card = move.play is not Action.STAND and is_spoilt
    return el("p", text("coach.unlucky" if drew_a_bad_card else "coach.bad_luck"))
