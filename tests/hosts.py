"""The table's aids and the screens, run on CPython with the real solver in place of the worker."""

import asyncio
from functools import wraps
from types import SimpleNamespace

from blackjack.app.analyst import Analyst
from blackjack.app.answers import answer
from blackjack.ui.notices import NoticeBoard
from tests.support import text_in


class PlainHost:
    practice = False

    def __init__(self, game, language="en"):
        self.game = game
        self.text = text_in(language)
        self.notices = NoticeBoard()
        self.questions = []
        self.analyst = Analyst(self.ask, game.slot, "this build")
        self.device = SimpleNamespace(can_vibrate=False)
        self.offline = SimpleNamespace(ready=True, possible=True, installation="")
        self._work = []

    async def ask(self, question):
        await asyncio.sleep(0)
        self.questions.append(question)
        return answer(question)

    def in_background(self, work):
        self._work.append(asyncio.ensure_future(work))
        self._work[-1].add_done_callback(lambda _: work.close())
        return self._work[-1]

    async def idle(self):
        while self._work:
            await asyncio.wait([task := self._work.pop()])
            if not task.cancelled():
                task.result()

    def redraw(self, *_):
        pass

    announce = focus = warm_up_solver = redraw


def in_a_loop(test):
    """Runs an `async def` test."""

    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run
