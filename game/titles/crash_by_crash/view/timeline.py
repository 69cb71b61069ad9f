"""How long each event of Crash by Crash is shown, with its sounds and its line in the log."""

from collections.abc import Mapping

from game.core.steps import Event
from game.titles.crash_by_crash import events as ev
from game.titles.crash_by_crash.moves import Push
from game.titles.crash_by_crash.state import State
from game.titles.crash_by_crash.view.layout import SPOTS, unit
from game.titles.crash_by_crash.view.log import describe, places
from game.ui.sound_names import Effect
from game.ui.table_view import Cue, LogLine, Mark
from game.ui.timeline import Clip, Pace, Timeline

GLIDE = 0.35  # s for a move that has no track
SHOCK = 0.16  # s in which a long shot gets to its target
NEXT_PULL = 0.22  # s after which a magnet takes hold of the next scooter
SPARKS = 0.35  # s
COUNTING = (0.06, 0.17)  # s for a scooter that scores nothing, and for one that scores

PACES: Mapping[type[Event], Pace] = {
    ev.Placed: Pace(0.36, 0.4),
    ev.Lifted: Pace(0.2, 0.25, "place"),
    ev.Fell: Pace(0.95, 0.45, "fall"),
    ev.Towed: Pace(0.9, 0.9, "power"),
    ev.Flew: Pace(0.5, 0.55, "flick"),
    ev.Charged: Pace(0.6, 0.0),
    ev.Paid: Pace(0.8, 0.2, "click"),
    ev.Spotted: Pace(0.4, 0.4, "chime"),
    ev.Rang: Pace(0.9, 0.9, "bell"),
    ev.Counted: Pace(0.3, 0.0),
    ev.Collapsed: Pace(1.0, 1.0, "crash"),
    ev.Played: Pace(1.3, 1.3, "card"),
    ev.Discarded: Pace(0.8, 0.8, "card"),
    ev.Picked: Pace(0.35, 0.4, "card"),
    ev.Drew: Pace(0.35, 0.5, "card"),
    ev.TurnedUp: Pace(0.3, 0.35, "card"),
    ev.Reshuffled: Pace(0.4, 0.4, "dice"),
}


def is_from_afar(moved: ev.Moved) -> bool:
    return moved.cause == "push" and len(moved.shifts) > 1 and moved.shifts[1].start > 1


def _is_pull(event: Event) -> bool:
    return isinstance(event, ev.Moved) and event.cause == "pull"


class FloorTimeline(Timeline[State]):
    paces = PACES

    def lines(self, clip: Clip[State]) -> list[LogLine]:
        line = describe(clip, self.clips, self.step.events, self.names)
        return [LogLine(clip.start, *line, places(clip))] if line else []

    def mark(self, clip: Clip[State]) -> Mark | None:
        match clip.event:
            case ev.Rang():
                return Mark(clip.start, self.step.seat, 3.0)
            case ev.Fell(scooter, points) if points and (found := self.brink(scooter)):
                _, moved, shift = found
                edge = SPOTS[moved.origin] + shift.end * unit(moved.way)
                return Mark(clip.start, self.step.seat, 1.0, (edge.x, edge.y))
        return None

    def motion_of(self, moved: ev.Moved) -> ev.Drove:
        pairs = zip(self.step.events, self.step.events[1:], strict=False)
        return next(
            (after for one, after in pairs if one is moved and isinstance(after, ev.Drove)), ev.Drove()
        )

    def arrival(self, clip: Clip[State], moved: ev.Moved, piece: int) -> float:
        """When a piece comes to the end of its way."""
        ends = [track.frames[-1][0] for track in self.motion_of(moved).tracks if track.piece == piece]
        return clip.start + clip.wind_up + (ends[0] if ends else GLIDE)

    def brink(self, scooter: int) -> tuple[Clip[State], ev.Moved, ev.Shift] | None:
        """The last move of a scooter, for one that has fallen."""
        moves = ((clip, clip.event) for clip in reversed(self.clips) if isinstance(clip.event, ev.Moved))
        return next(
            (
                (clip, moved, shift)
                for clip, moved in moves
                for shift in moved.shifts
                if shift.piece == scooter
            ),
            None,
        )

    def pace(self, clip: Clip[State], usual: Pace) -> Pace:
        match clip.event:
            case ev.Moved() as moved:
                return self._pace_move(clip, moved)
            case ev.Placed() if isinstance(clip.move, Push):
                return Pace(0.5, 0.5)
            case ev.Drove() if self.clips:
                following = self.step.events[len(self.clips) + 1 :]
                is_one_of_several = _is_pull(self.clips[-1].event) and any(map(_is_pull, following[:1]))
                return Pace(wait=NEXT_PULL if is_one_of_several else self.clips[-1].length + 0.05)
            case ev.Fell(scooter) if found := self.brink(scooter):
                clip.start = self.arrival(found[0], found[1], scooter)
            case ev.Counted(points=points):
                return usual._replace(wait=COUNTING[points > 0])
            case ev.Collapsed():
                clip.wind_up = 0.6  # the totals stand for a moment
                self._hold_scoring(clip.start + clip.wind_up)
                return usual.longer(clip.wind_up)
        return usual

    def cues(self, clip: Clip[State], sound: Effect | None) -> list[Cue]:
        start = clip.start + clip.wind_up
        match clip.event:
            case ev.Moved() as moved:
                bumps = [time for time, _, _ in self.motion_of(moved).bumps if time > 0.05]
                hit: Effect = "bump" if isinstance(clip.move, Push) else "thud"
                first = Cue(start, "power" if moved.cause == "pull" else hit, 0.8)
                return [first, *(Cue(start + time, "bump", 0.6) for time in bumps[:3])]
            case ev.Placed() if isinstance(clip.move, Push):
                return [Cue(start + 0.25, "flick", 0.5)]
            case ev.Placed():
                return [Cue(start + clip.length * 0.9, "place")]
            case ev.Counted(points=points) if points:
                return [Cue(start, "tick", min(1.0, 0.4 + 0.2 * points))]
        return super().cues(clip, sound)

    def _pace_move(self, clip: Clip[State], moved: ev.Moved) -> Pace:
        """The `Drove` that follows does the waiting, so that a fall can begin before the others have stopped."""
        clip.wind_up = SHOCK if is_from_afar(moved) else 0.0
        clip.lingers = SPARKS / 2
        moving = [shift.piece for shift in moved.shifts if shift.start != shift.end]
        length = max([0.2, *(self.arrival(clip, moved, piece) - clip.start for piece in moving)])
        return Pace(length, length if moved.cause == "card" else 0.0)

    def _hold_scoring(self, until: float) -> None:
        """The bell and each scooter's points stay on show until the tile falls."""
        for earlier in reversed(self.clips):
            if isinstance(earlier.event, ev.Counted | ev.Rang):
                earlier.lingers = max(0.0, until - earlier.start - earlier.length)
            if isinstance(earlier.event, ev.Rang):
                return
