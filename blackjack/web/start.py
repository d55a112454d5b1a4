"""What PyScript runs: opens the saved game, or the practice table that the address asks for."""

import gc

from pyscript import window

from blackjack.app.game import Game
from blackjack.app.slot import SaveSlot
from blackjack.app.storage import MemoryStorage
from blackjack.engine.errors import BadInputError
from blackjack.ui.notices import Notice
from blackjack.web.browser import in_background
from blackjack.web.curtain import lower_curtain
from blackjack.web.language import text_in
from blackjack.web.page import Page
from blackjack.web.visit import Visit


def start() -> None:
    if window.URLSearchParams.new(window.location.search).has("cards"):
        _open_practice_table()
    else:
        in_background(Visit().begin())
    gc.freeze()  # Modules live for ever, so no collection need look at them.
    gc.enable()
    window.pythonStarted = True


def _open_practice_table() -> None:
    from blackjack.app.address import practice_game

    choices = {"curtain.own_table": lambda: window.location.assign(window.location.pathname)}
    try:
        saved = practice_game(window.location.search)
    except BadInputError as error:
        text = text_in("auto")
        lower_curtain("error", text("curtain.bad_link", fault=text.fault(error)), choices, text)
        return
    page = Page(practice=True)
    page.notices.post(Notice("notice.practice", choices, passing=True))
    page.open(Game(SaveSlot(MemoryStorage()), saved))
