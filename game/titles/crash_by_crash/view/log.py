"""Events as lines of the log."""

from collections.abc import Sequence

from game.core.steps import Event
from game.core.words import tr, tr_count
from game.titles.crash_by_crash import events as ev
from game.titles.crash_by_crash.moves import Magnetise, Park, Push, Station
from game.titles.crash_by_crash.state import ATTENDANT, State, side_of
from game.titles.crash_by_crash.view.layout import SPOTS, tile_spot, unit
from game.titles.crash_by_crash.view.words import card_name
from game.ui.canvas import Place
from game.ui.timeline import Clip


def scoring_so_far(clips: list[Clip[State]]) -> tuple[int, int]:
    """Each side's points since the last bell among these clips."""
    points = [0, 0]
    for clip in reversed(clips):
        if isinstance(clip.event, ev.Rang):
            break
        if isinstance(clip.event, ev.Counted):
            points[side_of(clip.event.scooter)] += clip.event.points
    return points[0], points[1]


def describe(
    clip: Clip[State], earlier: list[Clip[State]], events: Sequence[Event], names: list[str]
) -> tuple[int, str] | None:
    """The seat that a line is about, and its words."""
    state = clip.before
    seat, name = state.turn.seat, names[state.turn.seat]
    match clip.event:
        case ev.Placed(cell=cell) if isinstance(clip.move, Park):
            worth = state.values[cell]
            return seat, tr_count(
                "{name} parked on {count} pip", "{name} parked on {count} pips", worth, name=name
            )
        case ev.Placed() if isinstance(clip.move, Magnetise):
            return seat, tr("{name} placed the magnet", name=name)
        case ev.Flew() if isinstance(clip.move, Station):
            return seat, tr("{name} placed the attendant", name=name)
        case ev.Lifted():
            return seat, tr("{name} lifted a scooter", name=name)
        case ev.Moved("pull"):
            pulls = [event for event in events if isinstance(event, ev.Moved) and event.cause == "pull"]
            words = tr_count("A magnet pulled a scooter in", "Magnets pulled {count} scooters in", len(pulls))
            return (seat, words) if clip.event is pulls[0] else None
        case ev.Moved() as moved:
            deed = _movement(moved, clip, name)
            return (seat, deed) if deed else None
        case ev.Fell(points=0):
            return seat, tr("{name} lost a scooter to the drop", name=name)
        case ev.Fell(points=points):
            return seat, tr("{name} knocked one off: +{points}", name=name, points=points)
        case ev.Paid(points=points):
            return seat, tr_count(
                "{name} paid {count} point", "{name} paid {count} points", points, name=name
            )
        case ev.Spotted(side, points) if points:
            return side, tr_count(
                "{name} got {count} point for moving second",
                "{name} got {count} points for moving second",
                points,
                name=names[side],
            )
        case ev.Charged(batteries=count) if count > 0:
            return seat, tr_count(
                "{name} got a battery back", "{name} got {count} batteries back", count, name=name
            )
        case ev.Rang(by_itself=True):
            return seat, tr("A bell rang by itself")
        case ev.Rang():
            return seat, tr("{name} rang a bell", name=name)
        case ev.Collapsed():
            first, second = scoring_so_far(earlier)
            better = seat if state.side == (second > first) else (seat + 1) % len(names)
            if first == second:
                return seat, tr("The scoring ended {points} all", points=first)
            words = tr(
                "{name} won the scoring {more} to {less}",
                name=names[better],
                more=max(first, second),
                less=min(first, second),
            )
            return better, words
        case ev.Played(card=card):
            return seat, tr("{name} played {card}", name=name, card=card_name(card))
        case ev.Discarded(card=card):
            return seat, tr("{name} gave up {card}", name=name, card=card_name(card))
        case ev.Picked(card=card):
            return seat, tr("{name} took {card}", name=name, card=card_name(card))
        case ev.Drew():
            return seat, tr("{name} drew a card", name=name)
        case ev.Reshuffled():
            return seat, tr("The discards became the deck")
    return None


def places(clip: Clip[State]) -> list[Place]:
    match clip.event:
        case ev.Placed(cell=cell) | ev.Lifted(cell=cell) | ev.Rang(cell) | ev.Flew(cell):
            return [SPOTS[cell]]
        case ev.Moved(_, origin, way, shifts):
            return [SPOTS[origin], SPOTS[origin] + unit(way) * max(shift.end for shift in shifts)]
        case ev.Fell(scooter):
            cell = clip.before.scooters[scooter]
            return [SPOTS[cell]] if cell >= 0 else []
        case ev.Collapsed(tile):
            return [tile_spot(tile)]
    return []


def _movement(moved: ev.Moved, clip: Clip[State], name: str) -> str | None:
    if moved.shifts[0].piece == ATTENDANT:
        return tr("{name} moved the attendant", name=name)
    if not isinstance(clip.move, Push) or moved.way != clip.move.way:
        return None
    if clip.move.batteries:
        return tr_count(
            "{name} pushed with a battery",
            "{name} pushed with {count} batteries",
            clip.move.batteries,
            name=name,
        )
    return tr("{name} pushed a scooter", name=name)
