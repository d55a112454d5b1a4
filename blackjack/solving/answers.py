"""The worker's replies, and what the solver says of one decision."""

import gc
import pickle
from collections.abc import Callable, Sequence
from dataclasses import replace

from blackjack.engine.hand import BETS_PER_INSURANCE
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules, peeks_under
from blackjack.solving.decisions import Analysis, Decision, Points, Verdict
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.chart import column
from blackjack.strategy.odds import bust_chance, dealer_totals, insurance_value
from blackjack.strategy.values import values_of

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def prepare_worker() -> None:
    """Collects garbage seldom, as a solve makes many small tables and hardly any cycles."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def reply(question: bytes) -> bytes:
    """Answers a pickled question with a pickle, which is safe since only its own page asks."""
    return pickle.dumps(pickle.loads(question).answer())


def analyse(rules: Rules, decision: Decision, unseen: Points | None = None) -> Analysis:
    """Values each legal move, as `value_moves` does, and adds the chances that explain them."""
    analysis, upcard = value_moves(rules, decision, unseen), decision.upcard
    rules, shoe = _shoe_for(rules, decision, unseen)
    if decision.is_insurance:
        blackjack = dealer_totals(rules, upcard, shoe, peeked=False)["blackjack"]
        return analysis._replace(dealer_blackjack=blackjack)
    return analysis._replace(
        bust=bust_chance(rules, decision.hand, upcard, shoe),
        dealer_bust=dealer_totals(rules, upcard, shoe, peeked=peeks_under(rules, upcard))["bust"],
    )


def value_moves(rules: Rules, decision: Decision, unseen: Points | None = None) -> Analysis:
    """Values each legal move, off a full shoe unless the `unseen` cards are given."""
    hand, upcard, legal, split_hands, free_hand = decision
    rules, shoe = _shoe_for(rules, decision, unseen)
    if decision.is_insurance:
        values = {Action.INSURE: insurance_value(shoe) / BETS_PER_INSURANCE, Action.PASS: 0.0}
        # Passing comes first, to win a tie.
        return Analysis({move: values[move] for move in reversed(legal)})
    solved = values_of(legal, rules, hand, upcard, unseen or None, split_hands, free_hand)
    return Analysis({play: solved[play] for play in legal})


def _shoe_for(
    rules: Rules, decision: Decision, unseen: Points | None
) -> tuple[Rules, Sequence[int]]:
    """Gives the cards that are left, and rules with enough decks to hold them."""
    hand, upcard, _, split_hands, _ = decision
    other_pair_cards = [hand[0]] * (split_hands - 1)
    rest_of_shoe = full_shoe(rules.decks, without=[*hand, upcard, *other_pair_cards])
    shoe = unseen or rest_of_shoe
    if any(not 0 <= count <= most for count, most in zip(shoe, rest_of_shoe, strict=True)):
        # More of a card than the shoe holds: a spare has joined a single deck.
        return _shoe_for(replace(rules, decks=2 * rules.decks), decision, unseen)
    return rules, shoe


def judge(
    rules: Rules,
    decision: Decision,
    play: Action,
    unseen: Points = (),
    usual: Action | None = None,
    analyse: Callable[[Rules, Decision, Points], Analysis] = analyse,
) -> Verdict:
    """Says what a play costs. One that is wrong off a full shoe is priced off any `unseen` cards.

    The chart's column is solved only if the play is in doubt and the `usual` one is not given.
    """
    analysis = analyse(rules, decision, ())
    if play is analysis.best:
        return Verdict(analysis, cost=0)
    cost = analysis.cost(play, usual or charts_play(rules, decision))
    if cost and unseen:
        exact = analyse(rules, decision, unseen)
        return Verdict(exact, exact.cost(play, None))
    return Verdict(analysis, cost)


def charts_play(rules: Rules, decision: Decision) -> Action:
    if decision.is_insurance:
        return Action.PASS
    return decision.play_in(column(rules, decision.upcard))
