"""A title's rules, a page at a time.

The text is `assets/rules/<title>.md`, and for another language in a folder of its code. `##` begins a page, `-` a
point, and `![caption](number)` names the page's picture.
"""

import re
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.content import asset_text
from game.core.title import AnyTitle
from game.core.words import language, tr
from game.screens import figures
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.inputs import Input, Key, Wheel
from game.ui.table_view import look_of
from game.ui.widgets import Action

TABS = 196
GAP = 11  # between two points
NOTCH = 48  # points that the wheel scrolls by


class Page(NamedTuple):
    heading: str
    caption: str
    figure: int
    points: list[str]


def read_pages(title: str) -> list[Page]:
    folder = [] if language() == "en" else [language()]
    pages = []
    for section in ("\n" + asset_text("rules", *folder, f"{title}.md")).split("\n## ")[1:]:
        head, *points = section.split("\n- ")
        if not (found := re.fullmatch(r"(.+)\s+!\[(.+)\]\((\d+)\)\s*", head)):
            raise ValueError(f"a page of {title} lacks its heading or its picture")
        pages.append(Page(found[1], found[2], int(found[3]), [" ".join(point.split()) for point in points]))
    return pages


def is_house_rule(point: str) -> bool:
    return point.startswith(tr("House rule"))


class Help(Dialog):
    largest_size = theme.LARGEST_SIZE

    def __init__(self, shell: Shell, title: AnyTitle) -> None:
        super().__init__(shell)
        self._title = title
        self._pages = read_pages(title.id)
        self._open = self._pages[0]
        self._scrolled = 0.0
        self._overflow = 0.0  # points by which the page is longer than its room

    def handle(self, action: Input) -> None:
        steps = {
            "page up": -8 * NOTCH,
            "page down": 8 * NOTCH,
            "home": -self._overflow,
            "end": self._overflow,
        }
        match action:
            case Wheel(_, notches):
                self._scrolled = clamp(self._scrolled - notches * NOTCH, 0, self._overflow)
            case Key(name) if name in steps:
                self._scrolled = clamp(self._scrolled + steps[name], 0, self._overflow)
            case _:
                super().handle(action)

    def _turn_to(self, page: Page) -> None:
        self._open = page
        self._scrolled = 0.0

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(
            canvas, (min(1240, canvas.rect.width - 16), min(672, canvas.rect.height - 16))
        )
        page = self._open
        pitch = min(48, (inside.height - 100) / len(self._pages))
        side = min(figures.SIDE, inside.width / 3.1)
        canvas.text(look_of(self._title).name(), (inside.left, inside.top + 16), theme.HEADING, room=TABS)
        for row, one in enumerate(self._pages):
            tab = Action(one.heading, partial(self._turn_to, one), primary=one is page)
            widgets.button(canvas, FRect(inside.left, inside.top + 56 + row * pitch, TABS, pitch - 8), tab)
        close = Action(tr("Close"), self.shell.app.pop, is_default=True)
        widgets.button(canvas, FRect(inside.left, inside.bottom - 40, TABS, 40), close)
        figure = FRect(inside.right - side, inside.top + 56, side, side)
        self._draw_figure(canvas, figure, page)
        text = FRect(
            inside.left + TABS + 52, figure.top, figure.left - inside.left - TABS - 76, inside.height - 56
        )
        canvas.text(page.heading, (text.left - 24, inside.top + 16), theme.HEADING, theme.ACCENT)
        self._draw_text(canvas, text, page)
        if page is self._pages[0]:
            keys = tr(
                "By keyboard: N or the arrows go through what is lit, Enter picks it, and Tab reaches the buttons."
            )
            canvas.paragraph(keys, figure.move_to(top=figure.bottom + 56), theme.SMALL)
        if any(map(is_house_rule, page.points)):
            canvas.icon("house", (figure.left + 9, inside.bottom - 29), 18, theme.GOOD)
            words = tr("A house rule is our own, where the sources are silent or made a poor game.")
            canvas.paragraph(
                words,
                FRect(figure.left + 26, inside.bottom - 38, figure.width - 26, 0),
                theme.SMALL,
                theme.GOOD,
            )

    def _draw_text(self, canvas: Canvas, room: FRect, page: Page) -> None:
        whole = room.move(0, -self._scrolled)
        with canvas.clipped(room.inflate(60, 0)):
            length = _draw_points(canvas, whole, page.points) - whole.top
        self._overflow = max(0.0, length - room.height)
        if self._overflow:
            track = FRect(room.right + 10, room.top, 4, room.height)
            widgets.scroll_bar(
                canvas, track, self._scrolled / length, (self._scrolled + room.height) / length
            )

    def _draw_figure(self, canvas: Canvas, rect: FRect, page: Page) -> None:
        area = canvas.pixel_rect(rect)
        canvas.sheet.cover(area, figures.picture(self._title.id, page.figure, max(area.size), language()))
        canvas.round_off(rect, theme.PANEL)
        canvas.paragraph(page.caption, rect.move_to(top=rect.bottom + 8), theme.SMALL, theme.QUIET)


def _draw_points(canvas: Canvas, row: FRect, points: list[str]) -> float:
    """Returns where they end."""
    for point in points:
        bullet = row.left - 16, row.top + 11
        if is_house_rule(point):
            canvas.icon("house", bullet, 18, theme.GOOD)
        else:
            canvas.disc(bullet, 3, theme.ACCENT)
        ink = theme.GOOD if is_house_rule(point) else theme.TEXT
        row = row.move(0, canvas.paragraph(point, row, theme.BODY, ink) + GAP)
    return row.top - GAP
