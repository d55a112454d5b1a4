"""`#step-check`: the hands that end the short road, and their verdict."""

from random import Random
from typing import Any

from blackjack.features.course.ready_check import (
    MOST_SLIPS,
    guideline_to_practise,
    passes_check,
    pick_for_check,
)
from blackjack.features.course.ready_screen import draw_ready
from blackjack.features.course.sets import course_quiz
from blackjack.solving.client import OnProgress
from blackjack.solving.history_review import review_history
from blackjack.ui.addresses import step_address
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Node, Tap, button, el
from blackjack.ui.parts import answer, columns, next_step
from blackjack.ui.place import Place
from blackjack.ui.quiz.hands import (
    HandFacts,
    HandsSitting,
    HandToPlay,
    choices_in,
    deal_hands,
    load_hand_facts,
    progress_after_hand,
)
from blackjack.ui.quiz.opening import open_hands
from blackjack.ui.quiz.parts import score_headline, ticks_and_crosses
from blackjack.ui.quiz.quiz import OnChoose
from blackjack.ui.quiz.state import QuizState
from blackjack.ui.sentences import sentence


def open_check(context: Context, request: Request) -> Place[Any]:
    """Opens the check, which ends on "You are ready" or on the one thing to practise."""
    quiz = course_quiz(context, "check", lambda sitting, picker: [])._replace(
        load=_load, deal=_deal, aside=_announce, record=_record, result=_result
    )
    return open_hands(context, request, quiz)


async def _load(context: Context, state: QuizState[HandToPlay], report: OnProgress) -> HandFacts:
    """Loads the facts. Only the verdict waits for the marks of the rounds in the history."""
    facts = await load_hand_facts(context, state, report)
    if not state.shows_result:
        return facts
    return facts._replace(marks=await review_history(context.game, context.solver, report))


def _deal(sitting: HandsSitting, _: object, random: Random) -> list[HandToPlay]:
    road, chart = sitting.facts.course.short_road, sitting.facts.chart
    return deal_hands(pick_for_check(road, chart, random), chart, random)


def _announce(sitting: HandsSitting, _: OnChoose) -> Node | None:
    """Names the check and its pass mark, until it is begun."""
    text, hands = sitting.text, sitting.state.size
    if sitting.state.is_begun:
        return None
    pass_mark = text("course.check.pass_mark", right=hands - MOST_SLIPS, of=hands)
    return el("p", el("b", text("course.check.title")), " ", pass_mark, id="pass-mark")


def _has_passed(sitting: HandsSitting) -> bool:
    road = sitting.facts.course.short_road
    return sitting.state.is_finished and passes_check(road, choices_in(sitting.state))


def _record(sitting: HandsSitting) -> None:
    """Counts an answer. A pass stands in for the lesson, and for the short road's steps."""
    game = sitting.game
    progress = progress_after_hand(sitting, in_a_check=True).with_milestone("begun")
    if _has_passed(sitting):
        progress = progress.with_milestone("check")
        for guideline in sitting.facts.course.short_road.guidelines:
            if not (memory := progress.memory(guideline.name)).learned:
                progress = progress.with_memory(guideline.name, memory.known_on(game.today()))
        game.change_settings(lesson_seen=True)
    game.keep_progress(progress)


def _result(sitting: HandsSitting, another_set: Tap) -> Node:
    text, facts, game = sitting.text, sitting.facts, sitting.game
    score, road = score_headline(sitting.state, text), facts.course.short_road
    passed = _has_passed(sitting)
    if passed and road.guidelines == facts.own_course.short_road.guidelines:
        return draw_ready(game, facts.own_course, facts.own_chart, facts.marks, text, score)
    headline = text("course.ready.elsewhere" if passed else "course.ready.not_yet")
    verdict = answer(score, headline, ticks_and_crosses(sitting.state), id="summary")
    again = button(text("course.ready.again"), another_set, "plain")
    return columns(verdict, [None if passed else _thing_to_practise(sitting), again])


def _thing_to_practise(sitting: HandsSitting) -> Node:
    """Names the guideline that was missed most, and leads to its step."""
    text, own = sitting.text, sitting.facts.own_course.guidelines
    guideline = guideline_to_practise(sitting.facts.course.short_road, choices_in(sitting.state))
    # The player may have moved to a table that lacks it.
    address = step_address(own.index(guideline) + 1) if guideline in own else "course"
    kicker, label = text("course.ready.practise"), text("course.ready.practise.go")
    return next_step(kicker, sentence(guideline, text), None, label, f"#{address}", onward=True)
