"""The installed program in a real window under Xvfb, driven by real mouse events."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from pygame import Vector2

from game.core.errors import FileError
from game.core.reader import read_replay
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Flick
from game.ui.click_guard import BURST_GAP
from tests.matches import new_match
from tests.titles.micro_mutants.mouse import on_screen, pull_for
from tools.display import virtual_display

TOP = 40  # pixels above the window
STROKES = 38  # in which a pull is made; the screen swallows a part of the one that meets its edge

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)


def until(done, attempt=lambda: None):
    """A real window takes its own time, and a click during an animation only skips it; so try until it holds."""
    for _ in range(40):
        if done():
            return
        attempt()
        time.sleep(BURST_GAP + 0.1)
    raise AssertionError("the window never got there")


def test_a_full_pull_past_the_edge_of_the_screen_survives_being_killed(player, home, project):
    # The same match in this process tells where things are on the screen.
    player.sit_at(new_match(seed=3))
    ready = player.spot("Ready").rect.center

    below_top = Vector2(0, TOP)

    def steps():
        try:
            return [step for path in home.replays.glob("*.flick") for step in read_replay(path, TITLES).steps]
        except FileError:
            return []

    home.root.mkdir(exist_ok=True)
    home.window.write_text(f'{{"rect": [0, {TOP}, 1280, 720]}}')
    with virtual_display((1280, 720 + TOP)) as display:
        environment = os.environ | display

        def mouse(*words):
            return subprocess.check_output(
                ["xdotool", *(str(round(w)) if isinstance(w, float) else w for w in words)], env=environment
            )

        def wait_for_room():
            """On a busy machine the game takes a while to fetch the pointer from the edge."""
            for _ in range(20):
                if not mouse("getmouselocation").startswith(b"x:0 "):
                    return True
                time.sleep(0.05)
            return False

        def flick(step):
            turn = step.state.turn
            breed = next(die.breed for die in turn.dice if not die.used)
            bug = next(
                bug for bug in step.state.bugs_of(0) if bug.breed == breed and bug.id not in turn.moved
            )
            chip = on_screen(player, bug)
            mouse("mousemove", *(chip + below_top), "mousedown", "1", "sleep", "0.1")
            pull = pull_for(player.camera, player.match, Flick(bug.id, 0.0, 290))
            assert chip.x + pull.x < -20
            for _ in range(STROKES):
                mouse("mousemove_relative", "--", *(pull / STROKES), "sleep", "0.03")
                if not wait_for_room():
                    break
            mouse("mouseup", "1")

        for command, reached in ((["play", "micro-mutants", "--seed", "3"], 3), (["resume"], 4)):
            with subprocess.Popen(
                [sys.executable, "-m", "game", *command], cwd=project, env=environment
            ) as game:
                try:
                    until(
                        lambda: len(steps()) >= 2,
                        lambda: steps() or mouse("mousemove", *(ready + below_top), "click", "1"),
                    )
                    until(lambda: len(steps()) >= reached, lambda: flick(steps()[-1]))  # noqa: B023
                finally:
                    game.kill()

    for step in steps()[2:4]:
        assert step.move.distance == pytest.approx(290, abs=10)
        assert step.move.heading == pytest.approx(0, abs=0.02)
        assert len(step.events[0].flicked.frames) > 15
