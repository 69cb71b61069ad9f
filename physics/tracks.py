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


def between(frames: Sequence[Sequence[float]], time: float) -> Sequence[float]:
    """Where frames that begin with their time are at a moment; the ends hold before and after."""
    after = bisect_right(frames, time, key=lambda frame: frame[0])
    if after in (0, len(frames)):
        return frames[max(0, after - 1)]
    start, end = frames[after - 1], frames[after]
    share = (time - start[0]) / (end[0] - start[0])
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]


def sample(track: Sequence[Sequence[float]], time: float) -> Keyframe:
    return Keyframe(*between(track, time))
