"""The ruler on the mat: how far a bug's power reaches."""

from pygame import Vector2

from game.core.words import decimal, tr
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme, widgets
from game.ui.theme import Colour
from physics.pieces import Piece, distance_to

HALF_WIDTH = 4.0  # points
IVORY = theme.rgb("#f3ead2")


def draw_ruler(painter: Painter, chip: Piece, reach: float, colour: Colour) -> None:
    """The zone in reach, and a ruler laid from the chip's edge to the zone's, towards the roomier side."""
    canvas, scale = painter.canvas, painter.camera.scale
    painter.zone(chip, reach, colour)
    along = Vector2(0, 1 if chip.y < painter.mat.height / 2 else -1)
    edge = 40 - distance_to(chip, chip.x, chip.y + along.y * 40)
    start, across = painter.at(chip) + along * edge * scale, Vector2(HALF_WIDTH, 0)
    end = start + along * reach * scale
    canvas.polygon([start - across, end - across, end + across, start + across], IVORY)
    for way in range(10, int(reach), 10):
        mark = start + along * way * scale
        canvas.line(mark - across, mark + across * (1.0 if way % 50 == 0 else 0.1), theme.GROUND, 1)
    label = tr("{cm} cm", cm=decimal(round(reach / 10, 1)))
    widgets.pill(canvas, label, end + along * 14, IVORY, painter.camera.viewport, theme.FINE)
