"""Overlap and the ruler against shapely, and the estimator against the exact flick."""

import math
from random import Random

import numpy as np
import pytest
from shapely import Point, Polygon

from physics.constants import OVERLAP_TOLERANCE
from physics.estimator import Field, estimate
from physics.flick import flick
from physics.hand import Tremor, draw_tremors, launch
from physics.overlap import overlapping
from physics.pieces import Piece, corners_of, gap, is_within
from physics.tracks import sample
from tests.physics.crowds import BASES, CHIPS, crowd


def figure(piece):
    if piece.shape.corners:
        return Polygon(corners_of(piece))
    return Point(piece.x, piece.y).buffer(piece.shape.radius, quad_segs=64)


def random_pairs(count):
    chance = Random(3)
    for _ in range(count):
        yield [
            Piece(
                number,
                chance.choice(CHIPS + BASES),
                chance.uniform(0, 70),
                chance.uniform(0, 70),
                chance.uniform(0, 7),
            )
            for number in range(2)
        ]


def test_overlap_agrees_with_shapely_outside_the_tolerance():
    verdicts = []
    for a, b in random_pairs(3000):
        if figure(a).buffer(-OVERLAP_TOLERANCE - 0.01).intersects(figure(b)):
            verdicts.append(True)
        elif not figure(a).intersects(figure(b)):
            verdicts.append(False)
        else:
            continue
        assert bool(overlapping(a, [b])) == verdicts[-1], (a, b)
    assert min(verdicts.count(True), verdicts.count(False)) > 1000


def test_the_ruler_agrees_with_shapely():
    for a, b in random_pairs(1500):
        expected = figure(a).distance(figure(b))
        assert gap(a, b) == pytest.approx(expected, abs=0.01)
        assert is_within(a, b, expected + 0.02)
        assert expected < 0.02 or not is_within(a, b, expected - 0.02)


@pytest.mark.parametrize("shape", CHIPS)
def test_the_estimator_finds_the_same_overlaps_and_faces_as_the_exact_flick(shape):
    chance = Random(4)
    chip, others = Piece(99, shape, -30, 150), crowd(chance, 40, (0, 0, 300, 300), bases=4)
    targets = [chance.choice(others) for _ in range(400)]
    heading = np.array([math.atan2(piece.y - chip.y, piece.x - chip.x) for piece in targets])
    distance = np.array([math.hypot(piece.y - chip.y, piece.x - chip.x) for piece in targets])
    tremors = draw_tremors(np.random.default_rng(4), 400)

    guess = estimate(chip, Field(others), heading, distance, tremors)
    same = 0
    for row in range(400):
        shot = flick(chip, others, launch(shape.handling, heading[row], distance[row], Tremor(*tremors[row])))
        found = [piece.id for piece in shot.overlaps]
        same += (
            found == list(np.flatnonzero(guess.overlaps[row])) and shot.flicked.flipped == guess.flipped[row]
        )
    assert same >= 380
    assert guess.overlaps.any(axis=1).mean() > 0.5


def test_the_estimator_works_on_an_empty_mat():
    guess = estimate(Piece(0, CHIPS[0], 0, 0), Field([]), np.zeros(1), np.array([200.0]), np.zeros((1, 4)))
    assert guess.x[0] == pytest.approx(200, abs=0.5)


def test_a_track_is_interpolated_and_holds_at_its_ends():
    track = [(0, 0, 0, 0, 0, 0), (2, 10, 20, 4, 1, 3)]
    assert sample(track, 0.5) == (0.5, 2.5, 5, 1, 0.25, 0.75)
    assert (sample(track, -1), sample(track, 9)) == tuple(track)
