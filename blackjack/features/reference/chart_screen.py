"""`#chart`: basic strategy, computed for the table that the player has chosen."""

from functools import lru_cache
from typing import Literal, NamedTuple

from blackjack.engine.cards import ACE
from blackjack.engine.moves import PLAYS, Action
from blackjack.features.reference.move_values import value_rows, values_note
from blackjack.solving.history_review import review_history
from blackjack.strategy.cells import Cell, Chart
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.edges import edge_of
from blackjack.strategy.rows import GROUPS, ROWS, UPCARDS, Row, Spot, card_label
from blackjack.strategy.special_rows import sections_overlap, special_sections
from blackjack.ui.chart_words import (
    departure,
    deviations_hand,
    edge_line,
    no_index_note,
    pending_rules_note,
    row_label,
    rules_line,
    section_caption,
    spot_name,
)
from blackjack.ui.context import Context, Request
from blackjack.ui.count_words import deviation_line
from blackjack.ui.hand_words import play_name
from blackjack.ui.nodes import Child, Node, button, el, icon, tap
from blackjack.ui.screen import Screen
from blackjack.ui.text import Text
from blackjack.ui.widgets import choice
from blackjack.ui.withheld_screen import needing_count_figures

Tab = Literal["plays", "mastery"]
Layer = Tab | Literal["deviations"]
"""What the cells show. The deviations have an address of their own instead of a tab."""


class ChartState(NamedTuple):
    """The tab that is chosen, and the cell whose values are open."""

    tab: Tab = "plays"
    open_spot: Spot | None = None


class CellLook(NamedTuple):
    """What a cell shows: a play's letter, a note under it, and the class that styles it."""

    play: Action
    note: str = ""
    css_class: str = ""


