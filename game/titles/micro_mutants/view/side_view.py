"""The arc of the flick that is being aimed, seen from the side, with the face that it would land on.

It is always as wide, so it tells nothing of the distance.
"""

import math

import numpy as np
from pygame import FRect, Vector2

from game.core.words import tr
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme
from game.ui.table_view import Picture
from physics.constants import HIGHEST_SKIM, LOWEST_LOB
from physics.loft import arc_of

SIZE = (140, 74)
SPAN = 84.0  # points from the launch to the rest
FACE = 30.0


def loft_name(loft: int) -> str:
    if loft <= HIGHEST_SKIM:
        return tr("Skim {degrees}°", degrees=loft)
    return tr("Lob {degrees}°", degrees=loft) if loft >= LOWEST_LOB else tr("Flick {degrees}°", degrees=loft)


def draw_side_view(painter: Painter, panel: FRect, loft: int, face: Picture, *, is_star: bool) -> None:
    canvas = painter.canvas
    canvas.box(panel, theme.PANEL, 10, outline=theme.TEXT if is_star else theme.LINE)
    start = Vector2(panel.left + 10, panel.bottom - 20)
    angle = math.radians(loft)
    arc = arc_of(np.array(1000 * math.cos(angle)), np.array(1000 * math.sin(angle)))
    carry = SPAN * float(arc.carry / (arc.carry + arc.run))
    canvas.line(start, start + Vector2(SPAN, 0), theme.LINE, 2)
    shares = [dot / 12 for dot in range(13)]
    canvas.dots(
        [start + carry * share * Vector2(1, -math.tan(angle) * (1 - share)) for share in shares],
        1.6,
        theme.ACCENT,
    )
    canvas.line(start + Vector2(carry, 0), start + Vector2(SPAN, 0), theme.ACCENT, 2)
    canvas.sprite(face(canvas.px(FACE)), (panel.right - 6 - FACE / 2, start.y - 12))
    canvas.text(loft_name(loft), (panel.left + 10, panel.bottom - 9), theme.FINE, theme.QUIET)
    if is_star:
        canvas.text(tr("Star up"), (panel.right - 8, panel.bottom - 9), theme.FINE, align=1)
