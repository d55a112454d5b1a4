"""`#match`: a match in play. Rivals, chances and hints are worked out in the background."""

from blackjack.engine.chips import Cents, Circle
from blackjack.engine.match.match import Match, match_view, play_match
from blackjack.engine.match.rules import HANDS, MatchMove, Onward
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.features.match.addresses import home_of, match_address
from blackjack.features.match.advice_words import need_line
from blackjack.features.match.challenges import answered_by
from blackjack.features.match.hand_result import hand_result
from blackjack.features.match.handing_over import handing_over_scene, needs_handing_over
from blackjack.features.match.kept_match import KeptMatch
from blackjack.features.match.match_frames import is_in_the_showdown
from blackjack.features.match.match_hint import (
    TurnsHint,
    bet_hint_button,
    hint_costs_stars,
    work_out_hint,
)
from blackjack.features.match.match_table import MatchTable
from blackjack.features.match.rematch import start_rematch
from blackjack.features.match.review import between_hands, chances_at
from blackjack.features.match.showdown import showdown_strip
from blackjack.features.match.standing_words import before_a_hand
from blackjack.features.match.tour import award_stars
from blackjack.features.match.ways_on import after_a_hand, after_the_match
from blackjack.game.matches import TOUR
from blackjack.solving.match_questions import RivalsMove, WhatIsNeeded
from blackjack.strategy.match.advice import Choice, Need
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, Scene, button, el, holding, layered, marked, tap
from blackjack.ui.table.frames import Frame
from blackjack.ui.task import Task


