"""`#history`: how the game has gone, its records and figures, and the latest rounds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack.features.history.accuracy import accuracy
from blackjack.features.history.bankroll_chart import bankroll_chart
from blackjack.features.history.fairness import Fairness, fairness_of
from blackjack.features.history.fairness_report import fairness_report
from blackjack.features.history.leak_ranking import find_leaks
from blackjack.features.history.leaks import leaks_section, thing_to_practise
from blackjack.features.history.past_tables import past_tables
from blackjack.features.history.records import (
    complete_records,
    has_unrecorded_history,
    records_section,
)
from blackjack.features.history.results_verdict import play_and_luck, verdict
from blackjack.game.practice_link import practice_query
from blackjack.game.rounds import Replayed, Round
from blackjack.solving.history_review import review_history
from blackjack.solving.marks import Mark, Marks
from blackjack.solving.moves_made import MoveMade, moves_in
from blackjack.solving.review import Judged, judge_round, open_course
from blackjack.ui.addresses import replay_address
from blackjack.ui.context import Context, Request
from blackjack.ui.mistakes import Mistakes
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import answer, columns, figures, fold, group, link_row, links, section
from blackjack.ui.past_round import past_round
from blackjack.ui.plots import bars
from blackjack.ui.screen import Screen
from blackjack.ui.task import Task
from blackjack.ui.widgets import choice

_PAGE = 10


class HistoryState(NamedTuple):
    """Which rounds are listed, and whether the check on the cards is open."""

    only_mistakes: bool = False
    first: int = 0
    """How many newer rounds lie on earlier pages."""
    shows_fairness: bool = False


class _CopiedLink(NamedTuple):
    """What came of the latest tap on a round's Copy link."""

    round_number: int
    link: str
    succeeded: bool


