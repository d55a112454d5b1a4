"""`#settings`: how the game looks and sounds, and the table's rules."""

from blackjack.app.analyst import edge_of
from blackjack.app.settings import CHOICES, PRESETS, with_option
from blackjack.engine.rules import OPTIONS, Option, parse_option, spell
from blackjack.ui.host import ChosenFile, Host
from blackjack.ui.nodes import Child, Node, button, el
from blackjack.ui.screens import Screen
from blackjack.ui.screens.parts import choice, edge_line, section
from blackjack.ui.screens.saved_game import SavedGame


class SettingsScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._saved_game = SavedGame(host)

    async def load(self) -> None:
        await self.host.analyst.chart(self.host.game.settings.rules, self.errand.report)

    def content(self) -> Child:
        text = self.text
        shown = ["language", "speed", "sound"] + (
            ["vibration"] if self.host.device.can_vibrate else []
        )
        return [
            section(text("settings.game"), map(self._setting, shown)),
            section(
                text("settings.coach"), map(self._setting, ("coach", "coach_view", "count_aid"))
            ),
            section(text("settings.rules"), self._rules()),
            section(text("settings.saved"), self._saved_game.content()),
            section(text("settings.app"), self._app()),
        ]

    def act(self, action: str, value: str) -> None:
        game = self.host.game
        rules = game.settings.rules
        if action == "preset":
            game.change_settings(rules=PRESETS[value])
        elif action == "install":
            self.host.offline.install()
        elif action in OPTIONS:
            option = parse_option(action, value)
            game.change_settings(rules=with_option(rules, action, option))
        elif action in CHOICES:
            game.change_settings(**{action: next(c for c in CHOICES[action] if spell(c) == value)})
        else:
            self._saved_game.act(action, value)
        if game.settings.rules != rules:
            self.reload()

    async def receive(self, file: ChosenFile) -> None:
        await self._saved_game.receive(file)

    def _rules(self) -> Child:
        game, text = self.host.game, self.text
        wanted = game.settings.rules
        presets = {name: text(f"preset.{name}") for name in PRESETS}
        preset = next((name for name, rules in PRESETS.items() if rules == wanted), "")
        chart = self.host.analyst.finished_chart(wanted)
        edge = el("p", edge_line(edge_of(chart), text)) if chart else self.waiting("edge.computing")
        fresh_shoe = "settings.fresh_shoe" + ".practice" * self.host.practice
        waiting = wanted != game.rules
        return [
            el(
                "p.note.waiting" if waiting else "p.note",
                text("settings.waiting" if waiting else fresh_shoe),
                role="status",
            ),
            choice("preset", text("settings.preset"), presets, preset, look="presets"),
            el(
                "section",
                (self._choice(name, OPTIONS[name], getattr(wanted, name)) for name in OPTIONS),
                el(".edge", edge, role="status"),
            ),
        ]

    def _app(self) -> Child:
        offline, text = self.host.offline, self.text
        state = "ready" if offline.ready else "not_ready" if offline.possible else "impossible"
        if offline.installation == "prompt":
            install = button(text("app.install"), "install", look="main")
        else:
            install = el("p.note", text(f"app.install.{offline.installation or 'menu'}"))
        notices = el("a.button", text("app.notices"), href="NOTICES.txt")
        return [el("p", text(f"app.{state}")), el(".buttons", install, notices)]

    def _setting(self, name: str) -> Node:
        return self._choice(name, CHOICES[name], getattr(self.host.game.settings, name))

    def _choice(self, name: str, offered: tuple[Option, ...], chosen: Option) -> Node:
        text = self.text
        if isinstance(chosen, bool):
            offered = (False, True)
        options = {spell(value): self._caption(value) for value in offered}
        note = text.optional(f"setting.{name}.note")
        return choice(name, text(f"setting.{name}"), options, spell(chosen), note)

    def _caption(self, value: Option) -> str:
        return self.text.optional(f"value.{spell(value)}") or spell(value).replace("-", "–")


def open_screen(host: Host) -> Screen:
    return SettingsScreen(host)
