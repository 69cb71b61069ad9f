"""Lacerda's rover, his trips, and the bonuses that he gets on arrival."""

import pytest

from game.titles.on_mars.events import Acted, ArrivedByLot, Borrowed, Built, Laid, Researched, Said
from game.titles.on_mars.moves import Act, Automate, Build, Done
from game.titles.on_mars.state import Hired, Lying, Shuttle
from tests.titles.on_mars.positions import BOARD, CONTENT, SOLO, Table, at

TWO_SCIENTISTS = (Hired("geologist"), Hired("engineer"))
ONLY_A_CONTRACT = ("mines", *[None] * 5)
EIGHT = ("gym", "radar", "biolab", "library", "aqueduct", "eco-resort", "concentrator", "mineral-mine")


@pytest.mark.parametrize(
    ("side", "number", "prepare", "reason"),
    [
        ("orbit", 1, lambda table: table.you(workers=("blueprint",) * 2), "no-crystals"),
        ("orbit", 1, lambda table: table.change(display=(None,) * 6), "no-blueprints"),
        ("orbit", 1, lambda table: table.rival(plans=EIGHT), "no-markers"),
        ("orbit", 2, lambda table: table.change(grid=(None,) * 8), "no-techs"),
        ("orbit", 2, lambda table: table.lab(1, mine=(1, 1), ship=(1, 3)), "lab-full"),
        ("orbit", 3, lambda table: table.lab(1, shelter=(6, 2)), "lab-stuck"),
        ("orbit", 3, lambda table: table.lab(1, shelter=(5, 1)).rival(crystal=0), "no-crystals"),
        ("colony", 1, lambda table: table.change(stacks=((),) * 5), "no-site"),
        ("colony", 2, lambda table: table, "no-upgrade"),
        ("colony", 2, lambda table: table.rival(plans=("biolab",)), "no-upgrade"),
        ("colony", 3, lambda table: table.rival(workers=("hire",)), "hire-taken"),
        ("colony", 3, lambda table: table.rival(scientists=TWO_SCIENTISTS), "no-offer"),
        (
            "colony",
            3,
            lambda table: table.change(offers=ONLY_A_CONTRACT).you(workers=("hire",)),
            "no-crystals",
        ),
    ],
)
def test_when_his_action_is_impossible_he_says_why_and_moves_his_rover(
    side, number, prepare, reason
):  # OM-20
    table = prepare(Table(side, SOLO).tile("find-crystals", (2, 0)))
    before = table.theirs
    table.draws(number)
    assert (table.said, table.events(Acted)) == ([reason, "nearest-tile"], [])
    assert (table.theirs.rover, table.theirs.found) == (at(2, 0), ("find-crystals",))
    assert (table.theirs.workers, table.theirs.stock) == (before.workers, before.stock)


def roving(**changes):
    """With no blueprint to build, a card with a 2 sends his rover off."""
    return Table("colony", SOLO, **changes)


def test_he_drives_to_the_nearest_tile_and_picks_up_crystals_on_the_way():  # OM-20
    table = roving(crystals=(at(1, 0),)).tile("find-blueprints", (2, 0)).tile("find-tech", (-3, 0)).draws(2)
    assert (table.theirs.found, len(table.theirs.plans), table.state.crystals) == (
        ("find-blueprints",),
        1,
        (),
    )


@pytest.mark.parametrize(
    "tile", ["find-minerals", "find-batteries", "find-water", "find-plants", "find-oxygen", "find-upgrades"]
)
def test_he_ignores_tiles_that_give_only_resources_or_that_he_cannot_use(tile):  # OM-20
    table = roving().tile(tile, (1, 0)).tile("find-crystals", (-2, 0)).draws(2)
    assert table.theirs.found == ("find-crystals",)


@pytest.mark.parametrize(("crystals", "found"), [(2, "find-supplies"), (0, "find-tech")])
def test_the_warehouse_tile_is_of_use_to_him_only_while_there_are_crystals(crystals, found):  # OM-20
    table = roving(warehouse=(0, 2, 2, 2, 2, crystals)).tile("find-supplies", (1, 0))
    assert table.tile("find-tech", (-2, 0)).draws(2).theirs.found == (found,)


