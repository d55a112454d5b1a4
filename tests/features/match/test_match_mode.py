"""A match on the table."""

import re

import pytest

from blackjack.engine.chips import Circle
from blackjack.engine.match.rules import HANDS
from blackjack.engine.steps import Event
from blackjack.engine.table import Phase
from blackjack.features.match.advice_words import hint_line, need_line
from blackjack.features.match.match_frames import is_in_the_showdown
from blackjack.game.casinos import CASINOS
from blackjack.game.matches import TOUR
from blackjack.game.saves.storage import MemoryStorage
from blackjack.strategy.match.advice import Condition, Hint, Need, Reason, Result, Standing
from blackjack.strategy.match.rivals import Rival
from blackjack.ui.audio.scores import Cue
from blackjack.ui.notices import Notice
from blackjack.ui.table.frames import shows_enough
from blackjack.ui.table.sounds import cues_for
from tests.features.match.match_players import (
    best,
    first_match_that,
    is_won,
    match_of,
    play_out,
    play_until,
    seated,
    step,
)
from tests.games import new_game, play_rounds
from tests.support import words

RIGHT, CENTER, LEFT = Circle


def stacks_on_show(player):
    return [int(n.attributes["data-stack"]) for n in player.find() if "data-stack" in n.attributes]


def has_a_decision(match):
    return match.table.phase is Phase.PLAYING


def is_last_bet(match):
    return match.hand_number == HANDS


def test_a_match_never_touches_the_rack_or_the_history():
    game = play_rounds(new_game(), 3)
    before = game.saved._replace(progress=None), game.history.names()
    player = seated(game)
    while not match_of(player).is_over:
        assert step(player).attribute("bankroll", "data-bankroll") == str(game.table.rack)
    assert (game.saved._replace(progress=None), game.history.names()) == before


def test_the_first_hand_tells_the_goal_and_the_rivals_habits():
    said = seated()["placard"]
    assert "most chips" in said
    assert "see only what you see" in said
    assert all(seated().text(f"rival.{rival}.habit") in said for rival in CASINOS[0][1:])


def test_a_bet_is_one_tap_for_the_last_amount_and_two_for_another():
    player = seated().press("bet-350")
    assert words(player.find(data_move="deal")) == "Bet 350"
    player.tap(data_move="deal")
    assert match_of(player).table.opening_bets.center == 350_00
    play_until(player, lambda match: match.hand_number == 2)
    assert words(player.find(data_move="deal")) == "Bet 350"


