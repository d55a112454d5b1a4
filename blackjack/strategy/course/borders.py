"""A guideline's border: the hands that it is for, and those next to them that it is not for.

Knowing a guideline is telling the two apart. Someone who always stands makes the right play on
every hand inside "stand on 13 to 16 against a 2 to 6", and shows only on 16 against a 7 that they
do not know it.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from blackjack.engine.moves import Action
from blackjack.strategy.cells import HIT_OR_STAND
from blackjack.strategy.course.guidelines import BASICS, BASICS_BORDER, Advice, Guideline
from blackjack.strategy.rows import GROUPS, UPCARDS, Spot

BorderSide = Literal["inside", "outside"]


def side_of(
    guideline: Guideline, spot: Spot, legal: Collection[str], advice: Advice
) -> BorderSide | None:
    """Says where a hand lies, given the course's advice on it. None is away from the border.

    The basics have both sides in one sentence: their hits are inside, and their stands outside.
    """
    if guideline.play not in legal and not _may_end_with_the_rules(guideline, spot):
        return None  # Leaving out a play that is not on offer shows nothing.
    if guideline == BASICS:
        if advice.guideline != BASICS or spot.row.usual not in BASICS_BORDER:
            return None
        return "inside" if advice.play is BASICS.play else "outside"
    if advice.guideline == guideline:
        return "inside"
    if advice.play is guideline.play:
        return None
    # Doubling 11 says nothing about when to stand on 12. Hitting 12 does.
    if guideline.play in HIT_OR_STAND and advice.play not in HIT_OR_STAND:
        return None
    return "outside" if _as_usual(spot) in _surroundings(guideline) else None


def _may_end_with_the_rules(guideline: Guideline, spot: Spot) -> bool:
    """Says whether the table's own limit on doubling may be the only border that there is.

    With free doubles on 9 to 11 and no others allowed, the guideline takes every double on offer.
    """
    against_any_upcard = all(len(patch.upcards) == len(UPCARDS) for patch in guideline.patches)
    if guideline.play is not Action.DOUBLE or not against_any_upcard:
        return False
    return not spot.row.cards and _as_usual(spot) not in guideline.spots


def adjacent(spot: Spot) -> list[Spot]:
    """Lists the cells above, below and beside a spot, in its part of the chart."""
    rows = [spot.row._replace(number=number) for number in GROUPS[spot.row.group]]
    line, column = rows.index(spot.row), UPCARDS.index(spot.upcard)
    lines = [other for other in (line - 1, line + 1) if other in range(len(rows))]
    columns = [other for other in (column - 1, column + 1) if other in range(len(UPCARDS))]
    return [
        *(Spot(rows[other], spot.upcard) for other in lines),
        *(Spot(spot.row, UPCARDS[other]) for other in columns),
    ]


@lru_cache(maxsize=64)
def _surroundings(guideline: Guideline) -> frozenset[Spot]:
    """Gives its cells and those next to them, as the usual chart has them.

    So a guideline for five cards also borders on the same totals in fewer cards.
    """
    own = {_as_usual(spot) for spot in guideline.spots}
    return frozenset(own.union(*map(adjacent, own)))


def _as_usual(spot: Spot) -> Spot:
    row = spot.row.usual
    return spot if row is spot.row else Spot(row, spot.upcard)
