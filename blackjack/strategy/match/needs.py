"""Puts what a seat needs of the last hand into few words, which are never false.

Every way for the hand to end is listed, with no more chips added. Of all the short sentences that
promise a win only where there is one, that which covers the most chance is chosen.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import reduce
from itertools import product
from math import prod
from typing import NamedTuple

from blackjack.engine.chips import Cents, Circle
from blackjack.engine.match.view import MatchView
from blackjack.engine.moves import Action
from blackjack.engine.payouts import Finish
from blackjack.strategy.match.advice import Condition, Need, Result, Standing
from blackjack.strategy.match.deal import Deal
from blackjack.strategy.match.holdings import SURRENDERED, Holding
from blackjack.strategy.match.prospects import ONE_BET, Prospect, added, final_chips
from blackjack.strategy.match.seats import Seat, deal_in, is_insurance, seats_in
from blackjack.strategy.match.styles import sound

_SIGNS: dict[Result | None, Collection[int]] = {
    None: (-1, 0, 1),
    Result.WINS: (1,),
    Result.DOES_NOT_LOSE: (0, 1),
    Result.DOES_NOT_WIN: (-1, 0),
    Result.LOSES: (-1,),
}
_GOOD = (None, Result.WINS, Result.DOES_NOT_LOSE)
_BAD = (None, Result.LOSES, Result.DOES_NOT_WIN)

_ODD_PLAY = 1e-3
"""The weight of a finish that sound play does not lead to."""
_PRICE_OF_A_CONDITION = 1e-9
"""Of two sentences that cover as much, the shorter is chosen."""


class _Ending(NamedTuple):
    """Some of the ways for the hand to end."""

    signs: tuple[int, ...]
    """For the seat and then for each other: 1 if it wins its hand, 0 for a push, -1 for a loss."""
    lead: int
    """1 if the seat has the most chips, 0 if it ties for that, and otherwise -1."""


def need_of(view: MatchView, circle: Circle) -> Need:
    """Says what a seat needs, once the last hand has been dealt."""
    deal = deal_in(view)
    seats = sorted(seats_in(view, deal), key=lambda seat: seat.circle is not circle)
    endings = _endings(deal, seats)
    leads = {ending.lead for ending in endings}
    adding = [seat for seat in seats if _may_add_chips(view, deal, seat)]
    if leads == {-1} and seats[0] in adding and _more_chips_could_lead(view, deal, seats):
        return Need(Standing.NEEDS_MORE_CHIPS, as_bets_stand=len(adding) > 1 or is_insurance(view))
    if leads in ({1}, {-1}):
        is_open = bool(adding) and not _is_beyond_reach(view, deal, seats, adding)
        return Need(Standing.WON if leads == {1} else Standing.LOST, as_bets_stand=is_open)
    sentences = _true_sentences(endings, [seat.circle for seat in seats])
    _, need = max(sentences, key=lambda scored: scored[0], default=(0, Need(Standing.LONG_SHOT)))
    return need._replace(as_bets_stand=bool(adding))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _endings(deal: Deal, seats: list[Seat]) -> dict[_Ending, float]:
    """Lists every ending that is possible, with about its chance."""
    endings: dict[_Ending, float] = defaultdict(float)
    prospects = [_as_bets_stand(deal, seat) for seat in seats]
    for end, chance in enumerate(deal.dealer):
        if not chance:
            continue
        results = [
            [
                (_sign(net), final_chips(seat.stack, seat.bet, net + insurance), share)
                for net, share in prospect[end].items()
                for insurance in seat.insurance[end]
            ]
            for seat, prospect in zip(seats, prospects, strict=True)
        ]
        for together in product(*results):
            signs, (own, *others), shares = zip(*together, strict=True)
            endings[_Ending(signs, _sign(own - max(others)))] += chance * prod(shares)
    return endings


def _as_bets_stand(deal: Deal, seat: Seat) -> Prospect:
    """Gives the prospect of a seat's hands, with some weight for all that they can come to."""
    hands = []
    for number, holding in enumerate(seat.waiting):
        usual = deal.finishes(holding, sound, can_pay=False)
        weights = {end: usual.get(end, _ODD_PLAY) for end in _reachable(deal, holding)}
        hands.append(deal.prospect(weights, first=seat.is_on_first_hand and not number))
    return reduce(added, hands, seat.finished)


