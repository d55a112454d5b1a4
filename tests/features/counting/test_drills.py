"""The counting drills."""

from random import Random

import pytest

from blackjack.engine import Rules
from blackjack.engine.cards import parse_card
from blackjack.engine.moves import Action
from blackjack.features.counting import true_count_drill
from blackjack.features.counting.drill_cards import PASSING, being_learned, count_near
from blackjack.features.counting.number_drill import NumberToPick, among_neighbours
from blackjack.game.counting import Counting
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.systems import SYSTEMS
from blackjack.strategy.rows import Row
from tests.features.counting.counters import counting_by
from tests.support import words


def test_ko_has_indices_by_the_running_count_and_no_true_count_drill():
    player = counting_by("ko").open("chart-deviations")
    assert "Insure at a running count of +" in player["screen"]
    assert "True count" not in player.open("practice-running")["drill-choice"]


@pytest.mark.parametrize("way", PASSING)
def test_cards_pass_singly_in_pairs_or_as_tables_and_count_by_the_system(way):
    player = counting_by("halves")
    player.open("practice-running").choose(passing=way).press("next").wait(60_000)
    glances = len(player.said)
    shown = [line.count(" of ") for line in player.said]
    assert {
        "singly": shown == [1] * 20,
        "pairs": shown == [2] * 10,
        "tables": glances == 3 <= min(shown) / 2,
    }[way]
    player.tap(data_action="answer")
    cards = [parse_card(card.attributes["data-card"]).points for card in player.find(class_="card")]
    assert len(cards) == sum(shown)
    assert (
        f"The running count is {player.text.count(SYSTEMS['halves'].tally(cards))}."
        in player["screen"]
    )


@pytest.mark.parametrize(
    ("decks", "possible"),
    [(1, {"0.75", "0.5"}), (6, {"1.5", "2", "2.5", "3", "3.5", "4", "4.5", "5", "5.5"})],
)
def test_questions_about_decks_suit_the_table(decks, possible):
    player, asked = counting_by(decks=decks).open("practice-true"), set()
    for _ in range(40):
        asked.add(words(player.find(class_="prompt")[1]))
        player.tap(data_action="answer").press("next")
    assert len(asked) > 1
    assert asked <= possible


def test_the_tray_is_as_full_as_its_answer():
    player = counting_by().open("practice-tray")
    level = float(player.find(class_="discards")[0].attributes["style"].removeprefix("--level:"))
    assert "Right." in player.tap(data_value=f"{round(level * 12) / 2:g}")["screen"]


def test_a_deck_is_counted_down_against_the_clock():
    player, seen = counting_by("zen").open("practice-countdown").press("next"), []
    while player.find(id="turn"):
        seen += [parse_card(card.attributes["data-card"]) for card in player.find(class_="card")]
        player.wait(1000).press("turn")
    assert len(set(seen)) == 48
    player.tap(data_value=str(SYSTEMS["zen"].tally(card.points for card in seen)))
    assert "Right." in player["screen"]
    assert "Your best: 24.0 s" in player["screen"]


def question_on_show(player):
    return player.router.screen.quiz_screen.state.question


def count_down(player, milliseconds, *, right=True):
    """Turns what is left of the deck, at so long a turn, and gives a count."""
    while player.find(id="turn"):
        player.wait(milliseconds).press("turn")
    number = question_on_show(player).number
    given = next(n for n in number.offered if (n == number.exact) is right)
    return player.tap(data_value=f"{given:g}")


def four_pairs_into_a_deck():
    player = counting_by().open("practice-countdown").press("next")
    for _ in range(4):
        player.wait(2000).press("turn")
    return player


def by_another_tab(player):
    return player.choose(drill="true").wait(60_000).choose(drill="countdown")


@pytest.mark.parametrize(
    "come_back",
    [
        by_another_tab,
        lambda player: by_another_tab(by_another_tab(player)),
        lambda player: player.open("rules").wait(60_000).browsers_back(),
        lambda player: player.open("rules").reload().browsers_back(),
    ],
    ids=["tab", "tab twice", "Back", "Back after a reload"],
)
def test_the_time_on_the_pair_on_show_counts_once_but_the_time_away_does_not(come_back):
    player = come_back(four_pairs_into_a_deck().wait(5000))
    assert "40 cards left" in player["screen"]
    assert count_down(player, 1000).game.saved.progress.best_countdown == 33_000


@pytest.mark.parametrize(("before", "seconds"), [(lambda player: player, 28), (by_another_tab, 33)])
def test_a_reload_keeps_a_countdowns_place_but_that_deck_sets_no_best(before, seconds):
    player = before(four_pairs_into_a_deck().wait(5000)).wait(5000).reload()
    assert "40 cards left" in player["screen"]
    assert f"You took at least {seconds}.0 s." in count_down(player, 1000)["screen"]
    progress = player.game.saved.progress
    assert (progress.best_countdown, progress.scores["countdown"]) == (None, (1, 1))
    assert count_down(player.press("next"), 1000).game.saved.progress.best_countdown == 24_000


def test_a_reload_before_the_first_pair_or_after_the_last_loses_no_time():
    player = counting_by().open("practice-countdown").reload().press("next")
    while player.find(id="turn"):
        player.wait(1000).press("turn")
    assert count_down(player.reload(), 0).game.saved.progress.best_countdown == 24_000


def test_a_later_visit_times_a_deck_that_has_not_been_seen():
    player = four_pairs_into_a_deck()
    seen = question_on_show(player).shown
    player.open("").open("practice-countdown")
    assert question_on_show(player).shown != seen
    assert count_down(player.press("next"), 1000).game.saved.progress.best_countdown == 24_000


