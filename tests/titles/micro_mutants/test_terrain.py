"""The acid pit, the gravity manipulator and the wormhole (MM-23 to MM-26)."""

from random import Random

import pytest

from game.titles.micro_mutants.events import Scattered
from game.titles.micro_mutants.moves import Launch, Pass, Place
from game.titles.micro_mutants.state import Terrain
from tests.matches import new_match
from tests.titles.micro_mutants.positions import CONTENT, PURPLE, YELLOW, Table, base, bug

pytestmark = pytest.mark.usefixtures("also_by_mouse")

THROW = Launch(0, 560)


def fallen_into(kind, *pieces):
    return Table(
        bug("drone", 200), *pieces, terrain=(Terrain(kind, 300, 250),), dice=("drone", "lancer")
    ).land(0, 300)


def rests(kind):
    """Where the four markers of `THROW` end; what lies on the mat does not change that."""
    return [fall.at for fall in fallen_into(kind).play(THROW, Random(3)).told(Scattered)[0].falls]


@pytest.mark.parametrize("mode", ["basic", "expert"])
@pytest.mark.parametrize(
    ("choice", "kinds"),
    [
        ("off", set()),
        ("on", {"gravity", "wormhole"}),
        ("acid-gravity", {"acid-pit", "gravity"}),
        ("acid-wormhole", {"acid-pit", "wormhole"}),
    ],
)
def test_two_of_the_three_markers_cover_the_stars(mode, choice, kinds):  # MM-23
    terrain = new_match(mode=mode, terrain=choice).replay.state.terrain
    assert {marker.kind for marker in terrain} == kinds
    assert [(marker.x, marker.y) for marker in terrain] == list(CONTENT.mat.stars[: len(kinds)])


@pytest.mark.parametrize(("x", "falls"), [(332, True), (338, False)])
def test_a_bug_falls_in_if_its_centre_is_on_the_marker_and_then_captures_nothing(x, falls):  # MM-23
    table = Table(bug("drone", 200), bug("worker", 345), terrain=(Terrain("acid-pit", 300, 250),)).land(0, x)
    assert (table.pose(0) is None, table.pose(1) is None) == (falls, not falls)


def test_the_acid_pit_does_nothing_more():  # MM-24
    table = fallen_into("acid-pit", bug("warper", 100))
    assert ([bug.id for bug in table.state.reserve_of(YELLOW)], table.turn.seat) == ([0], PURPLE)


def test_meteors_are_thrown_from_your_side_and_eliminate_any_bug_that_they_rest_on():  # MM-25
    first, second, third, _ = rests("gravity")
    table = fallen_into(
        "gravity",
        bug("worker", *first),
        bug("hornet", *second),
        bug("worker", 400),
        bug("warper", 100),
        base(PURPLE, *third),
    )
    assert table.refusal(Pass()) == "compulsory"
    table.play(THROW, Random(3))
    assert [bool(table.pose(n)) for n in (1, 2, 3)] == [False, False, True]
    assert all(abs(fall.frames[0][1]) < 40 for fall in table.told(Scattered)[0].falls)
    assert (table.state.bases[0].damaged, table.turn.seat) == (False, PURPLE)  # and no extra shot


def test_entrances_on_free_mat_are_replaced_by_bugs_of_the_owners_choice_each_once():  # MM-26
    first, second, third, fourth = rests("wormhole")
    table = fallen_into(
        "wormhole", bug("worker", *first), bug("hornet", 100), bug("warper", 100, 330), bug("drone", 100, 400)
    )
    table.play(THROW, Random(3))
    assert table.turn.task.spots == (second, third, fourth)
    assert [table.refusal(move) for move in (Place(2, *first), Pass())] == ["no-entrance", "compulsory"]
    table.play(Place(2, *third))
    assert [table.refusal(move) for move in (Place(2, *second), Place(3, *third))] == [
        "not-a-target",
        "no-entrance",
    ]
    table.play(Place(3, *second)).play(Place(4, *fourth))
    assert ((table.pose(2).x, table.pose(2).y), bool(table.pose(1)), table.turn.seat) == (third, True, PURPLE)


def test_entrances_off_the_mat_or_left_over_are_removed():  # MM-26
    assert fallen_into("wormhole", bug("hornet", 100)).play(Launch(3.1, 400), Random(3)).turn.seat == PURPLE
    table = fallen_into("wormhole", bug("hornet", 100)).play(THROW, Random(3))
    assert table.play(Place(1, *table.turn.task.spots[0])).turn.seat == PURPLE
