"""The order of a round, workers on actions, the actions in orbit, and the executive actions."""

import pytest

from game.titles.on_mars.events import Wasted
from game.titles.on_mars.moves import (
    Act,
    Collect,
    Develop,
    Done,
    Drive,
    Execute,
    Hire,
    Learn,
    Obtain,
    Recall,
    Ride,
    Stand,
    Take,
    Upgrade,
    Use,
    Walk,
    Welcome,
)
from tests.titles.on_mars.positions import Table, at


@pytest.mark.parametrize(("spaces", "first"), [((1, 4), 0), ((3, 2), 1), ((5, 4), 1)])
def test_the_lower_space_has_the_first_turn_of_a_round(spaces, first):  # OM-5
    table = Table(level=4).you(space=spaces[0]).rival(space=spaces[1]).end_round()
    assert (table.state.round, table.state.to_move) == (2, first)
    assert table.end_turn().state.to_move == 1 - first


def test_a_turn_needs_exactly_one_main_action_of_the_own_side():  # OM-5
    table = Table("orbit").you(crystal=2)
    assert {move.action for move in table.options(Act)} == {
        "pod",
        "blueprint",
        "learn",
        "research",
        "resupply",
    }
    assert (table.refusal(Done()), table.refusal(Act("control"))) == ("main-action-first", "other-side")
    table.play(Act("resupply"))
    assert table.refusal(Done()) == "must-choose"
    table.play(Take("water"), Done())
    assert table.refusal(Act("learn")) == "one-main-action"
    assert table.play(Done()).state.to_move == 1


def test_one_executive_action_comes_before_or_after_the_main_action_and_never_within_it():  # OM-5, OM-12
    before = Table("orbit").you(crystal=4, docked=(0, 1, 2, 3)).play(Execute(6), Take("water"))
    assert before.refusal(Execute(6)) == "one-executive-action"
    assert before.refusal(Act("learn")) is None
    after = Table("orbit").you(crystal=2).play(Act("resupply"), Take("plant"))
    assert after.refusal(Execute(6)) == "finish-first"
    assert after.play(Done(), Execute(6), Take("water")).mine.has("water") == 2


def test_storage_holds_one_more_of_each_resource_than_there_are_shelters():  # OM-4
    for shelters, kept in ((1, 2), (2, 3)):
        table = Table().you(shelters=shelters).tile("find-water", (1, 0))
        table.play(Act("control"), Drive(at(1, 0)), Collect())
        assert (table.mine.has("water"), table.events(Wasted)) == (kept, [Wasted(0, "water", 4 - kept)])


@pytest.mark.parametrize(("docked", "banked"), [((0, 1, 2, 3, 4), 3), ((0, 1, 2, 3), 4), ((), 5)])
def test_new_crystals_wait_for_the_next_turn_and_need_room_in_the_depot(docked, banked):  # OM-4
    table = Table().rival(waiting=4, docked=docked).turn_of(1)
    assert table.refusal(Execute(5)) == "cannot-pay"
    table.turn_of(0).end_turn()
    assert (table.theirs.has("crystal"), table.theirs.waiting) == (banked, 0)


def test_a_mineral_stands_in_for_a_resource_and_never_for_a_crystal():  # OM-4
    table = Table("orbit").you(mineral=2, oxygen=0).lab(shelter=(5, 1)).play(Act("research"))
    assert table.options(Develop) == [Develop("shelter", 2, ("crystal", "mineral"))]
    broke = Table("orbit").you(mineral=2, crystal=0).lab(shelter=(5, 1))
    assert broke.refusal(Act("research")) == "cannot-pay"


def test_the_warehouse_gives_nothing_without_room_for_it():  # OM-4
    table = Table("orbit").you(water=2, crystal=2, waiting=1).play(Act("resupply"))
    assert {move.item for move in table.options(Take)} == {"battery", "plant", "oxygen"}
    assert table.refusal(Take("water")) == "no-room"


@pytest.mark.parametrize(
    ("side", "action", "workers"),
    [
        *(("orbit", action, 1) for action in ("blueprint", "research")),
        *(("orbit", action, 0) for action in ("pod", "learn", "resupply")),
        *(("colony", action, 1) for action in ("construct", "upgrade", "hire")),
        *(("colony", action, 0) for action in ("control", "welcome")),
    ],
)
def test_five_of_the_actions_take_a_worker_from_the_quarters(side, action, workers):  # OM-6
    table = Table(side).you(plans=("metal-deposit",)).play(Act(action))
    assert (table.mine.workers, table.mine.quarters) == ((action,) * workers, 3 - workers)
    empty = Table(side).you(plans=("metal-deposit",), quarters=0)
    assert empty.refusal(Act(action)) == ("no-worker" if workers else None)


