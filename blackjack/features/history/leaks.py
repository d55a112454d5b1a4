"""The player's mistakes by guideline, the costliest first, each with its drill."""

from datetime import date

from blackjack.engine.chips import CHIP
from blackjack.features.history.leak_ranking import Leak
from blackjack.game.progress import Progress
from blackjack.strategy.course.guidelines import Course, Guideline
from blackjack.ui.addresses import step_address
from blackjack.ui.hand_words import cost_label
from blackjack.ui.nodes import Node, el
from blackjack.ui.parts import links, next_step, section
from blackjack.ui.sentences import sentence
from blackjack.ui.text import Text

_MOST_SHOWN = 5
_TITLES = {
    "insurance": "history.leaks.insurance",
    "by_count": "history.leaks.by_count",
    "exceptions": "history.leaks.exceptions",
    "another_table": "history.leaks.another_table",
}
# The strategy drill asks most about the cells that were missed, at whatever table.
_DRILLS = {
    "insurance": "rules",
    "by_count": "practice-deviations",
    "exceptions": step_address("exceptions"),
    "another_table": "practice",
}


def thing_to_practise(
    leaks: list[Leak], course: Course, progress: Progress, today: date, text: Text
) -> Node | None:
    """Offers the drill of the costliest leak that the player has not put right since."""
    for leak in leaks:
        if isinstance(leak.cause, Guideline) and progress.memory(leak.cause.name).is_due(today):
            return next_step(
                text("history.practise"),
                _title(leak, text),
                _cost_line(leak, text),
                text("history.practise.now"),
                f"#{_drill_address(leak, course)}",
            )
    return None


def leaks_section(leaks: list[Leak], course: Course, text: Text) -> Node | None:
    """Draws the costliest leaks, each as a link to its drill."""
    if not leaks:
        return None
    rows = (
        el(
            "a",
            el("i.bead", str(rank), aria_hidden=True),
            el("span", _title(leak, text), el("small", _cost_line(leak, text))),
            href=f"#{_drill_address(leak, course)}",
        )
        for rank, leak in enumerate(leaks[:_MOST_SHOWN], start=1)
    )
    return el("div", section(text("history.leaks"), links(rows)), id="leaks")


def _title(leak: Leak, text: Text) -> str:
    if isinstance(leak.cause, Guideline):
        return sentence(leak.cause, text)
    return text(_TITLES[leak.cause])


def _cost_line(leak: Leak, text: Text) -> str:
    chips = (
        text.roughly(leak.cost / CHIP) if leak.cost >= CHIP / 10 else cost_label(leak.cost, text)
    )
    cost = text.counted("history.leak", leak.mistake_count, chips=chips)
    if leak.too_far == leak.mistake_count:
        return f"{text('history.leak.too_far')} {cost}"
    return f"{cost} {text.counted('history.leak.some', leak.too_far)}" if leak.too_far else cost


def _drill_address(leak: Leak, course: Course) -> str:
    if isinstance(leak.cause, Guideline):
        return step_address(course.guidelines.index(leak.cause) + 1, "hands")
    return _DRILLS[leak.cause]
