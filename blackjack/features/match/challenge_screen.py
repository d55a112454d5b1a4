"""`#challenge`: a link from a friend, before its match is played or after."""

from blackjack.engine.errors import BadInputError
from blackjack.engine.match.rules import HANDS
from blackjack.features.match import challenges
from blackjack.features.match.addresses import match_address
from blackjack.features.match.challenge_link import Challenge, read_challenge
from blackjack.features.match.challenge_words import (
    about_answer,
    about_sender,
    duel,
    duel_verdict,
    message_for,
    score_words,
    tally_list,
)
from blackjack.features.match.kept_match import is_finished, new_seed
from blackjack.features.match.paste_box import PasteBox
from blackjack.features.match.seats import capitalised
from blackjack.features.match.venue import rivals_habits, skyline, venue_name, venue_rules
from blackjack.game.matches import MatchScore
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, button, el, tap
from blackjack.ui.parts import answer
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.sharing import Sharing


def open_challenge(context: Context, request: Request) -> Screen[NoState]:
    try:
        return ChallengeScreen(context, request, read_challenge(request.parts[0]))
    except BadInputError as error:
        return BadLinkScreen(context, request, error)


class BadLinkScreen(Screen[NoState]):
    """Says why a link cannot be read, and takes the whole message in its place."""

    def __init__(self, context: Context, request: Request, error: BadInputError) -> None:
        super().__init__(context, request)
        self._error = error
        self._paste_box = PasteBox(self.display)

    def content(self) -> Child:
        text = self.text
        why = el("p", capitalised(f"{text.fault(self._error)}."))
        return el(
            ".narrow", answer(None, text("challenge.unreadable"), why), self._paste_box.content()
        )


class ChallengeScreen(Screen[NoState]):
    """An invitation to play a friend's cards or, once both have, who did better."""

    def __init__(self, context: Context, request: Request, challenge: Challenge) -> None:
        super().__init__(context, request)
        self._challenge = challenge
        self._sharing = Sharing(self.display, self.device, "challenge.copied")

    @property
    def _first_try(self) -> MatchScore | None:
        return self.game.saved.progress.match_scores.get(self._challenge.terms.seed)

    def enter(self) -> None:
        if self._first_try:
            challenges.note_received(self.game, self._challenge)

    def content(self) -> Child:
        text, challenge, own = self.text, self._challenge, self._first_try
        invites = "challenge.answered" if challenge.answers else "challenge.invites"
        if challenges.is_own(self.game, challenge):
            key = "challenge.own.result" if challenge.answers else "challenge.own"
            title, told = text(key), self._own_link()
        elif own:
            title, told = duel_verdict(own, challenge, text), self._comparison(own)
        else:
            title, told = about_sender(invites, challenge, text), self._invitation()
        casino = el("p", venue_name(challenge.terms, text))
        header = skyline(challenge.terms, casino, el("h2", title))
        return el("section.casino.next-match.narrow", header, el("div", told))

    def _invitation(self) -> Child:
        text, challenge = self.text, self._challenge
        score = score_words(challenge.score, text, is_second_try=challenge.is_second_try)
        # A result that comes back may open where its challenge was never played, as in Safari.
        answered = challenge.answers and duel(
            text("challenge.challenger"), challenge.answers, challenge, text
        )
        return [
            el("p", about_sender("challenge.to_beat", challenge, text, score=score, hands=HANDS)),
            answered or None,
            self._way_in(text("challenge.play"), "main"),
            rivals_habits(challenge.terms, text),
            el("p.note", venue_rules(challenge.terms, text)),
        ]

    def _comparison(self, own: MatchScore) -> Child:
        text = self.text
        name = challenges.name_of_first_try(self._challenge.terms.seed)
        saved = self.game.saved.progress.matches.get(name)
        against_them = [
            tally
            for tally in challenges.tallies(self.game.saved.progress)
            if tally.name.casefold() == self._challenge.name.casefold()
        ]
        send_back = None
        if saved and challenges.is_same_result(self._challenge, challenges.answered_by(saved)):
            address = match_address(name, "send")
            send_back = el("a.button", text("challenge.send_back"), href=f"#{address}")
        # A friend who answered the player's second try was given another verdict than this one.
        has_second_try = challenges.has_a_second_try(self.game.saved.progress, self._challenge)
        return [
            duel(text("match.you"), own, self._challenge, text),
            el("p.note", text("friends.first_tries")) if has_second_try else None,
            tally_list(against_them, text) if against_them else None,
            button(text("challenge.new"), tap(self._play_a_new_one), "main"),
            send_back,
            self._way_in(text("challenge.again")),
            el("a.button.plain", text("friends.all_scores"), href="#friends"),
        ]

    def _own_link(self) -> Child:
        text, challenge = self.text, self._challenge
        words, link = message_for(challenge, text), self.device.link_to(f"#{challenge.address}")
        about = (
            about_answer(challenge, self.game.saved.progress, text)
            if challenge.answers
            else text("challenge.own.about")
        )
        return [
            el("p", about),
            el(".buttons.even", self._sharing.buttons(words, link, "main")),
            self._sharing.outcome(link, words),
            self._way_in(text("challenge.again")),
        ]

    @property
    def _is_in_play(self) -> bool:
        progress, seed = self.game.saved.progress, self._challenge.terms.seed
        saved = progress.matches.get(challenges.name_of_next_try(progress, seed))
        return saved is not None and not is_finished(saved)

    def _way_in(self, label: str, look: str = "") -> Node:
        label = self.text("tour.resume") if self._is_in_play else label
        return button(label, tap(self._play), look, id="next", data_next=True)

    def _play(self) -> None:
        challenge = self._challenge
        answering = None if challenges.is_own(self.game, challenge) else challenge
        challenges.note_received(self.game, challenge)
        name = challenges.start_match_by_link(self.game, challenge.terms, answering)
        self.display.go(match_address(name))

    def _play_a_new_one(self) -> None:
        terms = self._challenge.terms._replace(seed=new_seed())
        self.display.go(match_address(challenges.start_match_by_link(self.game, terms)))
