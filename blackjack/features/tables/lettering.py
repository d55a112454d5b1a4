"""The pocket card's size and type: how wide words are, to fit them without a browser."""

from functools import lru_cache
from unicodedata import east_asian_width

from blackjack.ui.nodes import Attribute, Node, el

# In tenths of a millimetre.
WIDTH = 540
HEIGHT = 856
MARGIN = 8
TYPE = 21.2
"""Just over 6 points, which is the smallest print on the card."""
LINE = 22
BOLD = 1.12
"""How much wider bold type is than plain."""

_LONGEST_LABEL = 5

# In ems, for Arial and the faces that stand in for it. Each is the widest of its class.
_NARROW = "ijlI.,:;/ ’·\xa0"
_SLIM = "frt-"
_BROAD = "mwMW@%&—"


def lettered(words: str, x: float, middle: float, **look: Attribute) -> Node:
    """Draws one line of words, with `middle` halfway up its capitals."""
    baseline = middle + 0.36 * TYPE  # Half the height of a capital.
    if len(words) > _LONGEST_LABEL:
        # Whatever face stands in for Arial, the words then take the room that was left for them.
        boldness = BOLD if "font_weight" in look else 1
        look["textLength"] = round(width_of(words, TYPE) * boldness)
        look["lengthAdjust"] = "spacingAndGlyphs"
    return el("text", words, on=None, x=x, y=round(baseline, 1), **look)


def width_of(words: str, size: float) -> float:
    """Estimates the width of words in type of this size."""
    return size * sum(map(_ems, words))


def wrapped(words: str, size: float, room: float) -> list[str]:
    """Breaks words into lines that fit the `room`, and inside a word only if it is too long."""
    lines = [""]
    for word in words.split(" "):
        joined = f"{lines[-1]} {word}".lstrip()
        if width_of(joined, size) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for char in word:
            if width_of(lines[-1] + char, size) > room:
                lines.append("")
            lines[-1] += char
    return lines


@lru_cache(maxsize=256)
def _ems(char: str) -> float:
    """Estimates a character's width, as a share of the type's size."""
    if east_asian_width(char) in ("W", "F"):
        return 1.25  # An emoji is wider still than a Chinese character.
    if char in _NARROW:
        return 0.28
    if char in _SLIM:
        return 0.34
    if char in _BROAD or ord(char) > 0x24F:  # Past the Latin letters, little is known.
        return 1.0
    return 0.73 if char.isupper() else 0.56
