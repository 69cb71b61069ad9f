"""Scientists, contracts and missions."""

import pytest

from game.titles.on_mars.events import Completed
from game.titles.on_mars.moves import (
    Act,
    Assign,
    Build,
    Collect,
    Declare,
    Deliver,
    Done,
    Drive,
    Hire,
    Learn,
    Obtain,
    Refill,
    Ride,
    Take,
    Upgrade,
    Use,
    Welcome,
)
from game.titles.on_mars.state import Deal, Hired
from tests.titles.on_mars.positions import CONTENT, Table, at

GEOLOGIST = Hire("geologist", ("colonist", "colonist"))
CARD_OF = {
    "mine": "metal-deposit",
    "generator": "wind-turbines",
    "extractor": "moisture-vaporator",
    "greenhouse": "hydroponic-farm",
    "condenser": "concentrator",
    "shelter": "casino",
}


@pytest.mark.parametrize(
    ("scientist", "price", "field", "scored"),
    [
        ("geologist", "colonist", "mine", "generator"),
        ("engineer", "mineral", "generator", "extractor"),
        ("hydrologist", "battery", "extractor", "greenhouse"),
        ("biochemist", "water", "greenhouse", "condenser"),
        ("geochemist", "plant", "condenser", "shelter"),
        ("systems-engineer", "oxygen", "shelter", "mine"),
    ],
)
def test_each_scientist_has_a_price_a_field_and_a_kind_that_scores(scientist, price, field, scored):  # OM-14
    table = Table().you(stock=(4, 4, 4, 4, 4, 0), shelters=3, quarters=4, bots=(at(0, -1), at(1, 0)))
    table.play(Act("hire"), Hire(scientist, (price, price)))
    assert table.advanced(CARD_OF[scored], (4, 0), seat=1).score().scientists == 3
    assert table.advanced(CARD_OF[field], seat=1).score().scientists == 3
    assert table.options(Use) == [Use(CARD_OF[field])]


def test_a_scientist_moves_to_a_building_and_makes_it_free_for_both_owners():  # OM-14
    table = Table().you(scientists=(Hired("geologist"),)).advanced("mineral-mine", seat=1).turn_of(1)
    assert table.refusal(Use("mineral-mine")) == "cannot-pay"
    table.turn_of(0).play(Use("mineral-mine"))
    assert (table.mine.points, table.mine.scientists) == (2, (Hired("geologist", "mineral-mine"),))
    table.end_turn().play(Use("mineral-mine"))
    assert (table.theirs.points, table.theirs.has("crystal"), table.mine.has("crystal")) == (2, 1, 1)


def test_a_building_costs_again_once_the_scientist_has_moved_on():  # OM-14
    table = Table().you(scientists=(Hired("geologist", "mineral-mine"),)).advanced("mineral-mine", seat=1)
    table.advanced("metal-deposit", (4, 0)).play(Use("metal-deposit"), Build("mine", at(1, -2))).end_turn()
    assert table.refusal(Use("mineral-mine")) == "cannot-pay"


def test_the_opponents_building_needs_a_scientist_and_any_building_has_to_be_built():  # OM-14
    table = Table().you(crystal=3, plans=("casino",)).advanced("mineral-mine", seat=1)
    assert (table.refusal(Use("mineral-mine")), table.refusal(Use("casino"))) == ("no-scientist", "not-built")


def test_hiring_is_barred_by_an_own_colonist_and_costs_more_for_the_opponents():  # OM-6
    assert Table().you(workers=("hire",)).refusal(Act("hire", ("crystal",))) == "hire-taken"
    table = Table().rival(workers=("hire",)).play(Act("hire", ("crystal",)))
    assert (table.mine.workers, table.theirs.workers) == (("hire",), ("hire",))


def test_whoever_took_a_card_chooses_any_contract_for_the_gap_when_the_turn_ends():  # OM-6
    table = Table().play(Act("hire"), GEOLOGIST)
    assert (table.state.offers[0], table.task) == (None, "turn")
    assert (len(table.play(Done()).options(Refill)), table.state.to_move) == (12, 0)
    table.play(Refill("plants"), Act("hire", ("colonist",)), Hire("plants", ("crystal",)))
    assert (table.theirs.deals, len(table.state.contracts)) == ((Deal("plants"),), 11)


