"""Moves that are made by pointing at one cell, or at one and then another."""

from collections.abc import Callable, Collection

from game.core.steps import Move
from game.core.words import later, tr, tr_count
from game.titles.crash_by_crash.board import OFF, along, distance, way_between
from game.titles.crash_by_crash.content import CardId
from game.titles.crash_by_crash.moves import LONG_WALK, STROLL, Magnetise, Park, Play, Walk
from game.titles.crash_by_crash.view.mode import Desk, Mode
from game.titles.crash_by_crash.view.painter import Painter, cell_under
from game.titles.crash_by_crash.view.words import card_name
from game.ui import theme
from game.ui.inputs import LEFT, Input, Press, Release
from game.ui.table_view import Prompt

NEARLY_ALL = 150  # cells; lighting that many would tell nothing

AIMS = {
    "nudge": later("Click the scooter of yours that is to move."),
    "skid": later("Click the enemy scooter that is to move."),
    "swap": later("Click one of two scooters that touch."),
    "tow-away": later("Click the enemy scooter that is to go."),
    "flying-dutchman": later("Click the cell that the attendant is to fly to."),
}

Choice = Callable[[int], "Move | Picking | None"]


class Picking(Mode):
    def __init__(
        self, desk: Desk, prompt: Prompt, lit: Collection[int], choose: Choice, held: int | None = None
    ) -> None:
        """`choose` also answers for cells that are not lit, so that the rules can say what is wrong with them.

        `held` is the cell of a piece that was pressed on, and may be dragged to its goal.
        """
        super().__init__(desk)
        self._prompt, self._lit, self._choose, self._held = prompt, lit, choose, held
        self._is_dragged = held is not None

    @property
    def is_busy(self) -> bool:
        return self.desk.hovered in self._lit

    def handle(self, action: Input) -> bool:
        if not isinstance(action, Press | Release) or action.button != LEFT:
            return False
        cell, was_dragged = cell_under(self.desk.camera, action.at), self._is_dragged
        self._is_dragged = False
        if cell is None or (isinstance(action, Release) and (not was_dragged or cell == self._held)):
            return False
        choice = None if cell == self._held else self._choose(cell)
        if isinstance(choice, Move):
            self.desk.offer.play(choice)
        else:
            self.desk.begin(choice)
        return True

    def draw_floor(self, painter: Painter) -> None:
        for lit in self._lit if len(self._lit) < NEARLY_ALL else ():
            painter.halo(lit, theme.ACCENT)
        if self._held is not None:
            painter.canvas.ring(painter.at(self._held), painter.radius + 2, theme.WHITE, 2.5)
        if (cell := self.desk.hovered) is not None and cell in self._lit:
            painter.halo(cell, theme.WHITE)
            if isinstance(choice := self._choose(cell), Move):
                self.desk.show(painter, choice, cell)

    def prompt(self) -> Prompt:
        cell = self.desk.hovered
        choice = self._choose(cell) if cell is not None and cell in self._lit else None
        return (
            Prompt(self._prompt.words, self.desk.advice(choice)) if isinstance(choice, Move) else self._prompt
        )


def parking(desk: Desk) -> Picking:
    left = desk.setup.content.limits.parked - len(desk.state.on_floor(desk.state.side))
    prompt = Prompt(
        tr_count("Park your last scooter", "Park a scooter: {count} to go", left),
        tr("Click a free cell. Dark ones score most, but the side on fewer pips moves first."),
    )
    return Picking(desk, prompt, {move.cell for move in desk.offer.moves if isinstance(move, Park)}, Park)


def magnetising(desk: Desk) -> Picking:
    prompt = Prompt(
        tr("Place the magnet"), tr("Click a lit cell. It pulls in every scooter that is two cells away.")
    )
    return Picking(
        desk, prompt, {move.cell for move in desk.offer.moves if isinstance(move, Magnetise)}, Magnetise
    )


def walking(desk: Desk) -> Picking:
    start, price = desk.state.attendant, desk.setup.content.points.long_walk
    goals = {
        along(start, move.way, LONG_WALK if move.is_long else STROLL): move
        for move in desk.offer.moves
        if isinstance(move, Walk)
    }
    goals.pop(OFF, None)  # a bell ends that walk sooner, as it does the free one

    def choose(cell: int) -> Move | None:
        way, cells = way_between(start, cell), distance(start, cell)
        return Walk(way, cells == LONG_WALK) if way is not None and cells in (STROLL, LONG_WALK) else None

    detail = tr("Click a lit cell: 2 cells are free, and 4 cost {points} points.", points=price)
    return Picking(desk, Prompt(tr("Move the attendant"), detail), goals, choose, start)


def aiming(desk: Desk, card: CardId) -> Picking:
    """A grey card."""
    uses = [(move.cell, move.to) for move in desk.offer.moves if isinstance(move, Play) and move.card == card]
    if card == "swap":
        uses += [(to, cell) for cell, to in uses]

    def choose(cell: int) -> Move | Picking:
        goals = {to for start, to in uses if start == cell and to is not None}
        if not goals:
            return Play(card, cell)
        prompt = Prompt(card_name(card), tr("Now click where it is to go."))
        return Picking(desk, prompt, goals, lambda to: Play(card, cell, to), cell)

    lit = {cell for cell, _ in uses if cell is not None}
    return Picking(desk, Prompt(card_name(card), tr(AIMS[card])), lit, choose)
