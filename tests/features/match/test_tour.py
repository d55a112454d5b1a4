"""The tour: its stars, what a win opens and gives, and a match's result."""

import asyncio
from types import SimpleNamespace

import pytest

from blackjack.engine.chips import Circle
from blackjack.engine.match.match import new_match
from blackjack.engine.match.rules import HANDS, Stacks
from blackjack.engine.rules import HOUSE_RULES
from blackjack.engine.table import Phase
from blackjack.features.match import tour
from blackjack.features.match.review import JudgedMove, stars_of
from blackjack.features.match.review_words import luck_and_skill
from blackjack.features.match.routes import ROUNDS_BEFORE_THE_OFFER
from blackjack.features.match.seats import Seats
from blackjack.features.match.standing_words import margin_line, wins_label
from blackjack.game.casinos import BEST_RIVALS, CASINOS
from blackjack.game.matches import TOUR, Star
from blackjack.game.progress import Progress
from blackjack.game.saves.storage import MemoryStorage
from blackjack.game.saves.transfer import read_exported_text
from blackjack.game.settings import LOOKS
from blackjack.strategy.match.advice import Judgement
from tests.features.match.match_players import (
    best,
    first_match_that,
    is_won,
    match_of,
    play_out,
    play_until,
    seated,
    step,
    timid,
)
from tests.games import exported, new_game, play_rounds
from tests.players import Player
from tests.support import CATALOGUES, ROOT, words

WIN, NO_MISTAKE, LAST_HAND = Star
FIRST = CASINOS[0].preset
ENGLISH = CATALOGUES.text_in(["en"])


def stars(player, casino=FIRST):
    return player.game.saved.progress.stars.get(casino, ())


def ended(hand, *chips):
    match = new_match(HOUSE_RULES, 0)
    table = match.table._replace(phase=Phase.SETTLED)
    stacks = (Stacks(*(100 * stack for stack in chips)),)
    return match._replace(table=table, hand_number=hand, stacks_by_hand=stacks)


def costing(hand, cost, mistaken=False):
    return JudgedMove(SimpleNamespace(hand_number=hand), 50_00, Judgement(cost, mistaken))


@pytest.mark.parametrize(
    ("match", "judged", "expected"),
    [
        (ended(7, 900, 1100, 900), [costing(7, 0.005)] * 2, (WIN, NO_MISTAKE, LAST_HAND)),
        (ended(7, 900, 1100, 900), [costing(7, 0.006)] * 2, (WIN, NO_MISTAKE)),
        (ended(7, 900, 800, 700), [costing(6, 0.3), costing(7, 0)], (NO_MISTAKE, LAST_HAND)),
        (ended(7, 900, 800, 700), [costing(2, 0.001, mistaken=True)], (LAST_HAND,)),
        (ended(8, 900, 900, 700), [costing(7, 0), costing(8, 0.02)], (WIN, NO_MISTAKE)),
        (ended(4, 0, 800, 0), [], (WIN, NO_MISTAKE, LAST_HAND)),
        (ended(4, 900, 0, 700), [], (NO_MISTAKE,)),
        (ended(4, 0, 0, 0), [], (NO_MISTAKE,)),
    ],
)
def test_what_each_star_is_for(match, judged, expected):
    assert stars_of(match, judged, hinted=False) == expected
    assert stars_of(match, judged, hinted=True) == tuple({*expected} & {WIN})


TIE_BREAK = (Circle.RIGHT, Circle.CENTER)


@pytest.mark.parametrize(
    ("match", "said"),
    [
        (ended(7, 1200, 900, 1200), "Both rivals beat you by 300."),
        (ended(7, 1200, 900, 1100), "The Turtle beats you by 300."),
        (ended(8, 900, 900, 700)._replace(order=TIE_BREAK), "Level on 900 chips."),
        (ended(8, 0, 1000, 300)._replace(order=TIE_BREAK), "By 1,000 chips."),
        (ended(8, 0, 1000, 0)._replace(order=TIE_BREAK), "Nobody else has chips to bet."),
    ],
)
def test_the_margin_is_true_of_all_three_seats(match, said):
    assert margin_line(match, Seats(tour.terms_at(CASINOS[0]), (), ENGLISH)) == said


