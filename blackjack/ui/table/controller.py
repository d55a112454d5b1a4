"""The table's controller: what a tap means, and what the table shows, in any mode."""

from typing import Any

from blackjack.engine.chips import CHIP, Circle, Side
from blackjack.engine.moves import INSURANCE_ANSWERS, PLAYS, Action, Bet, Move, Shortcut
from blackjack.engine.referee import Refusal, RefusedError
from blackjack.engine.rules import blackjack_odds
from blackjack.engine.side_bets import offered_sides
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.game.stakes import CHIP_VALUES, picked_chip
from blackjack.ui.browser import Display
from blackjack.ui.nodes import Node, Scene, Tap, holding, layered, marked, tap
from blackjack.ui.notices import Notice, NoticeBoard
from blackjack.ui.pieces import odds_label
from blackjack.ui.table.controls import message, moves_scene, refusal_line
from blackjack.ui.table.first_paint import still_scene
from blackjack.ui.table.frames import Frame
from blackjack.ui.table.mode import Mode
from blackjack.ui.table.side_spots import SPOT_IDS
from blackjack.ui.table.speech import speech

_EXAMPLE_BET = 10

# What a mode may fill, as it is unless it does.
_PLAIN = {
    **{
        name: holding()
        for name in ("badge", "clock", "count", "praise", "placard", "guided-upper", "guided-lower")
    },
    "mode-bar": holding(),
    "note-hint": holding(),
    "signal": holding(),
    "felt": marked(data_signals=False, data_totals_hidden=False),
    "table": marked(data_match=False, data_set=False, data_turn=None),
    "move-deal": marked(data_move=Action.DEAL),
    **{f"value-{play}": holding(data_best=False) for play in (*PLAYS, *INSURANCE_ANSWERS)},
    "middle": marked(data_praising=False),
    "move-hint": marked(hidden=True, data_any_time=True, data_priced=False),
    "move-twice": marked(hidden=True),
    "own-table": marked(hidden=False),
}


