"""What helps Lacerda most, where the solo sheet leaves him a choice (OM-22).

A worth is in points, roughly. It rests on his own board alone, so that it is the same beside the real box.
"""

from collections.abc import Sequence

from game.titles.on_mars.content import Effect
from game.titles.on_mars.rules import lab
from game.titles.on_mars.rules.goods import crystals
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import LabTile
from game.titles.on_mars.terms import LETTERS, BlueprintId, ContractId, Kind, ScientistId, Tile

ENOUGH_SCIENTISTS = 2
CRYSTAL = 1.0
LATER = 0.5  # the share of its worth that a bonus has for each step that it is away
# For one use.
WORTHS = {"learn": 2.0, "build": 3.0, "blueprint": 1.0}
SCIENTIST = 6.0


def favoured_kinds(play: Play, seat: int) -> list[Kind]:
    """Those that his scientists score."""
    return [play.content.scientists[one.scientist].scores for one in play.player(seat).scientists]


def is_favoured(play: Play, seat: int, card: BlueprintId) -> bool:
    return play.content.blueprints[card].kind in favoured_kinds(play, seat)


def wants_blueprint(play: Play, seat: int) -> bool:
    """One that he is free to decline. Each that stays unbuilt costs him points."""
    return not play.player(seat).plans


def wants_scientist(play: Play, seat: int) -> bool:
    return len(play.player(seat).scientists) < ENOUGH_SCIENTISTS


def of_plan(play: Play, seat: int, card: BlueprintId) -> tuple[bool, int]:
    return is_favoured(play, seat, card), play.content.blueprints[card].level


def of_scientist(play: Play, scientist: ScientistId) -> int:
    held = (card for player in play.state.players for card in (*player.plans, *player.built))
    scored = play.content.scientists[scientist].scores
    return sum(play.content.blueprints[card].kind == scored for card in held)


def of_contract(play: Play, contract: ContractId) -> int:
    return play.content.contracts[contract].points


def of_tile(play: Play, seat: int, tile: Tile) -> float:
    """What it brings, less its price."""
    if not play.content.is_revised:
        return tile in LETTERS
    return sum(_of_effect(play, seat, effect, is_forced=True) for effect in play.content.tile(tile))


def of_lab_space(play: Play, seat: int, tile: LabTile) -> tuple[float, int]:
    """For a tile that would stand there: its bonus and the best that it leads to, and then how many ways go on."""
    if not play.content.is_revised:
        return tile.height, 0
    space = play.content.lab[tile.level - 1].space(tile.height)
    onward = [LabTile(tile.tech, tile.level + 1, height) for height in lab.onward(play, seat, tile)]
    later = max((of_lab_space(play, seat, one)[0] for one in onward), default=0.0)
    return _of_bonus(play, seat, space.bonus if space else ()) + LATER * later, len(onward)


def fee(play: Play, effect: Effect, tile: LabTile) -> int:
    """In crystals, for the tile's next step."""
    return 0 if effect.free else play.content.lab[tile.level].price.count("crystal")


def movable(play: Play, seat: int, effect: Effect) -> list[LabTile]:
    tiles = (tile for tile in play.player(seat).lab if lab.onward(play, seat, tile))
    return [tile for tile in tiles if fee(play, effect, tile) <= crystals(play, seat)]


def next_to_develop(tiles: Sequence[LabTile], used: int) -> LabTile:
    """First his highest tile and then his lowest; of equals, the one lower down."""
    way = -1 if used % 2 else 1
    return max(tiles, key=lambda tile: (way * tile.level, tile.height))


def _of_bonus(play: Play, seat: int, effects: Sequence[Effect]) -> float:
    return sum(_of_effect(play, seat, effect, is_forced=False) for effect in effects)


def _of_effect(play: Play, seat: int, effect: Effect, *, is_forced: bool) -> float:
    content = play.content
    player = play.player(seat)
    room = max(0, player.depot - player.has("crystal") - player.waiting)

    match effect.do:
        case "points":
            return effect.times
        case "gain" if effect.what == "crystal":
            return CRYSTAL * min(effect.times, room)
        case "warehouse" if play.automa.keeps_crystals:
            return CRYSTAL * min(1, room)
        case "develop":
            return _of_developing(play, seat, effect)
        case "upgrade":
            points = sorted(map(content.blueprint_points, player.plans), reverse=True)
            return 2 * sum(points[: effect.times])  # they no longer count against him
        case "blueprint" if not wants_blueprint(play, seat):
            return -content.scoring.level_1 if is_forced else 0
        case "hire" if not wants_scientist(play, seat):
            price = 0 if effect.free else content.contract_price.count("crystal")
            return min(contract.points for contract in content.contracts.values()) - CRYSTAL * price
        case "hire":
            return SCIENTIST
    return WORTHS.get(effect.do, 0.0)


def _of_developing(play: Play, seat: int, effect: Effect) -> float:
    columns = play.content.lab
    tiles = movable(play, seat, effect)
    worth = 0.0
    for used in range(effect.times if tiles else 0):
        tile = next_to_develop(tiles, used)
        worth += columns[tile.level].points - columns[tile.level - 1].points
        worth -= CRYSTAL * fee(play, effect, tile)
    return worth
