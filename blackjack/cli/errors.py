"""How a command gives up."""


class CommandError(Exception):
    """Its `str()` is the one line that the user sees: the cause and, if known, the cure."""
