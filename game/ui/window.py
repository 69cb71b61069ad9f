"""Opening the window."""

import os
from contextlib import suppress

import pygame

from game.core.errors import FlickboxError
from game.ui import theme
from game.ui.hush import without_stderr

MINIMUM = (800, 500)
UNSEEN_DRIVERS = ("offscreen", "dummy")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    no_display = FlickboxError(
        "there is no display to open a window on; simulate, check and export need none"
    )
    try:
        with without_stderr():
            pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing. That is fine only if it was asked for.
        if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise no_display
        window = pygame.Window("Flickbox", size or _opening_size(), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise no_display from error
    window.minimum_size = MINIMUM
    pygame.key.set_repeat(350, 40)
    return window


def set_full_screen(window: pygame.Window, *, on: bool) -> None:
    with suppress(pygame.error):  # a desktop that refuses leaves the window as it is
        if on:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()


def _opening_size() -> tuple[int, int]:
    """Most of the desktop, in the table's own proportions."""
    (across, down), (width, height) = pygame.display.get_desktop_sizes()[0], theme.SMALLEST_WINDOW
    whole = min(across / width, down / height)
    scale = max(0.84 * whole, min(1.0, whole))
    return round(width * scale), round(height * scale)
