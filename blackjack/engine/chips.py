"""Chips, counted in whole cents so that every payout is exact, and the circles they are bet on."""

from enum import StrEnum
from typing import NamedTuple

from blackjack.engine.errors import BadInputError, quote

Cents = int

CHIP: Cents = 100
MIN_BET: Cents = 5 * CHIP
MAX_BET: Cents = 500 * CHIP
STARTING_RACK: Cents = 1000 * CHIP

# Up to here, an amount survives JSON and JavaScript to the cent.
_MOST_DIGITS = 12
MAX_RACK: Cents = 10**_MOST_DIGITS * CHIP - 1


class Circle(StrEnum):
    """In the order of play."""

    RIGHT = "right"
    CENTER = "center"
    LEFT = "left"


class Bets(NamedTuple):
    """The chips in each circle, in the order of play."""

    right: Cents = 0
    center: Cents = 0
    left: Cents = 0

    def on(self, circle: Circle) -> Cents:
        amount: Cents = getattr(self, circle)
        return amount

    def plus(self, circle: Circle, amount: Cents) -> "Bets":
        return self._replace(**{circle.value: self.on(circle) + amount})

    def placed(self) -> dict[Circle, Cents]:
        """The circles in use."""
        return {circle: bet for circle, bet in zip(Circle, self, strict=True) if bet}


NO_BETS = Bets()


def parse_chips(text: str) -> Cents:
    """Reads `10`, `7.5` or `-5`."""
    unsigned = text[1:] if text.startswith(("-", "+")) else text
    whole, _, fraction = unsigned.partition(".")
    digits = whole + fraction.ljust(2, "0")
    if not (0 < len(whole) <= _MOST_DIGITS and len(fraction) <= 2 and digits.isdecimal()):
        hint = f"write a number with at most {_MOST_DIGITS} digits and 2 decimals, like 7.50"
        raise BadInputError("chips", text, f"{quote(text)} is not an amount of chips: {hint}")
    return -int(digits) if text.startswith("-") else int(digits)


def parse_rack(text: str) -> Cents:
    rack = parse_chips(text)
    if rack < 0:
        raise BadInputError("chips", text, f"the bankroll cannot be negative: {text}")
    return rack


def in_chips(amount: Cents) -> int | float:
    """750 cents are 7.5 chips; 1000 are 10."""
    return amount / CHIP if amount % CHIP else amount // CHIP
