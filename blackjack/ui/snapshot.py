"""The picture of the table that the loader paints before Python starts."""

from blackjack.app.settings import Settings
from blackjack.engine.rules import HOUSE_RULES
from blackjack.engine.table import new_table
from blackjack.ui.dock import dock_scene
from blackjack.ui.felt import bankroll_scene, felt_scene
from blackjack.ui.frames import Frame, at_rest
from blackjack.ui.nodes import Scene
from blackjack.ui.text import Text


def still_scene(frame: Frame, chip: int, text: Text) -> Scene:
    """The part of the table that is true without the engine running."""
    view = frame.view
    return felt_scene(frame, text) | bankroll_scene(view.rack, text) | dock_scene(view, chip)


def snapshot(scene: Scene, text: Text) -> dict[str, object]:
    return {"language": text.language, "scene": scene}


def first_snapshot(text: Text) -> dict[str, object]:
    """What a first visit sees. The build writes it into the site."""
    return snapshot(still_scene(at_rest(new_table(HOUSE_RULES)), Settings().chip, text), text)
