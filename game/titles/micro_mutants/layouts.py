"""From a challenge's layout to a position, or to the reason why there is none (MM-35 to MM-38)."""

import math
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import combinations
from typing import Any

from game.core.scenario import SCORE, VICTORY, Scenario
from game.core.title import Setup
from game.core.words import tr
from game.titles.micro_mutants.content import ARMIES, ArmyId, Content
from game.titles.micro_mutants.daily import daily_table
from game.titles.micro_mutants.layout import LaidBase, LaidBug, Layout
from game.titles.micro_mutants.mat import FIRST_BASE, FIRST_SUPPLY, FIRST_TERRAIN, FIRST_WALL, Mat
from game.titles.micro_mutants.model import is_solo
from game.titles.micro_mutants.rules.opening import WINGS
from game.titles.micro_mutants.rules.terrain import terrain_at
from game.titles.micro_mutants.state import (
    FREE_SHOT,
    Army,
    Base,
    Bug,
    Ice,
    Pose,
    State,
    Terrain,
    Wall,
    pose_of,
)
from physics.overlap import overlapping
from physics.pieces import Piece

FEWEST_BASES = 2  # of a side in a battle


class MatLayouts:
    layout_type: Any = Layout

    def options(self, content: Content, layout: Layout, seats: int) -> dict[str, str]:
        return {"armies": ",".join(armies_of(content, layout)[:seats])}

    def position(self, setup: Setup[Content], layout: Layout) -> State:
        _check_options(setup, layout)
        state = laid_out(setup.content, layout, is_battle=not is_solo(setup))
        for _, fault in misplaced(Mat(setup), state):
            raise ValueError(fault)
        return state

    def fault(self, setup: Setup[Content], state: State) -> str | None:
        return next(_out_of_reach(setup, state), None)

    def daily(self, day: date) -> dict[str, Any]:
        return daily_table(day)


def armies_of(content: Content, layout: Layout) -> tuple[ArmyId, ArmyId]:
    """The player's and the enemy's, by their bugs."""
    own = _army_of(content, layout.own)
    enemy = _army_of(content, layout.enemy)
    if own and own == enemy:
        raise ValueError(tr("the two sides must be different armies"))
    own = own or next(army for army in ARMIES if army != enemy)
    return own, enemy or next(army for army in ARMIES if army != own)


def laid_out(content: Content, layout: Layout, *, is_battle: bool) -> State:
    """Whether or not it can be played."""
    armies = armies_of(content, layout)
    bugs: list[Bug] = []
    bases: list[Base] = []
    for seat, chips in enumerate((layout.own, layout.enemy)):
        for chip in chips:
            angle = math.remainder(math.radians(chip.angle + 180 * seat), math.tau)
            bugs.append(Bug(len(bugs), seat, chip.breed, Pose(*chip.at, round(angle, 3), star=chip.star)))
    for seat, pads in enumerate((layout.own_bases, layout.enemy_bases)):
        bases += _bases(pads, seat, len(bases), is_battle=is_battle)
    for seat, army in enumerate(armies if is_battle else ()):  # so that no die is ever of no use
        for breed in content.armies[army]:
            if all(bug.breed != breed for bug in bugs):
                bugs.append(Bug(len(bugs), seat, breed))
    return State(
        (Army(armies[0], "left"), Army(armies[1], "right")),
        tuple(bugs),
        tuple(bases),
        starter=0,
        turn=FREE_SHOT,
        supplies=layout.supplies,
        terrain=tuple(Terrain(marker.kind, *marker.at) for marker in layout.terrain),
        walls=tuple(Wall(*wall.at, round(math.radians(wall.angle), 4), wall.length) for wall in layout.walls),
        ice=tuple(Ice(*patch.at, patch.radius) for patch in layout.ice),
        tees=tuple(map(pose_of, bugs[: len(layout.own)])) if layout.returns else (),
    )


def _army_of(content: Content, chips: Sequence[LaidBug]) -> ArmyId | None:
    armies = {army for chip in chips for army in ARMIES if chip.breed in content.armies[army]}
    if len(armies) > 1:
        raise ValueError(tr("the bugs of one side must all be of one army"))
    return next(iter(armies), None)


