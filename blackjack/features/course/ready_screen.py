"""`#step-ready`: "You are ready", with the pocket card and what an hour of play costs."""

from blackjack.features.course.course_screen import ScreenWithCourse
from blackjack.features.course.path import is_ready, longer_road
from blackjack.features.course.places import needless_stops
from blackjack.features.course.slips_verdict import draw_hour
from blackjack.features.course.standing import next_stop_box
from blackjack.game.game import Game
from blackjack.solving.history_review import review_history
from blackjack.solving.marks import Marks
from blackjack.solving.slip_cost import cost_of_a_pupil
from blackjack.strategy.cells import Chart
from blackjack.strategy.course.guidelines import Course
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer, columns
from blackjack.ui.table_facts import name_node, own_table
from blackjack.ui.text import Text


class ReadyScreen(ScreenWithCourse):
    """The verdict as it stands today, for whoever comes back to it."""

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._evidence: tuple[Chart, Marks] | None = None

    async def load(self) -> None:
        await super().load()
        chart = await self.solver.chart(self.game.settings.rules, self.task.report)
        self._evidence = chart, await review_history(self.game, self.solver, self.task.report)

    def content(self) -> Child:
        text, game, course = self.text, self.game, self.course
        if course is None or self._evidence is None:
            return self.waiting("course.computing")
        if not is_ready(course, game.saved.progress):
            said = answer(None, text("course.ready.not_yet"), id="summary")
            return columns(said, next_stop_box(course, game, text))
        return draw_ready(game, course, *self._evidence, text)


def draw_ready(
    game: Game, course: Course, chart: Chart, marks: Marks, text: Text, score: str = ""
) -> Node:
    """Draws the verdict and the way to the card, beside what an hour costs and what is left."""
    table = name_node(own_table(game, text).name)
    said = answer([table, f" · {score}" if score else None], text("course.ready"), id="summary")
    card = el("a.button.main", text("course.ready.card"), href="#card", id="next", data_next=True)
    left = sum(not stop.done for stop in longer_road(course, game.saved))
    more = text("course.ready.more" if left else "course.see")
    rehearse = el("a.button", text("course.ready.rehearse"), href="#rehearsal")
    offers = [card] if "customs" in needless_stops(game.saved.progress) else [card, rehearse]
    hour = draw_hour(game, course, cost_of_a_pupil(marks, game.saved.progress, course, chart), text)
    return columns([said, *offers], [hour, el("a.button.plain", more, href="#course")])
