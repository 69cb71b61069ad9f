"""The career: its tabs, and the reading of the replays that most of them need."""

from functools import partial

from pygame import FRect

from game.bots.job import Job
from game.core.career import damaged_careers
from game.core.records import Records, Tallies, gather
from game.core.words import later, tr, tr_count
from game.screens import places
from game.screens.career.aim import AimPage
from game.screens.career.medals import draw_medals
from game.screens.career.opponents import draw_opponents
from game.screens.career.people import PeoplePage
from game.screens.career.record import draw_record
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import Input, Key
from game.ui.scene import Scene
from game.ui.widgets import Action

PAGE = (1136, 668)
TABS = {
    "medals": later("Medals"),
    "record": later("Record"),
    "opponents": later("Opponents"),
    "people": later("Head to head"),
    "aim": later("Your aim"),
}
TURNS = {Key("page up"): -1, Key("page down"): 1}


class CareerScreen(Scene):
    def __init__(self, shell: Shell, page: str) -> None:
        shell.career.reload()
        self._shell = shell
        self._damaged = damaged_careers(shell.home)
        self._people = PeoplePage(shell)
        self._aim = AimPage(shell)
        self._job: Job[Records] = Job(keeps_process=True)
        self.page = page
        self.records: Records | None = None
        self._read_on(None)

    @property
    def is_reading(self) -> bool:
        return self._job.is_running

    def close(self) -> None:
        self._job.cancel(tidily=False)

    def update(self, seconds: float) -> bool:
        if not self._job.poll():
            return False
        if records := self._job.result:
            self.records = records
            self._aim.take(records)
            self._shell.career.keep(records.feats)
            if records.unread:
                self._read_on(records.known)
        if not self.is_reading:
            self._job.cancel()
        return records is not None or not self.is_reading

    def handle(self, action: Input) -> None:
        if action == Key("escape"):
            self._shell.go(places.Menu())
        elif isinstance(action, Key) and action in TURNS:
            pages = list(TABS)
            self.page = pages[(pages.index(self.page) + TURNS[action]) % len(pages)]

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred(PAGE)
        canvas.text(tr("Career"), (page.left, page.top + 24), theme.TITLE)
        strip = FRect(page.right - 760, page.top, 760, 48)
        canvas.box(strip, theme.PANEL)
        tabs = [(key, tr(name), "") for key, name in TABS.items()]
        widgets.choice(canvas, strip.inflate(-8, -8), "page", tabs, self.page, partial(setattr, self, "page"))
        self._draw_page(canvas, FRect(page.left, page.top + 60, page.width, page.height - 120))
        foot = FRect(page.left, page.bottom - 48, page.width, 48)
        back = Action(tr("Back"), partial(self._shell.go, places.Menu()))
        widgets.button(canvas, foot.move_to(width=120), back, style=theme.STRONG)
        self._draw_status(canvas, FRect(foot.left + 144, foot.top, foot.width - 144, foot.height))

    def _read_on(self, known: Tallies | None) -> None:
        self._job.begin(partial(gather, self._shell.home, TITLES, known))

    def _draw_page(self, canvas: Canvas, area: FRect) -> None:
        if self.page == "medals":
            draw_medals(canvas, area, self._shell)
        elif self.records is None:
            canvas.box(area, theme.PANEL)
            words = self._job.problem or tr("Reading your replays")
            canvas.text(words, area.center, colour=theme.QUIET, align=0.5, room=area.width - 48)
        elif self.page == "record":
            draw_record(canvas, area, self._shell, self.records)
        elif self.page == "opponents":
            draw_opponents(canvas, area, self._shell, self.records)
        elif self.page == "people":
            self._people.draw(canvas, area, self.records)
        else:
            self._aim.draw(canvas, area)

    def _draw_status(self, canvas: Canvas, row: FRect) -> None:
        """Whatever makes the figures incomplete."""
        records = self.records
        if problem := self._shell.career.saving_problem:
            _warn(canvas, row, tr("Your career is not being saved. {cause}", cause=problem))
        elif self._job.problem:
            _warn(canvas, row, self._job.problem)
        elif records and records.unread:
            bar = row.move_to(width=200, right=row.right)
            widgets.progress_bar(canvas, bar, len(records.known) / (len(records.known) + records.unread))
            words = tr_count(
                "{count} replay is still to be read", "{count} replays are still to be read", records.unread
            )
            canvas.text(words, (bar.left - 16, bar.centery), theme.SMALL, theme.QUIET, align=1)
        elif self._damaged:
            show = Action(tr("Show the folder"), partial(self._shell.show_folder, self._shell.home.root))
            used = widgets.button_row(canvas, row.midright, [show])
            words = tr("A damaged career file was kept as {kept}.", kept=self._damaged[-1].name)
            _warn(canvas, row.move_to(width=used.left - row.left - 16), words)


def _warn(canvas: Canvas, row: FRect, words: str) -> None:
    canvas.text(words, row.midright, theme.SMALL, theme.DANGER, align=1, room=row.width)
    canvas.add(Spot("warning", row, tip=words))
