"""Rails, walls and ice: the bounce, the glide, and how closely the estimators follow."""

import cmath
import math
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from physics import estimator, flick, hand, loft, lofted_estimator, lofted_flick
from physics.constants import LOFTS, RAIL_INSET, RAIL_RESTITUTION
from physics.drops import skidded, throw, throw_spread
from physics.ground import FELT, Ground, Patch, bounces, rails, wall
from physics.hand import Tremor
from physics.pieces import Piece, disc, gap, rectangle

SMALL = disc(22)
SHAPES = (SMALL, disc(28), rectangle(34, 20))
RAILS = Ground(rails(500, 400))
WALLS = Ground((wall(300, 200, 1.2, 200), wall(150, 300, 0, 120), wall(120, 120, 2, 120)))
ICE = Ground(ice=(Patch(330 + 200j, 90), Patch(130 + 100j, 60), Patch(170 + 150j, 60)))


def shot(ground, heading, distance, degrees, shape=SMALL, start=180 + 100j):
    launch = loft.launch(shape.handling, heading, distance, degrees, Tremor())
    return lofted_flick.flick(Piece(0, shape, start.real, start.imag), [], launch, tracks=True, ground=ground)


def rest(*aim, **details):
    chip = shot(*aim, **details).flicked
    return complex(chip.x, chip.y)


def crowd(ground, chance):
    pieces = []
    while len(pieces) < 16:
        at = complex(chance.uniform(20, 480), chance.uniform(20, 380))
        piece = Piece(len(pieces), chance.choice(SHAPES), at.real, at.imag, chance.uniform(0, 6))
        is_clear = all(barrier.gap(at) > piece.shape.radius for barrier in ground.barriers)
        if is_clear and all(gap(piece, other) > 0 for other in pieces):
            pieces.append(piece)
    return pieces


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("distance", [200, 330], ids=["sliding", "in the air"])
def test_a_rail_sends_every_shape_back_at_nearly_the_angle_that_it_came(shape, distance):
    flown = shot(RAILS, -0.6, distance, 15, shape)
    (bounce,) = bounces(flown.tracks[0], shape.radius, RAILS)
    turn = next(frame for frame in flown.tracks[0] if frame.time == bounce.time)
    leaves = cmath.phase(complex(flown.flicked.x - turn.x, flown.flicked.y - turn.y))
    assert bounce.at.imag == pytest.approx(RAIL_INSET)
    assert (bounce.height > 2.5) == (distance == 330)
    assert leaves == pytest.approx(math.atan(RAIL_RESTITUTION * math.tan(0.6)), abs=0.06)


@pytest.mark.parametrize("shape", [SMALL, rectangle(34, 20)])
@pytest.mark.parametrize(("ground", "heading"), [(RAILS, -0.6), (WALLS, 0.6)], ids=["rail", "wall"])
def test_a_little_more_pull_moves_the_end_of_a_bank_shot_only_a_little(ground, heading, shape):
    ends = [rest(ground, heading, distance, 15, shape) for distance in range(100, 330, 2)]
    assert abs(ends[-1] - rest(FELT, heading, 328, 15)) > 100
    assert max(abs(one - other) for one, other in pairwise(ends)) < 5


def test_a_landing_at_the_edge_of_ice_does_not_jump():
    ends = [rest(ICE, 0.0, distance, 40, start=100 + 200j) for distance in range(110, 180)]
    assert abs(ends[-1] - ends[0]) > 200
    assert max(abs(one - other) for one, other in pairwise(ends)) < 15


def test_a_shot_that_meets_nothing_ends_as_on_felt():
    ground = Ground(RAILS.barriers + WALLS.barriers[:1], ICE.ice[:1])
    for degrees in LOFTS:
        assert rest(ground, 0.0, 200, degrees, start=150 + 50j) == pytest.approx(350 + 50j, abs=0.5)


@pytest.mark.parametrize("ground", [RAILS, WALLS, ICE], ids=["rails", "walls", "ice"])
@pytest.mark.parametrize("is_skill", [True, False], ids=["skill", "measured"])
def test_the_estimator_follows_the_exact_flick_and_nothing_ends_in_a_barrier(ground, is_skill):
    errors = []
    blind_errors = []
    for seed in range(5):
        chip, *others = crowd(ground, Random(seed))
        dice = np.random.default_rng(seed)
        aims = [dice.uniform(0, math.tau, 60), dice.uniform(5, 330, 60)]
        if is_skill:
            aims.append(dice.choice(LOFTS, 60).astype(float))
        tremors = hand.draw_tremors(dice, 60)
        estimate = lofted_estimator.estimate if is_skill else estimator.estimate
        aware, blind = (
            estimate(chip, estimator.Field(others), *aims, tremors, 1, one) for one in (ground, FELT)
        )
        for row, (*aim, tremor) in enumerate(zip(*aims, tremors, strict=True)):
            launch = (loft if is_skill else hand).launch(chip.shape.handling, *aim, Tremor(*tremor))
            exact = (lofted_flick if is_skill else flick).flick(chip, others, launch, ground=ground)
            end = exact.flicked.x, exact.flicked.y
            errors.append(math.dist(end, (aware.x[row], aware.y[row])))
            blind_errors.append(math.dist(end, (blind.x[row], blind.y[row])))
            for piece in (exact.flicked, *exact.others):
                gaps = (barrier.gap(complex(piece.x, piece.y)) for barrier in ground.barriers)
                assert min(gaps, default=math.inf) > piece.shape.inradius - 0.25
    assert np.percentile(errors, 90) < 5 < np.percentile(blind_errors, 90)


def test_thrown_markers_skid_on_ice_about_as_far_as_is_estimated():
    start, aim, marker = 18 + 200j, 330 + 200j, disc(24)
    handfuls = [throw(marker, 4, start, aim - start, Random(seed), ground=ICE) for seed in range(10)]
    exact = np.mean([complex(piece.x, piece.y) for handful in handfuls for piece in handful.pieces])
    errors = np.random.default_rng(0).standard_normal((200, 2)) @ (1, 1j)
    estimated = skidded(marker, start, aim + errors * throw_spread(abs(aim - start)), ICE).mean()
    assert abs(exact - aim) > 50
    assert abs(exact - estimated) < 20
