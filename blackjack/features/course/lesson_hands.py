"""Plays a script of stacked hands, for the lesson and for the customs of a real table."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from blackjack.engine.cards import DECK, Card, parse_cards
from blackjack.engine.chips import CHIP, STARTING_RACK, Bets, Cents
from blackjack.engine.dealer import play
from blackjack.engine.moves import Action, Move
from blackjack.engine.referee import RefusedError, takes
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import Shoe, new_shoe
from blackjack.engine.steps import Step
from blackjack.engine.table import Phase, Table
from blackjack.game.settings import Settings
from blackjack.game.stakes import usual_bets

_ONE_BET = Bets(center=10 * CHIP)
# Each hand starts with at least this, so that no loss bars a double or a split later on.
_SMALLEST_RACK = STARTING_RACK // 2


class Stage(NamedTuple):
    """One stacked hand, and the moves that it teaches."""

    name: str
    hand: str
    """The first two cards of each circle in play."""
    dealer: str
    """The upcard, the second card, and what the dealer draws."""
    draws: str
    """What each circle draws, in all, when played as taught."""
    taught: dict[str, Action]
    """The right move for each cue, as `cue_of` names them."""
    bets: Bets = _ONE_BET
    """The bets that are made for the player, within the limits. With none, the player bets."""


class Script(NamedTuple):
    """The stages of one lesson, in order."""

    name: str
    """The word that its sentences lie under in the catalogue."""
    stages: tuple[Stage, ...]


class LessonState(NamedTuple):
    """How far the player has come in a script."""

    stage_index: int = 0
    """The stage in play, from 0."""
    rack: Cents = STARTING_RACK
    """The pretend chips, before this hand's bets."""
    layouts: tuple[Bets, ...] = ()
    """The circles after each chip placed for this hand."""
    moves: tuple[Action, ...] = ()
    """The deal, and each decision since."""
    is_second_try: bool = False
    chip: int = 0
    """The chip that the player has picked, or 0."""
    is_finished: bool = False
    """Whether the player has gone on from the last hand."""


class LessonHand:
    """The hand that a state stands for, which is found by playing its moves again."""

    def __init__(self, script: Script, state: LessonState, rules: Rules) -> None:
        """It is dealt under these rules, but for their side bets, which no script teaches."""
        self.script = script
        self.rules = replace(rules, pairs_pays="off", poker_pays="off")
        self.state = state
        # An update may have shortened the script, or changed its cards.
        self.number = min(state.stage_index + 1, len(script.stages))
        self.stage = script.stages[self.number - 1]
        self.table = self._before_the_deal()
        self.slip: str | None = None
        """The first cue that got another move than the one taught."""
        self.has_just_slipped = False
        with suppress(RefusedError):
            for move in state.moves:
                self._replay(move)

    @property
    def chip(self) -> int:
        """The chip that is picked. At first it is one that makes a bet by itself."""
        return self.state.chip or max(Settings().chip, self.rules.min_bet)

    @property
    def must_try_again(self) -> bool:
        """Whether the hand is to be dealt once more, so that a slip does not skip its point."""
        return self.slip is not None and not self.state.is_second_try

    @property
    def ends_the_script(self) -> bool:
        is_last = self.number == len(self.script.stages)
        return is_last and self.table.phase is Phase.SETTLED and not self.must_try_again

    def after(self, move: Move) -> tuple[LessonState, list[Step]]:
        """Gives the state that a move leads to, and its steps. Raises `RefusedError`."""
        steps = play(self.table, move)
        table = steps[-1].table
        if table.phase is Phase.BETTING:
            rack = table.rack + sum(table.bets)
            return self.state._replace(rack=rack, layouts=table.layouts, moves=()), steps
        return self.state._replace(moves=(Action.DEAL, *table.decisions)), steps

    def first_state(self) -> LessonState:
        """Lays out the first stage, with its bets."""
        return LessonState(layouts=(self._within_limits(self.script.stages[0].bets),))

    def next_state(self) -> LessonState:
        """Lays out this stage again with the same bets if it must, or else the next stage."""
        index = self.number - 1 if self.must_try_again else self.number
        bets = self.table.opening_bets if self.must_try_again else self.script.stages[index].bets
        bets = self._within_limits(bets)
        return self.state._replace(
            stage_index=index,
            rack=max(self.table.rack, _SMALLEST_RACK, sum(bets)),
            layouts=(bets,) if any(bets) else (),
            moves=(),
            is_second_try=self.must_try_again,
        )

    def _before_the_deal(self) -> Table:
        """Lays out the bets, with the stage's cards on top of the shoe."""
        # The player may have changed tables since the chips were placed.
        layouts = self.state.layouts
        if layouts and (self.state.moves or not takes(self.rules, layouts[-1])):
            layouts = (self._within_limits(layouts[-1]),)
        bets = layouts[-1] if layouts else Bets()
        shoe = _stacked_shoe(self.stage, self.rules, circles=len(bets.placed()))
        return Table(self.rules, shoe, max(self.state.rack - sum(bets), 0), layouts=layouts)

    def _within_limits(self, bets: Bets) -> Bets:
        return usual_bets(self.rules, bets, self.chip) if any(bets) else bets

    def _replay(self, move: Action) -> None:
        before = self.table
        self.table = play(before, move)[-1].table
        self.has_just_slipped = False
        if move is not Action.DEAL and self.slip is None:
            cue = cue_of(before)
            if self.stage.taught.get(cue, move) is not move:
                self.slip = cue
                self.has_just_slipped = True


def cue_of(table: Table) -> str:
    """Names what the player is being asked about: `insurance`, `15` or `soft17`."""
    if table.phase is Phase.INSURANCE:
        return "insurance"
    total = table.active_hand.total
    return f"{'soft' if total.soft else ''}{total.best}"


def _stacked_shoe(stage: Stage, rules: Rules, circles: int) -> Shoe:
    """Stacks a stage's cards. The rest have a fixed order, so that a slip's card stays the same."""
    hand = parse_cards(stage.hand)
    upcard, second, *dealers_draws = parse_cards(stage.dealer)
    draws = parse_cards(stage.draws) * circles
    deal = (*hand[:1] * circles, upcard, *hand[1:] * circles)
    # Without a hole card, the dealer's second card comes after the player's last.
    rest = (second, *draws) if rules.peek else (*draws, second)
    top = _from_decks((*deal, *rest, *dealers_draws), rules.decks)
    return new_shoe(rules.decks, Random(stage.name).shuffle, top)


def _from_decks(cards: Iterable[Card], decks: int) -> tuple[Card, ...]:
    """Gives a card another suit where so few decks have no more copies of it."""
    taken: list[Card] = []
    for card in cards:
        alike = (card, *(other for other in DECK if other.rank == card.rank))
        taken.append(next(other for other in alike if taken.count(other) < decks))
    return tuple(taken)
