"""What every part of the table is drawn with."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.title import Setup
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import State
from game.titles.on_mars.view import art, faces
from game.titles.on_mars.view.ground import ground
from game.titles.on_mars.view.layout import Layout, layout_of
from game.titles.on_mars.view.things import Thing
from game.ui import sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Place
from game.ui.pen import Pen
from game.ui.table_view import Picture
from game.ui.theme import Colour, Type, Weight, rgb

PLATE = rgb("#232a48")
WELL = rgb("#0e1123")
SLOT_IN_ORBIT = rgb("#171c36")
DIM = rgb("#6b7499")
HEX_PICTURE = 1.18  # times the width of a hex
# Small print is never larger in the world than this, nor on the screen than so many pixels: a larger window shows more.
SMALL_PRINT = 12.0
SMALL_PRINT_PIXELS = 14.5
SHRINKING = (1.0, 0.92, 0.84, 0.76)
LINE = 1.13  # of the size of the type
ROUND = ("berth", "open", "rover")


class Painter(Pen):
    def __init__(
        self,
        canvas: Canvas,
        camera: Camera,
        setup: Setup[Content],
        state: State,
        away: Collection[Thing] = (),
    ) -> None:
        """What is `away` is still on its way to where the state has it."""
        super().__init__(canvas, camera)
        self.setup, self.state, self.away = setup, state, away
        self.content = setup.content

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.setup, self.state)

    def company(self, seat: int) -> str:
        return self.setup.seats[seat].side

    def colour(self, seat: int) -> Colour:
        return art.COMPANIES[self.company(seat)]

    def hex(self, at: int) -> Vector2:
        return self.layout.hexes[at]

    @property
    def hex_picture(self) -> float:
        return HEX_PICTURE * self.layout.plan.hex

    def is_large(self, side: str) -> bool:
        return self.layout.plan.large == side

    def piece(self, seat: int, name: str) -> Picture:
        return partial(art.token, self.company(seat), name)

    def building(self, kind: str, owner: int | None, *, is_advanced: bool = False) -> Picture:
        company = self.company(owner) if kind == "shelter" and owner is not None else None
        return partial(art.building, kind, company, is_advanced=is_advanced)

    def things(self, sort: str, seat: int | None = None) -> list[tuple[Thing, FRect]]:
        return [
            (one, self.layout.things[one]) for one in self.layout.sorts[sort, seat] if one not in self.away
        ]

    def ground(self) -> None:
        self.backdrop(partial(ground, self.content.board, self.layout.plan.large))

    def sign(self, name: str, place: Place, size: float = 18, opacity: float = 1.0) -> None:
        self.stamp(faces.sign(name), place, size, opacity)

    def signs(self, names: Sequence[str], middle: Place, size: float = 15) -> None:
        for index, name in enumerate(names):
            self.sign(name, (middle[0] + 0.86 * size * (index - (len(names) - 1) / 2), middle[1]), size)

    def badge(self, words: str, place: Place, fill: Colour = art.INK, ink: Colour = theme.TEXT) -> None:
        self.stamp(lambda size: sprites.badge(words, size, fill, ink), place, 18)

    def small_print(self, weight: Weight = "Regular") -> Type:
        pixels = self.canvas.scale * self.camera.scale  # to a unit of the world
        return Type(min(SMALL_PRINT, SMALL_PRINT_PIXELS / pixels), weight)

    def passage(
        self,
        texts: Sequence[str],
        area: FRect,
        style: Type,
        colour: Colour = theme.TEXT,
        *,
        is_centred: bool = False,
    ) -> float:
        """The first of the texts that fits, if need be in smaller type. Returns the height used, or 0 if none fits."""
        for words, share in product(texts, SHRINKING):
            shrunk = Type(style.size * share, style.weight)
            lines = self._lines(words, shrunk, area.width)
            pitch = LINE * shrunk.size
            height = pitch * len(lines)
            if lines and height <= area.height + 1:
                top = area.centery - height / 2 if is_centred else area.top
                for row, line in enumerate(lines):
                    self.text(line, (area.left, top + pitch * (row + 0.5)), shrunk, colour)
                return height
        return 0

    def fits(self, words: str, area: FRect, style: Type) -> bool:
        """Without shrinking."""
        return 0 < len(self._lines(words, style, area.width)) * LINE * style.size <= area.height + 1

    def _lines(self, words: str, style: Type, room: float) -> Sequence[str]:
        """None at all if a word would have to be broken."""
        scale = self.camera.scale
        lines = self.canvas.wrap(words, Type(style.size * scale, style.weight), room * scale)
        parts = " ".join(lines).replace("-", " ").split()
        return lines if parts == words.replace("-", " ").split() else ()

    def light(self, thing: Thing, colour: Colour, width: float = 2) -> None:
        rect = self.layout[thing]
        if thing.sort == "hex":
            self.stamp(partial(art.hexagon, colour, fill=0.1 * width), rect.center, self.hex_picture)
        elif thing.sort in ROUND:
            radius = rect.width / 2 * self.camera.scale + width
            self.canvas.ring(self.camera.to_screen(rect.center), radius, colour, width)
        else:
            self.frame(rect, colour, 5, width)


class Part(NamedTuple):
    """A piece of the table that can be drawn again by itself."""

    area: Callable[[Layout], FRect]
    shows: Callable[[State], object]  # all that it depends on
    sorts: tuple[str, ...]  # of the things that may be on their way to it
    paint: Callable[[Painter], None]
