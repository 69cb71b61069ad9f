"""What Lacerda builds and upgrades. He needs no bot nearby."""

from functools import partial
from typing import cast

from msgspec.structs import replace

from game.titles.on_mars import events as ev
from game.titles.on_mars.events import Reason
from game.titles.on_mars.rules import blueprints, ships
from game.titles.on_mars.rules.goods import borrow, contribute
from game.titles.on_mars.rules.lacerda import merits
from game.titles.on_mars.rules.lacerda.picks import again
from game.titles.on_mars.rules.lacerda.table import Table
from game.titles.on_mars.rules.lacerda.ties import best
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import BOTS, KINDS, LIFE_SUPPORT, BlueprintId, Kind

ROUND = KINDS[:-1]  # what his pointer goes through


def _after(kind: Kind, steps: int = 1) -> Kind:
    return ROUND[(ROUND.index(kind) + steps) % len(ROUND)]


def advance_pointer(play: Play) -> None:
    kind = _after(play.automa.pointer)
    play.tell(ev.Said("bot-bonus", kind))
    play.tell(ev.Pointed(kind))


def _must_be_needed(task: Task, kind: Kind) -> bool:
    return task.effect.what is None and kind in LIFE_SUPPORT


def _kind_for(table: Table, task: Task) -> Kind | None:
    if task.effect.what:
        kinds = [cast(Kind, task.effect.what)]
    else:
        kinds = [_after(table.play.automa.pointer, steps) for steps in range(len(ROUND))]
    return next(
        (kind for kind in kinds if table.can_build(kind, if_needed=_must_be_needed(task, kind))), None
    )


def no_site(table: Table, task: Task) -> Reason | None:
    return None if _kind_for(table, task) else "no-site"


def build(table: Table, task: Task) -> None:
    play = table.play
    kind = _kind_for(table, task)
    if kind is None:
        return

    again(play, task)
    if task.effect.what:
        play.tell(ev.Said("named", kind))
    else:
        play.tell(ev.Said("pointer" if kind == play.automa.pointer else "needed", kind))
    table.erect(kind, if_needed=_must_be_needed(task, kind))
    if not task.effect.what:
        play.tell(ev.Pointed(_after(kind)))


def grow(table: Table, task: Task) -> None:
    """When the colony level rises."""
    play = table.play
    seat = task.seat
    player = play.player(seat)

    play.tell(ev.Said("grows"))
    if table.can_build("shelter", if_needed=False):
        table.erect("shelter", if_needed=False)
    if ships.may_welcome(play, seat):
        play.tell(ev.Welcomed(seat, player.docked[-1]))
        if play.content.is_revised:
            table.draw_on("ship")
    if player.idle_bots < BOTS - 1:  # one is his pointer
        play.tell(ev.Assembled(seat))
        contribute(play, seat, "bots")


def has_upgrade_left(table: Table, task: Task) -> bool:
    """With the better of the two seats' techs."""
    player = table.play.player(task.seat)
    beyond = task.used - task.effect.times
    if beyond < blueprints.more_upgrades(table.play, task):
        return True
    return bool(task.effect.tech and player.plans and beyond < table.rival_level("upgrade"))


def _buildable(table: Table) -> list[BlueprintId]:
    merit = partial(merits.of_plan, table.play, table.seat)
    return table.buildable(sorted(table.play.player(table.seat).plans, key=merit, reverse=True))


def no_upgrade(table: Table, task: Task) -> Reason | None:
    return None if _buildable(table) else "no-upgrade"


def upgrade(table: Table, task: Task) -> None:
    play = table.play
    seat = task.seat

    if task.used >= task.effect.times + blueprints.more_upgrades(play, task):
        borrow(play, seat, "upgrade")
        task = replace(task, level=table.rival_level("upgrade"))
    again(play, task)
    table.improve(best(play, "blueprint", _buildable(table), partial(merits.of_plan, play, seat)))


def explain_upgrade(play: Play, seat: int, card: BlueprintId) -> None:
    reason: Reason = "favoured-upgrade" if merits.is_favoured(play, seat, card) else "any-upgrade"
    play.tell(ev.Said(reason, play.content.blueprints[card].kind))
