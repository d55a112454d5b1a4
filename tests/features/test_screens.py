import json
import re
from unittest.mock import AsyncMock

import pytest

from blackjack.engine import Rules
from blackjack.features.tables.pocket_card import SIDE_IDS
from blackjack.game.game import Game
from blackjack.game.practice_link import practice_game
from blackjack.game.settings import Settings
from blackjack.ui.browser import SolverError
from blackjack.ui.text import Text
from tests.games import make, new_game, play_rounds
from tests.players import Player
from tests.support import PLAIN_ADDRESSES, ROOT, find, nodes, words


class Bracketed(Player):
    """Reads a catalogue whose every sentence is ⟦in brackets⟧."""

    english = json.loads((ROOT / "static/text/en.json").read_bytes())
    text = Text(
        "en", {key: f"⟦{line}⟧" for key, line in english.items()} | {"number.separators": ",."}
    )


def words_of_its_own(line):
    while (rest := re.sub("⟦[^⟦⟧]*⟧", "", line)) != line:
        line = rest
    return set(re.findall(r"[^\W\d]{2,}|\{", line))


def own_words(node):
    """With those of its terms, but of no other child."""
    children = node.children or ()
    return "".join(
        child if isinstance(child, str) else words(child)
        for child in children
        if isinstance(child, str) or child.attributes.get("class") == "term"
    )


ODD = {"peek": False, "early_surrender": "not_ace", "original_bet_only": True, "poker_pays": "9"}


@pytest.mark.parametrize("rules", [{}, ODD])
def test_every_word_on_every_screen_comes_from_the_catalogue(rules):
    game = new_game(**rules)
    game.change_settings(counting_mode="shown" if rules else "hidden")
    player = Bracketed(play_rounds(game, 12))
    found = set()
    for name in (
        "",
        *PLAIN_ADDRESSES,
        "replay-1-1",
        *(f"practice-{drill}" for drill in ("running", "countdown", "tray", "true", "deviations")),
        "compare-now-spain",
        "differences-house-spain",
    ):
        for node in nodes(list(player.open(name).page.values())):
            if node.tag == "text" or node.attributes.get("class") == "term":
                continue  # Each is only a piece of a sentence.
            spoken = map(node.attributes.get, ("aria-label", "title"))
            for line in (own_words(node), *filter(None, spoken)):
                found |= words_of_its_own(line)
        for side in SIDE_IDS:
            found |= words_of_its_own(player[side])
        assert not find(player.page.get("screen"), "max"), "a progress bar is left"
    assert found == {"English", "Español"}


def test_the_oldest_rounds_can_be_reached():
    player = Player(play_rounds(new_game(), 25)).open("history").tap("Oldest")
    shown = [node.attributes["id"] for node in player.find(class_="box round")]
    assert shown == [f"round-{number}" for number in (5, 4, 3, 2, 1)]


def test_the_rules_and_the_felt_describe_the_rules_in_force():
    player = Player(new_game())
    player.worker.broken = True  # A table can be set up without its edges.
    player.open("setup").choose(decks=1, hit_soft_17=True)
    player.choose(blackjack_pays="6:5", double_after_split=False).open("")
    assert player["print-pays"] == "Blackjack pays 6 to 5"
    assert "hits soft 17" in player["print-dealer"]
    rules = player.open("rules")["screen"]
    assert all(part in rules for part in ("6 to 5", "+12", "1 deck,", "Not after a split"))


def test_a_change_of_rules_waits_for_the_round_and_brings_a_fresh_shoe():
    player = Player(make(new_game(cards="TS TH 6H 9D"), "bet center 10", "deal"))
    player.game.change_settings(rules=Rules(decks=2, surrender=True, blackjack_pays="6:5"))
    assert "when this round ends" in player.open("tables")["screen"]
    assert player.open("").attribute("move-surrender", "aria-disabled") == "true"
    assert "3 to 2" in player["print-pays"]
    assert "6 to 5" in player.play("stand")["print-pays"]
    assert player.play("rebet").attribute("shoe", "aria-label") == "Shoe: 104 cards left"
    assert player["bankroll"] == "980"


def test_starting_over_keeps_settings_changed_while_it_asked():
    game = play_rounds(new_game(), 2)
    Player(game).open("settings").tap("Start over").choose(speed="fast").tap(data_action="replace")
    assert (game.saved.lifetime.rounds, game.settings.speed) == (0, "fast")


def test_a_practice_tables_chart_starts_from_its_own_bankroll():
    game = Game(
        new_game().store, practice_game("cards=KS,TH,8D,9C&bankroll=12&left=10", Settings())
    )
    player = Player(make(game, "deal", "stand", "refill")).open("history")
    assert "as low as 2 and as high as 1,000." in player["screen"]


@pytest.mark.parametrize(
    ("leave", "goes_on"),
    [
        (lambda player: None, True),
        (lambda player: player.go(""), False),
        (lambda player: player.router.obey(player.find(name="drill", value="true")[0].tap), False),
    ],
    ids=["staying", "for the table", "for another drill"],
)
def test_a_drills_work_stops_when_the_screen_is_left_or_another_is_chosen(leave, goes_on):
    player = Player(new_game(decks=5))
    player.worker.send = sent = AsyncMock(side_effect=SolverError)
    player.do(lambda: player.go("practice-deviations"), lambda: leave(player))
    assert sent.called is goes_on


def test_the_settings_warn_that_a_browser_may_erase_a_game_that_is_not_installed():
    player = Player(new_game())
    assert "Safari does after seven days" in player.open("settings")["screen"]
    player.installer.installation = "installed"
    assert "seven days" not in player.open("settings")["screen"]


@pytest.mark.parametrize("clipboard", [True, False])
def test_a_link_is_said_to_be_copied_only_if_it_was(clipboard):
    player = Player(play_rounds(new_game(), 1)).open("history")
    player.device.has_clipboard = clipboard
    said = player.tap("Copy link")["round-1"]
    assert ("Link copied" in said, "?cards=" in said) == (clipboard, True)


def test_a_cell_gives_its_own_second_choice():
    player = Player(new_game(hit_soft_17=True, surrender=True)).open("chart")
    cells = [
        player[f"cell-{name}"].replace(" ", "") for name in ("P8-1", "H17-1", "H16-10", "H9-2")
    ]
    assert cells == ["R/P", "R/S", "R/H", "H"]
    assert "Split. Where that is not allowed: Stand." in player.tap(id="cell-P8-6")["detail"]


@pytest.mark.parametrize("surrender", [False, True])
def test_the_rules_list_a_key_for_surrender_only_where_there_is_one(surrender):
    player = Player(new_game(surrender=surrender)).open("rules")
    assert ("R surrenders" in player["screen"]) == surrender


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_rules_name_every_key_of_the_table_and_explain_doubling_the_bets(language):
    player = Player(new_game(surrender=True), language).open("rules")
    markup = (ROOT / "index.html").read_text(encoding="utf-8")
    keys = set(re.findall(r'aria-keyshortcuts="([A-Z])"', markup))
    assert keys <= set(re.findall(r"\b[A-Z]\b", player.text("rules.keys.body", surrender=" R")))
    assert f"×2 {player.text('rules.move.twice')}" in player["screen"]
