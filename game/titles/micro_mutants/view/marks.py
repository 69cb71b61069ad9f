"""The marks that the last turn leaves on the mat."""

from game.titles.micro_mutants.events import Eliminated, Fired, Flew, Missed, Placed
from game.titles.micro_mutants.view.animation import draw_miss
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.timeline import MatTimeline


def mark_step(painter: Painter, timeline: MatTimeline) -> None:
    """A faint trail from where a bug was flicked or fired, and a cross for each bug that was eliminated."""
    canvas, colour = painter.canvas, colour_of(timeline.before, timeline.step.seat)
    for clip in timeline.clips:
        bugs = clip.before.bugs
        match clip.event:
            case Flew(flicked=flicked) if start := bugs[flicked.bug].pose:
                canvas.dotted_line(painter.at(start), painter.at(flicked.pose), colour, 1.4, 0.5)
                canvas.dotted_ring(painter.at(start), 9 * painter.camera.scale, colour, 0.6)
            case Fired(by=by, fall=fall) if start := bugs[by].pose:
                canvas.dotted_line(painter.at(start), painter.camera.to_screen(fall.at), colour, 1.0, 0.5)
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
            draw_miss(painter, clip.event, rest)
