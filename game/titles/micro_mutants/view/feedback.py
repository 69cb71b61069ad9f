"""What a player did with a skill flick: where the pull pointed, and what was wrong with it, if anything was."""

import cmath
import math

from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.aim import aimed_at
from game.titles.micro_mutants.events import Flew
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State, pose_of
from game.titles.micro_mutants.view import contacts
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme
from physics.pieces import Piece, gap

CLEARLY_SHORT = 6.0  # mm


def pointed_at(before: State, flew: Flew) -> complex:
    start = pose_of(before.bugs[flew.flicked.bug])
    return complex(start.x, start.y) + cmath.rect(flew.distance, flew.heading)


def verdict(mat: Mat, before: State, flew: Flew) -> str:
    """On a flick that missed. Only the pull is judged: what the chip did beyond that is not the player's doing."""
    bug = before.bugs[flew.flicked.bug]
    chip = mat.chip(bug)
    target = aimed_at(mat, before, bug.seat, pose_of(bug), flew)
    if target is None:
        return ""
    aim = pointed_at(before, flew)
    line = complex(target.x - chip.x, target.y - chip.y)
    too_long = flew.distance - abs(line)
    turned = math.remainder(flew.heading - cmath.phase(line), math.tau)
    is_on_target = gap(Piece(chip.id, chip.shape, aim.real, aim.imag, chip.angle), target) == 0
    if words := _doing_of_the_mat(mat, before, flew, target, is_on_target=is_on_target):
        return words
    if is_on_target:
        knocked = [motion.bug for motion in flew.knocked]
        if target.id in knocked:
            return (
                tr("A little short: it met the rim")
                if too_long < -CLEARLY_SHORT
                else tr("Too flat: it met the rim")
            )
        return tr("Well aimed, but a chip was in the way") if knocked else tr("Well aimed, and unlucky")
    if abs(too_long) >= abs(turned * abs(line)):
        millimetres = round(abs(too_long))
        return (
            tr("Pulled {gap} mm too far", gap=millimetres)
            if too_long > 0
            else tr("Pulled {gap} mm short", gap=millimetres)
        )
    degrees = max(1, round(abs(math.degrees(turned))))
    if turned > 0:
        return tr("Aimed {degrees}° to the right", degrees=degrees)
    return tr("Aimed {degrees}° to the left", degrees=degrees)


def _doing_of_the_mat(mat: Mat, before: State, flew: Flew, target: Piece, *, is_on_target: bool) -> str:
    """Where a wall, a rail or ice had a say, the place that the pull pointed at is not the place that was meant."""
    ground = mat.ground(before)
    frames, radius = contacts.tracks_of(mat, before, flew)[0]
    bounces = contacts.bounces_of(frames, radius, ground)
    aim = pointed_at(before, flew)
    if any(not bounce.barrier.is_rail for bounce in bounces):
        return (
            tr("Too low for the wall") if is_on_target and not flew.knocked else tr("It bounced off a wall")
        )
    if bounces and not flew.knocked and (is_on_target or not mat.holds(aim.real, aim.imag)):
        return tr("It banked off the rail")
    # A bug is captured by coming down on it, which ice does not change.
    if target.flat and contacts.glide_of(frames, ground):
        start = pose_of(before.bugs[flew.flicked.bug])
        rest = flew.flicked.pose
        is_past = math.dist((start.x, start.y), (rest.x, rest.y)) > math.dist(
            (start.x, start.y), (target.x, target.y)
        )
        return tr("It slid too far on the ice") if is_past else tr("It slid across the ice, and missed")
    return ""


def draw_pointed_at(painter: Painter, before: State, flew: Flew) -> None:
    aim = pointed_at(before, flew)
    draw_cross(painter, painter.camera.to_screen((aim.real, aim.imag)))


def draw_cross(painter: Painter, centre: Vector2) -> None:
    for way in (Vector2(1, 0), Vector2(-1, 0), Vector2(0, 1), Vector2(0, -1)):
        for colour, width in ((theme.GROUND, 4), (theme.WHITE, 2)):
            painter.canvas.line(centre + way * 3, centre + way * 9, colour, width)
