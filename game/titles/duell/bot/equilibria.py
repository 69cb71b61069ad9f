"""Many games of simultaneous bids, solved at once. The last axis of every array is the game."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

BATCH = 2048  # games that fit the processor's cache
TINY = 1e-12


class Equilibria(NamedTuple):
    values: Array  # for the side that picks the row, and wants them high
    mixes: Array  # by side and choice


def solve(payoffs: Array, is_allowed: Array, rounds: int) -> Equilibria:
    """`is_allowed` is by side and choice. A saddle point is found exactly; other games gain by more rounds."""
    floors = np.where(is_allowed[0], np.where(is_allowed[1], payoffs, np.inf).min(axis=1), -np.inf)
    ceilings = np.where(is_allowed[1], np.where(is_allowed[0][:, None], payoffs, -np.inf).max(axis=0), np.inf)
    values = floors.max(axis=0)
    safest = np.stack([floors.argmax(axis=0), ceilings.argmin(axis=0)])
    mixes = (safest[:, None] == np.arange(len(payoffs))[:, None]).astype(payoffs.dtype)
    mixed = np.flatnonzero(ceilings.min(axis=0) > values)
    for start in range(0, len(mixed), BATCH):
        games = mixed[start : start + BATCH]
        found = _match_regrets(payoffs.take(games, axis=-1), is_allowed.take(games, axis=-1), rounds)
        values[games] = found.values
        mixes[..., games] = found.mixes
    return Equilibria(values, mixes)


def _match_regrets(payoffs: Array, is_allowed: Array, rounds: int) -> Equilibria:
    """Predictive regret matching plus: each side counts its latest regrets twice, and late rounds count most."""
    allowed = is_allowed.astype(payoffs.dtype)
    tables = payoffs, np.ascontiguousarray(-payoffs.swapaxes(0, 1))
    mixes = allowed / allowed.sum(axis=1, keepdims=True)
    regrets = np.zeros_like(mixes)
    totals = np.zeros_like(mixes)
    least = TINY * allowed
    for turn in range(rounds):
        for side, table in enumerate(tables):
            gains = np.einsum("ijn,jn->in", table, mixes[1 - side])
            gains -= np.einsum("in,in->n", gains, mixes[side])
            gains *= allowed[side]
            np.maximum(regrets[side] + gains, 0, out=regrets[side])
            weights = np.maximum(regrets[side] + gains, least[side])
            np.divide(weights, weights.sum(axis=0), out=mixes[side])
        totals += (turn + 1) ** 2 * mixes
    totals /= totals.sum(axis=1, keepdims=True)
    return Equilibria(np.einsum("in,ijn,jn->n", totals[0], payoffs, totals[1]), totals)
