"""What a way of playing loses beside the chart, estimated from the chart's own values.

Each decision that departs from the chart loses the difference between two of its cell's values.
A round's loss is the sum of those, each weighted by how often this way of playing gets there.
"""

from collections.abc import Callable, Collection
from functools import cache, lru_cache

from blackjack.engine.cards import TWENTY_ONE, Total
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules, makes_a_charlie, splits_for_free
from blackjack.strategy.cards import AFTER, CARDS, full_shoe, total_of_points
from blackjack.strategy.cells import HIT_OR_STAND, Column
from blackjack.strategy.course.guidelines import exact_row
from blackjack.strategy.rows import Spot, held_as, nearest_row
from blackjack.strategy.solver import legal_plays
from blackjack.strategy.starts import HANDS

Strategy = Callable[[Spot, Collection[str]], Action]
"""Gives the play at a spot, from among those that are legal."""


class Losses:
    """Of one strategy against one upcard, per unit bet."""

    def __init__(self, rules: Rules, upcard: int, column: Column, strategy: Strategy) -> None:
        self._rules = rules
        self._upcard = upcard
        self._column = column
        self._strategy = strategy
        shoe = full_shoe(rules.decks, without=[upcard])
        self._chances = {card: shoe[card - 1] / sum(shoe) for card in CARDS}
        # Many ways of drawing lead to the same decision.
        self._from = cache(self._lost_from)
        self._after_hitting = cache(self._lost_after_hitting)

    def in_all(self) -> float:
        loss = 0.0
        for row, cell in self._column.cells.items():
            play = self._strategy(Spot(row, self._upcard), cell.values)
            lost = max(cell.values.values()) - cell.values[play]
            if play is Action.HIT:
                lost += self._after_hitting(total_of_points(HANDS[row][0]), 2, free=False)
            elif play is Action.SPLIT:
                lost += self.after_splitting(row.number)
            loss += cell.frequency * lost
        return loss

    def after_splitting(self, card: int) -> float:
        """The few hands that a resplit adds are left out."""
        first = self._of_a_split_hand(card, free=False)
        if splits_for_free(self._rules, card):
            return first + self._of_a_split_hand(card, free=True)
        return 2 * first

    def _of_a_split_hand(self, card: int, *, free: bool) -> float:
        loss = 0.0
        hands = _split_hands(self._rules, self._upcard, card)
        for chance, (total, legal) in zip(self._chances.values(), hands, strict=True):
            loss += chance * self._from(total, 2, legal, free=free)
        return loss

    def _lost_after_hitting(self, total: Total, cards: int, *, free: bool) -> float:
        """The number of `cards` is followed only where there is a Charlie."""
        cards = cards + 1 if self._rules.charlie else cards
        loss = 0.0
        for card, after in AFTER[total].items():
            if after.best < TWENTY_ONE:
                loss += self._chances[card] * self._from(after, cards, HIT_OR_STAND, free=free)
        return loss

    def _lost_from(
        self, total: Total, cards: int, legal: tuple[Action, ...], *, free: bool
    ) -> float:
        """What is lost from this decision on."""
        is_over = total.best >= TWENTY_ONE or makes_a_charlie(self._rules, cards, total)
        if is_over or Action.HIT not in legal:
            return 0.0
        row = held_as(exact_row(total), cards, free=free)
        values = self._column.cell(nearest_row(row)).values
        allowed = [play for play in legal if play in values]
        play = self._strategy(Spot(row, self._upcard), allowed)
        loss = max(values[other] for other in allowed) - values[play]
        return loss + self._after_hitting(total, cards, free=free) if play is Action.HIT else loss


@lru_cache(maxsize=len(CARDS) ** 2)
def _split_hands(rules: Rules, upcard: int, card: int) -> list[tuple[Total, tuple[Action, ...]]]:
    """Gives a split hand's total and legal plays, for each second card."""
    hands = [(card, second) for second in CARDS]
    return [
        (total_of_points(hand), legal_plays(rules, hand, rules.max_hands, upcard)) for hand in hands
    ]
