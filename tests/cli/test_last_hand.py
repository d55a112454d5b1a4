import json

import pytest

from blackjack.cli.main import main
from tests.support import ROOT, flags_for

LAST_HANDS = json.loads((ROOT / "tests/data/last_hand.json").read_text("utf-8"))["last_hands"]


@pytest.fixture
def last_hand(capsys):
    def run(stacks, bets=(), *flags):
        amounts = ["--stacks", ",".join(map(str, stacks)), "--bets", ",".join(map(str, bets))]
        assert main(["last-hand", *amounts, *flags, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("case", LAST_HANDS, ids=lambda case: str(case["stacks"]))
def test_the_chances_are_those_of_a_separate_simulator(last_hand, case):
    answer = last_hand(case["stacks"], case["bets"], *flags_for(case["rules"]))
    assert answer["chances"] == pytest.approx(case["chances"], abs=0.003)
    assert sum(answer["chances"]) == pytest.approx(1)
    assert "by_bet" not in answer


def test_the_next_seat_has_a_chance_for_each_bet_that_it_can_afford(last_hand):
    by_bet = last_hand([700, 325.5], [350])["by_bet"]
    assert list(by_bet) == ["50", "100", "150", "200", "250", "300"]
    for bet, chance in by_bet.items():
        assert chance == last_hand([700, 325.5], [350, bet])["chances"][1]


def test_later_seats_make_the_smallest_of_their_best_bets(last_hand):
    stacks = [1325, 1100, 950]
    first = last_hand(stacks)
    for turn, bet in enumerate(first["bets"]):
        by_bet = last_hand(stacks, first["bets"][:turn])["by_bet"]
        best = [int(key) for key, chance in by_bet.items() if chance > max(by_bet.values()) - 1e-9]
        assert bet == best[0]
        assert by_bet[str(bet)] == pytest.approx(first["chances"][turn])


def test_a_seat_with_no_hope_bets_the_least(last_hand):
    answer = last_hand([9000, 500])
    assert answer["bets"] == [50, 50]
    assert answer["chances"] == pytest.approx([1, 0])


def test_seats_that_go_out_together_share_the_win(last_hand):
    with_crumbs = last_hand([525, 500], [500, 500])["chances"]
    without = last_hand([550, 525], [500, 500])["chances"]
    assert with_crumbs[0] < without[0] - 0.1


def test_the_text_marks_the_best_bet(capsys):
    assert main(["last-hand", "--stacks", "1325, 1100, 950", "--bets", "300 500"]) == 0
    lines = capsys.readouterr().out.splitlines()
    (best,) = (line.split()[0] for line in lines if line.endswith("best"))
    assert lines[-3].startswith("Seat 1 has 1,325 and has bet 300: it wins ")
    assert lines[-1].startswith(f"Seat 3 has 950 and should bet {best}: it wins ")


@pytest.mark.parametrize(
    ("typed", "status", "cause"),
    [
        ("", 2, "--stacks"),
        ("--stacks 1000", 1, "two or three seats, and has 1"),
        ("--stacks 1,325,1,100", 1, "write 1325 and not 1,325"),
        ("--stacks 1,325", 1, "write 1325 and not 1,325"),
        ("--stacks 1000,,900", 2, "not an amount of chips"),
        ("--stacks 1000,nan", 2, "'nan' is not an amount of chips"),
        ("--stacks 1000,-900", 1, "seat 2 has -900"),
        ("--stacks 1000,49.99", 1, "it is out"),
        ("--stacks 1000,900 --bets 50,50,50", 1, "3 bets for 2 stacks"),
        ("--stacks 1000,900 --bets 75", 1, "in steps of 50"),
        ("--stacks 1000,900 --bets 0", 1, "seat 1 cannot bet 0"),
        ("--stacks 1000,900 --bets 50,550", 1, "seat 2 cannot bet 550: bets are 50 to 500"),
        ("--stacks 1000,400 --bets 50,450", 1, "it has 400"),
        ("--stacks 1000,900 --decks 9", 1, "decks"),
    ],
)
def test_bad_input_is_refused_in_one_line_that_names_the_cause(capsys, typed, status, cause):
    assert main(["last-hand", *typed.split()]) == status
    printed = capsys.readouterr()
    assert not printed.out
    assert cause in printed.err
    assert printed.err.count("\n") == 1
