"""What every part of the table is drawn with."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.title import Setup
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import State
from game.titles.on_mars.view import art, faces
from game.titles.on_mars.view.ground import ground
from game.titles.on_mars.view.layout import HEX, Layout, Thing, hex_centre, layout_of
from game.ui import sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Place
from game.ui.pen import Pen
from game.ui.table_view import Picture
from game.ui.theme import Colour, rgb

PLATE = rgb("#232a48")
WELL = rgb("#0e1123")
SLOT_IN_ORBIT = rgb("#171c36")
DIM = rgb("#6b7499")
HEX_PICTURE = 1.18 * HEX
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
        return layout_of(self.content, self.state)

    def company(self, seat: int) -> str:
        return self.setup.seats[seat].side

    def colour(self, seat: int) -> Colour:
        return art.COMPANIES[self.company(seat)]

    def hex(self, at: int) -> Vector2:
        return hex_centre(self.content.board, at)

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
        self.backdrop(partial(ground, self.content.board))

    def sign(self, name: str, place: Place, size: float = 18, opacity: float = 1.0) -> None:
        self.stamp(faces.sign(name), place, size, opacity)

    def signs(self, names: Sequence[str], middle: Place, size: float = 15) -> None:
        for index, name in enumerate(names):
            self.sign(name, (middle[0] + 0.86 * size * (index - (len(names) - 1) / 2), middle[1]), size)

    def badge(self, words: str, place: Place, fill: Colour = art.INK, ink: Colour = theme.TEXT) -> None:
        self.stamp(lambda size: sprites.badge(words, size, fill, ink), place, 18)

    def light(self, thing: Thing, colour: Colour, width: float = 2) -> None:
        rect = self.layout[thing]
        if thing.sort == "hex":
            self.stamp(partial(art.hexagon, colour, fill=0.1 * width), rect.center, HEX_PICTURE)
        elif thing.sort in ROUND:
            radius = rect.width / 2 * self.camera.scale + width
            self.canvas.ring(self.camera.to_screen(rect.center), radius, colour, width)
        else:
            self.frame(rect, colour, 5, width)


class Part(NamedTuple):
    """A piece of the table that can be drawn again by itself."""

    area: FRect
    shows: Callable[[State], object]  # all that it depends on
    sorts: tuple[str, ...]  # of the things that may be on their way to it
    paint: Callable[[Painter], None]
