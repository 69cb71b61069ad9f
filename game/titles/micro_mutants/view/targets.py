"""What can be picked on the mat, and where it is."""

from collections.abc import Sequence
from typing import Any, Literal

from pygame import FRect, Vector2

from game.core.steps import Move
from game.titles.micro_mutants.moves import Evolve, Flick, Free, Place, Use
from game.titles.micro_mutants.state import Base, State, pose_of
from game.titles.micro_mutants.view import trays
from game.titles.micro_mutants.view.painter import Painter, bugs_at
from game.titles.micro_mutants.view.table import MatView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Offer
from game.ui.picker import Picker, Target
from game.ui.theme import Colour
from physics.pieces import Piece, distance_to

# A card is named by its base and its index. Evolving and Swarm have buttons.
Thing = tuple[Literal["bug", "base", "card", "tray", "evolve", "swarm"], Any]
Route = tuple[Thing, ...]

EVOLVE: Thing = "evolve", 0
SWARM: Thing = "swarm", 0


class MatPicker(Picker[State, Thing]):
    def __init__(self, view: MatView, camera: Camera, offer: Offer[State]) -> None:
        self.view = view
        self.mat = view.mat
        self.state = offer.observation
        self.task = self.state.turn.task
        self.slot = (
            2 if self.state.is_expert else 1
        )  # the first for a gesture's buttons, after passing and evolving
        used = [
            self.state.bugs[move.target]
            for move in offer.moves
            if isinstance(move, Use) and move.target is not None
        ]
        self._hatchlings = [bug for bug in used if not bug.pose]
        self.has_flicks = any(isinstance(move, Flick | Free) for move in offer.moves)
        super().__init__(camera, offer)

    def routes_of(self, move: Move) -> Sequence[Route]:
        match move:
            case Evolve(base, card):
                return [(first, ("card", (base, card))) for first in (("base", base), EVOLVE)]
            case Use(None) if self.task:
                return [(("bug", self.task.bug),)]
            case Flick(bug) | Free(bug) | Place(bug) | Use(int(bug)) if self.state.bugs[bug].pose:
                return [(("bug", bug),)]
            case Use(bug):
                return [(("tray", bug),)]
            case Place() if self.has_flicks:
                return [(SWARM,)]
        return []

    def target(self, key: Thing) -> Target | None:
        if piece := self._piece(key):
            return Target.round(
                self.camera.to_screen((piece.x, piece.y)), piece.shape.radius * self.camera.scale
            )
        area = self._in_trays().get(key)
        return Target(area) if area else None

    def under(self, at: Vector2) -> Sequence[Thing]:
        things = [key for key, area in self._in_trays().items() if area.collidepoint(at)]
        if things or self.open_bases:
            return things
        place = self.camera.to_world(at)
        if bugs := bugs_at(self.mat, self.state, place):
            return [("bug", bug.id) for bug in bugs]
        wings = (base for base in self.state.bases_of(self.offer.seat) if base.wing and self.state.is_expert)
        return [("base", base.id) for base in wings if distance_to(self.mat.footprint(base), *place) <= 0]

    def light(self, canvas: Canvas, key: Thing, colour: Colour, width: float) -> None:
        piece = self._piece(key)
        if piece is None:
            super().light(canvas, key, colour, width)
            return
        # Yellow would be lost on the yellow army, so here it is what is pointed at.
        swapped = {theme.ACCENT: theme.GOOD if key[0] == "base" else theme.WHITE, theme.WHITE: theme.ACCENT}
        is_formation = colour == theme.ACCENT and self.state.turn.stage == "deploy"
        self.painter(canvas).halo(piece, swapped.get(colour, colour), 0.45 if is_formation else 1.0)

    @property
    def open_bases(self) -> list[Base]:
        """Those whose cards are on show."""
        cards = (route[1][1] for route in self.onward(self.chosen) if len(route) > 1) if self.chosen else ()
        return [self.state.bases[number] for number in dict.fromkeys(base for base, _ in cards)]

    def draw_trays(self, canvas: Canvas) -> None:
        if bases := self.open_bases:
            trays.draw_cards(self.painter(canvas), bases)
        elif self._hatchlings:
            trays.draw_chips(self.painter(canvas), list(self._in_trays().values()), self._hatchlings)

    def painter(self, canvas: Canvas) -> Painter:
        return Painter(canvas, self.camera, self.mat, self.state)

    def _piece(self, key: Thing) -> Piece | None:
        sort, number = key
        if sort == "base":
            return self.mat.footprint(self.state.bases[number])
        return self.mat.chip(self.state.bugs[number]) if sort == "bug" else None

    def _in_trays(self) -> dict[Thing, FRect]:
        if bases := self.open_bases:
            return {
                ("card", (base.id, card)): place
                for base, tray in zip(bases, trays.card_trays(self.camera, self.mat, bases), strict=True)
                for card, place in trays.card_places(base, tray).items()
            }
        if self._hatchlings and self.task:
            cells = trays.chip_cells(
                self.camera, pose_of(self.state.bugs[self.task.bug]), len(self._hatchlings)
            )
            return {("tray", bug.id): cell for bug, cell in zip(self._hatchlings, cells, strict=True)}
        return {}
