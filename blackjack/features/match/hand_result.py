"""What the table says of a match's hand once it is settled, and of the match once it is over."""

from blackjack.engine.match.match import Match
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.features.match.kept_match import has_won
from blackjack.features.match.match_frames import own_hands
from blackjack.features.match.seats import LEFT_TO_RIGHT, Seats
from blackjack.features.match.standing_words import margin_line, verdict
from blackjack.ui.causes import round_account
from blackjack.ui.nodes import Scene, el, holding, marked
from blackjack.ui.table.controls import result_line
from blackjack.ui.table.result import SPARKS, kind_of_result, result_banner


def hand_result(view: View, match: Match, seats: Seats) -> Scene:
    """Draws the banner and the line, which are about the player's hands and not the rivals'."""
    if match.is_over:
        return _end_of_the_match(view, match, seats)
    own = own_hands(view, seats)
    if seats.player:
        return {
            "result": result_banner(own, seats.text),
            "message": result_line(own, seats.text),
            "felt": marked(data_won=own.net > 0, data_result=kind_of_result(own)),
        }
    # Friends' results are not one sum. Each is under its hand.
    uninsured = view._replace(hands=tuple(hand._replace(insurance=0) for hand in view.hands))
    said = ". ".join(round_account(uninsured, seats.text))
    return {"result": holding(), "message": holding(said, data_tone=None)}


def spoken_result(match: Match, seats: Seats) -> str:
    """Says for a screen reader how a hand leaves the match. Each hand's result has been said."""
    if match.is_over:
        return f"{verdict(match, seats).strip('¡!')}. {margin_line(match, seats)}"
    stacks = (
        f"{seats.name(seat)} {seats.text.chips(match.stacks.of(seat))}" for seat in LEFT_TO_RIGHT
    )
    return seats.text("match.stacks", stacks=", ".join(stacks))


def _end_of_the_match(view: View, match: Match, seats: Seats) -> Scene:
    is_won = any(has_won(match, seat) for seat in match.people)
    kind = "win" if is_won else "loss"
    banner = el(
        f"p.banner.{kind}.of-the-match",
        verdict(match, seats),
        data_feat="match" if is_won else None,
    )
    # The dealer pays while the view is still in play, so the sparks fly only once.
    sparks = SPARKS if is_won and view.phase is Phase.PLAYING else None
    line = el(
        "span",
        el("span.unseen", verdict(match, seats), " "),
        margin_line(match, seats),
        data_place=match.places[seats.player] if seats.player else None,
    )
    return {
        "result": holding(banner, sparks),
        "message": holding(line, data_tone=None),
        "felt": marked(data_won=is_won, data_result=kind),
    }