def test_only_a_faster_deck_that_is_counted_right_is_a_new_best():
    player, bests = counting_by().open("practice-countdown"), []
    for milliseconds, right in ((1000, True), (2000, True), (100, False), (500, True)):
        count_down(player.press("next"), milliseconds, right=right)
        bests.append(player.game.saved.progress.best_countdown)
    assert bests == [24_000, 24_000, 24_000, 12_000]
    assert player.game.saved.progress.scores["countdown"] == (3, 4)


def test_another_system_has_a_set_of_its_own():
    player = counting_by().open("practice-true").tap(data_action="answer").press("next")
    for system, place in (("zen", "1 of 10"), ("hi-lo", "2 of 10")):
        player.open("").game.change_settings(counting=Counting(SYSTEMS[system]))
        assert place in player.open("practice-true")["prompt"]


@pytest.mark.parametrize(("exact", "right"), [(2.4, [2, 3]), (2, [2]), (-0.5, [-1, 0])])
def test_a_number_between_two_on_offer_may_be_taken_for_either(exact, right):
    assert [n for n in range(-5, 6) if NumberToPick(exact, 1, ()).accepts(n)] == right


@pytest.mark.parametrize(
    ("exact", "right"), [(2.3, [2]), (2.7, [2, 3]), (2, [2]), (-1.3, [-2, -1]), (-1.7, [-2])]
)
def test_a_true_count_is_rounded_only_as_the_exam_allows(exact, right, monkeypatch):
    offered = NumberToPick(exact, 1, tuple(range(-3, 5)))
    monkeypatch.setattr(true_count_drill, "among_neighbours", lambda *_: offered)

    def passes(number):
        player = counting_by().open("practice-true").tap(data_value=str(number))
        return "Right." in player["screen"]

    assert [*filter(passes, offered.offered)] == right


@pytest.mark.parametrize(("exact", "taught"), [(1.5, 1), (0.8, 0), (-1.2, -2), (3, 3)])
def test_the_count_rounded_down_is_always_on_offer(exact, taught):
    assert all(taught in among_neighbours(exact, 1, Random(seed)).offered for seed in range(50))


def test_a_deviation_is_not_asked_where_its_hand_has_a_third_play():
    lower = Deviation(Row("pair", 8), 1, 0, Action.HIT, Action.SURRENDER)
    upper = Deviation(Row("pair", 8), 1, 1, Action.SURRENDER, Action.SPLIT)
    for asked, counts in ((lower, {-2, -1, 0}), (upper, {0, 1, 2})):
        assert {count_near(asked, [lower, upper], Random(seed)) for seed in range(50)} == counts


def test_a_deviation_is_asked_at_two_counts_on_each_side_of_its_index():
    insurance, random = Deviation(None, 1, 3, Action.PASS, Action.INSURE), Random(0)
    counts = sorted({count_near(insurance, [insurance], random) for _ in range(100)})
    assert [insurance.play_at(count) for count in counts] == ["pass"] * 2 + ["insure"] * 2


@pytest.mark.parametrize(("right_answers", "learning"), [(0, 4), (3, 4), (4, 5), (99, 18)])
def test_every_four_right_answers_bring_another_deviation(right_answers, learning):
    assert len(being_learned(range(18), right_answers)) == learning


def with_the_index_moved(player, index):
    """Leaves the drill, gives the hand on show another index, and goes back."""
    indices = ((question_on_show(player).deviation.name, index),)
    player.open("rules").game.change_settings(counting=Counting(indices=indices))
    return player.browsers_back()


@pytest.fixture
def fifteen_at_four(monkeypatch):
    """A player who is asked about 15 against a ten at +4, its index."""
    drill = "blackjack.features.counting.deviations_drill"
    monkeypatch.setattr(f"{drill}.being_learned", lambda ranked, _: ranked)
    monkeypatch.setattr(f"{drill}.count_near", lambda *_: 4)
    monkeypatch.setattr(
        f"{drill}.next_deviation",
        lambda deviations, _: next(one for one in deviations if one.name == "H15 10 hit stand"),
    )
    return counting_by().open("practice-deviations")


# At +40 the play earns nothing, so it drops out of those that the player means to know.
@pytest.mark.parametrize(("index", "right"), [(3, "stand"), (7, "hit"), (40, "hit")])
def test_an_unanswered_hand_is_marked_by_the_present_index(fifteen_at_four, index, right):
    asked = question_on_show(fifteen_at_four)
    player = with_the_index_moved(fifteen_at_four, index)
    assert (question_on_show(player).cards, question_on_show(player).reading) == (asked.cards, 4)
    verdict = words(player.press(f"answer-{right}").find(class_="verdict"))
    assert (verdict.startswith("Right."), f"+{index} " in verdict) == (True, True)


def test_an_answered_hand_keeps_the_index_that_it_was_marked_by(fifteen_at_four):
    verdict = words(fifteen_at_four.press("answer-stand").find(class_="verdict"))
    assert words(with_the_index_moved(fifteen_at_four, 7).find(class_="verdict")) == verdict


@pytest.mark.parametrize(("system", "is_said"), [("ko", True), ("hi-lo", False)])
def test_a_set_of_deviations_says_when_another_cut_card_has_moved_its_indices(system, is_said):
    player = counting_by(system).open("practice-deviations").tap(data_action="answer")
    player.press("next").game.change_settings(rules=Rules(penetration=50))
    assert ("rules it began with" in player.open("practice-deviations")["screen"]) is is_said
