"""How long each event of On Mars is shown, with its sound and its line in the log."""

from collections.abc import Mapping
from typing import ClassVar

from game.core.steps import Event
from game.core.story import Story
from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Content
from game.titles.on_mars.scoring import LARGE_COMPLEX
from game.titles.on_mars.state import State
from game.titles.on_mars.view import chronicle
from game.titles.on_mars.view.layout import layout_of
from game.titles.on_mars.view.things import Thing
from game.ui.sound_names import Effect
from game.ui.table_view import Cue, LogLine, Mark
from game.ui.timeline import Clip, Pace, Timeline

STRIDE = 0.1  # s for each hex

PACES: Mapping[type[Event], Pace] = {
    ev.Acted: Pace(0.3, 0.15, "place"),
    ev.Executed: Pace(0.3, 0.15, "place"),
    ev.Used: Pace(0.3, 0.15, "power"),
    ev.Gained: Pace(0.35, 0.12, "tick"),
    ev.Wasted: Pace(0.8, 0.3),
    ev.Paid: Pace(0.3, 0.1, "tick"),
    ev.Scored: Pace(0.9, 0.45, "chime"),
    ev.Staffed: Pace(0.25, 0.1),
    ev.Obtained: Pace(0.4, 0.35, "card"),
    ev.Researched: Pace(0.35, 0.3, "click"),
    ev.Built: Pace(0.45, 0.45, "thud"),
    ev.Strewn: Pace(0.3, 0.2, "click"),
    ev.Cleared: Pace(0.4, 0.1, "crack"),
    ev.Upgraded: Pace(0.6, 0.5, "power"),
    ev.Signed: Pace(0.4, 0.35, "card"),
    ev.Offered: Pace(0.3, 0.25, "card"),
    ev.OfferedByLot: Pace(0.3, 0.25, "card"),
    ev.Welcomed: Pace(0.4, 0.35, "flick"),
    ev.Assembled: Pace(0.35, 0.3, "place"),
    ev.Moved: Pace(0.1, 0.1, "card"),
    ev.Collected: Pace(0.5, 0.45, "capture"),
    ev.Laid: Pace(0.4, 0.35, "place"),
    ev.Delivered: Pace(0.3, 0.15, "tick"),
    ev.Completed: Pace(0.7, 0.5, "bell"),
    ev.Claimed: Pace(0.9, 0.7, "bell"),
    ev.Discarded: Pace(0.2, 0.2, "card"),
    ev.LevelledUp: Pace(1.6, 1.4, "bell"),
    ev.Shuttled: Pace(0.45, 0.45, "flick"),
    ev.Arrived: Pace(0.4, 0.35, "place"),
    ev.ArrivedByLot: Pace(0.4, 0.35, "place"),
    ev.EndCalled: Pace(1.6, 1.4, "bell"),
    ev.Drew: Pace(0.9, 0.9, "card"),
    ev.Said: Pace(1.7, 1.2),
    ev.Pointed: Pace(0.1, 0.1),
}


class MarsTimeline(Timeline[State]):
    paces: ClassVar[Mapping[type[Event], Pace]] = PACES
    story: Story[State, Content]

    def pace(self, clip: Clip[State], usual: Pace) -> Pace:
        event = clip.event
        return usual.longer(STRIDE * (len(event.path) - 1)) if isinstance(event, ev.Moved) else usual

    def cues(self, clip: Clip[State], sound: Effect | None) -> list[Cue]:
        lands = isinstance(clip.event, ev.Built | ev.Laid | ev.Arrived)
        return [Cue(clip.start + 0.9 * clip.length if lands else clip.start, sound, 0.6)] if sound else []

    def lines(self, clip: Clip[State]) -> list[LogLine]:
        setup = self.story.setup
        line = chronicle.line(setup.content, clip)
        if line is None:
            return []
        layout = layout_of(setup, clip.after)
        things = _things(clip.event, line[0])
        places = [layout[thing].center for thing in things if thing in layout]
        return [LogLine(clip.start, *line, places, things)]

    def mark(self, clip: Clip[State]) -> Mark | None:
        landed = clip.start + clip.length
        match clip.event:
            case ev.LevelledUp():
                return Mark(clip.start, None, 3.0)
            case ev.Completed(seat) | ev.Claimed(seat):
                return Mark(clip.start, seat, 2.0)
            case ev.Upgraded(seat, _, at):
                return Mark(landed, seat, 1.2, self._place(clip, at))
            case ev.Built(seat, _, at, size) if size >= LARGE_COMPLEX:
                return Mark(landed, seat, size / LARGE_COMPLEX, self._place(clip, at))
        return None

    def _place(self, clip: Clip[State], at: int) -> tuple[float, float]:
        centre = layout_of(self.story.setup, clip.after).hexes[at]
        return centre.x, centre.y


def _things(event: Event, seat: int | None) -> list[Thing]:
    """That a line of the log speaks of."""
    match event:
        case ev.Built(at=at) | ev.Upgraded(at=at) | ev.Collected(at=at):
            return [Thing("hex", at)]
        case ev.Moved(path=path):
            return [Thing("hex", path[0]), Thing("hex", path[-1])]
        case (
            ev.Obtained(card=card) | ev.Used(card=card) | ev.Signed(offer=card) | ev.Completed(contract=card)
        ):
            return [Thing("card", card, seat)]
        case ev.Researched(level=level, height=height):
            return [Thing("lab", (level, height), seat)]
        case ev.Fetched(item=item):
            return [Thing("ware", item)]
        case ev.Gained(item=item, at=at) if at is not None:
            return [Thing("hex", at), Thing("stock", item, seat)]
        case ev.Laid(at=at) | ev.Assembled(at=at) | ev.Strewn(at=at) | ev.Cleared(at=at) if at is not None:
            return [Thing("hex", at)]
        case ev.Acted(action=action):
            return [Thing("action", action)]
        case ev.Delivered(contract=contract):
            return [Thing("card", contract, seat)]
        case ev.Offered(contract):
            return [Thing("offer", contract)]
        case ev.Wasted(item=item) | ev.Gained(item=item):
            return [Thing("stock", item, seat)]
        case ev.Executed(space=space) | ev.Welcomed(ship=space):
            return [Thing("depot", space, seat)]
        case ev.Arrived(space=space):
            return [Thing("space", space)]
        case ev.Shuttled(side, berth):
            return [Thing("berth", (side, berth))]
        case ev.Scored() | ev.Claimed():
            return [Thing("score", seat=seat)]
        case ev.Drew() | ev.Said() | ev.TieBroken():
            return [Thing("solo-card", seat=seat)]
        case ev.LevelledUp():
            return [Thing("level")]
    return []
