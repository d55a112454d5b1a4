"""Two or three people on one phone."""

import pytest

from blackjack.engine.chips import Circle
from blackjack.engine.match.rules import bets_from
from blackjack.engine.table import Phase
from blackjack.features.match import evening
from blackjack.features.match.kept_match import has_won
from blackjack.game.casinos import CASINOS
from blackjack.game.saves.storage import MemoryStorage
from tests.features.match.match_players import match_of, play_out, play_until, step, timid
from tests.games import new_game
from tests.players import Player

RIGHT, CENTER, LEFT = Circle


@pytest.fixture(autouse=True)
def seeds_in_order(monkeypatch):
    monkeypatch.setattr(evening, "new_seed", iter(range(1000)).__next__)


def friends(*names, game=None, **choices):
    player = Player(game or new_game(MemoryStorage())).open("friends")
    player.typing = {f"name-{number}": name for number, name in enumerate(names, start=1)}
    return player.choose(people=len(names), **choices).tap(data_next="")


def hit(player):
    return "hit" if match_of(player).table.phase is Phase.PLAYING else timid(player)


def test_two_people_have_a_rival_between_them_at_the_players_own_table():
    player = friends("Ana", "", game=new_game(decks=2))
    assert (match_of(player).people, match_of(player).table.rules.decks) == ((RIGHT, LEFT), 2)
    assert [player[f"plate-{seat}"].split(" 1,000")[0] for seat in (LEFT, CENTER, RIGHT)] == [
        "A Ana",
        "Fox",
        "Player 2",
    ]


def test_a_match_has_no_side_bets_even_if_the_players_own_table_does():
    player = friends("Ana", "Ben", game=new_game(pairs_pays="25-12-6", poker_pays="9"))
    assert player.attribute("side-left-pairs", "hidden") is not None
    assert player.open("").attribute("side-left-pairs", "hidden") is None


def test_the_rival_stays_all_evening_so_that_its_wins_are_its_own():
    player = play_out(friends("Ana", "Ben")).open("friends").choose(place=CASINOS[0].preset)
    assert "Fox" in player["screen"]
    assert player.tap(data_next="")["plate-center"].startswith("Fox")
    player.open("friends").tap("Stop playing").tap("Stop and clear").tap(data_next="")
    assert player["plate-center"].startswith("Monkey")


def test_three_people_may_play_at_a_casino_that_the_tour_has_not_opened():
    player = friends("Ana", "Ben", "Cris", place=CASINOS[-1].preset)
    assert (match_of(player).people, match_of(player).table.rules) == (
        tuple(Circle),
        CASINOS[-1].rules,
    )
    assert play_out(player).game.saved.progress.stars == {}


def test_every_turn_is_named_coloured_and_begins_with_a_moment_in_which_no_move_counts():
    names = {LEFT: "Ana", CENTER: "Ben", RIGHT: "Cris"}
    player = friends(*names.values())
    while not match_of(player).is_over:
        before = match_of(player).seat
        if (seat := match_of(step(player)).seat) not in (None, before):
            assert player["message"].startswith(f"{names[seat]}: ")
            assert player.attribute("table", "data-turn") == seat
            assert player.shown[-1].starts_a_turn
            assert player.shown[-1].ends_a_hand


def test_after_a_bust_more_taps_on_hit_never_fall_on_the_next_persons_hand():
    def has_bust_before_a_friend(match):
        first = match.table.hands[:1]
        return bool(first) and first[0].is_bust and match.seat is not None

    player = play_until(friends("Ana", "Ben", "Cris"), has_bust_before_a_friend, hit)
    match = match_of(player)
    assert match_of(player.play("hit", "hit", "stand").reload().play("hit")) == match
    assert "tap here to play" in player["guided-upper"]
    assert not player["guided-lower"]
    assert match_of(player.tap(data_next="").reload().play("hit")).moves == (*match.moves, "hit")


def test_after_a_stand_the_next_person_plays_at_once():
    def has_stood(match):
        return match.table.decisions[-1:] == ("stand",) and match.table.turn == 1

    player = play_until(friends("Ana", "Ben", "Cris"), has_stood)
    assert not player.find(data_next="")


@pytest.mark.parametrize("agreed", [False, True])
def test_hints_are_off_unless_all_agree(agreed):
    player = friends("Ana", "Ben", **({"hints": True} if agreed else {}))
    assert bool(player.press("bet-hint")["panel"]) is agreed
    play_until(player, lambda match: match.table.phase is Phase.PLAYING)
    assert (player.attribute("move-hint", "hidden") is None) is agreed


def test_the_evenings_score_is_kept_until_they_stop():
    player, wins = friends("Ana", "Ben"), dict.fromkeys(Circle, 0)
    for _ in range(3):
        match = match_of(play_out(player))
        assert not any("data-challenge" in node.attributes for node in player.find())
        wins = {seat: wins[seat] + has_won(match, seat) for seat in Circle}
        player = player.reload().press("rematch")
    assert sum(wins.values()) >= 3
    score = f"Ana {wins[LEFT]} Fox {wins[CENTER]} B Ben {wins[RIGHT]}"
    assert score in player.open("friends").tap("Stop playing").tap("Keep playing")["screen"]
    assert score not in player.tap("Stop playing").tap("Stop and clear")["screen"]
    assert player.find(id="name-1", value="Ana")
    assert "friends" not in player.game.saved.progress.matches


@pytest.mark.parametrize(
    ("names", "said"), [(("Ana", "ana"), "same name"), (("x" * 13, ""), "up to 12 readable")]
)
def test_names_that_would_confuse_or_not_fit_are_refused(names, said):
    assert said in friends(*names)["screen"]
    assert match_of(friends("x" * 12, "")).hand_number == 1


@pytest.mark.parametrize("third", ["Ana", "x" * 13])
def test_a_name_is_no_longer_refused_once_its_seat_is_gone(third):
    player = friends("Ana", "Ben", third).choose(people=2)
    assert not player.find(role="alert")
    assert player.game.saved.progress.evening.names == ("Ana", "Ben")


def test_a_draw_ends_with_no_chance_for_anybody():
    def all_in(player):
        match = match_of(player)
        is_betting = match.table.phase is Phase.BETTING
        return bets_from(match.stacks.of(match.seat))[-1] if is_betting else hit(player)

    played = (play_out(friends("Ana", "Ben", "Cris"), all_in) for _ in range(50))
    player = next(player for player in played if match_of(player).is_drawn)
    assert "Ana 0%, Ben 0%, Cris 0%" in player.tap(data_next="")["screen"]