@pytest.mark.parametrize("kind", CARD_OF)
def test_a_complex_contract_wants_an_own_marker_in_a_complex_of_four(kind):  # OM-15
    def complex_of(size, seat):
        table = Table().you(deals=(Deal(f"{kind}s"),)).advanced(CARD_OF[kind], (4, 0), seat)
        return table.put(kind, *((4, -r) for r in range(1, size)), owner=seat if kind == "shelter" else None)

    assert [complex_of(*case).score().contracts for case in ((4, 0), (3, 0), (4, 1))] == [12, -6, -6]
    other = "mines" if kind != "mine" else "shelters"
    assert complex_of(4, 0).you(deals=(Deal(other),)).score().contracts == -6


@pytest.mark.parametrize(
    ("contract", "goods"),
    [
        ("minerals", ["mineral"] * 4),
        ("batteries", ["battery"] * 3 + ["mineral"] * 2),
        ("waters", ["water"] * 3 + ["mineral"] * 2),
        ("oxygens", ["oxygen"] * 3 + ["mineral"] * 2),
        ("plants", ["plant"] * 3 + ["mineral"] * 2),
        ("crystals", ["crystal"] * 3 + ["mineral"] * 2),
    ],
)
def test_a_delivery_contract_wants_exactly_its_goods(contract, goods):  # OM-15
    table = Table().you(deals=(Deal(contract),), stock=(6,) * 6, shelters=5, docked=())
    for item in goods:
        assert table.score().contracts == -4
        table.play(Deliver(contract, item))
    assert (table.score().contracts, table.options(Deliver)) == (9, [])
    assert sum(table.mine.stock) == 36 - len(goods)


def test_minerals_are_not_wild_on_a_contract():  # OM-4, OM-15
    table = Table().you(deals=(Deal("waters", ("mineral", "mineral")),), water=0, mineral=2)
    assert table.options(Deliver) == []


def test_goods_may_be_delivered_within_an_action_and_new_crystals_at_once():  # OM-15
    table = Table("orbit").you(deals=(Deal("crystals"),)).play(Act("resupply"), Take("crystal"))
    table.play(Deliver("crystals", "crystal"))
    assert (table.mine.waiting, table.mine.has("crystal"), table.task) == (0, 1, "warehouse")


def test_what_does_not_fit_into_storage_goes_onto_a_contract():  # OM-15
    table = Table().you(deals=(Deal("waters"),), water=2).tile("find-water", (1, 0))
    table.play(Act("control"), Drive(at(1, 0)), Collect())
    assert (table.mine.has("water"), table.mine.deals) == (2, (Deal("waters", ("water",) * 3),))


def four_minerals(*deals):
    """A mine that makes a complex of four, with room for two minerals."""
    table = Table().put("mine", (1, 0), (2, 0)).lab(mine=(3, 1)).you(mineral=0, deals=deals)
    return table.play(Act("construct"), Build("mine", at(1, -1)))


def test_the_owner_chooses_the_contract_for_each_item_that_has_no_room():  # OM-15
    table = four_minerals(Deal("waters"), Deal("minerals"))
    assert list(table.match.moves()) == [Assign("waters"), Assign("minerals")]
    table.play(Assign("minerals"), Assign("minerals"))
    assert table.mine.deals == (Deal("waters"), Deal("minerals", ("mineral",) * 2))
    assert (table.mine.has("mineral"), table.task) == (2, "turn")


def test_nobody_is_asked_when_every_contract_gets_all_that_it_wants():  # OM-15
    table = four_minerals(Deal("waters", ("mineral",)), Deal("plants", ("mineral",)))
    assert [deal.delivered for deal in table.mine.deals] == [("mineral",) * 2] * 2
    assert table.task == "turn"


