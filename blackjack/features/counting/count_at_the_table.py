"""A counter's table: the count on show or as a quiz, sitting out, and the shoe's review."""

from blackjack.engine.cards import Cards
from blackjack.engine.table import Phase
from blackjack.engine.view import View
from blackjack.game.progress import Score
from blackjack.game.rounds import shoe_fingerprint
from blackjack.solving.decisions import unseen_in
from blackjack.strategy.cards import full_shoe
from blackjack.strategy.counting.systems import count_applies
from blackjack.ui.context import Context
from blackjack.ui.count_words import reading_label
from blackjack.ui.hand_words import score_label
from blackjack.ui.nodes import Node, Scene, button, el, holding, marked, tap
from blackjack.ui.pieces import card_node
from blackjack.ui.table.aid import Aid

_QUIZ_CHOICES = 5


class CountAtTheTable(Aid):
    """The aid that shows a counter the count, offers Sit out, and ends each shoe with a panel.

    That panel links to the shoe's review. In the quiz mode it first asks for the running count.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sat_out: tuple[object, Cards] = (None, ())
        """The shoe that the last round sat out has left, and that round's cards."""
        self._played_from_its_shoe = False

    def scene(self, view: View) -> Scene:
        if self.game.settings.counting_mode != "shown":
            return {}
        # In motion, the view has a card that has not landed yet.
        return {"count": holding(self._count_labels(view)) if view.waiting else marked()}

    def _count_labels(self, view: View) -> list[Node]:
        """Draws the running count, the true count and, between rounds, the ramp's bet."""
        text, unseen = self.display.text, unseen_in(view)
        counting = self.game.settings.counting.at(view.rules)
        shown = {"running": text.count(counting.system.running(unseen))}
        if not counting.system.imbalance:
            shown["true"] = reading_label(counting.system.reading(unseen), text)
        if counting.ramp and count_applies(view.rules) and view.phase.between_rounds:
            next_rounds_cards = full_shoe(view.rules.decks) if view.shuffle_due else unseen
            reading = counting.system.reading(next_rounds_cards)
            bet, *_ = counting.fair_bets(view.rules, reading, view.rack + sum(view.bets))
            shown["bet"] = text.chips(bet)
        return [
            el(
                "span",
                el("abbr", text(f"count.{name}.short"), title=text(f"count.{name}")),
                f" {value}",
            )
            for name, value in shown.items()
        ]

    def panels(self, view: View) -> list[Node]:
        settings = self.game.settings
        is_idle = view.waiting and view.phase.between_rounds
        if not (settings.counting_in_use and is_idle and view.rules.penetration):
            return []
        if view.phase is Phase.SETTLED and self.game.table.rules == view.rules and view.shuffle_due:
            return [self._quiz(view) if self._has_a_quiz else self._shoe_over()]
        return [self._sitting_out()] if self._may_sit_out else []

    @property
    def _has_a_quiz(self) -> bool:
        """Whether the player wants the quiz, and still counts as they did in the last round.

        The save has an answer but not its system, so it is asked and judged in that one alone.
        """
        settings, dealt_under = self.game.settings, self.game.saved.dealt_under
        if settings.counting_mode != "quiz" or dealt_under is None:
            return False
        return dealt_under.system == settings.counting.system

    @property
    def _may_sit_out(self) -> bool:
        """Whether the player's ramp bets nothing at some count."""
        ramp = self.game.settings.counting.ramp
        return ramp is not None and 0 in ramp.bets and count_applies(self.game.rules)

    def _sit_out_button(self) -> Node:
        label = self.display.text("count.sit_out")
        return button(label, tap(self._sit_out), "small", id="sit-out")

    def _shoe_over(self, *said: Node | str) -> Node:
        """Says that the shoe is over, or what is `said`, with a link to its review."""
        text = self.display.text
        review = el("a.button.small", text("count.review"), href="#shoe")
        return el(
            ".panel.coach",
            el("p", said or text("count.shoe_over"), id="quiz-result"),
            review,
            self._sit_out_button() if self._may_sit_out else None,
        )

    def _sitting_out(self) -> Node:
        """Offers to sit a round out, and shows the cards of one that has just gone by."""
        text, (shoe, cards) = self.display.text, self._sat_out
        if shoe == self.game.table.shoe:
            shuffled = None if self.game.table.shoe.discards else self._shuffled()
            spread = el(".spread", (card_node(card, text) for card in cards))
            said = el(".passed", spread, shuffled, data_momentary=True)
        else:
            said = el("p", text("count.may_sit_out"))
        return el(".panel.coach.quiet", said, self._sit_out_button())

    def _shuffled(self) -> Node:
        """Links to the review of the shoe that has ended, unless all of it was sat out."""
        text = self.display.text
        if self._played_from_its_shoe:
            return el("a.button.small", text("count.shuffled"), href="#shoe")
        return el("span", text("status.shuffled"))

    def _sit_out(self) -> None:
        latest = self.game.history.get(self.game.saved.lifetime.rounds)
        shoe = shoe_fingerprint(self.game.table)
        self._played_from_its_shoe = latest is not None and latest.shoe == shoe
        cards = self.game.sit_out()
        self._sat_out = self.game.table.shoe, cards

    def _quiz(self, view: View) -> Node:
        """Asks for the running count at a shoe's end, or says whether the answer was right."""
        text, saved = self.display.text, self.game.saved
        system = saved.settings.counting.system
        running = system.running(unseen_in(view))
        after_round, said = saved.progress.last_quiz or (0, 0)
        if after_round == saved.lifetime.rounds:
            verdict = el("b", text("drill.right" if said == running else "drill.wrong"))
            score = score_label(saved.progress.scores.get("quiz", Score()), text)
            return self._shoe_over(
                verdict, f" {text('count.was', count=text.count(running))} {score}"
            )
        # The answer's place must not give it away, nor change with a redraw.
        place = view.cards_in_shoe % _QUIZ_CHOICES
        counts = (running + (n - place) * system.step for n in range(_QUIZ_CHOICES))
        choices = (button(text.count(count), tap(self._answer, count, running)) for count in counts)
        return el(
            ".panel.quiz", el("p", text("count.question")), el(".numbers", choices), id="quiz"
        )

    def _answer(self, count: float, running: float) -> None:
        saved = self.game.saved
        scored = saved.progress.after_score("quiz", right=count == running)
        self.game.keep_progress(scored._replace(last_quiz=(saved.lifetime.rounds, count)))
