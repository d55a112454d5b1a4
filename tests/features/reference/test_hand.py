"""`#hand`, and the guidelines as the language of hints, corrections and results."""

import json

import pytest

from blackjack.cli.main import main
from blackjack.engine import Rules
from blackjack.game.saves.storage import MemoryStorage
from blackjack.solving.answers import analyse
from blackjack.solving.decisions import Decision
from blackjack.strategy.rows import ROWS, UPCARDS, hands_of
from blackjack.strategy.solver import legal_plays
from blackjack.ui.advice import why_wrong
from tests.features.coach.coached import dealt
from tests.features.course.test_course import answer_all
from tests.games import make, new_game
from tests.players import Player
from tests.support import nodes, text_in, words


def asked(*cards, **rules):
    return Player(new_game(**rules)).open("hand").press(*(f"key-{card}" for card in cards))


def test_two_cards_an_upcard_and_more_cards_give_the_move_and_the_guideline():
    player = asked(1, 6, 4)
    assert player["verdict"].startswith(
        "If the last is the dealer’s: Ace-\N{WORD JOINER}6 against a 4 "
        "Double “Double ace-6 or ace-7"
    )
    assert (
        player.press("drew")
        .press("key-9")["verdict"]
        .startswith("16 against a 4 Stand “Stand on a hard 13")
    )
    assert player.history[-1] == "hand-a-6-9-vs-4"
    assert player.reload()["verdict"] == player["verdict"]
    assert "Double" in player.tap(aria_label="Take back the 9")["verdict"]


@pytest.mark.parametrize(
    ("taps", "address"),
    [
        ("5 4 3 10", "5-4-3-vs-10"),
        ("2 3 1 2 4 9", "2-3-a-2-4-vs-9"),
        ("10 2 4 + 5", "10-2-5-vs-4"),
        ("2 3 4 + 5 6", "2-3-5-6-vs-4"),
        ("2 3 4 + + 5", "2-3-4-vs-5"),
        ("10 6 10 2", "10-6-2-vs-10"),  # The second 10 cannot be the player's.
    ],
)
def test_the_last_card_is_the_dealers_unless_the_player_says_that_they_drew_it(taps, address):
    player = Player(new_game(MemoryStorage())).open("hand")
    for key in taps.split():
        player = player.press("drew" if key == "+" else f"key-{key}").reload()
    assert player.history[-1] == f"hand-{address}"


def test_a_card_that_is_taken_back_is_replaced_and_a_link_keeps_its_upcard():
    assert asked(5, 4, 3, 9).tap(aria_label="Take back the 4").press("key-6").history[-1] == (
        "hand-5-3-6-vs-9"
    )
    assert asked(5, 4, 9).tap(aria_label="Take back the 9").press("key-6").history[-1] == (
        "hand-5-4-vs-6"
    )
    assert Player(new_game()).open("hand-5-4-vs-3").press("key-2").history[-1] == "hand-5-4-2-vs-3"


def test_its_values_are_the_commands(capsys):
    player = asked(10, 6, 10, decks=2, surrender=True)
    capsys.readouterr()
    main(["advise", "10,6", "vs", "10", "--decks", "2", "--surrender", "--json"])
    values = json.loads(capsys.readouterr().out)["values"]
    shown = " ".join(f"{play.title()} {100 * value:.2f}" for play, value in values.items())
    assert player["values"] == shown.replace("-", "−")


def test_an_exception_says_that_it_is_one():
    assert "Hit" in asked(10, 2, 4)["verdict"]
    assert "The guidelines say “Stand”, but" in asked(10, 2, 4)["verdict"]


def test_a_shared_hand_is_answered_at_the_senders_table():
    link = asked(6, 5, 1, hit_soft_17=True).tap("Share").device.shared[0].partition("#")[2]
    friend = Player(new_game()).open(link)
    assert "Double" in friend["verdict"]
    assert "At this link’s table: 6 decks, dealer hits soft 17" in friend["screen"]
    assert "Hit" in friend.open("hand-6-5-vs-a")["verdict"]


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("Hand-K-6-VS-T.", "16 against a 10 Hit"),
        ("hand-k,6%20vs%20q?utm_source=x", "16 against a 10 Hit"),
        ("hand-a-k-vs-9", "Blackjack There is nothing to decide."),
        ("hand-10-6-9-vs-9", "its cards add up to 25"),
        ("hand-10-x-vs-9", "“x” is not a card"),
        ("hand-10-6-vs-9-9", "the dealer shows only one card"),
        ("hand-a-a-a-a-vs-a?decks=1", "more copies of A"),
        ("hand-10-6-vs-9?decks=9", "no table offers the rule decks=9"),
    ],
)
def test_an_address_reads_as_people_write_it_or_names_its_fault(address, said):
    assert said in Player(new_game()).open(address)["verdict"]


