"""The rewards of life support, and what happens when the colony level rises."""

import pytest

from game.titles.on_mars.events import LevelledUp, Researched, Scored
from game.titles.on_mars.moves import Act, Build, Develop, Extra, Recall, Walk
from tests.titles.on_mars.positions import CONTENT, Table, at

GENERATOR = Build("generator", at(1, -1), ("mineral",))
COLUMNS = {"generator": (-4, 0), "extractor": (-3, 0), "greenhouse": (3, -3), "condenser": (4, -3)}


def supplied(table, count, kinds=COLUMNS):
    """With so many of each kind, the new ones far from the middle."""
    for kind in kinds:
        q, top = COLUMNS[kind]
        table.put(kind, *((q, top + r) for r in range(count - 1)))
    return table


@pytest.mark.parametrize(
    ("level", "standing", "scored"),
    [(1, 1, ["second-building", "reward"]), (1, 2, []), (2, 2, ["reward"]), (2, 3, []), (3, 2, ["reward"])],
)
def test_a_building_is_rewarded_while_the_colony_has_no_more_of_them_than_its_level(
    level, standing, scored
):  # OM-11
    table = supplied(Table(level=level), standing, ["generator"]).play(Act("construct"), GENERATOR)
    assert [event.why for event in table.events(Scored)] == scored
    assert table.mine.points == (2 if standing == 1 else 0)
    assert table.task == ("extra" if scored else "turn")


@pytest.mark.parametrize(
    ("reward", "prepare", "points"),
    [
        ("tech-level", lambda table: table.lab(rover=(5, 1)), 5),
        ("colonists", lambda table: table.you(quarters=4, working=2), 3),
        ("ships", lambda table: table.you(hangar=2, docked=(0, 1)), 4),
        ("advanced", lambda table: table.advanced("biomarket").you(plans=("gym",)), 2),
        ("mines", lambda table: table.advanced("biolab").put("mine", (2, 0), (3, 0), miner=0), 6),
        ("bots", lambda table: table.you(bots=(at(0, -1), at(3, 0))), 4),
        ("discoveries", lambda table: table.you(found=("a", "find-tech", "build-any")), 4),
        ("shelters", lambda table: table.put("shelter", (-1, 0), (-2, 0), owner=0), 6),
    ],
)
def test_each_reward_tile_counts_what_the_builder_has(reward, prepare, points):  # OM-11
    table = prepare(Table(rewards=(reward, "ships", "ships", "ships"))).put("mine", (4, 0), miner=1)
    assert table.play(Act("construct"), GENERATOR).mine.points == 2 + points
    assert table.state.rewards[0] == reward


def test_each_kind_has_its_own_reward_tile():  # OM-11
    table = Table(rewards=("ships", "advanced", "mines", "bots"))
    assert table.play(Act("construct"), Build("condenser", at(-1, -1), ("plant",))).mine.points == 4


def extra(index):
    return Table().you(working=1).play(Act("construct"), GENERATOR, Extra(index))


def test_one_extra_is_two_bot_steps_and_one_for_each_crystal():  # OM-11
    table = extra(0).play(Walk(at(0, -1), at(0, -4)))
    assert (table.mine.has("crystal"), table.task) == (0, "turn")


def test_one_extra_is_a_mineral_and_one_a_crystal():  # OM-11
    assert (extra(1).mine.has("mineral"), extra(1).mine.waiting) == (1, 0)
    assert (extra(2).mine.has("mineral"), extra(2).mine.waiting) == (0, 1)


def test_one_extra_recalls_a_colonist_from_an_action_or_the_working_area():  # OM-11
    table = extra(3)
    assert table.options(Recall) == [Recall("working"), Recall("construct")]
    table.play(Recall("construct"))
    assert (table.mine.quarters, table.mine.workers, table.task) == (3, (), "turn")


def test_the_level_rises_when_the_turn_ends_in_which_the_last_kind_caught_up():  # OM-11
    table = supplied(Table(warehouse=(0, 0, 1, 2, 0, 1)), 2, ["extractor", "greenhouse", "condenser"])
    assert table.end_turn().state.level == 1
    assert table.turn_of(0).play(Act("construct"), GENERATOR, Extra(1)).state.level == 1
    table.end_turn()
    assert (table.state.level, table.state.warehouse) == (2, (0, 2, 2, 2, 2, 2))


def levels_on_display(table):
    return sorted(CONTENT.blueprints[card].level for card in table.state.display if card)


def test_level_2_brings_twelve_new_blueprints_and_level_3_the_last_six_for_the_easy_ones():  # OM-11
    table = supplied(Table(), 2)
    first = set(table.state.display)
    second = set(table.end_turn().state.display)
    assert (levels_on_display(table), first & second) == ([1] * 6 + [3] * 6, set())
    supplied(table.change(buildings=Table().state.buildings), 3).end_turn()
    assert (levels_on_display(table), table.state.undealt) == ([3] * 12, ())
    assert len(second & set(table.state.display)) == 6


@pytest.mark.parametrize(("level", "points", "remaining"), [(2, 4, 3), (3, 4, 2), (4, 0, 1), (5, 0, 0)])
def test_levels_2_and_3_score_the_cubes_and_from_level_3_a_mission_less_is_needed(
    level, points, remaining
):  # OM-11
    table = supplied(Table(level=level - 1), level).you(enlarged=(2, 2, 3, 1, 0, 2))
    table.rival(enlarged=(0, 0, 0, 0, 2, 0)).end_turn()
    assert (table.state.level, table.state.missions_remaining) == (level, remaining)
    assert (table.mine.points, table.theirs.points) == (points, points // 4)


def test_the_level_stops_at_5():  # OM-11
    assert supplied(Table(level=5), 6).end_turn().state.level == 5


def test_the_tech_owner_is_rewarded_before_the_level_rises():  # OM-5
    table = supplied(Table(), 2).lab(1, mine=(1, 1))
    table.play(Act("construct"), Build("mine", at(1, -1), borrow=True)).end_turn()
    assert (table.task, table.state.level) == ("royalty", 1)
    assert table.play(Develop("mine", 0)).events(Researched | LevelledUp) == [
        Researched(1, "mine", 2, 0),
        LevelledUp(2),
    ]
