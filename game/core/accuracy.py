"""Whether a player's aim has changed. A shot is only ever held against others that were as hard."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from game.core.title import Shot

Ground = Literal["matches", "practice", "challenges"]  # where a shot was made
GROUNDS: tuple[Ground, ...] = get_args(Ground)
Verdict = Literal["better", "worse", "unclear"]

# `+212 -305w` is a hit from 212 mm, and a miss of a wide target from 305 mm.
Notation = Annotated[str, Meta(pattern=r"^[-+0-9w ]*\Z")]

ALIKE = 40  # mm; distances within one such stretch are equally hard
SMALLEST_BLOCK = 20  # shots for one point of the graph
MOST_BLOCKS = 12
FEWEST_SHOTS = 2 * SMALLEST_BLOCK
LONGEST_SPELL = 300  # shots, of the first and the latest that are compared
SURE = 1.96  # standard deviations, beyond which luck goes one time in twenty
RANGES = (0, 120, 200, math.inf)  # mm


def written(shots: Iterable[Shot]) -> str:
    return " ".join(
        f"{'+' if shot.has_hit else '-'}{shot.distance}{'w' if shot.is_wide else ''}" for shot in shots
    )


def read_shots(notation: str) -> list[Shot]:
    found = re.findall(r"([-+])([0-9]{1,5})(w?)", notation)
    return [Shot(sign == "+", int(distance), bool(wide)) for sign, distance, wide in found]


class Rate(NamedTuple):
    share: float
    shots: int

    @property
    def margins(self) -> tuple[float, float]:
        """Wilson's interval: the true share lies within it 19 times in 20."""
        weight = SURE**2 / self.shots
        middle = (self.share + weight / 2) / (1 + weight)
        half = math.sqrt(weight * self.share * (1 - self.share) + weight**2 / 4) / (1 + weight)
        return middle - half, middle + half


class Reach(NamedTuple):
    """The plain count of hits from one range of distances."""

    nearest: float
    furthest: float
    hits: int
    shots: int


class Progress(NamedTuple):
    blocks: list[Rate]  # the earliest first
    first: Rate
    latest: Rate
    verdict: Verdict


def reaches(shots: Sequence[Shot]) -> list[Reach]:
    found = []
    for nearest, furthest in pairwise(RANGES):
        within = [shot.has_hit for shot in shots if nearest <= shot.distance < furthest]
        found.append(Reach(nearest, furthest, sum(within), len(within)))
    return found


def progress(shots: Sequence[Shot]) -> Progress | None:
    """None while there are too few. The shots are in the order in which they were made."""
    if len(shots) < FEWEST_SHOTS:
        return None
    made, hits = _counts(shots)
    overall = hits.total() / len(shots)

    def rate(some: Sequence[Shot]) -> Rate:
        """The player's usual share, and what these hit beyond the usual for their kinds."""
        beyond = sum(shot.has_hit - hits[_kind(shot)] / made[_kind(shot)] for shot in some)
        return Rate(min(1.0, max(0.0, overall + beyond / len(some))), len(some))

    count = min(MOST_BLOCKS, len(shots) // SMALLEST_BLOCK)
    cuts = [len(shots) * block // count for block in range(count + 1)]
    spell = min(LONGEST_SPELL, len(shots) // 2)
    first = shots[:spell]
    latest = shots[-spell:]
    blocks = [rate(shots[start:end]) for start, end in pairwise(cuts)]
    return Progress(blocks, rate(first), rate(latest), _verdict(first, latest))


def _kind(shot: Shot) -> tuple[int, bool]:
    return shot.distance // ALIKE, shot.is_wide


def _counts(shots: Sequence[Shot]) -> tuple[Counter[tuple[int, bool]], Counter[tuple[int, bool]]]:
    """The shots and the hits of each kind."""
    return Counter(map(_kind, shots)), Counter(_kind(shot) for shot in shots if shot.has_hit)


def _verdict(first: Sequence[Shot], latest: Sequence[Shot]) -> Verdict:
    """The Cochran-Mantel-Haenszel test, with the kinds as its strata."""
    made, hits = _counts([*first, *latest])
    late_made, late_hits = _counts(latest)
    beyond = 0.0
    variance = 0.0
    for kind, count in made.items():
        share = hits[kind] / count
        late = late_made[kind]
        beyond += late_hits[kind] - late * share
        variance += share * (1 - share) * late * (count - late) / max(1, count - 1)
    if variance == 0 or abs(beyond) < SURE * math.sqrt(variance):
        return "unclear"
    return "better" if beyond > 0 else "worse"
