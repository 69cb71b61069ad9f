"""What Lacerda builds and upgrades, and where. He needs no bot nearby."""

from typing import cast

from msgspec.structs import replace

from game.titles.on_mars import events as ev
from game.titles.on_mars.events import Reason
from game.titles.on_mars.rules import blueprints, building, ships
from game.titles.on_mars.rules.driving import tiles_of
from game.titles.on_mars.rules.goods import borrow, contribute
from game.titles.on_mars.rules.lacerda.picks import again, is_favoured
from game.titles.on_mars.rules.lacerda.ties import best
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.scoring import LARGE_COMPLEX
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import BOTS, KINDS, BlueprintId, Kind

ROUND = KINDS[:-1]  # what his pointer goes through


def _after(kind: Kind, steps: int = 1) -> Kind:
    return ROUND[(ROUND.index(kind) + steps) % len(ROUND)]


def _pointer(play: Play) -> Kind:
    return play.state.automa.pointer if play.state.automa else "mine"


def advance_pointer(play: Play) -> None:
    kind = _after(_pointer(play))
    play.tell(ev.Said("bot-bonus", kind))
    play.tell(ev.Pointed(kind))


def _sites(play: Play, seat: int, kind: Kind) -> dict[int, int]:
    if not building.in_supply(play, seat, kind):
        return {}
    level = max(player.level(kind) for player in play.state.players)
    return {at: joined for at, joined in play.colony.sites(kind, seat).items() if joined <= level}


def _kind_for(play: Play, task: Task) -> Kind | None:
    if task.effect.what:
        kinds = [cast(Kind, task.effect.what)]
    else:
        kinds = [_after(_pointer(play), steps) for steps in range(len(ROUND))]
        kinds = [kind for kind in kinds if kind == "mine" or building.is_needed(play, kind)]
    return next((kind for kind in kinds if _sites(play, task.seat, kind)), None)


def no_site(play: Play, task: Task) -> Reason | None:
    return None if _kind_for(play, task) else "no-site"


def build(play: Play, task: Task) -> None:
    if kind := _kind_for(play, task):
        again(play, task)
        play.tell(
            ev.Said("named" if task.effect.what else "pointer" if kind == _pointer(play) else "needed", kind)
        )
        _erect(play, task.seat, kind)
        if not task.effect.what:
            play.tell(ev.Pointed(_after(kind)))


def _erect(play: Play, seat: int, kind: Kind) -> None:
    """The largest complex that he can make, sparing the tiles that his rover might take."""
    sites, tiles = _sites(play, seat, kind), tiles_of(play)
    at = best(play, sites, lambda at: (sites[at], at not in tiles))
    if sites[at] > play.player(seat).level(kind):
        borrow(play, seat, kind)
    building.erect(play, seat, kind, at)


def grow(play: Play, task: Task) -> None:
    """When the colony level rises."""
    seat, player = task.seat, play.player(task.seat)
    play.tell(ev.Said("grows"))
    if _sites(play, seat, "shelter"):
        _erect(play, seat, "shelter")
    if ships.may_welcome(play, seat):
        play.tell(ev.Welcomed(seat, player.docked[-1]))
    if player.idle_bots < BOTS - 1:  # one is his pointer
        play.tell(ev.Assembled(seat))
        contribute(play, seat, "bots")


def upgrades_allowed(play: Play, task: Task) -> int:
    levels = [player.level("upgrade") for player in play.state.players]
    return task.effect.times + (max(levels) if task.effect.tech else 0)


def _buildable(play: Play, seat: int) -> list[BlueprintId]:
    return [card for card in play.player(seat).plans if blueprints.fitting(play, seat, card)]


def no_upgrade(play: Play, task: Task) -> Reason | None:
    return None if _buildable(play, task.seat) else "no-upgrade"


def upgrade(play: Play, task: Task) -> None:
    seat, cards, colony = task.seat, play.content.blueprints, play.colony
    if task.used >= task.effect.times + blueprints.more_upgrades(play, task):
        task = replace(task, level=borrow(play, seat, "upgrade"))
    again(play, task)
    card = best(play, _buildable(play, seat), lambda card: (is_favoured(play, seat, card), cards[card].level))

    def merit(at: int) -> tuple[bool, bool]:
        """He keeps his miners, and leaves the large complexes to the cards that need them."""
        return colony.at[at].miner != seat, len(colony.groups[at]) < LARGE_COMPLEX

    at = best(play, blueprints.fitting(play, seat, card), merit)
    play.tell(
        ev.Said("favoured-upgrade" if is_favoured(play, seat, card) else "any-upgrade", cards[card].kind)
    )
    blueprints.improve(play, seat, card, at)
