"""The shuttle, the trips, and the bonuses of the turn-order spaces."""

import pytest

from game.titles.on_mars.moves import Done, Give, Lay, Learn, Obtain, Ride, Stand, Take, Walk
from game.titles.on_mars.state import Lying, Shuttle
from tests.titles.on_mars.positions import BOARD, Table, at


@pytest.mark.parametrize(
    ("level", "berth", "after"),
    [
        (1, 1, ("orbit", 1)),
        (2, 1, ("orbit", 2)),
        (2, 2, ("colony", 1)),
        (3, 1, ("orbit", 3)),
        (3, 3, ("colony", 2)),
        (4, 1, ("colony", 1)),
        (4, 3, ("colony", 3)),
        (5, 3, ("orbit", 0)),
        (5, 0, ("colony", 0)),
    ],
)
def test_the_shuttle_counts_down_and_flies_less_often_as_the_colony_grows(level, berth, after):  # OM-7
    table = Table(level=level, shuttle=Shuttle("colony", berth)).end_round()
    assert (table.state.shuttle.side, table.state.shuttle.berth) == after
    assert table.task == ("ride" if after[0] == "orbit" else "turn")


def test_riding_the_shuttle_is_free_and_is_decided_in_turn_order():  # OM-7
    table = Table().you(space=8).rival(hangar=1).end_round()
    assert table.state.to_move == 1
    table.play(Ride(), Stand(1), Ride())
    assert (table.theirs.hangar, table.options(Stand)) == (1, [Stand(2), Stand(3), Stand(4)])
    assert (table.refusal(Stand(1)), table.refusal(Stand(5))) == ("space-taken", "other-side")


@pytest.mark.parametrize("shuttle", [Shuttle("orbit", 1), Shuttle("colony", 2)])
def test_any_other_trip_uses_up_a_ship(shuttle):  # OM-7
    table = Table(shuttle=shuttle).you(hangar=1, docked=(0, 1, 2, 3)).end_round().play(Ride(), Stand(1))
    assert (table.mine.hangar, table.mine.docked) == (0, (0, 1, 2, 3))
    assert (table.state.round, table.theirs.side) == (2, "colony")


def test_whoever_stays_keeps_the_space_and_gets_nothing():  # OM-7
    table = Table().you(space=8, working=2)
    before = table.mine
    assert table.end_round().play(Done(), Done()).mine == before


def test_going_to_the_colony_lays_an_open_tile_on_an_empty_hex_three_from_the_rover():  # OM-7
    table = Table("orbit", crystals=(at(0, 3),)).you(rover=at(3, 0)).end_round().play(Ride())
    assert table.places(Lay) == {
        (1, -1),
        (2, -2),
        (3, -3),
        (4, -3),
        (5, -3),
        (6, -3),
        (6, -2),
        (1, 3),
        (2, 3),
    }
    assert {move.tile for move in table.options(Lay)} == {"find-minerals", "find-crystals"}
    assert table.refusal(Lay("find-minerals", at(0, 3))) == "hex-not-empty"
    assert table.refusal(Lay("find-minerals", at(4, 0))) == "three-from-rover"
    table.play(Lay("find-crystals", at(2, -2)))
    assert Lying(at(2, -2), "find-crystals") in table.state.tiles
    assert table.state.exploration[1] not in (None, "find-crystals")
    assert len(table.state.unexplored) == 16


def test_with_no_hex_for_it_no_tile_is_laid_or_opened():  # OM-7
    table = Table("orbit", crystals=BOARD.ring(at(0, 0), 3)).end_round().play(Ride())
    assert (table.task, len(table.state.unexplored)) == ("space", 17)


def test_no_tile_opens_once_the_stack_is_used_up():  # OM-18
    table = Table("orbit", unexplored=()).end_round().play(Ride(), Lay("find-minerals", at(3, 0)))
    assert table.state.exploration == (None, "find-crystals")


def test_going_to_orbit_makes_the_own_miners_and_advanced_buildings_produce():  # OM-7
    table = Table().you(mineral=0).put("mine", (2, 0), miner=0).put("mine", (4, 0), miner=1)
    table.advanced("biolab", (0, 0)).advanced("gym", (0, -1)).advanced("biomarket", (0, 2))
    table.advanced("radar", (0, -2), seat=1).end_round().play(Ride())
    assert (table.mine.stock, table.mine.waiting) == ((2, 1, 1, 2, 1, 1), 1)
    assert table.building(2, 0).miner == 0


def test_going_to_the_colony_produces_nothing():  # OM-7
    assert Table("orbit").advanced("biomarket").end_round().play(Ride()).mine.has("plant") == 1


@pytest.mark.parametrize(("side", "left"), [("orbit", "research"), ("colony", "hire")])
def test_colonists_come_home_from_the_working_area_and_the_side_of_arrival(side, left):  # OM-7
    table = Table(side).you(quarters=0, working=2, workers=("hire", "research")).end_round().play(Ride())
    assert (table.mine.quarters, table.mine.working, table.mine.workers) == (3, 0, (left,))


def test_those_who_come_home_to_no_bed_go_to_the_reserve():  # OM-4
    table = Table().you(working=3).end_round().play(Ride())
    assert (table.mine.quarters, table.mine.working) == (4, 0)


def arrive(space):
    table = Table("orbit" if space > 4 else "colony", exploration=(None, None))
    return table.rival(space=4 if space > 4 else 8).end_round().play(Ride(), Stand(space))


@pytest.mark.parametrize("space", [1, 5])
def test_the_first_space_of_a_side_has_no_bonus(space):  # OM-5
    assert arrive(space).state.to_move == 1


@pytest.mark.parametrize("space", [2, 3, 4, 6, 7, 8])
def test_a_bonus_may_be_declined(space):  # OM-5
    table = arrive(space)
    assert (table.state.to_move, table.play(Done()).state.to_move) == (0, 1)


@pytest.mark.parametrize("space", [2, 6])
def test_the_second_space_of_a_side_gives_an_item_from_the_warehouse(space):  # OM-5
    table = arrive(space).play(Take("crystal"))
    assert (table.mine.waiting, table.state.warehouse[-1], table.state.to_move) == (1, 1, 1)


def test_space_3_gives_a_tech_at_its_price():  # OM-5
    table = arrive(3).play(Learn("extractor", 3, ("battery",)))
    assert (table.mine.level("extractor"), table.mine.has("battery"), table.state.to_move) == (1, 0, 1)


def test_space_4_gives_a_colonist_for_water_or_a_plant():  # OM-5
    table = arrive(4)
    assert {move.item for move in table.options(Give)} == {"water", "plant", "mineral"}
    table.play(Give("plant"))
    assert (table.mine.quarters, table.mine.has("plant"), table.state.to_move) == (4, 0, 1)


def test_space_7_gives_two_bot_steps_and_one_for_each_crystal():  # OM-5
    table = arrive(7).play(Walk(at(0, -1), at(0, -4)))
    assert (table.mine.has("crystal"), table.state.to_move) == (0, 1)


def test_space_8_gives_a_blueprint():  # OM-5
    table = arrive(8).play(Obtain("casino"))
    assert (table.mine.plans, table.state.to_move) == (("casino",), 1)
