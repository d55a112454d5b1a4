"""The value of each play against one upcard, with best play afterwards.

The sums carry the *payback* of `paybacks.py`, which is nothing after a bust or a dealer's
blackjack. The hole card is then just one more unseen card, and the peek is divided out once, at
the end. With free bets a twin solver carries a token's payback, which has its own best play.
"""

from collections.abc import Collection, Iterator
from copy import copy
from functools import lru_cache
from typing import Literal, Self

from blackjack.engine.cards import DECK, TWENTY_ONE, Total
from blackjack.engine.chips import CHIP, Circle
from blackjack.engine.hand import Hand
from blackjack.engine.moves import PLAYS, Action
from blackjack.engine.referee import hand_refusal
from blackjack.engine.rules import (
    Rules,
    doubles_for_free,
    makes_a_charlie,
    peeks_under,
    splits_for_free,
)
from blackjack.strategy.cards import (
    AFTER,
    CARDS,
    COMPLETES_NATURAL,
    COUNT,
    ONE,
    SAFE_DRAWS,
    SIZE,
    Pile,
    count_in,
    draws,
    total_of_points,
)
from blackjack.strategy.dealer import STIFF, Dealer
from blackjack.strategy.paybacks import LOSE, WIN, SureGains, sure_gains
from blackjack.strategy.splits import SplitHand, first_hand_gain, most_pair_cards, split_gain

_Way = Literal["stand", "hit", "one card", "best"]
"""How a hand goes on. "one card" is a double's, and "best" is the better of the first two."""

Paybacks = dict[tuple[_Way, bool, Pile, Total], float]
"""Of the hands that were asked about. No rule for the player changes them."""

_A_CARD = {card.points: card for card in DECK}

# No card can hurt these totals, and on average a card drawn leaves the dealer's chances alone.
_ALWAYS_HIT = {
    total for total in AFTER if total.best <= STIFF and len(SAFE_DRAWS[total]) == len(CARDS)
}


@lru_cache(maxsize=4096)
def legal_plays(
    rules: Rules, hand: tuple[int, ...], split_hands: int, upcard: int
) -> tuple[Action, ...]:
    held = _engine_hand(hand, split_hands)
    return tuple(p for p in PLAYS if hand_refusal(rules, held, p, split_hands, upcard) is None)


def _engine_hand(hand: tuple[int, ...], split_hands: int) -> Hand:
    cards = tuple(_A_CARD[card] for card in hand)
    return Hand(Circle.CENTER, CHIP, cards, split=split_hands > 1)


