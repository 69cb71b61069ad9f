"""A flat picture in perspective. Places are pixels."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface, Vector3

Seen = tuple[float, float, float]  # x and y on the screen, each times the depth, and the depth

LARGEST_TEXTURE = 560  # pixels across, up to which a picture is doubled
NEAREST_DEPTH = 1.0


def warped(
    picture: Surface, middle: Seen, right: Seen, down: Seen, clip: Rect
) -> tuple[Surface, Rect] | None:
    """`right` and `down` lead from the picture's middle to its edges. None if nothing of it is seen."""
    area = _area(middle, right, down).clip(clip)
    # The rows of the inverse of (right, down, middle), but for a factor that the division takes out.
    towards_right = Vector3(down).cross(middle)
    towards_down = Vector3(middle).cross(right)
    depth = Vector3(right).cross(down)
    is_edge_on = abs(depth.dot(middle)) < 1e-9
    if not area or is_edge_on:
        return None

    texture = _texture(picture)
    height, width = texture.shape
    x = np.arange(area.left + 0.5, area.right, dtype=np.float32)
    y = np.arange(area.top + 0.5, area.bottom, dtype=np.float32)[:, None]
    divisor = depth[0] * x + (depth[1] * y + depth[2])

    def texels(row: Vector3, count: int) -> NDArray[np.int32]:
        a, b, c = ((count - 2) / 2 * row[axis] + count / 2 * depth[axis] for axis in range(3))
        places: NDArray[np.float32] = a * x + (b * y + c)
        with np.errstate(all="ignore"):  # on the horizon of the picture's plane
            places /= divisor
            return places.clip(0, count - 1, out=places).astype(np.int32)

    index = texels(towards_down, height)
    index *= width
    index += texels(towards_right, width)
    return pygame.image.frombuffer(texture.take(index, mode="clip").data, area.size, "BGRA"), area


def _area(middle: Seen, right: Seen, down: Seen) -> Rect:
    """Empty if a corner is behind the lens."""
    across = []
    along = []
    for east, south in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        depth = middle[2] + east * right[2] + south * down[2]
        if depth < NEAREST_DEPTH:
            return Rect(0, 0, 0, 0)
        across.append((middle[0] + east * right[0] + south * down[0]) / depth)
        along.append((middle[1] + east * right[1] + south * down[1]) / depth)
    left = math.floor(min(across))
    top = math.floor(min(along))
    return Rect(left, top, math.ceil(max(across)) - left, math.ceil(max(along)) - top)


@lru_cache(maxsize=80)
def _texture(picture: Surface) -> NDArray[np.uint32]:
    """With a clear border. Enlarging it smoothly, once, saves blending four texels for every pixel of every frame."""
    if 2 * picture.width <= LARGEST_TEXTURE:
        picture = pygame.transform.smoothscale_by(picture, 2)
    texels = np.frombuffer(pygame.image.tobytes(picture, "BGRA"), np.uint32)
    return np.pad(texels.reshape(picture.height, picture.width), 1)