@pytest.mark.parametrize(
    ("pays", "said", "values"),
    [
        ("3:2", "Turn down even money.", "Pass +103.88 Insure +100.00"),
        ("6:5", "Turn down insurance, even", "Pass +83.11 Insure +79.22"),
    ],
)
def test_a_blackjack_against_an_ace_has_insurance_to_decide(pays, said, values):
    player = Player(new_game(blackjack_pays=pays)).open("hand-a-k-vs-a")
    assert player["verdict"].startswith(f"Blackjack against an ace Pass {said}")
    assert player["values"] == values
    assert words(player.find(class_="total")) == "21"


def test_a_card_that_would_bust_the_hand_cannot_be_added():
    player = asked(10, 6, 10)
    assert player.press("key-6").history[-1] == "hand-10-6-vs-10"
    assert "Stand on 21" in player.press("key-5")["verdict"]


def test_a_hint_and_a_correction_quote_the_guideline():
    quoted = "“Stand on a hard 13 to 16 against a 2 to 6, and on 12 against a 4 to 6.”"
    assert dealt("TS 6H 6D 7C").play("hint")["advice"].startswith(f"Stand. {quoted}")
    assert quoted in dealt("TS 6H 6D 7C KS", coach="mistakes").play("hit")["mistake"]


def test_away_from_the_presets_a_hint_quotes_that_tables_guideline():
    player = Player(make(new_game(cards="6S AH 5D 7C", decks=1), "bet left 5", "deal", "pass"))
    assert "“Always double 11, and" in player.play("hint")["advice"]


def test_doubling_7_against_a_6_is_told_what_is_wrong_with_doubling():
    said = dealt("4S 6H 3D 7C KS 9S", coach="mistakes").play("double").tap("Why?")["mistake"]
    assert "Doubling gives you just one card" in said
    assert "No card can bust you" not in said


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_wrong_move_has_a_reason_that_is_true_of_the_hand(language):
    rules, text = Rules(surrender=True), text_in(language)
    may_bust = (text("wrong.double.stand"), text("wrong.hit", upcard="")[:20])
    for row in ROWS:
        for upcard in UPCARDS:
            hand = hands_of(row)[0]
            decision = Decision(hand, upcard, legal_plays(rules, hand, 1, upcard))
            analysis = analyse(rules, decision)
            for play in set(decision.legal) - {analysis.best}:
                said = why_wrong(rules, decision, play, analysis, text)
                assert analysis.bust or not said.startswith(may_bust), (row, upcard, play)
                assert not analysis.bust or said != text("wrong.stand.hit.safe")


def with_leaks():
    """One failure to double 100 chips, two hits of 14 against a 6 on 5, and insurance."""
    game = new_game(cards="6S 6H 5D TC 9S " + "TS 6D 4D TH KS " * 2 + "TD AH 9D 7C")
    make(game, "bet left 100", "deal", "stand")
    make(game, "bet left 5", "deal", "hit", "rebet", "deal", "hit")
    return Player(make(game, "rebet", "deal", "insure", "stand")).open("history")


def test_the_results_rank_leaks_by_guideline_and_cost_and_each_has_its_drill():
    player = with_leaks()
    said = player["leaks"]
    assert "1 Double 11 against a 2 to 10" in said
    assert "2 Stand on a hard 13 to 16" in said
    assert "2 slips, which cost about 1.5 chips on average. 3 Taking insurance" in said
    assert "One thing to practice Double 11" in player["screen"]
    answer_all(player.follow("Practice it"))
    assert "One thing to practice Double 11" not in player.open("history")["screen"]


def test_a_mistake_is_tried_again_before_its_answer_shows():
    player = with_leaks()
    assert "11 against a 6: you chose “Stand”. What was better?" in player["round-1"]
    assert "was better." not in player["round-1"]

    def try_again(label):
        (control,) = (
            node for node in nodes(player.find(id="round-1")) if node.tap and words(node) == label
        )
        return player.do(control.tap)["round-1"]

    assert "Not “Hit” either. Hitting wins only one bet" in try_again("Hit")
    assert "Right. 11 against a 6: “Double” was better." in try_again("Double")
    assert "“Stand” was better." in player.tap("Show me").tap("Show me")["round-3"]


def test_a_key_does_not_open_the_screen_afresh_which_would_move_the_focus():
    player = Player(new_game()).open("hand")
    screen = player.router.screen
    assert player.press("key-8").router.screen is screen
    assert player.history[-1] == "hand-8"


def test_an_answer_that_the_next_key_may_change_says_what_it_assumes():
    assumed = "If the last is the dealer’s: 9 against a 3 Double"
    assert asked(5, 4, 3)["verdict"].startswith(assumed)
    assert asked(5, 4, 3).press("drew")["verdict"].startswith("9 against a 3 Double")
