"""The lab's prices and bonuses, what each tech does, and using the opponent's."""

import pytest

from game.titles.on_mars.moves import (
    Act,
    Build,
    Develop,
    Done,
    Drive,
    Learn,
    Obtain,
    Take,
    Upgrade,
    Walk,
    Welcome,
)
from tests.titles.on_mars.positions import Table, at

OXYGEN = ("oxygen",)
FARE = ("plant", "water")


def researching(level, height, **changes):
    table = Table("orbit").you(**{"mineral": 0, "battery": 0, "plant": 0} | changes)
    return table.lab(shelter=(level, height)).play(Act("research"))


@pytest.mark.parametrize(
    ("space", "heights", "prices"),
    [
        ((1, 1), {0, 2}, {("water",), OXYGEN}),
        ((1, 3), {2, 4}, {("water",), OXYGEN}),
        ((2, 0), {1}, {OXYGEN}),
        ((2, 2), {1, 3}, {OXYGEN}),
        ((2, 4), {3}, {OXYGEN}),
        ((3, 1), {0, 2}, {OXYGEN}),
        ((3, 3), {2, 4}, {OXYGEN}),
        ((4, 0), {1}, {("oxygen", "water")}),
        ((4, 2), {1, 3}, {("oxygen", "water")}),
        ((4, 4), {3}, {("oxygen", "water")}),
        ((5, 1), {2}, {("crystal", "oxygen")}),
        ((5, 3), {2}, {("crystal", "oxygen")}),
    ],
)
def test_a_tile_moves_to_a_touching_space_of_the_next_column_at_its_price(space, heights, prices):  # OM-10
    moves = researching(*space).options(Develop)
    assert ({move.height for move in moves}, {move.pay for move in moves}) == (heights, prices)


def test_tiles_block_each_other_and_only_one_reaches_level_6():  # OM-10
    table = Table("orbit").lab(mine=(6, 2), rover=(5, 1), ship=(3, 1)).play(Act("research"))
    assert {move.height for move in table.options(Develop) if move.tech == "shelter"} == {3}
    assert table.refusal(Develop("rover", 2, ("crystal", "oxygen"))) == "tile-blocked"
    assert table.refusal(Develop("mine", 2)) == "top-level"


def test_the_first_column_gives_a_warehouse_item_above_and_a_crystal_below():  # OM-10
    upper = Table("orbit").play(Act("learn"), Learn("mine", 1), Take("plant"))
    assert (upper.mine.has("plant"), upper.state.warehouse) == (2, (0, 2, 2, 1, 2, 2))
    lower = Table("orbit").play(Act("learn"), Learn("mine", 3))
    assert (lower.mine.waiting, lower.state.warehouse) == (1, (0, 2, 2, 2, 2, 2))


def test_the_third_column_gives_a_mineral_above_and_bot_steps_below():  # OM-10
    assert researching(2, 2).play(Develop("shelter", 1, OXYGEN)).mine.has("mineral") == 1
    lower = researching(2, 2).play(Develop("shelter", 3, OXYGEN), Walk(at(0, -1), at(0, -4)))
    assert (lower.mine.has("crystal"), lower.task) == (0, "turn")


def test_the_fifth_column_gives_a_paid_upgrade_above_and_one_more_for_a_colonist():  # OM-10, OM-12
    table = researching(4, 2, mineral=2, plans=("metal-deposit", "wind-turbines"))
    table.play(Develop("shelter", 1, ("oxygen", "water")), Upgrade("metal-deposit", at(0, 0)))
    assert table.mine.working == 0
    table.play(Upgrade("wind-turbines", at(0, -2)))
    assert (table.mine.working, table.mine.has("mineral")) == (1, 0)


def test_the_fifth_column_gives_a_blueprint_below_and_one_more_for_a_colonist():  # OM-10
    table = researching(4, 2).play(Develop("shelter", 3, ("oxygen", "water")))
    table.play(Obtain("casino"), Obtain("biomarket"))
    assert (len(table.mine.plans), table.mine.working) == (2, 1)


