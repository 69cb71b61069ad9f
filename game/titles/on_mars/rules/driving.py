"""Bots and rovers on the move (OM-6), and the tiles that they find (OM-18)."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.colony import pieces, rover_of
from game.titles.on_mars.moves import Collect, Drive, Scan, Settle, Walk
from game.titles.on_mars.rules.building import clear
from game.titles.on_mars.rules.goods import borrow, contribute, crystals, gain, pay_crystals
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import LETTERS, DiscoveryId, Tile


def tiles_of(play: Play) -> dict[int, Tile]:
    return {lying.at: lying.tile for lying in play.state.tiles}


def may_collect(play: Play, seat: int, tile: Tile, fare: int) -> bool:
    """After paying `fare` crystals to get there."""
    if tile in play.player(seat).found:
        return False
    if fare:
        play = play.trial()
        pay_crystals(play, seat, fare)
    return play.is_usable(seat, play.content.tile(tile))


def bot_steps(task: Task) -> int:
    """That are left without paying."""
    return max(0, (task.effect.bots or 0) - task.used)


def rover_steps(play: Play, task: Task, *, borrows: bool = False) -> int:
    level = play.player(1 - task.seat if borrows else task.seat).level("rover")
    return (task.effect.rover or 0) + max(level, task.level) - task.driven


def move_options(play: Play, task: Task) -> Iterator[Move]:
    seat, board, tiles = task.seat, play.board, tiles_of(play)
    taken, purse = pieces(board, play.state), crystals(play, seat)
    if task.effect.bots is not None:
        for bot in play.player(seat).bots:
            for ring in board.rings[bot][1 : 1 + bot_steps(task) + purse]:
                yield from (Walk(bot, at) for at in ring if at not in taken)
    if task.effect.rover is None:
        return
    if play.content.is_revised and tile_under_rover(play, seat):
        yield Collect()
    own, theirs = rover_steps(play, task), rover_steps(play, task, borrows=True)
    for steps, ring in enumerate(board.rings[rover_of(board, play.state, seat)][1:], 1):
        for borrows in (False, True) if own < min(steps, theirs) else (False,):
            fare = max(0, steps - (theirs if borrows else own))
            for at in ring if fare <= purse else ():
                if at not in taken and (at not in tiles or may_collect(play, seat, tiles[at], fare)):
                    yield Drive(at, borrows)


def tile_under_rover(play: Play, seat: int) -> Tile | None:
    """If it can be taken."""
    tile = tiles_of(play).get(rover_of(play.board, play.state, seat))
    return tile if tile and may_collect(play, seat, tile, 0) else None


def move(play: Play, task: Task, move: Walk | Drive | Collect) -> None:
    if isinstance(move, Walk):
        _walk(play, task, move)
    elif isinstance(move, Drive):
        _drive(play, task, move)
    else:
        at = rover_of(play.board, play.state, task.seat)
        collect(play, task.seat, tiles_of(play)[at], at)


def _walk(play: Play, task: Task, move: Walk) -> None:
    seat, steps, tile = task.seat, play.board.distances[move.start][move.at], tiles_of(play).get(move.at)
    free = min(steps, bot_steps(task))
    pay_crystals(play, seat, steps - free)
    collects = bool(
        task.effect.collects and not task.has_collected and tile and may_collect(play, seat, tile, 0)
    )
    rest = replace(task, used=task.used + free, must=False, has_collected=task.has_collected or collects)
    if not play.content.is_revised:
        play.push(rest)
    travel(play, seat, "bot", move.start, move.at, gathers=task.effect.collects)
    if tile and collects:
        collect(play, seat, tile, move.at)
    else:
        clear(play, move.at)
    if play.content.is_revised:
        play.push(rest)  # so that the tile is resolved after all movement


def _drive(play: Play, task: Task, move: Drive) -> None:
    """Any hex may be a waypoint. Under the first revision, a tile there is taken at once."""
    seat = task.seat
    start = rover_of(play.board, play.state, seat)
    tile = None if play.content.is_revised else tiles_of(play).get(move.at)
    if move.borrow:
        task = replace(task, level=borrow(play, seat, "rover"))
    steps = play.board.distances[start][move.at]
    free = min(steps, rover_steps(play, task))
    pay_crystals(play, seat, steps - free)
    effect = replace(task.effect, rover=None) if tile else task.effect
    play.push(replace(task, effect=effect, driven=task.driven + free, must=False))
    travel(play, seat, "rover", start, move.at, gathers=True)
    if tile:
        collect(play, seat, tile, move.at)


def travel(
    play: Play, seat: int, piece: Literal["bot", "rover"], start: int, end: int, *, gathers: bool
) -> None:
    path = play.board.route(start, end, play.state.crystals if gathers else ())
    play.tell(ev.Moved(seat, piece, path))
    for at in path[1:] if gathers else ():
        if at in play.state.crystals:
            play.tell(ev.Gathered(at))
            gain(play, seat, "crystal", 1, at)


def collect(play: Play, seat: int, tile: Tile, at: int) -> None:
    play.tell(ev.Collected(seat, tile, at))
    resolve_tile(play, seat, tile)


def resolve_tile(play: Play, seat: int, tile: Tile) -> None:
    contribute(play, seat, "research" if tile in LETTERS else "discoveries")
    play.grant(seat, play.content.tile(tile), must=True)


def refuge_options(play: Play, task: Task) -> Iterator[Move]:
    """OM-8."""
    barred = pieces(play.board, play.state) | {*tiles_of(play), *play.state.crystals}
    for ring in play.board.rings[task.at or 0][1:]:
        if places := [at for at in ring if at not in barred]:
            yield from map(Settle, places)
            return


def make_way(play: Play, task: Task, move: Settle) -> None:
    travel(
        play, task.seat, "bot" if task.effect.what == "bot" else "rover", task.at or 0, move.at, gathers=False
    )


def explore(play: Play, seat: int, tile: DiscoveryId, at: int | None) -> None:
    """Put an open tile down, and open another."""
    play.tell(ev.Laid(seat, tile, at))
    if play.state.unexplored:
        play.tell(ev.Explored(play.chance.choice(play.state.unexplored)))


def scan_options(play: Play, task: Task) -> Iterator[Move]:
    yield from (Scan(tile) for tile in play.state.exploration if tile)


def scan(play: Play, task: Task, move: Scan) -> None:
    """OM-13, the Radar."""
    explore(play, task.seat, move.tile, None)
    sweep(play, task)


def sweep(play: Play, task: Task) -> None:
    if play.state.radar:
        play.grant(task.seat, play.content.tile(play.state.radar), must=task.do == "radar")


def is_worth_sweeping(play: Play, task: Task) -> bool:
    return play.state.radar is not None and play.is_usable(task.seat, play.content.tile(play.state.radar))
