"""The player's preferences, kept in `settings.toml`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from msgspec import Meta, Struct

from game.core.blame import convert
from game.core.errors import FileError, cause_of
from game.core.files import is_there, read_toml, write_atomically


class Settings(Struct, frozen=True):
    language: Literal["system", "en", "de"] = "system"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    full_screen: bool = False
    interface_scale: Annotated[int, Meta(ge=50, le=100)] = 100  # percent of the largest that fits
    animation_speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    aim_assist: bool = False
    names: Annotated[
        tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=4)
    ] = ()  # of the people, in order


class SettingsFile:
    """A file that cannot be read is never written over; `problem` says why, and the defaults apply."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = Settings()
        self.problem: str | None = None
        self._stored: dict[str, Any] | None = None  # with keys that only a later version knows
        try:
            stored = read_toml(path) if is_there(path) else {}
            self.values = convert(path, stored, Settings)
            self._stored = stored
        except FileError as error:
            self.problem = str(error)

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
