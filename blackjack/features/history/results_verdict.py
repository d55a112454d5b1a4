"""What the results come to: how the player stands, how they played, and their luck."""

from blackjack.engine.chips import CHIP
from blackjack.features.history.accuracy import share_in_words
from blackjack.game.lifetime import Lifetime
from blackjack.game.saves.format import Saved
from blackjack.solving.marks import Marks, summed
from blackjack.ui.nodes import Node, el
from blackjack.ui.parts import answer
from blackjack.ui.text import Text

# The shares of right moves from which play is called sharp, and fair.
_SHARP = 0.95
_FAIR = 0.8


def verdict(lifetime: Lifetime, text: Text) -> Node:
    """Says how the chips stand. After a refill, what is in the rack is not what has been won."""
    kicker, net = text.counted("history.after", lifetime.rounds), lifetime.net
    standing = text("history.even")
    if net:
        standing = text("history.up" if net > 0 else "history.down", chips=text.chips(abs(net)))
    if not lifetime.refills:
        return answer(kicker, standing, id="verdict")
    headline = text("history.have", chips=text.chips(lifetime.bankroll))
    refills = text.counted(
        "history.refilled",
        lifetime.refills,
        start=text.chips(lifetime.start),
        chips=text.chips(lifetime.refilled),
        net=text.chips(net, signed=True),
    )
    return answer(kicker, headline, el("p", refills), id="verdict")


def play_and_luck(saved: Saved, marks: Marks, text: Text) -> str:
    """Says how well the rounds were played, and what luck gave or took."""
    said = []
    if (share := summed(marks.values()).accuracy) is not None:
        # Of the moves made with a hint on show only the wrong ones count, so that is no grade.
        took_hints = share < 1 and not all(mark.circles for mark in marks.values())
        key = f"history.play.{'hinted' if took_hints else word_for_accuracy(share)}"
        said.append(text(key, share=share_in_words(share, text)))
        if saved.lifetime.rounds > len(marks):  # The figures beside it are of the whole game.
            said.append(text.counted("history.play.latest", len(marks)))
    luck = saved.ledger.parts_of(saved.lifetime.net)["luck"] / CHIP
    if abs(luck) >= 1:
        said.append(
            text("history.lucky" if luck > 0 else "history.unlucky", chips=text.roughly(abs(luck)))
        )
    return " ".join(said)


def word_for_accuracy(share: float) -> str:
    """Names the catalogue's sentence for a share of right moves."""
    if share == 1:
        return "perfect"
    if share >= _SHARP:
        return "sharp"
    return "fair" if share >= _FAIR else "loose"