def test_a_bet_that_the_seat_cannot_cover_is_neither_picked_nor_offered():
    def most(player):
        match = match_of(player)
        return min(500_00, match.stacks.center // 5000 * 5000) if not match.table.hands else "hit"

    def is_short(match):
        return match.stacks.center < 500_00 and match.table.phase is Phase.BETTING

    def careless(player):
        return "pass" if match_of(player).table.phase is Phase.INSURANCE else most(player)

    players = (play_until(seated(seed=seed), is_short, careless) for seed in range(200))
    player = next(player for player in players if not match_of(player).is_over)
    offer = words(player.press("bet-500").find(data_move="deal"))
    assert offer == f"Bet {most(player) // 100}"


def test_the_plates_give_each_stack_the_leader_and_the_gaps():
    player = play_until(seated(seed=3), lambda match: match.hand_number == 4)
    stacks = match_of(player).stacks
    assert stacks_on_show(player) == [stacks.left, stacks.center, stacks.right]
    for seat in Circle:
        gap = player.text.chips(max(stacks) - stacks.of(seat))
        assert player[f"plate-{seat}"].endswith(
            ("Leader", "Tied") if gap == "0" else f"{gap} behind"
        )
    assert player.find(id="plate-center")[0].attributes["aria-current"] == "true"
    assert "Hand 4 of 7" in player["mode-bar"]


def test_no_frame_gives_away_the_result_before_it_is_settled():
    player = seated(seed=2)
    while not match_of(player).is_over:
        before, shown = stacks_on_show(player), len(player.shown)
        step(player)
        for frame in player.shown[shown:]:
            if not any(hand.outcome for hand in frame.view.hands):
                player.page = player.router.table.scene(frame)
                assert stacks_on_show(player) == before
                assert not player["result"]
                assert "Chance" not in player["praise"]
        player.redraw()


def test_after_a_hand_the_banner_is_the_players_own_and_the_chance_is_told():
    player = play_until(seated(seed=4), lambda match: match.seat is None)
    (own,) = (hand for hand in match_of(player).table.hands if hand.circle is CENTER)
    assert own.net != sum(hand.net for hand in match_of(player).table.hands)
    assert player["result"].endswith(player.text.chips(own.net, signed=True) if own.net else "Tie")
    assert player["praise"].startswith("Chance to win, with good play: ")


def test_a_rivals_moves_are_told_and_a_tap_only_hurries_them():
    players = (seated(seed=seed).tap(data_move="deal") for seed in range(20))
    player = next(player for player in players if has_a_decision(match_of(player)))
    *moving, rest = player.shown
    assert any(frame.caption.startswith("The ") for frame in moving)
    assert rest.view.waiting
    assert not any(shows_enough(frame, [rest]) for frame in moving)


def test_a_rivals_bust_does_not_sound_like_the_players():
    def rivals_busts(player):
        for frame in player.shown:
            hand = None if frame.hand is None else frame.view.hands[frame.hand]
            if frame.event is Event.CARD and hand and hand.is_bust and hand.circle is not CENTER:
                yield frame

    busts = [bust for seed in range(3) for bust in rivals_busts(play_out(seated(seed=seed)))]
    assert busts
    assert all(cues_for(bust) == [Cue.CARD] and not bust.ends_a_hand for bust in busts)


def test_a_move_during_a_rivals_turn_is_not_made_for_the_rival():
    def is_before_a_rival(match):
        return (
            has_a_decision(match)
            and match.order[-1] is not CENTER
            and not match.table.hands[-1].is_blackjack
        )

    hurried, calm = (play_until(seated(seed=1), is_before_a_rival) for _ in range(2))
    hurried.press("move-stand", "move-hit", "move-hit")
    assert match_of(hurried) == match_of(calm.play("stand"))


def test_a_reload_at_any_move_neither_loses_nor_escapes_the_match():
    player = seated(new_game(MemoryStorage()), seed=6)
    while not match_of(player).is_over:
        match = match_of(step(player))
        player = player.reload()
        assert match_of(player) == match
    assert match == match_of(play_out(seated(seed=6)))


def test_the_rivals_moves_are_saved_and_not_worked_out_again():
    game = seated().game
    saved = game.saved.progress.matches[TOUR]
    odd_bet = 500_00 if saved.moves[0] != 500_00 else 50_00
    game.keep_progress(game.saved.progress.with_match(TOUR, saved._replace(moves=(odd_bet,))))
    assert match_of(seated().reload(game.store._storage)).table.bets.right == odd_bet


def test_the_last_hand_says_what_is_needed_and_its_hint_has_every_chance():
    player = play_until(seated(seed=1), is_last_bet)
    assert "Last hand" in player["placard"]
    player.press("bet-hint")
    bet = f"Bet {best(player) // 100}"
    assert player["advice"].startswith(bet)
    assert words(player.find(data_move="deal")) == bet
    assert all("%" in player[f"bet-{amount}"] for amount in range(50, 550, 50))
    play_until(player, has_a_decision)
    assert "you" in player["need"].lower()
    assert "%" in player.press("move-hint")["value-stand"]
    assert player.attribute(f"value-{best(player)}", "data-best") == ""


def test_a_bet_picked_after_a_hint_stays_picked():
    player = seated(new_game(MemoryStorage())).press("bet-hint")
    other = 450 if best(player) != 450_00 else 50
    assert words(player.press(f"bet-{other}").reload().find(data_move="deal")) == f"Bet {other}"


def test_the_dealer_is_held_back_only_when_the_match_hangs_on_the_cards():
    held = []
    for seed in range(8):
        player = play_out(seated(seed=seed))
        frames = [frame for frame in player.shown if is_in_the_showdown(frame)]
        held.append(bool(frames))
        if frames and match_of(player).hand_number == HANDS:
            assert len(frames[0].view.dealer) == 1
            assert "dealer" in frames[0].caption
            assert "17" in words(player.router.table.scene(frames[0])["praise"])
    assert {*held} == {True, False}


@pytest.mark.parametrize("won", [True, False])
def test_the_end_gives_the_place_and_only_a_win_has_a_fanfare(won):
    player = first_match_that(lambda match: is_won(match) is won)
    place = match_of(player).places[CENTER]
    assert player.find(data_place=str(place))
    assert (player["result"] == "You win the match!") is won
    (settle,) = (frame for frame in player.shown[-3:] if frame.event is Event.SETTLE)
    assert cues_for(settle) == [Cue.SWEEP if won else Cue.LOSS]


def test_a_rematch_is_one_tap_with_new_cards():
    player = play_out(seated(casino=1))
    ended = player.router.place.kept.terms
    terms = player.press("rematch").router.place.kept.terms
    assert terms.seed != ended.seed
    assert terms._replace(seed=ended.seed) == ended
    assert (match_of(player).hand_number, player.history) == (1, ["", "tour", "match"])


def test_when_the_solver_fails_a_rivals_turn_can_be_tried_again():
    player = play_until(seated(seed=1, casino=len(CASINOS) - 1), has_a_decision)
    player.worker.broken = True
    while "could not be worked out" not in player["panel"]:
        step(player)
    assert not player.router.table.is_busy
    player.worker.broken = False
    assert match_of(play_out(player.tap("Try again"))).is_over


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_reason_and_need_has_words(language):
    seats = seated(language=language).router.place.seats
    for reason in Reason:
        assert "{" not in words(hint_line(Hint(50_00, reason, LEFT), seats))
    good, bad = (Result.WINS, Result.DOES_NOT_LOSE), (Result.LOSES, Result.DOES_NOT_WIN)
    needs = [Need(standing) for standing in Standing if not standing.startswith("wins_")]
    for own, other in zip(good, bad, strict=True):
        conditions = Condition(CENTER, own), Condition(LEFT, other)
        needs += [Need(Standing.WINS_IF, conditions), Need(Standing.TIES_IF, conditions, True)]
        needs.append(Need(Standing.WINS_UNLESS, (Condition(CENTER, other), Condition(LEFT, own))))
    lines = [need_line(need, CENTER, seats) for need in needs]
    assert len({*lines}) == len(needs)
    assert all(line[0].isupper() and line.endswith(".") for line in lines)


@pytest.mark.parametrize(
    "reason",
    ["win_takes_lead", "needs_a_swing", "keep_chips_back", "do_not_bust", "half_keeps_lead"],
)
def test_a_reason_that_weighs_one_seat_promises_nothing_about_the_third(reason):
    said = words(hint_line(Hint(50_00, Reason(reason), LEFT), seated().router.place.seats))
    assert "ahead of the Monkey" in said


def test_a_screen_reader_is_never_told_the_sum_of_three_seats_as_the_players():
    player = play_out(seated(seed=2))
    said = " ".join(player.said)
    assert not re.search(r"You (win|lose) [0-9]|new bet", said)
    stacks = match_of(player).stacks_by_hand[1]
    assert f"You {player.text.chips(stacks.center)}," in said


def test_a_notice_that_can_wait_does_so_until_the_players_own_table():
    player = seated()
    player.notices.post(Notice("notice.offline", passing=True))
    assert not play_out(player)["panel"]
    assert "offline" in player.open("")["panel"]


def test_a_later_match_opens_with_its_casino_and_rules_and_forgets_a_rival_that_is_out():
    bulls = next(n for n, casino in enumerate(CASINOS) if Rival.BULL in casino)
    player = seated(play_out(seated()).game, casino=bulls)
    assert player.text(f"casino.{CASINOS[bulls].preset}.rules") in player["placard"]
    assert "The Bull" in player["placard"]

    def has_two_seats(match):
        return len(match.order) == 2 and match.hand_number < HANDS

    player = play_until(seated(seed=156, casino=bulls), has_two_seats)  # The Bull goes out early.
    assert not match_of(player).is_over
    assert player["placard"].count("The ") == 1


def test_a_hint_on_an_early_play_gives_the_coachs_reason():
    player = play_until(seated(), has_a_decision).press("move-hint")
    assert player["advice"]
    assert player.text("match.why.chart") not in player["advice"]
