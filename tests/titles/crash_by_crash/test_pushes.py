"""Placing, pushing, the attendant and the magnets."""

import pytest

from game.titles.crash_by_crash.events import Fell, Moved
from game.titles.crash_by_crash.moves import Lift, Magnetise, Walk
from game.titles.crash_by_crash.state import MAGNETS, SUPPLY
from tests.titles.crash_by_crash.positions import EAST, NORTH_WEST, SOUTH_EAST, WEST, Table, cell, push

TEN = [(x, 3) for x in range(-1, 17, 2)]  # with the one in the corner, every ordinary scooter


@pytest.mark.parametrize(
    ("before", "force", "after"),
    [
        ("*a...", 1, "*.a.."),
        ("*abc...", 2, "*ab..c."),
        ("*a.b...", 3, "*.a..b."),
        ("*a.b...", 1, "*.ab..."),
        ("*a.bc.d..", 3, "*.ab.c.d."),
        ("*a.W.", 3, "*.aW."),
        ("*ab.", 2, "*a.."),
    ],
)
def test_worked_push(before, force, after):  # CC-8, CC-9
    """Each row ends at the floor's edge."""
    places = [(22 - 2 * back, 6) for back in reversed(range(len(before)))]
    marks = dict(zip(before, places, strict=True))
    cars = [mark for mark in "abcd" if mark in marks]
    table = Table(blue=[marks[car] for car in cars], attendant=marks.get("W", (0, 0)))
    table.play(push(places[0], EAST, force - 1))
    shown = {cell(places[0]): "*", table.state.attendant: "W"} | dict(
        zip(table.state.scooters[11:], cars, strict=False)
    )
    assert "".join(shown.get(cell(place), ".") for place in places) == after


def test_a_scooter_is_placed_on_a_free_cell_beside_one_of_either_colour_and_the_player_picks_which():  # CC-7
    def table():
        return Table(red=[(12, 6)], blue=[(11, 7)], bells=[(14, 6)], attendant=(13, 7))

    assert table().play(push((10, 6), SOUTH_EAST)).blue == {(12, 8)}
    assert table().play(push((13, 5), 2)).red == {(13, 5), (12, 6)}
    for taken in ((14, 6), (13, 7), (11, 7)):
        assert table().refusal(push(taken, WEST)) == "not-free"
    assert table().refusal(push((10, 6), WEST)) == "nothing-to-hit"
    assert Table(blue=[(14, 6)], holes=[(10, 6)]).refusal(push((12, 6))) == "not-free"


def test_with_only_the_magnet_in_supply_a_scooter_may_be_lifted_and_placed_elsewhere():  # CC-7
    assert Table(red=TEN[:-1]).refusal(Lift(cell(TEN[0]))) == "use-supply"
    table = Table(red=TEN, blue=[(12, 6)])
    assert table.refusal(push((10, 6))) == "lift-first"
    assert table.refusal(Lift(cell((12, 6)))) == "lift-own"
    table.play(Lift(cell(TEN[0])))
    assert (table.refusal(push(TEN[0])), table.refusal(Walk(EAST))) == ("another-cell", "place-lifted")
    table.play(push((10, 6)))
    assert (table.red, table.blue, table.state.turn.actions) == ({*TEN[1:], (10, 6)}, {(14, 6)}, 1)


def test_a_lifted_magnet_is_placed_as_a_magnet():  # CC-7, CC-11
    table = Table(red=TEN, red_magnet=(2, 10), blue=[(14, 8)]).play(Lift(cell((2, 10))))
    assert table.refusal(push((12, 8))) == "place-lifted"
    assert table.play(Magnetise(cell((10, 8)))).blue == {(12, 8)}


def test_batteries_are_spent_for_good():  # CC-8
    table = Table(blue=[(8, 6)], batteries=(3, 4)).play(push((6, 6), EAST, 2))
    assert [team.batteries for team in table.state.teams] == [1, 4]
    assert table.refusal(push((12, 6), EAST, 2)) == "no-batteries"


def test_a_scooter_stops_on_a_bell_and_drops_into_the_first_hole():  # CC-9
    table = Table(blue=[(8, 6)], bells=[(10, 6)]).play(push((6, 6), EAST, 2))
    assert [shift.end for shift in table.events(Moved)[0].shifts] == [0, 2]
    assert Table(blue=[(6, 6)], holes=[(10, 6)]).play(push((4, 6), EAST, 2)).blue == set()


def test_an_enemy_that_leaves_the_floor_earns_two_and_your_own_nothing():  # CC-10
    table = Table(blue=[(22, 6)]).play(push((20, 6)))
    assert (table.points, table.state.scooters[11]) == ((2, 0), SUPPLY)
    table = Table(red=[(22, 6)]).play(push((20, 6)))
    assert (table.points, table.state.scooters[0]) == ((0, 0), SUPPLY)
    assert Table(blue=[(6, 6)], holes=[(10, 6)]).play(push((4, 6))).points == (2, 0)


