"""A sliding chip that is alone at its level, stepped as pymunk would step it. Making a Space costs far more."""

import math
from collections.abc import Sequence

from physics.constants import STEP, STILL, Materials
from physics.overlap import overlapping
from physics.pieces import Piece
from physics.piles import level_on
from physics.sliders import Push, braking_at, turning_braking


def coast(
    push: Push, others: Sequence[Piece], materials: Materials, margin: float
) -> tuple[list[Piece], Push | None]:
    """Where it is after each step, until it rests or a piece at its level is within `margin`.

    In that case the push that is left comes with it.
    """
    chip = push.piece
    shape = chip.shape
    cos = math.cos(push.heading)
    sin = math.sin(push.heading)
    loss = braking_at(chip.level, materials) * STEP
    speed = max(0.0, push.speed - loss / 2)
    spin = push.spin
    spin_loss = turning_braking(shape)
    peers = [other for other in others if other.level == chip.level]
    lower = [other for other in others if other.level < chip.level]
    reach = shape.radius + margin
    x, y, angle, level = chip.x, chip.y, chip.angle, chip.level
    places: list[Piece] = []
    while True:
        for peer in peers:
            if math.hypot(peer.x - x, peer.y - y) < reach + peer.shape.radius:
                return places, Push(chip, speed + loss / 2, push.heading, spin)
        if (speed * (abs(cos) + abs(sin)) + abs(spin) * shape.radius) * STEP < STILL:
            return places, None

        x += speed * cos * STEP
        y += speed * sin * STEP
        angle += spin * STEP
        speed = max(0.0, speed - loss)
        spin = math.copysign(max(0.0, abs(spin) - loss * spin_loss), spin)
        chip = Piece(chip.id, shape, x, y, angle, level, chip.flipped)
        if level and (supported_at := level_on(overlapping(chip, lower))) != level:
            level = supported_at
            chip = Piece(chip.id, shape, x, y, angle, level, chip.flipped)
            loss = braking_at(level, materials) * STEP
            peers = [other for other in lower if other.level == level]
            lower = [other for other in lower if other.level < level]
        places.append(chip)
