"""The whole program, run as a player runs it: its first frame, its idle load and its memory."""

import gc
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
import psutil
import pygame

from game.bots.selfplay import at_full_budget
from game.bots.thinking import question_for
from game.core.content import stock_content
from game.core.files import write_atomically
from game.core.home import Home, find_home
from game.core.setups import make_setup
from game.screens import places
from game.titles.catalogue import TITLES
from game.ui.window_place import WindowPlace
from tools.benchmarks.figure import Figure
from tools.hand import Hand

STARTS = 9
IDLE_SECONDS = 6.0
PLAY_SECONDS = 20.0

WINDOW = (1613, 907)  # as it opens on a 1080p desktop

BARE = f"""
import numpy, pygame, pymunk
pygame.display.init()
window = pygame.Window("bare", {WINDOW})
window.get_surface().fill("navy")
window.flip()
print(flush=True)
"""

# The audio device is opened straight after the first frame, so that is where this listens.
OURS = """
import os
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from game.cli.main import main
from game.ui.sound import Speaker
Speaker.open = lambda self: print(flush=True)
main([])
"""


@contextmanager
def _running(*words: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE) as process:
        try:
            yield process
            if process.poll():
                raise RuntimeError(f"{words} failed")
        finally:
            process.kill()


def _first_frame(program: str) -> float:
    start = time.perf_counter()
    with _running("-c", program) as process:
        if not (process.stdout and process.stdout.readline()):
            raise RuntimeError("no frame was shown")
        return time.perf_counter() - start


def _family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def _idle_load(what: str, *words: str) -> Figure:
    with _running("-m", "game", *words) as process:
        time.sleep(4)
        family = _family(process)
        before = sum(sum(member.cpu_times()[:2]) for member in family)
        time.sleep(IDLE_SECONDS)
        used = sum(sum(member.cpu_times()[:2]) for member in family) - before
    return Figure(what, 100 * used / IDLE_SECONDS, "% of a core", at_most=3)


def _memory() -> Figure:
    """The peak resident size of the window and its bot process together, while four bots play."""
    peak = 0
    with _running(
        "-m", "game", "play", "micro-mutants", "--seats", "normal,normal,normal,normal", "--seed", "1"
    ) as process:
        for _ in range(int(PLAY_SECONDS * 4)):
            time.sleep(0.25)
            peak = max(peak, sum(member.memory_info().rss for member in _family(process)))
    return Figure("Memory, all processes", peak / 1e6, " MB", at_most=300)


def _memory_over_matches() -> Figure:
    """Each title four times in one window, every step drawn and the replay opened. The first ten fill the caches."""
    hand, sizes = Hand(Home(find_home().root / "marathon"), (1920, 1080)), []
    for seed, title in enumerate([*TITLES.values()] * 4):
        hand.shell.play(title, make_setup(title, title.usual_seats, {}, stock_content(title)), seed)
        table = hand.scene
        table.update = lambda seconds: False  # the moves are made here, for both seats
        while hand.match.to_move is not None:
            hand.match.play(at_full_budget(question_for(hand.match, "easy")), hand.match.next_step)
            while not table.playback.is_at_end:
                table.playback.advance(0.5)
                hand.send(pygame.WINDOWEXPOSED)
        hand.to_viewer(hand.match.replay)
        hand.wait(1)
        hand.shell.go(places.Menu())
        gc.collect()
        sizes.append(psutil.Process().memory_info().rss / 1e6)
    hand.close()
    middle, last = sizes[len(sizes) // 2 - 1], sizes[-1]
    ours, baseline = f"{last:.0f} MB", f"{middle:.0f} MB after ten"
    return Figure(
        "Memory after twenty matches", last / middle, "x", at_most=1.1, ours=ours, baseline=baseline
    )


def measure() -> list[Figure]:
    write_atomically(find_home().window, msgspec.json.encode(WindowPlace((40, 40, *WINDOW))))
    pairs = [(_first_frame(OURS), _first_frame(BARE)) for _ in range(STARTS)]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    return [
        Figure("First frame", ours / bare, "x", at_most=1.3, ours=f"{ours:.2f} s", baseline=f"{bare:.2f} s"),
        _idle_load("Idle on the menu"),
        _idle_load("Idle while a player thinks", "play", "micro-mutants", "--seed", "1"),
        _memory(),
        _memory_over_matches(),
    ]
