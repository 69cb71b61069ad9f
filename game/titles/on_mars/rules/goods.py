"""Gaining and paying (OM-4), and the deeds that missions pay for (OM-16)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from game.core.steps import Move
from game.core.tuples import put, without
from game.titles.on_mars import events as ev
from game.titles.on_mars.moves import Assign, Payment
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.scoring import still_wanted
from game.titles.on_mars.state import SLOT, Loan, Player, Task
from game.titles.on_mars.terms import ITEMS, PRODUCT, RESOURCES, ContractId, Item, MissionId, Tech, Token

CRYSTAL: Payment = ("crystal",)

# What may be handed over for each part of a price. Minerals are wild for resources.
STAND_INS: dict[str, tuple[Token, ...]] = {
    **{resource: (resource, "mineral") for resource in RESOURCES},
    "any": RESOURCES,
    "crystal": ("crystal",),
    "colonist": ("colonist",),
    "surcharge": ("crystal", "colonist"),
}


def crystals(play: Play, seat: int) -> int:
    """That can be spent now."""
    turn = play.state.turn
    return play.player(seat).has("crystal") + (turn.credit if turn.seat == seat else 0)


def spare_colonists(play: Play, seat: int) -> int:
    """That may boost an action: none that came in this turn (OM-5)."""
    turn = play.state.turn
    return max(0, play.player(seat).quarters - (turn.fresh if turn.seat == seat else 0))


def payments(play: Play, seat: int, price: Sequence[str], *, kept: int = 0) -> tuple[Payment, ...]:
    """Every way to pay, the plainest first. So many colonists are `kept` in the quarters."""
    if not price:
        return ((),)
    player = play.player(seat)
    stock = put(player.stock, SLOT["crystal"], crystals(play, seat))
    colonists = player.quarters - kept
    if not play.content.is_revised:
        colonists = min(colonists, spare_colonists(play, seat))
    return _payments(stock, colonists, tuple(price))


def send_newcomers(play: Play, seat: int, count: int) -> None:
    """So many colonists have left the quarters, and not as a boost. Those who could not boost go first."""
    turn = play.state.turn
    if play.content.is_revised and turn.seat == seat and turn.fresh and count:
        play.note(fresh=max(0, turn.fresh - count))


@lru_cache(maxsize=8192)
def _payments(stock: tuple[int, ...], colonists: int, price: tuple[str, ...]) -> tuple[Payment, ...]:
    held: dict[Token, int] = {"colonist": colonists} | dict(zip(ITEMS, stock, strict=True))  # type: ignore[assignment]
    ways: set[Payment] = {()}
    for cost in price:
        ways = {
            tuple(sorted((*way, token)))
            for way in ways
            for token in STAND_INS[cost]
            if way.count(token) < held[token]
        }
    return tuple(sorted(ways, key=lambda way: (way.count("mineral"), way.count("colonist"), way)))


def pay(play: Play, seat: int, tokens: Payment) -> None:
    """A private goal that was thrown away pays first (OM-17)."""
    while "crystal" in tokens and play.state.turn.credit and play.state.turn.seat == seat:
        play.note(credit=play.state.turn.credit - 1)
        tokens = without(tokens, "crystal")
    if tokens:
        play.tell(ev.Paid(seat, tokens))


def pay_crystals(play: Play, seat: int, count: int) -> None:
    pay(play, seat, CRYSTAL * count)


def _room(player: Player, item: Item) -> int:
    return (
        player.depot - player.has(item) - player.waiting
        if item == "crystal"
        else player.storage - player.has(item)
    )


def has_room(play: Play, seat: int, item: Item) -> bool:
    player = play.player(seat)
    return _room(player, item) > 0 or any(still_wanted(play.content, deal, item) for deal in player.deals)


def gain(play: Play, seat: int, item: Item, count: int, at: int | None = None) -> None:
    player = play.player(seat)
    if player.is_automa and item != "crystal":
        return
    kept = count if item == "crystal" else min(count, _room(player, item))
    if kept:
        play.tell(ev.Gained(seat, item, kept, at))
    _overflow(play, seat, item, count - kept)


def bank(play: Play, seat: int, *, may_ask: bool = True) -> None:
    """The crystals that wait move into the depot."""
    player = play.player(seat)
    if player.waiting:
        kept = min(player.waiting, player.depot - player.has("crystal"))
        play.tell(ev.Banked(seat, kept))
        _overflow(play, seat, "crystal", player.waiting - kept, may_ask=may_ask)


def _overflow(play: Play, seat: int, item: Item, count: int, *, may_ask: bool = True) -> None:
    """What does not fit goes onto a contract that wants it (OM-15), and the rest is lost."""
    if not count:
        return
    wanting = _wanting(play, seat, item)
    if may_ask and play.content.is_revised and len(wanting) > 1 and count < sum(wanting.values()):
        play.push(*[chore(seat, "assign", item)] * count)
        return
    for contract, wanted in wanting.items():
        for _ in range(min(count, wanted)):
            play.tell(ev.Delivered(seat, contract, item, "gain"))
            count -= 1
    if count:
        play.tell(ev.Wasted(seat, item, count))


def _wanting(play: Play, seat: int, item: Item) -> dict[ContractId, int]:
    wanted = {deal.contract: still_wanted(play.content, deal, item) for deal in play.player(seat).deals}
    return {contract: count for contract, count in wanted.items() if count}


def assign_options(play: Play, task: Task) -> Iterator[Move]:
    contracts = _wanting(play, task.seat, cast(Item, task.effect.what))
    yield from map(Assign, contracts or [None])


def assign(play: Play, task: Task, move: Assign) -> None:
    item = cast(Item, task.effect.what)
    if move.contract:
        play.tell(ev.Delivered(task.seat, move.contract, item, "gain"))
    else:
        play.tell(ev.Wasted(task.seat, item, 1))


def fetch(play: Play, seat: int, item: Item) -> None:
    play.tell(ev.Fetched(seat, item))
    gain(play, seat, item, 1)


def producers(play: Play, seat: int) -> Iterator[tuple[int, Item]]:
    """The hexes that produce for a seat, and what (OM-7)."""
    own = (one for one in play.state.buildings if seat in (one.miner, one.advanced))
    return ((one.at, PRODUCT[one.kind]) for one in own)


def produce(play: Play, seat: int) -> None:
    for at, item in list(producers(play, seat)):
        gain(play, seat, item, 1, at)


def is_running(play: Play, mission: MissionId) -> bool:
    return any(track.mission == mission and track.left for track in play.state.missions)


def contribute(play: Play, seat: int, mission: MissionId) -> None:
    if is_running(play, mission):
        play.tell(ev.Counted(seat, mission))
        gain(play, seat, "crystal", play.content.missions[mission].crystals)


def borrow(play: Play, seat: int, tech: Tech) -> int:
    """Draw on the opponent's tile, for which they are owed something (OM-10). The result is its level."""
    play.tell(ev.Borrowed(seat, tech))
    play.note(loans=(*play.state.turn.loans, Loan(1 - seat, tech)))
    return play.player(1 - seat).level(tech)
