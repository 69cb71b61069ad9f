"""The time to draw a frame while a step is shown, beside a bare loop of cached sprites.

The two are drawn turn about into the same window, so both meet the same load on the machine. The table's pixels are
put back after each bare frame, outside either's time, since the next frame paints only what has changed.
"""

import math
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from typing import Any

import numpy as np
import pygame
from msgspec.structs import replace

from game.bots.selfplay import at_full_budget
from game.bots.thinker import Thinker
from game.bots.thinking import question_for
from game.core.content import stock_content
from game.core.home import find_home
from game.core.match import Match, begin
from game.core.replay import Replay
from game.core.setups import make_setup
from game.core.title import AnyTitle
from game.screens.router import scene_for
from game.screens.shell import Shell
from game.screens.table import Table
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Pass
from game.titles.micro_mutants.state import Task
from game.ui.app import FRAME, App
from game.ui.sound import Speaker
from game.ui.window import open_window
from tools.benchmarks.figure import Figure

SIZE = (1920, 1080)
LARGE = (3840, 2160)
TARGETS = {SIZE: 1.5, LARGE: 1.2}  # times the bare loop
LOW_TARGET = 2.5
FRAMES = 2500
MOTIONS = 300


class BareLoop:
    def __init__(self, window: pygame.Window) -> None:
        self._window, self._chance = window, Random(0)
        self._background = window.get_surface().copy()
        self._sprite = pygame.Surface((48, 48), pygame.SRCALPHA)
        pygame.draw.aacircle(self._sprite, "gold", (24, 24), 22)

    def draw(self) -> None:
        surface = self._window.get_surface()
        width, height = surface.get_size()
        surface.blit(self._background, (0, 0))
        for _ in range(160):
            surface.blit(
                self._sprite, (self._chance.randrange(width - 48), self._chance.randrange(height - 48))
            )
        self._window.flip()


class Race:
    """Our frames and the bare loop's."""

    def __init__(self, window: pygame.Window) -> None:
        self._surface = window.get_surface()
        self._bare = BareLoop(window)
        self._kept = self._surface.copy()
        self.ours: list[float] = []
        self._theirs: list[float] = []

    def time(self, frame: Callable[[], object]) -> None:
        self.ours.append(_seconds_for(frame))
        self._kept.blit(self._surface, (0, 0))
        self._theirs.append(_seconds_for(self._bare.draw))
        self._surface.blit(self._kept, (0, 0))

    def figure(self, what: str, at_most: float, percentile: int = 99) -> Figure:
        """Our slowest frames are held against the bare loop's usual one, not against its slowest."""
        slow = 1000 * float(np.percentile(self.ours, percentile))
        ours = f"{slow:.1f} ms (median {1000 * np.median(self.ours):.1f})"
        usual = 1000 * float(np.median(self._theirs))
        return Figure(what, slow / usual, "x", at_most=at_most, ours=ours, baseline=f"median {usual:.1f} ms")


def _seconds_for(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def bot_game(title: AnyTitle, seed: int) -> Iterator[Match[Any]]:
    """The fullest table that the set-up screen suggests. It yields the match before each step, and then plays it."""
    options = {option.key: option.suggested or option.values[0] for option in title.options}
    match = Match(
        begin(
            title, make_setup(title, ["human"] * title.seat_counts[-1], options, stock_content(title)), seed
        )
    )
    while match.to_move is not None:
        yield match
        question = question_for(match, "normal")
        match.play(at_full_budget(question), question.step)


def meteor_showers() -> Iterator[Match[Any]]:
    """Four whole armies and their supplies, and meteors thrown into one of them, over and over."""
    title = TITLES["micro-mutants"]
    setup = make_setup(title, ["human"] * 4, {"mode": "expert", "terrain": "on"}, stock_content(title))
    for seed in count():
        match = Match(begin(title, setup, seed))
        while match.replay.state.turn.stage == "deploy":
            match.play(Pass(), match.next_step)
        state = match.replay.state
        turn = replace(state.turn, task=Task("meteors", state.bugs_of(state.turn.seat)[0].id))
        match = Match(Replay(title, setup, seed, replace(state, turn=turn), title.rules_version))
        yield match
        match.play(at_full_budget(question_for(match, "hard")), 1)
        yield match


def _time_frames(
    what: str,
    shell: Shell,
    matches: Iterator[Match[Any]],
    thinker: Thinker | None = None,
    *,
    is_low: bool = False,
) -> Figure:
    """The seats are people, so the table waits while the moves are made for them."""
    window = shell.app.window
    race = Race(window)
    table: Any = None
    for match in matches:
        if table is None or table.driver.match is not match:
            table = Table(shell, shell.matches.drive(match))
            shell.app.show(table)
            shell.app.tick([], FRAME)
        table.driver.start_afresh()
        table.frame.story.seat = 0  # so that a hand of cards is on show
        while not table.playback.is_at_end:
            table.show.encore = None
            table.frame.camera.is_low = is_low
            if thinker and (thinker.answer() or not thinker.is_asked):
                thinker.ask(question_for(match, match.title.levels[-1]))
            race.time(lambda: shell.app.tick(pygame.event.get(), FRAME))
        if len(race.ours) >= FRAMES:
            break
    return race.figure(f"{what}, {window.size[1]}p", LOW_TARGET if is_low else TARGETS[window.size])


def _time_pointer(shell: Shell, title: AnyTitle) -> Figure:
    """From a motion's event to the end of the frame that answers it, at a table where a person is to move."""
    app = shell.app
    match = next(islice(bot_game(title, 1), 20, None))
    app.show(Table(shell, shell.matches.drive(match)))
    while app.tick(pygame.event.get(), FRAME):
        pass
    race = Race(app.window)
    width, height = app.window.size
    for motion in range(MOTIONS):
        place = width * (0.5 + 0.45 * math.sin(motion / 23)), height * (0.5 + 0.45 * math.sin(motion / 37))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=place, buttons=(0, 0, 0)))
        race.time(lambda: app.tick(pygame.event.get(), FRAME))
    return race.figure(f"Pointer to frame, {title.id}", TARGETS[SIZE])


def measure() -> list[Figure]:
    figures = []
    for size in TARGETS:
        shell = Shell(App(open_window(size), Speaker(0)), find_home(), scene_for)
        thinker = Thinker()
        for title in TITLES.values():
            figures.append(_time_frames(f"Frame, {title.id}", shell, bot_game(title, 1)))
            figures.append(
                _time_frames(f"Frame, {title.id}, a bot thinking", shell, bot_game(title, 2), thinker)
            )
        thinker.stop()
        figures.append(_time_frames("Frame, four-player meteor shower", shell, meteor_showers()))
        if size == SIZE:
            low_game = bot_game(TITLES["micro-mutants"], 1)
            figures.append(_time_frames("Frame, the low camera", shell, low_game, is_low=True))
            figures += [_time_pointer(shell, title) for title in TITLES.values()]
        shell.app.quit()
        shell.app.window.destroy()
    return figures
