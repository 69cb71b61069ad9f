"""The mix of bids that cannot be read, for a table of payoffs."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

ROUNDS = 200


def best_mix(payoffs: Floats, expected: Floats, trust: float) -> Floats:
    """Rows are one's own choices, and columns the rival's.

    The rival is taken to choose by the chances `expected` for the share `trust` of the time, and otherwise to know the
    mix and answer it as well as can be. Regret matching finds the mix that does best against that.
    """
    payoffs = (1 - trust) * payoffs + trust * (payoffs @ expected)[:, None]
    own, rival = np.zeros(payoffs.shape[0]), np.zeros(payoffs.shape[1])  # their regrets
    total = np.zeros_like(own)
    for turn in range(ROUNDS):
        mix, values = _shares(own), payoffs @ _shares(rival)
        own = np.maximum(0, own + values - mix @ values)
        mix = _shares(own)
        losses = mix @ payoffs
        rival = np.maximum(0, rival + losses @ _shares(rival) - losses)
        total += turn * turn * mix
    return _shares(total)


def _shares(weights: Floats) -> Floats:
    total = weights.sum()
    return weights / total if total > 0 else np.full(len(weights), 1 / len(weights))
