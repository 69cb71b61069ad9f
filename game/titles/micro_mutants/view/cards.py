"""What the side panel and the tooltips say about armies and pieces."""

from functools import partial

from game.core.words import later, tr, tr_count
from game.titles.micro_mutants.content import BreedId
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.model import DRILL_FLICKS
from game.titles.micro_mutants.state import Base, Bug, State
from game.titles.micro_mutants.view import chips
from game.titles.micro_mutants.view.words import army_name, breed_name
from game.ui.table_view import Row, SeatCard, Stat

SHAPES = {"small": later("Small disc"), "large": later("Large disc"), "rectangle": later("Rectangle")}


def army_card(mat: Mat, state: State, seat: int) -> SeatCard:
    army = state.armies[seat]
    bugs, bases = len(state.bugs_of(seat)), len(state.bases_of(seat))
    stats = [
        Stat(
            str(bugs),
            tr_count("bug", "bugs", bugs),
            tr("Bugs on the mat. Captured ones wait in the reserve."),
        ),
        Stat(str(bases), tr_count("base", "bases", bases), tr("An army that has lost two bases is out.")),
        Stat(str(army.captures), tr("captured"), tr("Enemy bugs captured so far.")),
    ]
    return SeatCard(
        stats, [_breed_row(mat, state, seat, breed) for breed in mat.content.armies[army.name]], army.out
    )


def drill_card(state: State) -> SeatCard:
    targets, flicks = len(state.bugs_of(1)), DRILL_FLICKS - state.round + (state.outcome is None)
    return SeatCard(
        [
            Stat(str(targets), tr_count("target", "targets", targets), tr("Land on a target to clear it.")),
            Stat(
                str(flicks),
                tr_count("flick left", "flicks left", flicks),
                tr("Clear them all with as few as you can."),
            ),
        ]
    )


def _breed_row(mat: Mat, state: State, seat: int, breed: BreedId) -> Row:
    army, turn = state.armies[seat].name, state.turn
    on_mat = sum(bug.breed == breed for bug in state.bugs_of(seat))
    return Row(
        picture=partial(chips.portrait, chips.Kind(army, breed, mat.shapes[breed])),
        name=f"{breed_name(breed)}  ×{on_mat}",
        detail=tr(SHAPES[mat.content.breeds[breed].shape]),
        tip=f"{breed_name(breed)}\n{_about_breed(mat, state, seat, breed)}",
        lit=turn.seat == seat
        and turn.stage == "dice"
        and any(die.breed == breed and not die.used for die in turn.dice),
    )


def _about_breed(mat: Mat, state: State, seat: int, breed: BreedId) -> str:
    faces = mat.content.die_faces(state.armies[seat].name)
    in_reserve = sum(bug.breed == breed for bug in state.reserve_of(seat))
    words = tr("On {faces} of a die's {sides} sides.", faces=faces.count(breed), sides=len(faces))
    return words + (" " + tr("{count} in the reserve.", count=in_reserve) if in_reserve else "")


def bug_tip(mat: Mat, state: State, bug: Bug) -> str:
    lines = [f"{breed_name(bug.breed)} · {army_name(state.armies[bug.seat].name)}"]
    if bug.pose and bug.pose.star:
        lines.append(tr("Star side up."))
    if bug.id in state.turn.moved:
        lines.append(tr("It has moved this turn."))
    lines.append(tr("The dotted ring is as far as it can be flicked."))
    return "\n".join(lines)


def base_tip(state: State, base: Base) -> str:
    name = tr("Base of the {army}", army=army_name(state.armies[base.seat].name))
    if base.damaged:
        return f"{name}\n" + tr("Damaged: one more hit destroys it.")
    return f"{name}\n" + tr("The first hit damages it, and the second destroys it.")
