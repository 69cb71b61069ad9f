"""Where the window lies: as it was left, and always inside what the desktop leaves free."""

import ctypes
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
import pygame
from msgspec import Meta, Struct
from msgspec.structs import replace
from pygame import Rect

from game.core.files import write_atomically
from game.ui import theme
from game.ui.sdl import library, window_flags

MINIMUM = (800, 500)
TITLE_BAR = 36
TASKBAR = 48  # allowed for at the first start, where a desktop does not say what it keeps for itself
SHARE = 0.84  # of a large desktop, at the first start
LOOK_EVERY = 1.0  # s
FULL_SCREEN, MINIMISED, MAXIMISED = 0x01, 0x40, 0x80  # SDL's flags

Pixels = Annotated[int, Meta(ge=-100_000, le=100_000)]


class WindowPlace(Struct, frozen=True):
    rect: tuple[Pixels, Pixels, Pixels, Pixels]  # while it is not maximised
    is_maximised: bool = False


def opening_place(file: Path | None) -> WindowPlace:
    areas = usable_areas()
    if file:
        with suppress(OSError, ValueError, msgspec.MsgspecError):  # it is ours alone, and worth no message
            stored = msgspec.json.decode(file.read_bytes(), type=WindowPlace)
            return replace(stored, rect=_sides(_inside(Rect(stored.rect), areas)))
    return WindowPlace(_sides(_first_rect(areas[0])))


class PlaceKeeper:
    """Writes the window's place down when it has changed, so that it outlives a crash too."""

    def __init__(self, window: pygame.Window, file: Path, opened_at: WindowPlace) -> None:
        self._window = window
        self._file = file
        self._place = opened_at
        self._waited = 0.0

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= LOOK_EVERY:
            self._waited = 0.0
            self.save()

    def save(self) -> None:
        flags = window_flags(self._window)
        if flags & (FULL_SCREEN | MINIMISED):
            return
        if flags & MAXIMISED:
            place = replace(self._place, is_maximised=True)
        else:
            place = WindowPlace(_sides(Rect(self._window.position, self._window.size)))
        if place != self._place:
            with suppress(OSError):
                write_atomically(self._file, msgspec.json.encode(place))
                self._place = place


def usable_areas() -> list[Rect]:
    """Of each screen, without its taskbar or dock. The main one comes first."""
    return _areas("SDL_GetDisplayUsableBounds")


def screens() -> list[Rect]:
    return _areas("SDL_GetDisplayBounds")


def _areas(question: str) -> list[Rect]:
    areas = []
    for screen, size in enumerate(pygame.display.get_desktop_sizes()):
        sides = (ctypes.c_int * 4)(0, 0, *size)
        if sdl := library():
            getattr(sdl, question)(screen, sides)
        areas.append(Rect(*sides))
    return areas


def _first_rect(area: Rect) -> Rect:
    """Most of the desktop, in the table's own proportions."""
    room = area.copy()
    if area.size == pygame.display.get_desktop_sizes()[0]:
        room.height -= TASKBAR
    room = _below_title_bar(room)
    width, height = theme.SMALLEST_WINDOW
    whole = min(room.width / width, room.height / height)
    scale = max(SHARE * whole, min(1.0, whole))
    return _inside(
        Rect(0, 0, round(width * scale), round(height * scale)).move_to(center=room.center), [area]
    )


def _inside(rect: Rect, areas: list[Rect]) -> Rect:
    """On the screen that holds most of it. The one that it lay on may be gone, or smaller now."""
    area = _below_title_bar(max(areas, key=lambda area: rect.clip(area).width * rect.clip(area).height))
    width = max(MINIMUM[0], min(rect.width, area.width))
    height = max(MINIMUM[1], min(rect.height, area.height))
    return rect.move_to(size=(width, height)).clamp(area)


def _below_title_bar(area: Rect) -> Rect:
    return Rect(area.left, area.top + TITLE_BAR, area.width, area.height - TITLE_BAR)


def _sides(rect: Rect) -> tuple[int, int, int, int]:
    return rect.left, rect.top, rect.width, rect.height
