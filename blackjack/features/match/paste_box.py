"""Opens a link from a pasted message, since on iOS no link opens in the installed app."""

import re

from blackjack.engine.errors import BadInputError
from blackjack.features.match.challenge_link import ADDRESS, read_challenge
from blackjack.features.match.seats import capitalised
from blackjack.game.links import LONGEST_LINK, decoded
from blackjack.ui.browser import Display
from blackjack.ui.nodes import Node, button, el, tap

_FIELD = "pasted-challenge"
_BEFORE_A_CODE = re.compile(rf"(?<![0-9a-z]){ADDRESS}-(?=[0-9]|\s*$)|#{ADDRESS}(?![a-z])-?")
_DAY = re.compile(r"#(daily-[0-9a-z-]+(?:\?[0-9a-z=]+)?)")


def address_in(message: str) -> str:
    """Finds the one challenge, or the day's hands, in a message. Raises `BadInputError`."""
    if len(message) > LONGEST_LINK:
        raise BadInputError("long_message", LONGEST_LINK, "the message is too long")
    plain = decoded(message).lower()
    after_each = _BEFORE_A_CODE.split(plain)[1:]
    found, failure = set(), BadInputError("no_link", "", "the message has no link")
    for rest in after_each:
        try:
            found.add(_challenge_at(rest))
        except BadInputError as error:
            failure = error  # A chat may show a shortened link beside the whole one.
    found = found or {*_DAY.findall(plain)}
    if len(found) > 1:
        raise BadInputError("two_links", "", "the message has several links")
    if not found:
        raise failure
    return found.pop()


def _challenge_at(text: str) -> str:
    """Reads the code that a text begins with, which a mail program may have broken into lines."""
    try:
        return read_challenge(text).address
    except BadInputError:
        # The words after a code that was cut off would make it read as damaged.
        return read_challenge("".join(text.split()[:1])).address


class PasteBox:
    """A field to paste a message into, and the button that opens its link."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._error: BadInputError | None = None

    def content(self) -> Node:
        text, refusal = self._display.text, None
        if self._error:
            why = capitalised(f"{text.fault(self._error)}.")
            refusal = el("p.refusal", why, role="alert", data_momentary=True)
        field = el("textarea.field", id=_FIELD, rows=2, autocapitalize="off", spellcheck="false")
        return el(
            ".paste",
            el("label.named-field", el("span.field-label", text("challenge.paste")), field),
            button(text("challenge.paste.open"), tap(self._open), id="open-pasted"),
            refusal,
        )

    def _open(self) -> None:
        try:
            address = address_in(self._display.typed(_FIELD))
        except BadInputError as error:
            self._error = error
        else:
            self._display.go(address)
