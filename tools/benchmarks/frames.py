"""The time to draw a 1080p frame while a step is shown, beside a bare loop of cached sprites.

The two are drawn turn about into the same window, so both meet the same load on the machine.
"""

import time
from random import Random
from typing import Any

import numpy as np
import pygame

from game.bots.selfplay import at_full_budget
from game.bots.thinking import question_for
from game.bots.worker import Worker
from game.core.content import stock_content
from game.core.home import find_home
from game.core.match import Match, begin
from game.core.setups import make_setup
from game.screens.shell import Shell
from game.screens.table import Table
from game.titles.catalogue import TITLES
from game.ui.app import FRAME, App
from game.ui.sound import Speaker
from game.ui.window import open_window
from tools.benchmarks.figure import Figure

SIZE = (1920, 1080)
FRAMES = 2500


class BareLoop:
    def __init__(self, window: pygame.Window) -> None:
        self._window, self._chance = window, Random(0)
        self._background = window.get_surface().copy()
        self._sprite = pygame.Surface((48, 48), pygame.SRCALPHA)
        pygame.draw.aacircle(self._sprite, "gold", (24, 24), 22)

    def draw(self) -> None:
        surface = self._window.get_surface()
        surface.blit(self._background, (0, 0))
        for _ in range(160):
            surface.blit(
                self._sprite, (self._chance.randrange(SIZE[0] - 48), self._chance.randrange(SIZE[1] - 48))
            )
        self._window.flip()


def _time_frames(what: str, shell: Shell, match: Match[Any], thinker: Worker | None = None) -> Figure:
    """Seats are people, so that the table waits while this plays a normal bot's moves for them."""
    table, bare = Table(shell, match), BareLoop(shell.app.window)
    shell.app.show(table)
    shell.app.tick([], FRAME)
    busy_work = question_for(match, "normal")
    ours: list[float] = []
    theirs: list[float] = []
    while len(ours) < FRAMES and match.to_move is not None:
        question = question_for(match, "normal")
        table.controls = None
        match.play(at_full_budget(question), question.step)
        busy_work = question_for(match, match.title.levels[-1]) if match.to_move is not None else busy_work
        while not table.playback.is_at_end:
            if thinker and (thinker.answer() or not thinker.is_asked):
                thinker.ask(busy_work)
            start = time.perf_counter()
            shell.app.tick(pygame.event.get(), FRAME)
            middle = time.perf_counter()
            bare.draw()
            ours.append(middle - start)
            theirs.append(time.perf_counter() - middle)
    # Our slowest frames are held against the bare loop's usual one, not against its slowest.
    slow, usual = 1000 * float(np.percentile(ours, 99)), 1000 * float(np.median(theirs))
    return Figure(
        what, slow / usual, "x", at_most=4, ours=f"p99 {slow:.1f} ms", baseline=f"median {usual:.1f} ms"
    )


def measure() -> list[Figure]:
    shell, thinker = Shell(App(open_window(SIZE), Speaker(0)), find_home()), Worker()
    figures = []
    for title in TITLES.values():
        setup = make_setup(title, ["human"] * title.seat_counts[-1], {}, stock_content(title))
        figures.append(_time_frames(f"Frame, {title.id}", shell, Match(begin(title, setup, 1))))
        figures.append(
            _time_frames(f"Frame, {title.id}, a bot thinking", shell, Match(begin(title, setup, 2)), thinker)
        )
    thinker.stop()
    shell.app.quit()
    pygame.quit()
    return figures
