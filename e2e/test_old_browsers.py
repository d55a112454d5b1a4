"""The styles rely on nothing that the oldest supported browsers lack."""

import pytest

from e2e.css_features import OLDEST, too_new
from e2e.layout import BETWEEN_BARS, SIZES, resize
from e2e.player import six_hands
from tests.support import ROOT

pytestmark = pytest.mark.warm

# What may be used all the same, and why a browser does well without it.
OPTIONAL = {
    "at-rules.property": "It only saves work, as a test below shows.",
    "at-rules.media.scripting": "The word that scripts are off comes three seconds later.",
    "properties.-webkit-tap-highlight-color": "The browser keeps its own highlight.",
    "properties.content-visibility": "Past rounds' cards are laid out even when out of sight.",
    "properties.content-visibility.auto": "Past rounds' cards are laid out even when out of sight.",
    "properties.overflow-clip-margin": "Past rounds' cards may lose their shadows.",
    "properties.cursor.default": "An iPhone has no cursor.",
    "properties.cursor.pointer": "An iPhone has no cursor.",
    "properties.forced-color-adjust": "Safari never forces colours.",
    "properties.forced-color-adjust.none": "Safari never forces colours.",
    "properties.scrollbar-color": "The scrollbar is the browser's usual one.",
    "properties.scrollbar-width": "The scrollbar is the browser's usual one.",
    "properties.scrollbar-width.thin": "The scrollbar is the browser's usual one.",
    "properties.text-wrap": "A heading's last line may be short.",
    "properties.text-wrap.balance": "A heading's last line may be short.",
}
BOXES = """() => [...document.querySelectorAll("#table *:not(svg *)")].flatMap((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
})"""
DROP_PROPERTY_RULES = """() => {
  const [sheet] = document.styleSheets;
  const typed = [...sheet.cssRules].filter((rule) => rule instanceof CSSPropertyRule);
  for (const rule of typed) sheet.deleteRule([...sheet.cssRules].indexOf(rule));
  return typed.length;
}"""


def test_the_styles_need_nothing_newer_than_the_readme_says():
    needs = "Safari {safari}, Chrome {chrome} or Firefox {firefox}".format(**OLDEST)
    assert needs in " ".join((ROOT / "README.md").read_text("utf-8").split())
    css = "".join(path.read_text("utf-8") for path in (ROOT / "static/css").glob("*.css"))
    assert too_new(css) == OPTIONAL.keys()


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        ("a:has(> b) { top: 0 }", "selectors.has"),
        ("a { b { top: 0; } }", "selectors.nesting"),
        ("@starting-style { a { top: 0; } }", "at-rules.starting-style"),
        ("@media (scripting: none) { a { top: 0; } }", "at-rules.media.scripting"),
        ("a { field-sizing: content; }", "properties.field-sizing"),
        ("a { grid-template-rows: subgrid; }", "properties.grid-template-rows.subgrid"),
        ("a { top: 2lh; }", "types.length.lh"),
        ("a { top: round(1em, 1px); }", "types.round"),
        ("a { color: light-dark(red, blue); }", "types.color.light-dark"),
    ],
)
def test_a_newer_feature_is_found(css, feature):
    assert feature in too_new(css)


def test_a_property_that_needs_a_prefix_passes_only_beside_it():
    assert too_new("a { user-select: none; }") == {"properties.user-select"}
    assert too_new("a { -webkit-user-select: none; user-select: none; }") == set()


def test_older_features_pass():
    css = '@container (width > 1em) { a:is(b) { top: min(1cqh, 1dvh); content: ":has("; } }'
    assert too_new(css) == set()


def test_the_table_looks_the_same_without_typed_properties(player):
    address, moves = six_hands()
    player.visit(address).play(*moves)

    def boxes():
        found = []
        for size in SIZES + BETWEEN_BARS:
            resize(player, size)
            found += player.page.evaluate(BOXES)
        return found

    typed = boxes()
    assert player.page.evaluate(DROP_PROPERTY_RULES) > 0
    # Chromium must read the edited sheet before a resize, or it can keep the old media queries.
    player.page.evaluate(BOXES)
    assert boxes() == pytest.approx(typed, abs=0.1)
