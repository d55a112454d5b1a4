"""A night's outlook: the answer, its picture, and the workings behind them."""

from blackjack.engine.chips import CHIP, Cents
from blackjack.engine.rules import Rules
from blackjack.features.forecast.durations import length_of
from blackjack.features.forecast.fan import fan
from blackjack.features.forecast.forecast_request import (
    ForecastAnswer,
    is_rarer_than_one_in_twenty,
)
from blackjack.solving.marks import ENOUGH_DECISIONS
from blackjack.strategy.forecast.trip import Outlook, Trip, rounded_up, while_safe
from blackjack.ui.money import Money
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer, figures, figures_table
from blackjack.ui.text import Text

_ROWS = ("mean", "ahead", "safe")

_LEAST_CHIPS_SHOWN = 0.1


class NightReport:
    """A forecast, in words and figures."""

    def __init__(self, answered: ForecastAnswer, rules: Rules, money: Money, text: Text) -> None:
        self._request, self._forecast, self._needed = answered
        self._night, self._subjects = self._request
        self._rules = rules
        self._text = text
        self._money = money

    def outlook(self, notes: Child) -> Child:
        """Gives the answer with these `notes`, and its picture."""
        text, forecast = self._text, self._forecast
        if not forecast.outlooks:
            return self._too_little()
        end = forecast.outlooks[-1]
        low, high = self._result(end.spread[0]), self._result(end.spread[-1])
        tiles = {
            text("forecast.row.mean"): self._result(end.mean),
            text("forecast.ahead"): text.chance(end.chance_ahead),
            text("forecast.range"): text("guideline.range", low=low, high=high),
        }
        picture = el(".box", fan(forecast, self._length(end), self._money, text))
        return [self._answer(end, notes, figures(tiles)), self._larger_bets(), picture]

    def answer_in_brief(self) -> Node:
        """Gives the answer alone."""
        outlooks = self._forecast.outlooks
        return self._answer(outlooks[-1]) if outlooks else self._too_little()

    def workings(self) -> Child:
        """Gives each subject's figures side by side, and says how far they can be trusted."""
        text, trips = self._text, self._forecast.by_player
        if not trips:
            return None
        each = [self._figures(trip) for trip in trips]
        time = None if self._needed is None else self._length(trips[-1].outlook)
        heads = [time, *(text(f"forecast.{subject.name}") for subject in self._subjects)]
        rows = ([text(f"forecast.row.{row}"), *(shown[row] for shown in each)] for row in _ROWS)
        accuracy = el("p.note", self._accuracy(trips[-1].outlook))
        return [figures_table("compared", heads, rows), accuracy]

    def _answer(self, end: Outlook, *more: Child) -> Node:
        """Says what to bring or to bet, and how such a night goes."""
        text = self._text
        is_rarer = is_rarer_than_one_in_twenty(end.chance_broke)
        running_out = text("forecast.rarer" if is_rarer else "forecast.one_in_twenty")
        if self._needed is None:
            headline, instead = self._advice(end), None
        else:
            headline, instead = self._shortfall(end, self._needed)
        return answer(
            text(f"forecast.{self._subjects[-1].name}.as"),
            headline,
            el("p", instead) if instead else None,
            el("p", running_out, " ", self._on_average(end)),
            self._extra_bets_note(),
            self._largest_unit_note(),
            *more,
            id="outlook",
            role="status",
        )

    def _advice(self, end: Outlook) -> str:
        """Says what to bring or to bet, for a night that lasts as long as was asked."""
        key = "forecast.afford" if self._night.from_budget else "forecast.bring"
        return self._text(
            f"{key}.ramp" if self._night.by_ramp else key,
            bet=self._money.exactly(self._forecast.bet / CHIP),
            time=self._length(end),
            amount=self._money.exactly(self._forecast.bankroll / CHIP),
        )

    def _shortfall(self, end: Outlook, needed: Cents) -> tuple[str, str]:
        """Says that the budget may not last, how long it does, and what the whole time takes."""
        text, money, wanted = self._text, self._money, self._whole_length()
        play = text(
            "forecast.short.play.ramp" if self._night.by_ramp else "forecast.short.play",
            bet=money.exactly(self._forecast.bet / CHIP),
            time=self._length(end),
        )
        needs = text("forecast.short.needs", amount=money.exactly(needed / CHIP), wanted=wanted)
        headline = text("forecast.short", amount=money.exactly(self._night.budget), wanted=wanted)
        return headline, f"{play} {needs}"

    def _too_little(self) -> Node:
        """Says that the budget is too small, be it for the table or for the bets in mind."""
        text, money, stakes = self._text, self._money, self._night.stakes
        bet = money.exactly(self._forecast.bet / CHIP)
        if self._night.by_ramp:
            key, why = "forecast.too_little.bets", text("forecast.too_little.ramp.why", bet=bet)
        elif extras := self._extra_bets():
            a_round = stakes.circles * (self._forecast.bet + stakes.pairs + stakes.poker)
            total, key = money.exactly(a_round / CHIP), "forecast.too_little.bets"
            why = text("forecast.too_little.bets.why", extras=extras, total=total, bet=bet)
        else:
            key, why = "forecast.too_little", text("forecast.too_little.why", bet=bet)
        headline = text(key, amount=money.exactly(self._night.budget))
        return answer(None, headline, el("p", why), id="outlook", role="status")

    def _extra_bets(self) -> str:
        """Names the further circles and the side bets of each round, if there are any."""
        text, stakes, extras = self._text, self._night.stakes, []
        if stakes.circles > 1:
            extras.append(text("forecast.extras.circles", count=stakes.circles))
        if side_bets := stakes.pairs + stakes.poker:
            amount = self._money.exactly(side_bets / CHIP)
            extras.append(text("forecast.extras.side_bets", amount=amount))
        return text.listed(extras) if extras else ""

    def _extra_bets_note(self) -> Node | None:
        """Names the bets that the headline leaves out, which may come from the latest round."""
        extras = self._extra_bets()
        return el("p.note", self._text("forecast.with_extras", extras=extras)) if extras else None

    def _largest_unit_note(self) -> Node | None:
        """Says so where it is the table, and not the budget, that keeps a ramp's unit down."""
        night, maximum = self._night, self._money.exactly(self._rules.max_bet)
        has_larger = self._forecast.larger_bets or self._needed is not None
        if has_larger or not (night.by_ramp and night.from_budget):
            return None
        return el("p.note", self._text("forecast.largest_unit", maximum=maximum))

    def _on_average(self, end: Outlook) -> str:
        """Says what an average night wins or loses, or that it is too close to even to tell."""
        error = self._request.method_error(self._rules.decks, self._forecast.bet, end)
        if abs(end.mean) < max(error, _LEAST_CHIPS_SHOWN * CHIP / 2):
            return self._text("forecast.even")
        amount = self._money.roughly(abs(end.mean) / CHIP)
        key = "forecast.loses_in" if end.mean < 0 else "forecast.gains_in"
        return self._text(key, amount=amount, time=self._length(end))

    def _larger_bets(self) -> Node | None:
        """Shows what larger bets would mean for the same money."""
        text, rows = self._text, []
        for bet, outlooks in self._forecast.larger_bets.items():
            safe = while_safe(outlooks)
            lasts = self._length(safe[-1]) if safe else "–"
            gone = text.chance(outlooks[-1].chance_broke)
            rows.append([self._money.exactly(bet / CHIP), lasts, gone])
        whole = self._whole_length()
        heads = [text("forecast.larger"), text("forecast.lasts"), text("forecast.gone", time=whole)]
        return el(".box", figures_table("compared", heads, rows), id="larger") if rows else None

    def _whole_length(self) -> str:
        """Says how long the player wants to play."""
        return length_of(max(self._night.minutes_by_rounds.values()), self._text)

    def _length(self, outlook: Outlook) -> str:
        """Says how long the night has run at an outlook."""
        return length_of(self._night.minutes_by_rounds[outlook.rounds], self._text)

    def _result(self, cents: float) -> str:
        """Writes a gain or a loss, roughly and with its sign."""
        return self._money.roughly(cents / CHIP, signed=True)

    def _figures(self, trip: Trip) -> dict[str, str]:
        """Writes one subject's figures, by their row."""
        return {
            "mean": self._result(trip.outlook.mean),
            "ahead": self._text.chance(trip.outlook.chance_ahead),
            "safe": self._money.exactly(rounded_up(trip.safe_bankroll / CHIP)),
        }

    def _accuracy(self, end: Outlook) -> str:
        """Says how far the figures may be off. A player's mean is no surer than their mistakes."""
        text, subject = self._text, self._subjects[-1]
        if subject.name == "ramp":
            return text("forecast.accuracy.ramp")
        error = self._request.whole_error(self._rules.decks, self._forecast.bet, end)
        amount = self._money.roughly(max(error / CHIP, _LEAST_CHIPS_SHOWN))
        if subject.name != "you":
            more = text("forecast.not_yet", decisions=ENOUGH_DECISIONS)
            return f"{text('forecast.error', amount=amount)} {more}"
        cost, margin = text.percent(subject.cost, 1), text.percent(subject.error, 1)
        more = text("forecast.your_cost", cost=cost, error=margin)
        return f"{text('forecast.error.you', amount=amount)} {more}"
