"""Amounts in the player's currency. Chips stand for money only where a real night is planned."""

from blackjack.ui.text import Text


class Money:
    """A way of writing amounts in the currency that the player has chosen."""

    def __init__(self, currency: str, text: Text) -> None:
        self._key = f"money.{currency}"
        self._has_cents = currency != "chips"
        self._text = text

    def with_sign(self, number: str) -> str:
        """Adds the currency's sign to a number that is already written."""
        return self._text(self._key, amount=number)

    def exactly(self, amount: float) -> str:
        return self.with_sign(self._text.number(amount))

    def roughly(self, amount: float, *, signed: bool = False) -> str:
        """Writes a rounded amount, with any sign before the currency's."""
        written = self._text.roughly(amount, signed=signed)
        digits = written.lstrip("+−")
        has_tenths = len(digits) > 1 and not digits[-2].isdigit()
        in_full = f"{digits}0" if has_tenths and self._has_cents else digits
        return written.removesuffix(digits) + self.with_sign(in_full)