def test_each_colonist_on_an_action_costs_a_crystal_or_a_colonist():  # OM-6
    table = Table("orbit").you(crystal=2, workers=("blueprint",)).rival(workers=("blueprint",))
    assert {move.pay for move in table.options(Act) if move.action == "blueprint"} == {
        ("crystal", "crystal"),
        ("colonist", "crystal"),
        ("colonist", "colonist"),
    }
    table.play(Act("blueprint", ("colonist", "crystal")))
    assert (table.mine.quarters, table.mine.working, table.mine.has("crystal")) == (1, 1, 1)


def test_the_worker_itself_cannot_pay_the_surcharge():  # OM-6
    table = Table("orbit").you(crystal=0, quarters=1).rival(workers=("blueprint",))
    assert table.refusal(Act("blueprint", ("colonist",))) == "surcharge"


def test_a_full_action_is_first_cleared_of_whoever_has_most_there():  # OM-6
    table = Table("orbit").you(workers=("research",)).rival(workers=("research", "research"))
    table.play(Act("research", ("crystal",)))
    assert (table.mine.workers, table.theirs.workers, table.theirs.working) == (("research",) * 2, (), 2)
    alone = Table("orbit").you(workers=("research",) * 3).play(Act("research"))
    assert (alone.mine.workers, alone.mine.working) == (("research",), 3)


def test_the_landing_pod_lays_no_tile_and_gives_no_second_turn():  # OM-6
    table = Table("orbit").you(working=1).play(Act("pod"))
    assert table.options(Stand) == [Stand(space) for space in (5, 6, 7, 8)]
    table.play(Stand(5), Done())
    assert (table.mine.quarters, len(table.state.tiles), table.state.to_move) == (4, 8, 1)
    assert table.end_turn().task == "ride"


def test_after_the_landing_pod_the_shuttle_may_still_be_taken():  # OM-6
    table = Table().you(space=1).play(Act("pod"), Stand(5), Done()).end_turn()
    assert table.play(Ride(), Stand(1)).mine.side == "orbit"


def test_a_colonist_buys_one_more_blueprint_and_the_gaps_stay():  # OM-6
    table = Table("orbit").play(
        Act("blueprint"), Obtain("casino"), Obtain("biomarket"), Obtain("oxygen-tank")
    )
    assert (table.mine.plans, table.mine.working) == (("casino", "biomarket", "oxygen-tank"), 2)
    assert table.task == "turn"
    assert table.end_turn().state.display.count(None) == 3


def test_nobody_takes_a_ninth_blueprint():  # OM-1, OM-6
    seven = ("gym", "radar", "biolab", "library", "aqueduct", "eco-resort", "concentrator")
    table = Table("orbit").you(plans=seven).play(Act("blueprint"), Obtain("casino"))
    assert table.task == "turn"
    assert table.turn_of(0).refusal(Act("blueprint")) == "no-markers"


def test_the_rows_of_the_tech_grid_cost_nothing_a_battery_and_a_resource_more():  # OM-6
    table = Table("orbit").you(mineral=0, plant=0, oxygen=0).play(Act("learn"))
    prices = {move.tech: move.pay for move in table.options(Learn)}
    assert list(prices.values()) == [()] * 2 + [("battery",)] * 3 + [("battery", "water")] * 3
    table.play(Learn("ship", 3, ("battery", "water")))
    assert (table.goods(), table.mine.level("ship"), table.state.grid[7]) == ({"crystal": 1}, 1, None)


def test_a_colonist_buys_a_second_tech_which_the_first_ones_bonus_may_pay_for():  # OM-5, OM-6
    table = Table("orbit").you(mineral=0, battery=0).play(Act("learn"), Learn("mine", 1), Take("battery"))
    table.play(Learn("extractor", 3, ("battery",)))
    assert (table.mine.working, len(table.mine.lab), table.task) == (1, 3, "turn")
    assert table.turn_of(0).refusal(Act("learn")) == "lab-full"


def test_research_gives_two_developments_and_one_for_each_colonist():  # OM-6
    table = Table("orbit").you(oxygen=2).lab(mine=(1, 1)).play(Act("research"))
    table.play(Develop("mine", 0, ("water",)), Develop("mine", 1, ("oxygen",)))
    assert (table.mine.level("mine"), table.mine.working) == (3, 0)
    table.play(Develop("mine", 2, ("oxygen",)))
    assert (table.mine.level("mine"), table.mine.working) == (4, 1)


