"""The strategy drill: the hands where this player loses most come up most."""

from collections.abc import Sequence
from random import Random
from typing import Any

from blackjack.features.course.drill_choice import next_spot, spots_like
from blackjack.features.course.path import due
from blackjack.features.course.standing import standing_line
from blackjack.strategy.rows import GROUPS, SPOTS
from blackjack.strategy.special_rows import spots_in
from blackjack.ui.addresses import drill_address
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Node, Tap, button, el
from blackjack.ui.notices import NO_SUCH_PLACE, Notice
from blackjack.ui.parts import answer, columns
from blackjack.ui.place import Place
from blackjack.ui.quiz.hands import (
    HANDS,
    HandFacts,
    HandsSitting,
    HandToPlay,
    deal_hands,
    draw_missed_hands,
    load_hand_facts,
    record_hand,
    review_of_the_table,
)
from blackjack.ui.quiz.opening import open_hands
from blackjack.ui.quiz.parts import new_table_note, score_headline, ticks_and_crosses
from blackjack.ui.quiz.quiz import OnChoose, Quiz
from blackjack.ui.widgets import choice

_SET_SIZE = 10
_HANDS_BEFORE_A_REPEAT = 3


def open_drill(context: Context, request: Request) -> Place[Any]:
    return open_hands(context, request, _strategy_quiz(context))


def open_drill_like(context: Context, request: Request) -> Place[Any] | Notice:
    """Opens the drill on the hand that the address names. Its first set is of hands like that."""
    path = request.address.path
    spot = next((spot for spot in SPOTS if drill_address(spot).lower() == path), None)
    if spot is None:
        return NO_SUCH_PLACE

    def deal(
        sitting: HandsSitting, asked_before: Sequence[HandToPlay], random: Random
    ) -> list[HandToPlay]:
        if sitting.state.number > 1:
            return _deal_most_needed(sitting, asked_before, random)
        return deal_hands(spots_like(spot)[:_SET_SIZE], sitting.facts.chart, random)

    # It has no bookmark, so that the link always opens on its hand.
    return open_hands(context, request, _strategy_quiz(context)._replace(bookmark="", deal=deal))


def _strategy_quiz(context: Context) -> Quiz[HandToPlay, HandFacts]:
    return Quiz(
        bookmark="drill-strategy",
        kind=HANDS,
        rules=context.game.settings.rules,
        size=_SET_SIZE,
        load=load_hand_facts,
        deal=_deal_most_needed,
        record=record_hand,
        in_background=review_of_the_table,
        heading=new_table_note,
        aside=_choice_of_hands,
        result=_result,
    )


def _deal_most_needed(
    sitting: HandsSitting, asked_before: Sequence[HandToPlay], random: Random
) -> list[HandToPlay]:
    """Deals one hand of the chosen group, so that the next can depend on its answer."""
    chart, game = sitting.facts.chart, sitting.game
    progress = game.saved.progress
    spots = list(spots_in(chart))
    if group := sitting.state.option:
        # A long hard hand may hold aces, which the group's name says it has none of.
        spots = [spot for spot in spots if spot.row.group == group and not spot.row.cards]
    recent = [hand.spot for hand in asked_before[-_HANDS_BEFORE_A_REPEAT:]]
    guidelines = due(sitting.facts.course, progress, game.today())
    due_spots = {spot for guideline in guidelines for spot in guideline.spots}
    spot = next_spot(chart, progress, spots, recent, random, due_spots)
    return deal_hands([spot], chart, random)


def _choice_of_hands(sitting: HandsSitting, on_choose: OnChoose) -> Node | None:
    """Offers a group of hands to keep to, until the set is begun."""
    if sitting.state.is_begun:
        return None
    text, chosen = sitting.text, sitting.state.option
    groups: dict[str | None, str] = {None: text("drill.group.all")}
    groups |= {group: text(f"drill.group.{group}") for group in GROUPS}
    return choice("group", text("drill.group"), groups, chosen, on_choose, look="tabs")


def _result(sitting: HandsSitting, another_set: Tap) -> Node:
    state, text = sitting.state, sitting.text
    again = button(text("drill.another_set"), another_set, "main", id="next", data_next=True)
    details = ticks_and_crosses(state), draw_missed_hands(sitting)
    score = answer(None, score_headline(state, text), *details, id="summary")
    standing = standing_line(sitting.facts.own_course, sitting.game.saved.progress, text)
    return columns([score, again], el("p.box", standing, id="standing"))
