"""Numbers and a name as a short code for a link.

A code has digits and small letters only, so that no mail or chat program changes what it says.
In base 32, it is the version, the code's length, one number that packs the fields and the name,
and a checksum.

>>> code = write_code([(7, 11), (250, 1000)], "Ana")
>>> reader = CodeReader(code.upper() + ".")
>>> reader.take(11), reader.take(1000), reader.name()
(7, 250, 'Ana')
"""

import re
from collections.abc import Sequence
from zlib import crc32

from blackjack.engine.errors import BadInputError
from blackjack.game.names import players_name

Field = tuple[int, int]
"""A value, and how many values there could be."""

_VERSION = "1"
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_BASE = len(_DIGITS)
_LENGTH_DIGITS = 2
_CHECK_DIGITS = 5
_CODE_POINTS = 0x110000
_LONGEST_CODE = 120


def write_code(fields: Sequence[Field], name: str) -> str:
    number = 0
    for value, values in reversed([*fields, *((ord(char), _CODE_POINTS) for char in name)]):
        number = number * values + value
    body = _in_digits(number)
    length = len(_VERSION) + _LENGTH_DIGITS + len(body) + _CHECK_DIGITS
    checked = _VERSION + _in_digits(length, _LENGTH_DIGITS) + body
    return checked + _check_of(checked)


class CodeReader:
    """Takes a code's fields out, in the order that they were written. Raises `BadInputError`."""

    def __init__(self, typed: str) -> None:
        """Reads past punctuation and a change of case, and ignores whatever follows the code."""
        code = re.sub("[^0-9a-z]", "", typed.lower())
        head = len(_VERSION) + _LENGTH_DIGITS
        if code[:1].isdigit() and code[0] > _VERSION:
            raise BadInputError("link_newer", "", "the link is of a newer version")
        if not (_VERSION.startswith(code[:1]) and {*code[:head]} <= {*_DIGITS}):
            raise damaged()
        length = int(code[1:head], _BASE) if len(code) >= head else _LONGEST_CODE
        if not head + _CHECK_DIGITS < length <= _LONGEST_CODE:
            raise damaged()
        if len(code) < length:
            raise BadInputError("link_cut", "", "the link has been cut off")
        self.code = code[:length]
        """The code as it was written."""
        checked = self.code[:-_CHECK_DIGITS]
        if self.code[-_CHECK_DIGITS:] != _check_of(checked) or not {*checked} <= {*_DIGITS}:
            raise damaged()
        self._number = int(checked[head:], _BASE)

    def take(self, values: int) -> int:
        self._number, value = divmod(self._number, values)
        return value

    def name(self) -> str:
        """Takes the name, which follows the last field."""
        name = ""
        while self._number:
            name += chr(self.take(_CODE_POINTS))
        try:
            return players_name(name)
        except BadInputError:
            raise damaged() from None


def damaged() -> BadInputError:
    return BadInputError("link_damaged", "", "the link is damaged")


def _in_digits(number: int, width: int = 1) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, _BASE)
        digits = _DIGITS[digit] + digits
    return digits.rjust(width, "0")


def _check_of(text: str) -> str:
    return _in_digits(crc32(text.encode()) % _BASE**_CHECK_DIGITS, _CHECK_DIGITS)
