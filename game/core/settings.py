"""The player's preferences, kept in `settings.toml`."""

from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.errors import FileError
from game.core.files import taking_turns
from game.core.home import Home
from game.core.toml_files import edit_toml, files_meant, loose, read_toml
from game.core.validation import convert
from game.core.words import tr


class Settings(Struct, frozen=True):
    language: Literal["system", "en", "de"] = "system"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    full_screen: bool = False
    interface_scale: Annotated[int, Meta(ge=50, le=120)] = (
        100  # percent of the size at which 1280 × 720 points fit
    )
    animation_speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    aim_assist: bool = False
    names: Annotated[
        tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=4)
    ] = ()  # of the people, in order
    server: Annotated[str, Meta(max_length=1000)] = ""  # the last on which a match was hosted


FIELDS = {loose(name): name for name in Settings.__struct_fields__}


class SettingsFile:
    """Each value stands alone: a bad one is named in `complaints`, and the others apply and are saved."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._unsaved: dict[str, Any] = {}
        self.path = home.settings
        self.values = Settings()
        self.complaints: list[str] = []
        self.saving_problem: str | None = None
        self.reload()

    def reload(self) -> None:
        """Take up what another window or an editor has written."""
        found = files_meant(self._home.settings)
        self.path, *others = found or [self._home.settings]
        self.complaints = [
            tr("{path}: is not used, since there is {other}", path=other, other=self.path.name)
            for other in others
        ]
        try:
            stored = read_toml(self.path) if found else {}
        except FileError as error:
            self.complaints.append(str(error))
            return
        self.values = replace(Settings(), **self._understood(stored) | self._unsaved)

    def change(self, **changes: Any) -> None:
        self.values = replace(self.values, **changes)
        self._unsaved |= changes
        self.save()

    def save(self) -> None:
        """Only what was changed here is written, so that two windows keep each other's changes."""
        if not self._unsaved:
            return
        with taking_turns(self._home.locks / "settings"):
            try:
                edit_toml(self.path, self._write_changes)
            except FileError as error:
                self.saving_problem = str(error)
                return
        self._unsaved = {}
        self.saving_problem = None

    def _write_changes(self, document: MutableMapping[str, Any]) -> None:
        """A value stays under the key, and the heading, that the player gave it."""
        for field, value in self._unsaved.items():
            places = [(table, key) for table, key in _entries(document) if loose(key) == loose(field)]
            for table, key in places or [(document, field)]:
                table[key] = value

    def _understood(self, stored: dict[str, Any]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        # Of two spellings of one setting, ours counts.
        for table, key in sorted(_entries(stored), key=lambda entry: entry[1] not in FIELDS.values()):
            field = FIELDS.get(loose(key))
            if field is None:
                self.complaints.append(self._unknown(key))
                continue
            try:
                value = self._value(field, table[key])
            except FileError as error:
                self.complaints.append(str(error))
                continue
            if values.setdefault(field, value) != value:
                self.complaints.append(tr("{path}: {key} is set twice", path=self.path, key=field))
        return values

    def _value(self, field: str, written: Any) -> Any:
        """`"10"` is plainly a number, `"true"` a truth and `"DE"` a language."""
        for text in (written, written.lower()) if isinstance(written, str) else ():
            with suppress(msgspec.ValidationError):
                return getattr(msgspec.convert({field: text}, Settings, strict=False), field)
        return getattr(convert(self.path, {field: written}, Settings), field)

    def _unknown(self, key: str) -> str:
        words = tr("{path}: there is no setting {key!r:.60}", path=self.path, key=key)
        for near in get_close_matches(loose(key), FIELDS, n=1):
            words += tr("; is {key} meant?", key=FIELDS[near])
        return words


def _entries(table: Any) -> Iterator[tuple[MutableMapping[str, Any], str]]:
    """Each key, with the table that holds it. A heading such as `[settings]` changes nothing."""
    for key, value in table.items():
        if isinstance(value, MutableMapping) and loose(key) not in FIELDS:
            yield from ((value, inner) for inner in value)
        else:
            yield table, key
