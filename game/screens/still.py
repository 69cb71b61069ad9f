"""One moment of a replay as a picture, with no window."""

import io
from typing import Any

import pygame

from game.core.replay import Replay
from game.core.story import Story, only_person
from game.screens.frame import Frame, draw_prompt
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.table_view import Moment


def render_still(replay: Replay[Any], moment: Moment, size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    surface.fill(theme.GROUND)
    canvas, frame = Canvas(surface), Frame(Story(replay, only_person(replay.setup)))
    draw_prompt(canvas, frame.draw(canvas, moment, ()), frame.status(moment))
    return surface


def png_after(replay: Replay[Any], step: int, size: tuple[int, int]) -> bytes:
    file = io.BytesIO()
    pygame.image.save(render_still(replay, Moment(step), size), file, "still.png")
    return file.getvalue()
