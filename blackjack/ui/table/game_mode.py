"""The player's own game, with whatever aids the features add to it."""

from blackjack.engine.betting import with_bets_for
from blackjack.engine.moves import Move
from blackjack.engine.side_bets import with_side_bets_switched
from blackjack.engine.table import Table
from blackjack.engine.view import View, view_of
from blackjack.game.kept_tables import with_rules
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Node, Scene, holding, layered, marked
from blackjack.ui.place import NoState
from blackjack.ui.routes import Moment
from blackjack.ui.table.aid import Aid
from blackjack.ui.table.controls import controls_scene, moves_scene
from blackjack.ui.table.frames import Frame, at_rest, frames_of
from blackjack.ui.table.mode import Mode
from blackjack.ui.table.placard import placard
from blackjack.ui.table.result import kind_of_result


class GameMode(Mode[NoState]):
    """The table as the player usually has it. All of its state is the saved game."""

    has_own_rules = True

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        features = context.routes.features
        self._entries = [(feature, entry) for feature in features for entry in feature.aids]
        self._loaded: dict[int, Aid] = {}
        """By their places in `_entries`."""
        self._aids: list[Aid] = []
        """Those that are loaded, in the order of the features."""

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def has_own_chips(self) -> bool:
        return not self.context.practice

    @property
    def chip(self) -> int:
        return self.game.settings.chip

    def pick(self, chip: int) -> None:
        self.game.change_settings(chip=chip)

    def play(self, *moves: Move) -> list[Frame]:
        before, aids = self.table, self._aids_for("move")
        steps = self.game.play(*moves, hinted=any(aid.is_hinting for aid in aids))
        frames = frames_of(before, steps)
        for aid in aids:
            frames = aid.after_move(before, moves[-1], frames)
        return frames

    def hint(self) -> None:
        for aid in self._aids_for("hint"):
            aid.hint()

    def switch_side_bets(self) -> None:
        settings = self.game.settings
        self.game.keep_settings(with_rules(settings, with_side_bets_switched(settings.rules)))

    def enter(self) -> None:
        if self.game.settings.coach != "off":
            self.context.warm_up_solver()
        for aid in self._aids_for("arrival"):
            aid.enter()

    def after_paint(self) -> None:
        for aid in self._aids:
            aid.after_paint()

    def leave(self) -> None:
        for aid in self._aids:
            aid.leave()

    def on_the_felt(self, frame: Frame) -> Frame:
        frame = self.under_the_next_rules(frame)
        for aid in self._aids:
            frame = aid.on_the_felt(frame)
        return frame

    def under_the_next_rules(self, frame: Frame) -> Frame:
        """Shows, once a round is over, the rules that the next bet will be placed under."""
        rules = self.game.rules
        if not frame.view.waiting or rules == frame.view.rules:
            return frame
        view = view_of(with_bets_for(self.table, rules))
        return frame._replace(view=view._replace(decks=frame.view.decks, shuffle_due=True))

    def panels(self, view: View) -> list[Node]:
        return [panel for aid in self._aids for panel in aid.panels(view)]

    def scene(self, view: View) -> Scene:
        practice = self.context.practice
        scene = {
            "badge": holding(self.text("practice_table") if practice else None),
            "own-table": marked(hidden=not practice),
            "move-hint": marked(hidden=False),
            "move-twice": marked(hidden=False),
            "placard": placard(view, self.game.saved, self.text),
        }
        for aid in self._aids:
            scene |= aid.background(view)
        for aid in self._aids:
            scene |= aid.scene(view)
        if not view.waiting and kind_of_result(view):
            # The next round is on offer while the dealer pays, so nobody has to wait for that.
            ready = self.under_the_next_rules(at_rest(self.table)).view
            return layered(controls_scene(ready, self.chip), moves_scene(ready, self.text), scene)
        return scene

    def _aids_for(self, moment: Moment) -> list[Aid]:
        """Loads the aids that this moment wants, and returns all that are loaded."""
        for place, (feature, entry) in enumerate(self._entries):
            if place not in self._loaded and entry.is_wanted(self.game, moment):
                self._loaded[place] = feature.load(entry.opens)(self.context)
                self._aids = [self._loaded[place] for place in sorted(self._loaded)]
        return self._aids
