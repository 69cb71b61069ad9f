"""The campaign: a constellation for each chapter, a star for each challenge, and a planet for each battle."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.career import Career
from game.core.collection import Chapter, chapters_of, stock_words
from game.core.words import tr
from game.screens.challenges import sky
from game.screens.challenges.entries import Entry, chapter_entries
from game.screens.challenges.region import Region
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.medals import medal_points
from game.ui.theme import Colour, mix, rgb

COLUMNS = 3
TINTS = tuple(map(rgb, ("#4fa3ff", "#3fd6b8", "#9ad14b", "#ff9f4a", "#ff6b9d", "#a77bff")))
# In hundredths of a constellation's room, from where the path comes in to where it leaves. A short chapter goes
# without the stars before the last.
FIGURES = (
    ((0, 18), (23, 2), (45, 22), (27, 48), (8, 76), (36, 96), (58, 70), (84, 86), (98, 42)),
    ((0, 44), (14, 84), (38, 98), (34, 58), (26, 16), (52, 2), (60, 40), (72, 78), (100, 36)),
    ((0, 30), (20, 2), (46, 10), (72, 0), (96, 22), (66, 40), (36, 50), (44, 88), (88, 88)),
    ((12, 6), (0, 46), (10, 88), (36, 98), (34, 58), (48, 20), (64, 52), (72, 92), (100, 48)),
    ((0, 52), (16, 16), (28, 56), (20, 96), (48, 86), (52, 44), (60, 4), (86, 10), (96, 62)),
    ((0, 70), (24, 96), (54, 98), (84, 88), (100, 52), (88, 14), (58, 0), (24, 16), (54, 52)),
)
LABEL = 62  # points kept for a chapter's name
LINK_GAP = 17  # points between a star's middle and a line


class Constellation(NamedTuple):
    chapter: Chapter
    entries: Sequence[Entry]
    tint: Colour
    stars: Sequence[Vector2]
    label: FRect


class StarMap(Region):
    def __init__(self, title: str, career: Career, play: Callable[[Entry], object]) -> None:
        self._title = title
        self._chapters = [(chapter, chapter_entries(title, chapter)) for chapter in chapters_of(title)]
        super().__init__([entry for _, entries in self._chapters for entry in entries], career, play)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        constellations = [self._lay_out(number, area) for number in range(len(self._chapters))]
        pixels = canvas.pixel_rect(area)
        canvas.sheet.cover(pixels, sky.sky(pixels.size, tuple(_cloud(one, area) for one in constellations)))
        canvas.round_off(area, theme.GROUND, 16)
        for earlier, later in pairwise(constellations):
            is_travelled = self.medal_of(earlier.entries[-1]) is not None
            ink = theme.ACCENT if is_travelled else sky.STARLIGHT
            canvas.dots(_voyage(earlier.stars[-1], later.stars[0]), 1.7, ink, 0.9 if is_travelled else 0.5)
        for number, constellation in enumerate(constellations, 1):
            self._draw_links(canvas, constellation)
            self._draw_label(canvas, number, constellation)
            self._draw_stars(canvas, constellation)
        if unsolved := self.unsolved():
            self._mark_next(canvas, area, self._areas[unsolved])

    def _lay_out(self, number: int, area: FRect) -> Constellation:
        """The path winds: along the top from the left, and back along the bottom."""
        chapter, entries = self._chapters[number]
        row, column = divmod(number, COLUMNS)
        is_way_back = row % 2 == 1
        inside = area.inflate(-16, -16)
        rows = max(2, math.ceil(len(self._chapters) / COLUMNS))
        cell = FRect(inside.topleft, (inside.width / COLUMNS, inside.height / rows))
        cell.move_ip(cell.width * (COLUMNS - 1 - column if is_way_back else column), cell.height * row)
        label = cell.inflate(-24, 0).move_to(height=LABEL)
        room = cell.inflate(-84, -LABEL - 64).move(0, -LABEL / 2 if is_way_back else LABEL / 2)
        if is_way_back:
            label.bottom = cell.bottom
        figure = FIGURES[number % len(FIGURES)]
        stars = []
        for x, y in (*figure[: len(entries) - 1], figure[-1]):
            across = 100 - x if is_way_back else x
            stars.append(Vector2(room.left + room.width * across / 100, room.top + room.height * y / 100))
        return Constellation(chapter, entries, TINTS[number % len(TINTS)], stars, label)

    def _draw_links(self, canvas: Canvas, constellation: Constellation) -> None:
        for entry, (start, end) in zip(constellation.entries, pairwise(constellation.stars), strict=False):
            is_travelled = self.medal_of(entry) is not None
            ink = mix(constellation.tint, theme.WHITE, 0.55 if is_travelled else 0.1)
            ends = start.move_towards(end, LINK_GAP), end.move_towards(start, LINK_GAP)
            canvas.line(*ends, ink, 2 if is_travelled else 1)

    def _draw_label(self, canvas: Canvas, number: int, constellation: Constellation) -> None:
        label = constellation.label
        words = constellation.chapter.words
        ink = mix(constellation.tint, theme.WHITE, 0.55)
        name = f"{number}  {words.name}"
        canvas.text(name, (label.centerx, label.top + 20), theme.STRONG, ink, align=0.5, room=label.width)
        points = sum(medal_points(self.medal_of(entry)) for entry in constellation.entries)
        tally = tr("{number} of {all}", number=points, all=medal_points("gold") * len(constellation.entries))
        width = canvas.text(tally, (label.centerx + 9, label.top + 42), theme.SMALL, theme.QUIET, align=0.5)
        star = label.centerx - width / 2 - 2, label.top + 42
        canvas.icon("starred", star, 15, theme.ACCENT if points else theme.QUIET)
        rule = tr("Bronze is worth one star, silver two and gold three.")
        canvas.add(Spot(f"chapter {number}", label, tip=f"{words.name}\n{words.about} {rule}"))
        canvas.pieces.append(label.inflate(-40, -16))

    def _draw_stars(self, canvas: Canvas, constellation: Constellation) -> None:
        for entry, at in zip(constellation.entries, constellation.stars, strict=True):
            is_battle = entry is constellation.entries[-1]
            side = (sky.PLANET if is_battle else sky.STAR) + 14
            rect = FRect(0, 0, side, side).move_to(center=at)
            (sky.draw_planet if is_battle else sky.draw_star)(
                canvas, at, self.medal_of(entry), constellation.tint
            )
            is_hovered = canvas.is_hovered(rect)
            if entry is self.chosen:
                canvas.ring(at, side / 2, theme.WHITE, 2.5)
            elif is_hovered:
                canvas.ring(at, side / 2, theme.QUIET, 1.5)
            self.offer(
                canvas, rect, entry, stock_words(self._title, entry.key).words.name if is_hovered else ""
            )
            canvas.pieces.append(rect.inflate(-8, -8))

    def _mark_next(self, canvas: Canvas, area: FRect, star: FRect) -> None:
        canvas.ring(star.center, star.width / 2 + 5, theme.ACCENT, 3)
        widgets.pill(
            canvas, tr("Next"), (star.centerx, star.top - 20), theme.ACCENT, area, theme.SMALL_STRONG
        )


def _cloud(constellation: Constellation, area: FRect) -> sky.Cloud:
    middle = sum(constellation.stars, Vector2()) / len(constellation.stars) - area.topleft
    return round(middle.x / area.width, 3), round(middle.y / area.height, 3), constellation.tint


def _voyage(start: Vector2, end: Vector2) -> list[Vector2]:
    """A gentle arc from one chapter's battle to the next one's first star."""
    bend = start.lerp(end, 0.5) + (end - start).rotate(-90) * 0.22
    count = max(2, round(start.distance_to(end) / 8))
    shares = (dot / count for dot in range(count))
    dots = (start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares)
    return [dot for dot in dots if dot.distance_to(start) > 30 and dot.distance_to(end) > LINK_GAP]
