"""Painting only those parts of a frame in which it differs from the one before."""

from collections.abc import Container, Iterable, Sequence
from itertools import filterfalse, zip_longest

from pygame import Rect

from game.ui.sheet import Sheet
from game.ui.strokes import Area, Stroke, Strokes, group

NEAR = 16  # pixels within which two patches become one
MOST_CHANGES = 300  # beyond which one patch for all is quicker


class Easel:
    """Nobody else may paint on its surface, unless it is told to `forget`."""

    def __init__(self) -> None:
        self._shown: Sheet | None = None
        self._size = 0, 0

    def forget(self) -> None:
        self._shown = None

    def show(self, sheet: Sheet) -> list[Rect]:
        """Returns the parts that it has painted."""
        surface = sheet.surface
        before = self._shown
        self.forget()  # if painting fails halfway, nothing on the surface can be trusted
        if before and before.surface is surface and self._size == surface.get_size():
            patches = _patches(_changes(before.strokes, sheet.strokes))
        else:
            patches = [surface.get_rect()]
        strokes = Strokes(sheet.strokes)
        for patch in patches:
            strokes.paint(surface, patch)
        self._shown = sheet
        self._size = surface.get_size()
        return patches


def _changes(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Area]:
    """The areas of the strokes that have come, gone, or changed their place in the order."""
    changed = set(before).symmetric_difference(after)
    if groups := {stroke for stroke in changed if stroke[1] is group}:
        return _changes(_opened(before, groups), _opened(after, groups))
    changes = [stroke[0] for stroke in changed]
    earlier = list(filterfalse(changed.__contains__, before))
    later = list(filterfalse(changed.__contains__, after))
    if earlier != later:
        for pair in zip_longest(earlier, later):
            if pair[0] != pair[1]:
                changes += [stroke[0] for stroke in pair if stroke]
    return changes


def _opened(strokes: Iterable[Stroke], groups: Container[Stroke]) -> list[Stroke]:
    """A group that was made anew often holds much of what the old one did."""
    opened: list[Stroke] = []
    for stroke in strokes:
        if stroke[1] is group and stroke in groups:
            opened += stroke[2][0].strokes
        else:
            opened.append(stroke)
    return opened


def _patches(areas: Sequence[Area]) -> list[Rect]:
    """Few rectangles that hold them all, and do not overlap."""
    if len(areas) > MOST_CHANGES:
        return [Rect(areas[0]).unionall(areas)]
    patches: list[Rect] = []
    for area in areas:
        patch = Rect(area)
        while (index := patch.inflate(NEAR, NEAR).collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return patches
