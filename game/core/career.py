"""What a player has earned that no replay holds. It is written whole or not at all, the moment that it is earned."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.challenge import MEDALS, Medal
from game.core.errors import FileError, cause_of
from game.core.files import MEBIBYTE, NotText, is_there, read_utf8, unused, write_atomically
from game.core.home import Home
from game.core.steps import Data, Key
from game.core.words import tr

CAREER_FORMAT = 1
LARGEST_CAREER = 16 * MEBIBYTE
LOCK_WAIT = 1.0  # s


class Best(Data, frozen=True):
    medal: Medal
    spent: Annotated[int, Meta(ge=0, le=10_000)]  # of the limit

    def joined(self, other: "Best") -> "Best":
        return Best(max(self.medal, other.medal, key=MEDALS.index), min(self.spent, other.spent))


class Career(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = CAREER_FORMAT
    challenges: dict[Key, Best] = {}  # by id

    def medal_of(self, challenge: str) -> Medal | None:
        best = self.challenges.get(challenge)
        return best.medal if best else None

    def with_best(self, challenge: str, best: Best) -> "Career":
        best = best.joined(self.challenges.get(challenge, best))
        return replace(self, challenges=self.challenges | {challenge: best})


Change = Callable[[Career], Career]


class _Label(Struct):
    format: int = CAREER_FORMAT


class Damaged(FileError):
    """The file is there, and is no career."""


def read_career(home: Home) -> Career:
    path = home.career
    if not is_there(path):
        return Career()
    try:
        data = read_utf8(path, LARGEST_CAREER)
        version = msgspec.json.decode(data, type=_Label).format
        if version <= CAREER_FORMAT:
            return msgspec.json.decode(data, type=Career)
    except NotText as error:
        raise Damaged(str(error)) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise Damaged(f"{path}: {error!s:.200}") from error
    raise FileError(
        tr(
            "{path}: was saved by a newer Flickbox (format {format}); update to open it",
            path=path,
            format=version,
        )
    )


class CareerFile:
    """Changes are made to what the file holds at that moment, so that two windows keep each other's medals."""

    def __init__(self, home: Home, complain: Callable[[str], object]) -> None:
        self._home = home
        self._complain = complain
        self._unsaved: list[Change] = []
        self.values = Career()
        self.saving_problem: str | None = None
        try:
            self.values = self._stored()
        except FileError as error:
            complain(tr("Your career could not be read. {cause}", cause=error))

    def award(self, challenge: str, best: Best) -> None:
        self.change(lambda career: career.with_best(challenge, best))

    def change(self, change: Change) -> None:
        """One that cannot be written yet is kept, and `save` tries it again."""
        before = self.saving_problem
        self.values = change(self.values)
        self._unsaved.append(change)
        self.save()
        if self.saving_problem and not before:
            self._complain(tr("Your career is not being saved. {cause}", cause=self.saving_problem))

    def save(self) -> None:
        from filelock import FileLock  # slow to import, and the menu does not need it

        if not self._unsaved:
            return
        with ExitStack() as held:
            with suppress(OSError):  # better saved without the lock than not at all
                self._home.locks.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(self._home.locks / "career", timeout=LOCK_WAIT))
            try:
                self._write()
            except FileError as error:
                self.saving_problem = str(error)
                return
        self._unsaved = []
        self.saving_problem = None

    def _write(self) -> None:
        career = self._stored()
        if not is_there(self._home.career):  # what this window knows is all that is left
            career = self.values
        else:
            for change in self._unsaved:
                career = change(career)
        try:
            write_atomically(self._home.career, msgspec.json.format(msgspec.json.encode(career)) + b"\n")
        except OSError as error:
            raise FileError(f"{self._home.career}: {cause_of(error)}") from error
        self.values = career

    def _stored(self) -> Career:
        """A damaged file is put aside under another name, and never written over."""
        path = self._home.career
        try:
            return read_career(self._home)
        except Damaged as damage:
            kept = unused(path.with_stem(f"{path.stem}-damaged"))
            try:
                path.rename(kept)
            except OSError as error:
                raise FileError(str(damage)) from error
            self._complain(
                tr(
                    "Your career file is damaged, and was kept as {kept}. {cause}",
                    kept=kept.name,
                    cause=damage,
                )
            )
            return Career()
