"""Reads the player's decisions out of a finished round."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack.engine.hand import Hand
from blackjack.engine.moves import Action
from blackjack.engine.steps import Step
from blackjack.engine.view import view_of
from blackjack.game.rounds import Round
from blackjack.solving.decisions import Decision, Points, decision_in, less_seen


class MoveMade(NamedTuple):
    """One decision of a finished round, and what the player did."""

    decision: Decision
    hand: Hand
    play: Action
    step: int
    """The decision's place among the round's decisions, from 0."""
    hinted: bool
    unseen: Points
    """Empty unless the player minded the shoe."""


def moves_in(played: Round, replayed: list[list[Step]]) -> Iterator[MoveMade]:
    for step, (steps, play) in enumerate(zip(replayed, played.decisions, strict=False)):
        table = steps[-1].table
        view = view_of(table)
        if decision := decision_in(view):
            minded_the_shoe = played.unseen and step not in played.by_the_chart
            unseen = less_seen(played.unseen, view) if minded_the_shoe else ()
            yield MoveMade(decision, table.active_hand, play, step, step in played.hinted, unseen)