class ChartScreen(Screen[ChartState]):
    """The chart, whose cells show its plays, a counter's indices or what has been mastered."""

    first_state = ChartState()

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._system = self.game.settings.counting.system
        self._deviations: list[Deviation] = []

    @property
    def _layer(self) -> Layer:
        return "deviations" if self.request.address.path == "chart-deviations" else self.state.tab

    async def load(self) -> None:
        """Solves the chart, and then whatever the layer on show needs."""
        settings, solver, report = self.game.settings, self.solver, self.task.report
        await solver.chart(settings.rules, report)
        if self._layer == "deviations":
            study = await solver.study(settings.rules, settings.counting, report)
            self._deviations = study.deviations
        elif self._layer == "mastery":
            await review_history(self.game, solver, report)

    def content(self) -> Child:
        text, rules = self.text, self.game.settings.rules
        chart = self.solver.finished_chart(rules)
        if chart is None:
            return [el("p.note", rules_line(rules, text)), self.waiting("chart.computing")]
        about = el("p.note", rules_line(rules, text), " ", edge_line(edge_of(chart, rules), text))
        usual = [[row for row in ROWS if row.group == group] for group in GROUPS]
        special = special_sections(chart)
        order = el("p.note", text("chart.later_holds")) if sections_overlap(special) else None
        # The open cell may lie in a row that only an earlier table had.
        spot, detail = self.state.open_spot, None
        if spot and any(spot.row in rows for rows in usual + special):
            detail = self._detail(chart, spot)
        return [
            pending_rules_note(self.game, "tables.shown_is_next", text),
            self._legend(chart),
            el(".charts", (self._draw_section(chart, rows) for rows in usual + special)),
            el("section", order, self._footnotes(), about),
            el(
                ".buttons",
                el("a.button", text("screen.card"), href="#card"),
                button(text("chart.print"), tap(self.device.print_page)),
            ),
            detail,
        ]

    def _footnotes(self) -> Child:
        """Says what the cells have no room for, such as a second index, for a printed chart."""
        text, lines = self.text, []
        for deviation in self._deviations:
            if deviation.row and deviation != self._deviation_in_cell(
                deviation.row, deviation.upcard
            ):
                play, side = departure(deviation)
                hand, index = deviations_hand(deviation, text), text.count(deviation.index)
                lines.append(f"{hand}: {play_name(play, text)} {side} {index}")
        if self._layer != "deviations":
            rules = self.game.settings.rules
            free = text.variant("chart.free", rules.double_on)
            return el("p.note", free) if rules.free_bets else None
        also = el("p.note", text("chart.also", list="; ".join(lines))) if lines else None
        return [no_index_note(self.game.settings.rules, text), also]

    def _deviation_in_cell(self, row: Row, upcard: int) -> Deviation | None:
        """Picks a cell's first index, skipping those for hands that may not surrender.

        Those need words beside them, so they go in the footnotes.
        """
        return next((found for found in self._deviations_at(row, upcard) if not found.barred), None)

    def _choose(self, spot: Spot) -> None:
        """Opens a cell's values, or closes them if they are open."""
        self.state = self.state._replace(open_spot=None if self.state.open_spot == spot else spot)

    def _close(self, spot: Spot) -> None:
        self.display.focus(_cell_id(spot))
        self.state = self.state._replace(open_spot=None)

    def _show_tab(self, tab: Tab) -> None:
        self.state = self.state._replace(tab=tab)
        self.reload()

    def _legend(self, chart: Chart) -> Node:
        """Draws the key to the letters, how to read the cells, and the tabs."""
        text = self.text
        used = {
            play
            for column in chart.values()
            for cell in column.cells.values()
            for play in cell.values
        }
        keys = (
            el("li", el("b", text(f"letter.{play}"), data_play=play), play_name(play, text))
            for play in PLAYS
            if play in used
        )
        layers: dict[Tab, str] = {
            "plays": text("chart.layer.plays"),
            "mastery": text("chart.layer.mastery"),
        }
        tabs = choice("layer", text("show"), layers, self.state.tab, self._show_tab, look="tabs")
        return el(
            "section.chart-key",
            el("ul.legend", keys),
            self._how_to_read(),
            None if self._layer == "deviations" else tabs,
        )

    def _how_to_read(self) -> Node:
        """Explains the layer on show, or shows the progress of working it out."""
        text = self.text
        if self._layer == "plays":
            return el("p.note", text("chart.how"), el("span.on-screen", " ", text("chart.how.tap")))
        if self.task.progress is not None or self.task.failed:
            return self.waiting(
                "history.reviewing" if self._layer == "mastery" else "deviations.computing"
            )
        insurance = self._deviations_at(None, ACE) if self._layer == "deviations" else []
        lines = [
            text(f"chart.how.{self._layer}", system=text(f"system.{self._system.name}")),
            *(deviation_line(deviation, self._system, text) for deviation in insurance),
        ]
        return el("p.note", " ".join(lines))

    def _deviations_at(self, row: Row | None, upcard: int) -> list[Deviation]:
        return [found for found in self._deviations if (found.row, found.upcard) == (row, upcard)]

    def _look_of(self, spot: Spot, cell: Cell) -> CellLook:
        """Decides what a cell shows in the layer on show."""
        best, *second = cell.choices
        if self._layer == "plays":
            return CellLook(best, f"/{self.text(f'letter.{second[0]}')}" if second else "")
        if self._layer == "mastery":
            record = self.game.saved.progress.record(spot, best)
            if record.mastered:
                return CellLook(best, "✓", "known")
            if record.seen and not record.streak:
                return CellLook(best, "✗", "missed")
            return CellLook(best, css_class="faint")
        if not (shown := self._deviation_in_cell(*spot)):
            return CellLook(best, css_class="faint")
        # The play that the count calls for, so that the cell reads as "stand at 1 or more".
        play, side = departure(shown)
        return CellLook(play, f"{side}\u200a{self.text.number(shown.index)}")

    def _draw_section(self, chart: Chart, shown: list[Row]) -> Node:
        """Draws one section of the chart."""
        heads = (el("th", card_label(upcard), scope="col") for upcard in UPCARDS)
        rows = (
            el(
                "tr",
                el("th", row_label(row), scope="row"),
                (el("td", self._cell(chart[up].cell(row), Spot(row, up))) for up in UPCARDS),
            )
            for row in shown
        )
        return el(
            "table.chart",
            el("caption", section_caption(shown[0], self.text)),
            el("thead", el("tr", el("td"), heads)),
            el("tbody", rows),
        )

    def _cell(self, cell: Cell, spot: Spot) -> Node:
        play, note, css_class = self._look_of(spot, cell)
        best, second, *_ = cell.ranked
        mark, spoken, title = _words_of_cell(play, note, best, second, self.text)
        return el(
            f"button.{css_class}",
            mark,
            el("span", note) if note else None,
            type="button",
            id=_cell_id(spot),
            aria_label=spoken,
            title=title,
            data_play=play,
            on=tap(self._choose, spot),
            aria_pressed=self.state.open_spot == spot,
        )

    def _detail(self, chart: Chart, spot: Spot) -> Node:
        """Draws the open cell's values and indices."""
        text, (row, upcard) = self.text, spot
        cell = chart[upcard].cell(row)
        best, second, *_ = cell.ranked
        return el(
            ".box.detail",
            el(
                "h2",
                spot_name(spot, text),
                button(
                    icon("clear"),
                    tap(self._close, spot),
                    "plain",
                    aria_label=text("notice.dismiss"),
                ),
            ),
            el("p", _choices_in_words(best, second, text)),
            el("dl.values", value_rows(cell.values, cell.best, text)),
            el("p.note", values_note(text)),
            (
                el("p", deviation_line(deviation, self._system, text))
                for deviation in self._deviations_at(row, upcard)
            ),
            id="detail",
            role="status",
        )


def _cell_id(spot: Spot) -> str:
    return f"cell-{spot.row.code}-{spot.upcard}"


open_deviations = needing_count_figures(ChartScreen)


@lru_cache(maxsize=128)  # A chart's hundreds of cells say a few dozen things.
def _words_of_cell(
    play: Action, note: str, best: Action, second: Action, text: Text
) -> tuple[str, str | None, str]:
    """Gives a cell's letter, what is read aloud in its place, and its two best plays in words."""
    mark = text(f"letter.{play}")
    # Read aloud, a sign such as ■ would say nothing of the play.
    is_a_sign = not any(char.isalnum() for char in mark)
    spoken = f"{play_name(play, text)} {note}".strip() if is_a_sign else None
    return mark, spoken, _choices_in_words(best, second, text)


def _choices_in_words(best: Action, second: Action, text: Text) -> str:
    """Names a cell's best play and its next best."""
    always_allowed = best in (Action.HIT, Action.STAND)
    key = "chart.next_best" if always_allowed else "chart.or_else"
    return text(key, best=play_name(best, text), second=play_name(second, text))
