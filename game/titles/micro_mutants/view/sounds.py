"""The sounds of an event. An impact is as loud as it was hard, and is heard where it happened."""

import math
from random import Random

from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view import contacts
from game.ui.easing import clamp
from game.ui.sound_names import Effect
from game.ui.table_view import Cue
from physics.constants import GRAVITY
from physics.tracks import sample

HARDEST = 1400.0  # mm/s
USUAL_RADIUS = 11.0  # mm, of the chip whose sounds these are; a larger one is deeper
VARIETY = 0.09  # of the pitch, either way


def impacts(mat: Mat, before: State, event: ev.Flew | ev.Fired | ev.Scattered | ev.Shoved) -> list[Cue]:
    """Timed in the seconds of the physics."""
    cues = _landings(mat, before, event)
    ground = mat.ground(before)
    for frames, radius in contacts.tracks_of(mat, before, event):
        for bounce in contacts.bounces_of(frames, radius, ground):
            effect: Effect = "twang" if bounce.barrier.is_rail else "clack"
            cues.append(_cue(mat, frames, bounce.time, effect, 0.7 * bounce.speed, radius))
        if glide := contacts.glide_of(frames, ground):
            time, length = glide
            cues.append(_cue(mat, frames, time, "hiss", math.sqrt(GRAVITY * length), radius))
    return cues


def _landings(mat: Mat, before: State, event: ev.Flew | ev.Fired | ev.Scattered | ev.Shoved) -> list[Cue]:
    if isinstance(event, ev.Scattered):
        effect: Effect = "crack" if event.what == "meteors" else "thud"
        falls = [fall.frames for fall in event.falls if fall.frames]
        return [
            _cue(mat, frames, first_impact(frames), effect, 0.6 * _fall(frames), USUAL_RADIUS)
            for frames in falls
        ]
    cues = [_knock(mat, before, motion) for motion in event.knocked if len(motion.frames) > 1]
    if isinstance(event, ev.Shoved):
        return cues
    frames = event.flicked.frames if isinstance(event, ev.Flew) else event.fall.frames
    radius = (
        mat.shapes[before.bugs[event.flicked.bug].breed].radius
        if isinstance(event, ev.Flew)
        else mat.token.radius
    )
    if frames:
        cues.append(_cue(mat, frames, 0.0, "flick", math.sqrt(GRAVITY * event.distance) * 0.8, radius))
        for bounce, (time, on_chip) in enumerate(event.touchdowns[:2]):
            speed = (_fall(frames) + 200) * 0.3**bounce
            cues.append(_cue(mat, frames, time, "click" if on_chip else "thud", speed, radius))
    return cues


def pan_at(mat: Mat, x: float) -> float:
    return clamp(2 * x / mat.width - 1, -1, 1)


def first_impact(frames: ev.Frames) -> float:
    """When something that was dropped or thrown first stops falling."""
    lows = (
        now[0]
        for earlier, now, later in zip(frames, frames[1:], frames[2:], strict=False)
        if earlier[3] > now[3] <= later[3]
    )
    return next(lows, frames[-1][0])


def _fall(frames: ev.Frames) -> float:
    return math.sqrt(2 * GRAVITY * max(frame[3] for frame in frames))


def _knock(mat: Mat, before: State, motion: ev.Motion) -> Cue:
    frames = motion.frames
    struck_at = max(frame[0] for frame in frames if frame[1:3] == frames[0][1:3])
    speed = math.sqrt(2 * GRAVITY * math.dist(frames[0][1:3], frames[-1][1:3])) * 1.5
    return _cue(mat, frames, struck_at, "click", speed, mat.shapes[before.bugs[motion.bug].breed].radius)


def _cue(mat: Mat, frames: ev.Frames, time: float, effect: Effect, speed: float, radius: float) -> Cue:
    at = sample(frames, time)
    force = clamp(speed / HARDEST)
    whim = Random(f"{at.x:.1f} {at.y:.1f} {frames[-1][1]}").uniform(-VARIETY, VARIETY)
    pitch = (USUAL_RADIUS / radius) ** 0.5 * (0.88 + 0.24 * force) * (1 + whim)
    return Cue(time, effect, 0.15 + 0.85 * force, pan_at(mat, at.x), pitch)
