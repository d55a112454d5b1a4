"""How a match stands, in words: before a hand, after it, and at the end."""

from collections.abc import Mapping

from blackjack.engine.chips import Circle
from blackjack.engine.match.match import Match
from blackjack.engine.match.rules import HANDS, is_out, leaders
from blackjack.features.match.scoreboard import hand_title
from blackjack.features.match.seats import LEFT_TO_RIGHT, Seats
from blackjack.features.match.venue import rivals_habits, venue_name, venue_rules
from blackjack.game.matches import Terms
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.text import Text

Chances = Mapping[Circle, float]


def before_a_hand(
    match: Match, terms: Terms, chances: Chances | None, seats: Seats, *, is_first_match: bool
) -> Child:
    """Draws what the empty felt says while the seats bet."""
    text, number = seats.text, match.hand_number
    habits = rivals_habits(terms, text, match.order)
    if number == 1 and is_first_match:
        fair = el("p.aside", text("match.fair")) if terms.seating else None
        return [el("p.goal", text("match.goal", hands=HANDS)), habits, fair]
    if number == 1:
        rules = el("p.rules", venue_rules(terms, text))
        return [el("p.goal", venue_name(terms, text)), rules, habits]
    about = None
    if number >= HANDS:
        about = el(
            "p", text("match.last_hand.about" if number == HANDS else "match.extra_hand.about")
        )
    return [
        el("p.goal", hand_title(number, text), data_last=number >= HANDS),
        about,
        el("p", chance_line(chances, seats)) if chances else None,
        habits,
    ]


def chance_line(chances: Chances, seats: Seats) -> str:
    """Says the player's chance to win or, among friends, everybody's."""
    text = seats.text
    if seats.player:
        return text("match.chance", chance=chance_figure(chances[seats.player], text))
    each = (f"{seats.name(seat)} {chance_figure(chances[seat], text)}" for seat in LEFT_TO_RIGHT)
    return text(
        "match.chances",
        chances=" · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in each),
    )


def chance_figure(chance: float, text: Text) -> str:
    """Writes a chance, which is exactly nothing for a seat that is out of the running."""
    return text.chance(chance) if chance else text.percent(0)


def chance_pill(now: Chances, before: Chances | None, seats: Seats) -> Node:
    """Draws a lone player's chance after a hand, with the way that it has moved."""
    trend = None
    if seats.player and before:
        change = round(100 * now[seats.player]) - round(100 * before[seats.player])
        trend = "up" if change > 0 else "down" if change else None
    return el("p.chance", chance_line(now, seats), data_trend=trend)


def verdict(match: Match, seats: Seats) -> str:
    """Says how a match has ended, in a few words."""
    text, places = seats.text, match.places
    winners = [seat for seat in LEFT_TO_RIGHT if places[seat] == 1]
    if match.is_drawn and (not seats.player or seats.player in winners):
        return text("match.end.draw")
    if seats.player and seats.player not in winners:
        return text(f"match.end.place.{places[seats.player]}")
    if len(winners) > 1:
        return text("match.end.shared")
    return text("match.end.won") if seats.player else seats.say("match.end.wins", winners[0])


def margin_line(match: Match, seats: Seats) -> str:
    """Says by how much a match was won or lost."""
    text, stacks = seats.text, match.stacks
    winners = leaders(stacks, match.order)
    if match.is_drawn:
        return text("match.end.all_out")
    if seats.player and is_out(stacks.of(seats.player)):
        return text("match.end.you_are_out")
    most = stacks.of(winners[0])
    if seats.player and seats.player not in winners:
        key = "match.end.beaten" if len(winners) == 1 else "match.end.beaten_by_both"
        return seats.say(key, winners[0], chips=text.chips(most - stacks.of(seats.player)))
    if len(winners) > 1:
        return text("match.end.level", chips=text.chips(most))
    # A seat that sat out the tie-break may still have chips.
    if all(is_out(stacks.of(seat)) for seat in Circle if seat not in winners):
        return text("match.end.others_out")
    second_most = max(stacks.of(seat) for seat in match.order if seat not in winners)
    return text("match.end.margin", chips=text.chips(most - second_most))


def wins_label(chance: float, text: Text, *, is_exact: bool) -> str:
    """Writes a difference in the chance to win, such as `about 3 wins in 100 matches`."""
    if not (wins := round(100 * chance)):
        return text("match.wins.under_one")
    return text.counted("match.wins" if is_exact else "match.wins.about", wins)