def test_the_choice_is_offered_for_what_a_trip_produces_too():  # OM-15
    table = Table().put("mine", (4, 0), miner=0).you(mineral=2, deals=(Deal("waters"), Deal("minerals")))
    assert table.end_round().play(Ride()).options(Assign) == [Assign("waters"), Assign("minerals")]


def test_the_running_score_counts_what_the_end_would_deliver():  # OM-15
    def score(minerals):
        deal = Deal("minerals", ("mineral",) * 2)
        return Table().you(deals=(deal,), mineral=minerals).play(Act("control")).scores[0]

    assert score(2) - score(1) == 9 + 4


def test_crystals_that_do_not_fit_into_the_depot_go_onto_a_contract():  # OM-15
    table = Table().rival(deals=(Deal("crystals"),), waiting=3).end_turn()
    assert (table.theirs.has("crystal"), table.theirs.deals) == (3, (Deal("crystals", ("crystal",)),))


def with_a_full_contract():
    return Table().you(deals=(Deal("minerals", ("mineral",) * 4),))


def test_a_fulfilled_contract_is_declared_when_the_turn_ends():  # OM-15
    assert with_a_full_contract().end_turn().events(Completed) == [Completed(0, "minerals")]


def test_while_a_mission_counts_contracts_the_owner_chooses_when_to_declare_one():  # OM-15
    table = with_a_full_contract().missions(contracts=2, bots=3, techs=7).end_turn()
    assert (table.events(Completed), table.score().contracts) == ([], 9)
    assert table.turn_of(0).play(Declare("minerals")).options(Declare) == []


DEEDS = {
    "blueprints": lambda table: table.you(space=1).play(Act("blueprint"), Obtain("biomarket")),
    "scientists": lambda table: table.play(Act("hire"), GEOLOGIST),
    "bots": lambda table: table.you(bots=(at(3, 0),)).play(
        Act("welcome"), Welcome(0, True, ("plant", "water"))
    ),
    "techs": lambda table: table.you(space=1).play(Act("learn"), Learn("mine", 1)),
    "research": lambda table: table.you(rover=at(4, 0)).play(Act("control"), Drive(at(5, 0)), Collect()),
    "discoveries": lambda table: table.tile("find-water", (1, 0)).play(
        Act("control"), Drive(at(1, 0)), Collect()
    ),
    "upgrades": lambda table: table.you(plans=("gym",)).play(Act("upgrade"), Upgrade("gym", at(0, -1))),
    "cubes": lambda table: table.lab(mine=(1, 1)).play(Act("construct"), Build("mine", at(1, -1))),
    "contracts": lambda table: table.you(deals=with_a_full_contract().mine.deals).play(Declare("minerals")),
}


@pytest.mark.parametrize(
    ("mission", "deck", "target", "crystals"),
    [
        ("blueprints", "short", 10, 1),
        ("scientists", "short", 4, 2),
        ("bots", "short", 3, 2),
        ("techs", "short", 7, 1),
        ("research", "long", 5, 2),
        ("discoveries", "long", 5, 1),
        ("upgrades", "long", 8, 1),
        ("cubes", "long", 8, 1),
        ("contracts", "long", 2, 1),
    ],
)
def test_each_mission_counts_its_own_deed_and_pays_for_it(mission, deck, target, crystals):  # OM-16
    assert (CONTENT.missions[mission].deck, CONTENT.missions[mission].target) == (deck, target)
    others = [one for one in DEEDS if one != mission]
    for pair in zip(others[::2], others[1::2], strict=True):
        table = DEEDS[mission](Table().missions(**dict.fromkeys((mission, *pair), 2)))
        assert ([track.left for track in table.state.missions], table.mine.waiting) == ([1, 2, 2], crystals)


def test_a_finished_mission_brings_the_end_nearer_and_pays_no_more():  # OM-16
    table = DEEDS["blueprints"](Table().missions(blueprints=1, bots=3, techs=7))
    assert (table.state.missions_remaining, table.mine.waiting) == (2, 1)
    table.play(Obtain("oxygen-tank"))
    assert (table.state.missions[0].left, table.mine.waiting) == (0, 1)
