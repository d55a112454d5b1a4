"""The part of `#settings` that exports, imports and starts over. It asks before it replaces."""

from blackjack.app.lifetime import chips_owned
from blackjack.app.save import Saved
from blackjack.app.transfer import Imported, check_size, export_game, read_export
from blackjack.engine.errors import BadInputError
from blackjack.ui.host import ChosenFile, download_unreadable
from blackjack.ui.nodes import Child, Node, button, el
from blackjack.ui.screens import Screen


class SavedGame(Screen):
    _replacement: Imported | None = None
    _question = ""
    _outcome = ""
    _refusal: BadInputError | None = None

    def content(self) -> Child:
        text = self.text
        if self.host.practice:
            own_table = el("a.button", text("curtain.own_table"), href="./")
            return el(".buttons", el("p.note", text("saved.practice")), own_table)
        if self._replacement:
            return self._confirmation(self._replacement.saved)
        damaged = self.host.game.slot.unreadable()
        picker = el("input", type="file", accept=".json,.txt,application/json,text/plain")
        return [
            el("p.note", text("saved.about")),
            el(
                ".buttons",
                button(text("saved.export"), "export", id="export"),
                el("label.button.file", text("saved.import"), picker),
                button(text("saved.start_over"), "start-over"),
                button(text("saved.unreadable"), "unreadable") if damaged else None,
            ),
            self._outcome_line(),
        ]

    def act(self, action: str, value: str) -> None:
        host = self.host
        self._outcome, self._refusal = "", None
        if action == "export":
            host.device.download("blackjack", "json", export_game(host.game))
        elif action == "unreadable":
            download_unreadable(host)
        elif action == "start-over":
            self._ask("start_over", Imported(host.game.fresh_start(), {}))
        elif action == "replace" and self._replacement:
            saved, rounds = self._replacement
            # The settings above the question may have changed since it was asked.
            done = host.game.replace(
                saved if self._question == "import" else host.game.fresh_start(), rounds
            )
            self._replacement = None
            self._outcome = f"saved.{self._question}.done" if done else "saved.no_room"
            host.focus("outcome")
        elif action == "keep":
            self._replacement = None
            host.focus("export")

    async def receive(self, file: ChosenFile) -> None:
        try:
            check_size(file.size)
            self._ask("import", read_export(await file.read()))
        except BadInputError as error:
            self._refusal = error
            self.host.focus("outcome")

    def _ask(self, question: str, replacement: Imported) -> None:
        self._question, self._replacement = question, replacement
        self.host.focus("confirmation")

    def _outcome_line(self) -> Node | None:
        text = self.text
        if self._refusal:
            line = text("saved.refused", fault=text.fault(self._refusal))
            return el("p.refusal", line, id="outcome", tabindex=-1)
        return el("p", text(self._outcome), id="outcome", tabindex=-1) if self._outcome else None

    def _confirmation(self, new: Saved) -> Node:
        text = self.text
        games = (self.host.game.saved, new)
        rows = {
            "bankroll": [text.chips(chips_owned(saved.table)) for saved in games],
            "figure.rounds": [text.number(saved.lifetime.rounds) for saved in games],
            "figure.net": [text.chips(saved.lifetime.net, signed=True) for saved in games],
        }
        heads = (el("th", text(key), scope="col") for key in ("saved.now", "saved.after"))
        lines = (
            el("tr", el("th", text(key), scope="row"), (el("td", cell) for cell in cells))
            for key, cells in rows.items()
        )
        return el(
            ".box",
            el("p", text(f"saved.{self._question}.question"), id="question"),
            el("table.figures-table", el("thead", el("tr", el("td"), heads)), el("tbody", lines)),
            el(
                ".buttons",
                button(text("saved.keep"), "keep"),
                button(text(f"saved.{self._question}.confirm"), "replace", look="main"),
            ),
            id="confirmation",
            role="group",
            aria_labelledby="question",
            tabindex=-1,
        )
