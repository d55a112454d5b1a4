import asyncio

import pytest

from blackjack.engine.chips import CHIP
from blackjack.engine.moves import Action
from blackjack.solving.match_questions import Chances, JudgeMove, MatchHint, WhatIsNeeded
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.match.advice import A_POINT
from blackjack.strategy.match.rivals import Rival
from blackjack.strategy.odds import dealer_totals
from tests.games import new_game
from tests.players import Worker, solver_for
from tests.strategy.match.positions import CENTER, LEFT, RIGHT, betting, playing

FOX = {RIGHT: Rival.FOX}
DOUBLE_TWELVE = playing([1500, 1000], [50, 400], ["TS 9H", "TD 2C"], "6S", 1)
HIT_EIGHTEEN = playing([1050, 950], [500, 500], ["TS 8H", "TD 8C"], "9S", 1)


def hint(view, seating=FOX):
    return MatchHint(view, seating).answer()


@pytest.mark.parametrize(
    ("view", "move", "reason", "seat"),
    [
        (DOUBLE_TWELVE, "double", "win_is_not_enough", RIGHT),
        (HIT_EIGHTEEN, "hit", "must_do_better", RIGHT),
        (
            playing([1000, 1100], [500, 500], ["TS 3H", "TD 6C"], "TH", 1),
            "stand",
            "do_not_bust",
            RIGHT,
        ),
        (
            playing([1000, 1100], [500, 500], ["TS 7H", "6D 5C"], "6H", 1),
            "hit",
            "win_is_enough",
            None,
        ),
        (
            # A free double that loses costs no more, so keeping chips back cannot be the reason.
            playing([1050, 900], [500, 300], ["TS 7H", "6D 5C"], "4H", 1, free_bets=True),
            "hit",
            "best_chance",
            None,
        ),
        (
            playing([1000, 1100], [500, 500], ["TS 7H", "TD KC"], "6H", 1),
            "stand",
            "chart_is_best",
            None,
        ),
        (
            playing([500, 3000], [500, 50], ["TS 7H", "6D 5C"], "6H", 1),
            "double",
            "no_difference",
            None,
        ),
        (
            playing([1200, 1000], [50, 500], ["TS 9H 5C", "AD 2C 5D"], "8H", 1),
            "hit",
            "push_is_not_enough",
            None,
        ),
        (
            playing([1000, 1100], [100, 300], ["TS 6H 9C", "TD 4C"], "9H", 1, surrender=True),
            "surrender",
            "half_keeps_lead",
            RIGHT,
        ),
        (
            playing([1000, 1500], [50, 500], ["TS 6H", "TD KC"], "AH", 1, insurance=True),
            "pass",
            "chart_is_best",
            None,
        ),
        (
            playing([1000, 1400], [50, 500], ["TS 6H", "TD KC"], "AH", 1, insurance=True),
            "insure",
            "insurance_keeps_lead",
            None,
        ),
    ],
)
def test_the_last_play_is_for_the_match_and_says_why(view, move, reason, seat):
    assert hint(view)[:3] == (move, reason, seat)


def test_the_chance_of_a_stand_is_that_of_the_dealers_totals_that_bring_the_lead():
    view = playing([1100, 1000], [500, 500], ["TS 8H", "TD KC"], "9S", 1)
    unseen = full_shoe(6, without=[10, 8, 10, 10, 9])
    dealer = dealer_totals(view.rules, 9, unseen, peeked=False)
    expected = dealer["18"] + dealer["19"] + dealer["20"]
    assert hint(view).chances[Action.STAND] == pytest.approx(expected)


def test_the_owl_is_foreseen_to_answer_and_the_fox_is_not():
    view = playing([1100, 1000], [500, 500], ["TS 8H", "TD 8C"], "9S", 0)
    assert hint(view, {CENTER: Rival.FOX}).chances[Action.STAND] == 1
    assert hint(view, {CENTER: Rival.OWL}).chances[Action.STAND] < 0.9


