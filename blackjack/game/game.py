"""A player's game. Every change is saved before anyone hears of it."""

from collections.abc import Callable, Mapping
from datetime import date
from itertools import filterfalse
from random import Random
from typing import Any

from blackjack.engine.betting import under_new_rules, with_undo_kept
from blackjack.engine.cards import Cards
from blackjack.engine.chips import Bets
from blackjack.engine.moves import Action, Move
from blackjack.engine.rules import HOUSE_RULES, Rules
from blackjack.engine.shared_round import play
from blackjack.engine.shoe import Shuffle, secure_shuffle
from blackjack.engine.sitting_out import let_a_round_pass
from blackjack.engine.steps import Event, Step
from blackjack.engine.table import Phase, Table, new_table
from blackjack.game.lifetime import chips_owned
from blackjack.game.neighbours import next_neighbours
from blackjack.game.progress import Progress
from blackjack.game.rounds import Round, round_on, with_its_shoe
from blackjack.game.saves.earlier_games import PackedGame
from blackjack.game.saves.format import Saved
from blackjack.game.saves.store import SaveStore, packed_game
from blackjack.game.settings import Settings
from blackjack.game.stakes import chips_at


class Game:
    """The game in play: its saved state, and the changes that the player can make to it."""

    def __init__(self, store: SaveStore, saved: Saved, shuffle: Shuffle = secure_shuffle) -> None:
        self.store = store
        self.history = store.history
        self.saved = saved
        self.is_saved = True
        """False while storage refuses the game."""
        self.today: Callable[[], date] = date.today
        """The calendar, which the page replaces with the device's own."""
        self.random = Random()
        """The source of the neighbours' coming and going. It never touches a card."""
        self._shuffle = shuffle

    @property
    def table(self) -> Table:
        return self.saved.table

    @property
    def settings(self) -> Settings:
        return self.saved.settings

    @property
    def is_kept(self) -> bool:
        """Tells whether a reload would bring the game back as it is."""
        return self.is_saved and self.store.lasts

    @property
    def rules(self) -> Rules:
        """Gives the rules of the round in play, or else of the next."""
        return self.settings.rules if self.table.phase.between_rounds else self.table.rules

    @property
    def latest_bets(self) -> Bets:
        """Gives the bets of the latest round dealt, at whichever table."""
        played = None if self.table.hands else self.history.get(self.saved.lifetime.rounds)
        return played.bets if played else self.table.opening_bets

    def play(self, *moves: Move, hinted: bool = False) -> list[Step]:
        """Makes all of the moves, or none and raises `RefusedError`."""
        table = self._with_rules(self.rules)
        steps = [] if table is self.table else [Step(Event.SHUFFLE, table)]
        saved = self.saved
        if table.phase.between_rounds:
            counting = self.settings.counting_in_use
            saved = saved._replace(
                hinted=(), advice_switched=(), dealt_under=counting and counting.betting
            )
        if hinted:
            saved = saved._replace(hinted=(*saved.hinted, len(table.decisions)))
        lifetime = saved.lifetime
        finished = {}
        for move in moves:
            before = self._with_neighbours(table) if move is Action.DEAL else table
            steps += play(before, move, self._shuffle)
            table = with_undo_kept(before, move, steps[-1].table)
            steps[-1] = steps[-1]._replace(table=table)
            if move is Action.REFILL:
                lifetime = lifetime.after_refill(table.rack - chips_owned(before))
            elif table.phase is Phase.SETTLED:
                lifetime = lifetime.after_round(table)
                finished[lifetime.rounds] = _for_the_history(table, saved)
        self.keep(saved._replace(table=table, lifetime=lifetime), finished)
        return steps

    def sit_out(self) -> Cards:
        """Lets a round go by, and gives its cards. Raises `RefusedError`."""
        table, cards = let_a_round_pass(self._with_rules(self.rules), self._shuffle)
        self.keep(self.saved._replace(table=table))
        return cards

    def change_settings(self, **changes: Any) -> None:
        """Saves some settings, and those that follow from them."""
        has_chosen = self.settings.tips_asked or self.settings.lesson_seen
        if "coach" in changes:
            # To take a coach, or none, is to say whether advice is wanted anywhere.
            had_one = has_chosen and self.settings.coach != "off"
            graded = changes["coach"] != "off" and (self.settings.graded or not had_one)
            changes = {"tips_asked": True, "graded": graded} | changes
        elif changes.get("lesson_seen") and not has_chosen:
            changes = {"graded": True} | changes  # Who takes the lesson is not asked.
        if "chip" in changes:
            changes["own_chip"] = 0
        self.keep_settings(self.settings._replace(**changes))

    def keep_settings(self, settings: Settings) -> None:
        """Saves new settings. Between rounds, new rules bring their table at once."""
        table = self.table
        if settings.rules != self.settings.rules:
            settings = _with_chip_for_the_minimum(settings, self.settings.rules)
            if table.phase.between_rounds:
                table = self._with_rules(settings.rules)
        switched = set(self.saved.advice_switched)
        is_switch = settings.minds_the_shoe != self.settings.minds_the_shoe
        if is_switch and not table.phase.between_rounds:
            switched ^= {len(table.decisions)}
        saved = self.saved._replace(advice_switched=tuple(sorted(switched)))
        self.keep(saved._replace(table=table, settings=settings))

    def keep_progress(self, progress: Progress) -> None:
        self.keep(self.saved._replace(progress=progress))

    def fresh_start(self) -> Saved:
        """Makes a new game with this one's settings."""
        return Saved(new_table(self.settings.rules, shuffle=self._shuffle), self.settings)

    def replace(self, saved: Saved, rounds: Mapping[int, Round], *, keep: bool = True) -> bool:
        """Puts another game in play, with its history. False, and no change, if there is no room.

        This one joins the earlier games, unless it is untouched or the player does not `keep` it.
        """
        return self._swap(saved, packed_game(saved, rounds), keep)

    def go_back_to(self, number: int, *, keep: bool = True) -> bool:
        """Puts an earlier game in play, as `replace` does. False too if that one is damaged."""
        saved = self.store.earlier_game(number)
        return saved is not None and self._swap(saved, number, keep)

    def is_untouched(self, next_settings: Settings | None = None) -> bool:
        """Tells whether nothing would be lost if a game with `next_settings` took its place.

        That is so if nothing was played, practised or bookmarked, and what was entered equals the
        defaults or `next_settings`.
        """
        saved = self.saved
        has_played = saved.lifetime.rounds or saved.table.hands
        has_practised = saved.progress != Progress()
        if has_played or has_practised or self.store.bookmarks.names_in_storage():
            return False
        return saved.settings.entered in (Settings().entered, (next_settings or Settings()).entered)

    def keep(self, saved: Saved, rounds: Mapping[int, Round] | None = None) -> None:
        """Takes a new state and stores it. If storage refuses, `is_saved` becomes False.

        Raises `SupersededError`, and changes nothing, if another tab has the game.
        """
        self.store.check_owner()
        # History first: a round that the save does not count yet is ignored, and written again.
        for number, played in (rounds or {}).items():
            self.history.put(number, played)
        self.is_saved = self.store.write(saved)
        self.saved = saved

    def _swap(self, saved: Saved, incoming: PackedGame | int, keep: bool) -> bool:
        self.store.check_owner()
        outgoing = None
        if keep and not self.is_untouched(saved.settings):
            outgoing = self.store.packed(self.saved, self.today().isoformat())
        if done := self.store.swap(incoming, outgoing):
            self.saved, self.is_saved = saved, True
        return done

    def _with_neighbours(self, table: Table) -> Table:
        company = next_neighbours(table, self.random) if self.settings.neighbours else ()
        return table._replace(neighbours=company)

    def _with_rules(self, rules: Rules) -> Table:
        """Gives the table as it would be under other rules."""
        if rules == self.table.rules:
            return self.table
        # A table in between may have refused the latest bets, which this one can re-bet again.
        table = self.table._replace(opening_bets=self.latest_bets)
        return under_new_rules(table, rules, self._shuffle)


