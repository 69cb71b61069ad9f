"""Turns, landings and the end of the basic game (MM-6 to MM-15)."""

from collections import Counter
from random import Random

import pytest

from game.titles.micro_mutants.events import Eliminated, Missed
from game.titles.micro_mutants.moves import Flick, Pass, Place
from physics.pieces import gap
from tests.matches import new_match
from tests.titles.micro_mutants.positions import BLUE, PURPLE, YELLOW, Shaky, Table, base, bug

pytestmark = pytest.mark.usefixtures("also_by_mouse")


def test_each_die_lets_one_bug_of_its_breed_move():  # MM-6
    table = Table(
        bug("drone", 200),
        bug("drone", 200, 300),
        bug("hornet", 200, 350),
        bug("warper", 200, 150),
        dice=("drone", "hornet"),
    )
    assert table.refusal(table.aim(3, 300)) == "not-rolled"
    table.land(0, 300)
    assert table.refusal(table.aim(1, 300)) == "die-used"
    assert table.land(2, 300, 350).turn.seat == PURPLE


def test_a_double_moves_two_bugs_but_none_twice():  # MM-6
    table = Table(bug("drone", 200), bug("drone", 200, 300)).land(0, 300)
    assert table.refusal(table.aim(0, 400)) == "already-moved"
    assert table.refusal(table.aim(1, 400)) is None
    assert Table(bug("drone", 200)).land(0, 300).turn.seat == PURPLE


def test_a_die_may_be_left_unused():  # MM-6
    table = Table(bug("drone", 200)).play(Pass())
    assert (table.turn.seat, table.pose(0).x) == (PURPLE, 200)


def test_the_dice_are_fair():  # MM-6
    table, rolled = Table(bug("drone", 200)), Counter()
    for seed in range(1500):
        rolled.update(table.rules.apply(table.state, Pass(), Random(seed), None)[1][0].dice)
    assert rolled.pop("worker") / 3000 == pytest.approx(1 / 3, abs=0.03)
    assert [count / 3000 for count in rolled.values()] == pytest.approx([1 / 6] * 4, abs=0.03)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_full_pull_is_as_long_on_a_crowded_mat(seats):  # MM-6
    match = new_match(seats=["human"] * seats)
    for step in range(1, seats + 1):
        match.play(Pass(), step)
    refusals = [match.refusal(Flick(match.moves()[0].bug, 0, way)) for way in (300, 301, 0)]
    assert [reason and reason.key for reason in refusals] == [None, "strength", "strength"]


def test_the_slightest_overlap_captures_and_a_flight_over_does_not():  # MM-7
    table = Table(
        bug("drone", 200), bug("worker", 250), bug("worker", 300, 271), bug("worker", 300, 226)
    ).land(0, 300, loft=60)
    assert [bool(table.pose(n)) for n in (1, 2, 3)] == [True, False, True]


def test_knocked_bugs_capture_nothing_and_trigger_nothing():  # MM-7
    table = Table(bug("drone", 100), bug("worker", 419), bug("drone", 441.2), base(YELLOW, 450, 282)).land(
        0, 400
    )
    assert table.pose(1).x > 419
    assert table.pose(2)
    assert not any(base.damaged for base in table.state.bases)


def test_a_bug_knocked_off_the_mat_is_put_back_at_the_edge():  # MM-7
    table = Table(bug("drone", 441), bug("worker", 759.9)).land(0, 741)
    assert table.pose(1).x == 760


def test_a_covered_bug_may_be_flicked_and_the_cover_settles():  # MM-7
    table = Table(bug("drone", 200), bug("worker", 205, level=1)).land(0, 350)
    assert (round(table.pose(0).x), table.pose(1).level) == (350, 0)


def test_every_enemy_bug_overlapped_goes_to_the_reserve():  # MM-8
    table = Table(bug("drone", 200), bug("worker", 300, 238), bug("larva", 300, 262)).land(0, 300)
    assert [bug.id for bug in table.state.reserve_of(PURPLE)] == [1, 2]
    assert (table.pose(0).level, table.state.armies[YELLOW].captures) == (0, 2)


def test_on_your_own_bug_nothing_happens():  # MM-8
    table = Table(bug("drone", 200), bug("hornet", 300)).land(0, 300)
    assert (table.pose(0).level, table.pose(1).x, table.told(Eliminated)) == (1, 300, [])


