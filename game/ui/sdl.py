"""The SDL that pygame has loaded, for what pygame does not pass on."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL | None:
    with suppress(OSError):
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        if hasattr(sdl, "SDL_GetDisplayUsableBounds"):
            sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
            return sdl
    return None


def window_flags(window: pygame.Window) -> int:
    sdl = library()
    return int(sdl.SDL_GetWindowFlags(_handle(sdl, window))) if sdl else 0


def flip_parts(window: pygame.Window, parts: Sequence[pygame.Rect]) -> None:
    """Sending all of a large window to the screen takes longer than drawing what has changed in it."""
    sdl = library()
    sides = (ctypes.c_int * (4 * len(parts)))(*(side for part in parts for side in part))
    if sdl is None or sdl.SDL_UpdateWindowSurfaceRects(_handle(sdl, window), sides, len(parts)):
        window.flip()


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