@pytest.mark.parametrize(("crystals", "found"), [(2, ("find-hire",)), (1, ())])
def test_he_passes_by_a_tile_that_he_could_not_pay_for_after_the_way_there(crystals, found):  # OM-20
    table = roving(offers=ONLY_A_CONTRACT, contracts=()).rival(crystal=crystals).tile("find-hire", (3, 0))
    assert table.draws(2).theirs.found == found


def test_of_two_tiles_equally_near_he_takes_the_one_that_brings_more_and_resolves_it_at_once():  # OM-22
    table = roving().rival(rover=at(4, 0)).tile("find-blueprints", (3, 0)).draws(2)
    assert (table.theirs.found, len(table.events(Researched))) == (("d",), 2)


def test_of_two_tiles_that_do_the_same_he_takes_the_one_without_a_price():  # OM-22
    for seed in range(6):
        table = roving().seeded(seed).lab(1, shelter=(5, 1)).rival(rover=at(4, 0))
        table.tile("find-developments", (3, 0)).draws(2)
        assert (table.theirs.found, table.theirs.has("crystal")) == (("d",), 1)


def test_he_prefers_any_gain_to_one_more_unbuilt_blueprint():  # OM-22
    table = roving().rival(plans=("biolab",)).tile("find-blueprints", (2, 0)).tile("find-tech", (-2, 0))
    assert table.draws(2).theirs.found == ("find-tech",)


def test_he_cannot_take_the_tile_under_your_rover():  # OM-20
    table = roving().tile("find-tech", (1, 0)).you(rover=at(1, 0)).tile("find-crystals", (-2, 0))
    assert table.draws(2).theirs.found == ("find-crystals",)


def test_he_leaves_a_research_tile_whose_letter_he_has():  # OM-20
    table = roving().rival(rover=at(4, 0), found=("d",)).tile("find-tech", (2, 0)).draws(2)
    assert table.theirs.found == ("d", "find-tech")


@pytest.mark.parametrize(("owner", "distance", "paid"), [(None, 3, 1), (1, 4, 0), (0, 4, 0), (0, 2, 0)])
def test_he_uses_any_rover_tech_and_pays_crystals_to_reach_a_tile(owner, distance, paid):  # OM-20
    table = roving().tile("find-crystals", (distance, 0))
    if owner is not None:
        table.lab(owner, rover=(2, 0))
    assert (table.draws(2).theirs.rover, table.theirs.has("crystal")) == (at(distance, 0), 1 - paid)
    assert table.events(Borrowed) == [Borrowed(1, "rover")] * (owner == 0)


def test_towards_a_tile_out_of_reach_he_drives_his_free_steps_and_keeps_his_crystals():  # OM-20
    table = roving().tile("find-crystals", (4, 0)).draws(2)
    assert (table.said[-1], table.theirs.rover, table.theirs.has("crystal")) == ("towards-tile", at(2, 0), 1)


def test_on_his_way_he_stops_on_no_piece():  # OM-20
    table = roving().tile("find-crystals", (4, 0)).you(rover=at(2, 0)).draws(2)
    assert BOARD.distances[table.theirs.rover][at(4, 0)] == 3


def test_with_no_tile_to_take_his_rover_stays():  # OM-20
    table = roving(tiles=()).draws(2)
    assert (table.said, table.theirs.rover) == (["no-upgrade", "no-tile"], None)


def test_a_tile_that_names_a_building_leaves_his_pointer_alone():  # OM-20
    named = roving().tile("build-shelter", (2, 0)).draws(2)
    assert (named.events(Said)[-1], named.state.automa.pointer) == (Said("named", "shelter"), "mine")
    free = roving().tile("build-any", (2, 0)).draws(2)
    assert (free.events(Built)[0].kind, free.state.automa.pointer) == ("mine", "generator")


