import pytest

from blackjack.engine.chips import in_chips
from blackjack.engine.referee import RefusedError, legal_actions
from tests.support import SCENARIOS, play, play_on


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_scenario(scenario):
    table = play(
        scenario["cards"], rack=scenario.get("bankroll", 1000), **scenario.get("rules", {})
    )
    full_shoe = len(table.shoe.cards)
    refused = []
    for position, move in enumerate(scenario["moves"]):
        try:
            table = play_on(table, move)
        except RefusedError:
            refused.append(position)
    found = {
        "phase": table.phase,
        "bankroll": in_chips(table.rack),
        "cards_used": full_shoe - len(table.shoe.cards),
        "refused": refused,
        "outcomes": [hand.outcome for hand in table.hands],
        "legal": sorted(legal_actions(table)),
    }
    assert {key: found[key] for key in scenario["expect"]} == scenario["expect"]
