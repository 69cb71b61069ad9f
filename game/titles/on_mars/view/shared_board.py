"""Drawing the board that both players use: orbit, the shuttle, the colony's actions and the map."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.core.words import tr
from game.titles.on_mars.state import SLOT, State
from game.titles.on_mars.terms import ACTIONS, KINDS, LIFE_SUPPORT, MATERIAL, SHELTERS, SPACES, Side
from game.titles.on_mars.view import art, faces, named_cards
from game.titles.on_mars.view.layout import Layout
from game.titles.on_mars.view.names import name, out_of
from game.titles.on_mars.view.painter import DIM, PLATE, SLOT_IN_ORBIT, Painter, Part
from game.titles.on_mars.view.plans import SHARED, SIZE
from game.titles.on_mars.view.things import Thing
from game.ui import theme

SIDE_PLATES = {"orbit": PLATE, "colony": theme.rgb("#38191a")}
HOLLOW = theme.rgb("#4a1f19")  # an empty place in the colony
RIDER = Vector2(10, 8)  # where a piece stands on a building
LANE = 22  # on either side of the planet's edge, for the shuttle


def _spaces(painter: Painter, side: Side) -> None:
    for thing in (Thing("space", space) for space in SPACES[side]):
        rect = painter.layout[thing]
        bonus = painter.content.spaces[thing.key - 1]
        painter.box(rect, SIDE_PLATES[side])
        painter.text(str(thing.key), (rect.left + 4, rect.centery), theme.SMALL_STRONG, theme.QUIET)
        if bonus and painter.is_large(side):
            painter.sign(faces.effect_sign(bonus), (rect.left + 28, rect.centery), 17)
        elif bonus:
            painter.sign(faces.effect_sign(bonus), (rect.right - 7, rect.centery), 11)

        for seat, player in enumerate(painter.state.players):
            if player.space == thing.key and Thing("space", seat=seat) not in painter.away:
                painter.stamp(painter.piece(seat, "star"), astronaut_place(rect), rect.height - 4)


def astronaut_place(space: FRect) -> Vector2:
    return Vector2(space.right - space.height / 2, space.centery)


def _actions(painter: Painter, side: Side) -> None:
    players = painter.state.players
    for action in ACTIONS[side]:
        rect = painter.layout[Thing("action", action)]
        rules = painter.content.actions[action]
        painter.box(rect, SIDE_PLATES[side])
        painter.sign(faces.effect_sign(rules.does), (rect.left + 14, rect.centery), min(18, rect.height - 4))
        if painter.is_large(side):
            label = FRect(rect.left + 27, rect.top, rect.width - 30 - 15 * rules.slots, rect.height)
            painter.passage([name(action)], label, theme.SMALL_STRONG, is_centred=True)

        workers = [seat for seat, one in enumerate(players) for at in one.workers if at == action]
        for slot in range(rules.slots):
            place = rect.right - 11 - 15 * (rules.slots - 1 - slot), rect.centery
            if slot < len(workers):
                painter.stamp(painter.piece(workers[slot], "colonist"), place, 17)
            else:
                painter.sign("colonist", place, 13, 0.28)


def _cards(painter: Painter, sort: str, side: Side) -> None:
    for slot in painter.layout.slots[sort]:
        painter.box(slot, SLOT_IN_ORBIT if side == "orbit" else HOLLOW)
    for thing, rect in painter.things(sort):
        if painter.is_large(side):
            named_cards.draw_in_display(painter, thing.key, rect)
        else:
            size = min(rect.height, 1.28 * rect.width)
            painter.stamp(faces.card(painter.content, thing.key), rect.center, size)


def _orbit(painter: Painter) -> None:
    is_large = painter.is_large("orbit")
    _spaces(painter, "orbit")
    _actions(painter, "orbit")
    _cards(painter, "display", "orbit")

    for slot, price in zip(painter.layout.slots["grid"], painter.content.grid, strict=True):
        painter.box(slot, SLOT_IN_ORBIT, 5)
        if is_large:
            painter.signs(price, (slot.centerx, slot.bottom - 12))
    for thing, rect in painter.things("grid"):
        side = min(rect.size)
        painter.stamp(partial(art.tech, thing.key), (rect.centerx, rect.top + side / 2 + 2 * is_large), side)

    for thing, rect in painter.things("ware"):
        count = painter.state.warehouse[SLOT[thing.key]]
        size = 0.75 * min(rect.width, 36)
        style = theme.LABEL if is_large else theme.FINE
        painter.box(rect, SLOT_IN_ORBIT, 5)
        painter.sign(thing.key, (rect.centerx, rect.top + 0.33 * rect.height), size, 1 if count else 0.3)
        place = rect.centerx, rect.top + 0.77 * rect.height
        painter.text(str(count), place, style, theme.TEXT if count else DIM, align=0.5)


def _colony(painter: Painter) -> None:
    state = painter.state
    builder = painter.layout.main
    _spaces(painter, "colony")
    _actions(painter, "colony")
    _cards(painter, "offer", "colony")

    for thing, rect in painter.things("kind"):
        kind = thing.key
        shelters = SHELTERS - state.players[builder].shelters
        left = shelters if kind == "shelter" else len(state.stacks[KINDS.index(kind)])
        picture = painter.building(kind, builder)
        painter.box(rect, HOLLOW)
        if painter.is_large("colony"):
            painter.stamp(picture, (rect.left + 18, rect.centery), 35, 1 if left else 0.3)
            painter.sign(MATERIAL.get(kind, "colonist"), (rect.right - 9, rect.top + 11), 14)
            painter.text(str(left), (rect.right - 9, rect.bottom - 10), colour=theme.QUIET, align=0.5)
        else:
            painter.stamp(picture, rect.center, rect.width, 1 if left else 0.3)


def _life_support(painter: Painter) -> None:
    state = painter.state
    rect = painter.layout[Thing("level")]
    painter.box(rect, SIDE_PLATES["colony"])
    words = tr("Level {level}", level=state.level)
    painter.text(words, rect.center, theme.SMALL_STRONG, theme.ACCENT, align=0.5)

    for thing, rect in painter.things("support"):
        count = state.count(thing.key)
        is_needed = count <= state.level
        words = out_of(count, state.level + 1) if is_needed else tr("enough")
        ink = theme.TEXT if is_needed else theme.GOOD
        reward = faces.measure_sign(state.rewards[LIFE_SUPPORT.index(thing.key)])
        picture = partial(art.sign, reward, colour=theme.ACCENT)

        painter.box(rect, SIDE_PLATES["colony"])
        if painter.is_large("colony"):
            painter.sign(thing.key, (rect.left + 12, rect.centery))
            painter.text(words, (rect.centerx + 2, rect.centery), theme.Type(13, "Semibold"), ink, align=0.5)
            painter.stamp(picture, (rect.right - 10, rect.centery), 14, 1 if is_needed else 0.3)
        else:
            painter.sign(thing.key, (rect.centerx, rect.top + 10), 16)
            painter.text(words, (rect.centerx, rect.bottom - 8), theme.Type(11), ink, align=0.5)


def shuttle_picture(side: str, size: int) -> pygame.Surface:
    """It faces the side that it will fly to."""
    return pygame.transform.flip(art.sign("shuttle", size, theme.WHITE), side == "colony", False)


def _shuttle(painter: Painter) -> None:
    shuttle = painter.state.shuttle
    for thing, rect in painter.things("berth"):
        side, berth = thing.key
        painter.box(rect, theme.rgb("#a3303a") if berth == 1 else SIDE_PLATES[side], 12)
        if thing.key == (shuttle.side, shuttle.berth) and Thing("berth") not in painter.away:
            painter.stamp(partial(shuttle_picture, side), rect.center, 28)
        else:
            painter.text(str(berth), rect.center, colour=theme.TEXT if berth == 1 else theme.QUIET, align=0.5)


def draw_map(painter: Painter) -> None:
    state = painter.state
    scale = painter.layout.map_scale
    _life_support(painter)

    painter.box(
        painter.layout.plan.open_tiles.inflate(6 * scale, 6 * scale), SIDE_PLATES["colony"], 18 * scale
    )
    for thing, rect in painter.things("open"):
        painter.stamp(faces.tile(painter.content, thing.key), rect.center, rect.width)
    for at in state.crystals:
        painter.sign("crystal", painter.hex(at), 19 * scale)
    for lying in state.tiles:
        if Thing("hex", lying.at) not in painter.away:
            painter.stamp(faces.tile(painter.content, lying.tile), painter.hex(lying.at), 29 * scale)

    for one in state.buildings:
        if Thing("hex", one.at) not in painter.away:
            place = painter.hex(one.at)
            picture = painter.building(one.kind, one.owner, is_advanced=bool(one.card))
            painter.stamp(picture, place, painter.hex_picture - scale)
            for seat, piece in ((one.miner, "colonist"), (one.advanced, "upgrade")):
                if seat is not None:
                    painter.stamp(painter.piece(seat, piece), place + RIDER * scale, 19 * scale)

    for seat, player in enumerate(state.players):
        for at in player.bots:
            if Thing("bot", at, seat) not in painter.away:
                _piece(painter, seat, "bot", at)
        rover = Thing("rover", seat=seat)
        if player.rover is None:
            parked = painter.layout[rover]
            painter.stamp(painter.piece(seat, "rover"), parked.center, parked.width)
        elif rover not in painter.away:
            _piece(painter, seat, "rover", player.rover)


def _piece(painter: Painter, seat: int, piece: str, at: int) -> None:
    """It leaves a building or a tile under it in sight."""
    state = painter.state
    scale = painter.layout.map_scale
    is_riding = at in (*(one.at for one in state.buildings), *(one.at for one in state.tiles))
    place = painter.hex(at) + RIDER * scale * is_riding
    painter.stamp(painter.piece(seat, piece), place, scale * (21 if is_riding else 27))


def _of_both(state: State, *fields: str) -> list[object]:
    return [getattr(player, field) for player in state.players for field in fields]


def _column(left: float, right: float) -> FRect:
    return FRect(left, 0, right - left, SHARED)


def map_area(layout: Layout) -> FRect:
    """With the life support above it."""
    plan = layout.plan
    if plan.large == "colony":
        return _column(plan.map.left, SIZE[0])
    left = plan.limb + LANE + 4
    return FRect(left, plan.level.top - 3, SIZE[0] - left, plan.map.bottom - plan.level.top + 5)


def _colony_area(layout: Layout) -> FRect:
    plan = layout.plan
    return _column(plan.limb + LANE + 4, plan.map.left if plan.large == "colony" else SIZE[0])


# The small map lies on the colony's part, so it comes after that.
PARTS = (
    Part(
        lambda layout: _column(0, layout.plan.limb - LANE),
        lambda state: (_of_both(state, "space", "workers"), state.display, state.grid, state.warehouse),
        ("space",),
        _orbit,
    ),
    Part(
        lambda layout: _column(layout.plan.limb - LANE, layout.plan.limb + LANE + 4),
        lambda state: state.shuttle,
        ("berth",),
        _shuttle,
    ),
    Part(
        _colony_area,
        lambda state: (_of_both(state, "space", "workers", "shelters"), state.stacks, state.offers),
        ("space", "offer"),
        _colony,
    ),
    Part(
        map_area,
        lambda state: (
            _of_both(state, "bots", "rover"),
            state.buildings,
            state.tiles,
            state.crystals,
            state.exploration,
            state.level,
        ),
        ("hex", "bot", "rover"),
        draw_map,
    ),
)
