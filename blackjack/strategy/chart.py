"""The strategy chart off a full shoe, a column at a time, and the house edge that it adds up to."""

from functools import lru_cache

from blackjack.engine.cards import ACE, TEN
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.strategy.cells import Chart, Column
from blackjack.strategy.edges import edge_of
from blackjack.strategy.paybacks import gain_at_the_peek
from blackjack.strategy.playing_rules import playing_rules
from blackjack.strategy.question import check_rules
from blackjack.strategy.rows import UPCARDS
from blackjack.strategy.slow_splits import SLOW_PAIRS, SplitValues
from blackjack.strategy.special_cells import special_cells
from blackjack.strategy.starts import HANDS, cell_of, dealt_from, off_a_full_shoe, start_of


def house_edge(rules: Rules) -> float:
    """The mean loss per unit bet off a full shoe, with best play: 0.0046 is 0.46%."""
    check_rules(rules)
    playing = playing_rules(rules)
    return edge_of({upcard: _usual_column(playing, upcard, ()) for upcard in UPCARDS}, rules)


def whole_chart(rules: Rules) -> Chart:
    return {upcard: column(rules, upcard) for upcard in UPCARDS}


def column(rules: Rules, upcard: int, splits: SplitValues = ()) -> Column:
    """Solves all but the `splits` that are given. The result is shared: do not change it."""
    return _column(playing_rules(rules), upcard, splits)


@lru_cache(maxsize=4 * len(UPCARDS))
def _column(rules: Rules, upcard: int, splits: SplitValues) -> Column:
    return _usual_column(rules, upcard, splits)._replace(special=special_cells(rules, upcard))


@lru_cache(maxsize=4 * len(UPCARDS))
def _usual_column(rules: Rules, upcard: int, splits: SplitValues) -> Column:
    solver, shoe = off_a_full_shoe(rules, upcard)
    split_of = {(card, card): value for card, value in zip(SLOW_PAIRS, splits, strict=False)}
    natural = start_of(solver, shoe, (TEN, ACE))
    gain = natural.played * natural.values[Action.STAND]
    cells = {}
    for row, hands in HANDS.items():
        starts = [start_of(solver, shoe, hand, split_of.get(hand)) for hand in hands]
        cells[row] = cell_of(starts)
        for values, dealt, played in starts:
            gain += played * max(values.values()) + (dealt - played) * gain_at_the_peek(rules)
    return Column(cells, gain)


def split_values(rules: Rules, upcard: int) -> SplitValues:
    solver, shoe = off_a_full_shoe(rules, upcard)
    pairs = [(card, card) for card in SLOW_PAIRS]
    return tuple(
        solver.value(dealt_from(shoe, upcard, pair)[1], pair, Action.SPLIT) for pair in pairs
    )
