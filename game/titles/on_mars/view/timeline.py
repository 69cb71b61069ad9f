"""How long each event of On Mars is shown, with its sound and its line in the log."""

from game.core.steps import Event, Step
from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Content
from game.titles.on_mars.enact import enact
from game.titles.on_mars.scoring import LARGE_COMPLEX
from game.titles.on_mars.state import State
from game.titles.on_mars.view import chronicle
from game.titles.on_mars.view.layout import hex_centre
from game.ui.synth import Effect
from game.ui.table_view import Cue, LogLine, Mark
from game.ui.timeline import Clip, Timeline

STRIDE = 0.1  # s for each hex

# How long an event is shown, how long before the next begins, and its sound. The others take no time.
PACES: dict[type[Event], tuple[float, float, Effect | None]] = {
    ev.Acted: (0.3, 0.15, "place"),
    ev.Executed: (0.3, 0.15, "place"),
    ev.Used: (0.3, 0.15, "power"),
    ev.Gained: (0.35, 0.12, "tick"),
    ev.Wasted: (0.8, 0.3, None),
    ev.Paid: (0.3, 0.1, "tick"),
    ev.Scored: (0.9, 0.45, "chime"),
    ev.Staffed: (0.25, 0.1, None),
    ev.Obtained: (0.4, 0.35, "card"),
    ev.Researched: (0.35, 0.3, "click"),
    ev.Built: (0.45, 0.45, "thud"),
    ev.Strewn: (0.3, 0.2, "click"),
    ev.Cleared: (0.4, 0.1, "crack"),
    ev.Upgraded: (0.6, 0.5, "power"),
    ev.Signed: (0.4, 0.35, "card"),
    ev.Offered: (0.3, 0.25, "card"),
    ev.OfferedByLot: (0.3, 0.25, "card"),
    ev.Welcomed: (0.4, 0.35, "flick"),
    ev.Assembled: (0.35, 0.3, "place"),
    ev.Moved: (0.1, 0.1, "card"),
    ev.Collected: (0.5, 0.45, "capture"),
    ev.Laid: (0.4, 0.35, "place"),
    ev.Delivered: (0.3, 0.15, "tick"),
    ev.Completed: (0.7, 0.5, "bell"),
    ev.Claimed: (0.9, 0.7, "bell"),
    ev.Discarded: (0.2, 0.2, "card"),
    ev.LevelledUp: (1.6, 1.4, "bell"),
    ev.Shuttled: (0.45, 0.45, "flick"),
    ev.Arrived: (0.4, 0.35, "place"),
    ev.ArrivedByLot: (0.4, 0.35, "place"),
    ev.EndCalled: (1.6, 1.4, "bell"),
    ev.Drew: (0.9, 0.9, "card"),
    ev.Said: (1.7, 1.2, None),
    ev.Pointed: (0.1, 0.1, None),
}


class MarsTimeline(Timeline[State]):
    def __init__(self, content: Content, before: State, step: Step[State], names: list[str]) -> None:
        self._content = content
        super().__init__(before, step, names)

    def enact(self, state: State, event: Event) -> State:
        return enact(state, event)

    def stage(self, clip: Clip[State]) -> float:
        event = clip.event
        clip.length, wait, sound = PACES.get(type(event), (0.0, 0.0, None))
        if isinstance(event, ev.Moved):
            clip.length, wait = (time + STRIDE * (len(event.path) - 1) for time in (clip.length, wait))
        if sound:
            lands = isinstance(event, ev.Built | ev.Laid | ev.Arrived)
            self.script.cues.append(Cue(clip.start + 0.9 * clip.length * lands, sound, 0.6))
        if line := chronicle.line(self._content, event, clip.before):
            self.script.log.append(LogLine(clip.start, *line))
        return wait

    def mark(self, clip: Clip[State]) -> Mark | None:
        landed = clip.start + clip.length
        match clip.event:
            case ev.LevelledUp():
                return Mark(clip.start, None, 3.0)
            case ev.Completed(seat) | ev.Claimed(seat):
                return Mark(clip.start, seat, 2.0)
            case ev.Upgraded(seat, _, at):
                return Mark(landed, seat, 1.2, self._place(at))
            case ev.Built(seat, _, at, size) if size >= LARGE_COMPLEX:
                return Mark(landed, seat, size / LARGE_COMPLEX, self._place(at))
        return None

    def _place(self, at: int) -> tuple[float, float]:
        centre = hex_centre(self._content.board, at)
        return centre.x, centre.y
