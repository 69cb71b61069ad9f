"""Drawing things that move: along their recorded tracks, or carried by hand."""

import math
from random import Random

import pygame

from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.choices import full_pull
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.state import Pose, State
from game.titles.micro_mutants.view import contacts
from game.titles.micro_mutants.view.aiming import draw_aim, draw_skill_aim
from game.titles.micro_mutants.view.fittings import FROST, light_of
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.sounds import first_impact
from game.titles.micro_mutants.view.timeline import FADE, Physical, real_length
from game.ui import effects, sprites, theme
from game.ui.easing import clamp, ease_in_out, ease_out, lerp
from game.ui.timeline import Clip
from physics.constants import THICKNESS
from physics.ground import Ground
from physics.pieces import Piece
from physics.tracks import Keyframe, sample

CARRY_HEIGHT = 16.0  # mm
FLAME = (theme.rgb("#ffe9a8"), theme.rgb("#ffb03a"), theme.rgb("#ff6a1f"), theme.rgb("#b3261e"))
FLAME_PUFFS = 16
FLAME_LENGTH = 0.075  # s of the physics
SPARKS = 0.12  # s of the physics
FROST_PUFFS = 22
FROST_PACE = 0.008  # s of the physics between two
STRIKE = 0.2  # s of the physics


def motions_of(event: Physical) -> tuple[ev.Motion, ...]:
    if isinstance(event, ev.Scattered):
        return ()
    return (*event.knocked, event.flicked) if isinstance(event, ev.Flew) else event.knocked


def real_time(clip: Clip[State], time: float) -> float:
    """The seconds of the physics that a clip has got to."""
    length = real_length(clip.event) if isinstance(clip.event, Physical) else 0.0
    return max(0.0, time - clip.start - clip.wind_up) / (clip.length - clip.wind_up) * length


def draw_physical(painter: Painter, clip: Clip[State], event: Physical, time: float) -> None:
    mat, before, seconds = painter.mat, clip.before, time - clip.start
    real = real_time(clip, time)
    heading = clip.move.heading if isinstance(clip.move, Flick | Launch) else 0.0
    for motion in motions_of(event) if seconds < clip.length else ():
        bug = before.bugs[motion.bug]
        if bug.pose and (not motion.frames or real <= motion.frames[0][0]):
            painter.bug(bug, bug.pose)
        elif motion.frames:
            painter.airborne(bug, sample(motion.frames, real), heading)

    if seconds - clip.wind_up > 0 and seconds < clip.length:
        _draw_contacts(painter, before, event, real)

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
            for fall in falls if what == "meteors" and real else ():
                _burn(painter, fall, real)
            for frame in sorted((_frame(fall, real) for fall in falls), key=lambda frame: frame.height):
                painter.falling(what, shape, frame, opacity)
    if source and seconds < clip.wind_up and isinstance(clip.move, Flick | Launch):
        _draw_wind_up(painter, clip.move, before, source, ease_out(seconds / (clip.wind_up * 0.7)))


def _draw_wind_up(painter: Painter, move: Flick | Launch, before: State, source: Piece, share: float) -> None:
    mat = painter.mat
    colour = colour_of(before, before.turn.seat)
    longest = full_pull(mat, before, before.bugs[move.bug] if isinstance(move, Flick) else None, move.loft)
    if isinstance(move, Flick) and (mat.is_skill or not painter.has_aids):
        painter.squidger(source, move.heading, share, colour)
    if painter.has_aids and mat.is_skill:
        draw_skill_aim(painter, source, move.heading, min(1.0, share * move.distance / longest), colour)
    elif painter.has_aids:
        draw_aim(painter, source, move.heading, share * move.distance, longest, colour)


def _draw_contacts(painter: Painter, before: State, event: Physical, real: float) -> None:
    """Sparks where a wall or a rail is struck, and frost behind what slides on ice."""
    ground = painter.mat.ground(before)
    for frames, radius in contacts.tracks_of(painter.mat, before, event):
        for bounce in contacts.bounces_of(frames, radius, ground):
            if 0 <= (age := (real - bounce.time) / min(SPARKS, real_length(event) - bounce.time + 1e-3)) < 1:
                height = 0.0 if painter.has_aids else bounce.height + 2
                at, _ = painter.lifted(Keyframe(0.0, bounce.at.real, bounce.at.imag, height, 0.0, 0.0))
                size = (12 + 14 * clamp(bounce.speed / 2000)) * painter.camera.scale
                effects.burst(painter.canvas, at, size, light_of(bounce.barrier), age, round(bounce.at.real))
        if ground.ice and frames:
            _draw_frost(painter, frames, radius, ground, real)


def _draw_frost(painter: Painter, frames: ev.Frames, radius: float, ground: Ground, real: float) -> None:
    now = sample(frames, real)
    for puff in range(FROST_PUFFS):
        then = sample(frames, (math.floor(real / FROST_PACE) - puff) * FROST_PACE)
        is_behind = math.dist(then[1:3], now[1:3]) > radius
        if is_behind and then.height < THICKNESS and ground.friction(then.x, then.y) < contacts.ICY:
            chance = Random(round(then.time / FROST_PACE))
            specks = [
                (then.x + chance.gauss(0, radius / 3), then.y + chance.gauss(0, radius / 3)) for _ in range(3)
            ]
            places = [painter.camera.to_screen(speck) for speck in specks]
            painter.canvas.dots(places, 1.2 * painter.camera.scale, FROST, 0.8 * (1 - puff / FROST_PUFFS))


def _burn(painter: Painter, fall: ev.Fall, real: float) -> None:
    """A meteor's tail of fire, and the flash where it strikes."""
    if not fall.frames:
        return
    canvas = painter.canvas
    impact = first_impact(fall.frames)
    for puff in reversed(range(FLAME_PUFFS)):
        age = puff / FLAME_PUFFS
        if 0 <= (then := real - age * FLAME_LENGTH) <= impact:
            frame = sample(fall.frames, then)
            at, scale = painter.lifted(frame if painter.has_aids else frame._replace(height=frame.height + 8))
            size = min(400, 8 * round(canvas.px(painter.mat.meteor.radius * scale * (3.1 - 2 * age)) / 8))
            glow = sprites.glow(64, FLAME[int(age * len(FLAME))], 0.2)
            canvas.sprite(pygame.transform.scale(glow, (size, size)), at, 0.85 * (1 - age))
    if 0 <= (age := (real - impact) / STRIKE) < 1:
        at = painter.at(sample(fall.frames, impact))
        effects.burst(canvas, at, 42 * painter.camera.scale, FLAME[1], age, round(at.x))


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
