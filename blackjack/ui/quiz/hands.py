"""The kind of question that deals a hand and an upcard, and asks for the chart's move."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from blackjack.engine.cards import Cards
from blackjack.engine.chips import CHIP, Cents
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.game.progress import Progress
from blackjack.solving.client import OnProgress
from blackjack.solving.decisions import Analysis, Decision
from blackjack.solving.evidence import Choice, after_choice
from blackjack.solving.history_review import review_history
from blackjack.solving.marks import Marks
from blackjack.solving.questions import Analyse
from blackjack.solving.review import open_course
from blackjack.strategy.cells import Chart
from blackjack.strategy.course.guidelines import Course
from blackjack.strategy.rows import Spot
from blackjack.strategy.special_rows import spots_in
from blackjack.ui.advice import chances, quote, why_wrong
from blackjack.ui.context import Context
from blackjack.ui.hand_words import cost_label, play_name, situation, value_label
from blackjack.ui.nodes import Node, el
from blackjack.ui.quiz.dealing import cell_as_played, deal_spot
from blackjack.ui.quiz.parts import missed_line
from blackjack.ui.quiz.quiz import QuestionKind, Sitting
from blackjack.ui.quiz.state import QuizState
from blackjack.ui.text import Text

_USUAL_BET = 10


class HandToPlay(NamedTuple):
    """A question about one cell of the chart."""

    spot: Spot
    cards: Cards
    """The player's, and then the upcard."""
    legal: tuple[Action, ...]
    charts_play: Action

    @property
    def decision(self) -> Decision:
        hand, free = tuple(card.points for card in self.cards[:-1]), self.spot.row.free
        return Decision(hand, self.spot.upcard, self.legal, 2 if free else 1, free)


class HandFacts(NamedTuple):
    """What the solver says of a set's table, and of the player's, which may be another."""

    chart: Chart
    course: Course
    own_chart: Chart
    own_course: Course
    compared_chart: Chart
    """Of the table that the set is compared with. Empty if there is none."""
    analyses: dict[Decision, Analysis]
    """Filled in as each hand is put."""
    marks: Marks
    """Of the rounds in the history, for a result that needs them."""


HandsSitting = Sitting[HandToPlay, HandFacts]


def bet_at(rules: Rules) -> Cents:
    """Gives the bet on every hand of a set: the usual one, or the nearest that the table takes."""
    return min(max(_USUAL_BET, rules.min_bet), rules.max_bet) * CHIP


async def load_hand_facts(
    context: Context, state: QuizState[HandToPlay], report: OnProgress
) -> HandFacts:
    game, solver, compared = context.game, context.solver, state.compared_with
    return HandFacts(
        chart=await solver.chart(state.rules, report),
        own_chart=await solver.chart(game.settings.rules, report),
        own_course=await open_course(game, solver, report),
        course=await solver.course(state.rules, report),
        compared_chart=await solver.chart(compared, report) if compared else {},
        analyses={},
        marks={},
    )


async def review_of_the_table(context: Context) -> None:
    """Lets the rounds that were played at the table join in, as they are reviewed."""
    saved = context.game.saved
    if saved.ledger.reviewed < saved.lifetime.rounds:
        await review_history(context.game, context.solver)


def deal_hands(spots: Iterable[Spot], chart: Chart, random: Random) -> list[HandToPlay]:
    hands = []
    for spot in spots:
        cell = cell_as_played(chart, spot)
        legal = tuple(map(Action, cell.values))
        hands.append(HandToPlay(spot, deal_spot(spot, random), legal, cell.best))
    return hands


def choices_in(state: QuizState[HandToPlay]) -> list[Choice]:
    """Lists the moves made so far, each with the one that was right."""
    return [
        Choice(hand.decision, Action(given), hand.charts_play if cost else Action(given))
        for hand, (given, cost) in zip(state.questions, state.replies, strict=False)
    ]


def credit_cell(sitting: HandsSitting) -> Progress:
    """Returns the progress with the latest answer credited to its cell. It saves nothing.

    It also advances the drill's step, which is the clock that spaces repetitions.
    """
    hand, cost = sitting.state.question, sitting.state.replies[-1].cost or 0
    progress = sitting.game.saved.progress
    if _proves_something(sitting.state):
        progress = progress.after_answer(hand.spot, hand.charts_play, cost)
        if _play_at_own_table(sitting, hand.spot) is hand.charts_play:
            progress = progress.with_answer(hand.spot, cost)
    return progress._replace(step=progress.step + 1)


def progress_after_hand(sitting: HandsSitting, *, in_a_check: bool = False) -> Progress:
    """Gives the player's progress, with what the latest answer shows of its cell and guidelines."""
    progress, choice = credit_cell(sitting), choices_in(sitting.state)[-1]
    if not _proves_something(sitting.state):
        return progress
    course, today = sitting.facts.course, sitting.game.today()
    return after_choice(progress, course, choice, today, in_a_check=in_a_check)


