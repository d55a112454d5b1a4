"""Among friends: keeps one person's late tap from falling on the next person's hand."""

from blackjack.engine.cards import TWENTY_ONE
from blackjack.engine.chips import Circle
from blackjack.engine.hand import Hand
from blackjack.engine.match.match import Match
from blackjack.engine.table import Phase
from blackjack.features.match.seats import Seats
from blackjack.ui.nodes import Scene, Tap, holding, layered
from blackjack.ui.table.controls import DIMMED_MOVES, guide_button, guided


def needs_handing_over(match: Match) -> bool:
    """Tells whether the person before may still be tapping, since the cards ended their turn."""
    table = match.table
    if table.phase is not Phase.PLAYING or table.turn is None or match.seat not in match.people:
        return False
    earlier = [hand for hand in table.hands[: table.turn] if hand.circle in match.people]
    has_moved = len(table.active_hand.cards) > 2 or table.active_hand.split
    return bool(earlier) and not has_moved and _ended_by_itself(earlier[-1])


def _ended_by_itself(hand: Hand) -> bool:
    is_full = hand.total.best >= TWENTY_ONE or hand.charlie or hand.is_split_ace
    return is_full and not hand.doubled


def handing_over_scene(seat: Circle, seats: Seats, take_turn: Tap) -> Scene:
    """Draws the button that the next person taps first. It stands where Hit and Stand do not."""
    label = seats.say("evening.take_turn", seat)
    take = guide_button(label, take_turn, "G", id="take-turn", data_next=True)
    why = {"message": holding(seats.text("evening.hand_is_over"), data_tone=None)}
    return layered(DIMMED_MOVES, guided(take, None), why)
