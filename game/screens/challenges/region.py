"""What the browser's tabs have in common: a list of challenges, of which one is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.core.career import Career
from game.core.challenge import Medal
from game.screens.challenges.entries import Entry
from game.ui.canvas import Canvas, Spot
from game.ui.spots import nearest_towards


class Region:
    def __init__(self, entries: Sequence[Entry], career: Career, play: Callable[[Entry], object]) -> None:
        self.entries = entries
        self.chosen: Entry | None = None
        self._career = career
        self._play = play
        self._areas: dict[Entry, FRect] = {}
        self._focused: str | None = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError

    def scroll(self, rows: int) -> None:
        """Most have room for all."""

    def medal_of(self, entry: Entry) -> Medal | None:
        return self._career.medal_of(entry.id)

    def unsolved(self) -> Entry | None:
        return next((entry for entry in self.entries if not self.medal_of(entry)), None)

    def find(self, challenge: str) -> Entry | None:
        """By its key, or else by its id, for which a player's files must be read."""
        by_key = (entry for entry in self.entries if entry.key == challenge)
        by_id = (entry for entry in self.entries if entry.id == challenge)
        return next(by_key, None) or next(by_id, None)

    def opening_choice(self) -> Entry | None:
        return self.unsolved() or next(iter(self.entries), None)

    def choose(self, entry: Entry | None) -> None:
        self.chosen = entry

    def step(self, way: Vector2) -> None:
        """For an arrow key."""
        if self.chosen in self._areas:
            self.choose(nearest_towards(self._areas, self.chosen, way))

    def follow_focus(self, focused: str | None) -> None:
        if focused != self._focused:
            self._focused = focused
            self.choose(next((one for one in self.entries if _spot_key(one) == focused), self.chosen))

    def offer(self, canvas: Canvas, rect: FRect, entry: Entry, tip: str = "") -> None:
        """One click chooses it, and the next plays it."""
        self._areas[entry] = rect
        canvas.add(Spot(_spot_key(entry), rect, partial(self._press, entry), tip=tip, repeat="rapid"))

    def _press(self, entry: Entry) -> None:
        if entry is self.chosen:
            self._play(entry)
        else:
            self.choose(entry)


def _spot_key(entry: Entry) -> str:
    return f"challenge {entry.key}"
