"""What is wrong with the frame on screen: words that are cut, spill out or collide, lost buttons, and stale pixels."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any
from unittest.mock import patch

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Place
from game.ui.easel import Easel
from game.ui.layer import Layer
from game.ui.theme import Type
from tools.hand import Hand

SLACK = 2.0  # points


class Proof:
    """It watches one frame being drawn. Words that a later panel covers no longer count."""

    def __init__(self) -> None:
        self.words: list[tuple[str, FRect]] = []
        self.boxes: list[FRect] = []
        self.spills: list[str] = []

    def box(self, rect: FRect) -> None:
        if rect.height >= 16:
            self.words = [(words, area) for words, area in self.words if not area.colliderect(rect)]
            self.boxes.append(rect.copy())

    def text(self, canvas: Canvas, words: str, area: FRect) -> None:
        if not words.strip() or not canvas.pixel_rect(area).colliderect(canvas.sheet.clip):
            return
        ground = next((box for box in reversed(self.boxes) if box.collidepoint(area.midleft)), canvas.rect)
        if area.right > ground.right + SLACK or area.left < -SLACK:
            self.spills.append(words)
        self.words.append((words, area))

    def faults(self) -> Iterator[str]:
        yield from (f"{words!r} is cut" for words, _ in self.words if words.endswith("…"))
        yield from (f"{words!r} spills out" for words in self.spills)
        for (one, here), (other, there) in combinations(self.words, 2):
            if one != other and here.inflate(-SLACK, 0).colliderect(there):
                yield f"{one!r} runs into {other!r}"


def faults(hand: Hand) -> list[str]:
    return [*proof_of(hand).faults(), *_lost_buttons(hand.app.canvas)]


def proof_of(hand: Hand) -> Proof:
    proof, box, text = Proof(), Canvas.box, Canvas.text

    def watched_box(canvas: Canvas, rect: FRect, *rest: Any, **named: Any) -> None:
        proof.box(rect)
        box(canvas, rect, *rest, **named)

    def watched_text(
        canvas: Canvas, words: str, at: Place, style: Type = theme.BODY, *rest: Any, **named: Any
    ) -> float:
        width, height = text(canvas, words, at, style, *rest, **named), 0.7 * style.size
        area = FRect(at[0] - width * named.get("align", 0), at[1] - height / 2, width, height)
        proof.text(canvas, canvas.written[-1], area)
        return width

    def dimmed(canvas: Canvas) -> None:
        proof.words, proof.boxes = [], []

    hand.wait(0)
    with (
        patch.multiple(Canvas, box=watched_box, text=watched_text, dim=dimmed),
        patch.object(Layer, "draw", _unkept),
    ):
        hand.send(pygame.WINDOWEXPOSED)
    hand.send(pygame.WINDOWEXPOSED)
    return proof


def stale_pixels(hand: Hand) -> int:
    """Those in which the window differs from a frame that keeps nothing of the ones before it."""
    shown = pygame.surfarray.array2d(hand.app.window.get_surface())
    kept = hand.app.easel
    hand.app.easel = Easel()
    with patch.object(Layer, "draw", _unkept):
        hand.app.draw()
    fresh = pygame.surfarray.array2d(hand.app.window.get_surface())
    pygame.surfarray.blit_array(hand.app.window.get_surface(), shown)
    hand.app.easel = kept
    return int(((shown ^ fresh) & 0xFFFFFF).astype(bool).sum())


def _unkept(layer: Layer, canvas: Canvas, rect: FRect, content: object, paint: Callable[[], None]) -> None:
    paint()


def _lost_buttons(canvas: Canvas) -> Iterator[str]:
    """A menu that has popped up may lie over buttons."""
    buttons = [spot for spot in canvas.spots if spot.click]
    yield from (f"{spot.key!r} is off the window" for spot in buttons if not canvas.rect.contains(spot.rect))
    for one, other in combinations(buttons, 2):
        is_popped_up = other.key.startswith("choice ") and not one.key.startswith("choice ")
        if not is_popped_up and one.rect.inflate(-1, -1).colliderect(other.rect):
            yield f"{one.key!r} lies under {other.key!r}"
