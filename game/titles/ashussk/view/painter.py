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
from game.titles.ashussk.view.layout import (
    BARRACKS,
    CENTRE,
    FIELD,
    FORTRESS,
    HOME_FIELD,
    layout_of,
)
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
        self.layout = layout_of(state)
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
        for seat in self.state.seats_in():
            self._domain(seat)
        for place, field in zip(self.layout.fields, self.state.fields, strict=True):
            self.put(
                art.field(
                    None if field.owner is None else self.clan(field.owner), field.level, self.size(FIELD)
                ),
                place,
            )
        for seat in range(len(self.state.clans)):
            self._home(seat)
        self._barracks(self.state.seat)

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
            center=self.camera.to_screen(place + Vector2(0.62, 0.62) * radius)
        )

    def roll(self) -> None:
        """This turn's dice, each on its field."""
        for site, sides, face in self.state.faces:
            rect = self.die_rect(self.state.seat, site)
            self.canvas.sprite(dice.numbered_face(sides, face, IVORY, self.canvas.px(DIE)), rect.center)

    def _domain(self, seat: int) -> None:
        """A clan's light fills the ice round what it holds, and its banners hang at its gate."""
        layout = self.layout
        gate = layout.cells[self.state.board.fortresses[seat]]
        held = [
            place
            for place, field in zip(layout.fields, self.state.fields, strict=True)
            if field.owner == seat
        ]
        for place, radius in ((gate, 78), *((place, 52) for place in held)):
            self.put(sprites.glow(self.size(radius), self.colour(seat)), place, 0.6)
        aside = (gate - CENTRE).normalize().rotate(90) * 47
        for place in (gate + aside, gate - aside):
            self.put(art.banner(self.clan(seat), self.size(19)), place.move_towards(CENTRE, 6))

    def _home(self, seat: int) -> None:
        clan = self.state.clans[seat]
        name = self.clan(seat)
        layout = self.layout
        scale = layout.scale(seat)
        opacity = 0.3 if clan.is_out else 1.0
        self.put(art.emblem(name, self.size(38 * scale)), layout.homes[seat], opacity)
        gate = layout.cells[self.state.board.fortresses[seat]]
        for place, radius in ((layout.sector(seat, 0), HOME_FIELD * scale), (gate, FORTRESS)):
            self.put(art.fortress(name, self.size(radius), has_fallen=clan.is_out), place)
        for site in range(HOME_FIELDS):
            place, radius = layout.site(seat, site)
            self.put(art.field(name, clan.home[site], self.size(radius)), place, opacity)

    def _barracks(self, seat: int) -> None:
        self.box(BARRACKS, PANEL, 10)
        for number in range(self.content.limits.garrison):
            place, radius = self.layout.bunk(seat, number)
            self.put(sprites.glow(self.size(radius - 2), BUNK, 0.85), place)
        for kind in KINDS:
            tile = self.layout.recruit(kind)
            rank = self.content.rank(kind, 1)
            self.box(tile, TILE, 7)
            self.put(art.unit(self.clan(seat), kind, 1, self.size(19)), (tile.left + 28, tile.centery))
            self.text(str(rank.price), (tile.left + 72, tile.centery), theme.HEADING, theme.ACCENT, align=0.5)