def test_the_first_hit_damages_a_base_and_sets_the_bug_beside_it():  # MM-9
    table = Table(bug("drone", 200), base(PURPLE, 400)).land(0, 405)
    assert table.state.bases[0].damaged
    assert table.pose(0).x < 400
    assert 0 < gap(table.chip(0), table.rules.mat.footprint(table.state.bases[0])) < 2


def test_beside_a_base_means_a_free_spot():  # MM-9
    table = Table(bug("drone", 200), bug("hornet", 360), base(PURPLE, 400)).land(0, 405)
    assert 0 < gap(table.chip(0), table.chip(1)) < 2
    assert table.pose(0).x < 360


def test_the_second_hit_removes_a_damaged_base():  # MM-9
    table = Table(bug("drone", 200), base(PURPLE, 400, damaged=True)).land(0, 400)
    assert (len(table.state.bases_of(PURPLE)), round(table.pose(0).x)) == (2, 400)


def test_bugs_and_bases_overlapped_together_are_all_resolved():  # MM-9
    table = Table(bug("drone", 200), bug("worker", 360), base(PURPLE, 400)).land(0, 372)
    assert (table.pose(1), table.state.bases[0].damaged) == (None, True)


def test_your_own_bases_are_unaffected():  # MM-9
    table = Table(bug("drone", 200), base(YELLOW, 400)).land(0, 400)
    assert (table.state.bases[0].damaged, round(table.pose(0).x)) == (False, 400)


def test_a_bug_that_leaves_the_mat_goes_back_with_its_face_and_its_move_is_over():  # MM-10
    table = Table(bug("drone", 600, star=True), bug("drone", 200), bug("worker", 752))
    start = table.pose(0)
    table.land(0, 766)
    assert (table.pose(0), bool(table.pose(2))) == (start, True)
    assert table.refusal(table.aim(0, 500)) == "already-moved"


def test_a_bug_has_not_left_until_its_centre_has():  # MM-10
    assert round(Table(bug("drone", 600)).land(0, 757).pose(0).x) == 757


@pytest.mark.parametrize("star", [False, True])
def test_the_star_side_by_itself_changes_nothing(star):  # MM-11
    table = Table(bug("drone", 200), bug("worker", 350)).land(0, 350, star=star)
    assert (table.pose(0).star, table.pose(1), table.turn.seat) == (star, None, PURPLE)


def rolled_by_yellow(*pieces, dice):
    """The position as it is when yellow's turn begins with this roll."""
    table = Table(*pieces, dice=("worker", "worker"))
    for seed in range(500):
        if table.rules.apply(table.state, Pass(), Random(seed), None)[1][0].dice == dice:
            return table.play(Pass(), dice=seed)
    raise AssertionError("never rolled")


def test_a_rolled_breed_that_is_absent_comes_back_near_a_base_after_the_moves():  # MM-12
    table = rolled_by_yellow(bug("drone", 200), bug("hornet"), bug("warper"), dice=("drone", "hornet"))
    assert table.refusal(Place(1, 40, 100)) == "no-reinforcement"
    table.land(0, 300)
    assert [table.refusal(move) for move in (Place(1, 300, 100), Place(2, 40, 100))] == [
        "far-from-base",
        "no-reinforcement",
    ]
    table.play(Place(1, 40, 100))
    assert (table.pose(1).y, table.pose(1).star, table.turn.seat) == (100, False, PURPLE)


def test_if_both_dice_qualify_only_one_bug_comes_back():  # MM-12
    table = rolled_by_yellow(bug("hornet"), bug("warper"), dice=("warper", "hornet"))
    assert {move.bug for move in table.rules.moves(table.state) if isinstance(move, Place)} == {0, 1}
    assert table.play(Place(1, 40, 100)).turn.seat == PURPLE


def test_a_breed_that_is_on_the_mat_is_not_reinforced():  # MM-12
    table = rolled_by_yellow(bug("drone", 200), bug("drone"), dice=("drone", "drone"))
    assert table.land(0, 300).turn.seat == PURPLE


def test_a_reinforcement_cannot_take_the_extra_shot():  # MM-12
    table = rolled_by_yellow(
        bug("drone", 200),
        bug("hornet"),
        bug("lancer", 200, 350),
        bug("worker", 300),
        dice=("drone", "hornet"),
    )
    table.land(0, 300).play(Place(1, 40, 100))
    assert [table.refusal(table.aim(n, 200, 200)) for n in (1, 2)] == ["already-moved", None]


