"""The solver's numbers as the coach says them."""

from math import floor

from blackjack.engine.cards import ACE
from blackjack.engine.moves import Action
from blackjack.engine.referee import is_free
from blackjack.engine.rules import Rules, dealer_draws
from blackjack.solving.decisions import Analysis, Decision
from blackjack.solving.evidence import Choice, guideline_behind, guideline_carried_too_far
from blackjack.strategy.cards import total_of_points
from blackjack.strategy.course.guidelines import Course
from blackjack.strategy.rows import lengths_near_a_charlie
from blackjack.ui.hand_words import (
    hand_words,
    play_name,
    situation,
    upcard_words,
)
from blackjack.ui.sentences import sentence
from blackjack.ui.text import Text

# Standing on this or less never beats a dealer who does not bust.
_HIGHEST_WEAK_TOTAL = 17
# From these the dealer busts about two times in five, and from the rest one in four at most.
_WEAK_UPCARDS = range(2, 7)
_LOWEST_TOTAL_THAT_CAN_BUST = 12


def subject_of(decision: Decision, text: Text) -> str:
    """Names what a piece of advice is about: `16 against a 10`, or `Insurance`."""
    return text("coach.insurance") if decision.is_insurance else situation(decision, text)


def is_free_play(rules: Rules, decision: Decision, play: Action) -> bool:
    hand = decision.hand
    return play in decision.legal and is_free(rules, play, hand[0], total_of_points(hand))


def _unusual_reason(rules: Rules, decision: Decision, best: Action, text: Text) -> str:
    """Explains a play that a token or a Charlie decides. Empty for any other."""
    if is_free_play(rules, decision, best):
        return text(f"reason.{best}.free")
    if best is Action.HIT and len(decision.hand) == rules.charlie - 1:
        return text("reason.hit.charlie")
    draws_on_a_good_total = not dealer_draws(rules, total_of_points(decision.hand))
    could_bust = total_of_points(decision.hand).hard >= _LOWEST_TOTAL_THAT_CAN_BUST
    might_stand = draws_on_a_good_total or (could_bust and decision.upcard in _WEAK_UPCARDS)
    if best is Action.HIT and len(decision.hand) in lengths_near_a_charlie(rules) and might_stand:
        return text("reason.hit.near_charlie")
    if best is Action.HIT and decision.free_hand and draws_on_a_good_total:
        return text("reason.hit.free_hand")
    return ""


def reason(rules: Rules, decision: Decision, analysis: Analysis, text: Text) -> str:
    """Says why the best move is best, with no figure."""
    best = analysis.best
    if analysis.reading is not None:
        return text("reason.count", count=text.count(floor(analysis.reading)))
    if unusual := _unusual_reason(rules, decision, best, text):
        return unusual
    total = total_of_points(decision.hand)
    key = f"reason.{best}"
    if best is Action.PASS and Action.INSURE not in decision.legal:
        key += ".forced"
    elif best in (Action.HIT, Action.STAND) and not dealer_draws(rules, total):
        key += ".high"
    elif best is Action.HIT and not analysis.bust:
        key += ".safe"
    elif best is Action.STAND and not analysis.bust:
        key += ".high"
    elif best is Action.SPLIT and analysis.values[best] < 0:
        key += ".defence"
    return text(key, hand=hand_words(decision, text), upcard=upcard_words(decision, text))


def quote(
    course: Course | None,
    decision: Decision,
    analysis: Analysis,
    text: Text,
    *,
    minds_the_shoe: bool = False,
) -> str:
    """Quotes the guideline behind the best move. Empty for an exception, or without a course."""
    if analysis.reading is not None:
        return ""
    if analysis.best is Action.PASS and Action.INSURE in decision.legal:
        # The guideline says "never", and a rich shoe does call for it.
        return "" if minds_the_shoe else text("quoted", words=text("guideline.insurance"))
    guideline = guideline_behind(course, decision, analysis.best) if course else None
    return text("quoted", words=sentence(guideline, text)) if guideline else ""


def quote_against(
    course: Course | None,
    decision: Decision,
    play: Action,
    analysis: Analysis,
    text: Text,
    *,
    minds_the_shoe: bool,
) -> str:
    """Quotes the guideline that a wrong `play` carried too far, or else the one that it ignored.

    Where a hint would have named a third move, it names that instead.
    """
    if analysis.shoes_play:
        return text("coach.differs.shoe", move=play_name(analysis.shoes_play, text))
    if course and analysis.reading is None:
        guideline = guideline_carried_too_far(course, Choice(decision, play, analysis.best))
        if guideline:
            return text("quoted.limit", words=sentence(guideline, text))
    return quote(course, decision, analysis, text, minds_the_shoe=minds_the_shoe)


def why_wrong(
    rules: Rules, decision: Decision, play: Action, analysis: Analysis, text: Text
) -> str:
    """Says what is the matter with the move that was made."""
    if analysis.reading is not None or decision.is_insurance:
        return reason(rules, decision, analysis, text)
    if unusual := _unusual_reason(rules, decision, analysis.best, text):
        return unusual
    if is_free_play(rules, decision, play):
        return text("wrong.free", move=play_name(analysis.best, text))
    if play is Action.SPLIT and decision.hand[0] == decision.upcard == ACE and not rules.peek:
        return text("wrong.split.aces")
    total = total_of_points(decision.hand)
    if dealer_draws(rules, total) and analysis.bust:
        kind = "weak" if decision.upcard in _WEAK_UPCARDS else "strong"
    elif analysis.bust:
        kind = "high"
    else:
        kind = "soft" if total.best > _HIGHEST_WEAK_TOTAL else "safe"
    fields = {"total": total.best, "upcard": upcard_words(decision, text)}
    key = f"wrong.{play}.{analysis.best}"
    said = text.optional(f"{key}.{kind}", **fields) or text.optional(key, **fields)
    return said or text(f"wrong.{play}", **fields)


def why_not_either(
    rules: Rules, decision: Decision, play: Action, analysis: Analysis, text: Text
) -> str:
    """Does as `why_wrong` does, but gives no reason that speaks of a best move not yet named."""
    if _unusual_reason(rules, decision, analysis.best, text):
        return ""
    return why_wrong(rules, decision, play, analysis, text)


def chances(decision: Decision, analysis: Analysis, text: Text) -> str:
    return text(
        "chances.insurance" if decision.is_insurance else "chances",
        bust=text.percent(analysis.bust),
        dealer=text.percent(analysis.dealer_bust),
        blackjack=text.percent(analysis.dealer_blackjack, 1),
    )
