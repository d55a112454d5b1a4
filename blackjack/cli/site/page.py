"""Points index.html and pyscript.toml at one build's folders."""

import re

from blackjack.cli.errors import CommandError
from blackjack.cli.site.deck import sprite
from blackjack.cli.site.files import Files
from blackjack.cli.site.sources import text_of

_ADDRESS = re.compile(r"""(=\s*["'])(pyscript\.toml|static/[^"'?#]*)""")
_INTERPRETER = '"./pyodide/pyodide.mjs"'


def index_html(sources: Files, folders: dict[str, str], site: Files) -> bytes:
    """`folders` gives the hashed name of static, pyscript and pyodide, whose files `site` has."""

    def rewrite(match: re.Match[str]) -> str:
        address = f"{folders['static']}/{match[2].removeprefix('static/')}"
        if address not in site:
            raise CommandError(f"index.html names {match[2]}, which the site does not have")
        return match[1] + address

    html = _ADDRESS.sub(rewrite, text_of(sources, "index.html"))
    if "<!-- deck -->" in html:
        html = html.replace("<!-- deck -->", sprite(text_of(sources, "static/deck.svg")))
    return html.encode()


def pyscript_toml(sources: Files, folders: dict[str, str]) -> bytes:
    config = text_of(sources, "pyscript.toml")
    if _INTERPRETER not in config:
        raise CommandError(f"pyscript.toml must have interpreter = {_INTERPRETER}")
    return config.replace(_INTERPRETER, f'"./{folders["pyodide"]}/pyodide.mjs"').encode()
