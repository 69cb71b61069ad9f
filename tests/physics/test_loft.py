"""The flick with a chosen loft: what a hand is worth, what each loft is good for, and the estimator's likeness."""

import math
import statistics
from random import Random

import numpy as np
import pytest

from physics import lofted_estimator
from physics.constants import GRAVITY, LOFTS, THICKNESS, USUAL_LOFT
from physics.estimator import Field
from physics.flight import Launch
from physics.hand import EXPERT, FAIR, NOVICE, Hand, Tremor, draw_tremor, draw_tremors
from physics.loft import half_turns, launch
from physics.lofted_flick import flick
from physics.pieces import Piece, disc
from tests.physics.crowds import CHIPS, crowd
from tools.benchmarks.physics import sixty_pieces

SMALL = disc(22)
CHIP = Piece(0, SMALL, 0, 0)
PERFECT = Hand(0, 0)


def perfect(distance, loft, others=(), chip=CHIP, heading=0.0):
    return flick(chip, others, launch(chip.shape.handling, heading, distance, loft, Tremor()), tracks=True)


def shots(hand, distance, loft, others=(), count=600, chip=CHIP):
    chance = Random(1)
    for _ in range(count):
        heading = chance.gauss(0, hand.heading)
        way = distance * chance.gauss(1, hand.distance)
        yield flick(chip, others, launch(chip.shape.handling, heading, way, loft, draw_tremor(chance)))


def captures(hand, distance, loft, others=()):
    target = Piece(1, SMALL, distance, 0)
    results = shots(hand, distance, loft, [target, *others])
    return statistics.mean(any(piece.id == 1 for piece in shot.overlaps) for shot in results)


@pytest.mark.parametrize(("hand", "least", "most"), [(EXPERT, 0.9, 1), (FAIR, 0.6, 0.8), (NOVICE, 0.2, 0.4)])
def test_the_hand_decides_a_capture_at_18_cm(hand, least, most):
    assert least <= captures(hand, 180, USUAL_LOFT) <= most


def test_half_of_all_flicks_rest_within_9_mm_of_their_aim():
    misses = [
        math.dist((shot.flicked.x, shot.flicked.y), (distance, 0))
        for distance in (150, 180, 210)
        for shot in shots(PERFECT, distance, USUAL_LOFT, count=200)
    ]
    assert 2 < statistics.median(misses) <= 9


@pytest.mark.parametrize("shape", CHIPS)
@pytest.mark.parametrize("star", [False, True])
@pytest.mark.parametrize("distance", [80, 130, 180, 240])
def test_the_expert_hand_gets_the_face_that_it_wants(distance, star, shape):
    def room(loft):
        """In half turns, before the other face would come up."""
        return 0.5 - abs(math.remainder(half_turns(shape.handling, distance, loft) - star, 2))

    results = shots(EXPERT, distance, max(LOFTS, key=room), count=150, chip=Piece(0, shape, 0, 0))
    assert statistics.mean(shot.flicked.flipped == star for shot in results) >= 0.8


@pytest.mark.parametrize("shape", CHIPS)
@pytest.mark.parametrize("loft", LOFTS)
def test_a_perfect_flick_rests_where_it_was_aimed_on_the_face_that_was_shown(loft, shape):
    for distance in (20, 150, 300):
        rested = perfect(distance, loft, chip=Piece(0, shape, 0, 0), heading=1.0).flicked
        assert (rested.x, rested.y) == pytest.approx((distance * math.cos(1), distance * math.sin(1)))
        assert rested.flipped == round(half_turns(shape.handling, distance, loft)) % 2


def test_the_arc_is_a_parabola_and_a_steep_one_drops_dead():
    shot = flick(CHIP, [], Launch(1200, 0, math.radians(60)), tracks=True)
    carry = 1200**2 * math.sin(math.radians(120)) / GRAVITY
    assert shot.touchdowns[0].x == shot.flicked.x == pytest.approx(carry)
    assert max(frame.height for frame in shot.tracks[0]) == pytest.approx(1200**2 * 0.75 / (2 * GRAVITY))


def test_a_skim_knocks_where_a_flick_captures():
    target = Piece(1, SMALL, 180, 0)
    skim = perfect(220, 15, [target])
    assert (skim.knocked, skim.overlaps, skim.others[0].x > 200) == ([1], [], True)
    assert perfect(180, USUAL_LOFT, [target]).overlaps == [target]


def test_a_lob_is_best_out_of_a_crowd_and_worst_in_the_open():
    shield = [Piece(2, SMALL, 23, 0)]
    assert captures(EXPERT, 120, 65, shield) > captures(EXPERT, 120, USUAL_LOFT, shield) + 0.5
    assert captures(EXPERT, 200, 65) < captures(EXPERT, 200, 45) - 0.03


def test_a_chip_that_is_still_below_a_neighbours_top_meets_its_rim():
    neighbour = Piece(1, SMALL, 25, 0)
    assert 3 * math.tan(math.radians(15)) < THICKNESS < 3 * math.tan(math.radians(55))
    assert (perfect(200, 15, [neighbour]).knocked, perfect(200, 55, [neighbour]).knocked) == ([1], [])


@pytest.mark.parametrize("loft", [15, 25, 40, 65])
def test_every_track_runs_forwards_and_ends_where_its_piece_rests(loft):
    chance = Random(loft)
    for _ in range(40):
        chip, *others = crowd(chance, 14, (0, 0, 200, 200))
        aim = chance.uniform(-math.pi, math.pi), chance.uniform(10, 200), loft, draw_tremor(chance)
        shot = flick(chip, others, launch(chip.shape.handling, *aim), tracks=True)
        rested = {piece.id: piece for piece in (shot.flicked, *shot.others)}
        for number, track in shot.tracks.items():
            assert [frame.time for frame in track] == sorted(frame.time for frame in track)
            assert track[-1][1:4] == pytest.approx((rested[number].x, rested[number].y, 0), abs=0.01)


def agreements(chip, others, loft, chance):
    ways = [complex(piece.x - chip.x, piece.y - chip.y) for piece in others]
    aims = np.array(chance.choices([way for way in ways if abs(way) < 300], k=40))
    tremors = draw_tremors(np.random.default_rng(chip.id), len(aims))
    lofts = np.full(len(aims), float(loft))
    guess = lofted_estimator.estimate(chip, Field(others), np.angle(aims), np.abs(aims), lofts, tremors)
    for aim, tremor, row in zip(aims, tremors, guess.overlaps, strict=True):
        start = launch(chip.shape.handling, np.angle(aim), abs(aim), loft, Tremor(*tremor))
        yield flick(chip, others, start).overlaps == [others[column] for column in np.flatnonzero(row)]


@pytest.mark.parametrize("loft", LOFTS)
def test_the_estimator_finds_the_same_overlaps(loft):
    chance = Random(1)
    pieces = sixty_pieces(chance)
    same = []
    for chip in pieces[12::4]:
        same += agreements(chip, [piece for piece in pieces if piece is not chip], loft, chance)
    assert statistics.mean(same) >= 0.95


def test_a_launch_that_is_no_number_is_refused():
    with pytest.raises(ValueError, match="finite"):
        flick(CHIP, [], Launch(math.nan, 0, 0.5))
