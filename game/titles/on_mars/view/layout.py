"""Where everything lies on the table. Drawing, pointing and animation all ask here.

One seat has the large board, and the side on which that seat acts is the large one.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache

from pygame import FRect, Vector2

from game.core.story import only_person
from game.core.title import Setup
from game.titles.on_mars.board import Board
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import Player, State
from game.titles.on_mars.terms import (
    CONTRACTS,
    KINDS,
    LIFE_SUPPORT,
    RESOURCES,
    SHIPS,
    SIDES,
    SPACES,
    WAREHOUSE,
    Side,
)
from game.titles.on_mars.view.plans import LARGE_HEX, PLANS, Plan
from game.titles.on_mars.view.things import Thing, cells, square

LARGE_BOARD = FRect(4, 396, 620, 184)
SMALL_BOARD = FRect(628, 396, 308, 184)
SMALL_CARD = (29, 37)
COUNTERS = ("quarters", "working", "hangar", "cubes", "found", "research")
HIS_COUNTERS = ("shelters", "bots", *COUNTERS[2:])
# The decisions that are about one side, wherever the seat is.
ABOUT: dict[Side, tuple[str, ...]] = {
    "orbit": ("blueprint", "learn", "warehouse"),
    "colony": ("build", "upgrade", "move", "hire", "lay", "new-bot", "displace", "refill", "scan", "extra"),
}


def main_seat(setup: Setup[Content], state: State) -> int:
    person = only_person(setup)
    if state.automa:
        return state.solo_seat
    return (state.to_move or 0) if person is None else person


def large_side(state: State, seat: int) -> Side:
    for task in state.queue[:1] if state.to_move == seat else ():
        for side in SIDES:
            if task.do in ABOUT[side] or (task.do == "space" and task.effect.what == side):
                return side
    return state.players[seat].side


def hex_centres(board: Board, plan: Plan) -> tuple[Vector2, ...]:
    return _centres(board, plan.large)


@lru_cache(maxsize=4)
def _centres(board: Board, large: Side) -> tuple[Vector2, ...]:
    plan = PLANS[large]
    return tuple(plan.map.center + plan.hex * Vector2(board.centre(at)) for at in range(len(board.places)))


class Layout:
    def __init__(self, setup: Setup[Content], state: State, large: Side | None = None) -> None:
        content = setup.content
        self.main = main_seat(setup, state)
        self.plan = PLANS[large or large_side(state, self.main)]
        self.hexes = hex_centres(content.board, self.plan)
        self.map_scale = self.plan.hex / LARGE_HEX
        self.slots = self._slots(state)  # of the displays, filled or not

        other = 1 - self.main
        self.things = dict(_small_board(content, state.players[other], other))
        if not state.is_companion:
            self.things.update(self._shared(content, state))
            self.things.update(_large_board(content, state.players[self.main], self.main))

        self.sorts: dict[tuple[str, int | None], list[Thing]] = defaultdict(list)  # by sort and seat
        for thing in self.things:
            self.sorts[thing.sort, thing.seat].append(thing)

    def __getitem__(self, thing: Thing) -> FRect:
        if thing.sort == "hex":
            return square(self.hexes[thing.key], self.plan.hex)
        return self.things[thing]

    def __contains__(self, thing: Thing) -> bool:
        return thing.sort == "hex" or thing in self.things

    def board(self, seat: int) -> FRect:
        return LARGE_BOARD if seat == self.main else SMALL_BOARD

    def under(self, place: Vector2) -> list[Thing]:
        """The uppermost first."""
        found = [thing for thing, rect in self.things.items() if rect.inflate(3, 3).collidepoint(place)][::-1]
        distance, at = min((place.distance_to(centre), at) for at, centre in enumerate(self.hexes))
        return [*found, Thing("hex", at)] if distance < 0.56 * self.plan.hex else found

    def _slots(self, state: State) -> dict[str, list[FRect]]:
        plan = self.plan
        in_orbit = plan.large == "orbit"
        cards = len(state.display)
        return {
            "display": cells(plan.display, cards, cards // 2 if in_orbit else 3),
            "grid": cells(plan.grid, len(state.grid), 8 if in_orbit else 4, 3),
            "offer": cells(plan.offers, len(state.offers), 6 if in_orbit else 3, 3),
            "open": cells(plan.open_tiles, 2, 2, 2),
        }

    def _shared(self, content: Content, state: State) -> Iterator[tuple[Thing, FRect]]:
        plan = self.plan
        for side in SIDES:
            for space, rect in zip(SPACES[side], cells(plan.spaces[side], 4, 4, 3), strict=True):
                yield Thing("space", space), rect
        for action, rect in plan.actions.items():
            yield Thing("action", action), rect

        yield from _filled(Thing("display"), state.display, self.slots["display"])
        yield from _filled(Thing("grid"), state.grid, self.slots["grid"])
        yield from _filled(Thing("offer"), state.offers, self.slots["offer"])
        yield from _filled(Thing("open"), state.exploration, self.slots["open"])
        yield from _filled(Thing("ware"), WAREHOUSE, cells(plan.wares, len(WAREHOUSE), len(WAREHOUSE), 2))
        yield from _filled(Thing("kind"), KINDS, cells(plan.kinds, len(KINDS), len(KINDS), 3))
        yield from _filled(Thing("support"), LIFE_SUPPORT, cells(plan.support, 4, 4, 3))
        yield Thing("level"), plan.level

        for berth in (1, 2, 3):
            yield Thing("berth", ("orbit", berth)), square((plan.limb - 3 - 2 * berth, 206 - 42 * berth), 24)
            yield Thing("berth", ("colony", berth)), square((plan.limb + 6 + 2 * berth, 186 + 42 * berth), 24)
        for seat, player in enumerate(state.players):
            if player.rover is None:  # parked at the start mine
                centre = plan.map.center + Vector2(-14 + 28 * seat, -12) * self.map_scale
                yield Thing("rover", seat=seat), square(centre, 18 * self.map_scale)
            else:
                yield Thing("rover", seat=seat), square(self.hexes[player.rover], 26 * self.map_scale)


def _filled(like: Thing, keys: tuple[object, ...], slots: list[FRect]) -> Iterator[tuple[Thing, FRect]]:
    for key, slot in zip(keys, slots, strict=True):
        if key is not None:
            yield like._replace(key=key), slot


def _cards_of(player: Player, seat: int) -> list[Thing]:
    held = [*player.plans, *player.built, *(one.scientist for one in player.scientists)]
    held_things = [Thing("card", card, seat) for card in (*held, *(deal.contract for deal in player.deals))]
    goals = len(player.goals) + (player.achieved is not None)
    return [*held_things, *(Thing("goal", index, seat) for index in range(goals))]


def _lab(content: Content, seat: int, first: Vector2, pitch: float) -> Iterator[tuple[Thing, FRect]]:
    for level, column in enumerate(content.lab, 1):
        for space in column.spaces:
            centre = first + Vector2(level - 1, 0.47 * space.height) * pitch
            yield Thing("lab", (level, space.height), seat), square(centre, 0.87 * pitch)


def _depot(seat: int, area: FRect) -> Iterator[tuple[Thing, FRect]]:
    return _filled(Thing("depot", seat=seat), tuple(range(SHIPS + 3)), cells(area, SHIPS + 3, 4, 2))


def _large_board(content: Content, player: Player, seat: int) -> Iterator[tuple[Thing, FRect]]:
    def area(left: float, top: float, width: float, height: float) -> FRect:
        return FRect(left, top, width, height).move(LARGE_BOARD.topleft)

    yield Thing("score", seat=seat), area(130, 5, 60, 28)
    yield from _filled(Thing("stock", seat=seat), RESOURCES, cells(area(194, 5, 222, 28), 5, 5, 3))
    yield Thing("stock", "crystal", seat), area(419, 5, 195, 28)
    yield from _lab(content, seat, Vector2(22, 51) + LARGE_BOARD.topleft, 30)
    yield from _filled(Thing("counter", seat=seat), COUNTERS, cells(area(190, 38, 128, 98), 6, 1, 1))
    yield from _depot(seat, area(321, 38, 146, 98))

    cards = _cards_of(player, seat)
    aims = [thing for thing in cards if thing.sort == "goal" or thing.key in CONTRACTS]
    yield from zip(aims, cells(area(471, 38, 143, 141), max(3, len(aims)), 1, 2), strict=False)
    others = [thing for thing in cards if thing not in aims]
    columns = 3 if len(others) <= 3 else max(3, -(-len(others) // 2))
    yield from zip(others, cells(area(6, 139, 461, 40), len(others), columns, 2), strict=True)


def _small_board(content: Content, player: Player, seat: int) -> Iterator[tuple[Thing, FRect]]:
    def area(left: float, top: float, width: float, height: float) -> FRect:
        return FRect(left, top, width, height).move(SMALL_BOARD.topleft)

    yield Thing("score", seat=seat), area(108, 5, 56, 26)
    yield Thing("stock", "crystal", seat), area(167, 5, 135, 26)
    yield from _lab(content, seat, Vector2(19, 72) + SMALL_BOARD.topleft, 26.5)
    counters = HIS_COUNTERS if player.is_automa else COUNTERS
    yield from _filled(Thing("counter", seat=seat), counters, cells(area(138, 35, 164, 20), 6, 6, 1))
    if player.is_automa:
        yield Thing("pointer", seat=seat), area(6, 35, 128, 20)
        yield Thing("solo-card", seat=seat), area(167, 59, 135, 77)
    else:
        yield from _filled(Thing("stock", seat=seat), RESOURCES, cells(area(6, 35, 128, 20), 5, 5, 1))
        yield from _depot(seat, area(167, 59, 135, 77))

    cards = _cards_of(player, seat)
    pitch = min(SMALL_CARD[0] + 3, (296 - SMALL_CARD[0]) / max(1, len(cards) - 1))
    for index, thing in enumerate(cards):
        yield thing, area(6 + pitch * index, 141, *SMALL_CARD)


_recent: deque[tuple[Setup[Content], State, Layout]] = deque(maxlen=12)


def layout_of(setup: Setup[Content], state: State) -> Layout:
    """The frames of an animation ask about the same few states, which are too large to hash."""
    for known, seen, layout in _recent:
        if seen is state and known is setup:
            return layout
    _recent.appendleft((setup, state, Layout(setup, state)))
    return _recent[0][2]
