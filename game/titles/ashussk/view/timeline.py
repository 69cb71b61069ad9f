"""How long each event of Ashussk is shown, with its sound and its line in the log."""

from game.core.steps import Event
from game.core.words import tr, tr_count
from game.titles.ashussk import events as ev
from game.titles.ashussk.effects import enact
from game.titles.ashussk.moves import March
from game.titles.ashussk.state import State
from game.titles.ashussk.view.layout import layout_for
from game.titles.ashussk.view.words import kind_name
from game.ui.synth import Effect
from game.ui.table_view import Cue, LogLine, Mark
from game.ui.timeline import Clip, Timeline

STRIDE = 0.06  # s for each cell of a march
STRIKE, THROW = 0.2, 0.55  # shares of a fight by which the blows have been aimed, and the dice have settled

# How long an event is shown, how long before the next begins, and its sound.
PACES: dict[type[Event], tuple[float, float, Effect | None]] = {
    ev.TurnEnded: (0.0, 0.1, None),
    ev.Rolled: (0.6, 0.9, "dice"),
    ev.Paid: (0.0, 0.0, None),
    ev.Built: (0.4, 0.4, "chime"),
    ev.Trained: (0.28, 0.3, "place"),
    ev.Promoted: (0.4, 0.4, "power"),
    ev.Marched: (0.2, 0.25, "card"),
    ev.Fought: (1.9, 1.9, "flick"),
    ev.Felled: (0.6, 0.25, "capture"),
    ev.Seized: (0.7, 0.6, "chime"),
    ev.Conquered: (1.4, 1.4, "crash"),
}


class TunnelTimeline(Timeline[State]):
    def enact(self, state: State, event: Event) -> State:
        return enact(state, event)

    def stage(self, clip: Clip[State]) -> float:
        event = clip.event
        clip.length, wait, sound = PACES[type(event)]
        if isinstance(event, ev.Marched):
            clip.length, wait = (time + STRIDE * len(event.path) for time in (clip.length, wait))
        if sound:
            self.script.cues.append(Cue(clip.start, sound, 0.7))
        if isinstance(event, ev.Fought):
            self.script.cues.append(Cue(clip.start + STRIKE * clip.length, "dice"))
        if line := self._line(event, clip.before):
            known = {ev.Fought: THROW, ev.Rolled: 1.0}.get(type(event), 0.0)
            self.script.log.append(LogLine(clip.start + known * clip.length, *line))
        return wait

    def mark(self, clip: Clip[State]) -> Mark | None:
        layout, seat = layout_for(len(clip.before.clans)), self.step.seat
        match event := clip.event:
            case ev.Fought(cell) if event.sums[0] > event.sums[1]:
                place = layout.cells[cell]
                return Mark(
                    clip.start + THROW * clip.length, seat, 1 + len(event.defence) / 4, (place.x, place.y)
                )
            case ev.Seized(site, taker):
                place, _ = layout.site(taker, site)
                return Mark(clip.start, taker, 0.8, (place.x, place.y))
            case ev.Conquered():
                return Mark(clip.start, seat, 4.0)
        return None

    def _line(self, event: Event, state: State) -> tuple[int, str] | None:
        seat, names = state.seat, self.names
        match event:
            case ev.Rolled(roller, _, total, streak) if streak:
                words = tr_count(
                    "{name} rolled {total}: a high roll",
                    "{name} rolled {total}: high {count} times running",
                    streak,
                    name=names[roller],
                    total=total,
                )
                return roller, words
            case ev.Rolled(roller, _, total):
                return roller, tr("{name} rolled {total}", name=names[roller], total=total)
            case ev.Built(level=1):
                return seat, tr("{name} built a field", name=names[seat])
            case ev.Built(level=level):
                return seat, tr("{name} raised a field to level {level}", name=names[seat], level=level)
            case ev.Trained(unit):
                return seat, tr("{unit} trained", unit=kind_name(unit.kind))
            case ev.Promoted(unit):
                return seat, tr("{unit} raised to level {level}", unit=kind_name(unit.kind), level=unit.level)
            case ev.Marched(unit, path) if isinstance(self.step.move, March):
                return seat, tr_count(
                    "{unit} moved {count} cell",
                    "{unit} moved {count} cells",
                    len(path) - 1,
                    unit=kind_name(unit.kind),
                )
            case ev.Fought():
                attack, defence = event.sums
                if attack > defence:
                    return seat, tr(
                        "{name} attacked and won, {attack} to {defence}",
                        name=names[seat],
                        attack=attack,
                        defence=defence,
                    )
                return seat, tr(
                    "{name} attacked and failed, {attack} to {defence}",
                    name=names[seat],
                    attack=attack,
                    defence=defence,
                )
            case ev.Felled(unit):
                return unit.seat, tr("{unit} fell", unit=kind_name(unit.kind))
            case ev.Seized(seat=taker):
                return taker, tr("{name} took an outer field", name=names[taker])
            case ev.Conquered(loser):
                return loser, tr("{name} lost the fortress", name=names[loser])
        return None
