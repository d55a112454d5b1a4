"""`#result`: how a match ended, what it earned, and how much of that was luck."""

from blackjack.engine.chips import Circle
from blackjack.features.match import tour
from blackjack.features.match.challenge_words import duel, duel_verdict
from blackjack.features.match.challenges import answered_by
from blackjack.features.match.chance_picture import chance_picture
from blackjack.features.match.evening_section import evenings_score
from blackjack.features.match.kept_match import KeptMatch, has_won, score_of
from blackjack.features.match.looks import look_of, sample
from blackjack.features.match.rematch import start_rematch
from blackjack.features.match.review import (
    JudgedMove,
    between_hands,
    chances_at,
    judge_moves,
)
from blackjack.features.match.review_words import costliest_decision, luck_and_skill, where_missed
from blackjack.features.match.seats import LEFT_TO_RIGHT, Seats
from blackjack.features.match.send_screen import way_to_send
from blackjack.features.match.standing_words import margin_line, verdict
from blackjack.features.match.stars import star_list
from blackjack.features.match.venue import skyline, venue_name
from blackjack.game.casinos import CASINOS, Casino
from blackjack.game.matches import FRIENDS, TOUR, Star, Terms
from blackjack.game.settings import Look
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import answer, columns, group
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.task import Task


class ResultScreen(Screen[NoState]):
    """The end of any match."""

    def __init__(self, context: Context, request: Request, kept: KeptMatch) -> None:
        super().__init__(context, request)
        self._kept = kept
        self._starting = Task(self.display.redraw)
        self._chances: list[dict[Circle, float]] = []
        self._judged: list[JudgedMove] | None = None

    @property
    def _seats(self) -> Seats:
        return Seats(self._kept.terms, self.game.saved.progress.evening.names, self.text)

    async def load(self) -> None:
        kept, solver = self._kept, self.solver
        moments = between_hands(kept.moments)
        self._chances = [await chances_at(solver, moment, kept.terms.seating) for moment in moments]
        await tour.award_stars(self.game, solver)
        self.display.redraw()
        self._judged = await judge_moves(solver, kept) if self._seats.player else []

    def leave(self) -> None:
        super().leave()
        self._starting.cancel()

    def content(self) -> Child:
        return columns(
            [self._duel(), self._ending(), self._earnings(), self._evening()], self._story()
        )

    def _ending(self) -> Node:
        """Draws the verdict, the standings and the ways on."""
        text, match, seats = self.text, self._kept.match, self._seats
        place = match.places[seats.player] if seats.player else None
        rows = (
            el(
                "li",
                el("span.place", str(match.places[seat])),
                seats.emblem(seat),
                el("span", seats.name(seat)),
                el("b", text.chips(match.stacks.of(seat))),
                data_person=seat if seat in seats.people else None,
            )
            for seat in sorted(LEFT_TO_RIGHT, key=match.places.__getitem__)
        )
        return el(
            "section.casino.ending",
            skyline(
                self._kept.terms,
                el("p", venue_name(self._kept.terms, text)),
                el("h2", verdict(match, seats), data_place=place),
            ),
            el(
                "div",
                el("p", margin_line(match, seats)),
                el("ol.standings", rows),
                el(
                    ".buttons.even",
                    self._ways_on(),
                    None if self._kept.saved.challenge else self._way_to_send(),
                ),
                el("p.refusal", text("solver.failed")) if self._starting.failed else None,
            ),
        )

    def _duel(self) -> Node | None:
        """Draws who did better, if the match answers a challenge."""
        text, match, saved = self.text, self._kept.match, self._kept.saved
        if not (challenge := answered_by(saved)):
            return None
        own = score_of(match, match.people[0])
        return answer(
            text("challenge.same_cards"),
            duel_verdict(own, challenge, text),
            duel(text("match.you"), own, challenge, text, is_second_try=saved.is_second_try),
            el("p.note", text("friends.first_tries"))
            if saved.is_second_try or challenge.is_second_try
            else None,
            el(".buttons.even", self._way_to_send("main")),
        )

    def _way_to_send(self, look: str = "") -> Node | None:
        if not self._seats.player:
            return None
        label, address, link = way_to_send(self.context, self._kept)
        return el(f"a.button.{look}".rstrip("."), label, href=f"#{address}", data_challenge=link)

    def _evening(self) -> Node | None:
        if self._kept.name != FRIENDS:
            return None
        score = evenings_score(self.game.saved.progress.evening, self._seats)
        return group(self.text("evening.score"), score)

    def _ways_on(self) -> Child:
        text, rematch = self.text, tap(self._start, None)
        if self._kept.saved.challenge:
            return button(text("challenge.new"), rematch, id="next", data_next=True)
        if not (casino := self._casino_opened()):
            return button(text("match.rematch"), rematch, "main", id="next", data_next=True)
        terms = tour.terms_at(casino)
        label = text("match.result.next_casino", casino=venue_name(terms, text))
        return [
            button(label, tap(self._start, terms), "main", id="next", data_next=True),
            button(text("match.rematch"), rematch, id="rematch"),
        ]

    def _casino_opened(self) -> Casino | None:
        """Finds the casino that a win on the tour leads on to, while there is one."""
        progress = self.game.saved.progress
        is_won = self._kept.name == TOUR and has_won(self._kept.match, self._kept.match.people[0])
        return tour.next_casino(progress) if is_won and not tour.is_complete(progress) else None

    def _earnings(self) -> Node | None:
        """Draws the stars that a match on the tour earned, and the felt that a win gave."""
        text, saved = self.text, self._kept.saved
        if self._kept.name != TOUR or saved.stars is None:
            return None
        is_won = has_won(self._kept.match, self._kept.match.people[0])
        look = look_of(saved.terms.casino) if is_won else None
        is_the_end = is_won and saved.terms.casino == CASINOS[-1].preset
        return group(
            text("match.result.stars"),
            star_list(saved.stars, text, self._missed_at),
            el("p.note", text("match.result.hinted")) if saved.hinted else None,
            self._prize(look) if look else None,
            el("p", text("match.result.tour_complete")) if is_the_end else None,
        )

    def _prize(self, look: Look) -> Node:
        text, is_in_use = self.text, look == self.game.settings.look
        said = el(
            "p",
            text("match.result.prize.in_use" if is_in_use else "match.result.prize"),
            role="status",
        )
        use = (
            None if is_in_use else button(text("match.result.prize.use"), tap(self._use_look, look))
        )
        return el(".prize", sample(look, text), said, use)

    def _story(self) -> Child:
        """Draws the chance hand by hand and, for a lone player, luck beside skill."""
        text = self.text
        if not self._chances:
            return self.waiting("history.reviewing")
        picture = chance_picture(self._chances, self._seats)
        if self._judged is None:
            return group(text("match.result.chances"), picture, self.waiting("history.reviewing"))
        if not (seat := self._seats.player):
            return group(text("match.result.chances"), picture)
        change = self._chances[-1][seat] - self._chances[0][seat]
        told = el("p", luck_and_skill(self._judged, change, text))
        return [
            group(text("match.result.chances"), picture, told),
            costliest_decision(self._judged, self._kept.name, text),
        ]

    def _missed_at(self, star: Star) -> Node | None:
        if self._kept.saved.hinted:
            return None
        return where_missed(star, self._judged or [], self._kept.name, self.text)

    def _use_look(self, look: Look) -> None:
        self.game.change_settings(felt=look.felt, card_back=look.back)

    def _start(self, terms: Terms | None) -> None:
        self._starting.start(lambda: start_rematch(self.context, self._kept, terms))
