"""`#setup`: questions that a real felt answers, and what each answer does to the house edge."""

from typing import NamedTuple

from blackjack.engine.rules import OPTIONS, Option, Rules
from blackjack.engine.side_bets import offered_sides
from blackjack.features.tables.option_effects import added_cost_per_100, other_options_changed
from blackjack.features.tables.penetration import penetration_inputs
from blackjack.features.tables.table_editor import EditorState, TableEditor
from blackjack.game.kept_tables import with_correction, with_rules
from blackjack.game.named_tables import NamedTable
from blackjack.game.rule_changes import with_option
from blackjack.strategy.side_edges import side_bet_edge
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.notices import NO_SUCH_PLACE, Notice
from blackjack.ui.parts import section
from blackjack.ui.screen import Screen
from blackjack.ui.table_facts import change_note, cost_line, name_node, option_caption
from blackjack.ui.widgets import choice

_GROUPS = {
    "felt": ("blackjack_pays", "hit_soft_17", "min_bet", "max_bet"),
    "dealing": ("decks", "penetration", "peek", "peek_tens", "original_bet_only"),
    "moves": (
        "double_on",
        "double_after_split",
        "max_hands",
        "resplit_aces",
        "hit_split_aces",
        "surrender",
        "early_surrender",
    ),
    "unusual": ("free_bets", "charlie"),
    "sides": ("pairs_pays", "poker_pays"),
}
_NOT_IN_THE_EDGE = ("min_bet", "max_bet", "penetration")


class EditedTable(NamedTuple):
    """The kept table that a visit was opened for."""

    name: str = ""


def open_setup(context: Context, request: Request) -> "SetupScreen | Notice":
    """Opens the set-up of the player's own rules, or of the kept table that the address names."""
    (number,) = request.parts
    if not number:
        return SetupScreen(context, request, None)
    tables, kept = context.game.settings.tables, int(number) - 1
    opened = request.states.of_this_visit(EditedTable())
    # By the time that Back leads here again, another table may have moved into this place.
    if kept not in range(len(tables)) or opened.value.name not in ("", tables[kept].name):
        return NO_SUCH_PLACE
    opened.value = EditedTable(tables[kept].name)
    return SetupScreen(context, request, kept)


class SetupScreen(Screen[EditorState]):
    """A question for each option of a table. An answer is saved at once."""

    first_state = EditorState()

    def __init__(self, context: Context, request: Request, kept: int | None) -> None:
        """Edits the player's own rules, or else the `kept` table at that place in their list."""
        super().__init__(context, request)
        self._kept = kept
        self._editor = TableEditor(self.display, self.game, self._stored_state)
        self._also_changed: dict[str, str] = {}
        """What the last answer changed besides, by its question. It is momentary."""

    @property
    def _edited(self) -> NamedTable | None:
        return None if self._kept is None else self.game.settings.tables[self._kept]

    @property
    def _rules(self) -> Rules:
        return self._edited.rules if self._edited else self.game.settings.rules

    def enter(self) -> None:
        """Seats by name a player who has come to the edited table's rules by hand."""
        edited, settings = self._edited, self.game.settings
        if edited and edited == settings.table_in_use != settings.kept_table:
            self.game.change_settings(table_name=edited.name)
        super().enter()

    async def load(self) -> None:
        """Solves the table's own edge. What each answer would add is only estimated."""
        await self.solver.edge(self._rules)

    def content(self) -> Child:
        text = self.text
        about = el("p", text("setup.about"))
        offer = self._editor.correction_offer()
        groups = [
            section(text(f"setup.{group}"), [self._question(name) for name in names])
            for group, names in _GROUPS.items()
        ]
        return [
            el("section", self._heading(), about),
            groups,
            None if self._edited else offer or self._editor.outcome(),
            el(".edge", self._cost(), role="status"),
        ]

    def _heading(self) -> Child:
        """Says which table the answers change."""
        text, edited = self.text, self._edited
        note = change_note(self.game, text, practice=self.context.practice)
        if not edited:
            return note
        sits_there = edited == self.game.settings.kept_table == self.game.settings.table_in_use
        saves = el("p.note", text("setup.saves_in_kept"))
        return [el("h2", name_node(edited.name), id="edited"), saves, note if sits_there else None]

    def _cost(self) -> Node:
        if self.task.failed:
            return self.waiting("edge.computing")
        edge = self.solver.known_edge(self._rules)
        return el("p", cost_line(self.game, self._rules, edge, self.text))

    def _question(self, name: str) -> Child:
        """Draws an option's question, with its answers to choose from."""
        if name == "penetration":
            return penetration_inputs(self._rules, lambda to: self._set_option(name, to), self.text)
        answers = {
            value: [option_caption(name, value, self.text), self._effect(name, value)]
            for value in OPTIONS[name]
        }
        return choice(
            name,
            self.text(f"option.{name}.question"),
            answers,
            getattr(self._rules, name),
            lambda value: self._set_option(name, value),
            self._note(name),
            "wrapping",
        )

    def _note(self, name: str) -> Child:
        """Explains a question, and says which other options its answers would change or did."""
        sentences = [self.text.optional(f"option.{name}.note"), self._clash_warning(name)]
        note = " ".join(sentence for sentence in sentences if sentence)
        changed = self._also_changed.get(name)
        return [note, el("b.waiting", " ", changed, data_momentary=True) if changed else None]

    def _clash_warning(self, name: str) -> str:
        """Says which answers to a question would change other options too."""
        text = self.text
        clashing = [value for value in OPTIONS[name] if self._other_changes(name, value)]
        if not clashing:
            return ""
        answers = [text("quoted", words=option_caption(name, value, text)) for value in clashing]
        changes = self._other_changes(name, clashing[0])
        return text("setup.would_change", answer=" / ".join(answers), changes=changes)

    def _effect(self, name: str, value: Option) -> Node | None:
        """Shows, under an answer, what it would do to the house edge."""
        if name in _NOT_IN_THE_EDGE:
            return None
        other = with_option(self._rules, name, value)
        if name in _GROUPS["sides"]:
            return self._side_edge(other, name.removesuffix("_pays"))
        if other == self._rules:
            return el("small", "✓", aria_hidden=True)
        added = added_cost_per_100(self._rules, name, value)
        return el("small", self.text.number(added, 2, signed=True))

    def _side_edge(self, rules: Rules, side: str) -> Node | None:
        """Shows a side bet's own house edge, if the table offers it."""
        if side not in offered_sides(rules):
            return None
        percent = self.text.percent(side_bet_edge(rules, side), 2)
        return el("small", self.text("side.edge", percent=percent))

    def _other_changes(self, name: str, value: Option) -> str:
        """Names the other options that would have to give way to an answer."""
        text = self.text
        changes = (
            text(
                "setup.change", option=text(f"option.{option}"), to=option_caption(option, to, text)
            )
            for option, to in other_options_changed(self._rules, name, value).items()
        )
        return ", ".join(changes)

    def _set_option(self, name: str, value: Option) -> None:
        """Saves an answer, and says which other options gave way to it."""
        self._also_changed = {}
        if changes := self._other_changes(name, value):
            self._also_changed[name] = self.text("setup.changed", changes=changes)
            self.display.announce(self._also_changed[name])
        settings, rules = self.game.settings, with_option(self._rules, name, value)
        if edited := self._edited:
            self.game.keep_settings(with_correction(settings, edited, edited._replace(rules=rules)))
        else:
            self.game.keep_settings(with_rules(settings, rules))
        self.reload()
