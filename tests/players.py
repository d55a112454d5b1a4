"""Someone at the table without a browser: the real router and solver, and a page made of nodes."""

import asyncio
import pickle
from functools import partial
from itertools import count
from types import SimpleNamespace

from blackjack.features import ROUTES
from blackjack.game.saves.storage import MemoryStorage
from blackjack.site.solved import solved
from blackjack.solving.answers import reply
from blackjack.solving.client import SolverClient
from blackjack.solving.history_review import review_history
from blackjack.ui.browser import SolverError
from blackjack.ui.context import Browser
from blackjack.ui.nodes import layered
from blackjack.ui.notices import NoticeBoard
from blackjack.ui.router import Router
from tests.games import reopened
from tests.support import CATALOGUES, nodes, words

_VISITS = map(str, count())


class Worker:
    solver_version = "this solver"
    ready = True

    def __init__(self):
        self.questions = []
        self.broken = False
        self.is_warmed_up = False

    def warm_up(self):
        self.is_warmed_up = True

    async def solved(self, name):
        return solved()[f"{name}.json"].decode()

    async def send(self, question):
        await asyncio.sleep(0)
        if self.broken:
            raise SolverError
        self.questions.append(pickle.loads(question))
        return reply(question)

    async def send_to_helper(self, question):
        return await self.send(question)


def solver_for(game, worker=None):
    return SolverClient(worker or Worker(), game.store)


def review(game):
    asyncio.run(review_history(game, solver_for(game)))
    return game.saved.ledger


class Device:
    can_vibrate = False
    has_clipboard = True
    clipboard = None  # What `paste` gives. None is the browser's refusal.
    asked_to_keep_storage = False
    date = "2026-12-25"

    def __init__(self):
        self.downloads, self.shared = [], []

    def download(self, stem, extension, text):
        self.downloads.append(text)

    async def save_picture(self, stem, svg_ids, width, height):
        self.downloads.append((*svg_ids, width, height))
        return "downloaded"

    def link_to(self, rest):
        return f"https://example.org/{rest}"

    async def copy(self, text):
        self.copied = text
        if self.has_clipboard:
            self.clipboard = text
        return self.has_clipboard

    async def paste(self):
        return self.clipboard

    async def share(self, text, link):
        self.shared.append(f"{text} {link}")
        return "copied" if self.has_clipboard else "failed"

    def today(self):
        return self.date

    def minutes_to_midnight(self):
        return 310

    def spell_date(self, day, language, style="long"):
        return day

    def print_page(self):
        pass

    def ask_to_keep_storage(self):
        self.asked_to_keep_storage = True


