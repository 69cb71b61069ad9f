"""How long each event of Micro Mutants is shown, with its sounds and its line in the log."""

import math
from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from game.core.steps import Event, Step
from game.core.story import Story
from game.core.words import tr
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view import contacts, feedback, sounds
from game.titles.micro_mutants.view.log import describe, places
from game.titles.micro_mutants.view.merit import merit
from game.titles.micro_mutants.view.painter import HIGHEST, LIFT
from game.ui.easing import clamp
from game.ui.sound_names import Effect
from game.ui.table_view import Cue, LogLine, Mark, Trail
from game.ui.timeline import Clip, Pace, Timeline
from physics.constants import HIGHEST_SKIM, USUAL_LOFT

WIND_UP = 0.65  # s in which an aim is shown before it flies
SLOW_MOTION = 2.9
FLIGHT = (0.5, 0.8)  # s, the shortest and longest that a flight is shown for
LONGEST_FALL = 1.3
LONGEST_GLIDE = 1.4
ROUTINE = (0.2, 0.32)  # s for the aim and the flight of a bot that only moves about at home
AT_HOME = 220.0  # mm from a base of its own
VERDICT = 1.3  # s
FADE = 0.3  # s in which a spent projectile or marker goes

Physical = ev.Flew | ev.Fired | ev.Scattered | ev.Shoved

PACES: Mapping[type[Event], Pace] = {
    ev.Eliminated: Pace(0.8, 0.45, "capture"),
    ev.BaseHit: Pace(0.9, 0.6),
    ev.Placed: Pace(0.34, 0.4),
    ev.Missed: Pace(0.75, 0.7),
    ev.Rolled: Pace(0.55, 0.6, "dice"),
    ev.EarnedExtraShot: Pace(0.7, 0.4, "chime"),
    ev.PowerUsed: Pace(0.75, 0.3, "power"),
    ev.Hatched: Pace(0.6, 0.6, "place"),
    ev.Webbed: Pace(0.7, 0.5, "thud"),
    ev.Freed: Pace(0.7, 0.5, "flick"),
    ev.TookSupply: Pace(0.6, 0.3, "chime"),
    ev.Evolved: Pace(0.9, 0.9, "power"),
    ev.Stayed: Pace(FADE, FADE),
    ev.WentOut: Pace(1.0, 1.0, "crash"),
    ev.Shielded: Pace(0.8, 0.5, "bump"),
    ev.Repaired: Pace(0.8, 0.6, "power"),
    ev.Claimed: Pace(0.1, 0.1),
}


def real_length(event: Physical) -> float:
    """The seconds that it took in the physics."""
    moving: tuple[ev.Motion | ev.Fall, ...]
    match event:
        case ev.Flew():
            moving = event.flicked, *event.knocked
        case ev.Fired():
            moving = event.fall, *event.knocked
        case ev.Scattered():
            moving = event.falls
        case ev.Shoved():
            moving = event.knocked
    return max((one.frames[-1][0] for one in moving if one.frames), default=0.0) or 0.2


