"""Cards, chips and moves, as people write them."""

import pytest

from blackjack.engine.cards import parse_cards, total_of
from blackjack.engine.chips import MAX_RACK, Circle, in_chips, parse_chips, parse_rack
from blackjack.engine.errors import BadInputError
from blackjack.engine.moves import Action, Bet, parse_move


def test_cards_in_any_case_with_ten_as_a_number():
    assert parse_cards(" as,10h, Td\t9C ") == ("AS", "TH", "TD", "9C")


@pytest.mark.parametrize(
    ("cards", "best", "soft"),
    [
        ("KS QH", 20, False),
        ("AS 6H", 17, True),
        ("AS AH", 12, True),
        ("AS AH 9D", 21, True),
        ("AS 6H 5D", 12, False),
        ("AS KH QD AH", 22, False),
    ],
)
def test_totals(cards, best, soft):
    assert total_of(parse_cards(cards)) == (best, soft)


@pytest.mark.parametrize(("cards", "hard"), [("AS 6H", 7), ("AS 6H TD", 17)])
def test_the_hard_total_counts_every_ace_as_one(cards, hard):
    assert total_of(parse_cards(cards)).hard == hard


@pytest.mark.parametrize(("text", "cents"), [("10", 1000), ("7.5", 750), ("-0.05", -5)])
def test_chips_are_read_and_written_exactly(text, cents):
    assert parse_chips(text) == cents
    assert str(in_chips(cents)) == text


@pytest.mark.parametrize(("text", "cents"), [("0", 0), ("+5", 5_00), ("999999999999.99", MAX_RACK)])
def test_a_rack_holds_from_nothing_to_twelve_digits(text, cents):
    assert parse_rack(text) == cents


def test_moves_in_any_case():
    assert parse_move(" Hit ") is Action.HIT
    assert parse_move("BET  Left 25") == Bet(Circle.LEFT, 2500)


@pytest.mark.parametrize(
    ("parse", "cause", "text"),
    [
        *[(parse_cards, "card", text) for text in ("1S", "A", "SA", "11H", "ASKH")],
        *[(parse_chips, "chips", text) for text in ("", "-", "1,000", "1.234", "1e3", "²", "--1")],
        *[(parse_rack, "chips", text) for text in ("-0.01", "1000000000000")],
        *[(parse_move, "move", text) for text in ("", "fold", "hit me", "bet 5", "bet top 5")],
    ],
)
def test_bad_notation_names_its_cause_and_culprit(parse, cause, text):
    with pytest.raises(BadInputError) as raised:
        parse(text)
    assert (raised.value.cause, raised.value.culprit) == (cause, text)


def test_a_long_culprit_is_cut_short():
    with pytest.raises(BadInputError) as raised:
        parse_chips("9" * 10_000)
    assert len(str(raised.value)) < 200


@pytest.mark.parametrize(("length", "shown"), [(40, "x" * 40), (41, "x" * 39 + "…")])
def test_a_culprit_is_shown_in_40_characters_at_most(length, shown):
    with pytest.raises(BadInputError) as raised:
        parse_cards("x" * length)
    assert raised.value.culprit == shown


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (parse_cards, "1S", "unknown card '1S': .* like TH"),
        (parse_chips, "1e3", "'1e3' is not an amount of chips: .* like 7.50"),
        (parse_rack, "-5", "cannot be negative: -5"),
        (parse_move, "fold", "unknown move 'fold': the moves are bet, undo, clear"),
        (parse_move, "bet top 5", "unknown move 'bet top 5': .* left, center or right"),
    ],
)
def test_bad_notation_says_what_to_write(parse, text, message):
    with pytest.raises(BadInputError, match=message):
        parse(text)
