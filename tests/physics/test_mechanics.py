"""The physics against textbook mechanics."""

import math
import subprocess
import sys
from itertools import combinations, pairwise
from random import Random

import pytest

from physics.constants import GRAVITY, MATERIALS, Materials, Surface
from physics.flick import flick
from physics.flight import Launch
from physics.hand import Tremor, draw_tremor, launch
from physics.overlap import overlapping
from physics.pieces import Piece, disc, rectangle
from physics.piles import settle
from physics.sliders import Push
from physics.sliding import slide
from tests.physics.crowds import CHIPS, crowd

SMALL = disc(22)
DEAD = Materials(Surface(0.8, 0.0), Surface(0.8, 0.0))


@pytest.mark.parametrize("degrees", [30, 37, 45])
@pytest.mark.parametrize("speed", [400.0, 1100.0, 1700.0])
def test_carry_is_v_squared_sin_2a_over_g(speed, degrees):
    shot = flick(Piece(0, SMALL, 0, 0), [], Launch(speed, 0.7, math.radians(degrees)), tracks=True)
    first = shot.touchdowns[0]
    assert math.hypot(first.x, first.y) == pytest.approx(
        speed**2 * math.sin(math.radians(2 * degrees)) / 9810
    )
    apex = (speed * math.sin(math.radians(degrees))) ** 2 / (2 * 9810)
    assert max(frame.height for frame in shot.tracks[0]) == pytest.approx(apex)


@pytest.mark.parametrize("shape", CHIPS)
@pytest.mark.parametrize(("speed", "friction"), [(300.0, 0.8), (900.0, 0.8), (600.0, 0.3)])
def test_a_slide_is_v_squared_over_2_mu_g(shape, speed, friction):
    felt = Materials(felt=Surface(friction, 0.15))
    (rested,), _ = slide([Push(Piece(0, shape, 0, 0), speed, 2.0)], [], felt, since=0, tracks=False)
    assert math.hypot(rested.x, rested.y) == pytest.approx(speed**2 / (2 * friction * 9810), abs=0.05)


def test_without_bounce_the_face_follows_tumble_rate_times_flight_time():
    chance, faces = Random(1), set()
    for _ in range(300):
        speed, rate, began_flipped = chance.uniform(300, 1700), chance.uniform(0, 90), chance.random() < 0.5
        chip = Piece(0, SMALL, 0, 0, flipped=began_flipped)
        shot = flick(chip, [], Launch(speed, 0, math.radians(40), rate), materials=DEAD)
        flight_time = 2 * speed * math.sin(math.radians(40)) / 9810
        assert shot.flicked.flipped == (began_flipped != (math.cos(rate * flight_time) < 0))
        faces.add(shot.flicked.flipped)
    assert faces == {True, False}


@pytest.mark.parametrize("shape", CHIPS)
@pytest.mark.parametrize("distance", [20.0, 150.0, 300.0])
def test_a_perfect_flick_rests_at_the_distance_aimed_whatever_its_shape(shape, distance):
    assert 30 <= math.degrees(shape.handling.elevation) <= 45
    rested = flick(Piece(0, shape, 0, 0), [], launch(shape.handling, 1.0, distance, Tremor())).flicked
    assert math.hypot(rested.x, rested.y) == pytest.approx(distance, rel=0.01)


def energies(shot, shapes):
    """Kinetic and potential energy between keyframes, summed over the chips, by finite differences."""
    total = {}
    for piece, track in shot.tracks.items():
        shape = shapes[piece]
        gyration = shape.radius**2 / (3 if shape.corners else 2)
        for a, b in pairwise(track):
            seconds = b.time - a.time
            moving = (math.dist(a[1:4], b[1:4]) ** 2 + gyration * (b.angle - a.angle) ** 2) / seconds**2 / 2
            # Halfway along a parabola's chord the chip is g t² / 8 above it.
            height = (a.height + b.height) / 2 + (GRAVITY * seconds**2 / 8 if a.height or b.height else 0)
            total[a.time] = total.get(a.time, 0) + shape.area * (moving + GRAVITY * height)
    return [total[time] for time in sorted(total)]


def test_full_strength_into_a_crowd_never_gains_energy_tunnels_or_fails_to_rest():
    chance, knocks = Random(2), 0
    for degrees in range(360):
        shape, heading = CHIPS[degrees % 3], math.radians(degrees)
        x, y = 330 * math.cos(heading), 330 * math.sin(heading)
        others = crowd(chance, 10, (x - 50, y - 50, x + 50, y + 50))
        start = launch(shape.handling, heading, 300, draw_tremor(chance))
        shot = flick(Piece(99, shape, 0, 0), others, start, tracks=True)

        energy = energies(shot, {99: shape} | {piece.id: piece.shape for piece in others})
        # Pushing two rims apart moves them without speed, which finite differences mistake for a little energy.
        assert all(later <= earlier + 0.01 * energy[0] for earlier, later in pairwise(energy))
        assert energy[-1] < 0.001 * energy[0]
        assert shot.tracks[99][-1].time < 0.5
        for a, b in combinations([shot.flicked, *shot.others], 2):
            assert a.level != b.level or not overlapping(a, [b])
        knocks += bool(shot.knocked)
    assert knocks > 10


