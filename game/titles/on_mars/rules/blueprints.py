"""Taking blueprints (OM-6), and upgrading buildings with them (OM-9)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.colony import zone
from game.titles.on_mars.moves import Obtain, Upgrade
from game.titles.on_mars.rules.building import displace
from game.titles.on_mars.rules.crew import can_boost, enlist, has_use, use_up
from game.titles.on_mars.rules.goods import borrow, contribute, gain, pay
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.scoring import LARGE_COMPLEX
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import MARKERS, PRODUCT, BlueprintId


def has_marker(play: Play, seat: int) -> bool:
    return play.standing(seat).count("blueprints") < MARKERS


def blueprint_options(play: Play, task: Task) -> Iterator[Move]:
    if has_use(play, task) and has_marker(play, task.seat):
        yield from (Obtain(card) for card in play.state.display if card)


def take_blueprint(play: Play, task: Task, move: Obtain) -> None:
    use_up(play, task)
    obtain(play, task.seat, move.card)


def obtain(play: Play, seat: int, card: BlueprintId) -> None:
    play.tell(ev.Obtained(seat, card))
    gain(play, seat, PRODUCT[play.content.blueprints[card].kind], 1)
    contribute(play, seat, "blueprints")


def fitting(play: Play, seat: int, card: BlueprintId) -> list[int]:
    """The buildings that a card could upgrade, bots aside."""
    blueprint, groups = play.content.blueprints[card], play.colony.groups
    return [
        one.at
        for one in play.state.buildings
        if one.kind == blueprint.kind
        and one.advanced is None
        and one.owner in (None, seat)
        and (blueprint.level == 1 or len(groups[one.at]) >= LARGE_COMPLEX)
    ]


def more_upgrades(play: Play, task: Task) -> int:
    """What the tech that is being used adds."""
    return max(task.level, play.player(task.seat).level("upgrade")) if task.effect.tech else 0


def upgrade_options(play: Play, task: Task) -> Iterator[Move]:
    seat, effect, player = task.seat, task.effect, play.player(task.seat)
    if not player.plans or not (effect.free or player.has("mineral")):
        return
    beyond = task.used - task.boosts - effect.times  # the tech level that one more would exceed
    if beyond < more_upgrades(play, task):
        ways = [False]
    else:
        theirs = play.player(1 - seat).level("upgrade") if effect.tech else 0
        ways = [False] * can_boost(play, task) + [True] * (beyond < theirs)
    reach = zone(play.board, player.bots)
    for card in player.plans if ways else ():
        for at in fitting(play, seat, card):
            if effect.anywhere or at in reach:
                yield from (Upgrade(card, at, borrows) for borrows in ways)


def upgrade(play: Play, task: Task, move: Upgrade) -> None:
    if move.borrow:
        task = replace(task, level=borrow(play, task.seat, "upgrade"))
    use_up(play, task, more_upgrades(play, task))
    if not task.effect.free:
        pay(play, task.seat, ("mineral",))
    improve(play, task.seat, move.card, move.at)


def improve(play: Play, seat: int, card: BlueprintId, at: int) -> None:
    miner = play.colony.at[at].miner
    play.tell(ev.Upgraded(seat, card, at))
    if miner is not None:
        enlist(play, miner, 1)
    follow_upgrade(play, seat, card)
    displace(play, at)


def follow_upgrade(play: Play, seat: int, card: BlueprintId) -> None:
    contribute(play, seat, "upgrades")
    if any(effect.do == "radar" for effect in play.content.blueprints[card].does):
        play.push(chore(seat, "scan"))
