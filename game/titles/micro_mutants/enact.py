"""What each event does to a state. The rules decide the events, and the table shows them one by one, both with this."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.core.steps import Event
from game.core.tuples import put
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.state import Claim, Die, Pose, State, Task, Turn, Web


def enact(content: Content, state: State, event: Event) -> State:
    match event:
        case ev.Flew(flicked=flicked, knocked=knocked):
            return posed(state, {motion.bug: motion.pose for motion in (flicked, *knocked)})
        case ev.Fired(knocked=knocked) | ev.Shoved(knocked):
            return posed(state, {motion.bug: motion.pose for motion in knocked})
        case ev.Placed(bug, pose, why):
            return posed(_unwebbed(state, bug) if why == "warped" else state, {bug: pose})
        case ev.Eliminated(bug, by):
            victor = state.bugs[by].seat
            if victor != state.bugs[bug].seat:
                state = _army(state, victor, captures=state.armies[victor].captures + 1)
            return _in_reserve(state, bug)
        case ev.Hatched(bug, into, pose):
            return posed(_in_reserve(state, bug), {into: pose})
        case ev.BaseHit(base, by, True):
            return _base(state, base, destroyed_by=state.bugs[by].seat)
        case ev.BaseHit(base) | ev.Repaired(base):
            return _base(state, base, damaged=isinstance(event, ev.BaseHit))
        case ev.Evolved(number, card):
            evolved = state.bases[number]
            left = state.armies[evolved.seat].supplies - evolved.price(content)
            state = _army(state, evolved.seat, supplies=left)
            return _base(state, number, small=False, cards=(*evolved.cards, card))
        case ev.Stayed("supplies", spots):
            return replace(state, supplies=state.supplies + spots)
        case ev.Stayed("entrances", spots):
            return replace(state, turn=replace(state.turn, task=Task("warp", 0, spots=spots)))
        case ev.TookSupply(bug, at):
            seat = state.bugs[bug].seat
            state = _army(state, seat, supplies=state.armies[seat].supplies + 1)
            return replace(state, supplies=tuple(spot for spot in state.supplies if spot != at))
        case ev.Webbed(bugs):  # when there are webs enough, the oldest is taken up for the new one
            return replace(state, webs=(*state.webs, Web(bugs))[-content.powers.webs :])
        case ev.Freed(bug):
            return _unwebbed(state, bug)
        case ev.Claimed(seat, victory):
            return replace(state, claims=(*state.claims, Claim(seat, victory)))
        case ev.WentOut(seat):
            for beaten in state.bugs_of(seat):
                state = _in_reserve(state, beaten.id)
            return _army(state, seat, out=True)
        case ev.Rolled(seat, rolled):
            return replace(state, turn=Turn(seat, "dice", tuple(map(Die, rolled))))
    return state


def posed(state: State, poses: Mapping[int, Pose | None]) -> State:
    bugs = (replace(bug, pose=poses[bug.id]) if bug.id in poses else bug for bug in state.bugs)
    return replace(state, bugs=tuple(bugs))


def _in_reserve(state: State, bug: int) -> State:
    return posed(_unwebbed(state, bug), {bug: None})


def _unwebbed(state: State, bug: int) -> State:
    """A web that holds nobody is gone."""
    webs = (Web(tuple(other for other in web.bugs if other != bug)) for web in state.webs)
    return replace(state, webs=tuple(web for web in webs if web.bugs))


def _army(state: State, seat: int, **changes: Any) -> State:
    return replace(state, armies=put(state.armies, seat, replace(state.armies[seat], **changes)))


def _base(state: State, base: int, **changes: Any) -> State:
    return replace(state, bases=put(state.bases, base, replace(state.bases[base], **changes)))
