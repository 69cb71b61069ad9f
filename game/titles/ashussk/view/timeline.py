"""How long each event of Ashussk is shown, with its sound and its line in the log."""

from collections.abc import Mapping

from game.core.steps import Event
from game.core.words import tr, tr_count
from game.titles.ashussk import events as ev
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.moves import March
from game.titles.ashussk.state import State
from game.titles.ashussk.view.layout import layout_of
from game.titles.ashussk.view.words import kind_name
from game.ui.canvas import Place
from game.ui.sound_names import Effect
from game.ui.table_view import Cue, LogLine, Mark
from game.ui.timeline import Clip, Pace, Timeline

STRIDE = 0.06  # s for each cell of a march
STRIKE, THROW = 0.2, 0.55  # shares of a fight by which the blows have been aimed, and the dice have settled

PACES: Mapping[type[Event], Pace] = {
    ev.TurnEnded: Pace(0.0, 0.1),
    ev.Rolled: Pace(0.6, 0.9, "dice"),
    ev.Built: Pace(0.4, 0.4, "chime"),
    ev.Trained: Pace(0.28, 0.3, "place"),
    ev.Promoted: Pace(0.4, 0.4, "power"),
    ev.Marched: Pace(0.2, 0.25, "card"),
    ev.Fought: Pace(1.9, 1.9, "flick"),
    ev.Felled: Pace(0.6, 0.25, "capture"),
    ev.Seized: Pace(0.7, 0.6, "chime"),
    ev.Conquered: Pace(1.4, 1.4, "crash"),
}


class TunnelTimeline(Timeline[State]):
    paces = PACES

    def pace(self, clip: Clip[State], usual: Pace) -> Pace:
        return usual.longer(STRIDE * len(clip.event.path)) if isinstance(clip.event, ev.Marched) else usual

    def cues(self, clip: Clip[State], sound: Effect | None) -> list[Cue]:
        cues = [Cue(clip.start, sound, 0.7)] if sound else []
        if isinstance(clip.event, ev.Fought):
            cues.append(Cue(clip.start + STRIKE * clip.length, "dice"))
        return cues

    def lines(self, clip: Clip[State]) -> list[LogLine]:
        line = self._line(clip.event, clip.before)
        known = {ev.Fought: THROW, ev.Rolled: 1.0}.get(type(clip.event), 0.0)
        return [LogLine(clip.start + known * clip.length, *line, _places(clip))] if line else []

    def mark(self, clip: Clip[State]) -> Mark | None:
        layout, seat = layout_of(clip.before), self.step.seat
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
            case ev.Rolled(roller, faces, total) if (rolled := sum(face for *_, face in faces)) < total:
                words = tr(
                    "{name} rolled {rolled}; the fair start makes it {total}",
                    name=names[roller],
                    rolled=rolled,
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


def _places(clip: Clip[State]) -> list[Place]:
    layout = layout_of(clip.before)
    match clip.event:
        case ev.Rolled(seat) | ev.Conquered(seat):
            return [layout.cells[layout.board.fortresses[seat]]]
        case ev.Built(site) if site < HOME_FIELDS:  # a home board does not stay in its place
            return [layout.cells[layout.board.fortresses[clip.before.seat]]]
        case ev.Built(site) | ev.Seized(site):
            return [layout.site(clip.before.seat, site)[0]]
        case ev.Trained(unit) | ev.Promoted(unit) | ev.Felled(unit):
            return [layout.cells[unit.cell]]
        case ev.Marched(path=path):
            return [layout.cells[path[0]], layout.cells[path[-1]]]
        case ev.Fought(cell, attack=attack):
            return [layout.cells[attack[0].cell], layout.cells[cell]]
    return []
