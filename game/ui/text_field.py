"""One line of text that is being typed: caret, selection, clipboard and input methods."""

import re
import unicodedata
from contextlib import suppress

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.click_guard import DOUBLE_CLICK
from game.ui.inputs import Composing, Input, Key, Motion, Press, Typed

PADDING = 12
JOINER = "\u200d"
SELECTION = theme.mix(theme.GROUND, theme.ACCENT, 0.35)
# Other systems' keys for the same things.
SYNONYMS = {
    "up": "home",
    "down": "end",
    "ctrl+home": "home",
    "ctrl+end": "end",
    "alt+left": "ctrl+left",
    "alt+right": "ctrl+right",
    "alt+backspace": "ctrl+backspace",
    "ctrl+insert": "ctrl+c",
}
WITH_SHIFT = {"insert": "ctrl+v", "delete": "ctrl+x"}
ERASERS = {"backspace": "left", "delete": "right", "ctrl+backspace": "ctrl+left", "ctrl+delete": "ctrl+right"}


class TextField:
    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self._longest = longest
        self._caret = len(text)
        self._anchor = len(text)  # the other end of the selection
        self._composing = ""
        self._history: list[str] = []
        self._scrolled = 0.0  # points that are out of sight at the left
        self._edges: dict[int, float] = {}  # where on the screen the caret can stand
        self._since_press = DOUBLE_CLICK
        self._clicks = 0

    @property
    def selected(self) -> str:
        start, end = self._selection
        return self.text[start:end]

    def clear(self) -> None:
        self._select(0, len(self.text))
        self._insert("")

    def update(self, seconds: float) -> None:
        self._since_press += seconds

    def handle(self, action: Input) -> bool:
        match action:
            case Typed(text):
                self._composing = ""
                self._insert(text)
            case Composing(text):
                self._composing = text
            case Key() if self._composing:
                pass  # the keys are the input method's
            case Key(name, shift):
                name = WITH_SHIFT.get(name, name) if shift else name
                return self._take_key(SYNONYMS.get(name, name), extends=shift)
            case Press(at):
                self._press(self._nearest(at.x))
            case Motion(at) if self._clicks == 1:
                self._caret = self._nearest(at.x)
        return True

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        has_focus = canvas.attention.focused in (None, "text")
        canvas.box(rect, theme.GROUND, 9, outline=theme.ACCENT if has_focus else theme.LINE)
        inside = rect.inflate(-2 * PADDING, -20)
        before = self.text[: self._caret]
        shown = before + self._composing + self.text[self._caret :]
        caret = _width(canvas, before + self._composing)
        self._scrolled = min(self._scrolled, caret, max(0.0, _width(canvas, shown) - inside.width))
        self._scrolled = max(self._scrolled, caret - inside.width)
        left = inside.left - self._scrolled
        self._edges = {stop: left + _width(canvas, self.text[:stop]) for stop in self._stops()}
        start, end = (left + _width(canvas, self.text[:stop]) for stop in self._selection)
        with canvas.clipped(rect.inflate(-PADDING, -4)):
            if self._composing:
                begins = left + _width(canvas, before)
                canvas.box(FRect(begins, inside.bottom, left + caret - begins, 2), theme.TEXT, 0)
            else:
                canvas.box(FRect(start, inside.top, end - start, inside.height), SELECTION, 0)
            canvas.text(shown, (left, rect.centery))
        canvas.caret = FRect(left + caret, inside.top, 2, inside.height)
        if has_focus:
            canvas.box(canvas.caret, theme.ACCENT, 0)
        canvas.add(Spot("text", rect, repeat="rapid", edit=self.handle))

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    def _select(self, anchor: int, caret: int) -> None:
        self._anchor = anchor
        self._caret = caret

    def _take_key(self, name: str, *, extends: bool) -> bool:
        if name in ERASERS:
            if not self.selected:
                self._caret = self._goals()[ERASERS[name]]
            self._insert("")
        elif name in ("left", "right") and self.selected and not extends:
            start, end = self._selection
            self._caret = self._anchor = start if name == "left" else end
        elif name in (goals := self._goals()):
            self._select(self._anchor if extends else goals[name], goals[name])
        elif name == "ctrl+a":
            self._select(0, len(self.text))
        elif name in ("ctrl+c", "ctrl+x", "ctrl+v"):
            with suppress(pygame.error, ValueError):  # a desktop with no clipboard, or one that holds no text
                self._use_clipboard(name)
        elif name == "ctrl+z" and self._history:
            self.text = self._history.pop()
            self._select(len(self.text), len(self.text))
        else:
            return name == "space"
        return True

    def _use_clipboard(self, name: str) -> None:
        if name == "ctrl+v":
            if pasted := pygame.scrap.get_text().strip():
                self._insert(pasted[: 4 * self._longest])
        elif self.selected:
            pygame.scrap.put_text(self.selected)
            if name == "ctrl+x":
                self._insert("")

    def _goals(self) -> dict[str, int]:
        """Where each key takes the caret."""
        caret = self._caret
        end = len(self.text)
        words = [word.start() for word in re.finditer(r"\S+", self.text)]
        return {
            "home": 0,
            "end": end,
            "left": max((stop for stop in self._stops() if stop < caret), default=0),
            "right": min((stop for stop in self._stops() if stop > caret), default=end),
            "ctrl+left": max((word for word in words if word < caret), default=0),
            "ctrl+right": min((word for word in words if word > caret), default=end),
        }

    def _stops(self) -> list[int]:
        """Never between a letter and its accent, or inside a joined emoji."""
        text = self.text
        inner = (
            index
            for index in range(1, len(text))
            if not unicodedata.category(text[index]).startswith("M")
            and JOINER not in text[index - 1 : index + 1]
        )
        return sorted({0, *inner, len(text)})

    def _insert(self, text: str) -> None:
        """In place of the selection. What does not fit is left out of the new text, never of the old."""
        start, end = self._selection
        line = re.sub(r"[\r\n\t]+", " ", text)
        kept = "".join(sign for sign in line if unicodedata.category(sign) not in ("Cc", "Cs"))
        kept = kept[: max(0, self._longest - len(self.text) + end - start)]
        changed = self.text[:start] + kept + self.text[end:]
        if changed != self.text:
            self._history.append(self.text)
        self.text = changed
        self._select(start + len(kept), start + len(kept))

    def _press(self, stop: int) -> None:
        """A second click takes the word, and a third everything."""
        start, end = self._selection
        is_again = self._since_press < DOUBLE_CLICK and start <= stop <= end
        self._clicks = self._clicks + 1 if is_again else 1
        self._since_press = 0.0
        self._select(stop, stop)
        if self._clicks > 2:
            self._select(0, len(self.text))
        elif self._clicks == 2:
            for word in re.finditer(r"\S+", self.text):
                if word.start() <= stop <= word.end():
                    self._select(*word.span())

    def _nearest(self, x: float) -> int:
        return min(self._stops(), key=lambda stop: abs(self._edges.get(stop, 0.0) - x))


def _width(canvas: Canvas, text: str) -> float:
    return canvas.measure(text, theme.BODY) if text else 0.0
