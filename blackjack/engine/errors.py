"""Input that is not blackjack at all, as opposed to a move that the rules refuse."""

_LONGEST_QUOTE = 40


class BadInputError(ValueError):
    """`str()` is English, for programmers. The page translates `cause` and shows `culprit`."""

    def __init__(self, cause: str, culprit: object, message: str) -> None:
        super().__init__(message)
        self.cause = cause
        self.culprit = shorten(str(culprit))


def shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def quote(value: object) -> str:
    """A value as it appears in a message: short, and on one line."""
    return shorten(repr(value))
