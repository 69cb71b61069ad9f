"""Flicks among 60 pieces: the plain method, the exact flick and the estimator, on the same shots."""

import math
import statistics
import time
from collections.abc import Callable
from random import Random

import numpy as np

from physics.estimator import Field, estimate
from physics.flick import flick
from physics.hand import Tremor, draw_tremors, launch
from physics.pieces import Piece, disc, hexagon, is_within, rectangle
from tools.benchmarks.figure import Figure
from tools.benchmarks.plain_flick import plain_flick

SHOTS = 1500  # for each chip
PLAIN_SHOTS = 25
CHIPS = 8
REPEATS = 5


def sixty_pieces(chance: Random) -> list[Piece]:
    """Four armies and their bases, strewn over the mat."""
    army = [disc(22)] * 8 + [disc(28)] * 2 + [rectangle(34, 20)] * 2
    pieces: list[Piece] = []
    for number, shape in enumerate([hexagon(56)] * 12 + army * 4):
        while len(pieces) == number:
            place = chance.uniform(30, 730), chance.uniform(30, 470), chance.uniform(0, math.tau)
            piece = Piece(number, shape, *place, flat=number < 12)
            if not any(is_within(piece, other, 0.5) for other in pieces):
                pieces.append(piece)
    return pieces


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _compare(chip: Piece, others: list[Piece], chance: Random) -> tuple[float, float, float, float]:
    """Seconds a shot by the three methods, and the share of shots on which the last two agree."""
    ways = [complex(piece.x - chip.x, piece.y - chip.y) for piece in others]
    aims = np.array(chance.choices([way for way in ways if abs(way) <= 300], k=SHOTS))
    heading, distance = np.angle(aims), np.abs(aims)
    tremors = draw_tremors(np.random.default_rng(chip.id), SHOTS)
    starts = [launch(chip.shape.handling, heading[n], distance[n], Tremor(*tremors[n])) for n in range(SHOTS)]

    plain = (
        _seconds(lambda: [plain_flick(chip, others, start) for start in starts[:PLAIN_SHOTS]]) / PLAIN_SHOTS
    )
    exact = _seconds(lambda: [flick(chip, others, start) for start in starts]) / SHOTS
    batches = [
        _seconds(lambda: estimate(chip, Field(others), heading, distance, tremors)) for _ in range(REPEATS)
    ]

    guessed = estimate(chip, Field(others), heading, distance, tremors).overlaps
    same = [
        flick(chip, others, start).overlaps == [others[column] for column in np.flatnonzero(row)]
        for start, row in zip(starts, guessed, strict=True)
    ]
    return plain, exact, statistics.mean(batches) / SHOTS, sum(same) / SHOTS


def measure() -> list[Figure]:
    chance = Random(1)
    pieces = sixty_pieces(chance)
    chips = pieces[12 :: 48 // CHIPS + 1][:CHIPS] + pieces[-1:]
    rows = [_compare(chip, [piece for piece in pieces if piece is not chip], chance) for chip in chips]
    plain, exact, batch, same = map(statistics.mean, zip(*rows, strict=True))

    def rate(seconds: float) -> str:
        return f"{1 / seconds:,.0f} shots/s"

    return [
        Figure(
            "Exact flick against the plain method",
            plain / exact,
            "x",
            50,
            ours=rate(exact),
            baseline=rate(plain),
        ),
        Figure(
            "Estimator against the exact flick",
            exact / batch,
            "x",
            50,
            ours=rate(batch),
            baseline=rate(exact),
        ),
        Figure("Estimator finds the same overlaps", 100 * same, "%", 95),
    ]
