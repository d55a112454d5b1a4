"""What a match's result says of the player's decisions: luck beside skill, and the costly ones."""

from collections.abc import Sequence

from blackjack.engine.match.rules import HANDS
from blackjack.features.match.addresses import match_address
from blackjack.features.match.advice_words import choice_name
from blackjack.features.match.review import JudgedMove, costliest
from blackjack.features.match.scoreboard import hand_title
from blackjack.features.match.standing_words import wins_label
from blackjack.game.matches import Star
from blackjack.strategy.match.advice import A_POINT
from blackjack.ui.nodes import Node, el
from blackjack.ui.parts import fold
from blackjack.ui.text import Text

# Luck that moved the chance by less than this is called even.
_EVEN_LUCK = 0.15
# Decisions that gave away less than this in all are called good.
_A_LITTLE = 0.1
# Unless one of them was a mistake that gave away this much by itself.
_A_BLUNDER = 0.05


def luck_and_skill(judged: Sequence[JudgedMove], change: float, text: Text) -> str:
    """Tells the two apart, given the `change` from the first chance to the result."""
    given_away = sum(move.judgement.cost for move in judged)
    luck = change + given_away
    mistakes = [move.judgement.cost for move in judged if move.judgement.mistaken]
    is_best = given_away <= A_POINT and not mistakes
    is_good = given_away < _A_LITTLE and max(mistakes, default=0) < _A_BLUNDER
    skill = "best" if is_best else "good" if is_good else "costly"
    cards = "even" if abs(luck) < _EVEN_LUCK else "kind" if luck > 0 else "unkind"
    return f"{text(f'match.skill.{skill}')} {text(f'match.luck.{cards}')}"


def costliest_decision(judged: Sequence[JudgedMove], match_name: str, text: Text) -> Node | None:
    """Names the decision that cost most, but not the better one: that is for the retry."""
    costly = (move for move in judged if move.judgement.mistaken or move.judgement.cost > A_POINT)
    if not (worst := costliest(costly)):
        return None
    is_exact = worst.before.hand_number >= HANDS and not isinstance(worst.move, int)
    wins = wins_label(worst.judgement.cost, text, is_exact=is_exact)
    said = el("p", text("match.costs", decision=_name_of(worst, text), wins=wins))
    retry = el("a.button", text("match.result.retry"), href=_retry_link(worst, match_name))
    return fold("costliest", text("match.result.costliest.title"), said, retry)


def where_missed(
    star: Star, judged: Sequence[JudgedMove], match_name: str, text: Text
) -> Node | None:
    """Links to the decision that lost a star."""
    suspects = {
        Star.NO_MISTAKE: [move for move in judged if move.judgement.mistaken],
        Star.LAST_HAND: [move for move in judged if move.before.hand_number >= HANDS],
    }
    if not (worst := costliest(suspects.get(star, []))):
        return None
    said = text("star.missed", decision=_name_of(worst, text))
    return el("a.where-missed", said, href=_retry_link(worst, match_name))


def _name_of(decision: JudgedMove, text: Text) -> str:
    hand = hand_title(decision.before.hand_number, text)
    return text("match.decision", hand=hand, move=choice_name(decision.move, text))


def _retry_link(decision: JudgedMove, match_name: str) -> str:
    return f"#{match_address(match_name, 'retry')}-move-{len(decision.before.moves)}"
