"""A challenge by link, there and back."""

import pytest

from blackjack.engine.chips import Circle
from blackjack.engine.match.match import match_view
from blackjack.engine.match.rules import bets_from
from blackjack.features.match.challenge_link import read_challenge
from blackjack.features.match.challenges import (
    ANSWERS_KEPT,
    UNSENT_KEPT,
    Tally,
    is_own,
    outcome_of,
    start_match_by_link,
    tallies,
)
from blackjack.features.match.kept_match import SCORES_KEPT
from blackjack.game.casinos import CASINOS
from blackjack.game.matches import MatchScore, SavedMatch
from blackjack.game.progress import CHALLENGES_KEPT, Progress
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.saves.transfer import read_exported_text
from blackjack.strategy.match.advisor import usual_move
from tests.features.match.match_players import best, match_of, play_out, play_until, seated, step
from tests.features.match.test_challenge_link import ANAS
from tests.games import exported, new_game, play_rounds, reopened
from tests.players import Player


def link_on_show(player):
    (link,) = {node.attributes.get("data-challenge") for node in player.find()} - {None}
    return link.partition("#")[2]


def send(player, name):
    player.typing = name
    player.tap(data_challenge=f"https://example.org/#{link_on_show(player)}").tap("Share")
    return player.device.shared[-1].partition("#")[2]


def take(address, game=None, language="en"):
    return Player(game or new_game(MemoryStorage()), language).open(address).tap(data_next="")


def hands_seen(player):
    return [moment.table[4:] for moment in player.router.place.kept.moments]


@pytest.fixture
def ana():
    return play_out(seated(new_game(MemoryStorage()), seed=11, casino=1))


def test_the_friend_has_the_same_seat_rules_cards_and_rivals(ana):
    ben = play_out(take(link_on_show(ana)))
    assert hands_seen(ben) == hands_seen(ana)
    assert ben.attribute("table", "data-felt") == ana.attribute("table", "data-felt")
    assert ben["praise"] == "You tied with your friend"


def test_after_each_hand_the_friend_sees_what_the_sender_had():
    ben, told = take(ANAS.address), []
    while not match_of(step(ben)).is_over:
        if match_of(ben).seat is None:
            told.append(ben["guided-upper"])
    assert told[:3] == [f"Ana had {chips} by now" for chips in ("1,100", "1,050", "1,200")]
    short = take(ANAS._replace(stacks=(0,)).address)
    play_until(short, lambda match: match.hand_number == 2 and match.seat is None)
    assert short["guided-upper"] == "Ana had already finished, with 0"


@pytest.mark.parametrize(
    ("own", "theirs", "outcome"),
    [((1, 900), (2, 1500), "won"), ((2, 900), (2, 950), "lost"), ((3, 0), (3, 0), "tied")],
)
def test_who_did_better_goes_by_place_and_then_by_chips(own, theirs, outcome):
    assert outcome_of(MatchScore(*own), MatchScore(*theirs)) == outcome


def test_there_and_back_both_have_the_score_against_the_others_name(ana):
    sent = send(ana, " Ana ")
    assert "Your challenge has no answer yet" in ana.open("friends")["screen"]
    ben = play_out(take(sent, language="es"), best)
    scores = [p.game.saved.progress.match_scores[11] for p in (ana, ben)]
    assert scores[0] != scores[1]
    ben.typing = "Ben"
    ben.tap("Enviar el resultado").tap("Compartir")
    said = ana.open(ben.device.shared[-1].partition("#")[2])["screen"]
    ana_won = scores[0].beats(scores[1])
    assert ("You did better than Ben" if ana_won else "Ben did better") in said
    assert tallies(ana.game.saved.progress) == [Tally("Ben", ana_won, not ana_won)]
    assert tallies(ben.game.saved.progress) == [Tally("Ana", not ana_won, ana_won)]
    assert "no answer yet" not in ana.open("friends")["screen"]
    assert read_exported_text(exported(ben.game)).saved.progress == ben.game.saved.progress


