"""Drawing the events on the floor that are under way. Each is a function of the time alone."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.core.words import tr
from game.titles.crash_by_crash import events as ev
from game.titles.crash_by_crash.board import TILE_OF
from game.titles.crash_by_crash.moves import Push
from game.titles.crash_by_crash.state import ATTENDANT, SUPPLY, State, side_of
from game.titles.crash_by_crash.view import art
from game.titles.crash_by_crash.view.ground import loose_tile
from game.titles.crash_by_crash.view.layout import (
    CELL,
    PIT_CAR,
    SPOTS,
    battery_spot,
    pit_spot,
    tile_spot,
    unit,
)
from game.titles.crash_by_crash.view.log import scoring_so_far
from game.titles.crash_by_crash.view.painter import Painter, resting_place
from game.titles.crash_by_crash.view.timeline import GLIDE, SPARKS, FloorTimeline
from game.ui import effects, sprites, theme, widgets
from game.ui.easing import clamp, ease_in_out, ease_out, lerp
from game.ui.timeline import Clip
from physics.tracks import between

RUN_UP = 0.9  # cells behind its cell that a scooter starts its ram from
LANDED = 0.65  # the share of a ram that it takes to get there
RECOIL = 0.22  # cells
RECOIL_TIME = 0.2  # s
GONE = 0.7  # the share of a fall after which the scooter is back in its pit


def moving_pieces(clip: Clip[State], time: float) -> list[int]:
    """Those that the clip draws itself."""
    match clip.event:
        case ev.Placed(scooter) | ev.Lifted(scooter) | ev.Fell(scooter) | ev.Towed(scooter):
            return [scooter]
        case ev.Moved(shifts=shifts) if clip.share(time) < 1:
            return [shift.piece for shift in _involved(shifts)]
        case ev.Flew():
            return [ATTENDANT]
        case ev.Collapsed(tile):
            return _riders(clip.before, tile)
    return []


def _involved(shifts: Sequence[ev.Shift]) -> list[ev.Shift]:
    """Those that move, and those that the force passes through on its way there."""
    last = max((shift.start for shift in shifts if shift.start != shift.end), default=shifts[-1].start)
    return [shift for shift in shifts if shift.start <= last]


def draw_beneath(painter: Painter, clip: Clip[State], time: float) -> None:
    if isinstance(clip.event, ev.Collapsed):
        _collapse(painter, clip, clip.event.tile, time)


def draw_pieces(painter: Painter, timeline: FloorTimeline, clip: Clip[State], time: float) -> None:
    share = clamp(clip.share(time))
    match clip.event:
        case ev.Placed(scooter, cell, facing) if isinstance(clip.move, Push):
            behind = SPOTS[cell] - unit(facing) * RUN_UP
            if share < LANDED:
                _hop(painter, scooter, resting_place(clip.before, scooter), (behind, 1.0), share / LANDED)
            else:
                painter.piece(scooter, behind.lerp(SPOTS[cell], ((share - LANDED) / (1 - LANDED)) ** 2))
        case ev.Placed(scooter) | ev.Lifted(scooter):
            _hop(
                painter,
                scooter,
                resting_place(clip.before, scooter),
                resting_place(clip.after, scooter),
                share,
            )
        case ev.Flew(to):
            _hop(painter, ATTENDANT, (SPOTS[clip.before.attendant], 1.0), (SPOTS[to], 1.0), share)
        case ev.Moved() as moved if share < 1:
            _drive(painter, timeline, clip, moved, time)
        case ev.Fell(scooter) if found := timeline.brink(scooter):
            _, moved, shift = found
            place = SPOTS[moved.origin] + unit(moved.way) * (shift.end + 0.25 * ease_out(share))
            _drop(painter, scooter, place, share)
        case ev.Towed(scooter, cell):
            place = SPOTS[cell] - Vector2(0, 260 * share**3)
            top = painter.camera.to_screen(place)
            painter.canvas.line((top.x, painter.rack.floor.top), top, theme.QUIET, 2)
            painter.in_the_air(
                painter.picture(scooter), place, 1 + 0.4 * share, 14 * math.sin(9 * share), 5 * (1 - share)
            )


def draw_above(painter: Painter, timeline: FloorTimeline, clip: Clip[State], time: float) -> None:
    canvas, camera, share, floor = painter.canvas, painter.camera, clamp(clip.share(time)), painter.rack.floor
    match clip.event:
        case ev.Moved() as moved:
            _sparks(painter, timeline, clip, moved, time)
        case ev.Fell(scooter, points) if points and (found := timeline.brink(scooter)):
            _, moved, shift = found
            at = camera.to_screen(SPOTS[moved.origin] + unit(moved.way) * shift.end)
            effects.rising_label(canvas, f"+{points}", at, theme.ACCENT, share, floor)
        case ev.Charged(side, batteries):
            left = clip.after.teams[side].batteries
            for number in range(left - batteries, left) if batteries > 0 else range(left, left - batteries):
                effects.burst(
                    canvas, camera.to_screen(battery_spot(side, number)), 18, theme.GOOD, share, number
                )
        case ev.Paid(side, points):
            at = camera.to_screen(battery_spot(side, 0))
            effects.rising_label(canvas, f"–{points}", at, theme.DANGER, share, floor)
        case ev.Rang(cell):
            _ring(painter, timeline, cell, share, time)
        case ev.Counted(scooter, cell, points) if points:
            at = painter.at(cell) - Vector2(0, painter.radius * (0.4 + 0.7 * ease_out(share)))
            size = canvas.px(26)
            canvas.sprite(
                sprites.badge(f"+{points}", size, painter.colour(side_of(scooter)), theme.WHITE), at
            )
            if share < 1:
                canvas.ring(
                    painter.at(cell), painter.radius * (1 + 0.5 * share), theme.ACCENT, 4 * (1 - share)
                )


def _hop(
    painter: Painter, piece: int, start: tuple[Vector2, float], end: tuple[Vector2, float], share: float
) -> None:
    eased = ease_in_out(share)
    factor = lerp(start[1], end[1], eased) + 0.3 * math.sin(math.pi * eased)
    painter.in_the_air(painter.picture(piece), start[0].lerp(end[0], eased), factor)


def _drive(
    painter: Painter, timeline: FloorTimeline, clip: Clip[State], moved: ev.Moved, time: float
) -> None:
    tracks = {track.piece: track.frames for track in timeline.motion_of(moved).tracks}
    origin, since = SPOTS[moved.origin], time - clip.start - clip.wind_up
    share = clamp(since / (clip.length - clip.wind_up))
    sway = painter.canvas.sway
    for shift in _involved(moved.shifts):
        if shift.piece != ATTENDANT and painter.state.scooters[shift.piece] == SUPPLY:  # it has fallen
            continue
        if shift.start == shift.end:
            jolt = sway * math.sin(math.pi * clamp(since / RECOIL_TIME)) * (0.1 if shift.start else -RECOIL)
            painter.piece(shift.piece, origin + unit(moved.way) * (shift.start + jolt))
            continue
        start, end = (origin + unit(moved.way) * cells for cells in (shift.start, shift.end))
        if frames := tracks.get(shift.piece):
            _, x, y = between(frames, since)
            # The simulation stops a hair from the cell's centre; that is made up along the way.
            error = end - origin - Vector2(frames[-1][1:]) * CELL
            done = clamp((since - frames[0][0]) / max(0.01, frames[-1][0] - frames[0][0]))
            place = origin + Vector2(x, y) * CELL + error * done
        else:
            eased, is_swap = ease_in_out(since / GLIDE), moved.cause == "card" and len(moved.shifts) > 1
            place = start.lerp(end, eased) + (end - start).rotate(90) * 0.45 * is_swap * math.sin(
                math.pi * eased
            )
        if shift.piece == ATTENDANT or not sway:
            painter.piece(shift.piece, place)
        elif abs(shift.end - shift.start) > 1 and moved.cause == "push":  # a hard hit spins it right round
            painter.in_the_air(painter.picture(shift.piece), place, 1.0, 360 * ease_out(share))
        else:
            painter.in_the_air(
                painter.picture(shift.piece), place, 1.0, 55 * math.sin(2 * math.pi * share) * (1 - share)
            )


def _sparks(
    painter: Painter, timeline: FloorTimeline, clip: Clip[State], moved: ev.Moved, time: float
) -> None:
    canvas, camera, origin = painter.canvas, painter.camera, SPOTS[moved.origin]
    since, bumps = time - clip.start - clip.wind_up, list(timeline.motion_of(moved).bumps)
    if moved.cause == "pull" and clip.share(time) < 1:
        at = camera.to_screen(origin + unit(moved.way))
        canvas.dotted_ring(at, painter.radius * (2.2 - 1.3 * clip.share(time)), art.SPARK)
    elif clip.wind_up:
        target = unit(moved.way) * (moved.shifts[1].start - 0.5)
        bumps.append((0.0, target.x / CELL, target.y / CELL))
        if since < 0:
            tip = origin + target * (1 + since / clip.wind_up)
            canvas.line(camera.to_screen(origin + unit(moved.way) / 2), camera.to_screen(tip), art.SPARK, 5)
    elif moved.cause == "shove" and isinstance(clip.move, Push):
        bumper = unit(moved.way) / CELL / 2
        bumps.append((0.0, bumper.x, bumper.y))
    for number, (when, x, y) in enumerate(bumps):
        if 0 <= (age := (since - when) / SPARKS) < 1:
            at = camera.to_screen(origin + Vector2(x, y) * CELL)
            effects.burst(
                canvas, at, painter.radius * (0.8 + 0.25 * min(4, moved.force)), art.SPARK, age, number
            )


def _drop(painter: Painter, scooter: int, place: Vector2, share: float) -> None:
    """It spins away into the dark, and comes up again in its pit."""
    if share < GONE:
        depth = share / GONE
        painter.in_the_air(
            painter.picture(scooter), place, 1 - 0.8 * depth**1.5, 200 * depth**2, 3 * (1 - depth)
        )
    else:
        grown = ease_out((share - GONE) / (1 - GONE))
        painter.in_the_air(painter.picture(scooter), pit_spot(scooter), max(0.05, PIT_CAR * grown))


def _riders(state: State, tile: int) -> list[int]:
    return [scooter for scooter, cell in enumerate(state.scooters) if cell >= 0 and TILE_OF[cell] == tile]


def _collapse(painter: Painter, clip: Clip[State], tile: int, time: float) -> None:
    share = clamp((time - clip.start - clip.wind_up) / (clip.length - clip.wind_up))
    depth, centre = clamp(share / GONE), tile_spot(tile)
    factor, degrees = 1 - 0.8 * depth**1.5, 50 * depth**2
    if not share:
        centre = (
            centre + Vector2(math.sin(70 * time), math.cos(53 * time)) * 1.2 * painter.canvas.sway
        )  # it rattles first
    if depth < 1:
        painter.in_the_air(
            loose_tile(tile, painter.pixels, clip.before.values), centre, factor, degrees, 3 * (1 - depth)
        )
    for scooter in _riders(clip.before, tile):
        offset = SPOTS[clip.before.scooters[scooter]] - tile_spot(tile)
        _drop(painter, scooter, centre + offset.rotate(-degrees) * factor, share)


def _ring(painter: Painter, timeline: FloorTimeline, cell: int, share: float, time: float) -> None:
    canvas, at = painter.canvas, painter.at(cell)
    for wave in (share * 1.6, share * 1.6 - 0.3, share * 1.6 - 0.6):
        if 0 < wave < 1:
            canvas.ring(at, painter.radius * (1 + 4 * ease_out(wave)), art.BRASS, 4 * (1 - wave))
    swing = 5 * round(6 * painter.canvas.sway * math.sin(22 * share) * (1 - share))
    canvas.sprite(
        art.bell(painter.size(1.3), swing), at - Vector2(0, painter.radius * 1.3 * ease_out(3 * share))
    )
    first, second = scoring_so_far([clip for clip in timeline.clips if clip.start <= time])
    floor = painter.rack.floor
    for words, shift, ink in (
        (str(first), -78, painter.colour(0)),
        (tr("Scoring"), 0, theme.ACCENT),
        (str(second), 78, painter.colour(1)),
    ):
        ink = theme.mix(ink, theme.WHITE, 0.25)
        widgets.pill(canvas, words, (floor.centerx + shift, floor.top + 22), ink, floor, theme.HEADING)
