"""The end of a day's hands: the score beside what luck gave, and each mistake explained."""

from datetime import date

from blackjack.features.daily.addresses import day_address
from blackjack.features.daily.attempt import (
    Attempt,
    DayScore,
    LaterAttempt,
    Rating,
    rating_of,
    stored_later_attempt,
)
from blackjack.features.daily.friends_scores import SharedScore, friends_scores, note_sent
from blackjack.features.daily.score_words import (
    attempt_note,
    comparison,
    friends_line,
    score_sentence,
    unreadable_score_note,
)
from blackjack.features.daily.week import Week, week_ending
from blackjack.game.days import DAILY_HANDS
from blackjack.game.rounds import Replayed, replay
from blackjack.solving.review import Judged, cost_of
from blackjack.ui.context import Context, Request
from blackjack.ui.mistakes import Mistakes
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import answer, columns, fold, group, section
from blackjack.ui.past_round import past_round
from blackjack.ui.place import NoState
from blackjack.ui.plots import bars
from blackjack.ui.screen import Screen
from blackjack.ui.signed_sharing import SignedSharing

_SIGNS = {"right": "✓", "close": "≈", "wrong": "✗"}
_SHARED_TILES: dict[Rating, str] = {"right": "🟩", "close": "🟨", "wrong": "⬛"}
_MINUTES_AN_HOUR = 60


class SummaryScreen(Screen[NoState]):
    """A finished attempt's score, the week, and the hands that had a mistake."""

    def __init__(self, context: Context, request: Request, attempt: Attempt) -> None:
        super().__init__(context, request)
        self._attempt = attempt
        self._day = attempt.day.isoformat()
        self._sharing = SignedSharing(
            context, "daily.copied", self._shared_message, self._note_sent
        )
        self._week = Week(self.display, self.device, request.states)
        self._mistakes = Mistakes(context, request.states)

    def begin_new_day(self, yesterday: str) -> None:
        if self.request.address.path == "daily":
            self.context.reopen()

    async def load(self) -> None:
        if self._attempt.score is None:
            await self._attempt.work_out_score(self.solver)
        self.display.redraw()
        await self._score_the_week()
        if score := self._attempt.score:
            await self._mistakes.load(played for played, judged in score.hands if cost_of(judged))

    def content(self) -> Child:
        text, score = self.text, self._attempt.score
        if score is None:
            return self.waiting("history.reviewing")
        week = self._week.content(self.game.saved.progress.days, self._day)
        slips = [
            el(
                "article.box.round",
                past_round(
                    self._title(number, judged),
                    Replayed(played, replay(played)),
                    [choice for choice in judged if choice.cost],
                    self._mistakes,
                ),
            )
            for number, (played, judged) in enumerate(score.hands, start=1)
            if cost_of(judged)
        ]
        return [
            columns(self._answer(score), group(text("daily.week"), week, self._next_hands())),
            section(text("your_mistakes"), el(".cards", slips)) if slips else None,
            fold("with_luck", text("daily.with_luck"), self._result_in_parts(score)),
        ]

    async def _score_the_week(self) -> None:
        """Scores this week's finished days that were left unscored, or scored only in chips."""
        for name in week_ending(self.device.today()):
            day = self.game.saved.progress.days.get(name)
            if day and day.right is None:
                attempt = Attempt(self.game, date.fromisoformat(name))
                if attempt.finished:
                    await attempt.work_out_score(self.solver)

    def _answer(self, score: DayScore) -> Node:
        """Draws the score with a tile for each hand, Share, and Play again."""
        text, counts = self.text, self._attempt.counts and self._attempt.lasts
        again = button(text("daily.again"), tap(self._play_again), "plain" if counts else "")
        tiles = (
            el(
                "li",
                el("span", _SIGNS[rating], aria_hidden=True),
                el("span.unseen", text(f"daily.mark.{rating}")),
                data_mark=rating,
            )
            for rating in score.ratings
        )
        return answer(
            self.device.spell_date(self._day, text.language),
            text("daily.tally", right=score.right, of=DAILY_HANDS),
            el("p", score_sentence(score, text), data_score=score.mistakes_cost),
            el("ol.marks", tiles),
            None if counts else el("p.note", attempt_note(self._attempt, text)),
            self._friends(),
            self._sharing.content(again) if counts else el(".buttons", again),
        )

    def _friends(self) -> Node | None:
        """Sets each score that a link has brought beside the player's first try, if any."""
        text, own = self.text, self._first_try()
        has_a_score = self._attempt.saved_day.right is not None
        rows = [
            el(
                "li",
                el("b.friends-score", friends_line(friend, text)),
                [" ", comparison(own, friend, text)] if has_a_score else None,
            )
            for friend in friends_scores(self.game, self._attempt.day)
        ]
        if note := unreadable_score_note(self.request.address.query, self._attempt.day, text):
            rows.append(el("li", note))
        return el("ul.friends", rows) if rows else None

    def _first_try(self) -> SharedScore:
        day = self._attempt.saved_day
        return SharedScore(self.game.settings.player_name, day.right or 0, day.score or 0)

    def _next_hands(self) -> Node:
        """Links to today's hands or, once they are played, says when the next ones come."""
        text, minutes = self.text, self.device.minutes_to_midnight()
        today = self.game.saved.progress.days.get(self.device.today())
        if today is None or today.score is None:
            return el("a.button", text("daily.play_today"), href="#daily")
        if minutes < _MINUTES_AN_HOUR:
            return el("p.note", text.counted("daily.next.minutes", minutes))
        return el("p.note", text.counted("daily.next.hours", round(minutes / _MINUTES_AN_HOUR)))

    def _title(self, number: int, judged: list[Judged]) -> str:
        key = "daily.hand.close" if rating_of(judged) == "close" else "daily.hand"
        return self.text(key, number=number)

    def _result_in_parts(self, score: DayScore) -> Child:
        """Draws the net result as what was expected, the mistakes, and luck."""
        text = self.text
        parts = {
            text("daily.expected"): score.expected,
            text("part.mistakes"): -score.mistakes_cost,
            text("part.luck"): score.luck,
            text("figure.net"): score.net,
        }
        return [bars(parts, text), el("p.note", text("daily.parts.note"))]

    def _play_again(self) -> None:
        """Starts a later attempt, or goes on with one that was left unfinished."""
        later = stored_later_attempt(self.request.states)
        if Attempt(self.game, self._attempt.day, later).finished:
            later.value = LaterAttempt()
        self.display.go(day_address(self._day, again=True))

    def _note_sent(self) -> None:
        note_sent(self._first_try(), self.game, self._attempt.day)

    def _shared_message(self) -> tuple[str, str]:
        """Writes the words and the link to share. Sorted tiles do not tell which hands are hard."""
        text, own, score = self.text, self._first_try(), self._attempt.score
        ratings = score.ratings if score else []
        tiles = "".join(tile * ratings.count(rating) for rating, tile in _SHARED_TILES.items())
        said = text(
            "daily.message",
            day=self.device.spell_date(self._day, text.language),
            tally=text("daily.tally", right=own.right, of=DAILY_HANDS),
        )
        # In a query, which a release that knows no scores passes over.
        address = f"{day_address(self._day)}?score={own.code(self._attempt.day)}"
        return f"{said}\n{tiles}", self.device.link_to(f"#{address}")
