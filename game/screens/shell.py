"""What the screens share, and what they can all do: go somewhere, start a match, quit."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.core import words
from game.core.career import CareerFile
from game.core.content import load_content, stock_content, unused_overrides
from game.core.errors import FlickboxError
from game.core.home import Home
from game.core.reader import glimpse
from game.core.saves import has_ticket
from game.core.scenario import Preset
from game.core.series import Series
from game.core.settings import SettingsFile
from game.core.setups import make_setup, with_names
from game.core.story import Story
from game.core.title import AnyTitle, Setup
from game.core.words import tr
from game.drivers.matches import Matches
from game.screens import places
from game.screens.question import Question, Wording
from game.screens.saving import Saving
from game.titles.catalogue import TITLES
from game.ui.app import App
from game.ui.canvas import DisplayOptions
from game.ui.inputs import Key
from game.ui.lesson import scenario_for
from game.ui.scene import Scene
from game.ui.table_view import look_of
from game.ui.window import set_full_screen

if TYPE_CHECKING:  # the menu opens sooner without them
    from game.network.approaches import Approach
    from game.network.visit import Manner, Visit

PARTING_TIME = 4.0  # s for which the program waits, at its end, for a room to be left
MOST_COMPLAINTS = 3  # at once; more would cover the screen


class Shell:
    def __init__(self, app: App, home: Home, router: Callable[["Shell", places.Place], Scene]) -> None:
        self.app = app
        self.home = home
        self._router = router
        words.set_language("system")  # for what may be wrong with the settings
        self.settings = SettingsFile(home)
        self.matches = Matches(home, TITLES, app.notify)
        self.career = CareerFile(home, app.notify)
        self.saving = Saving(app, self.settings, self.matches, self.career)
        self.last_setups: dict[str, Setup] = {}  # by title, to open the set-up screen as it was left
        self.library_view: tuple[str, int] = "all", 0  # its filter and top row, likewise
        self.editing: places.Editor | None = None  # kept while the editor's work is tried out, or left aside
        self.visit: Visit | None = None  # to a room; the last one, which may have been closed
        self._is_full_screen = False
        self._quit_question: Question | None = None
        self._apply_settings()
        app.on_drop = self.take_dropped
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
        """If that would lose work, moves or medals, it asks first. Closing the window again is an answer too."""
        if (wording := self._about_unsaved_work()) and self._quit_question not in self.app.scenes:
            self._quit_question = Question(self.app, wording, self._quit_if_saved)
            self.app.push(self._quit_question)
        else:
            self._quit_if_saved()

    def stop_editing(self, then: Callable[[], object]) -> None:
        """If that would lose work, it asks first."""

        def stop() -> None:
            self.editing = None
            then()

        if wording := self._about_unsaved_work():
            self.app.push(Question(self.app, wording, stop))
        else:
            stop()

    def _about_unsaved_work(self) -> Wording | None:
        if not (self.editing and self.editing.sketch.is_unsaved):
            return None
        reason = tr("Your changes to “{name}” will be lost.", name=self.editing.sketch.file.words.name)
        return Wording(tr("A challenge is not saved"), reason, tr("Keep them"), tr("Throw them away"))

    def _quit_if_saved(self) -> None:
        self.saving.retry()
        problem = self.matches.problem or self.career.saving_problem
        if problem is None or self._quit_question in self.app.scenes:
            self.app.quit()
            return
        if self.matches.problem:
            heading = tr("A match is not saved")
            reason = tr(
                "Its last moves will be lost. Flickbox keeps trying while it is open. {cause}", cause=problem
            )
        else:
            heading = tr("Your career is not saved")
            reason = tr(
                "What you have just earned will be lost. Flickbox keeps trying while it is open. {cause}",
                cause=problem,
            )
        wording = Wording(heading, reason, tr("Stay open"), tr("Quit anyway"))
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
        words.set_language(values.language)
        app.speaker.volume = values.volume / 100
        app.display = DisplayOptions(values.interface_scale / 100, values.reduced_motion)
        if values.full_screen != self._is_full_screen:
            self._is_full_screen = values.full_screen
            set_full_screen(app.window, on=values.full_screen)

    def go(self, place: places.Place) -> None:
        """A dialog opens over what is there, and any other screen takes the place of all."""
        scene = self._router(self, place)
        if scene.is_dialog:
            self.app.push(scene)
            return
        staying = place.visit if isinstance(place, places.Lobby | places.SharedTable) else None
        if self.visit and self.visit is not staying:
            self.visit.close()
        self.visit = staying or self.visit
        self.app.show(scene)

    def set_out(self, approach: "Approach", manner: "Manner") -> "Visit":
        """For a room. The visit lasts while the screens that follow are its lobby or its table."""
        from game.network.approaches import Base
        from game.network.visit import Visit

        name = next(iter(self.settings.values.names), "")
        if self.visit:
            self.visit.close()
        self.visit = Visit(Base(self.home, TITLES, name, logging.warning), approach, manner, after=self.visit)
        return self.visit

    def leave_room(self) -> None:
        if self.visit:
            self.visit.close()
            self.visit.wait(PARTING_TIME)

    def reload_settings(self) -> None:
        self.settings.reload()
        self.settings.values = replace(self.settings.values, full_screen=self._is_full_screen)
        self._apply_settings()

    def start(
        self, title: AnyTitle, kinds: Sequence[str], wishes: dict[str, str], series: Series | None = None
    ) -> None:
        content, problem = load_content(title, self.home)
        self.play(title, replace(make_setup(title, kinds, wishes, content, is_hosted=True), series=series))
        if problem:
            self.complain_of_content(problem)

    def start_preset(self, title: AnyTitle, preset: Preset) -> None:
        wishes = dict(preset.options)
        if title.has_aim_assist and self.settings.values.aim_assist:
            wishes["assist"] = "on"
        self.start(title, ["human"], wishes)

    def play(self, title: AnyTitle, setup: Setup, seed: int | None = None) -> None:
        if not title.preset_for(setup.options):
            setup = replace(setup, scenario=None, series=setup.series and Series())
            self.last_setups[title.id] = setup
        if setup.has_guests:
            self.go(places.Hosting(title, setup, seed))
        else:
            self.go(places.Table(self.matches.start(title, self._named(setup), seed)))

    def rematch(self, story: Story[Any]) -> Callable[[], None] | None:
        """A challenge's replay, played on, has no set-up from which a match could be dealt."""
        scenario = story.setup.scenario
        return None if scenario and scenario.is_challenge else partial(self.play, story.title, story.setup)

    def teach(self, title: AnyTitle, number: int = 0, part: int = 0) -> None:
        """A lesson's idea or, after the last, its match. They have our own content, for which they were written."""
        lesson = look_of(title).lesson(number)
        idea = lesson.ideas[part] if part < len(lesson.ideas) else None
        wishes = {**lesson.options, **(idea.options if idea else {}), "practice": "on"}
        setup = make_setup(title, ["human", lesson.opponent], wishes, stock_content(title))
        setup = replace(self._named(setup), scenario=scenario_for(number, part, is_set=idea is not None))
        arrange = partial(idea.arrange, setup) if idea else None
        self.go(places.Table(self.matches.start(title, setup, lesson.seed, arrange)))

    def _named(self, setup: Setup) -> Setup:
        return with_names(setup, self.settings.values.names)

    def complain_of_content(self, problem: str) -> None:
        self.app.notify(
            tr("Your content file could not be used, so the usual values apply. {cause}", cause=problem)
        )

    def resume_latest(self) -> None:
        if path := self.matches.latest_unfinished():
            self.resume(path)

    def resume(self, path: Path) -> None:
        self.try_to_go(lambda: self._room_of(path) or places.Table(self.matches.resume(path)))

    def _room_of(self, path: Path) -> places.Lobby | None:
        if path in self.matches.unwritten or not has_ticket(self.home, match := glimpse(path, TITLES)):
            return None
        from game.network.approaches import returning
        from game.network.tickets import ticket_of
        from game.network.visit import manner_of_return

        return places.Lobby(
            self.set_out(partial(returning, ticket_of(self.home, match)), manner_of_return(match))
        )

    def watch(self, path: Path) -> None:
        self.try_to_go(lambda: places.Viewer(self.matches.open(path)))

    def take_dropped(self, path: Path) -> None:
        """A challenge, or else a replay."""
        from game.core.challenge_files import take_in
        from game.core.collection import is_challenge_name

        if is_challenge_name(path):
            self.try_to_go(lambda: places.Challenges(take_in(self.home, path, TITLES).name))
        else:
            self.watch(path)

    def try_to_go(self, find_place: Callable[[], places.Place]) -> None:
        try:
            self.go(find_place())
        except FlickboxError as error:
            self.app.notify(str(error))

    def show_folder(self, folder: Path) -> None:
        from game.core.desktop import open_folder

        if not open_folder(folder):
            self.app.notify(tr("No file manager could be opened. The folder is {folder}", folder=folder))
