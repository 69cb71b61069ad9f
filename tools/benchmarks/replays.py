"""Replays: seeking, a full library and its career, opening a long one, and the memory that a film takes."""

import gc
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from copy import copy
from pathlib import Path
from random import Random
from typing import Any

import psutil
import pygame
from msgspec.structs import replace

from game.core.content import stock_content
from game.core.home import Home, find_home
from game.core.match import Match, begin
from game.core.recorder import Recorder
from game.core.replay import Replay
from game.core.setups import make_setup
from game.core.title import AnyTitle
from game.screens import places
from game.screens.router import scene_for
from game.screens.shell import Shell
from game.screens.watching.viewer import Viewer
from game.titles.catalogue import TITLES
from game.ui.app import FRAME, App
from game.ui.sound import Speaker
from game.ui.window import open_window
from tools.benchmarks.figure import Figure
from tools.benchmarks.frames import SIZE, Race, bot_game

SEEKS = 200
LIBRARY = 1000
USUAL_STEPS = 150
FILM_STEPS = 12


def _finished(title: AnyTitle) -> Replay[Any]:
    *_, match = bot_game(title, 1)
    return match.replay


def _seeking(shell: Shell, replay: Replay[Any]) -> Figure:
    """From the click to the frame, to places that have not been drawn before."""
    viewer, chance = Viewer(shell, shell.matches.recording_of(replay)), Random(1)
    shell.app.show(viewer)
    viewer.transport.pause()
    while shell.app.tick([], FRAME):
        pass
    race = Race(shell.app.window)

    def seek() -> None:
        viewer.transport.seek(chance.uniform(0, len(replay.steps)))
        shell.app.tick([pygame.Event(pygame.MOUSEMOTION, pos=(0, 0), buttons=(0, 0, 0))], FRAME)

    for _ in range(SEEKS):
        race.time(seek)
    return race.figure(f"Slowest seek, {replay.title.id}", at_most=5, percentile=100)


def _library(shell: Shell, replays: list[Replay[Any]]) -> Figure:
    files = [b"".join(map(replay.line, range(len(replay.steps) + 1))) for replay in replays]
    shell.home.replays.mkdir(parents=True)
    for number in range(LIBRARY):
        (shell.home.replays / f"{number}.flick").write_bytes(files[number % len(files)])
    start = time.perf_counter()
    shell.go(places.Library())
    shell.app.tick([], FRAME)
    return Figure(f"First page of {LIBRARY:,} replays", time.perf_counter() - start, " s", at_most=0.5)


def _career(shell: Shell, replays: list[Replay[Any]]) -> list[Figure]:
    """The library's files, but each a match of its own of one person against the computer."""
    for number in range(LIBRARY):
        replay = copy(replays[number % len(replays)])
        person, *others = replay.setup.seats
        replay.setup = replace(replay.setup, seats=(person, *(replace(one, kind="normal") for one in others)))
        replay.seed = number
        path = shell.home.replays / f"{number}.flick"
        path.write_bytes(replay.line(0) + path.read_bytes().partition(b"\n")[2])

    def seconds() -> tuple[float, float, float]:
        """Until the first frame, the first figures, and the last."""
        start = time.perf_counter()
        shell.go(places.Career())
        screen: Any = shell.app.scenes[-1]
        shell.app.tick([], FRAME)
        opened = time.perf_counter() - start
        filled = []
        while screen.is_reading:
            time.sleep(FRAME)
            shell.app.tick([], FRAME)
            if screen.records:
                filled.append(time.perf_counter() - start)
        if screen.records.outcomes.total() != LIBRARY:
            raise RuntimeError("not every match was counted")
        return opened, filled[0], filled[-1]

    opened, first, whole = seconds()
    return [
        Figure(f"Career of {LIBRARY:,} matches, first frame", opened, " s", at_most=0.5),
        Figure("Its first records", first, " s", at_most=3, ours=f"all after {whole:.1f} s"),
        Figure("All its records, opened again", seconds()[2], " s", at_most=1),
    ]


def _endless(path: Path, steps: int) -> Path:
    """Random flicks rarely end a game, and the house limits are put out of their way."""
    title, chance = TITLES["micro-mutants"], Random(1)
    content = stock_content(title)
    content = replace(content, limits=replace(content.limits, rounds=500, quiet_rounds=500))
    match = Match(begin(title, make_setup(title, ["human"] * 4, {}, content), 1), Recorder(path))
    rules = title.rules(match.setup)
    for _ in range(steps):
        match.play(rules.sample_move(match.replay.state, chance), match.next_step)
    return path


def _opening(shell: Shell) -> list[Figure]:
    def open_file(path: Path) -> None:
        shell.watch(path)
        shell.app.tick([], 0)

    def seconds(path: Path) -> float:
        start = time.perf_counter()
        open_file(path)
        return time.perf_counter() - start

    def megabytes(path: Path) -> float:
        gc.collect()  # which empties the free lists, whose objects would not be counted
        tracemalloc.start()
        open_file(path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak / 1e6

    paths = [_endless(shell.home.root / f"{steps}.flick", steps) for steps in (USUAL_STEPS, 10 * USUAL_STEPS)]
    costs: dict[str, tuple[Callable[[Path], float], str]] = {
        "time": (seconds, "s"),
        "memory": (megabytes, "MB"),
    }
    figures = []
    for what, (cost, unit) in costs.items():
        usual, long = (statistics.median(cost(path) for _ in range(3)) for path in paths)
        ours, baseline = f"{long:.2f} {unit}", f"{usual:.2f} {unit}"
        figures.append(
            Figure(
                f"Opening ten times the steps, {what}",
                long / usual,
                "x",
                at_most=12,
                ours=ours,
                baseline=baseline,
            )
        )
    return figures


def _filming(home: Home) -> Figure:
    """The peak resident size of the command and its ffmpeg together."""

    def peak(steps: int) -> float:
        words = [
            "export",
            str(home.root / f"{USUAL_STEPS}.flick"),
            str(home.root / "film.mp4"),
            "--steps",
            f"20:{20 + steps}",
        ]
        most = 0
        with subprocess.Popen([sys.executable, "-m", "game", *words], stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                try:
                    parent = psutil.Process(process.pid)
                    most = max(most, sum(one.memory_info().rss for one in (parent, *parent.children())))
                except psutil.NoSuchProcess:
                    pass
                time.sleep(0.05)
        if process.returncode:
            raise RuntimeError("the film could not be made")
        return most / 1e6

    short, long = peak(FILM_STEPS), peak(10 * FILM_STEPS)
    return Figure(
        "MP4 of ten times the steps, memory",
        long / short,
        "x",
        at_most=1.2,
        ours=f"{long:.0f} MB",
        baseline=f"{short:.0f} MB",
    )


def measure() -> list[Figure]:
    shell = Shell(App(open_window(SIZE), Speaker(0)), Home(find_home().root / "library"), scene_for)
    replays = [_finished(title) for title in TITLES.values()]
    figures = [*(_seeking(shell, replay) for replay in replays), _library(shell, replays)]
    figures += [*_career(shell, replays), *_opening(shell)]
    shell.app.quit()
    shell.app.window.destroy()
    return [*figures, _filming(shell.home)]
