"""The solver for a shoe whose mix no card of the player's changes. It is quick, and only close."""

from collections.abc import Iterator
from typing import Self

from blackjack.engine.cards import TWENTY_ONE, Total
from blackjack.strategy.cards import COUNT, SAFE_DRAWS, SIZE, Pile, draws
from blackjack.strategy.solver import Solver


class EndlessShoeSolver(Solver):
    """Ask it with its whole pile, whatever the hand. It knows nothing of a Charlie or a resplit."""

    def _start(self, *, token: bool) -> None:
        super()._start(token=token)
        self._bests: dict[Total, float] = {}

    def _draws(self, pile: Pile) -> Iterator[tuple[int, float, Pile]]:
        return ((card, chance, pile) for card, chance, _ in draws(pile))

    def _without(self, card: int) -> Self:
        return self

    def _resplits(self, card: int, split_hands: int) -> int:
        return 0

    def _hit(self, pile: Pile, total: Total) -> float:
        payback = 0.0
        for place, _, after in SAFE_DRAWS[total]:
            payback += (pile >> place & COUNT) * self._best(pile, after)
        return payback / (pile & SIZE)

    def _best(self, pile: Pile, total: Total) -> float:
        if total not in self._bests:
            hit = self._hit(pile, total) if total.best < TWENTY_ONE else 0.0
            self._bests[total] = max(hit, self._stand(pile, total))
        return self._bests[total]
