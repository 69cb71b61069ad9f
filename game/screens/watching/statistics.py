"""Wins and losses by game and opponent, and how well the player flicks."""

from functools import partial

from pygame import FRect

from game.bots.job import Job
from game.core.records import Outcome, Records, gather
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.labels import kind_label
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.table_view import look_of
from game.ui.widgets import Action

OPPONENTS = {
    kind: title for title in TITLES.values() for kind in title.opponents
}  # each with a title that has it
OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")
ROW = 44
COLUMN = 130


class Statistics(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.job = Job(partial(gather, shell.home, TITLES))

    def close(self) -> None:
        self.job.cancel()

    def update(self, seconds: float) -> bool:
        return self.job.poll()

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, (820, 290 + ROW * len(TITLES)))
        canvas.text(tr("Statistics"), (inside.left, inside.top + 16), theme.TITLE)
        about = tr(
            "Won, drawn and lost, by the strongest opponent. Practice and games between people do not count."
        )
        canvas.text(about, (inside.left, inside.top + 50), theme.SMALL, theme.QUIET, room=inside.width)
        row = FRect(inside.left, inside.top + 72, inside.width, ROW)
        if self.job.result:
            _draw_records(canvas, row, self.job.result)
        elif self.job.problem:
            canvas.paragraph(self.job.problem, row, colour=theme.DANGER)
        else:
            canvas.text(tr("Reading your replays"), row.move(0, 80).midleft, theme.STRONG)
            widgets.progress_bar(canvas, row.move(0, 120), self.job.share)
        close = Action(tr("Close"), self.shell.app.pop, primary=True, is_default=True)
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), [close])


def _draw_records(canvas: Canvas, row: FRect, records: Records) -> None:
    columns = {
        kind: row.right - COLUMN * (len(OPPONENTS) - place - 0.5) for place, kind in enumerate(OPPONENTS)
    }
    for kind, x in columns.items():
        canvas.text(
            kind_label(OPPONENTS[kind], kind).words, (x, row.centery), theme.LABEL, theme.QUIET, align=0.5
        )
    for index, title in enumerate(TITLES.values()):
        row = row.move(0, ROW)
        if index % 2 == 0:
            canvas.box(row, theme.RAISED, 8)
        canvas.text(look_of(title).name(), (row.left + 12, row.centery), theme.LABEL)
        for kind in (kind for kind in OPPONENTS if kind in title.opponents):
            counts = [records.outcomes[title.id, kind, outcome] for outcome in OUTCOMES]
            ink = theme.TEXT if any(counts) else theme.LINE
            canvas.text(
                " – ".join(map(str, counts)), (columns[kind], row.centery), theme.STRONG, ink, align=0.5
            )
    hits, attempts = records.hits.total(), records.attempts.total()
    words = (
        tr(
            "Flick accuracy: {percent}%. Flicks at an enemy: {attempts}. Hits: {hits}.",
            percent=round(100 * hits / attempts),
            attempts=attempts,
            hits=hits,
        )
        if attempts
        else tr("Flick accuracy: no flick at an enemy yet.")
    )
    canvas.text(words, (row.left + 12, row.centery + ROW + 4), theme.BODY, theme.GOOD)