def test_an_answer_that_ties_is_not_taken_for_ones_own_link(ana):
    sent = link_on_show(ana)
    ben = play_out(take(sent))
    answer = link_on_show(ben)
    assert "your own challenge" in ana.open(sent)["screen"]
    assert "your own result The link adds it to the score" in ben.open(answer)["screen"]
    assert "You tied" in ana.open(answer)["screen"]
    assert "You tied" in ben.open(sent)["screen"]
    assert (
        tallies(ana.game.saved.progress) == tallies(ben.game.saved.progress) == [Tally("", tied=1)]
    )


def test_an_answer_that_opens_in_other_storage_still_shows_both_scores():
    answer = ANAS._replace(answers=MatchScore(1, 1425_00))
    assert (
        "The challenger 1st 1,425 chips Ana 2nd 850 chips"
        in Player(new_game()).open(answer.address)["screen"]
    )


def test_a_second_try_is_marked_and_does_not_count():
    ben = play_out(take(ANAS.address))
    first = ben.game.saved.progress.match_scores
    assert not read_challenge(link_on_show(ben).removeprefix("challenge-")).is_second_try
    play_out(ben.open(ANAS.address).tap(data_next=""), best)
    second = send(ben, "Ben")
    assert ben.game.saved.progress.match_scores == first
    assert "a second try" in ben.device.shared[-1]
    assert "adds it to the score" not in ben["screen"]
    assert "a second try" in Player(new_game()).open(second)["screen"]
    ana = new_game()
    ana.keep_progress(Progress(match_scores={ANAS.terms.seed: ANAS.score}))
    assert "Second try" in Player(ana).open(second)["screen"]
    assert tallies(ana.saved.progress) == []


@pytest.mark.parametrize("afterwards", ["Play a new one to send", "Try these cards a second time"])
def test_a_result_can_still_be_sent_back_after_another_match(afterwards):
    ben = play_out(take(ANAS.address))
    first_try = link_on_show(ben)
    ben.open(ANAS.address).tap(afterwards)
    ben = ben.reload().open(ANAS.address).follow("Send the result back")
    assert link_on_show(ben) == first_try
    assert "adds it to the score" in ben["screen"]


def test_only_the_latest_answers_keep_their_moves():
    game, seeds = new_game(), range(ANSWERS_KEPT + 1)
    terms = [ANAS.terms._replace(seed=seed) for seed in seeds]
    answers = {f"{each.seed:x}": SavedMatch(each, challenge=ANAS.code) for each in terms}
    answers["0"] = play_out(take(ANAS._replace(terms=terms[0]).address)).router.place.kept.saved
    scores = dict.fromkeys(seeds, ANAS.score)
    game.keep_progress(Progress(matches=answers, match_scores=scores))
    name = start_match_by_link(game, ANAS.terms)
    assert [*game.saved.progress.matches] == [*[*answers][1:], name]


def test_a_score_against_a_friend_outlasts_any_number_of_other_matches():
    game = new_game()
    others = dict.fromkeys(range(100, 99 + SCORES_KEPT), ANAS.score)
    scores = {ANAS.terms.seed: MatchScore(1, 0), **others}
    game.keep_progress(Progress(match_scores=scores, challenges_received=(ANAS.code,)))
    progress = play_out(seated(game)).game.saved.progress
    assert tallies(progress) == [Tally("Ana", won=1)]
    assert len(progress.match_scores) == SCORES_KEPT


def test_opening_a_link_again_goes_on_with_its_match_whatever_was_played_between(ana):
    ben = play_until(take(ANAS.address), lambda match: match.hand_number == 3)
    match = match_of(ben)
    play_out(take(link_on_show(ana), ben.game))
    assert match_of(take(ANAS.address, ben.reload().game)) == match


