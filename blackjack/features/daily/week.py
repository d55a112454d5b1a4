"""The daily hands of the last seven days, and behind a button those of earlier days."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from blackjack.features.daily.addresses import day_address
from blackjack.game.days import DAILY_HANDS, Day
from blackjack.ui.browser import Device, Display
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.states import States

_DAYS_A_WEEK = 7
_MORE_AT_A_TIME = 30


def week_ending(last_day: str) -> list[str]:
    """Lists the seven days that end with `last_day`, oldest first."""
    last = date.fromisoformat(last_day)
    return [str(last - timedelta(days=ago)) for ago in reversed(range(_DAYS_A_WEEK))]


class WeekState(NamedTuple):
    """How many days from before this week the player has asked to see."""

    earlier_days: int = 0


class Week:
    """The part of a screen that links to the days played."""

    def __init__(
        self, display: Display, device: Device, states: States, link_prefix: str = "#"
    ) -> None:
        """Links to each day by its address, with `link_prefix` before it."""
        self._display = display
        self._device = device
        self._link_prefix = link_prefix
        self._state = states.of_this_visit(WeekState())

    def content(self, days: Mapping[str, Day], current: str) -> Child:
        """Draws the week, with the `current` day picked out, and the earlier days asked for."""
        week = week_ending(self._device.today())
        earlier = sorted((name for name in days if name < week[0]), reverse=True)
        shown = earlier[: self._state.value.earlier_days]
        more = button(self._display.text("daily.earlier"), tap(self._show_more), "plain")
        circles = (self._circle(name, days.get(name, Day()), name == current) for name in week)
        return [
            el(".week", circles),
            el(".days", (self._line(name, days[name]) for name in shown)) if shown else None,
            more if len(shown) < len(earlier) else None,
        ]

    def _circle(self, name: str, day: Day, is_current: bool) -> Node:
        """Draws one day of the week, with its right hands or a sign."""
        text, spell = self._display.text, self._device.spell_date
        sign = ""
        if day.right is not None:
            sign = text.number(day.right)
        elif day.score is not None:
            sign = "✓"
        elif day.moves:
            sign = "…"
        return el(
            "a",
            el("span", spell(name, text.language, "weekday"), aria_hidden=True),
            el("b", sign, aria_hidden=True),
            el("span.unseen", spell(name, text.language), ": ", self._result(day)),
            href=self._link_prefix + day_address(name),
            data_played=day.score is not None,
            aria_current="date" if is_current else None,
        )

    def _line(self, name: str, day: Day) -> Node:
        """Draws one earlier day."""
        spelled = el("span", self._device.spell_date(name, self._display.text.language))
        return el(
            "a", spelled, el("b", self._result(day)), href=self._link_prefix + day_address(name)
        )

    def _result(self, day: Day) -> str:
        """Says how a day went, or that it is unplayed or unfinished."""
        text = self._display.text
        if day.right is not None:
            return text("daily.tally", right=day.right, of=DAILY_HANDS)
        if day.score is not None:
            return text("daily.finished")
        # A friend's link saves a day before any of its hands is dealt.
        return text("daily.unfinished" if day.moves else "daily.unplayed")

    def _show_more(self) -> None:
        self._state.value = WeekState(self._state.value.earlier_days + _MORE_AT_A_TIME)
