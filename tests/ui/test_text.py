import ast
import json
import re
from typing import get_args

import pytest

from blackjack.engine.errors import PageCause
from blackjack.engine.hand import Outcome
from blackjack.engine.referee import Refusal
from blackjack.ui.money import Money
from tests.support import CATALOGUES, ROOT, text_in

EN, ES = (json.loads((ROOT / f"static/text/{name}.json").read_bytes()) for name in ("en", "es"))


def test_both_languages_have_the_same_keys_and_fields():
    def fields(catalogue):
        return {key: set(re.findall(r"\{(\w+)\}", line)) for key, line in catalogue.items()}

    assert fields(EN) == fields(ES)


def test_no_sentence_is_left_in_english():
    same = (re.sub(r"\{\w+\}", "", line) for key, line in EN.items() if line == ES[key])
    assert {line for line in same if " " in line and re.search("[a-z]", line)} == {
        "Atlantic City",
        "Las Vegas",
        "total ",
    }


def test_every_refusal_and_outcome_has_words():
    keys = {f"refusal.{reason}" for reason in Refusal} | {f"why.{end}" for end in Outcome}
    assert keys <= EN.keys()


def test_every_fault_that_can_reach_the_page_has_words():
    """mypy holds every `BadInputError` to a listed cause."""
    causes = {f"fault.{cause}" for cause in get_args(PageCause)}
    assert causes == {key for key in EN if key.startswith("fault.")}


@pytest.mark.parametrize(
    ("cents", "english", "spanish"),
    [(100_000, "1,000", "1.000"), (100_750, "1,007.50", "1.007,50"), (-40, "−0.40", "−0,40")],
)
def test_chips_are_written_in_the_languages_format(cents, english, spanish):
    assert (text_in("en").chips(cents), text_in("es").chips(cents)) == (english, spanish)


def test_zero_has_no_sign():
    assert text_in().number(-0.001, 2, signed=True) == "0.00"


@pytest.mark.parametrize(
    ("tags", "language"), [(["fr", "es-MX", "en"], "es"), (["EN-gb", "es"], "en"), (["de"], "en")]
)
def test_the_first_language_that_the_game_speaks_is_chosen(tags, language):
    assert CATALOGUES.text_in(tags).language == language


@pytest.mark.parametrize(
    ("tags", "written"),
    [
        (["es-MX"], "1,000.50"),
        (["es", "en-GB", "es-US"], "1,000.50"),
        (["es-419"], "1,000.50"),
        (["es-ES", "es-MX"], "1.000,50"),
        (["es-AR"], "1.000,50"),
        (["es"], "1.000,50"),
        (["en", "es-MX"], "1,000.50"),
    ],
)
def test_spanish_numbers_follow_the_region(tags, written):
    assert CATALOGUES.text_in(tags).chips(100_050) == written


@pytest.mark.parametrize(
    ("amount", "english", "spanish"),
    [
        ("1", "1 chip", "1 ficha"),
        ("21", "21 chips", "21 fichas"),
        ("0.1", "0.1 chips", "0.1 fichas"),
    ],
)
def test_one_of_a_thing_is_singular(amount, english, spanish):
    said = [text_in(code)("saved.earlier.chips", chips=amount) for code in ("en", "es")]
    assert said == [english, spanish]


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_sentence_says_1_chips(language):
    text = text_in(language)
    for key, line in {"en": EN, "es": ES}[language].items():
        said = text(key, **dict.fromkeys(re.findall(r"\{(\w+)\}", line), "1"))
        assert not re.search(r"\b1\s(chips|fichas|pesos)", said), key


def sentences_said_by_name():
    """Each `text("key", field=...)` in the source, as the key and its fields."""
    for path in (ROOT / "blackjack").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == "text":
                key = call.args[0] if call.args else None
                if isinstance(key, ast.Constant):
                    yield key.value, {field.arg for field in call.keywords} - {None}


def test_a_sentence_has_every_field_that_it_is_given():
    """Or its key has been taken for another sentence."""
    said = list(sentences_said_by_name())
    assert len(said) > 500
    assert [key for key, fields in said if not all(f"{{{f}}}" in EN[key] for f in fields)] == []


@pytest.mark.parametrize(
    ("currency", "amount", "written"),
    [
        ("euros", -2.31, "−€2.30"),
        ("euros", 2.02, "€2"),
        ("euros", 1320, "€1,300"),
        ("chips", 2.31, "2.3"),
    ],
)
def test_money_has_two_decimals_or_none(currency, amount, written):
    assert Money(currency, text_in()).roughly(amount) == written
