"""What each event changes in the picture. The step's own state takes over when the last one is done."""

from typing import Any

from msgspec.structs import replace

from game.core.steps import Event
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.state import Die, Pose, State, Task, Turn, Web


def enact(state: State, event: Event) -> State:
    turn = state.turn
    match event:
        case ev.Flew(flicked=flicked, knocked=knocked):
            dice, spent = list(turn.dice), Die(state.bugs[flicked.bug].breed)
            if turn.stage == "dice" and spent in dice and not turn.task:
                dice[dice.index(spent)] = replace(spent, used=True)
            state = replace(state, turn=replace(turn, dice=tuple(dice)))
            return _posed(state, {motion.bug: motion.pose for motion in (flicked, *knocked)})
        case ev.Fired(knocked=knocked) | ev.Shoved(knocked):
            return _posed(state, {motion.bug: motion.pose for motion in knocked})
        case ev.Placed(bug, pose):
            return _posed(state, {bug: pose})
        case ev.Eliminated(bug):
            return _posed(state, {bug: None})
        case ev.Hatched(bug, into, pose):
            return _posed(state, {bug: None, into: pose})
        case ev.BaseHit(base, by, destroyed):
            return _changed_base(
                state, base, damaged=True, destroyed_by=state.bugs[by].seat if destroyed else None
            )
        case ev.Repaired(base):
            return _changed_base(state, base, damaged=False)
        case ev.Evolved(base):
            return _changed_base(state, base, small=False)
        case ev.Stayed("supplies", spots):
            return replace(state, supplies=state.supplies + spots)
        case ev.Stayed("entrances", spots):
            return replace(state, turn=replace(turn, task=Task("warp", 0, spots=spots)))
        case ev.TookSupply(at=at):
            return replace(state, supplies=tuple(spot for spot in state.supplies if spot != at))
        case ev.Webbed(bugs):
            return replace(state, webs=(*state.webs, Web(bugs)))
        case ev.Freed(bug):
            return replace(
                state, webs=tuple(Web(tuple(one for one in web.bugs if one != bug)) for web in state.webs)
            )
        case ev.WentOut(seat):
            armies = tuple(
                replace(army, out=army.out or index == seat) for index, army in enumerate(state.armies)
            )
            return _posed(replace(state, armies=armies), {bug.id: None for bug in state.bugs_of(seat)})
        case ev.Rolled(seat, rolled):
            return replace(state, turn=Turn(seat, "dice", tuple(map(Die, rolled))))
    return state


def _posed(state: State, poses: dict[int, Pose | None]) -> State:
    return replace(
        state, bugs=tuple(replace(bug, pose=poses[bug.id]) if bug.id in poses else bug for bug in state.bugs)
    )


def _changed_base(state: State, number: int, **changes: Any) -> State:
    return replace(
        state, bases=tuple(replace(base, **changes) if base.id == number else base for base in state.bases)
    )