@pytest.mark.parametrize(
    ("view", "rival", "bet", "reason"),
    [
        (betting([1000, 1225], [500]), "fox", 450, "ahead_either_way"),
        (betting([1000, 2100], [500]), "fox", 50, "out_of_reach"),
        (betting([1100, 1000], [500]), "fox", 350, "ahead_if_all_lose"),
        (betting([1200, 1000], [50]), "turtle", 300, "ahead_if_all_win"),
        (betting([1700, 1000], [50]), "turtle", 500, "needs_a_double"),
        (betting([1000, 75], [50]), "turtle", 50, "only_bet"),
        (betting([1000, 1000], [500], 1), "bull", 50, "ahead_if_all_lose"),
        (betting([1000, 1000], [50], 1), "turtle", 100, "ahead_if_all_win"),
        (betting([1400, 1000], [50], 2), "turtle", 50, "save_chips"),
        (betting([1400, 1000], [50], 5), "turtle", 500, "ahead_if_all_win"),
        (betting([1450, 1000], [200], 5), "owl", 500, "win_takes_lead"),
        (betting([1900, 1000], [50], 6), "turtle", 500, "catch_up"),
        (betting([1000, 1100], [200], 6), "owl", 150, "ahead_either_way"),
    ],
)
def test_a_bet_has_its_reason(view, rival, bet, reason):
    advice = hint(view, {RIGHT: Rival(rival)})
    assert (advice.move / CHIP, advice.reason) == (bet, reason)


@pytest.mark.parametrize(
    ("left", "right", "seating"),
    [
        (1000, 1050, {LEFT: Rival.MONKEY, RIGHT: Rival.TURTLE}),
        (950, 1000, {LEFT: Rival.OWL, RIGHT: Rival.TURTLE}),
    ],
)
def test_a_raised_bet_that_can_take_the_lead_is_called_neither_saving_nor_catching_up(
    left, right, seating
):
    view = betting([right, 1000, left], hand_number=5)._replace(order=(CENTER, LEFT, RIGHT))
    advice = hint(view, seating)
    assert advice.move > 50 * CHIP
    assert (advice.reason, advice.seat) == ("win_takes_lead", LEFT)


def test_a_reason_allows_for_any_bet_of_a_person_who_is_yet_to_bet():
    view = betting([1200, 1000], hand_number=5)
    assert hint(view, {CENTER: Rival.TURTLE}).reason == "ahead_either_way"
    assert hint(view, {}).reason == "ahead_if_all_lose"


def test_on_the_last_hand_neither_the_best_play_nor_the_charts_is_a_mistake():
    judged = {move: JudgeMove(DOUBLE_TWELVE, FOX, move).answer() for move in DOUBLE_TWELVE.legal}
    assert [move for move, verdict in judged.items() if verdict.mistaken] == [Action.HIT]
    assert judged[Action.DOUBLE].cost == 0
    assert judged[Action.STAND].cost == pytest.approx(hint(DOUBLE_TWELVE).chances[Action.DOUBLE])


def test_no_play_is_a_mistake_once_the_match_is_won():
    view = playing([500, 3000], [500, 50], ["TS 7H", "TD KC"], "6H", 1)
    assert JudgeMove(view, FOX, Action.HIT).answer() == (0, False)


def test_an_early_play_is_judged_by_the_chart_and_costs_more_on_a_bigger_bet():
    def judged(bet, move):
        view = playing([1000, 1000], [50, bet], ["TS 7H", "TD KC"], "6H", 1, hand_number=3)
        return JudgeMove(view, FOX, move).answer()

    assert judged(50, Action.STAND) == (0, False)
    assert judged(50, Action.HIT).mistaken
    assert 0 < judged(50, Action.HIT).cost < judged(400, Action.HIT).cost < 1


@pytest.mark.parametrize("hand_number", [5, 7])
def test_a_bet_has_a_cost_but_is_never_a_mistake(hand_number):
    view = betting([700, 1100], [50], hand_number)
    verdict = JudgeMove(view, {RIGHT: Rival.TURTLE}, 500 * CHIP).answer()
    assert verdict.cost > A_POINT
    assert not verdict.mistaken


