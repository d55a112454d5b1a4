"""The edge at each count, and what each deviation earns.

A round is worked out in five shoes, from very poor to very rich. Curves through those five give
the figures at any richness, and `depths.py` says how often each richness comes.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from blackjack.engine.rules import Rules
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.cells import HIT_OR_STAND, Chart
from blackjack.strategy.counting.curves import Curve, curve_through, slope_of, value_at
from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.own_indices import OWN_PLAYS, OwnIndices, as_memorised, moved_to
from blackjack.strategy.counting.ramp import FARTHEST_COUNT
from blackjack.strategy.counting.systems import HI_LO, PLAYS_KNOWN, System, countable
from blackjack.strategy.edges import edge_by_totals
from blackjack.strategy.forecast.depths import RoundLength, Shoes, shoes_dealt
from blackjack.strategy.forecast.frequencies import Frequencies, frequencies
from blackjack.strategy.forecast.player import Player
from blackjack.strategy.forecast.rounds import Moments, moments_against, summed_moments
from blackjack.strategy.forecast.study import Earnings, Study
from blackjack.strategy.forecast.worth import AtCount, ByCount, by_count
from blackjack.strategy.playbook import Playbook
from blackjack.strategy.playing_rules import playing_rules
from blackjack.strategy.rows import UPCARDS
from blackjack.strategy.work import Work

# These are Hi-Lo true counts. Another system's are as far out in its own terms.
_SAMPLED_AT = (-12, -6, 0, 6, 12)
_CURVES_TRUSTED_TO = 20

# Deviations are ranked for a counter who bets 1 unit up to a Hi-Lo true count of 2, and then 2
# more for each point, up to 8.
_RAISES_FROM = 2
_UNITS_PER_POINT = 2
_USUAL_SPREAD = 8

_MOST_TABLES_SAMPLED = 8

_flat_gains: dict[Rules, float] = {}
_latest_samples: dict[tuple[Rules, str, System], list["_Sample"]] = {}


def study(
    rules: Rules,
    chart: Chart,
    system: System,
    deviations: Iterable[Deviation],
    indices: OwnIndices = (),
) -> Work[Study]:
    table = yield from _counted_table(rules, chart, system)
    # They are ranked at the solver's indices, so that an edit never changes which are the best.
    own = moved_to(indices, system, rules.decks)
    found = Study(as_memorised(table.ranked(deviations), own), {}, indices)
    for plays in (*PLAYS_KNOWN, OWN_PLAYS):
        # At a continuous shuffler the count never moves, so no deviation is made.
        known = found.known(plays) if rules.penetration else []
        found.counts[plays] = yield from table.counts(known)
    return found


def earnings(
    rules: Rules, chart: Chart, system: System, deviations: Iterable[Deviation]
) -> Work[Earnings]:
    """Prices each of a study's deviations at every reading, and so at any index."""
    table = yield from _counted_table(rules, chart, system)
    return {deviation.name: table.earned_at_each_reading(deviation) for deviation in deviations}


def flat_gain(rules: Rules, chart: Chart) -> Work[float]:
    """The mean gain of a bet of 1 in every round. The cut card puts it under that off the top."""
    if rules not in _flat_gains:
        table = yield from _counted_table(rules, chart, HI_LO)
        counts = yield from table.counts([])
        _flat_gains[rules] = sum(rounds.share * rounds.gain for rounds in counts.values())
    return _flat_gains[rules]


def remember_flat_gain(rules: Rules, gain: float) -> None:
    """Takes a `flat_gain` that was worked out before, since that is most of a first forecast."""
    _flat_gains[rules] = gain


class _Sample(NamedTuple):
    """A round that is played by the chart, in the average shoe of one richness."""

    richness: float
    shoe: list[float]
    frequencies: Frequencies
    by_upcard: dict[tuple[int, tuple[Deviation, ...]], Moments]
    """By the upcard, and the deviations that are made against it. Each is worked out once."""

    @property
    def moments(self) -> Moments:
        return summed_moments([self.by_upcard[upcard, ()] for upcard in UPCARDS])


