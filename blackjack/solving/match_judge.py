"""What a move in a match cost, and whether it was a mistake."""

from blackjack.engine.match.view import MatchView
from blackjack.engine.moves import Action
from blackjack.solving.answers import analyse
from blackjack.solving.decisions import Decision
from blackjack.strategy.match.advice import A_POINT, Choice, Hint, Judgement
from blackjack.strategy.match.advisor import doubt_in_last_bet, hint
from blackjack.strategy.match.early_costs import chance_after_bet, chance_per_bet
from blackjack.strategy.match.rivals import Seating


def judge_move(view: MatchView, seating: Seating, move: Choice) -> Judgement:
    """Judges a legal move. The chart's play is never a mistake, though it may have a cost.

    A last bet costs nothing if the search cannot tell it from the best.
    """
    advice = hint(view, seating)
    best = advice.move
    if move == best:
        return Judgement(0.0, mistaken=False)
    if advice.chances:
        cost = max(advice.chances[best] - advice.chances[move], 0.0)
        if isinstance(move, Action):
            return Judgement(cost, cost > A_POINT and _bets_lost(view, move, advice) > 0)
        doubt = doubt_in_last_bet(view, seating, move, advice.chances[move])
        return Judgement(cost if cost > doubt else 0.0, mistaken=False)
    if isinstance(move, Action) or isinstance(best, Action):
        lost = _bets_lost(view, move, advice)
        return Judgement(lost * chance_per_bet(view, seating), mistaken=lost > 0)
    cost = chance_after_bet(view, seating, best) - chance_after_bet(view, seating, move)
    return Judgement(max(cost, 0.0), mistaken=False)


def _bets_lost(view: MatchView, move: Choice, advice: Hint) -> float:
    """Gives what the coach takes a play to cost, in bets."""
    hand = view.hands[view.turn or 0]
    points = tuple(card.points for card in hand.cards)
    split_hands = sum(other.circle is hand.circle for other in view.hands)
    decision = Decision(points, view.dealer[0].points, view.legal, split_hands, hand.free)
    return analyse(view.rules, decision).cost(Action(str(move)), advice.charts_play)
