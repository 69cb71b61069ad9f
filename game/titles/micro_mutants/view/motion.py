"""Drawing things that move: along their recorded tracks, or carried by hand."""

import math

from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.choices import full_pull
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.state import Pose, State
from game.titles.micro_mutants.view.aiming import draw_aim
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.timeline import FADE, Physical, real_length
from game.ui.easing import clamp, ease_in_out, ease_out, lerp
from game.ui.timeline import Clip
from physics.pieces import Piece
from physics.tracks import Keyframe, sample

CARRY_HEIGHT = 16.0  # mm


def motions_of(event: Physical) -> tuple[ev.Motion, ...]:
    if isinstance(event, ev.Scattered):
        return ()
    return (*event.knocked, event.flicked) if isinstance(event, ev.Flew) else event.knocked


def draw_physical(painter: Painter, clip: Clip[State], event: Physical, time: float) -> None:
    mat, before, seconds = painter.mat, clip.before, time - clip.start
    real = max(0.0, seconds - clip.wind_up) / (clip.length - clip.wind_up) * real_length(event)
    heading = clip.move.heading if isinstance(clip.move, Flick | Launch) else 0.0
    for motion in motions_of(event) if seconds < clip.length else ():
        bug = before.bugs[motion.bug]
        if bug.pose and (not motion.frames or real <= motion.frames[0][0]):
            painter.bug(bug, bug.pose)
        elif motion.frames:
            painter.airborne(bug, sample(motion.frames, real), heading)

    opacity = clamp((clip.end - time) / FADE)
    source: Piece | None = None
    match event:
        case ev.Flew(flicked=flicked) if before.bugs[flicked.bug].pose:
            source = mat.chip(before.bugs[flicked.bug])
        case ev.Fired(by=by, projectile=projectile, fall=fall):
            source = mat.chip(before.bugs[by]) if before.bugs[by].pose else None
            painter.falling(projectile, mat.token, _frame(fall, real), opacity)
        case ev.Scattered(what, falls):
            source = mat.hand(before, before.turn.seat)
            shape = mat.token if what == "supplies" else mat.meteor
            for frame in sorted((_frame(fall, real) for fall in falls), key=lambda frame: frame.height):
                painter.falling(what, shape, frame, opacity)
    if source and seconds < clip.wind_up and isinstance(clip.move, Flick | Launch):
        distance = clip.move.distance * ease_out(seconds / (clip.wind_up * 0.7))
        draw_aim(
            painter, source, heading, distance, full_pull(mat, before), colour_of(before, before.turn.seat)
        )


def _frame(fall: ev.Fall, real: float) -> Keyframe:
    return sample(fall.frames, real) if fall.frames else Keyframe(real, *fall.at, 0.0, 0.0, 0.0)


def carry(painter: Painter, bug: int, start: Pose, end: Pose, share: float) -> None:
    """A bug lifted from one pose to another."""
    eased = ease_in_out(share)
    frame = Keyframe(
        time=0.0,
        x=lerp(start.x, end.x, eased),
        y=lerp(start.y, end.y, eased),
        height=CARRY_HEIGHT * math.sin(math.pi * eased),
        angle=start.angle + math.remainder(end.angle - start.angle, math.tau) * eased,
        tumble=math.pi * lerp(start.star, end.star, eased),
    )
    painter.airborne(painter.state.bugs[bug], frame, 0.0)
