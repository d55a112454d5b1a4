"""The challenges that the player has sent and been sent, and the score against each name."""

from typing import Literal, NamedTuple

from blackjack.features.match.challenge_link import Challenge, challenges_in
from blackjack.features.match.kept_match import KeptMatch, is_finished, score_of
from blackjack.game.game import Game
from blackjack.game.matches import FRIENDS, TOUR, MatchScore, SavedMatch, Terms
from blackjack.game.progress import CHALLENGES_KEPT, Progress

ANSWERS_KEPT = 20
"""How many finished answers to challenges keep their moves, which a link to send back needs."""

UNSENT_KEPT = 3
"""How many finished matches wait to be sent. Each has a row, and rematches would fill a list."""

Outcome = Literal["won", "lost", "tied"]
OUTCOMES: tuple[Outcome, ...] = ("won", "lost", "tied")


class Tally(NamedTuple):
    """How the player's first tries have gone against one name's."""

    name: str
    won: int = 0
    lost: int = 0
    tied: int = 0


def outcome_of(own: MatchScore, theirs: MatchScore) -> Outcome:
    return "won" if own.beats(theirs) else "lost" if theirs.beats(own) else "tied"


def name_of_first_try(seed: int) -> str:
    """Gives the name under which a match by link is first saved."""
    return f"{seed:x}"


def name_of_next_try(progress: Progress, seed: int) -> str:
    """Gives the name of the match to start or go on with. A second try leaves the first alone."""
    return name_of_first_try(seed) + ("-again" if seed in progress.match_scores else "")


def answered_by(saved: SavedMatch) -> Challenge | None:
    """Finds the challenge that a match answers."""
    return next(challenges_in([saved.challenge]), None) if saved.challenge else None


def challenge_of(kept: KeptMatch, name: str) -> Challenge:
    """Makes the link's content for a lone player's finished match."""
    match, answered = kept.match, answered_by(kept.saved)
    seat = match.people[0]
    stacks = tuple(after_hand.of(seat) for after_hand in match.stacks_by_hand[1:])
    answers = answered.score if answered else None
    place = score_of(match, seat).place
    return Challenge(kept.terms, name, place, stacks, kept.saved.is_second_try, answers)


def is_own(game: Game, challenge: Challenge) -> bool:
    """Tells whether the player made this link, even if they copied it without a tap."""
    progress, seed = game.saved.progress, challenge.terms.seed
    if challenge.code in progress.challenges_received:
        return False
    if challenge.code in progress.challenges_sent:
        return True
    was_challenged = any(
        received.terms.seed == seed and not received.answers
        for received in challenges_in(progress.challenges_received)
    )
    is_alike = progress.match_scores.get(seed) == challenge.score
    if is_alike and (first_try := name_of_first_try(seed)) in progress.matches:
        is_alike = challenge_of(KeptMatch(game, first_try), "").stacks == challenge.stacks
    # A friend who ties, and has the same name or none, differs only in who answered whom.
    is_own_side = was_challenged == bool(challenge.answers)
    return is_alike and is_own_side and challenge.name == game.settings.player_name


def note_sent(game: Game, challenge: Challenge) -> None:
    progress = game.saved.progress
    game.keep_progress(
        progress._replace(challenges_sent=_with(progress.challenges_sent, challenge))
    )


def note_received(game: Game, challenge: Challenge) -> None:
    progress = game.saved.progress
    if challenge.code not in progress.challenges_received and not is_own(game, challenge):
        received = _with(progress.challenges_received, challenge)
        game.keep_progress(progress._replace(challenges_received=received))


def start_match_by_link(game: Game, terms: Terms, answering: Challenge | None = None) -> str:
    """Starts a match unless it is in play already, and gives its name.

    Finished matches by link are forgotten, but for the latest first tries at a friend's challenge
    and the latest that wait to be sent.
    """
    progress = game.saved.progress
    name = name_of_next_try(progress, terms.seed)
    answers = [
        other
        for other, saved in progress.matches.items()
        if saved.challenge and not saved.is_second_try and saved.terms.seed in progress.match_scores
    ]
    kept = (TOUR, FRIENDS, *answers[-ANSWERS_KEPT:], *ready_to_send(progress))
    matches = {
        other: saved
        for other, saved in progress.matches.items()
        if other in kept or not is_finished(saved)
    }
    code, is_second_try = answering.code if answering else "", terms.seed in progress.match_scores
    matches.setdefault(name, SavedMatch(terms, challenge=code, is_second_try=is_second_try))
    game.keep_progress(progress._replace(matches=matches))
    return name


def has_a_second_try(progress: Progress, challenge: Challenge) -> bool:
    """Tells whether a link is a second try, or answers one that the player sent or was sent."""
    if challenge.is_second_try or not challenge.answers:
        return challenge.is_second_try
    known = challenges_in((*progress.challenges_sent, *progress.challenges_received))
    answered = challenge.terms.seed, challenge.answers
    alike = [asked for asked in known if (asked.terms.seed, asked.score) == answered]
    return bool(alike) and all(asked.is_second_try for asked in alike)


def is_same_result(one: Challenge, other: Challenge | None) -> bool:
    """Tells whether two links differ at most in that one of them has no name."""
    return other is not None and (
        one._replace(name="") == other or other._replace(name="") == one or one == other
    )


def tallies(progress: Progress) -> list[Tally]:
    """Adds up the first tries against each name, the name that was played latest first."""
    counted: dict[str, dict[int, Outcome]] = {}
    names: dict[str, str] = {}
    received = list(challenges_in(progress.challenges_received))
    sent_again_with_a_name = {link._replace(name="").code for link in received if link.name}
    for challenge in received:
        own, key = progress.match_scores.get(challenge.terms.seed), challenge.name.casefold()
        is_repeated = challenge.code in sent_again_with_a_name
        if own and not is_repeated and not has_a_second_try(progress, challenge):
            counted[key] = counted.pop(key, {})
            counted[key].setdefault(challenge.terms.seed, outcome_of(own, challenge.score))
            names[key] = challenge.name
    return [
        Tally(names[key], *map([*outcomes.values()].count, OUTCOMES))
        for key, outcomes in reversed(counted.items())
    ]


def ready_to_send(progress: Progress) -> list[str]:
    """Names the latest matches that were played in order to be sent, and have not been."""
    sent = {challenge.terms.seed for challenge in challenges_in(progress.challenges_sent)}
    names = [
        name
        for name, saved in reversed([*progress.matches.items()])
        if name not in (TOUR, FRIENDS)
        and not (saved.challenge or saved.is_second_try or saved.terms.seed in sent)
        and is_finished(saved)
    ]
    return names[:UNSENT_KEPT]


def unanswered(progress: Progress) -> list[Challenge]:
    """Lists the challenges that were sent and have had no answer, the latest first."""
    answered = {challenge.terms.seed for challenge in challenges_in(progress.challenges_received)}
    sent = {
        challenge.terms.seed: challenge for challenge in challenges_in(progress.challenges_sent)
    }
    return [sent[seed] for seed in reversed(sent) if seed not in answered]


def _with(codes: tuple[str, ...], challenge: Challenge) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*codes, challenge.code)))[-CHALLENGES_KEPT:]
