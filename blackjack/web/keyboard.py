"""Shortcuts and focus. A control's key is its `aria-keyshortcuts`, listed only in the markup."""

from pyscript import document

from blackjack.web.browser import DomEvent, Element, attribute

_ON_SHOW = ":not([hidden])"


def control_for(event: DomEvent) -> Element | None:
    """The control on show whose shortcut was pressed."""
    key = event.key.upper() if isinstance(getattr(event, "key", None), str) else ""
    if event.ctrlKey or event.metaKey or event.altKey or len(key) != 1 or not key.isalnum():
        return None
    controls = document.querySelectorAll(f'[aria-keyshortcuts="{key}"]')
    return next(filter(_is_on_show, controls), None)


def keep_focus_in_reach(focused: Element) -> None:
    """When the dock changes under the keyboard's focus, the focus moves to what leads it now."""
    if not focused.matches(".dock button"):
        return
    dock = attribute(document.getElementById("table"), "data-dock")
    row = f'[data-for~="{dock}"]'
    if not focused.matches(f"{row} > {_ON_SHOW}"):
        document.querySelector(f"{row} > [data-leads]{_ON_SHOW}").focus()


def _is_on_show(control: Element) -> bool:
    return bool(control.getClientRects().length)
