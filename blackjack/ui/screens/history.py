"""`#history`: lifetime figures, and the latest rounds."""

from collections.abc import Iterator

from blackjack.app.address import practice_query
from blackjack.app.rounds import Round, replay
from blackjack.engine.cards import Cards, total_of
from blackjack.engine.view import view_of
from blackjack.ui.hands import hand_name
from blackjack.ui.host import Host
from blackjack.ui.nodes import Child, Node, button, el
from blackjack.ui.pieces import card_node
from blackjack.ui.screens import REPLAY, Screen
from blackjack.ui.screens.bankroll_chart import bankroll_chart
from blackjack.ui.screens.parts import figures, section

_PAGE = 10


class HistoryScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._numbers = host.game.slot.history.numbers(host.game.saved.lifetime.rounds)
        self._first = 0
        self._shared: tuple[int, str] | None = None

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
            section(text("history.rounds"), self._pager(), map(self._round, self._page())),
        ]

    def act(self, action: str, value: str) -> None:
        if action == "page":
            self._first = max(0, min(int(value), (len(self._numbers) - 1) // _PAGE * _PAGE))
        elif action == "share" and (played := self.host.game.slot.history.get(int(value))):
            self._shared = (int(value), self.host.device.copy_link(practice_query(played)))
            self.host.announce(self.text("history.copied"))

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
        played = self.host.game.slot.history.get(number)
        if played is None:
            return el("article.box", el("h3", title), el("p.note", text("history.unreadable")))
        return el(
            "article.box.round",
            self._account(title, played),
            el(
                ".buttons",
                el("a.button", text("history.replay"), href=f"#{REPLAY}{number}"),
                button(text("history.share"), "share", number),
            ),
            self._link(self._shared[1]) if self._shared and self._shared[0] == number else None,
            id=f"round-{number}",
        )

    def _account(self, title: str, played: Round) -> Iterator[Node]:
        text = self.text
        tables = [steps[-1].table for steps in replay(played)]
        view = view_of(tables[-1])
        net = sum(hand.net for hand in view.hands)
        yield el("h3", title, el("b.gain" if net > 0 else "b", text.chips(net, signed=True)))
        yield self._line(view.dealer, text("dealer"), "")
        for position, hand in enumerate(view.hands):
            asked = zip(tables, played.decisions, strict=False)
            moves = [text(f"move.{m}") for t, m in asked if t.active_hand.number == hand.number]
            paid = [f"{text(f'outcome.{hand.outcome}')} {text.chips(hand.won, signed=True)}"]
            if hand.insurance:
                paid.append(
                    text("hand.insurance", chips=text.chips(hand.insurance_won, signed=True))
                )
            name = (
                f"{hand_name(view, position, text)} · {text('hand.stake')} {text.chips(hand.stake)}"
            )
            yield self._line(hand.cards, name, " → ".join(filter(None, (", ".join(moves), *paid))))

    def _line(self, cards: Cards, name: str, story: str) -> Node:
        return el(
            ".played",
            el(".spread", (card_node(card, self.text) for card in cards)),
            el("b.total", str(total_of(cards).best)),
            el("p", el("small", name), el("span", story)),
        )

    def _link(self, link: str) -> Node:
        """Shown too, since a browser may refuse the clipboard."""
        return el("p.note.link", self.text("history.copied"), " ", el("a", link, href=link))


def open_screen(host: Host) -> Screen:
    return HistoryScreen(host)
