"""Small positions for Ashussk. Seat 0 is to move; the named cells are those of the board for two."""

from random import Random

from msgspec.structs import replace

from game.titles.ashussk.board import HOME_FIELDS, board_for
from game.titles.ashussk.events import Fought
from game.titles.ashussk.state import Clan, Field, Unit
from game.titles.catalogue import TITLES
from tests.matches import Position, setup_for

ASHUSSK = TITLES["ashussk"]
BOARD = board_for(2)
HOME, THEIR_HOME = BOARD.fortresses
OURS, THEIRS = BOARD.approaches  # from the ring to the fortress's door
FIELD = 2
LEFT, RIGHT = BOARD.touching[FIELD]
OUTER = HOME_FIELDS + FIELD
FRESH = (1, 1, 0, 0, 0, 0, 0)


class Table(Position):
    """A unit is a kind, a level and a cell. Ids count from 0 for seat 0, from 50 for seat 1, and so on."""

    def __init__(self, *armies, points=20, home=FRESH, fields=None, seats=2, starter=0, round=1, **options):
        setup = setup_for(
            ASHUSSK, ("human",) * seats, **{key.replace("_", "-"): value for key, value in options.items()}
        )
        units = tuple(
            Unit(50 * seat + number, seat, kind, cell, level)
            for seat, army in enumerate(armies)
            for number, (kind, level, cell) in enumerate(army)
        )
        outer = tuple(Field(*(fields or {}).get(number, ())) for number in range(board_for(seats).tunnels))
        clans = (Clan(home, points), *[Clan(FRESH)] * (seats - 1))
        dealt = ASHUSSK.rules(setup).start(Random(0))
        state = replace(
            dealt, clans=clans, fields=outer, units=units, starter=starter, seat=0, faces=(), round=round
        )
        super().__init__(ASHUSSK, setup, state)

    def clan(self, seat, **changes):
        clans = list(self.state.clans)
        clans[seat] = replace(clans[seat], **changes)
        return self.change(clans=tuple(clans))

    def cells(self, seat):
        return {unit.id: unit.cell for unit in self.state.units_of(seat)}

    def fight(self, attack, margin):
        """Make the attack with the first seed whose dice give this margin."""
        done = len(self.match.replay.steps)
        for self.match.replay.seed in range(5000):
            del self.match.replay.steps[done:]
            self.match.play(attack, done + 1)
            attack_sum, defence_sum = self.events(Fought)[0].sums
            if attack_sum - defence_sum == margin:
                return self
        raise AssertionError("no dice give that margin")
