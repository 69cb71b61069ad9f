"""The aids round a chip that is being aimed: a ring for strength, and for a measured flick a ruler too."""

from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.choices import THROWS, full_pull
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.ui import sprites, theme, widgets
from game.ui.theme import Colour, css
from physics.pieces import Piece

TICK = 50  # mm
ARROW = 46  # points


def launcher(mat: Mat, state: State, seat: int) -> Piece:
    """From where a projectile or a handful sets off."""
    task = state.turn.task
    if task and task.kind not in THROWS:
        return mat.chip(state.bugs[task.bug])
    return mat.hand(state, seat)


def draw_pull(painter: Painter, seat: int, move: Flick | Launch, ghost: float | None = None) -> None:
    """As its maker sees it, and so does a friend elsewhere. `ghost` is the distance of the last one."""
    mat = painter.mat
    state = painter.state
    bug = state.bugs[move.bug] if isinstance(move, Flick) else None
    source = mat.chip(bug) if bug else launcher(mat, state, seat)
    longest = full_pull(mat, state, bug, move.loft)
    if not mat.is_skill:
        draw_aim(painter, source, move.heading, move.distance, longest)
        return
    strength = min(1.0, move.distance / longest)
    if bug:
        painter.squidger(source, move.heading, strength, colour_of(state, seat))
    draw_skill_aim(painter, source, move.heading, strength, ghost=ghost / longest if ghost else None)


def draw_aim(
    painter: Painter,
    chip: Piece,
    heading: float,
    distance: float,
    full_pull: float,
    colour: Colour = theme.ACCENT,
) -> None:
    canvas, scale = painter.canvas, painter.camera.scale
    centre, ahead = painter.at(chip), Vector2(1, 0).rotate_rad(heading)
    radius = chip.shape.radius * scale + 13

    # The line is always a full pull long: it gives the direction and a scale, and leaves the range to the eye.
    canvas.dotted_line(centre + ahead * radius, centre + ahead * full_pull * scale, theme.TEXT, 1.1, 0.75)
    for way in range(TICK, int(full_pull) + 1, TICK):
        mark, across = centre + ahead * way * scale, ahead.rotate(90) * (7 if way % 100 == 0 else 4.5)
        canvas.line(mark - across, mark + across, colour if way <= distance else theme.QUIET, 2)
        if way % 100 == 0:
            side = across if across.y > 0 else -across
            canvas.text(str(way // 10), mark + side * 2.5, theme.FINE, theme.QUIET, align=0.5)

    strength = min(1.0, distance / full_pull)
    span = 2 * (radius + 3)
    canvas.sprite(
        sprites.render_svg(_dial(radius, strength, colour), (span, span), (canvas.px(span),) * 2), centre
    )
    tip = radius + 24 + 34 * strength
    half = [(radius + 5, 1.2), (tip - 15, 3.5), (tip - 15, 8.5)]
    arrow = [*half, (tip, 0), *((along, -aside) for along, aside in reversed(half))]
    canvas.polygon([centre + Vector2(corner).rotate_rad(heading) for corner in arrow], colour)
    above = -1 if ahead.y > -0.55 else 1  # out of the arrow's way
    label = tr("{cm} cm", cm=round(distance / 10))
    widgets.pill(canvas, label, centre + Vector2(0, above * (radius + 22)), colour, canvas.rect)


def _dial(radius: float, strength: float, colour: Colour) -> str:
    end, is_long = Vector2(0, -radius).rotate(359.9 * strength), strength > 0.5
    return (
        f'<circle r="{radius:.1f}" fill="none" stroke="#fff" stroke-opacity="0.18" stroke-width="4"/>'
        f'<path d="M0 {-radius:.1f} A{radius:.1f} {radius:.1f} 0 {is_long:d} 1 {end.x:.2f} {end.y:.2f}" '
        f'fill="none" stroke="{css(colour)}" stroke-width="4" stroke-linecap="round"/>'
    )


def draw_skill_aim(
    painter: Painter,
    chip: Piece,
    heading: float,
    strength: float,
    colour: Colour = theme.ACCENT,
    ghost: float | None = None,
) -> None:
    """A short arrow, always as long, and the strength. `ghost` is that of the last pull."""
    canvas = painter.canvas
    centre = painter.at(chip)
    radius = chip.shape.radius * painter.camera.scale + 13
    span = 2 * (radius + 3)
    canvas.sprite(
        sprites.render_svg(_dial(radius, strength, colour), (span, span), (canvas.px(span),) * 2), centre
    )
    if ghost is not None and ghost <= 1:
        spoke = Vector2(0, -1).rotate(360 * ghost)
        canvas.line(centre + spoke * (radius - 5), centre + spoke * (radius + 6), theme.WHITE, 2)
    tip = radius + ARROW
    half = [(radius + 5, 1.0), (tip - 13, 1.6), (tip - 13, 5.5)]
    arrow = [*half, (tip, 0), *((along, -aside) for along, aside in reversed(half))]
    canvas.polygon([centre + Vector2(corner).rotate_rad(heading) for corner in arrow], colour)
