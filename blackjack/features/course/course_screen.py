"""`#course`: how far the player has come, one Continue, and the whole path."""

from blackjack.features.course.path import (
    Stop,
    due,
    is_ready,
    learned,
    longer_road,
    next_stop,
    short_road,
)
from blackjack.features.course.standing import (
    house_keeps,
    next_stop_box,
    progress_bar,
    stop_address,
    stop_title,
    verdict_link,
    word_progress,
    word_worth,
)
from blackjack.solving.history_review import review_history
from blackjack.solving.review import open_course
from blackjack.strategy.course.guidelines import Course
from blackjack.ui.addresses import step_address
from blackjack.ui.chart_words import pending_rules_note
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer, columns, fold, link_row, links, section
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.table_facts import name_node, own_table, table_link

# With fewer guidelines left than this, their steps are as quick as a check.
_WORTH_A_CHECK = 2


class ScreenWithCourse(Screen[NoState]):
    """A screen that loads the course of the player's table, and then reviews any new rounds."""

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self.course: Course | None = None

    async def load(self) -> None:
        self.course = await open_course(self.game, self.solver, self.task.report)
        self.display.redraw()
        # What the latest rounds at the table show joins in as it is found.
        if self.game.saved.ledger.reviewed < self.game.saved.lifetime.rounds:
            await review_history(self.game, self.solver)


class CourseScreen(ScreenWithCourse):
    """The player's standing and next stop, beside every stop of the path."""

    def content(self) -> Child:
        text, course, saved = self.text, self.course, self.game.saved
        if course is None:
            return self.waiting("course.computing")
        stop = next_stop(course, saved, self.game.today())
        ready = is_ready(course, saved.progress)
        progress = word_progress(course, saved.progress, text)
        standing = answer(
            progress if ready else None,
            text("course.ready") if ready else progress,
            progress_bar(course, saved, text),
            el("p", house_keeps(course, saved.progress, text)),
            verdict_link(text) if ready else None,
            id="standing",
            data_learned=len(learned(course, saved.progress)),
        )
        roads = {"short": short_road(course, saved), "longer": longer_road(course, saved)}
        path = [
            section(
                text(f"course.road.{name}"),
                links(self._stop_row(course, each, stop) for each in stops),
            )
            for name, stops in roads.items()
            if stops
        ]
        note = pending_rules_note(self.game, "tables.shown_is_next", text)
        return columns(
            [note, standing, next_stop_box(course, self.game, text), self._offer_to_skip(course)],
            [*path, self._further_links(), self._method_fold()],
            pinned=True,
        )

    def _offer_to_skip(self, course: Course) -> Node | None:
        """Offers the short check, while enough guidelines are left to be worth it."""
        left = len(course.steps) - len(learned(course, self.game.saved.progress))
        if left < _WORTH_A_CHECK:
            return None
        check = el("a", self.text("course.skip"), href=f"#{step_address('skip')}")
        return el("p.note.link.aside", self.text("course.skip.ask"), " ", check)

    def _stop_row(self, course: Course, stop: Stop, coming: Stop | None) -> Node:
        """Draws a link to a stop, with a bead that says if it is done, due or still to do."""
        text = self.text
        status = "done" if stop.done else "to_do"
        if stop.name == "guideline":
            to_review = due(course, self.game.saved.progress, self.game.today())
            status = "due" if course.guidelines[stop.number - 1] in to_review else status
        is_numbered = 1 <= stop.number <= len(course.short_road.steps)
        sign = {"done": "✓", "due": "↻", "to_do": str(stop.number) if is_numbered else ""}[status]
        return el(
            "a",
            el("i.bead", sign, aria_hidden=True, data_state=status),
            el(
                "span",
                stop_title(stop, course, text),
                self._note_under(course, stop),
                el("span.unseen", " ", text(f"course.{status}")),
            ),
            href=f"#{self._row_address(course, stop)}",
            aria_current="step" if stop == coming else None,
        )

    def _note_under(self, course: Course, stop: Stop) -> Node | None:
        """Names the player's table, or says what a guideline of the longer road is worth."""
        if stop.name == "place" and stop.done:
            return el("small", name_node(own_table(self.game, self.text).name))
        if stop.number > len(course.short_road.steps):
            return el("small", word_worth(course, course.guidelines[stop.number - 1], self.text))
        return None

    def _row_address(self, course: Course, stop: Stop) -> str:
        """Gives a stop's address. The check's leads to its last verdict, if there is one."""
        if stop.name != "check":
            return stop_address(stop)
        has_passed = is_ready(course, self.game.saved.progress)
        return step_address("ready") if has_passed else step_address("check", "result")

    def _further_links(self) -> Node:
        """Draws the links to what lies beyond the course."""
        text = self.text
        rows = [
            link_row("practice", "drills", text("course.practise"), text("learn.drills")),
            link_row(
                step_address("exceptions"),
                "chart",
                text("course.stop.exceptions"),
                text("course.stop.exceptions.about"),
            ),
            link_row("counting", "count", text("screen.counting"), text("learn.counting")),
        ]
        return section(text("course.further"), links(rows))

    def _method_fold(self) -> Node:
        text = self.text
        table = table_link(own_table(self.game, text), text)
        return fold("method", text("method"), el("p.note", text("course.method")), table)
