"""The part of `#friends` that sets up an evening on one phone, and keeps its score."""

from typing import NamedTuple

from blackjack.engine.chips import Circle
from blackjack.engine.errors import BadInputError
from blackjack.features.match.addresses import match_address
from blackjack.features.match.evening import end_evening, evenings_terms, start_evenings_match
from blackjack.features.match.kept_match import KeptMatch
from blackjack.features.match.seats import LEFT_TO_RIGHT, Seats
from blackjack.features.match.venue import venue_rules
from blackjack.game.casinos import CASINOS
from blackjack.game.matches import FRIENDS, Evening
from blackjack.game.names import LONGEST_PLAYERS_NAME, players_name
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import fold
from blackjack.ui.signed_sharing import name_field, name_refusal
from blackjack.ui.widgets import choice


class EveningState(NamedTuple):
    """An open question about the evening."""

    is_stopping: bool = False


def evenings_score(evening: Evening, seats: Seats) -> Node:
    """Draws how many matches each seat has won."""
    wins = dict(zip(Circle, evening.wins, strict=False))
    columns = (
        el(
            "li",
            seats.emblem(seat),
            el("span", seats.name(seat)),
            el("b", str(wins.get(seat, 0))),
            data_better=wins.get(seat) == max(wins.values(), default=0) > 0,
        )
        for seat in LEFT_TO_RIGHT
    )
    return el("ul.duel", columns, aria_label=seats.text("evening.score"))


class EveningSection:
    """The people, the place and the hints before an evening, and its score once it has begun."""

    def __init__(self, context: Context, request: Request) -> None:
        self._game = context.game
        self._display = context.display
        self._state = request.states.of_this_visit(EveningState())
        self._refusal = ""

    @property
    def _evening(self) -> Evening:
        return self._game.saved.progress.evening

    def content(self) -> Child:
        return self._score() if self._evening.wins else self._set_up()

    def _set_up(self) -> Child:
        text, evening = self._display.text, self._evening
        counts = {count: str(count) for count in (2, len(Circle))}
        fields = (
            name_field(f"name-{number}", text("friends.player", number=number), name)
            for number, name in enumerate(evening.names, start=1)
        )
        hints = {False: text("value.false"), True: text("value.true")}
        return [
            choice(
                "people",
                text("evening.people"),
                counts,
                len(evening.names),
                self._set_people,
                text("evening.people.note"),
            ),
            el(".names", fields),
            el("p.note", text("evening.names", most=LONGEST_PLAYERS_NAME)),
            self._choice_of_place(),
            choice(
                "hints",
                text("evening.hints"),
                hints,
                evening.hints,
                self._set_hints,
                text("evening.hints.agreed"),
            ),
            el("p.refusal", self._refusal, role="alert", data_momentary=True)
            if self._refusal
            else None,
            button(text("evening.start"), tap(self._play), "main", id="next", data_next=True),
        ]

    def _score(self) -> Child:
        text, kept = self._display.text, self._match_in_play()
        terms = kept.terms if kept else evenings_terms(self._game)
        score = [
            el("p.note", text("evening.score")),
            evenings_score(self._evening, Seats(terms, self._evening.names, text)),
        ]
        if self._state.value.is_stopping:
            keep = button(text("evening.keep"), tap(self._ask_to_stop, False), "main")
            answers = el(".buttons.even", button(text("evening.stop.yes"), tap(self._stop)), keep)
            return [score, el("p", text("evening.stop.ask"), role="alert"), answers]
        label = text("tour.resume" if kept else "evening.next")
        onward = button(label, tap(self._play), "main", id="next", data_next=True)
        return [
            score,
            None if kept else self._choice_of_place(),
            el(".buttons.even", onward, button(text("evening.stop"), tap(self._ask_to_stop, True))),
        ]

    def _choice_of_place(self) -> Node:
        text, terms = self._display.text, evenings_terms(self._game)
        places = {"own": text("casino.own")}
        places |= {casino.preset: text(f"casino.{casino.preset}") for casino in CASINOS}
        options = choice(
            "place",
            text("evening.place"),
            places,
            terms.casino or "own",
            self._set_place,
            venue_rules(terms, text),
            "wrapping",
        )
        return fold("place", text("evening.at", casino=places[terms.casino or "own"]), options)

    def _match_in_play(self) -> KeptMatch | None:
        kept = (
            KeptMatch(self._game, FRIENDS) if FRIENDS in self._game.saved.progress.matches else None
        )
        return kept if kept and not kept.match.is_over else None

    def _keep_typed_names(self, most: int = len(Circle)) -> bool:
        """Saves the names in the first `most` fields, if on show. False if one is refused."""
        if self._evening.wins:
            return True
        numbers = range(1, min(most, len(self._evening.names)) + 1)
        try:
            names = tuple(players_name(self._display.typed(f"name-{number}")) for number in numbers)
        except BadInputError:
            self._refusal = name_refusal(self._display.text)
            return False
        given = [name.casefold() for name in names if name]
        self._refusal = (
            self._display.text("evening.same_name") if len({*given}) < len(given) else ""
        )
        self._keep(self._evening._replace(names=names))
        return not self._refusal

    def _keep(self, evening: Evening) -> None:
        self._game.keep_progress(self._game.saved.progress._replace(evening=evening))

    def _set_people(self, count: int) -> None:
        self._keep_typed_names(count)
        self._keep(self._evening._replace(names=(*self._evening.names, "")[:count]))

    def _set_place(self, place: str) -> None:
        self._keep_typed_names()
        self._keep(self._evening._replace(casino="" if place == "own" else place))

    def _set_hints(self, hints: bool) -> None:
        self._keep_typed_names()
        self._keep(self._evening._replace(hints=hints))

    def _play(self) -> None:
        if self._keep_typed_names():
            if not self._match_in_play():
                start_evenings_match(self._game)
            self._display.go(match_address(FRIENDS))

    def _ask_to_stop(self, is_stopping: bool) -> None:
        self._state.value = EveningState(is_stopping)

    def _stop(self) -> None:
        self._ask_to_stop(False)
        end_evening(self._game)
