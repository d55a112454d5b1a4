import pytest
from playwright.sync_api import sync_playwright

from blackjack.cli.site.assemble import assemble
from e2e.hosting import StaticHost
from e2e.player import PHONE, SKIP_PAUSES, Player, launch_chromium


@pytest.fixture(scope="session")
def site():
    return assemble()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def host(site):
    with StaticHost(site) as host:
        yield host


@pytest.fixture
def new_player(browser, host):
    """Makes players, each with a new profile unless `beside` another. A console error fails."""
    players = []

    def make(beside=None, real_time=False, **options):
        usual = {
            "viewport": PHONE,
            "locale": "en-US",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = beside.page.context if beside else browser.new_context(**usual | options)
        if not (beside or real_time):
            context.add_init_script(SKIP_PAUSES)
        players.append(Player(context.new_page(), host.url))
        return players[-1]

    yield make
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.page.context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    return new_player()
