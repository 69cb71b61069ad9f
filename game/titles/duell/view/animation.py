"""Drawing the cards that are on their way. Each is a function of the time alone."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.core.words import figure, tr
from game.titles.duell import events as ev
from game.titles.duell.content import Card
from game.titles.duell.state import FACE_DOWN, Score, State, worth_to
from game.titles.duell.view import art, layout
from game.titles.duell.view.painter import Painter
from game.titles.duell.view.timeline import CLASHED, COUNT, FLIPPED, Counted
from game.ui import effects, theme, widgets
from game.ui.easing import clamp, ease_out
from game.ui.hands import Lie
from game.ui.timeline import Clip

# Shares of a clip in which a won card waits for its bid to be marked, and by which it has arrived.
SETS_OFF, ARRIVES = 0.25, 0.6


def in_flight(clip: Clip[State]) -> list[object]:
    """What the clip draws itself, as `Painter.middle` names it."""
    match clip.event:
        case ev.Laid(seat):
            return [seat]
        case ev.Shown(bids):
            return list(range(len(bids)))
        case ev.TurnedUp(_, droid):
            return ["open" if droid is None else "found"]
    return []


def is_arriving(clip: Clip[State], time: float, seat: int) -> bool:
    """Whether the seat's newest card has yet to reach its pile."""
    return (
        isinstance(clip.event, ev.Won | ev.Given) and clip.event.seat == seat and clip.share(time) < ARRIVES
    )


def draw(painter: Painter, clip: Clip[State], time: float, holder: int | None) -> None:
    """`holder` is the seat whose hand is on show."""
    share, places = clamp(clip.share(time)), painter.layout

    def at_home(seat: int, stake: int, state: State) -> Lie:
        in_hand = layout.hand_lies(state.players[seat]) if seat == holder else {}
        is_known = stake != FACE_DOWN and painter.shows_hand_of(seat)
        return in_hand.get(stake) or places.token(seat, stake if is_known else 4)

    match clip.event:
        case ev.Laid(seat, stake):
            lie = at_home(seat, stake, clip.before).towards(places.bids[seat], share)
            painter.moving_card(
                painter.stake_face(seat, stake),
                lie,
                1 - share if stake != FACE_DOWN else 0,
                back=painter.stake_face(seat, FACE_DOWN),
            )
        case ev.Shown(bids):
            _clash(painter, bids, share)
        case Counted(pile):
            _count(painter, pile, clamp((time - clip.start) / COUNT))
        case ev.TurnedUp(card, droid):
            lie = layout.DECK.towards(layout.OPEN if droid is None else layout.FOUND, share)
            painter.moving_card(art.villain_face(painter.content, card), lie, share)
        case ev.Won(seat, card, by_symbols):
            rect = painter.rect(places.bids[seat])
            painter.canvas.frame(rect.inflate(-4, -4), theme.ACCENT, 10, 4)
            words = tr("More symbols") if by_symbols else tr("Highest")
            widgets.pill(
                painter.canvas, words, (rect.centerx, rect.top - 6), theme.ACCENT, painter.camera.viewport
            )
            _collect(painter, clip, seat, card, layout.OPEN, share)
        case ev.Given(seat, card):
            _collect(painter, clip, seat, card, layout.FOUND, share)
        case ev.Cleared(spent, returned):
            for seat in (*spent, *returned):
                if (bid := clip.before.players[seat].bid) is None:
                    continue
                start = places.bids[seat]
                end = (
                    start._replace(centre=start.centre + Vector2(60, 40), size=start.size * 0.6, degrees=35)
                    if seat in spent
                    else at_home(seat, bid, clip.after)
                )
                painter.moving_card(
                    painter.stake_face(seat, bid),
                    start.towards(end, share),
                    opacity=1 - share**2 * (seat in spent),
                )
        case ev.Unclaimed(card, is_discarded):
            if is_discarded:
                painter.card(art.villain_face(painter.content, card), layout.OPEN, 1 - share)
            words = tr("Discarded") if is_discarded else tr("It stays")
            widgets.pill(
                painter.canvas, words, painter.rect(layout.OPEN).center, theme.ACCENT, painter.camera.viewport
            )


