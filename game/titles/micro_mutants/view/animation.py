"""Drawing an event while it happens."""

import math

from pygame import Vector2

from game.core.words import later, tr
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.abilities import cards_of, reach
from game.titles.micro_mutants.state import Pose, State
from game.titles.micro_mutants.view import words
from game.titles.micro_mutants.view.motion import carry, draw_physical, motions_of
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.powers import EVOLUTIONS, TERRAIN, power_name
from game.titles.micro_mutants.view.timeline import Physical
from game.ui import effects, theme, widgets
from game.ui.easing import clamp, ease_in_out, ease_out
from game.ui.theme import Colour
from game.ui.timeline import Clip
from physics.tracks import Keyframe

FATES = {"landing": later("Captured!"), **dict.fromkeys((*TERRAIN, "knock"), later("Fell in!"))}


def moving_bugs(clip: Clip[State], time: float) -> list[int]:
    """The bugs that the clip draws itself, in place of where the state has them."""
    if isinstance(clip.event, Physical):
        return [motion.bug for motion in motions_of(clip.event)] if clip.share(time) < 1 else []
    match clip.event:
        case ev.Placed(bug) | ev.Hatched(into=bug):
            return [bug]
    return []


def draw_beneath(painter: Painter, clip: Clip[State], time: float) -> None:
    """What lies under the bugs."""
    share = clip.share(time)
    match clip.event:
        case ev.BaseHit(base=base, destroyed=True):
            painter.base(clip.before.bases[base], clamp(1 - 2 * share), shake=4 * math.sin(share * 60))
        case ev.WentOut(seat):
            for standing in clip.before.bases_of(seat):
                painter.base(standing, 1 - share)
            for bug in clip.before.bugs_of(seat):
                if bug.pose:
                    painter.bug(bug, bug.pose, 1 - share)


def draw_above(painter: Painter, clip: Clip[State], time: float) -> None:
    canvas, state, share, scale = painter.canvas, clip.before, clip.share(time), painter.camera.scale

    def announce(label: str, at: Vector2, colour: Colour, burst: float = 0.0, seed: int = 0) -> None:
        if burst:
            effects.burst(canvas, at, burst * scale, colour, share, seed)
        if label:
            effects.rising_label(
                canvas,
                label,
                at if painter.has_aids else at - Vector2(0, 22 * scale),
                theme.mix(colour, theme.WHITE, 0.35),
                share,
                painter.camera.viewport,
            )

    if isinstance(event := clip.event, Physical):
        draw_physical(painter, clip, event, time)
        return
    match event:
        case ev.Placed(bug, pose):
            carry(
                painter, bug, state.bugs[bug].pose or _off_table(painter, state.bugs[bug].seat), pose, share
            )
        case ev.Eliminated(bug, _, cause) if lay := state.bugs[bug].pose:
            seat = state.bugs[bug].seat
            carry(painter, bug, lay, _off_table(painter, seat), clamp((share - 0.25) / 0.6))
            announce(
                tr(FATES[cause]) if cause in FATES else "", painter.at(lay), colour_of(state, seat), 44, bug
            )
        case ev.BaseHit(base=base, destroyed=destroyed):
            label = tr("Base destroyed!") if destroyed else tr("Base damaged!")
            announce(label, painter.at(state.bases[base]), theme.DANGER, 95 if destroyed else 58, base)
        case ev.Shielded(base):
            announce(tr("Truce!"), painter.at(state.bases[base]), theme.GOOD, 50, base)
        case ev.Repaired(base):
            announce(tr("Repaired!"), painter.at(state.bases[base]), theme.GOOD, 50, base)
        case ev.Missed(bug) if (
            (rest := state.bugs[bug].pose) and painter.has_aids and not painter.mat.is_skill
        ):
            draw_miss(painter, event, rest)
        case ev.EarnedExtraShot(seat):
            announce(tr("Extra shot!"), Vector2(painter.camera.viewport.center), colour_of(state, seat))
        case ev.PowerUsed(bug, power) if lay := state.bugs[bug].pose:
            colour = colour_of(state, state.bugs[bug].seat)
            wave = max(30.0, reach(painter.mat, state, state.bugs[bug]) + 14) * scale * ease_out(share * 1.6)
            if share < 0.65:
                canvas.ring(painter.at(lay), wave + 2, colour, 5 * (0.75 - share))
            announce(f"{power_name(power)}!", painter.at(lay), colour)
        case ev.Hatched(bug, into, pose):
            painter.bug(state.bugs[bug], state.bugs[bug].pose or pose, 1 - share)
            painter.bug(state.bugs[into], pose, share)
            announce("", painter.at(pose), colour_of(state, state.bugs[bug].seat), 30)
        case ev.Webbed((bug, *_)) | ev.Freed(bug) if lay := state.bugs[bug].pose:
            announce(
                tr("Stuck!") if isinstance(event, ev.Webbed) else tr("Free!"), painter.at(lay), theme.TEXT, 26
            )
        case ev.TookSupply(bug, at):
            home = _off_table(painter, state.bugs[bug].seat)
            x, y = Vector2(at).lerp((home.x, home.y), ease_in_out(share))
            painter.falling(
                "supplies", painter.mat.token, Keyframe(0, x, y, 50 * math.sin(math.pi * share), 0, 0)
            )
            announce(tr("Supply!"), painter.camera.to_screen(at), theme.GOOD, 24)
        case ev.Evolved(number, card) if cards := cards_of(painter.mat, state, state.bases[number]):
            evolved = state.bases[number]
            label = tr(EVOLUTIONS[cards[card].effect][0])
            announce(label, painter.at(evolved), colour_of(state, evolved.seat), 60)


def draw_miss(painter: Painter, missed: ev.Missed, rest: Pose) -> None:
    chip, target = painter.at(rest), painter.camera.to_screen((missed.x, missed.y))
    clear = 20 * painter.camera.scale + 16
    place = Vector2((chip.x + target.x) / 2, min(chip.y, target.y) - clear)
    if place.y < painter.camera.viewport.top + 16:
        place.y = max(chip.y, target.y) + clear
    painter.canvas.dotted_line(chip, target, theme.WHITE, 1.2, 0.9)
    if painter.camera.viewport.collidepoint(chip):
        label = words.miss(missed.gap, missed.way)
        widgets.pill(painter.canvas, label, place, theme.TEXT, painter.camera.viewport, theme.SMALL_STRONG)


def _off_table(painter: Painter, seat: int) -> Pose:
    """Just beyond a seat's end of the mat, where its reserve is."""
    camp, mat = painter.state.armies[seat].camp, painter.mat
    down = 0.15 if "top" in camp else 0.85 if "bottom" in camp else 0.5
    return Pose(-45 if "left" in camp else mat.width + 45, mat.height * down)