class HistoryScreen(Screen[HistoryState]):
    """Results: how the game has gone, beside a page of its rounds."""

    first_state = HistoryState()

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._stored_numbers = self.game.history.numbers(self.game.saved.lifetime.rounds)
        self._read_round = lru_cache(_PAGE + 1)(self.game.history.replayed)
        self._marks: Marks | None = None
        self._judged: dict[int, list[Judged]] = {}
        self._mistakes = Mistakes(context, request.states)
        self._copying = Task(self.display.redraw)
        self._copied: _CopiedLink | None = None
        self._has_records = not has_unrecorded_history(self.game)
        self._fairness: Fairness | None = None

    async def load(self) -> None:
        if not self._has_records:
            await complete_records(self.game, self.task.report)
            self._has_records = True
            self.display.redraw()
        if self.state.shows_fairness and self._fairness is None:
            tables = [past.table async for past in past_tables(self.game, self.task.report)]
            self._fairness = fairness_of(tables)
            self.display.redraw()
        if self._is_graded:
            await self._grade()

    @property
    def _is_graded(self) -> bool:
        return self.game.settings.graded

    async def _grade(self) -> None:
        """Reviews the history, gets the guidelines, and then explains the page's mistakes."""
        if self._marks is None:
            self._marks = await review_history(self.game, self.solver, self.task.report)
            self.display.redraw()
        await open_course(self.game, self.solver, self.task.report)
        self.display.redraw()
        for number in self._page():
            is_to_explain = self._marks.get(number, Mark()).mistakes and number not in self._judged
            if is_to_explain and (replayed := self._read_round(number)):
                await self._mistakes.load([replayed.played])
                self._judged[number] = await judge_round(self.solver, replayed.played)

    @property
    def _numbers(self) -> list[int]:
        """The numbers of the rounds that the filter lets through, newest first."""
        if not (self.state.only_mistakes and self._is_graded):
            return self._stored_numbers
        marks = self._marks or {}
        return [n for n in self._stored_numbers if n in marks and marks[n].mistakes]

    def content(self) -> Child:
        text, saved = self.text, self.game.saved
        if not saved.lifetime.rounds:
            play = button(text("history.play_one"), tap(self.display.to_table), "main")
            return answer(None, text("history.empty"), el("p", text("history.empty.more")), play)
        practise, ranked = self._leaks()
        summary = [
            verdict(saved.lifetime, text),
            self._records(),
            practise,
            group(text("history.lifetime"), bankroll_chart(saved.lifetime, text)),
            self._fairness_check() if self._stored_numbers else None,
            self._grades(ranked) if self._is_graded else self._offer_of_grades(),
            fold("figures", text("history.figures"), self._figures()),
            links(self._further_links()),
        ]
        return columns(summary, self._rounds())

    def _records(self) -> Node:
        if not self._has_records:
            return self.waiting("history.reviewing")
        return records_section(self.game.saved.lifetime, self.text)

    def _fairness_check(self) -> Node:
        """Draws the question whether the cards are fair and, once it is tapped, the answer."""
        is_open, report = self.state.shows_fairness, None
        if is_open and self._fairness:
            report = fairness_report(self._fairness, self.text)
        elif is_open:
            report = self.waiting("history.reviewing")
        ask = button(
            self.text("fair.ask"),
            tap(self._toggle_fairness),
            id="fair-ask",
            aria_expanded="true" if is_open else "false",
        )
        return el(".fairness", ask, el(".box", report, id="fairness") if is_open else None)

    def _toggle_fairness(self) -> None:
        self.state = self.state._replace(shows_fairness=not self.state.shows_fairness)
        self.reload()

    def _offer_of_grades(self) -> Node:
        return button(self.text("history.grade"), tap(self._start_grading), id="grade")

    def _start_grading(self) -> None:
        self.game.change_settings(graded=True)
        self.reload()
        self.display.focus("grades")

    def _grades(self, ranked_leaks: Node | None) -> Child:
        """Draws how well the player has played, and what that has cost."""
        text, marks = self.text, self._marks
        if marks is None:
            return el("div", self.waiting("history.reviewing"), id="grades", tabindex=-1)
        said = play_and_luck(self.game.saved, marks, text)
        parts = group(text("history.why"), el("p", said) if said else None, self._result_in_parts())
        return [
            el("div", parts, id="grades", tabindex=-1),
            ranked_leaks,
            fold("accuracy", text("accuracy"), accuracy(marks, text)),
        ]

    def _leaks(self) -> tuple[Node | None, Node | None]:
        """Draws the leak to practise, and the list of all leaks, once the review is done."""
        game, text = self.game, self.text
        course = self.solver.known_course(game.settings.rules)
        if course is None or self._marks is None:
            return None, None
        found = find_leaks(course, self._marks)
        practise = thing_to_practise(found, course, game.saved.progress, game.today(), text)
        return practise, leaks_section(found, course, text)

    def _figures(self) -> Child:
        text, lifetime = self.text, self.game.saved.lifetime
        shown = {
            "net": text.chips(lifetime.net, signed=True),
            "staked": text.chips(lifetime.staked),
        }
        for name in ("rounds", "wins", "pushes", "losses", "blackjacks", "refills"):
            shown[name] = text.number(getattr(lifetime, name))
        if lifetime.side_staked:
            shown["side_staked"] = text.chips(lifetime.side_staked)
            shown["side_net"] = text.chips(lifetime.side_net, signed=True)
            shown["main_net"] = text.chips(lifetime.net - lifetime.side_net, signed=True)
        return figures({text(f"figure.{name}"): value for name, value in shown.items()})

    def _rounds(self) -> Node:
        text = self.text
        kinds = {False: text("history.all"), True: text("history.with_mistakes")}
        chosen = self.state.only_mistakes
        has_none = self._marks and not self._numbers
        tabs = choice("rounds", text("show"), kinds, chosen, self._filter, look="tabs")
        return section(
            text("history.rounds"),
            tabs if self._is_graded else None,
            el("p.note", text("history.no_mistakes")) if has_none else None,
            self.waiting("history.reviewing") if self.task.failed and self._marks else None,
            self._pager(),
            map(self._round, self._page()),
        )

    def _filter(self, only_mistakes: bool) -> None:
        self.state = self.state._replace(only_mistakes=only_mistakes, first=0)
        self.reload()

    def _turn(self, by: int) -> None:
        """Moves that many rounds towards the oldest, as far as the last page."""
        self.state = self.state._replace(first=self._within_the_rounds(self._first + by))
        self.reload()

    def _share(self, number: int, played: Round) -> None:
        """Copies a link that deals this round again at a practice table."""
        link = self.device.link_to(practice_query(played))
        copying = self.device.copy(link)

        async def tell() -> None:
            copied = await copying
            self._copied = _CopiedLink(number, link, copied)
            self.display.announce(self.text("history.copied" if copied else "history.not_copied"))

        self._copying.start(tell)

    def _result_in_parts(self) -> Child:
        """Draws the net result as the house edge, the mistakes, and luck."""
        text, saved = self.text, self.game.saved
        parts = saved.ledger.parts_of(saved.lifetime.net).items()
        shown = {text(f"part.{name}"): cents for name, cents in parts}
        shown[text("figure.net")] = saved.lifetime.net
        return [bars(shown, text), el("p.note", text("history.parts.note"))]

    def _further_links(self) -> Child:
        text, numbers = self.text, self._stored_numbers
        latest = self._read_round(numbers[0]) if numbers else None
        shoe = link_row("shoe", "undo", text("counting.shoe"), text("counting.shoe.about"))
        forecast = link_row("forecast", "history", text("screen.forecast"), text("learn.forecast"))
        return [forecast, shoe if latest and latest.played.counting and self._is_graded else None]

    @property
    def _first(self) -> int:
        """The page's place in the list. Another game may have fewer rounds than the state's had."""
        return self._within_the_rounds(self.state.first)

    def _within_the_rounds(self, first: int) -> int:
        last_page = (len(self._numbers) - 1) // _PAGE * _PAGE
        return max(0, min(first, last_page))

    def _page(self) -> list[int]:
        """Lists the numbers of the rounds on show."""
        return self._numbers[self._first : self._first + _PAGE]

    def _pager(self) -> Node | None:
        """Draws the buttons that turn the page, if there is more than one."""
        text, first, last = self.text, self._first, len(self._numbers) - 1
        if last < _PAGE:
            return None
        turns = {"newest": -last, "newer": -_PAGE, "older": _PAGE, "oldest": last}
        at_end = {name: first + _PAGE > last if by > 0 else not first for name, by in turns.items()}
        buttons = (
            button(text(f"history.{name}"), tap(self._turn, by), aria_disabled=at_end[name])
            for name, by in turns.items()
        )
        return el(".buttons.pager", buttons)

    def _round(self, number: int) -> Node:
        text = self.text
        title = text("history.round", number=text.number(number))
        replayed = self._read_round(number)
        if replayed is None:
            return el("article.box", el("h3", title), el("p.note", text("history.unreadable")))
        return el(
            "article.box.round",
            past_round(
                title, replayed, self._wrong_moves(number, replayed), self._mistakes, number
            ),
            el(
                ".buttons",
                el("a.button", text("history.replay"), href=f"#{replay_address(number, 1)}"),
                button(text("history.share"), tap(self._share, number, replayed.played)),
            ),
            self._copied_link(number),
            id=f"round-{number}",
        )

    def _wrong_moves(self, number: int, replayed: Replayed) -> Sequence[Judged | MoveMade]:
        """Lists a round's mistakes. Its mark names them, so the page need not wait for reasons."""
        if number in self._judged:
            return [choice for choice in self._judged[number] if choice.cost]
        steps = [slip.step for slip in (self._marks or {}).get(number, Mark()).slips]
        return [move for move in moves_in(*replayed) if move.step in steps] if steps else []

    def _copied_link(self, number: int) -> Node | None:
        """Shows this round's link, if the player has just asked for it."""
        copied = self._copied
        if copied is None or copied.round_number != number:
            return None
        said = self.text("history.copied" if copied.succeeded else "history.not_copied")
        link = el("a", copied.link, href=copied.link)
        return el("p.note.link", said, " ", link, data_momentary=True)