def _with_chip_for_the_minimum(settings: Settings, before: Rules) -> Settings:
    """Lends a larger chip where the minimum rises, so that one tap is still a whole bet."""
    own, minimum = settings.own_chip or settings.chip, settings.rules.min_bet
    if own >= minimum:
        return settings._replace(chip=own, own_chip=0)
    if minimum <= before.min_bet and not settings.own_chip:
        return settings
    enough = min(chip for chip in chips_at(settings.rules) if chip >= minimum)
    return settings._replace(chip=enough, own_chip=own)


def _for_the_history(table: Table, saved: Saved) -> Round:
    """Makes the history's entry for a finished round."""
    played = round_on(table)._replace(hinted=saved.hinted)
    minds_it_now, switched = saved.settings.minds_the_shoe, saved.advice_switched
    if not (minds_it_now or switched):
        return played

    def minded_the_shoe(step: int) -> bool:
        has_switched_since = sum(switch > step for switch in switched) % 2 == 1
        return minds_it_now != has_switched_since

    steps = range(len(table.decisions))
    played = played._replace(by_the_chart=tuple(filterfalse(minded_the_shoe, steps)))
    counting, at_the_deal = saved.settings.counting_in_use, saved.dealt_under
    # The bet is judged by the ramp that it was placed under, whatever was chosen since.
    if counting and at_the_deal and at_the_deal.system == counting.system:
        counting = counting._replace(ramp=at_the_deal.ramp, unit=at_the_deal.unit)
    elif counting:
        counting = counting._replace(ramp=None)
    return with_its_shoe(played, table, counting)


def open_game(store: SaveStore, *, past_newer: bool = False) -> Game:
    """Opens the stored game, or else a new one. Raises `NewerSaveError`."""
    game = Game(store, store.load(lambda: Saved(new_table(HOUSE_RULES)), past_newer=past_newer))
    if store.recovery:
        game.keep(game.saved)
    return game
