"""How long each event of Micro Mutants is shown, with its sounds and its line in the log."""

from game.core.steps import Event, Step
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view.log import describe
from game.titles.micro_mutants.view.painter import HIGHEST, LIFT
from game.titles.micro_mutants.view.staging import enact
from game.ui.easing import clamp
from game.ui.synth import Effect
from game.ui.table_view import Cue, LogLine, Mark, Trail
from game.ui.timeline import Clip, Timeline

WIND_UP = 0.65  # s in which an aim is shown before it flies
SLOW_MOTION = 2.9
FLIGHT = (0.5, 0.8)  # s, the shortest and longest that a flight is shown for
LONGEST_FALL = 1.3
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
    def __init__(self, before: State, step: Step[State], names: list[str]) -> None:
        super().__init__(before, step, names)
        self.script.lead_in = next((clip.start + clip.wind_up for clip in self.clips if clip.wind_up), 0.0)
        if (
            self.clips
            and isinstance(first := self.clips[0].event, ev.Placed)
            and first.why in ("arranged", "reinforced")
        ):
            self.script.lead_in = self.clips[0].length * 0.9

    def enact(self, state: State, event: Event) -> State:
        return enact(state, event)

    def stage(self, clip: Clip[State]) -> float:
        wait = self._pace(clip)
        self.script.cues += _cues(clip)
        if line := describe(clip.event, self.step, clip.before, self.names):
            when = clip.start + clip.length * isinstance(clip.event, Physical | ev.Rolled)
            self.script.log.append(LogLine(when, *line))
        if isinstance(clip.event, ev.Flew | ev.Fired):
            self.script.trails.append(_trail(self.step.seat, clip, clip.event))
        return wait

    def mark(self, clip: Clip[State]) -> Mark | None:
        """It is decided where the chip before it comes down."""
        flights = [one for one in self.clips if isinstance(one.event, Physical)]
        time, state = flights[-1].start + flights[-1].length if flights else clip.start, clip.before
        match clip.event:
            case ev.Eliminated(bug, _, cause) if pose := state.bugs[bug].pose:
                return Mark(time, self.step.seat, 1.0 if cause == "landing" else 1.2, (pose.x, pose.y))
            case ev.BaseHit(base, _, destroyed):
                return Mark(
                    time,
                    self.step.seat,
                    3.0 if destroyed else 1.5,
                    (state.bases[base].x, state.bases[base].y),
                )
        return None

    def _pace(self, clip: Clip[State]) -> float:
        event = clip.event
        if isinstance(event, Physical):
            is_fall = isinstance(event, ev.Scattered)
            is_aimed = not isinstance(event, ev.Shoved) and not (
                isinstance(event, ev.Scattered) and event.what == "supplies"
            )
            clip.wind_up = WIND_UP * is_aimed
            clip.length = clip.wind_up + clamp(
                real_length(event) * SLOW_MOTION, FLIGHT[0], LONGEST_FALL if is_fall else FLIGHT[1]
            )
            clip.lingers = 2 * FADE * isinstance(event, ev.Fired | ev.Scattered)
            return clip.length + 0.16
        clip.length, wait, _ = PACES[type(event)]
        if isinstance(event, ev.Stayed):
            for fall in [earlier for earlier in self.clips if isinstance(earlier.event, ev.Scattered)][-1:]:
                fall.lingers = clip.end - fall.start - fall.length
        if isinstance(event, ev.Eliminated) and event.cause in ("blast", "meteor", "acid"):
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


def _cues(clip: Clip[State]) -> list[Cue]:
    start, event = clip.start + clip.wind_up, clip.event
    match event:
        case ev.Shoved():
            return [Cue(start, "thud")]
        case ev.Flew() | ev.Fired() | ev.Scattered():
            stretch, is_fall = (
                (clip.length - clip.wind_up) / real_length(event),
                isinstance(event, ev.Scattered),
            )
            cues = [Cue(start, "flick")] * bool(clip.wind_up)
            for number, (time, on_chip) in enumerate(event.touchdowns[: None if is_fall else 2]):
                cues.append(
                    Cue(
                        start + time * stretch,
                        "click" if on_chip else "thud",
                        0.5 if is_fall else 0.4**number,
                    )
                )
            is_knock = not isinstance(event, ev.Scattered) and bool(event.knocked)
            return cues + [Cue(clip.start + clip.length - 0.05, "click", 0.7)] * is_knock
        case ev.Placed():
            return [Cue(start + clip.length * 0.92, "place")]
        case ev.BaseHit():
            return [Cue(start, "crash" if event.destroyed else "crack")]
    sound = PACES[type(event)][2]
    return [Cue(start, sound)] if sound else []