def test_a_knock_passes_on_momentum_and_loses_energy():
    ice = Materials(felt=Surface(0.05, 0))
    target = Piece(1, SMALL, 23, 0)
    (striker, struck), _ = slide([Push(Piece(0, SMALL, 0, 0), 300, 0)], [target], ice, since=0, tracks=False)
    # Equal masses and a restitution of a half: a quarter and three quarters of the speed.
    free_run = 300**2 / (2 * 0.05 * 9810) - 1
    assert struck.x - 23 == pytest.approx(free_run * 0.75**2, rel=0.05)
    assert striker.x - 1 == pytest.approx(free_run * 0.25**2, abs=1.5)


SHOT = """
from random import Random
from physics.flick import flick
from physics.hand import draw_tremor, launch
from tests.physics.crowds import crowd
chance = Random(5)
chip, *others = crowd(chance, 60, (0, 0, 400, 400))
shots = [flick(chip, others, launch(chip.shape.handling, turn, 250, draw_tremor(chance)), tracks=True)
         for turn in range(300)]
"""


def test_a_seeded_shot_repeats_exactly_even_in_another_process(project):
    here = {}
    exec(SHOT, here)
    there = subprocess.run(
        [sys.executable, "-c", SHOT + "print(shots)"], cwd=project, capture_output=True, text=True
    )
    assert there.stdout.strip() == repr(here["shots"])
    assert any(shot.knocked for shot in here["shots"])


@pytest.mark.parametrize(("distance", "expected"), [(80, 0.85), (180, 0.50), (300, 0.22)])
def test_capture_rates_by_distance_and_both_faces(distance, expected):
    chance, target = Random(distance), [Piece(1, SMALL, distance, 0)]
    starts = [launch(SMALL.handling, 0, distance, draw_tremor(chance)) for _ in range(1500)]
    shots = [flick(Piece(0, SMALL, 0, 0), target, start) for start in starts]
    assert sum(bool(shot.overlaps) for shot in shots) / 1500 == pytest.approx(expected, abs=0.05)
    assert 0.35 < sum(shot.flicked.flipped for shot in shots) / 1500 < 0.65


def test_a_chip_that_comes_down_on_a_pile_rests_on_top():
    pile = [Piece(1, SMALL, 100, 0), Piece(2, SMALL, 104, 0, level=1)]
    shot = flick(Piece(0, SMALL, 0, 0), pile, launch(SMALL.handling, 0, 100, Tremor()))
    assert shot.flicked.level == 2
    assert shot.overlaps == shot.others == pile


def test_a_chip_that_comes_down_on_a_far_rim_skids_off():
    shot = flick(Piece(0, SMALL, 0, 0), [Piece(1, SMALL, 278, 0)], launch(SMALL.handling, 0, 300, Tremor()))
    assert shot.touchdowns[-1].on_chip
    assert (shot.flicked.level, shot.overlaps) == (0, [])


def test_a_chip_slides_over_a_flat_piece_but_knocks_a_loose_one():
    start = launch(SMALL.handling, 0, 300, Tremor())
    over = flick(Piece(0, SMALL, 0, 0), [Piece(1, SMALL, 319, 0, flat=True)], start)
    into = flick(Piece(0, SMALL, 0, 0), [Piece(1, SMALL, 319, 0)], start)
    assert (len(over.overlaps), over.knocked) == (1, [])
    assert (into.overlaps, into.knocked) == ([], [1])
    assert into.others[0].x > 319


def test_those_above_settle_when_a_piece_is_taken_from_a_pile():
    middle, top = Piece(2, SMALL, 10, 0, level=1), Piece(3, rectangle(34, 20), 30, 0, level=2)
    assert [piece.level for piece in settle([top, middle])] == [1, 0]
    shot = flick(
        Piece(1, SMALL, 0, 0), [middle, top], launch(SMALL.handling, 3, 200, Tremor()), materials=MATERIALS
    )
    assert [piece.level for piece in shot.others] == [0, 1]


def test_a_launch_that_is_not_finite_is_refused():
    with pytest.raises(ValueError, match="finite"):
        flick(Piece(0, SMALL, 0, 0), [], Launch(math.nan, 0, 0.6))
