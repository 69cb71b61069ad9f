"""A suggested move, drawn on the mat."""

from functools import lru_cache

from pygame import Vector2

from game.core.steps import Move
from game.core.words import tr
from game.titles.micro_mutants.choices import THROWS, has_loft
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick, Launch, Place
from game.titles.micro_mutants.rules.flight import rehearse
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view import contacts
from game.titles.micro_mutants.view.feedback import draw_cross
from game.titles.micro_mutants.view.painter import Painter
from game.titles.micro_mutants.view.side_view import loft_name
from game.ui import theme, widgets
from physics.pieces import Piece, Point


def draw_hint(painter: Painter, move: Move, *, has_label: bool) -> None:
    mat, state, task = painter.mat, painter.state, painter.state.turn.task
    match move:
        case Flick(bug):
            _draw_way(painter, mat.chip(state.bugs[bug]), move, has_label=has_label)
        case Launch() if task:
            source = (
                mat.hand(state, state.turn.seat) if task.kind in THROWS else mat.chip(state.bugs[task.bug])
            )
            _draw_way(painter, source, move, has_label=has_label)
        case Place(bug, x, y):
            pose = mat.facing_centre(x, y)
            if lay := state.bugs[bug].pose:
                painter.canvas.dotted_line(painter.at(lay), painter.at(pose), theme.GOOD, 1.8)
            painter.halo(mat.chip(state.bugs[bug], pose), theme.GOOD)
            painter.bug(state.bugs[bug], pose, 0.6)


def _draw_way(painter: Painter, source: Piece, move: Flick | Launch, *, has_label: bool) -> None:
    canvas, start = painter.canvas, painter.at(source)
    end = start + Vector2(move.distance * painter.camera.scale, 0).rotate_rad(move.heading)
    painter.halo(source, theme.GOOD)
    if route := route_of(painter.mat, painter.state, source, move):
        painter.route(route, theme.GOOD, 1.8)
        canvas.ring(painter.camera.to_screen(route[-1]), 19 * painter.camera.scale, theme.GOOD, 2)
        draw_cross(painter, end)
    else:
        canvas.dotted_line(start.move_towards(end, 20), end.move_towards(start, 20), theme.GOOD, 1.8)
        canvas.ring(end, 19 * painter.camera.scale, theme.GOOD, 2)
    if not has_label or (painter.mat.is_skill and not has_loft(painter.mat, painter.state)):
        return
    label = loft_name(move.loft) if painter.mat.is_skill else tr("{cm} cm", cm=round(move.distance / 10))
    behind = start + (start - end).clamp_magnitude(1) * (source.shape.radius * painter.camera.scale + 52)
    widgets.pill(canvas, label, behind, theme.GOOD, painter.camera.viewport)


@lru_cache(maxsize=2)
def route_of(mat: Mat, state: State, source: Piece, move: Flick | Launch) -> list[Point]:
    """The way of the perfect shot if the mat bends or lengthens it, and otherwise nothing."""
    ground = mat.ground(state)
    task = state.turn.task
    if ground.is_plain or (task and task.kind in THROWS):
        return []
    event = rehearse(mat, state, move)
    frames, radius = contacts.tracks_of(mat, state, event)[0]
    turns = contacts.turns_of(frames, radius, ground)
    if not turns and not contacts.glide_of(frames, ground):
        return []
    return [(source.x, source.y), *turns, (frames[-1][1], frames[-1][2])]
