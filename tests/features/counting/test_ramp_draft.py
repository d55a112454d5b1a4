"""The ramp that is being tried, as the table, the system and the indices change under it."""

from blackjack.engine import Rules
from blackjack.features.counting.ramp_draft import (
    Draft,
    is_in_use,
    ramp_plan,
    with_ramp_in_use,
    without_ramp_in_use,
)
from blackjack.game.counting import Counting
from blackjack.game.settings import Settings
from blackjack.strategy.counting.ramp import parse_ramp
from blackjack.strategy.counting.systems import SYSTEMS
from tests.games import new_game
from tests.players import Player

TRIED = parse_ramp("2:3,4:9")
IN_USE = parse_ramp("1:2")
INDICES = (("H16 10 hit stand", 2),)


def test_a_draft_outlives_another_table_and_other_indices():
    draft = Draft().with_ramp(TRIED, Settings())
    assert draft.ramp_at(Rules(decks=2, min_bet=25), Counting(indices=INDICES)) == TRIED


def test_a_draft_gives_way_to_another_system_and_to_another_tables_own_ramp():
    draft = Draft().with_ramp(TRIED, Settings())
    assert draft.ramp_at(Rules(), Counting(SYSTEMS["zen"])) is None
    assert draft.ramp_at(Rules(), Counting(ramp=IN_USE)) == IN_USE


def test_a_ko_draft_follows_the_decks():
    ko = Counting(SYSTEMS["ko"])
    draft = Draft().with_ramp(parse_ramp("-5:2,-2:4,4:8"), Settings(counting=ko))
    assert str(draft.ramp_at(Rules(decks=2), ko)) == "1:2,2:4,4:8"


def test_tried_plays_give_way_to_a_later_choice_and_own_plays_need_indices():
    draft = Draft().with_plays("own", Counting(indices=INDICES))
    assert draft.plays_for(Counting(indices=INDICES)) == "own"
    assert draft.plays_for(Counting(plays="all", indices=INDICES)) == "all"
    assert draft.plays_for(Counting()) == "indices"


def test_using_a_ramp_turns_counting_on_and_stopping_keeps_its_unit():
    plan = ramp_plan(Settings(), Draft())._replace(unit=30, plays="basic")
    using = with_ramp_in_use(Settings(), plan, TRIED)
    assert using.counting_in_use == Counting(plays="basic", ramp=TRIED, unit=30)
    assert is_in_use(using, plan, TRIED)
    assert not is_in_use(using, plan._replace(unit=40), TRIED)
    assert not is_in_use(using._replace(counting_mode="hidden"), plan, TRIED)
    assert with_ramp_in_use(Settings(counting_mode="quiz"), plan, TRIED).counting_mode == "quiz"
    stopped = without_ramp_in_use(using)
    assert (stopped.counting.ramp, ramp_plan(stopped, Draft()).unit) == (None, 30)


def test_a_later_visit_to_another_table_goes_on_with_the_draft():
    player = Player(new_game()).open("ramp").choose(plays="basic").press("units0-up").open("")
    player.game.change_settings(rules=Rules(min_bet=10))
    player = player.reload(solver_version="the next solver").open("ramp")
    assert player["units0"] == "2"
    assert player.press("use-ramp").game.settings.counting.plays == "basic"
    assert player.press("use-ramp")["units0"] == "2"


def test_a_ramp_is_still_in_use_where_the_minimum_raises_its_unit():
    counting = Counting(ramp=TRIED, unit=10)
    settings = Settings(counting_mode="shown", counting=counting, rules=Rules(min_bet=25))
    plan = ramp_plan(settings, Draft())
    assert is_in_use(settings, plan, TRIED)
    assert not is_in_use(settings, plan._replace(unit=30), TRIED)
