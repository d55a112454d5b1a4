"""What the empty felt says: the goal or the pay tables, the limits, and an offer to learn."""

from functools import lru_cache

from blackjack.engine.chips import Side
from blackjack.engine.rules import Rules
from blackjack.engine.side_bets import offered_sides, pay_table
from blackjack.engine.view import View
from blackjack.game.saves.format import Saved
from blackjack.strategy.side_deals import kinds_of_deal
from blackjack.strategy.side_edges import side_bet_edge
from blackjack.ui.nodes import Node, el, holding
from blackjack.ui.pieces import limits
from blackjack.ui.text import Text


def placard(view: View, saved: Saved, text: Text) -> Node:
    if view.hands or not view.waiting:
        return holding()
    rules = saved.settings.rules
    facts = [text("placard.limits", **limits(rules, text)), text.counted("brief.shoe", rules.decks)]
    pay_tables = [_pay_table(rules, side, text) for side in offered_sides(rules)]
    return holding(
        el(".pay-tables", pay_tables) if pay_tables else el("p.goal", _goal(saved, text)),
        el("a.facts", " · ".join(facts), href="#tables"),
        None if pay_tables else _offer(saved, text),
    )


def _goal(saved: Saved, text: Text) -> str:
    if saved.settings.is_rehearsing:
        return text("placard.signals")
    rules = saved.settings.rules
    return (
        text.variant("placard.free_bets", rules.double_on)
        if rules.free_bets
        else text("placard.goal")
    )


def _offer(saved: Saved, text: Text) -> Node | None:
    """Offers the course to a newcomer, or the way back to it or to a rehearsal."""
    if saved.settings.is_rehearsing:
        return el("a.button", text("placard.rehearsal"), href="#rehearsal")
    milestones = saved.progress.milestones
    if milestones and "check" not in milestones:
        return el("a.button", text("placard.course"), href="#course")
    if not (saved.lifetime.rounds or saved.settings.lesson_seen):
        return el("a.button", text("placard.lesson"), href="#step-place")
    return None


def prepare_placards() -> None:
    """Does the counting that a table with side bets would otherwise start with."""
    kinds_of_deal()


@lru_cache(maxsize=2)
def _pay_table(rules: Rules, side: Side, text: Text) -> Node:
    edge = text("side.edge", percent=text.percent(side_bet_edge(rules, side), 2))
    lines = (
        el("div", el("span", text(f"line.{line}")), el("b", f"{odds}:1"))
        for line, odds in pay_table(rules, side).items()
    )
    return el("div", el("p", el("b", text(f"side.{side}")), el("span", edge)), lines)
