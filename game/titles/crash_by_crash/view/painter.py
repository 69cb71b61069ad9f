"""Drawing the floor's things through the camera."""

import pygame
from pygame import Vector2

from game.core.title import Setup
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.state import ATTENDANT, LIFTED, MAGNETS, SUPPLY, State, side_of
from game.titles.crash_by_crash.view import art
from game.titles.crash_by_crash.view.ground import ground
from game.titles.crash_by_crash.view.layout import CELL, PIT_CAR, SPOTS, Rack, battery_spot, cell_at, pit_spot
from game.ui import sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.pen import Pen
from game.ui.theme import Colour

HOVERING = Vector2(0, -14)  # where a lifted scooter waits, from the cell that it left


def cell_under(camera: Camera, at: Vector2 | None) -> int | None:
    """`at` is a point of the screen."""
    return (
        cell_at(camera.to_world(at))
        if at is not None and Rack(camera.viewport).floor.collidepoint(at)
        else None
    )


def resting_place(state: State, piece: int) -> tuple[Vector2, float]:
    """Where a piece is in the world, and how large it is shown there."""
    cell = state.attendant if piece == ATTENDANT else state.scooters[piece]
    if cell == LIFTED and state.turn.lifted_from is not None:
        return SPOTS[state.turn.lifted_from] + HOVERING, 1.25
    return (SPOTS[cell], 1.0) if cell >= 0 else (pit_spot(piece), PIT_CAR)


class Painter(Pen):
    def __init__(self, canvas: Canvas, camera: Camera, setup: Setup[Content], state: State) -> None:
        super().__init__(canvas, camera)
        self.setup, self.state = setup, state
        self.rack = Rack(camera.viewport)
        self.pixels = camera.scale * canvas.scale  # to a unit of the world
        self.radius = CELL / 2 * camera.scale  # of a cell, in points

    def at(self, cell: int) -> Vector2:
        return self.camera.to_screen(SPOTS[cell])

    def colour(self, side: int) -> Colour:
        return art.PAINTS[self.setup.seats[side].side]

    def size(self, factor: float = 1.0) -> int:
        """Of a piece's picture, in pixels."""
        return max(2, round(art.SPAN[0] * self.pixels * factor))

    def ground(self) -> None:
        area = self.canvas.pixel_rect(self.rack.floor)
        origin = self.camera.to_screen((0, 0)) * self.canvas.scale - area.topleft
        corner = round(origin.x, 1), round(origin.y, 1)
        self.canvas.sheet.cover(
            area, ground(area.size, corner, self.pixels, self.state.values, self.state.fallen)
        )

    def still_pieces(self, moving: set[int]) -> None:
        state = self.state
        for bell in state.bells:
            self.canvas.sprite(art.bell(self.size()), self.at(bell))
        for side, team in enumerate(state.teams):
            for number in range(self.setup.content.limits.batteries):
                picture = art.battery(self.size(0.95), is_full=number < team.batteries)
                self.put(picture, battery_spot(side, number))
        cells = {
            piece: cell
            for piece, cell in enumerate((*state.scooters, state.attendant))
            if piece not in moving
        }
        for piece, cell in cells.items():
            if cell >= SUPPLY:
                self.piece(piece, *resting_place(state, piece))
        for piece, cell in cells.items():
            if cell >= 0 and piece != ATTENDANT:
                self.worth(cell)
            elif cell == LIFTED:
                place, factor = resting_place(state, piece)
                self.put(sprites.glow(self.size(1.6), theme.ACCENT), place)
                self.piece(piece, place, factor)

    def picture(self, piece: int, factor: float = 1.0, facing: int | None = None) -> pygame.Surface:
        if piece == ATTENDANT:
            return art.attendant(self.size(factor))
        way = self.state.facing[piece] if facing is None else facing
        return art.scooter(
            self.setup.seats[side_of(piece)].side, piece in MAGNETS, 60 * way, self.size(factor)
        )

    def piece(
        self, piece: int, place: Vector2, factor: float = 1.0, opacity: float = 1.0, facing: int | None = None
    ) -> None:
        self.put(self.picture(piece, factor, facing), place, opacity)

    def in_the_air(
        self, picture: pygame.Surface, place: Vector2, factor: float, degrees: float = 0, opacity: float = 1
    ) -> None:
        """A picture at a size that changes from frame to frame, and so is not worth drawing afresh."""
        self.put(pygame.transform.rotozoom(picture, degrees, factor), place, opacity)

    def worth(self, cell: int) -> None:
        """A scooter hides the pips of its cell, so it wears their number."""
        if value := self.state.values[cell]:
            at = self.at(cell) + Vector2(0.62, 0.6) * self.radius
            self.canvas.sprite(sprites.badge(str(value), self.canvas.px(16), theme.GROUND, theme.TEXT), at)

    def halo(self, cell: int, colour: Colour, opacity: float = 1.0, *, is_filled: bool = False) -> None:
        self.canvas.sprite(
            art.halo(colour, round(48 * self.pixels), is_filled=is_filled), self.at(cell), opacity
        )

    def arrow(self, start: Vector2, end: Vector2, colour: Colour, short: float = 0.0) -> None:
        """Between places of the world, stopping `short` cells before the end."""
        if start.distance_to(end) < 1:
            return
        tail, ahead = self.camera.to_screen(start), (end - start).normalize()
        tip, aside = self.camera.to_screen(end - ahead * short * CELL), ahead.rotate(90)
        for ink, grown in ((theme.GROUND, 1.6), (colour, 0.0)):
            self.canvas.line(tail, tip - ahead * 6, ink, 3 + 2 * grown)
            neck, wing = tip - ahead * (10 + grown), aside * (6 + 1.6 * grown)
            self.canvas.polygon([tip + ahead * 2 * grown, neck + wing, neck - wing], ink)
