"""A finished match as a link. Links that have been sent must stay readable."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from blackjack.engine.chips import CHIP, Cents, Circle
from blackjack.engine.errors import BadInputError
from blackjack.engine.match.rules import HANDS, LONE_PLAYERS_SEAT, SEED_BITS
from blackjack.engine.rules import OPTIONS, rules_from
from blackjack.game.link_codes import CodeReader, Field, damaged, write_code
from blackjack.game.matches import MatchScore, Terms
from blackjack.game.presets import PRESETS
from blackjack.strategy.match.rivals import Rival

T = TypeVar("T")

ADDRESS = "challenge"

RULES_OF_PLAY = (
    "decks", "hit_soft_17", "blackjack_pays", "double_on", "double_after_split", "max_hands",
    "resplit_aces", "hit_split_aces", "surrender", "peek", "early_surrender", "original_bet_only",
    "peek_tens", "charlie", "free_bets",
)  # fmt: skip
_CASINOS = ("", *PRESETS)
_RIVALS = tuple(Rival)
_RIVALS_SEATS = [seat for seat in Circle if seat is not LONE_PLAYERS_SEAT]

# How many values each field has room for. A list above may grow at its end, up to these.
_OPTION_ROOM = _RIVAL_ROOM = 8
_CASINO_ROOM = 32
_PLACE_ROOM = len(Circle) + 1
_STACK_ROOM = 2**13
# Every payout on a multiple of 50 is a multiple of this.
_STACK_STEP = 5 * CHIP


class Challenge(NamedTuple):
    """What a link holds: a match to play, and how its sender did."""

    terms: Terms
    name: str
    place: int
    stacks: tuple[Cents, ...]
    """The sender's chips after each hand."""
    is_second_try: bool = False
    answers: MatchScore | None = None
    """In a result that is sent back, the score of the challenge that it answers."""

    @property
    def score(self) -> MatchScore:
        return MatchScore(self.place, self.stacks[-1])

    @property
    def code(self) -> str:
        terms, (answered_place, answered_chips) = self.terms, self.answers or (0, 0)
        fields: list[Field] = [
            (terms.seed, 2**SEED_BITS),
            (_CASINOS.index(terms.casino), _CASINO_ROOM),
            *(
                (OPTIONS[rule].index(getattr(terms.rules, rule)), _OPTION_ROOM)
                for rule in RULES_OF_PLAY
            ),
            *((_RIVALS.index(terms.seating[seat]), _RIVAL_ROOM) for seat in _RIVALS_SEATS),
            (self.is_second_try, 2),
            (self.place, _PLACE_ROOM),
            (len(self.stacks) - 1, HANDS + 1),
            *((stack // _STACK_STEP, _STACK_ROOM) for stack in self.stacks),
            (answered_place, _PLACE_ROOM),
        ]
        if self.answers:
            fields.append((answered_chips // _STACK_STEP, _STACK_ROOM))
        return write_code(fields, self.name)

    @property
    def address(self) -> str:
        return f"{ADDRESS}-{self.code}"


def read_challenge(typed: str) -> Challenge:
    """Reads a link's code. Raises `BadInputError` if it is cut off, damaged or too new."""
    reader = CodeReader(typed)

    def pick(choices: Sequence[T], room: int) -> T:
        if (position := reader.take(room)) >= len(choices):
            raise BadInputError("link_newer", "", "the link has a choice of a newer version")
        return choices[position]

    def stack() -> Cents:
        return reader.take(_STACK_ROOM) * _STACK_STEP

    seed, casino = reader.take(2**SEED_BITS), pick(_CASINOS, _CASINO_ROOM)
    options = {rule: pick(OPTIONS[rule], _OPTION_ROOM) for rule in RULES_OF_PLAY}
    seating = {seat: pick(_RIVALS, _RIVAL_ROOM) for seat in _RIVALS_SEATS}
    is_second_try, place = bool(reader.take(2)), reader.take(_PLACE_ROOM)
    stacks = tuple(stack() for _ in range(reader.take(HANDS + 1) + 1))
    answered_place = reader.take(_PLACE_ROOM)
    answers = MatchScore(answered_place, stack()) if answered_place else None
    try:
        rules = rules_from(options)
    except BadInputError:
        raise damaged() from None
    if not place:
        raise damaged()
    terms = Terms(casino, rules, seed, tuple(map(seating.get, Circle)))
    return Challenge(terms, reader.name(), place, stacks, is_second_try, answers)


def challenges_in(codes: Iterable[str]) -> Iterator[Challenge]:
    """Reads saved codes, and passes over any that an edit has damaged."""
    for code in codes:
        with suppress(BadInputError):
            yield read_challenge(code)
