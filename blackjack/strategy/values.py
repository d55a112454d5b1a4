"""`action_values`: one question, checked and answered."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from blackjack.engine.cards import ACE, TEN, TWENTY_ONE
from blackjack.engine.moves import PLAYS, Action
from blackjack.engine.rules import Rules, peeks_under
from blackjack.strategy.cards import CARDS, ONE, Pile, count_in
from blackjack.strategy.dealer import STIFF
from blackjack.strategy.playing_rules import playing_rules
from blackjack.strategy.question import (
    check_card,
    check_free_hand,
    check_hand,
    check_length,
    check_peek,
    check_rules,
    check_split_hands,
    piles,
)
from blackjack.strategy.short_shoe import ShortShoeSolver
from blackjack.strategy.solver import Solver, legal_plays
from blackjack.strategy.splits import most_pair_cards


def action_values(
    rules: Rules,
    hand: Sequence[int],
    upcard: int,
    unseen: Sequence[int] | None = None,
    *,
    split_hands: int = 1,
    free_hand: bool = False,
) -> dict[str, float]:
    """The mean gain of each legal play per unit of the opening bet, with best play afterwards.

    Cards are point values, and 1 is the ace. `unseen` is ten counts, aces first, and includes
    the hole card; left out, it is a full shoe less the cards named here. Where the dealer peeks,
    the values are given that there is no blackjack. `split_hands` above 1 says that the circle
    has been split into that many hands, each starting with `hand[0]`. A `free_hand` has only a
    token, and is one of at least two.

    Impossible input raises `ValueError`.
    """
    return values_of(PLAYS, rules, hand, upcard, unseen, split_hands, free_hand)


def values_of(
    plays: Collection[Action],
    rules: Rules,
    hand: Sequence[int],
    upcard: int,
    unseen: Sequence[int] | None,
    split_hands: int,
    free_hand: bool,
) -> dict[str, float]:
    """Answers as `action_values` does, but solves only these plays."""
    check_rules(rules)
    cards = check_hand(hand)
    upcard = check_card("the upcard", upcard)
    split_hands = check_split_hands(rules, split_hands)
    check_length(rules, cards)
    if check_free_hand(rules, free_hand):
        split_hands = max(split_hands, 2)
    pile, discards = piles(rules, cards + cards[:1] * (split_hands - 1), upcard, unseen)
    if peeks_under(rules, upcard):
        check_peek(upcard, pile)
    # But for the split card, the order of the cards makes no difference.
    in_place = 1 if split_hands > 1 else 0
    cards = (*cards[:in_place], *sorted(cards[in_place:]))
    # Only a blackjack's own value depends on what it pays.
    natural = sorted(cards) == [ACE, TEN]
    solved = _solve(
        rules if natural else playing_rules(rules),
        cards,
        upcard,
        split_hands,
        (pile, discards),
        free_hand,
        frozenset(plays),
    )
    return {str(play): value for play, value in solved.items()}


@lru_cache(maxsize=4096)
def _solve(
    rules: Rules,
    hand: tuple[int, ...],
    upcard: int,
    split_hands: int,
    cards: tuple[Pile, Pile],
    free: bool,
    plays: frozenset[Action],
) -> dict[str, float]:
    pile, discards = cards
    # With the hand put back, questions off one shoe start from the same table of ways.
    undealt = pile + sum(ONE[card] for card in hand)
    points = sum(card * count_in(pile, card) for card in CARDS)
    # More than a ten must be left in any case, or the player's next card could be the hole card.
    if points - _player_may_take(rules, hand, split_hands, upcard) > max(STIFF - upcard, TEN):
        return Solver(rules, upcard, undealt).values(pile, hand, split_hands, free=free, only=plays)
    solver = ShortShoeSolver(rules, upcard, undealt, discards, len(hand))
    return solver.values(pile, hand, split_hands, free=free, only=plays)


def _player_may_take(rules: Rules, hand: tuple[int, ...], split_hands: int, upcard: int) -> int:
    """The most points that leave the pile before the solver asks what the dealer does."""
    if Action.SPLIT not in legal_plays(rules, hand, split_hands, upcard):
        return TWENTY_ONE - sum(hand)
    return TWENTY_ONE + hand[0] * (most_pair_cards(rules.max_hands - split_hands - 1) - 1)
