"""One row of the benchmark table."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_least: float = -math.inf
    at_most: float = math.inf
    ours: str = ""
    baseline: str = ""

    @property
    def holds(self) -> bool:
        return self.at_least <= self.value <= self.at_most

    def cells(self) -> tuple[str, ...]:
        target = f"at most {self.at_most:g}" if math.isfinite(self.at_most) else f"at least {self.at_least:g}"
        verdict = "ok" if self.holds else "MISSED"
        return (
            self.what,
            self.ours,
            self.baseline,
            f"{self.value:.{3 if self.value < 0.2 else 2 if self.value < 2 else 1}f}{self.unit}",
            target + self.unit,
            verdict,
        )
