"""Points index.html and pyscript.toml at one build's folders, and tells the loader of them."""

import json
import re

from blackjack.cli.errors import CommandError
from blackjack.cli.site.deck import sprite
from blackjack.cli.site.files import Files
from blackjack.cli.site.sources import json_of, text_of

_ADDRESS = re.compile(r"""(=\s*["'])(pyscript\.toml|(?:static|pyscript|pyodide)/[^"'?#]*)""")
_TEXT_KEY = re.compile(r"""\bdata-(?:text|label)\s*=\s*["']([^"']+)["']""")
_CATALOGUE = re.compile(r"static/text/([^/]+)\.json")
_INTERPRETER = '"./pyodide/pyodide.mjs"'


def index_html(sources: Files, folders: dict[str, str], site: Files) -> bytes:
    """`folders` gives the hashed name of static, pyscript and pyodide, whose files `site` has."""
    core = next(name for name in site if name.startswith(f"{folders['pyscript']}/core-"))
    aliases = {
        "pyscript.toml": f"{folders['static']}/pyscript.toml",
        "pyscript/core-chunk.js": core,
    }

    def rewrite(match: re.Match[str]) -> str:
        folder, _, rest = match[2].partition("/")
        address = aliases.get(match[2]) or f"{folders[folder]}/{rest}"
        if address not in site and not address.endswith("/"):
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


def build_js(sources: Files, folders: dict[str, str], sizes: dict[str, int]) -> bytes:
    """What the loader must know before Python has started."""
    build = {
        "pyscript": f"{folders['pyscript']}/",
        "pyodide": f"{folders['pyodide']}/",
        "sizes": sizes,
        "text": _early_text(sources),
    }
    # Escaped to ASCII: a classic script's encoding is otherwise the host's to choose.
    return f"self.BUILD = {json.dumps(build, separators=(',', ':'))};\n".encode()


def minified_catalogues(sources: Files) -> Files:
    return {
        f"text/{language}.json": json.dumps(
            catalogue, ensure_ascii=False, separators=(",", ":")
        ).encode()
        for language, catalogue in _catalogues(sources).items()
    }


def _catalogues(sources: Files) -> dict[str, dict[str, object]]:
    matches = filter(None, map(_CATALOGUE.fullmatch, sources))
    return {match[1]: json_of(sources, match[0]) for match in matches}


def _early_text(sources: Files) -> dict[str, dict[str, object]]:
    catalogues = _catalogues(sources)
    keys = set(_TEXT_KEY.findall(text_of(sources, "index.html")))
    keys |= {key for texts in catalogues.values() for key in texts if key.startswith("loader.")}
    for language, texts in catalogues.items():
        if missing := sorted(keys - texts.keys()):
            raise CommandError(f"static/text/{language}.json lacks {', '.join(missing)}")
    return {
        language: {key: texts[key] for key in sorted(keys)}
        for language, texts in catalogues.items()
    }
