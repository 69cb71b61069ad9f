"""Bursts and rising labels. Each is a function of its age alone, so a replay can be scrubbed through one."""

from random import Random

from pygame import FRect, Vector2

from game.ui import sprites, theme
from game.ui.canvas import Canvas, Place
from game.ui.easing import clamp, ease_out
from game.ui.theme import Colour


def burst(canvas: Canvas, at: Vector2, radius: float, colour: Colour, age: float, seed: int = 0) -> None:
    """A flash, a ring and flying sparks. `age` runs from 0 to 1."""
    grown, left = ease_out(age), 1 - clamp(age)
    if canvas.display.is_calm:
        canvas.ring(at, 0.6 * radius, colour, 2.5)
        return
    canvas.sprite(sprites.glow(canvas.px(radius * 1.8), colour), at, left * left)
    if age < 0.6:
        canvas.ring(
            at, radius * (0.25 + 0.75 * grown), theme.mix(theme.WHITE, colour, grown), 4.5 * (0.7 - age)
        )
    chance = Random(seed)
    for size, tint in ((2.6, colour), (1.7, theme.WHITE)):
        ways = [Vector2(chance.uniform(0.5, 1.35), 0).rotate(chance.uniform(0, 360)) for _ in range(13)]
        canvas.dots([at + way * radius * grown for way in ways], size, tint, clamp(1.6 * left))


def rising_label(canvas: Canvas, words: str, at: Place, colour: Colour, age: float, inside: FRect) -> None:
    style = theme.HEADING
    rect = FRect(0, 0, canvas.measure(words, style) + 16, 36)
    rect.center = at[0], at[1] - 30 - 22 * ease_out(age) * canvas.sway
    rect.clamp_ip(inside)
    opacity = clamp(4 * (1 - age))
    for offset, ink in (((1.5, 2), theme.GROUND), ((0, 0), colour)):
        canvas.text(words, Vector2(rect.center) + offset, style, ink, align=0.5, opacity=opacity)
