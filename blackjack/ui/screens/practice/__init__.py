"""`#practice`: drills, apart from the bankroll. Each drill is a screen within this one."""

from blackjack.ui.host import Host
from blackjack.ui.nodes import Child
from blackjack.ui.screens import Screen
from blackjack.ui.screens.parts import choice
from blackjack.ui.screens.practice.counting import RunningCountDrill, TrueCountDrill
from blackjack.ui.screens.practice.deviations import DeviationsDrill
from blackjack.ui.screens.practice.strategy import StrategyDrill

_DRILLS: dict[str, type[Screen]] = {
    "strategy": StrategyDrill,
    "running": RunningCountDrill,
    "true": TrueCountDrill,
    "deviations": DeviationsDrill,
}


class PracticeScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._choose("strategy")

    async def load(self) -> None:
        await self._drill.load()

    def content(self) -> Child:
        names = {name: self.text(f"drill.{name}") for name in _DRILLS}
        tabs = choice("drill", self.text("drill"), names, self._name, look="tabs")
        return [tabs, self._drill.content()]

    def act(self, action: str, value: str) -> None:
        if action != "drill":
            self._drill.act(action, value)
        elif value != self._name:
            self._choose(value)
            self.reload()

    def _choose(self, name: str) -> None:
        self._name = name
        self._drill = _DRILLS[name](self.host)
        self._drill.errand = self.errand  # So that leaving stops the drill's work.


def open_screen(host: Host) -> Screen:
    return PracticeScreen(host)
