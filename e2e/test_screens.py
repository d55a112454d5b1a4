from playwright.sync_api import expect

from e2e.player import practice


def test_the_browsers_back_returns_to_the_table(player):
    player.visit().open("rules")
    expect(player["#table"]).to_be_hidden()
    player.page.go_back()
    expect(player["#table"]).to_be_visible()


def test_a_screen_opened_by_its_address_leads_back_to_the_table(player):
    player.visit("#rules")
    expect(player["#screen h1"]).to_have_text("Rules")
    assert player.back().play("bet left 5").bankroll == 995


def test_the_rules_and_the_felt_describe_the_rules_in_force(player):
    player.visit().choose(preset="single_deck")
    assert player["#print-pays"].text_content() == "Blackjack pays 6 to 5"
    assert "hits soft 17" in player["#print-dealer"].text_content()
    rules = player.open("rules")["#screen"].inner_text()
    assert all(part in rules for part in ("6 to 5", "+12", "1 deck,", "Not after a split"))


def test_a_change_of_rules_waits_for_the_round_and_brings_a_fresh_shoe(player):
    player.visit(practice("TS TH 6H 9D", center=10)).play("deal").choose(
        decks=2, surrender=True, blackjack_pays="6:5"
    )
    assert player.legal == ["double", "hit", "stand"]
    expect(player.open("settings")[".waiting"]).to_be_visible()
    assert "3 to 2" in player.back()["#print-pays"].text_content()
    assert "6 to 5" in player.play("stand")["#print-pays"].text_content()
    player.play("rebet")
    assert player["#shoe"].get_attribute("aria-label") == "Shoe: 104 cards left"
    assert player.bankroll == 980


def test_settings_are_remembered(player):
    player.visit().choose(language="es", speed="fast", sound=False, surrender=True, peek=False)
    checked = player.reload().open("settings")["input:checked"]
    chosen = dict(checked.evaluate_all("(all) => all.map((e) => [e.name, e.value])"))
    expected = {"language": "es", "speed": "fast", "sound": "false", "peek": "false"}
    assert chosen.items() >= (expected | {"surrender": "false"}).items()
