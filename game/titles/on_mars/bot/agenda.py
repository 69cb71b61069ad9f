"""The master's closer reckoning of the work that is left: each step towards an aim has to show in it."""

from typing import Any, cast

from game.titles.on_mars.bot.aims import EFFORT, GOOD, OUT_OF_REACH, Aims
from game.titles.on_mars.bot.ground import Ground, reach_of
from game.titles.on_mars.colony import rover_of
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.state import SLOT, State
from game.titles.on_mars.terms import (
    KINDS,
    LETTERS,
    LIFE_SUPPORT,
    MATERIAL,
    SHELTERS,
    ContractId,
    Item,
    Kind,
    Tech,
)

# In turns of work.
IMPOSSIBLE = 20.0
SIGNING = 2.2  # a contract that is on offer
OFFERING = 2.2  # and getting one there, which takes another hire
HIRING = 3.0
LEARNING = 1.5  # more than a level, since the opponent may take the tile
DEVELOPING = 0.7
ENLARGING = 1.4
SUPPORTING = 1.1  # a building of life support
PREPARED = 0.15  # less for each thing that is ready for it
MINING = 2.0
WALKING = 0.5
UPGRADING = 1.0
TAKING = 1.2  # a blueprint that is on display
AWAITING = 2.2  # and one that is not
SCARCE = 1.0  # more for a blueprint of one kind, of which there are only four
COLLECTING = 1.0
DRIVING = 0.3  # a hex
STORING = 0.3  # a resource that is only needed at the end
FERRYING = 0.8


