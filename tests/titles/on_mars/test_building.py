"""Constructing and upgrading."""

import pytest

from game.titles.on_mars.moves import Act, Build, Settle, Upgrade
from tests.titles.on_mars.positions import Table, at

HOME = at(0, -1)


def sites(table, kind):
    return {move.at for move in table.options(Build) if move.kind == kind}


@pytest.mark.parametrize(
    ("kind", "place", "price", "stock"),
    [
        ("generator", (1, -1), "mineral", (0, 2, 1, 1, 1, 1)),
        ("extractor", (1, -2), "battery", (1, 0, 2, 1, 1, 1)),
        ("greenhouse", (2, 0), "water", (1, 1, 0, 2, 1, 1)),
        ("condenser", (-1, -1), "plant", (1, 1, 1, 0, 2, 1)),
    ],
)
def test_each_building_is_paid_with_what_the_one_before_it_makes(kind, place, price, stock):  # OM-4, OM-8
    table = Table().you(bots=(HOME, at(1, 0))).play(Act("construct"), Build(kind, at(*place), (price,)))
    assert (table.mine.stock, table.building(*place).kind, table.mine.cubes) == (stock, kind, ())
    assert sorted(map(len, table.state.stacks)) == [5, 6, 6, 6, 6]


def test_a_mine_takes_a_colonist_who_stays_on_it():  # OM-4, OM-8
    table = Table().play(Act("construct"), Build("mine", at(1, -2)))
    assert (table.mine.quarters, table.building(1, -2).miner, table.mine.has("mineral")) == (1, 0, 2)
    assert Table().you(quarters=1).play(Act("construct")).refusal(Build("mine", at(1, -2))) == "no-miner"


def test_a_shelter_costs_oxygen_and_brings_crystals_beds_and_storage_but_no_cube():  # OM-4, OM-8
    table = Table().play(Act("construct"), Build("shelter", at(1, -1), ("oxygen",)))
    assert (table.mine.waiting, table.mine.beds, table.mine.storage, table.mine.cubes) == (2, 6, 3, ())
    assert (table.building(1, -1).owner, table.mine.points) == (0, 0)


def test_without_tech_a_site_is_near_a_bot_two_from_its_kind_and_next_to_none():  # OM-8
    table = Table().play(Act("construct"))
    assert sites(table, "mine") == {at(1, -2), at(-1, -1)}
    assert table.refusal(Build("mine", at(1, -1))) == "needs-tech"
    assert table.refusal(Build("mine", at(2, 0))) == "no-bot-near"
    assert table.refusal(Build("mine", at(0, -2))) == "built-on"
    assert table.refusal(Build("greenhouse", at(1, -1), ("water",))) == "not-a-site"


def test_a_hex_two_from_one_building_and_next_to_another_needs_tech():  # OM-8
    table = Table().put("mine", (2, -2)).play(Act("construct"))
    assert sites(table, "mine") == {at(-1, -1)}


@pytest.mark.parametrize(("space", "refusal"), [((2, 0), "needs-tech"), ((3, 1), None)])
def test_the_tech_must_cover_every_tile_of_every_group_that_is_joined(space, refusal):  # OM-8
    table = Table().put("mine", (2, -2), (3, -2)).lab(mine=space).play(Act("construct"))
    assert table.refusal(Build("mine", at(1, -1))) == refusal


def test_a_building_makes_as_much_as_its_complex_has_tiles():  # OM-8
    table = Table().put("mine", (2, -2), (3, -2)).lab(mine=(3, 1)).you(shelters=5)
    assert table.play(Act("construct"), Build("mine", at(1, -1))).mine.has("mineral") == 5


def test_the_first_complex_of_a_kind_places_its_one_cube():  # OM-8
    table = Table().lab(mine=(2, 0)).you(quarters=4).missions(cubes=8, bots=3, techs=7)
    table.play(Act("construct"), Build("mine", at(1, -1))).turn_of(0)
    table.play(Act("construct", ("crystal",)), Build("mine", at(-1, 0)))
    assert (table.mine.cubes, table.state.missions[0].left) == (("mine",), 7)


def test_each_players_shelters_are_a_kind_of_their_own():  # OM-8
    table = Table().you(bots=(at(1, 1),)).play(Act("construct"))
    assert sites(table, "shelter") == {at(1, 0)}
    assert table.play(Build("shelter", at(1, 0), ("oxygen",))).mine.waiting == 1


def test_tiles_and_shelters_run_out():  # OM-1
    table = Table(stacks=((), *[(False,)] * 4)).you(shelters=5).play(Act("construct"))
    assert table.refusal(Build("mine", at(1, -2))) == "none-left"
    assert table.refusal(Build("shelter", at(1, -1), ("oxygen",))) == "none-left"


