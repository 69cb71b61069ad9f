"""The end of the game, the final score, and the goals of the solo levels."""

import pytest

from game.titles.on_mars.events import Shuttled
from game.titles.on_mars.moves import Done
from game.titles.on_mars.state import Deal, Hired
from tests.titles.on_mars.positions import SOLO, Table


def finished(table):
    return table.change(last_round=1).end_round()


@pytest.mark.parametrize(("level", "needed"), [(1, 3), (2, 3), (3, 2), (4, 1), (5, 0)])
def test_the_higher_the_colony_level_the_fewer_missions_end_the_game(level, needed):  # OM-19
    for done in range(4):
        left = {mission: int(slot >= done) for slot, mission in enumerate(("bots", "techs", "cubes"))}
        table = Table(level=level).missions(**left).end_round()
        assert table.state.last_round == (2 if done >= needed else None)


def test_the_round_is_finished_with_its_shuttle_phase_and_one_more_follows_without():  # OM-19
    table = Table().missions(bots=0, techs=0, cubes=0).end_turn().end_turn()
    assert table.events(Shuttled)
    table.play(Done(), Done()).end_turn()
    assert (table.state.round, table.result) == (2, None)
    table.end_turn()
    assert (table.events(Shuttled), table.state.ending, table.state.to_move) == ([], "missions", None)


def test_a_game_that_nobody_ends_stops_after_round_60():  # OM-19
    assert Table(round=59).end_round().result is None
    table = Table(round=60).you(points=1).end_round()
    assert (table.result.reason, table.result.winners) == ("round-limit", (0,))


def test_before_scoring_crystals_are_banked_and_colonists_of_the_own_side_come_home():  # OM-19
    table = Table().you(shelters=4, waiting=3, working=1, workers=("construct", "research"))
    table.put("mine", (2, 0), miner=0)
    assert table.score().colonists == 6
    finished(table)
    assert (table.mine.has("crystal"), table.mine.quarters, table.score().colonists) == (3, 5, 6)


def test_goods_left_at_the_end_complete_the_most_contracts_that_they_can():  # OM-15, OM-19
    deals = (Deal("minerals"), Deal("waters"), Deal("crystals", ("crystal",)))
    table = finished(Table().you(deals=deals, shelters=3, mineral=4, water=3, waiting=1))
    assert [deal.is_done for deal in table.mine.deals] == [False, True, True]
    assert table.score().contracts == 14


def test_cubes_colonists_and_tech_score_by_their_tables():  # OM-19
    table = Table().you(shelters=5)
    cubes = [table.you(enlarged=(2,) * count + (0,) * (6 - count)).score().cubes for count in range(6)]
    assert cubes == [0, 1, 2, 4, 7, 11]
    colonists = [table.you(quarters=count).score().colonists for count in range(13)]
    assert colonists == [0, 0, 0, 3, 3, 6, 6, 10, 10, 15, 15, 21, 21]
    techs = [table.lab(shelter=(level, 2 - level % 2)).score().techs for level in range(1, 7)]
    assert techs == [1, 2, 3, 4, 5, 9]


def test_the_result_adds_up_every_part():  # OM-19
    table = Table().advanced("radar", (0, -2)).advanced("wind-turbines", seat=1)
    table.you(points=7, enlarged=(2, 2, 0, 0, 0, 0), hangar=2, docked=(0, 1, 2), plans=("gym",))
    finished(table.you(scientists=(Hired("geologist"),), deals=(Deal("mines"),)))
    assert {part.key: part.values for part in table.result.parts} == {
        "play": (7, 0),
        "cubes": (2, 0),
        "ships": (6, 0),
        "colonists": (3, 3),
        "techs": (2, 2),
        "blueprints": (2, 3),
        "scientists": (6, 0),
        "contracts": (-6, 0),
        "total": (22, 8),
    }
    assert (table.result.winners, table.result.reason, table.scores) == ((0,), "points", (22, 8))


