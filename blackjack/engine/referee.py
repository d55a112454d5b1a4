"""Why a move is refused. Making a move, listing the legal ones and explaining all ask here."""

from enum import StrEnum

from blackjack.engine.cards import ACE, TWENTY_ONE, Total
from blackjack.engine.chips import BET_NAMES, CHIP, Bets, Cents, Side
from blackjack.engine.hand import Hand
from blackjack.engine.moves import INSURANCE_ANSWERS, PLAYS, Action, Bet, Move, Shortcut
from blackjack.engine.rules import (
    Rules,
    doubles_for_free,
    has_surrender,
    makes_a_charlie,
    may_double_on,
    splits_for_free,
)
from blackjack.engine.side_bets import MAX_SIDE_BET, pay_table
from blackjack.engine.table import Phase, Table


class Refusal(StrEnum):
    ROUND_IN_PLAY = "round_in_play"
    NO_ROUND = "no_round"
    INSURANCE_FIRST = "insurance_first"
    NO_INSURANCE = "no_insurance"
    NOT_WHOLE_CHIPS = "not_whole_chips"
    OVER_MAXIMUM = "over_maximum"
    UNDER_MINIMUM = "under_minimum"
    NO_SIDE_BET = "no_side_bet"
    OVER_SIDE_MAXIMUM = "over_side_maximum"
    SIDE_BET_ALONE = "side_bet_alone"
    NOT_ENOUGH_CHIPS = "not_enough_chips"
    NO_BETS = "no_bets"
    NO_EARLIER_ROUND = "no_earlier_round"
    NOT_BROKE = "not_broke"
    HAND_IS_OVER = "hand_is_over"
    NOT_TWO_CARDS = "not_two_cards"
    ONE_CARD_ON_ACES = "one_card_on_aces"
    NO_DOUBLE_ON_TOTAL = "no_double_on_total"
    NO_DOUBLE_AFTER_SPLIT = "no_double_after_split"
    NOT_A_PAIR = "not_a_pair"
    TOO_MANY_HANDS = "too_many_hands"
    NO_RESPLIT_ACES = "no_resplit_aces"
    NO_SURRENDER = "no_surrender"
    NO_SURRENDER_AFTER_SPLIT = "no_surrender_after_split"
    NO_SURRENDER_TO_ACE = "no_surrender_to_ace"
    NOT_IN_A_MATCH = "not_in_a_match"
    MATCH_OVER = "match_over"


