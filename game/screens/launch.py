"""Running the window from its first screen to its last, and living through the unexpected."""

import logging
from collections.abc import Callable

import pygame

from game.core.crash_log import write_log
from game.core.errors import FlickboxError
from game.core.home import Home
from game.core.words import tr
from game.screens import places
from game.screens.router import scene_for
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui.app import App
from game.ui.sound import Speaker
from game.ui.table_view import look_of
from game.ui.window import open_display, open_window
from game.ui.window_place import PlaceKeeper, opening_place


def icon(size: int) -> pygame.Surface:
    flagship = next(iter(TITLES.values()))
    return look_of(flagship).emblem(flagship.sides.values[0], size)


def run_window(home: Home, first_screen: Callable[[Shell], None]) -> None:
    logging.basicConfig(format="flickbox: %(message)s")
    open_display()
    place = opening_place(home.window)
    window = open_window(place=place)
    keeper = PlaceKeeper(window, home.window, place)
    shell = Shell(App(window, Speaker(0.0)), home, scene_for)
    shell.app.chores.append(keeper.update)
    window.set_icon(icon(64))
    try:
        first_screen(shell)
        shell.app.run(Rescue(shell))
    finally:
        shell.app.quit()
        shell.saving.retry()
        if shell.matches.problem:
            logging.error("the last moves of a match were not saved: %s", shell.matches.problem)
        keeper.save()
        pygame.quit()
        shell.leave_room()


class Rescue:
    """Every step of a match is on disk already, so the menu is a safe place to fall back to."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._frames_at_last_error = -1

    def __call__(self, error: Exception) -> None:
        shell = self._shell
        where = write_log(shell.home, error)
        if shell.app.frames == self._frames_at_last_error:  # not even the menu can be drawn
            raise FlickboxError(f"something went wrong; the details are in {where}") from error
        self._frames_at_last_error = shell.app.frames
        shell.go(places.Menu())
        shell.app.notify(
            tr(
                "Something went wrong, sorry. Continue takes up your match. The details are in {log}",
                log=where,
            )
        )
