"""A practice table's link: `?cards=KH,TS,QD,9C&decks=2&bankroll=50&center=10`."""

from urllib.parse import urlencode

from blackjack.engine.cards import parse_cards
from blackjack.engine.chips import BET_NAMES, STARTING_RACK, in_chips, parse_chips, parse_rack
from blackjack.engine.dealer import play
from blackjack.engine.errors import BadInputError
from blackjack.engine.moves import Bet
from blackjack.engine.referee import RefusedError
from blackjack.engine.table import new_table
from blackjack.game.lifetime import Lifetime
from blackjack.game.queries import read_query, rules_in, spell_rules
from blackjack.game.rounds import Round, cards_when_alone
from blackjack.game.saves.format import Saved
from blackjack.game.settings import Settings


def practice_game(query: str, own: Settings) -> Saved | None:
    """Makes the game that a link describes, with the player's language, speed and sound.

    Returns None if the query is only a tracker's. Raises `BadInputError`.
    """
    if not (given := read_query(query, ("cards", "bankroll", *BET_NAMES.values()))):
        return None
    if "cards" not in given:
        raise BadInputError("no_cards", "", "the link has no cards")
    rules = rules_in(given)
    rack = parse_rack(given["bankroll"]) if "bankroll" in given else STARTING_RACK
    table = new_table(rules, rack, parse_cards(given["cards"]))
    for (circle, side), name in BET_NAMES.items():
        if name in given:
            try:
                table = play(table, Bet(circle, parse_chips(given[name]), side))[-1].table
            except RefusedError as refused:
                bet = f"{name}={given[name]}"
                raise BadInputError("bet", bet, f"{bet} is refused: {refused.reason}") from None
    settings = Settings(
        own.language,
        own.speed,
        own.sound,
        own.vibration,
        coach="off",
        lesson_seen=True,
        rules=rules,
    )
    return Saved(table, settings, Lifetime(start=rack, low=rack, high=rack))


def practice_query(played: Round) -> str:
    """Writes the link to a table that deals `played` again, with its bets placed."""
    query: dict[str, object] = {"cards": ",".join(cards_when_alone(played))}
    query |= spell_rules(played.rules)
    query |= {name: in_chips(bet) for name, bet in played.bets._asdict().items() if bet}
    query["bankroll"] = in_chips(played.rack)
    return "?" + urlencode(query, safe=",:")
