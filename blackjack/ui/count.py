"""The Hi-Lo count at the table: on show, or as a quiz before the shuffle. Seen cards only."""

from collections.abc import Iterable

from blackjack.engine.cards import DECK, Card
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.strategy.counting import hi_lo, true_count
from blackjack.ui.host import Host
from blackjack.ui.nodes import Node, button, el
from blackjack.ui.text import Text

_QUIZ_CHOICES = 5


def running_count(cards: Iterable[Card]) -> int:
    return sum(hi_lo(card.points) for card in cards)


def count_labels(view: View, text: Text) -> list[Node]:
    running = running_count(view.seen)
    true = true_count(running, view.decks * len(DECK) - len(view.seen))
    counts = {
        "running": text.number(running, signed=True),
        "true": text.number(true, 1, signed=True),
    }
    return [
        el(
            "span",
            el("abbr", text(f"count.{name}.short"), title=text(f"count.{name}")),
            f" {count}",
        )
        for name, count in counts.items()
    ]


def number_buttons(numbers: Iterable[int], action: str, text: Text) -> Node:
    return el(".numbers", (button(text.number(n, signed=True), action, n) for n in numbers))


class Quiz:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._answered: tuple[View, bool] | None = None

    def panel(self, view: View, comment: Node | None) -> Node | None:
        """The coach's `comment` on the round waits until the quiz is answered."""
        if not (view.phase is Phase.SETTLED and view.shuffle_due):
            return None
        text, running = self._host.text, running_count(view.seen)
        if self._answered and self._answered[0] == view:
            verdict = text("drill.right" if self._answered[1] else "drill.wrong")
            fact = text("count.was", count=text.number(running, signed=True))
            result = el("p", el("b", verdict), " ", fact)
            return el(
                ".panel.coach", el("div", result, comment and comment.children), id="quiz-result"
            )
        # The answer's place must not give it away, nor change with a redraw.
        lowest = running - view.cards_in_shoe % _QUIZ_CHOICES
        choices = number_buttons(range(lowest, lowest + _QUIZ_CHOICES), "quiz", text)
        return el(".panel.quiz", el("p", text("count.question")), choices, id="quiz")

    def answer(self, view: View, count: int) -> None:
        game = self._host.game
        right = count == running_count(view.seen)
        game.note_progress(game.saved.practice.after_score("quiz", right=right))
        self._answered = (view, right)
