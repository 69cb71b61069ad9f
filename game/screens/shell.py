"""What the screens share, and the ways from one to another.

Screens are imported on the way to them: they lead to each other in circles, and the menu opens sooner.
"""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.core import words
from game.core.chance import fresh_seed
from game.core.content import load_content, stock_content, unused_overrides
from game.core.errors import FlickboxError
from game.core.home import Home
from game.core.match import Match
from game.core.reader import read_replay
from game.core.replay import Replay
from game.core.saves import branch_match, latest_unfinished, resume_match, start_match
from game.core.settings import SettingsFile
from game.core.setups import make_setup
from game.core.title import AnyTitle, Setup
from game.core.words import tr
from game.screens.question import Question, Wording
from game.screens.saving import Saving
from game.titles.catalogue import TITLES
from game.ui.app import App
from game.ui.canvas import Taste
from game.ui.inputs import Key
from game.ui.table_view import look_of
from game.ui.window import set_full_screen

MOST_COMPLAINTS = 3  # at once; more would cover the screen


class Shell:
    def __init__(self, app: App, home: Home) -> None:
        self.app, self.home = app, home
        words.speak("system")  # for what may be wrong with the settings
        self.settings = SettingsFile(home)
        self.saving = Saving(app, self.settings)
        self.last_setups: dict[str, Setup] = {}  # by title, to open the set-up screen as it was left
        self.library_view: tuple[str, int] = "all", 0  # its filter and top row, likewise
        self._is_full_screen = False
        self._quit_question: Question | None = None
        self._apply_settings()
        app.on_drop = self.watch
        app.on_close = self.quit
        app.chores.append(self.saving.update)
        app.shortcuts[Key("f11")] = self._toggle_full_screen
        app.shortcuts[Key("alt+return")] = self._toggle_full_screen
        app.shortcuts[Key("ctrl+q")] = self.quit
        for complaint in self.settings.complaints[:MOST_COMPLAINTS]:
            app.notify(tr("Not all of your settings could be used. {cause}", cause=complaint))
        for complaint in islice(unused_overrides(home, TITLES), MOST_COMPLAINTS):
            app.notify(complaint)

    def quit(self) -> None:
        """If that would lose moves, it asks first. Closing the window again is an answer too."""
        self.saving.retry()
        problem = self.saving.problem
        if problem is None or self._quit_question in self.app.scenes:
            self.app.quit()
            return
        reason = tr(
            "Its last moves will be lost. Flickbox keeps trying while it is open. {cause}", cause=problem
        )
        wording = Wording(tr("A match is not saved"), reason, tr("Stay open"), tr("Quit anyway"))
        self._quit_question = Question(self.app, wording, self.app.quit)
        self.app.push(self._quit_question)

    def change_settings(self, **changes: Any) -> None:
        before = self.settings.saving_problem
        self.settings.change(**changes)
        self._apply_settings()
        if (problem := self.settings.saving_problem) and not before:
            self.app.notify(tr("Your settings are not being saved. {cause}", cause=problem))

    def _toggle_full_screen(self) -> None:
        self.change_settings(full_screen=not self._is_full_screen)

    def _apply_settings(self) -> None:
        app, values = self.app, self.settings.values
        words.speak(values.language)
        app.speaker.volume = values.volume / 100
        app.taste = Taste(values.interface_scale / 100, values.reduced_motion)
        if values.full_screen != self._is_full_screen:
            self._is_full_screen = values.full_screen
            set_full_screen(app.window, on=values.full_screen)

    def to_menu(self) -> None:
        from game.screens.menu import Menu

        self.app.show(Menu(self))

    def to_setup(self, title: AnyTitle) -> None:
        from game.screens.setup import SetupScreen

        self.app.show(SetupScreen(self, title))

    def to_replays(self) -> None:
        from game.screens.watching.library import Library

        self.app.show(Library(self))

    def to_table(self, match: Match[Any]) -> None:
        from game.screens.table import Table

        self.app.show(Table(self, match))

    def to_viewer(self, replay: Replay[Any]) -> None:
        from game.screens.watching.viewer import Viewer

        self.app.show(Viewer(self, replay))
        if replay.was_cut:
            self.app.notify(tr("This replay was cut short. It plays as far as it goes."))

    def open_help(self, title: AnyTitle) -> None:
        from game.screens.help import Help

        self.app.push(Help(self, title))

    def open_settings(self) -> None:
        from game.screens.settings import SettingsDialog

        self.settings.reload()
        self.settings.values = replace(self.settings.values, full_screen=self._is_full_screen)
        self._apply_settings()
        self.app.push(SettingsDialog(self))

    def start(self, title: AnyTitle, kinds: Sequence[str], wishes: dict[str, str]) -> None:
        content, problem = load_content(title, self.home)
        self.play(title, make_setup(title, kinds, wishes, content))
        if problem:
            self.complain_of_content(problem)

    def play(self, title: AnyTitle, setup: Setup, seed: int | None = None) -> None:
        if not title.is_drill(setup.options):
            self.last_setups[title.id] = setup
        self.to_table(
            start_match(self.home, title, self._named(setup), fresh_seed() if seed is None else seed)
        )

    def teach(self, title: AnyTitle, number: int = 0) -> None:
        """A guided match. It is played with our own content, for which its words were written."""
        from game.screens.table import Table

        lesson = look_of(title).lesson(number)
        setup = make_setup(
            title, ["human", lesson.opponent], {**lesson.options, "practice": "on"}, stock_content(title)
        )
        self.app.show(Table(self, start_match(self.home, title, self._named(setup), lesson.seed), lesson))

    def _named(self, setup: Setup) -> Setup:
        """The people get the names of the settings, in their order."""
        names = iter(self.settings.values.names)
        seats = (
            replace(one, name=one.name or next(names, "")) if one.is_person else one for one in setup.seats
        )
        return replace(setup, seats=tuple(seats))

    def complain_of_content(self, problem: str) -> None:
        self.app.notify(
            tr("Your content file could not be used, so the usual values apply. {cause}", cause=problem)
        )

    def resume_latest(self) -> None:
        path = next(reversed(self.saving.unwritten), None)
        if path := path or latest_unfinished(self.home, TITLES, self.app.notify):
            self.resume(path)

    def resume(self, path: Path) -> None:
        try:
            self.take_up(self.saving.unwritten.get(path) or resume_match(self.home, path, TITLES), path)
        except FlickboxError as error:
            self.app.notify(str(error))

    def take_up(self, match: Match[Any], path: Path) -> None:
        self.to_table(match)
        if match.recorder and match.recorder.path != path:
            self.app.notify(tr("This match is open in another window, so you are playing a copy of it."))

    def watch(self, path: Path) -> None:
        try:
            self.to_viewer(read_replay(path, TITLES))
        except FlickboxError as error:
            self.app.notify(str(error))

    def play_on(self, replay: Replay[Any], steps: int, seat: int) -> None:
        try:
            self.to_table(branch_match(self.home, replay, steps, seat))
        except FlickboxError as error:
            self.app.notify(str(error))

    def show_folder(self, folder: Path) -> None:
        from game.core.desktop import open_folder

        if not open_folder(folder):
            self.app.notify(tr("No file manager could be opened. The folder is {folder}", folder=folder))