def record_hand(sitting: HandsSitting) -> None:
    sitting.game.keep_progress(progress_after_hand(sitting))


def draw_missed_hands(sitting: HandsSitting) -> Node | None:
    line = missed_line(sitting.state, _describe, sitting.text)
    return el("p.note", line) if line else None


def draw_moves_compared(sitting: HandsSitting) -> list[Node]:
    """Draws the move that was missed beside the chart's or, with figures on, every move's value."""
    state, text, analysis = sitting.state, sitting.text, _analysis_on_show(sitting)
    given, best = Action(state.replies[state.position].given), state.question.charts_play
    values = analysis.values if analysis and sitting.game.settings.figures else {}
    bet = bet_at(state.rules)
    return [
        el(
            "p.worth",
            el("span", play_name(play, text)),
            el("b", value_label(values[play] * bet, text)) if values else None,
            data_valued=bool(values),
            data_best=play is best,
            data_missed=play is given,
        )
        for play in values or sorted((given, best), key=list(Action).index)
    ]


def _proves_something(state: QuizState[HandToPlay]) -> bool:
    """Says whether the latest answer counts. As at the table, a hinted one does only if wrong."""
    return bool(state.replies[-1].cost) or not state.attempt.is_hinted


def _play_at_own_table(sitting: HandsSitting, spot: Spot) -> Action:
    return cell_as_played(sitting.facts.own_chart, spot).best


def _plays_differ(sitting: HandsSitting) -> bool:
    chart = sitting.facts.chart
    return any(
        cell_as_played(chart, spot).best is not _play_at_own_table(sitting, spot)
        for spot in spots_in(chart)
    )


async def _analyse(sitting: HandsSitting) -> None:
    decision = sitting.state.question.decision
    analysis = await sitting.context.solver.analyse(Analyse(sitting.state.rules, decision))
    sitting.facts.analyses[decision] = analysis


def _analysis_on_show(sitting: HandsSitting) -> Analysis | None:
    return sitting.facts.analyses.get(sitting.state.question.decision)


def _cost(sitting: HandsSitting, given: str) -> float | None:
    """Marks a move. The chart's own is right without a wait for the solver."""
    play, charts_play = Action(given), sitting.state.question.charts_play
    if play is charts_play:
        return 0
    analysis = _analysis_on_show(sitting)
    return analysis.cost(play, charts_play) if analysis else None


def _describe(hand: HandToPlay, text: Text) -> str:
    return situation(hand.decision, text)


def _explain(sitting: HandsSitting, given: str) -> str:
    """Words a mistake, or what is odd about a right move. The chart's own move needs no words."""
    play, analysis = Action(given), _analysis_on_show(sitting)
    if play is sitting.state.question.charts_play:
        return _word_on_the_new_table(sitting) or ""
    if analysis is None:
        return sitting.text("coach.thinking")  # Just after a reload.
    said = [*_reasons(sitting, play, analysis), _word_on_the_new_table(sitting)]
    if sitting.game.settings.figures:
        said += _word_cost_and_chances(sitting, play, analysis)
    return " ".join(filter(None, said))


def _reasons(sitting: HandsSitting, play: Action, analysis: Analysis) -> list[str | None]:
    """Says why a play that is not the chart's was wrong, or that these very cards allow it."""
    text, rules, hand = sitting.text, sitting.state.rules, sitting.state.question
    charts_move = play_name(hand.charts_play, text)
    if not analysis.cost(play, hand.charts_play):
        return [text("coach.differs.chart", move=charts_move)]
    # The drill teaches the chart, also where these two cards tip it by a hair.
    by_the_chart = analysis._replace(values={hand.charts_play: 0.0})
    return [
        text("coach.was_better", move=charts_move),
        why_wrong(rules, hand.decision, play, by_the_chart, text),
        quote(sitting.facts.course, hand.decision, by_the_chart, text),
    ]


def _word_on_the_new_table(sitting: HandsSitting) -> str | None:
    """Names the move at the player's table, if they have changed to one where it is another."""
    hand, text = sitting.state.question, sitting.text
    play = _play_at_own_table(sitting, hand.spot)
    if play is hand.charts_play or sitting.state.compared_with:
        return None
    return text("drill.at_new_table", move=play_name(play, text))


def _word_cost_and_chances(sitting: HandsSitting, play: Action, analysis: Analysis) -> list[str]:
    text, hand, bet = sitting.text, sitting.state.question, bet_at(sitting.state.rules)
    said = [chances(hand.decision, analysis, text)]
    if cost := analysis.cost(play, hand.charts_play):
        chips, move = cost_label(cost * bet, text), play_name(play, text)
        said.insert(0, text("drill.cost", move=move, chips=chips, bet=text.chips(bet)))
    return said


HANDS = QuestionKind(
    HandToPlay,
    cost=_cost,
    explain=_explain,
    describe=_describe,
    analyse=_analyse,
    plays_differ=_plays_differ,
)
