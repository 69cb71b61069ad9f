"""How long each event of Micro Mutants is shown, with its sounds and its line in the log."""

import math

from game.core.steps import Event, Step
from game.core.title import Setup
from game.core.words import tr
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view import feedback, sounds
from game.titles.micro_mutants.view.log import describe
from game.titles.micro_mutants.view.merit import merit
from game.titles.micro_mutants.view.painter import HIGHEST, LIFT
from game.titles.micro_mutants.view.staging import enact
from game.ui.easing import clamp
from game.ui.synth import Effect
from game.ui.table_view import Cue, LogLine, Mark, Trail
from game.ui.timeline import Clip, Timeline
from physics.constants import HIGHEST_SKIM, USUAL_LOFT

WIND_UP = 0.65  # s in which an aim is shown before it flies
SLOW_MOTION = 2.9
FLIGHT = (0.5, 0.8)  # s, the shortest and longest that a flight is shown for
LONGEST_FALL = 1.3
ROUTINE = (0.2, 0.32)  # s for the aim and the flight of a bot that only moves about at home
AT_HOME = 220.0  # mm from a base of its own
VERDICT = 1.3  # s
FADE = 0.3  # s in which a spent projectile or marker goes

Physical = ev.Flew | ev.Fired | ev.Scattered | ev.Shoved

# How long an event is shown, how long before the next begins, and its sound.
PACES: dict[type[Event], tuple[float, float, Effect | None]] = {
    ev.Eliminated: (0.8, 0.45, "capture"),
    ev.BaseHit: (0.9, 0.6, None),
    ev.Placed: (0.34, 0.4, None),
    ev.Missed: (0.75, 0.7, None),
    ev.Rolled: (0.55, 0.6, "dice"),
    ev.EarnedExtraShot: (0.7, 0.4, "chime"),
    ev.PowerUsed: (0.75, 0.3, "power"),
    ev.Hatched: (0.6, 0.6, "place"),
    ev.Webbed: (0.7, 0.5, "thud"),
    ev.Freed: (0.7, 0.5, "flick"),
    ev.TookSupply: (0.6, 0.3, "chime"),
    ev.Evolved: (0.9, 0.9, "power"),
    ev.Stayed: (FADE, FADE, None),
    ev.WentOut: (1.0, 1.0, "crash"),
    ev.Shielded: (0.8, 0.5, "bump"),
    ev.Repaired: (0.8, 0.6, "power"),
    ev.Claimed: (0.1, 0.1, None),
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
    def __init__(self, mat: Mat, setup: Setup, before: State, step: Step[State], names: list[str]) -> None:
        self._mat = mat
        self._is_persons = setup.seats[step.seat].is_person
        self._is_routine = mat.is_skill and not self._is_persons and _is_idle(before, step)
        self.flew = next((event for event in step.events if isinstance(event, ev.Flew)), None)
        self.shows_aim = mat.is_skill and self._is_persons  # where the pull pointed
        self.verdict = ""  # on the pull, if it was for an enemy and missed
        has_missed = any(isinstance(event, ev.Missed) for event in step.events)
        is_knock = self.flew and self.flew.knocked and getattr(step.move, "loft", USUAL_LOFT) <= HIGHEST_SKIM
        if (
            self.shows_aim
            and self.flew
            and before.bugs[self.flew.flicked.bug].pose
            and has_missed
            and not is_knock
        ):
            self.verdict = feedback.verdict(mat, before, self.flew)
        super().__init__(before, step, names)
        self.script.marks = [self._weighed(mark) for mark in self.script.marks]
        self.script.lead_in = next((clip.start + clip.wind_up for clip in self.clips if clip.wind_up), 0.0)
        if (
            self.clips
            and isinstance(first := self.clips[0].event, ev.Placed)
            and first.why in ("arranged", "reinforced")
        ):
            self.script.lead_in = self.clips[0].length * 0.9

    def _weighed(self, mark: Mark) -> Mark:
        """As the whole step, of which it names the first deed."""
        more = len(self.script.marks) - 1
        words = tr("{deed}, and {count} more", deed=mark.words, count=more) if more else mark.words
        return mark._replace(weight=merit(self.before, self.step), words=words)

    def enact(self, state: State, event: Event) -> State:
        return enact(state, event)

    def stage(self, clip: Clip[State]) -> float:
        wait = self._pace(clip)
        self.script.cues += _cues(self._mat, clip)
        if line := describe(clip.event, self.step, clip.before, self.names, self._mat, self.verdict):
            when = clip.start + clip.length * isinstance(clip.event, Physical | ev.Rolled)
            self.script.log.append(LogLine(when, *line))
        if isinstance(clip.event, ev.Flew | ev.Fired):
            self.script.trails.append(_trail(self.step.seat, clip, clip.event))
        return wait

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

    def _pace(self, clip: Clip[State]) -> float:
        event = clip.event
        if isinstance(event, Physical):
            is_fall = isinstance(event, ev.Scattered)
            is_aimed = not isinstance(event, ev.Shoved) and not (
                isinstance(event, ev.Scattered) and event.what == "supplies"
            )
            if self._is_routine:
                clip.wind_up = ROUTINE[0]
                clip.length = sum(ROUTINE)
                return clip.length + 0.05
            clip.wind_up = WIND_UP * is_aimed
            clip.length = clip.wind_up + clamp(
                real_length(event) * SLOW_MOTION, FLIGHT[0], LONGEST_FALL if is_fall else FLIGHT[1]
            )
            clip.lingers = 2 * FADE * isinstance(event, ev.Fired | ev.Scattered)
            return clip.length + 0.16
        clip.length, wait, _ = PACES[type(event)]
        if isinstance(event, ev.Missed) and self._mat.is_skill:
            clip.length = VERDICT if self.verdict else 0.05
            return clip.length
        if isinstance(event, ev.Stayed):
            for fall in [earlier for earlier in self.clips if isinstance(earlier.event, ev.Scattered)][-1:]:
                fall.lingers = clip.end - fall.start - fall.length
        if isinstance(event, ev.Eliminated) and event.cause in ("blast", "meteor", "acid", "fumes"):
            return 0.16  # they go together
        return wait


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


def _cues(mat: Mat, clip: Clip[State]) -> list[Cue]:
    start = clip.start + clip.wind_up
    event = clip.event
    if isinstance(event, Physical):
        stretch = (clip.length - clip.wind_up) / real_length(event)
        return [
            cue._replace(time=start + cue.time * stretch) for cue in sounds.impacts(mat, clip.before, event)
        ]
    match event:
        case ev.Placed(pose=pose):
            return [Cue(start + clip.length * 0.92, "place", pan=sounds.pan_at(mat, pose.x))]
        case ev.BaseHit(base, _, destroyed):
            return [
                Cue(
                    start,
                    "crash" if destroyed else "crack",
                    pan=sounds.pan_at(mat, clip.before.bases[base].x),
                )
            ]
        case ev.Eliminated(bug) if lay := clip.before.bugs[bug].pose:
            return [Cue(start, "capture", pan=sounds.pan_at(mat, lay.x))]
    sound = PACES[type(event)][2]
    return [Cue(start, sound)] if sound else []
