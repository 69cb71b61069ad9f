"""The chance of winning from a position: each side's signs are weighed, as bot games have shown, and compared."""

import math
from collections.abc import Mapping
from typing import Any

from game.core.steps import Result
from game.core.title import AnyTitle, Setup
from game.core.tuning import Weights, tuned


class Odds:
    def __init__(self, title: AnyTitle, setup: Setup, weights: Weights | None = None) -> None:
        self._title = title
        self._seats = len(setup.seats)
        self._sides = title.side_count(self._seats)
        self._weights = weights
        self._signs = title.signs(setup) if title.signs else self._lead
        self._bot = title.bot(setup)

    def signs(self, observation: Any) -> list[Mapping[str, float]]:
        """Of each side, which goes by its first seat."""
        return [self._signs(observation, side) for side in range(self._sides)]

    def chance(self, observation: Any, seat: int) -> float:
        weights = tuned(self._title.id, "odds") if self._weights is None else self._weights
        strengths = [
            sum(weights.get(name, 0.0) * size for name, size in signs.items())
            for signs in self.signs(observation)
        ]
        if self._sides == 1:  # it plays against a goal
            strengths.append(0.0)
        shares = [math.exp(strength - max(strengths)) for strength in strengths]
        return shares[seat % self._sides] / sum(shares)

    def outcome(self, result: Result, seat: int) -> float:
        """A win that is shared, and a draw, count in part."""
        winners = {winner % self._sides for winner in result.winners}
        if not winners:
            return 1 / self._sides if self._sides > 1 else 0.0
        return (seat % self._sides in winners) / len(winners)

    def _lead(self, observation: Any, seat: int) -> Mapping[str, float]:
        return {"lead": self._bot.value(observation, seat) / self._title.clear_lead}