class Solver:
    """Answers for any hand that is dealt from `pile`, as long as the cards cannot run out."""

    def __init__(
        self, rules: Rules, upcard: int, pile: Pile, shared: Paybacks | None = None
    ) -> None:
        """`shared` has what other solvers have found, as `starts.shared_paybacks` keeps it."""
        self._shared = {} if shared is None else shared
        self.rules = rules
        self.upcard = upcard
        self._pile = pile
        self._peeks = peeks_under(rules, upcard)
        self._first_hand = sure_gains(rules, peeks=self._peeks, first_in_circle=True)
        self._added_hand = sure_gains(rules, peeks=self._peeks, first_in_circle=False)
        self._charlie_size = (pile & SIZE) - rules.charlie if rules.charlie else -1
        """The size of the pile that a Charlie leaves."""
        self._start(token=False)
        self._for_tokens: Solver | None = None
        if rules.free_bets:
            twin = copy(self)
            twin._start(token=True)
            self._for_tokens = twin

    def _start(self, *, token: bool) -> None:
        self._token = token
        self._dealer = Dealer(self.rules, self.upcard, self._pile, token=token)
        self._dealer_of_pile = self._dealer
        self._known: dict[Pile, float] = {}
        self._known_ceilings: dict[tuple[int, Total], tuple[float, float]] = {}

    def values(
        self,
        pile: Pile,
        hand: tuple[int, ...],
        split_hands: int = 1,
        *,
        free: bool = False,
        only: Collection[Action] = PLAYS,
    ) -> dict[str, float]:
        """For each legal play, per unit of the opening bet. `pile` is without the hand."""
        played = self.chance_of_play(pile)
        no_blackjack = self._no_blackjack(pile)
        if _engine_hand(hand, split_hands).is_blackjack:
            return {Action.STAND: self._first_hand.blackjack.mean(no_blackjack) / played}
        if makes_a_charlie(self.rules, len(hand), total_of_points(hand)):
            return {Action.STAND: self._first_hand.charlie.mean(no_blackjack) / played}
        return {
            play: self._gain(pile, hand, play, split_hands, free=free) / played
            for play in legal_plays(self.rules, hand, split_hands, self.upcard)
            if play in only
        }

    def value(self, pile: Pile, hand: tuple[int, ...], play: Action) -> float:
        """Of one legal play, for an unsplit hand that is neither a blackjack nor a Charlie."""
        return self._gain(pile, hand, play, split_hands=1, free=False) / self.chance_of_play(pile)

    def chance_of_play(self, pile: Pile) -> float:
        """That the peek does not end the round."""
        return self._no_blackjack(pile) if self._peeks else 1.0

    def gain_from(self, payback: float, pile: Pile) -> float:
        """Of a first hand that is not doubled. A round that the peek ends counts as 0."""
        return payback + self._first_hand.busts[False, 0].mean(self._no_blackjack(pile))

    def _no_blackjack(self, pile: Pile) -> float:
        hole = COMPLETES_NATURAL.get(self.upcard)
        return 1 - count_in(pile, hole) / (pile & SIZE) if hole else 1.0

    def _gain(
        self, pile: Pile, hand: tuple[int, ...], play: Action, split_hands: int, *, free: bool
    ) -> float:
        """The mean gain, where a round that the peek ends counts as 0."""
        total = total_of_points(hand)
        sure = self._first_hand
        no_blackjack = self._no_blackjack(pile)
        match play:
            case Action.STAND:
                return self._net("stand", pile, total, sure, free=free)
            case Action.HIT:
                return self._net("hit", pile, total, sure, free=free)
            case Action.DOUBLE:
                return self._net("one card", pile, total, sure, free=free)
            case Action.SPLIT:
                # Every split hand is valued as an added one, but one of them has the opening bet.
                first, added = sure.busts[False, 0], self._added_hand.busts[False, 0]
                opening = first.mean(no_blackjack) - added.mean(no_blackjack)
                return self._split(pile, hand[0], split_hands + 1, free=free) + opening
            case _:
                return sure.surrender.mean(no_blackjack)

    def _net(self, way: _Way, pile: Pile, total: Total, sure: SureGains, *, free: bool) -> float:
        """A hand loses what it would by a bust, and gets the payback on its chips and tokens."""
        doubled = way == "one card"
        tokens = [free, doubled and doubles_for_free(self.rules, total)].count(True)
        bust = sure.busts[doubled, tokens]
        gain = bust.mean(self._no_blackjack(pile))
        if chips := -bust.usually:
            gain += chips * self._payback(way, pile, total)
        if tokens and self._for_tokens:
            gain += tokens * self._for_tokens._payback(way, pile, total) / WIN
        return gain

    def _payback(self, way: _Way, pile: Pile, total: Total) -> float:
        key = way, self._token, pile, total
        if key not in self._shared:
            self._shared[key] = self._solve(way, pile, total)
        return self._shared[key]

    def _solve(self, way: _Way, pile: Pile, total: Total) -> float:
        match way:
            case "stand":
                return self._stand(pile, total)
            case "hit":
                return self._hit(pile, total)
            case "one card":
                return self._one_card(pile, total)
            case "best":
                return self._best(pile, total)

    def _resplits(self, card: int, split_hands: int) -> int:
        counts = range(split_hands, self.rules.max_hands)
        plays = (legal_plays(self.rules, (card, card), hands, self.upcard) for hands in counts)
        return sum(Action.SPLIT in legal for legal in plays)

    def _split(self, pile: Pile, card: int, split_hands: int, *, free: bool) -> float:
        """`split_hands` counts the hand that this split adds. `free` is of the pair itself."""
        resplits = self._resplits(card, split_hands)
        adds_free_hands = splits_for_free(self.rules, card)
        keeps_a_bet = adds_free_hands and not free
        hands = []
        with_the_bet = []
        chance = 1.0
        solver = self
        for pair_cards in range(min(most_pair_cards(resplits), count_in(pile, card)) + 1):
            solver = solver._without(card)
            hands.append(solver._split_hands(pile, card, chance, free=adds_free_hands))
            if keeps_a_bet and pair_cards <= resplits:
                with_the_bet.append(solver._split_hands(pile, card, chance, free=False))
            chance *= count_in(pile, card) / (pile & SIZE)
            pile -= ONE[card]
        gain = split_gain(hands, resplits)
        if keeps_a_bet:
            gain += first_hand_gain(with_the_bet, resplits) - first_hand_gain(hands, resplits)
        return gain

    def _without(self, card: int) -> Self:
        """For a split hand: one of the pair cards is no part of it."""
        other = copy(self)
        other._dealer_of_pile = self._dealer_of_pile.without(card)
        other._dealer = other._dealer_of_pile.holding(card)
        other._known = {}
        if self.rules.charlie:
            other._charlie_size -= 1
            other._known_ceilings = {}
        if self._for_tokens:
            other._for_tokens = self._for_tokens._without(card)
        return other

    def _split_hands(self, pile: Pile, card: int, chance: float, *, free: bool) -> SplitHand:
        gains = {
            second: share * self._split_hand(rest, (card, second), free=free)
            for second, share, rest in self._draws(pile)
        }
        paired = gains.pop(card, 0.0)
        return SplitHand(chance * sum(gains.values()), chance * paired)

    def _split_hand(self, pile: Pile, hand: tuple[int, int], *, free: bool) -> float:
        """The gain of a split hand that is not split again."""
        plays = legal_plays(self.rules, hand, self.rules.max_hands, self.upcard)
        total = total_of_points(hand)
        way: _Way = "best" if Action.HIT in plays else "stand"
        gain = self._net(way, pile, total, self._added_hand, free=free)
        if Action.DOUBLE in plays and self._double_may_pay(pile, total, gain, free=free):
            return max(gain, self._net("one card", pile, total, self._added_hand, free=free))
        return gain

    def _double_may_pay(self, pile: Pile, total: Total, gain: float, *, free: bool) -> bool:
        """Whether it could beat `gain`, which is the best without it. Most doubles cannot."""
        if doubles_for_free(self.rules, total):
            return True
        if not (free and self._for_tokens):
            return gain > 0  # A double gains at most twice what a hit does.
        added_chip = self.gain_from(self._one_card_ceiling(pile, total), pile)
        if added_chip <= 0:
            return False
        return added_chip + self._for_tokens._payback("one card", pile, total) / WIN > gain

    def _one_card_ceiling(self, pile: Pile, total: Total) -> float:
        size = pile & SIZE
        ways = (
            (pile >> place & COUNT) * self._dealer.ceiling(size - 1, after.best)
            for place, _, after in SAFE_DRAWS[total]
        )
        return sum(ways) / size

    def _draws(self, pile: Pile) -> Iterator[tuple[int, float, Pile]]:
        return draws(pile)

    def _one_card(self, pile: Pile, total: Total) -> float:
        afters = AFTER[total]
        return sum(
            chance * self._stand(rest, afters[card])
            for card, chance, rest in self._draws(pile)
            if afters[card].best <= TWENTY_ONE
        )

    def _stand(self, pile: Pile, total: Total) -> float:
        return self._dealer.stand(pile, total.best)

    def _hit(self, pile: Pile, total: Total) -> float:
        payback, known = 0.0, self._known
        for place, drawn, after in SAFE_DRAWS[total]:
            if count := pile >> place & COUNT:
                rest = pile - drawn
                payback += count * (known.get(rest) or self._best(rest, after))
        return payback / (pile & SIZE)

    def _charlie(self, pile: Pile) -> float:
        """Its payback. It is won even against a blackjack, unless a peek found that first."""
        sure, no_blackjack = self._first_hand, self._no_blackjack(pile)
        return sure.charlie.mean(no_blackjack) - sure.busts[False, 0].mean(no_blackjack)

    def _best(self, pile: Pile, total: Total) -> float:
        """Works out the likelier play, and the other only if its ceiling is higher still."""
        size = pile & SIZE
        if size == self._charlie_size:
            return self._charlie(pile)
        ceilings = self._known_ceilings.get((size, total)) or self._ceilings(size, total)
        stand_ceiling, hit_ceiling = ceilings
        if stand_ceiling >= hit_ceiling:
            best = self._dealer.stand(pile, total.best)
            if best < hit_ceiling:
                best = max(best, self._hit(pile, total))
        else:
            best = self._hit(pile, total)
            if best < stand_ceiling:
                best = max(best, self._dealer.stand(pile, total.best))
        self._known[pile] = best
        return best

    def _ceilings(self, size: int, total: Total) -> tuple[float, float]:
        """The most that standing and hitting can be worth with any `size` of the cards left.

        They come from a game in which a draw makes the pile smaller but lowers no card's count.
        No chance is lower there and no payback is negative, so no play is worth less.
        """
        ceilings = self._known_ceilings.get((size, total))
        if ceilings is None:
            if size == self._charlie_size:
                return WIN, WIN
            if total in _ALWAYS_HIT:
                return LOSE, WIN
            hit = 0.0
            if size > 1 and total.best < TWENTY_ONE:
                for place, _, after in SAFE_DRAWS[total]:
                    hit += (self._pile >> place & COUNT) * max(self._ceilings(size - 1, after))
            stand = self._dealer.ceiling(size, total.best)
            ceilings = self._known_ceilings[size, total] = stand, min(WIN, hit / size)
        return ceilings
