"""The buttons that follow a settled hand of a match, and the lines that stand beside them."""

from blackjack.engine.match.rules import HANDS
from blackjack.features.match.challenge_link import Challenge
from blackjack.features.match.challenge_words import by_then, duel_verdict
from blackjack.features.match.kept_match import KeptMatch, has_won, score_of
from blackjack.features.match.seats import Seats
from blackjack.features.match.send_screen import way_to_send
from blackjack.features.match.standing_words import Chances, chance_line, chance_pill
from blackjack.features.match.stars import star_row
from blackjack.game.matches import TOUR
from blackjack.ui.context import Context
from blackjack.ui.nodes import Scene, Tap, el, holding, tap
from blackjack.ui.table.controls import guide_button, guided

_LABEL_AFTER_HAND = {HANDS - 1: "match.to_last_hand", HANDS: "match.to_extra_hand"}


def after_a_hand(
    hand_number: int,
    seats: Seats,
    challenge: Challenge | None,
    *,
    before: Chances | None,
    now: Chances | None,
    next_hand: Tap,
) -> Scene:
    """Draws the chance under the banner, what a challenge's sender had, and the way on."""
    text = seats.text
    label = text(_LABEL_AFTER_HAND.get(hand_number, "next_hand"))
    onward = guide_button(label, next_hand, "G", id="next-hand", data_next=True)
    if not seats.player:  # Three names are too long for the felt.
        return guided(el("p.between-hands", chance_line(now, seats)) if now else None, onward)
    senders = el("p.between-hands", by_then(challenge, hand_number, text)) if challenge else None
    pill = chance_pill(now, before, seats) if now else None
    return guided(senders, onward) | {"praise": holding(pill)}


def after_the_match(
    context: Context,
    kept: KeptMatch,
    challenge: Challenge | None,
    *,
    rematch: Tap,
    show_result: Tap,
) -> Scene:
    """Draws the stars or a challenge's outcome under the banner, and the ways on."""
    text, match, stars = context.display.text, kept.match, kept.saved.stars
    under_the_banner = star_row(stars, text) if stars else None
    if challenge:
        outcome = duel_verdict(score_of(match, match.people[0]), challenge, text)
        under_the_banner = el("p.chance", outcome)
    others = [guide_button(text("match.rematch"), rematch, "M", id="rematch")]
    if len(match.people) == 1:
        label, address, link = way_to_send(context, kept)
        send = guide_button(label, tap(context.display.go, address), "C", data_challenge=link)
        others.append(send)
    has_a_prize = kept.name == TOUR and has_won(match, match.people[0])
    label = text("match.to_prize" if has_a_prize else "match.to_result")
    onward = guide_button(label, show_result, "G", id="to-result", data_next=True)
    return guided(others, onward) | {"praise": holding(under_the_banner)}
