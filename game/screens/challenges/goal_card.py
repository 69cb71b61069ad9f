"""What a challenge asks, how far the player has come, and what each medal allows."""

from typing import NamedTuple

from pygame import FRect

from game.core.challenge import MEDALS, Challenge, Medal
from game.core.standing import Standing
from game.core.words import tr
from game.ui import theme
from game.ui.canvas import LINE_SPACING, Canvas, Spot
from game.ui.medals import draw_medal, medal_name
from game.ui.table_view import look_of

STYLE = theme.Type(15)
ROW = 26
MOST_LINES = 7


class GoalCard(NamedTuple):
    challenge: Challenge
    standing: Standing
    ceiling: Medal  # the best that the help which was taken still allows
    hint: str = ""  # in place of the description

    def height(self, canvas: Canvas, width: float) -> float:
        rows = 2 if self.challenge.is_puzzle else 3.3
        return 56 + len(self._lines(canvas, width)) * STYLE.size * LINE_SPACING + rows * ROW

    def draw(self, canvas: Canvas, card: FRect) -> None:
        challenge = self.challenge
        file = challenge.file
        look = look_of(challenge.title)
        canvas.box(card, theme.PANEL)
        inside = card.inflate(-32, 0)
        canvas.text(
            challenge.words.name, (inside.left, card.top + 24), theme.STRONG, theme.ACCENT, room=inside.width
        )
        y = card.top + 42
        for line in self._lines(canvas, card.width):
            ink = theme.GOOD if self.hint else theme.TEXT
            canvas.text(line, (inside.left, y + STYLE.size * LINE_SPACING / 2), STYLE, ink)
            y += STYLE.size * LINE_SPACING
        row = FRect(inside.left, y + 6, inside.width, ROW)
        _draw_count(canvas, row, look.label("measure", file.measure).words, self.standing.gained, file.goal)
        row = row.move(0, ROW)
        _draw_count(canvas, row, look.label("unit", file.unit).words, self._spent(), file.limit)
        if not challenge.is_puzzle:
            draw_allowances(canvas, row.move(0, ROW + 5), challenge, self._within_reach())

    def _spent(self) -> int:
        """A round counts from its start, as it does above the table."""
        file = self.challenge.file
        standing = self.standing
        is_under_way = file.unit == "rounds" and standing.gained < file.goal
        return min(standing.ended + 1, file.limit) if is_under_way else standing.begun

    def _within_reach(self) -> list[Medal]:
        file = self.challenge.file
        standing = self.standing
        spent = standing.begun if standing.gained >= file.goal else standing.ended + 1
        allowed = MEDALS[: MEDALS.index(self.ceiling) + 1]
        return [medal for medal in allowed if spent <= file.allows(medal)]

    def _lines(self, canvas: Canvas, width: float) -> tuple[str, ...]:
        return canvas.wrap(self.hint or self.challenge.words.about, STYLE, width - 32)[:MOST_LINES]


def _draw_count(canvas: Canvas, row: FRect, label: str, count: int, of: int) -> None:
    words = tr("{number} of {all}", number=count, all=of)
    width = canvas.text(words, row.midright, theme.STRONG, align=1)
    canvas.text(label, row.midleft, theme.SMALL, theme.QUIET, room=row.width - width - 8)


def draw_allowances(canvas: Canvas, row: FRect, challenge: Challenge, lit: list[Medal]) -> None:
    """The three medals, each with the most that may be spent on it."""
    unit = look_of(challenge.title).label("unit", challenge.file.unit).words
    for place, medal in enumerate(reversed(MEDALS)):
        cell = FRect(row.left + place * row.width / 3, row.top, row.width / 3, row.height)
        most = challenge.file.allows(medal)
        opacity = 1.0 if medal in lit else 0.3
        draw_medal(canvas, medal, (cell.centerx - 18, cell.centery), 24, opacity)
        canvas.text(f"≤ {most}", (cell.centerx, cell.centery), theme.LABEL, opacity=opacity)
        tip = tr("{medal}\n{unit}: {most} or fewer", medal=medal_name(medal), unit=unit, most=most)
        canvas.add(Spot(f"allows {medal}", cell, tip=tip))
