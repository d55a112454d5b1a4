"""Games with many rounds behind them, as a browser would have stored them."""

from random import Random

from blackjack.engine.chips import CHIP, Circle
from blackjack.engine.moves import Action, Bet
from blackjack.engine.referee import legal_actions, refusal
from blackjack.engine.rules import changed_options
from blackjack.game.saves.storage import MemoryStorage
from tests.games import new_game

SLIPS = 0.1


def stored_game(rules, rounds=0, **settings):
    """Plays that many rounds, none of which has been reviewed, and gives the storage's texts."""
    storage, random = MemoryStorage(), Random(rounds)
    game = new_game(storage, **changed_options(rules))
    game.change_settings(**settings)
    while game.saved.lifetime.rounds < rounds:
        game.play(*_next_moves(game.table, random))
    return storage.texts


def _next_moves(table, random):
    """Plays one to three circles by rule of thumb, with a move at random now and then."""
    legal = legal_actions(table)
    if Action.REFILL in legal:
        return [Action.REFILL]
    if table.phase.between_rounds:
        circles = random.sample(list(Circle), random.randint(1, len(Circle)))
        bets = [Bet(circle, table.rules.min_bet * CHIP) for circle in circles]
        affordable = bets[: table.rack // (table.rules.min_bet * CHIP)]
        return [*(bet for bet in affordable if not refusal(table, bet)), Action.DEAL]
    if random.random() < SLIPS:
        return [random.choice(legal)]
    total, upcard = table.active_hand.total.best, table.dealer[0].points
    wanted = {
        Action.PASS: True,
        Action.SPLIT: total not in (10, 20),
        Action.DOUBLE: total in (10, 11),
        Action.HIT: total < (12 if 2 <= upcard <= 6 else 17),
    }
    return [next((move for move in wanted if wanted[move] and move in legal), Action.STAND)]
