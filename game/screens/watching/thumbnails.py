"""The library's small pictures of how each match stands. They are drawn in another process, and kept in the cache."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.bots.job import Job, Report
from game.core.errors import FileError
from game.core.files import write_atomically
from game.core.home import Home
from game.core.records import stamp
from game.drivers.matches import read_history
from game.titles.catalogue import TITLES

SIZE = (336, 210)  # pixels


class Thumbnails:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._files: dict[Path, Path] = {}
        self._pictures: dict[tuple[Path, tuple[int, int]], pygame.Surface] = {}
        self._job: Job[None] | None = None
        self._is_due = False

    @property
    def is_busy(self) -> bool:
        return self._is_due or bool(self._job and self._job.is_running)

    def want(self, replays: Sequence[Path]) -> None:
        self.close()
        self._files, self._pictures, self._is_due = {}, {}, True
        for replay in replays:
            with suppress(OSError):
                name = hashlib.sha256(stamp(replay).encode()).hexdigest()[:24]
                self._files[replay] = self._home.cache / "thumbnails" / f"{name}.png"

    def update(self) -> bool:
        """Whether there may be a new one."""
        if self._is_due and not (self._job and self._job.is_running):
            self._is_due = False
            if missing := {replay: file for replay, file in self._files.items() if not file.exists()}:
                self._job = Job(partial(_draw_all, missing))
        return bool(self._job and self._job.poll())

    def picture(self, replay: Path, size: tuple[int, int]) -> pygame.Surface | None:
        if (replay, size) not in self._pictures:
            with suppress(KeyError, OSError, ValueError, pygame.error):
                self._pictures[replay, size] = pygame.transform.smoothscale(
                    pygame.image.load(self._files[replay]), size
                )
        return self._pictures.get((replay, size))

    def close(self) -> None:
        if self._job:
            self._job.cancel(tidily=False)


def _draw_all(files: dict[Path, Path], report: Report) -> None:
    from game.screens.still import Studio, png_of
    from game.ui.reel import Shot
    from game.ui.table_view import Moment

    for done, (path, file) in enumerate(files.items(), 1):
        with suppress(FileError, OSError):
            replay = read_history(path, TITLES)
            table = Studio(replay, (1280, 720)).table(Shot(Moment(len(replay.steps))))
            write_atomically(file, png_of(pygame.transform.smoothscale(table, SIZE)))
        report(done / len(files))
