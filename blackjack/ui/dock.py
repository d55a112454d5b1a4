"""The controls under the player's thumb, and the line of text above them."""

from blackjack.app.settings import CHIP_VALUES
from blackjack.engine.moves import Action
from blackjack.engine.referee import Refusal
from blackjack.engine.steps import Event
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.ui.frames import Frame
from blackjack.ui.hands import hand_name
from blackjack.ui.nodes import Node, Scene, holding, marked
from blackjack.ui.text import Text

_DOCKS = {
    Phase.BETTING: "bet",
    Phase.SETTLED: "bet",
    Phase.INSURANCE: "insure",
    Phase.PLAYING: "play",
}
_BUSY = marked(aria_disabled=True)


def dock_scene(view: View, chip: int) -> Scene:
    """Which controls are out. They need no engine, so the loader paints these too."""
    scene = {"table": marked(data_dock=_DOCKS[view.phase])}
    return scene | {f"chip-{value}": marked(aria_pressed=value == chip) for value in CHIP_VALUES}


def moves_scene(view: View, text: Text) -> Scene:
    if not view.refusals:
        # One card takes a moment, so the buttons only dim once the turn has left the player.
        busy = marked(aria_disabled=True, data_dim=True) if view.turn is None else _BUSY
        return {f"move-{name}": busy for name in (*Action, "again", "hint")}
    legal = view.legal
    # Deal, Re-bet and deal, and Refill share a place: at most one of them makes sense.
    refill = Action.REFILL in legal
    again = Action.REBET in legal and not any(view.bets)
    hidden = {
        Action.DEAL: refill or again,
        Action.REFILL: not refill,
        Action.SURRENDER: not view.rules.surrender,
    }
    scene = {"move-again": marked(hidden=not again, aria_disabled=not again, data_dim=not again)}
    scene["move-hint"] = marked(aria_disabled=view.turn is None, data_dim=view.turn is None)
    for action in Action:
        reason = view.refusals.get(action)
        scene[f"move-{action}"] = marked(
            hidden=hidden.get(action, False),
            aria_disabled=action not in legal,
            data_dim=action not in legal,
            title=reason and refusal_line(reason, view, text),
        )
    return scene


def refusal_line(reason: Refusal, view: View, text: Text) -> str:
    rules = view.rules
    return text(
        f"refusal.{reason}", totals=rules.double_on.replace("-", "–"), hands=rules.max_hands
    )


def message(frame: Frame, text: Text, refusal: Refusal | None) -> Node:
    if refusal:
        return holding(refusal_line(refusal, frame.view, text), data_tone="refusal")
    view = frame.view
    won = view.phase is Phase.SETTLED and sum(hand.net for hand in view.hands) > 0
    return holding(status_line(frame, text), data_tone="win" if won else None)


def status_line(frame: Frame, text: Text) -> str:
    view = frame.view
    if frame.event in (Event.SHUFFLE, Event.PEEK):
        return text(f"status.{frame.event}")
    if not view.refusals:
        return ""
    if view.turn is not None:
        return _question(view, view.turn, text)
    if view.phase is Phase.SETTLED:
        return round_result(sum(hand.net for hand in view.hands), text)
    if Action.REFILL in view.legal:
        return text("status.broke")
    if view.refusals[Action.DEAL] is Refusal.UNDER_MINIMUM:
        return refusal_line(Refusal.UNDER_MINIMUM, view, text)
    if any(view.bets):
        return text("status.bets", chips=text.chips(sum(view.bets)))
    return text("status.place_bets")


def round_result(net: int, text: Text) -> str:
    key = "won" if net > 0 else "lost" if net < 0 else "even"
    return text(f"status.{key}", chips=text.chips(abs(net)))


def _question(view: View, turn: int, text: Text) -> str:
    name = hand_name(view, turn, text)
    if view.phase is Phase.INSURANCE:
        return text(
            "status.insurance", hand=name, chips=text.chips(view.hands[turn].insurance_cost)
        )
    return text("status.turn", hand=name) if len(view.hands) > 1 else text("status.your_turn")
