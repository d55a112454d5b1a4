"""What the counting drills share: a number to pick from among its neighbours."""

from collections.abc import Callable, Iterable, Sequence
from math import floor
from random import Random
from typing import Any, NamedTuple, Protocol

from blackjack.engine.cards import Card
from blackjack.strategy.counting.systems import System
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.pieces import card_node
from blackjack.ui.quiz.quiz import OnAnswer, Sitting
from blackjack.ui.text import Text

_CHOICES = 10


class NumberToPick(NamedTuple):
    """The number that a question is after, and those that are offered."""

    exact: float
    gap: float
    """The distance between one offered number and the next."""
    offered: tuple[float, ...]

    def accepts(self, number: float) -> bool:
        """Says whether an answer is the exact number or, if that is not offered, next to it."""
        return abs(number - self.exact) < self.gap


class _HasNumber(Protocol):
    @property
    def number(self) -> NumberToPick: ...


def among_neighbours(exact: float, gap: float, random: Random) -> NumberToPick:
    """Offers a row of numbers, in which the one at or just under `exact` may lie anywhere."""
    lowest = floor(exact / gap) - random.randrange(_CHOICES)
    return NumberToPick(exact, gap, tuple((lowest + n) * gap for n in range(_CHOICES)))


def offer_counts_for(cards: Iterable[Card], system: System, random: Random) -> NumberToPick:
    """Counts the cards in a system, and offers that count among its neighbours."""
    return among_neighbours(system.tally(card.points for card in cards), system.step, random)


def mark_number(sitting: Sitting[Any, None], given: str) -> float:
    """Marks a number: 0 if it is right, and 1 if not."""
    question: _HasNumber = sitting.state.question
    return 0 if question.number.accepts(float(given)) else 1


def number_buttons(
    sitting: Sitting[Any, None], on_answer: OnAnswer, spell: Callable[[float], str] | None = None
) -> Node | None:
    """Draws the numbers on offer until one is picked. They are spelled as counts by default."""
    if sitting.state.reply:
        return None
    question: _HasNumber = sitting.state.question
    spell = spell or sitting.text.count
    buttons = (
        button(spell(number), tap(on_answer, f"{number:g}"), data_value=f"{number:g}")
        for number in question.number.offered
    )
    return el(".numbers", buttons)


def with_wrong_answer(sitting: Sitting[Any, None], said: str, fact: str) -> str:
    """Puts what the player `said` before the fact, if they were wrong."""
    if not sitting.state.replies[-1].cost:
        return fact
    return f"{sitting.text('drill.you_said', count=said)} {fact}"


def explain_tally(sitting: Sitting[Any, None], given: str) -> str:
    text = sitting.text
    question: _HasNumber = sitting.state.question
    fact = text("count.was", count=text.count(question.number.exact))
    return with_wrong_answer(sitting, text.count(float(given)), fact)


def describe_tally(question: _HasNumber, text: Text) -> str:
    return text("drill.run_to", count=text.count(question.number.exact))


def in_decks(decks: float, text: Text) -> str:
    """Writes a number of decks with as many decimals as it needs: 2, 1.5 or 0.75."""
    decimals = f"{decks:g}".partition(".")[2]
    return text.number(decks, len(decimals))


def draw_start_prompt(words: str, start: Node, text: Text) -> Child:
    """Draws a card face down, over the words that introduce a run and its Start button."""
    return [_face_down(text), el(".verdict", el("p", words), start)]


def proof_on_the_mat(sitting: Sitting[Any, None], proof: Sequence[Card]) -> Node:
    """Draws the cards that prove a count, which stay face down until it has been given."""
    if not sitting.state.reply:
        return _face_down(sitting.text)
    return el(".mat", el(".spread.passed", (card_node(card, sitting.text) for card in proof)))


def _face_down(text: Text) -> Node:
    return el(".mat", el(".spread", card_node(None, text)))
