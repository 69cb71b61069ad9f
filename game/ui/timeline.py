"""A step's events laid out in time, with the table as it stands between them. A title gives the pace."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.core.steps import Event, Move, Resign, S
from game.core.story import Story
from game.core.words import language, tr
from game.ui.sound_names import Effect
from game.ui.table_view import Cue, LogLine, Mark, Moment, Script

KEPT_TIMELINES = 64


class Pace(NamedTuple):
    length: float = 0.0  # s for which an event is shown
    wait: float = 0.0  # s before the next begins
    sound: Effect | None = None

    def longer(self, seconds: float) -> "Pace":
        return Pace(self.length + seconds, self.wait + seconds, self.sound)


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
    paces: ClassVar[Mapping[type[Event], Pace]]  # an event that is not listed takes no time

    def __init__(self, story: Story[S], number: int) -> None:
        self.story = story
        self.step = story.step(number)
        self.before = story.state_after(number - 1)
        self.names = story.names
        self.clips: list[Clip[S]] = []
        self.script = Script()

    def lay_out(self) -> None:
        step = self.step
        time = 0.0
        if isinstance(step.move, Resign):
            self.script.log.append(LogLine(0.0, step.seat, tr("{name} resigned", name=self.names[step.seat])))
        for event in step.events:
            shown = self.clips[-1].after if self.clips else self.before
            after = self.story.title.model.enact(self.story.setup, shown, event)
            clip = Clip(event, step.move, time, 0.0, shown, after)
            pace = self.pace(clip, self.paces.get(type(event), Pace()))
            clip.length = pace.length
            time += pace.wait
            lines = self.lines(clip)
            self.script.log += lines
            self.script.cues += self.cues(clip, pace.sound)
            if mark := self.mark(clip):
                self.script.marks.append(mark._replace(words=lines[0].words if lines else ""))
            self.clips.append(clip)
        self.script.duration = max([time, *(clip.end for clip in self.clips)])

    def pace(self, clip: Clip[S], usual: Pace) -> Pace:
        """It may also set the clip's start, wind-up and lingering."""
        return usual

    def cues(self, clip: Clip[S], sound: Effect | None) -> list[Cue]:
        return [Cue(clip.start + clip.wind_up, sound)] if sound else []

    def lines(self, clip: Clip[S]) -> list[LogLine]:
        raise NotImplementedError

    def mark(self, clip: Clip[S]) -> Mark | None:
        """If the event is a turning point."""
        raise NotImplementedError

    def state_at(self, time: float) -> S:
        """With the effects of every event that has begun."""
        return next((clip.after for clip in reversed(self.clips) if clip.start <= time), self.before)

    def clips_at(self, time: float) -> list[Clip[S]]:
        return [clip for clip in self.clips if clip.start <= time < clip.end]


T = TypeVar("T", bound=Timeline[Any])


class Timelines(Generic[S, T]):
    """The timelines of a story's steps, made when they are asked for."""

    def __init__(self, story: Story[S], make: Callable[[Story[S], int], T]) -> None:
        self._story = story
        self._make = make
        self._kept: dict[int, T] = {}
        self._language = language()

    def __getitem__(self, number: int) -> T:
        if self._language != language():  # their logs are in words
            self._kept = {}
            self._language = language()
        kept = self._kept.get(number)
        if kept is None or kept.step is not self._story.step(number):  # after an undo, or through other eyes
            if len(self._kept) >= KEPT_TIMELINES:
                del self._kept[next(iter(self._kept))]
            kept = self._kept[number] = self._make(self._story, number)
            kept.lay_out()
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
