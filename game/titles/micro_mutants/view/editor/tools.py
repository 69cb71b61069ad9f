"""The bar under the mat: what can be done to the chosen piece, and what holds for the whole mat."""

from functools import partial

from pygame import FRect

from game.core.words import tr
from game.titles.micro_mutants.arranging import Item, has_room_for
from game.titles.micro_mutants.content import MATS
from game.titles.micro_mutants.layout import LaidBase, LaidBug, LaidIce, LaidWall
from game.titles.micro_mutants.view.editor.bench import Bench
from game.titles.micro_mutants.view.editor.palette import label_of
from game.titles.micro_mutants.view.words import Words
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.widgets import Action

NAME = 150  # points for the chosen piece's
MAT_CHOICE = 280


def draw_tools(canvas: Canvas, bar: FRect, bench: Bench) -> None:
    canvas.box(bar, theme.PANEL)
    inside = bar.inflate(-16, -12)
    if item := bench.item:
        name = label_of(bench.content, item).words
        canvas.text(name, (inside.left + 8, bar.centery), theme.LABEL, room=NAME - 12)
        widgets.button_row(canvas, (inside.left + NAME, bar.centery), _actions(bench, item), align=0)
    else:
        canvas.text(tr("No piece is chosen."), (inside.left + 8, bar.centery), theme.SMALL, theme.QUIET)
    mats = inside.move_to(width=MAT_CHOICE, right=inside.right)
    label = tr("Bugs go back")
    tip = tr("After each flick, your bugs return to where they began.")
    switch = inside.move_to(width=canvas.measure(label, theme.BODY) + 58, right=mats.left - 16)
    widgets.switch(canvas, switch, label, tip, bench.layout.returns, bench.let_return)
    kinds = []
    for kind in MATS:
        words, tip = Words.label("option", "mat", kind)
        if kind in ("walls", "ice"):
            tip = tr("Only the look. Walls and ice come from the palette, and go on any mat.")
        kinds.append((str(kind), words, tip))
    widgets.choice(canvas, mats, "mat", kinds, bench.mat.kind, bench.change_mat)


def _actions(bench: Bench, item: Item) -> list[Action]:
    actions = []
    if isinstance(item, LaidBug | LaidWall):
        actions += [
            Action(
                tr("Turn it left"),
                partial(bench.turn, -1),
                tr("Shift+R"),
                icon="anticlockwise",
                repeat="rapid",
            ),
            Action(tr("Turn it right"), partial(bench.turn, 1), "R", icon="clockwise", repeat="rapid"),
        ]
    if isinstance(item, LaidWall | LaidIce):
        actions += [
            Action(tr("Smaller"), partial(bench.grow, -1), "–", icon="minus", repeat="rapid"),
            Action(tr("Larger"), partial(bench.grow, 1), "+", icon="plus", repeat="rapid"),
        ]
    if isinstance(item, LaidBug):
        icon = "starred" if item.star else "star"
        actions.append(Action(tr("Star side up"), bench.flip, "F", item.star, icon, "steady"))
    if isinstance(item, LaidBase):
        actions.append(Action(tr("Damaged"), bench.flip, "F", item.damaged, "crack", "steady"))
    can_add = bench.chosen is not None and has_room_for(bench.layout, bench.chosen.group)
    return [
        *actions,
        Action(
            tr("Another of these"), bench.duplicate if can_add else None, "D", icon="copy", repeat="steady"
        ),
        Action(tr("Delete"), bench.delete, tr("Delete key"), icon="bin"),
    ]
