"""What stands on the map: groups of buildings, the sites beside them, and which hexes are taken (OM-3, OM-8)."""

from functools import lru_cache

from game.titles.on_mars.board import Board
from game.titles.on_mars.state import Building, State
from game.titles.on_mars.terms import Kind


class Colony:
    def __init__(self, board: Board, buildings: tuple[Building, ...]) -> None:
        self._board = board
        self.at = {building.at: building for building in buildings}
        self.groups: dict[int, frozenset[int]] = {}  # for each building's hex
        self.manned = frozenset(
            one.at for one in buildings if one.miner is not None or one.advanced is not None
        )
        self._sites: dict[tuple[Kind, int | None], dict[int, int]] = {}
        for building in buildings:
            if building.at not in self.groups:
                group = self._group(building)
                self.groups |= dict.fromkeys(group, group)

    def sites(self, kind: Kind, seat: int) -> dict[int, int]:
        """Where one could go, bots and tech aside, and how many buildings it would join there."""
        owner = seat if kind == "shelter" else None
        if (kind, owner) not in self._sites:
            board = self._board
            alike = [at for at, one in self.at.items() if one.kind == kind and one.owner == owner]
            sites = {site: 0 for at in alike for site in board.ring(at, 2)}
            for group in {self.groups[at] for at in alike}:
                for site in {site for at in group for site in board.neighbours[at]}:
                    sites[site] = sites.get(site, 0) + len(group)
            self._sites[kind, owner] = {at: sites[at] for at in sorted(sites) if at not in self.at}
        return self._sites[kind, owner]

    def _group(self, first: Building) -> frozenset[int]:
        group = [first.at]
        for at in group:
            for step in self._board.neighbours[at]:
                other = self.at.get(step)
                if other and other.kind == first.kind and other.owner == first.owner and step not in group:
                    group.append(step)
        return frozenset(group)


@lru_cache(maxsize=512)
def colony_of(board: Board, buildings: tuple[Building, ...]) -> Colony:
    return Colony(board, buildings)


def pieces(board: Board, state: State) -> set[int]:
    """The hexes with a bot, a rover, a colonist or a marker."""
    taken = set(colony_of(board, state.buildings).manned)
    for player in state.players:
        taken.update(player.bots)
        if player.rover is not None:
            taken.add(player.rover)
    return taken


def occupied(board: Board, state: State) -> set[int]:
    """The hexes that are not empty."""
    things = [*(one.at for one in state.buildings), *(one.at for one in state.tiles), *state.crystals]
    return pieces(board, state).union(things)


def zone(board: Board, bots: tuple[int, ...]) -> set[int]:
    return {at for bot in bots for at in (bot, *board.neighbours[bot])}


def rover_of(board: Board, state: State, seat: int) -> int:
    rover = state.players[seat].rover
    return board.middle if rover is None else rover
