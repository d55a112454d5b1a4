"""What is known of one counting system at one table. Importing this does not load the solver."""

from typing import NamedTuple

from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.own_indices import (
    OWN_PLAYS,
    PUBLISHED,
    OwnIndices,
    entered_by_hand,
    has_published_set,
)
from blackjack.strategy.counting.systems import PLAYS_KNOWN
from blackjack.strategy.forecast.worth import ByCount

Earnings = dict[str, dict[int, float]]
"""What each deviation earns in a round if it is made at each reading, by the deviation's name."""


class Study(NamedTuple):
    deviations: list[Deviation]
    """The plays that change with the count. Those that earn most come first."""
    counts: dict[str, ByCount]
    """The edge at each count, for each choice of plays."""
    indices: OwnIndices = ()
    """The counter's own, which `deviations` already have."""

    def known(self, plays: str) -> list[Deviation]:
        """Lists the deviations that a counter makes: a standard list, and any that they entered.

        Only one who plays by the chart alone makes none.
        """
        standard = {found.name for found in self.standard_list(plays)}
        if not standard:
            return []
        names = standard | entered_by_hand(self.indices).keys()
        return [found for found in self.deviations if found.name in names]

    def standard_list(self, plays: str) -> list[Deviation]:
        """Lists the deviations that come with a choice of plays, before the counter adds any."""
        if plays != OWN_PLAYS:
            return self.deviations[: PLAYS_KNOWN[plays]]
        if has_published_set(self.indices):
            published = dict(PUBLISHED)
            return [found for found in self.deviations if found.name in published]
        return self.standard_list("indices")