def _clash(painter: Painter, bids: Sequence[int | None], share: float) -> None:
    """The bids turn over, and the rebels among them rush at each other. The weaker are thrown back further."""
    rebels = {seat: painter.layout.bids[seat].centre for seat, bid in enumerate(bids) if bid}
    is_fight = len(rebels) > 1
    middle = sum(rebels.values(), Vector2()) / max(1, len(rebels))
    rush = clamp((share - FLIPPED) / (CLASHED - FLIPPED))
    recoil = clamp((share - CLASHED) / (1 - CLASHED))
    highest = max(bid or 0 for bid in bids)
    for seat, bid in sorted(enumerate(bids), key=lambda one: one[1] or 0):
        if bid is None:
            continue
        lie = painter.layout.bids[seat]
        if is_fight and seat in rebels:
            thrown = 0.0 if bid == highest else math.sin(math.pi * recoil)
            inwards = (middle - lie.centre) * (
                0.4 * (rush**3 - recoil) - 0.5 * math.sin(math.pi * rush) - 0.6 * thrown
            )
            degrees = math.copysign(14, middle.x - lie.centre.x) * (rush - recoil - 2 * thrown)
            lie = lie._replace(
                centre=lie.centre + inwards * painter.canvas.sway, degrees=-degrees * painter.canvas.sway
            )
        face = painter.stake_face(seat, bid)
        painter.moving_card(face, lie, clamp(share / FLIPPED), back=painter.stake_face(seat, FACE_DOWN))
    if is_fight and 0 < recoil < 1:
        effects.burst(
            painter.canvas, painter.camera.to_screen(middle), 90 * painter.camera.scale, theme.WHITE, recoil
        )


def _count(painter: Painter, pile: int, share: float) -> None:
    """Each seat's pile lights up with what it brings, and the sum so far stands where the seat used to bid."""
    for seat, player in enumerate(painter.state.players):
        before, counted = (
            Score.of(painter.content, tuple(card for card in player.won if layout.pile_of(card) < limit))
            for limit in (pile, pile + 1)
        )
        gain = sum(counted) - sum(before)
        rect = painter.rect(painter.layout.pile(seat, pile))
        total = figure(sum(before) + round(gain * ease_out(share)))
        colour = art.COLOURS[painter.side(seat)]
        painter.canvas.text(
            total, painter.rect(painter.layout.bids[seat]).center, theme.BANNER, colour, align=0.5
        )
        if counted.sets > before.sets:
            effects.burst(painter.canvas, Vector2(rect.center), 60, theme.ACCENT, share)
        if gain:
            ink = theme.ACCENT if gain > 0 else theme.DANGER
            widgets.pill(
                painter.canvas,
                figure(gain, signed=True),
                rect.center,
                ink,
                painter.camera.viewport,
                theme.HEADING,
            )


def _collect(painter: Painter, clip: Clip[State], seat: int, card: Card, start: Lie, share: float) -> None:
    player, pile = clip.before.players[seat], layout.pile_of(card)
    end = painter.layout.pile(seat, pile, sum(layout.pile_of(one) == pile for one in player.won))
    if share < ARRIVES:
        painter.moving_card(
            art.villain_face(painter.content, card),
            start.towards(end, (share - SETS_OFF) / (ARRIVES - SETS_OFF)),
        )
        return
    points, age, at = (
        worth_to(painter.content, player, card),
        (share - ARRIVES) / (1 - ARRIVES),
        painter.camera.to_screen(end.centre),
    )
    colour = theme.ACCENT if points > 0 else theme.DANGER
    if points > painter.content.value(card):
        effects.burst(painter.canvas, at, 52, colour, age)
    effects.rising_label(
        painter.canvas,
        figure(points, signed=True),
        at + Vector2(0, 34),
        colour,
        age * 0.9,
        painter.camera.viewport,
    )
