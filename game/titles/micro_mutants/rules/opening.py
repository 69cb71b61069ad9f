"""Setting the mat up (MM-3 to MM-5)."""

from random import Random
from typing import Literal, cast

from msgspec.structs import replace

from game.core.title import Setup
from game.titles.micro_mutants.content import TERRAINS, ArmyId, BreedId, Content, Formation, Spot
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Army, Base, Bug, Camp, State, Terrain, Turn

# Clockwise, so that passing the turn to the next seat passes it clockwise. Of three, the lone seat is last.
CAMPS: dict[int, tuple[Camp, ...]] = {
    2: ("left", "right"),
    3: ("bottom-left", "top-left", "right"),
    4: ("bottom-left", "top-left", "top-right", "bottom-right"),
}
WINGS: tuple[Literal["left", "right"] | None, ...] = (None, "left", "right")


def open_game(mat: Mat, setup: Setup, chance: Random) -> State:
    count = len(setup.seats)
    starter = chance.randrange(count)
    # With three, one lot settles both: whoever sits before the starter is the lone seat (MM-4).
    camps = [CAMPS[count][(seat - starter) % 3 if count == 3 else seat] for seat in range(count)]
    armies = tuple(Army(cast(ArmyId, seat.side), camp) for seat, camp in zip(setup.seats, camps, strict=True))

    is_expert = setup.options["mode"] == "expert"
    bases: list[Base] = []
    bugs: list[Bug] = []
    for seat, army in enumerate(armies):
        for wing, spot in zip(WINGS, _formation(mat.content, army.camp).bases, strict=True):
            x, y = _turned(mat, army.camp, spot)
            bases.append(
                Base(len(bases), seat, x, y, wing=wing, small=is_expert and wing is not None)
            )  # MM-18
        for breed in _roster(mat.content, army.name):
            bugs.append(Bug(len(bugs), seat, breed))

    state = State(armies, tuple(bugs), tuple(bases), starter, Turn(starter, "deploy"))
    markers = zip(TERRAINS[setup.options["terrain"]], mat.content.mat.stars, strict=False)
    state = replace(state, is_expert=is_expert, terrain=tuple(Terrain(kind, *star) for kind, star in markers))
    for seat, army in enumerate(armies):
        is_lone = count == 3 and army.camp == "right"
        state = _line_up(mat, state, seat, mat.content.limits.lone_reserve if is_lone else 0)
    return state


def _roster(content: Content, army: ArmyId) -> list[BreedId]:
    return [breed for breed in content.armies[army] for _ in range(content.breeds[breed].count)]


def _formation(content: Content, camp: Camp) -> Formation:
    return content.end if camp in ("left", "right") else content.corner


def _turned(mat: Mat, camp: Camp, spot: Spot) -> tuple[float, float]:
    """A spot of the left end or the top left corner, as it lies for another camp."""
    x, y = spot
    return (
        mat.width - x if "right" in camp else x,
        mat.height - y if "bottom" in camp or camp == "right" else y,
    )


def _line_up(mat: Mat, state: State, seat: int, held_back: int) -> State:
    """The ready formation. A bug that does not fit its spot takes the nearest that it does (MM-5)."""
    camp, bugs = state.armies[seat].camp, state.reserve_of(seat)
    spots = _formation(mat.content, camp).bugs
    # Hold back one of each breed in turn, so that every face of the dice still has a bug.
    by_rank = sorted(
        bugs, key=lambda bug: sum(other.breed == bug.breed for other in bugs if other.id < bug.id)
    )
    fielded = by_rank[: len(bugs) - held_back]
    for place, bug in enumerate(bugs):
        if bug in fielded:
            pose = next(mat.spots_by_bases(state, bug, _turned(mat, camp, spots[place % len(spots)])), None)
            state = replace(
                state, bugs=(*state.bugs[: bug.id], replace(bug, pose=pose), *state.bugs[bug.id + 1 :])
            )
    return state
