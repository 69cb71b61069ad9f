"""Saying what the pointer is on, and marking what the last turn did."""

from game.core.words import tr, tr_count
from game.titles.crash_by_crash import events as ev
from game.titles.crash_by_crash.board import CELLS, OFF, TILE_OF, TILES, along, distance, way_between
from game.titles.crash_by_crash.state import FIRST_SCORING_TURN, MAGNETS, SUPPLY, side_of
from game.titles.crash_by_crash.view import art
from game.titles.crash_by_crash.view.layout import CELL, SPOTS, battery_spot, pit_spot, unit
from game.titles.crash_by_crash.view.painter import Painter, cell_under
from game.titles.crash_by_crash.view.timeline import FloorTimeline
from game.titles.crash_by_crash.view.words import Words
from game.ui import theme


def mark_step(painter: Painter, timeline: FloorTimeline) -> None:
    colour = theme.mix(painter.colour(timeline.before.side), theme.WHITE, 0.2)
    for event in timeline.step.events:
        if isinstance(event, ev.Placed) and TILE_OF[event.cell] not in painter.state.fallen:
            painter.halo(event.cell, colour, is_filled=True)
        elif isinstance(event, ev.Moved):
            for shift in (shift for shift in event.shifts if shift.start != shift.end):
                start, end = (
                    SPOTS[event.origin] + unit(event.way) * cells for cells in (shift.start, shift.end)
                )
                ends = (along(event.origin, event.way, cells) for cells in (shift.start, shift.end))
                if all(cell == OFF or TILE_OF[cell] in painter.state.fallen for cell in ends):
                    continue  # the marks went down with their tile
                for wheel in (-0.19, 0.19):
                    aside = unit(event.way).rotate(90) * wheel
                    to_screen = painter.camera.to_screen
                    painter.canvas.line(to_screen(start + aside), to_screen(end + aside), colour, 2.4)


def explain(painter: Painter) -> None:
    pointer = painter.canvas.attention.pointer
    if pointer is None or not painter.rack.floor.collidepoint(pointer):
        return
    cell = cell_under(painter.camera, pointer)
    painter.canvas.tip = _about_pits(painter) if cell is None else _about_cell(painter, cell)


def _about_cell(painter: Painter, cell: int) -> str:
    state, points = painter.state, painter.setup.content.points
    worth = tr_count("Scores {count} point here.", "Scores {count} points here.", state.values[cell])
    if TILE_OF[cell] in state.fallen:
        return tr("Hole\nAn enemy scooter that you push in scores {points} for you.", points=points.knock_off)
    if cell == state.attendant:
        return tr(
            "The attendant\nStops any push. An action moves him 2 cells, or 4 if you pay {points}, "
            "and he shoves what is in his way.",
            points=points.long_walk,
        )
    if cell in state.bells:
        for doomed in TILES[TILE_OF[cell]]:
            painter.halo(doomed, art.BRASS)
        about = tr("Bell\nPush any scooter onto it: both sides score their cells, and then this tile falls.")
        is_early = (state.turn.number or 0) < FIRST_SCORING_TURN
        return about + " " + tr("It cannot ring before the second half of round 3.") if is_early else about
    if cell not in state.scooters:
        return ""
    scooter = state.scooters.index(cell)
    colour = Words.label("side", painter.setup.seats[side_of(scooter)].side).words
    if scooter not in MAGNETS:
        return tr("{colour} scooter", colour=colour) + "\n" + worth
    is_strict = painter.setup.options["rules"] == "publisher"
    for near in CELLS:
        is_in_field = distance(cell, near) == 2 and not (is_strict and way_between(cell, near) is None)
        if is_in_field and TILE_OF[near] not in state.fallen:
            painter.halo(near, art.SPARK)
    return (
        tr("{colour} magnet\nPulls in every scooter that comes two cells near.", colour=colour) + " " + worth
    )


def _about_pits(painter: Painter) -> str:
    place = painter.camera.to_world(painter.canvas.attention.pointer or (0, 0))
    for scooter, cell in enumerate(painter.state.scooters):
        if cell == SUPPLY and place.distance_to(pit_spot(scooter)) < CELL / 2.4:
            if scooter in MAGNETS:
                return tr("The magnet\nIt pushes nothing, but pulls in every scooter two cells away.")
            return tr(
                "The supply\nEach push places one of these. When they run out, you lift one from the floor."
            )
    batteries = range(painter.setup.content.limits.batteries)
    if any(place.distance_to(battery_spot(side, one)) < CELL / 2.4 for side in (0, 1) for one in batteries):
        if not painter.setup.content.effects.recharge:
            return tr("Batteries\nEach adds 1 to the force of a push, and is then gone.")
        return tr("Batteries\nEach adds 1 to the force of a push. Cards and exchanges bring them back.")
    return ""
