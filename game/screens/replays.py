"""The saved matches, newest first, a page at a time."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.errors import FileError
from game.core.reader import Glimpse, glimpse
from game.core.saves import saved_matches
from game.core.story import seat_names
from game.core.words import tr, tr_count
from game.screens.labels import headline, kind_label
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import Input, Key, Wheel
from game.ui.scene import Scene
from game.ui.table_view import look_of
from game.ui.widgets import Action

PAGE = (1136, 640)
ROWS = 7
ROW = 72


class Replays(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._paths = saved_matches(shell.home)
        self._pages = max(1, -(-len(self._paths) // ROWS))
        self._turn_to(0)

    def handle(self, action: Input) -> None:
        match action:
            case Key("escape"):
                self._shell.to_menu()
            case Wheel(_, notches) if notches:
                self._turn_to(self._page + (-1 if notches > 0 else 1))

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred(PAGE)
        canvas.text(tr("Replays"), (page.left, page.top + 24), theme.TITLE)
        if not self._paths:
            words = tr("Nothing here yet. Every match you play is kept, and can be watched from this list.")
            canvas.text(words, page.center, colour=theme.QUIET, align=0.5)
        for index, (path, entry) in enumerate(self._entries.items()):
            row = FRect(page.left, page.top + 72 + index * ROW, page.width, ROW - 8)
            canvas.box(row, theme.PANEL)
            if isinstance(entry, Glimpse):
                self._draw_match(canvas, row, entry, f"{index} ")
            else:
                canvas.text(
                    path.name, (row.left + 20, row.top + 21), theme.LABEL, theme.QUIET, room=row.width - 40
                )
                canvas.text(
                    entry, (row.left + 20, row.top + 43), theme.SMALL, theme.DANGER, room=row.width - 40
                )
        back = Action(tr("Back"), self._shell.to_menu)
        widgets.button(canvas, FRect(page.left, page.bottom - 48, 120, 48), back, style=theme.STRONG)
        if self._pages > 1:
            turns = [
                Action(label, partial(self._turn_to, to) if 0 <= to < self._pages else None, icon=icon)
                for label, icon, to in (
                    (tr("Newer"), "left", self._page - 1),
                    (tr("Older"), "right", self._page + 1),
                )
            ]
            used = widgets.button_row(canvas, (page.right, page.bottom - 24), turns)
            words = tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
            canvas.text(words, (used.left - 16, used.centery), theme.SMALL, theme.QUIET, align=1)

    def _draw_match(self, canvas: Canvas, row: FRect, match: Glimpse, key: str) -> None:
        title, setup = match.start.title, match.start.setup
        look = look_of(title)
        for place, seat in enumerate(setup.seats):
            canvas.sprite(look.emblem(seat.side, canvas.px(36)), (row.left + 34 + place * 24, row.centery))
        names = [
            name if seat.is_person else f"{name} ({kind_label(seat.kind).words})"
            for name, seat in zip(seat_names(setup), setup.seats, strict=True)
        ]
        left = row.left + 144
        canvas.text(look.name(), (left, row.top + 21), theme.STRONG)
        canvas.text(", ".join(names), (left, row.top + 44), theme.SMALL, theme.QUIET, room=420)
        outcome = headline(title, setup, match.result) if match.result else tr("Unfinished")
        canvas.text(
            outcome,
            (left + 440, row.top + 21),
            theme.LABEL,
            theme.TEXT if match.result else theme.ACCENT,
            room=300,
        )
        facts = [
            f"{match.start.date.astimezone():%Y-%m-%d %H:%M}",
            tr_count("{count} move", "{count} moves", match.steps),
        ]
        facts += [tr("practice")] * setup.practice
        canvas.text("  ·  ".join(facts), (left + 440, row.top + 44), theme.SMALL, theme.QUIET)
        canvas.add(Spot(f"{key}file", row, tip=str(match.path)))
        actions = [] if match.result else [Action(tr("Continue"), partial(self._shell.resume, match.path))]
        actions.append(Action(tr("Watch"), partial(self._shell.watch, match.path)))
        widgets.button_row(canvas, (row.right - 16, row.centery), actions, key=key)

    def _turn_to(self, page: int) -> None:
        self._page = min(max(page, 0), self._pages - 1)
        self._entries = {path: _entry(path) for path in self._paths[self._page * ROWS :][:ROWS]}


def _entry(path: Path) -> Glimpse | str:
    """A file that cannot be read is listed with the reason."""
    try:
        return glimpse(path, TITLES)
    except FileError as error:
        return str(error).removeprefix(str(path)).lstrip(":, ")
