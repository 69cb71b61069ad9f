"""The private goals: their conditions, their rewards, and throwing them away."""

import pytest

from game.titles.on_mars.moves import (
    Act,
    Claim,
    Deliver,
    Develop,
    Discard,
    Done,
    Drive,
    Execute,
    Hire,
    Lay,
    Recall,
    Stand,
    Take,
    Upgrade,
    Welcome,
)
from game.titles.on_mars.state import Deal, Hired
from tests.titles.on_mars.positions import ON_MARS, Table, at

PLANS = ("metal-deposit", "wind-turbines", "gym")
FULL = Deal("minerals", ("mineral",) * 4)


def in_a_complex(table, card, kind, q, size):
    return table.advanced(card, (q, 1)).put(kind, *((q, 1 - r) for r in range(1, size)))


# Each gives a position that just meets the goal, or with `short=1` just misses it.
CONDITIONS = {
    "planner": lambda table, short: table.advanced("biolab").you(plans=PLANS[short:]),
    "builder": lambda table, short: table.you(built=PLANS[short:], plans=("casino",)),
    "miner": lambda table, short: (
        table.advanced("biolab").put("mine", (2, 0), miner=0).put("mine", (4, 0), miner=short)
    ),
    "explorer": lambda table, short: table.you(found=("find-tech", "build-any", "find-hire", "a")[short:]),
    "developer": lambda table, short: in_a_complex(table, "biolab", "mine", 4, 4 - short),
    "hoarder": lambda table, short: table.you(shelters=3, mineral=4, plant=4 - short, crystal=4, docked=()),
    "landlord": lambda table, short: table.you(shelters=3 - short),
    "pioneer": lambda table, short: table.change(level=3 - short),
    "recruiter": lambda table, short: table.you(shelters=4, quarters=7 - short, working=1),
    "inventor": lambda table, short: table.lab(
        **dict([("mine", (1, 1)), ("ship", (1, 3)), ("rover", (2, 0)), ("upgrade", (2, 4))][short:])
    ),
    "admiral": lambda table, short: table.you(hangar=3 - short, docked=(0, 1)),
    "scholar": lambda table, short: table.you(found=("a", "b", "find-tech")[short:]),
    "diplomat": lambda table, short: table.you(
        scientists=(Hired("engineer"),), deals=(Deal("minerals") if short else FULL,)
    ),
    "specialist": lambda table, short: table.lab(mine=(5, 1), ship=(5, 3), rover=(4, 0 if short else 2)),
    "contributor": lambda table, short: table.you(enlarged=(2, 2, 2 - short, 0, 0, 2)),
    "magnate": lambda table, short: in_a_complex(
        in_a_complex(table, "biolab", "mine", 4, 3), "radar", "generator", -4, 3 - short
    ),
}


def holding(goal, table=None, short=0):
    return CONDITIONS[goal](table or Table(), short).you(goals=(goal,))


def rewarded(goal, table=None):
    return holding(goal, table).play(Claim(goal, its_own=True))


@pytest.mark.parametrize("goal", CONDITIONS)
def test_each_goal_needs_its_condition_and_offers_two_free_developments(goal):  # OM-17
    assert holding(goal, short=1).refusal(Claim(goal)) == "goal-not-met"
    table = holding(goal).play(Claim(goal), Develop("shelter", 1), Develop("shelter", 0))
    assert (table.mine.achieved, table.mine.goals) == (goal, ())
    assert (table.mine.has("oxygen"), table.task) == (1, "turn")


def test_the_diplomat_needs_a_scientist_as_well():  # OM-17
    assert holding("diplomat").you(scientists=()).refusal(Claim("diplomat")) == "goal-not-met"


def test_two_markers_in_one_complex_do_not_make_a_magnate():  # OM-17
    table = in_a_complex(Table(), "biolab", "mine", 4, 6).advanced("mineral-mine", (4, -3))
    assert table.you(goals=("magnate",)).refusal(Claim("magnate")) == "goal-not-met"


@pytest.mark.parametrize("goal", ["planner", "magnate"])
def test_two_goals_give_two_free_upgrades_whatever_the_tech(goal):  # OM-17
    table = rewarded(goal, Table().you(plans=PLANS, mineral=0).lab(upgrade=(1, 1)))
    table.play(Upgrade("metal-deposit", at(0, 0)), Upgrade("wind-turbines", at(0, -2)))
    assert (table.mine.plans, table.task) == (("gym",), "turn")


