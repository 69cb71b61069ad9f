"""Round corners."""

import numpy as np
import pygame
import pytest

from game.ui import sprites, theme


@pytest.mark.parametrize("radius", [1, 2, 3, 9, 40, 151])
@pytest.mark.parametrize("thickness", [0, 1, 6])
@pytest.mark.parametrize("outside", [False, True])
def test_each_pixel_is_as_opaque_as_the_disc_or_ring_covers_it(radius, thickness, outside):
    middles = np.arange(radius) + 0.5
    depth = radius + 0.5 - np.hypot(middles[:, None], middles)
    covered = depth.clip(0, 1) - ((depth - thickness).clip(0, 1) if thickness else 0)
    *_, corner = sprites.corners(radius, theme.WHITE, outside=outside, thickness=thickness)
    alphas = pygame.surfarray.array_alpha(corner)
    assert alphas == pytest.approx(255 * (1 - covered if outside else covered), abs=1.01)
