"""How play is described, how leaks are ranked, and when old rounds are reviewed."""

import re
from types import SimpleNamespace

import pytest

from blackjack.features.history.accuracy import accuracy
from blackjack.features.history.leak_ranking import find_leaks
from blackjack.features.history.results_verdict import play_and_luck, word_for_accuracy
from blackjack.features.history.routes import has_long_backlog
from blackjack.game.saves.history import KEPT_ROUNDS
from blackjack.solving.marks import INSURANCE, Mark, Slip
from blackjack.strategy.course.guidelines import BASICS
from tests.games import new_game
from tests.support import CATALOGUES, words


@pytest.mark.parametrize(
    ("share", "word"),
    [
        (1, "perfect"),
        (0.999, "sharp"),
        (0.95, "sharp"),
        (0.949, "fair"),
        (0.8, "fair"),
        (0.799, "loose"),
    ],
)
def test_play_is_described_by_its_share_of_right_moves(share, word):
    assert word_for_accuracy(share) == word


def test_leaks_are_ranked_by_what_their_mistakes_cost_in_all():
    slips = [
        Slip(BASICS.name, 30),
        Slip(INSURANCE, 50),
        Slip(BASICS.name, 30),
        Slip(None, 5),
        Slip("unknown", 7),
    ]
    marks = {number: Mark(slips=(slip,)) for number, slip in enumerate(slips, start=1)}
    assert find_leaks(SimpleNamespace(guidelines=[BASICS]), marks) == [
        (BASICS, 2, 60, 0),
        ("insurance", 1, 50, 0),
        ("another_table", 1, 7, 0),
        ("exceptions", 1, 5, 0),
    ]


@pytest.mark.parametrize(("rounds_to_spare", "is_long"), [(101, False), (100, True)])
def test_rounds_are_reviewed_well_before_they_leave_the_history(rounds_to_spare, is_long):
    game = new_game()
    lifetime = game.saved.lifetime._replace(rounds=KEPT_ROUNDS - rounds_to_spare)
    game.saved = game.saved._replace(lifetime=lifetime)
    assert has_long_backlog(game) is is_long


@pytest.mark.parametrize(
    ("mistakes", "share"), [(0, "100%"), (1, "99%"), (25, "90%"), (249, "1%"), (250, "0%")]
)
def test_a_share_of_right_moves_is_never_rounded_to_all_or_to_none(mistakes, share):
    text = CATALOGUES.text_in(["en"])
    marks = {number: Mark(decisions=250, mistakes=mistakes) for number in range(1, 201)}
    shares = re.findall(r"\d+%", words(accuracy(marks, text)))
    assert len(shares) > 1, "the whole, and each stretch"
    assert set(shares) == {share}
    said = f" {share} of your moves" if mistakes else "Every move was right."
    assert said in play_and_luck(new_game().saved, marks, text)


@pytest.mark.parametrize(("mistakes", "cost", "shown"), [(0, 0, False), (1, 0.3, True)])
def test_a_mistake_never_reads_as_free(mistakes, cost, shown):
    marks = {1: Mark(decisions=2, mistakes=mistakes, cost=cost)}
    assert ("0.01" in words(accuracy(marks, CATALOGUES.text_in(["en"])))) is shown
