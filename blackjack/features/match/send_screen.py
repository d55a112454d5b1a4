"""`#send`: a finished match as a challenge for a friend, or as the answer to theirs."""

from blackjack.features.match.addresses import match_address
from blackjack.features.match.challenge_link import Challenge
from blackjack.features.match.challenge_words import about_answer, message_for
from blackjack.features.match.challenges import challenge_of, note_sent
from blackjack.features.match.kept_match import KeptMatch
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, el
from blackjack.ui.parts import answer
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.signed_sharing import SignedSharing


def way_to_send(context: Context, kept: KeptMatch) -> tuple[str, str, str]:
    """Gives the label and the address of the button that ends a match, and the link itself."""
    challenge = challenge_of(kept, context.game.settings.player_name)
    label = context.display.text("challenge.send_back" if challenge.answers else "challenge.send")
    return label, match_address(kept.name, "send"), context.device.link_to(f"#{challenge.address}")


class SendScreen(Screen[NoState]):
    """The message as it will be sent, the player's name, and Share."""

    def __init__(self, context: Context, request: Request, kept: KeptMatch) -> None:
        super().__init__(context, request)
        self._kept = kept
        self._sharing = SignedSharing(context, "challenge.copied", self._message, self._note_sent)

    @property
    def _challenge(self) -> Challenge:
        return challenge_of(self._kept, self.game.settings.player_name)

    def content(self) -> Child:
        text, challenge, (words, link) = self.text, self._challenge, self._message()
        key = "challenge.send_back" if challenge.answers else "challenge.send"
        about = (
            about_answer(challenge, self.game.saved.progress, text)
            if challenge.answers
            else text("challenge.send.about")
        )
        return el(
            ".narrow",
            answer(None, text(key), el("p", about)),
            el(".box", el("p.message", words, data_challenge=link), self._sharing.content()),
        )

    def _message(self) -> tuple[str, str]:
        challenge = self._challenge
        return message_for(challenge, self.text), self.device.link_to(f"#{challenge.address}")

    def _note_sent(self) -> None:
        note_sent(self.game, self._challenge)