def test_when_you_build_under_his_rover_it_moves_towards_a_tile():  # OM-20
    table = roving(tiles=(Lying(at(3, -4), "find-tech"),)).rival(rover=at(1, -2))
    table.play(Act("construct"), Build("mine", at(1, -2)), Automate())
    assert (table.theirs.rover, table.state.to_move) == (at(2, -3), 0)


def shuttle_leaves(table, stays=False):
    """Until he has decided, and you have stayed behind."""
    card = next(card for card, one in enumerate(CONTENT.solo.deck) if one.stays == stays)
    table.automa(card=card).end_round()
    if (table.task, table.state.to_move) == ("ride", 0):
        table.play(Done())
    return table.play(Automate()) if table.task == "ride" else table


def test_he_rides_the_shuttle_unless_his_latest_card_has_a_cross():  # OM-20
    riding, staying = (shuttle_leaves(Table("colony", SOLO), stays) for stays in (False, True))
    assert (riding.said[0], riding.theirs.side) == ("rides", "orbit")
    assert (staying.said, staying.theirs.space) == (["stays"], 6)


def test_he_never_spends_a_ship():  # OM-20
    table = shuttle_leaves(
        Table("colony", SOLO, shuttle=Shuttle("orbit")).rival(hangar=1, docked=(0, 1, 2, 3))
    )
    assert (table.state.round, table.theirs.side, table.theirs.hangar) == (2, "colony", 1)


@pytest.mark.parametrize("side", ["orbit", "colony"])
def test_he_neither_produces_nor_recalls_when_he_travels(side):  # OM-20
    table = Table(side, SOLO, grid=(None,) * 8, tiles=(), warehouse=(0,) * 6, display=(None,) * 6)
    shuttle_leaves(table.advanced("gym", (0, 1), seat=1).rival(workers=("construct", "research")))
    assert (table.theirs.workers, table.theirs.waiting) == (("construct", "research"), 0)


def arrivals(side, taken=None):
    """A table for each space that the lot gives him."""
    tables = (
        Table(side, SOLO).seeded(seed).you(space=taken or (1 if side == "orbit" else 5)) for seed in range(12)
    )
    return {table.events(ArrivedByLot)[0].space: table for table in map(shuttle_leaves, tables)}


def test_his_space_is_a_free_one_by_lot_and_never_the_first_of_a_side():  # OM-20
    assert (set(arrivals("colony", taken=3)), set(arrivals("orbit", taken=8))) == ({2, 4}, {6, 7})


def test_in_orbit_his_bonus_is_from_the_warehouse_a_tech_or_a_drive():  # OM-20
    tables = arrivals("colony")
    assert (tables[2].said, tables[2].state.warehouse[-1]) == (["rides", "most-plentiful"], 1)
    assert (tables[3].said[1], tables[3].theirs.level("mine")) == ("cheapest-tech", 1)
    assert tables[4].said == ["rides", "colonist-bonus", "towards-tile"]


def test_in_the_colony_he_builds_at_once_without_a_worker_and_then_takes_his_bonus():  # OM-20
    tables = arrivals("orbit")
    assert {space: table.said[2:4] for space, table in tables.items()} == {
        6: ["pointer", "most-plentiful"],
        7: ["pointer", "bot-bonus"],
        8: ["pointer", "leftmost-blueprint"],
    }
    assert {table.events(Built)[0].kind for table in tables.values()} == {"mine"}
    assert tables[7].state.automa.pointer == "extractor"
    assert {table.theirs.workers for table in tables.values()} == {()}


@pytest.mark.parametrize(("yours", "place"), [((-3, 4), (3, -3)), ((0, -4), (2, 1))])
def test_he_lays_the_left_tile_towards_the_nearest_research_and_away_from_your_rover(yours, place):  # OM-20
    research = (Lying(at(5, -3), "a"), Lying(at(3, 2), "b"), Lying(at(-6, 3), "c"))
    table = Table("orbit", SOLO, tiles=research, crystals=(at(3, -1), at(1, 2), at(3, 0)))
    shuttle_leaves(table.you(rover=at(*yours)))
    assert (table.said[1], table.events(Laid)) == ("lays", [Laid(1, "find-minerals", at(*place))])
