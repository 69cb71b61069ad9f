"""The panel beside the floor: the scoring track, the open cards, the deck and the hand."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.core.story import Story
from game.core.title import Setup
from game.core.words import tr, tr_count
from game.titles.crash_by_crash import events as ev
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.state import State
from game.titles.crash_by_crash.view import art
from game.titles.crash_by_crash.view.layout import tile_spot
from game.titles.crash_by_crash.view.painter import Painter
from game.titles.crash_by_crash.view.words import card_face, card_tip
from game.ui import theme
from game.ui.canvas import Spot
from game.ui.cards import draw_back, draw_strip
from game.ui.easing import clamp, ease_in_out
from game.ui.layer import Layer
from game.ui.timeline import Clip

EMPTY = theme.mix(theme.PANEL, theme.GROUND, 0.55)
ON_ITS_WAY = 0.25  # the share of its time in which a played card gets to the middle of the floor


def draw_card(painter: Painter, rect: FRect, card: str | None) -> None:
    canvas = painter.canvas
    if card is None:
        canvas.box(rect, EMPTY, 10)
    elif card == "hidden":
        draw_back(canvas, rect, art.CARD_BACK, "turbo")
    else:
        draw_strip(canvas, rect, card_face(painter.setup.content, card))


def is_shared(setup: Setup[Content]) -> bool:
    return sum(seat.is_here for seat in setup.seats) > 1


class RackView:
    def __init__(self, story: Story[State, Content]) -> None:
        self._story = story
        self._layer = Layer()
        self._may_peek: int | None = None  # the holder, once the pointer has been seen away from their hand

    def draw(self, painter: Painter, clips: list[Clip[State]], time: float) -> None:
        state = painter.state
        holder = state.turn.seat if self._story.seat is None else self._story.seat
        hand, display, rung = state.hands[holder], list(state.display), len(state.fallen)
        for clip in clips:  # what is on its way has not arrived
            match clip.event:
                case ev.Picked(seat) | ev.Drew(seat) if seat == holder:
                    hand = hand[:-1]
                case ev.TurnedUp(slot):
                    display[slot] = None
                case ev.Collapsed():
                    rung -= 1
        if self._is_covered(painter, holder):
            hand = tuple("hidden" for _ in hand)
        shown = holder, hand, display, len(state.deck), rung
        self._layer.draw(
            painter.canvas,
            painter.rack.rect,
            (shown, self._story.seat),
            partial(self._paint, painter, *shown),
        )
        for clip in clips:
            self._animate(painter, clip, holder, time)

    @property
    def _is_guarded(self) -> bool:
        story = self._story
        return is_shared(story.setup) and not (story.result or story.is_open)

    def _is_covered(self, painter: Painter, holder: int) -> bool:
        """A pointer that merely rests there as the turn passes must not show the next hand."""
        if not painter.canvas.is_hovered(painter.rack.hand[0].unionall(painter.rack.hand)):
            self._may_peek = holder
            return self._is_guarded
        return self._is_guarded and self._may_peek != holder

    def _paint(
        self,
        painter: Painter,
        holder: int,
        hand: tuple[str, ...],
        display: Sequence[str | None],
        deck: int,
        rung: int,
    ) -> None:
        canvas, rack, scorings = painter.canvas, painter.rack, painter.setup.content.limits.scorings
        canvas.box(rack.rect, theme.PANEL, 0)
        story = self._story
        whose = tr("Your cards") if story.is_you(holder) else tr("Cards of {name}", name=story.names[holder])
        if self._is_guarded and story.seat is not None:
            whose = tr("{name}: point here to look", name=story.names[holder])
        for words, row in (
            (tr("Scorings: {done} of {all}", done=rung, all=scorings), rack.track),
            (tr("Open cards"), rack.display[0]),
            (whose, rack.hand[0]),
        ):
            canvas.text(words, (row.left + 2, row.top - 15), theme.SMALL_STRONG, theme.QUIET, room=row.width)
        for number in range(scorings):
            at = rack.bell(number, scorings)
            if number < rung:
                canvas.sprite(art.bell(canvas.px(44)), at)
            else:
                canvas.icon("bell", at, 24, theme.LINE)
        tip = tr("The game ends with scoring no. {count}, and the most points win.", count=scorings)
        canvas.add(Spot("scoring track", rack.track, tip=tip))
        for rect, card in zip((*rack.display, *rack.hand), (*display, *hand, None, None, None), strict=False):
            draw_card(painter, rect, card)
            if card and card != "hidden":
                canvas.add(Spot(f"about {card}", rect, tip=card_tip(painter.setup.content, card)))
        canvas.box(rack.deck, art.CARD_BACK if deck else EMPTY, 10)
        canvas.text(
            tr_count("Deck  ·  {count} card", "Deck  ·  {count} cards", deck),
            rack.deck.center,
            theme.LABEL,
            align=0.5,
        )
        canvas.add(
            Spot(
                "about the deck",
                rack.deck,
                tip=tr("When it runs out, the discards are shuffled into a new one."),
            )
        )

    def _animate(self, painter: Painter, clip: Clip[State], holder: int, time: float) -> None:
        canvas, rack, share = painter.canvas, painter.rack, clip.share(time)

        def in_hand(seat: int, index: int) -> FRect:
            return rack.hand[max(0, index)] if seat == holder else rack.elsewhere

        def fly(card: str, start: FRect, end: FRect, share: float) -> None:
            centre = Vector2(start.center).lerp(end.center, ease_in_out(share))
            rect = rack.shown.move_to(center=centre)
            canvas.box(rect, theme.RAISED, 10, outline=theme.ACCENT if end is rack.shown else theme.LINE)
            draw_card(painter, rect, card)

        match clip.event:
            case ev.Played(seat, card) | ev.Discarded(seat, card):
                hand = clip.before.hands[seat]
                start = in_hand(seat, hand.index(card) if card in hand else len(hand) - 1)
                if share < 1 - ON_ITS_WAY / 2:
                    fly(card, start, rack.shown, share / ON_ITS_WAY)
                else:
                    fly(
                        card,
                        rack.shown,
                        rack.shown.move_to(top=rack.floor.bottom),
                        1 - (1 - share) * 2 / ON_ITS_WAY,
                    )
            case ev.Picked(seat, slot, card):
                fly(card, rack.display[slot], in_hand(seat, len(clip.after.hands[seat]) - 1), share)
            case ev.Drew(seat, face):
                fly(
                    face if share > 0.5 and not self._is_guarded else "hidden",
                    rack.deck,
                    in_hand(seat, len(clip.after.hands[seat]) - 1),
                    share,
                )
            case ev.TurnedUp(slot, card):
                fly(card if share > 0.4 else "hidden", rack.deck, rack.display[slot], share)
            case ev.Collapsed(tile) if time >= clip.start + clip.wind_up:
                slot_at = rack.bell(len(clip.before.fallen), painter.setup.content.limits.scorings)
                flown = ease_in_out(clamp((time - clip.start - clip.wind_up) / 0.6))
                canvas.sprite(
                    art.bell(canvas.px(44)), painter.camera.to_screen(tile_spot(tile)).lerp(slot_at, flown)
                )
