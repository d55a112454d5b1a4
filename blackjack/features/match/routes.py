"""What this feature adds to the game."""

from blackjack.game.game import Game
from blackjack.ui.routes import AidEntry, Box, Feature, Moment, Route

ROUNDS_BEFORE_THE_OFFER = 8
_WHICH_MATCH = "(?:-(friends|[0-9a-f]{1,9}(?:-again)?))?"


def is_new_to_the_tour(game: Game) -> bool:
    """Tells whether the player has neither been offered the tour nor begun any match."""
    return not (game.settings.tour_offered or game.saved.progress.matches)


def _may_offer_the_tour(game: Game, moment: Moment) -> bool:
    has_played_enough = game.saved.lifetime.rounds >= ROUNDS_BEFORE_THE_OFFER
    return moment == "move" and has_played_enough and is_new_to_the_tour(game)


FEATURE = Feature(
    __name__,
    routes=(
        Route("tour", "tour_screen:TourScreen", "tour", parent="challenges"),
        Route("match", "opening:open_match", "match", _WHICH_MATCH, parent="tour"),
        Route("result", "opening:open_result", "result", _WHICH_MATCH, parent="match"),
        Route(
            "retry",
            "opening:open_retry",
            "match",
            _WHICH_MATCH + "-move-([0-9]{1,4})",
            "result",
            "-move-1",
        ),
        Route("send", "opening:open_send", "send", _WHICH_MATCH, parent="result"),
        Route("friends", "friends_screen:FriendsScreen", "friends", parent="challenges"),
        Route(
            "challenge",
            "challenge_screen:open_challenge",
            "challenge",
            "(?s:-(.*))?",
            parent="friends",
            example="-11o6r0879o0420ak1kg5u0mg3o0d41n6h004080080a200jaj0m3rtlm",
        ),
    ),
    aids=(AidEntry("tour_offer:TourOffer", _may_offer_the_tour),),
    boxes=(
        Box("challenges", "tour_screen:TourBox"),
        Box("challenges", "friends_screen:FriendsBox", position=2),
    ),
)
