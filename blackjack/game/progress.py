"""What the player has shown that they know, and what they have won."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from blackjack.engine.moves import Action
from blackjack.game.cell_records import Record
from blackjack.game.days import Day
from blackjack.game.matches import Evening, MatchScore, SavedMatch, Star
from blackjack.game.review_schedule import Memory
from blackjack.strategy.rows import Spot

# About as many as the whole course asks, so that the first fumbles drop out with more practice.
ANSWERS_KEPT = 150
CHALLENGES_KEPT = 200
_COST_DECIMALS = 4
_PLACE = "place-"

Records = Mapping[tuple[Spot, Action], Record]
"""How well each cell of the chart is known, by its spot and the play that was right there."""


class Answer(NamedTuple):
    """A hand that was played in practice, away from the player's own game."""

    spot: Spot
    cost: float
    """The loss per chip bet, which is 0 unless it was a mistake."""


class CellAnswer(NamedTuple):
    """A move at one cell of the chart."""

    spot: Spot
    right_play: Action
    cost: float


class Score(NamedTuple):
    """The answers given in one drill."""

    right: int = 0
    asked: int = 0


class Progress(NamedTuple):
    """All that the player has shown in the drills, the daily hands and matches."""

    step: int = 0
    """Answers given in the strategy drill: the clock that spaces repetitions."""
    records: Records = MappingProxyType({})
    scores: Mapping[str, Score] = MappingProxyType({})
    last_quiz: tuple[int, float] | None = None
    """The round after which the table's count quiz was last answered, and the count given."""
    days: Mapping[str, Day] = MappingProxyType({})
    """The daily hands, by their date: `2026-12-25`."""
    best_countdown: int | None = None
    """The milliseconds of the fastest deck that was counted down right."""
    memories: Mapping[str, Memory] = MappingProxyType({})
    """How well each guideline is known, by its name."""
    milestones: tuple[str, ...] = ()
    """The course's stops that have been reached, by name, and `begun` after its first hand.

    The first stop's name has its answer too, as in `place-spain`.
    """
    answers: tuple[Answer, ...] = ()
    """The latest answers in practice, oldest first. They show what the player's slips cost."""
    records_before_course: Records = MappingProxyType({})
    """The records of a save from before there was a course, as its migration found them."""
    matches: Mapping[str, SavedMatch] = MappingProxyType({})
    """The latest of the tour and of an evening, and those that are being played by link."""
    stars: Mapping[str, tuple[Star, ...]] = MappingProxyType({})
    """What each casino has given, for good."""
    match_scores: Mapping[int, MatchScore] = MappingProxyType({})
    """The player's first try at each recent match, by its seed, oldest first."""
    challenges_sent: tuple[str, ...] = ()
    challenges_received: tuple[str, ...] = ()
    """The codes of links, oldest first."""
    evening: Evening = Evening()

    def record(self, spot: Spot, play: Action) -> Record:
        return self.records.get((spot, play)) or Record(play)

    def after_answer(self, spot: Spot, right_play: Action, cost: float) -> "Progress":
        """Updates a cell's record with an answer, which was right if it cost nothing."""
        return self.after_answers([CellAnswer(spot, right_play, cost)])

    def after_answers(self, answers: Iterable[CellAnswer]) -> "Progress":
        records = dict(self.records)
        for spot, play, cost in answers:
            record = records.get((spot, play)) or Record(play)
            records[spot, play] = record.after_answer(cost, self.step)
        return self._replace(records=records)

    def with_answer(self, spot: Spot, cost: float) -> "Progress":
        """Adds an answer to the latest ones, from which the cost of slips is estimated."""
        answers = (*self.answers, Answer(spot, round(cost, _COST_DECIMALS)))
        return self._replace(answers=answers[-ANSWERS_KEPT:])

    def memory(self, name: str) -> Memory:
        return self.memories.get(name, Memory())

    def with_memory(self, name: str, memory: Memory) -> "Progress":
        return self._replace(memories={**self.memories, name: memory})

    def with_match(self, name: str, match: SavedMatch) -> "Progress":
        return self._replace(matches={**self.matches, name: match})

    def with_stars(self, casino: str, earned: Iterable[Star]) -> "Progress":
        """Adds stars to those that a casino has given."""
        held = {*self.stars.get(casino, ()), *earned}
        stars = {**self.stars, casino: tuple(star for star in Star if star in held)}
        return self._replace(stars=stars) if held else self

    def with_milestone(self, name: str) -> "Progress":
        if name in self.milestones:
            return self
        return self._replace(milestones=(*self.milestones, name))

    @property
    def place(self) -> str:
        """Where the player has said that they will play. Empty until they have."""
        places = (name.removeprefix(_PLACE) for name in self.milestones if name.startswith(_PLACE))
        return next(places, "")

    def with_place(self, place: str) -> "Progress":
        others = (name for name in self.milestones if not name.startswith(_PLACE))
        return self._replace(milestones=(*others, _PLACE + place))

    def after_score(self, drill: str, *, right: bool) -> "Progress":
        """Counts an answer in a drill's score."""
        before = self.scores.get(drill, Score())
        after = Score(before.right + right, before.asked + 1)
        return self._replace(scores={**self.scores, drill: after})
