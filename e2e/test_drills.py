import re
from math import floor

import pytest
from playwright.sync_api import expect

from blackjack.engine import Rules
from blackjack.engine.cards import parse_card
from blackjack.strategy import action_values
from blackjack.strategy.counting.index_solver import deviations
from blackjack.strategy.rows import row_of
from e2e.axe import violations
from e2e.layout import BETWEEN_BARS, ON_ITS_SIDE, SIZES, resize, set_default_font
from e2e.player import UNTIL
from e2e.saves import stored_game

pytestmark = pytest.mark.warm


def on_the_mat(player):
    upcard, *hand = (parse_card(name).points for name in player.cards(".mat"))
    return hand, upcard


def number_in(words):
    return float(re.search(r"[−+]?[\d.]+", words)[0].replace("−", "-"))


def open_drill(player, name):
    player.visit("#practice-countdown")[f'input[value="{name}"]'].check()
    return player.wait_for_work()


def on_the_felt(player):
    upcard = parse_card(player.cards("#dealer")[0]).points
    return [parse_card(name).points for name in player.cards("#seats")], upcard


def test_the_strategy_drill_plays_on_explains_and_leaves_the_bankroll_alone(player):
    player.visit("#practice")['input[value="pairs"]'].check()
    hand, upcard = on_the_felt(player.wait())
    assert (hand[0], violations(player)) == (hand[1], [])
    values = action_values(Rules(), hand, upcard)
    player[f'[data-move="{min(values, key=values.get)}"]'].click()
    expect(player["#explanation"]).to_contain_text(re.compile(r"^Not quite\. \S"))
    assert violations(player) == []

    values = action_values(Rules(), *on_the_felt(player.wait().tap("[data-next]")))
    player[f'[data-move="{max(values, key=values.get)}"]'].click()
    expect(player["#badge"]).to_have_text("3 of 10")  # By itself.
    game = stored_game(player)
    assert (game["table"]["rack"], game["practice"]["step"]) == (100_000, 2)

    cards = player.cards()
    expect(player.reload()["#badge"]).to_have_text("3 of 10")
    assert player.cards() == cards
    player.visit("#chart")['input[value="mastery"]'].check()
    expect(player[".chart .missed"]).to_have_count(1)


def test_next_lies_where_no_move_will_come(player):
    def boxes(selector):
        found = {}
        for pixels, sizes in {32: SIZES[:1], 16: [*SIZES[::3], *BETWEEN_BARS, ON_ITS_SIDE]}.items():
            set_default_font(player, pixels)
            for size in sizes:
                resize(player, size)
                found[pixels, size] = player[selector].evaluate_all(
                    "(all) => all.map((button) => button.getBoundingClientRect().toJSON())"
                )
        return found

    player.visit("#drill-H16-6").wait()
    moves = boxes(".controls [data-move]:visible")
    player.press("h")
    for layout, (onward,) in boxes("[data-next]").items():
        assert len(moves[layout]) == 4
        for move in moves[layout]:
            across = min(move["right"], onward["right"]) - max(move["left"], onward["left"])
            down = min(move["bottom"], onward["bottom"]) - max(move["top"], onward["top"])
            assert min(across, down) <= 0, layout


def test_the_strategy_drill_by_keys(player):
    player.visit("#drill-H16-6").press("h")
    expect(player["[data-next]"]).to_be_focused()
    expect(player.wait().press("Enter")["#move-hit"]).to_be_focused()


def test_the_running_count_drill(player):
    open_drill(player, "running")['input[value="400"]'].check()
    player["[data-next]"].click()
    expect(player["#prompt"]).to_be_focused()
    assert violations(player) == []
    guess = number_in(player[".numbers button"].first.inner_text())
    player[".numbers button"].first.click()
    points = [parse_card(name).points for name in player.cards(".mat")]
    count = sum(2 <= n <= 6 for n in points) - sum(n in (1, 10) for n in points)
    assert (len(points), number_in(player[".verdict"].inner_text().split()[-2][:-1])) == (20, count)
    assert stored_game(player)["practice"]["scores"] == {"running": [guess == count, 1]}


def test_the_true_count_drill(player):
    open_drill(player, "true")
    running, decks = map(number_in, player[".mat b"].all_inner_texts())
    player[f'.numbers [data-value="{floor(running / decks)}"]'].click()
    expect(player[".verdict"]).to_contain_text("Right.")
    assert violations(player) == []


def test_deviations_are_drilled_and_charted(player):
    hand, upcard = on_the_mat(open_drill(player, "deviations"))
    count = number_in(player[".mat .prompt"].inner_text())
    offered = set(player.attributes(".answers button", "data-move"))
    changes = deviations(Rules(), upcard)
    right = next(
        above if count >= index else below
        for row, _, index, below, above, *_ in changes
        if row in (None, row_of(hand)) and {below, above} == offered
    )
    expect(player.tap(f"#answer-{right}")[".verdict"]).to_contain_text("Right.")
    assert violations(player) == []

    player.back().open("counting").tap('[href="#chart-deviations"]')
    player.page.evaluate(UNTIL, ".chart .faint")
    expect(player.wait_for_work()["#screen"]).to_contain_text("Insure at a true count of +3")
    expect(player.tap("#cell-H12-2")["#detail"]).to_contain_text("or more: Stand. Below that: Hit.")
    assert violations(player) == []