class RefusedError(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def refusal(table: Table, move: Move) -> Refusal | None:
    """Why `move` may not be made now, or None if it may."""
    if isinstance(move, Action) and move in PLAYS:
        return _refuse_play(table, move)
    if isinstance(move, Action) and move in INSURANCE_ANSWERS:
        return _refuse_answer(table, move)
    if not table.phase.between_rounds:
        return Refusal.ROUND_IN_PLAY
    if isinstance(move, Shortcut):
        return _refuse_doubled_bets(table)
    return _refuse_bet(table, move) if isinstance(move, Bet) else _refuse_before_deal(table, move)


def legal_actions(table: Table) -> tuple[Action, ...]:
    return tuple(action for action in Action if refusal(table, action) is None)


def takes(rules: Rules, bets: Bets) -> bool:
    """Whether such chips may lie on this table before the deal."""
    amounts = zip(BET_NAMES, bets, strict=True)
    return not any(amount and _refuse_amount(rules, amount, side) for (_, side), amount in amounts)


def hand_refusal(
    rules: Rules, hand: Hand, play: Action, hands_in_circle: int, upcard: int
) -> Refusal | None:
    """Why the rules forbid `play` on `hand`, however many chips the player has."""
    if play is Action.STAND:
        return None
    if hand.total.best >= TWENTY_ONE or hand.doubled or hand.surrendered:
        return Refusal.HAND_IS_OVER
    if makes_a_charlie(rules, len(hand.cards), hand.total):
        return Refusal.HAND_IS_OVER
    if play is Action.SPLIT:
        return _refuse_split(rules, hand, hands_in_circle)
    if play is Action.SURRENDER:
        return _refuse_surrender(rules, hand, upcard)
    if hand.is_split_ace and not rules.hit_split_aces:
        return Refusal.ONE_CARD_ON_ACES
    return _refuse_double(rules, hand) if play is Action.DOUBLE else None


def is_free(rules: Rules, play: Action, first_card: int, total: Total) -> bool:
    """Whether the house puts down a token for this play, if it is allowed at all."""
    if play is Action.SPLIT:
        return splits_for_free(rules, first_card)
    return play is Action.DOUBLE and doubles_for_free(rules, total)


def is_free_now(table: Table, play: Action) -> bool:
    hand = table.active_hand
    return is_free(table.rules, play, hand.cards[0].points, hand.total)


def _refuse_play(table: Table, play: Action) -> Refusal | None:
    if table.phase is Phase.INSURANCE:
        return Refusal.INSURANCE_FIRST
    if table.phase is not Phase.PLAYING:
        return Refusal.NO_ROUND
    hand = table.active_hand
    hands_in_circle = [other.circle for other in table.hands].count(hand.circle)
    if reason := hand_refusal(table.rules, hand, play, hands_in_circle, table.dealer[0].points):
        return reason
    adds_a_bet = play in (Action.DOUBLE, Action.SPLIT) and not is_free_now(table, play)
    return _refuse_cost(table, hand.bet) if adds_a_bet else None


def _refuse_double(rules: Rules, hand: Hand) -> Refusal | None:
    if len(hand.cards) != 2:
        return Refusal.NOT_TWO_CARDS
    if hand.split and not rules.double_after_split:
        return Refusal.NO_DOUBLE_AFTER_SPLIT
    return None if may_double_on(rules, hand.total) else Refusal.NO_DOUBLE_ON_TOTAL


def _refuse_split(rules: Rules, hand: Hand, hands_in_circle: int) -> Refusal | None:
    if not hand.is_pair:
        return Refusal.NOT_A_PAIR
    if hands_in_circle >= rules.max_hands:
        return Refusal.TOO_MANY_HANDS
    return Refusal.NO_RESPLIT_ACES if hand.is_split_ace and not rules.resplit_aces else None


def _refuse_surrender(rules: Rules, hand: Hand, upcard: int) -> Refusal | None:
    if not has_surrender(rules):
        return Refusal.NO_SURRENDER
    if upcard == ACE and rules.early_surrender == "not_ace":
        return Refusal.NO_SURRENDER_TO_ACE
    if hand.split:
        return Refusal.NO_SURRENDER_AFTER_SPLIT
    return None if len(hand.cards) == 2 else Refusal.NOT_TWO_CARDS


def _refuse_answer(table: Table, answer: Action) -> Refusal | None:
    if table.phase is not Phase.INSURANCE:
        return Refusal.NO_INSURANCE
    return _refuse_cost(table, table.active_hand.insurance_cost if answer is Action.INSURE else 0)


def _refuse_bet(table: Table, bet: Bet) -> Refusal | None:
    if bet.amount < CHIP or bet.amount % CHIP:
        return Refusal.NOT_WHOLE_CHIPS
    amount = table.bets.on(bet.circle, bet.side) + bet.amount
    return _refuse_amount(table.rules, amount, bet.side) or _refuse_cost(table, bet.amount)


def _refuse_doubled_bets(table: Table) -> Refusal | None:
    doubled = table.doubled_bets
    if not any(doubled):
        return Refusal.NO_BETS
    for (_, side), amount in zip(BET_NAMES, doubled, strict=True):
        if amount and (reason := _refuse_amount(table.rules, amount, side)):
            return reason
    return _refuse_cost(table, sum(doubled) - sum(table.bets))


def _refuse_amount(rules: Rules, amount: Cents, side: Side | None) -> Refusal | None:
    if side is None:
        return Refusal.OVER_MAXIMUM if amount > rules.max_bet * CHIP else None
    if not pay_table(rules, side):
        return Refusal.NO_SIDE_BET
    return Refusal.OVER_SIDE_MAXIMUM if amount > MAX_SIDE_BET else None


def _refuse_before_deal(table: Table, action: Action) -> Refusal | None:
    waiting = sum(table.bets)
    if action is Action.REFILL:
        return None if table.rack + waiting < table.rules.min_bet * CHIP else Refusal.NOT_BROKE
    if action is Action.REBET:
        if not any(table.opening_bets):
            return Refusal.NO_EARLIER_ROUND
        return _refuse_cost(table, sum(table.opening_bets) - waiting)
    if action is Action.UNDO:
        return None if table.layouts else Refusal.NO_BETS
    if not waiting:
        return Refusal.NO_BETS
    return refuse_deal(table.rules, table.bets) if action is Action.DEAL else None


def refuse_deal(rules: Rules, bets: Bets) -> Refusal | None:
    in_use = bets.placed()
    if any(circle not in in_use for side in Side for circle in bets.placed(side)):
        return Refusal.SIDE_BET_ALONE
    under = any(bet < rules.min_bet * CHIP for bet in in_use.values())
    return Refusal.UNDER_MINIMUM if under else None


def _refuse_cost(table: Table, cost: Cents) -> Refusal | None:
    return Refusal.NOT_ENOUGH_CHIPS if cost > table.rack else None