class TableController:
    """Gives taps on the table to the mode in use, and builds each frame's scene."""

    def __init__(
        self, mode: Mode[Any], notices: NoticeBoard, display: Display, own_table: str
    ) -> None:
        """`own_table` is the link to the player's own table."""
        self.refusal: Refusal | None = None
        """Of the latest tap."""
        self._mode = mode
        self._own_table = {"own-table": marked(href=own_table)}
        self._notices = notices
        self._notice_of_rules = ""
        self._display = display
        self._unshown: list[Frame] = []
        self._untold: list[Frame] = []
        self._taps = {f"chip-{chip}": tap(self._pick, chip) for chip in CHIP_VALUES}
        self._taps |= {f"circle-{circle}": tap(self._bet, circle, None) for circle in Circle}
        self._taps |= {name: tap(self._bet, *spot) for spot, name in SPOT_IDS.items()}
        self._taps |= {f"move-{action}": tap(self._play, action) for action in Action}
        self._taps["move-again"] = tap(self._play, Action.REBET, Action.DEAL)
        self._taps["move-twice"] = tap(self._play, Shortcut.TWICE)
        self._taps["move-hint"] = tap(self._hint)
        self._taps["explain-print"] = tap(self._explain_print)

    @property
    def phase(self) -> Phase:
        return self._mode.phase

    @property
    def is_busy(self) -> bool:
        return self._mode.is_busy

    def use(self, mode: Mode[Any]) -> None:
        self._mode = mode
        self._notices.take_down(self._notice_of_rules)  # Another place may change them.
        self.refusal, self._unshown, self._untold = None, [], []

    def tap_for(self, element_id: str) -> Tap | None:
        """Finds what a control of index.html does."""
        return self._taps.get(element_id)

    def perform(self, frames: list[Frame]) -> None:
        """Adds frames to those that are yet to be shown."""
        self._unshown = [*self._unshown, *frames]
        self._untold = [*self._untold, *frames]

    def take_frames(self) -> list[Frame]:
        """Hands over the motion that the latest tap set off, once."""
        frames, self._unshown = self._unshown, []
        return frames

    def came_to_rest(self) -> None:
        if self._untold:
            self._display.announce(speech(self._untold, self._display.text))
            self._untold = []

    def scene(self, frame: Frame | None = None) -> Scene:
        """Draws a frame of motion, or else the table at rest."""
        frame = self._mode.on_the_felt(frame or self._mode.at_rest())
        view, text = frame.view, self._display.text
        panel = self._panels(view)
        words = {
            "message": message(frame, text, self.refusal),
            # It may scroll, and so must take the focus.
            "panel": holding(panel, tabindex=0 if panel else None),
            "whose-chips": holding(
                text("bankroll" if self._mode.has_own_chips else "bankroll.pretend"),
                data_pretend=not self._mode.has_own_chips,
            ),
            "middle": marked(data_covered=bool(panel)),
            "explain-print": marked(hidden=bool(panel) or not view.phase.between_rounds),
        }
        still = still_scene(frame, self._mode.chip, self._mode.look, text)
        modes = layered(_PLAIN, self._mode.scene(view), self._mode.motion_scene(frame))
        # The bar has room for four places.
        modes["to-challenges"] = marked(hidden=modes["own-table"].attributes["hidden"] is None)
        if self.refusal:
            modes["message"] = words["message"]
        banner = {"message": marked(data_banner_covered=bool(panel))}
        return layered(still, moves_scene(view, text), words, self._own_table, modes, banner)

    def _panels(self, view: View) -> list[Node]:
        """Draws the mode's panels and a notice, which unless urgent waits for the own table."""
        said = self._mode.panels(view)
        is_between_rounds = view.phase.between_rounds and view.waiting
        idle = self._mode.has_own_rules and is_between_rounds and not said
        notice = self._notices.node(self._display.text, urgent_only=not idle)
        return [notice, *said] if notice else said

    @property
    def _view(self) -> View:
        return self._mode.on_the_felt(self._mode.at_rest()).view

    def _hint(self) -> None:
        self._mode.hint()

    def _explain_print(self) -> None:
        """Says what the print means and, at the player's own table, offers the side bets."""
        rules = self._view.rules
        gain, stake = blackjack_odds(rules)
        wins = self._display.text.number(_EXAMPLE_BET * gain / stake)
        fields = {"odds": odds_label(rules, self._display.text), "bet": _EXAMPLE_BET, "wins": wins}
        key = "notice.print.hits" if rules.hit_soft_17 else "notice.print.stands"
        label = "side_bets.remove" if offered_sides(rules) else "side_bets.add"
        choices = {label: tap(self._switch_side_bets)} if self._mode.has_own_rules else {}
        self._tell_of_rules(Notice(key, choices, fields=fields))

    def _switch_side_bets(self) -> None:
        self._mode.switch_side_bets()
        state = "on" if offered_sides(self._view.rules) else "off"
        self._tell_of_rules(Notice(f"notice.side_bets.{state}"))

    def _tell_of_rules(self, notice: Notice) -> None:
        self._notices.take_down(self._notice_of_rules)
        self._notice_of_rules = notice.key
        self._notices.post(notice._replace(urgent=True, passing=True))

    def _pick(self, chip: int) -> None:
        self._mode.pick(chip)

    def _bet(self, circle: Circle, side: Side | None) -> None:
        self._play(Bet(circle, picked_chip(self._view.rules, self._mode.chip) * CHIP, side))

    def _play(self, *moves: Move) -> None:
        try:
            self.perform(self._mode.play(*moves))
        except RefusedError as refused:
            self.refusal = refused.reason
            self._display.announce(refusal_line(refused.reason, self._view, self._display.text))
        else:
            if Action.DEAL in moves:
                self._notices.take_down_passing()
