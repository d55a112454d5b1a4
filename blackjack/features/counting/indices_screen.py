"""`#indices`: the plays that change with the count, best first, with the counter's own numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.features.counting.index_list import IndexList, index_list, without_own_indices
from blackjack.game.counting import Counting
from blackjack.solving.questions import PriceIndices
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.own_indices import (
    OWN_PLAYS,
    PUBLISHED,
    entered_at,
    taken_as_published,
    with_index,
)
from blackjack.strategy.counting.ramp import FARTHEST_COUNT
from blackjack.strategy.counting.systems import HI_LO
from blackjack.strategy.forecast.study import Earnings, Study
from blackjack.ui.chart_words import departure, deviations_hand, no_index_note, play_tag
from blackjack.ui.context import Context, Request
from blackjack.ui.count_words import reading_name
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import answer, columns, figures_table, fold
from blackjack.ui.screen import Screen
from blackjack.ui.widgets import Ladder, plays_choice, stepper
from blackjack.ui.withheld_screen import needing_count_figures

_INDICES = range(-FARTHEST_COUNT, FARTHEST_COUNT + 1)


class Replaced(NamedTuple):
    """The indices that the player had entered when a button replaced them all."""

    system: str = ""
    plays: str = ""
    names: tuple[str, ...] = ()
    indices: tuple[int, ...] = ()


class IndicesScreen(Screen[Replaced]):
    """The list of deviations, with a stepper for each one's index."""

    first_state = Replaced()

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._solved: Study | None = None
        """The study with the solver's own indices, so that an edit has nothing to wait for."""
        self._earnings: Earnings = {}

    async def load(self) -> None:
        settings = self.game.settings
        unedited = settings.counting._replace(indices=())
        self._solved = await self.solver.study(settings.rules, unedited, self.task.report)
        if self._is_unpriced:
            self.display.redraw()
            chart = await self.solver.chart(settings.rules)
            question = PriceIndices(settings.rules, chart, unedited.system, self._solved.deviations)
            self._earnings = await self.solver.work_out(question, self.task.report)

    @property
    def _is_unpriced(self) -> bool:
        """Tells whether the counter has entered indices whose worth is not known yet."""
        return _has_entered_any(self.game.settings.counting) and not self._earnings

    def content(self) -> Child:
        text, counting, solved = self.text, self.game.settings.counting, self._solved
        if solved is None:
            return self.waiting("deviations.computing", stoppable=True)
        listed = index_list(solved.deviations, counting, self.game.settings.rules.decks)
        first, others, known = listed
        said = answer(
            text("ramp.kicker", system=text(f"system.{counting.system.name}")),
            self._headline(listed),
            self.waiting("deviations.computing") if self.task.failed else None,
            el("p", text("indices.about", all=len(solved.deviations))),
            no_index_note(self.game.settings.rules, text),
        )
        choices = el(".box", plays_choice(counting, self._set_plays, text), self._buttons())
        tables = [
            el(".box", self._draw_indices(first)),
            fold("the_rest", text("counting.the_rest"), self._draw_indices(others, marked=known)),
        ]
        return columns([said, choices], tables, pinned=True)

    def _headline(self, listed: IndexList) -> str:
        text, share = self.text, listed.share_earned(self._earnings)
        if share < 0:
            return text("indices.losing")
        # The sentence stays while it waits, so that no stepper moves from under the finger.
        shown = "…" if self._is_unpriced else text.percent(share)
        return text.counted("indices.headline", len(listed.known), share=shown)

    def _buttons(self) -> Node:
        """Draws the buttons that take the published indices, or go back to the solver's."""
        text, counting = self.text, self.game.settings.counting
        may_take = counting.system == HI_LO and counting.indices != PUBLISHED
        may_undo = self.state.system == counting.system.name and not _has_entered_any(counting)
        return el(
            ".buttons",
            button(text("indices.published"), tap(self._use_published_indices))
            if may_take
            else None,
            button(text("indices.reset"), tap(self._reset)) if counting.indices else None,
            button(text("move.undo"), tap(self._undo)) if may_undo else None,
        )

    def _draw_indices(self, deviations: list[Deviation], marked: Sequence[Deviation] = ()) -> Node:
        """Draws a table of deviations. Those that are `marked` say that they are on the list."""
        text = self.text
        reading = reading_name(self.game.settings.counting.system, text)
        heads = (text("drill.your_hand"), text("counting.play"), reading)
        lines = (self._line(deviation, is_marked=deviation in marked) for deviation in deviations)
        return figures_table("by-count.indices", heads, lines)

    def _line(self, deviation: Deviation, *, is_marked: bool) -> list[Child]:
        """Draws a deviation's hand, its play and the stepper for its index."""
        text, computed = self.text, self._as_computed(deviation)

        def change(index: int) -> None:
            counting, decks = self.game.settings.counting, self.game.settings.rules.decks
            indices = with_index(counting.indices, computed, index)
            indices = entered_at(indices, computed.name, counting.system, decks)
            # Whoever enters an index no longer plays by the chart alone.
            plays = OWN_PLAYS if counting.plays == "basic" else counting.plays
            self._take_up(counting._replace(indices=indices, plays=plays))

        hand = deviations_hand(deviation, text)
        play, sign = departure(deviation)
        name = "index-" + deviation.name.replace(" ", "-")
        index = stepper(name, hand, Ladder(_INDICES, deviation.index, change), text)
        mark = el("small", text("indices.yours")) if is_marked else None
        return [
            [hand, mark, self._other_index(deviation)],
            [play_tag(play, text), " ", sign],
            index,
        ]

    def _as_computed(self, deviation: Deviation) -> Deviation:
        """Finds the same deviation with the solver's own index."""
        solved = self._solved.deviations if self._solved else []
        alike = (other for other in solved if other.upcard == deviation.upcard)
        return next(other for other in alike if other.name == deviation.name)

    def _other_index(self, deviation: Deviation) -> Node | None:
        """Names the computed or the published index, where the one in use is not that."""
        published = taken_as_published(self.game.settings.counting.indices)
        if deviation.name in published:
            key, index = "indices.other_rules", published[deviation.name]
        else:
            key, index = "indices.solver", self._as_computed(deviation).index
        if index == deviation.index:
            return None
        return el("small", self.text(key, index=self.text.count(index)))

    def _set_plays(self, plays: str) -> None:
        self.game.change_settings(counting=self.game.settings.counting._replace(plays=plays))

    def _use_published_indices(self) -> None:
        """Replaces the player's indices with the published set, and has them play just those."""
        counting = self.game.settings.counting
        self._replace_all(counting._replace(indices=PUBLISHED, plays=OWN_PLAYS))

    def _reset(self) -> None:
        self._replace_all(without_own_indices(self.game.settings.counting))

    def _replace_all(self, counting: Counting) -> None:
        before = self.game.settings.counting
        if _has_entered_any(before):
            names, indices = zip(*before.indices, strict=True)
            self.state = Replaced(before.system.name, before.plays, names, indices)
        self.game.change_settings(counting=counting)

    def _undo(self) -> None:
        _, plays, names, indices = self.state
        entered = tuple(zip(names, indices, strict=True))
        self._take_up(self.game.settings.counting._replace(plays=plays, indices=entered))

    def _take_up(self, counting: Counting) -> None:
        """Keeps indices that the counter has entered, and has the first of them priced."""
        self.game.change_settings(counting=counting)
        if self._is_unpriced and self.task.progress is None:
            self.reload()


def _has_entered_any(counting: Counting) -> bool:
    return counting.indices not in ((), PUBLISHED)


open_indices = needing_count_figures(IndicesScreen)
