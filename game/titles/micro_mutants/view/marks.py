"""The marks that the last turn leaves on the mat."""

from pygame import FRect, Vector2

from game.titles.micro_mutants.events import Eliminated, Fired, Flew, Missed, Placed
from game.titles.micro_mutants.view import contacts, feedback
from game.titles.micro_mutants.view.animation import draw_miss
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.timeline import MatTimeline
from game.ui import theme, widgets
from physics.pieces import is_within


def mark_step(painter: Painter, timeline: MatTimeline) -> None:
    """A faint trail from where a bug was flicked or fired, and a cross for each bug that was eliminated."""
    canvas, colour = painter.canvas, colour_of(timeline.before, timeline.step.seat)
    ground = painter.mat.ground(timeline.before)
    for clip in timeline.clips:
        bugs = clip.before.bugs
        match clip.event:
            case Flew(flicked=flicked) if start := bugs[flicked.bug].pose:
                radius = painter.mat.shapes[bugs[flicked.bug].breed].radius
                turns = contacts.turns_of(flicked.frames, radius, ground)
                painter.route(
                    [(start.x, start.y), *turns, (flicked.pose.x, flicked.pose.y)], colour, 1.4, 0.5
                )
                canvas.dotted_ring(painter.at(start), 9 * painter.camera.scale, colour, 0.6)
            case Fired(by=by, fall=fall) if start := bugs[by].pose:
                turns = contacts.turns_of(fall.frames, painter.mat.token.radius, ground)
                painter.route([(start.x, start.y), *turns, fall.at], colour, 1.0, 0.5)
            case Placed(bug, pose, "teleported" | "carried" | "warped") if start := bugs[bug].pose:
                canvas.dotted_line(painter.at(start), painter.at(pose), colour, 1.0, 0.35)
            case Eliminated(bug) if lay := bugs[bug].pose:
                canvas.icon(
                    "close",
                    painter.at(lay),
                    26 * painter.camera.scale,
                    colour_of(clip.before, bugs[bug].seat),
                )


def mark_miss(painter: Painter, timeline: MatTimeline) -> None:
    for clip in timeline.clips:
        if isinstance(clip.event, Missed) and (rest := clip.before.bugs[clip.event.bug].pose):
            if painter.state.bugs[clip.event.bug].pose != rest:
                painter.bug(clip.before.bugs[clip.event.bug], rest, 0.4)  # the practice mat has taken it back
            if not painter.mat.is_skill:
                draw_miss(painter, clip.event, rest)


def mark_aim(painter: Painter, timeline: MatTimeline) -> None:
    """Where a person's pull pointed, beside where the chip landed."""
    flew = timeline.flew
    if not (timeline.shows_aim and flew and timeline.before.bugs[flew.flicked.bug].pose):
        return
    feedback.draw_pointed_at(painter, timeline.before, flew)
    if timeline.verdict:
        landing = painter.at(flew.flicked.pose)
        side = 26 * painter.camera.scale
        painter.canvas.pieces.append(FRect(0, 0, side, side).move_to(center=landing))
        above = landing - Vector2(0, side + 12)
        label = widgets.pill(
            painter.canvas, timeline.verdict, above, theme.TEXT, painter.camera.viewport, theme.SMALL_STRONG
        )
        painter.canvas.pieces.append(label)  # so that a power's ruler keeps off it


def mark_survivors(painter: Painter) -> None:
    """A bug that touches terrain and lives shows why: its centre is outside the rim, or it was only knocked there."""
    canvas = painter.canvas
    for marker in painter.mat.terrain(painter.state):
        for chip in (painter.mat.chip(bug) for bug in painter.state.bugs if bug.pose):
            if is_within(chip, marker, 0.0):
                centre = painter.at(chip)
                canvas.ring(painter.at(marker), marker.shape.radius * painter.camera.scale, theme.DANGER, 1.5)
                canvas.disc(centre, 7, theme.GROUND)
                canvas.icon("tick", centre, 13, theme.GOOD)


def mark_truce(painter: Painter) -> None:
    if painter.mat.truce_left(painter.state):
        for base in filter(painter.state.is_standing, painter.state.bases):
            radius = painter.mat.footprint(base).shape.radius + 2
            painter.canvas.dotted_ring(painter.at(base), radius * painter.camera.scale, theme.GOOD)
