"""`#step-place`: asks where the player will play, and seats them at that table."""

from typing import NamedTuple

from blackjack.features.course.path import knows_the_game
from blackjack.features.course.places import (
    DESTINATIONS,
    NO_PLACE,
    currency_after_moving,
    places_by_likelihood,
)
from blackjack.game.kept_tables import is_full
from blackjack.game.named_tables import NamedTable
from blackjack.game.presets import PRESETS
from blackjack.game.table_changes import move_to_table
from blackjack.ui.chart_words import pending_rules_note
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import answer, columns
from blackjack.ui.screen import Screen
from blackjack.ui.table_facts import name_node, own_table


class PlaceState(NamedTuple):
    """The answer that was given on this visit."""

    place: str = ""
    kept_as: str = ""
    """The name under which the rules that the player had set up were kept, if there were any."""


class PlaceScreen(Screen[PlaceState]):
    """One question, and then the table that its answer has led to."""

    first_state = PlaceState()

    def content(self) -> Child:
        destination = DESTINATIONS.get(self.state.place)
        # The player may have moved to another table, and then come Back to this page.
        if destination and PRESETS[destination.preset] == self.game.settings.rules:
            return self._seated()
        return self._question()

    def _question(self) -> Node:
        text = self.text
        asked = answer(None, text("course.stop.place"), el("p", text("course.stop.place.about")))
        other = el("a.button.plain", text("course.place.other"), href="#tables")
        if is_full(self.game.settings) and not self.game.settings.is_listed:
            # No room is left to keep the player's own rules. Only Tables can undo their loss.
            return columns(asked, other)
        places = (self._place_button(name) for name in (*places_by_likelihood(text), *NO_PLACE))
        return columns(asked, el(".places", places, other))

    def _place_button(self, name: str) -> Node:
        look = "plain" if name in NO_PLACE else ""
        label = self.text(f"course.place.{name}")
        return button(label, tap(self._choose, name), look, id=f"place-{name}")

    def _seated(self) -> Node:
        text, game, kept_as = self.text, self.game, self.state.kept_as
        said = answer(
            text("course.place.seated"),
            own_table(game, text).name,
            el("p", text(f"course.place.{self.state.place}.about")),
            el("p.note", text("tables.own_was_kept"), " ", name_node(kept_as)) if kept_as else None,
            pending_rules_note(game, "settings.waiting", text),
            id="seated",
            role="status",
        )
        href = "#course" if knows_the_game(game.saved) else "#lesson"
        go_on = el("a.button.main", text("course.continue"), href=href, id="next", data_next=True)
        return columns(said, [go_on, button(text("course.place.change"), tap(self._ask), "plain")])

    def _choose(self, name: str) -> None:
        """Seats the player, takes on the place's currency, and saves their answer."""
        text, game, destination = self.text, self.game, DESTINATIONS[name]
        table = NamedTable(text(f"preset.{destination.preset}"), PRESETS[destination.preset])
        settings, remarks = move_to_table(game.settings, table, text("tables.unnamed.kept"))
        currency = currency_after_moving(settings, game.saved.progress.place, destination, text)
        game.keep_settings(settings._replace(currency=currency))
        game.keep_progress(game.saved.progress.with_place(name))
        self.state = PlaceState(name, dict(remarks).get("own_was_kept", ""))
        self.display.focus("next")

    def _ask(self) -> None:
        self.state = PlaceState()
        self.display.focus(f"place-{places_by_likelihood(self.text)[0]}")
