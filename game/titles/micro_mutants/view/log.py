"""Events as lines of the log."""

from game.core.steps import Event, Step
from game.core.words import later, tr
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Base, Pose, State
from game.titles.micro_mutants.view.words import breed_name, miss
from game.ui.canvas import Place

FATES = {
    "landing": later("{bug} captured {victim}"),
    "sting": later("{bug} stung {victim}"),
    "blast": later("The blast took {victim}"),
    "poison": later("{victim} was poisoned"),
    "meteor": later("A meteor hit {victim}"),
    "knock": later("{bug} knocked {victim} into terrain"),
    "ram": later("{bug} rammed {victim}"),
    "fumes": later("Fumes took {victim}"),
    "bolt": later("A bolt hit {victim}"),
    "acid": later("Acid hit {victim}"),
    "web": later("A web caught {victim}"),
    "missile": later("A missile hit {victim}"),
    "acid-pit": later("{victim} fell into the acid pit"),
    "gravity": later("{victim} set off the meteors"),
    "wormhole": later("{victim} fell into the wormhole"),
}
DEEDS = {
    "dash": later("{bug} dashed on"),
    "rally": later("{bug} rallied a friend"),
    "repulse": later("{bug} shoved its enemies away"),
    "blast": later("{bug} dropped a bomb"),
    "camouflage": later("{bug} was saved by camouflage"),
    "guard": later("{bug} guarded a base"),
    "sabotage": later("{bug} sabotaged a base"),
}
JOURNEYS = {
    "returned": later("{bug} left the mat and went back"),
    "edge": later("{bug} was knocked to the edge"),
    "reinforced": later("{bug} came in from the reserve"),
    "teleported": later("{bug} was teleported"),
    "carried": later("{bug} was carried along"),
    "warped": later("{bug} came out of the wormhole"),
}
HANDFULS = {
    "supplies": later("{name} dropped supplies"),
    "meteors": later("{name} threw meteors"),
    "entrances": later("{name} threw wormhole entrances"),
}


def describe(
    event: Event, step: Step[State], state: State, names: list[str], mat: Mat, verdict: str
) -> tuple[int, str] | None:
    """The seat that a line is about, and its words. `state` is the table just before the event.

    `verdict` is what was wrong with a person's pull, for a skill flick that missed.
    """

    def called(bug: int) -> str:
        return breed_name(state.bugs[bug].breed)

    def name(seat: int) -> str:
        return names[seat] if seat < len(names) else ""

    seat = step.seat
    match event:
        case ev.Rolled(roller, (first, second)):
            if first == second:
                return roller, tr("{name} rolled {breed} twice", name=name(roller), breed=breed_name(first))
            words = tr(
                "{name} rolled {one} and {other}",
                name=name(roller),
                one=breed_name(first),
                other=breed_name(second),
            )
            return roller, words
        case ev.Flew(flicked=flicked) if not _has_consequence(step) and (
            start := state.bugs[flicked.bug].pose
        ):
            way = abs(complex(flicked.pose.x - start.x, flicked.pose.y - start.y))
            return seat, tr("{bug} flew {cm} cm", bug=called(flicked.bug), cm=max(1, round(way / 10)))
        case ev.Eliminated(bug, by, cause):
            return state.bugs[by].seat, tr(FATES[cause], bug=called(by), victim=called(bug))
        case ev.PowerUsed(bug, power) if power in DEEDS:
            return state.bugs[bug].seat, tr(DEEDS[power], bug=called(bug))
        case ev.Fired(by=by) if not any(
            isinstance(one, ev.Eliminated | ev.BaseHit | ev.Webbed) for one in step.events
        ):
            return seat, tr("{bug} fired and missed", bug=called(by))
        case ev.Scattered(what) if event is step.events[0]:
            return seat, tr(HANDFULS[what], name=name(seat))
        case ev.Hatched(bug, into):
            return seat, tr("{bug} hatched into {other}", bug=called(bug), other=called(into))
        case ev.Webbed(bugs):
            return seat, tr("A web caught {victim}", victim=", ".join(map(called, bugs)))
        case ev.Freed(bug):
            return seat, tr("{bug} got out of a web", bug=called(bug))
        case ev.TookSupply(bug):
            return seat, tr("{bug} took a supply", bug=called(bug))
        case ev.Evolved(base) if state.bases[base].small:
            return seat, tr("{name} upgraded a base", name=name(seat))
        case ev.Evolved():
            return seat, tr("{name} bought a second card", name=name(seat))
        case ev.Claimed(victor, "conquest"):
            return victor, tr("{name} made a conquest", name=name(victor))
        case ev.Claimed(victor):
            return victor, tr("{name} exterminated an army", name=name(victor))
        case ev.BaseHit(by=by, destroyed=True):
            return seat, tr("{bug} destroyed a base", bug=called(by))
        case ev.BaseHit(by=by):
            return seat, tr("{bug} damaged a base", bug=called(by))
        case ev.Shielded():
            return seat, tr("The truce saved a base")
        case ev.Repaired(by=by):
            return seat, tr("{bug} repaired a base", bug=called(by))
        case ev.Missed(bug=bug) if verdict:
            return seat, f"{called(bug)}: {verdict}"
        case ev.Missed(bug=bug) if mat.is_skill:
            flights = (one for one in step.events if isinstance(one, ev.Flew))
            knocked = [motion.bug for flight in flights for motion in flight.knocked]
            if knocked:
                return seat, tr("{bug} knocked {victim} aside", bug=called(bug), victim=called(knocked[0]))
            return seat, tr("{bug} missed", bug=called(bug))
        case ev.Missed(bug=bug, gap=gap, way=missed):
            return seat, tr("{bug} missed: {how}", bug=called(bug), how=miss(gap, missed))
        case ev.Placed(bug, _, why) if why in JOURNEYS:
            return state.bugs[bug].seat, tr(JOURNEYS[why], bug=called(bug))
        case ev.EarnedExtraShot(earner):
            return earner, tr("{name} earned an extra shot", name=name(earner))
        case ev.WentOut(loser):
            return loser, tr("{name} went out of the game", name=name(loser))
    return None


def places(event: Event, first: State, state: State) -> list[Place]:
    """From where to where. `first` is the table before the step, and `state` just before the event."""
    ends: list[Pose | Base | None] = []
    match event:
        case ev.Flew(flicked=motion):
            ends = [first.bugs[motion.bug].pose, motion.pose]
        case ev.Eliminated(bug, by):
            ends = [first.bugs[by].pose, state.bugs[bug].pose]
        case ev.BaseHit(base, by) | ev.Repaired(base, by):
            ends = [first.bugs[by].pose, state.bases[base]]
        case ev.Evolved(base) | ev.Shielded(base):
            ends = [state.bases[base]]
        case ev.Placed(bug, pose) | ev.Hatched(bug, _, pose):
            ends = [state.bugs[bug].pose, pose]
        case ev.Missed(bug) | ev.TookSupply(bug) | ev.PowerUsed(bug) | ev.Freed(bug) | ev.Webbed((bug, *_)):
            ends = [first.bugs[bug].pose, state.bugs[bug].pose]
        case ev.Fired(by, fall=fall):
            ends = [state.bugs[by].pose, Pose(*fall.at)]
    return [(end.x, end.y) for end in ends if end]


def _has_consequence(step: Step[State]) -> bool:
    """Whether another line will say what came of the flick."""
    return any(
        isinstance(event, ev.Eliminated | ev.BaseHit | ev.Missed | ev.TookSupply | ev.Shielded | ev.Repaired)
        or (isinstance(event, ev.Placed) and event.why == "returned")
        for event in step.events
    )