def test_a_last_bet_costs_only_if_the_search_can_tell_it_from_the_best():
    forgiven, charged = [], []
    for stack in range(700, 1500, 75):
        view = betting([1000, stack], [500])
        chances = hint(view).chances
        for bet, chance in chances.items():
            gap, cost = max(chances.values()) - chance, JudgeMove(view, FOX, bet).answer().cost
            assert cost in (0, pytest.approx(gap, abs=1e-4))
            (charged if cost else forgiven).append(gap)
    assert A_POINT < max(forgiven) < 0.07
    assert min(charged) > 0.02


def test_three_people_start_level_and_a_seat_that_is_out_has_no_chance():
    start = Chances(betting([1000, 1000, 1000], hand_number=1), {}).answer()
    assert list(start.values()) == pytest.approx([1 / 3] * 3)
    assert Chances(betting([1000, 1000], hand_number=4), FOX).answer()[LEFT] == 0


@pytest.mark.parametrize("rivals", [(Rival.FOX, Rival.OWL), (Rival.TURTLE, Rival.MONKEY)])
@pytest.mark.parametrize("hand_number", [2, 4, 6, 7])
def test_more_chips_are_a_better_chance(hand_number, rivals):
    seating = dict(zip((RIGHT, LEFT), rivals, strict=True))
    views = [
        betting([1000, stack, 1000], hand_number=hand_number) for stack in (200, 700, 1300, 3000)
    ]
    chances = [Chances(view, seating).answer()[CENTER] for view in views]
    assert chances == sorted(chances)
    assert chances[0] < 0.2
    assert chances[-1] > 0.8


@pytest.mark.parametrize(
    ("stacks", "bets", "cards", "need"),
    [
        (
            [1000, 1100],
            [500, 50],
            ["TS 8H", "TD 2C 3C"],
            ("wins_if", ((RIGHT, "does_not_win"),), False),
        ),
        (
            [1100, 1000],
            [500, 500],
            ["TS 8H", "TD 2C 3C"],
            ("wins_if", ((CENTER, "does_not_lose"), (RIGHT, "loses")), False),
        ),
        (
            [1000, 1600],
            [500, 500],
            ["TS 8H", "TD 2C 3C"],
            ("wins_unless", ((CENTER, "loses"), (RIGHT, "wins")), False),
        ),
        (
            [1000, 1600],
            [500, 500],
            ["TS 8H", "TD 5C"],
            ("wins_unless", ((CENTER, "loses"), (RIGHT, "wins")), True),
        ),
        (
            [1200, 1000],
            [300, 500],
            ["TS 6H KD", "TD 2C 3C"],
            ("wins_if", ((CENTER, "does_not_lose"),), False),
        ),
        ([1000, 3000], [500, 50], ["TS 8H", "TD 5C"], ("won", (), False)),
        ([1000, 1100], [500, 500], ["TS 6H KD", "TD 5C"], ("won", (), True)),
        ([1700, 1000], [50, 400], ["TS 8H", "TD 2C"], ("needs_more_chips", (), False)),
        ([1700, 1000], [50, 400], ["TS 8H", "TD 2C 3C"], ("lost", (), False)),
        (
            [1550, 1000],
            [50, 500],
            ["TS 6H KD", "TD 2C 3C"],
            ("ties_if", ((CENTER, "wins"),), False),
        ),
    ],
)
def test_what_is_needed_is_said_in_few_words(stacks, bets, cards, need):
    assert WhatIsNeeded(playing(stacks, bets, cards, "9S", 1), FOX).answer() == need


@pytest.mark.parametrize(
    ("question", "if_ready", "if_starting"),
    [
        (MatchHint(betting([900, 1000], [50], 2), FOX), False, False),
        (MatchHint(HIT_EIGHTEEN, FOX), True, False),
        (JudgeMove(HIT_EIGHTEEN, FOX, Action.HIT), True, True),
    ],
)
def test_the_worker_gets_only_what_could_hold_up_a_tap(question, if_ready, if_starting):
    for ready, is_sent in ((True, if_ready), (False, if_starting)):
        worker = Worker()
        worker.ready = ready
        answer = asyncio.run(solver_for(new_game(), worker).about_match(question))
        assert answer == question.answer()
        assert worker.questions == [question] * is_sent
