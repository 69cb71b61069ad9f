"""The control center, the tiles that rovers find, and welcoming ships."""

import pytest

from game.titles.on_mars.moves import (
    Act,
    Build,
    Collect,
    Develop,
    Done,
    Drive,
    Hire,
    Learn,
    Obtain,
    Settle,
    Take,
    Upgrade,
    Use,
    Walk,
    Welcome,
)
from game.titles.on_mars.state import Deal
from tests.titles.on_mars.positions import Table, at

HOME = at(0, -1)
FARE = ("plant", "water")


def test_bots_share_two_steps_and_the_rover_has_two_of_its_own():  # OM-6
    table = Table().you(crystal=0, bots=(HOME, at(3, 0))).play(Act("control"))
    table.play(Walk(HOME, at(1, -2)), Drive(at(1, 0)), Walk(at(3, 0), at(4, 0)))
    assert table.options(Walk) == []
    table.play(Drive(at(2, 0)))
    assert (table.mine.bots, table.mine.rover, table.task) == ((at(1, -2), at(4, 0)), at(2, 0), "turn")


def test_each_crystal_from_the_depot_buys_one_more_step_for_a_bot_or_the_rover():  # OM-6
    table = Table().you(crystal=2, waiting=1).play(Act("control"))
    assert table.refusal(Drive(at(5, -1))) == "too-far"
    table.play(Walk(HOME, at(0, -4)), Drive(at(3, 0)))
    assert (table.mine.has("crystal"), table.task) == (0, "turn")


def test_the_control_center_may_be_taken_without_a_step():  # OM-6
    assert Table().play(Act("control"), Done(), Done()).state.to_move == 1


def test_pieces_cross_other_pieces_and_never_stop_on_them():  # OM-3, OM-6
    table = Table().put("mine", (2, 0), miner=1).advanced("biomarket", (0, 2)).rival(rover=at(-1, 0))
    table.play(Act("control"))
    for place in ((0, 1), (2, 0), (0, 2), (-1, 0)):
        assert table.refusal(Drive(at(*place))) == table.refusal(Walk(HOME, at(*place))) == "piece-there"
    assert table.play(Drive(at(0, 3))).mine.rover == at(0, 3)


def test_a_bot_destroys_the_tile_or_crystal_that_it_stops_on_and_no_other():  # OM-6
    table = Table(crystals=(at(1, -1), at(3, -2))).tile("find-water", (2, -2)).you(crystal=2)
    table.play(Act("control"), Walk(HOME, at(2, -2)), Walk(at(2, -2), at(3, -2)))
    assert (table.state.crystals, len(table.state.tiles)) == ((at(1, -1),), 8)
    assert (table.mine.waiting, table.mine.found) == (0, ())


@pytest.mark.parametrize("crystal", [(1, 0), (1, -1)])
def test_the_rover_takes_the_shortest_way_with_the_most_crystals(crystal):  # OM-6
    table = Table(crystals=(at(*crystal), at(-1, 0))).play(Act("control"), Drive(at(2, -1)))
    assert (table.mine.waiting, table.state.crystals) == (1, (at(-1, 0),))


def test_crystals_picked_up_buy_no_steps_in_the_same_action():  # OM-5
    table = Table(crystals=(at(1, 0),)).you(crystal=0).play(Act("control"), Drive(at(2, 0)))
    assert (table.mine.waiting, table.options(Drive)) == (1, [])


def test_a_rover_passes_over_tiles_and_taking_one_ends_all_movement():  # OM-6
    table = Table().tile("find-water", (1, 0)).tile("find-plants", (2, 0)).you(crystal=3)
    table.play(Act("control"), Drive(at(2, 0)))
    assert (table.mine.found, bool(table.options(Drive)), bool(table.options(Walk))) == ((), True, True)
    table.play(Collect())
    assert (table.mine.found, table.task) == (("find-plants",), "turn")


def test_the_tile_under_the_rover_may_be_left_and_taken_another_time():  # OM-6
    table = Table().tile("find-water", (1, 0)).play(Act("control"), Drive(at(1, 0)), Done())
    assert (table.mine.found, table.state.tiles[-1].at, table.mine.rover) == ((), at(1, 0), at(1, 0))
    assert table.turn_of(0).play(Act("control"), Collect()).mine.found == ("find-water",)


def test_the_tile_is_resolved_where_the_bots_stand_after_all_movement():  # OM-6
    table = Table().tile("build-mine", (1, 0)).play(Act("control"), Drive(at(1, 0)))
    assert (2, -2) not in find("build-mine").places(Build)
    assert (2, -2) in table.play(Walk(HOME, at(2, -3)), Collect()).places(Build)


