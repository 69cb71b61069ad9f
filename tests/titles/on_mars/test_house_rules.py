"""The four readings of the solo sheet, under both values."""

import pytest

from game.titles.on_mars.moves import Act, Automate, Build, Done
from game.titles.on_mars.options import RULINGS, level_needs
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.title import TITLE
from tests.matches import setup_for
from tests.titles.on_mars.positions import CONTENT, SOLO, Table, at

BOTH = pytest.mark.parametrize("house", ["on", "off"])


def solo(house, side="colony", **changes):
    return Table(side, SOLO, options={"house": house}, **changes)


@BOTH
def test_a_crystal_from_the_warehouse_is_his_or_goes_to_the_supply(house):  # OM-21
    table = solo(house, "orbit").draws(2)
    assert (table.state.warehouse[-1], table.theirs.waiting) == (1, house == "on")


@BOTH
def test_the_warehouse_tile_is_worth_a_drive_only_if_he_keeps_the_crystal(house):  # OM-21
    table = solo(house).tile("find-supplies", (1, 0)).tile("find-tech", (-2, 0)).draws(2)
    assert table.theirs.found == (("find-supplies",) if house == "on" else ("find-tech",))


@BOTH
def test_your_use_of_his_tech_develops_it_or_brings_him_nothing(house):  # OM-21
    table = (
        solo(house).lab(1, mine=(1, 1)).play(Act("construct"), Build("mine", at(1, -1), borrow=True), Done())
    )
    if house == "on":
        table.play(Automate())
    assert (table.theirs.level("mine"), table.task) == (2 if house == "on" else 1, "turn")


@BOTH
def test_four_shelters_are_with_the_first_or_on_top_of_it(house):  # OM-21
    table = solo(house, solo_level="2")
    (need,) = (need for need in level_needs(table.match.setup) if need.count == "shelters")
    met = [Standing(CONTENT, table.you(shelters=count).state, 0).meets(need) for count in (3, 4, 5)]
    assert met == [False, house == "on", True]


@BOTH
def test_his_full_quarters_are_his_beds_or_all_twelve(house):  # OM-21
    table = solo(house, rewards=("colonists",) * 4).rival(shelters=3).automa(pointer="generator").draws(1)
    assert (table.score(1).colonists, table.theirs.points) == ((10, 2 + 8) if house == "on" else (21, 2 + 12))


@pytest.mark.parametrize("key", RULINGS)
def test_each_can_be_switched_by_itself(key):  # OM-21
    options = setup_for(TITLE, SOLO, house="off", **{key: "on"}).options
    assert [one for one in RULINGS if options[one] == "on"] == [key]
