"""A play that changes with the count. The page can load this without the solver."""

from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.strategy.counting.curves import Curve
from blackjack.strategy.rows import Row


class Deviation(NamedTuple):
    """A change of play with the count: `above` at `index` or more, and `below` under it."""

    row: Row | None
    """The hand's row, or None for insurance, which is the same for every hand."""
    upcard: int
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nobody needs here.
    below: Action
    above: Action
    gain: Curve = ()
    """The gain of `above` over `below`, per unit bet, by the shoe's richness."""
    barred: bool = False
    """Whether it is for a hand that may no longer surrender."""
    rises: bool = True
    """Whether it is `above` that departs from the chart."""
    earns: float = 0
    """What knowing it earns in a round, in units. `counts.py` works this out, and `rises`."""

    @property
    def name(self) -> str:
        """Names the deviation alike at every table and for every index: `H16 10 hit stand`."""
        return f"{self.row.code if self.row else 'any'} {self.upcard} {self.below} {self.above}"

    def play_at(self, count: float) -> Action:
        return self.above if count >= self.index else self.below

    def departs_at(self, count: float) -> bool:
        """Tells whether the play at this count differs from the chart's."""
        return (count >= self.index) == self.rises

    def earns_of(self, at_each_reading: dict[int, float]) -> float:
        """Adds up what it would earn at each reading, over those where it is made."""
        return sum(earns for at, earns in at_each_reading.items() if self.departs_at(at))
