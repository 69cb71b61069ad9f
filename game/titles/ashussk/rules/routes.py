"""Where a seat's units can walk (AS-6, AS-7)."""

from functools import lru_cache

from game.titles.ashussk.board import Board
from game.titles.ashussk.content import Content
from game.titles.ashussk.state import State

_search = lru_cache(maxsize=4096)(Board.search)


class Routes:
    def __init__(self, content: Content, state: State, seat: int) -> None:
        self._board = state.board
        self.enemies = frozenset(unit.cell for unit in state.units if unit.seat != seat)
        self._taken = {unit.cell for unit in state.units}
        if len(state.garrison(seat)) < content.limits.garrison:
            self._taken.discard(self._board.fortresses[seat])

    def steps(self, start: int, end: int) -> int | None:
        """Through friends but not through enemies, although the last cell may hold one. None if there is no way."""
        found = _search(self._board, start, self.enemies).get(end)
        return found[0] if found else None

    def path(self, start: int, end: int) -> tuple[int, ...]:
        """With both ends. There must be a way."""
        found, path = _search(self._board, start, self.enemies), [end]
        while path[-1] != start:
            path.append(found[path[-1]][1])
        return tuple(reversed(path))

    def has_room(self, cell: int) -> bool:
        return cell not in self._taken

    def goals(self, start: int) -> dict[int, int]:
        """Every other cell on which a walk could end, with its steps."""
        found = _search(self._board, start, self.enemies)
        return {cell: steps for cell, (steps, _) in found.items() if steps and cell not in self._taken}
