"""The player's preferences, kept in `settings.toml`."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
import tomli_w
from msgspec import Meta, Struct

from game.core.errors import FileError, cause_of
from game.core.files import is_there, read_toml, write_atomically


class Settings(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    aim_assist: bool = False


class SettingsFile:
    """A file that cannot be read is never written over; `problem` says why, and the defaults apply."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = Settings()
        self.problem: str | None = None
        self._stored: dict[str, Any] | None = None  # with keys that only a later version knows
        try:
            stored = read_toml(path) if is_there(path) else {}
            self.values = msgspec.convert(stored, Settings)
            self._stored = stored
        except FileError as error:
            self.problem = str(error)
        except msgspec.ValidationError as error:
            self.problem = f"{path}: {error}"

    def change(self, **changes: Any) -> None:
        self.values = msgspec.structs.replace(self.values, **changes)
        if self._stored is None:
            return
        self._stored |= changes
        try:
            write_atomically(self.path, tomli_w.dumps(self._stored).encode())
            self.problem = None
        except OSError as error:
            self.problem = f"{self.path}: {cause_of(error)}"
