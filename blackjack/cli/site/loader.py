"""build.js: what the loader must know before Python has started."""

import json
import re

from blackjack.app.settings import LANGUAGES
from blackjack.cli.errors import CommandError
from blackjack.cli.site.files import Files
from blackjack.cli.site.sources import json_of, text_of
from blackjack.ui.snapshot import first_snapshot
from blackjack.ui.text import Text

_TEXT_KEY = re.compile(r"""\bdata-(?:text|label)\s*=\s*["']([^"']+)["']""")
_FETCHED = (".wasm", ".zip", ".json", ".toml", ".py")


def build_js(sources: Files, runtime: Files, static: Files) -> bytes:
    """`runtime` has addresses from the site's root; `static` from build.js's own folder."""
    texts = {language: Text(language, _catalogue(sources, language)) for language in LANGUAGES}
    keys = sorted({"loader.loading", *_TEXT_KEY.findall(text_of(sources, "index.html"))})
    files = {f"../{name}": data for name, data in runtime.items()} | static
    build = {
        "downloads": {name: len(files[name]) for name in sorted(files) if name.endswith(_FETCHED)},
        "modules": [f"../{name}" for name in sorted(runtime) if name.endswith((".js", ".mjs"))],
        "text": {language: {key: text(key) for key in keys} for language, text in texts.items()},
        "snapshots": {language: first_snapshot(text) for language, text in texts.items()},
    }
    # Escaped to ASCII: a classic script's encoding is otherwise the host's to choose.
    return f"self.BUILD = {json.dumps(build, separators=(',', ':'))};\n".encode()


def minified_catalogues(sources: Files) -> Files:
    return {
        f"text/{language}.json": json.dumps(
            _catalogue(sources, language), ensure_ascii=False, separators=(",", ":")
        ).encode()
        for language in LANGUAGES
    }


def _catalogue(sources: Files, language: str) -> dict[str, str]:
    """It must have every key that index.html or another language has."""
    catalogues = {other: json_of(sources, f"static/text/{other}.json") for other in LANGUAGES}
    keys = set(_TEXT_KEY.findall(text_of(sources, "index.html"))).union(*catalogues.values())
    if missing := sorted(keys - catalogues[language].keys()):
        raise CommandError(f"static/text/{language}.json lacks {', '.join(missing[:5])}")
    return catalogues[language]
