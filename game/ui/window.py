"""Opening the window."""

import os
from contextlib import suppress

import pygame

from game.core.errors import FlickboxError
from game.ui.hush import without_stderr
from game.ui.window_place import MINIMUM, WindowPlace, opening_place

UNSEEN_DRIVERS = ("offscreen", "dummy")
NO_DISPLAY = "there is no display to open a window on; simulate, check and export need none"
HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",  # closing may have a question to ask first
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
    "SDL_VIDEO_X11_WMCLASS": "flickbox",  # or the taskbar calls it __main__.py
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


def open_display() -> None:
    for hint, value in HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        with without_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise FlickboxError(NO_DISPLAY) from error
    # With no display SDL falls back on a driver that shows nothing. That is fine only if it was asked for.
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise FlickboxError(NO_DISPLAY)
    pygame.display.set_allow_screensaver(True)


def open_window(size: tuple[int, int] | None = None, place: WindowPlace | None = None) -> pygame.Window:
    open_display()
    place = place or (WindowPlace((0, 0, *size)) if size else opening_place(None))
    left, top, width, height = place.rect
    try:
        window = pygame.Window("Flickbox", (width, height), (left, top), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise FlickboxError(NO_DISPLAY) from error
    window.minimum_size = MINIMUM
    pygame.event.pump()  # X11 tells the width of the frame only now, and has put the frame where the inside should be
    window.position = left, top
    if place.is_maximised:
        window.maximize()
    pygame.key.set_repeat(350, 40)
    return window


def set_full_screen(window: pygame.Window, *, on: bool) -> None:
    with suppress(pygame.error):  # a desktop that refuses leaves the window as it is
        if on:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
