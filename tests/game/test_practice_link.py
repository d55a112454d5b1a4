from urllib.parse import quote

import pytest

from blackjack.engine import Rules
from blackjack.engine.errors import BadInputError
from blackjack.game.practice_link import practice_game, practice_query
from blackjack.game.rounds import round_on
from blackjack.game.settings import Settings
from tests.support import play, play_on


def linked(query):
    return practice_game(query, Settings())


def test_an_address_is_read_as_people_type_it():
    table = linked("?cards=kh,10s+QD%2C9c,&decks=2&peek=False&bankroll=7.5&utm=x").table
    assert table.shoe.cards[:4] == ("KH", "TS", "QD", "9C")
    assert (table.rules, table.rack, len(table.shoe.cards)) == (
        Rules(decks=2, peek=False),
        750,
        104,
    )


def test_a_rounds_link_deals_it_again():
    moves = ("deal", "split", "stand", "stand", "stand")
    played = play(
        "8S TH 7H 8D 9C TC", "bet right 10", "bet left 5", *moves[:2], blackjack_pays="6:5"
    )
    table = play_on(linked(practice_query(round_on(played))).table, *moves[:2])
    assert round_on(table) == round_on(played)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("cards=XX", "card"),
        ("cards=AS&deck=2", "near_miss"),
        ("cards=AS&centre=10", "near_miss"),
        ("card=AS", "near_miss"),
        ("cards=AS&decks=2&Decks=4", "duplicate_key"),
        ("decks=2", "no_cards"),
        ("cards=AS,AS&decks=1", "copies"),
        ("cards=&max_hands=9", "option"),
        ("cards=&surrender=true&peek=false", "surrender_needs_peek"),
        ("cards=&bankroll=-1", "chips"),
        ("cards=&left=501", "bet"),
        ("cards=" + "AS," * 2000, "long_address"),
    ],
)
def test_a_bad_address_names_its_cause(query, cause):
    with pytest.raises(BadInputError) as refusal:
        linked(query)
    assert refusal.value.cause == cause


CLEAN = "?cards=KH,TS,QD,9C&decks=2&hit_soft_17=true&center=10"


@pytest.mark.parametrize(
    "query",
    [
        CLEAN.replace("&", "&amp;"),
        CLEAN.replace("&", "&amp;amp;"),
        CLEAN.replace("&", "&amp%3B"),
        CLEAN.replace("&cent", "%C2%A2"),
        CLEAN.replace("cards", "Cards").replace("decks", "Decks"),
        CLEAN.replace("_", "-"),
        CLEAN.replace("hit_soft_17", "hitSoft17"),
        CLEAN.replace(",", "%252C"),
        "?" + quote(CLEAN[1:], safe=""),
        "?" + quote(quote(CLEAN[1:], safe="")) + "=&fbclid=x",
        CLEAN + ").",
        CLEAN + "?utm_source=mail",
        CLEAN + "&utm_content=a%26decks%3D8&gclid=1&ref=x&si=y",
    ],
)
def test_a_forwarded_link_reads_like_the_clean_one(query):
    table = linked(query).table
    assert (table.shoe.cards[:4], table.bets.center) == (("KH", "TS", "QD", "9C"), 1000)
    assert table.rules == Rules(decks=2, hit_soft_17=True)


@pytest.mark.parametrize(
    "query", ["?", "?utm_source=x&utm_campaign=cards", "?fbclid=" + "x" * 5000]
)
def test_a_tracker_alone_opens_the_players_own_table(query):
    assert linked(query) is None


def test_a_shared_table_takes_the_players_language_sound_vibration_and_speed_and_no_more():
    own = Settings(
        "es", "fast", sound=False, vibration=False, chip=500, coach="always", rules=Rules(decks=1)
    )
    assert practice_game("cards=", own).settings == linked("cards=").settings._replace(
        language="es", speed="fast", sound=False, vibration=False
    )
