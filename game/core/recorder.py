"""Keeping a replay's file up to date, step by step."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.core.errors import cause_of
from game.core.files import write_atomically
from game.core.replay import Replay


class Recorder:
    """A failed write never stops play: `problem` says why, and the next `sync` writes the whole file again."""

    def __init__(
        self, path: Path, release: Callable[[], None] = lambda: None, *, syncs: bool = False
    ) -> None:
        """One that `syncs` waits for the disk after every step, so that not even a power cut loses one."""
        self.path = path
        self._syncs = syncs
        self.problem: str | None = None
        self.close = release
        self._lines: list[bytes] = []
        self._size: int | None = None  # of the file, while it is known to hold exactly those lines

    def sync(self, replay: Replay[Any]) -> None:
        """Call after every step and every undo, and again while there is a problem."""
        wanted = len(replay.steps) + 1
        if wanted < len(self._lines):
            del self._lines[wanted:]
            self._size = None
        fresh = [replay.line(number) for number in range(len(self._lines), wanted)]
        self._lines += fresh
        try:
            self._write(b"".join(fresh))
            self.problem = None
        except OSError as error:
            self._size = None
            self.problem = f"{self.path.parent}: {cause_of(error)}"

    def _write(self, fresh: bytes) -> None:
        if self._size is not None and self.path.exists() and self.path.stat().st_size == self._size:
            with self.path.open("ab") as file:
                file.write(fresh)
                if self._syncs and fresh:
                    file.flush()
                    os.fsync(file.fileno())
            self._size += len(fresh)
        else:
            whole = b"".join(self._lines)
            write_atomically(self.path, whole)
            self._size = len(whole)
