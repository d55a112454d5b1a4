"""The rules of blackjack, with no I/O, text or clock. Only `Rules` is public."""

from blackjack.engine.rules import Rules

__all__ = ["Rules"]
