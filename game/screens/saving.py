"""Trying again by the clock to write what could not be written, and telling the player how that stands."""

from game.core.career import CareerFile
from game.core.settings import SettingsFile
from game.core.words import tr
from game.drivers.matches import Matches
from game.ui.app import App

RETRY_EVERY = 2.0  # s


class Saving:
    def __init__(self, app: App, settings: SettingsFile, matches: Matches, career: CareerFile) -> None:
        self._app = app
        self._settings = settings
        self._matches = matches
        self._career = career
        self._waited = 0.0
        self._has_warned = False

    def retry(self) -> None:
        self._waited = 0.0
        self._settings.save()
        self._career.save()
        self._matches.retry_saving()

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= RETRY_EVERY:
            self.retry()
        problem = self._matches.problem
        if problem and not self._has_warned:
            self._app.notify(tr("This match is not being saved. You can play on. {cause}", cause=problem))
        elif self._has_warned and not problem:
            self._app.notices.clear()
            self._app.notify(tr("Saving works again, and every move is on disk."), is_good=True)
        self._has_warned = bool(problem)