@pytest.mark.parametrize(
    ("mine", "theirs", "winners"),
    [
        ({"built": ("gym",)}, {"points": 3, "crystal": 2}, (1,)),
        ({"built": ("gym",)}, {"points": 2, "enlarged": (2, 0, 0, 0, 0, 0)}, (0,)),
        ({"points": 1}, {"enlarged": (2, 0, 0, 0, 0, 0)}, (1,)),
        ({}, {}, (0, 1)),
    ],
)
def test_a_tie_goes_by_crystals_advanced_buildings_and_cubes_or_is_shared(mine, theirs, winners):  # OM-19
    result = finished(Table().you(**mine).rival(**theirs)).result
    assert (result.winners, result.reason) == (winners, "tie-break")


def done(*contracts):
    return tuple(Deal(contract, is_done=True) for contract in contracts)


GREENHOUSES = ("biomarket", "hydroponic-farm", "eco-resort")
BOTH_KINDS = {"complex contract": {"deals": done("waters")}, "delivery": {"deals": done("mines", "shelters")}}

# For each level: the colony level, the lead, a player who just meets the rest, and how each of those can be missed.
LEVELS = {
    "1": (
        3,
        1,
        {"deals": done("waters"), "achieved": "miner", "tech": ("rover", 6)},
        {"contract": {"deals": (Deal("waters"),)}, "goal": {"achieved": None}, "tech": {"tech": ("rover", 5)}},
    ),
    "2": (
        3,
        10,
        {"deals": done("waters", "mines"), "achieved": "miner", "found": ("a", "b"), "shelters": 4},
        BOTH_KINDS
        | {"goal": {"achieved": None}, "research": {"found": ("a", "find-tech")}, "shelters": {"shelters": 3}},
    ),
    "3": (
        4,
        20,
        {"deals": done("waters", "mines"), "achieved": "miner", "mines": 3, "built": (*GREENHOUSES, "gym", "radar")},
        BOTH_KINDS
        | {"goal": {"achieved": None}, "mines": {"mines": 2}, "advanced": {"built": (*GREENHOUSES, "gym")}},
    ),
    "4": (
        3,
        30,
        {
            "deals": done("greenhouses", "plants"),
            "scientists": (Hired("biochemist"),),
            "built": GREENHOUSES,
            "enlarged": (0, 0, 0, 5, 0, 0),
            "shelters": 4,
            "plant": 5,
            "found": ("a", "b"),
            "tech": ("greenhouse", 6),
            "space": 1,
        },
        {
            "greenhouse contract": {"deals": done("mines", "plants")},
            "plant contract": {"deals": done("greenhouses", "waters")},
            "biochemist": {"scientists": (Hired("geochemist"),)},
            "advanced": {"built": (*GREENHOUSES[1:], "gym")},
            "enlarged": {"enlarged": (5, 0, 0, 4, 0, 0)},
            "plants": {"plant": 4, "water": 5},
            "research": {"found": ("a",)},
            "tech level": {"tech": ("greenhouse", 5)},
            "greenhouse tech": {"tech": ("rover", 6)},
            "orbit": {"space": 5},
        },
    ),
}  # fmt: skip


def solo_result(number, level, lead, player):
    player = dict(player)
    table = Table(seats=SOLO, solo_level=number, level=level)
    tech, tech_level = player.pop("tech", ("rover", 1))
    table.lab(**{tech: (tech_level, 2 - tech_level % 2)})
    table.put("mine", *((4, -r) for r in range(player.pop("mines", 0))), miner=0).you(**player).rival(
        points=99
    )
    table.you(points=sum(table.score(1)) + lead - sum(table.score(0)))
    result = finished(table).result
    return result.winners, result.reason


@pytest.mark.parametrize("number", LEVELS)
def test_a_solo_level_is_won_with_all_its_goals_and_needs_its_colony_level_and_lead(number):  # OM-20
    level, lead, player, _ = LEVELS[number]
    assert solo_result(number, level, lead, player) == ((0,), "goals-met")
    assert solo_result(number, level - 1, lead, player) == ((1,), "goals-missed")
    assert solo_result(number, level, lead - 1, player) == ((1,), "goals-missed")


@pytest.mark.parametrize(
    ("number", "missed"), [(number, one) for number in LEVELS for one in LEVELS[number][3]]
)
def test_lacerda_wins_if_a_single_goal_is_missed_whatever_the_lead(number, missed):  # OM-20
    level, _, player, misses = LEVELS[number]
    assert solo_result(number, level, 50, player | misses[missed]) == ((1,), "goals-missed")
