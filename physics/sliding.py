"""Chips that slide, spin and knock each other, in a fresh pymunk Space that holds only what is near."""

import math
from collections.abc import Iterable, Sequence

from physics.barriers import BARRIER, build, through_the_centre
from physics.coasting import coast
from physics.constants import LONGEST_SLIDE, STEP, SUBSTEPS, Materials
from physics.flight import slide_length
from physics.ground import FELT, Ground
from physics.overlap import overlapping
from physics.pieces import Piece
from physics.piles import level_on
from physics.sliders import Push, Slider, fresh_space
from physics.tracks import Keyframe, Track

WAKING_STEPS = 2  # a chip joins the Space this long before it can be touched; most never do


def slide(
    pushes: Sequence[Push],
    others: Sequence[Piece],
    materials: Materials,
    *,
    since: float,
    tracks: bool,
    ground: Ground = FELT,
) -> tuple[list[Piece], dict[int, Track]]:
    """Run pushed chips to rest among `others`.

    The result is the pushed chips, then those they knocked, and each one's track from the time `since`.
    """
    travel = max(slide_length(push.speed, materials.least_friction) for push in pushes)
    if ground.ice:
        waiting = [piece for piece in others if not piece.flat]
    else:
        waiting = _in_reach([push.piece for push in pushes], others, travel)
    substeps = 1 if ground.is_plain else SUBSTEPS
    margin = WAKING_STEPS * STEP * max(push.speed for push in pushes) + 1.0

    paths = {push.piece.id: [_keyframe(push.piece, since)] for push in pushes} if tracks else {}
    # A chip that is struck moves one step after the contact, so one quiet step does not mean rest.
    quiet_enough = 2 if len(pushes) + len(waiting) > 1 or ground.barriers else 1

    coasted: list[Piece] = []
    if len(pushes) == 1 and ground.is_plain:
        chip = pushes[0].piece
        coasted, left = coast(pushes[0], waiting, materials, margin)
        if tracks:
            paths[chip.id] += [_keyframe(at, since + step * STEP) for step, at in enumerate(coasted, start=1)]
        if left is None:
            return coasted[-1:] or [chip], paths
        pushes = [left]

    space = fresh_space()
    if ground.barriers:
        build(space, ground)
        space.on_collision(BARRIER, 0, pre_solve=through_the_centre)
    sliders = [Slider(space, push.piece, materials) for push in pushes]
    for slider, push in zip(sliders, pushes, strict=True):
        slider.start(push, STEP / substeps)
        slider.moved = True

    quiet_steps = 0
    moving = list(sliders)
    for step in range(len(coasted) + 1, int(LONGEST_SLIDE / STEP)):
        for piece in _wake(waiting, [slider.piece for slider in moving], margin) if waiting else ():
            sliders.append(Slider(space, piece, materials))
            paths[piece.id] = [_keyframe(piece, since + earlier * STEP) for earlier in range(step * tracks)]
        if ground.ice:
            for slider in sliders:
                slider.feel(ground)
        for _ in range(substeps):
            space.step(STEP / substeps)
        moving = [slider for slider in sliders if slider.follow()]
        quiet_steps = 0 if moving else quiet_steps + 1
        if quiet_steps == quiet_enough:
            break
        for slider in moving:
            if level := slider.piece.level:
                lying = [*waiting, *(other.piece for other in sliders)]
                lower = [piece for piece in lying if piece.level < level]
                if (supported_at := level_on(overlapping(slider.piece, lower))) != level:
                    slider.lie_at(supported_at)
        if tracks:
            for slider in sliders:
                paths[slider.piece.id].append(_keyframe(slider.piece, since + step * STEP))

    rested = [slider.piece for slider in sliders if slider.moved]
    return rested, {piece.id: paths[piece.id] for piece in rested if tracks}


def _wake(waiting: list[Piece], movers: list[Piece], margin: float) -> list[Piece]:
    """Take out of `waiting` what a mover is about to touch, and what that is about to touch in turn."""
    woken = []
    while movers and waiting:
        mover = movers.pop()
        reach = mover.shape.radius + margin
        for piece in waiting[:]:
            is_near = math.hypot(piece.x - mover.x, piece.y - mover.y) < reach + piece.shape.radius
            if is_near and piece.level == mover.level:
                waiting.remove(piece)
                woken.append(piece)
                movers.append(piece)
    return woken


def _in_reach(movers: Iterable[Piece], others: Sequence[Piece], travel: float) -> list[Piece]:
    """The loose pieces that a chain of knocks could reach. Each gap crossed uses up some of the travel."""
    left: dict[int, float] = {}
    found: dict[int, Piece] = {}
    frontier = [(piece, travel + 1.0) for piece in movers]
    while frontier:
        piece, budget = frontier.pop()
        x = piece.x
        y = piece.y
        reach = piece.shape.radius + budget
        for other in others:
            limit = reach + other.shape.radius
            if not -limit < other.x - x < limit or other.flat:
                continue
            spare = limit - math.hypot(other.x - x, other.y - y)
            if spare > 0 and min(spare, budget) > left.get(other.id, 0.0):
                left[other.id] = min(spare, budget)
                found[other.id] = other
                frontier.append((other, left[other.id]))
    return [found[number] for number in sorted(found)]


def _keyframe(piece: Piece, time: float) -> Keyframe:
    return Keyframe(time, piece.x, piece.y, 0.0, piece.angle, math.pi * piece.flipped)
