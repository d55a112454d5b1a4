"""Every way that a circle's hands and the dealer's can finish, and what the engine pays for it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack.engine.cards import ACE, TEN, TWENTY_ONE, Total
from blackjack.engine.chips import CHIP, Cents
from blackjack.engine.moves import Action
from blackjack.engine.payouts import DEALER_BLACKJACK, DealerFinish, Finish, gain
from blackjack.engine.rules import (
    Rules,
    dealer_draws,
    doubles_for_free,
    makes_a_charlie,
    peeks_under,
    splits_for_free,
)
from blackjack.strategy.cards import AFTER, COMPLETES_NATURAL, total_of_points
from blackjack.strategy.dealer import STIFF
from blackjack.strategy.forecast.chances import Results, add_case, sum_of
from blackjack.strategy.forecast.draws import Draws
from blackjack.strategy.forecast.player import Player, TwoCards
from blackjack.strategy.paybacks import paybacks_against

BLACKJACK = (ACE, TEN)

Finishes = dict[Finish, float]
DealerFinishes = dict[DealerFinish, float]

_BUST = TWENTY_ONE + 1


class Showdown:
    """One circle with a bet of one chip, against one upcard."""

    def __init__(self, player: Player, draws: Draws) -> None:
        self._player = player
        self._rules = player.rules
        self._draws = draws
        self._upcard = draws.upcard
        self._settlement = _settlement(player.rules)
        self._after_play = cache(self._follow_play)
        self._after_hit = cache(self._follow_hits)
        self._dealer_from = cache(self._follow_dealer)
        self.dealer_finishes = self._dealer_finishes()

    def results(self, hands: Mapping[TwoCards, float]) -> dict[DealerFinish, Results]:
        """The circle's results against each finish of the dealer's, if it is dealt from `hands`."""
        unsplit: Finishes = {}
        splits: list[tuple[_Split, float]] = []
        for hand, chance in hands.items():
            play = self._player.first_play(hand, self._upcard)
            if play is Action.SPLIT:
                splits.append((self._split(hand[0]), chance))
            elif hand == BLACKJACK:
                add_case(unsplit, {_as_dealt(hand): 1.0}, chance)
            else:
                add_case(unsplit, self._after_play(total_of_points(hand), play, 2, False), chance)

        by_dealer = {}
        for dealer in self.dealer_finishes:
            if dealer.blackjack and peeks_under(self._rules, self._upcard):
                by_dealer[dealer] = self._ended_by_the_peek(hands)
                continue
            by_dealer[dealer] = self._settlement.results(unsplit, dealer)
            for split, chance in splits:
                add_case(by_dealer[dealer], split.results(self._settlement, dealer), chance)
        return by_dealer

    def _ended_by_the_peek(self, hands: Mapping[TwoCards, float]) -> Results:
        unplayed: Finishes = defaultdict(float)
        for hand, chance in hands.items():
            unplayed[_as_dealt(hand)] += chance
        return self._settlement.results(unplayed, DEALER_BLACKJACK)

    def _follow_play(self, total: Total, play: Action, cards: int, free: bool) -> Finishes:
        """How a hand finishes after a play that is not a split."""
        tokens = 1 if free else 0
        if play is Action.SURRENDER:
            return {Finish(total.best, surrendered=True): 1.0}
        if play is Action.STAND:
            return {_finish(total.best, tokens): 1.0}
        if play is Action.DOUBLE and doubles_for_free(self._rules, total):
            tokens += 1
        if self._rules.charlie:  # Elsewhere their number means nothing.
            cards += 1
        finishes: Finishes = defaultdict(float)
        for card, chance in self._draws.next_card.items():
            after = AFTER[total][card]
            if play is Action.DOUBLE:
                finishes[_finish(after.best, tokens, doubled=True)] += chance
            else:
                add_case(finishes, self._after_hit(after, cards, free), chance)
        return finishes

    def _follow_hits(self, total: Total, cards: int, free: bool) -> Finishes:
        """How a hand finishes that has come to `total` by a hit."""
        if makes_a_charlie(self._rules, cards, total):
            return {Finish(total.best, charlie=True, tokens=1 if free else 0): 1.0}
        hits = self._player.hits(total, self._upcard, cards, free)
        return self._after_play(total, Action.HIT if hits else Action.STAND, cards, free)

    def _split(self, card: int) -> "_Split":
        first = self._split_hand(card, free=False)
        added = self._split_hand(card, free=True) if splits_for_free(self._rules, card) else first
        plays_on_pairing = [
            self._player.first_play((card, card), self._upcard, hands_in_circle)
            for hands_in_circle in range(2, self._rules.max_hands)
        ]
        resplits = plays_on_pairing.count(Action.SPLIT)
        return _Split(first, added, self._draws.next_card[card], resplits)

    def _split_hand(self, card: int, *, free: bool) -> "_SplitHand":
        unpaired: Finishes = {}
        paired: Finishes = {}
        for second, chance in self._draws.next_card.items():
            hand = (card, second)
            play = self._player.first_play(hand, self._upcard, self._rules.max_hands, free)
            finishes = self._after_play(total_of_points(hand), play, 2, free)
            add_case(paired if second == card else unpaired, finishes, chance)
        with_any_card = dict(unpaired)
        add_case(with_any_card, paired, 1)
        return _SplitHand(unpaired, with_any_card)

    def _dealer_finishes(self) -> DealerFinishes:
        finishes: DealerFinishes = {}
        for hole, chance in self._draws.next_card.items():
            if hole == COMPLETES_NATURAL.get(self._upcard):
                finishes[DEALER_BLACKJACK] = chance
            else:
                add_case(finishes, self._dealer_from(total_of_points((self._upcard, hole))), chance)
        return finishes

    def _follow_dealer(self, total: Total) -> DealerFinishes:
        if not dealer_draws(self._rules, total):
            return {self._settlement.dealer_finish(total.best): 1.0}
        finishes: DealerFinishes = {}
        for card, chance in self._draws.next_card.items():
            add_case(finishes, self._dealer_from(AFTER[total][card]), chance)
        return finishes


class _Settlement:
    """Asks the engine what a bet of one chip gains, and remembers the answers."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._gains: dict[tuple[DealerFinish, bool], dict[Finish, Cents]] = defaultdict(dict)
        self._by_paybacks: dict[tuple[int, ...], DealerFinish] = {}
        self.dealer_finish = cache(self._dealer_finish)

    def _dealer_finish(self, total: int) -> DealerFinish:
        """Totals that pay alike, as the busts do, count as one. That saves work."""
        finish = DealerFinish(total)
        paybacks = tuple(paybacks_against(self._rules, finish))
        return self._by_paybacks.setdefault(paybacks, finish)

    def results(
        self, finishes: Finishes, dealer: DealerFinish, *, first_in_circle: bool = True
    ) -> Results:
        gains = self._gains[dealer, first_in_circle]
        results: Results = defaultdict(float)
        for hand, chance in finishes.items():
            if hand not in gains:
                gains[hand] = gain(self._rules, hand, dealer, CHIP, first_in_circle=first_in_circle)
            results[gains[hand]] += chance
        return results


