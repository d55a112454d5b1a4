"""A round from the history, stepped through on the table by the real engine."""

from blackjack.app.rounds import Round, before_the_deal, replay
from blackjack.engine.moves import Action
from blackjack.engine.view import View
from blackjack.ui.dock import round_result
from blackjack.ui.felt import felt_scene
from blackjack.ui.frames import Frame, at_rest, frames_of
from blackjack.ui.nodes import Scene, holding, marked
from blackjack.ui.text import Text


class Replay:
    def __init__(self, number: int, played: Round) -> None:
        self._number = number
        self._moves = (Action.DEAL, *played.decisions)
        self._steps = replay(played)
        self._tables = [before_the_deal(played), *(steps[-1].table for steps in self._steps)]
        self._made = 0

    @property
    def frame(self) -> Frame:
        return at_rest(self._tables[self._made])

    def forward(self) -> list[Frame]:
        if self._made == len(self._moves):
            return [self.frame]
        self._made += 1
        return frames_of(self._tables[self._made - 1], self._steps[self._made - 1])

    def back(self) -> None:
        self._made = max(self._made - 1, 0)

    def scene(self, frame: Frame, live: View, text: Text) -> Scene:
        """A past round does not keep its shoe, so the `live` table's stays on show."""
        view = frame.view._replace(
            cards_in_shoe=live.cards_in_shoe, discards=live.discards, decks=live.decks
        )
        scene = felt_scene(
            frame._replace(view=view._replace(shuffle_due=False)), text, betting=False
        )
        at_start, at_end = self._made == 0, self._made == len(self._moves)
        if not view.waiting:
            status = ""
        elif at_end:
            status = round_result(view.net, text)
        else:
            status = text("replay.coming", move=text(f"move.{self._moves[self._made]}"))
        return scene | {
            "table": marked(data_dock="replay"),
            "badge": holding(text("replay.badge", number=text.number(self._number))),
            "message": holding(status, data_tone=None),
            "panel": holding(),
            "count": holding(),
            "middle": marked(data_covered=False),
            "replay-back": marked(aria_disabled=at_start, data_dim=at_start),
            "replay-forward": marked(aria_disabled=at_end, data_dim=at_end),
        }
