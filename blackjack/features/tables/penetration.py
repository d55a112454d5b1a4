"""How much of the shoe is dealt: in decks, as a counter sees it, or as any whole percentage."""

from collections.abc import Callable

from blackjack.engine.rules import FEWEST_CARDS, OPTIONS, Rules, is_cut_too_deep, penetration_of
from blackjack.strategy.counting.systems import depth_step
from blackjack.ui.nodes import Child
from blackjack.ui.text import Text
from blackjack.ui.widgets import Ladder, choice, labelled_stepper

_PERCENTAGES = [int(share) for share in OPTIONS["penetration"] if share]


def penetration_inputs(rules: Rules, on_change: Callable[[int], None], text: Text) -> Child:
    """Draws the choice of decks dealt, and a stepper for the exact percentage."""
    answers = {0: text("option.penetration.0")}
    step = depth_step(rules)
    for steps in range(1, int(rules.decks / step)):
        dealt = steps * step
        if (share := penetration_of(dealt, rules.decks)) in _PERCENTAGES:
            decks = text.number(dealt, len(f"{dealt:g}".partition(".")[2]))
            answers[share] = text("option.penetration.decks", dealt=decks, of=rules.decks)
    label, note = text("option.penetration.question"), text("option.penetration.note")
    if is_cut_too_deep(rules):
        note += " " + text("option.penetration.too_deep", cards=FEWEST_CARDS)
    ladder = Ladder(_PERCENTAGES, rules.penetration, on_change)
    exactly = labelled_stepper("percent-dealt", text("option.penetration.percent"), ladder, text)
    return [
        choice("penetration", label, answers, rules.penetration, on_change, note, "wrapping"),
        exactly if rules.penetration else None,
    ]
