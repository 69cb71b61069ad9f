"""The pieces and the set-up (MM-1 to MM-5)."""

import math
from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.core.match import begin
from game.titles.micro_mutants.abilities import reach
from game.titles.micro_mutants.content import Handicap
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick, Pass, Place
from game.titles.micro_mutants.view.chips import LIVERIES, insect
from physics.pieces import gap
from tests.matches import MICRO_MUTANTS, new_match, setup_for
from tests.titles.micro_mutants.positions import CONTENT

MAT = Mat(setup_for())


def opening(seats, seed=1, **options):
    return new_match(seats=["human"] * seats, seed=seed, **options).replay.state


def test_four_armies_differ_in_colour_and_rim():  # MM-1
    assert [army.name for army in opening(4).armies] == [
        "flyborgs",
        "chitinians",
        "usarthropods",
        "sovietopters",
    ]
    assert len({livery.colour for livery in LIVERIES.values()}) == 4
    assert len({livery.dashes for livery in LIVERIES.values()}) == 4


def test_sizes_of_the_mat_and_the_pieces():  # MM-2
    assert (MAT.width, MAT.height) == (760, 500)
    assert (MAT.shapes["drone"].radius, MAT.shapes["warper"].radius) == (11, 14)
    assert MAT.shapes["lancer"].area == 20 * 34
    base = MAT.footprint(opening(2).bases[0])
    assert (len(base.shape.corners), base.shape.radius, base.flat) == (6, 28, True)


def test_an_army_has_twelve_bugs_and_dice_that_favour_its_first_breed():  # MM-3
    state = opening(4)
    for seat, army in enumerate(state.armies):
        breeds = CONTENT.armies[army.name]
        assert Counter(bug.breed for bug in state.bugs_of(seat)) == dict(
            zip(breeds, (4, 2, 2, 2, 2), strict=True)
        )
        assert Counter(CONTENT.die_faces(army.name)) == dict(zip(breeds, (2, 1, 1, 1, 1), strict=True))


def test_every_breed_has_its_own_insect():  # MM-3
    assert len({insect(breed, (0, 0, 0), (9, 9, 9)) for breed in CONTENT.breeds}) == 20


def test_two_players_face_each_other_with_three_undamaged_bases():  # MM-4
    state = opening(2)
    left, right = (sorted((base.x, base.y) for base in state.bases_of(seat)) for seat in range(2))
    assert [(760 - x, y) for x, y in left] == right
    assert len(left) == 3
    assert not any(base.damaged for base in state.bases)


@pytest.mark.parametrize("seats", [3, 4])
def test_the_starter_is_drawn_by_lot_and_play_goes_clockwise(seats):  # MM-4
    states = [opening(seats, seed) for seed in range(24)]
    assert {state.starter for state in states} == set(range(seats))
    for state in states:
        bearings = [
            math.atan2(state.bases_of(seat)[0].y - 250, state.bases_of(seat)[0].x - 380)
            for seat in range(seats)
        ]
        turns = [(bearings[(seat + 1) % seats] - bearings[seat]) % math.tau for seat in range(seats)]
        assert sum(turns) == pytest.approx(math.tau)


def test_the_lone_seat_of_three_moves_last_with_a_whole_army_further_in():  # MM-4
    for state in (opening(3, seed) for seed in range(6)):
        lone = (state.starter - 1) % 3
        assert state.armies[lone].camp == "right"
        assert all(bug.pose for bug in state.bugs)
        assert {base.x for base in state.bases_of(lone)} == {600}


def test_a_harsher_handicap_damages_bases_and_holds_bugs_back_but_keeps_every_breed():  # MM-4
    lone = replace(CONTENT.lone, basic=Handicap(reserve=7, advance=0, damaged=2))
    setup = replace(setup_for(seats=["human"] * 3), content=replace(CONTENT, lone=lone))
    state = begin(MICRO_MUTANTS, setup, 1).state
    breeds = [bug.breed for bug in state.bugs_of((state.starter - 1) % 3)]
    assert len(breeds) == len(set(breeds)) == 5
    assert [base.seat for base in state.bases if base.damaged] == [(state.starter - 1) % 3] * 2


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_bugs_start_plain_side_up_near_their_bases_and_touch_nothing(seats):  # MM-5
    state = opening(seats)
    for bug in (bug for bug in state.bugs if bug.pose):
        assert not bug.pose.star
        assert min(gap(MAT.chip(bug), MAT.footprint(base)) for base in state.bases_of(bug.seat)) <= 40
        margin = MAT.shapes[bug.breed].radius
        assert margin < bug.pose.x < 760 - margin and margin < bug.pose.y < 500 - margin
    assert all(gap(a, b) > 0 for a, b in combinations(MAT.pieces(state), 2))


def test_the_formation_may_be_rearranged_before_the_first_roll():  # MM-5
    match = new_match(seed=3)
    assert match.to_move == 0
    match.play(Place(0, 105, 250), 1)
    assert (match.replay.state.bugs[0].pose.x, match.to_move) == (105, 0)
    refused = [
        Place(1, 300, 250),
        Place(1, 105, 255),
        Place(1, 60, 250),
        Place(12, 655, 250),
        Flick(0, 0, 100),
    ]
    reasons = ["far-from-base", "no-room", "no-room", "not-yours", "still-deploying"]
    assert [match.refusal(move).key for move in refused] == reasons
    match.play(Pass(), 2)
    match.play(Pass(), 3)
    assert (match.replay.state.turn.stage, match.to_move) == ("dice", 0)


@pytest.mark.parametrize(("seats", "ruler"), [(2, 100), (3, 50), (4, 50)])
def test_the_ruler_is_shorter_on_a_crowded_mat(seats, ruler):  # MM-2
    state = opening(seats)
    assert reach(MAT, state, next(bug for bug in state.bugs if bug.breed == "repulsor")) == ruler
