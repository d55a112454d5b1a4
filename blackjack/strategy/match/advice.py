"""What a player can be told about a match. Importing this loads none of the search."""

from enum import StrEnum
from typing import NamedTuple

from blackjack.engine.chips import Cents, Circle
from blackjack.engine.moves import Action

Choice = Cents | Action
"""A bet, an answer to insurance, or a play."""

A_POINT = 0.01
"""A move that costs no more chance than this is as good as the best."""


class Reason(StrEnum):
    """Why a hint gives its move. "They" are the seat that the hint names."""

    ONLY_BET = "only_bet"
    """The chips allow no other bet."""
    OUT_OF_REACH = "out_of_reach"
    """Even after losing this bet you are ahead of anyone who wins a double on their most."""
    AHEAD_EITHER_WAY = "ahead_either_way"
    """You are ahead if everybody wins, and also if everybody loses."""
    AHEAD_IF_ALL_WIN = "ahead_if_all_win"
    AHEAD_IF_ALL_LOSE = "ahead_if_all_lose"
    WIN_TAKES_LEAD = "win_takes_lead"
    """A win puts you ahead of them, unless they win too. The third seat may still be ahead."""
    NEEDS_A_SWING = "needs_a_swing"
    """A win puts you ahead of them if they lose, and not if they push."""
    NEEDS_A_DOUBLE = "needs_a_double"
    """No plain win can catch them, but a double on this bet can."""
    CATCH_UP = "catch_up"
    """They are too far ahead for small bets. Only before the last hand."""
    SAVE_CHIPS = "save_chips"
    """A big bet would risk more than it could gain. Only before the last hand."""

    CHART = "chart"
    """Before the last hand, the play is the chart's."""
    CHART_IS_BEST = "chart_is_best"
    """The chart's play is also the best for the match."""
    NO_DIFFERENCE = "no_difference"
    """Every move gives the same chance, so the play is the chart's."""
    WIN_IS_NOT_ENOUGH = "win_is_not_enough"
    """A plain win may not be enough to pass them, so add chips."""
    WIN_IS_ENOUGH = "win_is_enough"
    """A plain win beats everyone's bets as they stand, so add no chips."""
    KEEP_CHIPS_BACK = "keep_chips_back"
    """If you both lose you are ahead of them, but not with more chips at stake."""
    MUST_DO_BETTER = "must_do_better"
    """They have stood, and if you stand they end ahead whatever the dealer draws."""
    PUSH_IS_NOT_ENOUGH = "push_is_not_enough"
    """A push cannot win the match, so draw for a better total."""
    DO_NOT_BUST = "do_not_bust"
    """The same result as theirs keeps you ahead of them, so do not risk a bust."""
    HALF_KEEPS_LEAD = "half_keeps_lead"
    """Giving up half leaves you ahead of them if they lose, and losing it all does not."""
    INSURANCE_KEEPS_LEAD = "insurance_keeps_lead"
    """If the dealer has blackjack, you are ahead only with insurance."""
    BEST_CHANCE = "best_chance"
    """It wins the match most often, for no one simple reason."""


class Hint(NamedTuple):
    move: Choice
    reason: Reason
    seat: Circle | None = None
    """The other seat that the reason speaks of."""
    charts_play: Action | None = None
    """None for a bet."""
    chances: dict[Choice, float] | None = None
    """On the last hand, the chance to win the match after each legal move."""


class Judgement(NamedTuple):
    """What a move cost."""

    cost: float
    """The chance to win that was given up. Before the last hand it is an estimate."""
    mistaken: bool
    """Whether it is a play that both the chart and, on the last hand, the match speak against."""


class Result(StrEnum):
    """How a seat's hand goes. A seat that has split wins or loses by its hands together."""

    WINS = "wins"
    DOES_NOT_LOSE = "does_not_lose"
    DOES_NOT_WIN = "does_not_win"
    LOSES = "loses"


class Standing(StrEnum):
    """The pattern of the sentence that says what a seat needs."""

    WON = "won"
    """You win whatever the cards."""
    WINS_IF = "wins_if"
    """You win if all of the conditions hold."""
    WINS_UNLESS = "wins_unless"
    """You win unless all of the conditions hold."""
    TIES_IF = "ties_if"
    """You cannot win outright, but tie for the lead if all of the conditions, or none, hold."""
    NEEDS_MORE_CHIPS = "needs_more_chips"
    """Only a double or a split can do it."""
    LONG_SHOT = "long_shot"
    """There is a way to lead, but no few words say it, such as winning both split hands."""
    LOST = "lost"
    """You cannot win whatever the cards."""


class Condition(NamedTuple):
    seat: Circle
    result: Result


class Need(NamedTuple):
    """What a seat needs of the last hand."""

    standing: Standing
    conditions: tuple[Condition, ...] = ()
    """The seat's own comes first, if it has one."""
    as_bets_stand: bool = False
    """Whether a double, a split or insurance that is still to come could make it untrue."""
