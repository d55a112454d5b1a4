"""One round in the history: its cards, moves, payouts and mistakes."""

from collections.abc import Iterator, Sequence

from blackjack.engine.cards import Cards, is_natural, total_of
from blackjack.engine.hand import Hand
from blackjack.engine.view import View, view_of
from blackjack.game.rounds import Replayed
from blackjack.solving.moves_made import MoveMade
from blackjack.solving.review import Judged
from blackjack.ui.causes import cause, side_results
from blackjack.ui.hand_words import play_name
from blackjack.ui.mistakes import Mistakes
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.pieces import card_node, hand_name, signed_chips, token
from blackjack.ui.text import Text


def past_round(
    title: str,
    replayed: Replayed,
    wrong_moves: Sequence[Judged | MoveMade],
    mistakes: Mistakes,
    number: int | None = None,
) -> Iterator[Node]:
    """Draws a round's title, the dealer's cards, and each hand with its mistakes.

    A round with a `number` in the history can be replayed.
    """
    text, played = mistakes.text, replayed.played
    tables = [steps[-1].table for steps in replayed.steps]
    hands_asked = [table.active_hand.number for table in tables[:-1]]
    decisions = list(zip(hands_asked, played.decisions, strict=True))
    view = view_of(tables[-1])
    yield el("h3", title, el("b.gain" if view.net > 0 else "b", text.chips(view.net, signed=True)))
    natural = el("span", text("outcome.blackjack")) if is_natural(view.dealer) else None
    yield _cards_and_story(view.dealer, text, el("p", el("small", text("dealer")), natural))
    for position, hand in enumerate(view.hands):
        moves = (move for asked, move in decisions if asked == hand.number)
        whose = f"{hand_name(view, position, text)} · " if len(view.hands) > 1 else ""
        story = el(
            "p",
            el(
                "small",
                f"{whose}{text('hand.stake')}\xa0{text.chips(hand.stake)} ",
                [token(text)] * hand.tokens,
            ),
            el("span", ", ".join(play_name(move, text) for move in moves)),
            _payouts(view, hand, text),
        )
        yield _cards_and_story(hand.cards, text, story)
        for choice in wrong_moves:
            if choice.hand.number == hand.number:
                yield mistakes.node(played, choice, number)


def _cards_and_story(cards: Cards, text: Text, story: Node) -> Node:
    spread = el(".spread", (card_node(card, text) for card in cards))
    return el(".played", spread, el("b.total", str(total_of(cards).best)), story)


def _payouts(view: View, hand: Hand, text: Text) -> Child:
    """Says how a hand ended and what it won, with its insurance and side bets."""
    insurance = text("hand.insurance", chips=text.chips(hand.insurance_won, signed=True))
    won = el("b", signed_chips(hand.won, text))
    return [
        el("span", cause(view, hand, text), " ", won),
        el("small", insurance) if hand.insurance else None,
        (el("small", line) for line in side_results(hand, text)),
    ]
