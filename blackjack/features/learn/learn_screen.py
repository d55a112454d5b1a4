"""`#learn`: the course, and the way to everything else that teaches."""

from blackjack.ui.nodes import Child, Node
from blackjack.ui.parts import columns, link_row, links, section
from blackjack.ui.screen_of_boxes import ScreenOfBoxes


class LearnScreen(ScreenOfBoxes):
    """A screen of the boxes that features add to it, and of links to the rest."""

    name = "learn"

    def enter(self) -> None:
        """Starts the worker while the player reads, since most of these links need it."""
        super().enter()
        self.solver.warm_up()

    def content(self) -> Child:
        text, row = self.text, self._row
        look_it_up = [
            row("hand", "hint"),
            row("chart", "chart"),
            row("card", "card"),
            row("rules", "rules"),
        ]
        going_to_play = [
            row("tables", "tables"),
            row("forecast", "history"),
            row("rehearsal", "people"),
        ]
        return columns(
            self.boxes(),
            [
                section(text("learn.look_up"), links(look_it_up)),
                section(text("learn.going"), links(going_to_play)),
                links(row("counting", "count")),
            ],
        )

    def _row(self, address: str, icon: str) -> Node:
        title, about = self.text(f"screen.{address}"), self.text(f"learn.{address}")
        return link_row(address, icon, title, about)
