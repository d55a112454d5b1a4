"""The optional help at the table. None of it is imported until the player wants it."""

from functools import cached_property
from typing import TYPE_CHECKING

from blackjack.app.history import KEPT_ROUNDS
from blackjack.engine.moves import INSURANCE_ANSWERS, PLAYS, Action, Move
from blackjack.engine.table import Table
from blackjack.engine.view import View, view_of
from blackjack.ui.errand import Errand
from blackjack.ui.host import Host
from blackjack.ui.nodes import Node, Scene, el, holding

if TYPE_CHECKING:
    from blackjack.ui.coach import Coach
    from blackjack.ui.count import Quiz

# Rounds must be reviewed before they drop out of the history.
_LONGEST_BACKLOG = KEPT_ROUNDS - 100


class Aids:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._coach: Coach | None = None
        self._review = Errand(host)

    def act(self, action: str, value: str) -> None:
        game = self._host.game
        if action == "hint":
            self._hired_coach().toggle_hint(view_of(game.table))
        elif action == "coach-view":
            game.change_settings(coach_view=value)
        elif action == "quiz":
            self._quiz.answer(view_of(game.table), int(value))

    def note_move(self, before: Table, move: Move) -> None:
        game = self._host.game
        if self._coach:
            self._coach.forget()
        if game.settings.coach != "off" and isinstance(move, Action):
            self._host.warm_up_solver()
            self._hired_coach().comment_on(view_of(before), move)
        backlog = game.saved.lifetime.rounds - game.saved.ledger.reviewed
        if backlog >= _LONGEST_BACKLOG and self._review.progress is None and move is Action.DEAL:
            from blackjack.app.review import review_history

            self._review.start(review_history(game, self._host.analyst, lambda _: None))

    def stop(self) -> None:
        self._review.cancel()
        if self._coach:
            self._coach.forget()

    def scene(self, view: View) -> Scene:
        if self._host.game.settings.coach == "always" and view.waiting:
            self._hired_coach().advise(view)
        values = self._coach.values(view) if self._coach else {}
        spoken = el("span.unseen", self._host.text("coach.best"))
        scene = {}
        for play in (*PLAYS, *INSURANCE_ANSWERS):
            label, best = values.get(play, (None, False))
            scene[f"value-{play}"] = holding(label, spoken if best else None, data_best=best)
        return scene | self._count(view)

    def panel(self, view: View) -> Node | None:
        if not view.waiting:
            return None
        comment = self._coach.panel(view) if self._coach else None
        if self._host.game.settings.count_aid != "quiz":
            return comment
        return self._quiz.panel(view, comment) or comment

    def _count(self, view: View) -> Scene:
        if self._host.game.settings.count_aid != "shown":
            return {"count": holding()}
        from blackjack.ui.count import count_labels

        # In motion, the view has a card that has not landed yet.
        return {"count": holding(count_labels(view, self._host.text))} if view.waiting else {}

    @cached_property
    def _quiz(self) -> "Quiz":
        from blackjack.ui.count import Quiz

        return Quiz(self._host)

    def _hired_coach(self) -> "Coach":
        if self._coach is None:
            from blackjack.ui.coach import Coach

            self._coach = Coach(self._host)
        return self._coach
