"""Flicks among 60 pieces: the plain method, the exact flick and the estimator, on the same shots."""

import math
import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from physics import lofted_estimator, lofted_flick
from physics.constants import LOFTS
from physics.estimator import Estimate, Field, estimate
from physics.flick import Shot, flick
from physics.hand import Tremor, draw_tremors, launch
from physics.loft import launch as lofted_launch
from physics.pieces import Piece, disc, hexagon, is_within, rectangle
from tools.benchmarks.figure import Figure
from tools.benchmarks.plain_flick import plain_flick

SHOTS = 1500  # for each chip
LOFTED_SHOTS = 600  # for each chip and loft
SHOTS_TO_A_PLAIN_ONE = 60
CHIPS = 8
REPEATS = 5
EXACT_TARGET = 80  # times the plain method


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


class Comparison(NamedTuple):
    """Seconds a shot by the three methods, and the share of shots on which the last two agree."""

    plain: float
    exact: float
    batch: float
    same: float


def _compare(chip: Piece, others: list[Piece], loft: int | None, chance: Random) -> Comparison:
    """With no loft it is the measured flick."""
    count = SHOTS if loft is None else LOFTED_SHOTS
    plain_count = count // SHOTS_TO_A_PLAIN_ONE
    ways = [complex(piece.x - chip.x, piece.y - chip.y) for piece in others]
    aims = np.array(chance.choices([way for way in ways if abs(way) <= 300], k=count))
    heading = np.angle(aims)
    distance = np.abs(aims)
    tremors = draw_tremors(np.random.default_rng(chip.id), count)
    handling = chip.shape.handling
    rows = [(heading[n], distance[n], Tremor(*tremors[n])) for n in range(count)]
    if loft is None:
        starts = [launch(handling, *row) for row in rows]
        fly = partial(flick, chip, others)
    else:
        starts = [lofted_launch(handling, turn, way, loft, tremor) for turn, way, tremor in rows]
        fly = partial(lofted_flick.flick, chip, others)

    def guess() -> Estimate:
        if loft is None:
            return estimate(chip, Field(others), heading, distance, tremors)
        lofts = np.full(count, float(loft))
        return lofted_estimator.estimate(chip, Field(others), heading, distance, lofts, tremors)

    plain = _seconds(lambda: [plain_flick(chip, others, start) for start in starts[:plain_count]])
    shots: list[Shot] = []
    exact = _seconds(lambda: shots.extend(map(fly, starts)))
    batch = statistics.mean(_seconds(guess) for _ in range(REPEATS))
    same = [
        shot.overlaps == [others[column] for column in np.flatnonzero(row)]
        for shot, row in zip(shots, guess().overlaps, strict=True)
    ]
    return Comparison(plain / plain_count, exact / count, batch / count, sum(same) / count)


def _mean(rows: Iterable[Comparison]) -> Comparison:
    return Comparison(*map(statistics.mean, zip(*rows, strict=True)))


def _ratio(what: str, ours: float, baseline: float, at_least: float) -> Figure:
    rates = [f"{1 / seconds:,.0f} shots/s" for seconds in (ours, baseline)]
    return Figure(what, baseline / ours, "x", at_least, ours=rates[0], baseline=rates[1])


def measure() -> list[Figure]:
    chance = Random(1)
    pieces = sixty_pieces(chance)
    chips = pieces[12 :: 48 // CHIPS + 1][:CHIPS] + pieces[-1:]

    def at(loft: int | None) -> Comparison:
        return _mean(
            _compare(chip, [one for one in pieces if one is not chip], loft, chance) for chip in chips
        )

    measured = at(None)
    by_loft = {loft: at(loft) for loft in LOFTS}
    figures = []
    for name, row in (("measured", measured), ("all lofts", _mean(by_loft.values()))):
        figures.append(
            _ratio(f"Exact flick against the plain method, {name}", row.exact, row.plain, EXACT_TARGET)
        )
        figures.append(_ratio(f"Estimator against the exact flick, {name}", row.batch, row.exact, 50))
    slowest = min(LOFTS, key=lambda loft: by_loft[loft].plain / by_loft[loft].exact)
    row = by_loft[slowest]
    figures.append(_ratio(f"Exact flick at its slowest loft, {slowest}°", row.exact, row.plain, EXACT_TARGET))
    figures.append(Figure("Estimator finds the same overlaps, measured", 100 * measured.same, "%", 95))
    return figures + [
        Figure(f"Estimator finds the same overlaps, {loft}°", 100 * row.same, "%", 95)
        for loft, row in by_loft.items()
    ]
