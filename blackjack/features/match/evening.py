"""An evening of matches on one phone: who sits where, and how it starts and ends."""

from blackjack.engine.chips import Circle
from blackjack.features.match.kept_match import new_seed
from blackjack.game.casinos import CASINOS
from blackjack.game.game import Game
from blackjack.game.matches import FRIENDS, SavedMatch, Terms
from blackjack.strategy.match.rivals import Rival


def evenings_terms(game: Game) -> Terms:
    """Gives the next match's terms, but for its seed. A rival sits between two people."""
    evening, latest = game.saved.progress.evening, game.saved.progress.matches.get(FRIENDS)
    casino = next((casino for casino in CASINOS if casino.preset == evening.casino), None)
    rival = None if len(evening.names) == len(Circle) else casino.left if casino else Rival.FOX
    # The score is kept by seat, so the first match's rival comes along to any other casino.
    rivals = latest.terms.rivals if latest else (None, rival, None)
    if casino:
        return Terms(casino.preset, casino.rules, 0, rivals)
    return Terms("", game.settings.rules, 0, rivals)


def start_evenings_match(game: Game) -> None:
    progress = game.saved.progress
    evening = progress.evening._replace(wins=progress.evening.wins or (0,) * len(Circle))
    match = SavedMatch(evenings_terms(game)._replace(seed=new_seed()))
    game.keep_progress(progress._replace(evening=evening).with_match(FRIENDS, match))


def end_evening(game: Game) -> None:
    """Forgets the score and the match. The names stay for another evening."""
    progress = game.saved.progress
    matches = {name: match for name, match in progress.matches.items() if name != FRIENDS}
    game.keep_progress(
        progress._replace(evening=progress.evening._replace(wins=()), matches=matches)
    )
