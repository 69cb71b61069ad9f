"""What the map offers a seat: sites to build on and buildings to upgrade. Sets of hexes are bit masks here."""

from collections.abc import Iterable
from functools import lru_cache

from game.titles.on_mars.board import Board
from game.titles.on_mars.colony import colony_of, zone
from game.titles.on_mars.content import Content
from game.titles.on_mars.scoring import LARGE_COMPLEX
from game.titles.on_mars.state import Building, State
from game.titles.on_mars.terms import KINDS, LIFE_SUPPORT, SHELTERS, BlueprintId, Kind

# Roughly what a building brings, in points.
PLAIN = {kind: 2.0 if kind == "mine" else 3.0 if kind == "shelter" else 0.5 for kind in KINDS}
NEEDED = 4.0
NEW_CUBE = 4.0
JOINED = 1.0
CHOICES = (1.0, 0.6, 0.35)  # the weights of the best kinds to build


def mask(hexes: Iterable[int]) -> int:
    return sum(1 << at for at in set(hexes))


@lru_cache(maxsize=4096)
def reach_of(board: Board, bots: tuple[int, ...]) -> int:
    return mask(zone(board, bots))


@lru_cache(maxsize=4096)
def _sites(board: Board, alike: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """By how many buildings a new one would join, the most first. Other kinds may stand in the way."""
    sites = colony_of(board, tuple(Building(at, "mine") for at in alike)).sites("mine", 0)
    sizes = sorted(set(sites.values()), reverse=True)
    return tuple((size, mask(at for at in sites if sites[at] == size)) for size in sizes)


class Ground:
    """It holds for as long as the buildings, the techs and the colony level stay as they are."""

    def __init__(self, content: Content, state: State, seat: int) -> None:
        self._content, self._seat = content, seat
        self._groups = colony_of(content.board, state.buildings).groups
        self._own: dict[Kind, list[Building]] = {kind: [] for kind in KINDS}
        self.advanced = dict.fromkeys(KINDS, 0)  # everybody's
        self.miners = 0
        for one in state.buildings:
            self.advanced[one.kind] += one.card is not None
            self.miners += one.miner == seat
            if one.owner in (None, seat):
                self._own[one.kind].append(one)
        self.tech = dict.fromkeys(KINDS, 0)  # the best that either player has
        for tile in (*state.players[0].lab, *state.players[1].lab):
            if tile.tech in KINDS:
                self.tech[tile.tech] = max(self.tech[tile.tech], tile.level)
        self.life_support = sum(min(len(self._own[kind]), state.level + 1) for kind in LIFE_SUPPORT)
        built_on = mask(self._groups)
        self._gains = [self._gains_for(state, kind, built_on) for kind in KINDS]
        self._fitting: dict[BlueprintId, int] = {}
        self._building_gains: dict[int, float] = {}
        self._frontiers: dict[tuple[Kind, bool | None], tuple[int, int]] = {}

    def building_gain(self, reach: int) -> float:
        """Of the best sites in reach."""
        if (gain := self._building_gains.get(reach)) is None:
            gain = self._building_gains[reach] = self._building_gain(reach)
        return gain

    def _building_gain(self, reach: int) -> float:
        best = [0.0] * len(CHOICES)
        for gains in self._gains:
            for gain, sites in gains:
                if sites & reach:
                    best.append(gain)
                    break
        best.sort(reverse=True)
        return sum(weight * gain for weight, gain in zip(CHOICES, best, strict=False))

    def gains_by_kind(self, reach: int) -> dict[Kind, float]:
        """Of the best site in reach, for the kinds that have one."""
        found = ([gain for gain, sites in gains if sites & reach] for gains in self._gains)
        return {kind: gains[0] for kind, gains in zip(KINDS, found, strict=True) if gains}

    def sites(self, kind: Kind) -> int:
        """Where one more of a kind may be built."""
        return sum(sites for _, sites in self._gains[KINDS.index(kind)])

    def count(self, kind: Kind) -> int:
        return len(self._own[kind])

    def fitting(self, card: BlueprintId) -> int:
        if card not in self._fitting:
            blueprint = self._content.blueprints[card]
            size = 1 if blueprint.level == 1 else LARGE_COMPLEX
            free = (one.at for one in self._own[blueprint.kind] if one.advanced is None)
            self._fitting[card] = mask(at for at in free if len(self._groups[at]) >= size)
        return self._fitting[card]

    def largest(self, kind: Kind, *, is_marked: bool = False) -> int:
        """Of the groups with a building to upgrade, or of those that have the seat's marker."""
        marker = self._seat if is_marked else None
        return max(
            (len(self._groups[one.at]) for one in self._own[kind] if one.advanced == marker), default=0
        )

    def frontier(self, kind: Kind, *, is_marked: bool | None) -> tuple[int, int]:
        """The size of the largest group, chosen as above or with None among all, and the free hexes beside it."""
        if (kind, is_marked) not in self._frontiers:
            marker = self._seat if is_marked else None
            groups = (
                self._groups[one.at] for one in self._own[kind] if is_marked is None or one.advanced == marker
            )
            group = max(groups, key=len, default=frozenset[int]())
            beside = (site for at in group for site in self._content.board.neighbours[at])
            self._frontiers[kind, is_marked] = len(group), mask(at for at in beside if at not in self._groups)
        return self._frontiers[kind, is_marked]

    def _gains_for(self, state: State, kind: Kind, built_on: int) -> list[tuple[float, int]]:
        player, alike = state.players[self._seat], self._own[kind]
        if not (player.shelters < SHELTERS if kind == "shelter" else state.stacks[KINDS.index(kind)]):
            return []
        plain = PLAIN[kind] + NEEDED * (kind in LIFE_SUPPORT and len(alike) <= state.level)
        cube = NEW_CUBE * (kind != "shelter" and player.enlarged[KINDS.index(kind)] < 2)
        return [
            (plain + JOINED * joined + cube * (joined > 0), sites & ~built_on)
            for joined, sites in _sites(self._content.board, tuple(one.at for one in alike))
            if joined <= self.tech[kind]
        ]
