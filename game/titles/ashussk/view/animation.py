"""Drawing the events that are under way. Each is a function of the time alone."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.core.words import tr
from game.titles.ashussk import events as ev
from game.titles.ashussk.state import State, Unit
from game.titles.ashussk.view import art
from game.titles.ashussk.view.layout import CENTRE, TOKEN
from game.titles.ashussk.view.painter import IVORY, Painter
from game.titles.ashussk.view.timeline import STRIKE, THROW
from game.ui import dice, effects, theme
from game.ui.easing import clamp, ease_in_out, ease_out
from game.ui.theme import Colour
from game.ui.timeline import Clip

FIGHT_DIE = 38  # points
WIDEST_DICE = 400


def moving_unit(clip: Clip[State]) -> int | None:
    return clip.event.unit.id if isinstance(clip.event, ev.Trained | ev.Marched) else None


def draw(painter: Painter, clip: Clip[State], time: float) -> None:
    canvas, camera, layout, share = painter.canvas, painter.camera, painter.layout, clamp(clip.share(time))
    seat = clip.before.seat

    def place_of(unit: Unit, state: State) -> tuple[Vector2, float]:
        return layout.standing(state).get(unit.id, (layout.cells[unit.cell], TOKEN))

    match clip.event:
        case ev.Rolled(roller, faces):
            for index, (site, sides, face) in enumerate(faces):
                _roll(painter, painter.die_rect(roller, site), sides, face, IVORY, share, index)
        case ev.Built(site) | ev.Seized(site):
            place, radius = layout.site(seat, site)
            colour = painter.colour(clip.event.seat if isinstance(clip.event, ev.Seized) else seat)
            effects.burst(canvas, camera.to_screen(place), 1.9 * radius * camera.scale, colour, share, site)
        case ev.Trained(unit):
            place, radius = place_of(unit, clip.after)
            painter.put(
                painter.picture(unit, radius),
                Vector2(layout.recruit(unit.kind).center).lerp(place, ease_out(share)),
            )
        case ev.Promoted(unit):
            effects.burst(
                canvas,
                camera.to_screen(place_of(unit, clip.after)[0]),
                30 * camera.scale,
                theme.ACCENT,
                share,
            )
        case ev.Marched(unit, path):
            stops = [
                place_of(unit, clip.before)[0],
                *(layout.cells[cell] for cell in path),
                place_of(unit, clip.after)[0],
            ]
            painter.put(painter.picture(unit, TOKEN), _along(stops, ease_in_out(share)))
        case ev.Fought() as fought:
            _fight(painter, fought, seat, share)
        case ev.Felled(unit):
            place, radius = place_of(unit, clip.before)
            painter.put(painter.picture(unit, radius), place + Vector2(0, 10 * share), 1 - 1.6 * share)
            effects.burst(canvas, camera.to_screen(place), 36 * camera.scale, theme.DANGER, share, unit.id)
        case ev.Conquered(loser):
            at = painter.at(clip.before.board.fortresses[loser])
            effects.burst(canvas, at, 120 * camera.scale, painter.colour(loser), share)
            effects.rising_label(canvas, tr("Conquered!"), at, theme.ACCENT, share, camera.viewport)


def _along(stops: list[Vector2], share: float) -> Vector2:
    lengths = [start.distance_to(end) for start, end in pairwise(stops)]
    left = share * sum(lengths)
    for start, end, length in zip(stops, stops[1:], lengths, strict=False):
        if left < length:
            return start.lerp(end, left / length)
        left -= length
    return stops[-1]


def _roll(
    painter: Painter, rect: FRect, sides: int, value: int, colour: Colour, share: float, index: int
) -> None:
    face = partial(dice.numbered_face, sides, value, colour)
    if share >= 1:
        dice.draw_die(painter.canvas, rect, face)
    else:
        faces = [partial(dice.numbered_face, sides, number + 1, colour) for number in range(sides)]
        dice.draw_rolling(painter.canvas, rect, face, faces, share, index)


def _fight(painter: Painter, fought: ev.Fought, attacker: int, share: float) -> None:
    canvas, target = painter.canvas, painter.at(fought.cell)
    sides = (attacker, fought.attack), (fought.defender, fought.defence)
    for seat, blows in sides:
        for blow in blows:
            start = painter.at(blow.cell)
            canvas.line(start, start.lerp(target, ease_out(share / STRIKE)), painter.colour(seat), 2.5)
    effects.burst(canvas, target, 34 * painter.camera.scale, theme.WHITE, clamp(share / THROW))
    if share < STRIKE:
        return
    most = max(len(fought.attack), len(fought.defence))
    pitch = min(FIGHT_DIE + 4, WIDEST_DICE / most)
    panel, viewport = FRect(0, 0, 230 + pitch * most, 112), painter.camera.viewport
    is_low = painter.layout.cells[fought.cell].y > CENTRE.y  # the panel keeps clear of the fight
    panel.center = (
        painter.camera.to_screen(CENTRE).x,
        viewport.top + viewport.height * (0.24 if is_low else 0.76),
    )
    panel.clamp_ip(viewport)
    canvas.box(panel, theme.PANEL, 14, outline=theme.LINE)
    is_won, rolled = fought.sums[0] > fought.sums[1], (share - STRIKE) / (THROW - STRIKE)
    for row, (seat, blows) in enumerate(sides):
        line = FRect(panel.left + 12, panel.top + 8 + 48 * row, panel.width - 24, 48)
        words = tr("Defence") if row else tr("Attack")
        _fight_row(painter, line, seat, words, blows, pitch, rolled, is_winner=is_won != bool(row))


def _fight_row(
    painter: Painter,
    line: FRect,
    seat: int,
    words: str,
    blows: Sequence[ev.Blow],
    pitch: float,
    rolled: float,
    *,
    is_winner: bool,
) -> None:
    canvas = painter.canvas
    canvas.sprite(art.emblem(painter.clan(seat), canvas.px(30)), (line.left + 16, line.centery))
    canvas.text(words, (line.left + 38, line.centery), theme.LABEL, theme.QUIET)
    for index, blow in enumerate(blows):
        rect = FRect(line.left + 108 + pitch * index, line.centery - FIGHT_DIE / 2, FIGHT_DIE, FIGHT_DIE)
        _roll(painter, rect, blow.sides, blow.value, painter.colour(seat), rolled, index)
    if rolled >= 1:
        ink = theme.ACCENT if is_winner else theme.QUIET
        canvas.text(
            str(sum(blow.value for blow in blows)), (line.right - 34, line.centery), theme.TITLE, ink, align=1
        )
        if is_winner:
            canvas.icon("crown", (line.right - 13, line.centery), 22, ink)
