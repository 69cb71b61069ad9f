"""Guessing what every action on a floor would gain, without making it, so that only the best few are tried out.

A guess follows one line of cells and one pull of a magnet. It may be wrong: the rules have the last word.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest

from game.titles.crash_by_crash.board import CELLS, NEXT, OFF, WAYS
from game.titles.crash_by_crash.bot.master.judgement import Worths
from game.titles.crash_by_crash.content import BLUE, YELLOW, CardId
from game.titles.crash_by_crash.moves import LONG_WALK, STROLL, Magnetise, Play, Push, Walk
from game.titles.crash_by_crash.rules.actions import force_of
from game.titles.crash_by_crash.rules.floor import BELL, EMPTY, HOLE, Floor
from game.titles.crash_by_crash.rules.magnets import FIELDS, UNMOVED
from game.titles.crash_by_crash.rules.options import batteries_allowed
from game.titles.crash_by_crash.state import ATTENDANT, FLEET, MAGNETS, TOWED, Turn

Guess = tuple[float, int, int, int]  # the gain, and the numbers that make the move
ByCell = list[float] | dict[int, float]
Blow = tuple[float, bool]  # the gain, and whether a bell rings

NO_BLOW: Blow = (0.0, False)
BELL_RANGE = 6  # cells from which a push is thought able to ring


def _ray(cell: int, way: int) -> tuple[int, ...]:
    ahead = NEXT[cell][way]
    return (OFF,) if ahead == OFF else (ahead, *_ray(ahead, way))


RAYS = tuple(tuple(_ray(cell, way) for way in WAYS) for cell in CELLS)  # each ends beyond the edge


class MagnetWorths(dict[int, float]):
    """What a magnet is worth on each cell that it may be pushed to, with what it would pull in from there."""

    def __init__(self, floor: Floor, magnet: int, standing: Sequence[ByCell], knock_off: int) -> None:
        self._floor = floor
        self._magnet = magnet
        self._standing = standing
        self._knock_off = knock_off

    def __missing__(self, cell: int) -> float:
        floor = self._floor
        at = floor.at
        worth = self._worth(self._magnet, cell)
        for outer, ways_in in () if floor.ground[cell] else FIELDS[floor.is_strict][cell].items():
            scooter = at[outer]
            if scooter in UNMOVED:
                continue
            for inner in ways_in:
                if at[inner] in (EMPTY, self._magnet):
                    worth += self._worth(scooter, inner) - self._standing[scooter][outer]
                    break
        self[cell] = worth
        return worth

    def _worth(self, scooter: int, cell: int) -> float:
        if self._floor.ground[cell] == HOLE and scooter // FLEET != self._floor.side:
            return self._knock_off
        return self._standing[scooter][cell]


class Shortlist:
    """Each list has so many of the best actions that ring no bell, and so many of those that ring one."""

    def __init__(self, floor: Floor, turn: Turn, worths: Worths, *, may_ring: bool) -> None:
        self._floor = floor
        self._turn = turn
        self._worths = worths
        self._may_ring = may_ring
        self._scooters = [cell for cell in floor.cells[:ATTENDANT] if cell >= 0]
        is_stunt = turn.card in BLUE or turn.has_flown
        self._knock_off = floor.content.points.knock_off + (floor.content.effects.stunt if is_stunt else 0)
        self._ringing = set(worths.bells)
        self._own = worths.own.places[:]  # of a scooter that comes to each cell
        self._other = worths.other.places[:]
        self._follow_pulls()
        self._standing = self._by_scooter(worths.own.places, worths.other.places)
        self._landing = self._by_scooter(self._own, self._other)
        for magnet in MAGNETS:
            self._landing[magnet] = MagnetWorths(floor, magnet, self._standing, self._knock_off)

    def pushes(self, count: int, ringing: int) -> list[Push]:
        guesses = self._spins() if self._turn.card == "spin" else self._pushes()
        return [Push(cell, way, used) for _, cell, way, used in self._best(guesses, count, ringing)]

    def magnets(self, count: int, ringing: int) -> list[Magnetise]:
        floor = self._floor
        at, ground = floor.at, floor.ground
        fields = FIELDS[floor.is_strict]
        gains: dict[int, float] = {}
        rings = set()
        for cell in self._scooters:
            scooter = at[cell]
            if scooter in UNMOVED:
                continue
            worth = self._standing[scooter]
            for magnet in NEXT[cell]:
                gains.setdefault(magnet, 0.0)
            for magnet in fields[cell]:
                for inner in fields[magnet][cell]:
                    if at[inner] == EMPTY:
                        gain = worth[inner] - worth[cell]
                        if ground[inner] == BELL:
                            rings.add(magnet)
                        elif ground[inner] and scooter // FLEET != floor.side:
                            gain += self._knock_off
                        gains[magnet] = gains.get(magnet, 0.0) + gain
                        break
        guesses: tuple[list[Guess], list[Guess]] = [], []
        for cell, gain in gains.items():
            if floor.is_free(cell) and cell != self._turn.lifted_from:
                guesses[cell in rings].append((gain + self._worths.own.places[cell], cell, 0, 0))
        return [Magnetise(cell) for _, cell, _, _ in self._best(guesses, count, ringing)]

    def flights(self, count: int, ringing: int) -> list[tuple[Play, Walk]]:
        """A Flying Dutchman, and the walk after it. The attendant lands right behind a scooter, or a cell further."""
        floor = self._floor
        guesses: tuple[list[Guess], list[Guess]] = [], []
        for target in self._scooters:
            for way in WAYS:
                behind = NEXT[target][way - 3]
                if not floor.is_free(behind):
                    continue
                further = NEXT[behind][way - 3]
                has_room = floor.is_free(further)
                for cells, (gain, rings) in enumerate(self._shoves(target, way, LONG_WALK), 1):
                    if cells % STROLL == 0:
                        guesses[rings].append((gain, behind, way, cells))
                    elif has_room:
                        guesses[rings].append((gain, further, way, cells))
        return [
            (Play("flying-dutchman", cell), Walk(way, cells > STROLL))
            for _, cell, way, cells in self._best(guesses, count, ringing)
        ]

    def tricks(self, card: CardId, count: int) -> list[Play]:
        """Nudge, Skid, Swap or Tow Away."""
        floor = self._floor
        at = floor.at
        own = [cell for cell in self._scooters if at[cell] // FLEET == floor.side]
        enemy = [cell for cell in self._scooters if at[cell] // FLEET != floor.side]
        if card == "tow-away":
            worth = self._worths.other.places
            gains = [(worth[TOWED] - worth[cell], cell) for cell in enemy if at[cell] not in MAGNETS]
            return [Play(card, cell) for _, cell in nlargest(count, gains)] if len(enemy) > 1 else []
        guesses = []
        reach = floor.content.effects.reach
        for cell in enemy if card == "skid" else own:
            landing = self._landing[at[cell]]
            here = self._standing[at[cell]][cell]
            for ray in RAYS[cell]:
                for to in ray[:reach]:
                    if card != "swap":
                        if at[to] == EMPTY and not floor.ground[to]:
                            guesses.append((landing[to] - here, cell, to))
                    elif to in enemy:
                        theirs = self._other[cell] - self._other[to]
                        guesses.append((landing[to] - here + theirs, min(cell, to), max(cell, to)))
        return [Play(card, cell, to) for _, cell, to in nlargest(count, guesses)]

    def _best(self, guesses: tuple[list[Guess], list[Guess]], count: int, ringing: int) -> list[Guess]:
        quiet, loud = guesses
        best = [] if self._turn.card in YELLOW else sorted(quiet, reverse=True)[:count]
        return best + sorted(loud, reverse=True)[:ringing] if self._may_ring else best

    def _by_scooter(self, own: list[float], other: list[float]) -> list[ByCell]:
        first, second = (other, own) if self._floor.side else (own, other)
        return [*[first] * FLEET, *[second] * FLEET]

    def _follow_pulls(self) -> None:
        """A cell in a magnet's field is worth as much as the one to which a scooter would be pulled from it."""
        floor = self._floor
        for magnet in MAGNETS:
            if floor.cells[magnet] < 0:
                continue
            for cell, ways_in in FIELDS[floor.is_strict][floor.cells[magnet]].items():
                for inner in () if floor.ground[cell] else ways_in:
                    if floor.at[inner] == EMPTY:
                        self._own[cell] = self._own[inner]
                        self._other[cell] = self._other[inner]
                        if floor.ground[inner] == HOLE:
                            self._other[cell] += self._knock_off
                        elif floor.ground[inner] == BELL:
                            self._ringing.add(cell)
                        break

    def _lines(self) -> Iterable[tuple[int, int]]:
        """Each scooter and way in which it might be hit."""
        if self._turn.card in YELLOW:
            return dict.fromkeys(self._lines_to_bells())
        return [(target, way) for target in self._scooters for way in WAYS]

    def _lines_to_bells(self) -> Iterator[tuple[int, int]]:
        at = self._floor.at
        for bell in self._ringing:
            for way, ray in enumerate(RAYS[bell]):
                for cell in ray[:BELL_RANGE]:
                    if EMPTY < at[cell] < ATTENDANT:
                        yield cell, (way + 3) % 6

    def _pushes(self) -> tuple[list[Guess], list[Guess]]:
        floor, turn, own = self._floor, self._turn, self._own
        at, ground = floor.at, floor.ground
        spared = force_of(floor.content, turn, 0) - 1  # the blows that are too gentle to be had
        prices = self._battery_prices()
        strongest = spared + len(prices)
        strike = self._shoves if turn.card == "bulldozer" else self._blows
        is_long_shot = turn.card == "long-shot"
        ringing = self._ringing
        guesses: tuple[list[Guess], list[Guess]] = [], []
        for target, way in self._lines():
            cell = NEXT[target][way - 3]
            if at[cell] != EMPTY or ground[cell]:
                continue
            if is_long_shot:
                cell = self._best_stand(target, way)
            if cell == turn.lifted_from:
                continue
            blows = strike(target, way, strongest) or [NO_BLOW]
            for used, (gain, rings) in enumerate(blows[spared:] or blows[-1:]):
                guesses[rings or cell in ringing].append((gain + own[cell] - prices[used], cell, way, used))
        return guesses

    def _battery_prices(self) -> list[float]:
        floor = self._floor
        held = floor.batteries[floor.side]
        worths = self._worths.own.batteries
        counts = range(batteries_allowed(floor, self._turn) + 1)
        if self._turn.card == "dynamo":
            return [0.0 for _ in counts]
        return [worths[held] - worths[held - used] for used in counts]

    def _best_stand(self, target: int, way: int) -> int:
        floor, own = self._floor, self._own
        ray = RAYS[target][way - 3]
        best = ray[0]
        for cell in ray[1 : floor.content.effects.long_shot]:
            if floor.at[cell] != EMPTY or floor.ground[cell]:
                break
            if own[cell] > own[best]:
                best = cell
        return best

    def _spins(self) -> tuple[list[Guess], list[Guess]]:
        floor = self._floor
        found: dict[int, tuple[float, bool, int]] = {}
        for target, way in self._lines():
            cell = NEXT[target][way - 3]
            if floor.is_free(cell) and cell != self._turn.lifted_from:
                gain, rings = (self._blows(target, way, floor.content.effects.spin) or [NO_BLOW])[-1]
                so_far, has_rung, _ = found.get(cell) or (self._own[cell], False, way)
                found[cell] = so_far + gain, rings or has_rung, way
        guesses: tuple[list[Guess], list[Guess]] = [], []
        for cell, (gain, rings, way) in found.items():
            guesses[rings].append((gain, cell, way, 0))
        return guesses

    def _blows(self, target: int, way: int, force: int) -> list[Blow]:
        """What a push does with each force up to this one, as far as more force does more."""
        at, ground = self._floor.at, self._floor.ground
        mover = at[target]
        landing = self._landing[mover]
        settled = -self._standing[mover][target]
        gain = 0.0
        blows = []
        for cell in RAYS[target][way]:
            met = at[cell]
            if met == EMPTY:
                gain = settled + landing[cell]
                if ground[cell] == HOLE and landing is self._other:
                    gain += self._knock_off
                blows.append((gain, cell in self._ringing))
                force -= 1
                if ground[cell] or not force:
                    break
            elif met == ATTENDANT:
                break
            else:
                settled = gain - self._standing[met][cell]
                landing = self._landing[met]
        return blows

    def _shoves(self, target: int, way: int, cells: int) -> list[Blow]:
        """The same for a row that is driven along. Its back stays on the floor or is the last to fall."""
        at, ground = self._floor.at, self._floor.ground
        ray = RAYS[target][way]
        row = [self._landing[at[target]]]  # the front is last
        settled = -self._standing[at[target]][target]
        front = -1
        blows: list[Blow] = []
        while row and len(blows) < cells:
            cell = ray[front + 1]
            met = at[cell]
            if met == ATTENDANT:
                break
            if met != EMPTY:
                row.append(self._landing[met])
                settled -= self._standing[met][cell]
                front += 1
                continue
            if ground[cell] != HOLE:
                front += 1
            else:
                fallen = row.pop()
                settled += self._knock_off if fallen is self._other else fallen[cell]
            gain = settled
            for along, landing in enumerate(row, front + 1 - len(row)):
                gain += landing[ray[along] if along >= 0 else target]
            blows.append((gain, ground[cell] == BELL))
            if ground[cell] == BELL:
                break
        return blows
