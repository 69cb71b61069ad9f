"""A row of chips to choose from, over the table."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.titles.micro_mutants.state import Bug
from game.titles.micro_mutants.view.cards import breed_card, portrait
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme
from game.ui.canvas import Spot

CELL = 52


def draw_picker(painter: Painter, over: Bug, bugs: Sequence[Bug], pick: Callable[[Bug], None]) -> None:
    canvas, mat, state, viewport = painter.canvas, painter.mat, painter.state, painter.camera.viewport
    tray, clear = FRect(0, 0, CELL * len(bugs) + 8, CELL + 8), Vector2(0, 20 * painter.camera.scale + 36)
    at = painter.at(mat.chip(over))
    tray.center = at - clear if (at - clear).y - tray.height / 2 > viewport.top else at + clear
    tray.clamp_ip(viewport)
    canvas.box(tray, theme.PANEL, outline=theme.ACCENT)
    for index, bug in enumerate(bugs):
        cell = FRect(tray.left + 4 + index * CELL, tray.top + 4, CELL, CELL)
        if canvas.is_hovered(cell):
            canvas.box(cell, theme.LINE, 9)
        picture = portrait(mat, state, bug.seat, bug.breed, star=bool(bug.pose and bug.pose.star))
        canvas.sprite(picture(canvas.px(40)), cell.center)
        card = breed_card(mat, state, bug.seat, bug.breed)
        canvas.add(Spot(f"pick {bug.id}", cell, partial(pick, bug), tip=f"{card.name}\n{card.text}"))
