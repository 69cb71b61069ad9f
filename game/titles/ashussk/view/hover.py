"""Saying what the pointer is on, and marking what the last turn did."""

from pygame import Vector2

from game.core.words import tr, tr_count
from game.titles.ashussk import events as ev
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.content import TOP_LEVEL
from game.titles.ashussk.state import Unit
from game.titles.ashussk.view.layout import CELL
from game.titles.ashussk.view.painter import Painter
from game.titles.ashussk.view.timeline import TunnelTimeline
from game.titles.ashussk.view.words import Words, die_name, kind_name, rank_words


def mark_step(painter: Painter, timeline: TunnelTimeline) -> None:
    colour = painter.colour(timeline.step.seat)
    for event in timeline.step.events:
        if isinstance(event, ev.Marched):
            painter.trail(event.path, colour, 1.8)
        elif isinstance(event, ev.Felled):
            painter.canvas.icon("close", painter.at(event.unit.cell), 24, painter.colour(event.unit.seat))


def explain(painter: Painter, place: Vector2) -> str:
    """`place` is in the world. A unit's range is drawn as well."""
    layout, state, content = painter.layout, painter.state, painter.content
    if unit := layout.unit_at(state, place):
        return _about_unit(painter, unit)
    if kind := layout.recruit_at(place):
        left = content.units[kind].count - sum(unit.kind == kind for unit in state.units_of(state.seat))
        about = tr(
            "Train one for {price}. {left} more can be had.", price=content.rank(kind, 1).price, left=left
        )
        return "\n".join([kind_name(kind), rank_words(content.rank(kind, 1)), about])
    if found := layout.site_at(place):
        return _about_field(painter, *found)
    if (seat := layout.fortress_at(place)) is None:
        return ""
    if state.clans[seat].is_out:
        return tr("A fallen fortress\nIt is an ordinary cell now.")
    holders = tr_count(
        "Fortress\n{count} unit holds it. If an enemy walks in when it is empty, its owner is beaten.",
        "Fortress\n{count} units hold it. If an enemy walks in when it is empty, its owner is beaten.",
        len(state.garrison(seat)),
    )
    if state.has_open_walls:
        return holders
    return holders + " " + tr("The strongest holds the gate, and the others shoot as level 1 archers.")


def _about_unit(painter: Painter, unit: Unit) -> str:
    content, board = painter.content, painter.state.board
    rank, is_garrisoned = content.rank(unit.kind, unit.level), unit.cell == board.fortresses[unit.seat]
    reach = max(rank.range, content.rank("archer", 1).range * is_garrisoned)
    for cell, steps in enumerate(board.distances[unit.cell]):
        if 0 < steps <= reach:
            painter.ring(
                painter.layout.cells[cell], painter.layout.radius(cell) - 1, painter.colour(unit.seat), 1.5
            )
    lines = [tr("{unit}, level {level}", unit=kind_name(unit.kind), level=unit.level), rank_words(rank)]
    if is_garrisoned:
        lines.append(tr("In the fortress it can also shoot as a level 1 archer."))
    if unit.level < TOP_LEVEL:
        better = content.rank(unit.kind, unit.level + 1)
        lines.append(tr("Next level, for {price}: {rank}", price=better.price, rank=rank_words(better)))
    return "\n".join(lines + [tr("It has been in an attack this turn.")] * unit.has_fought)


def _about_field(painter: Painter, seat: int | None, site: int) -> str:
    state, ranks = painter.state, painter.content.field.levels
    if seat is None:
        seat, level = state.fields[site - HOME_FIELDS].owner, state.fields[site - HOME_FIELDS].level
        for cell in state.board.touching[site - HOME_FIELDS]:
            painter.ring(painter.layout.cells[cell], CELL - 1, painter.colour(state.seat), 1.5)
    else:
        level = state.clans[seat].home[site]
    if seat is None:
        return tr("Outer field\nNobody's yet. Take it by moving a unit onto a cell that touches it.")
    clan = Words.label("side", painter.clan(seat)).words
    lines = [
        tr("{clan} field, level {level}", clan=clan, level=level)
        if level
        else tr("{clan} field, not built", clan=clan)
    ]
    lines += [tr("Rolls {die} each turn.", die=die_name(ranks[level - 1]))] * bool(level)
    if level < TOP_LEVEL:
        lines.append(
            tr("For {price} it will roll {die}.", price=ranks[level].price, die=die_name(ranks[level]))
        )
    return "\n".join(
        lines + [tr("Without a guard beside it, an enemy can walk up and take it.")] * (site >= HOME_FIELDS)
    )
