"""Welcoming a ship, and finding its bot a place (OM-6)."""

from collections.abc import Iterator

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.colony import occupied, pieces
from game.titles.on_mars.moves import Settle, Welcome
from game.titles.on_mars.rules.crew import enlist, has_use, room_for_new, use_up
from game.titles.on_mars.rules.goods import borrow, contribute, pay, payments
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import BOTS, SHIPS


def may_welcome(play: Play, seat: int) -> bool:
    return SHIPS - len(play.player(seat).docked) < min(SHIPS, play.state.level)


def _passengers(task: Task, *, with_bot: bool) -> int:
    return (1 if with_bot else 2) + task.effect.extra


def ship_options(play: Play, task: Task) -> Iterator[Move]:
    seat, player = task.seat, play.player(task.seat)
    if not has_use(play, task) or not may_welcome(play, seat):
        return
    is_boost = task.used >= task.effect.times
    ways = payments(play, seat, () if task.effect.free else play.content.ship_price, kept=is_boost)
    own, theirs = player.level("ship"), play.player(1 - seat).level("ship")
    for with_bot in (False, True) if len(player.bots) < BOTS else (False,):
        could_house_more = room_for_new(play, seat) + is_boost > _passengers(task, with_bot=with_bot) + own
        for borrows in (False, True) if theirs > own and could_house_more else (False,):
            yield from (Welcome(ship, with_bot, way, borrows) for ship in player.docked for way in ways)


def welcome(play: Play, task: Task, move: Welcome) -> None:
    seat = task.seat
    use_up(play, task)
    pay(play, seat, move.pay)
    level = borrow(play, seat, "ship") if move.borrow else play.player(seat).level("ship")
    play.tell(ev.Welcomed(seat, move.ship))
    enlist(play, seat, _passengers(task, with_bot=move.with_bot) + level)
    if move.with_bot:
        play.push(chore(seat, "new-bot"))


def new_bot_options(play: Play, task: Task) -> Iterator[Move]:
    board, state = play.board, play.state
    shelters = {building.at for building in state.buildings if building.owner == task.seat}
    places = shelters - pieces(board, state)
    if not places:
        empty = set(range(len(board.places))) - occupied(board, state)
        away = {at: min(board.distances[shelter][at] for shelter in shelters) for at in empty}
        nearest = min(away.values(), default=0)
        places = {at for at, steps in away.items() if steps == nearest}
    yield from map(Settle, sorted(places))


def place_bot(play: Play, task: Task, move: Settle) -> None:
    play.tell(ev.Assembled(task.seat, move.at))
    contribute(play, task.seat, "bots")
