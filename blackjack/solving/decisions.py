"""A choice that the player faces, in the solver's terms, and what the solver says of it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from blackjack.engine.cards import ACE
from blackjack.engine.moves import Action
from blackjack.engine.view import View
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.cells import Column
from blackjack.strategy.rows import Row, held_as, row_of

Points = tuple[int, ...]


class Decision(NamedTuple):
    """A hand against an upcard, with the moves that it may make."""

    hand: Points
    upcard: int
    legal: tuple[Action, ...]
    split_hands: int = 1
    """How many hands the circle has become."""
    free_hand: bool = False
    """Whether it has only a token."""

    @property
    def row(self) -> Row:
        """Gives the hand's row. A chart that lacks this special row goes by the usual one."""
        row = row_of(self.hand, pair=Action.SPLIT in self.legal)
        return held_as(row, len(self.hand), free=self.free_hand)

    @property
    def is_insurance(self) -> bool:
        return Action.PASS in self.legal

    def play_in(self, column: Column) -> Action:
        """Gives the play that the chart's column for its upcard shows."""
        return Action.PASS if self.is_insurance else column.cell(self.row).best_of(self.legal)


class Analysis(NamedTuple):
    """The value of each move in a decision, and the chances that explain them."""

    values: dict[Action, float]
    """The mean gain of each legal move, per chip of the opening bet."""
    bust: float = 0
    dealer_bust: float = 0
    dealer_blackjack: float = 0
    reading: float | None = None
    """The count, where it is the count that makes the best move differ from the chart's."""
    shoes_play: Action | None = None
    """The best move for the unseen cards, where a counter is judged by another."""

    @property
    def best(self) -> Action:
        return max(self.values, key=self.values.__getitem__)

    def cost(self, play: Action, charts_play: Action | None) -> float:
        """Gives what a play loses to the best one, or 0 if it is the chart's own play."""
        return 0 if play is charts_play else self.values[self.best] - self.values[play]


class Verdict(NamedTuple):
    """The solver's judgement of the play that was made."""

    analysis: Analysis
    """An analysis whose best move is the one that the player should have made."""
    cost: float
    """What the play that was made costs, per chip of the opening bet; 0 unless a mistake."""


def decision_in(view: View) -> Decision | None:
    """Reads the decision that the player faces, if they face one."""
    if view.turn is None or not view.waiting:
        return None
    hand = view.hands[view.turn]
    in_circle = [other for other in view.hands if other.circle is hand.circle]
    points = tuple(card.points for card in hand.cards)
    return Decision(points, view.dealer[0].points, view.legal, len(in_circle), hand.free)


def unseen_in(view: View) -> Points:
    """Counts the aces, twos… ten-values that the player has not seen since the shuffle."""
    return less_seen(full_shoe(view.decks), view)


def less_seen(counts: Sequence[int], view: View) -> Points:
    """Takes the cards that the view has shown out of ten counts, aces first."""
    seen = Counter(card.points for card in view.seen)
    return tuple(count - seen[points] for points, count in enumerate(counts, start=ACE))
