"""A round as the least that replays it. Saves and the history both keep rounds this way."""

from typing import NamedTuple, NoReturn
from zlib import crc32

from blackjack.engine.cards import Card, Cards
from blackjack.engine.chips import Bets, Cents
from blackjack.engine.errors import BadInputError
from blackjack.engine.moves import Action
from blackjack.engine.neighbours import Neighbour
from blackjack.engine.referee import RefusedError
from blackjack.engine.rules import Rules, changed_options
from blackjack.engine.shared_round import play
from blackjack.engine.shoe import Shoe
from blackjack.engine.steps import Event, Step
from blackjack.engine.table import Table
from blackjack.game.counting import Counting, read_counting, write_counting
from blackjack.game.fields import Field, write_bets
from blackjack.game.neighbours import read_neighbours
from blackjack.strategy.cards import CARDS, full_shoe

_MOST_DECISIONS = 300


class Round(NamedTuple):
    """A round's rules, bets, cards and decisions, which are enough to replay it."""

    rules: Rules
    rack: Cents
    """Before the bets left it."""
    bets: Bets
    cards: Cards
    decisions: tuple[Action, ...]
    hinted: tuple[int, ...] = ()
    """Which of the decisions, counting from 0, were made with a hint on show."""
    unseen: tuple[int, ...] = ()
    """Ten counts, aces first, from before the deal. Kept only for a player who minds the shoe."""
    counting: Counting | None = None
    shoe: int = 0
    """For a counter: the same for all rounds between two shuffles."""
    neighbours: tuple[Neighbour, ...] = ()
    """Their cards are among `cards`, and their moves follow from their habits."""
    by_the_chart: tuple[int, ...] = ()
    """Which of the decisions were made by the chart, in a round that has `unseen` for others."""


class Replayed(NamedTuple):
    """A finished round, with the steps of its deal and of each decision."""

    played: Round
    steps: list[list[Step]]

    @property
    def table(self) -> Table:
        """As it lay when the round was settled."""
        return self.steps[-1][-1].table


def round_on(table: Table) -> Round:
    """Takes the round from a table, as far as it has got."""
    rack = table.rack + sum(-hand.net if hand.outcome else hand.staked for hand in table.hands)
    played = Round(table.rules, rack, table.opening_bets, table.dealt, table.decisions)
    return played._replace(neighbours=table.neighbours)


def before_the_deal(played: Round) -> Table:
    rack = played.rack - sum(played.bets)
    return Table(
        played.rules, Shoe(played.cards), rack, layouts=(played.bets,), neighbours=played.neighbours
    )


def replay(played: Round) -> list[list[Step]]:
    """Replays a round, and returns the steps of the deal and of each decision.

    Raises `BadInputError` for a round that could not have happened.
    """
    table = before_the_deal(played)
    moves = []
    try:
        for move in (Action.DEAL, *played.decisions):
            moves.append(play(table, move, shuffle=_out_of_cards))
            table = moves[-1][-1].table
    except RefusedError:
        raise _impossible() from None
    if table.shoe.cards or played.rack < sum(played.bets) or table.decisions != played.decisions:
        raise _impossible()
    return moves


def final_table(played: Round) -> Table:
    return replay(played)[-1][-1].table


def cards_when_alone(played: Round) -> Cards:
    """Lists the cards that deal the same hands with no neighbours at the table."""
    steps = (step for move in replay(played) for step in move)
    return tuple(step.table.dealt[-1] for step in steps if step.event is Event.CARD)


def write_round(played: Round) -> dict[str, object]:
    optional = {
        "hinted": played.hinted,
        "unseen": played.unseen,
        "by_the_chart": played.by_the_chart,
        "shoe": played.shoe,
        "counting": played.counting and write_counting(played.counting),
        "neighbours": played.neighbours,
    }
    return {
        "rules": changed_options(played.rules),
        "rack": played.rack,
        "bets": write_bets(played.bets),
        "cards": " ".join(played.cards),
        "moves": " ".join(played.decisions),
    } | {name: value for name, value in optional.items() if value}


def read_round(field: Field) -> Round:
    rules, cards = field["rules"].rules(), field["cards"].cards()
    unseen = () if field["unseen"].value is None else _read_unseen(field["unseen"], rules, cards)
    return Round(
        rules,
        field["rack"].chips(),
        field["bets"].bets(rules),
        cards,
        field["moves"].actions(),
        read_places(field["hinted"]),
        unseen,
        read_counting(field["counting"])
        if unseen and field["counting"].value is not None
        else None,
        0 if field["shoe"].value is None else field["shoe"].integer(),
        read_neighbours(field["neighbours"], rules),
        read_places(field["by_the_chart"]),
    )


def _read_unseen(field: Field, rules: Rules, cards: Cards) -> tuple[int, ...]:
    dealt = [card.points for card in cards]
    counts = zip(CARDS, field.exactly(len(CARDS)), full_shoe(rules.decks), strict=True)
    return tuple(count.integer(dealt.count(card), most) for card, count, most in counts)


def with_its_shoe(played: Round, table: Table, counting: Counting | None) -> Round:
    """Adds the cards that were unseen at the deal, unless a spare deck has joined them."""
    _, discards, spare_decks = table.shoe
    if spare_decks:
        return played
    unseen = tuple(full_shoe(table.rules.decks, (card.points for card in discards)))
    shoe = shoe_fingerprint(table) if counting else 0
    return played._replace(unseen=unseen, counting=counting, shoe=shoe)


def shoe_fingerprint(table: Table) -> int:
    """Identifies the table's shoe by the order of its cards, from one shuffle to the next."""
    cards, discards, _ = table.shoe
    return crc32("".join((*discards, *table.dealt, *cards)).encode())


def ramps_bet(played: Round) -> Cents | None:
    """Gives the bet that the ramp called for, or None if the player made it."""
    if not (counting := played.counting):
        return None
    reading, bets = counting.system.reading(played.unseen), played.bets.placed().values()
    racks = played.rack, played.rack // len(bets)
    fair = [bet for rack in racks for bet in counting.fair_bets(played.rules, reading, rack)]
    return fair[0] if fair and max(bets) not in fair else None


def read_places(field: Field) -> tuple[int, ...]:
    """Reads places among a round's decisions. A list that is left out is empty."""
    if field.value is None:
        return ()
    return tuple(place.integer() for place in field.entries(_MOST_DECISIONS))


def _out_of_cards(_: list[Card]) -> NoReturn:
    raise _impossible()


def _impossible() -> BadInputError:
    return BadInputError("round", "", "a round's cards, bets and moves do not fit together")
