"""A play head that moves through a match's steps and sets off their sounds."""

from collections.abc import Sized

from game.ui.easing import clamp
from game.ui.sound import Speaker
from game.ui.table_view import Moment, TableView


class Playback:
    def __init__(self, view: TableView, steps: Sized, speaker: Speaker, at: int) -> None:
        self._view, self._steps, self._speaker = view, steps, speaker
        self.moment = Moment(at)

    @property
    def is_at_end(self) -> bool:
        return self.moment == (len(self._steps), None)

    @property
    def position(self) -> float:
        """In steps, with the share of the one being shown."""
        step, time = self.moment
        return step if time is None else step - 1 + time / self._view.script(step).duration

    def seek(self, position: float) -> None:
        position = clamp(position, 0, len(self._steps))
        done, share = int(position), position % 1
        duration = self._view.script(done + 1).duration if share else 0.0
        self.moment = Moment(done + 1, share * duration) if duration else Moment(done)

    def begin(self, step: int, time: float = 0.0) -> None:
        self.moment = Moment(step, time if time < self._view.script(step).duration else None)

    def finish_step(self) -> None:
        self.moment = Moment(self.moment.step)

    def advance(self, seconds: float) -> None:
        """Play on, coming to rest for one call between steps."""
        step, time = self.moment
        if time is None:
            if step < len(self._steps):
                self.begin(step + 1)
            return
        script = self._view.script(step)
        for cue in script.cues:
            if time <= cue.time < time + seconds:
                self._speaker.play_cue(cue)
        self.begin(step, time + seconds)

    def retreat(self, seconds: float) -> None:
        """Play backwards, in silence."""
        step, time = self.moment
        if step:
            left = (self._view.script(step).duration if time is None else time) - seconds
            self.moment = (
                Moment(step, left) if 0 < left < self._view.script(step).duration else Moment(step - 1)
            )
