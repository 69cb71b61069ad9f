"""The effects that hand out goods: the warehouse, free choices and trades (OM-6, OM-13)."""

from collections.abc import Iterator
from typing import cast

from game.core.steps import Move
from game.titles.on_mars.content import Effect
from game.titles.on_mars.moves import Give, Take
from game.titles.on_mars.rules.crew import enlist, has_use, room_for_new, use_up
from game.titles.on_mars.rules.goods import fetch, gain, has_room, pay, producers
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import SLOT, Task
from game.titles.on_mars.terms import RESOURCES, WAREHOUSE, Item, Resource

TRADED = Effect("choose", times=2)
RECRUITING: tuple[Resource, ...] = ("water", "plant", "mineral")


def hand_out(play: Play, task: Task) -> None:
    gain(play, task.seat, cast(Item, task.effect.what), task.effect.times)


def is_welcome(play: Play, task: Task) -> bool:
    return task.effect.what == "crystal" or has_room(play, task.seat, cast(Item, task.effect.what))


def wares(task: Task) -> tuple[Item, ...]:
    return WAREHOUSE[1:] if task.effect.what == "resource" else WAREHOUSE


def stocked(play: Play, task: Task) -> list[Item]:
    return [item for item in wares(task) if play.state.warehouse[SLOT[item]]]


def warehouse_options(play: Play, task: Task) -> Iterator[Move]:
    if has_use(play, task):
        yield from (Take(item) for item in stocked(play, task) if has_room(play, task.seat, item))


def resupply(play: Play, task: Task, move: Take) -> None:
    use_up(play, task)
    fetch(play, task.seat, move.item)


def choice_options(play: Play, task: Task) -> Iterator[Move]:
    what, seat = task.effect.what, task.seat
    if not has_use(play, task):
        return
    if what == "product":
        items = list(dict.fromkeys(item for _, item in producers(play, seat)))
    else:
        items = [cast(Item, what)] if what else list(RESOURCES[1:])
    yield from (Take(item) for item in items if item == "crystal" or has_room(play, seat, item))


def choose(play: Play, task: Task, move: Take) -> None:
    use_up(play, task)
    gain(play, task.seat, move.item, 1)


def trade_options(play: Play, task: Task) -> Iterator[Move]:
    if has_use(play, task):
        yield from (Give(item) for item in RESOURCES if play.player(task.seat).has(item))


def trade(play: Play, task: Task, move: Give) -> None:
    use_up(play, task)
    pay(play, task.seat, (move.item,))
    play.grant(task.seat, [TRADED])


def recruit_options(play: Play, task: Task) -> Iterator[Move]:
    if has_use(play, task) and room_for_new(play, task.seat):
        yield from (Give(item) for item in RECRUITING if play.player(task.seat).has(item))


def recruit(play: Play, task: Task, move: Give) -> None:
    use_up(play, task)
    pay(play, task.seat, (move.item,))
    enlist(play, task.seat, 1)
