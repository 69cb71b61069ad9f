"""Aim assist: the cloud of places where what is being aimed is likely to end."""

import numpy as np
from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.abilities import shake
from game.titles.micro_mutants.choices import THROWS, has_loft
from game.titles.micro_mutants.mat import IN_FLIGHT
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme, widgets
from physics import lofted_estimator
from physics.constants import BOLT_SCATTER
from physics.drops import skidded, throw_spread
from physics.estimator import Field, estimate, estimate_bolts
from physics.hand import draw_tremors
from physics.pieces import Piece

CLOUD = draw_tremors(np.random.default_rng(0), 140)  # always the same, so that the cloud does not shimmer


def draw_assist(painter: Painter, source: Piece, move: Flick | Launch) -> None:
    """For a bug's flick, the dots that would overlap an enemy are green."""
    mat, state, camera, task = painter.mat, painter.state, painter.camera, painter.state.turn.task
    end = Vector2(move.distance, 0).rotate_rad(move.heading) + Vector2(source.x, source.y)
    heading, distance = np.full(len(CLOUD), move.heading), np.full(len(CLOUD), move.distance)
    hits = np.zeros(len(CLOUD), bool)
    ground = mat.ground(state)
    if task and task.kind in THROWS:
        falls = np.asarray(complex(*end) + (CLOUD[:, 0] + 1j * CLOUD[:, 1]) * throw_spread(distance), complex)
        rests = skidded(mat.meteor, complex(source.x, source.y), falls, ground)
        x, y = rests.real, rests.imag
    else:
        bug, others = state.bugs[source.id], mat.pieces(state, without=source.id)
        chip = source if isinstance(move, Flick) else Piece(IN_FLIGHT, mat.token, source.x, source.y)
        scatter = shake(mat, state, bug)
        field = Field(others)
        if has_loft(mat, state):
            lofts = np.full(len(CLOUD), float(move.loft))
            landed = lofted_estimator.estimate(chip, field, heading, distance, lofts, CLOUD, scatter, ground)
        else:
            scatter *= BOLT_SCATTER if mat.is_skill else 1.0
            if task and task.kind == "bolt" and not ground.is_plain:
                enemies = np.flatnonzero(
                    [mat.is_enemy(state, bug.seat, one) and not one.flat for one in others]
                )
                landed = estimate_bolts(chip, field, enemies, heading, distance, CLOUD, scatter, ground)
            else:
                landed = estimate(chip, field, heading, distance, CLOUD, scatter, ground)
        x, y = landed.x, landed.y
        if isinstance(move, Flick):
            hits |= landed.overlaps[:, [mat.is_enemy(state, bug.seat, piece) for piece in others]].any(axis=1)
    for chosen, colour in ((~hits, theme.WHITE), (hits, theme.GOOD)):
        places = zip(x[chosen].tolist(), y[chosen].tolist(), strict=True)
        painter.canvas.dots([camera.to_screen(place) for place in places], 1.8, colour, 0.7)
    if percent := 5 * round(hits.mean() * 20):
        if not ground.is_plain:  # the cloud may be far from where the pull points
            end = Vector2(float(np.median(x)), float(np.median(y)))
        words = tr("about {percent}%", percent=percent)
        widgets.pill(
            painter.canvas,
            words,
            camera.to_screen(end) - Vector2(0, 48),
            theme.GOOD,
            camera.viewport,
            theme.SMALL_STRONG,
        )
