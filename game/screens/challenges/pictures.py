"""Small pictures of the positions that challenges begin from. One is painted a frame, after the screen is up."""

import pygame
from pygame import FRect

from game.core.challenge import Challenge
from game.core.history import History
from game.core.story import Story
from game.screens.challenges.entries import Entry
from game.screens.frame import Frame
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.sheet import Sheet
from game.ui.table_view import Moment

Size = tuple[int, int]

MOST_KEPT = 48
CLOSEST = 0.5  # the least share of a mat that is shown
BORDER = 70  # points round the pieces


class Pictures:
    def __init__(self) -> None:
        self._painted: dict[tuple[Entry, Size], pygame.Surface] = {}
        self._wanted: list[tuple[Entry, Size]] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted)

    def draw(self, canvas: Canvas, rect: FRect, entry: Entry) -> None:
        area = canvas.pixel_rect(rect)
        if picture := self._painted.get((entry, area.size)):
            canvas.sheet.cover(area, picture)
            return
        canvas.box(rect, theme.mix(theme.GROUND, theme.PANEL, 0.5), 0)
        if entry.challenge:
            self._wanted.append((entry, area.size))
        else:
            canvas.icon("close", rect.center, 48, theme.DANGER)

    def update(self) -> bool:
        """Whether there is a new one. The next frame asks again for those that it still lacks."""
        if not self._wanted:
            return False
        entry, size = self._wanted[0]
        self._wanted = []
        if entry.challenge:
            self._painted[entry, size] = _paint(entry.challenge, size)
        if len(self._painted) > MOST_KEPT:
            del self._painted[next(iter(self._painted))]
        return True


def _paint(challenge: Challenge, size: Size) -> pygame.Surface:
    canvas = Canvas(Sheet(pygame.Surface(theme.SMALLEST_WINDOW, depth=32), theme.GROUND))
    frame = Frame(Story(History(challenge.title, challenge.setup, challenge.first, []), 0))
    frame.draw_bare(canvas, Moment(0))
    part = frame.camera.viewport
    if challenge.title.layouts and canvas.pieces:
        part = _round_pieces(canvas.pieces, part, size)
    table = canvas.sheet.paint().subsurface(canvas.pixel_rect(part).clip(canvas.sheet.clip))
    picture = pygame.Surface(size, depth=32)
    picture.fill(theme.GROUND)
    place = table.get_rect().fit(picture.get_rect())
    if place.inflate(4, 4).contains(picture.get_rect()):  # it is short only by rounding
        place = picture.get_rect()
    picture.blit(pygame.transform.smoothscale(table, place.size), place)
    return picture


def _round_pieces(pieces: list[FRect], mat: FRect, size: Size) -> FRect:
    """The part of a mat that matters, in the picture's proportions."""
    used = pieces[0].unionall(pieces[1:]).inflate(2 * BORDER, 2 * BORDER)
    shape = size[0] / size[1]
    width = max(used.width, used.height * shape, mat.width * CLOSEST)
    width = min(width, mat.width, mat.height * shape)
    return FRect(0, 0, width, width / shape).move_to(center=used.center).clamp(mat)
