"""Painting only those parts of a frame in which it differs from the one before."""

from collections.abc import Container, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import filterfalse

from pygame import Rect

from game.ui.sheet import Sheet
from game.ui.strokes import Area, Stroke, Strokes, group

NEAR = 48  # pixels within which two patches may become one
PATCH_COST = 20_000  # pixels that can be painted in the time that one more patch takes
MOST_PATCHES = 40  # beyond which one for all is quicker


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
        changes += [stroke[0] for stroke in _out_of_order(earlier, later)]
    return changes


def _out_of_order(earlier: list[Stroke], later: list[Stroke]) -> list[Stroke]:
    """Without these, the two lists would be alike."""
    matcher = SequenceMatcher(None, earlier, later, autojunk=False)
    return [
        stroke
        for kind, start, end, later_start, later_end in matcher.get_opcodes()
        if kind != "equal"
        for stroke in (*earlier[start:end], *later[later_start:later_end])
    ]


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
    """Few rectangles that hold them all, and little else."""
    patches: list[Rect] = []
    for area in sorted(set(areas), key=lambda area: area[2] * area[3], reverse=True):
        patch = Rect(area)
        while (index := _partner(patch, patches)) is not None:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
        if len(patches) > MOST_PATCHES:
            return [patch.unionall(areas)]
    return patches


def _partner(patch: Rect, patches: list[Rect]) -> int | None:
    for index in patch.inflate(NEAR, NEAR).collidelistall(patches):
        other = patches[index]
        both = patch.union(other)
        if both.w * both.h <= patch.w * patch.h + other.w * other.h + PATCH_COST:
            return index
    return None