class MatchMode(MatchTable):
    """The table during a match, which is saved at every move."""

    def __init__(self, context: Context, request: Request, kept: KeptMatch) -> None:
        super().__init__(context, request, kept)
        self._thinking = Task(self.display.redraw)
        """Works out the rivals' moves, the hint, the chances and the stars."""
        self._starting = Task(self.display.redraw)
        """Starts a rematch."""
        self._chances: list[dict[Circle, float]] = []
        """At the start, and after each hand."""
        self._challenge = answered_by(kept.saved)
        self._need: Need | None = None
        self._hint: TurnsHint | None = None

    @property
    def match(self) -> Match:
        return self.kept.match

    @property
    def takes_a_move(self) -> bool:
        return super().takes_a_move and not self._waits_to_be_taken

    @property
    def is_busy(self) -> bool:
        is_rivals_turn = self.match.seat in self.kept.terms.seating and not self._thinking.failed
        return is_rivals_turn or self._starting.progress is not None

    def enter(self) -> None:
        self.solver.warm_up()
        self._think()

    def leave(self) -> None:
        self._thinking.cancel()
        self._starting.cancel()

    def go_back(self) -> None:
        self.display.back_to(home_of(self.kept.name))

    def make(self, move: MatchMove) -> list[Frame]:
        before = self.match
        after, steps = play_match(before, move)
        self.kept.add([after])
        self._need = self._hint = None
        self._think()
        return [*self.frames.of_move(before, after, steps), self._rest_after(before.seat)]

    def hint(self) -> None:
        """Asks for a hint, or puts away the one that is on show."""
        if self.takes_a_move and self._has_hints:
            self.kept.note_hint()
            self.state = self.turn._replace(is_hinting=not self.turn.is_hinting)
            self._think()

    def panels(self, view: View) -> list[Node]:
        text, seat = self.text, self.match.seat
        if self._thinking.failed or self._starting.failed:
            retry = button(text("solver.retry"), tap(self._think), "small")
            return [el(".panel.coach", el("p", text("solver.failed")), retry)]
        if not (view.waiting and self.takes_a_move and seat):
            return []
        if self._hint_on_show:
            return [self._hint_on_show.panel(self.seats)]
        if self._need:
            return [
                el(".panel.coach.need", el("p", need_line(self._need, seat, self.seats)), id="need")
            ]
        return []

    def scene(self, view: View) -> Scene:
        scene = super().scene(view)
        if any(hand.outcome for hand in view.hands):
            return layered(scene, hand_result(view, self.match, self.seats), self._ways_on())
        if view.phase is Phase.BETTING:
            said = None if self.panels(view) else self._placard()
            return layered(scene, {"placard": holding(said)})
        if view.waiting and self._waits_to_be_taken and self.match.seat:
            waiting = handing_over_scene(self.match.seat, self.seats, tap(self._take_turn))
            return layered(scene, waiting)
        return layered(scene, self._hint_scene(view))

    def motion_scene(self, frame: Frame) -> Scene:
        if not is_in_the_showdown(frame):
            return {}
        strip = showdown_strip(self.match, self.seats)
        return {"praise": holding(strip), "middle": marked(data_praising=True)}

    def bet_extras(self, view: View) -> Child:
        works, price = view.waiting and self.takes_a_move, self._hints_price()
        return bet_hint_button(tap(self.hint), price, self.text, shown=self._has_hints, works=works)

    def bet_note(self, amount: Cents) -> Child:
        chance = self._hint_on_show and self._hint_on_show.chance_after(amount, self.text)
        return el("small", chance) if chance else None

    @property
    def _waits_to_be_taken(self) -> bool:
        return needs_handing_over(self.match) and not self.turn.is_taken

    def _take_turn(self) -> None:
        self.state = self.turn._replace(is_taken=True)

    @property
    def _has_hints(self) -> bool:
        return len(self.match.people) == 1 or self.game.saved.progress.evening.hints

    @property
    def _hint_on_show(self) -> TurnsHint | None:
        return self._hint if self.turn.is_hinting else None

    def _hints_price(self) -> str | None:
        costs = hint_costs_stars(self.kept, self.game.saved.progress)
        return self.text("match.hint.price") if costs else None

    def _hint_scene(self, view: View) -> Scene:
        """Shows Hint and, once it is asked, its marks on the moves."""
        price, hint = self._hints_price(), self._hint_on_show
        scene = {
            "move-hint": marked(hidden=not self._has_hints, data_priced=bool(price)),
            "note-hint": holding(price),
        }
        return scene | hint.button_labels(view.legal, self.text) if hint and view.waiting else scene

    def _chances_after(self, hand_number: int) -> dict[Circle, float] | None:
        """Gives the chances after a hand, or with 0 at the start, once they are known."""
        return self._chances[hand_number] if hand_number < len(self._chances) else None

    def _placard(self) -> Child:
        progress, chances = (
            self.game.saved.progress,
            self._chances_after(self.match.hand_number - 1),
        )
        # Friends may be new to it, whoever's phone this is.
        has_played = progress.match_scores if self.seats.player else any(progress.evening.wins)
        return before_a_hand(
            self.match, self.kept.terms, chances, self.seats, is_first_match=not has_played
        )

    def _ways_on(self) -> Scene:
        if self.match.is_over:
            return after_the_match(
                self.context,
                self.kept,
                self._challenge,
                rematch=tap(self._rematch),
                show_result=tap(self._show_result),
            )
        number = self.match.hand_number
        return after_a_hand(
            number,
            self.seats,
            self._challenge,
            before=self._chances_after(number - 1),
            now=self._chances_after(number),
            next_hand=tap(self._next_hand),
        )

    def _next_hand(self) -> None:
        if self.match.seat is None and not self.match.is_over:
            self.context.perform(self.make(Onward.NEXT_HAND))

    def _rematch(self) -> None:
        self._starting.start(lambda: start_rematch(self.context, self.kept))

    def _show_result(self) -> None:
        self.display.back_to(match_address(self.kept.name, "result"))

    def _rest_after(self, mover: Circle | None) -> Frame:
        """Gives the frame that ends a motion. A friend's turn begins with a moment to notice it."""
        match = self.match
        is_new_turn = match.seat is not mover
        is_friends_turn = is_new_turn and len(match.people) > 1 and match.seat in match.people
        return self.at_rest()._replace(starts_a_turn=is_new_turn, ends_a_hand=is_friends_turn)

    def _think(self) -> None:
        self._starting.cancel()
        self._thinking.start(self._work_out_what_is_missing)

    async def _work_out_what_is_missing(self) -> None:
        """Lets the rivals move, and then gets what the table says about the moment they leave."""
        await self._let_rivals_move()
        match, seating, ask = self.match, self.kept.terms.seating, self.solver.about_match
        if self.turn.is_hinting and not self._hint:
            self._hint = await work_out_hint(self.solver, match, seating)
            self._offer_hinted_bet(self._hint.hint.move)
        if match.table.hands and match.seat and match.hand_number >= HANDS:
            self._need = await ask(WhatIsNeeded(match_view(match), seating))
        for moment in between_hands(self.kept.moments)[len(self._chances) :]:
            self._chances.append(await chances_at(self.solver, moment, seating))
        if match.is_over and self.kept.name == TOUR:
            await award_stars(self.game, self.solver)

    def _offer_hinted_bet(self, move: Choice) -> None:
        if isinstance(move, int) and not self.turn.has_hinted_bet:
            self.state = self.turn._replace(offer=move, has_hinted_bet=True)

    async def _let_rivals_move(self) -> None:
        """Makes the rivals' moves up to a person's turn, saves them together, and shows them."""
        seating = self.kept.terms.seating
        moments, frames = [self.match], []
        while (before := moments[-1]).seat in seating:
            move = await self.solver.about_match(RivalsMove(match_view(before), seating))
            after, steps = play_match(before, move)
            moments.append(after)
            frames += self.frames.of_move(before, after, steps)
        if len(moments) > 1:
            self.kept.add(moments[1:])
            self.context.perform([*frames, self._rest_after(moments[-2].seat)])
            self.display.redraw()
