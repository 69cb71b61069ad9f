"""What an action would do, before it is made: ghosts where the pieces end, and the points that follow."""

from functools import reduce

from pygame import Vector2

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import tr
from game.titles.crash_by_crash import events as ev
from game.titles.crash_by_crash.board import TILE_OF, TILES
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.enact import enact
from game.titles.crash_by_crash.rules.actions import perform
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.scoring import is_over
from game.titles.crash_by_crash.state import ATTENDANT, State
from game.titles.crash_by_crash.view import art
from game.titles.crash_by_crash.view.layout import SPOTS, unit
from game.titles.crash_by_crash.view.painter import Painter
from game.ui import sprites, theme, widgets
from game.ui.theme import Colour

GHOST = 0.62  # opacity


class Preview:
    """Of a move that the rules allow."""

    def __init__(self, setup: Setup[Content], state: State, move: Move) -> None:
        floor = Floor(setup, state, tell=True)
        perform(floor, state.turn, move)
        self._state = state
        self._events = floor.events or []
        self._after = reduce(enact, self._events, state)
        is_setting_up = state.turn.number is None  # when an empty floor ends nothing
        self._is_last = not is_setting_up and is_over(floor)
        self.ends: dict[int, Vector2] = {}  # where each piece that moves ends, or leaves the floor
        self._legs: list[tuple[Vector2, Vector2]] = []
        for event in self._events:
            match event:
                case ev.Placed(scooter, cell):
                    self.ends[scooter] = SPOTS[cell]
                case ev.Flew(to):
                    self.ends[ATTENDANT] = SPOTS[to]
                case ev.Moved(_, origin, way, shifts):
                    for shift in (shift for shift in shifts if shift.start != shift.end):
                        self.ends[shift.piece] = SPOTS[origin] + unit(way) * shift.end
                        self._legs.append((SPOTS[origin] + unit(way) * shift.start, self.ends[shift.piece]))

    def draw(self, painter: Painter, colour: Colour = theme.ACCENT) -> None:
        canvas, camera = painter.canvas, painter.camera
        facings = {event.scooter: event.facing for event in self._events if isinstance(event, ev.Placed)}
        for event in self._events:
            if isinstance(event, ev.Rang):
                for cell in TILES[TILE_OF[event.cell]]:
                    painter.halo(cell, theme.DANGER, is_filled=True)
        for start, _ in self._legs:  # what leaves fades, so that the ghosts are read as the new position
            canvas.sprite(sprites.glow(painter.size(0.9), theme.GROUND, 0.85), camera.to_screen(start), 0.5)
        for piece, place in self.ends.items():
            painter.piece(piece, place, opacity=GHOST + 0.3 * (piece in facings), facing=facings.get(piece))
        for start, end in self._legs:
            painter.arrow(start, end, colour, short=0.2)
        for event in self._events:
            match event:
                case ev.Fell(scooter, points):
                    words, ink = (f"+{points}", theme.GOOD) if points else (tr("Lost"), theme.DANGER)
                    above = camera.to_screen(self.ends[scooter]) - Vector2(0, painter.radius + 10)
                    widgets.pill(canvas, words, above, ink, painter.rack.floor)
                case ev.Towed(cell=cell):
                    canvas.icon("close", painter.at(cell), 2.4 * painter.radius, theme.WHITE)
                case ev.Rang(cell):
                    canvas.sprite(
                        art.bell(painter.size(), 15), painter.at(cell) - Vector2(0, painter.radius * 1.2)
                    )

    def summary(self) -> str:
        before, after, side = self._state, self._after, self._state.side
        own, other = (after.teams[one].points - before.teams[one].points for one in (side, 1 - side))
        parts = []
        if after.fallen != before.fallen:
            parts.append(tr("A bell rings: you {own:+}, they {other:+}.", own=own, other=other))
        elif own:
            parts.append(tr("Points: you {own:+}.", own=own))
        if self._is_last:
            return " ".join([*parts, tr("This ends the game.")])
        pips = [state.floor_value(one) for one in (side, 1 - side) for state in (before, after)]
        parts.append(
            tr("Pips: yours {a} → {b}, theirs {c} → {d}.", a=pips[0], b=pips[1], c=pips[2], d=pips[3])
        )
        return " ".join(parts)
