"""Constructing (OM-8), with what it does for life support (OM-11)."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.colony import occupied, zone
from game.titles.on_mars.moves import Build, Extra
from game.titles.on_mars.rules.goods import (
    borrow,
    contribute,
    gain,
    pay,
    payments,
    send_newcomers,
    spare_colonists,
)
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import KINDS, LIFE_SUPPORT, MATERIAL, PRODUCT, SHELTERS, Kind, RewardId


def in_supply(play: Play, seat: int, kind: Kind) -> bool:
    if kind == "shelter":
        return play.player(seat).shelters < SHELTERS
    return bool(play.state.stacks[KINDS.index(kind)])


def is_needed(play: Play, kind: Kind) -> bool:
    """Whether its marker is below the colony marker."""
    return kind in LIFE_SUPPORT and play.state.count(kind) <= play.state.level


def price_of(task: Task, kind: Kind) -> tuple[str, ...]:
    return () if kind == "mine" or task.effect.free else (MATERIAL[kind],)


def kinds_for(task: Task) -> tuple[Kind, ...]:
    return (cast(Kind, task.effect.what),) if task.effect.what else KINDS


def build_options(play: Play, task: Task) -> Iterator[Move]:
    """Each colonist that boosts it adds a level to the tech (OM-13)."""
    seat, effect, player = task.seat, task.effect, play.player(task.seat)
    if task.used >= effect.times:
        return
    reach = zone(play.board, player.bots)
    for kind in kinds_for(task):
        miner, price = int(kind == "mine"), price_of(task, kind)
        if not in_supply(play, seat, kind) or player.quarters < miner or not payments(play, seat, price):
            continue
        own, theirs = player.level(kind), play.player(1 - seat).level(kind)
        for at, joined in play.colony.sites(kind, seat).items():
            if at not in reach and not effect.anywhere:
                continue
            for borrows in (False, True) if own < min(joined, theirs) else (False,):
                short = max(0, joined - (theirs if borrows else own))
                if short <= min(effect.boost, spare_colonists(play, seat)):
                    ways = payments(play, seat, price + ("colonist",) * short, kept=miner)
                    yield from (Build(kind, at, way, borrows) for way in ways)


def build(play: Play, task: Task, move: Build) -> None:
    play.push(replace(task, used=task.used + 1, must=False))
    pay(play, task.seat, move.pay)
    send_newcomers(play, task.seat, int(move.kind == "mine"))
    if move.borrow:
        borrow(play, task.seat, move.kind)
    erect(play, task.seat, move.kind, move.at)


def erect(play: Play, seat: int, kind: Kind, at: int) -> None:
    before = play.state
    size = play.colony.sites(kind, seat)[at] + 1
    has_arrows = kind != "shelter" and before.stacks[KINDS.index(kind)][0]
    is_rewarded = is_needed(play, kind)

    clear(play, at)
    play.tell(ev.Built(seat, kind, at, size))
    if has_arrows:
        taken = occupied(play.board, play.state)
        pointed_at = play.board.towards(at, play.content.stacks.arrows)
        if empty := [one for one in pointed_at if one not in taken]:
            play.tell(ev.Strewn(at, tuple(dict.fromkeys(empty))))

    gain(play, seat, PRODUCT[kind], size, at)
    if play.player(seat).cubes != before.players[seat].cubes:
        contribute(play, seat, "cubes")
    if is_rewarded:
        counted = play.standing(seat).count(reward_tile(play, kind))
        reward(play, seat, kind, counted, is_second=before.count(kind) == 1)
    displace(play, at)


def reward_tile(play: Play, kind: Kind) -> RewardId:
    return play.state.rewards[LIFE_SUPPORT.index(kind)]


def reward(play: Play, seat: int, kind: Kind, counted: int, *, is_second: bool) -> None:
    """For life support that the colony needed. So many things count for its reward tile."""
    if is_second:
        play.tell(ev.Scored(seat, play.content.scoring.second_building, "second-building"))
    play.tell(ev.Scored(seat, play.content.rewards[reward_tile(play, kind)] * counted, "reward"))
    play.push(chore(seat, "extra"))


def clear(play: Play, at: int) -> None:
    if at in play.state.crystals or any(lying.at == at for lying in play.state.tiles):
        play.tell(ev.Cleared(at))


def displace(play: Play, at: int) -> None:
    for seat, player in enumerate(play.state.players):
        if at in player.bots or at == player.rover:
            play.push(chore(seat, "displace", "bot" if at in player.bots else "rover", at))


def extra_options(play: Play, task: Task) -> Iterator[Move]:
    extras = enumerate(play.content.extras)
    yield from (Extra(index) for index, effect in extras if play.is_usable(task.seat, [effect]))


def take_extra(play: Play, task: Task, move: Extra) -> None:
    play.grant(task.seat, [play.content.extras[move.index]])