class Agenda(Aims):
    def __init__(
        self, content: Content, state: State, seat: int, ground: Ground, notes: dict[Any, float]
    ) -> None:
        """`notes` keep what holds for many positions."""
        self._notes = notes
        self._seat = seat
        self._rival = state.players[1 - seat]
        self._reach = reach_of(content.board, state.players[seat].bots)
        super().__init__(content, state, seat, ground)

    def work_for(self, need: Need) -> float:
        match need.count:
            case "advanced":
                return self._for_advanced(need)
            case "research":
                return self.for_research(need, rover_of(self._content.board, self._state, self._seat))
            case "colony-level" if self._state.level >= need.at_least:
                return 0.0
            case "colony-level" | "mines":
                return sum(self._for_building(kind, count) for kind, count in self.to_build(need).items())
            case "in-orbit":
                return self._for_orbit()
            case "enlarged":
                return self._for_enlarging(cast(Kind, need.what), need.at_least)
            case "tech-level" if need.what:
                return self._for_tech(cast(Tech, need.what), need.at_least)
            case "scientists" if need.what:
                return self._for_scientist(need.what)
            case "stock" if need.what:
                return self._for_stock(cast(Item, need.what), need.at_least)
        return super().work_for(need)

    def to_build(self, need: Need) -> dict[Kind, int]:
        """The buildings that it still takes, wherever they stand."""
        short: dict[Kind, int] = {}
        if need.count == "mines":
            short = {"mine": need.at_least - self._standing.count("mines")}
        elif need.count == "colony-level":
            short = {kind: need.at_least - self._ground.count(kind) for kind in LIFE_SUPPORT}
        return {kind: count for kind, count in short.items() if count > 0}

    def _for_building(self, kind: Kind, count: int) -> float:
        """The next one is nearer for a bot at its site, and for having what it is built of."""
        is_in_reach = bool(self._ground.sites(kind) & self._reach)
        if kind == "mine":
            return MINING * count - WALKING * is_in_reach
        has_material = bool(self.spare[SLOT[MATERIAL[kind]]])
        return SUPPORTING * count - PREPARED * (is_in_reach + has_material)

    def for_research(self, need: Need, at: int) -> float:
        """With the rover there, and going from each tile to the nearest."""
        found = self._player.found
        key = need.at_least, at, found, self._state.tiles
        if (work := self._notes.get(key)) is None:
            tiles = [one for one in self._state.tiles if one.tile in LETTERS and one.tile not in found]
            work = 0.0
            for _ in range(need.at_least - self._standing.count("research")):
                if not tiles:
                    work = IMPOSSIBLE
                    break
                away = self._content.board.distances[at]
                steps, at, letter = min((away[one.at], one.at, one.tile) for one in tiles)
                work += COLLECTING + DRIVING * steps
                tiles = [one for one in tiles if one.tile != letter]
            self._notes[key] = work
        return work

    def candidates(self, need: Need) -> list[tuple[float, ContractId]]:
        """The contracts that would count for it and can still be had, the easiest first."""
        works = []
        for name, contract in self._content.contracts.items():
            if need.what not in (None, name, contract.kind):
                continue
            if name in self.contracts:
                works.append((self.contracts[name], name))
            elif name in self._state.offers:
                works.append((SIGNING + self._once_signed(name), name))
            elif name in self._state.contracts:
                works.append((OFFERING + SIGNING + self._once_signed(name), name))
        return sorted(works)

    def _once_signed(self, name: ContractId) -> float:
        contract = self._content.contracts[name]
        if contract.needs:
            return self.work_for(contract.needs)
        key = name, *self.spare
        if (work := self._notes.get(key)) is None:
            work = self._notes[key] = self.work_to_sign(name)
        return work

    def _for_contracts(self, need: Need) -> float:
        state = self._state
        key: tuple[Any, ...] = need, state.offers, state.contracts, *self.contracts.items()
        named = self._content.contracts.get(cast(ContractId, need.what))
        kind = named.kind if named else need.what
        if kind != "complex":
            key += tuple(self.spare)
        if kind != "delivery":
            key += self._ground, self._reach, self._player.plans, state.display
        if (work := self._notes.get(key)) is None:
            works = [work for work, _ in self.candidates(need)[: need.at_least]]
            work = self._notes[key] = sum(works) if len(works) == need.at_least else IMPOSSIBLE
        return work

    def _for_complex(self, kind: Kind, size: int) -> float:
        key = kind, size, self._ground, self._reach, self._player.plans, self._state.display
        if (work := self._notes.get(key)) is None:
            marked = self._for_growing(kind, size, is_marked=True)
            plain = self._for_growing(kind, size, is_marked=False) + self._for_card(kind) + UPGRADING
            work = self._notes[key] = min(marked, plain, OUT_OF_REACH)
        return work

    def _for_card(self, kind: Kind) -> float:
        cards = self._content.blueprints
        if any(cards[card].kind == kind for card in self._player.plans):
            return 0.0
        is_shown = any(card and cards[card].kind == kind for card in self._state.display)
        return TAKING if is_shown else AWAITING

    def _for_growing(self, kind: Kind, size: int, *, is_marked: bool | None) -> float:
        largest, sites = self._ground.frontier(kind, is_marked=is_marked)
        if largest >= size:
            return 0.0
        supply = (
            self._state.stacks[KINDS.index(kind)] if kind != "shelter" else self._player.shelters < SHELTERS
        )
        if not sites or not supply:
            return IMPOSSIBLE
        tech = self._ground.tech[kind]
        work = ENLARGING * (size - largest) + DEVELOPING * max(0, size - 1 - tech)
        return work + (0.0 if sites & self._reach else WALKING) + (0.0 if tech else WALKING)

    def _for_enlarging(self, kind: Kind, size: int) -> float:
        """The seat has to put the last building there itself."""
        if self._player.enlarged[KINDS.index(kind)] >= size:
            return 0.0
        largest, _ = self._ground.frontier(kind, is_marked=None)
        return self._for_growing(kind, max(size, largest + 1), is_marked=None)

    def _for_advanced(self, need: Need) -> float:
        state, player, cards = self._state, self._player, self._content.blueprints
        key = need, self._ground, self._reach, player.plans, self._rival.plans, state.display
        if (work := self._notes.get(key)) is None:
            held = {*player.built, *self._rival.plans, *self._rival.built}
            works = []
            for card, blueprint in cards.items():
                if card in held or need.what not in (None, blueprint.kind):
                    continue
                fitting = self._ground.fitting(card)
                work = UPGRADING + (0.0 if fitting & self._reach else WALKING if fitting else ENLARGING)
                if card in player.plans:
                    works.append(work)
                elif card in state.display:
                    works.append(work + TAKING + SCARCE * bool(need.what))
                elif card in state.undealt or blueprint.level > 1:
                    works.append(work + AWAITING + SCARCE * bool(need.what))
            short = max(0, need.at_least - self._standing.count("advanced", need.what))
            work = self._notes[key] = sum(sorted(works)[:short]) if len(works) >= short else IMPOSSIBLE
        return work

    def _for_tech(self, tech: Tech, level: int) -> float:
        if own := self._player.level(tech):
            return EFFORT["tech-level"] * max(0, level - own)
        return EFFORT["tech-level"] * level + LEARNING if tech in self._state.grid else IMPOSSIBLE

    def _for_scientist(self, scientist: str) -> float:
        if any(one.scientist == scientist for one in self._player.scientists):
            return 0.0
        return HIRING if scientist in self._state.offers else IMPOSSIBLE

    def _for_stock(self, item: Item, count: int) -> float:
        """What a contract will take does not count."""
        room = EFFORT["shelters"] * max(0, count - self._player.storage)
        each = GOOD if self._is_ending() else STORING
        return room + each * max(0, count - self.spare[SLOT[item]])

    def _for_orbit(self) -> float:
        """Until the end is called, it is enough to have a ship for the trip."""
        if self._is_ending():
            return 0.0 if self._player.side == "orbit" else FERRYING
        return 0.0 if self._player.hangar else FERRYING

    def _is_ending(self) -> bool:
        return self._state.last_round is not None or self._state.ending is not None
