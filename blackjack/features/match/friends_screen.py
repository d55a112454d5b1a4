"""`#friends`: matches on one phone, and challenges by link with the score against each name."""

from blackjack.features.match import challenges, tour
from blackjack.features.match.addresses import match_address
from blackjack.features.match.challenge_link import Challenge, challenges_in
from blackjack.features.match.challenge_words import (
    about_sender,
    duel_verdict,
    score_words,
    tally_list,
)
from blackjack.features.match.evening_section import EveningSection
from blackjack.features.match.kept_match import KeptMatch, is_finished, new_seed
from blackjack.features.match.paste_box import PasteBox
from blackjack.features.match.venue import venue_name
from blackjack.game.matches import FRIENDS, TOUR
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import columns, fold, group, link_row, links, section
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen

_ROWS_IN_SIGHT = 5


class FriendsBox(Screen[NoState]):
    """The way to `#friends`, as Challenges shows it."""

    def content(self) -> Child:
        text, progress = self.text, self.game.saved.progress
        about = text("friends.evening_is_on" if progress.evening.wins else "friends.about")
        return links(link_row("friends", "people", text("screen.friends"), about))


class FriendsScreen(Screen[NoState]):
    """Both ways to play a person."""

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._evening = EveningSection(context, request)
        self._paste_box = PasteBox(self.display)

    def content(self) -> Child:
        text = self.text
        label = text("tour.resume" if self._unsent_match() else "friends.play_to_send")
        by_link = [
            el("p", text("friends.by_link.about")),
            button(label, tap(self._play_one_to_send), id="play-to-send"),
            self._paste_box.content(),
        ]
        one_phone = group(text("friends.one_phone"), self._evening.content())
        links_and_scores = [
            self._scores(),
            group(text("friends.by_link"), by_link),
            self._challenges(),
        ]
        progress = self.game.saved.progress
        # The way that the player has been using comes first.
        if progress.challenges_received and not progress.evening.wins:
            return columns(links_and_scores, one_phone)
        return columns(one_phone, links_and_scores)

    def _scores(self) -> Node | None:
        text, tallies = self.text, challenges.tallies(self.game.saved.progress)
        note = el("p.note", text("friends.first_tries"))
        return group(text("friends.scores"), tally_list(tallies, text), note) if tallies else None

    def _challenges(self) -> Node | None:
        """Lists what waits to be sent or for an answer, and then what was received."""
        text, progress = self.text, self.game.saved.progress
        received = challenges_in(reversed(progress.challenges_received))
        rows = [
            *map(self._row_to_send, challenges.ready_to_send(progress)),
            *map(self._sent_row, challenges.unanswered(progress)),
            *map(self._received_row, received),
        ]
        if not rows:
            return None
        earlier = rows[_ROWS_IN_SIGHT:]
        return section(
            text("screen.challenges"),
            links(rows[:_ROWS_IN_SIGHT]),
            fold("earlier", text("friends.earlier"), links(earlier)) if earlier else None,
        )

    def _row_to_send(self, name: str) -> Node:
        challenge = challenges.challenge_of(KeptMatch(self.game, name), "")
        return self._row(challenge, self.text("friends.not_sent"), match_address(name, "send"))

    def _sent_row(self, challenge: Challenge) -> Node:
        return self._row(challenge, self.text("friends.sent"))

    def _received_row(self, challenge: Challenge) -> Node:
        own = self.game.saved.progress.match_scores.get(challenge.terms.seed)
        if own:
            return self._row(challenge, duel_verdict(own, challenge, self.text))
        return self._row(challenge, about_sender("challenge.invites", challenge, self.text))

    def _row(self, challenge: Challenge, title: str, address: str = "") -> Node:
        score = score_words(challenge.score, self.text, is_second_try=challenge.is_second_try)
        about = f"{venue_name(challenge.terms, self.text)} · {score}"
        return link_row(address or challenge.address, "cup", title, about)

    def _unsent_match(self) -> str | None:
        """Finds the latest unfinished first try that answers no challenge, and so has no row."""
        names = (
            name
            for name, saved in reversed([*self.game.saved.progress.matches.items()])
            if name not in (TOUR, FRIENDS)
            and not (saved.challenge or saved.is_second_try or is_finished(saved))
        )
        return next(names, None)

    def _play_one_to_send(self) -> None:
        terms = tour.terms_at(tour.next_casino(self.game.saved.progress))._replace(seed=new_seed())
        name = self._unsent_match() or challenges.start_match_by_link(self.game, terms)
        self.display.go(match_address(name))
