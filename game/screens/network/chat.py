"""The chat, at the foot of the side panel. Folded, it shows what was said last for a little while."""

from collections.abc import Sequence

from pygame import FRect

from game.core.words import tr
from game.network import company
from game.network import messages as m
from game.network.limits import LONGEST_CHAT
from game.network.visit import Visit
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import Input, Key, Notches, Wheel
from game.ui.text_field import TextField
from game.ui.widgets import Action

OPENS = "t"  # the key
LINE = 19
OPEN_ROWS = 7
FOLDED_ROWS = 4
HEAD = 38
FOOT = 56
SHOWN_FOR = 12.0  # s

Row = tuple[str, theme.Colour]


class Chat:
    def __init__(self, visit: Visit, names: Sequence[str], own: Sequence[int]) -> None:
        self._visit = visit
        self._names = names
        self._own = own
        self.field = TextField("", LONGEST_CHAT)
        self.is_open = False
        self.unread = 0
        self._lines = visit.seen.chat
        self._fresh = list(self._lines[-FOLDED_ROWS:])  # they may have been left for whoever comes back
        self._fresh_for = SHOWN_FOR
        self._back = 0  # rows that it is scrolled
        self._notches = Notches()
        self._rect = FRect()

    def take_news(self) -> list[m.Said]:
        """The lines that have come since the last call."""
        last = self._lines[-1].number if self._lines else 0
        self._lines = self._visit.seen.chat
        news = [line for line in self._lines if line.number > last]
        if news:
            self._fresh += news
            self._fresh_for = SHOWN_FOR
        if not self.is_open:
            self.unread += sum(line.remark == "said" and line.seat not in self._own for line in news)
        return news

    def update(self, seconds: float) -> bool:
        self.field.update(seconds)
        self._fresh_for -= seconds
        if self._fresh and self._fresh_for <= 0:
            self._fresh = []
            return True
        return False

    def action(self) -> Action:
        label = f"{tr('Chat')} ({self.unread})" if self.unread else tr("Chat")
        return Action(
            label,
            self.toggle,
            tr("T opens it, and Escape closes it."),
            primary=self.unread > 0,
            repeat="steady",
        )

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self.unread = 0
        self._fresh = []
        self._back = 0

    def handle(self, action: Input) -> bool:
        """While it is open, no key is the table's."""
        match action:
            case Key(name) if name == ("escape" if self.is_open else OPENS):
                self.toggle()
            case Wheel(at) if self.is_open and self._rect.collidepoint(at):
                self._back += self._notches.whole(action)
            case Key("page up" | "page down" as name) if self.is_open:
                self._back += (OPEN_ROWS - 1) * (1 if name == "page up" else -1)
            case _:
                return self.is_open and isinstance(action, Key)
        return True

    def height(self, canvas: Canvas, side: FRect) -> float:
        if self.is_open:
            return HEAD + OPEN_ROWS * LINE + FOOT
        rows = min(FOLDED_ROWS, len(self._rows(canvas, self._fresh, side)))
        return rows * LINE + 20 if rows else 0

    def draw(self, canvas: Canvas, side: FRect) -> None:
        card = self._rect = side.move_to(height=self.height(canvas, side), bottom=side.bottom)
        if not card.height:
            return
        canvas.box(card, theme.RAISED)
        if not self.is_open:
            canvas.add(Spot("chat lines", card, self.toggle))
            _draw_rows(canvas, self._rows(canvas, self._fresh, side)[-FOLDED_ROWS:], card.move(0, 10))
            return
        canvas.add(Spot("chat", card))
        self._draw_head(canvas, card)
        rows = self._rows(canvas, self._lines, side) or [(tr("Nothing has been said yet."), theme.QUIET)]
        self._back = max(0, min(self._back, len(rows) - OPEN_ROWS))
        _draw_rows(canvas, rows[: len(rows) - self._back][-OPEN_ROWS:], card.move(0, HEAD))
        self.field.draw(canvas, FRect(card.left + 12, card.bottom - 50, card.width - 70, 40))
        send = Action(tr("Send"), self._send, icon="play", repeat="rapid", is_default=True)
        widgets.button(canvas, FRect(card.right - 50, card.bottom - 50, 40, 40), send)

    def _draw_head(self, canvas: Canvas, card: FRect) -> None:
        width = canvas.text(tr("Chat"), (card.left + 16, card.top + 20), theme.SMALL_STRONG, theme.QUIET)
        if status := self._visit.seen.status:
            at = card.left + 28 + width, card.top + 20
            canvas.text(
                company.onlooker_words(status), at, theme.FINE, theme.QUIET, room=card.width - width - 72
            )
        close = Action(tr("Close the chat"), self.toggle, icon="close")
        widgets.button(canvas, FRect(card.right - 38, card.top + 6, 30, 26), close)

    def _rows(self, canvas: Canvas, lines: Sequence[m.Said], side: FRect) -> list[Row]:
        return [
            (row, self._ink_of(line))
            for line in lines
            for row in canvas.wrap(company.words_of(line, self._names), theme.SMALL, side.width - 32)
        ]

    def _ink_of(self, line: m.Said) -> theme.Colour:
        if line.remark != "said":
            return theme.ACCENT
        return theme.QUIET if line.seat in self._own else theme.TEXT

    def _send(self) -> None:
        """Enter on an empty line gives the keys back to the table."""
        if not self.field.text.strip():
            self.toggle()
            return
        self._visit.say(self.field.text)
        self.field.clear()
        self._back = 0


def _draw_rows(canvas: Canvas, rows: Sequence[Row], area: FRect) -> None:
    for place, (words, ink) in enumerate(rows):
        canvas.text(words, (area.left + 16, area.top + (place + 0.5) * LINE), theme.SMALL, ink)
