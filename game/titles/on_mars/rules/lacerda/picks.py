"""What Lacerda takes from the displays, and what he does in his lab. Each `no_…` says what stands in his way."""

from msgspec.structs import replace

from game.titles.on_mars import events as ev
from game.titles.on_mars.events import Reason
from game.titles.on_mars.rules import blueprints, deals, lab, supplies
from game.titles.on_mars.rules.goods import crystals, fetch, gain, pay_crystals
from game.titles.on_mars.rules.lacerda.ties import best
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import SLOT, LabTile, Task
from game.titles.on_mars.terms import CONTRACTS, SCIENTISTS, BlueprintId, ContractId, OfferId, ScientistId

ENOUGH_SCIENTISTS = 2


def again(play: Play, task: Task) -> None:
    play.push(replace(task, used=task.used + 1))


def is_favoured(play: Play, seat: int, card: BlueprintId) -> bool:
    """Whether one of his scientists scores its kind."""
    kind = play.content.blueprints[card].kind
    return any(play.content.scientists[one.scientist].scores == kind for one in play.player(seat).scientists)


def no_blueprint(play: Play, task: Task) -> Reason | None:
    if not any(play.state.display):
        return "no-blueprints"
    return None if blueprints.has_marker(play, task.seat) else "no-markers"


def take_blueprint(play: Play, task: Task) -> None:
    display, width = play.state.display, len(play.state.display) // 2
    rows = [[card for card in row if card] for row in (display[width:], display[:width])]
    cards = [card for row in sorted(rows, key=len, reverse=True) for card in row]  # the lower row wins a tie
    card = max(cards, key=lambda card: is_favoured(play, task.seat, card))
    again(play, task)
    reason: Reason = "favoured-blueprint" if is_favoured(play, task.seat, card) else "leftmost-blueprint"
    play.tell(ev.Said(reason, play.content.blueprints[card].kind))
    blueprints.obtain(play, task.seat, card)


def no_tech(play: Play, task: Task) -> Reason | None:
    if not any(play.state.grid):
        return "no-techs"
    return None if lab.free_heights(play, task.seat, 1) else "lab-full"


def learn(play: Play, task: Task) -> None:
    grid = zip(play.state.grid, play.content.grid, strict=True)
    tech, _ = min(((tech, price) for tech, price in grid if tech), key=lambda space: len(space[1]))
    again(play, task)
    play.tell(ev.Said("cheapest-tech"))
    lab.advance(play, task.seat, tech, lab.free_heights(play, task.seat, 1)[0])


def _fee(play: Play, task: Task, tile: LabTile) -> int:
    return 0 if task.effect.free else play.content.lab[tile.level].price.count("crystal")


def _movable(play: Play, task: Task) -> list[LabTile]:
    tiles = (tile for tile in play.player(task.seat).lab if lab.onward(play, task.seat, tile))
    return [tile for tile in tiles if _fee(play, task, tile) <= crystals(play, task.seat)]


def no_development(play: Play, task: Task) -> Reason | None:
    if _movable(play, task):
        return None
    has_room = any(lab.onward(play, task.seat, tile) for tile in play.player(task.seat).lab)
    return "no-crystals" if has_room else "lab-stuck"


def develop(play: Play, task: Task) -> None:
    """First his highest tile and then his lowest; of equals, the one lower down."""
    is_first = task.used % 2 == 0
    tile = max(_movable(play, task), key=lambda tile: (tile.level if is_first else -tile.level, tile.height))
    again(play, task)
    play.tell(ev.Said("highest-tech" if is_first else "lowest-tech"))
    pay_crystals(play, task.seat, _fee(play, task, tile))
    lab.advance(play, task.seat, tile.tech, lab.onward(play, task.seat, tile)[-1])


def no_royalty(play: Play, task: Task) -> Reason | None:
    return None if lab.onward(play, task.seat, lab.lent_tile(play, task)) else "lab-stuck"


def take_royalty(play: Play, task: Task) -> None:
    tile = lab.lent_tile(play, task)
    play.tell(ev.Said("free-tech"))
    lab.advance(play, task.seat, tile.tech, lab.onward(play, task.seat, tile)[-1])


def no_wares(play: Play, task: Task) -> Reason | None:
    return None if supplies.stocked(play, task) else "no-offer"


def resupply(play: Play, task: Task) -> None:
    item = max(supplies.stocked(play, task), key=lambda item: play.state.warehouse[SLOT[item]])
    again(play, task)
    play.tell(ev.Said("most-plentiful"))
    fetch(play, task.seat, item)


def _wanted(play: Play, task: Task) -> list[OfferId]:
    offers = deals.offers_for(play, task)
    scientists = [offer for offer in offers if offer in SCIENTISTS]
    if scientists and len(play.player(task.seat).scientists) < ENOUGH_SCIENTISTS:
        return list(scientists)
    return [offer for offer in offers if offer in CONTRACTS]


def no_offer(play: Play, task: Task) -> Reason | None:
    wanted = _wanted(play, task)
    if not wanted:
        return "no-offer"
    return (
        "no-crystals"
        if deals.price_of(play, task, wanted[0]).count("crystal") > crystals(play, task.seat)
        else None
    )


def hire(play: Play, task: Task) -> None:
    seat, content, wanted = task.seat, play.content, _wanted(play, task)
    kinds = [content.blueprints[card].kind for one in play.state.players for card in (*one.plans, *one.built)]
    again(play, task)
    pay_crystals(play, seat, deals.price_of(play, task, wanted[0]).count("crystal"))
    scientists: list[ScientistId] = [offer for offer in wanted if offer in SCIENTISTS]
    if scientists:
        scientist = best(play, scientists, lambda one: kinds.count(content.scientists[one].scores))
        play.tell(ev.Said("best-scientist", content.scientists[scientist].scores))
        deals.sign(play, seat, scientist)
        return
    contracts: list[ContractId] = [offer for offer in wanted if offer in CONTRACTS]
    contract = best(play, contracts, lambda one: content.contracts[one].points)
    play.tell(
        ev.Said("last-offer" if len(play.player(seat).scientists) < ENOUGH_SCIENTISTS else "best-contract")
    )
    deals.sign(play, seat, contract)
    deals.complete(play, seat, contract)


def refill(play: Play, task: Task) -> None:
    play.tell(ev.OfferedByLot(play.chance.choice(play.state.contracts)))


def take_extra(play: Play, task: Task) -> None:
    if "hire" in play.player(task.seat).workers:
        play.tell(ev.Said("recall"))
        play.tell(ev.Staffed(task.seat, "hire", "reserve"))
    else:
        play.tell(ev.Said("crystal"))
        gain(play, task.seat, "crystal", 1)