_settlement = lru_cache(maxsize=8)(_Settlement)


class _SplitHand(NamedTuple):
    """How one hand of a split finishes."""

    unpaired: Finishes
    """If its second card does not pair it again. The chances lack that of the pairing."""
    with_any_card: Finishes


class _Split:
    """The hands that one pair is split into."""

    def __init__(self, first: _SplitHand, added: _SplitHand, pairing: float, resplits: int) -> None:
        """A hand pairs again with the chance `pairing`, and up to `resplits` are split."""
        self._first = first
        self._added = added
        self._pairing = pairing
        self._resplits = resplits

    def results(self, settlement: _Settlement, dealer: DealerFinish) -> Results:
        """The results of all the hands together."""
        first = settlement.results(self._first.with_any_card, dealer)
        added = settlement.results(self._added.with_any_card, dealer, first_in_circle=False)
        if not self._resplits:
            return sum_of(first, added)
        first_unpaired = settlement.results(self._first.unpaired, dealer)
        added_unpaired = settlement.results(self._added.unpaired, dealer, first_in_circle=False)
        known: dict[tuple[int, int, bool], Results] = {}

        def of_hands(waiting: int, resplits: int, first_in_circle: bool) -> Results:
            """The results of the hands that still wait for a second card."""
            if (key := (waiting, resplits, first_in_circle)) in known:
                return known[key]
            if resplits:
                results = dict(first_unpaired if first_in_circle else added_unpaired)
            else:
                results = first if first_in_circle else added
            if waiting > 1:
                results = sum_of(results, of_hands(waiting - 1, resplits, False))
            if resplits:
                split_again = of_hands(waiting + 1, resplits - 1, first_in_circle)
                add_case(results, split_again, self._pairing)
            known[key] = results
            return results

        return of_hands(2, self._resplits, True)


@cache
def _finish(total: int, tokens: int, *, doubled: bool = False) -> Finish:
    """All totals under 17 count as one, as they fare alike, and so do all busts."""
    return Finish(min(max(total, STIFF), _BUST), doubled, tokens=tokens)


@cache
def _as_dealt(hand: TwoCards) -> Finish:
    return Finish(total_of_points(hand).best, blackjack=hand == BLACKJACK)
