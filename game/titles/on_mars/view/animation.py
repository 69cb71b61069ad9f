"""Events in motion: what travels from where to where, and the labels and banners over the table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.core.words import figure, tr
from game.titles.on_mars import events as ev
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import ACTIONS
from game.titles.on_mars.view import art, faces
from game.titles.on_mars.view.chronicle import quoted
from game.titles.on_mars.view.layout import layout_of
from game.titles.on_mars.view.names import amount
from game.titles.on_mars.view.painter import Painter
from game.titles.on_mars.view.plans import SHARED, SIZE
from game.titles.on_mars.view.player_board import card_face, solo_card
from game.titles.on_mars.view.shared_board import astronaut_place, shuttle_picture
from game.titles.on_mars.view.things import Thing
from game.ui import effects, theme, widgets
from game.ui.easing import clamp, ease_in_out, ease_out
from game.ui.table_view import Picture
from game.ui.timeline import Clip

BANNER = Vector2(SIZE[0] / 2, SHARED - 26)
CARD = 41  # the height of one in flight
TILE = 28


class Flight(NamedTuple):
    picture: Picture
    size: float
    way: Sequence[Vector2]
    lands_as: Thing | None = None  # which is not drawn in its place until then
    fades: bool = False


class Places:
    """Where things are before an event, and after it."""

    def __init__(self, painter: Painter, clip: Clip[State]) -> None:
        self._before, self._after = (
            layout_of(painter.setup, clip.before),
            layout_of(painter.setup, clip.after),
        )

    def of(self, *things: Thing) -> list[Vector2]:
        """The first as it was, and the others as they will be."""
        return [self._find(thing, is_past=not index) for index, thing in enumerate(things)]

    def _find(self, thing: Thing, *, is_past: bool) -> Vector2:
        for places in (self._before, self._after) if is_past else (self._after, self._before):
            if thing in places:
                return Vector2(places[thing].center)
        area = self._after.plan.map if thing.seat is None else self._after.board(thing.seat)
        return Vector2(area.center)


def _station(seat: int, station: str) -> Thing:
    if station in (*ACTIONS["orbit"], *ACTIONS["colony"]):
        return Thing("action", station)
    return Thing("score", seat=seat) if station == "reserve" else Thing("counter", station, seat)


def flights(painter: Painter, clip: Clip[State]) -> list[Flight]:
    places = Places(painter, clip)
    return _goods(painter, clip, places) or _cards(painter, clip, places) or _pieces(painter, clip, places)


def _goods(painter: Painter, clip: Clip[State], places: Places) -> list[Flight]:
    match clip.event:
        case ev.Gained(seat, item, _, at):
            (end,) = places.of(Thing("stock", item, seat))
            is_fetched = clip.before.queue and clip.before.queue[0].do == "warehouse" and at is None
            start = places.of(Thing("ware", item))[0] if is_fetched else end - (0, 50)
            return [Flight(faces.sign(item), 24, [start if at is None else painter.hex(at), end])]
        case ev.Paid(seat, tokens):
            spent = places.of(_station(seat, "quarters"), _station(seat, "working"))
            starts = {token: places.of(Thing("stock", token, seat))[0] for token in tokens}
            return [
                Flight(painter.piece(seat, token), 20, spent)
                if token == "colonist"
                else Flight(faces.sign(token), 22, [start, start - (0, 44)], fades=True)
                for token, start in starts.items()
            ]
        case ev.Delivered(seat, contract, item):
            return [
                Flight(
                    faces.sign(item), 22, places.of(Thing("stock", item, seat), Thing("card", contract, seat))
                )
            ]
        case ev.Strewn(at, hexes):
            return [Flight(faces.sign("crystal"), 19, [painter.hex(at), painter.hex(to)]) for to in hexes]
    return []


def _cards(painter: Painter, clip: Clip[State], places: Places) -> list[Flight]:
    content = painter.content
    match clip.event:
        case ev.Obtained(seat, card) | ev.Signed(seat, card):
            source, target = (
                Thing("display" if card in content.blueprints else "offer", card),
                Thing("card", card, seat),
            )
            return [Flight(faces.card(content, card), CARD, places.of(source, target), target)]
        case ev.Offered(contract):
            (end,) = places.of(target := Thing("offer", contract))
            return [Flight(faces.card(content, contract), CARD, [end + Vector2(0, 70), end], target)]
        case ev.Upgraded(seat, card, at):
            return [
                Flight(
                    painter.piece(seat, "upgrade"), 24, places.of(Thing("card", card, seat), Thing("hex", at))
                )
            ]
        case ev.Researched(seat, tech, level, height):
            held = (
                Thing("lab", (one.level, one.height), seat)
                for one in clip.before.players[seat].lab
                if one.tech == tech
            )
            target = Thing("lab", (level, height), seat)
            return [
                Flight(
                    partial(art.tech, tech), TILE, places.of(next(held, Thing("grid", tech)), target), target
                )
            ]
        case ev.Collected(seat, tile, at):
            return [
                Flight(faces.tile(content, tile), 29, places.of(Thing("hex", at), _station(seat, "found")))
            ]
        case ev.Laid(seat, tile, at):
            target = Thing("card", "radar", seat) if at is None else Thing("hex", at)
            way = places.of(Thing("open", tile), target)
            return [Flight(faces.tile(content, tile), 29, way, None if at is None else target)]
    return []


def _pieces(painter: Painter, clip: Clip[State], places: Places) -> list[Flight]:
    match clip.event:
        case ev.Staffed(seat, source, target):
            return [
                Flight(
                    painter.piece(seat, "colonist"),
                    22,
                    places.of(_station(seat, source), _station(seat, target)),
                )
            ]
        case ev.Built(seat, kind, at):
            way = places.of(Thing("kind", kind), Thing("hex", at))
            return [Flight(painter.building(kind, seat), painter.hex_picture, way, Thing("hex", at))]
        case ev.Welcomed(seat, ship):
            return [
                Flight(
                    painter.piece(seat, "ship"),
                    24,
                    places.of(Thing("depot", ship, seat), _station(seat, "hangar")),
                )
            ]
        case ev.Assembled(seat, at) if at is not None:
            way = places.of(_station(seat, "hangar"), Thing("hex", at))
            return [Flight(painter.piece(seat, "bot"), 27, way, Thing("bot", at, seat))]
        case ev.Moved(seat, piece, path):
            moving = Thing("bot", path[-1], seat) if piece == "bot" else Thing("rover", seat=seat)
            return [
                Flight(
                    painter.piece(seat, piece),
                    max(16, 27 * painter.layout.map_scale),
                    [painter.hex(at) for at in path],
                    moving,
                )
            ]
        case ev.Shuttled(side, berth):
            was = clip.before.shuttle
            way = places.of(Thing("berth", (was.side, was.berth)), Thing("berth", (side, max(1, berth))))
            return [Flight(partial(shuttle_picture, was.side), 32, way, Thing("berth"), fades=not berth)]
        case ev.Arrived(seat, space):
            was_at = clip.before.players[seat].space
            start = Thing("space", was_at) if was_at else _station(seat, "reserve")
            way = [astronaut_place(painter.layout[thing]) for thing in (start, Thing("space", space))]
            return [Flight(painter.piece(seat, "star"), 24, way, Thing("space", seat=seat))]
    return []


def fly(painter: Painter, flight: Flight, share: float) -> None:
    leg, part = divmod(min(ease_in_out(share), 0.9999) * (len(flight.way) - 1), 1)
    place = flight.way[int(leg)].lerp(flight.way[int(leg) + 1], part)
    painter.stamp(flight.picture, place, flight.size, clamp(2 - 2 * share) if flight.fades else 1)


def flourish(painter: Painter, clip: Clip[State], age: float) -> None:
    """What is shown besides the things that travel."""
    canvas, camera = painter.canvas, painter.camera

    def on_screen(thing: Thing) -> Vector2:
        return camera.to_screen(Places(painter, clip).of(thing)[0])

    def banner(words: str, ink: theme.Colour, style: theme.Type) -> None:
        widgets.pill(canvas, words, camera.to_screen(BANNER), ink, camera.viewport, style)

    match clip.event:
        case ev.Acted(seat, action):
            painter.light(Thing("action", action), painter.colour(seat), 3)
        case ev.Scored(seat, points) if points:
            words = figure(points, signed=True)
            effects.rising_label(
                canvas, words, on_screen(Thing("score", seat=seat)), theme.ACCENT, age, camera.viewport
            )
        case ev.Wasted(seat, item, count):
            words = tr("No room for {goods}", goods=amount(item, count))
            effects.rising_label(
                canvas, words, on_screen(Thing("stock", item, seat)), theme.DANGER, age, camera.viewport
            )
        case ev.Cleared(at) | ev.Collected(at=at):
            effects.burst(canvas, on_screen(Thing("hex", at)), 26, theme.GOOD, age, at)
        case ev.Upgraded(seat, _, at) if age > 0.5:
            effects.burst(canvas, on_screen(Thing("hex", at)), 38, painter.colour(seat), 2 * age - 1, at)
        case ev.Completed(seat, card) | ev.Used(seat, card):
            effects.burst(canvas, on_screen(Thing("card", card, seat)), 36, theme.GOOD, age)
        case ev.Claimed(seat):
            effects.burst(canvas, on_screen(Thing("goal", 0, seat)), 50, theme.ACCENT, age)
        case ev.LevelledUp(level):
            effects.burst(canvas, on_screen(Thing("level")), 70, theme.ACCENT, age)
            banner(tr("The colony reaches level {level}", level=level), theme.ACCENT, theme.HEADING)
        case ev.EndCalled(last):
            banner(tr("Round {number} will be the last", number=last), theme.DANGER, theme.HEADING)
        case ev.Drew(card):
            _turn_up(painter, card, age)
        case ev.Said():
            banner(quoted(clip.event), theme.TEXT, theme.LABEL)


def _turn_up(painter: Painter, card: int, age: float) -> None:
    """It rises from his board to where it can be read, and then goes back."""
    home = painter.layout[Thing("solo-card", seat=1 - painter.state.solo_seat)]
    lying = card_face(home)
    raised = min(ease_out(4 * age), ease_out(4 - 4 * age))
    centre = Vector2(lying.center).lerp((lying.centerx, lying.centery - 110), raised)
    solo_card(painter, lying.scale_by(1 + 0.5 * raised).move_to(center=centre), card)
