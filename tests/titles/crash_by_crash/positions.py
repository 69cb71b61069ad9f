"""Small positions for Crash by Crash. Places are doubled coordinates; the floor's middle is (10, 6)."""

from game.titles.catalogue import TITLES
from game.titles.crash_by_crash.board import CELL_AT, OFF, PLACES, TILE_OF
from game.titles.crash_by_crash.moves import Push
from game.titles.crash_by_crash.state import FLEET, SUPPLY, State, Team, Turn
from tests.matches import Position, setup_for

CRASH = TITLES["crash-by-crash"]
EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)
RED_CORNER, BLUE_CORNER = (-1, 13), (21, 13)  # a scooter of each side waits here, so that the game goes on
SIX_HOLES = [(1, 3), (5, 3), (15, 3), (19, 3), (1, 9), (19, 9)]  # so that the next scoring is the last
FAR_BELLS = [(x, -1) for x in (1, 5, 9, 15, 19)] + [(x, 13) for x in (5, 9, 15)]


def cell(place):
    return CELL_AT[place]


def push(place, way=EAST, batteries=0):
    return Push(cell(place), way, batteries)


class Table(Position):
    """Red is to move, late enough for bells to ring. Cells are light unless `values` says otherwise."""

    def __init__(
        self, red=(), blue=(), *, red_magnet=None, blue_magnet=None, bells=(), attendant=(0, 0), holes=(),
        values=None, hand=("dynamo",) * 3, points=(0, 0), batteries=(4, 4), turn=6, seats=2, corners=True,
        quiet=0, **options,
    ):  # fmt: skip
        def fleet(places, magnet):
            cells = [cell(place) for place in places]
            return *cells, *[SUPPLY] * (FLEET - 1 - len(cells)), cell(magnet) if magnet else SUPPLY

        setup = setup_for(CRASH, ("human",) * seats, **options)
        deck = setup.content.deck()
        for card in hand:
            deck.remove(card)
        fallen = tuple(TILE_OF[cell(place)] for place in holes)
        state = State(
            values=tuple((values or {}).get(place, 0) for place in PLACES),
            bells=tuple(cell(bell) for bell in (*bells, *FAR_BELLS) if TILE_OF[cell(bell)] not in fallen),
            attendant=cell(attendant),
            scooters=fleet([*red, *[RED_CORNER] * corners], red_magnet)
            + fleet([*blue, *[BLUE_CORNER] * corners], blue_magnet),
            facing=(0,) * (2 * FLEET),
            teams=tuple(Team(*team) for team in zip(batteries, points, strict=True)),
            hands=(tuple(hand), *((deck.pop(), deck.pop(), deck.pop()) for _ in range(seats - 1))),
            display=(deck.pop(), deck.pop(), deck.pop()),
            deck=tuple(deck),
            turn=Turn(0, turn),
            fallen=fallen,
            quiet_since=turn - quiet,
        )
        super().__init__(CRASH, setup, state)

    def places(self, side):
        cells = self.state.scooters[side * FLEET : (side + 1) * FLEET]
        return {PLACES[one] for one in cells if 0 <= one < OFF} - {RED_CORNER, BLUE_CORNER}

    @property
    def red(self):
        return self.places(0)

    @property
    def blue(self):
        return self.places(1)

    @property
    def points(self):
        return tuple(team.points for team in self.state.teams)
