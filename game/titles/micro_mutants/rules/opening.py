"""Setting the mat up (MM-3 to MM-5)."""

import math
from random import Random
from typing import Literal, cast

from msgspec.structs import replace

from game.core.title import Setup
from game.titles.micro_mutants.content import TERRAINS, ArmyId, BreedId, Content, Formation, Handicap, Spot
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Army, Base, Bug, Camp, Ice, State, Terrain, Turn, Wall

# Clockwise, so that passing the turn to the next seat passes it clockwise. Of three, the lone seat is last.
CAMPS: dict[int, tuple[Camp, ...]] = {
    2: ("left", "right"),
    3: ("bottom-left", "top-left", "right"),
    4: ("bottom-left", "top-left", "top-right", "bottom-right"),
}
WINGS: tuple[Literal["left", "right"] | None, ...] = (None, "left", "right")


def open_game(mat: Mat, setup: Setup[Content], chance: Random) -> State:
    count = len(setup.seats)
    starter = chance.randrange(count)
    # With three, one lot settles both: whoever sits before the starter is the lone seat (MM-4).
    camps = [CAMPS[count][(seat - starter) % 3 if count == 3 else seat] for seat in range(count)]
    armies = tuple(Army(cast(ArmyId, seat.side), camp) for seat, camp in zip(setup.seats, camps, strict=True))

    is_expert = setup.options["mode"] == "expert"
    lone = mat.content.lone.expert if is_expert else mat.content.lone.basic
    has_handicap = count == 3 and mat.has_house_rules
    handicaps = [lone if has_handicap and camp == "right" else Handicap(0, 0) for camp in camps]
    formations = [
        _formation(mat.content, camp, handicap) for camp, handicap in zip(camps, handicaps, strict=True)
    ]
    bases: list[Base] = []
    bugs: list[Bug] = []
    for seat, army in enumerate(armies):
        for wing, spot in zip(WINGS, formations[seat].bases, strict=True):
            x, y = _turned(mat, army.camp, spot)
            is_small = is_expert and wing is not None  # MM-18
            is_damaged = not is_small and WINGS.index(wing) < handicaps[seat].damaged
            bases.append(Base(len(bases), seat, x, y, wing=wing, small=is_small, damaged=is_damaged))
        for breed in _roster(mat.content, army.name):
            bugs.append(Bug(len(bugs), seat, breed))

    state = State(armies, tuple(bugs), tuple(bases), starter, Turn(starter, "deploy"))
    markers = zip(TERRAINS[setup.options["terrain"]], mat.content.mat.stars, strict=False)
    state = replace(state, is_expert=is_expert, terrain=tuple(Terrain(kind, *star) for kind, star in markers))
    state = furnished(mat, state)
    for seat in range(count):
        state = _line_up(mat, state, seat, formations[seat], handicaps[seat].reserve)
    return state


def furnished(mat: Mat, state: State) -> State:
    """With the walls or the ice that the `mat` option asks for (MM-34)."""
    fittings = mat.content.fittings
    row = len(state.armies) - 2
    walls = tuple(
        Wall(round(x * mat.width, 1), round(y * mat.height, 1), round(math.radians(degrees), 4), length)
        for x, y, degrees, length in fittings.walls[row]
    )
    ice = tuple(
        Ice(round(x * mat.width, 1), round(y * mat.height, 1), radius) for x, y, radius in fittings.ice[row]
    )
    return replace(state, walls=walls if mat.kind == "walls" else (), ice=ice if mat.kind == "ice" else ())


def _roster(content: Content, army: ArmyId) -> list[BreedId]:
    return [breed for breed in content.armies[army] for _ in range(content.breeds[breed].count)]


def _formation(content: Content, camp: Camp, handicap: Handicap) -> Formation:
    if camp not in ("left", "right"):
        return content.corner
    main, left, right, *bugs = ((x + handicap.advance, y) for x, y in (*content.end.bases, *content.end.bugs))
    return Formation((main, left, right), tuple(bugs))


def _turned(mat: Mat, camp: Camp, spot: Spot) -> tuple[float, float]:
    """A spot of the left end or the top left corner, as it lies for another camp."""
    x, y = spot
    return (
        mat.width - x if "right" in camp else x,
        mat.height - y if "bottom" in camp or camp == "right" else y,
    )


def _line_up(mat: Mat, state: State, seat: int, formation: Formation, held_back: int) -> State:
    """The ready formation. A bug that does not fit its spot takes the nearest that it does (MM-5)."""
    camp, bugs = state.armies[seat].camp, state.reserve_of(seat)
    spots = formation.bugs
    # Hold back one of each breed in turn, so that as many faces of the dice as can be still have a bug.
    by_rank = sorted(
        bugs, key=lambda bug: sum(other.breed == bug.breed for other in bugs if other.id < bug.id)
    )
    fielded = by_rank[: max(mat.content.expert.last_bugs + 1, len(bugs) - held_back)]
    for place, bug in enumerate(bugs):
        if bug in fielded:
            pose = next(mat.spots_by_bases(state, bug, _turned(mat, camp, spots[place % len(spots)])), None)
            state = replace(
                state, bugs=(*state.bugs[: bug.id], replace(bug, pose=pose), *state.bugs[bug.id + 1 :])
            )
    return state
