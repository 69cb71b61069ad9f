"""What can be picked on the table of Ashussk, and where it is."""

from collections.abc import Sequence
from typing import Any, Literal

from pygame import Vector2

from game.core.title import Setup
from game.titles.ashussk.content import Content
from game.titles.ashussk.state import State
from game.titles.ashussk.view.layout import CENTRE, TOKEN, layout_of
from game.titles.ashussk.view.painter import Painter
from game.titles.ashussk.view.previews import Previews
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Offer
from game.ui.picker import Picker, Target

# A unit, a field and a recruit are the seat's own. An upgrade has a button.
Thing = tuple[Literal["unit", "cell", "field", "recruit", "foreign field", "upgrade"], Any]
Route = tuple[Thing, ...]


class BoardPicker(Picker[State, Thing]):
    def __init__(self, setup: Setup[Content], camera: Camera, offer: Offer[State]) -> None:
        self.setup = setup
        self.state = offer.observation
        self.layout = layout_of(self.state)
        self.previews = Previews(setup.content, self.state)
        self._standing = self.layout.standing(self.state)
        self.offered: dict[int, Vector2] = {}  # the garrison, beside the fortress that was clicked
        super().__init__(camera, offer)

    def target(self, key: Thing) -> Target | None:
        layout = self.layout
        match key:
            case "unit", unit if unit in self.offered:
                place, radius = self.offered[unit], TOKEN
            case "unit", unit:
                place, radius = self._standing[unit]
            case "cell", cell:
                place, radius = layout.cells[cell], layout.radius(cell)
            case "field", site:
                place, radius = layout.site(self.state.seat, site)
            case "recruit", kind:
                return Target(self.camera.area_of(layout.recruit(kind)).inflate(-3, -3))
            case _:
                return None
        return Target.round(self.camera.to_screen(place), radius * self.camera.scale - 1)

    def under(self, at: Vector2) -> Sequence[Thing]:
        place = self.camera.to_world(at)
        seat = self.state.seat
        if offered := [unit for unit, at in self.offered.items() if place.distance_to(at) <= TOKEN + 2]:
            return [("unit", offered[0])]
        if unit := self.layout.unit_at(self.state, place):
            return [("unit", unit.id) if unit.seat == seat else ("cell", unit.cell)]
        if (cell := self.layout.cell_at(place)) is not None:
            return [("cell", cell)]
        if kind := self.layout.recruit_at(place):
            return [("recruit", kind)]
        if field := self.layout.site_at(place):
            return [("field" if field[0] in (None, seat) else "foreign field", field[1])]
        return []

    def offer_garrison(self) -> None:
        """One of each sort, in rows from the fortress inwards."""
        garrison = self.state.garrison(self.state.seat)
        sorts = sorted({(unit.kind, unit.level, unit.has_fought): unit.id for unit in garrison}.items())
        gate = self.layout.cells[self.state.board.fortresses[self.state.seat]]
        corner = gate.move_towards(CENTRE, 70) - Vector2(
            20 * (min(3, len(sorts)) - 1), 20 * ((len(sorts) - 1) // 3)
        )
        self.offered = {
            unit: corner + Vector2(40 * (index % 3), 40 * (index // 3))
            for index, (_, unit) in enumerate(sorts)
        }

    def painter(self, canvas: Canvas) -> Painter:
        return Painter(canvas, self.camera, self.setup, self.state)
