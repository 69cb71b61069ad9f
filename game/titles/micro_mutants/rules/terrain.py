"""The acid pit, the gravity manipulator and the wormhole (MM-23 to MM-26)."""

import math
from functools import partial

from msgspec.structs import replace

from game.titles.micro_mutants.events import Handful, Scattered, Stayed
from game.titles.micro_mutants.mat import IN_FLIGHT, Mat
from game.titles.micro_mutants.moves import Launch, Place
from game.titles.micro_mutants.rules.blows import eliminate
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.flight import throw_handful
from game.titles.micro_mutants.state import State, Task, Terrain, pose_of
from physics.overlap import overlapping
from physics.pieces import Piece


def terrain_at(mat: Mat, state: State, chip: Piece) -> Terrain | None:
    """The marker that takes a chip which lies so."""
    for terrain, marker in zip(state.terrain, mat.terrain(state), strict=True):
        holds_centre = math.hypot(marker.x - chip.x, marker.y - chip.y) <= marker.shape.radius
        if holds_centre or (not mat.has_house_rules and overlapping(chip, [marker])):
            return terrain
    return None


def fall_into(draft: MatDraft, bug: int, terrain: Terrain) -> None:
    eliminate(draft, bug, by=bug, cause=terrain.kind)
    if terrain.kind != "acid-pit":
        draft.change_turn(task=Task("meteors" if terrain.kind == "gravity" else "entrances", bug))


def _throw(draft: MatDraft, what: Handful, move: Launch) -> list[Piece]:
    """The markers that come to rest on the mat."""
    mat = draft.mat
    scattered = draft.physics.outcome(Scattered, partial(throw_handful, mat, draft.state, what, move))
    draft.tell(scattered)
    return [Piece(IN_FLIGHT, mat.meteor, *fall.at) for fall in scattered.falls if mat.holds(*fall.at)]


def throw_meteors(draft: MatDraft, task: Task, move: Launch) -> None:
    chips = [draft.mat.chip(bug) for bug in draft.state.bugs if bug.pose]
    struck = {chip.id for meteor in _throw(draft, "meteors", move) for chip in overlapping(meteor, chips)}
    for bug in sorted(struck):
        eliminate(draft, bug, by=task.bug, cause="meteor")
    draft.tell(Stayed("meteors", ()))


def throw_entrances(draft: MatDraft, task: Task, move: Launch) -> None:
    lying = draft.mat.pieces(draft.state)
    spots = tuple((one.x, one.y) for one in _throw(draft, "entrances", move) if not overlapping(one, lying))
    draft.tell(Stayed("entrances", spots))
    travellers = tuple(bug.id for bug in draft.state.bugs_of(draft.seat))
    draft.change_turn(task=Task("warp", task.bug, among=travellers, spots=spots))


def warp(draft: MatDraft, task: Task, move: Place) -> None:
    """A bug takes an entrance's place or, if it is too large for that, the nearest free one."""
    bug, spot = draft.state.bugs[move.bug], (move.x, move.y)
    draft.place(
        bug.id,
        draft.mat.free_spot(draft.state, bug, replace(pose_of(bug), x=move.x, y=move.y), spot),
        "warped",
    )
    among, spots = (one for one in task.among if one != bug.id), (one for one in task.spots if one != spot)
    draft.change_turn(task=replace(task, among=tuple(among), spots=tuple(spots)))
