"""The solver's end of the line. In the page it runs in a worker, and all that crosses is JSON."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from blackjack.app.decisions import Analysis, Decision, Points, decision_from
from blackjack.engine.hand import BETS_PER_INSURANCE
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules, rules_from
from blackjack.strategy import action_values
from blackjack.strategy.chart import chart_play, column
from blackjack.strategy.deviations import deviations, insurance_index
from blackjack.strategy.odds import bust_chance, dealer_totals, full_shoe, insurance_value


def answer(question: str) -> str:
    name, options, *arguments = json.loads(question)
    return json.dumps(_ANSWERS[name](rules_from(options), *arguments))


def analyse(rules: Rules, decision: Decision, unseen: Points | None = None) -> Analysis:
    """Off a full shoe, unless given what is `unseen`."""
    hand, upcard, legal, split_hands = decision
    rest = full_shoe(rules.decks, (*hand, upcard, *hand[:1] * (split_hands - 1)))
    shoe = unseen or rest
    if any(not 0 <= count <= room for count, room in zip(shoe, rest, strict=True)):
        # More of a card than the shoe holds: a spare has joined a single deck.
        return analyse(replace(rules, decks=2 * rules.decks), decision, unseen)
    if decision.is_insurance:
        values = {Action.INSURE: insurance_value(shoe) / BETS_PER_INSURANCE, Action.PASS: 0.0}
        blackjack = dealer_totals(rules, upcard, shoe, peeked=False)["blackjack"]
        # Passing comes first, to win a tie.
        return Analysis({a: values[a] for a in reversed(legal)}, dealer_blackjack=blackjack)
    solved = action_values(rules, hand, upcard, unseen, split_hands=split_hands)
    return Analysis(
        {play: solved[play] for play in legal},
        bust_chance(rules, hand, upcard, shoe),
        dealer_totals(rules, upcard, shoe, peeked=rules.peek)["bust"],
    )


def judge(rules: Rules, decision: Decision, play: Action) -> tuple[Analysis, float]:
    """Basic strategy's view of the decision, and what `play` costs per chip of the bet."""
    basic = analyse(rules, decision)
    if play is basic.best or decision.is_insurance:
        return basic, basic.cost(play, None)
    charted = chart_play(column(rules, decision.upcard), decision.hand, decision.legal)
    return basic, basic.cost(play, charted)


_ANSWERS: dict[str, Callable[..., Any]] = {
    "analyse": lambda rules, decision, unseen: analyse(rules, decision_from(*decision), unseen),
    "judge": lambda rules, decision, play: judge(rules, decision_from(*decision), Action(play)),
    "column": column,
    "deviations": deviations,
    "insurance_index": insurance_index,
}
