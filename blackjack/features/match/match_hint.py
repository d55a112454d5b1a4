"""The hint of one turn of a match: working it out, and drawing it on the felt and the buttons."""

from typing import NamedTuple

from blackjack.engine.match.match import Match, match_view
from blackjack.engine.moves import Action
from blackjack.engine.view import view_of
from blackjack.features.match.advice_words import hint_line
from blackjack.features.match.kept_match import KeptMatch
from blackjack.features.match.seats import Seats
from blackjack.features.match.standing_words import chance_figure
from blackjack.game.matches import TOUR, Star
from blackjack.game.progress import Progress
from blackjack.solving.client import SolverClient
from blackjack.solving.decisions import Analysis, Decision, decision_in
from blackjack.solving.match_questions import MatchHint
from blackjack.solving.questions import Analyse
from blackjack.strategy.match.advice import Choice, Hint, Reason
from blackjack.strategy.match.rivals import Seating
from blackjack.ui.advice import reason
from blackjack.ui.nodes import Node, Scene, Tap, el, holding, icon
from blackjack.ui.text import Text


class TurnsHint(NamedTuple):
    """A hint and, where it is the chart's play, the coach's view of the hand."""

    match: Match
    hint: Hint
    coachs_view: tuple[Decision, Analysis] | None = None

    def panel(self, seats: Seats) -> Node:
        why = ""
        # These exact cards may favour another play than the chart's, and its reason would be wrong.
        if self.coachs_view and self.coachs_view[1].best is self.hint.move:
            why = reason(self.match.table.rules, *self.coachs_view, seats.text)
        return el(".panel.coach", el("p", hint_line(self.hint, seats, why)), id="advice")

    def chance_after(self, choice: Choice, text: Text) -> str | None:
        """Writes the chance to win after a move, which only the last hand's hint has."""
        chances = self.hint.chances or {}
        return chance_figure(chances[choice], text) if choice in chances else None

    def button_labels(self, legal: tuple[Action, ...], text: Text) -> Scene:
        """Puts a star on the best move's button, and any chances on all of them."""
        scene = {}
        for move in legal:
            is_best = move == self.hint.move
            label = self.chance_after(move, text) or (text("coach.best") if is_best else None)
            scene[f"value-{move}"] = holding(label, data_best=is_best)
        return scene


async def work_out_hint(solver: SolverClient, match: Match, seating: Seating) -> TurnsHint:
    hint = await solver.about_match(MatchHint(match_view(match), seating))
    if hint.reason is Reason.CHART and (decision := decision_in(view_of(match.table))):
        question = Analyse(match.table.rules, decision)
        if not question.is_slow:
            return TurnsHint(match, hint, (decision, await solver.analyse(question)))
    return TurnsHint(match, hint)


def bet_hint_button(ask: Tap, price: str | None, text: Text, *, shown: bool, works: bool) -> Node:
    """Draws Hint beside the bets, which cover the table's own button."""
    return el(
        "button.move.bet-hint",
        icon("hint"),
        el("span", text("move.hint")),
        el("small", price),
        on=ask,
        type="button",
        id="bet-hint",
        hidden=not shown,
        data_priced=bool(price),
        data_dim=not works,
        aria_disabled=not works,
        aria_keyshortcuts="T",
    )


def hint_costs_stars(kept: KeptMatch, progress: Progress) -> bool:
    """Tells whether a hint would give up a star that the player has yet to earn."""
    held = progress.stars.get(kept.terms.casino, ())
    is_at_stake = not {Star.NO_MISTAKE, Star.LAST_HAND} <= {*held}
    return kept.name == TOUR and is_at_stake and not kept.saved.hinted