def test_a_tile_that_a_recycling_bot_takes_waits_until_the_bots_have_moved():  # OM-13
    table = Table().advanced("recycling-bots").tile("find-tech", (1, -1)).you(crystal=2)
    table.play(Use("recycling-bots"), Walk(HOME, at(1, -1)))
    assert (table.mine.found, table.task) == (("find-tech",), "move")
    assert table.play(Done()).task == "learn"


def test_a_rover_may_not_stop_on_a_tile_of_which_nothing_can_be_used():  # OM-6
    table = Table().tile("find-water", (1, 0)).tile("find-upgrades", (2, 0)).you(water=2).play(Act("control"))
    assert table.refusal(Drive(at(1, 0))) == table.refusal(Drive(at(2, 0))) == "tile-of-no-use"


@pytest.mark.parametrize(("crystals", "refusal"), [(1, "tile-of-no-use"), (2, None)])
def test_a_crystal_cannot_pay_both_for_the_way_and_for_the_tile(crystals, refusal):  # OM-6
    table = Table(offers=("mines", *[None] * 5)).tile("find-hire", (3, 0)).you(crystal=crystals)
    assert table.play(Act("control")).refusal(Drive(at(3, 0))) == refusal


@pytest.mark.parametrize(("letter", "place"), [("a", (-5, 0)), ("b", (5, -5)), ("c", (-5, 5)), ("d", (5, 0))])
def test_a_research_tile_develops_twice_for_nothing_and_only_once_for_each_letter(letter, place):  # OM-18
    beside = at(*(number * 4 // 5 for number in place))
    table = Table().you(rover=beside).play(Act("control"), Drive(at(*place)), Collect())
    table.play(Develop("shelter", 1), Develop("shelter", 0))
    assert (table.mine.found, table.mine.has("oxygen"), table.task) == ((letter,), 1, "turn")
    again = Table().you(rover=beside, found=(letter,)).play(Act("control"))
    assert again.refusal(Drive(at(*place))) == "same-letter"


def find(tile, table=None):
    table = (table or Table()).tile(tile, (-1, 1)).play(Act("control"), Drive(at(-1, 1)), Collect())
    assert table.mine.found == (tile,)
    return table


@pytest.mark.parametrize(
    ("kind", "price"),
    [
        ("mine", ()),
        ("generator", ("mineral",)),
        ("extractor", ("battery",)),
        ("greenhouse", ("water",)),
        ("condenser", ("plant",)),
        ("shelter", ("oxygen",)),
    ],
)
def test_a_building_tile_constructs_its_kind_at_the_usual_price_near_a_bot(kind, price):  # OM-18
    table = find(f"build-{kind}", Table().you(bots=(HOME, at(1, 0))))
    assert {move.kind for move in table.options(Build)} == {kind}
    assert table.options(Build)[0].pay == price
    assert table.refusal(Done()) == "must-choose"
    far = Table().you(bots=(at(6, -3),)).tile(f"build-{kind}", (1, 0)).play(Act("control"))
    assert far.refusal(Drive(at(1, 0))) == "tile-of-no-use"


def test_one_tile_constructs_any_kind_once():  # OM-18
    table = find("build-any", Table().you(bots=(HOME, at(1, 0))))
    assert len({move.kind for move in table.options(Build)}) == 6
    assert table.play(Build("mine", at(1, -2))).task == "turn"


def test_one_tile_upgrades_twice_at_a_mineral_each_whatever_the_tech():  # OM-18
    plans = ("metal-deposit", "wind-turbines", "gym")
    table = find("find-upgrades", Table().you(plans=plans, mineral=3, shelters=2).lab(upgrade=(1, 1)))
    table.play(Upgrade("metal-deposit", at(0, 0)), Upgrade("wind-turbines", at(0, -2)))
    assert (table.mine.has("mineral"), table.task) == (1, "turn")


def test_one_tile_develops_twice_at_the_usual_price():  # OM-18
    table = find("find-developments", Table().you(oxygen=2))
    table.play(Develop("shelter", 1, ("oxygen",)), Develop("shelter", 0, ("oxygen",)))
    assert (table.mine.level("shelter"), table.task) == (4, "turn")


def test_one_tile_learns_a_tech_at_its_price():  # OM-18
    table = find("find-tech").play(Learn("extractor", 3, ("battery",)))
    assert (table.mine.level("extractor"), table.task) == (1, "turn")


def test_one_tile_takes_up_to_two_blueprints():  # OM-18
    assert find("find-blueprints").play(Obtain("casino"), Obtain("biomarket")).task == "turn"
    assert find("find-blueprints").play(Obtain("casino"), Done()).mine.plans == ("casino",)


def test_one_tile_takes_a_scientist_or_a_contract_at_its_price():  # OM-18
    table = find("find-hire", Table(offers=("geologist", "mines", *[None] * 4)))
    assert table.options(Hire) == [Hire("geologist", ("colonist", "colonist")), Hire("mines", ("crystal",))]
    assert table.play(Hire("mines", ("crystal",))).mine.deals == (Deal("mines"),)


def test_one_tile_takes_up_to_two_items_from_the_warehouse():  # OM-18
    table = find("find-supplies").play(Take("water"), Take("crystal"))
    assert (table.state.warehouse, table.task) == ((0, 2, 1, 2, 2, 1), "turn")


@pytest.mark.parametrize(
    ("tile", "item"),
    [
        ("find-minerals", "mineral"),
        ("find-batteries", "battery"),
        ("find-water", "water"),
        ("find-plants", "plant"),
        ("find-oxygen", "oxygen"),
    ],
)
def test_five_tiles_give_three_of_a_resource(tile, item):  # OM-18
    assert find(tile, Table().you(shelters=5)).mine.has(item) == 4


def test_one_tile_gives_three_crystals():  # OM-18
    assert find("find-crystals", Table().missions(bots=3, techs=7, cubes=8)).mine.waiting == 3


def test_a_ship_costs_a_plant_and_water_and_brings_two_colonists():  # OM-6
    table = Table().you(quarters=1).play(Act("welcome"), Welcome(2, pay=FARE))
    assert table.goods() == {"mineral": 1, "battery": 1, "oxygen": 1, "crystal": 1}
    assert (table.mine.quarters, table.mine.hangar, table.mine.docked) == (3, 1, (0, 1, 3, 4))


@pytest.mark.parametrize(("shelters", "housed"), [(1, 4), (2, 5)])
def test_colonists_without_a_bed_stay_in_the_reserve(shelters, housed):  # OM-4
    assert Table().you(shelters=shelters).play(Act("welcome"), Welcome(0, pay=FARE)).mine.quarters == housed


def test_there_is_no_thirteenth_colonist():  # OM-1
    table = Table().you(quarters=0, working=9, workers=("hire",)).put("mine", (2, 0), miner=0)
    assert table.play(Act("welcome"), Welcome(0, pay=FARE)).mine.quarters == 1


def test_a_ship_may_bring_one_colonist_and_a_bot_for_a_free_shelter():  # OM-6
    table = Table().you(quarters=1, bots=(at(3, 0),)).play(Act("welcome"), Welcome(0, True, FARE))
    assert (table.mine.quarters, table.mine.bots) == (2, (at(3, 0), HOME))


def test_with_no_free_shelter_the_new_bot_goes_on_the_nearest_empty_hex():  # OM-6
    table = Table(crystals=(at(-1, 0),)).play(Act("welcome"), Welcome(0, True, FARE))
    assert table.places(Settle) == {(1, -2), (1, -1), (-1, -1)}
    assert table.refusal(Settle(at(2, 0))) == "not-nearest"


def test_there_is_no_fifth_bot():  # OM-1
    table = Table().you(bots=tuple(at(3, r) for r in (-2, -1, 0, 1))).play(Act("welcome"))
    assert {move.with_bot for move in table.options(Welcome)} == {False}


def test_the_colony_level_limits_the_ships_that_have_left_the_depot_even_if_spent():  # OM-6
    assert Table().you(docked=(0, 1, 2, 3)).refusal(Act("welcome")) == "ships-by-level"
    assert Table(level=2).you(docked=(0, 1, 2, 3)).refusal(Act("welcome")) is None


def test_a_colonist_buys_a_second_ship_unless_it_came_with_the_first():  # OM-5, OM-6
    def first_ship(quarters):
        table = Table(level=2).you(plant=2, water=2, quarters=quarters)
        return table.play(Act("welcome"), Welcome(0, pay=FARE))

    assert first_ship(0).task == "turn"
    table = first_ship(1).play(Welcome(1, pay=FARE))
    assert (table.mine.hangar, table.mine.working, table.mine.quarters, table.mine.has("water")) == (
        2,
        1,
        4,
        0,
    )
