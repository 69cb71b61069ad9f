"""Making a Micro Mutants move as a person would, with clicks and drags."""

from pygame import Vector2

from game.core.match import Match
from game.core.replay import Replay
from game.titles.micro_mutants.moves import Flick, Pass, Place
from game.titles.micro_mutants.view.words import breed_name
from game.ui.pull import FULL_PULL
from tests.matches import MICRO_MUTANTS


def match_at(table, seed=1):
    """A match that begins in a test's position."""
    return Match(Replay(MICRO_MUTANTS, table.setup, seed, table.state, MICRO_MUTANTS.rules_version))


def on_screen(player, thing):
    place = getattr(thing, "pose", thing)
    return player.camera.to_screen((place.x, place.y))


def pull_for(camera, match, move):
    """How far, and which way, to pull back."""
    share = move.distance / match.setup.content.full_pull(len(match.replay.state.armies))
    return -Vector2(max(9, share * FULL_PULL * camera.viewport.height), 0).rotate_rad(move.heading)


def make(player, move):
    match = player.scene.match
    state = match.replay.state
    match move:
        case Flick(bug):
            chip = on_screen(player, state.bugs[bug])
            player.drag(chip, chip + pull_for(player.camera, match, move))
        case Place(bug) if state.turn.stage == "deploy":
            player.drag(on_screen(player, state.bugs[bug]), on_screen(player, move))
        case Place(bug):
            if player.spot(swap := f"{breed_name(state.bugs[bug].breed)} instead"):
                player.click(swap)
            player.click(on_screen(player, move))
        case Pass():
            player.click(player.scene.controls.actions()[-1].label)
