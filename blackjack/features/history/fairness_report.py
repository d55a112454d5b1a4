"""The answer to "is it rigged?", in words and with the player's own figures."""

from blackjack.features.history.fairness import LOOKS_PER_FALSE_ALARM, Fairness, Tally
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import figures
from blackjack.ui.text import Text


def fairness_report(fairness: Fairness, text: Text) -> Child:
    """Draws the verdict, each tally that has had a try, and how they are judged."""
    verdict = "fair.ordinary" if fairness.is_ordinary else "fair.unusual"
    tallies = {"blackjacks": fairness.blackjacks, "busts": fairness.busts}
    return [
        el("p", el("b", text.counted(verdict, fairness.rounds))),
        (_tally(name, tally, text) for name, tally in tallies.items() if tally.tries),
        el("p.note", text("fair.with_22")) if fairness.has_ties_on_22 else None,
        el("p.note", text("fair.note", looks=text.number(LOOKS_PER_FALSE_ALARM))),
    ]


def _tally(name: str, tally: Tally, text: Text) -> Node:
    shown = {
        text("fair.seen"): text.number(tally.seen),
        text("fair.expected"): text.number(tally.expected, 1 if tally.expected >= 1 else 2),
        text("fair.range"): "–".join(
            map(text.number, sorted({tally.ordinary[0], tally.ordinary[-1]}))
        ),
    }
    if tally.is_ordinary:
        said = "fair.gap.ordinary"
    else:
        said = "fair.gap.many" if tally.seen > tally.expected else "fair.gap.few"
    title = el("h3", text.counted(f"fair.{name}", tally.tries))
    return el(".tally", title, figures(shown), el("p", text(said)), id=f"fair-{name}")
