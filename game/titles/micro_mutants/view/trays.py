"""Trays over the mat: a row of chips to choose from, and the evolution cards that a base could take."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.words import tr, tr_count
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Base, Bug, Pose
from game.titles.micro_mutants.view.cards import breed_card, evolution_card, portrait
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Spot
from game.ui.cards import draw_card

CELL = 52
CARD = (216, 124)


def chip_cells(camera: Camera, over: Pose, count: int) -> list[FRect]:
    at = camera.to_screen((over.x, over.y))
    clear = Vector2(0, 20 * camera.scale + 36)
    row = FRect(0, 0, CELL * count, CELL)
    row.center = at - clear if (at - clear).y - CELL > camera.viewport.top else at + clear
    row.clamp_ip(camera.viewport.inflate(-12, -12))
    return [FRect(row.left + index * CELL, row.top, CELL, CELL).inflate(-4, -4) for index in range(count)]


def draw_chips(painter: Painter, cells: Sequence[FRect], bugs: Sequence[Bug]) -> None:
    canvas = painter.canvas
    canvas.box(cells[0].unionall(cells).inflate(12, 12), theme.PANEL, outline=theme.LINE)
    for cell, bug in zip(cells, bugs, strict=True):
        picture = portrait(
            painter.mat, painter.state, bug.seat, bug.breed, star=bool(bug.pose and bug.pose.star)
        )
        canvas.sprite(picture(canvas.px(40)), cell.center)
        card = breed_card(painter.mat, painter.state, bug.seat, bug.breed)
        canvas.add(Spot(f"about {bug.id}", cell, tip=f"{card.name}\n{card.text}"))


def card_trays(camera: Camera, mat: Mat, bases: Sequence[Base]) -> list[FRect]:
    trays = []
    for base in bases:
        tray = FRect(0, 0, (CARD[0] + 8) * (2 - len(base.cards)) + 8, CARD[1] + 44)
        inwards = 1 if base.x < mat.width / 2 else -1
        tray.center = camera.to_screen((base.x + inwards * 75, base.y)) + Vector2(inwards * tray.width / 2, 0)
        trays.append(tray.clamp(camera.viewport.inflate(-16, -16)))
    if len(trays) == 2 and trays[0].inflate(0, 16).colliderect(trays[1]):  # in a corner they are side by side
        upper, lower = sorted(trays, key=lambda tray: tray.top)
        lower.topleft = upper.left, upper.bottom + 12
        for tray in (upper, lower):
            tray.move_ip(0, min(0.0, camera.viewport.bottom - 8 - lower.bottom))
    return trays


def card_places(base: Base, tray: FRect) -> dict[int, FRect]:
    cards = (card for card in (0, 1) if card not in base.cards)
    return {
        card: FRect((tray.left + 8 + place * (CARD[0] + 8), tray.top + 36), CARD)
        for place, card in enumerate(cards)
    }


def draw_cards(painter: Painter, bases: Sequence[Base]) -> None:
    canvas = painter.canvas
    trays = card_trays(painter.camera, painter.mat, bases)
    for base, tray in zip(bases, trays, strict=True):
        canvas.line(painter.at(base), tray.center, theme.GOOD, 2)
    for base, tray in zip(bases, trays, strict=True):
        canvas.box(tray, theme.PANEL, outline=theme.GOOD)
        words = tr_count("For {count} supply", "For {count} supplies", base.price(painter.mat.content))
        words = tr("{price}: a large base, and one of these", price=words) if base.small else words
        canvas.text(words, (tray.left + 12, tray.top + 19), theme.SMALL_STRONG, theme.GOOD)
        for card, place in card_places(base, tray).items():
            draw_card(canvas, place, evolution_card(painter.mat, painter.state, base, card))
