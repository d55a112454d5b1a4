"""`#card`: the pocket card for the player's table, to print or to save as a picture."""

from typing import NamedTuple

from blackjack.features.tables.card_backs import counters_back, guidelines_back
from blackjack.features.tables.lettering import HEIGHT, WIDTH
from blackjack.features.tables.pocket_card import SIDE_IDS, PocketCard
from blackjack.strategy.counting.systems import count_applies
from blackjack.ui.browser import Offered
from blackjack.ui.chart_words import pending_rules_note
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.screen import Screen
from blackjack.ui.table_facts import own_table

_PICTURE_SCALE = 2
_NOTES = {"downloaded": "card.saved", "tap_again": "card.tap_again", "failed": "card.not_saved"}


class CardState(NamedTuple):
    """What came of saving the card as a picture, once that has been tried."""

    picture: Offered | None = None


class CardScreen(Screen[CardState]):
    """Both sides of the pocket card, with the buttons that save and print it."""

    first_state = CardState()

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._named_table = own_table(self.game, self.display.text)
        self._drawn: tuple[list[Node], Node] | None = None
        """The card's sides and its words, which take long to lay out and never change."""

    async def load(self) -> None:
        """Solves the chart, chooses what the back says, and lays the card out."""
        rules, solver, report = self._named_table.rules, self.solver, self.task.report
        chart = await solver.chart(rules, report)
        card = PocketCard(self._named_table, chart, self.text)
        counting = self.game.settings.counting_in_use
        # Where no index applies, a counter takes the guidelines.
        if counting and count_applies(rules):
            known = (await solver.study(rules, counting, report)).known(counting.plays)
            back = counters_back(counting, known, rules, card.fits, self.text)
        else:
            course = await solver.course(rules, report)
            back = guidelines_back(course, chart, card.fits, self.text)
        self._drawn = card.sides(back), card.in_words(back)

    def content(self) -> Child:
        if self._drawn is None:
            return self.waiting("chart.computing")
        text, (sides, in_words) = self.text, self._drawn
        buttons = el(
            ".buttons.even",
            button(text("card.save"), tap(self._save), "main"),
            button(text("chart.print"), tap(self.device.print_page)),
            el("p.note", text(_NOTES.get(self.state.picture or "", "card.about")), role="status"),
        )
        return [
            pending_rules_note(self.game, "tables.shown_is_next", text),
            buttons,
            el(".card-sides", sides),
            in_words,
        ]

    def _save(self) -> None:
        """Offers both sides as one picture."""

        async def save() -> None:
            size = WIDTH * _PICTURE_SCALE, HEIGHT * _PICTURE_SCALE
            offered = await self.device.save_picture("blackjack-card", SIDE_IDS, *size)
            self.state = CardState(offered)

        self.task.start(save)
