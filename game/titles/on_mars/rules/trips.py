"""The shuttle, and travel between orbit and colony (OM-7)."""

from collections.abc import Iterator

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.colony import occupied, rover_of
from game.titles.on_mars.moves import Dock, Lay, Ride, Stand
from game.titles.on_mars.rules.crew import come_home
from game.titles.on_mars.rules.driving import explore
from game.titles.on_mars.rules.goods import produce
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.state import State, Task
from game.titles.on_mars.terms import SIDES, SPACES, TOP_LEVEL, other_side

DISCOVERY_DISTANCE = 3
GROUNDED = 4  # the colony level at which the shuttle stops


def move_shuttle(play: Play) -> None:
    shuttle, level = play.state.shuttle, play.state.level
    if level == GROUNDED or not shuttle.berth:
        return
    if level < TOP_LEVEL and shuttle.berth > 1:
        play.tell(ev.Shuttled(shuttle.side, shuttle.berth - 1))
    else:
        play.tell(ev.Shuttled(other_side(shuttle.side), 0 if level == TOP_LEVEL else level, has_flown=True))


def has_free_ride(play: Play, seat: int) -> bool:
    return is_ride_free(play.state, seat)


def is_ride_free(state: State, seat: int) -> bool:
    return state.shuttle.has_flown and state.shuttle.side != state.players[seat].side


def ride_options(play: Play, task: Task) -> Iterator[Move]:
    if has_free_ride(play, task.seat) or play.player(task.seat).hangar:
        yield Ride()


def ride(play: Play, task: Task, move: Ride) -> None:
    if not has_free_ride(play, task.seat):
        play.tell(ev.Launched(task.seat))
    cross(play, task)


def can_cross(play: Play, task: Task) -> bool:
    return play.player(task.seat).side != ("colony" if task.do == "land" else task.effect.what)


def cross(play: Play, task: Task) -> None:
    """The landing pod puts down no discovery tile."""
    if not can_cross(play, task):
        return
    seat, side = task.seat, other_side(play.player(task.seat).side)
    play.push(chore(seat, "space", side))
    if side == "orbit":
        produce(play, seat)
    elif task.do != "land":
        play.push(chore(seat, "lay"))
    come_home(play, seat, side)


def discovery_sites(play: Play, seat: int) -> list[int]:
    taken = occupied(play.board, play.state)
    ring = play.board.ring(rover_of(play.board, play.state, seat), DISCOVERY_DISTANCE)
    return [at for at in ring if at not in taken]


def lay_options(play: Play, task: Task) -> Iterator[Move]:
    sites = discovery_sites(play, task.seat)
    yield from (Lay(tile, at) for tile in play.state.exploration if tile for at in sites)


def lay(play: Play, task: Task, move: Lay) -> None:
    explore(play, task.seat, move.tile, move.at)


def space_options(play: Play, task: Task) -> Iterator[Move]:
    """At the start of the game the task names no side."""
    spaces = (space for side in SIDES if task.effect.what in (None, side) for space in SPACES[side])
    yield from (Stand(space) for space in spaces if space != play.player(1 - task.seat).space)


def stand(play: Play, task: Task, move: Stand) -> None:
    play.tell(ev.Arrived(task.seat, move.space))
    play.grant(task.seat, play.content.spaces[move.space - 1])
    if play.state.round == 0 and play.state.automa is None and all(one.space for one in play.state.players):
        last = max(range(2), key=lambda seat: play.player(seat).space)
        play.queue.insert(-1, chore(last, "dock"))  # OM-2; only the first round waits behind it


def dock_options(play: Play, task: Task) -> Iterator[Move]:
    yield from map(Dock, SIDES)


def dock(play: Play, task: Task, move: Dock) -> None:
    play.tell(ev.Shuttled(move.side, 1))
