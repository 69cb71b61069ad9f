"""A chip that slides without a Space ends where it would in one."""

import math
from random import Random

import pytest

from physics import sliding
from physics.constants import MATERIALS
from physics.pieces import Piece, disc, rectangle
from physics.sliders import Push


@pytest.mark.parametrize("seed", range(60))
def test_coasting_takes_the_steps_that_pymunk_takes(seed, monkeypatch):
    chance = Random(seed)
    shape = chance.choice([disc(22), rectangle(34, 20)])
    level = seed % 2
    chip = Piece(0, shape, 0, 0, chance.uniform(0, math.tau), level)
    push = Push(chip, chance.uniform(0, 1200), chance.uniform(-0.6, 0.6), chance.uniform(-30, 30))
    others = [Piece(1, disc(22), 65, 0), *[Piece(2, disc(28), 0, 0)] * level]

    rested, tracks = sliding.slide([push], others, MATERIALS, since=0.0, tracks=True)
    monkeypatch.setattr(sliding, "coast", lambda push, *_: ([], push))
    wanted, wanted_tracks = sliding.slide([push], others, MATERIALS, since=0.0, tracks=True)

    assert [(piece.id, piece.level) for piece in rested] == [(piece.id, piece.level) for piece in wanted]
    for number, track in tracks.items():
        assert track[-1][1:] == pytest.approx(wanted_tracks[number][-1][1:], abs=1e-3)
        for frame, wanted_frame in zip(track, wanted_tracks[number], strict=False):
            assert frame == pytest.approx(wanted_frame, abs=1e-3)