class Player:
    """Also the router's `Display`. Each action waits for the work in the background to end."""

    def __init__(
        self, game, language="en", *, practice=False, solver_version=Worker.solver_version
    ):
        self.game = game
        self.language = language
        self.worker, self.device, self.notices = Worker(), Device(), NoticeBoard()
        self.installer = SimpleNamespace(
            ready=True, possible=True, installation="", has_own_storage=False
        )
        self.said, self.frames, self.focused, self.page = [], [], None, {}
        self.shown = []
        """Every frame of motion so far, from taps and from work in the background."""
        self.time, self.alarms = 0, []
        self.worker.solver_version, self.tab_storage = solver_version, MemoryStorage()
        services = self.device, self.installer, self.worker, CATALOGUES, self.tab_storage
        self.router = Router(game, self.notices, Browser(self, *services), ROUTES, practice)
        self.entries, self.entries_ahead = [], []
        self.open("")

    @property
    def text(self):
        return CATALOGUES.text_in([self.game.settings.language, self.language])

    def redraw(self):
        """As in the page, work behind a screen draws that screen alone."""
        if self.router.screen and "screen" in self.page:
            self.shown += self.router.table.take_frames()
            self.page["screen"] = self.router.framed_screen()
        else:
            self._draw_everything()

    def _draw_everything(self):
        router = self.router
        self.shown += router.table.take_frames()
        screen = router.screen and {"screen": router.framed_screen()}
        self.page.pop("screen", None)
        self.page = layered(self.page, router.table.scene()) | (screen or {})

    is_kept_awake = False

    def keep_awake(self, awake):
        self.is_kept_awake = awake

    def now(self):
        return self.time

    def after(self, milliseconds, action):
        self.alarms.append(alarm := (self.time + milliseconds, action))
        return SimpleNamespace(cancel=lambda: alarm in self.alarms and self.alarms.remove(alarm))

    def wait(self, milliseconds):
        """Only this moves the page's time."""
        end = self.time + milliseconds
        while due := [alarm for alarm in self.alarms if alarm[0] <= end]:
            self.time, action = alarm = min(due, key=lambda alarm: alarm[0])
            self.alarms.remove(alarm)
            self.do(action)
        self.time = end
        return self

    def announce(self, line):
        self.said.append(line)

    def focus(self, element_id):
        self.focused = element_id

    typing = ""
    """What every field holds, or each field by its id."""

    def typed(self, element_id):
        assert self.find(id=element_id)
        return self.typing if isinstance(self.typing, str) else self.typing.get(element_id, "")

    @property
    def way_back(self):
        return self.router.way_back(self.history[-2::-1])

    @property
    def history(self):
        """The addresses in the browser's history, up to the present one."""
        return [address for address, _ in self.entries]

    def go(self, address):
        self.entries.append((address, next(_VISITS)))
        self.entries_ahead = []
        self.router.go(*self.entries[-1])

    def back_to(self, address):
        if address in self.history[:-1]:
            self._step_back()
            while self.history[-1] != address:
                self._step_back()
        else:
            self.entries[-1] = address, next(_VISITS)
        self.router.go(*self.entries[-1])

    def _step_back(self):
        self.entries_ahead.append(self.entries.pop())

    def browsers_back(self):
        self._step_back()
        return self.do(lambda: self.router.go(*self.entries[-1]))

    def browsers_forward(self):
        self.entries.append(self.entries_ahead.pop())
        return self.do(lambda: self.router.go(*self.entries[-1]))

    def rename_place(self, address):
        self.entries[-1] = address, self.entries[-1][1]
        self.router.note_renaming(address)

    def back(self):
        self.back_to(self.way_back.address)

    def to_table(self):
        self.back_to("")

    def reload(self, storage=None, solver_version=Worker.solver_version):
        """Another page in the same tab, on the same storage unless it is given a copy."""
        game = reopened(storage or self.game.store._storage)
        again = Player(game, self.language, solver_version=solver_version)
        again.tab_storage.texts = dict(self.tab_storage.texts)
        again.entries, again.device.date = list(self.entries), self.device.date
        return again.do(lambda: again.router.go(*again.entries[-1]))

    to_own_table = to_table

    def do(self, *actions):
        """All of them, before any work in the background has begun."""

        async def run():
            for action in actions:
                action()
                self.frames = self.router.table.take_frames()
                self.shown += self.frames
                self._draw_everything()
                self.router.table.came_to_rest()
            self.router.after_paint()
            while work := asyncio.all_tasks() - {asyncio.current_task()}:
                for done in (await asyncio.wait(work))[0]:
                    if not done.cancelled():
                        done.result()

        asyncio.run(run())
        return self

    def open(self, address):
        return self.do(lambda: self.go(address))

    def press(self, *ids):
        """Controls by their ids, in quick succession."""

        def press(name):
            self.router.obey(self.router.table.tap_for(name) or self.find(id=name)[0].tap)

        return self.do(*(partial(press, name) for name in ids))

    def play(self, *moves):
        for move in moves:
            self.press(f"move-{move}")
        return self

    def tap(self, label=None, **attributes):
        """The first control on show with these words and attributes."""
        control = next(
            node for node in self.find(**attributes) if node.tap and label in (None, words(node))
        )
        return self.do(lambda: self.router.obey(control.tap))

    def follow(self, label):
        """The first link with these words."""
        link = next(n for n in self.find() if n.tag == "a" and words(n).startswith(label))
        return self.open(link.attributes["href"].removeprefix("#"))

    def choose(self, **settings):
        for name, value in settings.items():
            self.tap(name=name, value=str(value).lower())
        return self

    def pick_file(self, data):
        async def read():
            return data

        file = SimpleNamespace(size=len(data), read=read)
        return self.do(lambda: asyncio.ensure_future(self.router.screen.receive(file))).do(list)

    def find(self, **attributes):
        wanted = {name.strip("_").replace("_", "-"): value for name, value in attributes.items()}
        shown = self.page.get("screen") or list(self.page.values())
        return [node for node in nodes(shown) if wanted.items() <= node.attributes.items()]

    def __getitem__(self, element_id):
        """The words in an element."""
        return words(self.page.get(element_id) or self.find(id=element_id))

    def attribute(self, element_id, name):
        return self.page[element_id].attributes.get(name)
