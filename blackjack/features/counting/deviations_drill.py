"""The deviations drill: a hand, at a count near the one where its play changes."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from blackjack.engine.cards import Cards
from blackjack.engine.moves import Action
from blackjack.features.counting.drill_cards import being_learned, count_near, next_deviation
from blackjack.features.counting.drill_scores import record_score, score_line
from blackjack.game.game import Game
from blackjack.game.progress import Score
from blackjack.solving.client import OnProgress
from blackjack.solving.decisions import Decision
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.forecast.study import Study
from blackjack.strategy.playing_rules import playing_rules
from blackjack.strategy.rows import Spot, row_of
from blackjack.ui.context import Context
from blackjack.ui.count_words import deviation_line, reading_name
from blackjack.ui.hand_words import situation
from blackjack.ui.nodes import Node, el
from blackjack.ui.quiz.dealing import deal_spot
from blackjack.ui.quiz.parts import best_caption, hand_on_the_mat, move_buttons
from blackjack.ui.quiz.quiz import OnAnswer, OnChoose, QuestionKind, Quiz, Sitting
from blackjack.ui.quiz.state import QuizState
from blackjack.ui.text import Text

_HANDS_TO_INSURE = ((10, 2), (10, 5), (10, 8), (10, 10), (1, 6))


class HandAtACount(NamedTuple):
    """A question about a play that changes with the count."""

    deviation: Deviation
    cards: Cards
    """The player's, and then the upcard."""
    reading: int
    """The count that it is asked at."""

    @property
    def plays(self) -> list[Action]:
        return [play for play in Action if play in (self.deviation.below, self.deviation.above)]

    @property
    def right_play(self) -> Action:
        return self.deviation.play_at(self.reading)


_Sitting = Sitting[HandAtACount, Study]


def deviations_quiz(game: Game) -> Quiz[HandAtACount, Study]:
    return Quiz(
        bookmark="drill-deviations",
        kind=_HANDS_AT_A_COUNT,
        rules=game.settings.rules,
        size=10,
        load=_load_study,
        loading="deviations.computing",
        deal=_deal,
        record=partial(record_score, "deviations"),
        aside=_aside,
    )


async def _load_study(
    context: Context, state: QuizState[HandAtACount], report: OnProgress
) -> Study:
    """Gets the deviations at the set's table, with the player's present indices."""
    return await context.solver.study(state.rules, context.game.settings.counting, report)


def _to_know(sitting: _Sitting) -> list[Deviation]:
    """Lists the deviations that the player means to know, from the one that earns most.

    With fewer than two, the same would be asked each time, so it gives the usual short list.
    """
    study = sitting.facts
    known = study.known(sitting.game.settings.counting.plays)
    return known if len(known) > 1 else study.known("indices")


def _being_learned(sitting: _Sitting) -> Sequence[Deviation]:
    score = sitting.game.saved.progress.scores.get("deviations", Score())
    return being_learned(_to_know(sitting), score.right)


def _deal(
    sitting: _Sitting, asked_before: Sequence[HandAtACount], random: Random
) -> list[HandAtACount]:
    """Deals a hand for any deviation that is being learned, but the one just asked."""
    last = asked_before[-1].deviation.name if asked_before else None
    others = [deviation for deviation in _being_learned(sitting) if deviation.name != last]
    deviation = next_deviation(others, random)
    row = deviation.row or row_of(random.choice(_HANDS_TO_INSURE))
    cards = deal_spot(Spot(row, deviation.upcard), random)
    count = count_near(deviation, sitting.facts.deviations, random)
    # The curve of its gain is long, and the question does without it.
    return [HandAtACount(deviation._replace(gain=()), cards, count)]


def _with_present_index(sitting: _Sitting) -> HandAtACount:
    """Gives the question on show its deviation's index, which the player may have edited since."""
    question = sitting.state.question
    asked = question.deviation
    indices = {deviation.name: deviation.index for deviation in sitting.facts.deviations}
    return question._replace(deviation=asked._replace(index=indices.get(asked.name, asked.index)))


def _mat(sitting: _Sitting) -> Node:
    text, question = sitting.text, sitting.state.question
    name = reading_name(sitting.game.settings.counting.system, text)
    count = el("div", el("small", name), el("b.prompt", text.count(question.reading)))
    return hand_on_the_mat(question.cards, text, count)


def _answers(sitting: _Sitting, on_answer: OnAnswer) -> Node:
    state, text, question = sitting.state, sitting.text, sitting.state.question
    captions = {question.right_play: best_caption(text)} if state.is_marked else {}
    return move_buttons(question.plays, question.plays, captions, state, on_answer, text)


def _word_barred_surrender(sitting: _Sitting) -> str:
    """Says that the hand may no longer surrender, where its index is only for such a hand."""
    return sitting.text("deviations.barred") if sitting.state.question.deviation.barred else ""


def _explain(sitting: _Sitting, _: str) -> str:
    system = sitting.game.settings.counting.system
    return deviation_line(sitting.state.question.deviation, system, sitting.text)


def _describe(question: HandAtACount, text: Text) -> str:
    *hand, upcard = (card.points for card in question.cards)
    said = situation(Decision(tuple(hand), upcard, tuple(question.plays)), text)
    return f"{said} {text('deviations.barred.short')}" if question.deviation.barred else said


def _plays_differ(sitting: _Sitting) -> bool:
    """Compares the rules, since the new table's own indices would take long to work out."""
    begun, settings = sitting.state.rules, sitting.game.settings
    if settings.counting.system.imbalance and begun.penetration != settings.rules.penetration:
        return True
    return playing_rules(begun) != playing_rules(settings.rules)


def _aside(sitting: _Sitting, _: OnChoose) -> Node:
    text, system = sitting.text, sitting.game.settings.counting.system
    now, of = len(_being_learned(sitting)), len(_to_know(sitting))
    key = "deviations.about" if now < of else "deviations.about.all"
    about = text(key, system=text(f"system.{system.name}"), now=now, of=of)
    honest = el("p.note", text("drill.counting.honest"))
    return el("section", score_line("deviations", sitting), el("p.note", about), honest)


_HANDS_AT_A_COUNT: QuestionKind[HandAtACount, Study] = QuestionKind(
    HandAtACount,
    prompt="drill.ask",
    mat=_mat,
    answers=_answers,
    first_control=lambda question: f"answer-{min(question.plays)}",
    cost=lambda sitting, given: 0 if given == sitting.state.question.right_play else 1,
    explain=_explain,
    describe=_describe,
    note=_word_barred_surrender,
    update=_with_present_index,
    plays_differ=_plays_differ,
)