def test_eliminating_earns_one_extra_shot_with_any_bug_that_has_not_moved():  # MM-13
    workers = [bug("worker", 300, y) for y in (150, 250, 350)]
    table = Table(
        bug("drone", 200, 150), bug("drone", 200), bug("warper", 200, 350), bug("lancer", 100), *workers
    )
    table.land(0, 300, 150).land(1, 300)
    assert (table.turn.stage, table.refusal(table.aim(0, 400))) == ("extra", "already-moved")
    assert table.land(2, 300, 350).turn.seat == PURPLE


@pytest.mark.parametrize(("damaged", "to_move"), [(False, PURPLE), (True, YELLOW)])
def test_destroying_a_base_earns_the_extra_shot_but_damage_does_not(damaged, to_move):  # MM-13
    table = Table(bug("drone", 200), bug("warper", 100), base(PURPLE, 400, damaged=damaged))
    assert table.land(0, 400).turn.seat == to_move


def doomed(seat, x=400):
    return base(seat, x, damaged=True), base(seat, 700, 250, destroyed_by=YELLOW)


def test_whoever_has_lost_two_bases_is_out_and_the_last_one_wins():  # MM-14
    table = Table(bug("drone", 200), bug("worker", 500), *doomed(PURPLE)).land(0, 400)
    assert (table.result.winners, table.result.reason) == ((YELLOW,), "last-standing")
    assert table.refusal(Pass()) == "game-over"


def test_with_three_players_the_game_goes_on_without_the_loser_and_their_pieces():  # MM-14, MM-15
    table = Table(bug("drone", 200), bug("worker", 500), *doomed(PURPLE), seats=3).land(0, 400)
    assert (table.result, table.turn.seat) == (None, BLUE)
    assert table.state.bugs_of(PURPLE) == table.state.bases_of(PURPLE) == []


def test_eight_quiet_rounds_end_the_game():  # MM-15
    match = new_match()
    while match.to_move is not None:
        match.play(Pass(), match.next_step)
    assert (match.replay.state.round, match.replay.result.reason, match.replay.result.winners) == (
        8,
        "round-limit",
        (),
    )


def test_a_hit_starts_the_count_of_quiet_rounds_again():  # MM-15
    table = Table(bug("drone", 200), base(PURPLE, 400), round=8).land(0, 400).play(Pass())
    assert (table.result, table.state.round, table.state.quiet_rounds) == (None, 9, 0)


@pytest.mark.parametrize(
    ("pieces", "winner"),
    [
        ([bug("worker", 100, 120), base(PURPLE, 700, destroyed_by=YELLOW)], YELLOW),  # points first
        (
            [bug("drone", 100), bug("drone", 130), bug("worker", 100, 120)],
            PURPLE,
        ),  # then bugs in enemy ground
        ([bug("drone", 100), bug("drone", 130), bug("worker", 600)], YELLOW),  # then bugs on the mat
    ],
)
def test_after_sixty_rounds_the_game_is_scored(pieces, winner):  # MM-15
    table = Table(*pieces, dice=("worker", "worker"), round=60, last_blow=60).play(Pass())
    assert (table.result.reason, table.result.winners) == ("round-limit", (winner,))


@pytest.mark.parametrize(
    ("x", "y", "way", "by"),
    [(316, 250, "short", 12), (390, 250, "long", 18), (350, 220, "left", 8), (350, 280, "right", 8)],
)
def test_a_miss_is_measured_from_edge_to_edge(x, y, way, by):
    (missed,) = Table(bug("drone", 200), bug("worker", 350)).land(0, x, y).told(Missed)
    assert (missed.way, missed.gap) == (way, by)


def test_the_practice_mat_takes_the_chip_back_and_clearing_it_meets_its_goal():
    match = new_match(seats=["human"], mode="targets")
    table = Table(bug("drone", 0))
    table.setup, table.rules, table.state = match.setup, match.title.rules(match.setup), match.replay.state
    start = table.pose(0)
    for target in table.state.bugs_of(1):
        assert table.pose(0) == start
        table.land(0, target.pose.x, target.pose.y)
    assert table.rules.scores(table.state) == (match.setup.scenario.goal,)
    assert table.rules.sample_move(match.replay.state, Random(0)).bug in range(3)


def test_a_miss_is_measured_from_the_piece_that_was_aimed_at():
    pieces = bug("drone", 100), bug("worker", 350), bug("larva", 400, 280)
    table = Table(*pieces, options={"flick": "measured"}).play(Flick(0, 0, 250), Shaky())
    assert gap(table.chip(0), table.chip(2)) < gap(table.chip(0), table.chip(1))
    assert table.told(Missed)[0].x == 350
