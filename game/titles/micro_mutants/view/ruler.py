"""The ruler on the mat: how far a bug's power reaches."""

from pygame import Vector2

from game.core.words import decimal, tr
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme, widgets
from game.ui.theme import Colour
from physics.pieces import Piece, distance_to, is_within

HALF_WIDTH = 4.0  # points
LABEL_ROOM = 20.0  # mm
IVORY = theme.rgb("#f3ead2")


def draw_ruler(painter: Painter, chip: Piece, reach: float, colour: Colour) -> None:
    """The zone in reach, and a ruler laid from the chip's edge to the zone's, where it covers nothing."""
    canvas, scale = painter.canvas, painter.camera.scale
    painter.zone(chip, reach, colour)
    along = _freest_way(painter, chip, reach)
    edge = 40 - distance_to(chip, chip.x + along.x * 40, chip.y + along.y * 40)
    start = painter.at(chip) + along * edge * scale
    across = along.rotate(90) * HALF_WIDTH
    end = start + along * reach * scale
    canvas.polygon([start - across, end - across, end + across, start + across], IVORY)
    for way in range(10, int(reach), 10):
        mark = start + along * way * scale
        canvas.line(mark - across, mark + across * (1.0 if way % 50 == 0 else 0.1), theme.GROUND, 1)
    label = tr("{cm} cm", cm=decimal(round(reach / 10, 1)))
    widgets.pill(canvas, label, end + along * 14, IVORY, painter.camera.viewport, theme.FINE)


def _freest_way(painter: Painter, chip: Piece, reach: float) -> Vector2:
    mat = painter.mat
    inwards = Vector2(0, 1 if chip.y < mat.height / 2 else -1)
    others = mat.pieces(painter.state, without=chip.id)
    near = [piece for piece in others if is_within(chip, piece, reach + LABEL_ROOM)]
    drawn = [rect for rect in painter.canvas.pieces if not rect.collidepoint(painter.at(chip))]

    def is_taken(point: Vector2) -> bool:
        if not mat.holds(*point) or any(distance_to(piece, *point) < 5 for piece in near):
            return True
        on_screen = painter.camera.to_screen(point)
        return any(rect.collidepoint(on_screen) for rect in drawn)

    def crowding(way: Vector2) -> int:
        spans = range(round(chip.shape.radius), round(chip.shape.radius + reach + LABEL_ROOM), 6)
        return sum(is_taken(Vector2(chip.x, chip.y) + way * span) for span in spans)

    best = inwards
    fewest = crowding(best)
    for degrees in range(20, 360, 20):
        if fewest and (count := crowding(inwards.rotate(degrees))) < fewest:
            best = inwards.rotate(degrees)
            fewest = count
    return best
