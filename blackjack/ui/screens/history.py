"""`#history`: lifetime figures, and the latest rounds."""

from functools import lru_cache

from blackjack.app.address import practice_query
from blackjack.app.review import Judged, judge_round, review_history
from blackjack.ui.host import Host
from blackjack.ui.nodes import Child, Node, button, el
from blackjack.ui.screens import REPLAY, Screen
from blackjack.ui.screens.bankroll_chart import bankroll_chart
from blackjack.ui.screens.parts import figures, section
from blackjack.ui.screens.past_round import account

_PAGE = 10


class HistoryScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._numbers = host.game.slot.history.numbers(host.game.saved.lifetime.rounds)
        self._get = lru_cache(_PAGE)(host.game.slot.history.get)
        self._first = 0
        self._judged: dict[int, list[Judged]] = {}
        self._shared: tuple[int, str] | None = None

    async def load(self) -> None:
        host = self.host
        for number in self._page():
            if number not in self._judged and (played := self._get(number)):
                self._judged[number] = await judge_round(host.analyst, played)
        await review_history(host.game, host.analyst, self.errand.report)

    def content(self) -> Child:
        text, lifetime = self.text, self.host.game.saved.lifetime
        if not lifetime.rounds:
            return el("p", text("history.empty"))
        counts = ("rounds", "wins", "pushes", "losses", "blackjacks", "refills")
        shown = {
            "net": text.chips(lifetime.net, signed=True),
            "staked": text.chips(lifetime.staked),
        }
        shown |= {name: text.number(getattr(lifetime, name)) for name in counts}
        return [
            section(
                text("history.lifetime"),
                figures({text(f"figure.{name}"): value for name, value in shown.items()}),
                bankroll_chart(lifetime, text),
            ),
            section(text("history.why"), self._parts()),
            section(text("history.rounds"), self._pager(), map(self._round, self._page())),
        ]

    def act(self, action: str, value: str) -> None:
        if action == "page":
            self._first = max(0, min(int(value), (len(self._numbers) - 1) // _PAGE * _PAGE))
            self.reload()
        elif action == "share" and (played := self._get(int(value))):
            self._shared = (int(value), self.host.device.copy_link(practice_query(played)))
            self.host.announce(self.text("history.copied"))

    def _parts(self) -> Child:
        text, saved = self.text, self.host.game.saved
        if saved.ledger.reviewed < saved.lifetime.rounds:
            return self.waiting("history.reviewing")
        parts = saved.ledger.parts_of(saved.lifetime.net).items()
        shown = {text(f"part.{name}"): text.chips(cents, signed=True) for name, cents in parts}
        shown[text("figure.net")] = text.chips(saved.lifetime.net, signed=True)
        return [figures(shown), el("p.note", text("history.parts.note"))]

    def _page(self) -> list[int]:
        return self._numbers[self._first : self._first + _PAGE]

    def _pager(self) -> Node | None:
        text, first, last = self.text, self._first, len(self._numbers) - 1
        if last < _PAGE:
            return None
        at_newest, at_oldest = first == 0, first + _PAGE > last
        return el(
            ".buttons.pager",
            button(text("history.newest"), "page", 0, aria_disabled=at_newest),
            button(text("history.newer"), "page", first - _PAGE, aria_disabled=at_newest),
            button(text("history.older"), "page", first + _PAGE, aria_disabled=at_oldest),
            button(text("history.oldest"), "page", last, aria_disabled=at_oldest),
        )

    def _round(self, number: int) -> Node:
        text = self.text
        title = text("history.round", number=text.number(number))
        played = self._get(number)
        if played is None:
            return el("article.box", el("h3", title), el("p.note", text("history.unreadable")))
        return el(
            "article.box.round",
            account(title, played, self._judged.get(number, []), text),
            el(
                ".buttons",
                el("a.button", text("history.replay"), href=f"#{REPLAY}{number}"),
                button(text("history.share"), "share", number),
            ),
            self._link(self._shared[1]) if self._shared and self._shared[0] == number else None,
            id=f"round-{number}",
        )

    def _link(self, link: str) -> Node:
        """Shown too, since a browser may refuse the clipboard."""
        return el("p.note.link", self.text("history.copied"), " ", el("a", link, href=link))


def open_screen(host: Host) -> Screen:
    return HistoryScreen(host)
