"""Chooses the language, and writes it into the fixed parts of index.html."""

import json
from functools import cache
from pathlib import Path

from pyscript import document, window

from blackjack.ui.text import Text, preferred_language
from blackjack.web.browser import root


@cache
def text_in(choice: str) -> Text:
    """`choice` is a language, or `auto` for the browser's."""
    browsers = list(window.navigator.languages) or [window.navigator.language]
    language = preferred_language([choice, *browsers])
    return Text(language, json.loads(Path(f"/text/{language}.json").read_bytes()))


def translate_page(text: Text) -> None:
    if root.lang == text.language:
        return
    root.lang = text.language
    for element in document.querySelectorAll("[data-text]"):
        element.textContent = text(element.dataset.text)
    for element in document.querySelectorAll("[data-label]"):
        element.setAttribute("aria-label", text(element.dataset.label))
