"""A shot that is shown once more, from low down and in slow motion."""

from pygame import FRect

from game.ui import reel
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.sound import Speaker
from game.ui.table_view import Mark, TableView

REMARKABLE = 2.6  # the weight from which a shot is worth it


class Encore:
    def __init__(self, view: TableView, step: int, mark: Mark, speaker: Speaker) -> None:
        self.step = step
        self.mark = mark
        self._view = view
        self._speaker = speaker
        self._film = reel.of_shot(view, step, mark)
        self._cues = list(self._film.cues(view))
        self._camera = Camera(view.size)
        self._time = 0.0

    @property
    def is_over(self) -> bool:
        return self._time >= self._film.length

    def advance(self, seconds: float) -> None:
        for cue in self._cues:
            if self._time <= cue.time < self._time + seconds:
                self._speaker.play_cue(cue)
        self._time += seconds

    def rewind(self) -> None:
        self._time = 0.0

    def finish(self) -> None:
        self._time = self._film.length

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Once it is over, it shows the moment that decided."""
        shot = self._film.at(self._time)
        moment = shot.moment._replace(time=self.mark.time) if self.is_over else shot.moment
        self._camera.viewport = area
        self._camera.is_low = True
        with canvas.clipped(area):
            self._view.draw(canvas, self._camera, moment, explain=False)


def earns_encore(view: TableView, step: int, *, is_last: bool) -> Mark | None:
    mark = reel.turning_point(view, step)
    return mark if mark and mark.launch is not None and (is_last or mark.weight >= REMARKABLE) else None


def best_shot(view: TableView, steps: int) -> tuple[int, Mark] | None:
    shots = [
        (step, mark)
        for step in range(1, steps + 1)
        if (mark := reel.turning_point(view, step)) and mark.launch is not None
    ]
    return max(shots, key=lambda shot: shot[1].weight, default=None)
