"""The customs of a real table: three hands, and what is asked around them."""

from typing import Literal, NamedTuple

from blackjack.features.course.lesson import DOUBLE, HIT, SPLIT, STAND
from blackjack.features.course.lesson_hands import Script, Stage

CustomChoice = Literal["right", "wrong"]
"""Which of a custom's two replies a button gives."""


class Custom(NamedTuple):
    """One custom, which is asked about with a choice of two replies, or else only told."""

    name: str
    replies: tuple[CustomChoice, ...] = ()
    """The replies in the order shown."""


_RIGHT_FIRST: tuple[CustomChoice, CustomChoice] = ("right", "wrong")
_RIGHT_LAST: tuple[CustomChoice, CustomChoice] = ("wrong", "right")

STAGES = (
    Stage("signals", "9S 3H", "8D TC", "7H", {"12": HIT, "19": STAND}),
    Stage("double", "7H 4C", "5D TS 3C", "9D", {"11": DOUBLE}),
    Stage("split", "8S 8D", "6H QC KD", "TC 9S", {"16": SPLIT, "18": STAND, "17": STAND}),
)
SCRIPT = Script("customs", STAGES)
ASKED_FIRST = (Custom("door"), Custom("felt", _RIGHT_LAST), Custom("buy_in", _RIGHT_FIRST))
"""What comes before the first hand."""
ASKED_LAST = Custom("cash_out", _RIGHT_FIRST)