def test_a_cheap_mistake_is_neither_called_the_best_play_nor_rounded_up_to_a_win():
    assert "as good as they could be" in luck_and_skill([costing(2, 0.001)], 0, ENGLISH)
    assert "played well" in luck_and_skill([costing(2, 0.001, mistaken=True)], 0, ENGLISH)
    assert "played well" not in luck_and_skill([costing(2, 0.087, mistaken=True)], 0, ENGLISH)
    assert wins_label(0.004, ENGLISH, is_exact=False) == "less than 1 win in 100 matches"
    assert wins_label(0.006, ENGLISH, is_exact=False) == "about 1 win in 100 matches"


def test_the_tour_goes_on_where_the_worker_cannot_start():
    player = seated(seed=1)
    player.worker.ready, player.worker.broken = False, True
    assert NO_MISTAKE in stars(play_out(player, best))
    assert "as good as they could be" in player.open("result")["screen"]
    assert match_of(player.tap(data_next="")).hand_number == 1


def test_the_best_moves_earn_the_last_two_stars_unless_a_hint_was_taken():
    player = first_match_that(lambda match: match.hand_number == HANDS, best)
    assert {NO_MISTAKE, LAST_HAND} <= {*stars(player)}
    hinted = seated(new_game(MemoryStorage()), seed=match_of(player).seed)
    assert "★" in hinted["bet-hint"]
    hinted = hinted.press("bet-hint").reload()
    assert "★" not in hinted["bet-hint"]
    assert {*stars(play_out(hinted, best))} <= {WIN}


def test_stars_are_kept_for_good():
    player = first_match_that(is_won, best)
    assert stars(player) == tuple(Star)
    lost = (play_out(seated(player.game, seed)) for seed in range(50))
    assert stars(next(again for again in lost if not is_won(match_of(again)))) == tuple(Star)


def test_a_match_that_was_left_unjudged_has_its_stars_before_the_next_begins():
    game = play_out(seated(seed=1), best).game
    earned, progress = game.saved.progress.stars, game.saved.progress
    unjudged = progress.matches[TOUR]._replace(stars=None)
    game.keep_progress(progress._replace(stars={}).with_match(TOUR, unjudged))
    player = Player(game)
    player.do(lambda: player.go("tour"), lambda: player.find(data_next="")[0].tap())
    assert (player.history[-1], game.saved.progress.stars) == ("match", earned)


def test_next_starts_the_first_match_and_then_resumes_it():
    player = Player(new_game()).open("tour").tap(data_next="")
    match = match_of(step(player))
    assert player.router.place.kept.terms._replace(seed=0) == tour.terms_at(CASINOS[0])
    assert "Play:" not in str(player.press("leave-match").page["screen"])
    assert match_of(player.tap(data_next="")) == match


def test_a_win_opens_the_next_casino_and_a_loss_does_not():
    def playable(player):
        labels = (node.attributes.get("aria-label") or "" for node in player.open("tour").find())
        return sum(label.startswith("Play: ") for label in labels)

    assert playable(first_match_that(lambda match: not is_won(match))) == 1
    winner = first_match_that(is_won)
    assert playable(winner) == 2
    terms = winner.open("result").tap(data_next="").router.place.kept.terms
    assert (terms.casino, terms.rules) == (CASINOS[1].preset, CASINOS[1].rules)


def test_a_win_gives_the_casinos_felt_and_cards_for_the_players_own_table():
    def look(player):
        return player.attribute("table", "data-felt"), player.attribute("table", "data-back")

    player = first_match_that(is_won)
    assert look(player) == LOOKS[1]
    assert look(player.open("")) == LOOKS[0]
    assert look(player.open("result").tap("Use at my table").open("")) == LOOKS[1]
    felts = [radio.attributes["value"] for radio in player.open("tour").find(name="felt")]
    assert felts == [LOOKS[0].felt, LOOKS[1].felt]
    assert look(player.choose(felt="green").open("")) == (LOOKS[0].felt, LOOKS[1].back)


def test_every_casino_has_its_own_look_skyline_and_words():
    styles = "".join(path.read_text("utf-8") for path in (ROOT / "static/css").rglob("*.css"))
    assert len({look.felt for look in LOOKS}) == len({look.back for look in LOOKS}) == len(LOOKS)
    assert all(f'[data-felt="{felt}"]' in styles for felt, _ in LOOKS)
    assert all(f'[data-back="{back}"]' in styles for _, back in LOOKS)
    assert all(f'[data-casino="{casino.preset}"]' in styles for casino in CASINOS[1:])
    player = Player(new_game()).open("tour")
    assert all(player.text(f"casino.{casino.preset}.rules") for casino in CASINOS)


