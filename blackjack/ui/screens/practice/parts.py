"""Pieces that the drills share."""

from collections.abc import Iterable, Mapping

from blackjack.app.progress import Score
from blackjack.engine.cards import Cards, total_of
from blackjack.engine.moves import Action
from blackjack.ui.advice import play_name
from blackjack.ui.host import Host
from blackjack.ui.nodes import Child, Node, button, el
from blackjack.ui.pieces import card_node, total_label
from blackjack.ui.text import Text

_KEYS = dict(
    zip(("hit", "stand", "double", "split", "surrender", "insure", "pass"), "HSDPRIN", strict=True)
)


def hand_on_the_mat(cards: Cards, text: Text, *beside: Child) -> Node:
    """`cards` are the player's two, then the upcard."""
    *hand, upcard = cards
    total = el("b.total", total_label(total_of(hand), final=False))
    return el(
        ".mat",
        el("div", el("small", text("dealer")), el(".spread", card_node(upcard, text))),
        el(
            "div",
            el("small", text("drill.your_hand"), " ", total),
            el(".spread", (card_node(card, text) for card in hand)),
        ),
        beside,
        aria_live="polite",
        aria_atomic=True,
    )


def answer_buttons(
    plays: Iterable[Action],
    legal: Iterable[Action],
    values: Mapping[Action, Node],
    text: Text,
    missed: Action | None = None,
) -> Node:
    open_to = set(legal)
    return el(
        ".answers",
        (
            el(
                f"button.move.{play}",
                el("span", play_name(play, text)),
                values.get(play),
                type="button",
                id=f"answer-{play}",
                data_move=play,
                data_action="answer",
                data_value=play,
                data_missed=play is missed,
                data_dim=play not in (*open_to, *values, missed),
                aria_disabled=play not in open_to,
                aria_keyshortcuts=_KEYS[play],
            )
            for play in plays
        ),
    )


def verdict(right: bool | None, explanation: str, text: Text) -> Node:
    """Before the answer, `right` is None and the place is kept, so that nothing moves."""
    if right is None:
        return el(".verdict", el("p.note", explanation, role="status"))
    word = el("b.right" if right else "b.wrong", text("drill.right" if right else "drill.wrong"))
    return el(".verdict", el("p", word, " ", explanation, role="status"), next_button(text))


def next_button(text: Text, label: str = "drill.next") -> Node:
    return button(
        text(label), "next", look="main", id="next", data_next=True, aria_keyshortcuts="G"
    )


def score_line(host: Host, drill: str) -> Node | None:
    right, asked = host.game.saved.practice.scores.get(drill, Score())
    line = host.text("drill.score", right=host.text.number(right), asked=host.text.number(asked))
    return el("p", line) if asked else None


def note_score(host: Host, drill: str, *, right: bool) -> None:
    host.game.note_progress(host.game.saved.practice.after_score(drill, right=right))
    host.focus("next")
