"""The counts at which the best play changes.

Each first hand is solved exactly in three shoes: one poor in high cards, one neutral and
one rich. A parabola through its three values gives those at the counts in between.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import sub

from blackjack.engine.cards import ACE, SUITS
from blackjack.engine.hand import BETS_PER_INSURANCE
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.strategy.cards import CARDS, ONE, full_shoe, pile_of
from blackjack.strategy.cells import Deviation, index_rules
from blackjack.strategy.chart import HANDS, Start, first_paybacks, start_of
from blackjack.strategy.counting import HI_LO, System
from blackjack.strategy.curves import Curve, curve_through, value_at
from blackjack.strategy.odds import insurance_value
from blackjack.strategy.rows import UPCARDS, Row
from blackjack.strategy.solver import Solver

HI_LO_INDICES = (-6, 8)
"""The lowest and the highest. Another system's range is as wide in its own terms."""

# Trading one card of each low rank for one of each high rank moves one deck's true count by 10.
_TRADES_PER_DECK = 0.6

_Values = dict[Action, Curve]
_Solved = dict[tuple[int, int], Start]


def deviations(rules: Rules, upcard: int, system: System = HI_LO) -> tuple[Deviation, ...]:
    """Insurance, then in the chart's order. A cell that changes twice has the lower index first."""
    return _deviations(index_rules(rules), upcard, system)


@lru_cache(maxsize=2 * len(UPCARDS))
def _deviations(rules: Rules, upcard: int, system: System) -> tuple[Deviation, ...]:
    shoes, own = _shoes(rules, system), full_shoe(rules.decks)
    solved = [_solve(rules, upcard, shoe) for shoe in shoes]
    exact = solved[1] if shoes[1] == own else _solve(rules, upcard, own)

    def curve(cards: list[int], values: list[float], own_value: float) -> Curve:
        """Shaped by the three shoes, and through the value at the table's own."""
        shape = curve_through([system.richness(_without(shoe, cards)) for shoe in shoes], values)
        missed = own_value - value_at(shape, system.richness(_without(own, cards)))
        return shape[0] + missed, *shape[1:]

    found: list[Deviation] = []
    if upcard == ACE:
        *values, own_value = (
            insurance_value(_without(shoe, [ACE])) / BETS_PER_INSURANCE for shoe in (*shoes, own)
        )
        answers = {Action.PASS: (0.0, 0.0, 0.0), Action.INSURE: curve([ACE], values, own_value)}
        found += _changes(None, upcard, answers, rules, system)
    for row, hands in HANDS.items():
        plays = {
            Action(play): _mean(
                [
                    curve(
                        [*h, upcard], [one[h].values[play] for one in solved], exact[h].values[play]
                    )
                    for h in hands
                ],
                [exact[hand].played for hand in hands],
            )
            for play in exact[hands[0]].values
        }
        found += (changes := list(_changes(row, upcard, plays, rules, system)))
        if Action.SURRENDER in plays and row.group == "hard":
            drawing = {play: plays[play] for play in (Action.HIT, Action.STAND)}
            hidden = (
                one for one in _changes(row, upcard, drawing, rules, system) if one not in changes
            )
            found += (one._replace(barred=True) for one in hidden)
    return tuple(found)


def _changes(
    row: Row | None, upcard: int, plays: _Values, rules: Rules, system: System
) -> Iterator[Deviation]:
    def best(reading: int) -> Action:
        richness = system.richness_at(reading, rules.decks)
        return max(plays, key=lambda play: value_at(plays[play], richness))

    indices = system.readings(rules.decks, *HI_LO_INDICES)
    bests = [*map(best, [indices[0] - 1, *indices])]
    if bests[0] is bests[-1]:
        return  # Between its ends the parabolas only graze each other.
    for index, (below, above) in zip(indices, pairwise(bests), strict=True):
        if below != above:
            yield Deviation(
                row, upcard, index, below, above, tuple(map(sub, plays[above], plays[below]))
            )


def _shoes(rules: Rules, system: System) -> list[list[int]]:
    """Whole shoes: cards dealt but known only by their count change the mix, and nothing else."""
    tags = [round(tag / system.step) for tag in system.tags]
    # One trade under large tags would empty a small shoe of its fives.
    decks = max(rules.decks, 2 * max(tags) - 1)
    trades = round(_TRADES_PER_DECK * decks * system.step / system.scale)
    deck = list(zip(tags, full_shoe(1), strict=True))
    return [
        [decks * count - traded * tag * count // len(SUITS) for tag, count in deck]
        for traded in (-trades, 0, trades)
    ]


def _solve(rules: Rules, upcard: int, shoe: list[int]) -> _Solved:
    pile = pile_of(shoe)
    known = first_paybacks(rules.decks, rules.hit_soft_17, upcard)
    solver = Solver(
        rules, upcard, pile - ONE[upcard], known if shoe == full_shoe(rules.decks) else None
    )
    return {hand: start_of(solver, pile, hand) for hands in HANDS.values() for hand in hands}


def _without(shoe: Sequence[int], cards: list[int]) -> list[int]:
    return [count - cards.count(card) for card, count in zip(CARDS, shoe, strict=True)]


def _mean(curves: Iterable[Curve], weights: Sequence[float]) -> Curve:
    return tuple(
        sum(part * weight for part, weight in zip(parts, weights, strict=True)) / sum(weights)
        for parts in zip(*curves, strict=True)
    )
