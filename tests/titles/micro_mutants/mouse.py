"""Making a Micro Mutants move as a person would, with clicks and drags."""

from pygame import Vector2

from game.core.match import Match
from game.core.replay import Replay
from game.titles.micro_mutants.choices import has_loft, pull_scale
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Evolve, Flick, Free, Launch, Pass, Place, Use
from game.titles.micro_mutants.view.painter import bugs_at
from game.titles.micro_mutants.view.words import breed_name
from game.ui.pull import FULL_PULL
from physics.constants import LOFTS
from tests.matches import MICRO_MUTANTS


def match_at(table, seed=1):
    """A match that begins in a test's position."""
    return Match(Replay(MICRO_MUTANTS, table.setup, seed, table.state, MICRO_MUTANTS.rules_version))


def on_screen(player, thing):
    place = getattr(thing, "pose", thing)
    return player.camera.to_screen((place.x, place.y))


def grip_on(player, bug):
    """A point of the screen at which this bug is the top one, if there is any."""
    mat, state = player.scene.frame.view.mat, player.match.replay.state
    points = (
        Vector2(bug.pose.x, bug.pose.y) + Vector2(way, 0).rotate(30 * turn)
        for way in (0, 5, 9)
        for turn in range(12)
    )
    clear = next((point for point in points if bugs_at(mat, state, point)[0] == bug), None)
    return player.camera.to_screen(clear) if clear else on_screen(player, bug)


def pull_for(camera, match, move):
    """How far, and which way, to pull back."""
    share = move.distance / pull_scale(Mat(match.setup), match.replay.state)
    return -Vector2(max(9, share * FULL_PULL * camera.viewport.height), 0).rotate_rad(move.heading)


def set_loft(player, loft):
    slider = player.spot("loft").rect
    share = LOFTS.index(loft) / (len(LOFTS) - 1)
    player.click(Vector2(slider.left + 1 + (slider.width - 2) * share, slider.centery))


def make(player, move):
    match = player.match
    state = match.replay.state
    if isinstance(move, Flick | Launch) and has_loft(Mat(match.setup), state):
        set_loft(player, move.loft)
    match move:
        case Flick(bug):
            chip = on_screen(player, state.bugs[bug])
            player.drag(chip, chip + pull_for(player.camera, match, move))
        case Launch():
            anywhere = Vector2(player.camera.viewport.center) + Vector2(0, 200)
            player.drag(anywhere, anywhere + pull_for(player.camera, match, move))
        case Place(bug) if state.bugs[bug].pose:
            player.drag(grip_on(player, state.bugs[bug]), on_screen(player, move))
        case Place(bug):
            player.click(*filter(player.spot, ("Swarm", f"{breed_name(state.bugs[bug].breed)} instead")))
            player.click(on_screen(player, move))
        case Use(None):
            player.click(grip_on(player, state.bugs[state.turn.task.bug]))
        case Use(bug) | Free(bug) if state.bugs[bug].pose:
            player.click(grip_on(player, state.bugs[bug]))
        case Use(bug):
            player.pick(("tray", bug))
        case Evolve(base, card):
            player.click(next(filter(player.spot, ("Upgrade a base", "Buy a card"))))
            player.pick(("card", (base, card)))
        case Pass():
            player.click(player.scene.controls.actions()[-1].label)
            player.insist()