def _bases(pads: Sequence[LaidBase], seat: int, first: int, *, is_battle: bool) -> Iterator[Base]:
    """In a battle, a base that is not there has fallen already (MM-38)."""
    for place, wing in enumerate(WINGS):
        if place < len(pads):
            yield Base(first + place, seat, *pads[place].at, damaged=pads[place].damaged, wing=wing)
        elif is_battle:
            yield Base(first + place, seat, 0, 0, destroyed_by=1 - seat, wing=wing)


def _check_options(setup: Setup[Content], layout: Layout) -> None:
    if setup.options["mode"] != "basic" or setup.options["terrain"] != "off":
        raise ValueError("options: a challenge is a basic game, and its terrain is in its position")
    if tuple(seat.side for seat in setup.seats) != armies_of(setup.content, layout)[: len(setup.seats)]:
        raise ValueError("a challenge has one opponent at most, and the armies that its bugs belong to")
    if not layout.own:
        raise ValueError(tr("you need a bug of your own to flick"))
    if is_solo(setup):
        return
    if layout.returns:
        raise ValueError(tr("bugs cannot go back to their places in a battle"))
    if min(len(layout.own_bases), len(layout.enemy_bases)) < FEWEST_BASES:
        raise ValueError(tr("in a battle each side needs two or three bases"))


def misplaced(mat: Mat, state: State) -> Iterator[tuple[tuple[Piece, ...], str]]:
    """Each fault with the pieces that it is about, which the editor marks."""
    pieces = mat.pieces(state)
    for piece in pieces:
        if not mat.holds(piece.x, piece.y):
            yield (piece,), tr("the piece at {place} is off the mat", place=_place(piece))
    for patch in state.ice:
        if not mat.holds(patch.x, patch.y):
            yield (), tr("the piece at {place} is off the mat", place=_place(patch))
    for one, other in combinations(pieces, 2):
        if not _may_touch(state, one, other) and overlapping(one, [other]):
            yield (
                (one, other),
                tr("the pieces at {one} and {other} overlap", one=_place(one), other=_place(other)),
            )
    for chip in (mat.chip(bug) for bug in state.bugs if bug.pose):
        if terrain_at(mat, state, chip):
            yield (chip,), tr("the bug at {place} lies in terrain", place=_place(chip))


def _may_touch(state: State, one: Piece, other: Piece) -> bool:
    """A bug may lie on its own base, or on the edge of terrain, and walls may meet. Bugs come first, walls last."""
    if one.id >= FIRST_WALL:
        return True
    if one.id >= FIRST_BASE or other.id < FIRST_BASE:
        return False
    if other.id < FIRST_SUPPLY:
        return state.bases[other.id - FIRST_BASE].seat == state.bugs[one.id].seat
    return FIRST_TERRAIN <= other.id < FIRST_WALL


def _place(piece: Piece | Ice) -> str:
    return f"[{piece.x:g}, {piece.y:g}]"


def _out_of_reach(setup: Setup[Content], state: State) -> Iterator[str]:
    scenario = setup.scenario or Scenario("none")
    solo = is_solo(setup)
    if scenario.unit != ("turns" if solo else "rounds"):
        yield 'unit must be "turns" with no opponent, and "rounds" with one'
    bugs_with_a_base = len(state.bugs_of(0)) if state.bases_of(0) else 0
    if state.tees and scenario.measure in ("home", "stars"):
        yield tr("bugs that go back to their places cannot stay on a base")
    most = {
        SCORE: len(state.bugs_of(1)) if solo else math.inf,
        VICTORY: 1,
        "bugs": len(state.bugs_of(1)) if solo else math.inf,  # in a battle they come back
        "bases": len(state.bases_of(1)) - (not solo),  # a battle ends with one left
        "supplies": len(state.supplies),
        "home": bugs_with_a_base - scenario.start,
        "stars": bugs_with_a_base - scenario.start,
    }[scenario.measure]
    if (scenario.goal or 0) > most:
        yield tr("the goal is {goal}, but no more than {most} can be had", goal=scenario.goal, most=most)