def test_the_builder_gets_three_resources_other_than_minerals():  # OM-17
    table = rewarded("builder")
    assert {move.item for move in table.options(Take)} == {"battery", "water", "plant", "oxygen"}
    table.play(Take("water"), Take("plant"), Take("oxygen"))
    assert (table.mine.stock, table.task) == ((1, 1, 2, 2, 2, 1), "turn")


def test_the_miner_gets_three_minerals_and_the_specialist_three_crystals():  # OM-17
    assert rewarded("miner", Table().you(shelters=5)).mine.has("mineral") == 4
    assert rewarded("specialist").mine.waiting == 3


@pytest.mark.parametrize("goal", ["explorer", "pioneer"])
def test_two_goals_give_five_rover_steps_to_which_tech_and_crystals_add(goal):  # OM-17
    table = rewarded(goal, Table().you(rover=at(-4, 0)).lab(rover=(1, 1)))
    assert table.refusal(Drive(at(4, 0))) == "too-far"
    assert table.play(Drive(at(3, 0))).mine.has("crystal") == 0


@pytest.mark.parametrize("goal", ["developer", "landlord"])
def test_two_goals_give_two_new_colonists(goal):  # OM-17
    assert rewarded(goal, Table().you(quarters=1)).mine.quarters == 3


@pytest.mark.parametrize(
    ("goal", "offer"), [("hoarder", "mines"), ("diplomat", "mines"), ("scholar", "geologist")]
)
def test_three_goals_give_a_free_contract_or_scientist_from_the_display(goal, offer):  # OM-17
    table = rewarded(goal, Table(offers=("geologist", "mines", *[None] * 4)))
    assert table.options(Hire) == [Hire(offer)]
    assert table.play(Hire(offer)).task == "turn"


def test_the_recruiter_gets_a_free_ship_within_the_limit_of_the_colony_level():  # OM-17
    table = rewarded("recruiter").play(Welcome(0))
    assert (table.mine.hangar, table.mine.quarters, table.mine.stock) == (1, 9, (1,) * 6)
    assert rewarded("recruiter", Table().you(docked=(0, 1, 2, 3))).task == "turn"


@pytest.mark.parametrize("goal", ["inventor", "contributor"])
def test_two_goals_recall_two_colonists(goal):  # OM-17
    table = rewarded(goal, Table().you(quarters=0, working=2, workers=("research",)))
    table.play(Recall("research"), Recall("working"))
    assert (table.mine.quarters, table.task) == (2, "turn")


def test_the_admiral_travels_either_way_by_the_usual_steps_and_keeps_the_ships():  # OM-17
    up = rewarded("admiral", Table().advanced("biomarket")).play(Stand(1))
    assert (up.mine.has("plant"), up.mine.hangar) == (2, 3)
    down = rewarded("admiral", Table("orbit")).play(Lay("find-minerals", at(3, 0)), Stand(5))
    assert (down.mine.side, down.task) == ("colony", "turn")


def test_only_one_goal_is_completed_in_a_game():  # OM-17
    table = (
        Table(level=3).you(shelters=3, goals=("landlord", "pioneer")).play(Claim("landlord", its_own=True))
    )
    assert (table.refusal(Claim("pioneer")), table.refusal(Discard("pioneer"))) == ("one-goal", None)


def test_a_goal_may_be_completed_within_an_action_and_only_in_the_own_turn():  # OM-17
    table = holding("landlord").play(Act("control"), Claim("landlord", its_own=True))
    assert table.task == "move"
    riding = holding("landlord").end_round()
    assert (riding.task, riding.options(Claim | Discard)) == ("ride", [])


def test_a_goal_thrown_away_pays_one_crystal():  # OM-17
    table = Table().you(goals=("miner", "pioneer"))
    assert table.refusal(Execute(6)) == "cannot-pay"
    table.play(Discard("miner"), Execute(6))
    assert (table.mine.goals, table.mine.has("crystal"), table.state.turn.credit) == (("pioneer",), 0, 0)


def test_a_goal_thrown_away_is_no_crystal_for_a_contract_or_a_later_turn():  # OM-17
    table = Table().you(goals=("miner",), stock=(0,) * 6, deals=(Deal("crystals"),)).play(Discard("miner"))
    assert table.options(Deliver) == []
    table.end_turn().end_turn().play(Done(), Done(), Act("control"))
    assert table.refusal(Drive(at(3, 0))) == "too-far"


def test_goals_are_secret_until_they_are_played():  # OM-17
    table = Table().you(goals=("miner", "pioneer")).rival(goals=("admiral",)).play(Discard("miner"))
    seen = ON_MARS.model.observe(table.state, 1)
    assert [player.goals for player in seen.players] == [("hidden",), ("admiral",)]
    assert seen.players[0].discarded == ("miner",)
