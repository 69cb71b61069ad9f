"""Runs in a process of its own, in which neither the rules nor the physics can be imported."""

import sys
from pathlib import Path


def is_barred(name):
    parts = name.split(".")
    is_rules = parts[:2] == ["game", "titles"] and "rules" in parts
    return is_rules or parts[0] == "pymunk" or name == "physics.flight"


class Barrier:
    def find_spec(self, name, path=None, target=None):
        if is_barred(name):
            raise ImportError(f"{name} is disabled")


def disable_rules():
    assert not any(map(is_barred, sys.modules))
    sys.meta_path.insert(0, Barrier())


def watch(path, steps):
    """Play the replay and its highlights, and export from it. Gives the step reached and the exit code."""
    from game.cli.main import main
    from game.core.home import Home
    from game.screens.shell import Shell
    from game.ui.app import App
    from game.ui.sound import Speaker
    from game.ui.window import open_window

    app = App(open_window((800, 500)), Speaker(0))
    Shell(app, Home(Path(path).parent / "home")).watch(Path(path))
    viewer = app.scenes[-1]
    # Every step is played, but a long match leaves frames undrawn. Their number is even, so that the drawn
    # ones fall both on the steps and on the rests between them.
    undrawn = 2 * (steps // 400)

    def play_to_the_end():
        while viewer.transport.direction:
            for _ in range(undrawn):
                viewer.transport.update(1.3)
            app.tick([], 1.3)

    play_to_the_end()
    viewer.transport.toggle_highlights()
    play_to_the_end()
    reached = viewer.playback.moment.step
    app.quit()
    app.window.destroy()
    return reached, main(["export", path, f"{path}.gif", "--steps", "1:1", "--size", "320x180"])
