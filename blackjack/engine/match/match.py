"""A match at one moment, and the moves that take it to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from blackjack.engine.chips import Cents, Circle
from blackjack.engine.hand import Hand
from blackjack.engine.match.cards import card_for
from blackjack.engine.match.dealer import MatchDealer
from blackjack.engine.match.rules import (
    BET_STEP,
    LONE_PLAYERS_SEAT,
    MAX_BET,
    MatchMove,
    Onward,
    Stacks,
    is_out,
    places,
    seats_after,
)
from blackjack.engine.match.view import MatchView
from blackjack.engine.moves import INSURANCE_ANSWERS, PLAYS, Action
from blackjack.engine.referee import Refusal, RefusedError, refusal
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import Shoe
from blackjack.engine.steps import Event, Step
from blackjack.engine.table import Phase, Table

_MOVES_ON_A_HAND = (*INSURANCE_ANSWERS, *PLAYS)


class Match(NamedTuple):
    """Everything about a match at one moment, as an immutable value."""

    seed: int
    people: tuple[Circle, ...]
    """The seats that people take. Rivals have the others."""
    table: Table
    order: tuple[Circle, ...] = tuple(Circle)
    """The seats in this hand, in turn."""
    hand_number: int = 1
    stacks_by_hand: tuple[Stacks, ...] = (Stacks(),)
    """At the start, and after each hand that has been settled."""
    moves: tuple[MatchMove, ...] = ()
    """Those of every seat, from the start."""

    @property
    def stacks(self) -> Stacks:
        """The chips after the latest settled hand. Those on the felt still count as a seat's."""
        return self.stacks_by_hand[-1]

    @property
    def seat(self) -> Circle | None:
        """The seat that is asked, or None once the hand is settled."""
        if self.table.phase is Phase.SETTLED:
            return None
        if self.table.phase is Phase.BETTING:
            return next(seat for seat in self.order if not self.table.bets.on(seat))
        return self.table.active_hand.circle

    @property
    def is_over(self) -> bool:
        if self.table.phase is not Phase.SETTLED:
            return False
        staying = seats_after(self.stacks, self.hand_number, self.order)
        return len(staying) < 2 or not any(seat in self.people for seat in staying)

    @property
    def is_drawn(self) -> bool:
        """Whether the last seats have all gone out together."""
        return all(is_out(self.stacks.of(seat)) for seat in self.order)

    @property
    def places(self) -> dict[Circle, int]:
        """Each seat's place, from 1, once the match is over."""
        return places(self.stacks, self.hand_number, self.order)


def new_match(rules: Rules, seed: int, people: tuple[Circle, ...] = (LONE_PLAYERS_SEAT,)) -> Match:
    """Starts a match, which takes the rules of play from `rules` and has no side bets."""
    return Match(seed, people, _empty_table(replace(rules, pairs_pays="off", poker_pays="off")))


def match_refusal(match: Match, move: MatchMove) -> Refusal | None:
    """Says why the seat that is asked may not make `move`, or None if it may."""
    if match.is_over:
        return Refusal.MATCH_OVER
    if isinstance(move, Action):
        return refusal(match.table, move) if move in _MOVES_ON_A_HAND else Refusal.NOT_IN_A_MATCH
    if isinstance(move, Onward):
        return None if match.table.phase is Phase.SETTLED else Refusal.ROUND_IN_PLAY
    if match.seat is None or match.table.phase is not Phase.BETTING:
        return Refusal.ROUND_IN_PLAY
    if move % BET_STEP or not BET_STEP <= move <= MAX_BET:
        return Refusal.NOT_IN_A_MATCH
    return Refusal.NOT_ENOUGH_CHIPS if move > match.stacks.of(match.seat) else None


def play_match(match: Match, move: MatchMove) -> tuple[Match, list[Step]]:
    """Makes a move, and gives the match after it with all that was seen. Raises `RefusedError`."""
    if reason := match_refusal(match, move):
        raise RefusedError(reason)
    match = match._replace(moves=(*match.moves, move))
    if isinstance(move, Onward):
        match = _next_hand(match)
        return match, [Step(Event.SWEEP, match.table)]
    steps = _obey(match, move) if isinstance(move, Action) else _bet(match, move)
    return _with_table(match, steps[-1].table), steps


def after_moves(match: Match, moves: Iterable[MatchMove]) -> Match:
    for move in moves:
        match, _ = play_match(match, move)
    return match


def match_view(match: Match) -> MatchView:
    """Shows what the seat that is asked can see. A settled hand shows the start of the next."""
    if match.table.phase is Phase.SETTLED:
        match = _next_hand(match)
    table = match.table
    start = (table.rules, match.hand_number, match.stacks, match.order)
    if table.phase is Phase.BETTING:
        return MatchView(*start, table.bets)
    legal = tuple(move for move in _MOVES_ON_A_HAND if refusal(table, move) is None)
    return MatchView(*start, table.opening_bets, table.hands, table.turn, table.dealer[:1], legal)


def stacks_after(before: Stacks, hands: Sequence[Hand]) -> Stacks:
    """Pays each seat for its settled hands."""
    won = (sum(hand.net for hand in hands if hand.circle is seat) for seat in Circle)
    return Stacks(*(stack + net for stack, net in zip(before, won, strict=True)))


def _empty_table(rules: Rules) -> Table:
    return Table(rules, Shoe(()), rack=0)


def _next_hand(match: Match) -> Match:
    return match._replace(
        table=_empty_table(match.table.rules),
        order=seats_after(match.stacks, match.hand_number, match.order),
        hand_number=match.hand_number + 1,
    )


def _bet(match: Match, amount: Cents) -> list[Step]:
    """Places a seat's bet, and deals after the last."""
    seat = match.order[len(match.table.bets.placed())]
    table = match.table._replace(layouts=(match.table.bets.plus(seat, amount),))
    dealer = _dealer(match, table)
    if seat is match.order[-1]:
        dealer.deal()
    return [Step(Event.BETS, table), *dealer.steps]


def _obey(match: Match, action: Action) -> list[Step]:
    dealer = _dealer(match, match.table)
    dealer.obey(action)
    return dealer.steps


def _dealer(match: Match, table: Table) -> MatchDealer:
    cards = partial(card_for, table.rules.decks, match.seed, match.hand_number)
    return MatchDealer(table, match.stacks, match.order, cards)


def _with_table(match: Match, table: Table) -> Match:
    """Puts the table into the match, and pays the seats if its hand is settled."""
    if table.phase is not Phase.SETTLED:
        return match._replace(table=table)
    stacks = stacks_after(match.stacks, table.hands)
    return match._replace(table=table, stacks_by_hand=(*match.stacks_by_hand, stacks))
