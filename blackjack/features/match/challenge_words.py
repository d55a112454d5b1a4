"""What is said of a challenge: its message, and who did better."""

from collections.abc import Iterable

from blackjack.features.match.challenge_link import Challenge
from blackjack.features.match.challenges import Tally, has_a_second_try, outcome_of
from blackjack.features.match.seats import capitalised
from blackjack.features.match.venue import venue_name
from blackjack.game.matches import MatchScore
from blackjack.game.progress import Progress
from blackjack.ui.nodes import Node, el
from blackjack.ui.pieces import isolated
from blackjack.ui.text import Text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def about_sender(key: str, challenge: Challenge, text: Text, **fields: object) -> str:
    """Says a sentence about a challenge's sender, whom it calls `{name}`."""
    said = text(key, name=isolated(challenge.name) or text("challenge.friend"), **fields)
    return said if challenge.name else capitalised(said)


def score_words(score: MatchScore, text: Text, *, is_second_try: bool = False) -> str:
    """Writes a score, such as `2nd, with 850 chips`."""
    said = text(
        "challenge.score", place=text(f"place.{score.place}"), chips=text.chips(score.chips)
    )
    return text("challenge.on_a_second_try", score=said) if is_second_try else said


def message_for(challenge: Challenge, text: Text) -> str:
    """Writes the words that go with a link. They have the result, and no card."""
    score = score_words(challenge.score, text, is_second_try=challenge.is_second_try)
    fields = {"casino": venue_name(challenge.terms, text), "score": score}
    key = "challenge.message"
    if challenge.answers:
        key += f".{outcome_of(challenge.score, challenge.answers)}"
        fields["yours"] = score_words(challenge.answers, text)
    return f"{_MEDALS[challenge.place]} {text(key, **fields)}"


def about_answer(answer: Challenge, progress: Progress, text: Text) -> str:
    """Says what sending a result back does to the score between the two."""
    counts = not has_a_second_try(progress, answer)
    return text("challenge.send_back.about" if counts else "friends.first_tries")


def duel_verdict(own: MatchScore, challenge: Challenge, text: Text) -> str:
    return about_sender(f"challenge.{outcome_of(own, challenge.score)}", challenge, text)


def by_then(challenge: Challenge, hand_number: int, text: Text) -> str:
    """Says what the sender had after a hand."""
    has_ended = hand_number > len(challenge.stacks)
    chips = text.chips(challenge.stacks[-1 if has_ended else hand_number - 1])
    key = "challenge.had_ended" if has_ended else "challenge.by_then"
    return about_sender(key, challenge, text, chips=chips)


def duel(
    own_name: str, own: MatchScore, challenge: Challenge, text: Text, *, is_second_try: bool = False
) -> Node:
    """Draws two people's scores on the same cards, side by side."""

    def side(name: str, score: MatchScore, other: MatchScore, is_second: bool) -> Node:
        return el(
            "li",
            el("span", name),
            el("b", text(f"place.{score.place}")),
            el("span", text("saved.earlier.chips", chips=text.chips(score.chips))),
            el("small", text("challenge.second_try")) if is_second else None,
            data_better=score.beats(other),
        )

    sender = about_sender("challenge.sender", challenge, text)
    return el(
        "ul.duel",
        side(own_name, own, challenge.score, is_second_try),
        side(sender, challenge.score, own, challenge.is_second_try),
    )


def tally_list(tallies: Iterable[Tally], text: Text) -> Node:
    """Draws the score against each name."""
    rows = (
        el(
            "li",
            el("span", text("match.you")),
            el("b", f"{tally.won} – {tally.lost}"),
            el("span", isolated(tally.name) or capitalised(text("challenge.friend"))),
            el("small", text.counted("friends.ties", tally.tied)) if tally.tied else None,
        )
        for tally in tallies
    )
    return el("ul.tallies", rows)
