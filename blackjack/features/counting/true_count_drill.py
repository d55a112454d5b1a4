"""The last step to a true count: dividing the running count by the decks that are left."""

from functools import partial
from random import Random
from typing import NamedTuple

from blackjack.features.counting.drill_cards import depths
from blackjack.features.counting.drill_scores import record_score, score_and_purpose
from blackjack.features.counting.number_drill import (
    NumberToPick,
    among_neighbours,
    in_decks,
    mark_number,
    number_buttons,
    with_wrong_answer,
)
from blackjack.game.game import Game
from blackjack.ui.nodes import Node, el
from blackjack.ui.quiz.quiz import QuestionKind, Quiz, Sitting
from blackjack.ui.text import Text

# The Hi-Lo true counts that a shoe mostly stays between.
_USUAL_TRUE_COUNTS = (-4, 6)


class CountToDivide(NamedTuple):
    """A question about the true count."""

    running: float
    decks_left: float
    number: NumberToPick


_Sitting = Sitting[CountToDivide, None]


def true_count_quiz(game: Game) -> Quiz[CountToDivide, None]:
    return Quiz(
        bookmark="drill-true",
        kind=_DIVISIONS,
        rules=game.settings.rules,
        size=10,
        deal=_deal,
        record=partial(record_score, "true"),
        aside=lambda sitting, _: score_and_purpose("true", sitting),
    )


def _deal(sitting: _Sitting, _: object, random: Random) -> list[CountToDivide]:
    rules, system = sitting.state.rules, sitting.game.settings.counting.system
    left = rules.decks - random.choice(depths(rules))
    true_count = random.uniform(*_USUAL_TRUE_COUNTS) * system.scale
    running = system.step * round(true_count * left / system.step)
    return [CountToDivide(running, left, among_neighbours(running / left, 1, random))]


def _mat(sitting: _Sitting) -> Node:
    text, question = sitting.text, sitting.state.question
    figures = {
        text("count.running"): text.count(question.running),
        text("drill.decks_left"): in_decks(question.decks_left, text),
    }
    shown = (el("div", el("small", name), el("b.prompt", figures[name])) for name in figures)
    return el(".mat", shown, aria_live="polite")


def _division(question: CountToDivide, text: Text) -> str:
    return f"{text.count(question.running)} ÷ {in_decks(question.decks_left, text)}"


def _mark(sitting: _Sitting, given: str) -> float:
    """Takes a count that is rounded down or to the nearest, as the table and the exam do."""
    fair = sitting.game.settings.counting.fair_readings(sitting.state.question.number.exact)
    return mark_number(sitting, given) if float(given) in fair else 1


def _explain(sitting: _Sitting, given: str) -> str:
    text, question = sitting.text, sitting.state.question
    exact = question.number.exact
    # With one decimal, 3.45 would read as a half, which may be rounded up.
    quotient = text.number(exact, 1 if exact == round(exact, 1) else 2, signed=True)
    fact = f"{_division(question, text)} = {quotient}"
    return with_wrong_answer(sitting, text.count(float(given)), fact)


_DIVISIONS: QuestionKind[CountToDivide, None] = QuestionKind(
    CountToDivide,
    prompt="drill.true.ask",
    mat=_mat,
    answers=number_buttons,
    cost=_mark,
    explain=_explain,
    describe=_division,
    timed_by="count_time",
)
