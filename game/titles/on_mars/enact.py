"""What each event does to a state. The rules and the timeline share this; it decides nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.steps import Event
from game.core.tuples import put, without
from game.titles.on_mars import events as ev
from game.titles.on_mars import ledger
from game.titles.on_mars.state import SLOT, Building, Deal, Hired, LabTile, Lying, Player, Shuttle, State
from game.titles.on_mars.terms import ITEMS, KINDS, SCIENTISTS, WAREHOUSE, WAREHOUSE_FULL, Item, Station

Change = TypeVar("Change", bound=Callable[[State, Any], State])

FULL_WAREHOUSE: Any = tuple(WAREHOUSE_FULL * (item in WAREHOUSE) for item in ITEMS)

_CHANGES: dict[type[Event], Callable[[State, Any], State]] = {}


def enact(state: State, event: Event) -> State:
    """An event that does not fit the state may raise ValueError."""
    change = _CHANGES.get(type(event))
    return change(state, event) if change else state


def _change(change: Change) -> Change:
    """Register it for the class of its `event`, and for those derived from that."""
    kind = change.__annotations__["event"]
    _CHANGES.update(dict.fromkeys((kind, *kind.__subclasses__()), change))
    return change


def with_player(state: State, seat: int, **changes: Any) -> State:
    first, second = state.players
    players = (first, replace(second, **changes)) if seat else (replace(first, **changes), second)
    return replace(state, players=players)


def _added(stock: tuple[int, ...], item: Item, count: int) -> Any:
    return put(stock, SLOT[item], stock[SLOT[item]] + count)


def _swapped(items: tuple[Any, ...], old: Any, new: Any) -> Any:
    return put(items, items.index(old), new)


def _taken(state: State, display: str, item: str) -> State:
    """The companion keeps no displays."""
    if state.is_companion:
        return state
    changes: Any = {display: _swapped(getattr(state, display), item, None)}
    return replace(state, **changes)


def _deal(player: Player, contract: str) -> int:
    return [deal.contract for deal in player.deals].index(contract)  # type: ignore[arg-type]


@_change
def _used(state: State, event: ev.Used) -> State:
    team = state.players[event.seat].scientists
    moved = tuple(
        Hired(one.scientist, event.card) if one.scientist == event.scientist else one for one in team
    )
    return with_player(state, event.seat, scientists=moved)


@_change
def _gained(state: State, event: ev.Gained) -> State:
    player = state.players[event.seat]
    if event.item == "crystal":
        return with_player(state, event.seat, waiting=player.waiting + event.count)
    return with_player(state, event.seat, stock=_added(player.stock, event.item, event.count))


@_change
def _fetched(state: State, event: ev.Fetched) -> State:
    if state.is_companion:
        return state
    return replace(state, warehouse=_added(state.warehouse, event.item, -1))


@_change
def _paid(state: State, event: ev.Paid) -> State:
    player, spent = state.players[event.seat], event.tokens.count("colonist")
    stock = player.stock
    for token in event.tokens:
        if token != "colonist":
            stock = _added(stock, token, -1)
    return with_player(
        state, event.seat, stock=stock, quarters=player.quarters - spent, working=player.working + spent
    )


@_change
def _banked(state: State, event: ev.Banked) -> State:
    stock = _added(state.players[event.seat].stock, "crystal", event.count)
    return with_player(state, event.seat, stock=stock, waiting=0)


@_change
def _scored(state: State, event: ev.Scored) -> State:
    return with_player(state, event.seat, points=state.players[event.seat].points + event.points)


def _restaffed(state: State, seat: int, station: Station, count: int) -> State:
    player = state.players[seat]
    match station:
        case "reserve":
            return state
        case "quarters":
            return with_player(state, seat, quarters=player.quarters + count)
        case "working":
            return with_player(state, seat, working=player.working + count)
    others = [action for action in player.workers if action != station]
    workers = sorted([*others, *[station] * (player.workers.count(station) + count)])
    return with_player(state, seat, workers=tuple(workers))


@_change
def _staffed(state: State, event: ev.Staffed) -> State:
    state = _restaffed(state, event.seat, event.source, -event.count)
    return _restaffed(state, event.seat, event.target, event.count)


@_change
def _obtained(state: State, event: ev.Obtained) -> State:
    state = _taken(state, "display", event.card)
    return with_player(state, event.seat, plans=(*state.players[event.seat].plans, event.card))


@_change
def _researched(state: State, event: ev.Researched) -> State:
    lab, tile = state.players[event.seat].lab, LabTile(event.tech, event.level, event.height)
    if event.level == 1:
        state = _taken(state, "grid", event.tech)
        return with_player(state, event.seat, lab=(*lab, tile))
    return with_player(state, event.seat, lab=put(lab, [one.tech for one in lab].index(event.tech), tile))


@_change
def _built(state: State, event: ev.Built) -> State:
    seat = event.seat
    state = _erected(state, ev.Erected(seat, event.kind, event.size))
    if event.kind == "shelter":
        return replace(state, buildings=(*state.buildings, Building(event.at, event.kind, owner=seat)))

    player = state.players[seat]
    kind = KINDS.index(event.kind)
    is_mine = event.kind == "mine"
    building = Building(event.at, event.kind, miner=seat if is_mine else None)
    stacks = put(state.stacks, kind, state.stacks[kind][1:])
    state = replace(state, buildings=(*state.buildings, building), stacks=stacks)
    return with_player(state, seat, quarters=player.quarters - (is_mine and not player.is_automa))


@_change
def _erected(state: State, event: ev.Erected) -> State:
    player = state.players[event.seat]
    kind = KINDS.index(event.kind)
    enlarged = put(player.enlarged, kind, max(player.enlarged[kind], event.size))
    shelters = player.shelters + (event.kind == "shelter")
    return with_player(state, event.seat, enlarged=enlarged, shelters=shelters)


@_change
def _strewn(state: State, event: ev.Strewn) -> State:
    return replace(state, crystals=tuple(sorted((*state.crystals, *event.hexes))))


def _emptied(state: State, at: int) -> State:
    tiles = tuple(lying for lying in state.tiles if lying.at != at)
    return replace(state, tiles=tiles, crystals=without(state.crystals, at))


@_change
def _cleared(state: State, event: ev.Cleared) -> State:
    return _emptied(state, event.at)


@_change
def _gathered(state: State, event: ev.Gathered) -> State:
    return _emptied(state, event.at)


@_change
def _collected(state: State, event: ev.Collected) -> State:
    return _found(_emptied(state, event.at), ev.Found(event.seat, event.tile))


@_change
def _found(state: State, event: ev.Found) -> State:
    return with_player(state, event.seat, found=(*state.players[event.seat].found, event.tile))


@_change
def _upgraded(state: State, event: ev.Upgraded) -> State:
    """A miner there goes to the reserve. If there is a bed for it, that is an event of its own."""
    index = [one.at for one in state.buildings].index(event.at)
    building = replace(state.buildings[index], miner=None, advanced=event.seat, card=event.card)
    state = replace(state, buildings=put(state.buildings, index, building))
    return _improved(state, ev.Improved(event.seat, event.card))


@_change
def _improved(state: State, event: ev.Improved) -> State:
    player = state.players[event.seat]
    plans = without(player.plans, player.plans[player.plans.index(event.card)])
    return with_player(state, event.seat, plans=plans, built=(*player.built, event.card))


@_change
def _signed(state: State, event: ev.Signed) -> State:
    player, offer = state.players[event.seat], event.offer
    state = _taken(state, "offers", offer)
    if offer in SCIENTISTS:
        return with_player(state, event.seat, scientists=(*player.scientists, Hired(offer)))
    return with_player(state, event.seat, deals=(*player.deals, Deal(offer)))  # type: ignore[arg-type]


@_change
def _offered(state: State, event: ev.Offered) -> State:
    offers = _swapped(state.offers, None, event.contract)
    return replace(state, offers=offers, contracts=without(state.contracts, event.contract))


@_change
def _welcomed(state: State, event: ev.Welcomed) -> State:
    player = state.players[event.seat]
    return with_player(state, event.seat, docked=without(player.docked, event.ship), hangar=player.hangar + 1)


@_change
def _assembled(state: State, event: ev.Assembled) -> State:
    player = state.players[event.seat]
    if event.at is None:
        return with_player(state, event.seat, idle_bots=player.idle_bots + 1)
    return with_player(state, event.seat, bots=(*player.bots, event.at))


@_change
def _moved(state: State, event: ev.Moved) -> State:
    if event.piece == "rover":
        return with_player(state, event.seat, rover=event.path[-1])
    bots = _swapped(state.players[event.seat].bots, event.path[0], event.path[-1])
    return with_player(state, event.seat, bots=bots)


@_change
def _laid(state: State, event: ev.Laid) -> State:
    state = replace(state, exploration=_swapped(state.exploration, event.tile, None))
    if event.at is None:
        return replace(state, radar=event.tile)
    return replace(state, tiles=(*state.tiles, Lying(event.at, event.tile)))


@_change
def _explored(state: State, event: ev.Explored) -> State:
    exploration = _swapped(state.exploration, None, event.tile)
    return replace(state, exploration=exploration, unexplored=without(state.unexplored, event.tile))


@_change
def _delivered(state: State, event: ev.Delivered) -> State:
    player = state.players[event.seat]
    index = _deal(player, event.contract)
    deal = replace(player.deals[index], delivered=tuple(sorted((*player.deals[index].delivered, event.item))))
    return with_player(
        state,
        event.seat,
        deals=put(player.deals, index, deal),
        stock=_added(player.stock, event.item, -(event.source == "stock")),
        waiting=player.waiting - (event.source == "waiting"),
    )


@_change
def _completed(state: State, event: ev.Completed) -> State:
    player = state.players[event.seat]
    index = _deal(player, event.contract)
    deals = put(player.deals, index, replace(player.deals[index], is_done=True))
    return with_player(state, event.seat, deals=deals)


def _hand_without(player: Player, goal: Any) -> tuple[str, ...]:
    """An onlooker did not know which card it was."""
    return without(player.goals, goal if goal in player.goals else "hidden")


@_change
def _claimed(state: State, event: ev.Claimed) -> State:
    goals = _hand_without(state.players[event.seat], event.goal)
    return with_player(state, event.seat, goals=goals, achieved=event.goal)


@_change
def _discarded(state: State, event: ev.Discarded) -> State:
    player = state.players[event.seat]
    goals = _hand_without(player, event.goal)
    return with_player(state, event.seat, goals=goals, discarded=(*player.discarded, event.goal))


@_change
def _counted(state: State, event: ev.Counted) -> State:
    index = [track.mission for track in state.missions].index(event.mission)
    track = replace(state.missions[index], left=state.missions[index].left - 1)
    return replace(state, missions=put(state.missions, index, track))


@_change
def _levelled_up(state: State, event: ev.LevelledUp) -> State:
    return replace(state, level=event.level, warehouse=FULL_WAREHOUSE)


@_change
def _dealt(state: State, event: ev.Dealt) -> State:
    undealt = tuple(card for card in state.undealt if card not in event.display)
    return replace(state, display=event.display, undealt=undealt)


@_change
def _shuttled(state: State, event: ev.Shuttled) -> State:
    return replace(state, shuttle=Shuttle(event.side, event.berth, event.has_flown))


@_change
def _launched(state: State, event: ev.Launched) -> State:
    return with_player(state, event.seat, hangar=state.players[event.seat].hangar - 1)


@_change
def _arrived(state: State, event: ev.Arrived) -> State:
    return with_player(state, event.seat, space=event.space)


@_change
def _round_began(state: State, event: ev.RoundBegan) -> State:
    return replace(state, round=event.round, shuttle=replace(state.shuttle, has_flown=False))


@_change
def _end_called(state: State, event: ev.EndCalled) -> State:
    return replace(state, last_round=event.last_round)


@_change
def _ended(state: State, event: ev.Ended) -> State:
    return replace(state, ending=event.ending)


def _with_automa(state: State, **changes: Any) -> State:
    if state.automa is None:
        raise ValueError("Lacerda is not playing")
    return replace(state, automa=replace(state.automa, **changes))


@_change
def _drew(state: State, event: ev.Drew) -> State:
    return _with_automa(
        state, card=event.card, deck=without(state.automa.deck if state.automa else (), event.card)
    )


@_change
def _reshuffled(state: State, event: ev.Reshuffled) -> State:
    return _with_automa(state, deck=tuple(range(event.cards)), is_second_pass=True)


@_change
def _pointed(state: State, event: ev.Pointed) -> State:
    return _with_automa(state, pointer=event.kind)


@_change
def _corrected(state: State, event: ev.Corrected) -> State:
    return ledger.write(state, event.entry, event.value)


@_change
def _tallied(state: State, event: ev.Tallied) -> State:
    return replace(state, tally=event.tally)
