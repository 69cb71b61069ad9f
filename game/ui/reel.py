"""A film cut from a match: a range of steps, or its highlights. The viewer plays it, and export records it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.ui.camera import Camera
from game.ui.easing import lerp
from game.ui.table_view import Cue, Mark, Moment, TableView

MOST_HIGHLIGHTS = 8
CLOSE = 2.2  # the zoom of a close-up
SLOW = 0.3  # the speed of a decisive landing
RUN_UP, LANDING, AFTERMATH = 1.6, 0.45, 1.3  # s of the step, round the moment that decides
SQUEEZE, SLOWEST_FLIGHT, OUTCOME = (
    0.5,
    0.36,
    0.85,
)  # for the low camera: s before it flies, its speed, s after
SLOW_PITCH = 0.75
HOLD = 0.4  # s
LAST_LOOK = 1.0  # s


class Shot(NamedTuple):
    moment: Moment
    place: tuple[float, float] | None = None
    zoom: float = 1.0
    is_low: bool = False

    def aim(self, camera: Camera) -> None:
        camera.is_low = self.is_low
        camera.look_at(self.place or camera.size / 2, self.zoom)


class Cut(NamedTuple):
    length: float  # s of film
    step: int
    times: tuple[float, float] | None  # s of the step; None for the table after it
    place: tuple[float, float] | None = None  # of a close-up
    is_low: bool = False


class Reel:
    def __init__(self, cuts: Iterable[Cut]) -> None:
        self._cuts = [cut for cut in cuts if cut.length > 0]
        *self._starts, self.length = accumulate((cut.length for cut in self._cuts), initial=0.0)

    def at(self, seconds: float) -> Shot:
        index = max(0, bisect_right(self._starts, seconds) - 1)
        cut = self._cuts[index]
        share = min(1.0, (seconds - self._starts[index]) / cut.length)
        moment = Moment(cut.step, lerp(*cut.times, share) if cut.times else None)
        return Shot(moment, cut.place, CLOSE if cut.place else 1.0, cut.is_low)

    def cues(self, view: TableView) -> Iterator[Cue]:
        """Its sounds, in the film's own time. What is slowed down is deeper."""
        for start, cut in zip(self._starts, self._cuts, strict=True):
            first, last = cut.times or (0.0, 0.0)
            for cue in view.script(cut.step).cues if last > first else ():
                if first <= cue.time < last:
                    stretch = cut.length / (last - first)
                    pitch = cue.pitch * (SLOW_PITCH if stretch > 1.5 else 1.0)
                    yield cue._replace(time=start + (cue.time - first) * stretch, pitch=pitch)


def of_steps(view: TableView, first: int, last: int) -> Reel:
    """Both ends are shown, and at last the table as they leave it."""
    lengths = ((step, view.script(step).duration) for step in range(max(1, first), last + 1))
    return Reel([*(Cut(length, step, (0.0, length)) for step, length in lengths), Cut(LAST_LOOK, last, None)])


def turning_point(view: TableView, step: int) -> Mark | None:
    return max(view.script(step).marks, key=lambda mark: mark.weight, default=None)


def of_shot(view: TableView, step: int, mark: Mark) -> Reel:
    return Reel(_low_shot(step, mark, view.script(step).duration))


def of_highlights(view: TableView, steps: int, *, is_calm: bool = False) -> Reel:
    """The weightiest turning points in their order, and the table at the end. Later ones win a tie."""
    marked = [(step, mark) for step in range(1, steps + 1) if (mark := turning_point(view, step))]
    marked.sort(key=lambda one: (one[0] == steps, one[1].weight, one[0]))
    chosen: Sequence[tuple[int, Mark]] = sorted(marked[-MOST_HIGHLIGHTS:], key=lambda one: one[0])
    cuts: list[Cut] = []
    for step, mark in chosen:
        cut = _highlight if is_calm or mark.launch is None else _low_shot
        cuts += cut(step, mark, view.script(step).duration)
    return Reel([*cuts, Cut(LAST_LOOK, steps, None)])


def _low_shot(step: int, mark: Mark, duration: float) -> Iterator[Cut]:
    launch = mark.launch or 0.0
    start = max(0.0, launch - SQUEEZE)
    end = min(duration, mark.time + OUTCOME)
    yield Cut(launch - start, step, (start, launch), is_low=True)
    yield Cut((mark.time - launch) / SLOWEST_FLIGHT, step, (launch, mark.time), is_low=True)
    yield Cut(end - mark.time, step, (mark.time, end), is_low=True)


def _highlight(step: int, mark: Mark, duration: float) -> Iterator[Cut]:
    """It cuts to the close-up. Gliding there would paint the ground anew in every frame, which is too slow."""
    start, slowed = max(0.0, mark.time - RUN_UP), max(0.0, mark.time - LANDING)
    end = min(duration, mark.time + AFTERMATH)
    yield Cut(slowed - start, step, (start, slowed))
    yield Cut((mark.time - slowed) / SLOW, step, (slowed, mark.time), mark.place)
    yield Cut(end - mark.time, step, (mark.time, end), mark.place)
    yield Cut(HOLD, step, None if end == duration else (end, end), mark.place)
