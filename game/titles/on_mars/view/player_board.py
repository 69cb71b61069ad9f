"""Drawing a player's own board: goods, lab, colonists, depot and cards. Lacerda has his card in place of a depot."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.story import Story
from game.core.words import figure, later, tr, tr_count
from game.titles.on_mars.content import Content
from game.titles.on_mars.scoring import Standing, score_sheet
from game.titles.on_mars.state import Automa, Player, State
from game.titles.on_mars.terms import KINDS, SHIPS, GoalId
from game.titles.on_mars.view import art, faces, named_cards
from game.titles.on_mars.view.layout import LARGE_BOARD, Layout
from game.titles.on_mars.view.names import out_of
from game.titles.on_mars.view.painter import DIM, PLATE, WELL, Painter, Part
from game.titles.on_mars.view.plans import SHARED, SIZE
from game.titles.on_mars.view.things import Thing, cells
from game.ui import theme

# Each with its sign and its name.
COUNTERS = {
    "quarters": ("bed", later("At home")),
    "working": ("wrench", later("At work")),
    "hangar": ("ship", later("Ships")),
    "cubes": ("cube", later("Cubes")),
    "found": ("discovery", later("Discoveries")),
    "research": ("research", later("Research")),
    "shelters": ("shelter", later("Shelters")),
    "bots": ("bot", later("Bots")),
}
HEAD = 38  # the height of the part with the goods
CROSS = theme.rgb("#c22d2d")
TINY = theme.Type(12, "Semibold")


def parts(seat: int, story: Story[State, Content]) -> list[Part]:
    def band(top: float, bottom: float) -> Callable[[Layout], FRect]:
        def area(layout: Layout) -> FRect:
            edge = LARGE_BOARD.right + 2
            left, right = (0.0, edge) if seat == layout.main else (edge, SIZE[0])
            return FRect(left, top, right - left, bottom - top)

        return area

    def head(state: State) -> object:
        return state.players, state.buildings, state.turn.seat == seat and state.turn.credit

    def rest(state: State) -> object:
        """Goals count things all over the table."""
        player = replace(state.players[seat], points=0, waiting=0)
        return player, state.players[1 - seat].scientists, state.buildings, state.level, state.automa

    return [
        Part(
            band(SHARED, SHARED + HEAD),
            head,
            (),
            lambda painter: _paint_head(painter, seat, story.names[seat]),
        ),
        Part(
            band(SHARED + HEAD, SIZE[1]), rest, ("lab", "card", "solo-card"), partial(_paint_rest, seat=seat)
        ),
    ]


def paint_whole(painter: Painter, seat: int, who: str) -> None:
    _paint_rest(painter, seat)
    _head(painter, seat, who)


def _paint_head(painter: Painter, seat: int, who: str) -> None:
    painter.box(painter.layout.board(seat), theme.PANEL, 12)
    _head(painter, seat, who)


def _head(painter: Painter, seat: int, who: str) -> None:
    board = painter.layout.board(seat)
    score = painter.layout[Thing("score", seat=seat)]
    painter.stamp(painter.piece(seat, "star"), (board.left + 18, score.centery), 22)
    painter.text(who, (board.left + 33, score.centery), theme.LABEL, room=score.left - board.left - 35)

    painter.box(score, PLATE)
    painter.sign("star", (score.left + 12, score.centery), 16)
    total = score_sheet(painter.content, painter.state)[-1].values[seat]
    painter.text(figure(total), (score.centerx + 9, score.centery), theme.LABEL, align=0.5)

    _crystals(painter, seat)
    if seat == painter.layout.main:
        _resources(painter, seat)


def _paint_rest(painter: Painter, seat: int) -> None:
    standing = Standing(painter.content, painter.state, seat)
    painter.box(painter.layout.board(seat), theme.PANEL, 12)
    _lab(painter, seat)
    _counters(painter, standing)

    if painter.state.automa and standing.player.is_automa:
        _automa(painter, seat, painter.state.automa)
    else:
        _depot(painter, seat)
    if seat != painter.layout.main:
        _resources(painter, seat)
    _cards(painter, standing)


def _crystals(painter: Painter, seat: int) -> None:
    player = painter.state.players[seat]
    turn = painter.state.turn
    rect = painter.layout[Thing("stock", "crystal", seat)]
    count = player.has("crystal") + (turn.credit if turn.seat == seat else 0)
    style = theme.LABEL if seat == painter.layout.main else TINY

    painter.box(rect, WELL)
    painter.sign("crystal", (rect.left + 11, rect.centery), 18, 1 if count else 0.4)
    painter.text(out_of(count, max(count, player.depot)), (rect.left + 22, rect.centery), style)
    if player.waiting:
        words = tr("{count} to come", count=player.waiting)
        place = rect.right - 5, rect.centery
        painter.text(words, place, theme.Type(style.size - 1), art.GOODS["crystal"], align=1)


def _resources(painter: Painter, seat: int) -> None:
    player = painter.state.players[seat]
    for thing, rect in painter.things("stock", seat):
        if thing.key != "crystal":
            count = player.has(thing.key)
            ink = theme.ACCENT if count >= player.storage else theme.TEXT if count else DIM
            _tally(painter, rect, thing.key, str(count), ink)


def _tally(painter: Painter, rect: FRect, sign: str, words: str, ink: theme.Colour = theme.TEXT) -> None:
    is_small = rect.height < 24
    size = 13 if is_small else 19
    painter.box(rect, WELL, 5)
    painter.sign(sign, (rect.left + 0.6 * size, rect.centery), size, 0.4 if ink == DIM else 1)
    place = rect.right - (3 if is_small else 6), rect.centery
    painter.text(words, place, TINY if is_small else theme.LABEL, ink, align=1)


def _lab(painter: Painter, seat: int) -> None:
    tiles = {(tile.level, tile.height): tile.tech for tile in painter.state.players[seat].lab}
    columns: dict[int, float] = {}
    for thing in painter.layout.sorts["lab", seat]:
        rect = painter.layout[thing]
        level, height = thing.key
        columns[level] = rect.centerx
        space = painter.content.lab[level - 1].space(height)
        painter.box(rect, PLATE if space and space.marked else WELL, 5)
        if thing.key in tiles and thing not in painter.away:
            painter.stamp(partial(art.tech, tiles[thing.key]), rect.center, rect.width + 1)
        elif space and space.bonus:
            painter.sign(faces.effect_sign(space.bonus), rect.center, 15, 0.55)

    if seat == painter.layout.main:
        for level, middle in columns.items():
            painter.signs(painter.content.lab[level - 1].price, (middle, LARGE_BOARD.top + 129), 14)


def _counters(painter: Painter, standing: Standing) -> None:
    player = standing.player
    counts = {
        "quarters": player.quarters,
        "working": player.working,
        "hangar": player.hangar,
        "cubes": len(player.cubes),
        "found": standing.count("discoveries"),
        "research": standing.count("research"),
        "shelters": player.shelters,
        "bots": player.idle_bots,
    }
    for thing, rect in painter.things("counter", standing.seat):
        sign, label = COUNTERS[thing.key]
        count = counts[thing.key]
        if standing.seat == painter.layout.main:
            _tally(painter, rect, sign, out_of(count, player.beds) if thing.key == "quarters" else str(count))
            painter.text(tr(label), (rect.left + 18, rect.centery), theme.Type(12), theme.QUIET)
        else:
            _tally(painter, rect, sign, str(count))


def _depot(painter: Painter, seat: int) -> None:
    depot = painter.content.depot
    docked = painter.state.players[seat].docked
    for thing, rect in painter.things("depot", seat):
        index = thing.key
        is_covered = index in docked
        is_last = index == len(depot.spaces)
        price = depot.building if is_last else depot.spaces[index].price
        opacity = 0.4 if is_covered else 1
        top = rect.top + 0.32 * rect.height
        foot = rect.bottom - 9

        painter.box(rect, WELL if is_covered else PLATE)
        if is_last:
            painter.stamp(partial(art.card, art.Face(faces.BUILT, "upgrade")), (rect.centerx, top), 22)
        else:
            doing = faces.effect_sign(depot.spaces[index].does)
            painter.sign(doing, (rect.centerx - 7 * is_covered, top), 17, opacity)
        painter.text(str(price), (rect.centerx - 3, foot), TINY, DIM if is_covered else theme.TEXT, align=1)
        painter.sign("crystal", (rect.centerx + 5, foot), 13, opacity)
        if is_covered and index < SHIPS:
            painter.stamp(painter.piece(seat, "ship"), (rect.right - 10, top - 2), 18)


def _automa(painter: Painter, seat: int, automa: Automa) -> None:
    thing = Thing("solo-card", seat=seat)
    rect = painter.layout[thing]
    face = card_face(rect)
    deck = painter.content.solo.deck
    painter.box(rect, WELL)

    if automa.card is None or thing in painter.away:
        painter.box(face, PLATE, 5)
    else:
        solo_card(painter, face, automa.card)
    words = tr_count("{count} card left", "{count} cards left", len(automa.deck))
    lines = [words, *[tr("2nd pass")] * automa.is_second_pass]
    beside = FRect(face.right + 5, face.top, rect.right - face.right - 7, face.height)
    painter.passage(["\n".join(lines)], beside, theme.Type(12), theme.QUIET, is_centred=True)

    discards = [card for card in range(len(deck)) if card not in automa.deck]
    row = FRect(rect.left + 3, face.bottom + 4, rect.width - 6, 17)
    for card, cell in zip(discards, cells(row, len(deck), len(deck), 1), strict=False):
        painter.box(cell, CROSS if deck[card].stays else theme.LINE, 2)
        painter.text(str(deck[card].number), cell.center, theme.Type(min(11, 1.2 * cell.width)), align=0.5)

    strip = painter.layout[Thing("pointer", seat=seat)]
    painter.box(strip, WELL, 5)
    for kind, cell in zip(KINDS[:-1], cells(strip, 5, 5, 0), strict=True):
        if kind == automa.pointer:
            painter.frame(cell.inflate(-3, -3), painter.colour(seat), 4)
        painter.sign(kind, cell.center, 15, 1 if kind == automa.pointer else 0.4)


def card_face(area: FRect) -> FRect:
    """Where his latest card lies."""
    return FRect(area.left + 4, area.top + 4, 38, 49)


def solo_card(painter: Painter, rect: FRect, index: int) -> None:
    card = painter.content.solo.deck[index]
    grown = rect.height / 52
    line = rect.bottom - 10 * grown
    number = theme.Type(30 * grown, "Bold")
    small = theme.Type(14 * grown, "Semibold")

    painter.box(rect, art.PALE, 5 * grown)
    painter.text(str(card.number), (rect.centerx, rect.top + 20 * grown), number, art.INK, align=0.5)
    painter.text(card.mission.upper(), (rect.left + 5 * grown, line), small, art.INK)
    if card.stays:
        painter.text("X", (rect.right - 5 * grown, line), small, CROSS, align=1)


def goal_at(player: Player, index: int) -> GoalId | None:
    """None for one that lies face down."""
    key = [*player.goals, player.achieved][index]
    return None if key == "hidden" else key


def _cards(painter: Painter, standing: Standing) -> None:
    posts = {one.post for player in painter.state.players for one in player.scientists}
    for thing, rect in (*painter.things("card", standing.seat), *painter.things("goal", standing.seat)):
        if thing.sort == "goal":
            strip = named_cards.strip_of_goal(standing, goal_at(standing.player, thing.key))
        else:
            strip = named_cards.strip_of_card(standing, thing.key)

        if standing.seat == painter.layout.main:
            named_cards.draw_strip(painter, strip, rect)
        else:
            painter.stamp(strip.picture, rect.center, rect.height + 1)
        if thing.key in posts:
            painter.stamp(partial(art.tile, "scientist"), (rect.right - 7, rect.top + 8), 15)