def test_the_magnet_needs_a_scooter_within_two_cells_and_pushes_nothing():  # CC-11
    table = Table(blue=[(12, 6), (6, 6)])
    assert table.refusal(Magnetise(cell((18, 6)))) == "must-attract"
    assert table.play(Magnetise(cell((10, 6)))).blue == {(12, 6), (8, 6)}
    assert table.refusal(Magnetise(cell((14, 6)))) == "no-magnet"


def test_of_two_ways_in_the_clockwise_one_is_taken_and_pulls_go_clockwise_from_the_east():  # CC-11
    magnet = Magnetise(cell((10, 6)))
    assert Table(blue=[(13, 7)]).play(magnet).blue == {(11, 7)}
    assert Table(blue=[(13, 7)], attendant=(11, 7)).play(magnet).blue == {(12, 6)}
    assert Table(blue=[(12, 8), (13, 7)]).play(magnet).blue == {(11, 7), (12, 8)}


def test_the_magnet_stays_magnetic_and_is_checked_after_every_movement():  # CC-11
    assert Table(blue=[(4, 6)], blue_magnet=(10, 6)).play(push((2, 6))).blue == {(8, 6), (10, 6)}
    assert Table(blue=[(16, 6)], blue_magnet=(10, 6)).play(push((9, 7), 5)).blue >= {(16, 6), (11, 5)}
    assert Table(blue=[(16, 6)], blue_magnet=(10, 6)).play(push((8, 6))).red == {(10, 6)}


def test_what_touches_a_magnet_or_is_pulled_by_both_stays_and_magnets_ignore_each_other():  # CC-11
    magnet = Magnetise(cell((10, 6)))
    assert (14, 6) in Table(blue=[(14, 6)], blue_magnet=(16, 6)).play(magnet).blue
    assert (14, 6) in Table(blue=[(14, 6)], blue_magnet=(18, 6)).play(magnet).blue
    table = Table(blue=[(8, 6)], blue_magnet=(14, 6)).play(magnet)
    assert [table.state.scooters[one] for one in MAGNETS] == [cell((10, 6)), cell((14, 6))]


def test_a_pull_into_a_hole_or_onto_a_bell_counts_for_the_acting_side():  # CC-11
    table = Table(blue=[(7, 5)], holes=[(10, 6)]).play(Magnetise(cell((7, 7))))
    assert (table.points, len(table.events(Fell))) == ((2, 0), 1)
    assert len(Table(blue=[(14, 6)], bells=[(12, 6)]).play(Magnetise(cell((10, 6)))).state.fallen) == 1


def test_the_attendant_goes_two_cells_for_nothing_and_four_for_two_points():  # CC-13, CC-4
    table = Table(blue=[(8, 6), (12, 6)], attendant=(6, 6), points=(3, 0)).play(Walk(EAST, True))
    assert (table.state.attendant, table.blue, table.points) == (cell((14, 6)), {(16, 6), (18, 6)}, (1, 0))
    assert table.refusal(Walk(WEST, True)) == "cannot-pay"
    assert (table.play(Walk(WEST)).state.attendant, table.points) == (cell((10, 6)), (1, 0))


def test_the_attendant_never_steps_off_the_floor_into_a_hole_or_onto_a_bell():  # CC-13
    table = Table(attendant=(4, 6), holes=[(10, 6)], bells=[(3, 5)])
    assert [table.refusal(Walk(way)) for way in (EAST, NORTH_WEST, WEST)] == ["no-way", "no-way", None]
    assert Table(attendant=(20, 6)).refusal(Walk(EAST)) == "no-way"


def test_the_attendant_shoves_scooters_off_and_one_on_a_bell_ends_his_move():  # CC-13, CC-10
    assert Table(blue=[(20, 6), (22, 6)], attendant=(18, 6)).play(Walk(EAST)).points == (4, 0)
    table = Table(blue=[(6, 6)], attendant=(4, 6), bells=[(8, 6)]).play(Walk(EAST))
    assert (table.state.attendant, len(table.state.fallen)) == (cell((6, 6)), 1)


def test_the_publishers_magnet_pulls_only_along_its_lines():  # CC-20
    table = Table(blue=[(13, 7), (6, 6)], rules="publisher").play(Magnetise(cell((10, 6))))
    assert table.blue == {(13, 7), (8, 6)}
    assert Table(blue=[(13, 7)], rules="publisher").refusal(Magnetise(cell((10, 6)))) == "must-attract"


def test_the_publishers_second_placement_costs_four():  # CC-20
    assert Table(blue=[(8, 6)], rules="publisher").play(push((6, 6))).refusal(push((8, 6))) == "cannot-pay"
    assert Table(blue=[(8, 6)], rules="publisher", points=(5, 0)).play(push((6, 6)), push((8, 6))).points == (
        1,
        0,
    )
    assert Table(blue=[(8, 6)], points=(5, 0)).play(push((6, 6)), push((8, 6))).points == (5, 0)
