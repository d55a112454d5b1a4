"""Reads people's files: text however it was saved, and JSON that may be broken."""

import codecs
import json
from collections.abc import Iterable, Iterator
from typing import NoReturn

from blackjack.engine.errors import BadInputError, quote, shorten

DEEPEST_JSON = 32
LONGEST_NUMBER = 100

_BOM = "\ufeff"
_CTRL_Z = "\x1a"
_AS_CP1252 = "blackjack.cp1252"


def decode(data: bytes) -> str:
    """A whole file, with `\\n` between its lines."""
    return "\n".join(read_lines([data], longest=len(data)))


def read_lines(chunks: Iterable[bytes], longest: int) -> Iterator[str]:
    """Each line as soon as it is whole. Reading stops once one has over `longest` characters."""
    unfinished = ""
    after_cr = False
    for text in filter(None, _decoded(iter(chunks))):
        # A chunk may end between the halves of a CRLF.
        fresh = text.removeprefix("\n") if after_cr else text
        after_cr = text.endswith("\r")
        *lines, unfinished = (
            (unfinished + fresh).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        )
        for line in lines:
            yield _cleaned(line, longest)
        _cleaned(unfinished, longest)
    if last := _cleaned(unfinished, longest):
        yield last


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) >= 2:
            break
    decoder = codecs.getincrementaldecoder(_encoding(start))(_AS_CP1252)
    yield decoder.decode(start)
    yield from map(decoder.decode, chunks)
    yield decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    """JSON opens with an ASCII character, so UTF-16 without a BOM shows by its zero byte."""
    if start.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-8"


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not Unicode most likely come from an older Windows program."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_CP1252, _as_cp1252)


def _cleaned(line: str, longest: int) -> str:
    if "\0" in line:
        raise BadInputError("not_text", "", "this is not text in UTF-8 or UTF-16")
    if len(line) > longest:
        raise BadInputError("too_long", longest, f"a line may have at most {longest:,} characters")
    # Files that were joined together have these marks in the middle too.
    return line.strip(_BOM + _CTRL_Z)


def parse_json(text: str) -> object:
    """Strict JSON: no NaN or infinity, and no key twice in one object."""
    _check_depth(text)
    try:
        return json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_decimal,
            parse_constant=_refuse_number,
        )
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        message = f"broken JSON at {line}column {error.colno}: {error.msg.removesuffix(' at')}"
        raise BadInputError("json", f"{error.lineno}:{error.colno}", message) from None


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _check_depth(text: str) -> None:
    """Before parsing, because in a browser a stack overflow stops Python for good."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    depth = 0
    for char in "".join(unescaped.split('"')[::2]):
        if char in "]}":
            depth -= 1
        elif char in "[{":
            depth += 1
            if depth > DEEPEST_JSON:
                message = f"JSON may be nested at most {DEEPEST_JSON} levels deep"
                raise BadInputError("too_deep", DEEPEST_JSON, message)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for key, value in pairs:
        if key in members:
            raise BadInputError("duplicate_key", key, f"the key {quote(key)} appears twice")
        members[key] = value
    return members


def _integer(text: str) -> int:
    return int(text) if len(text) <= LONGEST_NUMBER else _refuse_number(text)


def _decimal(text: str) -> float:
    usable = len(text) <= LONGEST_NUMBER and abs(float(text)) != float("inf")
    return float(text) if usable else _refuse_number(text)


def _refuse_number(text: str) -> NoReturn:
    hint = f"a number is finite and has at most {LONGEST_NUMBER} characters"
    raise BadInputError("number", text, f"cannot use the number {shorten(text)}: {hint}")
