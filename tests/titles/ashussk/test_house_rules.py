"""Each place where the recommended game departs from the written one, under both."""

import pytest

from game.core.errors import SetupError
from game.titles.ashussk.moves import Attack, EndTurn
from game.titles.ashussk.rules.fights import fight_for
from tests.matches import new_match
from tests.titles.ashussk.positions import ASHUSSK, THEIR_HOME, THEIRS, Table

under_both = pytest.mark.parametrize("house", ["on", "off"])


@under_both
def test_a_unit_that_has_won_may_attack_again_only_as_written(house):  # AS-9
    table = Table([("archer", 3, 0)], [("knife", 1, 2), ("knife", 1, 4)], house=house).fight(Attack(0, 2), 1)
    assert table.refusal(Attack(0, 4)) == {"on": "has-fought", "off": None}[house]


@under_both
def test_a_failed_attack_is_never_repeated(house):  # AS-9
    table = Table([("archer", 3, 0)], [("knife", 1, 2)], house=house).fight(Attack(0, 2), 0)
    assert table.refusal(Attack(0, 2)) == "has-fought"


@under_both
def test_a_garrison_keeps_its_own_dice_only_as_written(house):  # AS-11
    garrison = [("knife", 3, THEIR_HOME), ("spear", 2, THEIR_HOME), ("archer", 1, THEIR_HOME)]
    table = Table([("spear", 3, THEIRS[-1])], garrison, house=house)
    fight = fight_for(table.match.setup.content, table.state, table.state.unit(0), Attack(0, THEIR_HOME))
    assert [rank.mean for _, rank in fight.defence] == {"on": [4.5, 0.5, 0.5], "off": [4.5, 2.5, 0.5]}[house]


@pytest.mark.parametrize(
    ("house", "round_", "ending"),
    [("on", 80, ("round-limit", (0,))), ("off", 80, None), ("off", 200, ("stalemate", ()))],
)
def test_as_written_income_never_stands_in_for_a_conquest(house, round_, ending):  # AS-17
    table = Table(home=(3,) * 7, goal="conquest", round=round_, house=house).play(EndTurn(), EndTurn())
    assert (table.result and (table.result.reason, table.result.winners)) == ending


@pytest.mark.parametrize(("options", "guards"), [({"fair-start": "on"}, 4), ({"house": "off"}, 0)])
def test_as_written_there_is_no_fair_start(options, guards):  # AS-19
    assert len(new_match(ASHUSSK, **options).replay.state.units) == guards


@pytest.mark.parametrize(
    ("seats", "options", "purses"),
    [(3, {"fair-start": "on"}, [2, 2]), (2, {"fair-start": "on"}, [0]), (3, {"house": "off"}, [0, 0])],
)
def test_a_fair_start_makes_up_for_moving_late_among_three(seats, options, purses):  # AS-19
    state = new_match(ASHUSSK, ("human",) * seats, **options).replay.state
    assert [clan.points for seat, clan in enumerate(state.clans) if seat != state.starter] == purses


def test_any_score_that_can_be_rolled_can_be_agreed():  # AS-15
    table = Table(home=(3,) * 7, total="7", turns="1", starter=1).play(EndTurn(), EndTurn(), EndTurn())
    assert (table.result.reason, table.result.winners) == ("highest-score", (0,))
    with pytest.raises(SetupError, match="a whole number from 5 to 96"):
        Table(total="97")
