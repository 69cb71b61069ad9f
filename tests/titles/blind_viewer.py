"""Runs in a process of its own, in which neither the rules nor the physics can be imported."""

import sys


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


def watch(path):
    """Play the replay and its highlights, and export from it. Gives the step reached and the exit code."""
    from game.cli.main import main
    from game.core.home import Home
    from tools.hand import Hand

    hand = Hand(Home(path.parent / "home"), (800, 500))
    hand.shell.watch(path)
    viewer = hand.scene
    while viewer.transport.direction:
        hand.wait(1.3)
    viewer.transport.toggle_highlights()
    while viewer.transport.direction:
        hand.wait(1.3)
    reached = viewer.playback.moment.step
    hand.close()
    return reached, main(["export", str(path), f"{path}.gif", "--steps", "1:1", "--size", "320x180"])
