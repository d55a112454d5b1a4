"""`#retry`: one decision of a finished match, to make again before the answer is told."""

from blackjack.engine.match.match import Match, match_refusal, match_view
from blackjack.engine.match.rules import HANDS, MatchMove
from blackjack.engine.moves import Action
from blackjack.engine.referee import RefusedError
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.features.match.addresses import match_address
from blackjack.features.match.advice_words import choice_name, hint_line
from blackjack.features.match.kept_match import KeptMatch
from blackjack.features.match.match_table import MatchTable
from blackjack.features.match.review import as_choice
from blackjack.features.match.standing_words import wins_label
from blackjack.features.match.venue import rivals_habits
from blackjack.solving.match_questions import JudgeMove, MatchHint
from blackjack.strategy.match.advice import A_POINT, Choice, Hint, Judgement
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Node, Scene, el, holding, layered, tap
from blackjack.ui.table.controls import guide_button, guided
from blackjack.ui.table.frames import Frame
from blackjack.ui.task import Task


class RetryMode(MatchTable):
    """The table as it was at one of the player's decisions. No move here is saved."""

    def __init__(
        self, context: Context, request: Request, kept: KeptMatch, moves_made: int
    ) -> None:
        super().__init__(context, request, kept)
        self._moves_made = moves_made
        self._judging = Task(self.display.redraw)
        self._answer: tuple[Judgement, Hint] | None = None

    @property
    def match(self) -> Match:
        return self.kept.moments[self._moves_made]

    @property
    def takes_a_move(self) -> bool:
        return self._tried is None

    def enter(self) -> None:
        self._judging.start(self._judge)

    def leave(self) -> None:
        self._judging.cancel()

    def go_back(self) -> None:
        self.display.back_to(match_address(self.kept.name, "result"))

    def make(self, move: MatchMove) -> list[Frame]:
        if reason := match_refusal(self.match, move):
            raise RefusedError(reason)
        self.state = self.turn._replace(tried=str(move))
        self._judging.start(self._judge)
        return []

    def panels(self, view: View) -> list[Node]:
        text, tried = self.text, self._tried
        if tried is None:
            made = choice_name(as_choice(self.kept.match.moves[self._moves_made]), text)
            return [el(".panel.coach", el("p", text("retry.ask", move=made)))]
        if self._answer is None:
            key = "solver.failed" if self._judging.failed else "coach.thinking"
            return [el(".panel.coach.thinking", el("p", text(key)))]
        judgement, hint = self._answer
        if tried == hint.move:
            said = [text("retry.best"), " ", hint_line(hint, self.seats)]
        elif judgement.cost <= A_POINT and not judgement.mistaken:
            said = [text("retry.as_good"), " ", hint_line(hint, self.seats)]
        else:
            cost = wins_label(
                judgement.cost,
                text,
                is_exact=self.match.hand_number >= HANDS and not isinstance(tried, int),
            )
            said = [text("retry.worse", wins=cost), " ", hint_line(hint, self.seats)]
        return [el(".panel.coach", el("p", said), id="advice")]

    def scene(self, view: View) -> Scene:
        scene = super().scene(view)
        if view.phase is Phase.BETTING:
            scene["placard"] = holding(rivals_habits(self.kept.terms, self.text, self.match.order))
        if self._tried is None:
            return scene
        again = guide_button(self.text("retry.again"), tap(self._try_again), "M", id="try-again")
        back = guide_button(
            self.text("retry.back"), tap(self.go_back), "G", id="next", data_next=True
        )
        return layered(scene, guided(again, back), {"message": holding()})

    @property
    def _tried(self) -> Choice | None:
        tried = self.turn.tried
        return (int(tried) if tried.isdecimal() else Action(tried)) if tried else None

    def _try_again(self) -> None:
        self.state = self.turn._replace(tried="")
        self._judging.cancel()
        self._answer = None

    async def _judge(self) -> None:
        if (tried := self._tried) is not None:
            view, seating = match_view(self.match), self.kept.terms.seating
            judgement = await self.solver.about_match(JudgeMove(view, seating, tried))
            self._answer = judgement, await self.solver.about_match(MatchHint(view, seating))
