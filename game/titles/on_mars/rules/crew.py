"""Colonists: as workers on actions, as boosts, and on their way home (OM-4, OM-6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.moves import Payment, Recall, RecallSide
from game.titles.on_mars.rules.goods import pay, send_newcomers, spare_colonists
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import ACTIONS, COLONISTS, SIDES, ActionId, Side, Station


def can_boost(play: Play, task: Task) -> bool:
    return task.boosts < task.effect.boost and spare_colonists(play, task.seat) > 0


def has_use(play: Play, task: Task) -> bool:
    return task.used < task.effect.times or can_boost(play, task)


def use_up(play: Play, task: Task, more: int = 0) -> None:
    """Count one use, and spend a colonist if it is beyond the effect's own and `more`. The task waits again."""
    is_boost = task.used - task.boosts >= task.effect.times + more
    if is_boost:
        pay(play, task.seat, ("colonist",))
    play.push(replace(task, used=task.used + 1, boosts=task.boosts + is_boost, must=False))


def reserve(play: Play, seat: int) -> int:
    player = play.player(seat)
    miners = sum(building.miner == seat for building in play.state.buildings)
    return COLONISTS - player.quarters - player.working - len(player.workers) - miners


def free_beds(play: Play, seat: int) -> int:
    player = play.player(seat)
    return player.beds - player.quarters


def room_for_new(play: Play, seat: int) -> int:
    return min(reserve(play, seat), free_beds(play, seat))


def house(play: Play, seat: int, source: Station, count: int) -> None:
    """Into the quarters, and those with no bed into the reserve. Lacerda's all come from and go to the reserve."""
    housed = 0 if play.player(seat).is_automa else min(count, free_beds(play, seat))
    if housed:
        play.tell(ev.Staffed(seat, source, "quarters", housed))
        if play.state.turn.seat == seat:
            play.note(fresh=play.state.turn.fresh + housed)
    if count > housed and source != "reserve":
        play.tell(ev.Staffed(seat, source, "reserve", count - housed))


def enlist(play: Play, seat: int, count: int) -> None:
    house(play, seat, "reserve", min(count, reserve(play, seat)))


def recall_workers(play: Play, seat: int, side: Side) -> None:
    for action in ACTIONS[side]:
        house(play, seat, action, play.player(seat).workers.count(action))


def come_home(play: Play, seat: int, side: Side) -> None:
    recall_workers(play, seat, side)
    house(play, seat, "working", play.player(seat).working)


def make_room(play: Play, action: ActionId) -> int:
    """Clear an action whose slots are full. The result is the surcharge: the colonists that are still on it."""
    counts = [player.workers.count(action) for player in play.state.players]
    if action == "hire" or sum(counts) < play.content.actions[action].slots:
        return sum(counts)
    most = max(counts)
    for seat, count in enumerate(counts):
        if count == most > 0:
            play.tell(
                ev.Staffed(seat, action, "reserve" if play.player(seat).is_automa else "working", count)
            )
    return sum(count for count in counts if count < most)


def staff(play: Play, seat: int, action: ActionId, surcharge: Payment) -> None:
    if play.content.actions[action].slots:
        make_room(play, action)
        pay(play, seat, surcharge)
        play.tell(ev.Staffed(seat, "reserve" if play.player(seat).is_automa else "quarters", action))
        send_newcomers(play, seat, 1 + surcharge.count("colonist"))


def is_barred(play: Play, seat: int, action: ActionId) -> bool:
    return action == "hire" and action in play.player(seat).workers


def recall_options(play: Play, task: Task) -> Iterator[Move]:
    player = play.player(task.seat)
    if has_use(play, task) and free_beds(play, task.seat):
        if player.working:
            yield Recall("working")
        if task.effect.what != "working":
            yield from map(Recall, dict.fromkeys(player.workers))


def recall(play: Play, task: Task, move: Recall) -> None:
    use_up(play, task)
    house(play, task.seat, move.station, 1)


def side_options(play: Play, task: Task) -> Iterator[Move]:
    workers = set(play.player(task.seat).workers)
    yield from (RecallSide(side) for side in SIDES if workers.intersection(ACTIONS[side]))


def recall_side(play: Play, task: Task, move: RecallSide) -> None:
    recall_workers(play, task.seat, move.side)
