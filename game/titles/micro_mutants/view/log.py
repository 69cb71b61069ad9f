"""Events as lines of the log."""

from game.core.steps import Event, Step
from game.core.words import tr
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
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view.words import breed_name, miss


def describe(event: Event, step: Step[State], state: State, names: list[str]) -> tuple[int, str] | None:
    """The seat that a line is about, and its words. `state` is the table just before the event."""

    def called(bug: int) -> str:
        return breed_name(state.bugs[bug].breed)

    def name(seat: int) -> str:
        return names[seat] if seat < len(names) else ""

    seat = step.seat
    match event:
        case Rolled(roller, (first, second)):
            if first == second:
                return roller, tr("{name} rolled {breed} twice", name=name(roller), breed=breed_name(first))
            words = tr(
                "{name} rolled {one} and {other}",
                name=name(roller),
                one=breed_name(first),
                other=breed_name(second),
            )
            return roller, words
        case Flew(flicked=flicked) if not _has_consequence(step) and (start := state.bugs[flicked.bug].pose):
            way = abs(complex(flicked.pose.x - start.x, flicked.pose.y - start.y))
            return seat, tr("{bug} flew {cm} cm", bug=called(flicked.bug), cm=max(1, round(way / 10)))
        case Eliminated(bug, by):
            return seat, tr("{bug} captured {victim}", bug=called(by), victim=called(bug))
        case BaseHit(by=by, destroyed=True):
            return seat, tr("{bug} destroyed a base", bug=called(by))
        case BaseHit(by=by):
            return seat, tr("{bug} damaged a base", bug=called(by))
        case Missed(bug=bug, gap=gap, way=missed):
            return seat, tr("{bug} missed: {how}", bug=called(bug), how=miss(gap, missed))
        case Placed(bug, _, "returned"):
            return seat, tr("{bug} left the mat and went back", bug=called(bug))
        case Placed(bug, _, "edge"):
            return state.bugs[bug].seat, tr("{bug} was knocked to the edge", bug=called(bug))
        case Placed(bug, _, "reinforced"):
            return seat, tr("{bug} came in from the reserve", bug=called(bug))
        case EarnedExtraShot(earner):
            return earner, tr("{name} earned an extra shot", name=name(earner))
        case WentOut(loser):
            return loser, tr("{name} went out of the game", name=name(loser))
    return None


def _has_consequence(step: Step[State]) -> bool:
    """Whether another line will say what came of the flick."""
    return any(
        isinstance(event, Eliminated | BaseHit | Missed)
        or (isinstance(event, Placed) and event.why == "returned")
        for event in step.events
    )
