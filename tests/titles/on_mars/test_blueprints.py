"""Each of the 24 blueprints."""

import pytest

from game.titles.on_mars.moves import (
    Act,
    Build,
    Develop,
    Drive,
    Give,
    Hire,
    Learn,
    Obtain,
    Recall,
    RecallSide,
    Scan,
    Stand,
    Take,
    Upgrade,
    Use,
    Walk,
    Welcome,
)
from tests.titles.on_mars.positions import CONTENT, Table, at

HOME = at(0, -1)
FARE = ("plant", "water")
# By product: the two cards of level 1, and then the two of level 3.
CARDS = {
    "mineral": ("construction-yard", "metal-deposit", "mineral-mine", "biolab"),
    "battery": ("automated-production", "wind-turbines", "radar", "builder-drone"),
    "water": ("private-ship", "moisture-vaporator", "research-lab", "aqueduct"),
    "plant": ("biomarket", "hydroponic-farm", "eco-resort", "trade-market"),
    "oxygen": ("oxygen-tank", "concentrator", "recycling-bots", "aerial-elevator"),
    "crystal": ("casino", "gym", "library", "command-center"),
}


def use(card, table=None):
    table = table or Table()
    return table.advanced(card).you(crystal=table.mine.has("crystal") + 2).play(Use(card))


@pytest.mark.parametrize("item", CARDS)
def test_a_card_gives_its_kinds_product_and_counts_against_its_owner_until_it_is_built(item):  # OM-13
    for card, points in zip(CARDS[item], (3, 3, 5, 5), strict=True):
        table = Table("orbit", display=(card, *[None] * 5)).you(stock=(0,) * 6)
        table.play(Act("blueprint"), Obtain(card))
        assert table.goods() | ({"crystal": 1} if table.mine.waiting else {}) == {item: 1}
        assert (table.score().blueprints, Table().advanced(card).score().blueprints) == (-points, points)


def test_construction_yard_upgrades_once_more_for_the_tech_and_once_more_for_a_colonist():  # OM-13
    table = Table().you(plans=("metal-deposit", "wind-turbines", "gym"), mineral=3, shelters=2)
    use("construction-yard", table.lab(upgrade=(1, 1)))
    table.play(Upgrade("metal-deposit", at(0, 0)), Upgrade("wind-turbines", at(0, -2)))
    assert table.mine.working == 0
    table.play(Upgrade("gym", HOME))
    assert (table.mine.working, table.mine.has("mineral")) == (1, 0)


@pytest.mark.parametrize(
    ("card", "kind", "place", "price"),
    [
        ("metal-deposit", "mine", (1, -1), ()),
        ("wind-turbines", "generator", (1, -2), ("mineral",)),
        ("moisture-vaporator", "extractor", (1, -1), ("battery",)),
        ("hydroponic-farm", "greenhouse", (1, 1), ("water",)),
        ("concentrator", "condenser", (-1, 0), ("plant",)),
    ],
)
def test_a_building_card_builds_its_kind_and_a_colonist_stands_in_for_tech(card, kind, place, price):  # OM-13
    table = use(card, Table().you(bots=(HOME, at(1, 0))))
    assert {move.kind for move in table.options(Build)} == {kind}
    table.play(Build(kind, at(*place), tuple(sorted(("colonist", *price)))))
    assert (table.mine.cubes, table.mine.working, table.mine.workers) == ((kind,), 1, ())


def test_gym_builds_a_shelter_and_each_colonist_adds_a_level_to_the_tech():  # OM-13
    table = Table().put("shelter", (-1, 0), (-2, 0), (-3, 0), owner=0).advanced("gym", (-3, 0))
    table.you(crystal=2).play(Use("gym"))
    assert table.refusal(Build("shelter", at(1, -1), ("colonist", "oxygen"))) is not None
    assert table.play(Build("shelter", at(1, -1), ("colonist", "colonist", "oxygen"))).mine.waiting == 5


def test_the_colonist_for_a_mine_cannot_also_stand_in_for_tech():  # OM-13
    assert use("metal-deposit", Table().you(quarters=1)).places(Build) == {(1, -2), (-1, -1)}


def test_automated_production_makes_everything_produce_and_one_building_again_for_a_colonist():  # OM-13
    table = use("automated-production", Table().you(shelters=3).put("mine", (2, 0), miner=0))
    assert (table.mine.stock, table.options(Take)) == ((2, 2, 1, 1, 1, 1), [Take("mineral"), Take("battery")])
    table.play(Take("battery"))
    assert (table.mine.stock, table.mine.working) == ((2, 3, 1, 1, 1, 1), 1)


def test_private_ship_brings_a_colonist_more_and_another_ship_for_a_colonist():  # OM-13
    table = use("private-ship", Table(level=2).you(quarters=1, shelters=4, plant=2, water=2))
    assert table.play(Welcome(0, pay=FARE)).mine.quarters == 4
    assert table.play(Welcome(1, pay=FARE)).mine.quarters == 6


def test_biomarket_takes_a_warehouse_item_and_one_more_for_a_colonist():  # OM-13
    table = use("biomarket").play(Take("crystal"), Take("water"))
    assert (table.state.warehouse, table.mine.working) == ((0, 2, 1, 2, 2, 1), 1)


