"""A mistake in a past round. The player may try it again before being told the answer."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from blackjack.engine.moves import Action
from blackjack.game.rounds import Round
from blackjack.solving.moves_made import MoveMade
from blackjack.solving.review import Judged
from blackjack.strategy.cells import cell_at
from blackjack.strategy.rows import Spot, lengths_near_a_charlie, row_of
from blackjack.ui.addresses import drill_address, replay_address
from blackjack.ui.advice import quote_against, subject_of, why_not_either, why_wrong
from blackjack.ui.context import Context
from blackjack.ui.hand_words import cost_label, play_name
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.states import States
from blackjack.ui.text import Text

# More than a fair player makes in a full history.
KEPT_RETRIES = 500


class Retry(NamedTuple):
    """The player's latest answer to one mistake."""

    mistake: int
    """The mistake's `_fingerprint`."""
    play: Action | None
    """The move that was tried, or None if the player asked to be shown."""


class Retries(NamedTuple):
    """The answers to the mistakes that were last gone over, oldest first."""

    latest: tuple[Retry, ...] = ()

    def after(self, retry: Retry) -> "Retries":
        """Adds an answer, in place of any earlier one to the same mistake."""
        others = (earlier for earlier in self.latest if earlier.mistake != retry.mistake)
        return Retries((*others, retry)[-KEPT_RETRIES:])


class Mistakes:
    """The part of a screen that draws mistakes. The answers to them belong to the game."""

    def __init__(self, context: Context, states: States) -> None:
        self._display = context.display
        self._solver = context.solver
        self._game = context.game
        self._retries = states.bookmarked("mistakes", Retries())

    @property
    def text(self) -> Text:
        return self._display.text

    async def load(self, rounds: Iterable[Round]) -> None:
        """Gets the courses that these rounds' answers quote, and the chart that the drill uses."""
        for rules in dict.fromkeys(played.rules for played in rounds):
            await self._solver.course(rules)
            await self._solver.chart(self._game.settings.rules)

    def node(self, played: Round, choice: Judged | MoveMade, number: int | None) -> Node:
        """Asks for the better move, or explains it. A round with a `number` can be replayed.

        A mistake that the solver has yet to judge can already be asked about.
        """
        tried = dict(self._retries.value.latest).get(_fingerprint(played, choice), choice.play)
        if isinstance(choice, MoveMade):
            if played.unseen or tried is not choice.play:
                return el(".mistake", el("p", self.text("coach.thinking"), aria_live="polite"))
            return self._asking(played, choice)
        # Without the shoe in front of them, a counter could not try it again.
        if not played.unseen and tried not in (None, choice.analysis.best, choice.charts_play):
            return self._asking(played, choice, self._why_not(played, choice, tried))
        answer = el("p", self._answer(played, choice, tried), aria_live="polite")
        return el(".mistake", answer, self._links(played, choice, number))

    def _asking(self, played: Round, choice: Judged | MoveMade, more: Child = None) -> Node:
        """Asks what was better."""
        text = self.text
        hand, made = subject_of(choice.decision, text), play_name(choice.play, text)
        asked = el("b", text("mistake.ask", situation=hand, made=made))
        return el(".mistake", el("p", asked, more, aria_live="polite"), self._moves(played, choice))

    def _why_not(self, played: Round, choice: Judged, tried: Action | None) -> Child:
        """Says why the latest try was wrong too, if there has been one."""
        if tried is None or tried is choice.play:
            return None
        why = why_not_either(played.rules, choice.decision, tried, choice.analysis, self.text)
        return [" ", self.text("mistake.nor", move=play_name(tried, self.text)), " ", why]

    def _moves(self, played: Round, choice: Judged | MoveMade) -> Node:
        """Draws a button for each other legal move, and Show me."""
        text, mistake = self.text, _fingerprint(played, choice)
        moves = (
            button(play_name(play, text), tap(self._try, mistake, play), data_play=play)
            for play in choice.decision.legal
            if play is not choice.play
        )
        show = button(text("mistake.show"), tap(self._try, mistake, None), "plain")
        return el(".buttons", moves, show)

    def _answer(self, played: Round, choice: Judged, tried: Action | None) -> Child:
        """Names the better move, with the reason and what the mistake cost."""
        text, decision, analysis = self.text, choice.decision, choice.analysis
        best, made = play_name(analysis.best, text), play_name(choice.play, text)
        course = self._solver.known_course(played.rules)
        said = [
            why_wrong(played.rules, decision, choice.play, analysis, text),
            quote_against(
                course, decision, choice.play, analysis, text, minds_the_shoe=bool(played.unseen)
            ),
            text("coach.cost", move=made, chips=cost_label(choice.cost * choice.hand.bet, text)),
        ]
        is_right = tried is not None and tried is not choice.play
        if tried and is_right and tried is not analysis.best:
            said.insert(0, text("coach.differs.chart", move=play_name(tried, text)))
        return [
            el("b.right", text("drill.right"), " ") if is_right else None,
            el("b", text("coach.mistake", situation=subject_of(decision, text), move=best)),
            " ",
            " ".join(filter(None, said)),
        ]

    def _links(self, played: Round, choice: Judged, number: int | None) -> Node | None:
        """Draws the links to the mistake's replay and to its drill, where it has them."""
        addresses = {}
        if number:
            addresses["history.replay_here"] = replay_address(number, choice.step + 1)
        if spot := self._spot_to_drill(played, choice):
            addresses["history.drill"] = drill_address(spot)
        links = [el("a.button", self.text(key), href=f"#{to}") for key, to in addresses.items()]
        return el(".buttons.even", links) if links else None

    def _spot_to_drill(self, played: Round, choice: Judged) -> Spot | None:
        """Finds the mistake's cell, unless its drill would teach another play.

        The drill deals two cards on a bet, off a full shoe, at the table that the player is at now.
        """
        decision, chart = choice.decision, self._solver.finished_chart(self._game.settings.rules)
        is_near_a_charlie = len(decision.hand) in lengths_near_a_charlie(played.rules)
        if chart is None or decision.is_insurance or decision.free_hand or is_near_a_charlie:
            return None
        spot = Spot(row_of(decision.hand, pair=Action.SPLIT in decision.legal), decision.upcard)
        return spot if cell_at(chart, spot).best is choice.analysis.best else None

    def _try(self, mistake: int, play: Action | None) -> None:
        self._retries.value = self._retries.value.after(Retry(mistake, play))


def _fingerprint(played: Round, choice: Judged | MoveMade) -> int:
    """Identifies a decision by its round's chips, cards and moves: a daily hand has no number."""
    parts = (played.rack, *played.bets, *played.cards, *played.decisions, choice.step)
    return crc32(" ".join(map(str, parts)).encode())
