"""The first hands off a full shoe, with their chances, and the cell that several hands make."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules, peeks_under
from blackjack.strategy.cards import ONE, SIZE, Pile, count_in, full_shoe, pile_of
from blackjack.strategy.cells import Cell
from blackjack.strategy.rows import ROWS, UPCARDS, hands_of
from blackjack.strategy.solver import Paybacks, Solver, legal_plays

HANDS = {row: hands_of(row) for row in ROWS}


class Start(NamedTuple):
    """One hand, before its next play."""

    values: dict[str, float]
    dealt: float
    played: float
    """The chance that it is dealt and that the peek does not end the round."""


def shared_paybacks(rules: Rules, upcard: int) -> Paybacks:
    """With these known, a table that differs only in what the player may do is quickly solved."""
    # Only a Charlie's payback depends on the peek.
    charlie = rules.charlie and (rules.charlie, peeks_under(rules, upcard))
    return _shared_paybacks((rules.decks, rules.hit_soft_17, rules.free_bets, charlie, upcard))


@lru_cache(maxsize=4 * len(UPCARDS))
def _shared_paybacks(_all_that_they_depend_on: object) -> Paybacks:
    return {}


def off_a_full_shoe(rules: Rules, upcard: int) -> tuple[Solver, Pile]:
    """A solver, and the shoe before the deal."""
    shoe = pile_of(full_shoe(rules.decks))
    return Solver(rules, upcard, shoe - ONE[upcard], shared_paybacks(rules, upcard)), shoe


def start_of(
    solver: Solver, shoe: Pile, hand: tuple[int, int], split: float | None = None
) -> Start:
    """Values a first hand's plays. That of a `split` may be known already."""
    dealt, pile = dealt_from(shoe, solver.upcard, hand)
    if split is None:
        values = solver.values(pile, hand)
    else:
        legal = legal_plays(solver.rules, hand, 1, solver.upcard)
        values = {
            play: split if play is Action.SPLIT else solver.value(pile, hand, play)
            for play in legal
        }
    return Start(values, dealt, dealt * solver.chance_of_play(pile))


def dealt_from(pile: Pile, upcard: int, hand: tuple[int, int]) -> tuple[float, Pile]:
    """The chance of this deal, and the pile that it leaves."""
    dealt = 1.0 if hand[0] == hand[1] else 2.0
    for card in (upcard, *hand):
        dealt *= count_in(pile, card) / (pile & SIZE)
        pile -= ONE[card]
    return dealt, pile


def cell_of(starts: Sequence[Start]) -> Cell:
    frequency = sum(start.played for start in starts)
    values = {
        play: sum(start.played * start.values[play] for start in starts) / frequency
        for play in starts[0].values
    }
    return Cell(values, frequency)
