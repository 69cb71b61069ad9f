"""The pieces that can be put on the mat: their names, their pictures, and the tray that offers them."""

from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.words import tr
from game.titles.micro_mutants.arranging import MOST, SIDES, Group, Item, has_room_for
from game.titles.micro_mutants.content import ArmyId, Content
from game.titles.micro_mutants.layout import LaidBase, LaidBug, LaidIce, LaidTerrain, LaidWall
from game.titles.micro_mutants.view import chips, markers
from game.titles.micro_mutants.view.editor.bench import Bench
from game.titles.micro_mutants.view.fittings import WALL_LIGHT
from game.titles.micro_mutants.view.powers import POWERS, TERRAIN
from game.titles.micro_mutants.view.words import Words, army_name, breed_name
from game.ui import sprites, theme
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import Label
from game.ui.theme import rgb
from physics.pieces import hexagon

WIDTH = 116
HEAD = 44
WALL = sprites.path("M-8 8 L8 -8", rgb("#a8734e"), 5.5) + sprites.path("M-8 8 L8 -8", WALL_LIGHT, 1.6)
ICE = '<circle r="10" fill="#9fd8f5" fill-opacity="0.8" stroke="#e6f7ff"/>' + sprites.path(
    "M-5 1 L1 -5 M-2 5 L5 -2", theme.WHITE, 1.2
)


class Sample(NamedTuple):
    key: str  # of its spot
    group: Group
    item: Item  # where it goes when it is only clicked


def samples_of(bench: Bench) -> list[list[Sample]]:
    """In two columns, the player's and the enemy's. What belongs to neither is below both."""
    mat = bench.content.mat
    middle = mat.width / 2, mat.height / 2
    columns = []
    for seat, army in enumerate(bench.armies()):
        side = SIDES[seat]
        at = round(mat.width * (0.25, 0.5)[seat]), mat.height / 2
        column = [Sample(f"{side} {breed}", side, LaidBug(breed, at)) for breed in bench.content.armies[army]]
        base = LaidBase((round(mat.width * (0.1, 0.75)[seat]), mat.height / 2))
        columns.append([*column, Sample(f"{side} base", "enemy_bases" if seat else "own_bases", base)])
    columns[0] += [
        Sample("supply", "supplies", middle),
        Sample("gravity", "terrain", LaidTerrain("gravity", middle)),
        Sample("wall", "walls", LaidWall(at=middle, angle=90, length=120)),
    ]
    columns[1] += [
        Sample("acid-pit", "terrain", LaidTerrain("acid-pit", middle)),
        Sample("wormhole", "terrain", LaidTerrain("wormhole", middle)),
        Sample("ice", "ice", LaidIce(at=middle, radius=70)),
    ]
    return columns


def label_of(content: Content, item: Item) -> Label:
    match item:
        case LaidBug(breed):
            power = content.breeds[breed].power
            return Label(breed_name(breed), tr(POWERS[power].short) if power else tr("No power"))
        case LaidBase():
            return Label(tr("Base"), tr("A whole base takes two hits."))
        case LaidTerrain(kind):
            return Label(*map(tr, TERRAIN[kind]))
        case LaidWall():
            return Label(tr("Wall"), Words.label("option", "mat", "walls").tip)
        case LaidIce():
            return Words.label("option", "mat", "ice")
    return Label(tr("Supply"), tr("Land a bug on one to take it."))


def draw_palette(canvas: Canvas, panel: FRect, bench: Bench) -> dict[str, tuple[FRect, Sample]]:
    """Its pieces take no clicks as spots, since a drag may begin on them. Returns where each is, by its key."""
    canvas.box(panel, theme.PANEL)
    inside = panel.inflate(-8, -8)
    columns = samples_of(bench)
    pitch = (inside.height - HEAD - 12) / len(columns[0])
    width = inside.width / 2
    cells = {}
    for seat, column in enumerate(columns):
        for row, sample in enumerate(column):
            is_neutral = not sample.group.startswith(SIDES)
            top = inside.top + HEAD + row * pitch + (12 if is_neutral else 4)
            cells[sample.key] = FRect(inside.left + seat * width, top, width, pitch), sample
            _draw_sample(canvas, cells[sample.key][0], sample, bench, bench.armies()[seat])
    for seat in range(len(SIDES)):
        _draw_army(
            canvas, FRect(inside.left + seat * width, inside.top, width, HEAD).inflate(-2, -2), bench, seat
        )
    canvas.box(FRect(inside.left + 6, cells["supply"][0].top - 4, inside.width - 12, 1), theme.LINE, 0)
    return cells


def _draw_army(canvas: Canvas, rect: FRect, bench: Bench, seat: int) -> None:
    army = bench.armies()[seat]
    colour = chips.LIVERIES[army].colour
    canvas.box(rect, theme.LINE if canvas.is_hovered(rect) else theme.RAISED, 9)
    side = tr("Enemy") if seat else tr("You")
    canvas.text(side, (rect.centerx, rect.top + 15), theme.SMALL_STRONG, colour, align=0.5)
    canvas.icon("down", (rect.centerx, rect.bottom - 11), 14, theme.QUIET)
    tip = f"{army_name(army)}\n" + tr("Click for another army.")
    canvas.add(Spot(f"{SIDES[seat]} army", rect, partial(bench.change_army, seat), tip=tip, repeat="rapid"))


def _draw_sample(canvas: Canvas, cell: FRect, sample: Sample, bench: Bench, army: ArmyId) -> None:
    has_room = has_room_for(bench.layout, sample.group)
    if has_room and canvas.is_hovered(cell):
        canvas.box(cell.inflate(-2, -2), theme.RAISED, 9)
    canvas.sprite(picture_of(bench, sample.item, army, canvas.px(38)), cell.center, 1.0 if has_room else 0.25)
    label = label_of(bench.content, sample.item)
    about = (
        label.tip if has_room else tr("There can be no more than {most} of these.", most=MOST[sample.group])
    )
    canvas.add(Spot(sample.key, cell, tip=f"{label.words}\n{about}", is_focusable=True))


def picture_of(bench: Bench, item: Item, army: ArmyId, size: int) -> pygame.Surface:
    match item:
        case LaidBug(breed):
            return chips.portrait(chips.Kind(army, breed, bench.mat.shapes[breed]), size)
        case LaidBase():
            across = bench.content.sizes.large_base
            return markers.base(army, hexagon(across), False, 0, 1.1 * size / across)
        case LaidTerrain(kind):
            return markers.round_marker(kind, size)
        case LaidWall():
            return _drawing(WALL, size)
        case LaidIce():
            return _drawing(ICE, size)
    return markers.round_marker("supplies", round(0.6 * size))


@lru_cache(maxsize=4)
def _drawing(body: str, size: int) -> pygame.Surface:
    return sprites.render_svg(body, (22, 22), (size, size))