class MatTimeline(Timeline[State]):
    paces = PACES

    def __init__(self, mat: Mat, story: Story[State], number: int) -> None:
        super().__init__(story, number)
        step = self.step
        turn = self.before.turn
        is_persons = story.setup.seats[step.seat].is_person
        self._mat = mat
        self._is_routine = mat.is_skill and not is_persons and _is_idle(self.before, step)
        self.flew = next((event for event in step.events if isinstance(event, ev.Flew)), None)
        self.shows_aim = mat.is_skill and is_persons  # where the pull pointed
        self.verdict = self._verdict()  # on the pull, if it was for an enemy and missed
        if self.flew and not turn.task:
            self.before = replace(self.before, turn=turn.spent_on(self.before.bugs[self.flew.flicked.bug]))

    def lay_out(self) -> None:
        super().lay_out()
        script = self.script
        script.marks = [self._weighed(mark) for mark in script.marks]
        script.trails = [
            _trail(self.step.seat, clip, clip.event)
            for clip in self.clips
            if isinstance(clip.event, ev.Flew | ev.Fired)
        ]
        script.lead_in = next((clip.start + clip.wind_up for clip in self.clips if clip.wind_up), 0.0)
        match self.step.events:
            case (ev.Placed(why="arranged" | "reinforced"), *_):
                script.lead_in = self.clips[0].length * 0.9

    def _verdict(self) -> str:
        flew = self.flew
        if not (flew and self.shows_aim and self.before.bugs[flew.flicked.bug].pose):
            return ""
        has_missed = any(isinstance(event, ev.Missed) for event in self.step.events)
        is_knock = flew.knocked and getattr(self.step.move, "loft", USUAL_LOFT) <= HIGHEST_SKIM
        return feedback.verdict(self._mat, self.before, flew) if has_missed and not is_knock else ""

    def _weighed(self, mark: Mark) -> Mark:
        """As the whole step, of which it names the first deed."""
        more = len(self.script.marks) - 1
        words = tr("{deed}, and {count} more", deed=mark.words, count=more) if more else mark.words
        return mark._replace(weight=merit(self.before, self.step), words=words)

    def lines(self, clip: Clip[State]) -> list[LogLine]:
        line = describe(clip.event, self.step, clip.before, self.names, self._mat, self.verdict)
        is_told_after = isinstance(clip.event, Physical | ev.Rolled)
        time = clip.start + clip.length if is_told_after else clip.start
        return [LogLine(time, *line, places(clip.event, self.before, clip.before))] if line else []

    def mark(self, clip: Clip[State]) -> Mark | None:
        """It is decided where the chip before it comes down."""
        flights = [one for one in self.clips if isinstance(one.event, Physical)]
        time, state = flights[-1].start + flights[-1].length if flights else clip.start, clip.before
        launch = flights[-1].start + flights[-1].wind_up if flights else None
        match clip.event:
            case ev.Eliminated(bug) if pose := state.bugs[bug].pose:
                return Mark(time, self.step.seat, 1.0, (pose.x, pose.y), launch=launch)
            case ev.BaseHit(base):
                return Mark(
                    time, self.step.seat, 1.0, (state.bases[base].x, state.bases[base].y), launch=launch
                )
        return None

    def pace(self, clip: Clip[State], usual: Pace) -> Pace:
        event = clip.event
        if isinstance(event, Physical):
            return self._pace_flight(clip, event)
        if isinstance(event, ev.Missed) and self._mat.is_skill:
            return Pace().longer(VERDICT if self.verdict else 0.05)
        if isinstance(event, ev.Stayed):
            for fall in [earlier for earlier in self.clips if isinstance(earlier.event, ev.Scattered)][-1:]:
                fall.lingers = clip.start + usual.length - fall.start - fall.length
        if isinstance(event, ev.Eliminated) and event.cause in ("blast", "meteor", "acid", "fumes"):
            return usual._replace(wait=0.16)  # they go together
        return usual

    def _pace_flight(self, clip: Clip[State], event: Physical) -> Pace:
        if self._is_routine:
            clip.wind_up = ROUTINE[0]
            return Pace(wait=0.05).longer(sum(ROUTINE))
        is_drop = isinstance(event, ev.Scattered) and event.what == "supplies"
        if not (is_drop or isinstance(event, ev.Shoved)):
            clip.wind_up = WIND_UP
        if isinstance(event, ev.Fired | ev.Scattered):
            clip.lingers = 2 * FADE
        longest = LONGEST_FALL if isinstance(event, ev.Scattered) else FLIGHT[1]
        if self._glides(clip.before, event):  # a glide is slow, and would leave the flight before it no time
            longest = LONGEST_GLIDE
        return Pace(wait=0.16).longer(
            clip.wind_up + clamp(real_length(event) * SLOW_MOTION, FLIGHT[0], longest)
        )

    def _glides(self, before: State, event: Physical) -> bool:
        ground = self._mat.ground(before)
        return any(
            contacts.glide_of(frames, ground) for frames, _ in contacts.tracks_of(self._mat, before, event)
        )

    def cues(self, clip: Clip[State], sound: Effect | None) -> list[Cue]:
        start = clip.start + clip.wind_up
        event = clip.event
        pan_at = partial(sounds.pan_at, self._mat)
        if isinstance(event, Physical):
            stretch = (clip.length - clip.wind_up) / real_length(event)
            impacts = sounds.impacts(self._mat, clip.before, event)
            return [cue._replace(time=start + cue.time * stretch) for cue in impacts]
        match event:
            case ev.Placed(pose=pose):
                return [Cue(start + clip.length * 0.92, "place", pan=pan_at(pose.x))]
            case ev.BaseHit(base, _, destroyed):
                return [Cue(start, "crash" if destroyed else "crack", pan=pan_at(clip.before.bases[base].x))]
            case ev.Eliminated(bug) if lay := clip.before.bugs[bug].pose:
                return [Cue(start, "capture", pan=pan_at(lay.x))]
        return super().cues(clip, sound)


def _trail(seat: int, clip: Clip[State], event: ev.Flew | ev.Fired) -> Trail:
    """As the flight is seen: its height shows as a lift up the screen."""
    frames = event.flicked.frames if isinstance(event, ev.Flew) else event.fall.frames
    start, stretch = clip.start + clip.wind_up, (clip.length - clip.wind_up) / real_length(event)
    return Trail(
        seat,
        [(start + time * stretch, x, y - LIFT * min(height, HIGHEST)) for time, x, y, height, *_ in frames],
    )


def _is_idle(before: State, step: Step[State]) -> bool:
    """Whether a flick does nothing, and ends near its own bases."""
    flew, *others = step.events or (None,)
    if not isinstance(flew, ev.Flew) or not all(isinstance(event, ev.Rolled) for event in others):
        return False
    rest = flew.flicked.pose
    return any(math.dist((base.x, base.y), (rest.x, rest.y)) < AT_HOME for base in before.bases_of(step.seat))
