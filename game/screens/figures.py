"""The pictures of the rules pages. Each is a piece of the real table, at a moment of a bundled replay."""

import tomllib
from functools import lru_cache
from importlib.resources import as_file, files
from typing import Any

import msgspec
import pygame
from msgspec import Struct
from pygame import FRect

from game.core.content import asset_text
from game.core.history import History
from game.core.home import SUFFIX
from game.drivers.matches import read_history
from game.screens.still import Studio
from game.titles.catalogue import TITLES
from game.ui import theme
from game.ui.reel import Shot
from game.ui.table_view import Moment

SIDE = 372  # points
ASIDE = 60  # points left of the middle of the table, since a title may keep a panel at its right


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    step: int
    middle: tuple[float, float]
    width: float
    time: float | None = None
    replay: str | None = None  # its file's name, if that is not the title's


def _figures(title: str) -> list[Figure]:
    return msgspec.convert(tomllib.loads(asset_text("figures", "figures.toml"))[title], list[Figure])


@lru_cache(maxsize=1)
def _history(name: str) -> History[Any]:
    with as_file(files("assets").joinpath(f"figures/{name}{SUFFIX}")) as path:
        return read_history(path, TITLES)


@lru_cache(maxsize=4)
def picture(title: str, number: int, side: int, language: str) -> pygame.Surface:
    """`side` is in pixels. The table has words on it, so each language has its own pictures."""
    figure = _figures(title)[number - 1]
    history = _history(figure.replay or title)
    scale = side / SIDE
    width, height = theme.SMALLEST_WINDOW
    studio = Studio(history, (round(width * scale), round(height * scale)))
    camera, moment = studio.frame.camera, Moment(figure.step, figure.time)
    studio.shoot(Shot(moment))  # which lays the table out
    zoom = max(1.0, SIDE / (figure.width * camera.scale))
    x, y = figure.middle
    surface = studio.shoot(Shot(moment, (x + ASIDE / (zoom * camera.scale), y), zoom))
    reach = min(figure.width * camera.scale, camera.viewport.height)
    square = FRect(0, 0, reach, reach).move_to(center=camera.to_screen(figure.middle)).clamp(camera.viewport)
    cut = pygame.Rect([round(part * scale) for part in square]).clip(surface.get_rect())
    return pygame.transform.smoothscale(surface.subsurface(cut), (side, side))
