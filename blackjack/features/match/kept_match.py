"""A saved match, played again from its moves, and saved again with each new one."""

from collections.abc import Sequence
from contextlib import suppress
from random import SystemRandom

from blackjack.engine.chips import Circle
from blackjack.engine.match.match import Match, new_match, play_match
from blackjack.engine.match.rules import SEED_BITS
from blackjack.engine.referee import RefusedError
from blackjack.features.match.challenge_link import challenges_in
from blackjack.game.game import Game
from blackjack.game.matches import FRIENDS, TOUR, MatchScore, SavedMatch, Star
from blackjack.game.progress import CHALLENGES_KEPT, Progress

SCORES_KEPT = 2 * CHALLENGES_KEPT + 100
"""There is room for one score for each link that is kept, sent or received, and for some more."""


def new_seed() -> int:
    return SystemRandom().getrandbits(SEED_BITS)


def moments_of(saved: SavedMatch) -> list[Match]:
    """Gives a match at its start and after each move."""
    terms = saved.terms
    moments = [new_match(terms.rules, terms.seed, terms.people)]
    with suppress(RefusedError):  # An edited file's moves count as far as they are legal.
        for move in saved.moves:
            moments.append(play_match(moments[-1], move)[0])
    return moments


def is_finished(saved: SavedMatch) -> bool:
    return moments_of(saved)[-1].is_over


def score_of(match: Match, seat: Circle) -> MatchScore:
    """Gives what a seat's match is compared by. Going out in a draw beats nobody."""
    place = len(Circle) if match.is_drawn else match.places[seat]
    return MatchScore(place, match.stacks.of(seat))


def has_won(match: Match, seat: Circle) -> bool:
    """Tells whether a seat won, alone or not. A draw, in which all went out, is nobody's win."""
    return match.is_over and match.places[seat] == 1 and not match.is_drawn


class KeptMatch:
    """One of the game's saved matches, by its name."""

    def __init__(self, game: Game, name: str) -> None:
        self.name = name
        self.terms = game.saved.progress.matches[name].terms
        self.moments = moments_of(game.saved.progress.matches[name])
        self._game = game

    @property
    def saved(self) -> SavedMatch:
        return self._game.saved.progress.matches[self.name]

    @property
    def match(self) -> Match:
        return self.moments[-1]

    def add(self, moments: Sequence[Match]) -> None:
        """Saves the moves that led to these moments, with all that the match's end brings."""
        match, progress = moments[-1], self._game.saved.progress
        progress = progress.with_match(self.name, self.saved._replace(moves=match.moves))
        self._game.keep_progress(self._with_result(progress, match) if match.is_over else progress)
        self.moments += moments

    def note_hint(self) -> None:
        hinted = self.saved._replace(hinted=True)
        self._game.keep_progress(self._game.saved.progress.with_match(self.name, hinted))

    def _with_result(self, progress: Progress, match: Match) -> Progress:
        if self.name == FRIENDS:
            so_far = zip(Circle, progress.evening.wins, strict=False)
            wins = tuple(count + has_won(match, seat) for seat, count in so_far)
            return progress._replace(evening=progress.evening._replace(wins=wins))
        seat = match.people[0]
        if self.name == TOUR and has_won(match, seat):
            progress = progress.with_stars(self.terms.casino, [Star.WIN])
        if match.seed in progress.match_scores:
            return progress
        return _with_score(progress, match.seed, score_of(match, seat))


def _with_score(progress: Progress, seed: int, score: MatchScore) -> Progress:
    """Adds a first try's score. To make room, it drops the oldest that no kept link is about."""
    scores = {**progress.match_scores, seed: score}
    if (excess := len(scores) - SCORES_KEPT) > 0:
        links = challenges_in((*progress.challenges_sent, *progress.challenges_received))
        linked = {challenge.terms.seed for challenge in links}
        for unneeded in [other for other in scores if other not in linked][:excess]:
            del scores[unneeded]
    return progress._replace(match_scores=scores)