def _counted_table(rules: Rules, chart: Chart, system: System) -> Work["_CountedTable"]:
    """Samples a table, unless that has just been done for other indices or another cut card."""
    key = playing_rules(rules), rules.blackjack_pays, system
    samples = _latest_samples.pop(key, None) or (yield from _sampled(rules, chart, system))
    _latest_samples[key] = samples
    if len(_latest_samples) > _MOST_TABLES_SAMPLED:
        del _latest_samples[next(iter(_latest_samples))]
    return _CountedTable(rules, chart, system, samples)


def _sampled(rules: Rules, chart: Chart, system: System) -> Work[list[_Sample]]:
    player = Player(rules, Playbook(chart))
    samples = []
    for count in _SAMPLED_AT:
        richness = count * system.scale
        shoe = _average_shoe(rules.decks, system, richness)
        sample = _Sample(richness, shoe, frequencies(player, shoe), {})
        for upcard in UPCARDS:
            sample.by_upcard[upcard, ()] = moments_against(upcard, player, shoe)
        samples.append(sample)
        yield
    return samples


def _average_shoe(decks: int, system: System, richness: float) -> list[float]:
    """The mean mix of cards in all the shoes that are so rich, at the size of a full one."""
    return [
        count * (1 - richness * tag / system.squares)
        for count, tag in zip(full_shoe(decks), system.centred, strict=True)
    ]


