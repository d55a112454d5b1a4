"""`#chart`: basic strategy, computed for the rules in force."""

from blackjack.app.analyst import Chart, Departure, best_in, edge_of
from blackjack.app.drills import Spot
from blackjack.app.review import review_history
from blackjack.engine.cards import ACE
from blackjack.engine.chips import CHIP
from blackjack.engine.moves import PLAYS, Action
from blackjack.strategy.cells import Cell
from blackjack.strategy.rows import ROWS, UPCARDS
from blackjack.ui.advice import departure_line, play_name, value_label
from blackjack.ui.host import Host
from blackjack.ui.nodes import Child, Node, button, el, icon
from blackjack.ui.screens import Screen
from blackjack.ui.screens.parts import (
    choice,
    edge_line,
    point_label,
    row_label,
    row_name,
    rules_line,
)

_LAYERS = ("plays", "deviations", "mastery")
_EXAMPLE_BET = 100 * CHIP


class ChartScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._chosen: tuple[str, int] | None = None
        self._layer = "plays"
        self._departures: list[Departure] = []

    async def load(self) -> None:
        game, analyst = self.host.game, self.host.analyst
        await analyst.chart(game.rules, self.errand.report)
        if self._layer == "deviations" and not self._departures:
            self._departures = await analyst.departures(game.rules, self.errand.report)
        elif self._layer == "mastery":
            await review_history(game, analyst, self.errand.report)

    def content(self) -> Child:
        text, rules = self.text, self.host.game.rules
        chart = self.host.analyst.finished_chart(rules)
        if chart is None:
            return [el("p.note", rules_line(rules, text)), self.waiting("chart.computing")]
        return [
            el(
                "section",
                el("p.note", rules_line(rules, text), " ", edge_line(edge_of(chart), text)),
            ),
            self._legend(chart),
            el(".charts", (self._table(chart, group) for group in ROWS)),
            el(".buttons", button(text("chart.print"), "print")),
            self._detail(chart, *self._chosen) if self._chosen else None,
        ]

    def act(self, action: str, value: str) -> None:
        if action == "cell":
            row, _, upcard = value.partition(" ")
            self._chosen = None if self._chosen == (row, int(upcard)) else (row, int(upcard))
        elif action == "close" and self._chosen:
            self.host.focus("cell-{}-{}".format(*self._chosen))
            self._chosen = None
        elif action == "layer":
            self._layer = value
            self.reload()
        elif action == "print":
            self.host.device.print_page()

    def _legend(self, chart: Chart) -> Node:
        text = self.text
        used = {best_in(cell) for column in chart.values() for cell in column.cells.values()}
        keys = (
            el("li", el("b", text(f"letter.{play}"), data_play=play), play_name(play, text))
            for play in PLAYS
            if play in used
        )
        layers = {layer: text(f"chart.layer.{layer}") for layer in _LAYERS}
        return el(
            "section",
            choice("layer", text("chart.layer"), layers, self._layer, look="tabs"),
            el("ul.legend", keys),
            self._how_to_read(),
        )

    def _how_to_read(self) -> Node:
        text = self.text
        if self._layer == "plays":
            return el("p.note", text("chart.how"))
        if self.errand.progress is not None or self.errand.failed:
            return self.waiting(
                "history.reviewing" if self._layer == "mastery" else "deviations.computing"
            )
        insurance = self._departures_at("", ACE) if self._layer == "deviations" else []
        lines = [
            text(f"chart.how.{self._layer}"),
            *(departure_line(one, text) for one in insurance),
        ]
        return el("p.note", " ".join(lines))

    def _departures_at(self, row: str, upcard: int) -> list[Departure]:
        return [one for one in self._departures if one.row == row and one.upcard == upcard]

    def _mark(self, row: str, upcard: int, best: Action) -> tuple[str, str]:
        """What the chosen layer writes under a cell's letter, and how the cell looks."""
        if self._layer == "plays":
            return "", ""
        if self._layer == "mastery":
            record = self.host.game.saved.practice.record(Spot(row, upcard).name, best)
            if record.mastered:
                return "✓", "known"
            return ("✗", "missed") if record.seen and not record.streak else ("", "faint")
        departures = self._departures_at(row, upcard)
        if not departures:
            return "", "faint"
        nearest = min(departures, key=lambda one: abs(one.turning_count))
        count = self.text.number(nearest.turning_count)
        side = "<" if nearest.above is best else "≥"
        return f"{side}\u200a{count}", ""

    def _table(self, chart: Chart, group: str) -> Node:
        text = self.text
        heads = (el("th", point_label(upcard), scope="col") for upcard in UPCARDS)
        rows = (
            el(
                "tr",
                el("th", row_label(row), scope="row"),
                (el("td", self._cell(chart[upcard].cells[row], row, upcard)) for upcard in UPCARDS),
            )
            for row in ROWS[group]
        )
        return el(
            "table.chart",
            el("caption", text(f"group.{group}")),
            el("thead", el("tr", el("td"), heads)),
            el("tbody", rows),
        )

    def _cell(self, cell: Cell, row: str, upcard: int) -> Node:
        best = best_in(cell)
        else_stand = best not in (Action.HIT, Action.STAND, Action.SPLIT) and (
            cell.values[Action.STAND] > cell.values[Action.HIT]
        )
        mark, look = self._mark(row, upcard, best)
        return el(
            f"button.{look}",
            self.text(f"letter.{best}") + "*" * else_stand,
            el("span", mark) if mark else None,
            type="button",
            id=f"cell-{row}-{upcard}",
            title=play_name(best, self.text),
            data_play=best,
            data_action="cell",
            data_value=f"{row} {upcard}",
            aria_pressed=self._chosen == (row, upcard),
        )

    def _detail(self, chart: Chart, row: str, upcard: int) -> Node:
        text = self.text
        cell = chart[upcard].cells[row]
        values = (
            el(
                "div",
                el("dt", play_name(play, text)),
                el("dd", value_label(cell.values[play] * _EXAMPLE_BET, text)),
                data_best=play == best_in(cell),
            )
            for play in sorted(cell.values, key=cell.values.__getitem__, reverse=True)
        )
        return el(
            ".box.detail",
            el(
                "h2",
                text("chart.cell", hand=row_name(row, text), upcard=point_label(upcard)),
                button(icon("clear"), "close", look="plain", aria_label=text("notice.dismiss")),
            ),
            el("dl.values", values),
            el("p.note", text("chart.values", chips=text.chips(_EXAMPLE_BET))),
            (el("p", departure_line(one, text)) for one in self._departures_at(row, upcard)),
            id="detail",
            role="status",
        )


def open_screen(host: Host) -> Screen:
    return ChartScreen(host)
