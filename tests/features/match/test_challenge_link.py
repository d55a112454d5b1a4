"""The code of a challenge, and finding it in what people forward."""

from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.engine.errors import BadInputError
from blackjack.engine.match.rules import SEED_BITS
from blackjack.engine.rules import HOUSE_RULES, OPTIONS, Rules
from blackjack.features.match.challenge_link import RULES_OF_PLAY, Challenge, read_challenge
from blackjack.features.match.paste_box import address_in
from blackjack.game.link_codes import write_code
from blackjack.game.links import LONGEST_LINK
from blackjack.game.matches import MatchScore, Terms
from blackjack.game.names import LONGEST_PLAYERS_NAME
from blackjack.game.presets import PRESETS
from blackjack.strategy.match.rivals import Rival
from tests.games import new_game
from tests.players import Player
from tests.support import rules_with

STACKS = tuple(100 * chips for chips in (1100, 1050, 1200, 900, 950, 1050, 850))
ANAS = Challenge(
    Terms("house", HOUSE_RULES, 20270102, (Rival.TURTLE, None, Rival.MONKEY)), "Ana", 2, STACKS
)
ANSWER = Challenge(
    Terms(
        "free_bets",
        Rules(decks=2, blackjack_pays="6:5", max_hands=4, charlie=6, free_bets=True),
        2**36 - 1,
        (Rival.OWL, None, Rival.FOX),
    ),
    "José 🎲",
    1,
    (1075_00, 2460_00),
    True,
    MatchScore(3, 25_00),
)
LINK = f"https://example.org/bj/#{ANAS.address}"
CHIPS = st.integers(0, 33_000 // 5).map(lambda steps: steps * 500)


def cause_of(read, typed):
    with pytest.raises(BadInputError) as refused:
        read(typed)
    return refused.value.cause


@pytest.mark.parametrize(
    ("challenge", "code"),
    [
        (ANAS, "11o6r0879o0420ak1kg5u0mg3o0d41n6h004080080a200jaj0m3rtlm"),
        (ANSWER, "11s2kigc9ttcgcbnj60t61qv01500bguo1lpdoa40804842lvvvvvvvvpiic"),
    ],
)
def test_a_released_link_never_changes(challenge, code):
    assert (challenge.code, read_challenge(code)) == (code, challenge)


def test_the_lists_that_a_link_counts_in_grow_only_at_their_ends():
    assert " ".join(Rival).startswith("turtle bull monkey fox owl")
    assert " ".join(PRESETS).startswith(
        "house spain britain vegas_6_5 vegas_3_2 atlantic_city macau online online_charlie"
        " free_bets double_deck chile"
    )
    released = {
        "decks": (1, 2, 3, 4, 5, 6, 7, 8),
        "hit_soft_17": (False, True),
        "blackjack_pays": ("3:2", "6:5", "1:1"),
        "double_on": ("any", "9-11", "10-11"),
        "double_after_split": (False, True),
        "max_hands": (2, 3, 4),
        "resplit_aces": (False, True),
        "hit_split_aces": (False, True),
        "surrender": (False, True),
        "peek": (False, True),
        "early_surrender": ("never", "not_ace", "always"),
        "original_bet_only": (False, True),
        "peek_tens": (False, True),
        "charlie": (0, 5, 6, 7),
        "free_bets": (False, True),
    }
    assert {rule: OPTIONS[rule][: len(released[rule])] for rule in RULES_OF_PLAY} == released


def test_a_link_has_every_option_that_a_match_goes_by():
    ignored = {"penetration", "min_bet", "max_bet", "pairs_pays", "poker_pays"}
    assert {*RULES_OF_PLAY} == OPTIONS.keys() - ignored


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.fixed_dictionaries({rule: st.sampled_from(OPTIONS[rule]) for rule in RULES_OF_PLAY}),
    st.integers(0, 2**SEED_BITS - 1),
    st.lists(CHIPS, min_size=1, max_size=8),
    st.text("aZñ李🎲<&%#", max_size=LONGEST_PLAYERS_NAME),
    st.none() | st.builds(MatchScore, st.integers(1, 3), CHIPS),
)
def test_any_challenge_reads_back(options, seed, stacks, name, answers):
    terms = ANAS.terms._replace(rules=rules_with(options), seed=seed)
    challenge = Challenge(terms, name, 3, tuple(stacks), True, answers)
    assert read_challenge(challenge.code) == challenge


