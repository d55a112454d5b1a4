"""The deviations drill: a hand, at a true count near the one where its play changes."""

from random import Random

from blackjack.app.analyst import Chart, Departure
from blackjack.app.drills import Spot, deal_spot, next_departure
from blackjack.engine.cards import Cards
from blackjack.engine.moves import Action
from blackjack.ui.advice import departure_line
from blackjack.ui.host import Host
from blackjack.ui.nodes import Child, el
from blackjack.ui.screens import Screen
from blackjack.ui.screens.practice.parts import (
    answer_buttons,
    hand_on_the_mat,
    note_score,
    score_line,
    verdict,
)

_HANDS_TO_INSURE = ("H12", "H15", "H18", "P10", "S17")


class DeviationsDrill(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._random = Random()
        self._chart: Chart = {}
        self._departures: list[Departure] = []
        self._question: tuple[Departure, Cards, int] | None = None
        self._answer: Action | None = None

    async def load(self) -> None:
        analyst, rules = self.host.analyst, self.host.game.rules
        self._chart = await analyst.chart(rules, self.errand.report)
        self._departures = await analyst.departures(rules, self.errand.report)
        self._pose()

    def content(self) -> Child:
        text = self.text
        if self._question is None:
            return self.waiting("deviations.computing")
        departure, cards, count = self._question
        plays = [play for play in Action if play in (departure.below, departure.above)]
        answer, right_play = self._answer, departure.play_at(count)
        right = None if answer is None else answer is right_play
        stars = {right_play: el("small", text("coach.best"), data_best=True)} if answer else {}
        counted = el("b.prompt", text.number(count, signed=True))
        explanation = departure_line(departure, text) if answer else text("drill.ask")
        return [
            el(
                "section.drill",
                hand_on_the_mat(cards, text, el("div", el("small", text("count.true")), counted)),
                answer_buttons(
                    plays, () if answer else plays, stars, text, None if right else answer
                ),
                verdict(right, explanation, text),
            ),
            el(
                "section",
                score_line(self.host, "deviations"),
                el("p.note", text("deviations.about")),
                el("p.note", text("drill.counting.honest")),
            ),
        ]

    def act(self, action: str, value: str) -> None:
        if action == "next":
            departure = self._pose()
            self.host.focus(f"answer-{min(departure.below, departure.above)}")
        elif action == "answer" and self._question and self._answer is None:
            departure, _, count = self._question
            self._answer = Action(value)
            note_score(self.host, "deviations", right=self._answer is departure.play_at(count))

    def _pose(self) -> Departure:
        last = self._question[0] if self._question else None
        others = [one for one in self._departures if one != last]
        departure = next_departure(self._chart, others, self._random)
        row = departure.row or self._random.choice(_HANDS_TO_INSURE)
        cards = deal_spot(Spot(row, departure.upcard), self._random)
        self._question = (departure, cards, departure.turning_count + self._random.randint(-2, 1))
        self._answer = None
        return departure
