"""Shortcuts and focus. A control's key is its `aria-keyshortcuts`, listed only in the markup."""

import re

from pyscript import document
from pyscript.ffi import to_js

from blackjack.web.interop import DomEvent, Element

_ROWS = (f'[data-controls="{d}"] [data-for~="{d}"]' for d in ("bet", "insure", "play", "guided"))
_IN_REACH = f":is({', '.join(_ROWS)}) > :not([hidden])"
_OUT_OF_REACH = f".controls button:not({_IN_REACH}), #panel:empty"


def shortcut_of(event: DomEvent) -> str:
    """Reads a key's letter or digit, or what a US keyboard has there if it has none (Й, é, &)."""
    typed, position = str(event.key), str(event.code)
    if event.ctrlKey or event.metaKey or event.altKey or len(typed) != 1:
        return ""
    if typed.isascii() and typed.isalnum():
        return typed.upper()
    stand_in = r"Digit\d" if typed.isascii() else r"Digit\d|Key[A-Z]"
    return position[-1] if re.fullmatch(stand_in, position) else ""


def is_a_shortcut(key: str) -> bool:
    """Tells whether a key belongs to any control, on show or not."""
    return bool(document.querySelector(f'[aria-keyshortcuts="{key}"]'))


def control_for(shortcut: str) -> Element | None:
    """Finds the control on show that has this shortcut."""
    controls = document.querySelectorAll(f'[aria-keyshortcuts="{shortcut}"]')
    return next((control for control in controls if control.getClientRects().length), None)


def keep_focus_in_reach(focused: Element) -> None:
    """Moves the focus if its element has gone or been hidden."""
    if not focused.isConnected or focused.matches(_OUT_OF_REACH):
        focus_lead()


def focus_lead(*, arriving: bool = False) -> None:
    """Focuses a screen's title, or the table's leading control, but never one that bets."""
    lead = document.querySelector(f"#screen h1, {_IN_REACH}[data-leads]")
    options = {"preventScroll": True}
    if arriving and lead and lead.matches("[data-move]"):
        options["focusVisible"] = False  # Before any tap, a ring on a move would read as advice.
    (lead or document.getElementById("message")).focus(to_js(options))