def test_a_challenge_changes_nothing_else_of_the_friends():
    game = step(seated(play_rounds(new_game(), 3))).game
    before = game.saved
    Player(game).open(ANAS.address)
    assert game.saved == before
    play_out(take(ANAS.address, game), best)
    after = game.saved
    assert after._replace(progress=None) == before._replace(progress=None)
    assert (after.progress.stars, after.progress.matches["tour"]) == (
        {},
        before.progress.matches["tour"],
    )


def test_a_new_challenge_has_new_cards_and_answers_nothing():
    ben = play_out(play_out(take(ANAS.address)).open(ANAS.address).tap("Play a new one to send"))
    challenge = read_challenge(link_on_show(ben).removeprefix("challenge-"))
    assert (challenge.answers, challenge.terms.rivals) == (None, ANAS.terms.rivals)
    assert challenge.terms.seed != ANAS.terms.seed


def test_go_on_opens_the_latest_match_to_send():
    ben = play_out(take(ANAS.address))
    ben.open(ANAS.address).tap("Play a new one to send")
    latest = match_of(step(ben.open(ANAS.address).tap("Play a new one to send")))
    assert match_of(ben.press("leave-match").press("play-to-send")) == latest


@pytest.mark.parametrize(
    ("changes", "is_told"),
    [
        ({}, False),
        ({"answers": MatchScore(3, 0)}, False),
        ({"answers": MatchScore(1, 2000_00)}, True),
        ({"answers": MatchScore(1, 1500_00)}, False),
        ({"is_second_try": True}, True),
    ],
)
def test_a_comparison_that_leaves_out_a_second_try_says_why(changes, is_told):
    game = new_game()
    second_try = ANAS._replace(name="Ben", place=1, stacks=(2000_00,), is_second_try=True)
    scores = {ANAS.terms.seed: MatchScore(3, 0)}
    game.keep_progress(Progress(match_scores=scores, challenges_sent=(second_try.code,)))
    said = Player(game).open(ANAS._replace(**changes).address)["screen"]
    assert ("Only first tries count" in said) is is_told


def test_the_message_has_the_result_and_nothing_of_the_hands(ana):
    match = match_of(ana)
    place, chips = match.places[Circle.CENTER], ana.text.chips(match.stacks.center)
    send(ana, "")
    words = ana.device.shared[-1].partition(" https")[0][2:]
    casino, placed = ana.text(f"casino.{CASINOS[1].preset}"), ana.text(f"place.{place}")
    result = f"Blackjack match, {casino}: I came {placed}, with {chips} chips."
    assert words == f"{result} Can you do better with the same cards?"


def test_a_name_has_a_limit_and_stays_text(ana):
    ana.open("send").typing = "x" * 13
    assert "up to 12 readable" in ana.tap("Share")["screen"]
    assert (ana.device.shared, ana.game.settings.player_name) == ([], "")
    ana.typing = "<b>{name}</b"
    address = ana.tap("Share").device.shared[-1].partition("#")[2]
    assert "<b>{name}</b challenges you" in Player(new_game()).open(address)["screen"]


def test_names_that_differ_only_in_case_share_a_score():
    links = [
        ANAS._replace(terms=ANAS.terms._replace(seed=seed), name=name)
        for seed, name in enumerate(("ana", "Bo", "Ana"))
    ]
    scores = dict(enumerate([MatchScore(1, 0), MatchScore(3, 0), MatchScore(3, 0)]))
    progress = Progress(
        match_scores=scores, challenges_received=("junk", *(link.code for link in links))
    )
    assert tallies(progress) == [Tally("Ana", won=1, lost=1), Tally("Bo", lost=1)]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (ANAS.code[:30], "cut off"),
        ("2" + ANAS.code[1:], "newer version"),
        (ANAS.code[:-1] + "0", "damaged"),
    ],
)
def test_a_bad_link_says_why_and_takes_the_whole_message(code, said):
    player = Player(new_game()).open(f"challenge-{code}")
    assert said in player["screen"]
    player.typing = "Hello"
    assert "no challenge in that text" in player.press("open-pasted")["screen"]
    player.typing = f"Look: https://example.org/#{ANAS.address}."
    assert "Ana challenges you" in player.press("open-pasted")["screen"]


