"""Drops, throws, shoves and bolts."""

import math
import statistics
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from physics.drops import Release, drop, let_go, throw, throw_spread
from physics.hand import Tremor, launch
from physics.overlap import overlapping
from physics.pieces import Piece, disc
from physics.pushes import shove, skim

TOKEN, METEOR = disc(16), disc(24)


def test_a_marker_falls_for_the_square_root_of_2h_over_g():
    scatter = let_go([Release(Piece(0, TOKEN, 0, 0), 200)], Random(1))
    assert scatter.impacts == [pytest.approx(math.sqrt(2 * 200 / 9810), abs=1 / 240)]


def test_a_higher_drop_scatters_wider():
    chance = Random(1)
    spreads = [
        statistics.mean(
            math.hypot(piece.x, piece.y)
            for _ in range(40)
            for piece in drop(TOKEN, 5, 0j, height, chance).pieces
        )
        for height in (50, 100, 200, 400)
    ]
    assert all(wider > 1.4 * narrower for narrower, wider in pairwise(spreads))


def test_markers_deflect_each_other_but_not_from_different_heights():
    def first_ends_at(*others):
        scatter = let_go([Release(Piece(0, METEOR, 0, 0), 100, 600 + 0j, kick=0), *others], Random(1))
        return scatter.pieces[0].x, scatter.pieces[0].y, scatter.knocks

    alone = first_ends_at()
    x, y, knocks = first_ends_at(Release(Piece(1, METEOR, 80, 12), 100, -600 + 0j, kick=0))
    assert (x < alone[0] - 20, y < -20, knocks) == (True, True, 1)
    assert first_ends_at(Release(Piece(1, METEOR, 80, 12), 300, -600 + 0j, kick=0)) == alone


def test_a_handful_comes_to_rest_apart_bounces_ever_lower_and_repeats():
    for seed in range(40):
        scatter = throw(METEOR, 4, 0j, 300 + 0j, Random(seed), tracks=True)
        assert not any(overlapping(a, [b]) for a, b in combinations(scatter.pieces, 2))
        for track in scatter.tracks.values():
            late = [frame.height for frame in track if frame.time > scatter.impacts[-1]]
            assert (max(late) < 0.15 * max(frame.height for frame in track), late[-1]) == (True, 0)
    assert throw(METEOR, 4, 0j, 300 + 0j, Random(39), tracks=True) == scatter


@pytest.mark.parametrize("distance", [100, 400, 700])
def test_a_throw_centres_on_its_aim_and_spreads_as_estimated(distance):
    chance = Random(2)
    rests = np.array(
        [
            (piece.x, piece.y)
            for _ in range(60)
            for piece in throw(METEOR, 4, 0j, distance + 0j, chance).pieces
        ]
    )
    assert rests.mean(axis=0) == pytest.approx([distance, 0], abs=0.05 * distance + 5)
    assert rests.std(axis=0) == pytest.approx([throw_spread(distance)] * 2, rel=0.2)


def test_a_shove_slides_its_length_straight_outwards():
    (moved,), _ = shove(Piece(0, METEOR, 0, 0), [Piece(1, METEOR, 30, 40)], [], 50)
    assert (moved.x, moved.y) == pytest.approx((60, 80), abs=0.1)


def test_a_bolt_stops_at_its_first_touch_or_runs_out():
    start, targets = (
        launch(TOKEN.handling, 0, 200, Tremor()),
        [Piece(1, METEOR, 150, 0), Piece(2, METEOR, 100, 0)],
    )
    struck, track = skim(Piece(0, TOKEN, 0, 0), targets, start)
    assert (struck.id, track[-1].x) == (2, pytest.approx(80))
    struck, track = skim(Piece(0, TOKEN, 0, 21), targets, start)
    assert (struck, track[-1].x) == (None, pytest.approx(200))
