"""A title's rules, a page at a time. The text is `assets/rules/<title>.md`: `##` begins a page, `-` a point."""

from functools import partial

from pygame import FRect

from game.core.content import asset_text
from game.core.title import AnyTitle
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.table_view import look_of
from game.ui.widgets import Action

TABS = 208


def read_pages(text: str) -> dict[str, list[str]]:
    """Each heading with its points."""
    pages = (page.partition("\n") for page in ("\n" + text).split("\n## ")[1:])
    return {
        heading.strip(): [" ".join(point.split()) for point in ("\n" + body).split("\n- ")[1:]]
        for heading, _, body in pages
    }


class Help(Dialog):
    def __init__(self, shell: Shell, title: AnyTitle) -> None:
        super().__init__(shell)
        self._name = look_of(title).name()
        self._pages = read_pages(asset_text("rules", f"{title.id}.md"))
        self._open = next(iter(self._pages))

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, (980, 640))
        canvas.text(self._name, (inside.left, inside.top + 16), theme.HEADING, room=TABS)
        for row, heading in enumerate(self._pages):
            tab = Action(heading, partial(setattr, self, "_open", heading), primary=heading == self._open)
            widgets.button(canvas, FRect(inside.left, inside.top + 56 + row * 48, TABS, 40), tab)
        widgets.button(
            canvas, FRect(inside.left, inside.bottom - 40, TABS, 40), Action(tr("Close"), self.shell.app.pop)
        )

        page = FRect(inside.left + TABS + 60, inside.top + 56, inside.width - TABS - 60, 0)
        canvas.text(self._open, (page.left - 20, inside.top + 16), theme.HEADING, theme.ACCENT)
        for point in self._pages[self._open]:
            canvas.disc((page.left - 16, page.top + 12), 3, theme.ACCENT)
            page.top += canvas.paragraph(point, page) + 14
