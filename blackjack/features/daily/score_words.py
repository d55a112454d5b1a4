"""What is said of a day's score."""

from datetime import date

from blackjack.engine.chips import CHIP
from blackjack.engine.errors import BadInputError
from blackjack.features.daily.attempt import Attempt, DayScore
from blackjack.features.daily.friends_scores import SharedScore, score_in
from blackjack.game.days import DAILY_HANDS
from blackjack.ui.pieces import isolated
from blackjack.ui.text import Text


def score_sentence(score: DayScore, text: Text) -> str:
    """Says what the day's slips cost, if anything."""
    if all(rating == "right" for rating in score.ratings):
        return text("daily.perfect")
    if "wrong" not in score.ratings:
        return text("daily.nearly_perfect")
    return text("daily.lost", chips=text.roughly(score.mistakes_cost / CHIP))


def attempt_note(attempt: Attempt, text: Text) -> str:
    """Says whether this try at the daily hands counts."""
    if not attempt.lasts:
        return text("daily.not_saved")
    if attempt.counts:
        return text("daily.first_counts")
    # The address of a later try may have been sent to someone who has made no first one.
    return text("daily.unscored" if attempt.saved_day.score is None else "daily.for_fun")


def friends_line(friend: SharedScore, text: Text) -> str:
    """Says a friend's score."""
    tally = text("daily.tally", right=friend.right, of=DAILY_HANDS)
    name = isolated(friend.name) or text("daily.friend")
    return text("daily.friends_score", name=name, tally=tally)


def comparison(own: SharedScore, friend: SharedScore, text: Text) -> str:
    """Says who did better, and by what if both played as many hands right."""
    outcome = "won" if own.beats(friend) else "lost" if friend.beats(own) else "tied"
    is_by_cost = outcome != "tied" and own.right == friend.right
    return text(f"daily.versus.{outcome}" + (".by_cost" if is_by_cost else ""))


def unreadable_score_note(query: str | None, day: date, text: Text) -> str:
    """Says why the score in this visit's link cannot be read. Empty if nothing is wrong."""
    found = score_in(query, day)
    return (
        text("daily.unreadable", fault=text.fault(found))
        if isinstance(found, BadInputError)
        else ""
    )
