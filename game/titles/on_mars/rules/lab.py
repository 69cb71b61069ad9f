"""Learning and developing technology, and what its owner gets when the opponent uses it (OM-6, OM-10)."""

from collections.abc import Iterator
from typing import cast

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.moves import Develop, Learn, Take
from game.titles.on_mars.rules.crew import has_use, use_up
from game.titles.on_mars.rules.goods import contribute, gain, pay, payments
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import LabTile, Task
from game.titles.on_mars.terms import TOP_TECH, Tech


def free_heights(play: Play, seat: int, level: int) -> list[int]:
    """In a column of the lab, from the top."""
    taken = [tile.height for tile in play.player(seat).lab if tile.level == level]
    return sorted(space.height for space in play.content.lab[level - 1].spaces if space.height not in taken)


def onward(play: Play, seat: int, tile: LabTile) -> list[int]:
    if tile.level == TOP_TECH:
        return []
    return [height for height in free_heights(play, seat, tile.level + 1) if abs(height - tile.height) == 1]


def advance(play: Play, seat: int, tech: Tech, height: int) -> None:
    """From the grid into the first column, or on to the next."""
    level = play.player(seat).level(tech) + 1
    play.tell(ev.Researched(seat, tech, level, height))
    if level == 1:
        contribute(play, seat, "techs")
    if space := play.content.lab[level - 1].space(height):
        play.grant(seat, space.bonus)


def learn_options(play: Play, task: Task) -> Iterator[Move]:
    heights = free_heights(play, task.seat, 1) if has_use(play, task) else []
    for tech, price in zip(play.state.grid, play.content.grid, strict=True):
        if tech and heights:
            ways = payments(play, task.seat, () if task.effect.free else price)
            yield from (Learn(tech, height, way) for height in heights for way in ways)


def develop_options(play: Play, task: Task) -> Iterator[Move]:
    for tile in play.player(task.seat).lab if has_use(play, task) else ():
        if heights := onward(play, task.seat, tile):
            ways = payments(play, task.seat, () if task.effect.free else play.content.lab[tile.level].price)
            yield from (Develop(tile.tech, height, way) for height in heights for way in ways)


def research(play: Play, task: Task, move: Learn | Develop) -> None:
    use_up(play, task)
    pay(play, task.seat, move.pay)
    advance(play, task.seat, move.tech, move.height)


def lent_tile(play: Play, task: Task) -> LabTile:
    return next(tile for tile in play.player(task.seat).lab if tile.tech == cast(Tech, task.effect.what))


def royalty_options(play: Play, task: Task) -> Iterator[Move]:
    tile = lent_tile(play, task)
    yield from (Develop(tile.tech, height) for height in onward(play, task.seat, tile))
    yield Take("oxygen")


def take_royalty(play: Play, task: Task, move: Develop | Take) -> None:
    if isinstance(move, Take):
        gain(play, task.seat, move.item, 1)
    else:
        advance(play, task.seat, move.tech, move.height)
