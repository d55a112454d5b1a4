"""Where two tables are played differently."""

from math import inf

from blackjack.engine.moves import Action
from blackjack.strategy.cells import Chart
from blackjack.strategy.rows import Spot
from blackjack.strategy.special_rows import spots_in
from blackjack.ui.quiz.dealing import cell_as_played


def differing_spots(first: Chart, second: Chart) -> list[Spot]:
    """Lists the spots whose best plays differ between two charts, the special rows last.

    A special row's spot is left out if it only repeats the difference in the usual row.
    """
    fewest_to_win = min(_cards_of_a_charlie(first), _cards_of_a_charlie(second))

    def plays(spot: Spot) -> tuple[Action, Action]:
        return cell_as_played(first, spot).best, cell_as_played(second, spot).best

    def differs(spot: Spot) -> bool:
        if spot.row.cards >= fewest_to_win:
            return False
        usual = Spot(spot.row.usual, spot.upcard)
        at_first, at_second = plays(spot)
        return at_first is not at_second and (spot == usual or plays(spot) != plays(usual))

    return [spot for spot in dict.fromkeys([*spots_in(first), *spots_in(second)]) if differs(spot)]


def spot_as_dealt(chart: Chart, spot: Spot) -> Spot:
    """Turns a free hand into a paid one, if the chart's table has no free hands."""
    if any(row.free for row in chart[spot.upcard].special):
        return spot
    return Spot(spot.row._replace(free=False), spot.upcard)


def _cards_of_a_charlie(chart: Chart) -> float:
    """Gives how many cards win at the chart's table, which is infinite without a Charlie."""
    lengths = (special.cards for special in next(iter(chart.values())).special)
    longest_in_play = max(lengths, default=0)
    return longest_in_play + 1 if longest_in_play else inf
