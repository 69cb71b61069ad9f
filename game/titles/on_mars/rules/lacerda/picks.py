"""What Lacerda takes from the displays, and what he does in his lab. Each `no_…` says what stands in his way."""

from functools import partial
from typing import cast

from msgspec.structs import replace

from game.titles.on_mars import events as ev
from game.titles.on_mars.events import Reason
from game.titles.on_mars.rules import blueprints, deals, lab, supplies
from game.titles.on_mars.rules.goods import crystals, gain, pay_crystals
from game.titles.on_mars.rules.lacerda import merits
from game.titles.on_mars.rules.lacerda.table import Table
from game.titles.on_mars.rules.lacerda.ties import best
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import LabTile, Task
from game.titles.on_mars.terms import CONTRACTS, SCIENTISTS, BlueprintId, ContractId, OfferId, ScientistId


def again(play: Play, task: Task) -> None:
    play.push(replace(task, used=task.used + 1, must=task.must and not play.content.is_revised))


def _blueprint(table: Table) -> BlueprintId | None:
    return table.leftmost_blueprint(merits.favoured_kinds(table.play, table.seat))


def no_blueprint(table: Table, task: Task) -> Reason | None:
    play = table.play
    if not blueprints.has_marker(play, task.seat):
        is_sold_out = not play.content.is_revised and not any(play.state.display)
        return "no-blueprints" if is_sold_out else "no-markers"
    return None if _is_declined(play, task) or _blueprint(table) else "no-blueprints"


def _is_declined(play: Play, task: Task) -> bool:
    return play.content.is_revised and not task.must and not merits.wants_blueprint(play, task.seat)


def take_blueprint(table: Table, task: Task) -> None:
    play = table.play
    if _is_declined(play, task):
        play.tell(ev.Said("declines-blueprint"))
    elif card := _blueprint(table):
        again(play, task)
        is_favoured = merits.is_favoured(play, task.seat, card)
        reason: Reason = "favoured-blueprint" if is_favoured else "leftmost-blueprint"
        play.tell(ev.Said(reason, play.content.blueprints[card].kind))
        blueprints.obtain(play, task.seat, card)


def no_tech(table: Table, task: Task) -> Reason | None:
    play = table.play
    if not lab.free_heights(play, task.seat, 1):
        is_sold_out = not play.content.is_revised and not any(play.state.grid)
        return "no-techs" if is_sold_out else "lab-full"
    return None if table.cheapest_tech() else "no-techs"


def learn(table: Table, task: Task) -> None:
    play = table.play
    if tech := table.cheapest_tech():
        again(play, task)
        play.tell(ev.Said("cheapest-tech"))
        lab.advance(play, task.seat, tech, lab.free_heights(play, task.seat, 1)[0])


def no_development(table: Table, task: Task) -> Reason | None:
    play = table.play
    if merits.movable(play, task.seat, task.effect):
        return None
    has_room = any(lab.onward(play, task.seat, tile) for tile in play.player(task.seat).lab)
    return "no-crystals" if has_room else "lab-stuck"


def develop(table: Table, task: Task) -> None:
    play = table.play
    tile = merits.next_to_develop(merits.movable(play, task.seat, task.effect), task.used)
    again(play, task)
    play.tell(ev.Said("lowest-tech" if task.used % 2 else "highest-tech"))
    pay_crystals(play, task.seat, merits.fee(play, task.effect, tile))
    _move_on(play, task.seat, tile)


def _move_on(play: Play, seat: int, tile: LabTile) -> None:
    ways = [LabTile(tile.tech, tile.level + 1, height) for height in lab.onward(play, seat, tile)]
    way = best(play, "lab", ways, partial(merits.of_lab_space, play, seat))
    lab.advance(play, seat, tile.tech, way.height)


def no_royalty(table: Table, task: Task) -> Reason | None:
    play = table.play
    can_move = lab.onward(play, task.seat, lab.lent_tile(play, task))
    return None if play.automa.takes_royalties and can_move else "lab-stuck"


def take_royalty(table: Table, task: Task) -> None:
    table.play.tell(ev.Said("free-tech"))
    _move_on(table.play, task.seat, lab.lent_tile(table.play, task))


def no_wares(table: Table, task: Task) -> Reason | None:
    return None if table.most_plentiful(supplies.wares(task)) else "no-offer"


def resupply(table: Table, task: Task) -> None:
    play = table.play
    if item := table.most_plentiful(supplies.wares(task)):
        again(play, task)
        play.tell(ev.Said("most-plentiful"))
        play.tell(ev.Fetched(task.seat, item))
        if play.automa.keeps_crystals:
            gain(play, task.seat, item, 1)


def _wanted(table: Table, task: Task) -> list[OfferId]:
    play = table.play
    player = play.player(task.seat)

    if task.effect.what != "contract" and merits.wants_scientist(play, task.seat):
        hired = [one.scientist for one in player.scientists]
        scientists = [one for one in SCIENTISTS if one not in hired]
        scientists.sort(key=partial(merits.of_scientist, play), reverse=True)
        if found := table.on_offer(scientists):
            return found

    signed = [deal.contract for deal in player.deals]
    contracts = [one for one in CONTRACTS if one not in signed and task.effect.what != "scientist"]
    contracts.sort(key=partial(merits.of_contract, play), reverse=True)
    return table.on_offer(contracts)


def _price(play: Play, task: Task, offer: OfferId) -> int:
    return deals.price_of(play, task, offer).count("crystal")


def no_offer(table: Table, task: Task) -> Reason | None:
    play = table.play
    wanted = _wanted(table, task)
    if not wanted:
        return "no-offer"
    return "no-crystals" if _price(play, task, wanted[0]) > crystals(play, task.seat) else None


def hire(table: Table, task: Task) -> None:
    play = table.play
    seat = task.seat
    wanted = _wanted(table, task)
    again(play, task)
    pay_crystals(play, seat, _price(play, task, wanted[0]))

    if wanted[0] in SCIENTISTS:
        scientists = cast(list[ScientistId], wanted)
        scientist = best(play, "scientist", scientists, partial(merits.of_scientist, play))
        play.tell(ev.Said("best-scientist", play.content.scientists[scientist].scores))
        deals.sign(play, seat, scientist)
    else:
        contract = best(play, "contract", cast(list[ContractId], wanted), partial(merits.of_contract, play))
        play.tell(ev.Said("last-offer" if merits.wants_scientist(play, seat) else "best-contract"))
        deals.sign(play, seat, contract)
        deals.complete(play, seat, contract)


def take_extra(table: Table, task: Task) -> None:
    play = table.play
    if "hire" in play.player(task.seat).workers:
        play.tell(ev.Said("recall"))
        play.tell(ev.Staffed(task.seat, "hire", "reserve"))
    else:
        play.tell(ev.Said("crystal"))
        gain(play, task.seat, "crystal", 1)
