"""`#rules`: how to play, under the rules now in force."""

from blackjack.engine.cards import parse_cards
from blackjack.engine.chips import CHIP, Side
from blackjack.engine.hand import Outcome
from blackjack.engine.payouts import odds
from blackjack.engine.rules import Rules, has_surrender, shuffle_point
from blackjack.engine.side_bets import offered_sides, pay_table
from blackjack.strategy.side_edges import side_bet_edge
from blackjack.ui.chart_words import pending_rules_note
from blackjack.ui.context import Context, Request
from blackjack.ui.nodes import Child, Node, el
from blackjack.ui.parts import answer, columns, fold, group
from blackjack.ui.pieces import card_node, limits, odds_label, token
from blackjack.ui.place import NoState
from blackjack.ui.screen import Screen
from blackjack.ui.terms import EVERYONES_TERMS

_EXAMPLE_BET = 10 * CHIP
_EXAMPLES = {"numbers": "7C 9D", "courts": "JS QH KC", "ace": "AH 6S", "blackjack": "AS JS"}


class RulesScreen(Screen[NoState]):
    """The rules of the player's table, explained to a beginner."""

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__(context, request)
        self._rules = self.game.rules

    def content(self) -> Child:
        text, rules = self.text, self._rules
        surrender = text("rules.keys.surrender") if has_surrender(rules) else ""
        keys = text("rules.keys.body", surrender=surrender)
        basics = [
            answer(None, text("placard.goal"), el("p", text("rules.goal.body"))),
            group(text("rules.cards"), el(".examples", map(self._example, _EXAMPLES))),
            group(text("rules.payouts"), self._payouts(rules)),
            self._free_bets() if rules.free_bets else None,
            (self._side_bet(side) for side in offered_sides(rules)),
            group(text("rules.dealer"), self._dealer(rules)),
        ]
        details = [
            group(text("rules.moves"), self._moves(rules)),
            group(text("rules.words"), self._glossary()),
            fold("betting", text("rules.betting"), self._betting()),
            fold("keys", text("rules.keys"), el("p", keys), look="with-keys"),
            fold("origin", text("rules.origin"), el("p", text("rules.origin.body"))),
            el("p.note", text("rules.play_chips")),
        ]
        return [pending_rules_note(self.game, "settings.waiting", text), columns(basics, details)]

    def _glossary(self) -> Node:
        """Lists the terms that every player meets, with their meanings."""
        text = self.text
        entries = (
            (el("dt", text(f"term.{term}")), el("dd", text(f"term.{term}.means")))
            for term in EVERYONES_TERMS
        )
        return el("dl.meanings", entries, data_plain=True)

    def _example(self, name: str) -> Node:
        """Draws a few cards, and says what they count."""
        cards = (card_node(card, self.text) for card in parse_cards(_EXAMPLES[name]))
        return el(".example", el(".spread", cards), el("p", self.text(f"rules.cards.{name}")))

    def _payouts(self, rules: Rules) -> Node:
        """Lists what each outcome at this table pays on the example's bet."""
        text = self.text
        offered = {Outcome.SURRENDER: has_surrender(rules), Outcome.CHARLIE: rules.charlie > 0}

        def row(outcome: Outcome) -> Node:
            gain, per = odds(rules, outcome)
            name = text(
                f"rules.payouts.{outcome}", odds=odds_label(rules, text), cards=rules.charlie
            )
            paid = text.chips(_EXAMPLE_BET * gain // per, signed=True)
            return el("tr", el("th", name, scope="row"), el("td", paid))

        return el(
            "table.figures-table",
            el("caption", text("rules.payouts.caption", chips=text.chips(_EXAMPLE_BET))),
            el(
                "tbody",
                (row(outcome) for outcome in Outcome if offered.get(outcome, True)),
            ),
        )

    def _free_bets(self) -> Node:
        text = self.text
        tokens = el("p", token(text), " ", text("rules.free.tokens"))
        moves = text.variant("rules.free.moves", self._rules.double_on)
        parts = el("p", moves), tokens, el("p", text("rules.free.catch"))
        return group(text("option.free_bets"), parts)

    def _side_bet(self, side: Side) -> Node:
        """Explains a side bet, with its odds and its house edge."""
        text, edge = self.text, side_bet_edge(self._rules, side)
        rows = (
            el(
                "tr",
                el("th", text(f"line.{line}"), scope="row"),
                el("td", text("odds", gain=odds, stake=1)),
            )
            for line, odds in pay_table(self._rules, side).items()
        )
        return group(
            text("rules.side", name=text(f"side.{side}")),
            el("p", text(f"rules.side.{side}"), " ", text("rules.side.how")),
            el("table.figures-table", el("tbody", rows)),
            el("p", text("rules.side.edge", percent=text.percent(edge, 2))),
        )

    def _dealer(self, rules: Rules) -> Child:
        """Explains how the dealer draws, peeks and shuffles."""
        text = self.text
        hole_card = "original_bet_only" if rules.original_bet_only else "no_hole_card"
        if rules.peek:
            hole_card = "peeks" if rules.peek_tens else "peeks_under_aces"
        shoe = "rules.dealer.shoe" if rules.penetration else "rules.dealer.machine"
        return [
            el("p", text("rules.dealer.hits" if rules.hit_soft_17 else "rules.dealer.stands")),
            el("p", text(f"rules.dealer.{hole_card}")),
            el("p", text.counted(shoe, rules.decks, cards=shuffle_point(rules))),
        ]

    def _betting(self) -> Node:
        """Explains the controls for betting."""
        moves = ("bet", "undo", "clear", "rebet", "twice", "deal", "refill")
        bounds = limits(self._rules, self.text)
        return self._move_list({move: self.text(f"rules.move.{move}", **bounds) for move in moves})

    def _moves(self, rules: Rules) -> Node:
        """Explains each move as this table allows it."""
        text = self.text
        totals = rules.double_on.replace("-", "–")
        double = [
            text("rules.move.double"),
            text("rules.double.any" if totals == "any" else "rules.double.only", totals=totals),
            text(
                "rules.double.after_split" if rules.double_after_split else "rules.double.no_split"
            ),
        ]
        split = [
            text("rules.move.split", hands=rules.max_hands),
            text("rules.aces.hit" if rules.hit_split_aces else "rules.aces.one_card"),
        ]
        if rules.max_hands > 2:
            split.append(text("rules.aces.resplit" if rules.resplit_aces else "rules.aces.once"))
        moves = {
            "hit": text("rules.move.hit"),
            "stand": text("rules.move.stand"),
            "double": " ".join(double),
            "split": " ".join(split),
            "insure": text("rules.move.insure"),
            "pass": text("rules.move.pass"),
        }
        if has_surrender(rules):
            early = text.optional(f"rules.surrender.{rules.early_surrender}")
            moves["surrender"] = f"{text('rules.move.surrender')} {early}".strip()
        return self._move_list(moves | {"hint": text("rules.move.hint")})

    def _move_list(self, moves: dict[str, str]) -> Node:
        """Draws each move's name beside its explanation."""
        pairs = ((el("dt", self.text(f"move.{m}")), el("dd", what)) for m, what in moves.items())
        return el("dl.meanings", *pairs)
