"""Drawing a player's own board: goods, lab, colonists, depot and cards. Lacerda has his card in place of a depot."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.story import Story
from game.core.words import figure, tr, tr_count
from game.titles.on_mars.content import Content
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import Automa, Player, State
from game.titles.on_mars.terms import ACTIONS, KINDS, NUMBERED, SHIPS, GoalId
from game.titles.on_mars.view import art, faces
from game.titles.on_mars.view.layout import BOARDS, CARD, Thing
from game.titles.on_mars.view.names import name
from game.titles.on_mars.view.painter import DIM, PLATE, WELL, Painter, Part
from game.ui import theme

COUNTER_SIGNS = {
    "quarters": "bed",
    "working": "wrench",
    "hangar": "ship",
    "cubes": "cube",
    "found": "discovery",
}


def _paint_head(painter: Painter, seat: int, who: str) -> None:
    board, score = BOARDS[seat], painter.layout[Thing("score", seat=seat)]
    painter.box(board, theme.PANEL, 12)
    painter.stamp(painter.piece(seat, "star"), (board.left + 20, board.top + 19), 24)
    painter.text(who, (board.left + 37, board.top + 19), theme.LABEL, room=92)
    painter.box(score, PLATE)
    painter.sign("star", (score.left + 13, score.centery), 16)
    total = sum(Standing(painter.content, painter.state, seat).score())
    painter.text(figure(total), (score.left + 39, score.centery), theme.LABEL, align=0.5)
    _stock(painter, seat)


def _paint_middle(painter: Painter, seat: int) -> None:
    painter.box(BOARDS[seat], theme.PANEL, 12)
    _lab(painter, seat)
    _counters(painter, Standing(painter.content, painter.state, seat))


def _paint_depot(painter: Painter, seat: int) -> None:
    painter.box(BOARDS[seat], theme.PANEL, 12)
    if painter.state.automa and painter.state.players[seat].is_automa:
        _automa(painter, seat, painter.state.automa)
    else:
        _depot(painter, seat)


def _paint_foot(painter: Painter, seat: int) -> None:
    painter.box(BOARDS[seat], theme.PANEL, 12)
    _cards(painter, Standing(painter.content, painter.state, seat))


def parts(seat: int, story: Story[State, Content]) -> list[Part]:
    left = 470 * seat

    def own(*fields: str) -> Callable[[State], object]:
        return lambda state: [getattr(state.players[seat], field) for field in fields]

    counted = own("lab", "quarters", "working", "hangar", "shelters", "enlarged", "found")
    held, edge = own("plans", "built", "deals", "goals", "achieved"), BOARDS[seat].left + 265
    return [
        Part(
            FRect(left, 392, 470, 40),
            lambda state: (
                state.players[seat],
                state.buildings,
                state.turn.seat == seat and state.turn.credit,
            ),
            (),
            lambda painter: _paint_head(painter, seat, story.names[seat]),
        ),
        Part(FRect(left, 432, edge - left, 101), counted, ("lab",), partial(_paint_middle, seat=seat)),
        Part(
            FRect(edge, 432, left + 470 - edge, 101),
            lambda state: (
                state.players[seat].docked,
                state.players[seat].is_automa and (state.automa, state.players[seat].side),
            ),
            ("solo-card",),
            partial(_paint_depot, seat=seat),
        ),
        Part(
            FRect(left, 533, 470, 51),
            lambda state: (held(state), [player.scientists for player in state.players]),
            ("card",),
            partial(_paint_foot, seat=seat),
        ),
    ]


def _stock(painter: Painter, seat: int) -> None:
    player, turn = painter.state.players[seat], painter.state.turn
    for thing, rect in painter.things("stock", seat):
        count = player.has(thing.key)
        painter.box(rect, WELL)
        painter.sign(thing.key, (rect.left + 12, rect.centery), 19, 1 if count else 0.4)
        place = rect.left + 24, rect.centery
        if thing.key == "crystal":
            credit = turn.credit if turn.seat == seat else 0
            width = painter.text(f"{count + credit}/{player.depot}", place, theme.LABEL)
            if player.waiting:
                painter.text(
                    f"+{player.waiting}", (place[0] + width + 3, place[1]), colour=art.GOODS["crystal"]
                )
        else:
            ink = theme.ACCENT if count >= player.storage else theme.TEXT if count else DIM
            painter.text(str(count), place, theme.LABEL, ink)


def _lab(painter: Painter, seat: int) -> None:
    tiles = {(tile.level, tile.height): tile.tech for tile in painter.state.players[seat].lab}
    for thing in painter.layout.sorts["lab", seat]:
        rect = painter.layout[thing]
        space = painter.content.lab[thing.key[0] - 1].space(thing.key[1])
        painter.box(rect, PLATE if space and space.marked else WELL, 5)
        if thing.key in tiles and thing not in painter.away:
            painter.stamp(partial(art.tech, tiles[thing.key]), rect.center, rect.width + 1)
        elif space and space.bonus:
            painter.sign(faces.effect_sign(space.bonus), rect.center, 15, 0.55)
    board = BOARDS[seat]
    for index, column in enumerate(painter.content.lab):
        painter.signs(column.price, (board.left + 22 + 30 * index, board.top + 129), 14)


def _counters(painter: Painter, standing: Standing) -> None:
    player = standing.player
    values = {
        "quarters": f"{standing.count('colonists')}/{player.beds}",
        "working": str(player.working),
        "hangar": str(player.hangar),
        "cubes": f"{len(player.cubes)}/{len(KINDS) - 1}",
        "found": f"{standing.count('discoveries')} + {standing.count('research')}",
    }
    for thing, rect in painter.things("counter", standing.seat):
        painter.box(rect, WELL, 5)
        painter.sign(COUNTER_SIGNS[thing.key], (rect.left + 12, rect.centery), 15)
        painter.text(values[thing.key], (rect.right - 6, rect.centery), theme.SMALL_STRONG, align=1)


def _depot(painter: Painter, seat: int) -> None:
    depot, docked = painter.content.depot, painter.state.players[seat].docked
    for thing, rect in painter.things("depot", seat):
        index, is_covered = thing.key, thing.key in docked
        is_last = index == len(depot.spaces)
        price = depot.building if is_last else depot.spaces[index].price
        painter.box(rect, WELL if is_covered else PLATE)
        doing = "blueprint" if is_last else faces.effect_sign(depot.spaces[index].does)
        if is_last:
            painter.stamp(
                partial(art.card, art.Face(faces.BUILT, "upgrade")), (rect.centerx, rect.top + 15), 25
            )
        else:
            painter.sign(doing, (rect.centerx - 8 * is_covered, rect.top + 16), 20, 0.4 if is_covered else 1)
        ink = DIM if is_covered else theme.TEXT
        painter.text(str(price), (rect.centerx - 3, rect.bottom - 10), theme.SMALL_STRONG, ink, align=1)
        painter.sign("crystal", (rect.centerx + 5, rect.bottom - 10), 13, 0.4 if is_covered else 1)
        if is_covered and index < SHIPS:
            painter.stamp(painter.piece(seat, "ship"), (rect.right - 12, rect.top + 14), 22)


def _automa(painter: Painter, seat: int, automa: Automa) -> None:
    rect = painter.layout[Thing("solo-card", seat=seat)]
    painter.box(rect, WELL)
    face = FRect(rect.left + 5, rect.top + 5, 40, rect.height - 10)
    left, room = face.right + 8, rect.right - face.right - 10
    if automa.card is None or Thing("solo-card", seat=seat) in painter.away:
        painter.box(face, PLATE, 5)
    else:
        solo_card(painter, face, automa.card)
        card = painter.content.solo.deck[automa.card]
        for row, side in enumerate(ACTIONS):
            ink = theme.TEXT if side == painter.state.players[seat].side else DIM
            painter.text(
                name(NUMBERED[side][card.number - 1]), (left, rect.top + 13 + 17 * row), colour=ink, room=room
            )
    words = tr_count("{count} card left", "{count} cards left", len(automa.deck))
    if automa.is_second_pass:
        words += " · " + tr("2nd pass")
    painter.text(words, (left, rect.bottom - 12), colour=theme.QUIET, room=room)
    strip = painter.layout[Thing("pointer", seat=seat)]
    painter.box(strip, WELL)
    for index, kind in enumerate(KINDS[:-1]):
        place = strip.left + 21 + 37 * index, strip.centery
        painter.sign(kind, place, 21, 1 if kind == automa.pointer else 0.4)
        if kind == automa.pointer:
            painter.stamp(painter.piece(seat, "bot"), (place[0] + 12, place[1] + 7), 17)


def solo_card(painter: Painter, rect: FRect, index: int) -> None:
    card, grown = painter.content.solo.deck[index], rect.height / 52
    painter.box(rect, art.PALE, 5 * grown)
    painter.text(str(card.number), (rect.centerx, rect.top + 20 * grown), theme.TITLE, art.INK, align=0.5)
    line = rect.bottom - 10 * grown
    painter.text(card.mission.upper(), (rect.left + 5 * grown, line), theme.SMALL_STRONG, art.INK)
    if card.stays:
        painter.text("X", (rect.right - 5 * grown, line), theme.SMALL_STRONG, theme.rgb("#c22d2d"), align=1)


def goal_at(player: Player, index: int) -> GoalId | None:
    """None for one that lies face down."""
    key = [*player.goals, player.achieved][index]
    return None if key == "hidden" else key


def _cards(painter: Painter, standing: Standing) -> None:
    content, player = painter.content, standing.player
    done = {*player.built, *(deal.contract for deal in player.deals if deal.is_done)}
    posts = {one.post for other in painter.state.players for one in other.scientists}
    delivered = {deal.contract: len(deal.delivered) for deal in player.deals if not deal.is_done}
    for thing, rect in painter.things("card", standing.seat):
        painter.stamp(faces.card(content, thing.key, is_done=thing.key in done), rect.center, CARD[1] + 1)
        if delivered.get(thing.key):
            painter.badge(str(delivered[thing.key]), (rect.right - 5, rect.top + 8))
        elif thing.key in posts:
            painter.stamp(partial(art.tile, "scientist"), (rect.right - 5, rect.top + 8), 17)
    for thing, rect in painter.things("goal", standing.seat):
        key = goal_at(player, thing.key)
        is_done = key is not None and key == player.achieved
        painter.stamp(faces.goal(content, key, is_done=is_done), rect.center, CARD[1] + 1)
