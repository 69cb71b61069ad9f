"""On the set-up screen, who the computer is in a seat."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.title import AnyTitle
from game.core.words import tr
from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.portraits import portrait
from game.ui.table_view import look_of

PLAIN = 76  # points for the cell that has no face
FACE = 30


def draw_characters(
    canvas: Canvas, row: FRect, key: str, title: AnyTitle, chosen: str, choose: Callable[[str], object]
) -> None:
    width = (row.width - PLAIN) / len(title.characters)
    for place, (character, name) in enumerate(title.characters.items()):
        cell = FRect(row.left + place * width, row.top, width - 4, row.height)
        ink = _draw_cell(canvas, cell, is_chosen=character == chosen)
        face = portrait(title.id, character, canvas.px(FACE))
        canvas.sprite(face, (cell.left + 4 + FACE / 2, cell.centery), 1.0 if character == chosen else 0.6)
        canvas.text(
            name, (cell.left + FACE + 10, cell.centery), theme.SMALL_STRONG, ink, room=cell.width - FACE - 12
        )
        style = look_of(title).label("character", character)
        canvas.add(
            Spot(
                f"{key}: {name}", cell, partial(choose, character), tip=f"{name}, {style.words}\n{style.tip}"
            )
        )
    cell = row.move_to(width=PLAIN, right=row.right)
    ink = _draw_cell(canvas, cell, is_chosen=not chosen)
    canvas.text(tr("No style"), cell.center, theme.SMALL_STRONG, ink, align=0.5, room=cell.width - 4)
    tip = tr("The computer plays as well as its level can, with no habits of its own.")
    canvas.add(Spot(f"{key}: plain", cell, partial(choose, ""), tip=tip))


def _draw_cell(canvas: Canvas, cell: FRect, *, is_chosen: bool) -> theme.Colour:
    """Returns the colour for its words."""
    if is_chosen or canvas.is_hovered(cell):
        canvas.box(cell, theme.LINE if is_chosen else theme.RAISED, 9)
    return theme.ACCENT if is_chosen else theme.QUIET
