"""Drawing the board that both players use: orbit, the shuttle, the colony's actions and the map."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.core.words import tr
from game.titles.on_mars.state import SLOT, State
from game.titles.on_mars.terms import ACTIONS, KINDS, LIFE_SUPPORT, MATERIAL, SHELTERS, SPACES, Side
from game.titles.on_mars.view import art, faces, layout
from game.titles.on_mars.view.layout import CARD, TILE, Thing
from game.titles.on_mars.view.names import name
from game.titles.on_mars.view.painter import DIM, HEX_PICTURE, PLATE, SLOT_IN_ORBIT, Painter, Part
from game.ui import theme

SIDE_PLATES = {"orbit": PLATE, "colony": theme.rgb("#38191a")}
HOLLOW = theme.rgb("#4a1f19")  # an empty place in the colony
RIDER = Vector2(10, 8)  # where a piece stands on a building


def _orbit(painter: Painter) -> None:
    _spaces(painter, "orbit")
    _actions(painter, "orbit")
    _orbit_displays(painter)


def _colony_top(painter: Painter) -> None:
    _spaces(painter, "colony")
    _life_support(painter)


def _colony_actions(painter: Painter) -> None:
    _actions(painter, "colony")
    _colony_displays(painter)


def _of_both(state: State, *fields: str) -> list[object]:
    return [getattr(player, field) for player in state.players for field in fields]


def _spaces(painter: Painter, side: Side) -> None:
    for thing in (Thing("space", space) for space in SPACES[side]):
        rect = painter.layout[thing]
        painter.box(rect, SIDE_PLATES[side])
        painter.text(str(thing.key), (rect.left + 7, rect.centery), theme.SMALL_STRONG, theme.QUIET)
        if bonus := painter.content.spaces[thing.key - 1]:
            painter.sign(faces.effect_sign(bonus), (rect.left + 26, rect.centery), 16)
        for seat, player in enumerate(painter.state.players):
            if player.space == thing.key and Thing("space", seat=seat) not in painter.away:
                painter.stamp(painter.piece(seat, "star"), (rect.right - 14, rect.centery), 24)


def _actions(painter: Painter, side: Side) -> None:
    for action in ACTIONS[side]:
        rect, rules = layout.ACTIONS[action], painter.content.actions[action]
        painter.box(rect, SIDE_PLATES[side])
        painter.sign(faces.effect_sign(rules.does), (rect.left + 14, rect.centery))
        room = rect.width - 30 - 15 * rules.slots
        painter.text(name(action), (rect.left + 27, rect.centery), theme.SMALL_STRONG, room=room)
        workers = [
            seat for seat, one in enumerate(painter.state.players) for at in one.workers if at == action
        ]
        for slot in range(rules.slots):
            place = rect.right - 11 - 15 * (rules.slots - 1 - slot), rect.centery
            if slot < len(workers):
                painter.stamp(painter.piece(workers[slot], "colonist"), place, 17)
            else:
                painter.sign("colonist", place, 13, 0.28)


def _orbit_displays(painter: Painter) -> None:
    state, content = painter.state, painter.content
    for index in range(len(state.display)):
        painter.box(layout.display_slot(index, len(state.display)), SLOT_IN_ORBIT, 4)
    for thing, rect in painter.things("display"):
        painter.stamp(faces.card(content, thing.key), rect.center, CARD[1] + 1)
    for index, price in enumerate(content.grid):
        slot = layout.grid_slot(index)
        painter.box(slot.inflate(-2, -2), SLOT_IN_ORBIT, 5)
        painter.signs(price, (slot.centerx, slot.bottom + 10))
    for thing, rect in painter.things("grid"):
        painter.stamp(partial(art.tech, thing.key), rect.center, TILE)
    for thing, rect in painter.things("ware"):
        count = state.warehouse[SLOT[thing.key]]
        painter.box(rect, SLOT_IN_ORBIT)
        painter.sign(thing.key, (rect.left + 16, rect.centery), 21, 1 if count else 0.3)
        painter.text(str(count), (rect.left + 32, rect.centery), theme.LABEL, theme.TEXT if count else DIM)


def _colony_displays(painter: Painter) -> None:
    state, content = painter.state, painter.content
    for thing, rect in painter.things("kind"):
        kind, builder = thing.key, state.turn.seat
        left = (
            SHELTERS - state.players[builder].shelters
            if kind == "shelter"
            else len(state.stacks[KINDS.index(kind)])
        )
        painter.box(rect, HOLLOW)
        painter.stamp(painter.building(kind, builder), (rect.left + 19, rect.centery), 36, 1 if left else 0.3)
        painter.sign(MATERIAL.get(kind, "colonist"), (rect.right - 9, rect.top + 11), 14)
        painter.text(str(left), (rect.right - 9, rect.bottom - 10), colour=theme.QUIET, align=0.5)
    for index in range(len(state.offers)):
        painter.box(layout.offer_slot(index), HOLLOW, 4)
    for thing, rect in painter.things("offer"):
        painter.stamp(faces.card(content, thing.key), rect.center, CARD[1] + 1)


def _life_support(painter: Painter) -> None:
    state, rect = painter.state, painter.layout[Thing("level")]
    painter.box(rect, SIDE_PLATES["colony"])
    painter.text(
        tr("Level {level}", level=state.level), rect.center, theme.SMALL_STRONG, theme.ACCENT, align=0.5
    )
    for thing, rect in painter.things("support"):
        count = state.count(thing.key)
        is_needed = count <= state.level
        painter.box(rect, SIDE_PLATES["colony"])
        painter.sign(thing.key, (rect.left + 12, rect.centery))
        words, ink = f"{count}/{state.level + 1}", theme.TEXT if is_needed else theme.GOOD
        painter.text(words, (rect.left + 35, rect.centery), theme.SMALL_STRONG, ink, align=0.5)
        reward = faces.measure_sign(state.rewards[LIFE_SUPPORT.index(thing.key)])
        picture = partial(art.sign, reward, colour=theme.ACCENT)
        painter.stamp(picture, (rect.right - 10, rect.centery), 14, 1 if is_needed else 0.3)


def shuttle_picture(side: str, size: int) -> pygame.Surface:
    """It faces the side that it will fly to."""
    return pygame.transform.flip(art.sign("shuttle", size, theme.WHITE), side == "colony", False)


def _shuttle(painter: Painter) -> None:
    shuttle = painter.state.shuttle
    for thing, rect in painter.things("berth"):
        side, berth = thing.key
        painter.box(rect, theme.rgb("#a3303a") if berth == 1 else SIDE_PLATES[side], 12)
        if thing.key == (shuttle.side, shuttle.berth) and Thing("berth") not in painter.away:
            painter.stamp(partial(shuttle_picture, side), rect.center, 32)
        else:
            painter.text(str(berth), rect.center, colour=theme.TEXT if berth == 1 else theme.QUIET, align=0.5)


def _map(painter: Painter) -> None:
    state = painter.state
    painter.box(layout.open_slot(0).union(layout.open_slot(1)).inflate(6, 6), SIDE_PLATES["colony"], 18)
    for thing, rect in painter.things("open"):
        painter.stamp(faces.tile(painter.content, thing.key), rect.center, rect.width)
    for at in state.crystals:
        painter.sign("crystal", painter.hex(at), 19)
    for lying in state.tiles:
        if Thing("hex", lying.at) not in painter.away:
            painter.stamp(faces.tile(painter.content, lying.tile), painter.hex(lying.at), 29)
    for one in state.buildings:
        if Thing("hex", one.at) not in painter.away:
            place = painter.hex(one.at)
            painter.stamp(
                painter.building(one.kind, one.owner, is_advanced=bool(one.card)), place, HEX_PICTURE - 1
            )
            for seat, piece in ((one.miner, "colonist"), (one.advanced, "upgrade")):
                if seat is not None:
                    painter.stamp(painter.piece(seat, piece), place + RIDER, 19)
    built = {one.at for one in state.buildings}
    for seat, player in enumerate(state.players):
        for at in player.bots:
            if Thing("bot", at, seat) not in painter.away:
                _piece(painter, seat, "bot", at, is_riding=at in built)
        rover = Thing("rover", seat=seat)
        if player.rover is None:
            parked: FRect = painter.layout[rover]
            painter.stamp(painter.piece(seat, "rover"), parked.center, parked.width)
        elif rover not in painter.away:
            _piece(painter, seat, "rover", player.rover, is_riding=player.rover in built)


def _piece(painter: Painter, seat: int, piece: str, at: int, *, is_riding: bool) -> None:
    painter.stamp(painter.piece(seat, piece), painter.hex(at) + RIDER * is_riding, 21 if is_riding else 27)


PARTS = (
    Part(
        FRect(0, 0, 267, 392),
        lambda state: (_of_both(state, "space", "workers"), state.display, state.grid, state.warehouse),
        ("space",),
        _orbit,
    ),
    Part(FRect(267, 0, 54, 392), lambda state: state.shuttle, ("berth",), _shuttle),
    Part(
        FRect(321, 0, 619, 41),
        lambda state: (_of_both(state, "space"), state.level, len(state.buildings)),
        ("space",),
        _colony_top,
    ),
    Part(
        FRect(321, 41, 169, 351),
        lambda state: (_of_both(state, "workers", "shelters"), state.turn.seat, state.stacks, state.offers),
        ("offer",),
        _colony_actions,
    ),
    Part(
        FRect(490, 41, 450, 351),
        lambda state: (
            _of_both(state, "bots", "rover"),
            state.buildings,
            state.tiles,
            state.crystals,
            state.exploration,
        ),
        ("hex", "bot", "rover"),
        _map,
    ),
)