class _CountedTable:
    """One table, as one counting system sees it."""

    def __init__(self, rules: Rules, chart: Chart, system: System, samples: list[_Sample]) -> None:
        self._rules = rules
        self._chart = chart
        self._system = system
        self._samples = samples
        estimated = self._curve([sample.moments.mean for sample in samples])
        # The solver knows the gain at a richness of 0 exactly, so the curve is moved to meet it.
        self._gain = (-edge_by_totals(chart, rules), *estimated[1:])
        self._bend = slope_of(slope_of(self._gain))
        self._square = self._curve([sample.moments.square for sample in samples])
        self._shoes = self._shoes_at(rules)

    def counts(self, deviations: Sequence[Deviation]) -> Work[ByCount]:
        """The rounds at each reading, for a player who makes these deviations."""
        square = self._square
        if deviations:
            square = yield from self._square_with(deviations)
        gains = {shoes: self._gain_by_the_chart(shoes) for shoes in self._shoes}
        for deviation in deviations:
            made_in = [shoes for shoes in self._shoes if deviation.departs_at(shoes.reading)]
            for shoes, added in self._added_gains(deviation, made_in):
                gains[shoes] += added
        return by_count(
            (shoes.reading, AtCount(shoes.share, gain, self._square_in(square, shoes)))
            for shoes, gain in gains.items()
        )

    def ranked(self, deviations: Iterable[Deviation]) -> list[Deviation]:
        """The deviations with `rises` and `earns` filled in, those that earn most first."""
        valued = []
        for deviation in deviations:
            directed = deviation._replace(rises=self._rises(deviation))
            priced = self._priced(directed)
            if priced.earns < 0 and self._system.imbalance:
                priced = self._where_it_earns_most(priced)
            valued.append(priced)
        return sorted(valued, key=lambda deviation: deviation.earns, reverse=True)

    def _priced(self, deviation: Deviation) -> Deviation:
        made_in = [shoes for shoes in self._chips_bet if deviation.departs_at(shoes.reading)]
        added_gains = self._added_gains(deviation, made_in)
        earns = sum(self._chips_bet[shoes] * added for shoes, added in added_gains)
        return deviation._replace(earns=earns)

    def _where_it_earns_most(self, deviation: Deviation) -> Deviation:
        """Moves an index outwards. One for mid-shoe may lose where its count mostly comes early."""
        earned, way = self.earned_at_each_reading(deviation), 1 if deviation.rises else -1
        indices = range(deviation.index, way * (FARTHEST_COUNT + 1), way)
        moved = (deviation._replace(index=index) for index in indices)
        return self._priced(max(moved, key=lambda one: one.earns_of(earned), default=deviation))

    def earned_at_each_reading(self, deviation: Deviation) -> dict[int, float]:
        """What a ranked deviation would add to its `earns` if it were made at each reading."""
        earned: defaultdict[int, float] = defaultdict(float)
        for shoes, added in self._added_gains(deviation, self._chips_bet):
            earned[shoes.reading] += self._chips_bet[shoes] * added
        return dict(earned)

    @cached_property
    def _chips_bet(self) -> dict[Shoes, float]:
        """The part of the usual counter's mean bet that is made in each of the shoes."""
        # A continuous shuffler would give deviations no order, so it gets that of a dealt shoe.
        dealt = self._shoes if self._rules.penetration else self._shoes_at(countable(self._rules))
        scale = self._system.scale
        return {shoes: shoes.share * _usual_bet(shoes.richness / scale) for shoes in dealt}

    def _square_in(self, square: Curve, shoes: Shoes) -> float:
        """Deviations make this curve bumpy, so beyond the samples it could go even below 0."""
        poorest, richest = self._samples[0].richness, self._samples[-1].richness
        return value_at(square, min(max(shoes.richness, poorest), richest))

    def _gain_by_the_chart(self, shoes: Shoes) -> float:
        # Over all counts, a fixed way of playing gains the same at any depth. A bent curve would
        # average more or less than that where the counts scatter, so the difference is taken off.
        from_the_bend = value_at(self._bend, shoes.richness) * shoes.scatter / 2
        return value_at(self._gain, shoes.richness) - from_the_bend

    def _rises(self, deviation: Deviation) -> bool:
        """Whether the deviation departs from the chart above its index, and not below it."""
        if deviation.row:
            cell = self._chart[deviation.upcard].cells[deviation.row]
            usual = cell.best_of(HIT_OR_STAND) if deviation.barred else cell.best
            if usual in (deviation.below, deviation.above):
                return usual is deviation.below
        return self._system.richness_at(deviation.index, self._rules.decks) > 0

    def _added_gains(
        self, deviation: Deviation, made_in: Iterable[Shoes]
    ) -> list[tuple[Shoes, float]]:
        """What a deviation adds to a round's gain, in each of these shoes."""
        met = self._curve([_times_met(deviation, sample.frequencies) for sample in self._samples])
        added_gains = []
        for shoes in made_in:
            # A deviation's gain is that of its upper play over its lower one.
            upper = value_at(met, shoes.richness) * value_at(deviation.gain, shoes.richness)
            added_gains.append((shoes, upper if deviation.rises else -upper))
        return added_gains

    def _square_with(self, deviations: Sequence[Deviation]) -> Work[Curve]:
        """The mean square of a round's gain, which more doubles and splits make larger."""
        book = Playbook(self._chart, deviations)
        squares = []
        for sample, count in zip(self._samples, _SAMPLED_AT, strict=True):
            reading = self._system.readings(self._rules.decks, count, count)[0]
            player = Player(self._rules, book, reading)
            made = [deviation for deviation in deviations if deviation.departs_at(reading)]
            square = 0.0
            for upcard in UPCARDS:
                key = upcard, tuple(deviation for deviation in made if deviation.upcard == upcard)
                if key not in sample.by_upcard:
                    sample.by_upcard[key] = moments_against(upcard, player, sample.shoe)
                square += sample.by_upcard[key].square
            squares.append(square)
            yield
        return self._curve(squares)

    def _shoes_at(self, rules: Rules) -> list[Shoes]:
        """The shoes that rounds begin in, with no richness beyond where the curves are trusted."""
        cards = self._curve([sample.frequencies.cards for sample in self._samples])
        length = RoundLength(usual=cards[0], per_richness=cards[1])
        farthest = _CURVES_TRUSTED_TO * self._system.scale
        return [
            shoes._replace(richness=min(max(shoes.richness, -farthest), farthest))
            for shoes in shoes_dealt(rules, self._system, length)
        ]

    def _curve(self, values: Sequence[float]) -> Curve:
        """The curve of a figure by richness, from its value in each sample."""
        return curve_through([sample.richness for sample in self._samples], values)


def _times_met(deviation: Deviation, in_a_round: Frequencies) -> float:
    """How often a round has a decision to which the deviation applies."""
    cell = (deviation.row, deviation.upcard)
    times = 0.0
    if not deviation.barred:
        times += in_a_round.first.get(cell, 0)
    if {deviation.below, deviation.above} == set(HIT_OR_STAND):
        times += in_a_round.later.get(cell, 0)
    return times


def _usual_bet(hi_lo_count: float) -> float:
    units = 1 + _UNITS_PER_POINT * (hi_lo_count - _RAISES_FROM)
    return min(max(units, 1), _USUAL_SPREAD)
