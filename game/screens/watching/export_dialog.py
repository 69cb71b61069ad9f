"""Choosing what to export, and waiting for it."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.bots.job import Job
from game.core.files import unused
from game.core.words import tr
from game.drivers.driver import Recording
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.screens.still import Sight
from game.screens.watching.export import WRITERS, Order, export, obstacle, reel_for
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.reel import Shot
from game.ui.table_view import TableView
from game.ui.widgets import Action

SIZES = ((640, 360), (1280, 720), (1920, 1080))
LABELS = 110


class ExportDialog(Dialog):
    def __init__(
        self, shell: Shell, recording: Recording[Any], view: TableView, shot: Shot, sight: Sight
    ) -> None:
        super().__init__(shell)
        self._history = recording.history
        self._name = recording.name
        self._view = view
        self._shot = shot
        self._sight = sight
        self._what, self._suffix, self._size = "moves", ".gif", SIZES[1]
        self._is_bare = False
        self._range = [min(max(1, shot.moment.step), len(self._history.steps))] * 2
        self._lengths: dict[tuple[int, int] | None, float] = {}
        self._job: Job[float] | None = None
        self.path = Path()

    def close(self) -> None:
        self._cancel()

    def update(self, seconds: float) -> bool:
        return bool(self._job and self._job.poll())

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, (680, 520))
        canvas.text(tr("Export"), (inside.left, inside.top + 16), theme.TITLE)
        body = FRect(inside.left, inside.top + 56, inside.width, 40)
        actions = self._draw_job(canvas, body, self._job) if self._job else self._draw_choices(canvas, body)
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), actions)

    def _draw_choices(self, canvas: Canvas, row: FRect) -> list[Action]:
        whats = [
            ("picture", tr("This picture"), ""),
            ("moves", tr("Moves"), ""),
            ("highlights", tr("Highlights"), ""),
        ]
        self._draw_choice(canvas, row, tr("What"), "_what", whats)
        sizes = [(size, "{} × {}".format(*size), "") for size in SIZES]
        self._draw_choice(canvas, row.move(0, 48), tr("Size"), "_size", sizes)
        tip = tr("Without them, the table fills the picture.")
        panels = [(False, tr("With panels"), tip), (True, tr("The table alone"), tip)]
        self._draw_choice(canvas, row.move(0, 96), tr("Show"), "_is_bare", panels)
        row = row.move(0, 48)
        order, problem = self._order(), ""
        if self._what != "picture":
            formats = [(suffix, suffix[1:].upper().replace("WEBP", "WebP"), "") for suffix in WRITERS]
            self._draw_choice(canvas, row.move(0, 96), tr("Format"), "_suffix", formats)
            if order.steps not in self._lengths:
                self._lengths[order.steps] = reel_for(order, self._view, len(self._history.steps)).length
            problem = obstacle(order, self._lengths[order.steps])
            words = problem or tr("It will run {seconds} s.", seconds=round(self._lengths[order.steps]))
            canvas.paragraph(words, row.move(0, 250), theme.SMALL, theme.DANGER if problem else theme.QUIET)
        if self._what == "moves":
            for end, label in enumerate((tr("From move"), tr("To move"))):
                self._draw_end(canvas, row.move(0, 148 + 46 * end), label, end)
        start = None if problem else partial(self._start, order)
        return [
            Action(tr("Close"), self.shell.app.pop),
            Action(tr("Export"), start, problem, primary=True, is_default=True),
        ]

    def _draw_choice(self, canvas: Canvas, row: FRect, label: str, field: str, options: list[Any]) -> None:
        canvas.text(label, row.midleft, room=LABELS - 4)
        box = row.move_to(width=row.width - LABELS, right=row.right)
        widgets.choice(canvas, box, field[1:], options, getattr(self, field), partial(setattr, self, field))

    def _draw_end(self, canvas: Canvas, row: FRect, label: str, end: int) -> None:
        steps, step, key = len(self._history.steps), self._range[end], ("from", "to")[end]
        canvas.text(label, row.midleft, room=LABELS - 4)
        canvas.text(str(step), (row.left + LABELS + 44, row.centery), theme.STRONG, align=1)
        track = FRect(row.left + LABELS + 64, row.top, row.width - LABELS - 168, row.height)
        widgets.slider(
            canvas, track, key, step / max(1, steps), lambda share: self._set(end, round(share * steps))
        )
        nudges = [
            Action(tr("Earlier"), partial(self._set, end, step - 1), icon="minus", repeat="rapid"),
            Action(tr("Later"), partial(self._set, end, step + 1), icon="plus", repeat="rapid"),
        ]
        widgets.button_row(canvas, row.midright, nudges, key=f"{key} ")

    def _draw_job(self, canvas: Canvas, row: FRect, job: Job[float]) -> list[Action]:
        row = row.move(0, 70)
        if job.is_running:
            canvas.text(
                tr("Drawing the frames: {percent}%", percent=round(100 * job.share)),
                row.midleft,
                theme.STRONG,
            )
            widgets.progress_bar(canvas, row.move(0, 44), job.share)
            return [Action(tr("Cancel"), self._cancel)]
        canvas.text(tr("That did not work") if job.problem else tr("Saved"), row.midleft, theme.STRONG)
        canvas.paragraph(
            job.problem or str(self.path),
            row.move(0, 44),
            colour=theme.DANGER if job.problem else theme.QUIET,
        )
        other = (
            Action(tr("Back"), self._cancel)
            if job.problem
            else Action(tr("Show the folder"), partial(self.shell.show_folder, self.path.parent))
        )
        return [other, Action(tr("Close"), self.shell.app.pop, primary=True, is_default=True)]

    def _set(self, end: int, step: int) -> None:
        """The other end gives way."""
        step = min(max(step, 1), len(self._history.steps))
        self._range = [step, max(step, self._range[1])] if end == 0 else [min(step, self._range[0]), step]

    def _order(self) -> Order:
        first, last = self._range
        part = {"picture": str(self._shot.moment.step), "moves": f"{first}-{last}"}.get(
            self._what, self._what
        )
        name = f"{self._name}-{part}{'.png' if self._what == 'picture' else self._suffix}"
        steps = None if self._what == "highlights" else (first, last)
        return Order(
            self.shell.home.exports / name, self._size, steps, self._shot, self._sight, self._is_bare
        )

    def _start(self, order: Order) -> None:
        self.path = unused(order.path)
        self._job = Job(partial(export, self._history, order._replace(path=self.path)))

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
