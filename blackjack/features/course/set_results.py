"""The pages that the course's sets end on."""

from blackjack.features.course.path import next_stop
from blackjack.features.course.standing import (
    guideline_kicker,
    progress_bar,
    standing_line,
    stop_address,
    stop_title,
)
from blackjack.solving.evidence import passes_step
from blackjack.strategy.special_rows import spots_in
from blackjack.ui.chart_words import spot_name
from blackjack.ui.hand_words import play_name
from blackjack.ui.nodes import Node, Tap, button, el
from blackjack.ui.parts import answer, columns, group, next_step
from blackjack.ui.quiz.hands import HandsSitting, HandToPlay, choices_in, draw_missed_hands
from blackjack.ui.quiz.parts import score_headline, ticks_and_crosses
from blackjack.ui.text import Text


def draw_empty_set(stop: str, sitting: HandsSitting) -> Node:
    """Says that a stop has no hands to ask, as when no review is due, and leads to the next."""
    return columns(answer(None, sitting.text(f"course.stop.{stop}.none")), _onward(sitting))


def scored_result(stop: str, sitting: HandsSitting, another_set: Tap | None) -> Node:
    """Draws a result that leads with how many hands were right."""
    score = score_headline(sitting.state, sitting.text)
    verdict = _verdict(sitting, sitting.text(f"course.stop.{stop}"), score)
    return _draw_result_page(sitting, verdict, _standing(sitting), another_set)


def review_result(sitting: HandsSitting, _: Tap) -> Node:
    """Draws a review's result. It offers no other, since a review leaves nothing due."""
    return scored_result("review", sitting, None)


def exceptions_result(sitting: HandsSitting, another_set: Tap) -> list[Node]:
    """Draws the exceptions' result, and lists them in the chart's order to be learned by heart."""
    text, asked = sitting.text, {hand.spot: hand for hand in sitting.state.questions}
    in_order = (asked[spot] for spot in spots_in(sitting.facts.chart) if spot in asked)
    listed = el("ul", (el("li", spot_and_play(hand, text)) for hand in in_order))
    title = text("course.stop.exceptions")
    return [scored_result("exceptions", sitting, another_set), group(title, listed)]


def spot_and_play(hand: HandToPlay, text: Text) -> str:
    return f"{spot_name(hand.spot, text)}: {play_name(hand.charts_play, text)}"


def step_result(number: int, sitting: HandsSitting, another_set: Tap) -> Node:
    """Draws a result that says whether a step's guideline has been learned."""
    text, course = sitting.text, sitting.facts.course
    guideline = course.guidelines[number - 1]
    passed = passes_step(course, guideline, choices_in(sitting.state))
    kicker = guideline_kicker(course, number, text)
    if passed:
        is_taught_here = guideline in sitting.facts.own_course.guidelines
        headline = text("course.learned" if is_taught_here else "course.learned.elsewhere")
        verdict = _verdict(sitting, kicker, headline)
    else:
        score = el("p", score_headline(sitting.state, text))
        verdict = _verdict(sitting, kicker, text("course.not_yet"), score)
    return _draw_result_page(sitting, verdict, None, another_set)


def _verdict(sitting: HandsSitting, kicker: str, headline: str, said: Node | None = None) -> Node:
    marks = ticks_and_crosses(sitting.state)
    return answer(kicker, headline, marks, said, draw_missed_hands(sitting), id="summary")


def _standing(sitting: HandsSitting) -> str:
    return standing_line(sitting.facts.own_course, sitting.game.saved.progress, sitting.text)


def _draw_result_page(
    sitting: HandsSitting, verdict: Node, standing: str | None, another_set: Tap | None
) -> Node:
    """Draws a verdict and the next stop, beside the player's standing and a button to go again."""
    bar = progress_bar(sitting.facts.own_course, sitting.game.saved, sitting.text)
    again = another_set and el("div", button(sitting.text("course.again"), another_set, "plain"))
    beside = [el(".box", bar, el("p", standing) if standing else None), again]
    return columns([verdict, _onward(sitting)], beside)


def _onward(sitting: HandsSitting) -> Node:
    """Draws the next stop of the course."""
    text, course, game = sitting.text, sitting.facts.own_course, sitting.game
    stop = next_stop(course, game.saved, game.today())
    title = stop_title(stop, course, text) if stop else text("course.finished.title")
    href = f"#{stop_address(stop) if stop else 'course'}"
    if stop and stop.name == "guideline":
        # The next page is the guideline's sentence, so it is not quoted here too.
        return el("a.button.main", text("course.continue"), href=href, id="next", data_next=True)
    return next_step(text("learn.next"), title, None, text("course.continue"), href, onward=True)
