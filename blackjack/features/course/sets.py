"""The course's sets of hands: for a step, a review, the short check, and the last exceptions."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from blackjack.features.course.path import due, learned, next_stop
from blackjack.features.course.set_results import (
    draw_empty_set,
    exceptions_result,
    review_result,
    scored_result,
    spot_and_play,
    step_result,
)
from blackjack.features.course.spot_picker import SpotPicker
from blackjack.features.course.standing import stop_address
from blackjack.features.course.step_screen import no_such_step
from blackjack.game.game import Game
from blackjack.game.progress import Progress
from blackjack.solving.evidence import after_step, with_reviews_put_off
from blackjack.strategy.course.guidelines import Guideline
from blackjack.strategy.rows import Spot
from blackjack.ui.addresses import step_address
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Node, button, el, tap
from blackjack.ui.place import Place
from blackjack.ui.quiz.hands import (
    HANDS,
    HandFacts,
    HandsSitting,
    HandToPlay,
    choices_in,
    credit_cell,
    deal_hands,
    load_hand_facts,
    progress_after_hand,
    review_of_the_table,
)
from blackjack.ui.quiz.opening import open_hands
from blackjack.ui.quiz.quiz import Addresses, OnChoose, Quiz
from blackjack.ui.sentences import sentence


def open_step(context: Context, request: Request) -> Place[Any]:
    """Opens the hands that teach one guideline."""
    number = int(request.parts[0])

    def guideline(sitting: HandsSitting) -> Guideline:
        return sitting.facts.course.guidelines[number - 1]

    def pick(sitting: HandsSitting, picker: SpotPicker) -> list[Spot]:
        exists = 1 <= number <= len(sitting.facts.course.guidelines)
        return picker.for_step(guideline(sitting)) if exists else []

    quiz = course_quiz(context, str(number), pick)._replace(
        is_timed=False,  # The guideline is being met for the first time.
        record=lambda sitting: _record_step(sitting, guideline(sitting)),
        hint=lambda sitting: sentence(guideline(sitting), sitting.text),
        nothing_to_ask=lambda sitting: no_such_step(sitting.facts.course, sitting.text),
        result=partial(step_result, number),
    )
    return open_hands(context, request, quiz)


def open_review(context: Context, request: Request) -> Place[Any]:
    """Opens hands for the guidelines that are due. What it leaves due waits until tomorrow."""

    def pick(sitting: HandsSitting, picker: SpotPicker) -> list[Spot]:
        progress, today = sitting.game.saved.progress, sitting.game.today()
        return picker.for_review(due(sitting.facts.course, progress, today), progress)

    quiz = course_quiz(context, "review", pick)._replace(
        record=_record_review,
        aside=_offer_to_put_off,
        result=review_result,
        subject=_what_is_due,
    )
    return open_hands(context, request, quiz)


def open_skip(context: Context, request: Request) -> Place[Any]:
    """Opens the short check, which lets a player skip the guidelines that they know."""

    def pick(sitting: HandsSitting, picker: SpotPicker) -> list[Spot]:
        course = sitting.facts.course
        known = learned(course, sitting.game.saved.progress)
        return picker.pick_to_prove([one for one in course.guidelines if one not in known])

    # A set that was left half way would ask about what has been learned since.
    quiz = course_quiz(context, "skip", pick)._replace(
        record=_record_skip, subject=_number_learned, aside=partial(_about, "skip")
    )
    return open_hands(context, request, quiz)


def open_exceptions(context: Context, request: Request) -> Place[Any]:
    """Opens the hands that the chart plays otherwise than the guidelines."""
    quiz = course_quiz(context, "exceptions", lambda _, picker: picker.for_exceptions())
    return open_hands(
        context,
        request,
        quiz._replace(
            aside=partial(_about, "exceptions"), hint=_name_the_exception, result=exceptions_result
        ),
    )


def course_quiz(
    context: Context, stop: str, pick: Callable[[HandsSitting, SpotPicker], list[Spot]]
) -> Quiz[HandToPlay, HandFacts]:
    """Makes the usual set for a stop of the course, of the spots that `pick` gives."""

    def deal(sitting: HandsSitting, _: object, random: Random) -> list[HandToPlay]:
        course, chart = sitting.facts.course, sitting.facts.chart
        return deal_hands(pick(sitting, SpotPicker(course, chart, random)), chart, random)

    return Quiz(
        bookmark=f"step-{stop}",
        kind=HANDS,
        rules=context.game.settings.rules,
        load=load_hand_facts,
        in_background=review_of_the_table,
        deal=deal,
        record=lambda sitting: _keep(sitting, progress_after_hand(sitting)),
        nothing_to_ask=partial(draw_empty_set, stop),
        result=partial(scored_result, stop),
        addresses=Addresses(step_address(stop, "hands"), step_address(stop, "result")),
    )


def _keep(sitting: HandsSitting, progress: Progress) -> None:
    """Saves the progress that an answer has made, which also begins the course."""
    sitting.game.keep_progress(progress.with_milestone("begun"))


def _record_step(sitting: HandsSitting, guideline: Guideline) -> None:
    """Counts a slip at once, but the right answers only together, at the step's end.

    The guideline is still being learned, so no answer here goes into what the player's slips cost.
    """
    choices = choices_in(sitting.state)
    is_right = choices[-1].is_right
    progress = credit_cell(sitting) if is_right else progress_after_hand(sitting)
    progress = progress._replace(answers=sitting.game.saved.progress.answers)
    if sitting.state.is_finished:
        course, today = sitting.facts.course, sitting.game.today()
        progress = after_step(progress, course, guideline, choices, today)
    _keep(sitting, progress)


def _record_review(sitting: HandsSitting) -> None:
    """Counts an answer. The last one puts off whatever is still due, so no review follows it."""
    progress = progress_after_hand(sitting)
    if sitting.state.is_finished:
        progress = with_reviews_put_off(progress, sitting.game.today())
    _keep(sitting, progress)


def _offer_to_put_off(sitting: HandsSitting, _: OnChoose) -> list[Node]:
    text = sitting.text
    put_off = button(text("drill.put_off"), tap(_put_off, sitting), id="put-off")
    return [el("p", text("course.stop.review")), put_off]


def _put_off(sitting: HandsSitting) -> None:
    """Leaves the review for tomorrow, and goes on with the course."""
    game = sitting.game
    game.keep_progress(with_reviews_put_off(game.saved.progress, game.today()))
    stop = next_stop(sitting.facts.own_course, game.saved, game.today())
    sitting.context.display.back_to(stop_address(stop) if stop else "course")


def _record_skip(sitting: HandsSitting) -> None:
    """Counts an answer. Someone who ends up knowing a guideline needs no lesson."""
    progress = progress_after_hand(sitting, in_a_check=True)
    _keep(sitting, progress)
    if sitting.state.is_finished and learned(sitting.facts.course, progress):
        sitting.game.change_settings(lesson_seen=True)


def _what_is_due(game: Game) -> str:
    """Names the day and its reviews. A set that was left half way is for those alone."""
    today, memories = game.today(), game.saved.progress.memories
    names = (name for name, memory in memories.items() if memory.learned and memory.is_due(today))
    return ", ".join((today.isoformat(), *sorted(names)))


def _number_learned(game: Game) -> str:
    return str(sum(memory.learned for memory in game.saved.progress.memories.values()))


def _about(stop: str, sitting: HandsSitting, _: OnChoose) -> Node | None:
    """Says what a set is for, until it is begun."""
    return None if sitting.state.is_begun else el("p", sitting.text(f"course.stop.{stop}.about"))


def _name_the_exception(sitting: HandsSitting) -> str:
    return spot_and_play(sitting.state.question, sitting.text)
