"""A room on disk: `room.json`, and beside it a whole replay for each of its games."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.errors import FileError
from game.core.files import read_utf8
from game.core.home import SUFFIX, Home
from game.core.reader import LARGEST_FILE, Titles, has_ended, read_replay
from game.core.recorder import Recorder
from game.core.replay import Replay
from game.core.steps import Data
from game.core.title import Setup
from game.core.words import tr
from game.network.limits import KEPT_ROOM
from game.network.messages import Game, Play, Said, Seats, Secret, Steps
from game.network.private_files import read_private, write_private


class Record(Data, frozen=True):
    """All of a room that no replay holds."""

    format: int
    secret: Secret
    owner: Secret
    holders: tuple[Secret | None, ...]  # the token of each seat that a person has taken
    has_replay: tuple[Game, ...]  # for each seat, the last game that it has whole
    allows_hints: bool = False
    allows_knocks: bool = False
    rewinds: tuple[Steps, ...] = ()  # the steps that each undo kept
    stand_ins: Seats = ()
    early: tuple[Play, ...] = ()  # moves that wait for the steps before them, such as a bid
    chat: tuple[Said, ...] = ()


class RoomFolder:
    def __init__(self, home: Home, room: str) -> None:
        self.path = home.rooms / room
        self.record_path = self.path / "room.json"
        self._home = home
        self._record: Record | None = None  # as it is on disk
        self._recorder: Recorder | None = None
        self._header: tuple[int, int, Setup] | None = None  # the game, undos and set-up that it began with

    def last_game(self) -> int:
        return max(
            (int(path.stem) for path in self.path.glob(f"*{SUFFIX}") if path.stem.isdecimal()), default=0
        )

    def load(self, titles: Titles) -> tuple[Record, int, Replay[Any]]:
        record = self._record = read_private(self.record_path, Record)
        game = self.last_game()
        replay = read_replay(self.game_path(game), titles)
        seats = len(replay.setup.seats)
        if replay.is_redacted or {len(record.holders), len(record.has_replay)} != {seats}:
            raise FileError(tr("{path}: does not fit the replay beside it", path=self.record_path))
        return record, game, replay

    def save(self, record: Record, game: int, replay: Replay[Any]) -> None:
        """The record goes first: an undo that it names and the replay lacks only has some steps sent again."""
        if record != self._record:
            write_private(self._home, self.record_path, record)
            self._record = record
        header = game, len(record.rewinds), replay.setup
        if self._recorder is None or self._header != header:
            self._recorder = Recorder(self.game_path(game), syncs=True)
            self._header = header
        self._recorder.sync(replay)
        if self._recorder.problem:
            raise FileError(self._recorder.problem)

    def text_of(self, game: int) -> str:
        return read_utf8(self.game_path(game), LARGEST_FILE).decode()

    def game_path(self, game: int) -> Path:
        return self.path / f"{game}{SUFFIX}"

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)


def stored_rooms(home: Home) -> set[str]:
    with suppress(OSError):
        return {path.name for path in home.rooms.iterdir()}
    return set()


def is_spent(folder: RoomFolder) -> bool:
    """Its last match ended long ago. An unfinished one is kept for good."""
    with suppress(OSError):
        last = folder.game_path(folder.last_game())
        return time.time() - last.stat().st_mtime > KEPT_ROOM and has_ended(last)
    return False
