"""Pointing at cards: taking one, and giving up two."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.words import tr, tr_count
from game.titles.crash_by_crash.content import CARDS
from game.titles.crash_by_crash.moves import Exchange, Take
from game.titles.crash_by_crash.view.mode import Desk, Mode
from game.titles.crash_by_crash.view.painter import Painter
from game.titles.crash_by_crash.view.words import card_tip
from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import Prompt


def offer_card(
    canvas: Canvas, key: str, rect: FRect, click: Callable[[], object], tip: str, colour: theme.Colour | None
) -> None:
    """`colour` lights it."""
    if colour and canvas.is_hovered(rect):
        colour = theme.WHITE
    if colour:
        canvas.frame(rect, colour, 10)
    canvas.add(Spot(key, rect, click, tip=tip))


class Taking(Mode):
    def draw_rack(self, painter: Painter) -> None:
        play, rack = self.desk.offer.play, painter.rack
        for slot, card in enumerate(self.desk.state.display):
            if card:
                take = partial(play, Take(slot))
                offer_card(
                    painter.canvas,
                    f"open {slot}",
                    rack.display[slot],
                    take,
                    card_tip(painter.setup.content, card),
                    theme.ACCENT,
                )
        offer_card(
            painter.canvas, "deck", rack.deck, partial(play, Take()), tr("Draw the top card."), theme.ACCENT
        )

    def prompt(self) -> Prompt:
        words = tr_count("Take a card", "Take {count} cards", self.desk.state.turn.owed)
        return Prompt(words, tr("Click an open card, or the deck."))


class Exchanging(Mode):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._hand = [card for card in desk.state.hands[desk.offer.seat] if card != "hidden"]
        self._chosen: int | None = None

    def draw_rack(self, painter: Painter) -> None:
        for index, card in enumerate(self._hand):
            rect, colour = painter.rack.hand[index], theme.DANGER if index == self._chosen else theme.ACCENT
            offer_card(
                painter.canvas,
                f"hand {index}",
                rect,
                partial(self._choose, index),
                card_tip(painter.setup.content, card),
                colour,
            )
            if index == self._chosen:
                painter.canvas.icon("close", (rect.right - 16, rect.top + 14), 20, theme.DANGER)

    def prompt(self) -> Prompt:
        detail = (
            tr("Click two of your cards. You then take two others.")
            if self._chosen is None
            else tr("Click one more.")
        )
        return Prompt(tr("Exchange two cards"), detail)

    def _choose(self, index: int) -> None:
        if self._chosen in (None, index):
            self._chosen = index if self._chosen is None else None
        elif self._chosen is not None:
            first, second = sorted((self._hand[self._chosen], self._hand[index]), key=CARDS.index)
            self.desk.offer.play(Exchange((first, second)))
