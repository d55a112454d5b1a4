"""The table as any match uses it: the scoreboard, the bets on offer, and whose turn it is."""

from typing import NamedTuple

from blackjack.engine.chips import CHIP, Cents, Circle
from blackjack.engine.match.match import Match
from blackjack.engine.match.rules import BET_STEP, MAX_BET, MatchMove, bets_from
from blackjack.engine.moves import INSURANCE_ANSWERS, PLAYS, Action, Move
from blackjack.engine.table import Phase, Table
from blackjack.engine.view import View
from blackjack.features.match.hand_result import spoken_result
from blackjack.features.match.kept_match import KeptMatch
from blackjack.features.match.looks import look_of
from blackjack.features.match.match_frames import MatchFrames
from blackjack.features.match.scoreboard import match_bar, plates
from blackjack.features.match.seats import Seats
from blackjack.features.match.venue import venue_name
from blackjack.game.settings import Look
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, Scene, el, holding, layered, marked, tap
from blackjack.ui.table.controls import DIMMED_MOVES, guide_button, guided
from blackjack.ui.table.frames import Frame
from blackjack.ui.table.mode import Mode

_FIRST_OFFER = 2 * BET_STEP
_BETS_IN_A_ROW = 5


class TurnState(NamedTuple):
    """What the player has done in one turn that is not a move."""

    seed: int = 0
    moves_made: int = -1
    """With the seed, it says which turn this is about."""
    offer: Cents = 0
    """The bet that has been picked, if one has."""
    is_hinting: bool = False
    has_hinted_bet: bool = False
    """Whether the hint has put its bet on offer, which it does only once."""
    is_taken: bool = False
    """Among friends: the person whose turn it is has said that they have the phone."""
    tried: str = ""
    """In a retry: the move that has been made."""


