"""`#shoe`: a counted shoe afterwards, with the count, the bets and the errors along it."""

from blackjack.features.counting.shoe_review import CountedRound, review_shoe, shoe_around
from blackjack.solving.review import cost_of
from blackjack.strategy.counting.systems import count_applies
from blackjack.ui.addresses import shoe_address
from blackjack.ui.context import Context, Request
from blackjack.ui.count_words import bet_advice, reading_label
from blackjack.ui.hand_words import cost_label
from blackjack.ui.mistakes import Mistakes
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer, columns, figures, figures_table, fold, section
from blackjack.ui.place import NoState
from blackjack.ui.plots import Axis, Line, column_path, plot
from blackjack.ui.screen import Screen

# A percentage of the picture's height, so that the line stays clear of most bars.
_TALLEST_BAR = 60


class ShoeScreen(Screen[NoState]):
    """The review of the shoe that dealt the round in the address, or of the latest."""

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        (typed,), rounds = request.parts, self.game.saved.lifetime.rounds
        number = int(typed) if typed else self.game.history.latest_counted(rounds)
        self._shoe = shoe_around(self.game, number)
        self._earlier = self.game.history.latest_counted(min(self._shoe, default=0) - 1)
        self._rounds: list[CountedRound] = []
        self._mistakes = Mistakes(context, request.states)

    async def load(self) -> None:
        self._rounds = await review_shoe(self._shoe, self.solver, self.task.report)
        self.display.redraw()
        erred = (counted.played for counted in self._rounds if cost_of(counted.judged))
        await self._mistakes.load(erred)

    def content(self) -> Child:
        text, rounds = self.text, self._rounds
        if not self._shoe:
            onward = el("a.button.main", text("screen.counting"), href="#counting")
            return answer(None, text("review.none"), el("p", text("review.none.more")), onward)
        if not rounds:
            return self.waiting("history.reviewing")
        errors = [self._errors(counted) for counted in rounds if counted.has_an_error]
        earlier = el("a.button", text("review.earlier"), href=f"#{shoe_address(self._earlier)}")
        first, last = text.number(rounds[0].number), text.number(rounds[-1].number)
        span = (
            text("review.rounds", first=first, last=last) if rounds[1:] else self._title(rounds[0])
        )
        headline = text.counted("review.errors", len(errors)) if errors else text("review.flawless")
        summary = [
            answer(span, headline, self._figures()),
            el(".box", self._picture()),
            fold("every_round", text("review.every_round"), self._draw_rounds()),
            el(".buttons", earlier) if self._earlier else None,
        ]
        return columns(summary, section(text("your_mistakes"), errors) if errors else None)

    def _figures(self) -> Child:
        """Draws how many plays and bets were right, and what the others cost."""
        text, rounds = self.text, self._rounds
        plays = [choice for counted in rounds for choice in counted.judged]
        right_plays = [choice for choice in plays if not choice.cost]
        shown = {
            text("review.plays"): f"{len(right_plays)} / {len(plays)}",
            text("review.plays.cost"): text.chips(round(cost_of(plays))),
        }
        countable = [counted for counted in rounds if count_applies(counted.played.rules)]
        bets = [counted for counted in countable if counted.had_a_ramp]
        if not bets:
            return [figures(shown), el("p.note", text("review.no_ramp")) if countable else None]
        right_bets = [counted for counted in bets if counted.ramps_bet is None]
        cost = sum(counted.bet_cost for counted in bets)
        shown[text("review.bets")] = f"{len(right_bets)} / {len(bets)}"
        shown[text("review.bets.cost")] = text.chips(round(cost))
        return figures(shown)

    def _picture(self) -> Node:
        """Plots the count as a line, over a bar for each bet."""
        text, rounds = self.text, self._rounds
        readings = [counted.reading for counted in rounds]
        low, high = min(-1, *readings), max(1, *readings)
        width, largest = 100 / len(rounds), max(counted.bet for counted in rounds)

        def height(reading: float) -> str:
            return f"{100 * (high - reading) / (high - low):.1f}"

        def bet_bars(*, erred: bool) -> str:
            """Writes the path of the bars for the rounds with an error, or for those without."""
            return "".join(
                column_path(place, len(rounds), _TALLEST_BAR * counted.bet / largest)
                for place, counted in enumerate(rounds)
                if counted.has_an_error == erred
            )

        points = (
            f"{(n + 0.5) * width:.1f} {height(reading)}" for n, reading in enumerate(readings)
        )
        count = f"M{' '.join(points)}" if len(rounds) > 1 else f"M0 {height(readings[0])}H100"
        lines = [
            Line("column-bar", text("review.key.bet"), bet_bars(erred=False)),
            Line("erred", text("review.key.erred"), bet_bars(erred=True)),
            Line("level", text("review.key.zero"), f"M0 {height(0)}H100"),
            Line("main-line", text("review.key.count"), count),
        ]
        first, last = text.number(rounds[0].number), text.number(rounds[-1].number)
        up = Axis(text("review.count"), text.count(round(low)), text.count(round(high)))
        return plot(lines, Axis(text("figure.rounds"), first, last), up)

    def _title(self, counted: CountedRound) -> str:
        return self.text("history.round", number=self.text.number(counted.number))

    def _errors(self, counted: CountedRound) -> Node:
        """Draws one round's wrong bet and wrong plays."""
        wrong = (choice for choice in counted.judged if choice.cost)
        plays = (self._mistakes.node(counted.played, choice, counted.number) for choice in wrong)
        return el("article.box", el("h3", self._title(counted)), self._wrong_bet(counted), plays)

    def _wrong_bet(self, counted: CountedRound) -> Node | None:
        if counted.ramps_bet is None:
            return None
        text = self.text
        advice = bet_advice(counted.reading, counted.ramps_bet, text)
        bet = text("review.you_bet", chips=text.chips(counted.bet))
        cost = text("review.bet_free")
        if counted.bet_cost:
            cost = text("review.bet_cost", chips=cost_label(counted.bet_cost, text))
        return el(".mistake", el("p", el("b", advice), f" {bet} {cost}"))

    def _count_label(self, counted: CountedRound) -> str:
        """Writes a true count to a tenth, and KO's running count as the whole number that it is."""
        counting = counted.played.counting
        if counting and counting.system.imbalance:
            return self.text.count(counted.reading)
        return reading_label(counted.reading, self.text)

    def _draw_rounds(self) -> Node:
        """Lists every round's count and bet."""
        text = self.text
        heads = [text(key) for key in ("figure.rounds", "review.count", "review.bet")]
        rows = (
            [
                text.number(counted.number) + (" ✗" if counted.has_an_error else ""),
                self._count_label(counted),
                text.chips(counted.bet),
            ]
            for counted in self._rounds
        )
        return figures_table("compared", heads, rows)
