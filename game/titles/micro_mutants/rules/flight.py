"""Between the rules and the physics: a move goes in, a storable outcome comes out."""

import math
from random import Random

from game.titles.micro_mutants.events import Flew, Frames, Motion
from game.titles.micro_mutants.mat import FIRST_BASE, Mat
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.state import Pose, State
from physics.flick import flick
from physics.hand import draw_tremor, launch
from physics.pieces import Piece
from physics.tracks import Track, rounded


def fly(mat: Mat, state: State, move: Flick, chance: Random, tracks: bool) -> Flew:
    chip = mat.chip(state.bugs[move.bug])
    start = launch(chip.shape.handling, move.heading, move.distance, draw_tremor(chance))
    shot = flick(chip, mat.pieces(state, without=move.bug), start, tracks=tracks)
    under = [piece.id for piece in shot.overlaps]
    return Flew(
        move.heading,
        move.distance,
        flicked=motion(shot.flicked, shot.tracks),
        knocked=tuple(motion(piece, shot.tracks) for piece in shot.others if piece.id in shot.knocked),
        bugs=tuple(piece for piece in under if piece < FIRST_BASE),
        bases=tuple(piece - FIRST_BASE for piece in under if piece >= FIRST_BASE),
        touchdowns=tuple((round(touch.time, 4), touch.on_chip) for touch in shot.touchdowns),
    )


def motion(piece: Piece, tracks: dict[int, Track]) -> Motion:
    angle = round(math.remainder(piece.angle, math.tau), 3)
    pose = Pose(round(piece.x, 2), round(piece.y, 2), angle, piece.level, piece.flipped)
    return Motion(piece.id, pose, stored(tracks.get(piece.id, [])))


def stored(track: Track) -> Frames:
    return tuple((time, x, y, z, angle, tumble) for time, x, y, z, angle, tumble in map(rounded, track))
