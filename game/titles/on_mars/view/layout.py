"""Where everything lies on the table. Drawing, pointing and animation all ask here."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pygame import FRect, Vector2

from game.titles.on_mars.board import Board
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import Player, State
from game.titles.on_mars.terms import ITEMS, KINDS, LIFE_SUPPORT, SHIPS, WAREHOUSE

SIZE = (940.0, 584.0)
COLONY = FRect(314, 0, 626, 392)
LIMB = 292  # the planet's edge, with the shuttle's spaces on either side of it
MAP = FRect(490, 44, 446, 346)
BOARDS = (FRect(4, 396, 464, 184), FRect(472, 396, 464, 184))
HEX = 38.0  # from side to side
CARD = (32, 41)
TILE = 28

ACTIONS = {
    "blueprint": FRect(8, 44, 258, 26),
    "learn": FRect(8, 168, 258, 26),
    "research": FRect(8, 254, 258, 26),
    "resupply": FRect(8, 286, 258, 26),
    "pod": FRect(8, 358, 258, 26),
    "construct": FRect(322, 44, 166, 26),
    "upgrade": FRect(322, 166, 166, 26),
    "hire": FRect(322, 198, 166, 26),
    "control": FRect(322, 326, 166, 26),
    "welcome": FRect(322, 358, 166, 26),
}
SCORE_SHEET = FRect(300, 96, 340, 292)
COUNTERS = ("quarters", "working", "hangar", "cubes", "found")

# fmt: off
Sort = Literal[
    "space", "action", "display", "grid", "ware", "berth", "kind", "offer", "level", "support", "open", "hex", "rover",
    "score", "stock", "lab", "depot", "counter", "card", "goal", "solo-card", "pointer", "bot",
]
# fmt: on


class Thing(NamedTuple):
    """Something that can be pointed at. Those on a player's board have a seat."""

    sort: Sort
    key: Any = None
    seat: int | None = None


