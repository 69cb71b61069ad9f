"""Between the rules and the physics: a move goes in, a storable outcome comes out."""

import cmath
import math
from random import Random

from game.titles.micro_mutants.abilities import shake
from game.titles.micro_mutants.content import PROJECTILES, Projectile
from game.titles.micro_mutants.events import (
    Fall,
    Fired,
    Flew,
    Frames,
    Handful,
    Motion,
    Scattered,
    Shoved,
    Touchdowns,
)
from game.titles.micro_mutants.mat import FIRST_BASE, FIRST_SUPPLY, IN_FLIGHT, Mat
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.state import Bug, Point, Pose, State, pose_of
from physics import flight, loft, lofted_flick
from physics.constants import BOLT_SCATTER
from physics.drops import Scatter, drop, throw
from physics.flick import Shot, flick
from physics.hand import Tremor, draw_tremor, launch
from physics.pieces import Piece
from physics.pushes import shove, skim
from physics.tracks import Track, rounded


def fly(mat: Mat, state: State, move: Flick, chance: Random | None, tracks: bool) -> Flew:
    bug = state.bugs[move.bug]
    chip = mat.chip(bug)
    shot = _shot(mat, state, chip, _launch(mat, state, bug, chip, move, chance), tracks)
    return Flew(move.heading, move.distance, motion(shot.flicked, shot.tracks), *_contacts(shot))


def _launch(
    mat: Mat, state: State, bug: Bug, chip: Piece, move: Flick | Launch, chance: Random | None
) -> flight.Launch:
    handling = chip.shape.handling
    tremor = _tremor(chance)
    if mat.is_skill:
        return loft.launch(handling, move.heading, move.distance, move.loft, tremor, shake(mat, state, bug))
    return launch(handling, move.heading, move.distance, tremor, shake(mat, state, bug))


def _shot(mat: Mat, state: State, chip: Piece, start: flight.Launch, tracks: bool) -> Shot:
    others = mat.pieces(state, without=chip.id)
    return (lofted_flick.flick if mat.is_skill else flick)(
        chip, others, start, tracks=tracks, ground=mat.ground(state)
    )


def fire(
    mat: Mat,
    state: State,
    bug: Bug,
    projectile: Projectile,
    move: Launch,
    chance: Random | None,
    tracks: bool,
) -> Fired:
    pose = pose_of(bug)
    token = Piece(IN_FLIGHT, mat.token, pose.x, pose.y)
    aim = bug.id, projectile, move.heading, move.distance
    if projectile == "bolt":
        scatter = shake(mat, state, bug) * (BOLT_SCATTER if mat.is_skill else 1.0)
        start = launch(token.shape.handling, move.heading, move.distance, _tremor(chance), scatter)
        enemies = [mat.chip(enemy) for enemy in state.enemies_of(bug.seat)]
        struck, track = skim(token, enemies, start, mat.ground(state))
        fall = Fall(_point(track[-1].x, track[-1].y), stored(track) if tracks else ())
        return Fired(*aim, fall, bugs=(struck.id,) if struck else ())
    shot = _shot(mat, state, token, _launch(mat, state, bug, token, move, chance), tracks)
    return Fired(*aim, _fall(shot.flicked, shot.tracks), *_contacts(shot))


def rehearse(mat: Mat, state: State, move: Flick | Launch) -> Flew | Fired:
    """A flick, or the shot on offer, as it would go with no scatter at all."""
    task = state.turn.task
    if isinstance(move, Flick):
        return fly(mat, state, move, None, tracks=True)
    if task is None:
        raise ValueError("no projectile is on offer")
    projectile = next(one for one in PROJECTILES if one == task.kind)
    return fire(mat, state, state.bugs[task.bug], projectile, move, None, tracks=True)


def _tremor(chance: Random | None) -> Tremor:
    return draw_tremor(chance) if chance else Tremor()


def repulse(mat: Mat, state: State, bug: Bug, enemies: list[Bug], tracks: bool) -> Shoved:
    shoved = [mat.chip(enemy) for enemy in enemies]
    others = [piece for piece in mat.pieces(state) if piece not in shoved]
    moved, paths = shove(
        mat.chip(bug), shoved, others, mat.content.powers.shove, tracks=tracks, ground=mat.ground(state)
    )
    return Shoved(tuple(motion(piece, paths) for piece in moved))


def drop_supplies(mat: Mat, state: State, count: int, chance: Random, tracks: bool) -> Scattered:
    centre, height = complex(mat.width, mat.height) / 2, mat.content.expert.drop_height
    scatter = drop(mat.token, count, centre, height, chance, tracks=tracks, ground=mat.ground(state))
    return _scattered("supplies", scatter)


def throw_handful(
    mat: Mat, state: State, what: Handful, move: Launch, chance: Random, tracks: bool
) -> Scattered:
    hand, way = mat.hand(state, state.turn.seat), cmath.rect(move.distance, move.heading)
    count = mat.content.terrain.handful
    start = complex(hand.x, hand.y)
    return _scattered(
        what, throw(mat.meteor, count, start, way, chance, tracks=tracks, ground=mat.ground(state))
    )


def _scattered(what: Handful, scatter: Scatter) -> Scattered:
    falls = tuple(_fall(piece, scatter.tracks) for piece in scatter.pieces)
    return Scattered(what, falls, tuple((round(time, 4), False) for time in scatter.impacts))


def _contacts(shot: Shot) -> tuple[tuple[Motion, ...], tuple[int, ...], tuple[int, ...], Touchdowns]:
    """The bugs knocked, the bugs and the bases overlapped, and the touchdowns."""
    under = [piece.id for piece in shot.overlaps]
    return (
        tuple(motion(piece, shot.tracks) for piece in shot.others if piece.id in shot.knocked),
        tuple(piece for piece in under if piece < FIRST_BASE),
        tuple(piece - FIRST_BASE for piece in under if FIRST_BASE <= piece < FIRST_SUPPLY),
        tuple((round(touch.time, 4), touch.on_chip) for touch in shot.touchdowns),
    )


def _point(x: float, y: float) -> Point:
    return round(x, 2), round(y, 2)


def _fall(piece: Piece, tracks: dict[int, Track]) -> Fall:
    return Fall(_point(piece.x, piece.y), stored(tracks.get(piece.id, [])))


def motion(piece: Piece, tracks: dict[int, Track]) -> Motion:
    angle = round(math.remainder(piece.angle, math.tau), 3)
    pose = Pose(round(piece.x, 2), round(piece.y, 2), angle, piece.level, piece.flipped)
    return Motion(piece.id, pose, stored(tracks.get(piece.id, [])))


def stored(track: Track) -> Frames:
    return tuple((time, x, y, z, angle, tumble) for time, x, y, z, angle, tumble in map(rounded, track))
