"""`#counting`: the system, counting at the table, and the way to all else for counters."""

from blackjack.game.kept_ramps import with_system
from blackjack.game.settings import CHOICES
from blackjack.strategy.counting.systems import SYSTEMS, has_count_figures
from blackjack.ui.chart_words import no_index_note
from blackjack.ui.nodes import Child, el
from blackjack.ui.parts import answer, columns, group, link_row, links
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.widgets import choice, plays_choice, tags_table

# Each link's address, its key in the catalogue, and its icon.
_LINKS = (
    ("practice-running", "counting.drills", "drills"),
    ("test", "counting.exam", "daily"),
    ("ramp", "counting.ramp", "history"),
    ("indices", "counting.indices", "count"),
    ("chart-deviations", "counting.chart", "chart"),
    ("shoe", "counting.shoe", "undo"),
)


class CountingScreen(Screen[NoState]):
    """The choice of a counting system, and the links to a counter's tools and drills."""

    async def load(self) -> None:
        """Works out how well each system's count follows the edge at this table."""
        if has_count_figures(rules := self.game.settings.rules):
            await self.solver.correlations(rules, self.task.report)

    def content(self) -> Child:
        text = self.text
        rows = (
            link_row(address, icon, text(key), text(f"{key}.about"))
            for address, key, icon in _LINKS
        )
        about = el("p", text("counting.about")), el("p.note", text("drill.counting.honest"))
        machine = no_index_note(self.game.settings.rules, text)
        return columns(
            [answer(None, text("counting.headline"), about, machine), links(rows)],
            [
                group(text("counting.system"), self._system_choice()),
                group(text("counting.at_the_table"), self._table_choices()),
            ],
        )

    def _system_choice(self) -> Child:
        """Draws the systems to choose from, and how the chosen one counts."""
        text, settings = self.text, self.game.settings
        system, label = settings.counting.system, text("counting.correlation")
        names = {name: self._system_caption(name) for name in SYSTEMS}
        how = "counting.unbalanced" if system.imbalance else "counting.balanced"
        return [
            choice("system", label, names, system.name, self._set_system, look="wrapping"),
            tags_table(system, text),
            el("p", text(how, start=text.count(system.start(settings.rules.decks)))),
            el("p.note", text("counting.no_side_count")) if system.wants_side_count else None,
        ]

    def _system_caption(self, name: str) -> Child:
        """Names a system, with its betting correlation once that is known."""
        text, rules = self.text, self.game.settings.rules
        if self.task.failed or not has_count_figures(rules):
            return text(f"system.{name}")
        known = self.solver.known_correlations(rules)
        return [text(f"system.{name}"), el("small", text.number(known[name], 2) if known else "…")]

    def _table_choices(self) -> Child:
        """Draws the choices of how the table shows the count, and which plays it expects."""
        text, settings = self.text, self.game.settings
        modes = {str(mode): text(f"value.{mode}") for mode in CHOICES["counting_mode"]}
        label, note = text("setting.counting_mode"), text("setting.counting_mode.note")
        chosen = settings.counting_mode
        return [
            choice("counting_mode", label, modes, chosen, self._set_mode, note, "wrapping"),
            plays_choice(settings.counting, self._set_plays, text),
        ]

    def _set_system(self, name: str) -> None:
        self.game.keep_settings(with_system(self.game.settings, SYSTEMS[name]))

    def _set_mode(self, mode: str) -> None:
        self.game.change_settings(counting_mode=mode)

    def _set_plays(self, plays: str) -> None:
        self.game.change_settings(counting=self.game.settings.counting._replace(plays=plays))
