"""The lesson's hands, and the move that each of their totals calls for."""

from blackjack.engine.chips import NO_BETS
from blackjack.engine.moves import Action
from blackjack.features.course.lesson_hands import Script, Stage

HIT, STAND, DOUBLE, SPLIT = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT

# Each taught move is the best at every table. So no 15 meets a ten, where some would surrender.
STAGES = (
    Stage("goal", "5S 3H", "7D TC", "KH", {"8": HIT, "18": STAND}, NO_BETS),
    Stage("bust", "TS 5D", "8C QS", "9H", {"15": HIT}),
    Stage("wait", "TH 3C", "6S KD 9H", "", {"13": STAND}),
    Stage("soft", "AS 6D", "9C QS", "8D 5H", {"soft17": HIT, "15": HIT, "20": STAND}),
    Stage("double", "6H 5C", "6D TS 4C", "JD", {"11": DOUBLE}),
    Stage("split", "8S 8D", "7H QC", "TC KS", {"16": SPLIT, "18": STAND}),
    Stage("insurance", "QH JC", "AD 9C", "", {"insurance": Action.PASS, "20": STAND}),
    Stage("blackjack", "AH KC", "8H TD", "", {}),
)
SCRIPT = Script("lesson", STAGES)