def test_oxygen_tank_learns_a_tech_at_its_price_and_one_more_for_a_colonist():  # OM-13
    table = use("oxygen-tank").play(Learn("extractor", 3, ("battery",)), Learn("mine", 1))
    assert (len(table.mine.lab), table.mine.working) == (3, 1)


def test_casino_gives_two_crystals_and_one_more_for_a_colonist():  # OM-13
    table = use("casino")
    assert table.mine.waiting == 2
    assert (table.play(Take("crystal")).mine.waiting, table.mine.working) == (3, 1)


def test_mineral_mine_scores_two_points():  # OM-13
    assert use("mineral-mine").mine.points == 2


def test_biolab_takes_a_contract_at_its_price():  # OM-13
    table = use("biolab", Table(offers=("geologist", "mines", *[None] * 4)))
    assert table.options(Hire) == [Hire("mines", ("crystal",))]


def test_radar_takes_an_open_discovery_when_it_is_built_and_repeats_it_when_used():  # OM-13
    table = Table().put("generator", (0, -3), (0, -4)).you(plans=("radar",), crystal=2)
    table.play(Act("upgrade"), Upgrade("radar", at(0, -2)))
    assert table.options(Scan) == [Scan("find-minerals"), Scan("find-crystals")]
    table.play(Scan("find-crystals"))
    assert (table.mine.waiting, table.mine.found, len(table.state.unexplored)) == (3, (), 16)
    assert table.play(Use("radar")).mine.waiting == 6


def test_builder_drone_upgrades_far_from_any_bot_and_again_with_tech():  # OM-13
    table = Table().you(plans=("biomarket", "oxygen-tank", "gym"), mineral=3, shelters=2).lab(upgrade=(1, 1))
    use("builder-drone", table).play(Upgrade("biomarket", at(0, 2)), Upgrade("oxygen-tank", at(-2, 1)))
    assert (table.mine.has("mineral"), table.task) == (1, "turn")


def test_research_lab_develops_twice_at_the_usual_price_and_once_more_for_a_colonist():  # OM-13
    table = use("research-lab", Table().you(oxygen=2))
    table.play(Develop("shelter", 1, ("oxygen",)), Develop("shelter", 0, ("oxygen",)))
    assert table.mine.working == 0
    assert table.play(Develop("shelter", 1, ("mineral", "water"))).mine.working == 1


def test_aqueduct_brings_two_colonists_home_from_the_working_area():  # OM-13
    table = use("aqueduct", Table().you(quarters=0, working=3, workers=("hire",)))
    assert table.options(Recall) == [Recall("working")]
    table.play(Recall("working"), Recall("working"))
    assert (table.mine.quarters, table.task) == (2, "turn")


def test_eco_resort_brings_home_all_workers_of_one_side():  # OM-13
    table = use("eco-resort", Table().you(quarters=0, working=1, workers=("blueprint", "hire", "research")))
    table.play(RecallSide("orbit"))
    assert (table.mine.quarters, table.mine.workers, table.task) == (2, ("hire",), "turn")


def test_trade_market_gives_two_resources_for_one_and_again_for_a_colonist():  # OM-13
    table = use("trade-market").play(Give("water"))
    assert {move.item for move in table.options(Take)} == {"battery", "water", "plant", "oxygen"}
    table.play(Take("plant"), Take("oxygen"), Give("mineral"), Take("water"), Take("water"))
    assert (table.mine.stock, table.mine.working) == ((0, 1, 2, 2, 2, 1), 1)
    assert table.state.warehouse == (0, 2, 2, 2, 2, 2)


def test_recycling_bots_collect_crystals_and_one_tile():  # OM-13
    table = Table(crystals=(at(1, -2),)).tile("find-water", (2, -3)).tile("find-plants", (3, -3))
    use("recycling-bots", table).play(Walk(HOME, at(2, -3)), Walk(at(2, -3), at(3, -3)))
    assert (table.mine.found, table.mine.has("water"), table.mine.has("plant")) == (("find-water",), 2, 1)
    assert table.state.crystals == ()
    assert (table.mine.has("crystal"), len(table.state.tiles)) == (0, 8)


def test_aerial_elevator_travels_to_orbit_where_the_main_action_may_follow():  # OM-13
    table = use("aerial-elevator", Table().you(working=1)).play(Stand(1))
    assert (table.mine.has("oxygen"), table.mine.quarters, table.refusal(Act("learn"))) == (2, 4, None)
    assert table.turn_of(0).you(crystal=2).refusal(Use("aerial-elevator")) == "no-use"


def test_library_takes_a_blueprint_and_one_more_for_a_colonist():  # OM-13
    table = use("library").play(Obtain("casino"), Obtain("biomarket"))
    assert (len(table.mine.plans), table.mine.working) == (2, 1)


@pytest.mark.parametrize("owner", [0, 1])
def test_command_center_drives_as_far_as_the_best_rover_tech_and_a_step_for_each_crystal(owner):  # OM-13
    table = use("command-center", Table().lab(owner, rover=(3, 1)))
    assert table.refusal(Drive(at(5, -1), borrow=owner == 1)) == "too-far"
    assert table.play(Drive(at(4, 0), borrow=owner == 1)).mine.has("crystal") == 0


def test_the_list_of_cards_here_is_complete():  # OM-13
    assert {card for cards in CARDS.values() for card in cards} == set(CONTENT.blueprints)