def _square(centre: tuple[float, float] | Vector2, side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


def hex_centre(board: Board, at: int) -> Vector2:
    return MAP.center + HEX * Vector2(board.centre(at))


def display_slot(index: int, slots: int) -> FRect:
    row, column = divmod(index, slots // 2)
    pitch = 258 / max(4, slots // 2)
    return FRect((0, 0), CARD).move_to(center=(137 + pitch * (column - (slots // 2 - 1) / 2), 96 + 45 * row))


def grid_slot(index: int) -> FRect:
    return _square((23 + 31 * index + 5.5 * ((index > 1) + (index > 4)), 213), TILE)


def offer_slot(index: int) -> FRect:
    return FRect((0, 0), CARD).move_to(center=(355 + 50 * (index % 3), 250 + 46 * (index // 3)))


def open_slot(index: int) -> FRect:
    return _square((884 + 33 * index, 370), 30)


def _shared(content: Content, state: State) -> Iterator[tuple[Thing, FRect]]:
    for space in range(1, 9):
        yield Thing("space", space), FRect((8 if space < 5 else 322) + 65.5 * ((space - 1) % 4), 8, 61.5, 30)
    for action, rect in ACTIONS.items():
        yield Thing("action", action), rect
    for index, card in enumerate(state.display):
        if card:
            yield Thing("display", card), display_slot(index, len(state.display))
    for index, tech in enumerate(state.grid):
        if tech:
            yield Thing("grid", tech), grid_slot(index)
    for index, item in enumerate(WAREHOUSE):
        yield Thing("ware", item), FRect(8 + 52.4 * index, 318, 48.4, 32)
    for berth in (1, 2, 3):
        yield Thing("berth", ("orbit", berth)), _square((LIMB - 3 - 2 * berth, 206 - 42 * berth), 24)
        yield Thing("berth", ("colony", berth)), _square((LIMB + 6 + 2 * berth, 186 + 42 * berth), 24)
    for index, kind in enumerate(KINDS):
        yield Thing("kind", kind), FRect(322 + 56.5 * (index % 3), 75 + 44 * (index // 3), 53, 41)
    for index, offer in enumerate(state.offers):
        if offer:
            yield Thing("offer", offer), offer_slot(index)
    yield Thing("level"), FRect(590, 8, 62, 30)
    for index, kind in enumerate(LIFE_SUPPORT):
        yield Thing("support", kind), FRect(656 + 70 * index, 8, 66, 30)
    for index, tile in enumerate(state.exploration):
        if tile:
            yield Thing("open", tile), open_slot(index)
    for seat, player in enumerate(state.players):
        if player.rover is None:  # parked at the start mine
            yield Thing("rover", seat=seat), _square(MAP.center + Vector2(-14 + 28 * seat, -12), 18)
        else:
            yield Thing("rover", seat=seat), _square(hex_centre(content.board, player.rover), 26)


def _board(content: Content, player: Player, seat: int) -> Iterator[tuple[Thing, FRect]]:
    left, top = BOARDS[seat].topleft
    yield Thing("score", seat=seat), FRect(left + 130, top + 5, 58, 28)
    for index, item in enumerate(ITEMS):
        if item == "crystal" or not player.is_automa:
            width = 72 if item == "crystal" else 36
            yield Thing("stock", item, seat), FRect(left + 194 + 38.5 * index, top + 5, width, 28)
    for level, column in enumerate(content.lab, 1):
        for space in column.spaces:
            centre = left + 22 + 30 * (level - 1), top + 51 + 14 * space.height
            yield Thing("lab", (level, space.height), seat), _square(centre, 26)
    for index, counter in enumerate(COUNTERS):
        yield Thing("counter", counter, seat), FRect(left + 194, top + 38 + 20 * index, 68, 19)
    if player.is_automa:
        yield Thing("solo-card", seat=seat), FRect(left + 268, top + 38, 190, 62)
        yield Thing("pointer", seat=seat), FRect(left + 268, top + 104, 190, 33)
    else:
        for index in range(SHIPS + 3):
            yield (
                Thing("depot", index, seat),
                FRect(left + 268 + 48 * (index % 4), top + 38 + 50 * (index // 4), 45, 47),
            )
    cards: list[str] = [*player.plans, *player.built, *(one.scientist for one in player.scientists)]
    cards += [deal.contract for deal in player.deals]
    goals = len(player.goals) + (player.achieved is not None)
    pitch = min(CARD[0] + 3, (448 - CARD[0] - 35 * goals) / max(1, len(cards) - 1))
    for index, card in enumerate(cards):
        yield Thing("card", card, seat), FRect((left + 8 + pitch * index, top + 139), CARD)
    for index in range(goals):
        yield Thing("goal", index, seat), FRect((left + 461 - 35 * (goals - index), top + 139), CARD)


class Layout:
    def __init__(self, content: Content, state: State) -> None:
        self._board = content.board
        self.things = dict(_shared(content, state))
        for seat, player in enumerate(state.players):
            self.things.update(_board(content, player, seat))
        self.sorts: dict[tuple[str, int | None], list[Thing]] = defaultdict(list)  # by sort and seat
        for thing in self.things:
            self.sorts[thing.sort, thing.seat].append(thing)

    def __getitem__(self, thing: Thing) -> FRect:
        if thing.sort == "hex":
            return _square(hex_centre(self._board, thing.key), HEX)
        return self.things[thing]

    def __contains__(self, thing: Thing) -> bool:
        return thing.sort == "hex" or thing in self.things

    def under(self, place: Vector2) -> list[Thing]:
        """The uppermost first."""
        found = [thing for thing, rect in self.things.items() if rect.inflate(3, 3).collidepoint(place)][::-1]
        distance, at = min((place.distance_to(centre), at) for at, centre in enumerate(_centres(self._board)))
        return [*found, Thing("hex", at)] if distance < 0.56 * HEX else found


_recent: deque[tuple[Content, State, Layout]] = deque(maxlen=12)


def layout_of(content: Content, state: State) -> Layout:
    """The frames of an animation ask about the same few states, which are too large to hash."""
    for known, seen, layout in _recent:
        if seen is state and known is content:
            return layout
    _recent.appendleft((content, state, Layout(content, state)))
    return _recent[0][2]


@lru_cache(maxsize=4)
def _centres(board: Board) -> list[Vector2]:
    return [hex_centre(board, at) for at in range(len(board.places))]
