"""Motion as keyframes: what a replay keeps, so that watching needs no simulation."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple


class Keyframe(NamedTuple):
    time: float  # s
    x: float
    y: float
    height: float  # mm above whatever it will land on
    angle: float  # rad about the vertical
    tumble: float  # rad end over end; odd multiples of pi show the back


Track = list[Keyframe]


def rounded(frame: Keyframe) -> Keyframe:
    """Drop the digits that no screen could show."""
    time, x, y, height, angle, tumble = frame
    return Keyframe(
        round(time, 4), round(x, 2), round(y, 2), round(height, 1), round(angle, 3), round(tumble, 2)
    )


def sample(track: Sequence[Sequence[float]], time: float) -> Keyframe:
    """Where a track is at a moment; its ends hold before and after it."""
    after = bisect_right(track, time, key=lambda frame: frame[0])
    if after == 0:
        return Keyframe(*track[0])
    if after == len(track):
        return Keyframe(*track[-1])
    start, end = track[after - 1], track[after]
    share = (time - start[0]) / (end[0] - start[0])
    return Keyframe(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