def bet_the_most(player):
    match = match_of(player)
    view = match_view(match)
    return usual_move(view) if view.legal else bets_from(match.stacks.of(match.seat))[-1]


def test_going_out_in_a_draw_does_not_beat_a_friend_who_kept_chips():
    ana = play_out(seated(seed=113, casino=6), bet_the_most)
    assert match_of(ana).is_drawn
    assert play_out(take(link_on_show(ana)))["praise"] == "You did better than your friend"


def test_a_friend_who_ends_alike_by_another_road_is_not_taken_for_the_player(ana):
    ben = play_out(take(link_on_show(ana)))
    own = read_challenge(link_on_show(ben).removeprefix("challenge-"))
    other = own._replace(stacks=(own.stacks[0] + 50_00, *own.stacks[1:]))
    assert (is_own(ben.game, own), is_own(ben.game, other)) == (True, False)


def test_a_match_that_was_played_to_be_sent_is_listed_until_it_is():
    player = play_out(Player(new_game()).open("friends").press("play-to-send"))
    link = link_on_show(player)
    player.press("leave-match").follow("Played, but not sent yet").tap("Share")
    assert player.device.shared[-1].endswith(link)
    assert "not sent yet" not in player.open("friends")["screen"]
    assert "Your challenge has no answer yet" in player["screen"]


def test_the_latest_matches_to_send_outlast_new_ones():
    player = Player(new_game())
    for played in range(1, UNSENT_KEPT + 2):
        play_out(player.open("friends").press("play-to-send"))
        listed = player.open("friends")["screen"].count("not sent yet")
        assert listed == min(played, UNSENT_KEPT)


def test_an_answer_to_a_second_try_counts_on_neither_phone(ana):
    ana.open(send(ana, "Ana")).tap("Try these cards a second time")
    ben = play_out(take(send(play_out(ana, bet_the_most), "Ana")))
    ana.open(send(ben, "Ben"))
    assert "Only first tries count" in ben["screen"]
    assert [tallies(player.game.saved.progress) for player in (ana, ben)] == [[], []]


def test_a_save_holds_as_many_challenges_as_are_kept():
    game = new_game(storage := MemoryStorage())
    codes = tuple(ANAS._replace(name=f"Ana {n}").code for n in range(CHALLENGES_KEPT))
    progress = Progress(challenges_sent=codes, challenges_received=codes)
    game.keep_progress(progress)
    assert reopened(storage).saved.progress == progress


def test_a_result_that_is_passed_on_to_a_third_friend_counts_on_both_phones(ana):
    ben = play_out(take(send(ana, "Ana")), bet_the_most)
    cat = play_out(take(send(ben, "Ben")), best)
    ben.open(send(cat, "Cat"))
    assert "Only first tries" not in ben["screen"] + cat["screen"]
    names = [[tally.name for tally in tallies(one.game.saved.progress)] for one in (ben, cat)]
    assert names == [["Cat", "Ana"], ["Ben"]]


def test_a_challenge_that_is_sent_again_with_a_name_counts_once(ana):
    ben = take(nameless := send(ana, ""))
    named = send(ana.open("match"), "Ana")
    play_out(ben.open(named).tap(data_next=""))
    assert [tally.name for tally in tallies(ben.game.saved.progress)] == ["Ana"]
    assert all("Send the result back" in ben.open(link)["screen"] for link in (nameless, named))


def test_a_second_try_that_was_left_does_not_stand_in_for_a_match_to_send(ana):
    step(ana.open(send(ana, "Ana")).tap("Try these cards a second time"))
    assert ana.open("friends")["play-to-send"] == "Play a match to send"
