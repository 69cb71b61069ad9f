"""What the table says about the thing under the pointer: an enlarged card, or a tip."""

from functools import partial

from pygame import FRect

from game.core.words import tr
from game.titles.on_mars import terms
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.view import cards
from game.titles.on_mars.view.layout import Layout
from game.titles.on_mars.view.names import amount, amounts
from game.titles.on_mars.view.painter import Painter
from game.titles.on_mars.view.phrases import need_words, sentences
from game.titles.on_mars.view.player_board import goal_at
from game.titles.on_mars.view.shared_board import draw_map, map_area
from game.titles.on_mars.view.things import Thing
from game.titles.on_mars.view.tips import tip_for
from game.ui import theme
from game.ui.canvas import LINE_SPACING
from game.ui.cards import CardStyle, draw_card
from game.ui.table_view import Card

ENLARGED = 288  # points across


def explain(painter: Painter, thing: Thing, names: list[str]) -> None:
    if thing.sort in ("hex", "rover") and not painter.is_large("colony"):
        painter.canvas.on_top = partial(_enlarge_map, painter)
        return

    card = _card(painter, thing)
    if card and thing.sort != "hex":
        painter.canvas.on_top = partial(_enlarge, painter, thing, card)
    elif card:
        painter.canvas.tip = f"{card.name}\n{card.text}"
    else:
        painter.canvas.tip = tip_for(painter, thing, names)


def _enlarge(painter: Painter, thing: Thing, card: Card) -> None:
    canvas, small = painter.canvas, painter.rect(painter.layout[thing])
    lines = canvas.wrap(card.text, theme.SMALL, ENLARGED - 24)
    rect = FRect(0, 0, ENLARGED, 74 + len(lines) * theme.SMALL.size * LINE_SPACING)
    viewport = painter.camera.viewport
    if thing.seat is not None:
        rect.midbottom = small.centerx, painter.rect(painter.layout.board(thing.seat)).top - 10
    elif small.right + ENLARGED + 16 < viewport.right:
        rect.midleft = small.right + 8, small.centery
    else:
        rect.midright = small.left - 8, small.centery
    rect.clamp_ip(viewport.inflate(-8, -8))
    draw_card(canvas, rect, card, CardStyle(theme.GROUND, theme.QUIET))


def _enlarge_map(small: Painter) -> None:
    painter = Painter(small.canvas, small.camera, small.setup, small.state)
    painter.layout = Layout(small.setup, small.state, "colony")
    area = map_area(painter.layout)
    with painter.canvas.clipped(painter.rect(area).clip(painter.camera.viewport)):
        painter.box(area, theme.GROUND, 0)
        painter.ground()
        draw_map(painter)
        painter.frame(area.inflate(-4, -4), theme.QUIET, 4)


def _with(card: Card, more: str) -> Card:
    return card._replace(text=f"{card.text}\n{more}")


def _card(painter: Painter, thing: Thing) -> Card | None:
    content, state, key = painter.content, painter.state, thing.key
    match thing.sort:
        case "display" | "offer" | "card":
            return _dealt_card(painter, thing)
        case "grid":
            price = content.grid[state.grid.index(key)]
            return cards.tech(key, tr("Costs {price}", price=amounts(price)))
        case "open":
            return _with(
                cards.tile(content, key), tr("Whoever travels to the colony puts one of these down.")
            )
        case "hex":
            return next((cards.tile(content, one.tile) for one in state.tiles if one.at == key), None)
        case "lab" if thing.seat is not None:
            for tile in state.players[thing.seat].lab:
                if (tile.level, tile.height) == key:
                    worth = amount("star", content.lab[tile.level - 1].points)
                    return cards.tech(tile.tech, tr("Level {level}", level=tile.level) + f" · {worth}")
        case "goal" if thing.seat is not None:
            if goal := goal_at(state.players[thing.seat], key):
                return cards.goal(content, goal, Standing(content, state, thing.seat))
    return None


def _dealt_card(painter: Painter, thing: Thing) -> Card:
    content, state, key = painter.content, painter.state, thing.key
    if key in terms.BLUEPRINTS:
        is_built = any(key in player.built for player in state.players)
        card = cards.blueprint(content, key, is_built=is_built)
        if state.radar and any(effect.do == "radar" for effect in content.blueprints[key].does):
            card = _with(card, sentences(content.tile(state.radar)))
        return _with(
            card, cards.blueprint_terms(content, key, is_taken=thing.seat is not None, is_built=is_built)
        )
    if key in terms.SCIENTISTS:
        return cards.scientist(content, key)
    if thing.seat is None:
        return _with(cards.contract(content, key), tr("Costs {price}", price=amounts(content.contract_price)))
    standing = Standing(content, state, thing.seat)
    deal, need = (
        next(deal for deal in standing.player.deals if deal.contract == key),
        content.contracts[key].needs,
    )
    if deal.is_done:
        progress = tr("Completed.")
    elif need:
        progress = need_words(content, need, standing.count(need.count, need.what))
    else:
        progress = tr("Delivered so far: {goods}.", goods=amounts(deal.delivered))
    return _with(cards.contract(content, key, is_done=deal.is_done), progress)
