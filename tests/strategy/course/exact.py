"""The exact edge against any strategy, by the solver's own sums, with every choice taken away."""

from blackjack.engine.cards import ACE, TEN, TWENTY_ONE
from blackjack.engine.moves import Action
from blackjack.strategy.cards import ONE, SIZE, full_shoe, pile_of, total_of_points
from blackjack.strategy.cells import HIT_OR_STAND
from blackjack.strategy.course.guidelines import exact_row
from blackjack.strategy.edges import edge_at_blackjack_odds
from blackjack.strategy.playing_rules import playing_rules
from blackjack.strategy.rows import UPCARDS, Spot, held_as, row_of
from blackjack.strategy.solver import Solver, legal_plays
from blackjack.strategy.starts import HANDS, start_of


class Follower(Solver):
    def __init__(self, rules, upcard, pile, strategy):
        self.strategy = strategy
        super().__init__(rules, upcard, pile)

    def values(self, pile, hand, split_hands=1):
        if sorted(hand) == [ACE, TEN]:
            return super().values(pile, hand)
        legal = legal_plays(self.rules, hand, 1, self.upcard)
        play = self.strategy(Spot(row_of(hand), self.upcard), legal)
        return {play: self._gain(pile, hand, play, 1, free=False) / self.chance_of_play(pile)}

    def _choice(self, total, legal, cards, free):
        if total.best == TWENTY_ONE or Action.HIT not in legal:
            return Action.STAND
        return self.strategy(Spot(held_as(exact_row(total), cards, free=free), self.upcard), legal)

    def _best(self, pile, total):
        known, charlie = self._known, self.rules.charlie
        cards = charlie and charlie - ((pile & SIZE) - self._charlie_size)
        if charlie and cards == charlie:
            return self._charlie(pile)
        if pile not in known:
            hits = self._choice(total, HIT_OR_STAND, cards, self._token) is Action.HIT
            known[pile] = self._hit(pile, total) if hits else self._stand(pile, total)
        return known[pile]

    def _split_hand(self, pile, hand, *, free):
        total = total_of_points(hand)
        legal = legal_plays(self.rules, hand, self.rules.max_hands, self.upcard)
        way = {"hit": "hit", "stand": "stand", "double": "one card"}
        play = self._choice(total, legal, 2, free)
        return self._net(way[play], pile, total, self._added_hand, free=free)


def exact_edge(rules, strategy):
    shoe, gain = pile_of(full_shoe(rules.decks)), 0
    for upcard in UPCARDS:
        solver = Follower(playing_rules(rules), upcard, shoe - ONE[upcard], strategy)
        natural = start_of(solver, shoe, (TEN, ACE))
        gain += natural.played * natural.values[Action.STAND]
        for hand in (hand for hands in HANDS.values() for hand in hands):
            values, dealt, played = start_of(solver, shoe, hand)
            gain += played * max(values.values()) - (dealt - played)
    return edge_at_blackjack_odds(rules, -gain)