def test_resupply_gives_one_item_and_one_for_each_colonist():  # OM-6
    table = Table("orbit").play(Act("resupply"), Take("crystal"), Take("crystal"), Take("plant"))
    assert (table.mine.waiting, table.mine.has("plant"), table.mine.working) == (2, 2, 2)
    assert table.state.warehouse == (0, 2, 2, 1, 2, 0)
    assert (table.refusal(Take("crystal")), table.refusal(Take("mineral"))) == ("sold-out", "sold-out")


def executive(space, crystals):
    """From orbit, with just enough crystals."""
    table = Table("orbit").you(docked=(), plans=("gym",), crystal=crystals - 1)
    assert table.refusal(Execute(space)) == "cannot-pay"
    assert table.you(crystal=crystals).play(Execute(space)).mine.has("crystal") == 0
    return table


def test_a_ship_in_the_depot_covers_its_executive_action():  # OM-12
    table = Table().you(crystal=4, docked=(0, 2, 3, 4))
    assert table.options(Execute) == [Execute(1), Execute(5), Execute(6)]
    assert table.refusal(Execute(4)) == "ship-covers"


def test_four_crystals_develop_a_tile_without_its_price():  # OM-12
    table = executive(0, 4).play(Develop("shelter", 1))
    assert (table.mine.level("shelter"), table.mine.has("oxygen"), table.task) == (3, 1, "turn")


def test_four_crystals_move_the_rover_two_steps():  # OM-12
    table = executive(1, 4)
    assert [table.refusal(Drive(at(q, 0))) for q in (2, 3)] == [None, "too-far"]
    assert table.options(Walk) == []


def test_three_crystals_take_one_blueprint():  # OM-12
    table = executive(2, 3).play(Obtain("casino"))
    assert (table.mine.plans, table.task) == (("gym", "casino"), "turn")


def test_three_crystals_and_a_mineral_upgrade_a_building():  # OM-12
    table = executive(3, 3).play(Upgrade("gym", at(0, -1)))
    assert (table.mine.built, table.mine.has("mineral")) == (("gym",), 0)


def test_three_crystals_buy_a_mineral():  # OM-12
    assert executive(4, 3).mine.has("mineral") == 2


def test_two_crystals_move_bots_two_steps():  # OM-12
    table = executive(5, 2)
    assert [table.refusal(Walk(at(0, -1), at(0, r))) for r in (-3, -4)] == [None, "too-far"]
    assert table.options(Drive) == []


def test_two_crystals_buy_a_resource_from_the_warehouse():  # OM-12
    table = executive(6, 2)
    assert {move.item for move in table.options(Take)} == {"battery", "water", "plant", "oxygen"}
    assert table.play(Take("water")).state.warehouse == (0, 2, 1, 2, 2, 2)


def test_two_crystals_use_an_own_advanced_building():  # OM-12
    table = Table().advanced("mineral-mine")
    assert table.refusal(Use("mineral-mine")) == "cannot-pay"
    table.you(crystal=2).play(Use("mineral-mine"))
    assert (table.mine.has("crystal"), table.refusal(Use("mineral-mine"))) == (0, "one-executive-action")


def after_a_private_ship():
    """The quarters were empty, and its three colonists are all that there are."""
    table = Table(level=3).advanced("private-ship").you(quarters=0, crystal=2, shelters=4, water=4, plant=4)
    table.play(Use("private-ship"), Welcome(0, pay=("plant", "water")))
    assert (table.mine.quarters, table.task) == (3, "turn")
    return table


def test_colonists_who_came_in_this_turn_boost_none_of_its_actions():  # OM-5
    table = after_a_private_ship().play(Act("welcome"), Welcome(1, pay=("plant", "water")))
    assert (table.mine.hangar, table.task) == (2, "turn")


def test_they_can_still_work_and_pay():  # OM-5
    table = after_a_private_ship().play(Act("hire"), Hire("geologist", ("colonist", "colonist")))
    assert table.mine.quarters == 0


def test_a_newcomer_goes_to_work_first_and_leaves_the_others_free_to_boost():  # OM-5
    table = Table("orbit").advanced("aqueduct").you(quarters=1, working=1, crystal=2)
    table.play(Use("aqueduct"), Recall("working"), Act("blueprint"), Obtain("casino"), Obtain("biomarket"))
    assert (len(table.mine.plans), table.mine.quarters) == (2, 0)