@pytest.mark.parametrize(
    ("kind", "place"),
    [("mine", (1, -1)), ("generator", (1, -2)), ("extractor", (1, -1)), ("greenhouse", (1, 1)), ("condenser", (-1, 0))],
)  # fmt: skip
def test_a_building_tech_joins_buildings_of_its_own_kind(kind, place):  # OM-10
    table = Table().you(bots=(at(0, -1), at(1, 0))).lab(**{kind: (1, 1)}).play(Act("construct"))
    move = next(move for move in table.options(Build) if (move.kind, move.at) == (kind, at(*place)))
    assert table.play(move).mine.cubes == (kind,)


def test_the_shelter_tech_begins_at_two():  # OM-10
    table = Table().put("shelter", (-1, 0), owner=0).play(Act("construct"))
    assert table.refusal(Build("shelter", at(1, -1), OXYGEN)) is None
    assert table.put("shelter", (-2, 0), owner=0).refusal(Build("shelter", at(1, -1), OXYGEN)) == "needs-tech"


def test_rover_tech_adds_its_level_to_the_rovers_steps():  # OM-10
    table = Table().you(crystal=0).lab(rover=(2, 0)).play(Act("control"))
    assert [table.refusal(Drive(at(q, -1))) for q in (4, 5)] == [None, "too-far"]


def test_ship_tech_adds_its_level_to_the_colonists():  # OM-10
    table = Table().you(quarters=0, shelters=3).lab(ship=(3, 1))
    assert table.play(Act("welcome"), Welcome(0, pay=FARE)).mine.quarters == 5


def borrowed_for_a_mine(space):
    table = Table().lab(1, mine=space).play(Act("construct"))
    assert table.refusal(Build("mine", at(1, -1))) is not None
    return table.play(Build("mine", at(1, -1), borrow=True))


def test_the_owner_of_a_tech_that_was_used_takes_an_oxygen_when_the_turn_ends():  # OM-10
    table = borrowed_for_a_mine((1, 1))
    assert (table.state.to_move, table.theirs.has("oxygen")) == (0, 1)
    assert table.play(Done(), Take("oxygen")).theirs.has("oxygen") == 2


def test_the_owner_may_instead_develop_that_tile_for_nothing_with_its_bonus():  # OM-10
    table = borrowed_for_a_mine((2, 0)).play(Done())
    assert table.options(Develop) == [Develop("mine", 1)]
    assert table.play(Develop("mine", 1)).theirs.stock == (2, 1, 1, 1, 1, 1)


def test_the_owner_of_a_tile_that_cannot_move_gets_the_oxygen_unasked():  # OM-10
    table = borrowed_for_a_mine((6, 2)).play(Done())
    assert (table.theirs.has("oxygen"), table.task) == (2, "turn")


def test_the_opponents_shelter_tech_is_offered_only_where_the_own_falls_short():  # OM-10
    table = Table().lab(1, shelter=(3, 1)).play(Act("construct"))
    assert not any(move.borrow for move in table.options(Build))
    table.put("shelter", (-1, 0), (-2, 0), owner=0)
    assert table.refusal(Build("shelter", at(1, -1), OXYGEN, borrow=True)) is None


def test_the_opponents_rover_tech_is_one_use_however_many_legs_are_driven():  # OM-10
    table = Table().you(crystal=0).lab(1, rover=(2, 0)).play(Act("control"))
    table.play(Drive(at(3, 0), borrow=True), Drive(at(4, 0)))
    assert (table.options(Drive), len(table.state.turn.loans)) == ([], 1)


def test_the_opponents_upgrade_tech_is_one_use_for_all_that_it_adds():  # OM-10
    table = Table().you(plans=("metal-deposit", "wind-turbines", "gym"), mineral=3, shelters=2)
    table.lab(1, upgrade=(2, 0)).play(Act("upgrade"), Upgrade("metal-deposit", at(0, 0)))
    table.play(Upgrade("wind-turbines", at(0, -2), borrow=True), Upgrade("gym", at(0, -1)))
    assert (len(table.mine.built), len(table.state.turn.loans)) == (3, 1)


def test_each_separate_use_earns_its_own_reward():  # OM-10
    table = Table(level=2).you(quarters=1, shelters=4, plant=2, water=2).lab(1, ship=(1, 1))
    table.play(Act("welcome"), Welcome(0, pay=FARE, borrow=True), Welcome(1, pay=FARE, borrow=True))
    assert table.mine.quarters == 6
    table.play(Done(), Take("oxygen"), Develop("ship", 0))
    assert (table.theirs.has("oxygen"), table.theirs.level("ship"), table.task) == (2, 2, "turn")
