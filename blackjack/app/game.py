"""A player's game. Every change is saved before anyone hears of it."""

from typing import Any

from blackjack.app.save import Saved
from blackjack.app.settings import Settings
from blackjack.app.slot import SaveSlot
from blackjack.engine.betting import under_new_rules
from blackjack.engine.dealer import play
from blackjack.engine.moves import Move
from blackjack.engine.rules import HOUSE_RULES, Rules
from blackjack.engine.shoe import Shuffle, secure_shuffle
from blackjack.engine.steps import Event, Step
from blackjack.engine.table import Table, new_table


class Game:
    def __init__(
        self, slot: SaveSlot, saved: Saved | None = None, shuffle: Shuffle = secure_shuffle
    ) -> None:
        self.slot = slot
        self.saved = saved or Saved(new_table(HOUSE_RULES, shuffle=shuffle))
        self.is_saved = True
        """False while storage refuses the game."""
        self._shuffle = shuffle

    @property
    def table(self) -> Table:
        return self.saved.table

    @property
    def settings(self) -> Settings:
        return self.saved.settings

    @property
    def rules(self) -> Rules:
        """Those of the round in play, or else of the next."""
        return self.settings.rules if self.table.phase.between_rounds else self.table.rules

    def play(self, *moves: Move) -> list[Step]:
        """Makes all of the moves, or none and raises `RefusedError`."""
        table = self._with_rules(self.rules)
        steps = [] if table is self.table else [Step(Event.SHUFFLE, table)]
        for move in moves:
            steps += play(table, move, self._shuffle)
            table = steps[-1].table
        self.keep(self.saved._replace(table=table))
        return steps

    def change_settings(self, **changes: Any) -> None:
        settings = self.settings._replace(**changes)
        changes_now = "rules" in changes and self.table.phase.between_rounds
        table = self._with_rules(settings.rules) if changes_now else self.table
        self.keep(self.saved._replace(table=table, settings=settings))

    def keep(self, saved: Saved) -> None:
        self.is_saved = self.slot.write(saved)
        self.saved = saved

    def _with_rules(self, rules: Rules) -> Table:
        unchanged = rules == self.table.rules
        return self.table if unchanged else under_new_rules(self.table, rules, self._shuffle)