class MatchTable(Mode[TurnState]):
    """A mode that shows one moment of a match. A subclass says which, and takes the moves."""

    first_state = TurnState()

    def __init__(self, context: Context, request: Request, kept: KeptMatch) -> None:
        super().__init__(context, request)
        self.kept = kept

    @property
    def match(self) -> Match:
        raise NotImplementedError

    def make(self, move: MatchMove) -> list[Frame]:
        """Makes the move of the person whose turn it is, and returns its frames."""
        raise NotImplementedError

    def go_back(self) -> None:
        raise NotImplementedError

    @property
    def table(self) -> Table:
        return self.match.table

    @property
    def look(self) -> Look:
        return look_of(self.kept.terms.casino) or super().look

    @property
    def seats(self) -> Seats:
        return Seats(self.kept.terms, self.game.saved.progress.evening.names, self.text)

    @property
    def frames(self) -> MatchFrames:
        return MatchFrames(self.seats, self.game.table.rack)

    @property
    def turn(self) -> TurnState:
        """The state, unless that is about an earlier turn."""
        fresh = TurnState(self.match.seed, len(self.match.moves))
        return self.state if self.state[:2] == fresh[:2] else fresh

    @property
    def takes_a_move(self) -> bool:
        return self.match.seat in self.match.people

    def at_rest(self) -> Frame:
        frame = self.frames.at_rest(self.match)
        if self.match.seat is None:
            return frame._replace(caption=spoken_result(self.match, self.seats))
        return frame._replace(caption=self._question(frame.view))

    def play(self, *moves: Move) -> list[Frame]:
        move = moves[-1]
        if self.takes_a_move and isinstance(move, Action) and move in (*PLAYS, *INSURANCE_ANSWERS):
            return self.make(move)
        return []

    def scene(self, view: View) -> Scene:
        match, text = self.match, self.text
        is_settled = any(hand.outcome for hand in view.hands)
        stacks = match.stacks_by_hand[match.hand_number - (not is_settled)]
        seat = self._seat_in(view)
        bar = match_bar(
            match.hand_number, venue_name(self.kept.terms, text), tap(self.go_back), text
        )
        scene = {
            "mode-bar": holding(bar, plates(stacks, match.order, seat, self.seats)),
            "table": marked(
                data_match=True,
                data_turn=seat if seat in match.people and not self.seats.player else None,
            ),
            "explain-print": marked(hidden=True),
            # A tap that hurries the cards must not ask for a hint, which has its price.
            "move-hint": marked(data_any_time=False),
        }
        if view.phase is Phase.BETTING:
            return layered(scene, self._betting(view))
        return scene if seat in match.people else layered(scene, DIMMED_MOVES)

    def bet_extras(self, view: View) -> Child:
        """Draws what stands beside the upper row of bets."""
        return el("span.bet-hint", hidden=True)

    def bet_note(self, amount: Cents) -> Child:
        """Draws what a bet's button says under its amount."""
        return None

    @property
    def offer(self) -> Cents:
        """The bet on offer: the one that was picked, or else the seat's last, if it still can."""
        seat = self.match.seat if self.takes_a_move else self.match.people[0]
        bets = (moment.table.opening_bets.on(seat or Circle.CENTER) for moment in self._so_far())
        wanted = self.turn.offer or next(filter(None, bets), _FIRST_OFFER)
        return min(wanted, max(self._bets_allowed(seat), default=BET_STEP))

    def _so_far(self) -> list[Match]:
        """Lists the match's moments up to the one on show, the latest first."""
        return self.kept.moments[len(self.match.moves) :: -1]

    def _bets_allowed(self, seat: Circle | None) -> range:
        return bets_from(self.match.stacks.of(seat)) if seat else range(0)

    def _seat_in(self, view: View) -> Circle | None:
        """Finds whose turn a frame shows. A bet that has just been made is still its seat's."""
        if view.phase is not Phase.BETTING:
            return None if view.turn is None else view.hands[view.turn].circle
        has_bet = [seat for seat in self.match.order if view.bets.on(seat)]
        if view.waiting or not has_bet:
            return self.match.order[len(has_bet)]
        return has_bet[-1]

    def _betting(self, view: View) -> Scene:
        """Draws a button for each bet, in place of the chips."""
        text, works = self.text, view.waiting and self.takes_a_move
        allowed = self._bets_allowed(self.match.seat) if works else range(0)
        offer = self.offer

        def amount_button(amount: Cents) -> Node:
            return el(
                "button.move.bet-amount",
                el("span", text.chips(amount)),
                self.bet_note(amount) if works else None,
                on=tap(self._pick_bet, amount),
                type="button",
                id=f"bet-{amount // CHIP}",
                data_repeats=True,
                data_dim=amount not in allowed,
                aria_disabled=amount not in allowed,
                aria_pressed=works and amount == offer,
                aria_keyshortcuts=amount // BET_STEP % 10,
            )

        amounts = [amount_button(amount) for amount in bets_from(MAX_BET)]
        label = text("match.bet", chips=text.chips(offer)) if works else text("move.bet")
        bet = guide_button(
            label,
            tap(self._make_bet),
            "G",
            id="make-bet",
            data_move="deal",
            data_dim=not works,
            aria_disabled=not works,
        )
        upper = [amounts[:_BETS_IN_A_ROW], self.bet_extras(view)]
        # Scripts find the bet by the name of the table's own Deal, so only one may have it.
        return guided(upper, [amounts[_BETS_IN_A_ROW:], bet]) | {
            "move-deal": marked(data_move=None)
        }

    def _question(self, view: View) -> str:
        """Says whose turn it is, and for what."""
        seat, seats = self.match.seat, self.seats
        if seat is None or seat in seats.rivals:
            return ""
        if view.phase is Phase.INSURANCE:
            cost = self.text.chips(self.table.active_hand.insurance_cost)
            asked = self.text("match.ask.insurance", chips=cost)
        else:
            asked = self.text(
                "match.ask.bet" if view.phase is Phase.BETTING else "status.your_turn"
            )
        return asked if seats.player else seats.say("match.ask.named", seat, question=asked)

    def _pick_bet(self, amount: Cents) -> None:
        if self._is_betting and amount in self._bets_allowed(self.match.seat):
            self.state = self.turn._replace(offer=amount)

    def _make_bet(self) -> None:
        if self._is_betting:
            self.context.perform(self.make(self.offer))

    @property
    def _is_betting(self) -> bool:
        return self.takes_a_move and self.table.phase is Phase.BETTING