def test_after_the_last_casino_any_can_be_played_against_the_best_rivals():
    progress = Progress()
    for casino in CASINOS:
        game = new_game()
        game.keep_progress(progress)
        assert not Player(game).open("tour").find(name="rivals")
        progress = progress.with_stars(casino.preset, [WIN])
    game.keep_progress(progress)
    player = Player(game).open("tour").choose(rivals=True)
    terms = player.tap(aria_label=f"Play: {player.text('casino.' + FIRST)}").router.place.kept.terms
    assert (terms.casino, terms.seating) == (FIRST, BEST_RIVALS)


def test_the_tour_is_exported_with_the_game():
    game = step(first_match_that(is_won).press("rematch")).game
    assert read_exported_text(exported(game)).saved.progress == game.saved.progress


def test_the_result_shows_the_chance_after_each_hand_as_the_table_told_it():
    player, told = seated(seed=3), []
    while not match_of(step(player)).is_over:
        if match_of(player).seat is None:
            told.append(player["praise"].removeprefix("Chance to win, with good play: "))
    last = "100%" if is_won(match_of(player)) else "0%"
    (picture,) = player.tap(data_next="").find(class_="chances")
    columns = [words(column).partition("You ")[2] for column in picture.children[0].children]
    assert columns[1:] == [*told, last]


def test_the_costliest_decision_can_be_tried_again_and_changes_nothing():
    def slip_at_the_end(player):
        match = match_of(player)
        return (
            timid(player) if match.hand_number == HANDS and not match.table.hands else best(player)
        )

    players = (play_out(seated(seed=seed), slip_at_the_end).open("result") for seed in range(30))
    player = next(player for player in players if "cost most" in player["screen"])
    assert "Last hand, “Bet 50”. From there it costs" in player["screen"]
    assert "Missed at: Last hand, “Bet 50”" in player["screen"]
    saved = player.game.saved
    player.follow("Try that decision again")
    assert "What would you do now?" in player["panel"]
    assert step(player)["advice"].startswith("That costs")
    assert step(player.press("try-again"), best)["advice"].startswith("Yes!")
    assert player.tap(data_next="").history[-1] == "result"
    assert player.game.saved == saved


def test_a_retry_never_shows_the_verdict_of_the_try_before():
    player = play_out(seated()).open("retry-move-1")

    async def give_up_waiting():
        player.find(id="try-again")[0].tap()

    player.do(player.find(id="make-bet")[0].tap, lambda: asyncio.ensure_future(give_up_waiting()))
    player.redraw()
    at_once = []
    player.do(player.find(id="make-bet")[0].tap, lambda: at_once.append(player["panel"]))
    assert at_once == [player.text("coach.thinking")]


def test_the_best_moves_leave_only_luck():
    said = play_out(seated(seed=1), best).open("result")["screen"]
    assert "as good as they could be" in said
    assert "cost most" not in said


def test_a_match_in_play_has_no_result_and_no_retry():
    player = play_until(seated(), lambda match: match.hand_number == 3)
    match = match_of(player)
    assert match_of(player.open("result")) == match_of(player.open("retry-move-1")) == match
    assert match.seat is Circle.CENTER


@pytest.mark.parametrize("address", ["match", "result", "retry-move-1"])
def test_without_a_match_its_addresses_show_the_tour(address):
    assert "Casino 1 of 8" in Player(new_game()).open(address)["screen"]


def test_the_table_offers_the_tour_once_after_a_round_that_was_won():
    game = play_rounds(new_game(), ROUNDS_BEFORE_THE_OFFER - 3)
    player, offers = Player(game), []
    while game.saved.lifetime.rounds < 40:
        player.press("chip-5", "circle-center").play("deal")
        while not game.table.phase.between_rounds:
            player.play("pass" if game.table.phase is Phase.INSURANCE else "stand")
        if "Care for a match?" in player["panel"]:
            offers.append((game.saved.lifetime.rounds, sum(hand.net for hand in game.table.hands)))
    ((rounds, won),) = offers
    assert rounds >= ROUNDS_BEFORE_THE_OFFER
    assert won > 0
