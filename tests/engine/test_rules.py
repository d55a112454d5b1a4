from dataclasses import asdict

import pytest

from blackjack.engine import Rules
from blackjack.engine.rules import OPTIONS, changed_options, parse_option, rules_from, spell


def test_the_defaults_are_the_house_rules():
    assert asdict(Rules()) == {
        "decks": 6,
        "hit_soft_17": False,
        "blackjack_pays": "3:2",
        "double_on": "any",
        "double_after_split": True,
        "max_hands": 2,
        "resplit_aces": False,
        "hit_split_aces": False,
        "surrender": False,
        "peek": True,
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"decks": 3}, "decks cannot be 3: choose from 1, 2, 4, 6, 8"),
        ({"decks": True}, "decks cannot be True"),
        ({"peek": 1}, "peek cannot be 1"),
        ({"blackjack_pays": 1.5}, "blackjack_pays cannot be 1.5"),
        ({"surrender": True, "peek": False}, "surrender needs peek"),
    ],
)
def test_rules_that_no_table_offers(options, message):
    with pytest.raises(ValueError, match=message):
        Rules(**options)


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name in OPTIONS for value in OPTIONS[name]]
)
def test_every_option_survives_being_written_down(name, value):
    rules = Rules(**{name: parse_option(name, spell(value).upper())})
    assert getattr(rules_from(changed_options(rules)), name) == value
