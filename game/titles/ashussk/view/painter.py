"""Drawing the table of Ashussk through the camera."""

from collections.abc import Container, Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.core.title import Setup
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.content import KINDS, Content
from game.titles.ashussk.state import State, Unit
from game.titles.ashussk.view import art
from game.titles.ashussk.view.ice import ice
from game.titles.ashussk.view.layout import FIELD, FORTRESS, HOME_FIELD, SMALL_TOKEN, layout_for
from game.ui import dice, sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.pen import Pen
from game.ui.theme import Colour

PANEL, BUNK, TILE = theme.rgb("#0d1c3a"), theme.rgb("#16294e"), theme.rgb("#1d3563")
FOUGHT = 0.55  # the opacity of a unit that has been in this turn's attack
DIE = 25  # points
IVORY = theme.rgb("#e4ecff")


class Painter(Pen):
    def __init__(self, canvas: Canvas, camera: Camera, setup: Setup[Content], state: State) -> None:
        super().__init__(canvas, camera)
        self.setup, self.state = setup, state
        self.content = setup.content
        self.layout = layout_for(len(state.clans))
        self.standing = self.layout.standing(state)

    def clan(self, seat: int) -> str:
        return self.setup.seats[seat].side

    def colour(self, seat: int) -> Colour:
        return art.COLOURS[self.clan(seat)]

    def at(self, cell: int) -> Vector2:
        return self.camera.to_screen(self.layout.cells[cell])

    def size(self, radius: float) -> int:
        """Of a picture in pixels, for a thing of this radius in the world."""
        return max(2, self.canvas.px(2.16 * radius * self.camera.scale))

    def ring(self, place: Vector2, radius: float, colour: Colour, width: float = 2.5) -> None:
        self.canvas.ring(
            self.camera.to_screen(place), radius * self.camera.scale + width + 0.5, colour, width
        )

    def trail(self, path: Sequence[int], colour: Colour, radius: float = 2.2) -> None:
        for start, end in pairwise(path):
            self.canvas.dotted_line(self.at(start), self.at(end), colour, radius)

    def badge(
        self, words: str, place: Vector2, fill: Colour = art.INK, ink: Colour = theme.TEXT, size: int = 21
    ) -> None:
        self.put(sprites.badge(words, self.canvas.px(size), fill, ink), place)

    def picture(self, unit: Unit, radius: float) -> pygame.Surface:
        return art.unit(self.clan(unit.seat), unit.kind, unit.level, self.size(radius))

    def ground(self) -> None:
        self.backdrop(partial(ice, len(self.state.clans)))
        for place, field in zip(self.layout.fields, self.state.fields, strict=True):
            self.put(
                art.field(
                    None if field.owner is None else self.clan(field.owner), field.level, self.size(FIELD)
                ),
                place,
            )
        for seat in range(len(self.state.clans)):
            self._home(seat)
            self._barracks(seat)

    def units(self, without: Container[int | None]) -> None:
        for unit in self.state.units:
            if unit.id not in without:
                place, radius = self.standing[unit.id]
                self.put(self.picture(unit, radius), place, FOUGHT if unit.has_fought else 1.0)
        for seat in self.state.seats_in():
            count = sum(unit.id not in without for unit in self.state.garrison(seat))
            place = self.layout.cells[self.state.board.fortresses[seat]] + Vector2(19, 19)
            self.badge(str(count), place, art.INK, theme.TEXT if count else theme.DANGER, 24)

    def die_rect(self, seat: int, site: int) -> FRect:
        """Where a field's die lies."""
        place, radius = self.layout.site(seat, site)
        return FRect(0, 0, DIE, DIE).move_to(
            center=self.camera.to_screen(place + Vector2(0.55, 0.55) * radius)
        )

    def roll(self) -> None:
        """This turn's dice, each on its field."""
        for site, sides, face in self.state.faces:
            rect = self.die_rect(self.state.seat, site)
            self.canvas.sprite(dice.numbered_face(sides, face, IVORY, self.canvas.px(DIE)), rect.center)

    def _home(self, seat: int) -> None:
        clan, name, layout = self.state.clans[seat], self.clan(seat), self.layout
        self.put(art.emblem(name, self.size(21)), layout.homes[seat], 0.3 if clan.is_out else 1.0)
        for place, radius in (
            (layout.sector(seat, 0), HOME_FIELD),
            (layout.cells[self.state.board.fortresses[seat]], FORTRESS),
        ):
            self.put(art.fortress(name, self.size(radius), has_fallen=clan.is_out), place)
        for site in range(HOME_FIELDS):
            self.put(
                art.field(name, clan.home[site], self.size(HOME_FIELD)),
                layout.site(seat, site)[0],
                0.25 if clan.is_out else 1.0,
            )

    def _barracks(self, seat: int) -> None:
        if self.state.clans[seat].is_out:
            return
        canvas = self.canvas
        canvas.box(self.rect(self.layout.barracks[seat]), PANEL, 10)
        for number in range(self.content.limits.garrison):
            self.put(sprites.glow(self.size(SMALL_TOKEN - 2), BUNK, 0.85), self.layout.bunk(seat, number))
        for kind in KINDS:
            rect = self.rect(self.layout.recruit(seat, kind))
            canvas.box(rect, TILE, 7)
            canvas.sprite(
                art.unit(self.clan(seat), kind, 1, self.size(13.5)),
                (rect.left + rect.width * 0.36, rect.centery),
            )
            price = str(self.content.rank(kind, 1).price)
            canvas.text(
                price, (rect.left + rect.width * 0.81, rect.centery), theme.LABEL, theme.ACCENT, align=0.5
            )
