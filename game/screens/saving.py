"""Trying again to write what could not be written, and telling the player how that stands."""

from pathlib import Path
from typing import Any

from game.core.match import Match
from game.core.settings import SettingsFile
from game.core.words import tr
from game.ui.app import App

RETRY_EVERY = 2.0  # s


class Saving:
    """A match that is left before it could be written stays here, with its lock, until it has been."""

    def __init__(self, app: App, settings: SettingsFile) -> None:
        self._app = app
        self._settings = settings
        self._at_table: list[Match[Any]] = []
        self._left: list[Match[Any]] = []
        self._waited = 0.0
        self._has_warned = False

    @property
    def problem(self) -> str | None:
        """Why a match is not on disk."""
        return next(filter(None, (match.saving_problem for match in self._at_table + self._left)), None)

    @property
    def unwritten(self) -> dict[Path, Match[Any]]:
        """The unfinished matches that were left, and of which the files lag behind. The latest comes last."""
        return {
            match.recorder.path: match for match in self._left if match.recorder and not match.replay.result
        }

    def take(self, match: Match[Any]) -> None:
        self._left = [other for other in self._left if other is not match]
        self._at_table.append(match)

    def leave(self, match: Match[Any]) -> None:
        self._at_table.remove(match)
        self._left.append(match)
        self.retry()

    def retry(self) -> None:
        self._waited = 0.0
        self._settings.save()
        for match in self._at_table + self._left:
            match.retry_saving()
        for match in [match for match in self._left if not match.saving_problem]:
            self._left.remove(match)
            match.close()

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= RETRY_EVERY:
            self.retry()
        problem = self.problem
        if problem and not self._has_warned:
            self._app.notify(tr("This match is not being saved. You can play on. {cause}", cause=problem))
        elif self._has_warned and not problem:
            self._app.notices.clear()
            self._app.notify(tr("Saving works again, and every move is on disk."), is_good=True)
        self._has_warned = bool(problem)
