"""The library: every saved match, the one played last first."""

from collections.abc import Callable
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.core import library
from game.core.errors import FileError
from game.core.reader import Glimpse, glimpse, title_of
from game.core.records import feats_in
from game.core.saves import saved_matches
from game.core.story import seat_names
from game.core.words import tr, tr_count
from game.screens import places
from game.screens.labels import headline, kind_label
from game.screens.naming import Naming
from game.screens.shell import Shell
from game.screens.watching.thumbnails import Thumbnails
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import Input, Key, Notches, Wheel
from game.ui.scene import Scene
from game.ui.table_view import look_of
from game.ui.widgets import Action

PAGE = (1136, 668)
ROWS = 6
ROW = 82
PICTURE = 118
EVERY, FAVOURITES = "all", "favourites"


class Entry(NamedTuple):
    match: Glimpse | None
    note: library.Note
    problem: str = ""  # with the replay, or with its note


class Library(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._filter, self._top = shell.library_view
        self._notches = Notches()
        self._entries: dict[Path, Entry] = {}
        self._title_of = cache(partial(title_of, titles=TITLES))
        self._deleted: list[tuple[Path, Path]] = []  # where each is now, and where it was
        self._has_drawn = False
        self.thumbnails = Thumbnails(shell.home)
        self._refresh()

    def close(self) -> None:
        self.thumbnails.close()

    def update(self, seconds: float) -> bool:
        return self._has_drawn and self.thumbnails.update()

    def handle(self, action: Input) -> None:
        match action:
            case Key("escape"):
                self._shell.go(places.Menu())
            case Key("page up"):
                self._scroll_to(self._top - ROWS)
            case Key("page down"):
                self._scroll_to(self._top + ROWS)
            case Key("home"):
                self._scroll_to(0)
            case Key("end"):
                self._scroll_to(len(self._paths))
            case Wheel():
                self._scroll_to(self._top - self._notches.whole(action))

    def draw(self, canvas: Canvas) -> None:
        page, shell, self._has_drawn = canvas.centred(PAGE), self._shell, True
        canvas.text(tr("Replays"), (page.left, page.top + 20), theme.TITLE)
        tools = [
            Action(tr("Career"), partial(shell.go, places.Career("record"))),
            Action(tr("Show the folder"), partial(shell.show_folder, shell.home.replays)),
        ]
        widgets.button_row(canvas, (page.right, page.top + 20), tools)
        filters = [(EVERY, tr("All"), ""), (FAVOURITES, tr("Favourites"), "")]
        filters += [(key, look_of(title).name(), "") for key, title in TITLES.items()]
        strip = FRect(page.left, page.top + 56, page.width, 52)
        canvas.box(strip, theme.PANEL)
        widgets.choice(canvas, strip.inflate(-12, -12), "show", filters, self._filter, self._set_filter)
        if not self._entries:
            words = tr(
                "Nothing here yet. Every match you play is kept, and you can drop a replay on this window."
            )
            canvas.text(words, page.center, colour=theme.QUIET, align=0.5)
        for index, (path, entry) in enumerate(self._entries.items()):
            self._draw_entry(
                canvas,
                FRect(page.left, strip.bottom + 10 + index * ROW, page.width, ROW - 8),
                path,
                entry,
                f"{index} ",
            )
        self._draw_foot(canvas, FRect(page.left, page.bottom - 48, page.width, 48))

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        widgets.button(
            canvas,
            foot.move_to(width=120),
            Action(tr("Back"), partial(self._shell.go, places.Menu())),
            style=theme.STRONG,
        )
        if self._deleted:
            undo = Action(tr("Undo"), self._undo, primary=True, repeat="steady")
            used = widgets.button_row(canvas, (foot.left + 144, foot.centery), [undo], align=0)
            words = tr_count("A replay was deleted.", "{count} replays were deleted.", len(self._deleted))
            canvas.text(words, (used.right + 12, foot.centery))
        if len(self._paths) > ROWS:
            end = self._top + ROWS
            newer = partial(self._scroll_to, self._top - ROWS) if self._top else None
            older = partial(self._scroll_to, end) if end < len(self._paths) else None
            turns = [
                Action(tr("Newer"), newer, icon="left", repeat="rapid"),
                Action(tr("Older"), older, icon="right", repeat="rapid"),
            ]
            used = widgets.button_row(canvas, foot.midright, turns)
            words = tr("{first} to {last} of {all}", first=self._top + 1, last=end, all=len(self._paths))
            canvas.text(words, (used.left - 16, used.centery), theme.SMALL, theme.QUIET, align=1)

    def _draw_entry(self, canvas: Canvas, row: FRect, path: Path, entry: Entry, key: str) -> None:
        canvas.box(row, theme.PANEL)
        canvas.add(Spot(f"{key}file", row, tip=f"{path}\n{entry.problem}".strip()))
        match, note, actions = entry.match, entry.note, []
        if match:
            self._draw_match(canvas, row, match, entry)
            if not match.result:
                actions.append(Action(tr("Continue"), partial(self._shell.resume, path)))
            star = (tr("No favourite"), "starred") if note.favourite else (tr("Favourite"), "star")
            actions += [
                Action(tr("Watch"), partial(self._shell.watch, path)),
                Action(star[0], partial(self._note, path, favourite=not note.favourite), icon=star[1]),
                Action(tr("Rename"), partial(self._rename, path, note.name), icon="pencil"),
            ]
        else:
            canvas.text(
                path.name, (row.left + 20, row.top + 25), theme.LABEL, theme.QUIET, room=row.width - 90
            )
            canvas.text(
                entry.problem, (row.left + 20, row.top + 49), theme.SMALL, theme.DANGER, room=row.width - 90
            )
        actions.append(Action(tr("Delete"), partial(self._delete, path), icon="bin"))
        widgets.button_row(canvas, (row.right - 16, row.centery), actions, key=key)

    def _draw_match(self, canvas: Canvas, row: FRect, match: Glimpse, entry: Entry) -> None:
        title, setup = match.title, match.setup
        look, picture = look_of(title), row.move_to(width=PICTURE)
        if thumbnail := self.thumbnails.picture(match.path, canvas.pixel_rect(picture).size):
            canvas.sheet.cover(canvas.pixel_rect(picture), thumbnail)
            canvas.round_off(row, theme.GROUND)
        else:
            canvas.sprite(look.emblem(setup.seats[0].side, canvas.px(36)), picture.center, 0.4)
        names = [
            name if seat.is_person or seat.is_automa else f"{name} ({kind_label(title, seat.kind).words})"
            for name, seat in zip(seat_names(setup), setup.seats, strict=True)
        ]
        left, about = picture.right + 16, [look.name()] * bool(entry.note.name)
        canvas.text(entry.note.name or look.name(), (left, row.top + 24), theme.STRONG, room=410)
        words = entry.problem or "  ·  ".join([*about, ", ".join(names)])
        for line, part in enumerate(canvas.wrap(words, theme.SMALL, 410)[:2]):
            canvas.text(
                part,
                (left, row.top + 45 + 16 * line),
                theme.SMALL,
                theme.DANGER if entry.problem else theme.QUIET,
            )
        outcome = headline(title, setup, match.result) if match.result else tr("Unfinished")
        canvas.text(
            outcome,
            (left + 424, row.top + 24),
            theme.LABEL,
            theme.TEXT if match.result else theme.ACCENT,
            room=260,
        )
        facts = [
            tr("{date:%Y-%m-%d %H:%M}", date=_local(match.date)),
            tr_count("{count} move", "{count} moves", match.steps),
        ]
        facts += [tr("practice")] * setup.practice
        canvas.text(" · ".join(facts), (left + 424, row.top + 45), theme.SMALL, theme.QUIET)

    def _refresh(self) -> None:
        paths = saved_matches(self._shell.home)
        if self._filter == FAVOURITES:
            paths = list(filter(library.is_favourite, paths))
        elif self._filter != EVERY:
            paths = [path for path in paths if self._title_of(path) == self._filter]
        self._paths = paths
        self._entries = {}
        self._scroll_to(self._top)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, len(self._paths) - ROWS))
        self._shell.library_view = self._filter, self._top
        paths = self._paths[self._top : self._top + ROWS]
        if paths != list(self._entries):
            self._entries = {path: self._entries.get(path) or _entry(path) for path in paths}
            self.thumbnails.want([path for path, entry in self._entries.items() if entry.match])

    def _set_filter(self, key: str) -> None:
        self._filter = key
        self._top = 0
        self._refresh()

    def _change(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except FileError as error:
            self._shell.app.notify(str(error))
        self._refresh()

    def _note(self, path: Path, **changes: object) -> None:
        self._change(partial(library.change_note, path, **changes))

    def _rename(self, path: Path, name: str) -> None:
        self._shell.app.push(
            Naming(self._shell, tr("Name this match"), name, lambda new: self._note(path, name=new))
        )

    def _delete(self, path: Path) -> None:
        self._shell.career.keep(feats_in(path, TITLES))
        self._change(lambda: self._deleted.append((library.delete(self._shell.home, path), path)))

    def _undo(self) -> None:
        self._change(partial(library.restore, *self._deleted.pop()))


def _entry(path: Path) -> Entry:
    """A file that cannot be read is listed with the reason."""
    match = None
    try:
        match = glimpse(path, TITLES)
        return Entry(match, library.read_note(path))
    except FileError as error:
        problem = str(error).removeprefix(str(path)).lstrip(":, ")
        return Entry(match, library.Note(), f"{path.name}{problem}" if match else problem)


def _local(date: datetime) -> datetime:
    """A clock that was never set gives a date that not every system can convert."""
    try:
        return date.astimezone()
    except (OSError, OverflowError, ValueError):
        return date
