"""A round from the history, stepped through on the table by the real engine."""

from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.engine.table import Phase, Table
from blackjack.engine.view import View, view_of
from blackjack.game.rounds import Round, before_the_deal, replay
from blackjack.solving.review import Judged, judge_round
from blackjack.ui.addresses import replay_address
from blackjack.ui.advice import quote_against, why_wrong
from blackjack.ui.context import Context, Request
from blackjack.ui.hand_words import play_name
from blackjack.ui.nodes import Node, Scene, el, holding, tap
from blackjack.ui.notices import Notice, why_nothing_opens
from blackjack.ui.table.controls import guide_button, guided, result_line
from blackjack.ui.table.frames import Frame, frames_of
from blackjack.ui.table.mode import Mode
from blackjack.ui.task import Task


def open_replay(context: Context, request: Request) -> "ReplayMode | Notice":
    """Opens the replay of the round in the address, if the history still has it."""
    game, number = context.game, int(request.parts[0])
    played = game.history.get(number) if number <= game.saved.lifetime.rounds else None
    if played is None:
        return why_nothing_opens("notice.no_such_round")
    return ReplayMode(context, request, played)


class ReplayState(NamedTuple):
    """How many moves have been stepped through. None until the first step: the address says."""

    moves_made: int | None = None


class ReplayMode(Mode[ReplayState]):
    """The table as a replay uses it. It explains each mistake just before it is made."""

    first_state = ReplayState()

    def __init__(self, context: Context, request: Request, played: Round) -> None:
        super().__init__(context, request)
        self._number, self._moves_in_the_address = (int(part or 0) for part in request.parts)
        self._played = played
        self._live = view_of(self.game.table)
        self._judging = Task(self.display.redraw)
        self._mistakes: dict[int, Judged] = {}
        """The round's mistakes, by the number of moves made before each."""
        self._moves = (Action.DEAL, *played.decisions)
        self._steps = replay(played)
        self._tables = [before_the_deal(played), *(steps[-1].table for steps in self._steps)]

    @property
    def _made(self) -> int:
        """How many moves lie before the moment on show. The deal is the first."""
        made = self.state.moves_made
        return min(self._moves_in_the_address if made is None else made, len(self._moves))

    @property
    def has_own_chips(self) -> bool:
        return not self.context.practice

    @property
    def table(self) -> Table:
        return self._tables[self._made]

    @property
    def phase(self) -> Phase:
        """The live table's phase, not the replayed one's.

        Scripts read it from the page to learn what the player's own game is waiting for.
        """
        return self._live.phase

    def enter(self) -> None:
        if self.game.settings.graded:
            self._judging.start(self._find_mistakes)

    def leave(self) -> None:
        self._judging.cancel()

    def panels(self, view: View) -> list[Node]:
        """Explains a mistake a moment before it, while the cards are as the player saw them."""
        if not (view.waiting and (choice := self._mistakes.get(self._made))):
            return []
        text = self.display.text
        made, best = play_name(choice.play, text), play_name(choice.analysis.best, text)
        rules = self._played.rules
        why = why_wrong(rules, choice.decision, choice.play, choice.analysis, text)
        course = self.solver.known_course(rules)
        quoted = quote_against(
            course,
            choice.decision,
            choice.play,
            choice.analysis,
            text,
            minds_the_shoe=bool(self._played.unseen),
        )
        said = el("b", text("replay.mistake", made=made, move=best))
        line = el("p", said, " ", why, el("span.roomy", " ", quoted))
        return [el(".panel.coach.wrong-move", line, id="mistake")]

    async def _find_mistakes(self) -> None:
        """Judges the round, and gets the course that its mistakes quote from."""
        judged = await judge_round(self.solver, self._played)
        await self.solver.course_at_hand(self._played.rules)
        # The deal is the first move.
        self._mistakes = {choice.step + 1: choice for choice in judged if choice.cost}
        if self._mistakes:
            self.display.redraw()
            await self.solver.course(self._played.rules)

    def on_the_felt(self, frame: Frame) -> Frame:
        """Shows the live table's shoe, since a past round does not keep its own."""
        live = self._live
        view = frame.view._replace(cards_in_shoe=live.cards_in_shoe, discards=live.discards)
        return frame._replace(view=view._replace(decks=live.decks, shuffle_due=False))

    def scene(self, view: View) -> Scene:
        text = self.display.text
        at_start, at_end = self._made == 0, self._made == len(self._moves)
        if not view.waiting:
            status = holding(data_tone=None)
        elif at_end:
            status = result_line(view, text)
        else:
            coming = text("replay.coming", move=text(f"move.{self._moves[self._made]}"))
            status = holding(coming, data_tone=None)
        way_out = text.variant("replay.close", self.display.way_back.title)
        close = guide_button(way_out, tap(self._close), "", data_any_time=True)
        steps = (
            guide_button(
                text(f"replay.{way}"),
                on,
                key,
                id=f"replay-{way}",
                aria_disabled=end,
                data_dim=end,
                data_any_time=True,
            )
            for way, on, key, end in (
                ("back", tap(self._step_back), "Z", at_start),
                ("forward", tap(self._step_forward), "G", at_end),
            )
        )
        return guided(close, steps) | {
            "badge": holding(text("replay.badge", number=text.number(self._number))),
            "message": status,
        }

    def _close(self) -> None:
        self.display.back_to(self.display.way_back.address or "history")

    def _step_forward(self) -> None:
        if self._made < len(self._moves):
            self.context.perform(frames_of(self.table, self._steps[self._made]))
            self._go_to(self._made + 1)

    def _step_back(self) -> None:
        self._go_to(max(self._made - 1, 0))

    def _go_to(self, moves_made: int) -> None:
        self.state = ReplayState(moves_made)
        self.display.rename_place(replay_address(self._number, moves_made))
