"""Reviews rounds in the background, before they drop out of the history."""

from blackjack.engine.moves import Action, Move
from blackjack.engine.table import Table
from blackjack.features.history.routes import has_long_backlog
from blackjack.solving.history_review import review_history
from blackjack.ui.context import Context
from blackjack.ui.table.aid import Aid
from blackjack.ui.table.frames import Frame
from blackjack.ui.task import Task


class BacklogReview(Aid):
    """An aid that keeps the ledger whole for a player who never opens the results."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._review = Task(self.display.redraw)

    def after_move(self, before: Table, move: Move, frames: list[Frame]) -> list[Frame]:
        if move is Action.DEAL and self._review.progress is None and has_long_backlog(self.game):
            self._review.start(lambda: review_history(self.game, self.context.solver))
        return frames

    def leave(self) -> None:
        self._review.cancel()