def test_the_longest_link_has_at_most_120_characters():
    longest = ANSWER._replace(name="\U0010fffd" * LONGEST_PLAYERS_NAME, stacks=(33_000_00,) * 8)
    assert 100 < len(longest.address) <= 120


def test_any_changed_character_is_noticed():
    code = ANAS.code
    for position, was in enumerate(code):
        for now in {*"01avz"} - {was}:
            assert cause_of(read_challenge, code[:position] + now + code[position + 1 :])


def test_a_link_that_is_cut_off_anywhere_says_so():
    assert {cause_of(read_challenge, ANAS.code[:end]) for end in range(len(ANAS.code))} == {
        "link_cut"
    }


def test_a_link_of_a_newer_version_says_so():
    assert cause_of(read_challenge, "2" + ANAS.code[1:]) == "link_newer"
    unknown_casino = write_code([(1, 2**SEED_BITS), (31, 32)], "")
    assert cause_of(read_challenge, unknown_casino) == "link_newer"


@pytest.mark.parametrize("name", ["x" * 13, "a\x07", "\ud800"])
def test_a_made_up_link_cannot_bring_a_name_that_nobody_could_type(name):
    assert cause_of(read_challenge, ANAS._replace(name=name).code) == "link_damaged"


def test_a_made_up_link_cannot_bring_rules_that_clash():
    rules = replace(HOUSE_RULES, peek=False)
    object.__setattr__(rules, "surrender", True)
    clashing = ANAS._replace(terms=ANAS.terms._replace(rules=rules))
    assert cause_of(read_challenge, clashing.code) == "link_damaged"


@pytest.mark.parametrize(
    "forwarded",
    [
        "{}.", "{})", "{}%29.", "{}?utm_source=x", "{}&fbclid=IwAR0", "{}%253Futm%253Dx", "{}/",
        "{}%20Thanks", "{}%E2%80%A6", "{}#:~:text=x",
    ],
)  # fmt: skip
@pytest.mark.parametrize("spell", [str, str.upper, lambda text: text.replace("-", "%252D")])
def test_a_forwarded_link_reads_the_same(forwarded, spell):
    player = Player(new_game()).open(forwarded.format(spell(ANAS.address)))
    assert "Ana challenges you" in player["screen"]


@pytest.mark.parametrize(
    "message",
    [
        LINK,
        ANAS.address,
        f"🥈 Can you beat my challenge? 100% sure\n{LINK}\nSent from my phone",
        f"<{LINK.upper()}>, see you at 8",
        f"{LINK} {LINK}",
        f"{LINK[:50]}… {LINK}",
        f"#challenge accepted? {LINK}",
        f"> {LINK[:50]}\n> {LINK[50:]}\n",
        f"https://l.example.net/?u={quote(quote(LINK, safe=''), safe='')}&h=AT0",
    ],
)
def test_the_challenge_in_a_pasted_message_is_found(message):
    assert address_in(message) == ANAS.address


@pytest.mark.parametrize(
    "message",
    [
        "8 of 10\n{link}\nYou?",
        "{link}<{link}>",
        "[{link}]({link})",
        "Try {link}, which is {link}.",
    ],
)
def test_a_pasted_day_is_found_too(message):
    address = "daily-2026-12-25?score=10abc"
    assert address_in(message.format(link=f"https://example.org/#{address}")) == address


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("", "no_link"),
        ("https://example.org/#challenges", "no_link"),
        ("What a challenge-filled day", "no_link"),
        (f"{LINK[:-9]} and then some more words", "link_cut"),
        (LINK[:-1] + "0", "link_damaged"),
        (f"{LINK} #{ANSWER.address}", "two_links"),
        (LINK.ljust(LONGEST_LINK + 1), "long_message"),
    ],
)
def test_a_pasted_message_without_one_whole_challenge_says_why(message, cause):
    assert cause_of(address_in, message) == cause
    assert address_in(LINK.ljust(LONGEST_LINK))
