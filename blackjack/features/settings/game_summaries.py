"""What Settings shows of a game, so that the player can tell it from another."""

from blackjack.game.days import day_named
from blackjack.game.saves.earlier_games import Summary
from blackjack.game.saves.format import Saved
from blackjack.game.saves.store import summary_of
from blackjack.ui.browser import Device
from blackjack.ui.nodes import Node, el
from blackjack.ui.parts import figures_table
from blackjack.ui.text import Text


def describe_earlier_game(summary: Summary | None, device: Device, text: Text) -> Node:
    """Says what an earlier game holds and when it was left, or that it is damaged."""
    if summary is None:
        return el("p", text("saved.earlier.unreadable"))
    facts = [text.counted("saved.earlier.rounds", summary.rounds)]
    if summary.learned:
        facts.append(text.counted("saved.earlier.learned", summary.learned))
    if summary.stars:
        facts.append(text.counted("saved.earlier.stars", summary.stars))
    if day_named(summary.left_on):
        day = device.spell_date(summary.left_on, text.language)
        facts.append(text("saved.earlier.left_on", day=day))
    chips = el("b", text("saved.earlier.chips", chips=text.chips(summary.chips)))
    return el("p", chips, el("small", " · ".join(facts)))


def compare_games(present: Saved, incoming: Saved, text: Text) -> Node:
    """Draws the figures of the game in play beside those of the one that would replace it."""
    games = present, incoming
    summaries = [summary_of(saved) for saved in games]
    rows = {
        "bankroll": [text.chips(summary.chips) for summary in summaries],
        "figure.rounds": [text.number(summary.rounds) for summary in summaries],
        "figure.net": [text.chips(saved.lifetime.net, signed=True) for saved in games],
        "saved.learned": [text.number(summary.learned) for summary in summaries],
        "saved.stars": [text.number(summary.stars) for summary in summaries],
        "saved.days": [text.number(_days_played(saved)) for saved in games],
        "saved.tables": [text.number(len(saved.settings.tables)) for saved in games],
    }
    heads = (None, text("saved.now"), text("saved.after"))
    return figures_table("", heads, ([text(key), *cells] for key, cells in rows.items()))


def _days_played(saved: Saved) -> int:
    """Leaves out the days that hold only a friend's score."""
    return sum(bool(day.moves) for day in saved.progress.days.values())
