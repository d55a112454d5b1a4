"""Finds a simple fact that is true of a hint's move, and that speaks for it."""

from typing import NamedTuple

from blackjack.engine.cards import TEN, TWENTY_ONE
from blackjack.engine.chips import Cents, Circle
from blackjack.engine.hand import Hand
from blackjack.engine.match.rules import BET_STEP, bets_from
from blackjack.engine.match.view import MatchView
from blackjack.engine.moves import Action
from blackjack.engine.payouts import DEALER_BLACKJACK, DealerFinish, gain, insurance_gain
from blackjack.engine.referee import is_free
from blackjack.strategy.match.advice import Reason
from blackjack.strategy.match.holdings import finish_of
from blackjack.strategy.match.last_play import SAME_CHANCE
from blackjack.strategy.match.prospects import dealer_finishes
from blackjack.strategy.match.rivals import Seating

Why = tuple[Reason, Circle | None]
"""A reason, and the other seat that it speaks of."""

_ADDING_CHIPS = (Action.DOUBLE, Action.SPLIT)
_LOWEST_DEALER_TOTAL = 17


class _Other(NamedTuple):
    """Another seat's chips: now, after a plain win, and after a loss."""

    seat: Circle
    stack: Cents
    high: Cents
    low: Cents


def why_bet(view: MatchView, seating: Seating, all_bets: MatchView) -> Why:
    """Explains the asked seat's bet in `all_bets`, which also has the bets foreseen after it."""
    seat = view.seat
    stack, bet = view.stacks.of(seat), all_bets.bets.on(seat)
    others = _others_betting(view, seating, all_bets)
    if len(bets_from(stack)) == 1:
        return Reason.ONLY_BET, None
    if view.is_last_hand and all(stack - bet > 2 * o.high - o.stack for o in others):
        return Reason.OUT_OF_REACH, None
    has_high = all(stack + bet > other.high for other in others)
    if all(stack - bet > other.low for other in others):
        return Reason.AHEAD_EITHER_WAY if has_high else Reason.AHEAD_IF_ALL_LOSE, None
    if has_high:
        return Reason.AHEAD_IF_ALL_WIN, None
    leader = max(others, key=lambda other: other.stack)
    if stack <= leader.stack < stack + bet <= leader.high:
        return Reason.WIN_TAKES_LEAD, leader.seat
    if not view.is_last_hand:
        return _why_bet_early(stack, bet, others)
    if leader.low < stack + bet <= leader.stack:
        return Reason.NEEDS_A_SWING, leader.seat
    if 2 * bet <= stack and stack + bets_from(stack)[-1] <= leader.low < stack + 2 * bet:
        return Reason.NEEDS_A_DOUBLE, leader.seat
    return Reason.BEST_CHANCE, None


def _why_bet_early(stack: Cents, bet: Cents, others: list[_Other]) -> Why:
    """Explains a bet before the last hand that leads neither if all win nor if all lose."""
    if bet == BET_STEP:
        return Reason.SAVE_CHIPS, None
    leader = max(others, key=lambda other: other.stack)
    if stack + bet <= leader.stack:
        return Reason.CATCH_UP, leader.seat
    return Reason.WIN_TAKES_LEAD, max(others, key=lambda other: other.high).seat


def _others_betting(view: MatchView, seating: Seating, all_bets: MatchView) -> list[_Other]:
    """Lists the other seats. From a person who is yet to bet onwards, any bet may come."""
    others, is_known = [], True
    for seat in view.order:
        if seat is not view.seat:
            is_known = is_known and (seat in seating or view.bets.on(seat) > 0)
            stack = view.stacks.of(seat)
            bets = [all_bets.bets.on(seat)] if is_known else list(bets_from(stack))
            others.append(_Other(seat, stack, stack + bets[-1], stack - bets[0]))
    return others


