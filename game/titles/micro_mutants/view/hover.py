"""What pointing at a piece shows: its tooltip and its reach."""

from game.core.words import tr
from game.titles.micro_mutants.abilities import BOOST, has_card, reach, working_power
from game.titles.micro_mutants.state import Base, Bug
from game.titles.micro_mutants.view.cards import breed_card, evolution_card
from game.titles.micro_mutants.view.painter import Painter, bugs_at, colour_of
from game.titles.micro_mutants.view.powers import TERRAIN
from game.titles.micro_mutants.view.ruler import draw_ruler
from game.titles.micro_mutants.view.words import army_name
from game.ui import theme
from physics.pieces import distance_to, is_within


def explain(painter: Painter) -> None:
    canvas, mat, state = painter.canvas, painter.mat, painter.state
    place = painter.camera.to_world(canvas.attention.pointer or (0, 0))
    for bug in bugs_at(mat, state, place)[:1]:
        chip, colour = mat.chip(bug), theme.mix(colour_of(state, bug.seat), theme.WHITE, 0.3)
        if mat.has_house_rules:
            boost = BOOST if has_card(mat, state, bug, "boost") else 1.0
            canvas.dotted_ring(
                painter.at(chip), mat.full_pull(state) * boost * painter.camera.scale, colour, 0.7
            )
        if working_power(mat, state, bug) == "guard":
            draw_ruler(painter, chip, reach(mat, state, bug), colour)
        canvas.tip = _bug_tip(painter, bug)
        return
    supply = tr("Supply\nLand a bug on it to take it. The game is scored when the last one goes.")
    tips = [(piece, supply) for piece in mat.supplies(state)]
    rule = tr("The bug's centre decides.") if mat.has_house_rules else tr("Any overlap counts.")
    tips += [
        (piece, "\n".join([*map(tr, TERRAIN[one.kind]), rule]))
        for piece, one in zip(mat.terrain(state), state.terrain, strict=True)
    ]
    canvas.tip = next((tip for piece, tip in tips if distance_to(piece, *place) <= 2), "") or _mat_tip(
        painter, complex(*place)
    )
    for base in state.bases:
        if state.is_standing(base) and distance_to(mat.footprint(base), *place) <= 0:
            canvas.tip = _base_tip(painter, base)


def _mat_tip(painter: Painter, place: complex) -> str:
    ground = painter.mat.ground(painter.state)
    for barrier in (barrier for barrier in ground.barriers if barrier.gap(place) <= 3):
        if barrier.is_rail:
            return tr(
                "Rail\nA low or sliding chip banks off it, as in billiards. A high one can still fly out."
            )
        if painter.mat.is_skill:
            return tr(
                "Wall\nSkims, slides and bolts bounce off it. A lob clears it, unless it starts or ends close by."
            )
        return tr("Wall\nLow chips and bolts bounce off it. Only the middle of a long flick is high enough.")
    if any(abs(place - patch.centre) <= patch.radius for patch in ground.ice):
        return tr(
            "Ice\nA chip slides five times as far here, also one that is knocked. Even a lob slides on."
        )
    return ""


def _bug_tip(painter: Painter, bug: Bug) -> str:
    mat, state = painter.mat, painter.state
    card = breed_card(mat, state, bug.seat, bug.breed)
    lines = [f"{card.name} · {army_name(state.armies[bug.seat].name)}"]
    if mat.content.breeds[bug.breed].power:
        lines.append(f"{card.kind}: {card.text}")
    if state.is_webbed(bug.id):
        lines.append(tr("It is stuck in a web. Its next move frees it."))
    if bug.id in state.turn.moved:
        lines.append(tr("It has moved this turn."))
    chip = mat.chip(bug)
    for marker in (marker for marker in mat.terrain(state) if is_within(chip, marker, 0.0)):
        if mat.has_house_rules and distance_to(marker, chip.x, chip.y) > 0:
            lines.append(tr("It is safe: its centre is outside the terrain."))
        else:
            lines.append(tr("It is safe: it did not land on the terrain by a flick."))
    if mat.has_house_rules:
        lines.append(tr("The dotted ring is as far as it can be flicked."))
    return "\n".join(lines)


def _base_tip(painter: Painter, base: Base) -> str:
    state = painter.state
    army = army_name(state.armies[base.seat].name)
    if not state.is_expert:
        name = tr("Base of the {army}", army=army)
    else:
        name = (
            tr("Side base of the {army}", army=army)
            if base.wing
            else tr("Main base of the {army}", army=army)
        )
    if base.small:
        health = tr("Small: one hit destroys it.")
    else:
        health = (
            tr("Damaged: one more hit destroys it.")
            if base.damaged
            else tr("One hit damages it, and a second destroys it.")
        )
    held = (evolution_card(painter.mat, state, base, index) for index in base.cards)
    return "\n".join([name, health, *(f"{card.name}: {card.text}" for card in held)])
