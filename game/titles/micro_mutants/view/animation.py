"""Drawing an event while it happens."""

import math

from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.events import (
    BaseHit,
    EarnedExtraShot,
    Eliminated,
    Flew,
    Missed,
    Placed,
    WentOut,
)
from game.titles.micro_mutants.state import Pose
from game.titles.micro_mutants.view import words
from game.titles.micro_mutants.view.aiming import draw_aim
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.timeline import WIND_UP, Clip, real_length
from game.ui import effects, theme, widgets
from game.ui.easing import clamp, ease_in_out, ease_out, lerp
from physics.tracks import Keyframe, sample

CARRY_HEIGHT = 16.0  # mm


def moving_bugs(clip: Clip) -> list[int]:
    """The bugs that the clip draws itself, in place of where the state has them."""
    match clip.event:
        case Flew(flicked=flicked, knocked=knocked):
            return [motion.bug for motion in (flicked, *knocked)]
        case Placed(bug):
            return [bug]
    return []


def draw_beneath(painter: Painter, clip: Clip, time: float) -> None:
    """What lies under the bugs."""
    share = clip.share(time)
    match clip.event:
        case BaseHit(base=base, destroyed=True):
            painter.base(clip.before.bases[base], clamp(1 - 2 * share), shake=4 * math.sin(share * 60))
        case WentOut(seat):
            for standing in clip.before.bases_of(seat):
                painter.base(standing, 1 - share)
            for bug in clip.before.bugs_of(seat):
                if bug.pose:
                    painter.bug(bug, bug.pose, 1 - share)


def draw_above(painter: Painter, clip: Clip, time: float) -> None:
    canvas, state, share = painter.canvas, clip.before, clip.share(time)
    viewport, scale = painter.camera.viewport, painter.camera.scale
    match event := clip.event:
        case Flew():
            _flight(painter, clip, event, time - clip.start)
        case Placed(bug, pose):
            carry(painter, bug, state.bugs[bug].pose or _off_table(painter, bug), pose, share)
        case Eliminated(bug) if lay := state.bugs[bug].pose:
            colour = colour_of(state, state.bugs[bug].seat)
            effects.burst(canvas, painter.at(lay), 44 * scale, colour, share, seed=bug)
            carry(painter, bug, lay, _off_table(painter, bug), clamp((share - 0.25) / 0.6))
            effects.rising_label(canvas, tr("Captured!"), painter.at(lay), theme.TEXT, share, viewport)
        case BaseHit(base=number, destroyed=destroyed):
            base = state.bases[number]
            effects.burst(
                canvas, painter.at(base), (95 if destroyed else 58) * scale, theme.DANGER, share, seed=number
            )
            label = tr("Base destroyed!") if destroyed else tr("Base damaged!")
            effects.rising_label(canvas, label, painter.at(base), theme.DANGER, share, viewport)
        case Missed(bug) if rest := state.bugs[bug].pose:
            draw_miss(painter, event, rest)
        case EarnedExtraShot(seat):
            effects.rising_label(
                canvas, tr("Extra shot!"), viewport.center, colour_of(state, seat), share, viewport
            )


def draw_miss(painter: Painter, missed: Missed, rest: Pose) -> None:
    chip, target = painter.at(rest), painter.camera.to_screen((missed.x, missed.y))
    clear = 20 * painter.camera.scale + 16
    place = Vector2((chip.x + target.x) / 2, min(chip.y, target.y) - clear)
    if place.y < painter.camera.viewport.top + 16:
        place.y = max(chip.y, target.y) + clear
    painter.canvas.dotted_line(chip, target, theme.WHITE, 1.2, 0.9)
    if painter.camera.viewport.collidepoint(chip):
        label = words.miss(missed.gap, missed.way)
        widgets.pill(painter.canvas, label, place, theme.TEXT, painter.camera.viewport, theme.SMALL_STRONG)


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


def _off_table(painter: Painter, bug: int) -> Pose:
    """Just beyond its owner's end of the mat, where the reserve is."""
    camp, mat = painter.state.armies[painter.state.bugs[bug].seat].camp, painter.mat
    down = 0.15 if "top" in camp else 0.85 if "bottom" in camp else 0.5
    return Pose(-45 if "left" in camp else mat.width + 45, mat.height * down)


def _flight(painter: Painter, clip: Clip, flew: Flew, seconds: float) -> None:
    bugs = clip.before.bugs
    real = max(0.0, seconds - WIND_UP) / (clip.length - WIND_UP) * real_length(flew)
    for motion in (*flew.knocked, flew.flicked):
        bug = bugs[motion.bug]
        if bug.pose and (not motion.frames or real <= motion.frames[0][0]):
            if motion.frames or seconds < WIND_UP:
                painter.bug(bug, bug.pose)
            else:  # tracks are optional in a file
                carry(painter, bug.id, bug.pose, motion.pose, real / real_length(flew))
        elif motion.frames:
            painter.airborne(bug, sample(motion.frames, real), flew.heading)
    if seconds < WIND_UP and bugs[flew.flicked.bug].pose:
        chip = painter.mat.chip(bugs[flew.flicked.bug])
        distance = flew.distance * ease_out(seconds / (WIND_UP * 0.7))
        draw_aim(painter, chip, flew.heading, distance, colour_of(clip.before, bugs[chip.id].seat))
