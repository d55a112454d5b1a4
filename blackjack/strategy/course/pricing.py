"""The house's edge against someone who plays by totals, longer hands and split hands included.

The chart has exact values for a first stand, double or surrender. Hitting is solved again here,
exactly, for someone who then goes on by their own totals. After a split, `losses.py` estimates
what they lose beside the chart.
"""

from collections.abc import Collection

from blackjack.engine.cards import TWENTY_ONE, Total, total_from
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules, dealer_draws
from blackjack.strategy.cards import AFTER, ONE, SIZE, Pile, full_shoe, pile_of, total_of_points
from blackjack.strategy.cells import HIT_OR_STAND, Chart
from blackjack.strategy.course.choosing import choose_guidelines, sparing_splits
from blackjack.strategy.course.guidelines import (
    Course,
    Guideline,
    PricedGuideline,
    Pupil,
    as_a_total,
    exact_row,
)
from blackjack.strategy.course.losses import Losses, Strategy
from blackjack.strategy.edges import edge_by_totals
from blackjack.strategy.rows import UPCARDS, Row, Spot, held_as, nearest_row
from blackjack.strategy.solver import Solver
from blackjack.strategy.starts import HANDS, dealt_from
from blackjack.strategy.work import Work

_ACE_HIGH_BY = 10
_MOST_SORTINGS = 3

_Hits = tuple[frozenset[Total], ...]
"""The totals that are hit, by the number of cards. The last is for any longer hand too."""


def work_out_course(rules: Rules, chart: Chart) -> Work[Course]:
    guidelines = choose_guidelines(rules, chart)
    pricer = Pricer(rules, chart)
    dealers_edge = yield from pricer.edge_against(copying_the_dealer(rules))
    charts_edge = yield from pricer.edge_against(by_the_chart(chart))
    # The choice went by estimates, so the exact prices may put two guidelines the other way round.
    for _ in range(_MOST_SORTINGS):
        guidelines = sparing_splits(guidelines)
        steps = []
        for known, guideline in enumerate(guidelines, start=1):
            edge = yield from pricer.edge_knowing(guidelines[:known])
            steps.append(PricedGuideline(guideline, edge))
        course = Course(tuple(steps), dealers_edge, charts_edge)
        basics, *others = guidelines
        guidelines = [basics, *sorted(others, key=course.gain, reverse=True)]
        if guidelines == course.guidelines:
            break
    return course


def copying_the_dealer(rules: Rules) -> Strategy:
    def play(spot: Spot, _legal: Collection[str]) -> Action:
        row = as_a_total(spot).row if spot.row.group == "pairs" else spot.row
        is_soft = row.group == "soft"
        total = total_from(row.number - _ACE_HIGH_BY if is_soft else row.number, is_soft)
        return Action.HIT if dealer_draws(rules, total) else Action.STAND

    return play


def by_the_chart(chart: Chart) -> Strategy:
    def play(spot: Spot, legal: Collection[str]) -> Action:
        row = spot.row if spot.row.group == "pairs" else nearest_row(spot.row)
        return chart[spot.upcard].cell(row).best_of(legal)

    return play


class Pricer:
    """Prices strategies at one table. Those that are priced later share the earlier ones' work."""

    def __init__(self, rules: Rules, chart: Chart) -> None:
        self._rules = rules
        self._chart = chart
        self._hitters: dict[int, _Hitter] = {}
        self._pupils_losses: dict[tuple[int, frozenset[str]], float] = {}

    def edge_against(self, strategy: Strategy) -> Work[float]:
        edge = edge_by_totals(self._chart, self._rules)
        for upcard in UPCARDS:
            edge += self._loss(upcard, strategy)
            yield
        return edge

    def edge_knowing(self, guidelines: list[Guideline]) -> Work[float]:
        """A guideline changes only its own upcards' losses, so the others are remembered."""
        pupil = Pupil(guidelines)
        edge = edge_by_totals(self._chart, self._rules)
        for upcard in UPCARDS:
            key = upcard, frozenset(known.name for known in guidelines if upcard in known.upcards)
            if key not in self._pupils_losses:
                self._pupils_losses[key] = self._loss(upcard, pupil.play_at)
            edge += self._pupils_losses[key]
            yield
        return edge

    def _loss(self, upcard: int, strategy: Strategy) -> float:
        """What the strategy loses against this upcard, compared with the chart's best plays."""
        if upcard not in self._hitters:
            self._hitters[upcard] = _Hitter(self._rules, upcard)
        column, hitter = self._chart[upcard], self._hitters[upcard]
        hitter.follow(strategy)
        losses = Losses(self._rules, upcard, column, strategy)
        loss = 0.0
        for row, cell in column.cells.items():
            play = strategy(Spot(row, upcard), cell.values)
            value = hitter.mean_hit(row) if play is Action.HIT else cell.values[play]
            if play is Action.SPLIT:
                value -= losses.after_splitting(row.number)
            loss += cell.frequency * (cell.values[cell.best] - value)
        return loss


class _Hitter(Solver):
    """A solver that, after a hit, goes on hitting certain totals instead of choosing the best."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._shoe = pile_of(full_shoe(rules.decks))
        super().__init__(rules, upcard, self._shoe - ONE[upcard])
        self._means: dict[tuple[_Hits, Row], float] = {}
        self._hits: _Hits = ()
        self._stands: dict[Pile, float] = {}
        self._paybacks_by_hits: dict[_Hits, dict[Pile, float]] = {}

    def follow(self, strategy: Strategy) -> None:
        """Most strategies hit the same totals as an earlier one, whose work they then share."""

        def hits(total: Total, cards: int) -> bool:
            spot = Spot(held_as(exact_row(total), cards, free=False), self.upcard)
            return total.best < TWENTY_ONE and strategy(spot, HIT_OR_STAND) is Action.HIT

        self._hits = tuple(
            frozenset(total for total in AFTER if hits(total, cards))
            for cards in range(max(self.rules.charlie, 1))
        )
        self._known = self._paybacks_by_hits.setdefault(self._hits, {})

    def mean_hit(self, row: Row) -> float:
        """Over the row's first hands, by how often each is played."""
        if (self._hits, row) not in self._means:
            self._means[self._hits, row] = self._mean_hit(row)
        return self._means[self._hits, row]

    def _mean_hit(self, row: Row) -> float:
        gain = 0.0
        played = 0.0
        for hand in HANDS[row]:
            dealt, pile = dealt_from(self._shoe, self.upcard, hand)
            gain += dealt * self.gain_from(self._hit(pile, total_of_points(hand)), pile)
            played += dealt * self.chance_of_play(pile)
        return gain / played

    def _best(self, pile: Pile, total: Total) -> float:
        if pile & SIZE == self._charlie_size:
            return self._charlie(pile)
        cards = (self._pile & SIZE) - (pile & SIZE) if self.rules.charlie else 0
        if total in self._hits[cards]:
            payback = self._hit(pile, total)
        elif not (payback := self._stands.get(pile, 0.0)):
            payback = self._stands[pile] = self._dealer.stand(pile, total.best)
        self._known[pile] = payback
        return payback
