"""What the page says of a count."""

from math import floor

from blackjack.engine.chips import Cents
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.systems import System
from blackjack.ui.hand_words import (
    play_name,
)
from blackjack.ui.text import Text


def bet_advice(reading: float, ramps_bet: Cents, text: Text) -> str:
    key = "coach.ramp_bets" if ramps_bet else "coach.ramp_sits_out"
    return text(key, count=text.count(floor(reading)), chips=text.chips(ramps_bet))


def reading_label(reading: float, text: Text) -> str:
    """Writes a count to a tenth, but never up to a whole number that a ramp has not reached."""
    return text.number(min(reading, floor(reading) + 0.9), 1, signed=True)


def reading_name(system: System, text: Text) -> str:
    """Names the count that a system's bets and plays go by."""
    return text("count.running" if system.imbalance else "count.true")


def deviation_line(deviation: Deviation, system: System, text: Text) -> str:
    line = text(
        "deviations.line" if deviation.row else "deviations.insurance",
        count=reading_name(system, text).lower(),
        index=text.count(deviation.index),
        above=play_name(deviation.above, text),
        below=play_name(deviation.below, text),
    )
    return f"{text('deviations.barred')} {line}" if deviation.barred else line
