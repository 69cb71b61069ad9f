"""A step's events laid out in time, with the table as it stands between them. A title gives the pace."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.steps import Event, Move, S, Step
from game.core.story import Story
from game.core.words import language
from game.ui.table_view import Mark, Moment, Script

KEPT_TIMELINES = 64


@dataclass
class Clip(Generic[S]):
    event: Event
    move: Move
    start: float
    length: float
    before: S
    after: S
    wind_up: float = 0.0  # the part of its length that shows the aim
    lingers: float = 0.0  # how long what has landed stays on after it

    @property
    def end(self) -> float:
        return self.start + self.length + self.lingers

    def share(self, time: float) -> float:
        return (time - self.start) / self.length


class Timeline(Generic[S]):
    def __init__(self, before: S, step: Step[S], names: list[str]) -> None:
        self.before, self.step, self.names = before, step, names
        self.clips: list[Clip[S]] = []
        self.script = Script()
        time = 0.0
        for event in step.events:
            shown = self.clips[-1].after if self.clips else before
            clip = Clip(event, step.move, time, 0.0, shown, self.enact(shown, event))
            lines = len(self.script.log)
            time += self.stage(clip)
            if mark := self.mark(clip):
                words = "".join(line.words for line in self.script.log[lines:][:1])
                self.script.marks.append(mark._replace(words=words))
            self.clips.append(clip)
        self.script.duration = max([time, *(clip.end for clip in self.clips)])

    def enact(self, state: S, event: Event) -> S:
        """The table as it looks once the event has happened. No rule may be run for this."""
        raise NotImplementedError

    def stage(self, clip: Clip[S]) -> float:
        """Give the clip its length, sounds and log lines. The result is how long the next one waits."""
        raise NotImplementedError

    def mark(self, clip: Clip[S]) -> Mark | None:
        """If the event, which has just been staged, is a turning point."""
        raise NotImplementedError

    def state_at(self, time: float) -> S:
        """With the effects of every event that has begun."""
        return next((clip.after for clip in reversed(self.clips) if clip.start <= time), self.before)

    def clips_at(self, time: float) -> list[Clip[S]]:
        return [clip for clip in self.clips if clip.start <= time < clip.end]


T = TypeVar("T", bound=Timeline[Any])


class Timelines(Generic[S, T]):
    """The timelines of a story's steps, made when they are asked for."""

    def __init__(self, story: Story[S], make: Callable[[S, Step[S], list[str]], T]) -> None:
        self._story, self._make = story, make
        self._kept: dict[int, T] = {}
        self._language = language()

    def __getitem__(self, number: int) -> T:
        if self._language != language():  # their logs are in words
            self._kept, self._language = {}, language()
        step, kept = self._story.step(number), self._kept.get(number)
        if kept is None or kept.step is not step:  # after an undo, or through other eyes
            if len(self._kept) >= KEPT_TIMELINES:
                del self._kept[next(iter(self._kept))]
            kept = self._kept[number] = self._make(
                self._story.state_after(number - 1), step, self._story.names
            )
        return kept

    def scene(self, moment: Moment) -> tuple[S, list[Clip[S]]]:
        """The table at a moment, and the clips that are running."""
        if moment.time is None:
            return self._story.state_after(moment.step), []
        timeline = self[moment.step]
        return timeline.state_at(moment.time), timeline.clips_at(moment.time)

    def last_turn(self, step: int, depth: int) -> list[T]:
        """The latest steps, up to this one, that one seat made in a row; the last comes first."""
        timelines = []
        for number in range(step, max(0, step - depth), -1):
            if self._story.step(number).seat != self._story.step(step).seat:
                break
            timelines.append(self[number])
        return timelines