def why_move(view: MatchView, move: Action, usual: Action, chances: dict[Action, float]) -> Why:
    """Explains a move on the last hand, where the chart's is the `usual` one."""
    if max(chances.values()) - min(chances.values()) < SAME_CHANCE:
        return Reason.NO_DIFFERENCE, None
    if move is usual:
        return Reason.CHART_IS_BEST, None
    own, *split_off = _hands_of(view, view.seat)
    if split_off or own.insurance:
        return Reason.BEST_CHANCE, None  # A plain win or loss is no longer one bet.
    if move is Action.INSURE:
        found = _why_insure(view, own)
    elif move in _ADDING_CHIPS and usual not in _ADDING_CHIPS:
        found = _why_add_chips(view, own)
    elif move is Action.SURRENDER:
        found = _why_keep(view, Reason.HALF_KEEPS_LEAD, own.bet // 2, own.bet)
    elif usual in _ADDING_CHIPS and move not in _ADDING_CHIPS:
        found = _why_add_no_chips(view, own, usual)
    else:
        found = _why_draw_or_stand(view, own, move, usual)
    return found or (Reason.BEST_CHANCE, None)


def _hands_of(view: MatchView, seat: Circle) -> list[Hand]:
    return [hand for hand in view.hands if hand.circle is seat]


def _others_playing(view: MatchView) -> list[_Other]:
    """Lists the other seats as their bets stand, the richest first. A sure result stays sure."""
    others = []
    for seat in view.order:
        hands, stack = _hands_of(view, seat), view.stacks.of(seat)
        high = low = stack - hands[0].insurance
        for hand in hands:
            finish = finish_of(hand)
            high += gain(view.rules, finish, DealerFinish(0), hand.bet)
            low += gain(view.rules, finish._replace(total=0), DealerFinish(TWENTY_ONE), hand.bet)
        if seat is not view.seat:
            others.append(_Other(seat, stack, high, low))
    return sorted(others, key=lambda other: -other.high)


def _why_insure(view: MatchView, own: Hand) -> Why | None:
    def against_blackjack(hand: Hand) -> Cents:
        won = gain(view.rules, finish_of(hand), DEALER_BLACKJACK, hand.bet)
        insured = insurance_gain(hand.insurance, dealer_blackjack=True)
        return view.stacks.of(hand.circle) + won + insured

    best_other = max(against_blackjack(hand) for hand in view.hands if hand is not own)
    insured = own._replace(insurance=own.insurance_cost)
    is_saved = against_blackjack(own) <= best_other < against_blackjack(insured)
    return (Reason.INSURANCE_KEEPS_LEAD, None) if is_saved else None


def _why_add_chips(view: MatchView, own: Hand) -> Why | None:
    stack = view.stacks.of(own.circle)
    for other in _others_playing(view):
        theirs = other.high, other.stack, other.low
        if any(
            stack + own.bet <= min(chips, other.high) <= stack + 2 * own.bet for chips in theirs
        ):
            return Reason.WIN_IS_NOT_ENOUGH, other.seat
    return None


def _why_add_no_chips(view: MatchView, own: Hand, usual: Action) -> Why | None:
    if view.stacks.of(own.circle) + own.bet > _others_playing(view)[0].high:
        return Reason.WIN_IS_ENOUGH, None
    if is_free(view.rules, usual, own.cards[0].points, own.total):
        return None  # The house's token would put no more of the seat's chips at stake.
    return _why_keep(view, Reason.KEEP_CHIPS_BACK, own.bet, 2 * own.bet)


def _why_keep(view: MatchView, reason: Reason, less: Cents, more: Cents) -> Why | None:
    """Names a seat that, if it loses, is behind after a loss of `less` but not of `more`."""
    stack = view.stacks.of(view.seat)
    other = max(_others_playing(view), key=lambda other: other.low)
    can_lose = other.low < other.stack
    return (reason, other.seat) if can_lose and stack - more <= other.low < stack - less else None


def _why_draw_or_stand(view: MatchView, own: Hand, move: Action, usual: Action) -> Why | None:
    stack, others = view.stacks.of(own.circle), _others_playing(view)
    if (move, usual) == (Action.STAND, Action.HIT):
        threat = others[0]
        may_bust = own.total.hard + TEN > TWENTY_ONE
        is_covered = threat.low < stack - own.bet <= threat.high < stack + own.bet
        return (Reason.DO_NOT_BUST, threat.seat) if may_bust and is_covered else None
    if (move, usual) != (Action.HIT, Action.STAND):
        return None
    if ahead := next((o.seat for o in others if _stands_ahead(view, own, o.seat)), None):
        return Reason.MUST_DO_BETTER, ahead
    if own.total.best >= _LOWEST_DEALER_TOTAL and any(stack < other.low for other in others):
        return Reason.PUSH_IS_NOT_ENOUGH, None
    return None


def _stands_ahead(view: MatchView, own: Hand, seat: Circle) -> bool:
    """Tells whether a seat has stood, and ends ahead of a stand whatever the dealer draws."""
    hand, *split_off = _hands_of(view, seat)
    if split_off or not hand.is_live or hand not in view.hands[: view.turn]:
        return False

    def chips(hand: Hand, dealer: DealerFinish) -> Cents:
        won = gain(view.rules, finish_of(hand), dealer, hand.bet)
        return view.stacks.of(hand.circle) + won - hand.insurance

    ends = [end for end in dealer_finishes(view.rules).values() if not end.blackjack]
    return all(chips(hand, end) > chips(own, end) for end in ends)
