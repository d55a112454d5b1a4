"""What the mathematics says of a match is held against what the engine then does."""

from random import Random
from statistics import fmean

import pytest

from blackjack.engine import Rules
from blackjack.engine.chips import CHIP, Circle
from blackjack.engine.match.match import match_view, new_match, play_match
from blackjack.engine.match.rules import HANDS, Onward, Stacks, bets_from, leaders, seats_after
from blackjack.game.presets import PRESETS
from blackjack.solving.decisions import Decision
from blackjack.solving.match_questions import (
    Chances,
    JudgeMove,
    MatchHint,
    RivalsMove,
)
from blackjack.solving.questions import ChartsPlay
from blackjack.strategy.match.needs import need_of
from blackjack.strategy.match.rivals import Rival

RIGHT, CENTER, LEFT = Circle
ODD_RULES = Rules(
    decks=1, charlie=5, free_bets=True, max_hands=4, resplit_aces=True, surrender=True
)
TABLES = [Rules(), PRESETS["macau"], PRESETS["online_charlie"], ODD_RULES]
SEATINGS = [
    {RIGHT: Rival.TURTLE, LEFT: Rival.MONKEY},
    {RIGHT: Rival.OWL, LEFT: Rival.BULL},
    {RIGHT: Rival.FOX, LEFT: Rival.OWL},
    {LEFT: Rival.OWL},
    {},
]
SIGNS = {"wins": {1}, "does_not_lose": {0, 1}, "does_not_win": {-1, 0}, "loses": {-1}}


def start(rules, seating, seed):
    return new_match(rules, seed, tuple(seat for seat in Circle if seat not in seating))


def last_hand(rules, seating, seed, stacks):
    stacks = Stacks(*(CHIP * stack for stack in stacks))
    order = seats_after(stacks, HANDS - 1, tuple(Circle))
    match = start(rules, seating, seed)
    return match._replace(hand_number=HANDS, order=order, stacks_by_hand=(stacks,))


def best_move(view, seating):
    if view.seat in seating:
        return RivalsMove(view, seating).answer()
    return MatchHint(view, seating).answer().move


def any_move(view, random):
    return random.choice(view.legal or bets_from(view.stacks.of(view.seat)))


@pytest.mark.parametrize("rules", TABLES)
def test_every_question_has_a_sound_answer_all_through_a_match(rules):
    for seed, seating in enumerate(SEATINGS):
        match, random = start(rules, seating, seed), Random(seed)
        while not match.is_over:
            if match.seat is None:
                match, _ = play_match(match, Onward.NEXT_HAND)
            view = match_view(match)
            chances = Chances(view, seating).answer()
            assert sum(chances.values()) == pytest.approx(1)
            assert all(0 <= chance <= 1 + 1e-9 for chance in chances.values())
            move = best_move(view, seating)
            if view.seat not in seating:
                check_hint(view, seating, chances, any_move(view, random))
            match, _ = play_match(match, move)  # It raises if the move is refused.


def check_hint(view, seating, chances, other_move):
    hint = MatchHint(view, seating).answer()
    verdict = JudgeMove(view, seating, other_move).answer()
    assert JudgeMove(view, seating, hint.move).answer() == (0, False)
    assert 0 <= verdict.cost <= 1
    assert (hint.chances is not None) == view.is_last_hand
    if hint.chances:
        assert list(hint.chances) == list(view.legal or bets_from(view.stacks.of(view.seat)))
        assert hint.chances[hint.move] == pytest.approx(max(hint.chances.values()))
    if hint.chances and len(seating) == 2:
        assert hint.chances[hint.move] == pytest.approx(chances[view.seat])
    if view.legal:
        hand = view.hands[view.turn]
        hands = sum(other.circle is hand.circle for other in view.hands)
        points = tuple(card.points for card in hand.cards)
        decision = Decision(points, view.dealer[0].points, view.legal, hands, hand.free)
        assert hint.charts_play == ChartsPlay(view.rules, decision).answer()


@pytest.mark.parametrize("rules", TABLES)
def test_what_is_needed_is_never_false_however_the_hand_is_played(rules):
    random, promises = Random(1), 0
    for seed in range(60):
        stacks = [random.randrange(400, 1500, 25) for _ in Circle]
        match, said = last_hand(rules, {}, seed, stacks), []
        while match.seat:
            view = match_view(match)
            if view.hands:
                said += [(view, need_of(view, s), s) for s in view.order]
            match, _ = play_match(match, any_move(view, random))
        promises += sum(check_need(match, *saying) for saying in said)
    assert promises > 40


def check_need(match, view, need, seat):
    """Tells whether the sentence promised anything of the way in which the hand ended."""

    def stakes(hands):
        return [(hand.doubled, hand.insurance) for hand in hands]

    def holds(condition):
        won = sum(hand.won for hand in match.table.hands if hand.circle is condition.seat)
        return (won > 0) - (won < 0) in SIGNS[condition.result]

    has_added = stakes(view.hands) != stakes(match.table.hands)
    winners = leaders(match.stacks, match.order)
    all_hold = all(map(holds, need.conditions))
    if has_added and (need.as_bets_stand or need.standing == "needs_more_chips"):
        return False
    if need.standing in ("lost", "needs_more_chips"):
        assert seat not in winners
    elif need.standing == "ties_if" and all_hold:
        assert seat in winners
        assert len(winners) > 1
    elif (need.standing, all_hold) in (("won", True), ("wins_if", True), ("wins_unless", False)):
        assert winners == (seat,)
    else:
        return False
    return True


def test_the_chance_before_the_last_deal_is_what_the_hints_go_on_to_have():
    seating, stacks = {RIGHT: Rival.BULL, LEFT: Rival.MONKEY}, (1275, 950, 1175)
    match, bets = last_hand(Rules(), seating, 0, stacks), []
    said = Chances(match_view(match), seating).answer()[CENTER]
    for _ in Circle:
        bets.append(best_move(match_view(match), seating))
        match, _ = play_match(match, bets[-1])

    def chance_once_dealt(seed):
        match = last_hand(Rules(), seating, seed, stacks)
        for bet in bets:
            match, _ = play_match(match, bet)
        if match.seat:
            return Chances(match_view(match), seating).answer()[CENTER]
        winners = leaders(match.stacks, match.order)
        return (CENTER in winners) / len(winners)

    # By the chart alone it would be 13 points less.
    assert fmean(map(chance_once_dealt, range(300))) == pytest.approx(said, abs=0.03)
