from importlib import import_module

import pytest

from blackjack.app.address import practice_game
from blackjack.app.game import Game
from blackjack.app.settings import PRESETS, with_option
from blackjack.engine import Rules
from blackjack.ui.screens import SCREENS
from tests.games import make, new_game, play_rounds
from tests.hosts import PlainHost, in_a_loop
from tests.support import find, words


async def opened(name, host):
    screen = import_module(f"blackjack.ui.screens.{name}").open_screen(host)
    screen.reload()
    await host.idle()
    return screen


@pytest.mark.parametrize("preset", ["house", "european", "atlantic_city"])
@in_a_loop
async def test_every_screen_has_words_of_its_own_in_each_language(preset):
    game = play_rounds(new_game(**vars(PRESETS[preset])), 12)
    for name in SCREENS:
        english, spanish = [
            (await opened(name, PlainHost(game, language))) for language in ("en", "es")
        ]
        assert words(english.content()) != words(spanish.content())
        assert "{" not in words([english.content(), spanish.content()])
        assert not find(english.content(), "max"), "a progress bar is left"


@in_a_loop
async def test_starting_over_keeps_settings_changed_while_it_asked():
    game = play_rounds(new_game(), 2)
    screen = await opened("settings", PlainHost(game))
    for tap in (("start-over", ""), ("speed", "fast"), ("replace", "")):
        screen.act(*tap)
    assert (game.saved.lifetime.rounds, game.settings.speed) == (0, "fast")


@in_a_loop
async def test_a_practice_tables_chart_starts_from_its_own_bankroll():
    game = Game(new_game().slot, practice_game("cards=TS,7H,TD,TC&bankroll=50&left=10"))
    screen = await opened("history", PlainHost(make(game, "deal", "stand")))
    assert "began with 50 and have 60" in words(screen.content())


def test_of_two_options_that_clash_the_one_just_chosen_stays():
    assert with_option(Rules(decks=2, surrender=True), "peek", False) == Rules(decks=2, peek=False)
    assert with_option(Rules(decks=2, peek=False), "surrender", True) == Rules(
        decks=2, surrender=True
    )
