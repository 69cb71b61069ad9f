"""A step's events laid out in time, with the table as it stands between them, its sounds and its log."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.core.steps import Event, Step
from game.titles.micro_mutants.events import (
    BaseHit,
    EarnedExtraShot,
    Eliminated,
    Flew,
    Missed,
    Placed,
    Rolled,
    WentOut,
)
from game.titles.micro_mutants.state import Die, Pose, State, Turn
from game.titles.micro_mutants.view.log import describe
from game.ui.easing import clamp
from game.ui.table_view import Cue, LogLine, Script

WIND_UP = 0.65  # s in which a flick's aim is shown before it flies
SLOW_MOTION = 2.9
FLIGHT = (0.5, 0.8)  # s, the shortest and longest that a flight is shown for


@dataclass(frozen=True)
class Clip:
    event: Event
    start: float
    length: float
    before: State
    after: State

    def share(self, time: float) -> float:
        return (time - self.start) / self.length


def real_length(flew: Flew) -> float:
    """The seconds that the flick took in the physics."""
    return (
        max((motion.frames[-1][0] for motion in (flew.flicked, *flew.knocked) if motion.frames), default=0.0)
        or 0.2
    )


def _pace(event: Event) -> tuple[float, float]:
    """How long an event is shown, and how long before the next begins."""
    match event:
        case Flew():
            flight = clamp(real_length(event) * SLOW_MOTION, *FLIGHT)
            return WIND_UP + flight, WIND_UP + flight + 0.16
        case Eliminated():
            return 0.8, 0.5
        case BaseHit(destroyed=destroyed):
            return (1.1, 0.85) if destroyed else (0.8, 0.5)
        case Placed(why=why):
            return (0.34, 0.4) if why != "arranged" else (0.25, 0.25)
        case Missed():
            return 0.75, 0.7
        case Rolled():
            return 0.55, 0.6
        case EarnedExtraShot():
            return 0.7, 0.4
    return 1.0, 1.0


class Timeline:
    def __init__(self, before: State, step: Step[State], names: list[str]) -> None:
        self.step = step
        self.before = before
        self.clips: list[Clip] = []
        self.script = Script()
        shown, time = before, 0.0
        for event in step.events:
            length, wait = _pace(event)
            clip = Clip(event, time, length, shown, _enact(shown, event))
            self.clips.append(clip)
            self.script.cues += _cues(clip)
            self.script.duration = max(self.script.duration, time + length, time + wait)
            if line := describe(event, step, shown, names):
                self.script.log.append(
                    LogLine(time + (length if isinstance(event, Flew | Rolled) else 0), *line)
                )
            shown, time = clip.after, time + wait
        if self.clips and isinstance(first := self.clips[0].event, Flew | Placed):
            self.script.lead_in = WIND_UP if isinstance(first, Flew) else self.clips[0].length * 0.9

    def state_at(self, time: float) -> State:
        """With the effects of every event that has begun."""
        return next((clip.after for clip in reversed(self.clips) if clip.start <= time), self.before)

    def clips_at(self, time: float) -> list[Clip]:
        return [clip for clip in self.clips if clip.start <= time < clip.start + clip.length]


def _posed(state: State, poses: dict[int, Pose | None]) -> State:
    return replace(
        state, bugs=tuple(replace(bug, pose=poses[bug.id]) if bug.id in poses else bug for bug in state.bugs)
    )


def _enact(state: State, event: Event) -> State:
    """What an event changes in the picture. The step's own state takes over when the last one is done."""
    match event:
        case Flew(flicked=flicked, knocked=knocked):
            dice, spent = list(state.turn.dice), Die(state.bugs[flicked.bug].breed)
            if state.turn.stage == "dice" and spent in dice:
                dice[dice.index(spent)] = replace(spent, used=True)
            state = replace(state, turn=replace(state.turn, dice=tuple(dice)))
            return _posed(state, {motion.bug: motion.pose for motion in (flicked, *knocked)})
        case Placed(bug, pose):
            return _posed(state, {bug: pose})
        case Eliminated(bug):
            return _posed(state, {bug: None})
        case BaseHit(base=number, by=by, destroyed=destroyed):
            hit = replace(
                state.bases[number], damaged=True, destroyed_by=state.bugs[by].seat if destroyed else None
            )
            return replace(state, bases=tuple(hit if base.id == number else base for base in state.bases))
        case WentOut(seat):
            armies = tuple(
                replace(army, out=army.out or index == seat) for index, army in enumerate(state.armies)
            )
            return _posed(replace(state, armies=armies), {bug.id: None for bug in state.bugs_of(seat)})
        case Rolled(seat, rolled):
            return replace(state, turn=Turn(seat, "dice", tuple(map(Die, rolled))))
    return state


def _cues(clip: Clip) -> list[Cue]:
    start = clip.start
    match event := clip.event:
        case Flew():
            stretch = (clip.length - WIND_UP) / real_length(event)
            cues = [Cue(start + WIND_UP, "flick")]
            for number, (time, on_chip) in enumerate(event.touchdowns[:2]):
                cues.append(
                    Cue(start + WIND_UP + time * stretch, "click" if on_chip else "thud", 0.4**number)
                )
            return cues + [Cue(start + clip.length - 0.05, "click", 0.7)] * bool(event.knocked)
        case Placed():
            return [Cue(start + clip.length * 0.92, "place")]
        case Eliminated():
            return [Cue(start, "capture")]
        case BaseHit():
            return [Cue(start, "crash" if event.destroyed else "crack")]
        case WentOut():
            return [Cue(start, "crash", 0.6)]
        case Rolled():
            return [Cue(start, "dice")]
        case EarnedExtraShot():
            return [Cue(start, "chime")]
    return []