def _reachable(deal: Deal, start: Holding) -> list[Finish]:
    """Lists the finishes that hits, a stand or a surrender can lead to."""
    holdings, finishes = [start], []
    for holding in holdings:
        legal = deal.legal(holding, can_pay=False)
        finishes += [holding.stood] * (Action.STAND in legal)
        finishes += [SURRENDERED] * (Action.SURRENDER in legal)
        if Action.HIT in legal:
            holdings += [after for after in dict.fromkeys(holding.after) if after not in holdings]
    return finishes


def _may_add_to_a_hand(view: MatchView, deal: Deal, seat: Seat) -> bool:
    """Tells whether a double or a split may still come from a seat."""
    return any(
        (holding.hand.split and len(holding.hand.cards) == 1)
        or {Action.DOUBLE, Action.SPLIT} & {*_plays(view, deal, seat, holding)}
        for holding in seat.waiting
    )


def _plays(view: MatchView, deal: Deal, seat: Seat, holding: Holding) -> Collection[Action]:
    if seat.circle is view.seat and holding is seat.waiting[0] and not is_insurance(view):
        return view.legal
    return deal.legal(holding, can_pay=seat.spare_bets > 0)


def _may_insure(view: MatchView, seat: Seat) -> bool:
    return is_insurance(view) and seat.circle in view.order[view.turn :]


def _may_add_chips(view: MatchView, deal: Deal, seat: Seat) -> bool:
    return _may_insure(view, seat) or _may_add_to_a_hand(view, deal, seat)


def _chips_by_finish(deal: Deal, seat: Seat, extra: Cents = 0) -> list[list[Cents]]:
    """Lists the chips that a seat may end with, for each finish that the dealer may have."""
    prospect = added(_as_bets_stand(deal, seat), seat.insurance)
    return [
        [final_chips(seat.stack + extra, seat.bet, net) for net in nets]
        for nets, chance in zip(prospect, deal.dealer, strict=True)
        if chance
    ]


def _more_chips_could_lead(view: MatchView, deal: Deal, seats: list[Seat]) -> bool:
    """Tells whether winning one more bet, by a double or a split, could bring the lead."""
    own, *others = seats
    if not _may_add_to_a_hand(view, deal, own):
        return False
    ends = zip(*(_chips_by_finish(deal, other) for other in others), strict=True)
    best = _chips_by_finish(deal, own, extra=own.bet)
    return any(max(mine) >= max(map(min, theirs)) for mine, theirs in zip(best, ends, strict=True))


def _is_beyond_reach(view: MatchView, deal: Deal, seats: list[Seat], adding: list[Seat]) -> bool:
    """Tells whether the first seat wins, or loses, however many chips are still added."""
    spans = []
    for seat in seats:
        # Every hand that the table allows, each of them doubled, and insurance besides.
        most = (2 * view.rules.max_hands + 1) * ONE_BET
        if not view.rules.free_bets:
            most = min(most, seat.stack * ONE_BET // seat.bet + ONE_BET)
        chips = [final_chips(seat.stack, seat.bet, net) for net in (-most, most)]
        if seat not in adding:
            chips = [each for at_finish in _chips_by_finish(deal, seat) for each in at_finish]
        spans.append((min(chips), max(chips)))
    (least, most), *others = spans
    return all(least > high for _, high in others) or any(most < low for low, _ in others)


def _true_sentences(
    endings: dict[_Ending, float], circles: list[Circle]
) -> Iterator[tuple[float, Need]]:
    """Yields the sentences that are true, each with the chance that it covers."""
    goal = max(ending.lead for ending in endings)
    rivals = len(circles) - 1
    patterns = [(Standing.WINS_IF if goal == 1 else Standing.TIES_IF, _GOOD, _BAD)]
    if goal == 1:
        patterns.append((Standing.WINS_UNLESS, _BAD, _GOOD))
    for standing, own_results, others_results in patterns:
        for results in product(own_results, *[others_results] * rivals):
            allowed = set(product(*(_SIGNS[result] for result in results)))
            is_if = standing is not Standing.WINS_UNLESS
            covered = [ending for ending in endings if (ending.signs in allowed) == is_if]
            if covered and all(ending.lead == goal for ending in covered):
                named = zip(circles, results, strict=True)
                conditions = tuple(Condition(seat, result) for seat, result in named if result)
                chance = sum(endings[ending] for ending in covered)
                price = _PRICE_OF_A_CONDITION * (len(conditions) + (not is_if) / 2)
                yield chance - price, Need(standing, conditions)
