"""The house edge that a solved chart gives."""

from functools import cache
from math import perm

from blackjack.engine.cards import ACE, DECK, TEN
from blackjack.engine.rules import HOUSE_RULES, Rules, blackjack_odds, peeks_under
from blackjack.strategy.cells import Chart
from blackjack.strategy.paybacks import gain_at_the_peek


def edge_of(chart: Chart, rules: Rules) -> float:
    """Works out a table's house edge from its chart, for a player who makes every best play."""
    return edge_at_blackjack_odds(rules, -sum(column.gain for column in chart.values()))


def edge_at_blackjack_odds(rules: Rules, edge: float) -> float:
    """Adjusts the `edge` of a table's `playing_rules` for what the table pays for a blackjack."""
    return edge + _lone_blackjack(rules.decks) * (_odds(HOUSE_RULES) - _odds(rules))


def edge_by_totals(chart: Chart, rules: Rules) -> float:
    """Works out the house edge against a player who makes each first move by the chart.

    That move is made even where the exact cards call for another.
    """
    cells = (cell for column in chart.values() for cell in column.cells.values())
    played = sum(cell.frequency * cell.values[cell.best] for cell in cells)
    # Without a peek, the cells' values already count the dealer's blackjack. Half of those lie
    # under an ace, and half under a ten.
    peeked = [peeks_under(rules, ACE), peeks_under(rules, TEN)].count(True) / 2
    return -played - _lone_blackjack(rules.decks) * (
        _odds(rules) + peeked * gain_at_the_peek(rules)
    )


@cache
def _lone_blackjack(decks: int) -> float:
    """Gives the chance that the player has a blackjack and the dealer has not, or the reverse."""
    cards = decks * len(DECK)
    aces, tens = (decks * sum(card.points == n for card in DECK) for n in (ACE, TEN))
    return 2 * aces * tens / perm(cards, 2) * (1 - 2 * (aces - 1) * (tens - 1) / perm(cards - 2, 2))


def _odds(rules: Rules) -> float:
    gain, stake = blackjack_odds(rules)
    return gain / stake
