"""Whole games, played at random, on storage that can be made to fail."""

from random import Random

from blackjack.engine import Rules
from blackjack.engine.cards import parse_cards
from blackjack.engine.chips import BET_NAMES
from blackjack.engine.moves import Action, Bet, parse_move
from blackjack.engine.referee import RefusedError, legal_actions, refusal
from blackjack.engine.table import new_table
from blackjack.game.game import Game, open_game
from blackjack.game.saves.format import Saved
from blackjack.game.saves.storage import MemoryStorage, StorageFullError
from blackjack.game.saves.store import SaveStore
from blackjack.game.saves.transfer import export_game
from blackjack.game.settings import Settings


class SmallStorage(MemoryStorage):
    def __init__(self, room=float("inf")):
        super().__init__()
        self.room = room

    def set(self, name, text):
        if sum(map(len, (self.texts | {name: text}).values())) > self.room:
            raise StorageFullError
        super().set(name, text)


def new_game(storage=None, cards="", seed=0, **options):
    shuffle, rules = Random(seed).shuffle, Rules(**options)
    table = new_table(rules, top=parse_cards(cards), shuffle=shuffle)
    return Game(
        SaveStore(storage or MemoryStorage()),
        Saved(table, Settings(coach="off", graded=True, rules=rules)),
        shuffle,
    )


def reopened(storage):
    return open_game(SaveStore(storage))


def exported(game):
    return export_game(game.saved, game.history)


def make(game, *moves):
    for move in moves:
        game.play(parse_move(move))
    return game


def random_move(table, random):
    bets = [
        Bet(circle, chips * 100, side) for circle, side in BET_NAMES for chips in (1, 5, 7, 100)
    ]
    legal = legal_actions(table)
    eager = [action for action in legal if action in (Action.DEAL, Action.SPLIT, Action.HIT)]
    return random.choice([*legal, *eager * 4, *(bet for bet in bets if not refusal(table, bet))])


def play_at_random(game, random):
    changes_table = game.table.rules != game.settings.rules
    try:
        game.play(random_move(game.table, random))
    except RefusedError:
        # A new table may refuse what the last one allowed, such as repeating its bets.
        if not changes_table:
            raise


def play_rounds(game, rounds, seed=0):
    random = Random(seed)
    target = game.saved.lifetime.rounds + rounds
    while game.saved.lifetime.rounds < target:
        play_at_random(game, random)
    return game


def drilled(game):
    game.keep_progress(game.saved.progress.after_score("true", right=True))
    return game
