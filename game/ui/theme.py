"""Colours, type and spacing."""

from typing import Literal, NamedTuple

Colour = tuple[int, int, int]
Weight = Literal["Regular", "Semibold", "Bold"]


def rgb(code: str) -> Colour:
    return int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16)


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`a` with this share of `b`."""
    red, green, blue = (round(one + (other - one) * share) for one, other in zip(a, b, strict=True))
    return red, green, blue


GROUND = rgb("#0f1220")
PANEL = rgb("#191e31")
RAISED = rgb("#242b45")
LINE = rgb("#333c5e")
TEXT = rgb("#eef1fa")
QUIET = rgb("#9aa4c4")
ACCENT = rgb("#ffc857")
DANGER = rgb("#ff7a6b")
GOOD = rgb("#5eead4")
BLACK = rgb("#000000")
WHITE = rgb("#ffffff")


class Type(NamedTuple):
    size: float
    weight: Weight = "Regular"


BANNER = Type(46, "Bold")
TITLE = Type(30, "Bold")
HEADING = Type(22, "Bold")
STRONG = Type(18, "Bold")
LABEL = Type(15, "Semibold")
BODY = Type(16)
SMALL = Type(14)
SMALL_STRONG = Type(14, "Semibold")
FINE = Type(13)

SMALLEST_WINDOW = (1280, 720)  # points
LARGEST_SIZE = 1.2  # of the interface; the screens that go so far make do with fewer points
GRID = 8
MARGIN = 24
RADIUS = 12
BUTTON_HEIGHT = 36