@pytest.mark.parametrize(
    ("place", "crystals"), [((-2, 0), {(-2, -1), (-3, 1), (-1, 0)}), ((-1, -1), {(-1, -2), (-2, 0)})]
)
def test_arrows_put_crystals_on_the_empty_hexes_that_they_point_to(place, crystals):  # OM-8
    table = Table(stacks=((True, False),) * 5)
    table.you(bots=(HOME, at(-3, 0))).play(Act("construct"), Build("mine", at(*place)))
    assert set(table.state.crystals) == {at(*one) for one in crystals}


def test_a_crystal_or_a_tile_on_the_site_is_lost():  # OM-8
    crystal = Table(crystals=(at(1, -2),)).play(Act("construct"), Build("mine", at(1, -2)))
    assert (crystal.state.crystals, crystal.mine.waiting) == ((), 0)
    tile = Table().tile("find-water", (1, -2)).play(Act("construct"), Build("mine", at(1, -2)))
    assert (len(tile.state.tiles), tile.mine.found) == (8, ())


def test_a_piece_on_the_site_is_moved_by_its_owner_to_the_nearest_free_hex():  # OM-8
    table = Table(crystals=(at(2, -2),)).tile("find-water", (2, -3)).rival(rover=at(1, -2))
    table.play(Act("construct"), Build("mine", at(1, -2)))
    assert (table.state.to_move, table.places(Settle)) == (1, {(0, -2), (1, -3), (1, -1)})
    table.play(Settle(at(0, -2)))
    assert (table.theirs.rover, table.state.to_move) == (at(0, -2), 0)


def test_a_piece_with_one_place_to_go_moves_unasked():  # OM-8
    table = Table(crystals=(at(1, -3), at(1, -1), at(2, -3), at(2, -2))).rival(bots=(at(1, -2),))
    table.play(Act("construct"), Build("mine", at(1, -2)))
    assert (table.theirs.bots, table.task) == ((at(0, -2),), "turn")


def test_an_upgrade_costs_a_mineral_and_leaves_rovers_that_never_left_the_start_mine():  # OM-8, OM-9
    table = Table().you(plans=("metal-deposit", "wind-turbines"), mineral=2)
    table.play(Act("upgrade"), Upgrade("metal-deposit", at(0, 0)))
    assert (table.mine.plans, table.mine.built) == (("wind-turbines",), ("metal-deposit",))
    assert (table.building(0, 0).advanced, table.mine.has("mineral")) == (0, 1)
    assert (table.mine.rover, table.task) == (None, "turn")


def test_an_upgrade_needs_a_plain_building_of_the_cards_kind_near_a_bot():  # OM-9
    table = Table().you(plans=("metal-deposit", "wind-turbines", "biomarket"))
    table.advanced("construction-yard", (0, 0), seat=1).play(Act("upgrade"))
    assert table.options(Upgrade) == [Upgrade("wind-turbines", at(0, -2))]
    assert table.refusal(Upgrade("metal-deposit", at(0, -2))) == "needs-kind"
    assert table.refusal(Upgrade("biomarket", at(0, 2))) == "no-bot-near"


def test_a_level_3_card_needs_a_complex_of_three():  # OM-9
    pair = Table().you(plans=("biolab", "gym")).put("mine", (1, 0)).play(Act("upgrade"))
    assert pair.refusal(Upgrade("biolab", at(0, 0))) == "needs-complex"
    assert pair.put("mine", (2, 0)).refusal(Upgrade("biolab", at(0, 0))) is None


def test_a_shelter_card_fits_only_an_own_shelter_and_displaces_the_bot_on_it():  # OM-9
    table = Table().you(plans=("gym",), bots=(HOME, at(1, 0))).play(Act("upgrade"))
    assert table.options(Upgrade) == [Upgrade("gym", HOME)]
    assert table.play(Upgrade("gym", HOME), Settle(at(0, 0))).mine.bots == (at(0, 0), at(1, 0))


@pytest.mark.parametrize(("quarters", "after"), [(3, 4), (4, 4)])
def test_a_miner_makes_way_and_goes_home_if_there_is_a_bed(quarters, after):  # OM-9
    table = Table().put("mine", (1, -2), miner=1).rival(quarters=quarters).you(plans=("metal-deposit",))
    table.play(Act("upgrade"), Upgrade("metal-deposit", at(1, -2)))
    assert (table.theirs.quarters, table.building(1, -2).miner) == (after, None)


def test_each_level_of_upgrade_tech_allows_one_more_paid_upgrade():  # OM-9
    table = Table().you(plans=("metal-deposit", "wind-turbines", "gym"), mineral=3, shelters=2)
    table.lab(upgrade=(1, 1)).play(Act("upgrade"), Upgrade("metal-deposit", at(0, 0)))
    table.play(Upgrade("wind-turbines", at(0, -2)))
    assert (table.mine.has("mineral"), table.task) == (1, "turn")
